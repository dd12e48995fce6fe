import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_WEAPONS_LENGTH, readWeapons } from '../../src/language/weapons/choice.js';
import { WEAPON_NAMES } from '../../src/rules/equipment/catalogue.js';
import type { Design, Mount } from '../../src/rules/units/design.js';

const armedWith = (mounts: Mount[]): Design => ({
  kind: 'turret',
  chassis: 'Test',
  model: '',
  cf: 40,
  mounts,
});

const design = armedWith([
  { item: 'PPC', location: 'RA' },
  { item: 'Medium Laser', location: 'LT', rear: true },
  { item: 'Medium Laser', location: 'LA' },
  { item: 'Medium Laser', location: 'RT' },
  { item: 'LRM 10', location: 'CT' },
  { item: 'SRM 2', location: 'LT' },
  { item: 'AC/20', location: 'RT' },
  { item: 'Small Laser', location: 'HD' },
]);

// biome-ignore format: a table
it.each([
  ['all', '12345678'], ['Alpha strike!', '12345678'], ['1,3', '13'], ['3 1 1', '13'], ['1-3, 7', '1237'], ['#2 to #4', '234'],
  ['PPC, 2 ML, lrm10', '1345'], ['ppc 2ml lrm-10', '1345'], ['2 mediums and the PPC', '134'], ['ML x2', '34'], ['mlx2 + ppc', '134'],
  ['2x medium lasers', '34'], ['ML (x2)', '34'], ['both MLs', '34'], ['a pair of mediums', '34'], ['one med. laser', '3'], ['ML', '234'],
  ['all MLs', '234'], ['all 3 MLs', '234'], ['lasers', '2348'], ['missiles', '56'], ['energy weapons', '12348'], ['ac20', '7'],
  ['AC/20', '7'], ['autocanon', '7'], ['SRM 2 ML', '2346'], ['lrm 2 ml', '345'], ['LRM 10s', '5'], ['meduim laser', '234'],
  ['rear ML', '2'], ['ML (R)', '2'], ['front MLs', '34'], ['left arm laser', '3'], ['the laser in the right torso', '4'],
  ['ML LA PPC RA', '13'], ['LA ML RA PPC', '13'], ['arms', '13'], ['1 ML and the left arm ML', '34'], ['1, lrm', '15'],
  ['all but the PPC', '2345678'], ['everything except missiles and 7', '12348'], ['all - ppc', '2345678'],
  ['no PPC', '2345678'], ['all but 1 ML', '1345678'], ['lasers, not the rear', '348'], ['alpha, no PPC, no LRM', '234678'],
])('reads %j as sheet numbers %s', (text, numbers) => {
  expect(readWeapons(text, design)).toEqual({ ok: true, value: [...numbers].map((number) => Number(number) - 1) });
});

it('takes the weapons that bear, then forward mounts', () => {
  expect(readWeapons('1 ML', design, (index) => index === 1)).toEqual({ ok: true, value: [1] });
  expect(readWeapons('2 ML', design, (index) => index !== 2)).toEqual({ ok: true, value: [1, 3] });
  expect(readWeapons('1 ML', design, () => false)).toEqual({ ok: true, value: [2] });
});

it.each(WEAPON_NAMES)('knows the %s by its full name', (weapon) => {
  const other = weapon === 'PPC' ? 'AC/5' : 'PPC';
  const unit = armedWith([other, weapon].map((name) => ({ item: name, location: 'turret' }) as Mount));
  expect(readWeapons(weapon, unit)).toEqual({ ok: true, value: [1] });
});

it.each([
  ['large laser', /no "large laser"\. Choose from #1 PPC \(right arm\), #2 Medium Laser \(rear left torso\)/],
  ['lrm20', /no "lrm 20"/],
  ['lrm7', /what "7" counts/],
  ['gauss', /"gauss" is not a weapon/],
  ['rear PPC', /no "rear ppc"/],
  ['all but the flamer', /no "flamer"/],
  ['4 ML', /more than the 3/],
  ['2 lasers', /different weapons/],
  ['ML 2', /what "2" counts/],
  ['0', /not on this unit's sheet/],
  ['1-999999999', /not on this unit's sheet/],
  ['no PPC, 2 ML', /whether to fire/],
  ['left and right arm lasers', /"left" needs its weapon/],
  ['all but', /leave out/],
  ['none', /target none/],
  ['', /no weapon to fire/],
  ['1,'.repeat(MAX_WEAPONS_LENGTH), /300 characters/],
])('refuses %j', (text, why) =>
  expect(readWeapons(text, design)).toEqual({ ok: false, error: expect.stringMatching(why) }),
);

it('gives weapons that the unit has, in order, or a refusal, for any text', () => {
  const word = fc.constantFrom(
    ...'all but no ML ppc lrm 10 1 2 0 999999 x - , ( rear left arm both s constructor'.split(' '),
  );
  const soup = fc.tuple(fc.array(word), fc.constantFrom('', ' ')).map(([words, gap]) => words.join(gap));
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: 'binary' })), (text) => {
      const read = readWeapons(text, design);
      if (read.ok) expect(read.value).toEqual([...design.mounts.keys()].filter((index) => read.value.includes(index)));
      else expect(read.error).toMatch(/Choose from/);
    }),
    { numRuns: 3000 },
  );
});
