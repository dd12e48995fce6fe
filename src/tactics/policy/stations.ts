// What each hex is worth to a unit that is falling back, spotting, or keeping a range.

import { distanceToEdge } from '../../rules/board/board.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { type Field, foesOf } from '../../rules/field.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Unit } from '../../rules/units/unit.js';
import { BLOCKED, glanceOn, outward } from '../estimate/sightTable.js';
import { chartTo } from '../search/distanceCharts.js';
import type { StandingOrder } from '../standingOrder.js';
import { isTooFar, type RangeBand, tooNear } from './ranges.js';
import { readied } from './readied.js';
import { mpLeft, type Position } from './worth.js';

/** For each hex inside a range that it was told to keep. It outweighs the rest of any order. */
const TRESPASS = 70;
const CLOSING = 12;
/** For each hex gained, up to a walk; and for each beyond, which is seldom worth turning its back for. */
const YIELDING = { walk: 10, beyond: 2 };
/** No weapon reaches this far, so there is no more to gain. */
const CLEAR_AWAY = 30;
const IN_SIGHT = 40;
/** A spotter comes no nearer to any foe than this without need. */
const SPOTTERS_ROOM = 7;

/** A foe's back is often the safest place, but not one for a unit that was told to keep off. */
const inReach = (foes: Unit[], at: Hex) => (foes.some((foe) => distance(at, foe.at) === 1) ? TRESPASS : 0);

/** Another position, with the order's ranges put before it. */
export function keepingRange({ board }: Field, unit: Unit, band: RangeBand, position: Position): Position {
  const chart = band.most && chartTo(board, unit, band.most.foe.at, band.most.foe);
  const shortBy = (at: Hex) => (chart && isTooFar(band, at) ? TRESPASS + CLOSING * mpLeft(chart, at) : 0);
  const arrived = position.arrived ?? ((at: Hex) => position.worth(at) >= 0);
  return {
    ...position,
    ...(chart && { chart }),
    worth: (at) => position.worth(at) - TRESPASS * tooNear(band, at) - shortBy(at),
    // At the least range there is no going on, so it faces the foe and not its route.
    arrived: (at) => !isTooFar(band, at) && (arrived(at) || tooNear(band, at) > 0),
  };
}

/** A unit that Holds moves no further than its ranges make it. */
export const shifting = ({ at: start }: Unit): Position => ({
  worth: (at) => -CLOSING * distance(start, at),
  arrived: () => true,
});

export function fallingBack(field: Field, unit: Unit, { from }: StandingOrder): Position {
  const foes = foesOf(field, unit);
  const feared = foes.filter(({ id }) => id === from);
  const gain = (among: Unit[], at: Hex) => {
    const gap = (hex: Hex) => Math.min(CLEAR_AWAY, ...among.map((foe) => distance(hex, foe.at)));
    return gap(at) - gap(unit.at);
  };
  const { walk } = speedOf(unit);
  const fromHome = (at: Hex) => distanceToEdge(field.board, at, field.homeEdges[unit.side]);
  const worth = (at: Hex) => {
    // Getting away from one foe is no reason to run into the rest.
    const gained = feared.length > 0 ? gain(feared, at) + Math.min(0, gain(foes, at)) / 2 : gain(foes, at);
    const homeward = gained > 0 ? (fromHome(unit.at) - fromHome(at)) / 2 : 0;
    return (
      YIELDING.walk * Math.min(gained, walk) +
      YIELDING.beyond * Math.max(0, gained - walk) +
      homeward -
      inReach(foes, at)
    );
  };
  return { worth, arrived: () => true, hexPrice: 1, aim: YIELDING.beyond };
}

/** A spotter's own move, and what it sees through, add to its friends' numbers. So it stays put while it can see. */
export function spotting(field: Field, unit: Unit, quarry: Unit): Position {
  const { board } = field;
  const chart = chartTo(board, unit, quarry.at, quarry);
  const glance = glanceOn(board);
  const [standing, target] = [readied(unit), stanceOf(board, quarry)];
  const foes = foesOf(field, unit);
  const sightFrom = (at: Hex) => glance(stanceOf(board, standing, at), target);
  const worth = (at: Hex) => {
    const sight = sightFrom(at);
    const crowded = Math.max(0, ...foes.map((foe) => SPOTTERS_ROOM - distance(at, foe.at)));
    const view = sight === BLOCKED ? (-mpLeft(chart, at) * CLOSING) / 2 : IN_SIGHT - 3 * outward(sight);
    return view - (CLOSING / 2) * crowded - inReach(foes, at);
  };
  return { worth, chart, haste: CLOSING / 2, arrived: (at) => sightFrom(at) !== BLOCKED, hexPrice: 2 };
}
