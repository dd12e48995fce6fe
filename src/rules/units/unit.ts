import { z } from 'zod';
import { type Facing, facingSchema, type Hex, hexSchema } from '../board/hex.js';
import { weaponNameSchema } from '../equipment/catalogue.js';
import { abilitySchema } from './abilities.js';
import { locationSchema } from './anatomy.js';
import { pointsSchema } from './design.js';
import { traitsOf } from './kinds.js';
import { infantrySchema, type Machine, mechSchema, turretSchema, vehicleSchema } from './machine.js';

export const sideSchema = z.enum(['players', 'enemy']);
export type Side = z.infer<typeof sideSchema>;
export const SIDES = sideSchema.options;
export const otherSide = (side: Side): Side => (side === 'players' ? 'enemy' : 'players');

/** The label on the map: A1, A2… for the players' side, B1… for the enemy. */
export const unitIdSchema = z.string().regex(/^[AB]\d{1,3}$/);
export type UnitId = string;

export const FATAL_PILOT_HITS = 6;

/** The pilot of a mech, or the crew of anything else. */
export const pilotSchema = z.object({
  /** Empty when nobody has named them. This is users' text. */
  name: z.string().default(''),
  gunnery: z.int().min(0).max(8).default(4),
  piloting: z.int().min(0).max(8).default(5),
  tactics: z.int().min(0).max(12).default(0),
  hits: z.int().min(0).max(FATAL_PILOT_HITS).default(0),
  abilities: z
    .array(abilitySchema)
    .refine((names) => new Set(names).size === names.length, 'names an ability twice')
    .optional(),
  /** The weapon of Old Faithful. */
  favourite: weaponNameSchema.optional(),
});
export type Pilot = z.infer<typeof pilotSchema>;

export const moveModeSchema = z.enum(['still', 'walk', 'run', 'jump']);
export type MoveMode = z.infer<typeof moveModeSchema>;

export const fateSchema = z.enum(['destroyed', 'ejected', 'withdrawn', 'fled', 'surrendered']);
export type Fate = z.infer<typeof fateSchema>;

const presenceSchema = z.object({
  id: unitIdSchema,
  side: sideSchema,
  pilot: pilotSchema,
  /** Remote-controlled: there is no pilot to wound. */
  robot: z.boolean().default(false),
  at: hexSchema,
  facing: facingSchema,
  /** A VTOL's levels above the ground. */
  elevation: pointsSchema.default(0),
  prone: z.boolean().default(false),
  heat: pointsSchema.default(0),
  shutdown: z.boolean().default(false),
  unconscious: z.boolean().default(false),
  /** Its latest move, which sets this round's modifiers and heat. */
  moved: z
    .object({ mode: moveModeSchema, hexes: pointsSchema, heat: pointsSchema })
    .default({ mode: 'still', hexes: 0, heat: 0 }),
  /** It charged or jumped on a foe, and so gives up its next Fire phase. */
  forfeitsFire: z.boolean().default(false),
  /** Its stealth armour is switched on. */
  stealth: z.boolean().optional(),
  /** Narc pods that are stuck to it. */
  pods: z
    .array(z.object({ kind: z.enum(['narc', 'inarc']), location: locationSchema }))
    .readonly()
    .optional(),
  /** Those whose TAG is on it, during a Fire phase. */
  taggedBy: z.array(unitIdSchema).readonly().optional(),
  /** The PC whose lance it is in, which decides its C3 network. */
  lance: unitIdSchema.optional(),
  /** Null while it is in the fight. */
  fate: fateSchema.nullable().default(null),
});
type Presence = z.infer<typeof presenceSchema>;

export const unitSchema = z.discriminatedUnion('kind', [
  mechSchema.extend(presenceSchema.shape),
  vehicleSchema.extend(presenceSchema.shape),
  infantrySchema.extend(presenceSchema.shape),
  turretSchema.extend(presenceSchema.shape),
]);
/** A machine on the field. Everything here is in plain sight of both sides. */
export type Unit = z.infer<typeof unitSchema>;
export type MechUnit = Extract<Unit, { kind: 'mech' }>;
export type VehicleUnit = Extract<Unit, { kind: 'vehicle' }>;

export const STOOD_STILL: Unit['moved'] = { mode: 'still', hexes: 0, heat: 0 };

type Posting = { id: UnitId; side: Side; at: Hex; facing: Facing; pilot?: Partial<Pilot> } & Partial<
  Omit<Presence, 'pilot'>
>;

export const newUnit = (machine: Machine, posting: Posting): Unit =>
  copyUnit({ ...machine, ...presenceSchema.parse({ ...posting, pilot: posting.pilot ?? {} }) });

/** A copy that can be damaged without touching the original. The design and the mounts' states are shared. */
export function copyUnit<U extends Unit>(unit: U): U {
  const copy: U = { ...unit, pilot: { ...unit.pilot } };
  if (copy.kind === 'mech' || copy.kind === 'vehicle') {
    copy.armour = { ...copy.armour };
    copy.structure = { ...copy.structure };
  }
  if (copy.kind === 'vehicle') copy.faults = { ...copy.faults, stabilisers: [...copy.faults.stabilisers] };
  return copy;
}

export const isActive = (unit: Unit) => unit.fate === null;
export const isVtol = (unit: Machine) => unit.kind === 'vehicle' && unit.design.motive === 'vtol';
export const isAirborne = (unit: Unit) => unit.elevation > 0;
/** Shut down or unconscious. */
export const isHelpless = (unit: Unit) => unit.shutdown || unit.unconscious;

export const isImmobile = (unit: Unit) =>
  isHelpless(unit) || !traitsOf(unit).moves || (unit.kind === 'vehicle' && unit.faults.immobilised);
