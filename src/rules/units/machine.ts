import { z } from 'zod';
import { facingSchema } from '../board/hex.js';
import { WEAPONS, type WeaponName } from '../equipment/weapons.js';
import { required } from '../result.js';
import {
  armourFaceSchema,
  type Design,
  infantryDesignSchema,
  type Location,
  MECH_LOCATIONS,
  type MechLocation,
  mechDesignSchema,
  mechLocationSchema,
  mechStructure,
  type Part,
  pointsSchema,
  turretDesignSchema,
  vehicleDesignSchema,
  vehicleLocationSchema,
  vehicleStructure,
} from './design.js';

/** Salvos left in each of the design's bins. */
const ammo = z.array(pointsSchema);

export const mechSchema = z.object({
  kind: z.literal('mech'),
  design: mechDesignSchema,
  ammo,
  armour: z.record(armourFaceSchema, pointsSchema),
  /** A location at 0 is gone, with all that it held. */
  structure: z.record(mechLocationSchema, pointsSchema),
  criticals: z.array(z.object({ location: mechLocationSchema, slot: pointsSchema })),
});
export type Mech = z.infer<typeof mechSchema>;

const vehicleFaultsSchema = z.object({
  lostWeapons: z.array(pointsSchema).default([]),
  jammedWeapons: z.array(pointsSchema).default([]),
  stabilisers: z.array(vehicleLocationSchema).default([]),
  sensorHits: pointsSchema.default(0),
  driverHit: z.boolean().default(false),
  commanderHit: z.boolean().default(false),
  /** Fire phases that the crew has still to sit out. */
  stunned: pointsSchema.default(0),
  engineHit: z.boolean().default(false),
  turret: z.enum(['free', 'jammed', 'locked']).default('free'),
  /** Where the turret last pointed, in faces from the hull's front. */
  turretFacing: facingSchema.default(0),
  /** From motive hits: added to driving rolls; cruising MP lost; and whether it can move at all. */
  driving: pointsSchema.default(0),
  mpLost: pointsSchema.default(0),
  immobilised: z.boolean().default(false),
});
export type VehicleFaults = z.infer<typeof vehicleFaultsSchema>;

export const vehicleSchema = z.object({
  kind: z.literal('vehicle'),
  design: vehicleDesignSchema,
  ammo,
  armour: z.partialRecord(vehicleLocationSchema, pointsSchema),
  structure: z.partialRecord(vehicleLocationSchema, pointsSchema),
  faults: vehicleFaultsSchema,
});
export type Vehicle = z.infer<typeof vehicleSchema>;

export const infantrySchema = z.object({
  kind: z.literal('infantry'),
  design: infantryDesignSchema,
  ammo,
  troopers: pointsSchema,
});
export type Infantry = z.infer<typeof infantrySchema>;

export const turretSchema = z.object({ kind: z.literal('turret'), design: turretDesignSchema, ammo, cf: pointsSchema });
export type Turret = z.infer<typeof turretSchema>;

export const machineSchema = z.discriminatedUnion('kind', [mechSchema, vehicleSchema, infantrySchema, turretSchema]);
/** A design with its damage and ammo: what lasts from one battle to the next. */
export type Machine = z.infer<typeof machineSchema>;

export function newMachine(design: Design): Machine {
  const ammo = design.bins.map((bin) => bin.salvos);
  switch (design.kind) {
    case 'mech': {
      const structure = mechStructure(design.tons);
      return { kind: 'mech', design, ammo, armour: { ...design.armour }, structure, criticals: [] };
    }
    case 'vehicle': {
      const [armour, structure] = [{ ...design.armour }, vehicleStructure(design)];
      return {
        kind: 'vehicle',
        design,
        ammo,
        armour,
        structure,
        faults: structuredClone(vehicleFaultsSchema.parse({})),
      };
    }
    case 'infantry':
      return { kind: 'infantry', design, ammo, troopers: design.troopers };
    case 'turret':
      return { kind: 'turret', design, ammo, cf: design.cf };
  }
}

export const isLost = (mech: Mech, location: MechLocation) => mech.structure[location] === 0;

export const isSlotHit = (mech: Mech, location: MechLocation, slot: number) =>
  mech.criticals.some((hit) => hit.location === location && hit.slot === slot);

/** Critical hits taken by a part, in one location or in all. */
export function hitsOn(mech: Mech, part: Part, only?: MechLocation): number {
  let hits = 0;
  for (const { location, slot } of mech.criticals) {
    if ((only === undefined || only === location) && mech.design.slots[location][slot]?.part === part) hits++;
  }
  return hits;
}

const partLocations = new WeakMap<Mech['design'], Map<Part, MechLocation[]>>();

/** The location of each of a part's slots. Kept, as heat and speed ask for it many times a round. */
function slotsOf({ design }: Mech, part: Part): MechLocation[] {
  let parts = partLocations.get(design);
  if (!parts) {
    parts = new Map();
    partLocations.set(design, parts);
  }
  let locations = parts.get(part);
  if (!locations) {
    locations = MECH_LOCATIONS.flatMap((location) =>
      design.slots[location].filter((slot) => slot?.part === part).map(() => location),
    );
    parts.set(part, locations);
  }
  return locations;
}

/** Slots of a part that still work, in some locations or in all. */
export function workingSlots(mech: Mech, part: Part, locations: readonly MechLocation[] = MECH_LOCATIONS): number {
  let count = 0;
  for (const location of slotsOf(mech, part)) if (locations.includes(location) && !isLost(mech, location)) count++;
  if (count === 0) return 0;
  for (const { location, slot } of mech.criticals) {
    if (mech.design.slots[location][slot]?.part === part && locations.includes(location) && !isLost(mech, location))
      count--;
  }
  return count;
}

export const lostSlots = (mech: Mech, part: Part) => slotsOf(mech, part).length - workingSlots(mech, part);

export const LEGS = ['RL', 'LL'] as const;
export const ARMS = ['RA', 'LA'] as const;
export type Arm = (typeof ARMS)[number];
export type Leg = (typeof LEGS)[number];
export const isArm = (location: string): location is Arm => location === 'RA' || location === 'LA';
export const isLeg = (location: string): location is Leg => location === 'RL' || location === 'LL';
export const lostLegs = (mech: Mech) => Number(isLost(mech, 'RL')) + Number(isLost(mech, 'LL'));

export const mountOf = (machine: Machine, weapon: number) =>
  required(machine.design.weapons[weapon], `weapon ${weapon}`);
export const weaponOf = (machine: Machine, weapon: number) => WEAPONS[mountOf(machine, weapon).weapon];

const weaponLocations = new WeakMap<Design, Location[][]>();

/** Its mount's location and, for a weapon split over two, the limb or torso that holds the rest. */
export function locationsOf({ design }: Machine, weapon: number): Location[] {
  let all = weaponLocations.get(design);
  if (!all) {
    const holds = (location: MechLocation, index: number) =>
      design.kind === 'mech' && design.slots[location].some((slot) => slot?.part === 'weapon' && slot.index === index);
    all = design.weapons.map(({ location }, index) => [
      location,
      ...MECH_LOCATIONS.filter((other) => other !== location && holds(other, index)),
    ]);
    weaponLocations.set(design, all);
  }
  return required(all[weapon], `weapon ${weapon}`);
}

export function isWeaponDestroyed(machine: Machine, weapon: number): boolean {
  if (machine.kind === 'vehicle') return machine.faults.lostWeapons.includes(weapon);
  if (machine.kind !== 'mech') return false;
  const structure: Partial<Record<string, number>> = machine.structure;
  for (const location of locationsOf(machine, weapon)) if (structure[location] === 0) return true;
  return machine.criticals.some(({ location, slot }) => {
    const hit = machine.design.slots[location][slot];
    return hit?.part === 'weapon' && hit.index === weapon;
  });
}

/** Infinite for a weapon that needs no ammo. */
export function salvosLeft(machine: Machine, weapon: WeaponName): number {
  if (!WEAPONS[weapon].ammo) return Number.POSITIVE_INFINITY;
  let salvos = 0;
  machine.design.bins.forEach((bin, index) => {
    if (bin.weapon === weapon) salvos += machine.ammo[index] ?? 0;
  });
  return salvos;
}

/** Armour and structure, troopers or CF: all that is left to shoot away. */
export function pointsLeft(machine: Machine): number {
  if (machine.kind === 'infantry') return machine.troopers;
  if (machine.kind === 'turret') return machine.cf;
  let points = 0;
  for (const value of Object.values(machine.armour)) points += value;
  for (const value of Object.values(machine.structure)) points += value;
  return points;
}
