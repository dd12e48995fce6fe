import { ok, type Result, refuse } from '../../rules/result.js';
import type { Machine } from '../../rules/units/machine.js';
import type { UnitId } from '../../rules/units/unit.js';
import type { StandingOrder, TargetChoice } from '../../tactics/standingOrder.js';
import { findByName, nameWords } from '../names.js';
import { quoted } from '../spelling.js';
import type { UnitKind } from './lexicon.js';

export interface Named {
  id: UnitId;
  name: string;
  /** A Clan mech's other names, each with its model. */
  aliases?: string[];
  pilot?: string;
  kind?: UnitKind;
  boss?: boolean;
}

/** Each list is nearest first. */
export interface OrderContext {
  foes: Named[];
  /** The unit that is to obey may be among them, so that it can be addressed by name. */
  friends?: Named[];
  self?: UnitId;
  /** Whose target "my target" is. */
  speaker?: UnitId;
  /** "I" is the unit itself. */
  ownVoice?: boolean;
  /** The words are for this round alone. */
  oneRound?: boolean;
  /** The unit's weapons. Without it, a word means every weapon that it could name. */
  machine?: Machine;
  /** What restrictions that come alone are added to. */
  standing?: StandingOrder;
}

/** Words that point at a unit, with every unit of either side that they fit. */
export interface Mention {
  text: string;
  foes: Named[];
  friends: Named[];
  /** Of several, the nearest is meant: "that tank". */
  nearest?: boolean;
  /** "The tanks". */
  plural?: boolean;
  kind?: UnitKind;
  /** It is found when the unit fires. */
  rule?: TargetChoice;
}

const KIND_IN_NAME: [RegExp, UnitKind][] = [
  [/\b(vtol|helicopter|gunship)\b/i, 'vtol'],
  [/\b(platoon|infantry)\b/i, 'infantry'],
  [/\b(turret|emplacement)\b/i, 'turret'],
  [/tank\b|\b(carrier|hover\w*|apc|vehicle|truck|car)\b/i, 'tank'],
];

const kindOf = ({ kind, name }: Named) => kind ?? KIND_IN_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'mech';
export const namesOf = ({ id, name, aliases = [], pilot = '' }: Named) => [id, name, ...aliases, pilot];

function mention(text: string, { foes, friends = [] }: OrderContext, fits: (unit: Named) => boolean): Mention {
  return { text, foes: foes.filter(fits), friends: friends.filter(fits) };
}

export const unitsIn = ({ foes, friends = [] }: OrderContext) => [...foes, ...friends];

export const mentionOfKind = (text: string, kind: UnitKind, context: OrderContext): Mention => ({
  ...mention(text, context, (unit) => kindOf(unit) === kind),
  kind,
  nearest: true,
  plural: text.endsWith('s') || kind === 'infantry',
});

interface Spotted {
  mention: Mention;
  length: number;
}

/** Finds the longest run of words that stands, just so, in a unit's name; it tells where a name ends in a sentence. */
export function nameSpotter(context: OrderContext) {
  const names = new Map(
    unitsIn(context).map((unit) => [unit, namesOf(unit).map((name) => ` ${nameWords(name).join(' ')} `)]),
  );
  return (words: string[], start: number) => {
    let longest: Spotted | undefined;
    for (let length = 1; start + length <= words.length; length++) {
      const text = words.slice(start, start + length).join(' ');
      const isLabel = /^[ab]\d+$/.test(text);
      const holding = (run: string) =>
        mention(text, context, (unit) =>
          isLabel ? unit.id.toLowerCase() === text : (names.get(unit) ?? []).some((name) => name.includes(` ${run} `)),
        );
      const found = [holding(text), { ...holding(text.replace(/(?<=...)s$/, '')), plural: true }].find(
        (each) => unitsIn(each).length > 0,
      );
      if (!found) break;
      longest = { mention: found, length };
    }
    return longest;
  };
}

/** A name that is cut short, misspelt or made a pet name: "hunch", "atals", "hunchie". */
export function looseMention(word: string, context: OrderContext): Mention | undefined {
  for (const text of word.length < 3 ? [] : [word, word.replace(/(?<=....)(ie|y)$/, '')]) {
    const match = findByName(text, unitsIn(context), namesOf);
    const units = 'found' in match ? [match.found] : 'ambiguous' in match ? match.ambiguous : [];
    if (units.length > 0) return mention(word, context, (unit) => units.includes(unit));
  }
  return undefined;
}

/** "B3 Vedette" and "the Vedette tank" each point at one unit. */
export function joinMentions(first: Mention, second: Mention): Mention | undefined {
  const joined = mention(`${first.text} ${second.text}`, first, (unit) => unitsIn(second).includes(unit));
  return unitsIn(joined).length > 0
    ? { ...joined, nearest: first.nearest && second.nearest, plural: second.plural }
    : undefined;
}

const LISTED = 6;
export const listUnits = (units: Named[]) =>
  units
    .slice(0, LISTED)
    .map(({ id, name }) => `${id} ${name}`)
    .join(', ') + (units.length > LISTED ? '…' : '');

/** The units of one side that are meant: several only for a plural. */
export function unitsMeant(said: Mention, side: 'foes' | 'friends'): Result<Named[]> {
  const units = said[side];
  if (units.length === 0) {
    const [is, way] = side === 'foes' ? ['an enemy', 'B1'] : ['a friend', 'A1'];
    return refuse(`${quoted(said.text)} is not ${is} in this battle. Name one by its map label, such as ${way}.`);
  }
  if (said.plural) return ok(units);
  if (said.nearest || units.length === 1) return ok(units.slice(0, 1));
  return refuse(`${quoted(said.text)} could be any of ${listUnits(units)}. Use its label.`);
}

/** The foes that are meant, as targets in order. "The tanks" takes in those that arrive later. */
export function choicesMeant(said: Mention): Result<TargetChoice[]> {
  if (said.rule) return ok([said.rule]);
  const units = unitsMeant(said, 'foes');
  if (!units.ok) return units;
  if (!said.kind || !said.plural) return ok(units.value.map(({ id }) => id));
  return ok([{ rule: 'kind', kind: said.kind }]);
}
