import { drizzle } from 'drizzle-orm/better-sqlite3';
import { required } from '../../../src/rules/result.js';
import type { Db } from '../../../src/store/database.js';
import { latestGame } from '../../../src/store/games.js';
import { owedPosts } from '../../../src/store/posts.js';
import { openSqlite } from '../../../src/store/sqlite.js';
import type { Host } from './host.js';
import type { ChannelState } from './world.js';

/** Opens the bot's database from outside, for no longer than `work` takes. */
export function inDatabase<T>(file: string, work: (db: Db) => T): T {
  const sqlite = openSqlite(file, { fileMustExist: true });
  try {
    return work(drizzle(sqlite));
  } finally {
    sqlite.close();
  }
}

/** Resolves once a channel is owed nothing. Discord does not hear of a post being struck off, so this polls. */
export async function delivered({ discord, dbFile }: Host, channelId: string): Promise<void> {
  const timer = setInterval(() => discord.world.emit('change'), 20);
  const owed = () => inDatabase(dbFile, (db) => owedPosts(db, channelId, 1).length);
  await discord.until('the outbox to empty', () => owed() === 0).finally(() => clearInterval(timer));
}

export const statusOf = (round: number) => new RegExp(`^Round ${round} · `, 'm');
export const reportOf = (round: number) => new RegExp(`^Round ${round} report$`, 'm');

/** `first-contact` in a new channel, with Kai in A1, Mo in A2, and round 1's status post delivered and pinned. */
export async function skirmish(
  host: Host,
  { seed = 'skirmish', ...state }: Partial<ChannelState> & { seed?: string | null } = {},
) {
  const channel = host.channel(state);
  const [gm, kai, mo] = [channel.member(), channel.member(), channel.member()];
  await gm.run('battle new', { scenario: 'first-contact', ...(seed && { seed }) });
  await kai.run('join', { unit: 'A1' });
  await mo.run('join', { unit: 'A2' });
  await gm.run('battle start');
  const status = await channel.post(statusOf(1));
  await host.discord.until('the pin', () => status.pinned);
  await delivered(host, channel.id);
  return {
    channel,
    gm,
    kai,
    mo,
    status,
    resolve: () => gm.run('resolve-turn', { force: true }),
    delivered: () => delivered(host, channel.id),
    game: () => inDatabase(host.dbFile, (db) => required(latestGame(db, channel.id), 'game')),
  };
}
export type Skirmish = Awaited<ReturnType<typeof skirmish>>;
