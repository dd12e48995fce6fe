import { type Game, isRunning, seatsOf, sideOf } from '../game/game.js';
import { campaignBehind } from '../services/campaign/aftermath.js';
import { deny } from '../services/refusal.js';
import { joined, mention } from '../views/text.js';
import type { Access, Action, Context } from './define.js';

/** The channel's battle, or its last one. */
export const gameOf = ({ game }: Context): Game =>
  game ?? deny('There is no battle in this channel. A GM sets one up with `/battle new`.');

const isOnAutopilot = ({ app }: Context, game: Game) => Boolean(campaignBehind(app, game)?.autopilot);

/** What to tell someone for whom a battle has no mech. */
export const waysIn = (context: Context, game: Game, otherwise: string) =>
  isOnAutopilot(context, game)
    ? 'Everyone with a character is deployed for the next mission. Ask for one with `/company enlist`.'
    : otherwise;

/** A battle that is being set up or fought. */
export function openGameOf(context: Context): Game {
  const game = gameOf(context);
  if (game.battle.phase !== 'over') return game;
  const next = isOnAutopilot(context, game)
    ? '`/contract status` says what comes next.'
    : 'A GM sets up the next with `/battle new`.';
  return deny(`The battle in this channel is over. ${next}`);
}

export function runningGameOf(context: Context): Game {
  const game = openGameOf(context);
  if (isRunning(game)) return game;
  const opens = sideOf(game, context.caller.userId) === 'enemy' && 'You will then be asked for your opening move.';
  const start = isOnAutopilot(context, game)
    ? "It begins when the company's players are ready, or their time is up."
    : 'The GM begins it with `/battle start`.';
  return deny(joined(' ', 'The battle has not begun.', start, opens));
}

/** For orders and `/resolve-turn`, which were meant for the field as their sender last saw it. */
export function currentGameOf(context: Context): Game {
  const game = runningGameOf(context);
  if (context.caller.sentAt >= game.turnBeganAt) return game;
  return deny(
    `That was sent before round ${game.battle.round} began, so nothing was done. Look at the new map, then send it again.`,
  );
}

/** For standing orders, which may be given before the battle begins. */
export const standingGameOf = (context: Context) =>
  isRunning(openGameOf(context)) ? currentGameOf(context) : openGameOf(context);

const EARLIER_BATTLE = 'That button belongs to an earlier battle, so nothing was changed.';

/** For a button that holds for as long as its battle does. */
export function sameGameOf(context: Context, gameId: string | undefined): Game {
  const game = openGameOf(context);
  return Number(gameId) === game.id ? game : deny(EARLIER_BATTLE);
}

export const isGm = ({ caller }: Pick<Context, 'caller'>, game: Game) =>
  caller.managesServer || game.gms.includes(caller.userId);

export const ANYONE: Access = { who: 'anyone', check() {} };

export const GM: Access = {
  who: 'GM',
  check(context) {
    const game = gameOf(context);
    if (!isGm(context, game))
      deny(`Only this battle's GM (${game.gms.map(mention).join(', ') || 'a member with Manage Server'}) can do that.`);
  },
};

/** Someone with a mech in this battle, or its GM. Which units they may order is checked for each unit. */
export const PLAYERS: Access = {
  who: 'players',
  check(context) {
    const game = gameOf(context);
    if (isGm(context, game) || seatsOf(game, context.caller.userId).length > 0) return;
    deny('You have no mech in this battle. Take a free one with `/join`.');
  },
};

/** An action whose id came from `turnId`. One from an earlier round says so, and changes nothing. */
export const turnAction = (action: Action): Action => ({
  ...action,
  run(context, [gameId, turn, ...args], values) {
    const game = gameOf(context);
    if (Number(gameId) !== game.id) deny(EARLIER_BATTLE);
    if (Number(turn) !== game.turn)
      deny('That button is from an earlier round, so nothing was changed. Use the latest status post, or `/status`.');
    return action.run(context, args, values);
  },
});
