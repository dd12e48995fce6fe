import { z } from 'zod';
import { type Facing, facingSchema, type Hex, hexSchema } from './board/hex.js';
import { weaponNameSchema } from './equipment/weapons.js';
import { pointsSchema } from './units/design.js';
import { unitIdSchema } from './units/unit.js';

/** Forward, backward, left, right; stand up, drop prone; a VTOL's climb and descent; leave the map. */
export const stepSchema = z.enum(['F', 'B', 'L', 'R', 'stand', 'drop', 'up', 'down', 'exit']);
export type Step = z.infer<typeof stepSchema>;

const moveSchema = z.discriminatedUnion('kind', [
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

/** What a typed path says, before the board is consulted. */
export type TypedPath =
  | { kind: 'steps'; steps: Step[] }
  /** `to 0507 facing NE`: the cheapest route on the ground. */
  | { kind: 'route'; to: Hex; facing?: Facing; exit?: boolean }
  | { kind: 'jump'; to: Hex; facing?: Facing }
  /** Compass directions, one a hex: a jump, or a walk for infantry that cannot jump. */
  | { kind: 'compass'; directions: Facing[]; facing?: Facing };

/** A unit's label, or the hex of a building. */
export const targetSchema = z.union([unitIdSchema, hexSchema]);
export type Target = z.infer<typeof targetSchema>;

export const meleeAttackSchema = z.enum(['kick', 'punch', 'hatchet', 'push']);
export type MeleeAttack = z.infer<typeof meleeAttackSchema>;

const meleeOrderSchema = z.object({ attack: meleeAttackSchema, target: targetSchema });
export type MeleeOrder = z.infer<typeof meleeOrderSchema>;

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

/** `flip` turns both arms to the rear instead. */
export const twistSchema = z.enum(['none', 'left', 'right', 'flip']);
export type Twist = z.infer<typeof twistSchema>;

const volleySchema = z.object({
  target: targetSchema,
  /** Places in the design's weapon list, from 0. Null is the best set that stays cool. */
  weapons: z.array(pointsSchema).nullable(),
  indirect: z.boolean().optional(),
});
export type Volley = z.infer<typeof volleySchema>;

const fireOrderSchema = z.object({
  /** In the order declared. None is holding fire. */
  volleys: z.array(volleySchema),
  backup: targetSchema.optional(),
  /** Unset: twist if that helps. */
  twist: twistSchema.optional(),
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
  /** On a PC: how its player commands lance mates. */
  lanceMode: lanceModeSchema.optional(),
});
export type UnitOrders = z.infer<typeof unitOrdersSchema>;

/** The turn buffer. */
export const ordersSchema = z.record(unitIdSchema, unitOrdersSchema);
export type Orders = z.infer<typeof ordersSchema>;
