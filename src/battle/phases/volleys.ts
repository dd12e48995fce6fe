import { type Circumstances, type Declaration, declareFire, isByChoice } from '../../rules/attack/declaration.js';
import { lineOfFire, type Spotter } from '../../rules/attack/lineOfFire.js';
import { expectedDamage } from '../../rules/attack/shot.js';
import { silencedBy } from '../../rules/attack/toHit.js';
import { onBoard } from '../../rules/board/board.js';
import { neighbour, turned } from '../../rules/board/hex.js';
import { type Field, foesOf, unitOf } from '../../rules/field.js';
import { COOL, heatBudget, SAFE_HEAT } from '../../rules/heat/heat.js';
import { groupBy, sum } from '../../rules/lists.js';
import type { MeleeOrder, Target } from '../../rules/orders.js';
import type { Reason } from '../../rules/reasons.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { weaponOf } from '../../rules/units/layout.js';
import { isHelpless, type Side, type Unit, type UnitId } from '../../rules/units/unit.js';
import type { Attack, AttackContext, Directive, Planner } from '../../tactics/planner.js';
import { OPPOSE_NEAREST, type StandingOrder } from '../../tactics/standingOrder.js';
import { directiveFor, handOrders, hasPosted, isPlayerRun } from '../command/command.js';
import type { EventOf } from '../state/events.js';
import type { FireOrder, Orders, UnitOrders } from '../state/orders.js';
import { type Battle, combatantsOf, commanderOf } from '../state/state.js';
import { withUnit } from '../state/turn.js';

/** All that one unit will do in the Fire phase. */
export interface Action {
  unit: Unit;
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

interface Gunner {
  field: Field;
  unit: Unit;
  given: UnitOrders;
  directive: Directive;
  spotting: UnitId | undefined;
  planner: Planner;
  context: AttackContext;
}

const HOLD_FIRE: FireOrder = { volleys: [] };

const NOTHING_INCOMING: AttackContext['incoming'] = new Map();

const ownSpotting = (unit: Unit, { spotters }: AttackContext) => spotters.filter((each) => each.unit.id === unit.id);

/**
 * The computer's choice on a player's behalf. It was shown to them, so it must not turn on what friends order later:
 * it ignores their fire, and uses their spotting only when it has no shot of its own.
 */
function chooseForPlayer({ field, unit, planner }: Gunner, directive: Directive, context: AttackContext): Attack {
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
  const budget = Math.max(accepted, leftToUs || heatless ? heatBudget(field.board, unit, COOL) : 0);
  const circumstances: Circumstances = { ...context, budget };
  const atBackup = (weapons: number[] | null): FireOrder =>
    order.backup === undefined ? HOLD_FIRE : { volleys: [{ target: order.backup, weapons }], loadings: order.loadings };
  const under = (standing: StandingOrder) =>
    chooseForPlayer(gunner, { ...directive, order: standing }, { ...context, budget }).fire ?? HOLD_FIRE;

  const instructed = directive.ghost && JSON.stringify(directive.order) !== JSON.stringify(OPPOSE_NEAREST);
  const last = order.intent ?? (instructed ? directive.order : { order: 'engage' });
  const declare = (next: FireOrder) => declareFire(field, unit, next, circumstances);
  const atSecondChoice = [leftToUs ? null : named, null]
    .map((weapons) => declare(atBackup(weapons)))
    .find(({ shots }) => shots.length > 0);
  if (atSecondChoice) return { following: 'second choice', declaration: atSecondChoice } as const;
  const following = order.intent ? 'intent' : instructed ? 'ghosting instructions' : 'best judgement';
  return { following, declaration: declare(under(last)) } as const;
}

function actOnFireOrder(gunner: Gunner, order: FireOrder): Pick<Action, 'ordered' | 'switched' | 'declaration'> {
  const ordered = declareFire(gunner.field, gunner.unit, order, gunner.context);
  const [first] = order.volleys;
  const byChoice = ordered.held.some(({ why }) => isByChoice(why));
  if (!first || ordered.shots.length > 0 || byChoice || silencedBy(gunner.unit))
    return { ordered, switched: null, declaration: ordered };
  const { following, declaration } = fallBack(gunner, order);
  const held = [...new Set(ordered.held.map(({ why }) => why))];
  const whys: Reason[] = held.length > 0 ? held : ['no-weapons'];
  return {
    ordered,
    declaration,
    switched: { from: first.target, to: declaration.shots[0]?.line.target ?? null, whys, following },
  };
}

function actionOf(battle: Battle, gunner: Gunner): Omit<Action, 'unit' | 'spotting' | 'failedSpot'> {
  const { field, unit, given, planner, context } = gunner;
  const own = { melee: given.melee, eject: given.eject === true, decision: null, unordered: false };
  // A unit told only to spot holds its fire, which would spoil the aim of both.
  const order = given.fire ?? (given.spot && gunner.spotting ? HOLD_FIRE : undefined);
  if (order) return { ...own, ...actOnFireOrder(gunner, order) };

  // A move with no shots takes the best shots that stay cool, and no risk that its player did not ask for.
  const halfPosted = hasPosted(given) && isPlayerRun(battle, unit);
  const standing = gunner.directive.order;
  const maxHeat = standing.maxHeat ?? Math.max(COOL, Math.min(unit.heat, SAFE_HEAT));
  const directive = halfPosted ? { ...gunner.directive, order: { ...standing, maxHeat } } : gunner.directive;
  const choose = () =>
    halfPosted ? chooseForPlayer(gunner, directive, context) : planner.attack(field, unit, directive, context);
  const decision = isHelpless(unit) ? {} : choose();
  const melee = given.melee ?? (halfPosted && standing.order !== 'assault' ? undefined : decision.melee);
  const declaration = declareFire(field, unit, decision.fire ?? HOLD_FIRE, { ...context, melee });
  const eject = own.eject || decision.eject === true;
  return { ordered: null, switched: null, declaration, melee, eject, decision, unordered: halfPosted };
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
  const gunners = combatantsOf(battle)
    .filter((unit) => unit.side === side)
    .map((real) => {
      const parting = commanderOf(battle, real.id).partingShot;
      const unit = parting ?? unitOf(view, real.id);
      const [given, directive] = [handOrders(battle, orders, unit), directiveFor(battle, unit, planner)];
      const field = parting ? beforeTheBlow(view, parting) : view;
      const chooses = !hasPosted(given) && !directive.flight;
      const wanted = given.spot ?? (chooses ? planner.spot(field, unit, directive) : undefined);
      const why = wanted && spotFault(field, unit, wanted);
      const failedSpot = given.spot && why ? { target: given.spot, why } : null;
      return { field, unit, given, directive, spotting: why ? undefined : wanted, failedSpot };
    });
  const spotters: Spotter[] = gunners.flatMap(({ unit, spotting }) =>
    spotting ? { unit, target: spotting, fired: true } : [],
  );
  const incoming = new Map<Target, number>();

  const act = (gunner: (typeof gunners)[number]) => {
    const action = actionOf(battle, { ...gunner, planner, context: { spotters, incoming, melee: gunner.given.melee } });
    for (const spotter of spotters)
      if (spotter.unit === gunner.unit) spotter.fired = action.declaration.shots.length > 0;
    return action;
  };
  // One spotter may lob missiles by another's sight, so first learn which of them will fire at all.
  if (spotters.length > 1) for (const gunner of gunners) if (gunner.spotting) act(gunner);

  // Spotters declare first, since whether they fire changes others' numbers; then those with orders, for the rest to build on.
  const rank = ({ spotting, given }: (typeof gunners)[number]) => (spotting ? 0 : hasPosted(given) ? 1 : 2);
  const actions = gunners
    .toSorted((a, b) => rank(a) - rank(b))
    .map((gunner) => {
      const { unit, spotting, failedSpot } = gunner;
      const action = act(gunner);
      const { shots } = action.declaration;
      for (const [target, group] of groupBy(shots, ({ line }) => line.target)) {
        incoming.set(target, (incoming.get(target) ?? 0) + sum(group.map(expectedDamage)));
      }
      return { ...action, unit, spotting, failedSpot };
    });
  return gunners.flatMap(({ unit }) => actions.filter((action) => action.unit === unit));
}
