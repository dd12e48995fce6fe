import { z } from 'zod';
import { weaponNameSchema } from '../equipment/weapons.js';
import { required } from '../result.js';

export const mechLocationSchema = z.enum(['HD', 'CT', 'RT', 'LT', 'RA', 'LA', 'RL', 'LL']);
export type MechLocation = z.infer<typeof mechLocationSchema>;
export const MECH_LOCATIONS = mechLocationSchema.options;

export const armourFaceSchema = z.enum([...MECH_LOCATIONS, 'CTR', 'RTR', 'LTR']);
export type ArmourFace = z.infer<typeof armourFaceSchema>;

export const vehicleLocationSchema = z.enum(['front', 'right', 'left', 'rear', 'turret', 'rotor']);
export type VehicleLocation = z.infer<typeof vehicleLocationSchema>;

/** `body` holds a vehicle's or turret's ammo, and a platoon's arms. */
export const locationSchema = z.enum([...MECH_LOCATIONS, ...vehicleLocationSchema.options, 'body']);
export type Location = z.infer<typeof locationSchema>;

export const LOCATION_NAMES: Record<Location | ArmourFace, string> = {
  HD: 'head',
  CT: 'centre torso',
  RT: 'right torso',
  LT: 'left torso',
  RA: 'right arm',
  LA: 'left arm',
  RL: 'right leg',
  LL: 'left leg',
  CTR: 'rear centre torso',
  RTR: 'rear right torso',
  LTR: 'rear left torso',
  front: 'front',
  right: 'right side',
  left: 'left side',
  rear: 'rear',
  turret: 'turret',
  rotor: 'rotor',
  body: 'body',
};

const partSchema = z.enum([
  'engine',
  'gyro',
  'cockpit',
  'sensors',
  'life support',
  'shoulder',
  'upper arm',
  'lower arm',
  'hand',
  'hip',
  'upper leg',
  'lower leg',
  'foot',
  'heat sink',
  'jump jet',
  'hatchet',
  'controller',
  'jammer',
  'weapon',
  'ammo',
]);
export type Part = z.infer<typeof partSchema>;

/** `index` points into the design's `weapons` or `bins`. */
const slotSchema = z.object({ part: partSchema, index: z.int().min(0).optional() });
export type Slot = z.infer<typeof slotSchema>;

const mountSchema = z.object({ weapon: weaponNameSchema, location: locationSchema, rear: z.boolean() });
export type Mount = z.infer<typeof mountSchema>;

const binSchema = z.object({ weapon: weaponNameSchema, location: locationSchema, salvos: z.int().min(0) });
export type Bin = z.infer<typeof binSchema>;

export const pointsSchema = z.int().min(0);

const common = {
  chassis: z.string(),
  model: z.string(),
  /** Players know a weapon by its place in this list, from 1. */
  weapons: z.array(mountSchema),
  bins: z.array(binSchema),
};

export const mechDesignSchema = z.object({
  kind: z.literal('mech'),
  ...common,
  tons: z.int().min(10).max(100),
  walk: pointsSchema,
  jump: pointsSchema,
  heatSinks: pointsSchema,
  canTwist: z.boolean(),
  armour: z.record(armourFaceSchema, pointsSchema),
  /** 6 in the head and legs, 12 elsewhere; null is an empty slot. */
  slots: z.record(mechLocationSchema, z.array(slotSchema.nullable())),
});
export type MechDesign = z.infer<typeof mechDesignSchema>;

export const vehicleDesignSchema = z.object({
  kind: z.literal('vehicle'),
  ...common,
  motive: z.enum(['tracked', 'wheeled', 'hover', 'vtol']),
  tons: z.number().positive(),
  walk: pointsSchema,
  jump: pointsSchema,
  engine: z.enum(['fusion', 'combustion']),
  /** Its keys are the locations that the vehicle has. */
  armour: z.partialRecord(vehicleLocationSchema, pointsSchema),
});
export type VehicleDesign = z.infer<typeof vehicleDesignSchema>;

/** Its one weapon is a `small-arms` row, mounted in `body`. */
export const infantryDesignSchema = z.object({
  kind: z.literal('infantry'),
  ...common,
  motive: z.enum(['foot', 'motorised', 'jump']),
  troopers: z.int().min(1).max(30),
  walk: pointsSchema,
  jump: pointsSchema,
});
export type InfantryDesign = z.infer<typeof infantryDesignSchema>;

/** An immobile building whose weapons are mounted in `turret`. */
export const turretDesignSchema = z.object({ kind: z.literal('turret'), ...common, cf: z.int().min(1) });
export type TurretDesign = z.infer<typeof turretDesignSchema>;

export const designSchema = z.discriminatedUnion('kind', [
  mechDesignSchema,
  vehicleDesignSchema,
  infantryDesignSchema,
  turretDesignSchema,
]);
/** What a unit is when it leaves the factory. Never changed in place. */
export type Design = z.infer<typeof designSchema>;

export const designName = ({ chassis, model }: Pick<Design, 'chassis' | 'model'>) => `${chassis} ${model}`.trim();

// biome-ignore format: a table
const STRUCTURE: Record<number, readonly [centre: number, side: number, arm: number, leg: number]> = {
  10: [4, 3, 1, 2],     15: [5, 4, 2, 3],     20: [6, 5, 3, 4],     25: [8, 6, 4, 6],     30: [10, 7, 5, 7],
  35: [11, 8, 6, 8],    40: [12, 10, 6, 10],  45: [14, 11, 7, 11],  50: [16, 12, 8, 12],  55: [18, 13, 9, 13],
  60: [20, 14, 10, 14], 65: [21, 15, 10, 15], 70: [22, 15, 11, 15], 75: [23, 16, 12, 16], 80: [25, 17, 13, 17],
  85: [27, 18, 14, 18], 90: [29, 19, 15, 19], 95: [30, 20, 16, 20], 100: [31, 21, 17, 21],
};

export const isMechTonnage = (tons: number) => tons in STRUCTURE;

export function mechStructure(tons: number): Record<MechLocation, number> {
  const [centre, side, arm, leg] = required(STRUCTURE[tons], `structure of a ${tons}-ton mech`);
  return { HD: 3, CT: centre, RT: side, LT: side, RA: arm, LA: arm, RL: leg, LL: leg };
}

export const vehicleLocations = (design: VehicleDesign) =>
  vehicleLocationSchema.options.filter((location) => design.armour[location] !== undefined);

export const vehicleStructure = (design: VehicleDesign): Partial<Record<VehicleLocation, number>> =>
  Object.fromEntries(vehicleLocations(design).map((location) => [location, Math.ceil(design.tons / 10)]));

export const runningMp = (walk: number) => Math.ceil(walk * 1.5);

/** Auxiliaries, at 0, are smaller than any mech. */
export function classOf(design: Design): 0 | 1 | 2 | 3 {
  if (design.kind !== 'mech') return 0;
  return design.tons <= 35 ? 1 : design.tons <= 75 ? 2 : 3;
}

export type Module = 'controller' | 'jammer';

/** Puts a one-slot module in the best-protected free slot; undefined when the mech has none. */
export function withModule(design: MechDesign, module: Module): MechDesign | undefined {
  for (const location of ['HD', 'CT', 'RT', 'LT', 'RA', 'LA', 'RL', 'LL'] as const) {
    const free = design.slots[location].indexOf(null);
    if (free < 0) continue;
    return { ...design, slots: { ...design.slots, [location]: design.slots[location].with(free, { part: module }) } };
  }
  return undefined;
}
