import { storageFault } from '../../store/database.js';
import { latestGame } from '../../store/games.js';
import { abandonChannel, deletePosts, enqueue, owedChannels, owedPosts, type PostRow } from '../../store/posts.js';
import { type Bar, heldNotice } from '../../views/heldPosts.js';
import { mention } from '../../views/text.js';
import type { App } from '../app.js';
import { breathe } from '../breath.js';
import { ChannelError, type Channels, failedAs } from '../channels.js';
import type { Pictures } from '../pictures/pictures.js';
import { createCourier } from './courier.js';
import { createReplays } from './replays.js';

export { ChannelError, type Channels, type Outgoing } from '../channels.js';

const LONGEST_WAIT_MS = 60_000;
/** For a fault of our own, which waiting is unlikely to cure. */
const MOST_TRIES = 4;

/** A channel that is owed something. */
interface Lane {
  running?: Promise<void> | undefined;
  retry?: NodeJS.Timeout | undefined;
  /** Of the post at its head. */
  failures: number;
  /** That post may have arrived unheard. */
  doubtful: boolean;
  /** Why it is waiting for the GM, and not for a time. */
  held?: Bar | undefined;
  /** A GM's command came while a try was in flight. */
  prodded: boolean;
  told: boolean;
}

/** Sends what is owed, one channel's posts in order, and no channel waiting on another. */
export function createOutbox(app: App, channels: Channels, pictures: Pictures, { firstWaitMs = 500 } = {}) {
  const { db, log } = app;
  const courier = createCourier(app, channels, pictures);
  const waitAfter = (failures: number) =>
    Math.min(LONGEST_WAIT_MS, firstWaitMs * 2 ** failures) * (0.75 + Math.random() / 4);
  const replays = createReplays(app, channels, pictures, waitAfter);
  const lanes = new Map<string, Lane>();
  let stopped = false;

  async function tellGm({ guildId, channelId }: PostRow, bar: Bar): Promise<void> {
    const gm = latestGame(db, channelId)?.gms[0];
    if (!gm) return;
    try {
      await channels.whisper?.(gm, heldNotice(channelId, bar));
    } catch (error) {
      log.info({ err: error, channel: channelId }, 'the GM could not be sent a direct message');
      const content = `${mention(gm)} Posts here were held up while the bot was not allowed to send them.`;
      enqueue(db, { guildId, channelId }, { kind: 'message', message: { content, pings: [gm] } });
    }
  }

  /** Throws what is worth trying again after a wait. */
  async function attempt(lane: Lane, row: PostRow): Promise<void> {
    const channel = row.channelId;
    lane.prodded = false;
    try {
      await courier.deliver(row, lane.doubtful);
      lane.told = false;
    } catch (error) {
      if (error instanceof ChannelError && error.fault === 'forbidden') {
        log.warn({ err: error, channel }, 'posts are held until the bot is allowed to send them');
        if (!lane.told) await tellGm(row, error.bar);
        lane.told = true;
        lane.held = lane.prodded ? undefined : error.bar;
        return;
      }
      const ours = !(error instanceof ChannelError) && !storageFault(error);
      if (failedAs(error, 'gone')) {
        log.warn({ err: error, channel }, 'the channel is gone, so its posts were dropped; its battle is kept');
        abandonChannel(db, channel);
      } else if (failedAs(error, 'refused', 'no message') || (ours && lane.failures + 1 >= MOST_TRIES)) {
        log.error({ err: error, channel, game: row.gameId }, 'a post cannot be sent, and was dropped');
        deletePosts(db, [row]);
      } else throw error;
    }
    lane.failures = 0;
    // A power cut can bring back a refresh that was done, in front of the post that was in flight.
    if (row.kind !== 'refresh') lane.doubtful = false;
  }

  async function drain(channelId: string, lane: Lane): Promise<void> {
    // Lets the private reply go first.
    await breathe();
    try {
      while (!stopped && !lane.held) {
        const [row] = owedPosts(db, channelId, 1);
        if (!row) {
          lanes.delete(channelId);
          return replays.flush(channelId);
        }
        await attempt(lane, row);
      }
    } catch (error) {
      if (stopped) return;
      const waitMs = waitAfter(lane.failures++);
      log.warn({ err: error, channel: channelId, waitMs: Math.round(waitMs) }, 'a post will be tried again');
      lane.doubtful = true;
      lane.retry = setTimeout(() => run(channelId, lane), waitMs).unref();
    } finally {
      lane.running = undefined;
    }
  }

  function run(channelId: string, lane: Lane): void {
    clearTimeout(lane.retry);
    lane.retry = undefined;
    lane.held = undefined;
    lanes.set(channelId, lane);
    lane.running = drain(channelId, lane);
  }

  const newLane = (): Lane => ({ failures: 0, doubtful: false, prodded: false, told: false });

  return {
    /** Takes up what an earlier run left owing. */
    resume(): void {
      for (const channelId of owedChannels(db)) run(channelId, { ...newLane(), doubtful: true, told: true });
    },

    flush(channelId: string, byGm = false): void {
      if (stopped) return;
      const lane = lanes.get(channelId) ?? newLane();
      if (lane.running) lane.prodded ||= byGm;
      else if (byGm || !(lane.held || lane.retry)) run(channelId, lane);
    },

    /** Why the channel's posts are held, if they are, once those in flight have had their answer. */
    async heldBy(channelId: string): Promise<Bar | undefined> {
      await lanes.get(channelId)?.running;
      return lanes.get(channelId)?.held;
    },

    /** Resolves when every post has been delivered, is held, or is waiting out a failure. */
    async idle(): Promise<void> {
      const running = () => [...[...lanes.values()].flatMap((lane) => lane.running ?? []), ...replays.running()];
      do {
        await Promise.all(running());
        await courier.pinned();
      } while (running().length > 0);
    },

    /** What is still owed stays in the database for the next run. */
    stop(): void {
      stopped = true;
      replays.stop();
      for (const lane of lanes.values()) clearTimeout(lane.retry);
    },
  };
}
export type Outbox = ReturnType<typeof createOutbox>;
