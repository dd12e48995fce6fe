import { movesBeforeFire } from '../../battle/plans/preview.js';
import type { Game } from '../../game/game.js';
import { spellSteps } from '../../language/paths/path.js';
import { AFTER_A_HIT, aimCollision } from '../../rules/attack/collisions.js';
import { attackerMovement, movementModifiers, woodsAround } from '../../rules/attack/toHit.js';
import { depthOf, type Terrain, terrainAt } from '../../rules/board/board.js';
import { FACING_NAMES, hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { boostedRun, boostersOf } from '../../rules/movement/boosters.js';
import { jumpMp } from '../../rules/movement/jumping.js';
import { afterMove, type Trace } from '../../rules/movement/moves.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Move } from '../../rules/orders.js';
import { mountName } from '../../rules/units/mounts.js';
import type { Unit } from '../../rules/units/unit.js';
import { targetName, whereIs } from '../names.js';
import { reasons } from '../reasons.js';
import { capitalised, joined, listOf, percent, plural, signed } from '../text.js';
import { moveRisks, pilotingNumber } from './risks.js';

/** The move as a player would type it. */
export function spellMove(move: Move): string {
  if (move.kind === 'jump') return `jump to ${hexName(move.to)} facing ${FACING_NAMES[move.facing]}`;
  return move.kind === 'death from above' ? move.kind : spellSteps(move.steps);
}

export const groundWords = (terrain: Terrain) =>
  joined(
    ', ',
    terrain.woods > 0 && (terrain.woods === 1 ? 'light woods' : 'heavy woods'),
    depthOf(terrain) > 0 && `depth ${depthOf(terrain)} water`,
    terrain.rough && 'rough',
    terrain.rubble && 'rubble',
    terrain.level !== 0 && `level ${terrain.level}`,
  );

export function speedWords({ battle }: Game, unit: Unit): string {
  const { walk, run } = speedOf(unit);
  const jump = jumpMp(battle.board, unit);
  const [slow, fast] = unit.kind === 'vehicle' ? ['cruise', 'flank'] : ['walk', 'run'];
  const boosters = boostersOf(unit).map((mount) => mountName(unit, mount));
  const boosted = boostedRun(unit) > run && `${boostedRun(unit)} with ${listOf(boosters)}`;
  return joined(', ', `${slow} ${walk}`, run > walk && `${fast} ${run}`, boosted, jump > 0 && `jump ${jump}`);
}

function collisionLines({ battle }: Game, moved: Unit, move: Move): string[] {
  const target = 'target' in move ? findUnit(battle, move.target) : undefined;
  if (!target || !('target' in move)) return [];
  const { modifiers, number, damage, recoil } = aimCollision(battle, moved, move.kind, target);
  const fromAbove = move.kind === 'death from above';
  const upright = chanceOf(pilotingNumber(moved, AFTER_A_HIT[move.kind]));
  const falls = chanceOf(number) * (1 - upright) + (fromAbove ? 1 - chanceOf(number) : 0);
  return [
    `💥 **${capitalised(move.kind)}** on ${targetName(battle, target.id)}: **${number}+** (${percent(chanceOf(number))}) *${reasons(modifiers)}*`,
    `It deals ${damage} and takes ${recoil}, and gives up ${battle.phase !== 'enemy-move' && movesBeforeFire(battle, moved) ? 'this' : "next round's"} Fire phase.`,
    ...(moved.kind === 'mech' ? [`⚠️ **${percent(falls)} risk of a fall.**`] : []),
  ];
}

/** Where a move ends, what it costs, what it earns and what it risks. */
export function moveLines(game: Game, unit: Unit, move: Move, trace: Trace): string[] {
  const { board } = game.battle;
  const moved = afterMove(unit, trace);
  const { mode, end, heat, exits } = trace;
  const ground = groundWords(terrainAt(board, end.at));
  const where = exits
    ? `**off the map** from ${hexName(end.at)}`
    : move.kind === 'death from above'
      ? `**${hexName(findUnit(game.battle, move.target)?.at ?? end.at)}**`
      : `**${whereIs(moved)}**${ground && ` (${ground})`}${end.prone ? ', prone' : ''}`;
  const cost = joined(
    ', ',
    `${end.mp} MP (${speedWords(game, unit)})`,
    plural(end.hexes, 'hex', 'hexes'),
    unit.kind === 'mech' && `heat ${signed(heat)}`,
  );
  const woods = woodsAround(board, moved);
  const earned = `Your shots ${signed(attackerMovement(moved))}. Shots at you ${signed(total(movementModifiers(moved)))}${woods ? `, and ${signed(woods)} for the woods` : ''}.`;
  return [
    mode === 'still'
      ? `**Stand still** in ${where}`
      : `**${capitalised(mode)}** ${'steps' in move ? `\`${spellMove(move)}\` ` : ''}→ ${where}`,
    cost,
    ...(exits ? ['⚠️ This **leaves the battle**, with no more shots.'] : [earned]),
    ...collisionLines(game, moved, move),
    ...moveRisks(game, unit, move, trace),
  ];
}
