// What each frame of a replay shows, and for how long.

import type { BattleEvent } from '../../battle/state/events.js';
import type { MapScene, Replay, Shot, Trail } from '../../game/scene.js';
import type { Facing, Hex } from '../../rules/board/hex.js';
import { findUnit, unitOf } from '../../rules/field.js';
import { groupBy, sum } from '../../rules/lists.js';
import { pointsLeft } from '../../rules/units/machine.js';
import { isActive, type Unit, type UnitId } from '../../rules/units/unit.js';
import { wholePoints } from '../map/counters.js';
import { attacksIn } from '../report/attacks.js';
import { type Beat, beatsOf, eventsOf } from './beats.js';
import { captionOf } from './captions.js';

/** A unit that is on its way, and so stands in no hex. */
export interface Mover {
  unit: Unit;
  trail: Trail;
  /** Of the way. */
  share: number;
  endsFacing: Facing;
}

export interface Cel {
  scene: MapScene;
  ms: number;
  movers?: Mover[];
  /** Where attackers stand. */
  rings?: Hex[];
  /** Where something is hit or destroyed. */
  bursts?: Hex[];
}

const MS = { opening: 500, stride: 120, arrived: 400, volley: 900, aftermath: 1100, rest: 2500 };
const STRIDES = 6;
const LANCES = { units: 8, ms: 12_000, volleys: 16 };
const LARGER = { ms: 20_000, volleys: 24 };
/** A GIF counts in hundredths of a second. */
const TICK_MS = 10;

function afterEvent(unit: Unit, event: BattleEvent): Unit {
  switch (event.type) {
    case 'moved': {
      const prone = event.posture ? event.posture === 'dropped prone' : unit.prone;
      const { facing, elevation = unit.elevation } = event;
      return { ...unit, at: event.path.at(-1) ?? unit.at, facing, elevation, prone };
    }
    case 'displaced':
      return { ...unit, at: event.to };
    case 'fell':
      return { ...unit, at: event.at, facing: event.facing, prone: unit.kind === 'mech', elevation: 0 };
    case 'marked':
      return event.mark === 'tag'
        ? { ...unit, taggedBy: [unit.id] }
        : { ...unit, pods: [{ kind: event.mark, location: event.location ?? 'CT' }] };
    case 'out':
      return { ...unit, fate: event.fate };
    default:
      return unit;
  }
}

const damageIn = (events: readonly BattleEvent[]): Record<UnitId, number> =>
  Object.fromEntries(
    [...groupBy(eventsOf({ events }, 'damage'), ({ unit }) => unit)].map(([id, hits]) => [
      id,
      sum(hits.map(({ points }) => points)),
    ]),
  );

/** The field once these events have happened. Only what a counter shows is kept up. */
function sceneAfter({ before, scene }: Replay, events: readonly BattleEvent[]): MapScene {
  const own = groupBy(events, (event) => ('unit' in event ? event.unit : ''));
  const damage = damageIn(events);
  const arrivals = eventsOf({ events }, 'arrived').map(({ unit, at, facing }) => ({
    ...unitOf(scene, unit),
    at,
    facing,
    fate: null,
  }));
  const health = (unit: Unit) => {
    const least = pointsLeft(findUnit(scene, unit.id) ?? unit);
    return Math.max(least, pointsLeft(unit) - (damage[unit.id] ?? 0)) / wholePoints(unit);
  };
  return {
    ...scene,
    units: [...before, ...arrivals].map((unit) => (own.get(unit.id) ?? []).reduce(afterEvent, unit)),
    health: Object.fromEntries(before.map((unit) => [unit.id, health(unit)])),
    trails: [],
    shots: [],
    ghosts: [],
  };
}

function moveCels(beat: Beat, from: MapScene, to: MapScene): Cel[] {
  const movers = [...groupBy(eventsOf(beat, 'moved'), ({ unit }) => unit)].flatMap(([id, legs]) => {
    // A reinforcement is not on the field until its move begins.
    const [unit, last] = [findUnit(from, id) ?? findUnit(to, id), legs.at(-1)];
    const hexes = legs.flatMap(({ path }) => path).filter((hex, index, all) => hex !== all[index - 1]);
    if (!unit || !last || hexes.length < 2) return [];
    const trail: Trail = { side: unit.side, mode: last.mode === 'still' ? 'walk' : last.mode, hexes };
    return [{ unit, trail, endsFacing: last.facing }];
  });
  if (movers.length === 0) return [];
  const standing = { ...from, units: from.units.filter((unit) => !movers.some((mover) => mover.unit === unit)) };
  const strides = Array.from({ length: STRIDES - 1 }, (_, stride) => ({
    scene: standing,
    movers: movers.map((mover) => ({ ...mover, share: (stride + 1) / STRIDES })),
    ms: MS.stride,
  }));
  return [...strides, { scene: { ...to, trails: movers.map(({ trail }) => trail) }, ms: MS.arrived }];
}

function celsOf(beat: Beat, from: MapScene, to: MapScene): Cel[] {
  if (beat.kind === 'move') return moveCels(beat, from, to);
  if (beat.kind === 'aftermath') {
    const blasts = [
      ...eventsOf(beat, 'out').filter(({ fate }) => fate === 'destroyed'),
      ...eventsOf(beat, 'explosion'),
    ];
    const hexesOf = (ids: UnitId[]) => ids.flatMap((id) => findUnit(to, id)?.at ?? []);
    const scene = { ...to, tolls: damageIn(beat.events) };
    return [{ scene, rings: hexesOf(beat.units), bursts: hexesOf(blasts.map(({ unit }) => unit)), ms: MS.aftermath }];
  }
  const shots = attacksIn(beat.events).map(
    ({ attack, dealt }): Shot => ({ from: attack.from, to: attack.to, damage: attack.hit ? dealt : null }),
  );
  const rings = [...new Set(shots.map((shot) => shot.from))];
  const bursts = [...new Set(shots.flatMap((shot) => (shot.damage ? shot.to : [])))];
  return [{ scene: { ...to, shots }, rings, bursts, ms: MS.volley }];
}

export function storyboardOf(replay: Replay): Cel[] {
  const { before, events, scene } = replay;
  const limits = before.filter(isActive).length <= LANCES.units ? LANCES : LARGER;
  const past: BattleEvent[] = [];
  let field = sceneAfter(replay, past);
  const cels: Cel[] = [{ scene: { ...field, title: scene.subtitle, subtitle: scene.title }, ms: MS.opening }];
  for (const beat of beatsOf(events, limits.volleys)) {
    const [title, subtitle] = captionOf(beat, scene.units);
    const from = { ...field, title, subtitle };
    past.push(...beat.events);
    field = sceneAfter(replay, past);
    cels.push(...celsOf(beat, from, { ...field, title, subtitle }));
  }
  const pace = Math.min(1, (limits.ms - MS.rest) / sum(cels.map(({ ms }) => ms)));
  const tolls = damageIn(events);
  const subtitle = Object.keys(tolls).length > 0 ? 'with the damage that each unit took' : scene.title;
  const title = `After ${scene.subtitle.toLowerCase()}`;
  return [
    ...cels.map((cel) => ({ ...cel, ms: Math.floor((cel.ms * pace) / TICK_MS) * TICK_MS })),
    { scene: { ...scene, title, subtitle, trails: [], shots: [], ghosts: [], tolls }, ms: MS.rest },
  ];
}
