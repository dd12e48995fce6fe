import { z } from 'zod';
import { meleeOrderSchema, moveSchema, shotsSchema, targetSchema } from '../../rules/orders.js';
import { unitIdSchema } from '../../rules/units/unit.js';
import { standingOrderSchema } from '../../tactics/standingOrder.js';

const fireOrderSchema = shotsSchema.extend({
  /** Where the shots go if none of them can hit. */
  backup: targetSchema.optional(),
  intent: standingOrderSchema.optional(),
});
export type FireOrder = z.infer<typeof fireOrderSchema>;

export const lanceModeSchema = z.enum(['specific', 'general']);
export type LanceMode = z.infer<typeof lanceModeSchema>;

/** All that has been ordered for one unit this round. */
const unitOrdersSchema = z.object({
  move: moveSchema.optional(),
  fire: fireOrderSchema.optional(),
  melee: meleeOrderSchema.optional(),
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
