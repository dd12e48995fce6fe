import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeOrder } from '../../src/language/orders/describe.js';
import { LEXICON } from '../../src/language/orders/lexicon.js';
import { MAX_ORDER_LENGTH, readOrder } from '../../src/language/orders/read.js';
import { isBespoke, standingOrderSchema } from '../../src/tactics/standingOrder.js';
import { cases } from '../support/cases.js';
import { CONTEXT, PHRASINGS, REFUSALS } from './orderPhrasings.js';

const rows = <T>(table: [T, string][]) =>
  table.flatMap(([expected, texts]) => texts.split('|').map((text) => [text.trim(), expected] as const));

const nameOf = (id: string) => `${id} unit`;

it.each(rows(PHRASINGS))('reads %j', (text, value) => expect(readOrder(text, CONTEXT)).toEqual({ ok: true, value }));

it.each(rows(REFUSALS))('refuses %j', (text, why) => {
  expect(readOrder(text, CONTEXT)).toEqual({ ok: false, error: expect.stringMatching(why) });
});

it('refuses an order that is too long', () => {
  expect(readOrder('hold '.repeat(MAX_ORDER_LENGTH), CONTEXT)).toEqual({
    ok: false,
    error: expect.stringContaining('300'),
  });
});

it.each(['rush B4', 'attack B4', 'sit tight', 'go to 0912'])('does not make %j a bespoke order', (text) => {
  const read = readOrder(text, CONTEXT);
  expect(read.ok && !isBespoke(read.value)).toBe(true);
});

it("keeps a pilot's name from changing what a word means", () => {
  const foes = [{ id: 'B1', name: 'Wasp WSP-1A', pilot: 'Hold The Line' }];
  expect(readOrder('hold', { foes })).toEqual({ ok: true, value: { order: 'hold' } });
});

describe('the reading that is shown back', () => {
  it.each([
    ['hop into thick woods and kick B7', 'Assault B7 unit, by jumping, ending in heavy woods, with a kick'],
    ['take the ridge', 'Advance to the nearest high ground, then Hold'],
    ['go to 0912 and shoot B5', 'Advance to 0912, then Hold, firing first at B5 unit'],
    ['stay in cover', 'Hold in cover, going there first if need be'],
    ['follow Okafor on the road', 'Follow A2 unit within 2 hexes, keeping on the road'],
    [
      'flank them, ignore B4 and B5',
      'Oppose the nearest foe, seeking side and rear arcs, ignoring B4 unit and B5 unit',
    ],
    ['save the AC ammo, heat under 5', 'Oppose the nearest foe, saving the AC/20, keeping heat at 4 or less'],
    ['conserve ammo', 'Oppose the nearest foe, saving all ammo'],
    ['only use the lasers', 'Oppose the nearest foe, firing only the Medium Laser'],
    ['retreat and hold fire', 'Withdraw by the home edge, holding fire'],
  ])('of %j', (text, reading) => {
    const read = readOrder(text, CONTEXT);
    expect(read.ok && describeOrder(read.value, nameOf)).toBe(reading);
  });

  it('differs for every different order', () => {
    expect(new Set(PHRASINGS.map(([order]) => describeOrder(order, nameOf))).size).toBe(PHRASINGS.length);
  });
});

it('gives a valid order on a real foe, or a short refusal, for any text', () => {
  const word = fc.oneof(
    fc.constantFrom(...LEXICON.keys()).map((entry) => entry.replaceAll('_', ' ')),
    fc.constantFrom(..."B4 jenner A2 tank 0912 5 999999 ppc , and but don't the me".split(' ')),
  );
  const soup = fc.array(word).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), (text) => {
      const read = readOrder(text, CONTEXT);
      if (!read.ok) return void expect(read.error).toMatch(/^.{10,400}\.$/su);
      const { target, ignore = [] } = standingOrderSchema.parse(read.value);
      for (const id of target ? [target, ...ignore] : ignore) expect(id).toMatch(/^B/);
    }),
    { numRuns: cases(2000) },
  );
});
