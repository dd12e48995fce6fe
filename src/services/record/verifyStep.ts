import { isDeepStrictEqual } from 'node:util';
import { replaying } from '../../battle/decisions.js';
import { retakesOf } from '../../battle/retakes.js';
import type { BattleEvent } from '../../battle/state/events.js';
import { everyUnit } from '../../battle/state/reinforcements.js';
import { type Battle, stepKey } from '../../battle/state/state.js';
import { facesFor, type Purpose } from '../../rules/dice.js';
import { groupBy, sum } from '../../rules/lists.js';
import { boardHash } from '../../store/boards.js';
import type { Step } from '../../store/steps.js';
import { runStep } from '../workers/stepper.js';

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
const same = (a: unknown, b: unknown) => isDeepStrictEqual(asStored(a), asStored(b));
const comparable = (battle: Battle) => ({ ...battle, board: boardHash(battle.board), revision: 0 });

const USUAL_DICE: Partial<Record<string, string>> = {
  discipline: '1d12',
  morale: '1d12',
  initiative: '2d6',
  'to-hit': '2d6',
};
const MOST_DICE = 20;

const purposeOf = (key: string) => key.split('/').at(-2) ?? '';

export function rollFault({ key: stepName, rolls }: Step, seed: string): string | undefined {
  const seen = new Set<string>();
  for (const { key, sides, faces } of rolls) {
    const name = JSON.stringify(key);
    if (!key.startsWith(`${stepName}/`) || seen.has(key))
      return `the roll ${name} is repeated, or belongs to another step`;
    seen.add(key);
    const dice = `${faces.length}d${sides}`;
    if (faces.length > MOST_DICE || (USUAL_DICE[purposeOf(key)] ?? dice) !== dice)
      return `the roll ${name} is not made with ${dice}`;
    const due = facesFor(seed, key, faces.length, sides);
    if (!same(due, faces))
      return `the roll ${name} is recorded as ${faces.join('+')}, but the seed gives ${due.join('+')}`;
  }
  return undefined;
}

function rollsShownBy(event: BattleEvent): [Purpose, number][] {
  switch (event.type) {
    case 'attack':
      return [['to-hit', event.roll]];
    case 'critical-check':
      return [['critical', event.roll]];
    case 'cluster':
      return event.roll === null ? [] : [['cluster', event.roll]];
    case 'intercepted':
      return [['interception', event.roll]];
    case 'motive':
    case 'discipline':
    case 'morale':
      return [[event.type, event.roll]];
    case 'check':
      return event.roll === null ? [] : [[event.check, event.roll]];
    case 'initiative':
      return [event.boss, ...event.rivals].map(({ roll }) => ['initiative', roll]);
    default:
      return [];
  }
}

/** The numbers that the report showed must be the dice that were rolled, in their order. */
export function eventFault({ events, rolls }: Step): string | undefined {
  const rolled = groupBy(rolls, ({ key }) => purposeOf(key));
  for (const [purpose, shown] of events.flatMap(rollsShownBy)) {
    const roll = rolled.get(purpose)?.shift();
    if (!roll) return `it reports a ${purpose} roll of ${shown} that was never rolled`;
    if (sum(roll.faces) !== shown)
      return `it reports ${shown} for the roll ${JSON.stringify(roll.key)}, which was ${sum(roll.faces)}`;
  }
  return undefined;
}

function undoFault({ battle }: Step, earlier: readonly Step[]): string | undefined {
  const field = (each: Battle) => ({
    ...comparable(each),
    commanders: everyUnit(each).map(({ id }) => each.commanders[id]),
  });
  const wanted = field(battle);
  const found = earlier.some((step) => stepKey(step.battle) === stepKey(battle) && same(field(step.battle), wanted));
  return found ? undefined : 'it goes back to a state that the battle was never in';
}

/** Whether a step of this kind can come after those before it. */
export function sequenceFault(step: Step, earlier: readonly Step[]): string | undefined {
  const last = earlier.at(-1);
  const { kind, battle } = step;
  if (battle.revision !== earlier.length + 1) return 'it is out of sequence, so a step is missing or was added';
  if (step.engine < 1) return `there never was an engine version ${step.engine}`;
  if (!last)
    return kind === 'setup' && battle.phase === 'setup' ? undefined : 'the record does not begin with the set-up';
  if (step.engine < last.engine) return 'it claims an older engine than the step before it';
  if (kind === 'setup' || step.key !== stepKey(last.battle)) return 'it does not begin where the step before it ended';
  if (kind === 'undo') return undoFault(step, earlier);
  if (last.battle.phase === 'over') return 'it comes after the battle had ended';
  if (kind !== 'edit') return undefined;
  const stays = battle.round === last.battle.round && [last.battle.phase, 'over'].includes(battle.phase);
  return stays ? undefined : "it is marked as the GM's edit, but moves the round on";
}

/** Plays the step again from the state before it, with the computer's decisions as recorded. */
export function replayFault(step: Step, earlier: readonly Step[], battle: Battle, seed: string): string | undefined {
  const takes = earlier.filter(
    ({ kind, key, seedHash }) => kind === 'advance' && key === step.key && seedHash === step.seedHash,
  );
  const retakes = retakesOf(
    battle,
    takes.map(({ orders }) => orders),
    step.orders,
  );
  if (!same(retakes, step.retakes))
    return 'the units given fresh dice are not those whose orders changed after an undo';
  const replayed = runStep({ battle, orders: step.orders, seed, retakes }, replaying(step.decisions));
  const parted = [...step.events, undefined].findIndex((event, place) => !same([event], [replayed.events[place]]));
  if (parted >= 0) {
    const event = step.events[parted] ?? replayed.events[parted];
    const whose = event && 'unit' in event ? ` by ${event.unit}` : '';
    return `its orders and dice do not give its events: the first to differ is number ${parted + 1}, "${event?.type}"${whose}`;
  }
  if (!same(replayed.rolls, step.rolls)) return 'its orders call for other rolls than those recorded';
  if (replayed.decisions.length < step.decisions.length)
    return 'it records decisions that the computer was never asked for';
  return same(comparable(replayed.battle), comparable(step.battle))
    ? undefined
    : 'its orders and dice do not lead to the state recorded';
}
