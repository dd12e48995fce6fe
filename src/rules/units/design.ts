import { z } from 'zod';
import {
  type GearName,
  gearNameSchema,
  itemNameSchema,
  munitionSchema,
  weaponNameSchema,
} from '../equipment/catalogue.js';
import { required } from '../result.js';
import {
  armourFaceSchema,
  formSchema,
  locationSchema,
  MECH_LOCATIONS,
  type MechLocation,
  mechLocationSchema,
  type VehicleLocation,
  vehicleLocationSchema,
} from './anatomy.js';

const weaponMountSchema = z.object({ item: weaponNameSchema, location: locationSchema, rear: z.boolean().optional() });
export type WeaponMount = z.infer<typeof weaponMountSchema>;

/** `feeds` is a weapon, or an item such as an anti-missile system. */
const binSchema = z.object({
  item: z.literal('ammo'),
  location: locationSchema,
  feeds: itemNameSchema,
  munition: munitionSchema,
  salvos: z.int().min(0),
});
export type Bin = z.infer<typeof binSchema>;

const gearMountSchema = z.object({ item: gearNameSchema, location: locationSchema, rear: z.boolean().optional() });
export type GearMount = z.infer<typeof gearMountSchema>;

const mountSchema = z.discriminatedUnion('item', [weaponMountSchema, binSchema, gearMountSchema]);
/** One thing that is fitted: a gun, a bin, an actuator or the engine. */
export type Mount = z.infer<typeof mountSchema>;

export const pointsSchema = z.int().min(0);

const common = {
  chassis: z.string(),
  model: z.string(),
  /** Clan-built, and so with CASE wherever it holds something explosive. */
  clan: z.boolean().optional(),
  /** What the Clans call the chassis, such as Timber Wolf for the Mad Cat. */
  clanName: z.string().optional(),
  /** When it was first built. */
  year: z.int().optional(),
  /** What its file has that the rules do not, each with what stands in: "Partial Wing (dead weight)". */
  notPlayed: z.array(z.string()).optional(),
  /** The weapons come first. Players know one by its place in this list, from 1. */
  mounts: z.array(mountSchema),
};

export const mechDesignSchema = z.object({
  kind: z.literal('mech'),
  ...common,
  form: formSchema.default('biped'),
  tons: z.int().min(10).max(100),
  walk: pointsSchema,
  jump: pointsSchema,
  /** All of them. Those that the engine cannot hold are among the mounts too. */
  heatSinks: pointsSchema,
  heatSink: gearNameSchema.default('heat sink'),
  canTwist: z.boolean(),
  armour: z.record(armourFaceSchema, pointsSchema),
  /** 6 in the head and legs, 12 elsewhere. Each is a place in `mounts`, or null if it is empty. */
  slots: z.record(mechLocationSchema, z.array(pointsSchema.nullable())),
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

/** Its one weapon is a `small arms` row, mounted in `body`. */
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

export function mechStructure({ tons, form }: Pick<MechDesign, 'tons' | 'form'>): Record<MechLocation, number> {
  const [centre, side, arm, leg] = required(STRUCTURE[tons], 'structure for tons:', tons);
  const front = form === 'quad' ? leg : arm;
  return { HD: 3, CT: centre, RT: side, LT: side, RA: front, LA: front, RL: leg, LL: leg };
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
export const MODULE_ITEMS: Record<Module, GearName> = { controller: 'Controller', jammer: 'jammer' };

export const MODULES: readonly Module[] = ['controller', 'jammer'];

export const moduleIn = ({ item }: Mount) => MODULES.find((module) => MODULE_ITEMS[module] === item);
export const modulesOf = ({ mounts }: Design) => mounts.flatMap((mount) => moduleIn(mount) ?? []);

export const withModuleAt = (design: MechDesign, module: Module, location: MechLocation, slot: number): MechDesign => ({
  ...design,
  mounts: [...design.mounts, { item: MODULE_ITEMS[module], location }],
  slots: { ...design.slots, [location]: design.slots[location].with(slot, design.mounts.length) },
});

/** Puts a one-slot module in the best-protected free slot; undefined when the mech has none. */
export function withModule(design: MechDesign, module: Module): MechDesign | undefined {
  const location = MECH_LOCATIONS.find((each) => design.slots[each].includes(null));
  return location && withModuleAt(design, module, location, design.slots[location].indexOf(null));
}
