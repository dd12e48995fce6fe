import { WEAPON_NAMES } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import { phrasesOf } from './phrases.js';
import { readTokens, THE_ORDERS } from './tokens.js';
import type { OrderContext } from './units.js';
import { type Details, type Wish, wishOf } from './wishes.js';

export type { Named, OrderContext } from './units.js';

export const MAX_ORDER_LENGTH = 300;

type Order = StandingOrder['order'];

const clash = (first: Wish, second: Wish) =>
  refuse(`${quoted(first.text)} and ${quoted(second.text)} cannot both be obeyed. Choose one.`);

/** Of the orders that are only implied, the earlier here is the one meant. */
const LEANINGS: Order[] = ['hold', 'assault', 'oppose', 'advance', 'follow', 'engage'];

/** "Go to 0507 and dig in": Advance ends in Hold anyway. */
function withoutHoldOnArrival(wishes: Wish[]): Wish[] {
  const arrival = wishes.findIndex(({ arrives }) => arrives);
  return wishes.map((wish, index) =>
    arrival >= 0 && index > arrival && (wish.order ?? wish.leaning) === 'hold'
      ? { ...wish, order: undefined, leaning: undefined }
      : wish,
  );
}

function chooseOrder(wishes: Wish[], details: Details): Result<Order> {
  const against = (order: Order) => wishes.find(({ rulesOut }) => rulesOut?.includes(order));
  const stated = wishes.find(({ order }) => order);
  if (stated?.order) {
    const rival = wishes.find(({ order }) => order && order !== stated.order) ?? against(stated.order);
    return rival ? clash(stated, rival) : ok(stated.order);
  }
  const fights = details.target !== undefined || wishes.some(({ fires }) => fires);
  // "Move up and shoot B1" names no place to Advance to.
  const leanings = wishes.filter(
    ({ leaning, arrives }) => leaning !== 'advance' || arrives || !(fights || details.keepAway),
  );
  const implied = LEANINGS.filter((order) => leanings.some(({ leaning }) => leaning === order));
  const striking = wishes.find(({ leaning }) => leaning === 'assault');
  const shy = against('assault');
  if (striking && shy) return clash(striking, shy);
  if (details.at !== undefined && !against('advance')) return ok('advance');
  const barsMelee = wishes.some(({ barred }) => barred);
  const order = [...implied, 'oppose' as const].find((each) => !against(each) && !(each === 'engage' && barsMelee));
  return order ? ok(order) : refuse(`That says only what not to do. ${THE_ORDERS}`);
}

const SINGLE = [
  'target',
  'at',
  'follow',
  'flank',
  'keepAway',
  'jump',
  'melee',
  'maxHeat',
  'holdFire',
  'eject',
  'withdraw',
] as const;

function mergeDetails(wishes: Wish[]): Result<Details> {
  const details: Details = {};
  for (const key of SINGLE) {
    const [first, ...others] = wishes.filter((wish) => wish.details?.[key] !== undefined);
    const value = first?.details?.[key];
    const rival = others.find((wish) => wish.details?.[key] !== value);
    if (first && rival) {
      return key === 'target'
        ? refuse(`An order takes one foe, not both ${value} and ${rival.details?.target}. Choose one.`)
        : clash(first, rival);
    }
    // Not to flank, keep away or withdraw is what a unit does unasked.
    if (value !== undefined && (value !== false || key === 'jump' || key === 'eject'))
      Object.assign(details, { [key]: value });
  }
  const grounds = wishes.flatMap((wish) => wish.details?.terrain ?? []);
  const [terrain = grounds[0], other] = new Set(grounds.filter((ground) => ground !== 'cover'));
  if (other)
    return refuse(`An order takes one kind of ground, not both ${terrain} and ${other}. Choose one, or give a hex.`);
  const ignore = [...new Set(wishes.flatMap((wish) => wish.details?.ignore ?? []))];
  const spare = WEAPON_NAMES.filter((name) => wishes.some((wish) => wish.details?.spare?.includes(name)));
  const about = wishes.find(
    (wish) => wish.about && (wish.details?.keepAway || wishes.some(({ fires }) => fires)),
  )?.about;
  if (details.target === undefined && about && !ignore.includes(about)) details.target = about;
  return ok({
    ...details,
    ...(terrain && { terrain }),
    ...(ignore.length > 0 && { ignore }),
    ...(spare.length > 0 && { spare }),
  });
}

function contradiction(wishes: Wish[], order: StandingOrder): Result<never> | undefined {
  const asking = (key: keyof Details) => wishes.find(({ details }) => details?.[key]);
  if (order.target && order.ignore?.includes(order.target)) {
    return refuse(`${order.target} is both the target and to be ignored. Choose one.`);
  }
  if (order.at !== undefined && order.order !== 'advance') {
    return refuse(`A hex goes only with advance, not with ${order.order}. Leave out one of the two.`);
  }
  const noJump = wishes.find(({ details }) => details?.jump === false);
  // An Assault picks its own blows, unless it is told which. It never charges unasked.
  const barred = wishes.find(
    ({ barred }) =>
      barred &&
      (order.melee
        ? barred === order.melee
        : order.order === 'assault' && ['kick', 'punch', 'hatchet'].includes(barred)),
  );
  const pairs = [
    [wishes.find(({ text }) => /^(attack|engage)$/.test(text)), asking('withdraw')],
    [asking('holdFire'), wishes.find(({ fires }) => fires)],
    [order.melee === 'death from above' ? asking('melee') : undefined, noJump],
    [
      order.order === 'assault' ? wishes.find((wish) => (wish.order ?? wish.leaning) === 'assault') : undefined,
      asking('keepAway'),
    ],
    [asking('melee') ?? wishes.find((wish) => wish.order === 'assault'), barred],
  ];
  for (const [first, second] of pairs) if (first && second) return clash(first, second);
  return undefined;
}

/** Reads a General Order, a back-up order, a fire intent or ghosting instructions. */
export function readOrder(text: string, context: OrderContext): Result<StandingOrder> {
  if (text.length > MAX_ORDER_LENGTH)
    return refuse(`An order may be at most ${MAX_ORDER_LENGTH} characters. Say it more briefly.`);
  const tokens = readTokens(text, context);
  if (!tokens.ok) return tokens;

  const phrases = phrasesOf(tokens.value);
  const read: Wish[] = [];
  for (const phrase of phrases) {
    const wish = wishOf(phrase);
    if (!wish.ok) return wish;
    if (wish.value) read.push(wish.value);
  }
  const onlyNames = phrases.every(
    ({ verb, negated, things }) => !verb && !negated && things.every(({ is, after }) => is !== 'weapon' && !after),
  );
  if (read.length === 0 || onlyNames) return refuse(`That does not say what to do. ${THE_ORDERS}`);

  const wishes = withoutHoldOnArrival(read);
  const details = mergeDetails(wishes);
  if (!details.ok) return details;
  if (
    tokens.value.some(({ is }) => is === 'crippled') &&
    (details.value.eject === undefined || details.value.withdraw)
  ) {
    return refuse(
      'Only ejecting can wait on damage, as in eject if crippled. Say what else to do now, and change it later.',
    );
  }
  const order = chooseOrder(wishes, details.value);
  if (!order.ok) return order;
  const standing = { order: order.value, ...details.value };
  return contradiction(wishes, standing) ?? ok(standing);
}
