import { defined } from '../../rules/lists.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { OPPOSE_NEAREST, restricted, type StandingOrder } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import { armamentIn } from './arms.js';
import { chooseOrder, contradiction, mergeDetails, withoutHoldOnArrival } from './merge.js';
import { phrasesOf } from './phrases.js';
import { withPronounsAimed } from './pronouns.js';
import { laterStep, targetsIn, withTargetsInOrder } from './sequence.js';
import type { Wish } from './stages.js';
import { readTokens, THE_ORDERS } from './tokens.js';
import type { OrderContext } from './units.js';
import { wishesOf } from './wishes.js';

export type { Named, OrderContext } from './units.js';

export const MAX_ORDER_LENGTH = 300;

export const NOTHING_SAID = refuse(`That does not say what to do. ${THE_ORDERS}`);

const A_REQUEST = /\b(?:(?:could|can|would|will) (?:you|u|ya)|please|pls|plz|ok|okay)\b/i;

/** The grammar that every command shares: text, to tokens, to phrases, to what each phrase asks for. */
export function readWishes(text: string, context: OrderContext): Result<Wish[]> {
  if (/\?/.test(text) && /\p{L}/u.test(text) && !A_REQUEST.test(text))
    return refuse('That reads as a question. Say what to do.');
  const tokens = readTokens(text, context);
  if (!tokens.ok) return tokens;
  const wishes: Wish[] = [];
  for (const phrase of phrasesOf(tokens.value)) {
    const read = wishesOf(phrase);
    if (!read.ok) return read;
    wishes.push(...read.value);
  }
  const { self } = context;
  const stranger = wishes.find(({ addressed }) => self && addressed && !addressed.includes(self));
  if (stranger) return refuse(`That is addressed to ${stranger.addressed?.join(' and ')}, and not to ${self}.`);
  if (self && wishes.some(({ details }) => details?.follow === self)) return refuse(`${self} cannot keep with itself.`);
  return withTargetsInOrder(wishes.filter(({ addressed }) => !addressed));
}

/** The friends that a text is addressed to by name, if any. */
export function addresseesOf(text: string, context: OrderContext) {
  const tokens = readTokens(text, context);
  return tokens.ok ? tokens.value.flatMap((token) => (token.is === 'rider' && token.wish.addressed) || []) : [];
}

/** A lone name, or a lone kind of ground, could be meant in many ways. */
export const onlyNames = (wishes: Wish[]) =>
  wishes.every(
    ({ phrase, targets = [] }) =>
      phrase &&
      !phrase.verb &&
      !phrase.negated &&
      phrase.riders.length === 0 &&
      phrase.things.every((thing) => thing.is !== 'weapon' && !thing.after && !(thing.is === 'hex' && thing.via)) &&
      targets.length < 2 &&
      targets.every((choice) => typeof choice === 'string'),
  );

export interface Reading {
  order: StandingOrder;
  /** It is the order that stood, under new restrictions. */
  goesOn: boolean;
}

export function orderOf(read: Wish[], { machine, standing = OPPOSE_NEAREST }: OrderContext): Result<Reading> {
  const wishes = withoutHoldOnArrival(read);
  const [named, details, armament] = [targetsIn(wishes), mergeDetails(wishes), armamentIn(wishes, machine)];
  if (!named.ok) return named;
  if (!details.ok) return details;
  if (!armament.ok) return armament;
  const about = wishes.find(
    (wish) => wish.about && (wish.paces || wish.details?.keepAway || wishes.some(({ fires }) => fires)),
  )?.about;
  const choices = named.value.length === 0 && about && !details.value.ignore?.includes(about) ? [about] : named.value;
  const [first] = choices;
  const target = typeof first === 'string' ? first : undefined;
  const order = chooseOrder(wishes, details.value, choices.length > 0, standing);
  if (!order.ok) return order;
  // The nearest is what a unit goes for unasked, so saying so leaves the order a plain one.
  const isPlain =
    choices.length === 1 && typeof first === 'object' && first.rule === 'nearest' && order.value !== 'engage';
  const rest = isPlain ? [] : choices.slice(target ? 1 : 0);
  const said = defined({
    target,
    targets: rest.length > 0 || isPlain ? rest : undefined,
    ...details.value,
    ...armament.value,
    from: details.value.from ?? (wishes.some(({ fromTarget }) => fromTarget) ? target : undefined),
  });
  const whole = restricted(order.value ? { order: order.value } : standing, said);
  return (
    contradiction(wishes, { ...said, order: order.value ?? 'oppose' }) ??
    ok({ order: whole, goesOn: order.value === undefined })
  );
}

/** Reads a General Order, a back-up order, a fire intent or ghosting instructions. */
export function readingOf(text: string, context: OrderContext): Result<Reading> {
  if (text.length > MAX_ORDER_LENGTH)
    return refuse(`An order may be at most ${MAX_ORDER_LENGTH} characters. Say it more briefly.`);
  const wishes = readWishes(text, context);
  if (!wishes.ok) return wishes;
  if (onlyNames(wishes.value)) return NOTHING_SAID;
  const twist = wishes.value.find((wish) => wish.twist);
  if (twist)
    return refuse(`${quoted(twist.text)} is for one round's fire. Under an order, a unit twists when that helps.`);
  return laterStep(wishes.value) ?? orderOf(withPronounsAimed(wishes.value, context), context);
}

export function readOrder(text: string, context: OrderContext): Result<StandingOrder> {
  const read = readingOf(text, context);
  return read.ok ? ok(read.value.order) : read;
}
