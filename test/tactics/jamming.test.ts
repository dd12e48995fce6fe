import { describe, expect, it } from 'vitest';
import { advance } from '../../src/battle/advance.js';
import { directiveFor } from '../../src/battle/command/command.js';
import { type Battle, commanderOf } from '../../src/battle/state/state.js';
import { distance, type Hex } from '../../src/rules/board/hex.js';
import { diceCup } from '../../src/rules/dice.js';
import { unitOf } from '../../src/rules/field.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { openLibrary } from '../../src/services/library/library.js';
import { openScenario } from '../../src/services/scenarios.js';
import { computer } from '../../src/tactics/computer.js';
import { suggestMoves } from '../../src/tactics/policy/suggestions.js';
import type { StandingOrder } from '../../src/tactics/standingOrder.js';
import { HUNCHBACK, LOCUST, move } from './scenes.js';

const library = await openLibrary();
const JAMMER = 806;

/** A Hunchback, whose guns want it close, runs a robot just outside a Panther's jamming. */
function standOff(order: StandingOrder['order'] | { order: 'advance'; at: string } = 'oppose'): Battle {
  const units = [
    { side: 'players', unit: HUNCHBACK, role: 'pc', at: '0814', modules: ['controller'], order },
    { side: 'players', unit: LOCUST, at: '0117', robot: true, leader: 'A1' },
    { side: 'enemy', unit: 'Panther PNT-9R', at: '0806', modules: ['jammer'] },
  ];
  const file = { version: 1, name: 'Test', map: { name: 'Flat', width: 16, height: 17, hexes: {} }, units };
  const opened = openScenario(library, { name: 'test.json', bytes: Buffer.from(JSON.stringify(file)) });
  if (!opened.ok) throw new Error(opened.error.join('\n'));
  return { ...opened.value, round: 1, phase: 'orders' };
}

const endOf = (battle: Battle, id = 'A1') =>
  move(battle, directiveFor(battle, unitOf(battle, id), computer), id).unit.at;
const isClear = (at: Hex) => distance(at, JAMMER) > 6;

describe('a Controller', () => {
  it.each(['oppose', 'engage', 'assault'] as const)('keeps its robots under %s', (order) => {
    const { events } = advance(standOff(order), {}, diceCup('seed', 'step').dice);
    expect(events.filter(({ type }) => type === 'control-lost')).toEqual([]);
  });

  it('closes in once it has no robots to lose', () => {
    const battle = standOff();
    commanderOf(battle, 'A2').controlLost = true;
    expect(isClear(endOf(battle))).toBe(false);
  });

  it('goes to a jammed hex that its order names', () => {
    expect(endOf(standOff({ order: 'advance', at: '0811' }))).toBe(811);
  });

  it('is offered no move that loses its robots, unless all would', () => {
    const battle = standOff();
    const unit = unitOf(battle, 'A1');
    const offered = (runsRobots = true) =>
      suggestMoves(battle, unit, runsRobots).map((suggestion) => {
        const traced = traceMove(battle, unit, suggestion.move);
        return traced.ok && isClear(traced.value.end.at);
      });
    expect(new Set(offered())).toEqual(new Set([true]));
    expect(offered(false)).toContain(false);
    Object.assign(unit, { at: 807, heat: 15 });
    expect(offered()).toContain(false);
  });
});

it('a jammer makes for a Controller that still runs robots', () => {
  const battle = standOff();
  const hunting = distance(endOf(battle, 'B1'), 814);
  commanderOf(battle, 'A2').controlLost = true;
  expect(hunting).toBeLessThan(distance(endOf(battle, 'B1'), 814));
});
