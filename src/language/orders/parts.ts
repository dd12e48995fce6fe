import type { Hex } from '../../rules/board/hex.js';
import type { WeaponName } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import type { UnitId } from '../../rules/units/unit.js';
import type { TargetChoice } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import { WEAPONS_WITH_AMMO } from '../weapons/words.js';
import { type Ground, isGround, type Verb } from './lexicon.js';
import type { Phrase, Thing } from './stages.js';
import { choicesMeant, unitsMeant } from './units.js';

/** A phrase's things, by the part that they play. */
export interface Parts {
  foes: UnitId[];
  /** The same foes, and those found by rule, as targets. */
  choices: TargetChoice[];
  via?: Hex[];
  /** The weapons as they were typed. */
  arms: string[];
  /** "me", or a friend's label. */
  friend?: string;
  at?: Hex;
  terrain?: Ground;
  place: boolean;
  weapons: WeaponName[];
  has: (is: Thing['is']) => boolean;
}

export const STRIKES = {
  kick: 'kick',
  punch: 'punch',
  hatchet: 'hatchet',
  push: 'push',
  charge: 'charge',
  dfa: 'death from above',
} as const;
export const isStrike = (verb: Verb | undefined): verb is keyof typeof STRIKES => verb !== undefined && verb in STRIKES;
export const HOSTILE: (Verb | undefined)[] = [
  'assault',
  'oppose',
  'kite',
  'fire',
  'snipe',
  'engage',
  'ignore',
  'first',
  'spot',
];
const FRIENDLY: (Verb | undefined)[] = ['follow', 'guard'];

export const MOVING: (Verb | undefined)[] = ['move', 'advance', 'jump', 'withdraw', 'fallBack'];

const namesOneUnit = (thing: Thing | undefined) =>
  thing?.is === 'unit' && (thing.mention.foes.length <= 1 || !thing.mention.nearest);

export function partsOf({ verb, text, things, negated }: Phrase): Result<Parts> {
  const has = (is: Thing['is']) => things.some((thing) => thing.is === is);
  const parts: Parts = { foes: [], choices: [], arms: [], place: false, weapons: [], has };
  const hostile = HOSTILE.includes(verb) || isStrike(verb);
  /** A place that is left or crossed is not where the move ends. */
  let passed: Thing | undefined;
  for (const [index, thing] of things.entries()) {
    const before = things[index - 1];
    // In "the Atlas on the hill" it is the Atlas that is on the hill.
    const locatesFoe =
      /^(unit|anyone)$/.test(before?.is ?? '') &&
      parts.friend === undefined &&
      /^(in|on|at|near|by)$/.test(thing.after ?? '');
    const beside =
      /^(with|alongside|beside|near|next to)$/.test(thing.after ?? '') ||
      (thing.after === 'to' && /^clos|^up close/.test(text));
    const isPlace = thing.is === 'hex' || isGround(thing.is);
    if (isPlace && locatesFoe && !namesOneUnit(before)) {
      return refuse(`I cannot pick a foe out by ${quoted(thing.text)}. Name it by its map label, such as B1.`);
    }
    if (
      isPlace &&
      MOVING.includes(verb) &&
      (/^(from|of|off|across|a?round)$/.test(thing.after ?? '') ||
        (!thing.after && (before?.is === 'over' || text.startsWith('cross'))))
    ) {
      passed = thing;
    } else if (thing.is === 'unit' && thing.mention.rule) {
      parts.choices.push(thing.mention.rule);
      parts.foes.push(...thing.mention.foes.map(({ id }) => id));
    } else if (thing.is === 'unit') {
      const { foes, friends } = thing.mention;
      const friendly = friends.length > 0 && (FRIENDLY.includes(verb) || (foes.length === 0 && (!hostile || beside)));
      const units = unitsMeant(thing.mention, friendly ? 'friends' : 'foes');
      if (!units.ok) return units;
      const ids = units.value.map(({ id }) => id);
      const choices = friendly ? undefined : choicesMeant(thing.mention);
      if (choices?.ok) {
        if (parts.choices.length > 0 && !negated && verb !== 'ignore' && verb !== 'leave')
          return refuse(
            `I cannot tell what ${quoted(thing.text)} has to do with the foe before it. Put targets in order with then.`,
          );
        parts.foes.push(...ids);
        parts.choices.push(...choices.value);
      } else if (parts.friend)
        return refuse(`A unit can keep with one friend, and ${quoted(thing.text)} is a second. Choose one.`);
      else parts.friend = ids[0];
    } else if (thing.is === 'me' && verb !== 'ignore' && !(hostile && parts.foes.length > 0 && !beside)) {
      if (hostile && !beside)
        return refuse(`${quoted(`${text} ${thing.text}`)} names no enemy. Name a foe, or say follow me.`);
      parts.friend = 'me';
    } else if (thing.is === 'weapon') {
      parts.weapons.push(...thing.names);
      parts.arms.push(thing.text);
    } else if (thing.is === 'number' && verb !== 'heat' && verb !== 'overheat') {
      return refuse(
        `I cannot tell what ${quoted(thing.text)} counts. Write a hex as 0507, a unit as B1, or say max heat 8, only on 9 or less, keep 7 hexes from B1.`,
      );
    } else if (!locatesFoe && thing.is === 'hex') {
      if (parts.at !== undefined)
        return refuse(
          `An order takes one hex, and ${quoted(thing.text)} is a second. Put waypoints in order with then.`,
        );
      parts.at = thing.hex;
      if (thing.via) parts.via = thing.via;
    } else if (!locatesFoe && isGround(thing.is)) {
      if (thing.is !== 'cover' || !parts.terrain) parts.terrain = thing.is;
    }
  }
  if (has('ammo') && parts.weapons.length === 0) parts.weapons = WEAPONS_WITH_AMMO;
  parts.place = parts.at !== undefined || parts.terrain !== undefined || has('objective');
  if (passed && !parts.place)
    return refuse(`That says to leave or pass ${quoted(passed.text)}, but not where to end. Give a hex.`);
  return ok(parts);
}
