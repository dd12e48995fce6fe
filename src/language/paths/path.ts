import { type Facing, turned } from '../../rules/board/hex.js';
import { entersHex } from '../../rules/movement/moves.js';
import { turnsBetween } from '../../rules/movement/routes.js';
import type { Step } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { quoted } from '../spelling.js';
import type { TypedPath } from './moves.js';
import { isCountable, type PathWord, readPathWords, STEP_LETTERS } from './words.js';

export const MAX_PATH_LENGTH = 500;
export const MAX_PATH_STEPS = 60;

const EXAMPLES = 'Try FFRF, to 0507 facing NE, jump to 0507, or stay.';
const TOO_MANY = `A path may have at most ${MAX_PATH_STEPS} steps.`;

const isStep = (word: PathWord | undefined, ...steps: Step[]) => word?.kind === 'step' && steps.includes(word.step);
const uncounted = (word: PathWord | undefined) => (isCountable(word) && word.times === undefined ? word : undefined);

/** Nobody reads "forward 3 left" or "up 2 FF" the other way. */
const keepsCount = (before: PathWord, after: PathWord) =>
  isStep(before, 'up', 'down') || (isStep(before, 'F', 'B') && isStep(after, 'L', 'R'));

/** Gives each loose number to its step. One between two steps follows the habit of the rest of the path. */
function attachCounts(words: PathWord[]): Result<PathWord[]> {
  const counts = words.flatMap((word, index) => {
    if (word.kind !== 'count') return [];
    const before = uncounted(words[index - 1]);
    // In "2 turns left" and "forward 2 turn left" the verb keeps the number from crossing, unless nothing precedes it.
    const after = uncounted(words[index + (!before && words[index + 1]?.kind === 'turn' ? 2 : 1)]);
    return [{ word, before, after }];
  });
  const leads = counts.some(({ before, after }) => after && !before);
  const trails = counts.some(({ before, after }) => before && !after);
  for (const { word, before, after } of counts) {
    let counted = before ?? after;
    if (before && after) {
      if (leads !== trails) counted = leads ? after : before;
      else if (!keepsCount(before, after)) {
        return refuse(
          `The ${word.text} could count ${quoted(before.text)} or ${quoted(after.text)}. Put a comma between the steps.`,
        );
      }
    }
    if (!counted || counted.times !== undefined) {
      return refuse(
        `${quoted(word.text)} is neither a hex nor the count of a step. Write a count as F3, a hex as 0507.`,
      );
    }
    counted.times = word.count;
  }
  const outOfRange = words.filter(isCountable).find(({ times = 1 }) => times < 1 || times > MAX_PATH_STEPS);
  if (outOfRange) return refuse(`The count of ${quoted(outOfRange.text)} must be from 1 to ${MAX_PATH_STEPS}.`);
  return ok(words.filter(({ kind }) => kind !== 'count' && kind !== 'pause'));
}

type Leg = PathWord | { kind: 'facing'; facing: Facing; text: string };

/** Joins "face NE" and "turn to NE" into one leg. */
function joinFacings(words: PathWord[]): Result<Leg[]> {
  const legs: Leg[] = [];
  for (const [index, word] of words.entries()) {
    const [before, after] = [words[index - 1], words[index + 1]];
    if (word.kind === 'direction' && (before?.kind === 'face' || before?.kind === 'turn')) {
      if (word.times !== undefined) return refuse(`A facing takes no count, as ${quoted(word.text)} has. ${EXAMPLES}`);
      legs.push({ kind: 'facing', facing: word.direction, text: `${before.text} ${word.text}` });
    } else if (word.kind === 'face' || word.kind === 'turn') {
      const turns = isStep(after, 'L', 'R') || isStep(before, 'L', 'R') || after?.kind === 'around';
      if (after?.kind !== 'direction' && !(word.kind === 'turn' && (turns || after?.kind === 'face'))) {
        return refuse(`${quoted(word.text)} needs a direction. Try turn left, or face NE.`);
      }
    } else legs.push(word);
  }
  return ok(legs);
}

const repeated = <T>(item: T, times = 1) => Array.from({ length: times }, () => item);

function stepsOf(legs: Leg[], start: Facing | undefined): Result<TypedPath> {
  const steps: Step[] = [];
  for (const leg of legs) {
    if (steps.at(-1) === 'exit' && !(leg.kind === 'step' && leg.step === 'exit')) {
      return refuse(`${quoted(leg.text)} comes after leaving the map. Put exit last.`);
    }
    if (leg.kind === 'around') steps.push('R', 'R', 'R');
    if (leg.kind === 'step' && steps.at(-1) !== 'exit') {
      if (leg.times !== undefined && ['stand', 'drop', 'exit'].includes(leg.step)) {
        return refuse(`${quoted(leg.text)} takes no count. For a VTOL's height, write up 2 or down 2.`);
      }
      steps.push(...repeated(leg.step, leg.times));
    }
    if (leg.kind === 'facing' || leg.kind === 'direction') {
      if (start === undefined) return refuse(`I cannot work out the turns for ${quoted(leg.text)}. Use L and R.`);
      const now = steps.reduce((facing, step) => turned(facing, Number(step === 'R') - Number(step === 'L')), start);
      steps.push(...turnsBetween(now, leg.kind === 'facing' ? leg.facing : leg.direction));
      if (leg.kind === 'direction') steps.push(...repeated<Step>('F', leg.times));
    }
    if (steps.length > MAX_PATH_STEPS) return refuse(TOO_MANY);
  }
  return ok({ kind: 'steps', steps });
}

/** A path that names where it ends: a hex, compass directions, or a jump in place. */
function destinationOf(legs: Leg[], jumps: boolean): Result<TypedPath> {
  const [first] = legs;
  const exit = !jumps && first?.kind === 'hex' && legs.some((leg) => leg.kind === 'step' && leg.step === 'exit');
  const rest = exit ? legs.filter((leg) => leg.kind !== 'step' || leg.step !== 'exit') : legs;
  const last = rest.at(-1);
  // "0507 NE" can only be a facing.
  const bare = first?.kind === 'hex' && last?.kind === 'direction' && last.times === undefined;
  const facing = last?.kind === 'facing' ? last.facing : bare ? last.direction : undefined;
  const way = facing === undefined ? rest : rest.slice(0, -1);
  const faced = facing === undefined ? {} : { facing };

  const stray = first?.kind === 'hex' ? way[1] : way.find(({ kind }) => kind !== 'direction');
  if (stray) {
    const forms = jumps
      ? 'jump to 0507 facing SE, or jump NE NE'
      : 'steps (FFRF), one hex (to 0507) or directions (NE NE)';
    return refuse(`${quoted(stray.text)} does not fit with the rest of the path. Write ${forms}.`);
  }
  if (first?.kind === 'hex') {
    return ok(
      jumps
        ? { kind: 'jump', to: first.hex, ...faced }
        : { kind: 'route', to: first.hex, ...faced, ...(exit && { exit }) },
    );
  }
  const directions = way.flatMap((leg) => (leg.kind === 'direction' ? repeated(leg.direction, leg.times) : []));
  return directions.length > MAX_PATH_STEPS ? refuse(TOO_MANY) : ok({ kind: 'compass', directions, ...faced });
}

/**
 * Given the unit's facing, "FFF face NE" and "walk NE NE" become turns and steps.
 * Bare directions are a jump, unless the unit has no jets. A jump in place is a compass path with no directions.
 */
export function readPath(text: string, facing?: Facing, hasJets = true): Result<TypedPath> {
  if (text.length > MAX_PATH_LENGTH) {
    return refuse(`A path may be at most ${MAX_PATH_LENGTH} characters. Use counts, as in F4 R F2.`);
  }
  const words = readPathWords(text);
  const counted = words.ok ? attachCounts(words.value) : words;
  const joined = counted.ok ? joinFacings(counted.value) : counted;
  if (!joined.ok) return joined;

  const said = (kind: Leg['kind']) => joined.value.find((leg) => leg.kind === kind);
  const [jump, walk, stay] = [said('jump'), said('walk'), said('stay')];
  const legs = joined.value.filter(({ kind }) => kind !== 'jump' && kind !== 'walk' && kind !== 'stay');
  const moves = legs.find(
    (leg) =>
      leg.kind === 'hex' ||
      leg.kind === 'direction' ||
      (leg.kind === 'step' && (entersHex(leg.step) || leg.step === 'exit')),
  );
  const [one, other] = jump && walk ? [jump, walk] : [stay, moves];
  if (one && other) return refuse(`${quoted(one.text)} and ${quoted(other.text)} cannot both be done. Choose one.`);
  if (legs.length === 0 && !stay && !(jump && /place|here/i.test(text))) {
    return refuse(`That path does not say where to go. ${EXAMPLES}`);
  }
  if (jump || said('hex')) return destinationOf(legs, jump !== undefined);
  const onFoot = walk || (!/\bland/i.test(text) && (!hasJets || /\b(?:go|move|head)\b/i.test(text)));
  const compass = said('direction') && !(onFoot && facing !== undefined);
  return compass ? destinationOf(legs, false) : stepsOf(legs, facing);
}

/** What follows "to" in a path such as "run towards the Panther", which may be a unit's name. */
export const goalIn = (text: string): string | undefined =>
  /^(?:(?:go|move|walk|run|head|drive|fly|advance|close in)\s+)?(?:to|towards?|at|on)\s+(\D.*)$/i.exec(
    text.trim(),
  )?.[1];

/** A path to a unit has no length of its own to settle the pace, so its verb does. */
export const asksToWalk = (text: string): boolean => /^\s*walk\b/i.test(text);

/** The shortest natural spelling, which `readPath` reads back as the same steps. */
export function spellSteps(steps: Step[]): string {
  if (steps.length === 0) return 'stay';
  const words = steps.map((step, index) => {
    const letters = STEP_LETTERS.get(step);
    if (letters) return letters.length === 1 ? letters : ` ${letters} `;
    // "stand up" and "drop down" are each one step.
    return ` ${step}${['up', 'down'].includes(steps[index + 1] ?? '') && step !== steps[index + 1] ? ',' : ''} `;
  });
  return words
    .join('')
    .replace(/ +/g, ' ')
    .replace(/\b(up|down)(?: \1)+\b/g, (run, step: string) => `${step} ${run.split(' ').length},`)
    .replace(/,+/g, ',')
    .replace(/^ |[, ]+$/g, '');
}
