import { hexesModifier } from '../attack/toHit.js';
import { GEAR, ITEMS, type ItemName, isWeaponName, salvosInATon, WEAPONS } from '../equipment/catalogue.js';
import { groupBy, sum } from '../lists.js';
import { required } from '../result.js';
import { isArm } from './anatomy.js';
import { type Design, type MechDesign, runningMp, type VehicleDesign, type WeaponMount } from './design.js';
import { traitsOf } from './kinds.js';
import { binsOf, isGear, weaponsOf } from './layout.js';
import { newMachine } from './machine.js';

// Battle Value 2, from TechManual; a turret is valued as a building, from Tactical Operations.

// biome-ignore format: a table
const SKILL_FACTORS = [
  // Piloting 0 to 8, with a row for each Gunnery from 0 to 8.
  [2.42, 2.31, 2.21, 2.10, 1.93, 1.75, 1.68, 1.59, 1.50],
  [2.21, 2.11, 2.02, 1.92, 1.76, 1.60, 1.54, 1.46, 1.38],
  [1.93, 1.85, 1.76, 1.68, 1.54, 1.40, 1.35, 1.28, 1.21],
  [1.66, 1.58, 1.51, 1.44, 1.32, 1.20, 1.16, 1.10, 1.04],
  [1.38, 1.32, 1.26, 1.20, 1.10, 1.00, 0.95, 0.90, 0.85],
  [1.31, 1.19, 1.13, 1.08, 0.99, 0.90, 0.86, 0.81, 0.77],
  [1.24, 1.12, 1.07, 1.02, 0.94, 0.85, 0.81, 0.77, 0.72],
  [1.17, 1.06, 1.01, 0.96, 0.88, 0.80, 0.76, 0.72, 0.68],
  [1.10, 0.99, 0.95, 0.90, 0.83, 0.75, 0.71, 0.68, 0.64],
];

const REGULAR = { gunnery: 4, piloting: 5 };
const MOTIVE_FACTORS: Record<VehicleDesign['motive'], number> = { tracked: 0.9, wheeled: 0.8, hover: 0.7, vtol: 0.7 };

function defensiveFactor(run: number, jump: number, flies = false): number {
  const running = hexesModifier(run) + Number(flies);
  return 1 + Math.max(running, jump > 0 ? hexesModifier(jump) + 1 : 0) / 10;
}

const speedFactor = (mp: number) => Math.round((1 + (mp - 5) / 10) ** 1.2 * 100) / 100;

const speedOf = ({ walk, jump }: MechDesign | VehicleDesign) => runningMp(walk) + Math.round(jump / 2);

const worth = (mounts: readonly WeaponMount[]) => sum(mounts.map(({ item }) => WEAPONS[item].bv));

function itemValue(item: ItemName, half: 'defence' | 'offence', tons: number): number {
  if (isWeaponName(item)) return half === 'offence' ? WEAPONS[item].bv : 0;
  const value = GEAR[item].bv?.[half] ?? 0;
  return typeof value === 'number' ? value : value(tons);
}

/** All that is not a weapon, with ammo, which is never worth more than what fires it. */
function gearValue(design: Design, half: 'defence' | 'offence'): number {
  const tons = 'tons' in design ? design.tons : 0;
  const ammo = [...groupBy(binsOf(design), ({ feeds }) => feeds)].map(([item, bins]) => {
    const load = sum(bins.map(({ salvos, munition }) => salvos / salvosInATon(item, munition)));
    const fed = design.mounts.filter((mount) => mount.item === item).length;
    return Math.min(load * (ITEMS[item].ammo?.bv ?? 0), fed * itemValue(item, half, tons));
  });
  return sum([...ammo, ...design.mounts.filter(isGear).map(({ item }) => itemValue(item, half, tons))]);
}

function protection(design: MechDesign | VehicleDesign): number {
  const machine = newMachine(design);
  const structure = 'structure' in machine ? Object.values(machine.structure) : [];
  return 2.5 * sum(Object.values(design.armour)) + 1.5 * sum(structure) + gearValue(design, 'defence');
}

/** Whichever of the two sets of weapons is the weaker counts half. */
const weakerOf = (front: WeaponMount[], rear: WeaponMount[]) => (worth(rear) > worth(front) ? front : rear);

/** The best weapons count in full until they have used up the heat that the mech can spare; the rest count half. */
function mechWeaponValue(design: MechDesign): number {
  const { heatSinks, jump } = design;
  const weapons = weaponsOf(design);
  const fixed = weapons.filter((mount) => !isArm(design, mount.location));
  const halved = weakerOf(
    fixed.filter((mount) => !mount.rear),
    fixed.filter((mount) => mount.rear),
  );
  const guns = weapons
    .map((mount) => ({ heat: WEAPONS[mount.item].heat, bv: worth([mount]) / (halved.includes(mount) ? 2 : 1) }))
    .sort((a, b) => b.bv - a.bv || a.heat - b.heat);
  let spare = 6 + heatSinks - (jump > 0 ? Math.max(3, jump) : 2);
  let value = 0;
  for (const { heat, bv } of guns) {
    value += spare > 0 || heat === 0 ? bv : bv / 2;
    spare -= heat;
  }
  return value;
}

function mechValue(design: MechDesign): number {
  const { tons, walk, jump } = design;
  const gyro = tons / 2;
  const defence = Math.max(1, protection(design) + gyro - 15 * binsOf(design).length);
  const offence = mechWeaponValue(design) + gearValue(design, 'offence') + tons;
  return defence * defensiveFactor(runningMp(walk), jump) + offence * speedFactor(speedOf(design));
}

function vehicleValue(design: VehicleDesign): number {
  const { tons, walk, jump, motive } = design;
  const weapons = weaponsOf(design);
  const halved = weakerOf(
    weapons.filter((mount) => mount.location === 'front'),
    weapons.filter((mount) => mount.location === 'rear'),
  );
  const defence = protection(design) * MOTIVE_FACTORS[motive];
  const offence = worth(weapons) - worth(halved) / 2 + gearValue(design, 'offence') + tons / 2;
  return defence * defensiveFactor(runningMp(walk), jump, motive === 'vtol') + offence * speedFactor(speedOf(design));
}

function baseValue(design: Design): number {
  switch (design.kind) {
    case 'mech':
      return mechValue(design);
    case 'vehicle':
      return vehicleValue(design);
    case 'infantry': {
      const { troopers, walk, jump } = design;
      return (
        troopers * (1.5 * defensiveFactor(walk, jump) + worth(weaponsOf(design)) * speedFactor(Math.max(walk, jump)))
      );
    }
    case 'turret':
      return 1.5 * design.cf * 0.5 + (worth(weaponsOf(design)) + gearValue(design, 'offence')) * speedFactor(0);
  }
}

/** Platoons and turrets make no piloting rolls, so only their Gunnery counts. */
export function battleValue(design: Design, skills: { gunnery: number; piloting: number } = REGULAR): number {
  const { piloting } = traitsOf(design).steered ? skills : REGULAR;
  const factor = required(SKILL_FACTORS[skills.gunnery]?.[piloting], `value of skills ${skills.gunnery}/${piloting}`);
  return Math.round(Math.round(baseValue(design)) * factor);
}

/** What forces are built and priced in. */
export const pointsOf = (design: Design, skills: { gunnery: number; piloting: number } = REGULAR) =>
  Math.max(1, Math.round(battleValue(design, skills) / 100));
