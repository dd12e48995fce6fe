import { FACING_NAMES, FACINGS, type Facing, type Hex, readHex } from '../../rules/board/hex.js';
import type { Step } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { lookUp, plain, quoted, readNumber, vocabularyOf } from '../spelling.js';

export type PathWord = { text: string } & (
  | { kind: 'step'; step: Step; times?: number }
  | { kind: 'direction'; direction: Facing; times?: number }
  | { kind: 'count'; count: number }
  | { kind: 'hex'; hex: Hex }
  | { kind: 'around' | 'jump' | 'walk' | 'face' | 'stay' | 'turn' | 'pause' }
);

const VOCABULARY = vocabularyOf({
  F: 'forward forwards fwd fw ahead straight advance',
  B: 'back backward backwards reverse bk bwd rev',
  L: 'left lt port anticlockwise counterclockwise ccw',
  R: 'right rt starboard clockwise cw',
  stand: 'stand rise getup standup',
  drop: 'drop prone',
  up: 'up climb ascend',
  down: 'down descend dive',
  exit: 'exit leave',
  N: 'north',
  NE: 'northeast',
  SE: 'southeast',
  S: 'south',
  SW: 'southwest',
  NW: 'northwest',
  sideways: 'e w east west',
  sidestep: 'sidestep sidesteps strafe sideways',
  around: 'around round',
  jump: 'jump jumps jumping jj j leap hop',
  walk: 'walk walking run running drive sprint cruise flank fly march',
  face: 'face facing faces',
  stay: 'stay hold still wait none stationary pass remain nothing',
  turn: 'turn turning rotate pivot',
  pause: 'then and go move head land landing end ending finish next finally',
  filler: `to the a at in on into of by for my i will please hex hexes step steps space spaces level levels time times
    hexside hexsides side sides x map board place position here put towards toward masc supercharger boost boosted with using use`,
});

/** Phrases whose words mean something else apart. */
const PHRASES: [RegExp, string][] = [
  [/\b(north|south)[ -]?(east|west)\b/g, '$1$2'],
  [/(?<=[a-z])\s*\((?:north|south)(?:east|west)?\)/g, ' '],
  [/\b(?:stand|stay|hold) (?:still|fast|(?:my |your )?ground)\b|\b(?:no|dont|do not) move(?:ment)?\b/g, 'stay'],
  [/\b(?:get|stand)(?: back)? up\b/g, 'stand'],
  [/\b(?:(?:drop|go|fall|lie|lay)(?: down| to)? prone|(?:get|lie|lay) down|hit the (?:deck|dirt))\b/g, 'drop'],
  [/\bback up\b/g, 'back'],
  [/\bstraight (ahead|forwards?|back(?:wards?)?)\b/g, '$1'],
  [/\b(?:climb|ascend) up\b/g, 'up'],
  [/\b(?:descend|dive|drop|climb) down\b/g, 'down'],
  [/\b(?:about[ -](?:face|turn)|u[ -]?turn|(?<=turn )180)\b/g, 'around'],
  [/\boff the (?:map|board|edge)\b/g, 'exit'],
  [/\bface (left|right)\b/g, 'turn $1'],
  [/\b(\d\d)[.:/](\d\d)\b/g, '$1$2'],
  [/(?<=\b(?:[fblr]|sb?[lr]|[ns][ew]?))x(?=\d)|(?<=\d)x(?=[a-z])/g, ''],
  [/↑/g, 'f'],
  [/↓/g, 'b'],
];

/** "back left" alone is a step back and a turn, for a quad as for anything else. */
const SIDESTEP =
  /\b(?:side[ -]?steps?|strafe|slide|shift|crab|sideways|lateral(?: shift)?) (?:(\d+|one|two|three|four) (?:hex(?:es)? )?)?(?:to (?:the )?)?(?:(back(?:wards?)?|rear)[ -]?|(?:forwards?|front)[ -]?)?(l|r)(?:eft|ight)?\b/g;
const asSidestep = (_phrase: string, count: string | undefined, back: string | undefined, side: string) =>
  `s${back ? 'b' : ''}${side}${count ? readNumber(count) : ''}`;

/** The steps that can be run together, as in FFSLR. */
export const STEP_LETTERS = new Map<Step, string>([
  ['F', 'F'],
  ['B', 'B'],
  ['L', 'L'],
  ['R', 'R'],
  ['side left', 'SL'],
  ['side right', 'SR'],
  ['back left', 'SBL'],
  ['back right', 'SBR'],
]);
const LETTERS = new Map([...STEP_LETTERS].map(([step, letters]) => [letters.toLowerCase(), step]));

const directionNamed = (name: string) => FACINGS.find((facing) => FACING_NAMES[facing] === name.toUpperCase());

/** Points at the slip in a run of steps, such as the X in FFXF. */
function strayLetters(text: string): string | undefined {
  const letters = [...text.toUpperCase()];
  const strays = letters.flatMap((letter, index) =>
    'FBLR'.includes(letter) ? [] : `the ${letter} (letter ${index + 1})`,
  );
  return strays.length > 0 &&
    strays.length <= 2 &&
    2 * strays.length <= letters.length &&
    !/[aeiou].*[aeiou]/.test(text)
    ? `${strays.join(' or ')} of ${quoted(text.toUpperCase())}`
    : undefined;
}

function readLetters(text: string): Result<PathWord[]> {
  const count = readNumber(text);
  if (count !== undefined) return ok([{ kind: 'count', count, text }]);
  if (/^(?:sb?[lr]|[fblr])+$/.test(text)) {
    const steps = (text.match(/sb?[lr]|./g) ?? []).flatMap((letters) => LETTERS.get(letters) ?? []);
    return ok(steps.map((step) => ({ kind: 'step', step, text })));
  }
  const compass = /^(?:[ns][ew]?)+$/.test(text) ? text.match(/[ns][ew]?/g) : null;
  const meaning = compass ? undefined : lookUp(text, VOCABULARY);
  switch (meaning) {
    case 'filler':
      return ok([]);
    case 'sideways':
      return refuse(`A hex has no side ${quoted(text)}. Use N, NE, SE, S, SW or NW.`);
    case 'sidestep':
      return refuse(`${quoted(text)} needs a side, as in sidestep left or sidestep back right.`);
    case 'F':
    case 'B':
    case 'L':
    case 'R':
    case 'stand':
    case 'drop':
    case 'up':
    case 'down':
    case 'exit':
      return ok([{ kind: 'step', step: meaning, text }]);
    case 'around':
    case 'jump':
    case 'walk':
    case 'face':
    case 'stay':
    case 'turn':
    case 'pause':
      return ok([{ kind: meaning, text }]);
  }
  const directions = (compass ?? [meaning ?? '']).flatMap((name) => directionNamed(name) ?? []);
  if (directions.length > 0) return ok(directions.map((direction) => ({ kind: 'direction', direction, text })));
  return refuse(
    `I cannot read ${strayLetters(text) ?? quoted(text)} in a path. Use F, B, L and R, as in FFRF, or a hex, as in to 0507.`,
  );
}

export const isCountable = (word: PathWord | undefined) => word?.kind === 'step' || word?.kind === 'direction';

/** One run of letters and digits. Its counts all come first (2F3L) or all come after (F2L3). */
function readRun(run: string): Result<PathWord[]> {
  const words: PathWord[] = [];
  for (const text of run.match(/\d+|\D+/g) ?? []) {
    const hex = isCountable(words.at(-1)) ? undefined : readHex(text);
    const read = hex === undefined ? readLetters(text) : ok<PathWord[]>([{ kind: 'hex', hex, text }]);
    if (!read.ok) return read;
    words.push(...read.value);
  }
  const side = words[0]?.kind === 'count' ? 1 : -1;
  return ok(
    words.filter((word, index) => {
      const counted = words[index + side];
      if (word.kind !== 'count' || !isCountable(counted)) return true;
      counted.times = word.count;
      counted.text = run;
      return false;
    }),
  );
}

export function readPathWords(typed: string): Result<PathWord[]> {
  let text = plain(typed).replace(/\n/g, ',').replace(/\s+/g, ' ');
  text = text.replace(SIDESTEP, asSidestep);
  for (const [phrase, meaning] of PHRASES) text = text.replace(phrase, meaning);
  // B1 is also one step back, which nobody means after "to".
  const [, label] = /\b(?:to|towards?|at|on|onto) ([ab]\d+)\b/.exec(text) ?? [];
  if (label) return refuse(`To head for ${label.toUpperCase()}, write only: to ${label.toUpperCase()}. Or name a hex.`);
  const words: PathWord[] = [];
  for (const run of text.match(/[,;.>→]|[^\s,;.>→\-–—_*×`"“”()[\]:/|+&!?@#=~]+/g) ?? []) {
    const read = /^[,;.>→]$/.test(run) ? ok<PathWord[]>([{ kind: 'pause', text: run }]) : readRun(run);
    if (!read.ok) return read;
    words.push(...read.value);
  }
  return ok(words);
}
