import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_WEAPONS_LENGTH, readWeapons, type WeaponChoice } from '../../src/language/weapons/choice.js';
import { weaponsAt } from '../../src/language/weapons/words.js';
import { WEAPON_NAMES, type WeaponName } from '../../src/rules/equipment/catalogue.js';
import type { Munition } from '../../src/rules/equipment/rows.js';
import { ok } from '../../src/rules/result.js';
import type { Design, Mount } from '../../src/rules/units/design.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { cases } from '../support/cases.js';

const armedWith = (mounts: Mount[]): Design => ({
  kind: 'turret',
  chassis: 'Test',
  model: '',
  cf: 40,
  mounts,
});

function weaponsIn(text: string, armed: Design, preferred?: (index: number) => boolean) {
  const read = readWeapons(text, newMachine(armed), preferred);
  return read.ok ? ok(read.value.weapons) : read;
}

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
  ['AC/20', '7'], ['autocanon', '7'], ['SRM 2 ML', '2346'], ['lrm 2 ml', '345'], ['LRM 10s', '5'], ['small PPCs', '18'], ['meduim laser', '234'],
  ['rear ML', '2'], ['ML (R)', '2'], ['front MLs', '34'], ['left arm laser', '3'], ['the laser in the right torso', '4'],
  ['ML LA PPC RA', '13'], ['LA ML RA PPC', '13'], ['arms', '13'], ['1 ML and the left arm ML', '34'], ['1, lrm', '15'],
  ['all but the PPC', '2345678'], ['everything except missiles and 7', '12348'], ['all - ppc', '2345678'],
  ['no PPC', '2345678'], ['all but 1 ML', '1345678'], ['lasers, not the rear', '348'], ['alpha, no PPC, no LRM', '234678'],
])('reads %j as sheet numbers %s', (text, numbers) => {
  expect(weaponsIn(text, design)).toEqual({ ok: true, value: [...numbers].map((number) => Number(number) - 1) });
});

it('takes the weapons that bear, then forward mounts', () => {
  expect(weaponsIn('1 ML', design, (index) => index === 1)).toEqual({ ok: true, value: [1] });
  expect(weaponsIn('2 ML', design, (index) => index !== 2)).toEqual({ ok: true, value: [1, 3] });
  expect(weaponsIn('1 ML', design, () => false)).toEqual({ ok: true, value: [2] });
});

it.each(WEAPON_NAMES)('knows the %s by its full name', (weapon) => {
  const other = weapon === 'PPC' ? 'AC/5' : 'PPC';
  const unit = armedWith([other, weapon].map((name) => ({ item: name, location: 'turret' }) as Mount));
  expect(weaponsIn(weapon, unit)).toEqual({ ok: true, value: [1] });
});

it.each([
  ['large laser', /no "large laser"\. Choose from #1 PPC \(right arm\), #2 Medium Laser \(rear left torso\)/],
  ['lrm20', /no "lrm 20"/],
  ['lrm7', /what "7" counts/],
  ['gauss', /no "gauss"/],
  ['trebuchet', /"trebuchet" is not a weapon/],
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
  expect(weaponsIn(text, design)).toEqual({ ok: false, error: expect.stringMatching(why) }),
);

it('gives weapons that the unit has, in order, or a refusal, for any text', () => {
  const word = fc.constantFrom(
    ...'all but no ML ppc lrm 10 1 2 0 999999 x - , ( rear left arm both s constructor'.split(' '),
  );
  const soup = fc.tuple(fc.array(word), fc.constantFrom('', ' ')).map(([words, gap]) => words.join(gap));
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: 'binary' })), (text) => {
      const read = weaponsIn(text, design);
      if (read.ok) expect(read.value).toEqual([...design.mounts.keys()].filter((index) => read.value.includes(index)));
      else expect(read.error).toMatch(/Choose from|It fires 1/);
    }),
    { numRuns: cases(3000) },
  );
});

const bin = (feeds: WeaponName, munition: Munition = 'standard', salvos = 10): Mount => ({
  item: 'ammo',
  location: 'body',
  feeds,
  munition,
  salvos,
});
const turretOf = (weapons: WeaponName[], bins: Mount[] = []) =>
  armedWith([...weapons.map((item): Mount => ({ item, location: 'turret' })), ...bins]);

// biome-ignore format: a table
it.each<[string, WeaponName]>([
  ['ERLL', 'ER Large Laser'], ['er large', 'Clan ER Large Laser'], ['cERML', 'Clan ER Medium Laser'], ['IS ERML', 'ER Medium Laser'],
  ['clan er meduim laser', 'Clan ER Medium Laser'], ['MPL', 'Medium Pulse Laser'], ['med pulse', 'Clan Medium Pulse Laser'],
  ['cLPL', 'Clan Large Pulse Laser'], ['MXPL', 'Medium X-Pulse Laser'], ['MVSP', 'Medium VSP Laser'], ['HLL', 'Clan Heavy Large Laser'],
  ['iHML', 'Clan Improved Heavy Medium Laser'], ['ERPPC', 'Clan ER PPC'], ['LPPC', 'Light PPC'], ['snub', 'Snub-Nose PPC'],
  ['gauss', 'Gauss Rifle'], ['guass rifle', 'Clan Gauss Rifle'], ['HGR', 'Heavy Gauss Rifle'], ['AP gauss', 'Clan AP Gauss Rifle'],
  ['HAG30', 'Clan HAG/30'], ['LB10', 'LB 10-X AC'], ['LBX', 'LB 5-X AC'], ['lbx20', 'LB 20-X AC'], ['LB-10X', 'Clan LB 10-X AC'],
  ['lbx ac/2', 'LB 2-X AC'], ['UAC', 'Ultra AC/5'], ['ultra 20', 'Clan Ultra AC/20'], ['RAC/2', 'Rotary AC/2'], ['LAC5', 'Light AC/5'],
  ['streaks', 'Streak SRM 2'], ['SSRM6', 'Clan Streak SRM 6'], ['ATM', 'Clan ATM 9'], ['mml7', 'MML 7'], ['RL10', 'Rocket Launcher 10'],
  ['thunderbolt', 'Thunderbolt 15'], ['narc', 'iNarc'], ['tag', 'Clan Light TAG'], ['HMG', 'Heavy Machine Gun'], ['plasma', 'Plasma Rifle'],
])('knows %j for the %s', (text, weapon) => {
  expect(weaponsIn(text, turretOf(['Medium Laser', 'AC/10', 'SRM 6', 'PPC', weapon]))).toEqual(ok([4]));
});

it('takes a short name for the plainest weapon that it fits', () => {
  const mixed = turretOf(['Medium Laser', 'ER Medium Laser', 'Medium Pulse Laser', 'PPC', 'Light PPC', 'LB 10-X AC']);
  const picks = ['ML', 'mediums', 'lasers', 'pulses', 'PPC', 'PPCs', 'AC10'].map((text) => weaponsIn(text, mixed));
  expect(picks).toEqual([[0], [0, 1, 2], [0, 1, 2], [2], [3], [3, 4], [5]].map(ok));
});

it('leaves the words of orders alone', () => {
  for (const word of ['thunderbolt', 'class', 'ill', 'is', 'heavy', 'light', 'big', 'close', 'rl'])
    expect(weaponsAt([word], 0, false), word).toBeUndefined();
});

const gunboat = newMachine(
  turretOf(
    [
      'LB 10-X AC',
      'LB 10-X AC',
      'Rotary AC/5',
      'Ultra AC/5',
      'SRM 6',
      'MML 5',
      'Clan ATM 6',
      'Medium Laser',
      'Medium Laser',
      'AC/20',
    ],
    [
      bin('LB 10-X AC'),
      bin('LB 10-X AC', 'cluster'),
      bin('Rotary AC/5'),
      bin('Ultra AC/5'),
      bin('SRM 6'),
      bin('SRM 6', 'inferno'),
      bin('MML 5', 'lrm'),
      bin('MML 5', 'srm'),
      bin('Clan ATM 6', 'high explosive'),
      bin('Clan ATM 6', 'extended range'),
      bin('AC/20'),
    ],
  ),
);

// biome-ignore format: a table
it.each([
  ['LB10 cluster', '1 cluster, 2 cluster'], ['LB 10-X AC (clsuter)', '1 cluster, 2 cluster'], ['1 LBX slug, 1 LBX cluster', '1 standard, 2 cluster'],
  ['#2 cluster, 8', '2 cluster, 8'], ['LB10 x2', '1, 2'], ['ML x2', '8, 9'], ['RAC x6', '3 6'], ['rac5x4 2 ML', '3 4, 8, 9'], ['6x RAC', '3 6'],
  ['RAC 5 shots', '3 5'], ['RAC full auto', '3 6'], ['3 x2', '3 2'], ['UAC single', '4 1'], ['UAC single AC20', '4 1, 10'], ['UAC x2', '4 2'],
  ['double tap the ultra', '4 2'], ['a single UAC', '4'], ['SRM inferno', '5 inferno'], ['AC20 inferno SRMs', '5 inferno, 10'],
  ['AC20 and infernos', '5 inferno, 10'], ['SRM 6, inferno', '5 inferno'], ['MML lrm', '6 lrm'], ['MML5 (SRM ammo)', '6 srm'],
  ['MML SRM 6', '5, 6'], ['ATM HE', '7 high explosive'], ['ATM extended range', '7 extended range'],
  ['all, RAC x1 but lasers and missiles', '1, 2, 3 1, 4, 10'],
])('loads %j as %s', (text, expected) => {
  const read = readWeapons(text, gunboat);
  const said = ({ weapons, loadings }: WeaponChoice) =>
    weapons.map((weapon) => Object.values({ ...loadings.find((each) => each.weapon === weapon), weapon: weapon + 1 }).join(' '));
  expect(read.ok ? said(read.value).join(', ') : read.error).toBe(expected);
});

it.each([
  ['LB10 inferno', 'The LB 10-X AC cannot fire inferno ammo. Choose standard or cluster.'],
  ['AC20 precision', 'This unit has no precision ammo for its AC/20. Choose standard.'],
  ['ML cluster', 'The Medium Laser cannot fire cluster ammo. It has no choice of munition.'],
  ['UAC x3', 'The Ultra AC/5 cannot fire 3 shots in a round. Choose x1 or x2.'],
  ['RAC x7', 'Choose x1, x2, x3, x4, x5 or x6.'],
  ['RAC x0', 'cannot fire 0 shots'],
  ['AC20 double', 'It fires 1.'],
  ['AC20 x2', 'each fires 1 shot a round'],
  ['RAC 6', 'write rac x6 for a rate'],
  ['LB cluster, LB slug', 'two ways'],
  ['LB cluster slug', 'a second choice'],
  ['all but infernos', 'not one to leave out'],
])('refuses %j with the choices', (text, why) =>
  expect(readWeapons(text, gunboat)).toEqual({ ok: false, error: expect.stringContaining(why) }),
);

it('offers only the rates that the ammo allows', () => {
  const low = newMachine(turretOf(['Rotary AC/2'], [bin('Rotary AC/2', 'standard', 3)]));
  expect(readWeapons('RAC x6', low)).toMatchObject({ error: expect.stringMatching(/too little ammo.*x1, x2 or x3/) });
  expect(readWeapons('RAC max', low)).toMatchObject({ value: { loadings: [{ rate: 3 }] } });
});
