import { handOrders } from '../../battle/command/command.js';
import { disciplineModifiers, obeysOn, rollsDiscipline } from '../../battle/command/discipline.js';
import { plannedTrace } from '../../battle/plans/preview.js';
import { commanderOf } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { hexName } from '../../rules/board/hex.js';
import { friendsOf } from '../../rules/field.js';
import { HEAT_SCALE, onScale } from '../../rules/heat/heat.js';
import { chanceOf, type Modifier, total } from '../../rules/modifiers.js';
import { boostNumber } from '../../rules/movement/boosters.js';
import { afterMove, type Trace } from '../../rules/movement/moves.js';
import { checksOf, pilotingModifiers } from '../../rules/movement/piloting.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Move } from '../../rules/orders.js';
import { liveBins } from '../../rules/units/ammo.js';
import { isJammed } from '../../rules/units/jamming.js';
import { gearOf, mountAt } from '../../rules/units/layout.js';
import { hitsOn, mountName } from '../../rules/units/mounts.js';
import { isImmobile, type Unit } from '../../rules/units/unit.js';
import { unitName } from '../names.js';
import { reasons, reasonWords } from '../reasons.js';
import { percent } from '../text.js';

export const pilotingNumber = (unit: Unit, check: Modifier) => total(pilotingModifiers(unit, [check]));

function fallRisk(unit: Unit, trace: Trace): string[] {
  const checks = checksOf(unit, trace);
  const safe = checks.reduce((chance, check) => chance * chanceOf(pilotingNumber(unit, check)), 1);
  const rolls = checks.map((check) => `${reasonWords(check.reason)} ${pilotingNumber(unit, check)}+`).join(', ');
  return safe < 1 ? [`⚠️ **${percent(1 - safe)} risk of a fall** (${rolls}).`] : [];
}

export function boosterRisk(unit: Unit, { boosters }: Trace): string[] {
  return boosters.map((mount) => {
    const number = boostNumber(unit, mount);
    const harm =
      gearOf(mountAt(unit, mount))?.strains === 'legs' ? 'a critical hit in each leg' : 'a critical roll on the engine';
    return `⚠️ That needs its ${mountName(unit, mount)}: **${percent(1 - chanceOf(number))} risk that it fails** (it works on ${number}+), with ${harm} and the move cut to ${speedOf(unit).run} MP. Each round of unbroken use is riskier.`;
  });
}

function clashRisk({ battle, orders }: Game, unit: Unit, { end, exits }: Trace): string[] {
  if (exits || end.at === unit.at) return [];
  const hex = hexName(end.at);
  const friends = friendsOf(battle, unit);
  const ending = friends.filter((friend) => plannedTrace(battle, orders, friend).end.at === end.at);
  const holder = ending.find(({ at }) => at === end.at);
  if (holder) {
    const stays = handOrders(battle, orders, holder).move || isImmobile(holder);
    const risk = stays ? 'stays in' : 'has no move yet. If it stays in';
    return [`⚠️ ${unitName(holder)} ${risk} ${hex}${stays ? ', so' : ','} you **stop short** (100%).`];
  }
  if (ending.length === 0) return [];
  return [
    `⚠️ ${ending.map(unitName).join(' and ')} will also end in ${hex}: **${percent(1 - 1 / (ending.length + 1))} risk of stopping short**.`,
  ];
}

function disobedienceRisk({ battle, orders }: Game, unit: Unit, move: Move, trace: Trace): string[] {
  if (!rollsDiscipline(battle, unit, true)) return [];
  const modifiers = disciplineModifiers(battle, [{ unit, move, trace, order: null, byHand: orders[unit.id] ?? {} }]);
  const score = obeysOn(battle, unit, modifiers);
  const why = modifiers.length > 0 ? `; ${reasons(modifiers)}` : '';
  return [`🎲 Discipline: obeys ${percent(Math.min(1, score / 12))} of the time (${score} or less on 1d12${why}).`];
}

function jammingRisk({ battle }: Game, unit: Unit, trace: Trace): string[] {
  const hasRobots = friendsOf(battle, unit).some(({ id, robot }) => {
    const { leader, controlLost } = commanderOf(battle, id);
    return robot && leader === unit.id && !controlLost;
  });
  const jammed = hasRobots && isJammed(battle, afterMove(unit, trace));
  return jammed
    ? ["⚠️ That is within an enemy jammer's reach: **you lose your robots for the rest of the battle**."]
    : [];
}

export const moveRisks = (game: Game, unit: Unit, move: Move, trace: Trace): string[] => [
  ...boosterRisk(unit, trace),
  ...fallRisk(unit, trace),
  ...clashRisk(game, unit, trace),
  ...jammingRisk(game, unit, trace),
  ...disobedienceRisk(game, unit, move, trace),
];

export function heatRisks(unit: Unit, heat: number): string[] {
  if (unit.kind !== 'mech') return [];
  const risk = (scale: 'shutdown' | 'ammo', what: string) => {
    const number = onScale(HEAT_SCALE[scale], heat);
    return (
      number > 0 &&
      `⚠️ **${percent(1 - chanceOf(number))} risk of ${what}**${number > 12 ? '' : ` (avoided on ${number}+)`}.`
    );
  };
  const wounds = hitsOn(unit, 'life support') > 0 && !unit.robot ? onScale(HEAT_SCALE.lifeSupport, heat) : 0;
  return [
    !unit.shutdown && risk('shutdown', 'shutdown'),
    liveBins(unit).length > 0 && risk('ammo', 'an ammo explosion'),
    wounds > 0 && `⚠️ With life support hit, that heat **wounds the pilot**${wounds > 1 ? ' twice' : ''}.`,
  ].filter((line) => line !== false);
}
