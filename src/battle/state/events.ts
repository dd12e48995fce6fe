import { z } from 'zod';
import { facingSchema, hexSchema } from '../../rules/board/hex.js';
import { eventOf, ruleEventSchemas } from '../../rules/events.js';
import { modifierSchema } from '../../rules/modifiers.js';
import { objectiveSchema } from '../../rules/objectives.js';
import { targetSchema } from '../../rules/orders.js';
import { reasonSchema } from '../../rules/reasons.js';
import { unitIdSchema } from '../../rules/units/unit.js';
import { standingOrderSchema, targetChoiceSchema, withdrawIfSchema } from '../../tactics/standingOrder.js';
import { moraleTriggerSchema, natureSchema, outcomeSchema } from './state.js';

const unit = unitIdSchema;
const initiativeSchema = z.object({ unit, roll: z.int(), tactics: z.int() });

export const battleEventSchema = z.discriminatedUnion('type', [
  ...ruleEventSchemas,
  /** What follows belongs to this step, up to the next. */
  eventOf('step', { step: z.enum(['status', 'movement', 'fire', 'melee', 'heat', 'enemy move']), round: z.int() }),
  /** `wanted` is its entry hex, if that was not free. */
  eventOf('arrived', { unit, at: hexSchema, facing: facingSchema, wanted: hexSchema.optional() }),
  eventOf('said', { unit, text: z.string() }),
  eventOf('ghosted', { unit, order: standingOrderSchema }),
  eventOf('stopped-short', { unit, wanted: hexSchema, by: unit }),
  /** The field changed after the move was ordered, so only its legal part was made. */
  eventOf('move-cut', { unit }),
  eventOf('twisted', { unit, twist: z.enum(['left', 'right', 'flip']) }),
  eventOf('spotted', { unit, target: targetSchema }),
  eventOf('held', { unit, weapon: z.string(), target: targetSchema, why: reasonSchema }),
  /** It fires nothing at a target that it was given or, with none given, finds no shot. */
  eventOf('no-shot', { unit, target: targetSchema.nullable(), whys: z.array(reasonSchema) }),
  eventOf('switched', {
    unit,
    from: targetSchema,
    to: targetSchema.nullable(),
    whys: z.array(reasonSchema),
    following: z.enum(['second choice', 'intent', 'ghosting instructions', 'best judgement']),
  }),
  /** The foe that a rule in its player's orders came to. */
  eventOf('picked', { unit, target: unit, by: targetChoiceSchema }),
  /** It was told to leave if this happened. */
  eventOf('withdrawing', { unit, because: withdrawIfSchema.element }),
  eventOf('discipline', {
    unit,
    nature: natureSchema,
    /** Null for a move and shots given by hand. */
    order: standingOrderSchema.nullable(),
    /** What makes up the score, and what is taken off the die. */
    modifiers: z.array(modifierSchema),
    rollModifiers: z.array(modifierSchema),
    score: z.int(),
    roll: z.int(),
    obeyed: z.boolean(),
    nearestFoe: unit.nullable(),
  }),
  eventOf('morale', { unit, triggers: z.array(moraleTriggerSchema), score: z.int(), roll: z.int(), held: z.boolean() }),
  eventOf('control-lost', { unit, why: z.enum(['destroyed', 'jammed', 'none']) }),
  eventOf('initiative', { boss: initiativeSchema, rivals: z.array(initiativeSchema), bossWon: z.boolean() }),
  eventOf('objective', { objective: objectiveSchema }),
  eventOf('ended', { outcome: outcomeSchema }),
]);
export type BattleEvent = z.infer<typeof battleEventSchema>;
export type EventOf<T extends BattleEvent['type']> = Extract<BattleEvent, { type: T }>;
