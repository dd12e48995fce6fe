import { z } from 'zod';
import { facingSchema, hexSchema } from './board/hex.js';
import { munitionSchema } from './equipment/catalogue.js';
import { pointsSchema } from './units/design.js';
import { unitIdSchema } from './units/unit.js';

/** Forward, backward, left, right; stand up, drop prone; a VTOL's climb and descent; leave the map; a quad's sidesteps. */
export const stepSchema = z.enum([
  'F',
  'B',
  'L',
  'R',
  'side left',
  'side right',
  'back left',
  'back right',
  'stand',
  'drop',
  'up',
  'down',
  'exit',
]);
export type Step = z.infer<typeof stepSchema>;

export const moveSchema = z.discriminatedUnion('kind', [
  /** No steps is standing still. */
  z.object({ kind: z.literal('ground'), steps: z.array(stepSchema) }),
  z.object({ kind: z.literal('jump'), to: hexSchema, facing: facingSchema }),
  /** The last step enters the target's hex. */
  z.object({ kind: z.literal('charge'), target: unitIdSchema, steps: z.array(stepSchema) }),
  z.object({ kind: z.literal('death from above'), target: unitIdSchema }),
]);
export type Move = z.infer<typeof moveSchema>;
export const STAY: Move = { kind: 'ground', steps: [] };
export const isStay = (move: Move) => move.kind === 'ground' && move.steps.length === 0;

/** A unit's label, or the hex of a building. */
export const targetSchema = z.union([unitIdSchema, hexSchema]);
export type Target = z.infer<typeof targetSchema>;

export const meleeAttackSchema = z.enum(['kick', 'punch', 'hatchet', 'push']);
export type MeleeAttack = z.infer<typeof meleeAttackSchema>;

export const meleeOrderSchema = z.object({ attack: meleeAttackSchema, target: targetSchema });
export type MeleeOrder = z.infer<typeof meleeOrderSchema>;

/** `flip` turns both arms to the rear instead. */
export const twistSchema = z.enum(['none', 'left', 'right', 'flip']);
export type Twist = z.infer<typeof twistSchema>;

const volleySchema = z.object({
  target: targetSchema,
  /** Places in the design's mounts, from 0. Null is the best set that stays cool. */
  weapons: z.array(pointsSchema).nullable(),
  indirect: z.boolean().optional(),
});
export type Volley = z.infer<typeof volleySchema>;

/** How one weapon is to be fired. What is left out is chosen for it. */
const loadingSchema = z.object({
  weapon: pointsSchema,
  munition: munitionSchema.optional(),
  rate: z.int().min(1).optional(),
});
export type Loading = z.infer<typeof loadingSchema>;

/** When a weapon that could fire is held. All are inclusive. */
export const ceilingsSchema = z
  .object({
    /** The most heat that it may end a round with. */
    maxHeat: pointsSchema,
    maxNumber: z.int(),
    /** For weapons that use ammo. */
    maxAmmoNumber: z.int(),
    /** In hexes. */
    fireWithin: pointsSchema,
  })
  .partial();
export type Ceilings = z.infer<typeof ceilingsSchema>;

export const shotsSchema = z.object({
  /** In the order declared. None is holding fire. */
  volleys: z.array(volleySchema),
  loadings: z.array(loadingSchema).optional(),
  /** Unset: twist if that helps. */
  twist: twistSchema.optional(),
  ...ceilingsSchema.shape,
});
export type Shots = z.infer<typeof shotsSchema>;
