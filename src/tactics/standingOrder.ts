import { z } from 'zod';
import { hexSchema } from '../rules/board/hex.js';
import { munitionSchema, weaponNameSchema } from '../rules/equipment/catalogue.js';
import { ceilingsSchema, meleeAttackSchema } from '../rules/orders.js';
import { pointsSchema } from '../rules/units/design.js';
import { unitIdSchema } from '../rules/units/unit.js';

/** A foe by its label, or a rule that finds one when the unit fires. */
export const targetChoiceSchema = z.union([
  unitIdSchema,
  z.object({ rule: z.enum(['nearest', 'weakest', 'boss', 'jammer']) }),
  z.object({ rule: z.literal('target of'), friend: unitIdSchema }),
  /** The nearest of that kind first. A `tank` is any vehicle but a VTOL. */
  z.object({ rule: z.literal('kind'), kind: z.enum(['mech', 'vehicle', 'tank', 'vtol', 'infantry', 'turret']) }),
]);
export type TargetChoice = z.infer<typeof targetChoiceSchema>;

/** `limb` is an arm or a leg. Any one of those listed is enough. */
export const withdrawIfSchema = z.array(z.enum(['crippled', 'limb']));
export type WithdrawIf = z.infer<typeof withdrawIfSchema>;

/** How a unit that nobody moves by hand is to fight: a General Order, a back-up order or ghosting instructions. */
export const standingOrderSchema = z.object({
  /**
   * `engage` is Oppose or Assault, as suits the unit. `follow` keeps within 2 hexes of its leader.
   * `fall back` opens the range, still firing, and stays on the map. `spot` keeps a foe in sight and spots it.
   */
  order: z.enum(['assault', 'oppose', 'hold', 'advance', 'follow', 'engage', 'fall back', 'spot']),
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
  maxHeat: ceilingsSchema.shape.maxHeat,
  /** Weapons to leave unfired. */
  spare: z.array(weaponNameSchema).optional(),
  holdFire: z.boolean().optional(),
  /** Leave the mech when it is one good hit from death. */
  eject: z.boolean().optional(),
  /** Head for the home edge and leave. */
  withdraw: z.boolean().optional(),
  withdrawIf: withdrawIfSchema.optional(),
  /** In order, after `target`. It goes after the first that is in the fight, and fires on the first that it can hit. */
  targets: z.array(targetChoiceSchema).optional(),
  ...ceilingsSchema.omit({ maxHeat: true }).shape,
  /** The only weapons to fire. */
  weapons: z.array(weaponNameSchema).optional(),
  /** How every weapon of a name is to be fired. */
  loadings: z
    .array(z.object({ weapon: weaponNameSchema, munition: munitionSchema.optional(), rate: z.int().min(1).optional() }))
    .optional(),
  /** Fire all that can hit, whatever the heat, unless there is a ceiling. */
  alpha: z.boolean().optional(),
  /** The foe to fall back from, or that the ranges are from. Without one: its target, or else every foe. */
  from: unitIdSchema.optional(),
  minRange: pointsSchema.optional(),
  maxRange: pointsSchema.optional(),
  /** Keep beyond the reach of the weapons that the foe has left. */
  outOfRange: z.boolean().optional(),
  /** The friend whose missiles it is to spot for. */
  spotFor: unitIdSchema.optional(),
  /** Hexes to pass through, in order, on the way to `at`. */
  via: z.array(hexSchema).optional(),
  /** False never to run. */
  run: z.boolean().optional(),
  /** No blow, charge or death from above. */
  noMelee: z.boolean().optional(),
});
export type StandingOrder = z.infer<typeof standingOrderSchema>;
export const OPPOSE_NEAREST: StandingOrder = { order: 'oppose' };

/** Anything beyond one of the four orders with its foe or hex. */
export const isBespoke = ({ order, target: _target, at: _at, ...extras }: StandingOrder) =>
  !['assault', 'oppose', 'hold', 'advance'].includes(order) ||
  Object.values(extras).some((extra) => extra !== undefined);

export const targetsOf = ({ target, targets = [] }: StandingOrder): TargetChoice[] =>
  target === undefined ? targets : [target, ...targets];

/** What can be said alone, and added to the order that stands. */
export type Restrictions = Partial<Omit<StandingOrder, 'order'>>;

/** The order that stands, going on under new restrictions. What they contradict is dropped from it. */
export function restricted(standing: StandingOrder, added: Restrictions): StandingOrder {
  const { ignore, weapons, spare, withdrawIf } = added;
  const isIgnored = (choice: TargetChoice | undefined) => ignore?.some((id) => id === choice);
  const retargeted = added.target !== undefined || added.targets !== undefined;
  const opensFire = added.fireWithin !== undefined || weapons || added.alpha;
  const left: StandingOrder = {
    ...standing,
    target: retargeted || isIgnored(standing.target) ? undefined : standing.target,
    targets: retargeted ? undefined : standing.targets?.filter((choice) => !isIgnored(choice)),
    ignore: standing.ignore?.filter((id) => id !== added.target && !added.targets?.includes(id)),
    ...(opensFire && { holdFire: undefined }),
    ...(added.holdFire !== undefined && { fireWithin: undefined }),
    ...((weapons || added.alpha) && { spare: undefined, weapons: undefined }),
    ...(added.alpha && { maxHeat: undefined }),
    ...((added.minRange ?? added.maxRange) !== undefined && { outOfRange: undefined }),
    ...(added.outOfRange && { minRange: undefined, maxRange: undefined }),
    ...(added.noMelee && { melee: undefined }),
    ...(added.melee && { noMelee: undefined }),
    ...(added.minRange !== undefined && added.minRange > (standing.maxRange ?? Infinity) && { maxRange: undefined }),
    ...(added.maxRange !== undefined && added.maxRange < (standing.minRange ?? 0) && { minRange: undefined }),
  };
  const both = <T>(old: T[] = [], more: T[] = []) => [...new Set([...old, ...more])];
  const merged = {
    ...left,
    ...Object.fromEntries(Object.entries(added).filter(([, part]) => part !== undefined)),
    ignore: both(left.ignore, ignore),
    spare: both(left.spare, spare),
    withdrawIf: withdrawIf?.length === 0 ? [] : both(left.withdrawIf, withdrawIf),
  };
  // A restriction that is lifted leaves no trace, so that a plain order is plain again.
  const isLifted = (name: string, part: unknown) =>
    part === undefined ||
    (Array.isArray(part) && part.length === 0) ||
    (name === 'run' ? part === true : part === false && name !== 'jump' && name !== 'eject');
  return standingOrderSchema.parse(
    Object.fromEntries(Object.entries(merged).filter(([name, part]) => !isLifted(name, part))),
  );
}
