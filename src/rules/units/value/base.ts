// A design's Battle Value before its crew's skills: a defensive half and an offensive one, each scaled by speed.

import { hexesModifier } from '../../attack/toHit.js';
import { coolingOf, idleHeat, movementHeat } from '../../heat/heat.js';
import { sum } from '../../lists.js';
import { runWith } from '../../movement/boosters.js';
import { isArm } from '../anatomy.js';
import type { Design, VehicleDesign } from '../design.js';
import { hooked } from '../hooks.js';
import { mountsFor } from '../layout.js';
import { type Mech, newMachine, type Vehicle } from '../machine.js';
import { gunsOf, withWeakerHalved, worthOf, worthWithin } from './guns.js';
import { hazardsIn } from './hazards.js';
import { factorFor, gearValue, worthsIn } from './items.js';

const MOTIVE_FACTORS: Record<VehicleDesign['motive'], number> = { tracked: 0.9, wheeled: 0.8, hover: 0.7, vtol: 0.7 };

const defensiveFactor = (run: number, jump: number, more = 0) =>
  1 + (Math.max(hexesModifier(run), jump > 0 ? hexesModifier(jump) + 1 : 0) + more) / 10;

const speedFactor = (mp: number) => Math.round((1 + (mp - 5) / 10) ** 1.2 * 100) / 100;

/** Both halves, at its best speed. Myomer gives 2 MP, at a heat that takes one back. */
function atSpeed({ design }: Mech | Vehicle, defence: number, offence: number): number {
  const walk = design.walk + mountsFor(design, 'myomer').length;
  const run = runWith(walk, mountsFor(design, 'booster').length);
  const flies = design.kind === 'vehicle' && design.motive === 'vtol';
  const evasion = Number(flies) + sum(worthsIn(design).map((worth) => worth.evasion ?? 0));
  return (
    defence * defensiveFactor(run, design.jump, evasion) + offence * speedFactor(run + Math.round(design.jump / 2))
  );
}

const protection = ({ design, armour, structure }: Mech | Vehicle) =>
  2.5 * factorFor(design, 'armour') * sum(Object.values(armour)) +
  1.5 * factorFor(design, 'structure') * sum(Object.values(structure)) +
  gearValue(design, 'defence');

/** What is left for weapons when it moves flat out with everything switched on. */
function spareHeat(mech: Mech): number {
  const { jump } = mech.design;
  const moving = idleHeat(mech) + movementHeat(mech, jump > 0 ? 'jump' : 'run', jump);
  return 6 + coolingOf(mech) - moving - sum(hooked(mech, 'heat').map(({ hook }) => hook({ heat: 0, stealthy: true })));
}

function mechValue(mech: Mech): number {
  const { design } = mech;
  const gyro = (design.tons / 2) * factorFor(design, 'gyro');
  const all = gunsOf(design);
  const fixed = (rear: boolean) => all.filter((gun) => gun.rear === rear && !isArm(design, gun.location));
  const guns = worthWithin(withWeakerHalved(all, fixed(false), fixed(true)), spareHeat(mech));
  const offence = guns + gearValue(design, 'offence') + design.tons * factorFor(design, 'tons');
  return atSpeed(mech, Math.max(1, protection(mech) + gyro - hazardsIn(mech)), offence) * factorFor(design, 'whole');
}

function vehicleValue(vehicle: Vehicle): number {
  const { design } = vehicle;
  const all = gunsOf(design);
  const facing = (face: 'front' | 'rear') => all.filter(({ location }) => location === face);
  const guns = worthOf(withWeakerHalved(all, facing('front'), facing('rear')));
  const offence = guns + gearValue(design, 'offence') + design.tons / 2;
  const motive = MOTIVE_FACTORS[design.motive] + sum(worthsIn(design).map((worth) => worth.motive ?? 0));
  return atSpeed(vehicle, protection(vehicle) * motive, offence);
}

export function baseValue(design: Design): number {
  const machine = newMachine(design);
  switch (machine.kind) {
    case 'mech':
      return mechValue(machine);
    case 'vehicle':
      return vehicleValue(machine);
    case 'infantry': {
      const { troopers, walk, jump } = machine.design;
      return (
        troopers * (1.5 * defensiveFactor(walk, jump) + worthOf(gunsOf(design)) * speedFactor(Math.max(walk, jump)))
      );
    }
    case 'turret': {
      const defence = (1.5 * machine.cf + gearValue(design, 'defence')) * 0.5;
      return defence + (worthOf(gunsOf(design)) + gearValue(design, 'offence')) * speedFactor(0);
    }
  }
}
