import { asIfArrived, awaitsHelp, dueRound, everyUnit, isInTime } from '../battle/state/reinforcements.js';
import { type Battle, commanderOf } from '../battle/state/state.js';
import { mil } from '../campaign/money.js';
import type { Game } from '../game/game.js';
import type { EmbedField } from '../game/message.js';
import { movementModifiers } from '../rules/attack/toHit.js';
import { terrainAt } from '../rules/board/board.js';
import { activeOn } from '../rules/field.js';
import { total } from '../rules/modifiers.js';
import type { Objective } from '../rules/objectives.js';
import { stocksOf } from '../rules/units/ammo.js';
import { hasModule, JAMMER_RANGE } from '../rules/units/jamming.js';
import { newMachine, pointsLeft } from '../rules/units/machine.js';
import { isActive, SIDES, type Unit } from '../rules/units/unit.js';
import { abilityNames } from './abilities.js';
import { faultsOf, heatEffects } from './faults.js';
import { fullName, objectiveWords, SIDE_WORDS, whereIs } from './names.js';
import { fieldsOf } from './pages.js';
import { whenAndWhere } from './reinforcements.js';
import { capitalised, joined, mention, percent, plural, signed, userText } from './text.js';

const LOW_SALVOS = 3;

export function conditionOf(unit: Unit): string {
  if (unit.kind === 'infantry') return plural(unit.troopers, 'trooper');
  const share = pointsLeft(unit) / pointsLeft(newMachine(unit.design));
  return share === 1 ? 'unhurt' : `${percent(share)} intact`;
}

function lowAmmo(unit: Unit): string[] {
  return stocksOf(unit).flatMap(({ name, left, full }) =>
    left <= LOW_SALVOS && left < full ? `${name} ammo ${left === 0 ? 'out' : `low (${left})`}` : [],
  );
}

/** Everything about a unit that changes a number or a choice. */
function troubles({ battle }: Game, unit: Unit): string[] {
  const { broken, controlLost, waiting } = commanderOf(battle, unit.id);
  return [
    waiting && 'won initiative, and moves after the players',
    unit.shutdown && 'shut down',
    unit.unconscious && 'pilot unconscious',
    unit.prone && 'prone',
    broken && 'broken',
    controlLost && 'on its back-up order',
    unit.forfeitsFire && 'gives up its next Fire phase',
    unit.pilot.hits > 0 && `pilot has ${plural(unit.pilot.hits, 'hit')}`,
    ...heatEffects(unit.heat).map((effect) => `heat: ${effect}`),
    ...faultsOf(unit),
    ...lowAmmo(unit),
  ].filter((trouble) => trouble !== false);
}

function roleWords(game: Game, unit: Unit): string | false {
  const { role, group } = commanderOf(game.battle, unit.id);
  const player = game.seats[unit.id];
  if (role === 'pc') return player ? mention(player) : 'free: `/join`';
  return joined(
    ', ',
    role === 'boss' && '👑 BOSS',
    role === 'mercenary' && role,
    unit.robot && 'robot',
    group && userText(group),
  );
}

const moduleWords = (unit: Unit) => [
  hasModule(unit, 'controller') && 'Controller',
  hasModule(unit, 'jammer') && `📡 jammer (${JAMMER_RANGE} hexes)`,
];

function unitLine(game: Game, unit: Unit): string {
  const { battle } = game;
  if (!isActive(unit)) {
    const parting = commanderOf(battle, unit.id).partingShot !== null;
    return `~~${fullName(unit)}~~ ${unit.fate}${parting ? ', but it still fires this round' : ''}`;
  }
  const title = joined(
    ' · ',
    `**${fullName(unit)}**`,
    roleWords(game, unit),
    ...moduleWords(unit),
    abilityNames(unit.pilot),
  );
  const due = dueRound(battle, unit.id);
  if (due !== undefined && (battle.phase === 'over' || !isInTime(battle, due)))
    return `${title}\nDue in round ${due}, which is too late`;
  if (due !== undefined) return `${title}\n📯 Arrives ${whenAndWhere(battle, unit)} · ${conditionOf(unit)}`;
  // The players have yet to move, so only the enemy's modifier is known.
  const moved = battle.phase !== 'setup' && (unit.side === 'enemy' || battle.phase === 'enemy-fire');
  const facts = joined(
    ' · ',
    whereIs(unit),
    conditionOf(unit),
    unit.kind === 'mech' && battle.phase !== 'setup' && `heat ${unit.heat}`,
    moved && `**${signed(total(movementModifiers(unit)))}** to be hit`,
  );
  const wrong = troubles(game, unit);
  return joined('\n', title, facts, wrong.length > 0 && `⚠️ ${wrong.join('; ')}`);
}

const MARKS = { open: '▫️', done: '✅', failed: '❌' };

export function objectiveLine(battle: Battle, objective: Objective): string {
  const target = objective.kind === 'destroy' ? objective.target : undefined;
  const building = typeof target === 'number' && terrainAt(battle.board, target).building;
  const notes = joined(
    ', ',
    building && `CF ${building.cf} left`,
    !objective.decisive && 'optional',
    objective.pay ? `pays ${mil(objective.pay)}` : false,
  );
  return `${MARKS[objective.state]} ${objectiveWords(asIfArrived(battle), objective)}${notes && ` (${notes})`}`;
}

export function objectiveFields({ battle }: Game): EmbedField[] {
  const { roundLimit, modifier } = battle.rules;
  return fieldsOf('Objectives and conditions', [
    ...battle.objectives.map((objective) => objectiveLine(battle, objective)),
    ...SIDES.filter(
      (side) => battle.phase !== 'over' && awaitsHelp(battle, side) && activeOn(battle, side).length === 0,
    ).map(
      (side) => `Nothing is on the field for ${SIDE_WORDS[side]}, but the battle goes on while reinforcements are due.`,
    ),
    ...(roundLimit ? [`The battle ends after round ${roundLimit}.`] : []),
    ...(modifier ? [`${userText(modifier.label)}: ${signed(modifier.value)} to every shot.`] : []),
  ]);
}

export const rosterFields = (game: Game): EmbedField[] =>
  SIDES.flatMap((side) =>
    fieldsOf(
      capitalised(side),
      everyUnit(game.battle)
        .filter((unit) => unit.side === side)
        .map((unit) => unitLine(game, unit)),
    ),
  );
