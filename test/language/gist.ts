import { contextFor } from '../../src/language/orders/context.js';
import { readOrder } from '../../src/language/orders/read.js';
import { moveAlong } from '../../src/language/turns/moves.js';
import { readTurn } from '../../src/language/turns/read.js';
import { readWeapons } from '../../src/language/weapons/choice.js';
import { FACING_NAMES, hexName } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { mountOf } from '../../src/rules/units/layout.js';
import { type TargetChoice, targetsOf } from '../../src/tactics/standingOrder.js';
import { openField } from './openField.js';

export const battle = openField();
export const [wolverine, hunchback] = [unitOf(battle, 'A1'), unitOf(battle, 'A3')];

export const orderFrom = (text: string) =>
  readOrder(text, { ...contextFor(battle, hunchback), standing: { order: 'hold' } });
export const turnFrom = (text: string) => readTurn(text, wolverine, contextFor(battle, wolverine));

const choiceWord = (choice: TargetChoice) =>
  typeof choice === 'string'
    ? choice
    : 'friend' in choice
      ? `${choice.friend}'s`
      : 'kind' in choice
        ? choice.kind
        : choice.rule;
const inOrder = (choices: TargetChoice[]) => choices.map(choiceWord).join('>');
const fields = (record: object) =>
  Object.entries(record)
    .map(([key, value]) => `${key}:${Array.isArray(value) && key !== 'via' ? value.toSorted() : value}`)
    .toSorted();
const line = (separator: string, ...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(separator);

/** The whole of a reading, in a few words. */
export function orderGist(text: string): string {
  const read = orderFrom(text);
  if (!read.ok) return 'refused';
  const { order, target: _target, targets: _targets, ...rest } = read.value;
  return line(' ', order, inOrder(targetsOf(read.value)), ...fields(rest));
}

export function turnGist(text: string): string {
  const read = turnFrom(text);
  if (!read.ok) return 'refused';
  const { course, under, fire, melee, spot, withdrawIf } = read.value;
  const move = course && moveAlong(battle, wolverine, course);
  const traced = move?.ok ? traceMove(battle, wolverine, move.value) : move;
  if (traced && !traced.ok) return 'refused';
  const { volleys = [], ...limits } = fire ?? {};
  const shots = volleys.map(({ targets, weapons }) => {
    const named = weapons === undefined ? undefined : readWeapons(weapons, wolverine);
    const names = named?.ok && named.value.weapons.map((weapon) => mountOf(wolverine, weapon).item).toSorted();
    return line(' ', inOrder(targets) || 'best', names ? names.join() : '', ...fields(limits));
  });
  return line(
    '; ',
    traced && `${hexName(traced.value.end.at)} ${FACING_NAMES[traced.value.end.facing]}`,
    under && `under ${under.withdraw ? 'withdraw' : under.order}`,
    ...(fire && shots.length === 0 ? ['hold fire'] : shots),
    melee && line(' ', melee.attack, melee.target),
    spot && `spot ${spot}`,
    withdrawIf && `withdrawIf ${withdrawIf}`,
  );
}

export const rowsOf = (table: [string, string][]) =>
  table.flatMap(([gist, texts]) => texts.split('|').map((text) => [text.trim(), gist] as const));
