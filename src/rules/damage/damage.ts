import { type Board, terrainAt, withTerrain } from '../board/board.js';
import type { Hex } from '../board/hex.js';
import { type Fight, type Source, takeOut } from '../fight.js';
import { inGroups } from '../lists.js';
import type { Unit } from '../units/unit.js';
import { type Blow, hitMech } from './mechDamage.js';
import { hitVehicle } from './vehicleDamage.js';

/** 2 for a platoon caught in the open. */
export function exposure(board: Board, at: Hex): number {
  const { woods, rough, rubble } = terrainAt(board, at);
  return woods || rough || rubble ? 1 : 2;
}

export function killTroopers(
  fight: Fight,
  platoon: Extract<Unit, { kind: 'infantry' }>,
  troopers: number,
  { by }: Source,
  exposed = exposure(fight.field.board, platoon.at),
): void {
  const lost = Math.min(platoon.troopers, troopers * exposed);
  if (lost === 0) return;
  platoon.troopers -= lost;
  fight.emit({ type: 'damage', unit: platoon.id, location: 'body', points: lost, structure: 0 });
  if (platoon.troopers === 0) takeOut(fight, platoon, 'destroyed', 'wiped-out', by);
}

export function hitBuilding(fight: Fight, at: Hex, points: number): void {
  const { building } = terrainAt(fight.field.board, at);
  if (!building) return;
  const left = Math.max(0, building.cf - points);
  const change =
    left > 0 ? { building: { ...building, cf: left } } : { building: null, rubble: true, paved: false, road: null };
  fight.field.board = withTerrain(fight.field.board, at, change);
  fight.emit({ type: 'building-hit', at, points: building.cf - left, left });
}

/** Damage to any kind of unit, in groups that each roll their own location. */
export function strike(fight: Fight, unit: Unit, blow: Blow, group: number, source: Source): void {
  if (unit.kind === 'infantry') {
    killTroopers(fight, unit, Math.ceil(blow.points / 10), source);
  } else if (unit.kind === 'turret') {
    const points = Math.min(unit.cf, blow.points);
    unit.cf -= points;
    if (points > 0) fight.emit({ type: 'damage', unit: unit.id, location: 'turret', points, structure: 0 });
    if (unit.cf === 0) takeOut(fight, unit, 'destroyed', 'shot-to-rubble', source.by);
  } else if (blow.points > 0) {
    for (const [index, points] of inGroups(blow.points, group).entries()) {
      const part = { ...blow, points, natural12: blow.natural12 === true && index === 0 };
      if (unit.kind === 'mech') hitMech(fight, unit, part, source);
      else hitVehicle(fight, unit, part, source);
    }
  }
}
