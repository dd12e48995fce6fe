import { z } from 'zod';
import { meleeAttackSchema, meleeOrderSchema, moveSchema, shotsSchema, targetSchema } from '../../rules/orders.js';
import { pointsSchema } from '../../rules/units/design.js';
import { unitIdSchema } from '../../rules/units/unit.js';
import { standingOrderSchema, targetChoiceSchema, withdrawIfSchema } from '../../tactics/standingOrder.js';

const fireOrderSchema = shotsSchema.extend({
  /** Where the shots go if none of them can hit. */
  backup: targetSchema.optional(),
  intent: standingOrderSchema.optional(),
  /** One more volley, at the first of these that can be hit when it fires. With no targets, at the best on offer. */
  choice: z.object({ targets: z.array(targetChoiceSchema), weapons: z.array(pointsSchema).nullable() }).optional(),
  /** Foes that neither a rule nor a fall-back may pick. */
  ignore: z.array(unitIdSchema).optional(),
});
export type FireOrder = z.infer<typeof fireOrderSchema>;

export const lanceModeSchema = z.enum(['specific', 'general']);
export type LanceMode = z.infer<typeof lanceModeSchema>;

/** All that has been ordered for one unit this round. */
const unitOrdersSchema = z.object({
  move: moveSchema.optional(),
  fire: fireOrderSchema.optional(),
  melee: meleeOrderSchema.optional(),
  /** A blow to strike only if it can. Without a target: the foe that it fires on, or else any in reach. */
  ifAdjacent: z.object({ attack: meleeAttackSchema, target: unitIdSchema.optional() }).optional(),
  /** Starts it withdrawing, if this is so when the round's fire is over. */
  withdrawIf: withdrawIfSchema.optional(),
  spot: unitIdSchema.optional(),
  eject: z.boolean().optional(),
  /** An in-character line for the report. This is users' text. */
  say: z.string().optional(),
  // The rest outlast the round.
  /** A new General Order; for a PC, new ghosting instructions. */
  standing: standingOrderSchema.optional(),
  backup: standingOrderSchema.optional(),
  withdraw: z.boolean().optional(),
  /** Switches stealth armour on or off. */
  stealth: z.boolean().optional(),
  /** On a PC: how its player commands lance mates. */
  lanceMode: lanceModeSchema.optional(),
});
export type UnitOrders = z.infer<typeof unitOrdersSchema>;

/** The turn buffer. */
export const ordersSchema = z.record(unitIdSchema, unitOrdersSchema);
export type Orders = z.infer<typeof ordersSchema>;
