import { everyUnit } from '../battle/state/reinforcements.js';
import { awaitsOpening } from '../battle/state/state.js';
import { type Game, isOpenForOrders, playersWho, seatsOf } from '../game/game.js';
import { isActive } from '../rules/units/unit.js';
import type { Planning } from '../services/workers/planning.js';
import { freeMechs } from '../views/briefing.js';
import { verdictOf } from '../views/report/ending.js';
import { listOf } from '../views/text.js';
import { nextOrder } from './coach.js';
import { GM_ID, memberName, REGULARS } from './members.js';
import type { Hint } from './page/protocol.js';

export const TUTORIAL = 'first-contact';

type Line = Hint['lines'][number];

const lineOf = (member: string, line: string): Line => ({ as: memberName(member), line });

/** The GM's part is one line a round, so whoever sends it goes on as themselves. */
const resolveLine = (game: Game): Line => {
  const ghosts = isOpenForOrders(game) && playersWho(game, 'awaited').length > 0;
  return { ...lineOf(GM_ID, `/resolve-turn${ghosts ? ' force:true' : ''}`), aside: true };
};

async function ordersHint(planning: Planning, game: Game, member: string): Promise<Hint> {
  const own = await nextOrder(planning, game, member);
  if (own) {
    const lines = [own.line, ...(own.panel ? [`press ${own.panel}`] : [])];
    return { text: own.text, lines: lines.map((line) => lineOf(member, line)) };
  }

  const [free] = freeMechs(game);
  const plays = (user: string) => everyUnit(game.battle).some((unit) => isActive(unit) && game.seats[unit.id] === user);
  if (free && member !== GM_ID && !plays(member)) {
    const join = lineOf(member, `/join ${free.id}`);
    return seatsOf(game, member).length > 0
      ? { text: 'Your mech is out. Take another, or watch:', lines: [join, resolveLine(game)] }
      : { text: 'Take a mech:', lines: [join] };
  }
  if (free && Object.keys(game.seats).length === 0)
    return { text: 'A player takes a mech:', lines: [lineOf(REGULARS[0], `/join ${free.id}`)] };

  const awaited = playersWho(game, 'awaited');
  const [first] = awaited;
  if (first === undefined) return { text: 'The GM plays the round:', lines: [resolveLine(game)] };
  const theirs = await nextOrder(planning, game, first);
  return {
    text: `Waiting for ${listOf(awaited.map(memberName))}. Order for them, or go on without:`,
    lines: [...(theirs ? [lineOf(first, theirs.line)] : []), resolveLine(game)],
  };
}

/** What this member might do next. Taking the first line each time plays a battle to its end. */
export async function hintFor(planning: Planning, game: Game | undefined, member: string): Promise<Hint> {
  const setUp = [lineOf(GM_ID, '/battle new scenario:')];
  if (!game) return { text: 'The GM sets up a battle:', lines: setUp };
  const { phase, outcome } = game.battle;
  if (phase === 'over')
    return { text: `${outcome ? verdictOf(outcome) : 'The battle is over'}. Play another:`, lines: setUp };
  if (phase === 'orders') return ordersHint(planning, game, member);
  const [opener] = awaitsOpening(game.battle) ? playersWho(game, 'awaited', 'ordered') : [];
  if (opener)
    return { text: 'The enemy makes its opening move:', lines: [lineOf(opener, '/ready'), lineOf(opener, '/move ')] };
  if (phase !== 'setup') return { text: 'The GM orders the enemy, then goes on:', lines: [resolveLine(game)] };
  const [add, start] = [lineOf(GM_ID, '/battle add '), lineOf(GM_ID, '/battle start')];
  return new Set(everyUnit(game.battle).map(({ side }) => side)).size > 1
    ? { text: 'The GM begins, or adds more units:', lines: [start, add] }
    : { text: 'The GM adds units to both sides:', lines: [add] };
}
