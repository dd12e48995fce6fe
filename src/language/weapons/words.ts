import { WEAPON_NAMES, WEAPONS, type WeaponName } from '../../rules/equipment/catalogue.js';
import { isTypoOf, isWithinEdits } from '../spelling.js';
import { type Meanings, WEAPON_FORMS } from './forms.js';

export const WEAPONS_WITH_AMMO = WEAPON_NAMES.filter((name) => WEAPONS[name].ammo !== undefined);

const LONGEST_NAME = 6;

/** Without its number, one is a mech and the other a right leg. */
const NEEDS_SIZE = /^(thunderbolts?|rls?)$/;

const isForm = (word: string) => WEAPON_FORMS.has(word) || WEAPON_FORMS.has(word.replace(/s$/, ''));

const isClan = (name: string) => name.startsWith('Clan ');
const hasClanTwin = (name: string) => Object.hasOwn(WEAPONS, `Clan ${name}`);

/** "class" is not a Clan laser. */
const MAKERS: [prefix: RegExp, made: (name: WeaponName) => boolean][] = [
  [/^clan/, isClan],
  [/^c(?!las$)/, isClan],
  [/^cl/, isClan],
  [/^(is|innersphere)(?=er)/, hasClanTwin],
];

function only(meanings: Meanings | undefined, fits: (name: WeaponName) => boolean): Meanings | undefined {
  const kept = [...(meanings ?? [])].filter(([name]) => fits(name));
  return kept.length > 0 ? new Map(kept) : undefined;
}

function meaningsOf(form: string, find: (form: string) => Meanings | undefined): Meanings | undefined {
  let meanings = find(form);
  for (const [prefix, made] of MAKERS) if (prefix.test(form)) meanings ??= only(find(form.replace(prefix, '')), made);
  return meanings;
}

/** Long names differ by a letter or two, so the nearer of two wins. */
function misspelt(typed: string): Meanings | undefined {
  const near = [...WEAPON_FORMS.keys()].filter((form) => isTypoOf(typed, form));
  const nearest = near.filter((form) => isWithinEdits(typed, form, 1));
  const meanings = new Set((nearest.length > 0 ? nearest : near).map((form) => WEAPON_FORMS.get(form)));
  // One that takes in all the others is the plain weapon: a slip in "medium laser" is not a pulse laser.
  const names = [...meanings].flatMap((each) => [...(each?.keys() ?? [])]);
  return [...meanings].find((each) => names.every((name) => each?.has(name)));
}

export interface NamedWeapons {
  names: WeaponName[];
  /** How many words name them. */
  length: number;
  meanings: Meanings;
  plural: boolean;
}

/** The weapons that are named from `words[start]` on. A size is its own word: lrm, 10. */
export function weaponsAt(words: string[], start: number, typos: boolean): NamedWeapons | undefined {
  for (let length = Math.min(LONGEST_NAME, words.length - start); length > 0; length--) {
    const span = words.slice(start, start + length);
    const [next = '', afterNext = ''] = words.slice(start + length, start + length + 2);
    // An R apart is a rear mount, and the x of "LB10 x2" counts.
    if (span.at(-1) === 's' || span.includes('r') || (span.at(-1) === 'x' && length > 2 && /^\d/.test(next))) continue;
    const whole = span.join('');
    const forms = [whole, whole.replace(/(?<=..)s$/, '')];
    const search = (find: (form: string) => Meanings | undefined) =>
      forms.map((form) => meaningsOf(form, find)).find(Boolean);
    // Without this, a stray letter or comma beside a name would pass for a typo in it.
    const loose = typos && span.every((word) => word.length > 3 || word === 'er') && !span.every(isForm);
    const all = search((form) => WEAPON_FORMS.get(form)) ?? (loose && search(misspelt));
    if (!all) continue;
    // The 5 of "RAC 5 shots" is no size.
    const isRate = /^(shots|times)$/.test(afterNext);
    const sized = isRate ? undefined : only(all, (name) => name.match(/\d+/)?.[0] === next);
    if (!sized && NEEDS_SIZE.test(whole)) continue;
    const meanings = sized ?? all;
    return {
      names: [...meanings.keys()],
      length: length + (sized ? 1 + Number(afterNext === 's') : 0),
      meanings,
      plural: sized ? afterNext === 's' : whole.endsWith('s') && !WEAPON_FORMS.has(whole),
    };
  }
  return undefined;
}
