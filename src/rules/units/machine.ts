import { z } from 'zod';
import { facingSchema } from '../board/hex.js';
import { munitionSchema } from '../equipment/catalogue.js';
import {
  anatomyOf,
  armourFaceSchema,
  legsOf,
  type MechLocation,
  mechLocationSchema,
  vehicleLocationSchema,
} from './anatomy.js';
import {
  type Design,
  infantryDesignSchema,
  type MechDesign,
  mechDesignSchema,
  mechStructure,
  pointsSchema,
  turretDesignSchema,
  vehicleDesignSchema,
  vehicleStructure,
} from './design.js';

/** What has befallen one mount, whatever its kind. Empty while it is whole and full. */
const mountStateSchema = z
  .object({
    /** Which of its own slots are hit, from 0. Outside a mech, a lost item has a hit on 0. */
    hits: z.array(pointsSchema).readonly(),
    salvos: pointsSchema,
    /** What a bin holds, when not what it left the factory with. */
    munition: munitionSchema,
    /** By a critical hit. */
    jammed: z.boolean(),
    /** Jammed by its own rate of fire. */
    misfed: z.boolean(),
    /** The rounds of use that a booster has yet to rest off. */
    strain: pointsSchema,
  })
  .partial()
  .readonly();
export type MountState = z.infer<typeof mountStateSchema>;

/** One for each of the design's mounts. The list is replaced, never changed in place. */
const mounts = z.array(mountStateSchema).readonly();

export const mechSchema = z.object({
  kind: z.literal('mech'),
  design: mechDesignSchema,
  mounts,
  armour: z.record(armourFaceSchema, pointsSchema),
  /** A location at 0 is gone, with all that it held. */
  structure: z.record(mechLocationSchema, pointsSchema),
});
export type Mech = z.infer<typeof mechSchema>;

const vehicleFaultsSchema = z.object({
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
  mounts,
  armour: z.partialRecord(vehicleLocationSchema, pointsSchema),
  structure: z.partialRecord(vehicleLocationSchema, pointsSchema),
  faults: vehicleFaultsSchema,
});
export type Vehicle = z.infer<typeof vehicleSchema>;

export const infantrySchema = z.object({
  kind: z.literal('infantry'),
  design: infantryDesignSchema,
  mounts,
  troopers: pointsSchema,
});
export type Infantry = z.infer<typeof infantrySchema>;

export const turretSchema = z.object({
  kind: z.literal('turret'),
  design: turretDesignSchema,
  mounts,
  cf: pointsSchema,
});
export type Turret = z.infer<typeof turretSchema>;

export const machineSchema = z.discriminatedUnion('kind', [mechSchema, vehicleSchema, infantrySchema, turretSchema]);
/** A design with its damage and ammo: what lasts from one battle to the next. */
export type Machine = z.infer<typeof machineSchema>;

export const WHOLE: MountState = {};

export function newMachine(design: Design): Machine {
  const mounts = design.mounts.map(() => WHOLE);
  switch (design.kind) {
    case 'mech': {
      const structure = mechStructure(design);
      return { kind: 'mech', design, mounts, armour: { ...design.armour }, structure };
    }
    case 'vehicle': {
      const [armour, structure] = [{ ...design.armour }, vehicleStructure(design)];
      return {
        kind: 'vehicle',
        design,
        mounts,
        armour,
        structure,
        faults: structuredClone(vehicleFaultsSchema.parse({})),
      };
    }
    case 'infantry':
      return { kind: 'infantry', design, mounts, troopers: design.troopers };
    case 'turret':
      return { kind: 'turret', design, mounts, cf: design.cf };
  }
}

export const isLost = (mech: Mech, location: MechLocation) => mech.structure[location] === 0;

export function lostLegs(mech: Mech): number {
  let lost = 0;
  for (const leg of legsOf(mech.design)) if (isLost(mech, leg)) lost++;
  return lost;
}

/** A quad with all four legs, which is steadier for it. */
export const isOnAllFours = (machine: Machine) =>
  machine.kind === 'mech' && machine.design.form === 'quad' && lostLegs(machine) === 0;

/** 0 for a biped on one leg or a quad on two; below that it cannot stand. */
export const legsToSpare = (mech: Mech) =>
  legsOf(mech.design).length - lostLegs(mech) - anatomyOf(mech.design).standsOn;

/** The same machine, with a design that has further mounts after its own. */
export const refitted = (mech: Mech, design: MechDesign): Mech => ({
  ...mech,
  design,
  mounts: design.mounts.map((_, mount) => mech.mounts[mount] ?? WHOLE),
});

/** Armour and structure, troopers or CF: all that is left to shoot away. */
export function pointsLeft(machine: Machine): number {
  if (machine.kind === 'infantry') return machine.troopers;
  if (machine.kind === 'turret') return machine.cf;
  let points = 0;
  for (const value of Object.values(machine.armour)) points += value;
  for (const value of Object.values(machine.structure)) points += value;
  return points;
}
