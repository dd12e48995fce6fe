import { type Game, seatsOf } from '../battle/game.js';
import { isActive } from '../rules/unit.js';
import { freeMechs } from '../views/briefing.js';
import { GM_ID, memberName, REGULARS } from './members.js';
import type { Hint } from './page/protocol.js';

export const TUTORIAL = 'first-contact';

/** Legal from the tutorial's starting hexes. */
const OPENING_MOVES: Record<string, string> = { A1: 'FFRFFFF', A2: 'NE, NE, NE, NE, NE, SE - land facing SE' };

const hint = (text: string, member: string, ...lines: string[]): Hint => ({
  text,
  lines: lines.map((line) => ({ as: memberName(member), line })),
});

const isTutorialOpening = ({ battle }: Game) =>
  battle.round === 1 && battle.name.toLowerCase().replace(' ', '-') === TUTORIAL;

/** The next thing that this member might type. */
export function hintFor(game: Game | undefined, member: string): Hint {
  if (!game || game.battle.phase === 'over') return hint('The GM sets up a battle:', GM_ID, '/battle new scenario:');
  const { battle, orders, seats } = game;
  if (battle.phase === 'setup') return hint('The GM adds units, then begins:', GM_ID, '/battle add ', '/battle start');
  const resolve = (text: string) => hint(text, GM_ID, '/resolve-turn');
  if (battle.phase !== 'orders') return resolve('The GM orders the enemy, then goes on:');

  const own = battle.units.find((unit) => isActive(unit) && seatsOf(game, member).includes(unit.id));
  const [free] = freeMechs(game);
  if (!own) {
    if (member !== GM_ID && free) return hint('Take a mech:', member, `/join ${free.id}`);
    const empty = free && Object.keys(seats).length === 0;
    return empty ? hint('A player takes a mech:', REGULARS[0], `/join ${free.id}`) : resolve('When orders are in:');
  }
  const { move, fire } = orders[own.id] ?? {};
  if (game.ready.includes(member) || fire) return resolve('Play the round:');
  if (move) return hint('Choose a target, or type:', member, '/fire ');
  const opening = isTutorialOpening(game) ? OPENING_MOVES[own.id] : undefined;
  return hint('Press Move, or type:', member, `/move ${opening ?? ''}`);
}
