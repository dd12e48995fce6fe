// Units as a veteran pushes them about in its head: all that a shot depends on, as plain numbers.

import { KICK, kickReaches } from '../../rules/attack/melee.js';
import {
  ATTACKER_MOVEMENT,
  attackerModifiers,
  evasionOf,
  FIRING_PRONE,
  IMMOBILE,
  proneModifier,
} from '../../rules/attack/toHit.js';
import { depthOf, terrainAt, WOODS_HEIGHT } from '../../rules/board/board.js';
import { distance, type Facing, type Hex } from '../../rules/board/hex.js';
import { type Stance, stanceOf } from '../../rules/board/sight.js';
import { exposure } from '../../rules/damage/damage.js';
import type { Field } from '../../rules/field.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { linkedTo } from '../../rules/units/networks.js';
import { isImmobile, STOOD_STILL, type Unit } from '../../rules/units/unit.js';
import { type Battery, batteryOf, type FireLimits, nearestEye, surplusHeat } from '../estimate/firepower.js';
import {
  BLOCKED,
  type Glance,
  homeward,
  offAxis,
  opposite,
  outward,
  sectorTo,
  seenFacing,
} from '../estimate/sightTable.js';
import { kickOf, staying, worthBySector } from '../estimate/unitValue.js';
import type { Option } from '../search/moveOptions.js';

/** What stays the same about a unit wherever it goes. */
export interface Piece {
  unit: Unit;
  /** Its place among its side's pieces. */
  index: number;
  /** Of a point of damage, from each sector. */
  worth: number[];
  /** The worth of the damage that would finish it. */
  life: number;
  /** Against each of the other side's pieces. */
  standing: Battery[];
  prone: Battery[];
  gunnery: number;
  surplus: number;
  kick: number;
}

export interface Casting {
  /** What multiplies the worth of hits on it. */
  priority: number;
  /** What multiplies the damage of its kick. */
  kick: number;
  limits?: FireLimits | undefined;
}

export function pieceOf(
  field: Field,
  unit: Unit,
  index: number,
  foes: Unit[],
  { priority, kick, limits }: Casting,
): Piece {
  const still = { ...unit, prone: false, moved: STOOD_STILL };
  const linked = linkedTo(field, unit);
  const batteries = (posed: Unit) =>
    foes.map((foe) => batteryOf(posed, foe, limits, nearestEye(field.board, linked, foe)));
  const standing = batteries(still);
  const worth = worthBySector(unit).map((each) => each * priority);
  return {
    unit,
    index,
    worth,
    life: staying(unit) * (worth[0] ?? 1),
    standing,
    prone: unit.prone ? batteries(unit) : standing,
    gunnery: total(attackerModifiers(field, still)),
    surplus: surplusHeat(field, still),
    kick: kickOf(unit) * kick,
  };
}

/** A hex, at one height. */
export interface Footing {
  at: Hex;
  stance: Stance;
  woods: number;
  surplus: number;
  exposure: number;
}

export function footingOf(
  field: Field,
  { unit, surplus }: Piece,
  { at, elevation, prone }: Pick<Unit, 'at' | 'elevation' | 'prone'>,
): Footing {
  const terrain = terrainAt(field.board, at);
  const placed = { ...unit, at, elevation, prone, moved: STOOD_STILL };
  return {
    at,
    stance: stanceOf(field.board, placed),
    woods: elevation >= WOODS_HEIGHT ? 0 : terrain.woods,
    surplus:
      depthOf(terrain) > 0 || depthOf(terrainAt(field.board, unit.at)) > 0 ? surplusHeat(field, placed) : surplus,
    exposure: unit.kind === 'infantry' ? exposure(field.board, at) : 1,
  };
}

/** A piece at the end of one move. */
export interface Pose {
  piece: Piece;
  footing: Footing;
  facing: Facing;
  prone: boolean;
  batteries: Battery[];
  /** What it brings to the numbers of its own shots and kicks, and to those at it. */
  gunnery: number;
  piloting: number;
  defence: number;
  surplus: number;
}

type Ending = Pick<Option, 'facing' | 'prone' | 'elevation' | 'mode' | 'hexes' | 'heat'>;

export function poseOf(piece: Piece, footing: Footing, { facing, prone, elevation, mode, hexes, heat }: Ending): Pose {
  const { unit } = piece;
  const movement = traitsOf(unit).nimble ? 0 : ATTACKER_MOVEMENT[mode];
  return {
    piece,
    footing,
    facing,
    prone,
    batteries: prone ? piece.prone : piece.standing,
    gunnery: piece.gunnery + movement + (prone ? FIRING_PRONE : 0),
    piloting: unit.pilot.piloting + KICK + movement,
    defence: evasionOf(hexes, mode === 'jump', elevation > 0) + footing.woods + (isImmobile(unit) ? IMMOBILE : 0),
    surplus: footing.surplus + heat,
  };
}

/** As it stands, after the move that it last made. */
export function presentPose(field: Field, piece: Piece): Pose {
  const { unit } = piece;
  return poseOf(piece, footingOf(field, piece, unit), { ...unit, ...unit.moved });
}

/** What lies between two hexes. */
export interface Line {
  range: number;
  sector: number;
  /** What the terrain adds to a shot, or BLOCKED. */
  sight: number;
  kicks: boolean;
}

const reaches = (from: Stance, to: Stance) => from.tall && kickReaches(to.feet - from.feet, to.tall);

/** There and back. */
export function linesBetween(glance: Glance, from: Footing, to: Footing): [Line, Line] {
  const range = distance(from.at, to.at);
  const seen = range === 0 ? BLOCKED : glance(from.stance, to.stance);
  const sector = sectorTo(from.at, to.at);
  const isBlocked = seen === BLOCKED;
  return [
    {
      range,
      sector,
      sight: isBlocked ? BLOCKED : outward(seen),
      kicks: range === 1 && reaches(from.stance, to.stance),
    },
    {
      range,
      sector: opposite(sector),
      sight: isBlocked ? BLOCKED : homeward(seen),
      kicks: range === 1 && reaches(to.stance, from.stance),
    },
  ];
}

/** The worth of the damage that one piece can expect to do to another in a Fire phase. */
export function harm(from: Pose, to: Pose, { range, sector, sight, kicks }: Line): number {
  if (sight === BLOCKED && !kicks) return 0;
  const ahead = seenFacing(sector, from.facing);
  const defence = to.defence + (to.prone ? proneModifier(range) : 0);
  const battery = from.batteries[to.piece.index];
  let points =
    sight === BLOCKED || !battery ? 0 : battery.damage(from.surplus, ahead, range, from.gunnery + defence + sight);
  if (kicks && offAxis(ahead) <= 4) points += from.piece.kick * chanceOf(from.piloting + defence);
  return points * (to.piece.worth[seenFacing(opposite(sector), to.facing)] ?? 1) * to.footing.exposure;
}
