import type { HitSide } from '../attack/arcs.js';
import { depthOf, type Terrain, terrainAt } from '../board/board.js';
import { pickOne } from '../dice.js';
import type { Cause } from '../equipment/rows.js';
import { type Fight, type Source, takeOut } from '../fight.js';
import { sum } from '../lists.js';
import type { Reason } from '../reasons.js';
import { explosiveIn, liveBins, salvoBlast, salvosIn, setSalvos } from '../units/ammo.js';
import { LOCATION_NAMES, type VehicleLocation } from '../units/anatomy.js';
import { mountAt, mountOf, mountsFor, weaponsOf } from '../units/layout.js';
import type { Machine, Vehicle } from '../units/machine.js';
import { isDestroyed, setState, stateOf } from '../units/mounts.js';
import { isActive, isVtol, type UnitId, type VehicleUnit } from '../units/unit.js';
import { caseIn, wear } from './armour.js';
import type { Blow } from './mechDamage.js';
import { killPilot } from './pilots.js';
import { vehicleHit } from './tables.js';

interface Struck {
  fight: Fight;
  vehicle: VehicleUnit;
  location: VehicleLocation;
  source: Source;
}

export function rollVehicleLocation(vehicle: VehicleUnit, side: HitSide, source: Source) {
  const hit = vehicleHit(isVtol(vehicle) ? 'vtol' : 'ground', side, source.roll('location'));
  // With no turret, the side attacked takes the hit.
  return { ...hit, location: vehicle.armour[hit.location] === undefined ? side : hit.location };
}

/** A critical roll with no damage, as from an inferno. */
export function scorchVehicle(
  fight: Fight,
  vehicle: VehicleUnit,
  side: HitSide,
  modifier: number,
  source: Source,
): void {
  rollCritical({ fight, vehicle, location: rollVehicleLocation(vehicle, side, source).location, source }, modifier);
  crashOrSink(fight, vehicle, source.by);
}

export function hitVehicle(
  fight: Fight,
  vehicle: VehicleUnit,
  { points, side, limb, cause, piercing }: Blow,
  source: Source,
): void {
  const { location, ...hit } = rollVehicleLocation(vehicle, side, source);
  const struck = { fight, vehicle, location, source };
  const onRotor = limb ? (vehicle.armour.rotor ?? 0) + (vehicle.structure.rotor ?? 0) : Math.ceil(points / 10);
  const intoStructure = damage(struck, location === 'rotor' ? onRotor : points, true, cause);
  if (hit.motive && isActive(vehicle)) {
    if (location === 'rotor') damageRotor(struck);
    else rollMotive(struck, side);
  }
  if ((hit.critical || intoStructure) && isActive(vehicle)) rollCritical(struck);
  else if (piercing !== undefined && isActive(vehicle)) rollCritical(struck, piercing);
  crashOrSink(fight, vehicle, source.by);
}

const destroy = ({ fight, vehicle, source }: Struck, cause: Reason) =>
  takeOut(fight, vehicle, 'destroyed', cause, source.by);

/** Returns whether it reached the structure. */
function damage(struck: Struck, points: number, throughArmour: boolean, cause?: Cause): boolean {
  const { fight, vehicle, location } = struck;
  const [hadArmour, hadStructure] = [vehicle.armour[location] ?? 0, vehicle.structure[location] ?? 0];
  const { lost: armour, spent } = wear(vehicle, 'armour', throughArmour ? hadArmour : 0, points, cause);
  const structure = wear(vehicle, 'structure', hadStructure, points - spent).lost;
  if (armour + structure === 0) return false;
  vehicle.armour[location] = hadArmour - armour;
  vehicle.structure[location] = hadStructure - structure;
  fight.emit({ type: 'damage', unit: vehicle.id, location, points: armour + structure, structure });
  if (structure === hadStructure) destroy(struck, `destroyed:${LOCATION_NAMES[location]}`);
  return structure > 0;
}

/** On land, a vehicle worn down to 0 MP is stuck, but is no immobile target. */
const isStalled = ({ faults, design }: Vehicle) => faults.immobilised || faults.mpLost >= Math.max(1, design.walk);

export const wouldSink = (machine: Machine, terrain: Terrain) =>
  machine.kind === 'vehicle' && !isVtol(machine) && isStalled(machine) && depthOf(terrain) > 0;

export function crashOrSink(fight: Fight, vehicle: VehicleUnit, by: UnitId | null): void {
  if (wouldSink(vehicle, terrainAt(fight.field.board, vehicle.at))) {
    takeOut(fight, vehicle, 'destroyed', 'sank', by);
  } else if (isVtol(vehicle) && isStalled(vehicle)) {
    vehicle.faults.immobilised = true;
    takeOut(fight, vehicle, 'destroyed', 'crashed', by);
  }
}

function damageRotor({ fight, vehicle }: Struck): void {
  vehicle.faults.mpLost++;
  fight.emit({ type: 'critical', unit: vehicle.id, location: 'rotor', effect: 'mp-lost' });
}

const MOTIVE_BY_SIDE: Record<HitSide, number> = { front: 0, rear: 1, left: 2, right: 2 };
const MOTIVE_BY_KIND = { tracked: 0, wheeled: 2, hover: 3, vtol: 0 };

function rollMotive({ fight, vehicle, source }: Struck, side: HitSide): void {
  const { faults, design } = vehicle;
  const modifier = MOTIVE_BY_SIDE[side] + MOTIVE_BY_KIND[design.motive];
  const roll = source.roll('motive');
  const result = roll + modifier;
  let effect: Reason | null = null;
  if (result >= 12) {
    faults.immobilised = true;
    effect = 'immobile';
  } else if (result >= 10) {
    faults.mpLost += Math.floor((design.walk - faults.mpLost) / 2);
    effect = 'half-mp';
  } else if (result >= 8) {
    faults.mpLost = Math.min(design.walk, faults.mpLost + 1);
    effect = 'mp-lost';
  } else if (result >= 6) {
    effect = 'harder-driving';
  }
  if (effect) faults.driving++;
  fight.emit({ type: 'motive', unit: vehicle.id, roll, modifier, effect });
}

/** A critical's name, and what it does; null when it cannot apply. */
type Critical = (struck: Struck) => [effect: Reason, apply: () => unknown] | null;

const setting =
  (effect: Reason, change: (vehicle: VehicleUnit) => Partial<VehicleUnit['faults']> | false): Critical =>
  ({ vehicle }) => {
    const changed = change(vehicle);
    return changed ? [effect, () => Object.assign(vehicle.faults, changed)] : null;
  };

/** CASE lets the blast out through the rear armour, and the crew is only stunned. */
function blowUp(struck: Struck, what: { ammo: string; weapon?: boolean }, points: number): void {
  const { fight, vehicle, location } = struck;
  fight.emit({ type: 'explosion', unit: vehicle.id, location, ...what, points });
  if (!caseIn(vehicle)) {
    damage(struck, points, false);
    return;
  }
  const lost = Math.min(points, vehicle.armour.rear ?? 0);
  vehicle.armour.rear = (vehicle.armour.rear ?? 0) - lost;
  if (lost > 0) fight.emit({ type: 'damage', unit: vehicle.id, location: 'rear', points: lost, structure: 0 });
  vehicle.faults.stunned++;
  fight.emit({ type: 'critical', unit: vehicle.id, location, effect: 'crew-stunned' });
}

const toWeapon =
  (fate: 'jams' | 'lost'): Critical =>
  (struck) => {
    const { vehicle, location, source } = struck;
    const defences = fate === 'lost' ? mountsFor(vehicle.design, 'defence') : [];
    const candidates = [...mountsFor(vehicle.design, 'weapon'), ...defences].filter(
      (weapon) =>
        mountAt(vehicle, weapon).location === location &&
        !isDestroyed(vehicle, weapon) &&
        !(fate === 'jams' && stateOf(vehicle, weapon).jammed),
    );
    const weapon = pickOne(source.roll, 'slot', candidates);
    if (weapon === undefined) return null;
    const change = fate === 'jams' ? { jammed: true } : { hits: [0], jammed: undefined };
    const { item } = mountAt(vehicle, weapon);
    const blast = fate === 'lost' ? explosiveIn(vehicle, weapon) : 0;
    const apply = () => {
      setState(vehicle, weapon, change);
      if (blast > 0) blowUp(struck, { ammo: item, weapon: true }, blast);
    };
    return [`${fate}:${item}`, apply];
  };

const crewKilled: Critical = ({ fight, vehicle, source }) => [
  'crew-killed',
  () => killPilot(fight, vehicle, 'crew-killed', source),
];
const crewStunned: Critical = (struck) =>
  struck.vehicle.faults.driverHit && struck.vehicle.faults.commanderHit
    ? crewKilled(struck)
    : ['crew-stunned', () => struck.vehicle.faults.stunned++];
const either =
  (first: Critical, second: Critical): Critical =>
  (struck) =>
    first(struck) ?? second(struck);
const fatal =
  (cause: Reason): Critical =>
  (struck) => [cause, () => destroy(struck, cause)];

const driver = either(
  setting('driver-hit', ({ faults }) => !faults.driverHit && { driverHit: true }),
  crewStunned,
);
const commander = either(
  setting('commander-hit', ({ faults }) => !faults.commanderHit && { commanderHit: true, stunned: faults.stunned + 1 }),
  crewStunned,
);
const weaponJams = toWeapon('jams');
const weaponLost = toWeapon('lost');
const sensors = setting('sensors-hit', ({ faults }) => faults.sensorHits < 4 && { sensorHits: faults.sensorHits + 1 });
const engine = setting('engine-hit', ({ faults, armour }) => {
  const turret = armour.turret === undefined ? 'free' : 'locked';
  return !faults.engineHit && { engineHit: true, immobilised: true, turret };
});
const turretLocks = setting('turret-locks', ({ faults }) => faults.turret !== 'locked' && { turret: 'locked' });
const turretJams = either(
  setting('turret-jams', ({ faults }) => faults.turret === 'free' && { turret: 'jammed' }),
  turretLocks,
);
const fuelTank: Critical = (struck) =>
  struck.vehicle.design.engine === 'fusion' ? engine(struck) : fatal('fuel-tank-explodes')(struck);
/** Transport is left out, so there is never any cargo to hit. */
const cargo: Critical = () => null;
const rotorDamage: Critical = ({ vehicle }) => ['rotor-damage', () => vehicle.faults.mpLost++];

const stabiliser: Critical = ({ vehicle, location }) => {
  const matters = location === 'rotor' || weaponsOf(vehicle.design).some((mount) => mount.location === location);
  if (!matters || vehicle.faults.stabilisers.includes(location)) return null;
  return ['stabiliser-hit', () => vehicle.faults.stabilisers.push(location)];
};

const ammo: Critical = (struck) => {
  const { vehicle } = struck;
  const points = sum(liveBins(vehicle).map((bin) => salvosIn(vehicle, bin) * salvoBlast(vehicle, bin)));
  const apply = () => {
    for (const bin of mountsFor(vehicle.design, 'ammo')) setSalvos(vehicle, bin, 0);
    blowUp(struck, { ammo: 'all' }, points);
  };
  return points > 0 ? ['ammo-hit', apply] : null;
};

/** As from a supercharger that fails. */
export function hitVehicleEngine(fight: Fight, vehicle: VehicleUnit, source: Source): void {
  const result = engine({ fight, vehicle, location: 'rear', source });
  if (!result) return;
  fight.emit({ type: 'critical', unit: vehicle.id, location: 'body', effect: result[0] });
  result[1]();
  crashOrSink(fight, vehicle, source.by);
}

const SIDE = [cargo, weaponJams, crewStunned, stabiliser, weaponLost, engine, fuelTank];

/** By 2d6 from 6. The rotor's row is Total Warfare's. */
// biome-ignore format: a table
const CRITICALS: Record<VehicleLocation, Critical[]> = {
  front:  [driver, weaponJams, stabiliser, sensors, commander, weaponLost, crewKilled],
  left:   SIDE,
  right:  SIDE,
  rear:   [weaponJams, cargo, stabiliser, weaponLost, engine, ammo, fuelTank],
  turret: [stabiliser, turretJams, weaponJams, turretLocks, weaponLost, ammo, fatal('turret-blown-off')],
  rotor:  [rotorDamage, rotorDamage, rotorDamage, stabiliser, stabiliser, fatal('destroyed:rotor'), fatal('destroyed:rotor')],
};

function rollCritical(struck: Struck, modifier = 0): void {
  const { fight, vehicle, location, source } = struck;
  const natural = source.roll('critical');
  const roll = natural + modifier;
  fight.emit({
    type: 'critical-check',
    unit: vehicle.id,
    location,
    roll: natural,
    ...(modifier !== 0 && { modifier }),
  });
  if (roll < 6) return;
  const row = CRITICALS[location];
  // A result that cannot apply moves up to the next, and from 12 round to 6.
  for (const critical of [...row.slice(roll - 6), ...row.slice(0, roll - 6)]) {
    const result = critical(struck);
    if (!result) continue;
    fight.emit({ type: 'critical', unit: vehicle.id, location, effect: result[0] });
    result[1]();
    return;
  }
}

/** A crew that fires nothing spends the Fire phase coming to its senses, or clearing one jam. */
export function restCrew(fight: Fight, vehicle: VehicleUnit): void {
  const { faults } = vehicle;
  if (faults.stunned > 0) {
    faults.stunned--;
  } else if (faults.turret === 'jammed') {
    faults.turret = 'free';
    fight.emit({ type: 'unjammed', unit: vehicle.id, what: 'turret' });
  } else {
    const weapon = vehicle.mounts.findIndex(({ jammed }) => jammed);
    if (weapon < 0) return;
    setState(vehicle, weapon, { jammed: undefined });
    fight.emit({ type: 'unjammed', unit: vehicle.id, what: `item:${mountOf(vehicle, weapon).item}` });
  }
}
