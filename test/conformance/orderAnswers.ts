import { leaderOf } from '../../src/battle/command/muster.js';
import { turnUnder } from '../../src/battle/plans/turnUnder.js';
import { contextFor } from '../../src/language/orders/context.js';
import { readOrder } from '../../src/language/orders/read.js';
import { moveAlong } from '../../src/language/turns/moves.js';
import { readTurn } from '../../src/language/turns/read.js';
import { readWeapons } from '../../src/language/weapons/choice.js';
import { FACING_NAMES, hexName } from '../../src/rules/board/hex.js';
import { WEAPONS } from '../../src/rules/equipment/catalogue.js';
import { unitOf } from '../../src/rules/field.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { ok } from '../../src/rules/result.js';
import { mountOf, weaponsOf } from '../../src/rules/units/layout.js';
import type { Unit } from '../../src/rules/units/unit.js';
import { type StandingOrder, type TargetChoice, targetsOf } from '../../src/tactics/standingOrder.js';
import { openField } from '../language/openField.js';

const battle = openField();
const NOT_UNDERSTOOD = { understood: false };

function targetWords(unit: Unit, choices: TargetChoice[]): string {
  const { foes } = contextFor(battle, unit);
  const words = choices.flatMap((choice) => {
    if (typeof choice === 'string') return choice;
    if (choice.rule === 'target of') return `${choice.friend}'s`;
    if (choice.rule === 'kind') return foes.filter(({ kind }) => kind === choice.kind).map(({ id }) => id);
    return choice.rule === 'boss' ? foes.filter(({ boss }) => boss).map(({ id }) => id) : choice.rule;
  });
  return [...new Set(words)].join('>');
}

const namesOf = (unit: Unit) => [...new Set(weaponsOf(unit.design).map(({ item }) => item))];
const reachOf = (unit: Unit) => Math.max(...namesOf(unit).map((name) => WEAPONS[name].ranges.at(-1) ?? 0));

function orderFacts(unit: Unit, order: StandingOrder) {
  const { at, via = [], from, spare, weapons, alpha } = order;
  const fired = namesOf(unit).filter((name) => (weapons?.includes(name) ?? true) && !spare?.includes(name));
  return {
    ...order,
    order: order.withdraw ? 'withdraw' : order.order === 'engage' ? 'oppose' : order.order,
    targets: targetWords(unit, targetsOf(order)) || (order.order === 'engage' ? undefined : 'nearest'),
    follow: order.order === 'follow' ? (order.follow ?? leaderOf(battle, unit)) : undefined,
    route: at === undefined ? undefined : [...via, at].map(hexName).join('>'),
    at: undefined,
    minRange: order.outOfRange && from ? reachOf(unitOf(battle, from)) + 1 : order.minRange,
    weapons: weapons || spare || alpha ? fired : undefined,
    melee: order.noMelee ? false : order.melee,
    withdrawIf: order.withdrawIf?.join(),
  };
}

export function answerOrder(text: string) {
  const unit = unitOf(battle, 'A3');
  const read = readOrder(text, { ...contextFor(battle, unit), standing: { order: 'hold' } });
  return read.ok ? { understood: true, ...orderFacts(unit, read.value) } : NOT_UNDERSTOOD;
}

export function answerTurn(text: string) {
  const unit = unitOf(battle, 'A1');
  const read = readTurn(text, unit, contextFor(battle, unit));
  if (!read.ok) return NOT_UNDERSTOOD;
  const { course, under, fire, melee, noMelee, run, spot, withdrawIf } = read.value;
  const move = course
    ? moveAlong(battle, unit, course)
    : under && ok(turnUnder({ battle, orders: {}, unit, order: under }).move);
  const traced = move?.ok ? traceMove(battle, unit, move.value) : move;
  if (traced && (!traced.ok || (course?.ends ?? traced.value.end.at) !== traced.value.end.at)) return NOT_UNDERSTOOD;
  const { volleys = [], ...limits } = fire ?? {};
  const named = volleys.flatMap(({ weapons }) => {
    const chosen = weapons === undefined ? undefined : readWeapons(weapons, unit);
    return chosen?.ok ? chosen.value.weapons.map((weapon) => mountOf(unit, weapon).item) : [];
  });
  const aimed = volleys.flatMap(({ targets }) => targets);
  const other = melee?.target ?? spot;
  return {
    understood: true,
    ...(under && orderFacts(unit, under)),
    ...(spot && { order: 'spot' }),
    ...limits,
    at: traced && hexName(traced.value.end.at),
    facing: traced && FACING_NAMES[traced.value.end.facing],
    mode: traced?.value.mode,
    ...(course?.way.kind === 'through' && { route: course.way.hexes.map(hexName).join('>') }),
    targets: targetWords(unit, aimed.length === 0 && other ? [other] : aimed) || undefined,
    weapons: named.length > 0 ? [...new Set(named)] : undefined,
    holdFire: fire?.volleys.length === 0 || undefined,
    melee: noMelee ? false : melee?.attack,
    run,
    withdrawIf: withdrawIf?.join(),
  };
}
