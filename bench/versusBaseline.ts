import { playOut } from '../src/battle/forecast.js';
import type { Board } from '../src/rules/board/board.js';
import { required } from '../src/rules/result.js';
import { otherSide, type Side } from '../src/rules/units/unit.js';
import { computer } from '../src/tactics/computer.js';
import { baseline } from './baseline.js';
import { battleOn, LANCE_ON_LANCE, mapsFor } from './battles.js';
import { note, percent, report } from './measure.js';

const BATTLES = 400;

/** In each four battles on a map, the computer plays each lance from each side. */
function duel(boards: Board[], index: number, seed: string, rival = baseline) {
  const board = required(boards[Math.floor(index / 4) % boards.length], 'map');
  const side: Side = index % 2 === 0 ? 'players' : 'enemy';
  const forces = index % 4 < 2 ? LANCE_ON_LANCE : { players: LANCE_ON_LANCE.enemy, enemy: LANCE_ON_LANCE.players };
  const planners = { players: rival, enemy: rival, [side]: computer };
  const { winner } = playOut(battleOn(board, forces, { commandRolls: false }), `${seed} ${index}`, planners);
  const lance = forces[side] === LANCE_ON_LANCE.players ? 'Grand Dragon' : 'Thunderbolt';
  return { side, lance, won: winner === side, lost: winner === otherSide(side) };
}

export function versusBaseline(): boolean {
  const boards = mapsFor(4);
  const duels = Array.from({ length: BATTLES }, (_, index) => duel(boards, index, 'strength'));
  const wins = (among: typeof duels) => percent(among.filter(({ won }) => won).length, among.length);
  const [won, lost] = [duels.filter((each) => each.won).length, duels.filter((each) => each.lost).length];
  const met = report(
    `wins ${wins(duels)} against the baseline: ${won} won, ${lost} lost, ${BATTLES - won - lost} drawn or undecided`,
    '70% or more',
    won >= 0.7 * BATTLES,
  );
  note(
    `moving last ${wins(duels.filter(({ side }) => side === 'players'))}, first ${wins(duels.filter(({ side }) => side === 'enemy'))}`,
  );
  for (const name of ['Grand Dragon', 'Thunderbolt'])
    note(`with the ${name}'s lance ${wins(duels.filter(({ lance }) => lance === name))}`);
  return met;
}
