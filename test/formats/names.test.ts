import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findByName, MAX_TYPED_NAME, suggestByName } from '../../src/language/names.js';
import { cases } from '../support/cases.js';

const UNITS = [
  ['A1', 'Zoë O’Hara', 'Grand Dragon', 'DRG-1G'],
  ['A2', 'B2', 'Dragon', 'DRG-1N'],
  ['A3', '🔥', 'Catapult', 'CPLT-A4'],
  ['B2', '', 'Hunchback', 'HBK-4G'],
  ['B3', '', 'Hunchback', 'HBK-4H'],
  ['B12', 'Kai', 'Atlas', 'AS7-D-DC'],
  ['B13', '', 'Thunderbolt', 'TDR-5S'],
];
const namesOf = (unit: string[]) => [...unit, `${unit[2]} ${unit[3]}`];
const labels = (units: string[][]) => units.map(([label]) => label);

// biome-ignore format: a table
it.each([
  ['a1', 'A1'], [' b-12 ', 'B12'], ['B2', 'B2'], ['dragon', 'A2'], ['grand', 'A1'], ['granddragon', 'A1'],
  ['zoe', 'A1'], ['ohara', 'A1'], ['the Atlas!', 'B12'], ["Kai's Atlas", 'B12'], ['hbk4g', 'B2'], ['HBK 4H', 'B3'],
  ['hunchback 4h', 'B3'], ['B3 Hunchback', 'B3'], ['thunder', 'B13'], ['thudnerbolt', 'B13'], ['atals', 'B12'],
  ['catapault', 'A3'], ['🔥', 'A3'],
])('finds %j', (text, label) => {
  expect(findByName(text, UNITS, namesOf)).toEqual({ found: UNITS.find(([id]) => id === label) });
});

it.each(['hunchback', 'hunch', 'hunchbak', 'HBK'])('does not choose between the two that %j fits', (text) => {
  expect(findByName(text, UNITS, namesOf)).toEqual({ ambiguous: [UNITS[3], UNITS[4]] });
});

it.each([
  ['B1', ['B12', 'B13']],
  ['A4', ['A3']],
  ['HBK-4P', ['B2', 'B3']],
  ['Hunchback HBK-4P', ['B2', 'B3']],
  ['AS7-D', ['B12']],
])('offers, but never takes, another code for %j', (text, near) => {
  const match = findByName(text, UNITS, namesOf);
  expect('near' in match && labels(match.near).slice(0, near.length)).toEqual(near);
});

it.each(['', '?', 'Warhammer', 'Atlas'.padEnd(MAX_TYPED_NAME + 1)])('knows nothing like %j', (text) => {
  expect(findByName(text, UNITS, namesOf)).toEqual({ unknown: true, near: [] });
});

it('suggests the best first, up to the limit', () => {
  expect(labels(suggestByName('dragon', UNITS, namesOf, 2))).toEqual(['A2', 'A1']);
  expect(labels(suggestByName('hbk-4', UNITS, namesOf, 2))).toEqual(['B2', 'B3']);
  expect(labels(suggestByName('bolt', UNITS, namesOf, 5))).toEqual(['B13']);
  expect(labels(suggestByName('', UNITS, namesOf, 3))).toEqual(['A1', 'A2', 'A3']);
});

it('finds any name as it is written, among any others', () => {
  const name = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).map((text) => text.trim());
  fc.assert(
    fc.property(
      fc.uniqueArray(
        name.filter((text) => text !== '' && text.length <= MAX_TYPED_NAME),
        { selector: (text) => text.toLowerCase() },
      ),
      (names) => {
        for (const text of names) expect(findByName(text, names, (each) => [each])).toEqual({ found: text });
      },
    ),
  );
});

it('suggests only candidates, each once, for any text', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (text) => {
      const suggested = suggestByName(text, UNITS, namesOf, 3);
      expect(UNITS.filter((unit) => suggested.includes(unit))).toHaveLength(suggested.length);
    }),
    { numRuns: cases(1000) },
  );
});
