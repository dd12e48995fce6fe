// Every way to write a weapon's name, in lower case and with the spaces taken out.

import { kindOfWeapon, WEAPON_NAMES, WEAPONS, type WeaponName } from '../../rules/equipment/catalogue.js';
import type { Family } from '../../rules/equipment/rows.js';
import { groupBy } from '../../rules/lists.js';

/** For each weapon that a form can mean, how much of its name the form leaves out. */
export type Meanings = ReadonlyMap<WeaponName, number>;

/** What a word or phrase of a name is shortened to. */
const SHORT: Record<string, string> = {
  Small: 'sm s',
  Medium: 'med m',
  Large: 'lrg lg l',
  Laser: 'lazer las l',
  Pulse: 'p',
  'X-Pulse': 'xp pulse',
  VSP: 'pulse',
  ER: 'extendedrange',
  'Improved Heavy': 'impheavy ih improved heavy',
  Heavy: 'hvy h',
  Light: 'l',
  'Snub-Nose': 'snub sn',
  'Silver Bullet': 'sb',
  Ultra: 'u',
  Rotary: 'r',
  Streak: 's',
  LB: 'lbx',
  AC: 'autocannon cannon',
  PPC: 'peeper particlecannon particleprojectioncannon particleprojectorcannon',
  'Gauss Rifle': 'gauss gr',
  'Machine Gun': 'mg mgun',
  Flamer: 'flamethrower',
  LRM: 'lurm longrangemissile',
  SRM: 'shortrangemissile',
  MRM: 'mediumrangemissile',
  HAG: 'hyperassaultgauss',
  'Rocket Launcher': 'rl rocket',
  Thunderbolt: 'tbolt',
  Narc: 'narcbeacon',
  iNarc: 'improvednarc',
};
const NAME_PARTS = new RegExp(
  `${Object.keys(SHORT)
    .filter((part) => part.includes(' '))
    .join('|')}|\\S+`,
  'g',
);

/** Words that name a weapon without the rest. */
const ALONE: Record<string, string> = {
  Ultra: 'ultra',
  Rotary: 'rotary',
  LB: 'lb lbx',
  'Snub-Nose': 'snub snubnose snubbie',
  'Silver Bullet': 'silverbullet',
  'X-Pulse': 'xpulse',
  VSP: 'vsp',
  Small: 'small',
  Medium: 'med medium',
  Large: 'large lrg lg biglaser',
  Micro: 'micro',
};

/** Words for every weapon of a family or a kind alike. */
const FAMILY_WORDS: Partial<Record<Family, string>> = {
  laser: 'laser lazer las beam',
  'pulse laser': 'laser lazer las beam pulse pulselaser',
  plasma: 'plasma',
  streak: 'streak',
};
const KIND_WORDS = { missile: 'missile', energy: 'energy', ballistic: 'ballistic', marker: '', 'small-arms': '' };

/** Words that mean these only on a unit with nothing closer. */
const FAR_WORDS: Partial<Record<string, string>> = { gauss: 'gauss', narc: 'narc', missile: 'rocket' };
const FAR = 9;

const LASER_SIZE = /^(Micro|Small|Medium|Large)$/;

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
const listed = (words = '') => words.split(' ').filter(Boolean);
const spellingsOf = (part: string) => [lettersOf(part), ...listed(SHORT[part])];

/** "Clan Ultra AC/5" is Ultra and AC. Whose it is and its number are read apart. */
const partsOf = (name: WeaponName): string[] =>
  name.replace(/^Clan |[ /]\d+(-X)?| \(OS\)/g, '').match(NAME_PARTS) ?? [];

type Form = [form: string, leftOut: number];

/** Its last word in any spelling, after any of the others. A laser with its size needs no last word: "ER large". */
function spelt(parts: string[]): Form[] {
  let starts = [{ form: '', leftOut: 0, sized: false }];
  for (const part of parts.slice(0, -1)) {
    const isSize = LASER_SIZE.test(part);
    starts = starts.flatMap(({ form, leftOut, sized }) => [
      ...spellingsOf(part).map((spelling) => ({ form: form + spelling, leftOut, sized: sized || isSize })),
      { form, leftOut: leftOut + Number(!isSize), sized },
    ]);
  }
  return starts.flatMap(({ form, leftOut, sized }) =>
    [...spellingsOf(parts.at(-1) ?? ''), ...(sized && form.length > 2 ? [''] : [])]
      .filter((last) => sized || last.length > 1)
      .map((last): Form => [form + last, leftOut]),
  );
}

function formsOf(name: WeaponName): Form[] {
  const row = WEAPONS[name];
  const [parts, kind] = [partsOf(name), kindOfWeapon(row)];
  const alike = [row.typed, FAMILY_WORDS[row.family], KIND_WORDS[kind], ...parts.map((part) => ALONE[part])];
  const pellets = /LB (\d+)-X/.exec(name)?.[1];
  const whole = [...alike.flatMap(listed), ...(pellets ? [`lb${pellets}x`, `lb${pellets}xac`] : [])];
  return [
    ...whole.map((form): Form => [form, 0]),
    ...(kind === 'small-arms' ? [[lettersOf(name), 0] satisfies Form] : spelt(parts)).map(
      ([form, leftOut]): Form => [form, leftOut + Number(name.endsWith('(OS)'))],
    ),
    ...[FAR_WORDS[row.family], FAR_WORDS[kind]].flatMap(listed).map((form): Form => [form, FAR]),
  ];
}

function tabulate(): Map<string, Meanings> {
  const all = WEAPON_NAMES.flatMap((name) => formsOf(name).map(([form, leftOut]) => ({ name, form, leftOut })));
  return new Map(
    [...groupBy(all, ({ form }) => form)].map(([form, entries]) => {
      const meanings = new Map<WeaponName, number>();
      for (const { name, leftOut } of entries) meanings.set(name, Math.min(leftOut, meanings.get(name) ?? leftOut));
      return [form, meanings];
    }),
  );
}

export const WEAPON_FORMS: ReadonlyMap<string, Meanings> = tabulate();
