// What "then" and "otherwise" mean between phrases.

import { ok, type Result, refuse } from '../../rules/result.js';
import type { TargetChoice } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import type { Wish } from './stages.js';
import { choicesMeant } from './units.js';

const same = (one: TargetChoice | undefined, other: TargetChoice | undefined) =>
  JSON.stringify(one) === JSON.stringify(other);
export const isAimed = ({ targets = [] }: Wish) => targets.length > 0;
/** "The rest at B4" is the weapons that no other foe was given. */
export const takesTheRest = (wish: Wish) =>
  isAimed(wish) && wish.phrase?.things.some(({ is }) => is === 'others') === true;
const saysMore = ({ details = {}, using, spared, twist }: Wish) =>
  Boolean(using || spared || twist) || Object.values(details).some((detail) => detail !== undefined);

export const movesUnit = ({
  order,
  leaning,
  paces,
  rulesOut,
  details: { withdraw, flank, keepAway, jump, terrain } = {},
}: Wish) =>
  Boolean(
    order ||
      (leaning && leaning !== 'engage') ||
      paces ||
      rulesOut?.includes('hold') ||
      withdraw ||
      flank ||
      keepAway ||
      jump ||
      terrain,
  );

const ONLY_TARGETS = refuse('Only another target can follow "otherwise" or an "if", as in: if B2 is dead, shoot B4.');

/** Whether a wish names the next target of the same attack, and nothing else. */
function isNextTarget(wish: Wish, lead: Wish): boolean {
  const { link, continued, verb } = wish.phrase ?? {};
  if (link === 'and' || link === 'but' || link === undefined || takesTheRest(wish)) return false;
  if (continued || !verb) return !wish.using;
  if (link === ',') return false;
  if (verb === lead.phrase?.verb && !wish.using) return true;
  return (
    ['fire', 'chase', 'engage', 'first'].includes(verb) && !saysMore(wish) && (lead.order ?? lead.leaning) !== 'assault'
  );
}

/** "Kick B4 if you can, otherwise shoot it" and "otherwise anything" are what a unit does anyway. */
function goesWithoutSaying(wish: Wish, lead: Wish): boolean {
  const { verb = 'fire', negated, things = [] } = wish.phrase ?? {};
  const isSame = (wish.targets ?? []).every((choice) => same(choice, lead.targets?.[0]));
  return (
    (verb === 'fire' || verb === 'engage') &&
    !negated &&
    isSame &&
    !saysMore(wish) &&
    (things.length > 0 || wish.phrase?.verb !== undefined)
  );
}

/** Gives each wish the targets that follow it, in place of the wishes that named them. */
export function withTargetsInOrder(wishes: Wish[]): Result<Wish[]> {
  const kept: Wish[] = [];
  for (const [index, wish] of wishes.entries()) {
    const { link, failed, negated, riders = [] } = wish.phrase ?? {};
    const isRider = riders.some(({ text }) => text === wish.text);
    const lead = kept.findLast(isAimed) ?? kept.findLast(({ details }) => details?.melee);
    if (link === 'else' && isRider) {
      if (wish.paces || wish.details?.alpha) return ONLY_TARGETS;
      kept.push(wish);
    } else if (link === 'else') {
      const gone = failed ? choicesMeant(failed) : ok([]);
      if (!gone.ok) return gone;
      // Whether "and fall back" waits on the condition too is anyone's guess.
      const next = wishes[index + 1];
      if (next?.phrase?.link === 'and' && movesUnit(next)) return ONLY_TARGETS;
      if (!lead && gone.value.length > 0 && isAimed(wish) && isNextTarget(wish, { text: '' })) {
        kept.push({ ...wish, targets: [...gone.value, ...(wish.targets ?? [])] });
      } else if (!lead) return ONLY_TARGETS;
      else if (gone.value.length > 0 && !same(gone.value.at(-1), lead.targets?.at(-1))) {
        return refuse(
          `${quoted(failed?.text ?? '')} is not the target before it. Put the targets in order: B2, then B4.`,
        );
      } else if (goesWithoutSaying(wish, lead)) continue;
      else if (isAimed(wish) && isNextTarget(wish, lead)) kept[kept.indexOf(lead)] = joined(lead, wish);
      else return ONLY_TARGETS;
    } else if (lead && isAimed(wish) && isNextTarget(wish, lead)) kept[kept.indexOf(lead)] = joined(lead, wish);
    else if (link === 'or' && !negated && kept.length > 0)
      return refuse(`${quoted(`or ${wish.text}`)} leaves a choice that only you can make. Choose one.`);
    else kept.push(wish);
  }
  return ok(kept);
}

function joined(lead: Wish, { targets = [], fires }: Wish): Wish {
  const earlier = lead.targets ?? [];
  return {
    ...lead,
    fires: lead.fires || fires,
    targets: [...earlier, ...targets.filter((choice) => !earlier.some((each) => same(each, choice)))],
  };
}

/** The one list of targets, which later phrases may repeat the first of. */
export function targetsIn(wishes: Wish[]): Result<TargetChoice[]> {
  const lists = wishes.filter(isAimed).map(({ targets = [] }) => targets);
  const [longest = []] = lists.toSorted((a, b) => b.length - a.length);
  const rival = lists.find((list) => list.some((choice, index) => !same(choice, longest[index])));
  return rival ? refuse('An order takes one foe at a time. Put them in order, as in B2, then B4.') : ok(longest);
}

/** A standing order has no steps, so "kill B2, then withdraw" would withdraw at once. */
export function laterStep(wishes: Wish[]): Result<never> | undefined {
  const fights = wishes.findIndex((wish) => isAimed(wish) || wish.fires);
  const waits = (wish: Wish) =>
    wish.phrase?.link === 'later' &&
    wish.phrase !== wishes[fights]?.phrase &&
    !wish.details?.melee &&
    (movesUnit(wish) || wish.details?.holdFire);
  const step = fights < 0 ? undefined : wishes.slice(fights + 1).find(waits);
  return (
    step &&
    refuse(`An order cannot keep ${quoted(step.text)} for later. Say what to do now, and change it when that is done.`)
  );
}
