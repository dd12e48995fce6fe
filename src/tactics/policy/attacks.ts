import { bears, isAhead, propsOf, secondTargetModifier, twistsOf } from '../../rules/attack/arcs.js';
import { aimToHit, ceilingOn } from '../../rules/attack/ceilings.js';
import { isSpotting, type LineOfFire, lineOfFire } from '../../rules/attack/lineOfFire.js';
import { aimMelee, FIRED_NOTHING, type Posture } from '../../rules/attack/melee.js';
import { terrainAt } from '../../rules/board/board.js';
import { distance } from '../../rules/board/hex.js';
import { profilesOf, reachOf } from '../../rules/equipment/profile.js';
import type { Profile } from '../../rules/equipment/rows.js';
import { type Field, foesOf } from '../../rules/field.js';
import { bestWithin, type Load } from '../../rules/heat/budget.js';
import { sum } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { pilotingModifiers } from '../../rules/movement/piloting.js';
import { type MeleeAttack, type MeleeOrder, meleeAttackSchema, type Target, type Twist } from '../../rules/orders.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { locationsOf, mountOf, weaponOf } from '../../rules/units/layout.js';
import type { Unit } from '../../rules/units/unit.js';
import { allowedWeapons, batteryOf, surplusHeat, worthTheHeat } from '../estimate/firepower.js';
import type { Outlook } from '../estimate/outlook.js';
import { isAboutToWin, isHolding } from '../estimate/stakes.js';
import { fallPrice, outlasts, staying, worthOfHits } from '../estimate/unitValue.js';
import { lanceTarget } from '../lookahead/veteran.js';
import type { Attack, AttackContext, Directive } from '../planner.js';
import type { StandingOrder } from '../standingOrder.js';
import { VETERAN } from '../tuning.js';
import { heatLimit, loadingsOf, strikesAlpha } from './arms.js';
import { aimAtBestRate, ammoPrice, restWorth, riskPrice } from './loading.js';
import { type Mission, missionOf, quarriesOf } from './mission.js';
import { fairGame } from './quarry.js';

const TARGETS_WEIGHED = 4;
/** The foe that an order names comes first, whatever else is on offer. */
const NAMED = 1000;
const TOLD = 100;
/** A blow that it was told to strike comes before any list of targets. */
const INSISTED = 1000 * NAMED;
/** A shot that is less likely than this to be needed is overkill. */
const NEEDLESS = 0.15;

/** One weapon's shot at one target, with whatever twist it takes. */
interface Chance {
  weapon: number;
  profile: Profile;
  number: number;
  damage: number;
  /** Its ammo, and the risk of a jam or a fall. */
  price: number;
  /** The chance that the target would outlast the shots ahead of this one, its friends' and its own. */
  needed: number;
}

interface Mark {
  line: LineOfFire;
  chances: Chance[];
  /** What a point of damage on it is worth. */
  worth: number;
  /** How far up the order's list of targets it is; 0 when it is not on it. */
  rank: number;
}

interface Choice extends Load {
  weapon: number;
  profile: Profile;
  mark: Mark;
}

/** A melee attack, and the limbs that it keeps from firing. */
interface Blow {
  melee: MeleeOrder | undefined;
  limbs: string[];
  worth: number;
}

const NO_BLOW: Blow = { melee: undefined, limbs: [], worth: 0 };

function targetWorth({ victim, side }: LineOfFire, { incoming }: AttackContext, { style, priority }: Outlook): number {
  if (!victim) return 1;
  const aimed = incoming.get(victim.id) ?? 0;
  // Fire is worth adding to only while the target is likely to outlast what is already aimed at it.
  const focus = aimed > 0 && aimed < staying(victim) ? style.focus : 0;
  return worthOfHits(victim)[side] ** style.discernment * priority(victim) * (1 + focus);
}

/** The shots that may be needed to finish a target. The surest are counted first. */
function shortOfOverkill(
  { board }: Field,
  { victim, target, at }: LineOfFire,
  shots: Omit<Chance, 'needed'>[],
  { incoming }: AttackContext,
): Chance[] {
  const toFinish = victim ? staying(victim) : (terrainAt(board, at).building?.cf ?? 0);
  let aimed = incoming.get(target) ?? 0;
  return shots
    .sort((a, b) => a.number - b.number)
    .map(({ weapon, profile, number, damage, price }) => {
      const needed = outlasts(toFinish, aimed);
      aimed += chanceOf(number) * damage;
      return { weapon, profile, number, damage, price, needed };
    })
    .filter(({ needed }) => needed >= NEEDLESS);
}

function marksFor(field: Field, unit: Unit, directive: Directive, mission: Mission, context: AttackContext): Mark[] {
  const weapons = allowedWeapons(unit, directive.order);
  const reach = Math.max(0, ...weapons.map((weapon) => reachOf(mountOf(unit, weapon).item)));
  const { errand, quarry, named, outlook } = mission;
  const first = errand.kind === 'demolish' ? errand.at : named ? quarry?.id : undefined;
  const { order } = directive;
  const listed: Target[] = quarriesOf(foesOf(field, unit), directive).map(({ id }) => id);
  const wanted = first === undefined || listed.includes(first) ? listed : [first, ...listed];
  const decisive: Target[] = foesOf(field, unit).flatMap((foe) => (isAboutToWin(field, foe) ? foe.id : []));
  const rankOf = (target: Target) =>
    wanted.includes(target)
      ? 1 + wanted.length - wanted.indexOf(target)
      : Number(decisive.includes(target) && !directive.disobeying);
  const planned = directive.skill === 'veteran' ? lanceTarget(field, unit, directive, mission) : undefined;
  const isLastRound = field.round === field.rules.roundLimit;
  const loadings = loadingsOf(unit, order);
  const targets: Target[] = fairGame(field, unit, directive.order)
    .filter(({ at }) => distance(unit.at, at) <= reach)
    .map(({ id }) => id);
  if (errand.kind === 'demolish') targets.push(errand.at);
  const twists = twistsOf(unit);
  // For a player, it takes no risk that the rules would not take unasked.
  const isForPlayer = directive.ghost || context.oneTarget === true;
  const spareHeat = traitsOf(unit).buildsHeat
    ? -surplusHeat(field, unit) - sum(weapons.map((weapon) => weaponOf(unit, weapon).heat)) / 2
    : Number.POSITIVE_INFINITY;
  const aim = (line: LineOfFire, weapon: number, twist: Twist) => {
    const rateIsTold = loadings.some((each) => each.weapon === weapon && each.rate !== undefined);
    if (!isForPlayer && !rateIsTold && weaponOf(unit, weapon).rates)
      return aimAtBestRate(line, weapon, twist, spareHeat);
    const aimed = aimToHit(line, weapon, { twist, loadings }, order);
    return aimed.ok ? aimed.value : undefined;
  };
  const marks = targets.flatMap((target): Mark[] => {
    const line = lineOfFire(field, unit, target, context.spotters);
    if (!line || line.sight.blockedBy) return [];
    const allOut = strikesAlpha(unit, order) || decisive.includes(target);
    const spares = !allOut && !isLastRound;
    const shots: Omit<Chance, 'needed'>[] = [];
    for (const weapon of weapons) {
      const mount = mountOf(unit, weapon);
      if (line.range > reachOf(mount.item)) continue;
      const twist = twists.find((each) => bears(unit, mount, line.angle, each));
      const shot = twist && aim(line, weapon, twist);
      if (!shot || shot.number > 12 || (shot.recoil && isForPlayer)) continue;
      if (ceilingOn(order, shot.profile, line.range, shot.number)) continue;
      const { profile, number } = shot;
      const damage = shot.mean + shot.besides;
      const price = spares ? ammoPrice(unit, weapon, damage, profile.rate) + riskPrice(shot) : 0;
      shots.push({ weapon, profile, number, damage, price });
    }
    if (shots.length === 0) return [];
    const chances = allOut
      ? shots.map((shot) => ({ ...shot, needed: 1 }))
      : shortOfOverkill(field, line, shots, context);
    return chances.length > 0
      ? [
          {
            line,
            chances,
            worth: targetWorth(line, context, outlook) * (target === planned ? 1 + VETERAN.loyalty : 1),
            rank: rankOf(target),
          },
        ]
      : [];
  });
  const promise = ({ chances, worth, rank }: Mark) =>
    rank * NAMED + worth * sum(chances.map(({ number, damage, needed }) => chanceOf(number) * damage * needed));
  return marks.sort((a, b) => promise(b) - promise(a)).slice(0, TARGETS_WEIGHED);
}

function blowWorth(field: Field, unit: Unit, attack: MeleeAttack, target: Unit, posture: Posture): Blow | undefined {
  const aimed = aimMelee(field, unit, attack, target, posture);
  if (!aimed.ok) return undefined;
  const fallRisk = (mech: Unit) =>
    mech.kind === 'mech' && !mech.prone ? (1 - chanceOf(total(pilotingModifiers(mech)))) * fallPrice(mech) : 0;
  const worths = aimed.value.map(({ number, damage, side, table }) => {
    const points = target.kind === 'infantry' ? Math.ceil(damage / 10) : damage * (table === 'full' ? 1 : 1.25);
    const onHit = points * worthOfHits(target)[side] + (attack === 'kick' || attack === 'push' ? fallRisk(target) : 0);
    const dislodging =
      attack === 'push' && isHolding(field, target) ? (isAboutToWin(field, target) ? 4 * NAMED : TOLD) : 0;
    return chanceOf(number) * (onHit + dislodging) - (attack === 'kick' ? (1 - chanceOf(number)) * fallRisk(unit) : 0);
  });
  return { melee: { attack, target: target.id }, limbs: aimed.value.flatMap(({ limbs }) => limbs), worth: sum(worths) };
}

function blowsFor(
  field: Field,
  unit: Unit,
  { order }: Directive,
  mission: Mission,
  context: AttackContext,
  twist: Twist,
): Blow[] {
  const forbidden = order.noMelee || (order.holdFire && !order.melee);
  if (!traitsOf(unit).brawls || (forbidden && !context.melee)) return [NO_BLOW];
  const blows = [NO_BLOW];
  const posture = { ...FIRED_NOTHING, twist, spotting: isSpotting(unit, context.spotters) };
  for (const foe of context.melee ? field.units : fairGame(field, unit, order)) {
    if (distance(unit.at, foe.at) !== 1 || (context.melee && context.melee.target !== foe.id)) continue;
    const told = context.melee?.attack ?? order.melee;
    for (const attack of meleeAttackSchema.options) {
      if (attack !== told && (context.melee || (attack === 'push' && !isHolding(field, foe)))) continue;
      const blow = blowWorth(field, unit, attack, foe, posture);
      if (!blow) continue;
      const isQuarry = mission.named && foe.id === mission.quarry?.id && blow.worth > 0;
      blows.push({
        ...blow,
        worth:
          blow.worth * (blow.worth > 0 ? mission.outlook.priority(foe) : 1) +
          (attack === told ? INSISTED : 0) +
          (isQuarry ? TOLD : 0),
      });
    }
  }
  return blows;
}

/** Each weapon fires at the primary target, unless it does better at another in spite of the modifier. */
function picksFor(
  unit: Unit,
  order: StandingOrder,
  primary: Mark,
  marks: Mark[],
  twist: Twist,
  idle: readonly string[],
): Choice[] {
  const isPrimaryAhead = isAhead(unit, primary.line.angle, twist);
  const picks = new Map<number, Choice>();
  for (const mark of [primary, ...marks.filter((each) => each !== primary)]) {
    const ahead = isAhead(unit, mark.line.angle, twist);
    // A target in the forward arc would take the place of a primary outside it.
    if (ahead && !isPrimaryAhead) continue;
    const secondary = mark === primary ? 0 : secondTargetModifier(ahead);
    for (const { weapon, profile, number, damage, price, needed } of mark.chances) {
      const isIdle = idle.length > 0 && locationsOf(unit, weapon).some((location) => idle.includes(location));
      if (isIdle || !bears(unit, mountOf(unit, weapon), mark.line.angle, twist)) continue;
      if (ceilingOn(order, profile, mark.line.range, number + secondary)) continue;
      // Measured in points on the primary, so that heat has the same price whatever the target.
      const gain = (chanceOf(number + secondary) * damage * needed * mark.worth) / primary.worth - price;
      const rival = picks.get(weapon);
      if (gain <= 0 || (rival && (rival.mark.rank > 0 || gain < 1.3 * rival.gain))) continue;
      picks.set(weapon, { weapon, profile, mark, gain, heat: traitsOf(unit).buildsHeat ? profile.heat : 0 });
    }
  }
  return [...picks.values()];
}

export function chooseAttack(field: Field, unit: Unit, directive: Directive, context: AttackContext): Attack {
  if (directive.flight === 'flee') return { fire: { volleys: [] } };
  const mission = missionOf(field, unit, directive);
  const marks = marksFor(field, unit, directive, mission, context);
  const { order } = directive;
  const surplus = surplusHeat(field, unit);
  const limit = Math.min(heatLimit(unit, order), surplus + (context.budget ?? Number.POSITIVE_INFINITY));
  // After the last round, heat spoils nothing.
  const heatScale = field.round === field.rules.roundLimit ? 0 : batteryOf(unit).heatScale;
  const props = propsOf(unit).map((arm) => (arm ? [arm] : []));
  let best = {
    score: restWorth(unit),
    twist: 'none' as Twist,
    fired: [] as Choice[],
    blow: NO_BLOW,
    primary: marks[0],
  };
  for (const twist of twistsOf(unit)) {
    for (const blow of blowsFor(field, unit, directive, mission, context, twist)) {
      if (blow.worth > best.score + 1e-6) best = { score: blow.worth, twist, fired: [], blow, primary: undefined };
      for (const primary of marks) {
        for (const prop of props) {
          const picks = picksFor(unit, order, primary, context.oneTarget ? [] : marks, twist, [...blow.limbs, ...prop]);
          if (picks.length === 0) continue;
          const { fired, net } = strikesAlpha(unit, order)
            ? bestWithin(picks, limit - surplus)
            : worthTheHeat(picks, surplus, limit, heatScale);
          const onPrimary = sum(fired.map(({ mark, gain }) => (mark === primary ? gain : 0)));
          const score = net * primary.worth + blow.worth + (primary.rank > 0 ? primary.rank * NAMED + onPrimary : 0);
          if (onPrimary > 0 && score > best.score + 1e-6) best = { score, twist, fired, blow, primary };
        }
      }
    }
  }
  const { twist, fired, blow, primary } = best;
  const volleys = [...new Set([...(primary ? [primary] : []), ...marks])].flatMap((mark) => {
    const weapons = fired.filter((pick) => pick.mark === mark).map(({ weapon }) => weapon);
    return weapons.length > 0 ? [{ target: mark.line.target, weapons: weapons.sort((a, b) => a - b) }] : [];
  });
  const loadings = fired.flatMap(({ weapon, profile: { munition, rate } }) =>
    profilesOf(mountOf(unit, weapon).item).length > 1 ? { weapon, munition, rate } : [],
  );
  const attack: Attack = { fire: { volleys, twist, ...(loadings.length > 0 && { loadings }) } };
  if (blow.melee) attack.melee = blow.melee;
  return attack;
}
