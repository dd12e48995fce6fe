import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeOrder } from '../../src/language/orders/describe.js';
import { LEXICON } from '../../src/language/orders/lexicon.js';
import { salvage } from '../../src/language/orders/salvage.js';
import { SAYING_WORDS } from '../../src/language/orders/sayings/index.js';
import { describeTurn } from '../../src/language/turns/describe.js';
import { ordersIn } from '../../src/language/turns/post.js';
import { standingOrderSchema, targetsOf } from '../../src/tactics/standingOrder.js';
import { cases } from '../support/cases.js';
import { orderFrom, orderGist, rowsOf, turnFrom, turnGist } from './gist.js';
import * as later from './laterVoices.js';
import * as mended from './mendedVoices.js';
import * as more from './moreVoices.js';
import * as first from './voices.js';

const ORDERS = rowsOf([...first.ORDERS, ...more.ORDERS, ...later.ORDERS, ...mended.ORDERS]);
const TURNS = rowsOf([...first.TURNS, ...more.TURNS, ...later.TURNS, ...mended.TURNS]);
const understood = (rows: typeof ORDERS) => rows.filter(([, gist]) => gist !== 'refused');
const label = (id: string) => id;

it.each(ORDERS)('reads the order %j as %s', (text, gist) => expect(orderGist(text)).toBe(gist));
it.each(TURNS)('reads the turn %j as %s', (text, gist) => expect(turnGist(text)).toBe(gist));

it('words every different order differently', () => {
  const words = new Map<string, string>();
  for (const [text, gist] of understood(ORDERS)) {
    const read = orderFrom(text);
    if (read.ok) words.set(gist, describeOrder(read.value, label));
  }
  expect(new Set(words.values()).size).toBe(words.size);
  expect(words.get('oppose B2 from:B1 minRange:5')).toBe('Oppose B2, keeping at least 5 hexes from B1');
});

describe('fuzzing', () => {
  const word = fc.oneof(
    fc.constantFrom(...LEXICON.keys()).map((entry) => entry.replaceAll('_', ' ')),
    fc.constantFrom(...SAYING_WORDS),
    fc.constantFrom(..."B2 Atlas Sato tanks 0814 0818 FF 7 9+ 11s 999999 ML AC , . then if don't the from".split(' ')),
  );
  const clause = fc.constantFrom(...[...ORDERS, ...TURNS].map(([text]) => text));
  const text = fc.oneof(
    fc.array(word).map((words) => words.join(' ')),
    fc.array(fc.oneof(clause, word), { maxLength: 4 }).map((parts) => parts.join(' ')),
    fc.string({ unit: 'binary' }),
  );

  it('gives a valid reading on real foes, or a short refusal, for any text', () => {
    fc.assert(
      fc.property(text, (typed) => {
        const [order, turn] = [orderFrom(typed), turnFrom(typed)];
        for (const read of [order, turn]) if (!read.ok) expect(read.error).toMatch(/^.{10,500}\.$/su);
        if (turn.ok) expect(describeTurn(turn.value, label)).not.toMatch(/undefined|\[object/);
        if (!order.ok) return;
        const { ignore = [], from } = standingOrderSchema.parse(order.value);
        for (const id of [...targetsOf(order.value), ...ignore, from])
          if (typeof id === 'string') expect(id).toMatch(/^B[1-4]$/);
      }),
      { numRuns: cases(1000) },
    );
  });

  it('never passes over a word that it does not know', () => {
    const sayings = understood(ORDERS).filter(([typed]) => !/because|while I/.test(typed));
    fc.assert(
      fc.property(fc.constantFrom(...sayings), fc.nat(), ([typed], place) => {
        const words = typed.split(' ');
        const at = place % (words.length + 1);
        // There it would be an adjective, which cannot change whom a name means.
        fc.pre(!/^(the|that|teh|your)$/i.test(words[at - 1] ?? ''));
        expect(orderGist(words.toSpliced(at, 0, 'zqxv').join(' '))).toBe('refused');
      }),
      { numRuns: cases(500) },
    );
  });

  it('reads shouting as it reads speech', () => {
    for (const [typed, gist] of ORDERS) expect(orderGist(`${typed.toUpperCase()}!`), typed).toBe(gist);
  });
});

describe('the part that can be read', () => {
  const partOf = (text: string) => salvage(text, (some) => (orderFrom(some).ok ? orderGist(some) : undefined));

  it.each([
    ['shoot the Atlas, make us proud and keep heat under 5', 'oppose B1 maxHeat:4', ['make us proud']],
    ['Fall back. If it rains, attack B1', 'fall back', ['If it rains, attack B1']],
    ['shoot the Warhammer, then the Locust. No melee', 'hold noMelee:true', ['shoot the Warhammer', 'the Locust']],
  ])('of %j', (text, value, unread) => expect(partOf(text)).toMatchObject({ value, unread }));

  it('is nothing when all of it hangs on a condition', () => expect(partOf('if it turns, charge')).toBeUndefined());
});

it.each([
  ['Rourke grins.\n> FF, shoot B2\n> kick if adjacent\nThe end.', 'FF, shoot B2; kick if adjacent'],
  ['She fires. ||FF|| Smoke rolls in. ||shoot B2.||', 'FF; shoot B2'],
  ['> "Die, Locust!"\n\n**Orders:** `FF`\n- shoot ~~B4~~ B2\n\nHe waits.', 'FF; shoot  B2'],
  ['Story.\r\nORDERS:\r\nFF, shoot B2', 'FF, shoot B2'],
  ['He gave no orders: he charged the Atlas.', undefined],
])('finds the orders in the post %j', (post, orders) => expect(ordersIn(post)).toBe(orders));
