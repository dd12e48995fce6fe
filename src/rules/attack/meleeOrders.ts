import { terrainAt, withTerrain } from '../board/board.js';
import type { Hex } from '../board/hex.js';
import { buildingStance, stanceOf } from '../board/sight.js';
import { type Field, findUnit } from '../field.js';
import type { MeleeOrder } from '../orders.js';
import type { Reason } from '../reasons.js';
import { ok, type Result, refuse } from '../result.js';
import { newMachine } from '../units/machine.js';
import { newUnit, otherSide, type Unit } from '../units/unit.js';
import { aimMelee, type Posture, type Swing } from './melee.js';

/** A building is struck as a turret would be, at whichever of its levels the limb comes to. */
function aimAtBuilding(
  field: Field,
  attacker: Unit,
  { attack }: MeleeOrder,
  at: Hex,
  posture: Posture,
): Result<Swing[], Reason> {
  const { building } = terrainAt(field.board, at);
  if (!building) return refuse('target-gone');
  const { feet, top } = buildingStance(field.board, at);
  const limbLevel = stanceOf(field.board, attacker).feet + (attack === 'kick' ? 0 : 1);
  const storey = Math.max(0, Math.min(limbLevel, top - 1) - feet);
  const board = withTerrain(field.board, at, { level: feet + storey });
  const machine = newMachine({
    kind: 'turret',
    chassis: 'building',
    model: '',
    mounts: [],
    cf: building.cf,
  });
  const wall = newUnit(machine, { id: 'B0', side: otherSide(attacker.side), at, facing: 0 });
  const aimed = aimMelee({ ...field, board }, attacker, attack, wall, posture);
  return aimed.ok ? ok(aimed.value.map((swing) => ({ ...swing, building: at }))) : aimed;
}

/** A melee order as it will be carried out, against a unit or a building. */
export function aimMeleeOrder(
  field: Field,
  attacker: Unit,
  order: MeleeOrder,
  posture: Posture,
): Result<Swing[], Reason> {
  if (typeof order.target === 'number') return aimAtBuilding(field, attacker, order, order.target, posture);
  const target = findUnit(field, order.target);
  return target ? aimMelee(field, attacker, order.attack, target, posture) : refuse('target-gone');
}
