// Makes one order of what several phrases ask for, or finds that they disagree.

import { ok, type Result, refuse } from '../../rules/result.js';
import { type StandingOrder, targetsOf } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import type { Details, Wish } from './stages.js';
import { THE_ORDERS } from './tokens.js';

type Order = StandingOrder['order'];

export const clash = (first: { text: string }, second: { text: string }) =>
  refuse(`${quoted(first.text)} and ${quoted(second.text)} cannot both be obeyed. Choose one.`);

/** Of the orders that are only implied, the earlier here is the one meant. */
const LEANINGS: Order[] = ['hold', 'assault', 'oppose', 'advance', 'follow', 'engage'];
/** The blows that an Assault picks for itself. It never charges unasked. */
const BLOWS: StandingOrder['melee'][] = ['kick', 'punch', 'hatchet'];

/** "Go to 0507 and dig in": Advance ends in Hold anyway. */
export function withoutHoldOnArrival(wishes: Wish[]): Wish[] {
  const arrival = wishes.findIndex(({ arrives }) => arrives);
  return wishes.map((wish, index) =>
    arrival >= 0 && index > arrival && (wish.order ?? wish.leaning) === 'hold'
      ? { ...wish, order: undefined, leaning: undefined }
      : wish,
  );
}

/** Nothing, for restrictions that come alone: the order that stands goes on under them. */
export function chooseOrder(
  wishes: Wish[],
  details: Details,
  aimed: boolean,
  standing: StandingOrder,
): Result<Order | undefined> {
  const against = (order: Order) => wishes.find(({ rulesOut }) => rulesOut?.includes(order));
  const stated = wishes.find(({ order }) => order);
  if (stated?.order) {
    const rival = wishes.find(({ order }) => order && order !== stated.order) ?? against(stated.order);
    return rival ? clash(stated, rival) : ok(stated.order);
  }
  const fires = wishes.some((wish) => wish.fires);
  // "Move up and shoot B1" names no place to Advance to.
  const leanings = wishes.filter(
    ({ leaning, arrives }) => leaning !== 'advance' || arrives || !(aimed || fires || details.keepAway),
  );
  const implied = LEANINGS.filter((order) => leanings.some(({ leaning }) => leaning === order));
  const striking = wishes.find(({ leaning }) => leaning === 'assault');
  const shy = against('assault');
  if (striking && shy) return clash(striking, shy);
  if (details.at !== undefined && !against('advance')) return ok('advance');

  const restricts = Object.keys(details).length > 0 || wishes.some(({ using, spared }) => using || spared);
  const attacks =
    wishes.some(({ phrase, targets }) => targets?.length && phrase?.verb !== undefined && phrase.verb !== 'first') ||
    (aimed && fires);
  const moves = details.withdraw || details.keepAway || details.terrain || wishes.some(({ paces }) => paces);
  const isNew = implied.length > 0 || attacks || moves || against(standing.order) || against('hold');
  if (!isNew && (restricts || (aimed && !fires))) return ok(undefined);
  if (!isNew && !fires && !wishes.some(({ rulesOut, barred }) => rulesOut || barred))
    return refuse(`That says only what not to do. ${THE_ORDERS}`);
  if (!isNew && !fires) return ok(undefined);

  const barsMelee = wishes.some(({ barred }) => barred);
  const order = [...implied, 'oppose' as const].find((each) => !against(each) && !(each === 'engage' && barsMelee));
  return order ? ok(order) : refuse(`That says only what not to do. ${THE_ORDERS}`);
}

// biome-ignore format: a list
const SINGLE = [
  'at', 'via', 'follow', 'flank', 'keepAway', 'jump', 'run', 'melee', 'noMelee', 'holdFire', 'alpha', 'eject', 'withdraw',
  'maxHeat', 'maxNumber', 'maxAmmoNumber', 'fireWithin', 'from', 'minRange', 'maxRange', 'outOfRange', 'spotFor',
] as const;

export function mergeDetails(wishes: Wish[]): Result<Details> {
  const details: Details = {};
  for (const key of SINGLE) {
    const [first, ...others] = wishes.filter((wish) => wish.details?.[key] !== undefined);
    const value = first?.details?.[key];
    const rival = others.find((wish) => wish.details?.[key] !== value);
    if (first && rival) return clash(first, rival);
    if (value !== undefined) Object.assign(details, { [key]: value });
  }
  if (!details.melee && wishes.some(({ barred }) => BLOWS.includes(barred))) details.noMelee = true;
  const grounds = wishes.flatMap((wish) => wish.details?.terrain ?? []);
  const [terrain = grounds[0], other] = new Set(grounds.filter((ground) => ground !== 'cover'));
  if (other)
    return refuse(`An order takes one kind of ground, not both ${terrain} and ${other}. Choose one, or give a hex.`);
  const ignore = [...new Set(wishes.flatMap((wish) => wish.details?.ignore ?? []))];
  const leaving = wishes.filter((wish) => wish.details?.withdrawIf);
  return ok({
    ...details,
    ...(terrain && { terrain }),
    ...(ignore.length > 0 && { ignore }),
    ...(leaving.length > 0 && { withdrawIf: [...new Set(leaving.flatMap((wish) => wish.details?.withdrawIf ?? []))] }),
  });
}

export function contradiction(wishes: Wish[], order: StandingOrder): Result<never> | undefined {
  const asking = (key: keyof Details) => wishes.find(({ details }) => details?.[key]);
  const both = order.ignore?.find((id) => targetsOf(order).includes(id));
  if (both) return refuse(`${both} is both the target and to be ignored. Choose one.`);
  if (order.at !== undefined && order.order !== 'advance') {
    return refuse(`A hex goes only with advance, not with ${order.order}. Leave out one of the two.`);
  }
  const when = (holds: boolean, wish: Wish | undefined) => (holds ? wish : undefined);
  const assault = when(
    order.order === 'assault',
    wishes.find((wish) => (wish.order ?? wish.leaning) === 'assault'),
  );
  const barred = wishes.find(
    ({ barred }) =>
      barred && (order.melee ? barred === order.melee : order.order === 'assault' && BLOWS.includes(barred)),
  );
  const pairs = [
    [wishes.find(({ text }) => /^(attack|engage)$/.test(text)), asking('withdraw')],
    [wishes.find(({ order: stated, paces }) => stated || paces), asking('withdraw')],
    [asking('holdFire'), wishes.find(({ fires, using }) => fires || using) ?? asking('fireWithin')],
    [when(order.melee === 'death from above', asking('melee')), wishes.find(({ details }) => details?.jump === false)],
    [assault, asking('keepAway') ?? asking('minRange') ?? asking('outOfRange')],
    [asking('melee') ?? assault, barred],
    [asking('melee'), asking('noMelee')],
    // Cover is any cover: nothing puts it between the unit and one foe.
    [wishes.find(({ phrase, details }) => phrase?.verb === 'flank' && details?.terrain), asking('from')],
    [wishes.find(({ phrase }) => phrase?.verb === 'hide' && phrase.things.length === 0), asking('flank')],
    [when((order.minRange ?? 0) > (order.maxRange ?? Infinity), asking('minRange')), asking('maxRange')],
    [
      when(
        order.order === 'fall back',
        wishes.find((wish) => wish.order),
      ),
      asking('maxRange'),
    ],
  ];
  for (const [first, second] of pairs) if (first && second) return clash(first, second);
  return undefined;
}
