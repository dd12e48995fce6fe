import { setImmediate as breathe } from 'node:timers/promises';
import { type Game, seatsOf } from '../../game/game.js';
import { required } from '../../rules/result.js';
import { transaction } from '../../store/database.js';
import { loadGame } from '../../store/games.js';
import { eraseFromGame, eraseFromServer, gamesHolding } from '../../store/privacy/eraseMember.js';
import { clearRemains, noteRemains } from '../../store/privacy/remains.js';
import { eraseServer, gamesOf } from '../../store/privacy/servers.js';
import { resealedMessage, vacancyMessage } from '../../views/privacy.js';
import type { App } from '../app.js';
import { resolveIfReady } from '../clock.js';
import { post, refreshStatus } from '../record/record.js';

/** Writing the file afresh holds up every command, so a larger one waits for the next start. */
const MOST_BYTES_REWRITTEN_LIVE = 32 * 2 ** 20;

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

function forgetIn(app: App, guildId: string, userId: string): void {
  const gameNow = (id: number) => required(loadGame(app.db, id), `game ${id}`);
  eraseFromServer(app.db, guildId, userId);
  for (const { id, channelId } of gamesHolding(app.db, guildId, userId)) {
    const before = gameNow(id);
    const { resealed } = eraseFromGame(app.db, id, userId);
    const game = gameNow(id);
    // Addressed to the bare channel, so that no undo cancels it.
    if (resealed) post(app, { guildId, channelId }, resealedMessage(game));
    announce(app, before, game, userId);
  }
}

/** Removes a member's id and names from these servers, each all or nothing. Their battles and companies play on. */
export async function forgetMember(app: App, guildIds: readonly string[], userId: string): Promise<void> {
  for (const guildId of guildIds) {
    await withServerStill(app, guildId, () => forgetIn(app, guildId, userId));
    await breathe();
  }
  wipeRemains(app);
}

/** `stillWanted` is asked at the last moment, since a round in hand may have kept this waiting. */
export async function deleteServer(app: App, guildId: string, stillWanted = () => true): Promise<void> {
  await withServerStill(app, guildId, () => stillWanted() && eraseServer(app.db, guildId));
  wipeRemains(app);
}
