import { setImmediate as breathe } from 'node:timers/promises';
import { type Game, seatsOf } from '../../game/game.js';
import { required } from '../../rules/result.js';
import { transaction } from '../../store/database.js';
import { loadGame } from '../../store/games.js';
import { eraseFromGame, eraseFromServer, gameHolds } from '../../store/privacy/eraseMember.js';
import { planReseal, type Reseal, shrinkOldSteps } from '../../store/privacy/oldSteps.js';
import { clearRemains, noteRemains } from '../../store/privacy/remains.js';
import { eraseServer, gamesOf } from '../../store/privacy/servers.js';
import { resealedMessage, vacancyMessage } from '../../views/privacy.js';
import type { App } from '../app.js';
import { resolveIfReady } from '../clock.js';
import { post } from '../record/post.js';
import { refreshStatus } from '../record/record.js';

/** Writing the file afresh holds up every command, so a larger one waits for the next start. */
const MOST_BYTES_REWRITTEN_LIVE = 16 * 2 ** 20;

/** The deletion itself stands if this fails, and it is tried again. */
export function wipeRemains({ db, log }: App, mostBytes = MOST_BYTES_REWRITTEN_LIVE): void {
  try {
    clearRemains(db, mostBytes);
  } catch (error) {
    log.warn({ err: error }, 'the remains of deleted data could not be wiped yet');
  }
}

/** One transaction, with no round in hand in any of the server's channels: that would write back what it had read. */
async function withServerStill(app: App, guildId: string, work: () => void): Promise<void> {
  // Always in the same order, so that two of these cannot wait for each other.
  const channels = [...new Set(gamesOf(app.db, guildId).map(({ channelId }) => channelId))].sort();
  const enter = async (place: number): Promise<void> => {
    const channelId = channels[place];
    if (channelId !== undefined) return app.turnstile.pass(channelId, () => enter(place + 1));
    transaction(app.db, () => {
      work();
      noteRemains(app.db);
    });
  };
  await enter(0);
  for (const channelId of channels) app.flush(channelId);
}

function announce(app: App, before: Game, game: Game, userId: string): void {
  const seats = seatsOf(before, userId);
  if (game.battle.phase === 'over' || (seats.length === 0 && !before.gms.includes(userId))) return;
  const message = vacancyMessage(game, seats);
  if (message) post(app, game, message);
  refreshStatus(app, game);
  // If only they were awaited, this leaves the round due, and the clock plays it.
  resolveIfReady(app, game);
}

function forgetInGame(app: App, id: number, userId: string, resealed?: Reseal): void {
  const gameNow = () => required(loadGame(app.db, id), `game ${id}`);
  const before = gameNow();
  eraseFromGame(app.db, id, userId, resealed);
  const game = gameNow();
  // Addressed to the bare channel, so that no undo cancels it.
  if (resealed) post(app, { guildId: game.guildId, channelId: game.channelId }, resealedMessage(game));
  announce(app, before, game, userId);
}

/** Each game has a transaction of its own, since one for a server with many large battles would hold up every other. */
async function forgetInServer(app: App, guildId: string, userId: string): Promise<void> {
  const { db, turnstile } = app;
  for (const { id, channelId } of gamesOf(db, guildId)) {
    await turnstile.pass(channelId, async () => {
      const resealed = await planReseal(db, id, userId);
      if (!resealed && !gameHolds(db, id, userId)) return;
      transaction(db, () => {
        forgetInGame(app, id, userId, resealed);
        noteRemains(db);
      });
    });
    await breathe();
  }
  await withServerStill(app, guildId, () => {
    eraseFromServer(db, guildId, userId);
    // Until now, a company could have sent them into a battle again.
    for (const { id } of gamesOf(db, guildId)) if (gameHolds(db, id, userId)) forgetInGame(app, id, userId);
  });
}

/** Removes a member's id and names from these servers. Their battles and companies play on. If it fails, it can be run again. */
export async function forgetMember(app: App, guildIds: readonly string[], userId: string): Promise<void> {
  for (const guildId of guildIds) {
    await forgetInServer(app, guildId, userId);
    await breathe();
  }
  wipeRemains(app);
}

/** `stillWanted` is asked at the last moment, since a round in hand may have kept this waiting. */
export async function deleteServer(app: App, guildId: string, stillWanted = () => true): Promise<void> {
  for (const { id, channelId } of gamesOf(app.db, guildId)) {
    await app.turnstile.pass(channelId, () => shrinkOldSteps(app.db, id));
  }
  await withServerStill(app, guildId, () => stillWanted() && eraseServer(app.db, guildId));
  await breathe();
  wipeRemains(app);
}
