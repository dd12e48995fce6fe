import type { Outcome } from '../battle/state/state.js';
import { isLost, type Machine, pointsLeft } from '../rules/units/machine.js';
import { FATAL_PILOT_HITS, type Unit } from '../rules/units/unit.js';

type Winner = Outcome['winner'];

const isDown = ({ fate }: Unit) => fate === 'destroyed' || fate === 'ejected';

/** Going by its sheet alone. A lost turret can be replaced, but no part of a hull. */
export function isBeyondRepair(machine: Machine): boolean {
  if (machine.kind === 'mech') return isLost(machine, 'CT');
  if (machine.kind !== 'vehicle') return pointsLeft(machine) === 0;
  const { turret: _turret, ...hull } = machine.structure;
  return Object.values(hull).includes(0);
}

function isWriteOff(unit: Unit): boolean {
  if (unit.kind === 'mech') return isBeyondRepair(unit);
  if (unit.fate !== 'destroyed') return false;
  if (unit.kind !== 'vehicle') return true;
  // One that blew up, crashed or sank leaves nothing, though its sheet may show a sound hull.
  const { turret } = unit.structure;
  const isDisabled = turret === 0 || (unit.pilot.hits === FATAL_PILOT_HITS && unit.design.motive !== 'vtol');
  return !isDisabled || isBeyondRepair(unit);
}

/** Whether it ends in the other side's hands. After a draw, each side drags off its own wrecks and keeps its prisoners. */
function isTaken(unit: Unit, winner: Winner): boolean {
  if (winner === unit.side) return false;
  return unit.fate === 'surrendered' || (winner !== null && isDown(unit));
}

export type MachineFate = 'home' | 'recovered' | 'captured' | 'written off';

export function machineFate(unit: Unit, winner: Winner): MachineFate {
  if (isWriteOff(unit)) return 'written off';
  if (isTaken(unit, winner)) return 'captured';
  return isDown(unit) || unit.fate === 'surrendered' ? 'recovered' : 'home';
}

const isDead = (unit: Unit) =>
  unit.pilot.hits === FATAL_PILOT_HITS || (unit.kind === 'infantry' && unit.troopers === 0);

/** A commander shares the luck of whichever member of the unit fared best. */
export function crewFate(members: readonly Unit[], winner: Winner) {
  const living = members.filter((unit) => !isDead(unit));
  const free = living.filter((unit) => !isTaken(unit, winner));
  return {
    status: free.length > 0 ? 'serving' : living.length > 0 ? 'captured' : 'dead',
    hits: Math.min(FATAL_PILOT_HITS, ...living.map(({ pilot }) => pilot.hits)),
  } as const;
}
