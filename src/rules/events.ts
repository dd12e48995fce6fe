import { z } from 'zod';
import { facingSchema, hexSchema } from './board/hex.js';
import { munitionSchema } from './equipment/catalogue.js';
import { modifierSchema } from './modifiers.js';
import { targetSchema } from './orders.js';
import { reasonSchema } from './reasons.js';
import { armourFaceSchema, locationSchema } from './units/anatomy.js';
import { fateSchema, moveModeSchema, unitIdSchema } from './units/unit.js';

export const eventOf = <const T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), ...shape });

const unit = unitIdSchema;
const points = z.int();
const modifiers = z.array(modifierSchema);

export const ruleEventSchemas = [
  eventOf('moved', {
    unit,
    mode: moveModeSchema,
    /** From the hex that it started in. */
    path: z.array(hexSchema),
    facing: facingSchema,
    mp: points,
    hexes: points,
    posture: z.enum(['stood up', 'dropped prone']).optional(),
    elevation: points.optional(),
  }),
  eventOf('displaced', { unit, from: hexSchema, to: hexSchema }),
  /** What it does follows, up to the next attack or piloting roll. */
  eventOf('attack', {
    unit,
    target: targetSchema,
    /** A weapon's name, or the kind of melee. */
    weapon: z.string(),
    munition: munitionSchema.optional(),
    rate: z.int().optional(),
    /** A Streak that did not lock on, and so did not fire. */
    unfired: z.boolean().optional(),
    kind: z.enum(['direct', 'indirect', 'melee']),
    from: hexSchema,
    to: hexSchema,
    modifiers,
    number: z.int(),
    roll: z.int(),
    hit: z.boolean(),
  }),
  /** `roll` is null for a Streak, which needs none. */
  eventOf('cluster', { roll: z.int().nullable(), hits: points, of: points, modifiers: modifiers.optional() }),
  /** `structure` is the part of `points` that got through the armour. */
  eventOf('damage', { unit, location: z.union([locationSchema, armourFaceSchema]), points, structure: points }),
  eventOf('covered', { unit, location: locationSchema, points }),
  eventOf('building-hit', { at: hexSchema, points, left: points }),
  eventOf('location-lost', { unit, location: locationSchema }),
  eventOf('critical-check', { unit, location: locationSchema, roll: z.int(), modifier: z.int().optional() }),
  eventOf('critical', { unit, location: locationSchema, effect: reasonSchema }),
  /** With `weapon`, it is the weapon that `ammo` names that goes off. */
  eventOf('explosion', { unit, location: locationSchema, ammo: z.string(), weapon: z.boolean().optional(), points }),
  /** Heat from a plasma weapon or infernos. */
  eventOf('heated', { unit, points }),
  eventOf('marked', { unit, mark: z.enum(['tag', 'narc', 'inarc']), location: locationSchema.optional() }),
  /** A defence's roll against a single missile. */
  eventOf('intercepted', { unit, by: reasonSchema, roll: z.int(), stopped: z.boolean() }),
  eventOf('misfed', { unit, weapon: z.string(), forGood: z.boolean() }),
  eventOf('motive', { unit, roll: z.int(), modifier: z.int(), effect: reasonSchema.nullable() }),
  eventOf('unjammed', { unit, what: reasonSchema }),
  eventOf('wounded', { unit, cause: reasonSchema, hits: points }),
  /** `roll` is null when the result was never in doubt. */
  eventOf('check', {
    unit,
    check: z.enum([
      'piloting',
      'injury',
      'consciousness',
      'wake',
      'shutdown',
      'restart',
      'ammo',
      'ejection',
      'boost',
      'unjam',
    ]),
    reason: reasonSchema.optional(),
    modifiers,
    number: z.int(),
    roll: z.int().nullable(),
    passed: z.boolean(),
  }),
  eventOf('fell', { unit, at: hexSchema, levels: points, facing: facingSchema, points }),
  eventOf('heat', { unit, modifiers, heat: points }),
  eventOf('out', { unit, fate: fateSchema, cause: reasonSchema, by: unit.nullable() }),
] as const;

export type RuleEvent = z.infer<(typeof ruleEventSchemas)[number]>;
export type Check = Extract<RuleEvent, { type: 'check' }>;
