import { z } from 'zod';
import { hexSchema } from '../rules/board/hex.js';
import { weaponNameSchema } from '../rules/equipment/catalogue.js';
import { meleeAttackSchema } from '../rules/orders.js';
import { pointsSchema } from '../rules/units/design.js';
import { unitIdSchema } from '../rules/units/unit.js';

/** How a unit that nobody moves by hand is to fight: a General Order, a back-up order or ghosting instructions. */
export const standingOrderSchema = z.object({
  /** `engage` is Oppose or Assault, as suits the unit. `follow` keeps within 2 hexes of its leader. */
  order: z.enum(['assault', 'oppose', 'hold', 'advance', 'follow', 'engage']),
  /** Without one, or once it is gone: the nearest foe (`engage`: a foe of its choice). */
  target: unitIdSchema.optional(),
  ignore: z.array(unitIdSchema).optional(),
  /** Where to Advance to and then Hold. Without this or `terrain`, the side's nearest objective. */
  at: hexSchema.optional(),
  /** The ground to Advance to, or to keep to while carrying out another order. */
  terrain: z.enum(['hill', 'woods', 'heavy woods', 'water', 'road', 'cover']).optional(),
  /** Whom to follow, when not the unit's own leader. */
  follow: unitIdSchema.optional(),
  /** Seek side and rear arcs. */
  flank: z.boolean().optional(),
  /** Fight from as far off as the weapons allow. */
  keepAway: z.boolean().optional(),
  /** True to jump where it can; false never to. */
  jump: z.boolean().optional(),
  melee: z.enum([...meleeAttackSchema.options, 'charge', 'death from above']).optional(),
  /** The most heat that it may end a round with. */
  maxHeat: pointsSchema.optional(),
  /** Weapons to leave unfired. */
  spare: z.array(weaponNameSchema).optional(),
  holdFire: z.boolean().optional(),
  /** Leave the mech when it is one good hit from death. */
  eject: z.boolean().optional(),
  /** Head for the home edge and leave. */
  withdraw: z.boolean().optional(),
});
export type StandingOrder = z.infer<typeof standingOrderSchema>;
export const OPPOSE_NEAREST: StandingOrder = { order: 'oppose' };

/** Anything beyond one of the four orders with its foe or hex. */
export const isBespoke = ({ order, target: _target, at: _at, ...extras }: StandingOrder) =>
  order === 'follow' || order === 'engage' || Object.values(extras).some((extra) => extra !== undefined);
