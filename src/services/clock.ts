import { setImmediate as breathe } from 'node:timers/promises';
import { hasPosted } from '../battle/command/command.js';
import { awaitsOpening } from '../battle/state/state.js';
import { attendance, type Clock, type Game, isOpenForOrders, isRunning, playersWho } from '../game/game.js';
import { dueCampaigns } from '../store/campaigns.js';
import { transaction } from '../store/database.js';
import { dueGames, loadGame, saveGame } from '../store/games.js';
import { roundWords } from '../views/scenes.js';
import { listOf, mention, timestamp } from '../views/text.js';
import type { App } from './app.js';
import { campaignBehind } from './campaign/aftermath.js';
import { steer } from './campaign/autopilot.js';
import { post } from './record/post.js';
import { refreshStatus } from './record/record.js';
import { resolveTurn } from './resolver.js';

const TICK_MS = 5000;
/** The reminder comes with this share of the time left. */
const REMINDER_SHARE = 1 / 4;
const MOST_IDLE_ROUNDS = 2;

/** The clock with this turn's time running from `now`. */
export function wound(clock: Clock, now: number): Clock {
  if (clock.period === null) return { ...clock, remindAt: null, dueAt: null };
  const dueAt = now + clock.period;
  return { ...clock, dueAt, remindAt: dueAt - Math.round(clock.period * REMINDER_SHARE) };
}

/** Every player is out of the fight or unconscious. Without a round limit it waits all the same, or it might never stop. */
const hasNobodyToAsk = (game: Game) =>
  game.clock.auto &&
  game.battle.phase === 'orders' &&
  game.battle.rules.roundLimit !== null &&
  Object.keys(game.seats).length > 0 &&
  attendance(game).size === 0;

/** Called in the transaction that notes a status post as sent. One sent again leaves the deadline as it is. */
export function statusDelivered(app: App, gameId: number, turn: number, messageId: string): void {
  const before = loadGame(app.db, gameId);
  if (!before || turn < (before.status?.turn ?? 0)) return;
  const current = turn === before.turn && isRunning(before);
  const starts = current && before.status?.turn !== turn && !before.faulted && before.clock.dueAt === null;
  const next = hasNobodyToAsk(before) ? { ...before.clock, dueAt: app.now() } : wound(before.clock, app.now());
  const clock = starts ? next : before.clock;
  const game = saveGame(app.db, { ...before, status: { messageId, turn }, clock });
  const edited = game.battle.revision !== turn;
  const ordered = game.ready.length > 0 || Object.keys(game.orders).length > 0;
  if (current && (clock.dueAt !== null || ordered || edited)) refreshStatus(app, game, { redraw: edited });
}

const isPaused = ({ clock, status, turn }: Game) =>
  clock.auto && clock.dueAt === null && clock.idleRounds >= MOST_IDLE_ROUNDS && status?.turn === turn;

/** With no GM to do it, one player who comes back must be able to start the clock again. */
export const unpaused = (app: App, game: Game): Game =>
  isPaused(game) ? { ...game, clock: wound(game.clock, app.now()) } : game;

/**
 * Under `auto`, once every player is ready or away and one at least is ready: the work to do after the commit.
 * An opening move needs no `auto`, since the GM has asked for the battle to begin.
 * Call it with the game as just saved. The pauses of `enemy-control: gm` wait for the GM, whoever is ready.
 */
export function resolveIfReady(app: App, game: Game): (() => Promise<unknown>) | undefined {
  const goesOn = awaitsOpening(game.battle) ? game.battle.rules.enemyControl === 'computer' : game.clock.auto;
  if (!goesOn || game.faulted || !isOpenForOrders(game)) return undefined;
  const players = [...attendance(game).keys()];
  const isReady = (user: string) => game.ready.includes(user);
  if (!players.some(isReady) || !players.every((user) => isReady(user) || game.away.includes(user))) {
    if (players.some(isReady) && isPaused(game)) saveGame(app.db, unpaused(app, game));
    return undefined;
  }
  // If the bot stops before the round is played, the clock finds it due.
  saveGame(app.db, { ...game, clock: { ...game.clock, remindAt: null, dueAt: app.now() } });
  return () => resolveTurn(app, game, null);
}

const tell = (app: App, game: Game, users: string[], text: string) =>
  post(app, game, { content: `${users.map(mention).join(' ')} ${text}`, pings: users });

function remind(app: App, game: Game, dueAt: number): void {
  saveGame(app.db, { ...game, clock: { ...game.clock, remindAt: null } });
  const when = timestamp(dueAt);
  if (!isOpenForOrders(game)) {
    const then = game.clock.auto ? ' After that, the computer decides for the enemy.' : '';
    tell(app, game, game.gms, `The enemy's orders and \`/resolve-turn\` are due by ${when}.${then}`);
    return;
  }
  const awaited = playersWho(game, 'awaited');
  const then = game.clock.auto ? ' After that, your ghosting instructions take over.' : '';
  if (awaited.length > 0)
    tell(app, game, awaited, `Your orders for ${roundWords(game.battle)} are due by ${when}.${then}`);
}

function timeIsUp(game: Game): string {
  if (!isOpenForOrders(game)) return "Time is up for the enemy's orders. `/resolve-turn` goes on.";
  const silent = playersWho(game, 'awaited', 'away');
  const who = silent.length > 0 ? `No orders from ${listOf(silent.map(mention))}.` : 'Everyone has ordered.';
  return `Time is up for ${roundWords(game.battle)}. ${who} \`/resolve-turn\` plays it; \`/gm deadline\` gives more time.`;
}

const isDeserted = ({ battle, clock, ready, orders }: Game) =>
  battle.phase === 'orders' &&
  clock.idleRounds >= MOST_IDLE_ROUNDS &&
  ready.length === 0 &&
  !Object.values(orders).some((given) => hasPosted(given) || given.standing);

const PAUSED =
  'Nobody has ordered for two rounds, nor in this one, so the battle is paused. ' +
  "Any player's order or `/ready` starts the clock again, as does `/gm deadline`, and `/resolve-turn` plays the round.";

/** Does what has come due. Returns the game if its round is to be played. */
function attend(app: App, id: number): Game | undefined {
  const game = loadGame(app.db, id);
  if (!game) return undefined;
  const { remindAt, dueAt, auto } = game.clock;
  const stop = () => saveGame(app.db, { ...game, clock: { ...game.clock, remindAt: null, dueAt: null } });
  if (dueAt === null || !isRunning(game) || game.faulted) stop();
  else if (app.now() < dueAt) {
    if (remindAt !== null && app.now() >= remindAt) remind(app, game, dueAt);
  } else if (auto && (hasNobodyToAsk(game) || !isDeserted(game))) return game;
  else {
    // On autopilot the GM may be long gone.
    const told = campaignBehind(app, game)?.autopilot ? playersWho(game, 'awaited') : game.gms;
    tell(app, game, told, auto ? PAUSED : timeIsUp(game));
    refreshStatus(app, stop());
  }
  return undefined;
}

/** Sends reminders and acts on deadlines. All that it knows is in the database, so a restart loses nothing. */
export function startClock(app: App) {
  let stopped = false;
  let inHand: Promise<void> = Promise.resolve();
  let waiting = 0;
  const steering = new Map<number, Promise<void>>();
  const allDone = async () => {
    await inHand;
    await Promise.all(steering.values());
  };

  async function wake({ id, channelId }: { id: number; channelId: string }): Promise<void> {
    const due = await app.turnstile.pass(channelId, () => transaction(app.db, () => attend(app, id)));
    if (due) await resolveTurn(app, due, null);
    else app.flush(channelId);
  }

  async function sweep(): Promise<void> {
    for (const game of stopped ? [] : dueGames(app.db, app.now())) {
      if (stopped) return;
      await wake(game).catch((error: unknown) => app.log.error({ err: error, game: game.id }, 'a deadline failed'));
      // After an outage many games are due at once, and commands must still be answered.
      await breathe();
    }
    const failed = (id: number) => (error: unknown) => app.log.error({ err: error, campaign: id }, 'a campaign failed');
    for (const { id } of stopped ? [] : dueCampaigns(app.db, app.now())) {
      // One may spend seconds balancing a mission, for which no deadline should wait.
      if (!steering.has(id))
        steering.set(
          id,
          steer(app, id)
            .catch(failed(id))
            .finally(() => steering.delete(id)),
        );
      await breathe();
    }
  }

  function tick(): Promise<void> {
    waiting++;
    inHand = inHand
      .then(sweep)
      .catch((error: unknown) => app.log.error({ err: error }, 'the clock failed'))
      .finally(() => waiting--);
    return allDone();
  }

  const timer = setInterval(() => waiting === 0 && tick(), TICK_MS).unref();
  return {
    tick,
    /** Resolves once the game in hand is dealt with. */
    stop(): Promise<void> {
      stopped = true;
      clearInterval(timer);
      return allDone();
    },
  };
}
