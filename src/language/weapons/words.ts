import { WEAPON_NAMES, WEAPONS, type Weapon, type WeaponName } from '../../rules/equipment/weapons.js';
import { lookUp, vocabularyOf } from '../spelling.js';

const named = (pattern: RegExp) => WEAPON_NAMES.filter((name) => pattern.test(name));
const where = (fits: (weapon: Weapon) => boolean) => WEAPON_NAMES.filter((name) => fits(WEAPONS[name]));

export const WEAPONS_WITH_AMMO = where(({ ammo }) => ammo !== undefined);

const FAMILIES = {
  small: named(/^Small Laser/),
  medium: named(/^Medium Laser/),
  large: named(/^Large Laser/),
  laser: named(/Laser/),
  ppc: named(/PPC/),
  flamer: named(/Flamer/),
  mg: named(/Machine Gun/),
  ac: named(/^AC\//),
  lrm: named(/LRM/),
  srm: named(/SRM/),
  rifle: named(/Rifle/),
  missile: named(/[LS]RM/),
  energy: where(({ kind }) => kind === 'energy'),
  ballistic: where(({ kind }) => kind === 'ballistic'),
};

/** Singular, and with the spaces taken out. */
const SHORT_FORMS = vocabularyOf<keyof typeof FAMILIES>({
  small: 'sl slas slaser sml small smalllaser smalllas smlaser',
  medium: 'ml mlas mlaser med medium medlas medlaser mediumlaser mediumlas',
  large: 'll llas llaser large lrg lg largelaser largelas lglaser lrglaser biglaser',
  laser: 'laser lazer las beam',
  ppc: 'ppc peeper particlecannon particleprojectioncannon particleprojectorcannon',
  flamer: 'flamer flamethrower vehicleflamer',
  mg: 'mg mgun machinegun',
  ac: 'ac autocannon cannon',
  lrm: 'lrm lurm longrangemissile',
  srm: 'srm shortrangemissile',
  rifle: 'rifle',
  missile: 'missile rocket',
  energy: 'energy',
  ballistic: 'ballistic',
});

const LONGEST_NAME = 3;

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
    const family =
      forms.map((form) => (span.at(-1) === 's' ? undefined : SHORT_FORMS.get(form))).find(Boolean) ??
      (loose ? forms.map((form) => lookUp(form, SHORT_FORMS)).find(Boolean) : undefined);
    if (!family) continue;
    const sized = FAMILIES[family].filter((name) => name.match(/\d+$/)?.[0] === (words[start + length] ?? ''));
    if (sized.length === 0) return { names: FAMILIES[family], length };
    return { names: sized, length: length + (words[start + length + 1] === 's' ? 2 : 1) };
  }
  return undefined;
}
