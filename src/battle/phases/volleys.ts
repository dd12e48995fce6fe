import { ceilingsOf, isCeiling } from '../../rules/attack/ceilings.js';
import { type Circumstances, type Declaration, declareFire, isByChoice } from '../../rules/attack/declaration.js';
import { lineOfFire, type Spotter } from '../../rules/attack/lineOfFire.js';
import { expectedDamage } from '../../rules/attack/shot.js';
import { attackerMovement, silencedBy } from '../../rules/attack/toHit.js';
import { onBoard } from '../../rules/board/board.js';
import { neighbour, turned } from '../../rules/board/hex.js';
import { type Field, foesOf, unitOf } from '../../rules/field.js';
import { COOL, SAFE_HEAT } from '../../rules/heat/heat.js';
import { roomForWeapons } from '../../rules/heat/reserve.js';
import { groupBy, sum } from '../../rules/lists.js';
import type { MeleeOrder, Target } from '../../rules/orders.js';
import type { Reason } from '../../rules/reasons.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { weaponOf } from '../../rules/units/layout.js';
import { isHelpless, type Side, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Attack, AttackContext, Directive, Planner } from '../../tactics/planner.js';
import { OPPOSE_NEAREST, type StandingOrder, type TargetChoice, targetsOf } from '../../tactics/standingOrder.js';
import { directiveFor, handOrders, hasPosted, isPlayerRun } from '../command/command.js';
import { type Aims, aimedBy, foesMeant, friendsFollowed, intendedAims, type Lookout } from '../command/targets.js';
import type { EventOf } from '../state/events.js';
import type { FireOrder, Orders, UnitOrders } from '../state/orders.js';
import { type Battle, combatantsOf, commanderOf } from '../state/state.js';
import { withUnit } from '../state/turn.js';
import { blowInReach, settleChoice, withCeilingsNamed } from './contingencies.js';

/** All that one unit will do in the Fire phase. */
export interface Action {
  unit: Unit;
  /** The fire order that it was given by hand, with any choice of target made. */
  order: FireOrder | null;
  /** The list of targets that guides it, and the rule in that list, if any, that found its target. */
  choices: TargetChoice[];
  picked: Omit<EventOf<'picked'>, 'type' | 'unit'> | null;
  /** What its own fire order came to, when it was given one by hand. */
  ordered: Declaration | null;
  /** Set when none of that could hit. */
  switched: Omit<EventOf<'switched'>, 'type' | 'unit'> | null;
  declaration: Declaration;
  spotting: Spotter['target'] | undefined;
  /** Set when it was told to spot and cannot. */
  failedSpot: { target: UnitId; why: Reason } | null;
  melee: MeleeOrder | undefined;
  eject: boolean;
  /** Its player posted, but left the shots to us. */
  unordered: boolean;
  /** What the computer chose for it. */
  decision: Attack | null;
}

interface Gunner extends Lookout {
  given: UnitOrders;
  directive: Directive;
  spotting: UnitId | undefined;
  planner: Planner;
  context: AttackContext;
}

type Declarer = Pick<Gunner, 'field' | 'unit' | 'given' | 'directive' | 'spotting'> & Pick<Action, 'failedSpot'>;

const HOLD_FIRE: FireOrder = { volleys: [] };

const NOTHING_INCOMING: AttackContext['incoming'] = new Map();

const ownSpotting = (unit: Unit, { spotters }: AttackContext) => spotters.filter((each) => each.unit.id === unit.id);

/**
 * The computer's choice on a player's behalf. It was shown to them, so it must not turn on what friends order later:
 * it ignores their fire, and uses their spotting only when it has no shot of its own.
 */
function chooseForPlayer(gunner: Gunner, told: Directive, context: AttackContext): Attack {
  const { field, unit, planner } = gunner;
  const directive = aimedBy(gunner, told);
  const choose = (spotters: AttackContext['spotters']) =>
    planner.attack(field, unit, directive, { ...context, spotters, incoming: NOTHING_INCOMING, oneTarget: true });
  const own = ownSpotting(unit, context);
  const direct = choose(own);
  return direct.fire?.volleys.length || own.length === context.spotters.length ? direct : choose(context.spotters);
}

/** The chain for an order of which nothing can hit: second choice, intent, ghosting instructions, best judgement. */
function fallBack(gunner: Gunner, order: FireOrder) {
  const { field, unit, directive, context: given } = gunner;
  const directOnly = order.volleys.every(({ indirect }) => indirect === false);
  const context = directOnly ? { ...given, spotters: ownSpotting(unit, given) } : given;
  const named = order.volleys.flatMap(({ weapons }) => weapons ?? []);
  const accepted = sum(named.map((weapon) => weaponOf(unit, weapon).heat));
  const leftToUs = order.volleys.some(({ weapons }) => weapons === null);
  const heatless = !traitsOf(unit).buildsHeat;
  const ceilings = ceilingsOf(order);
  const budget = Math.max(accepted, leftToUs || heatless ? roomForWeapons(field, unit, order.maxHeat ?? COOL) : 0);
  const circumstances: Circumstances = { ...context, budget };
  const atBackup = (weapons: number[] | null): FireOrder =>
    order.backup === undefined ? HOLD_FIRE : { volleys: [{ target: order.backup, weapons }], loadings: order.loadings };

  const instructed = directive.ghost && JSON.stringify(directive.order) !== JSON.stringify(OPPOSE_NEAREST);
  const last: StandingOrder = order.intent ?? (instructed ? directive.order : { order: 'engage' });
  const declare = (next: FireOrder) => declareFire(field, unit, { ...next, ...ceilings }, circumstances);
  const atSecondChoice = [leftToUs ? null : named, null]
    .map((weapons) => declare(atBackup(weapons)))
    .find(({ shots }) => shots.length > 0);
  if (atSecondChoice) return { following: 'second choice', declaration: atSecondChoice } as const;
  const following = order.intent ? 'intent' : instructed ? 'ghosting instructions' : 'best judgement';
  const bound = { ...last, ...ceilings, ignore: [...(last.ignore ?? []), ...(order.ignore ?? [])] };
  const { fire = HOLD_FIRE } = chooseForPlayer(gunner, { ...directive, order: bound }, { ...context, budget });
  return { following, declaration: withCeilingsNamed(gunner, bound, declare(fire), context) } as const;
}

function actOnFireOrder(gunner: Gunner, order: FireOrder): Pick<Action, 'ordered' | 'switched' | 'declaration'> {
  const ordered = declareFire(gunner.field, gunner.unit, order, gunner.context);
  const [first] = order.volleys;
  // A ceiling that holds every weapon sends it to a second choice, but no further.
  const byChoice = ordered.held.some(({ why }) => isByChoice(why) && (!isCeiling(why) || order.backup === undefined));
  if (!first || ordered.shots.length > 0 || byChoice || silencedBy(gunner.unit))
    return { ordered, switched: null, declaration: ordered };
  const { following, declaration } = fallBack(gunner, order);
  if (following !== 'second choice' && ordered.held.some(({ why }) => isCeiling(why)))
    return { ordered, switched: null, declaration: ordered };
  const held = [...new Set(ordered.held.map(({ why }) => why))];
  const whys: Reason[] = held.length > 0 ? held : ['no-weapons'];
  return {
    ordered,
    declaration,
    switched: { from: first.target, to: declaration.shots[0]?.line.target ?? null, whys, following },
  };
}

type Deed = Omit<Action, 'unit' | 'spotting' | 'failedSpot' | 'choices' | 'picked'>;

function actAsTold(gunner: Gunner, told: FireOrder): Deed {
  const { field, unit, given, context } = gunner;
  const { order, passedOver } = settleChoice(gunner, told, context);
  const melee = given.melee ?? blowInReach(field, unit, given, order.volleys[0]?.target);
  const acted = actOnFireOrder({ ...gunner, context: { ...context, melee } }, order);
  const to = order.volleys.at(-1)?.target ?? null;
  const switched = acted.switched ?? (passedOver ? { ...passedOver, to, following: 'second choice' as const } : null);
  return { ...acted, order, switched, melee, eject: given.eject === true, decision: null, unordered: false };
}

function actionOf(gunner: Gunner): Deed {
  const { battle, field, unit, given, planner } = gunner;
  // A unit told only to spot holds its fire, which would spoil the aim of both.
  const order = given.fire ?? (given.spot && gunner.spotting ? HOLD_FIRE : undefined);
  if (order) return actAsTold(gunner, order);

  // A move with no shots takes the best shots that stay cool, and no risk that its player did not ask for.
  const halfPosted = hasPosted(given) && isPlayerRun(battle, unit);
  const standing = gunner.directive.order;
  const maxHeat = standing.maxHeat ?? Math.max(COOL, Math.min(unit.heat, SAFE_HEAT));
  const directive = halfPosted ? { ...gunner.directive, order: { ...standing, maxHeat } } : gunner.directive;
  const context = { ...gunner.context, melee: given.melee ?? blowInReach(field, unit, given, standing.target) };
  const choose = () =>
    halfPosted
      ? chooseForPlayer(gunner, directive, context)
      : planner.attack(field, unit, aimedBy(gunner, directive), context);
  const decision = isHelpless(unit) ? {} : choose();
  const melee = context.melee ?? (halfPosted && standing.order !== 'assault' ? undefined : decision.melee);
  const chosen = declareFire(field, unit, decision.fire ?? HOLD_FIRE, { ...context, melee });
  const declaration = withCeilingsNamed(gunner, standing, chosen, context);
  const eject = given.eject === true || decision.eject === true;
  return { order: null, ordered: null, switched: null, declaration, melee, eject, decision, unordered: halfPosted };
}

/** The lists of targets that may guide a unit: its own fire order's and then its last resort's, or its standing order's. */
function choicesFor({ fire }: UnitOrders, { order }: Directive): TargetChoice[] {
  return fire ? [...(fire.choice?.targets ?? []), ...targetsOf(fire.intent ?? order)] : targetsOf(order);
}

/** The list that did guide a unit whose player has posted, and the rule in it that found the target. */
function guidance(gunner: Gunner, { switched, unordered, declaration }: Deed): Pick<Action, 'choices' | 'picked'> {
  const { given, directive } = gunner;
  const lastResort = unordered || (switched && switched.following !== 'second choice');
  const choices = lastResort ? choicesFor(given, directive) : (given.fire?.choice?.targets ?? []);
  for (const by of choices) {
    const target = foesMeant(gunner, by).find((id) => declaration.shots.some(({ line }) => line.target === id));
    if (target) return { choices, picked: typeof by === 'string' ? null : { target, by } };
  }
  return { choices, picked: null };
}

function spotFault(field: Field, unit: Unit, target: UnitId): Reason | null {
  const stunned = unit.kind === 'vehicle' && unit.faults.stunned > 0;
  if (isHelpless(unit) || unit.forfeitsFire || stunned) return silencedBy(unit);
  const line = lineOfFire(field, unit, target);
  if (!line) return 'target-gone';
  return line.sight.blockedBy && `sight-blocked:${line.sight.blockedBy}`;
}

/** The field for a parting shot. The foe that took the victim's hex is shot at as it came in, from one hex back. */
function beforeTheBlow(view: Field, victim: Unit): Field {
  const field = withUnit(view, victim);
  const intruder = foesOf(view, victim).find(({ at }) => at === victim.at);
  if (!intruder) return field;
  const behind = [3, 2, 4, 1, 5].map((faces) => neighbour(intruder.at, turned(intruder.facing, faces)));
  return withUnit(field, { ...intruder, at: behind.find((hex) => onBoard(view.board, hex)) ?? intruder.at });
}

/**
 * One side's declarations, on a field where everyone has moved.
 * It reads only that side's orders, so a preview may call it too.
 */
export function declareSide(battle: Battle, view: Field, orders: Orders, side: Side, planner: Planner): Action[] {
  const intended = intendedAims(battle, view, orders);
  const gunners = combatantsOf(battle)
    .filter((unit) => unit.side === side)
    .map((real): Declarer => {
      const parting = commanderOf(battle, real.id).partingShot;
      const unit = parting ?? unitOf(view, real.id);
      const [given, directive] = [handOrders(battle, orders, unit), directiveFor(battle, unit, planner)];
      const field = parting ? beforeTheBlow(view, parting) : view;
      return { field, unit, given, directive, spotting: undefined, failedSpot: null };
    });
  const spotters: Spotter[] = [];
  // Those who were told to spot come first, and then the steadiest, so that no more spot than are needed.
  const steadiness = ({ unit, given, directive }: Declarer) =>
    given.spot || directive.order.order === 'spot' ? -1 : attackerMovement(unit);
  for (const gunner of gunners.toSorted((a, b) => steadiness(a) - steadiness(b))) {
    const { field, unit, given, directive } = gunner;
    const chooses = !hasPosted(given) && !directive.flight;
    const aimed = () => aimedBy({ battle, field, unit, aims: intended }, directive);
    const wanted = given.spot ?? (chooses ? planner.spot(field, unit, aimed(), spotters) : undefined);
    const why = wanted && spotFault(field, unit, wanted);
    if (given.spot && why) gunner.failedSpot = { target: given.spot, why };
    if (!wanted || why) continue;
    gunner.spotting = wanted;
    spotters.push({ unit, target: wanted, fired: true });
  }
  const incoming = new Map<Target, number>();

  const actions = new Map<UnitId, Action>();
  const aims: Aims = (friend) => {
    const declared = actions.get(friend)?.declaration.shots.map(({ line }) => line.target) ?? [];
    return declared.length > 0 ? declared : intended(friend);
  };

  const act = (own: Declarer) => {
    const gunner = { ...own, battle, aims, planner, context: { spotters, incoming, melee: own.given.melee } };
    const deed = actionOf(gunner);
    for (const spotter of spotters) if (spotter.unit === own.unit) spotter.fired = deed.declaration.shots.length > 0;
    return { ...deed, ...guidance(gunner, deed) };
  };
  // One spotter may lob missiles by another's sight, so first learn which of them will fire at all.
  if (spotters.length > 1) for (const gunner of gunners) if (gunner.spotting) act(gunner);

  // Spotters declare first, since whether they fire changes others' numbers; then those with orders, for the rest to build on.
  const rank = ({ spotting, given }: Declarer) => (spotting ? 0 : hasPosted(given) ? 1 : 2);
  const begun = new Set<UnitId>();
  const declare = (gunner: Declarer) => {
    const { unit, given, directive, spotting, failedSpot } = gunner;
    if (begun.has(unit.id)) return;
    begun.add(unit.id);
    // One that shares a friend's target waits for that friend.
    const followed = spotting ? [] : friendsFollowed(choicesFor(given, directive));
    for (const friend of gunners) if (followed.includes(friend.unit.id)) declare(friend);
    const action = act(gunner);
    for (const [target, group] of groupBy(action.declaration.shots, ({ line }) => line.target)) {
      incoming.set(target, (incoming.get(target) ?? 0) + sum(group.map(expectedDamage)));
    }
    actions.set(unit.id, { ...action, unit, spotting, failedSpot });
  };
  for (const gunner of gunners.toSorted((a, b) => rank(a) - rank(b))) declare(gunner);
  return gunners.flatMap(({ unit }) => actions.get(unit.id) ?? []);
}
