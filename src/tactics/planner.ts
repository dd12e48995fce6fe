import { z } from 'zod';
import type { Spotter } from '../rules/attack/lineOfFire.js';
import type { Hex } from '../rules/board/hex.js';
import type { Field } from '../rules/field.js';
import type { Skill } from '../rules/houseRules.js';
import { type MeleeOrder, type Move, meleeOrderSchema, shotsSchema, type Target } from '../rules/orders.js';
import type { Unit, UnitId } from '../rules/units/unit.js';
import type { StandingOrder } from './standingOrder.js';

export type Controllers = ReadonlyMap<UnitId, number>;

/** What a computer-run unit is trying to do this round. */
export interface Directive {
  order: StandingOrder;
  /** Whom `follow` follows, unless the order names someone. */
  leader: UnitId | null;
  /**
   * Overrides the order's movement.
   * `retreat`: a full move away from the foe, then Hold. `flee`: leave by the nearest safe edge.
   * (`order.withdraw` leaves by the home edge, still firing.)
   */
  flight: 'retreat' | 'flee' | null;
  /** The order is its nature's, which knows only the nearest foe. */
  disobeying?: boolean;
  /** A ghost never ejects, charges or reaches 14 heat unless its order says so. */
  ghost: boolean;
  /** The foes that the order's `targets` come to just now, in order, its `target` among them. */
  quarries?: readonly UnitId[];
  /** The order's waypoints that are still ahead of it. */
  waypoints?: readonly Hex[];
  /** Foes that a friend is already charging or jumping on. */
  claimed: readonly UnitId[];
  /** Its foes have made their moves for this Fire phase. Unless set, true of the players' side; set it for a BOSS that waited. */
  movesLast?: boolean;
  /** How many robots each mech of either side still runs. A loss of control is announced to all. */
  controllers?: Controllers;
  /** Unless set, `regular`. */
  skill?: Skill;
  /** The friends that the computer has yet to move in this phase, with what each is to do if it obeys. */
  following?: readonly Follower[];
  /** The units of either side that have broken, which is announced to all. */
  broken?: readonly UnitId[];
}

export interface Follower {
  id: UnitId;
  directive: Directive;
}

/** `stealth` switches its armour on or off once this Fire phase is over. */
export const attackSchema = z
  .object({ fire: shotsSchema, melee: meleeOrderSchema, eject: z.boolean(), stealth: z.boolean() })
  .partial();
export type Attack = z.infer<typeof attackSchema>;

export interface AttackContext {
  /** Its own side's, itself perhaps among them. */
  spotters: readonly Spotter[];
  /** The damage that friends have declared on each target so far, for focusing fire without overkill. */
  incoming: ReadonlyMap<Target, number>;
  /** The most weapon heat that its player has accepted. */
  budget?: number | undefined;
  /** A melee attack that its player ordered, whose limbs must be spared. */
  melee?: MeleeOrder | undefined;
  /** It is choosing for a player, who is shown one target. */
  oneTarget?: boolean;
}

/** Sees only the field, whose type has no dice and nobody's orders. A round asks the computer player through this alone. */
export interface Planner {
  /** In `field`, friends who have planned already stand where they will end. The move is legal, and ends in a free hex. */
  move(field: Field, unit: Unit, directive: Directive): Move;
  /** Asked of a whole side before any attack. `spotters` are the friends who have chosen to so far. */
  spot(field: Field, unit: Unit, directive: Directive, spotters?: readonly Spotter[]): UnitId | undefined;
  attack(field: Field, unit: Unit, directive: Directive, context: AttackContext): Attack;
  /** Whether a broken unit can find a way off the map. */
  canEscape(field: Field, unit: Unit): boolean;
}

/** A planner whose every unit plays at the skill that `skillOf` makes of its own. */
export function withSkill(planner: Planner, skillOf: (own: Skill) => Skill): Planner {
  const told = (directive: Directive) => ({ ...directive, skill: skillOf(directive.skill ?? 'regular') });
  return {
    canEscape: planner.canEscape,
    move: (field, unit, directive) => planner.move(field, unit, told(directive)),
    spot: (field, unit, directive, spotters) => planner.spot(field, unit, told(directive), spotters),
    attack: (field, unit, directive, context) => planner.attack(field, unit, told(directive), context),
  };
}
