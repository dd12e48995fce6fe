import { isWeaponName, kindOfWeapon, WEAPON_NAMES, WEAPONS, type WeaponName } from '../../rules/equipment/catalogue.js';
import type { Family, Weapon } from '../../rules/equipment/rows.js';
import { groupBy } from '../../rules/lists.js';
import { lookUp } from '../spelling.js';

const where = (fits: (weapon: Weapon, name: WeaponName) => boolean) =>
  WEAPON_NAMES.filter((name) => fits(WEAPONS[name], name));

export const WEAPONS_WITH_AMMO = where(({ ammo }) => ammo !== undefined);

/** What players type for a whole family, in the singular and with the spaces taken out. */
const FAMILY_WORDS: Record<Family, string> = {
  laser: 'laser lazer las beam',
  'pulse laser': 'laser lazer las beam pulse pulselaser',
  plasma: 'plasma',
  gauss: 'gauss gaussrifle',
  mml: 'mml',
  streak: 'streak',
  mrm: 'mrm',
  rocket: 'rocketlauncher',
  atm: 'atm',
  thunderbolt: '',
  narc: 'narc',
  tag: 'tag',
  ppc: 'ppc peeper particlecannon particleprojectioncannon particleprojectorcannon',
  flamer: 'flamer flamethrower',
  'fuel flamer': 'flamer flamethrower',
  'machine gun': 'mg mgun machinegun',
  autocannon: 'ac autocannon cannon',
  lrm: 'lrm lurm longrangemissile',
  srm: 'srm shortrangemissile',
  'small arms': '',
};

const KIND_WORDS = {
  missile: 'missile rocket',
  energy: 'energy',
  ballistic: 'ballistic',
  marker: '',
  'small-arms': '',
};

/** A laser goes by its size, whatever else it is: ML is also an ER Medium Laser. */
const SIZE_WORDS: Record<string, string> = {
  Small: 'sl slas slaser sml small smalllaser smalllas smlaser',
  Medium: 'ml mlas mlaser med medium medlas medlaser mediumlaser mediumlas',
  Large: 'll llas llaser large lrg lg largelaser largelas lglaser lrglaser biglaser',
};

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Every form that names a weapon: its name, with and without its size; a laser's initials; its row's own; its family's. */
function formsOf(name: WeaponName): string[] {
  const row = WEAPONS[name];
  const words = name.split(' ');
  const ofLasers = [
    words.map((word) => (word === word.toUpperCase() ? word : word[0])).join(''),
    ...words.map((word) => SIZE_WORDS[word] ?? ''),
  ];
  return [
    lettersOf(name.replace(/[ /]\d+$/, '')),
    ...[
      row.typed ?? '',
      FAMILY_WORDS[row.family],
      KIND_WORDS[kindOfWeapon(row)],
      ...(row.family === 'laser' ? ofLasers : []),
    ].flatMap((forms) => forms.toLowerCase().split(' ')),
  ].filter(Boolean);
}

const NAMED = groupBy(
  WEAPON_NAMES.flatMap((name) => [...new Set(formsOf(name))].map((form) => ({ form, name }))),
  ({ form }) => form,
);
/** Forms that name the same weapons mean the same, so that a typo near two of them is not taken for a doubt. */
const SHORT_FORMS = new Map([...NAMED].map(([form, weapons]) => [form, weapons.map(({ name }) => name).join('|')]));

const LONGEST_NAME = 5;

/** The weapons that are named from `words[start]` on, and how many words name them. A size is its own word: lrm, 10. */
export function weaponsAt(
  words: string[],
  start: number,
  typos: boolean,
): { names: WeaponName[]; length: number } | undefined {
  for (let length = Math.min(LONGEST_NAME, words.length - start); length > 0; length--) {
    const span = words.slice(start, start + length);
    // Without this, a stray letter or comma beside a name would pass for a typo in it.
    const loose = typos && span.every((word) => word.length > 3);
    const forms = [span.join(''), span.join('').replace(/(?<=..)s$/, '')];
    const meaning =
      forms.map((form) => (span.at(-1) === 's' ? undefined : SHORT_FORMS.get(form))).find(Boolean) ??
      (loose ? forms.map((form) => lookUp(form, SHORT_FORMS)).find(Boolean) : undefined);
    if (!meaning) continue;
    const names = meaning.split('|').filter(isWeaponName);
    const sized = names.filter((name) => name.match(/\d+/)?.[0] === (words[start + length] ?? ''));
    if (sized.length === 0) return { names, length };
    return { names: sized, length: length + (words[start + length + 1] === 's' ? 2 : 1) };
  }
  return undefined;
}
