import type { Attachment } from '../../game/message.js';
import { required } from '../../rules/result.js';
import { lightTransaction } from '../../store/database.js';
import { loadGame } from '../../store/games.js';
import { deletePosts, owedReplay, type PostRow, readPost } from '../../store/posts.js';
import { loadStep } from '../../store/steps.js';
import { reportScene } from '../../views/scenes.js';
import type { App } from '../app.js';
import { type Channels, failedAs } from '../channels.js';
import type { Pictures } from '../pictures/pictures.js';

/** Adds its replay, or a still, to each report that has gone out. No post waits for this. */
export function createReplays(
  { db, log }: App,
  channels: Channels,
  pictures: Pictures,
  waitAfter: (failures: number) => number,
) {
  const running = new Map<string, Promise<void>>();
  const retries = new Map<string, NodeJS.Timeout>();
  let stopped = false;

  async function illustrate(row: PostRow): Promise<void> {
    const post = readPost(row);
    const game = row.gameId === null ? undefined : loadGame(db, row.gameId);
    if (post.kind !== 'replay' || !game) return;
    const stepAt = (revision: number) =>
      required(loadStep(db, game.id, revision), `step ${revision} of game ${game.id}`);
    // An undo may have cancelled it while it was being drawn.
    const isOwed = () => !stopped && owedReplay(db, row.channelId)?.id === row.id;
    const attach = async (file: Attachment | undefined) => {
      if (file && isOwed()) await channels.attach(row.channelId, post.messageId, file);
    };
    const still = async () => {
      if (!isOwed()) return;
      await attach(await pictures.drawStill(row, () => ({ kind: 'map', scene: reportScene(stepAt(post.revision)) })));
    };
    const replay =
      game.replay &&
      (await pictures.drawReplay(() => {
        const [step, before] = [stepAt(post.revision), stepAt(post.revision - 1).battle.units];
        return { kind: 'replay', replay: { before, events: step.events, scene: reportScene(step) } };
      }));
    if (!replay) return still();
    await attach(replay).catch((error: unknown) => (failedAs(error, 'refused') ? still() : Promise.reject(error)));
  }

  async function drain(channel: string, failures: number): Promise<void> {
    try {
      for (let row = owedReplay(db, channel); row; row = owedReplay(db, channel)) {
        // The report is whole without its picture, so only an outage is worth another try.
        await illustrate(row).catch((error: unknown) => {
          if (failedAs(error, 'outage')) throw error;
          log.warn({ err: error, channel }, 'a report was left without its picture');
        });
        if (stopped) return;
        const done = [row];
        lightTransaction(db, () => deletePosts(db, done));
      }
    } catch (error) {
      if (stopped) return;
      log.warn({ err: error, channel }, "a report's picture will be tried again");
      retries.set(channel, setTimeout(() => flush(channel, failures + 1), waitAfter(failures)).unref());
    }
  }

  function flush(channelId: string, failures = 0): void {
    if (stopped || running.has(channelId)) return;
    clearTimeout(retries.get(channelId));
    retries.delete(channelId);
    running.set(
      channelId,
      drain(channelId, failures).finally(() => running.delete(channelId)),
    );
  }

  return {
    flush,
    running: () => [...running.values()],
    stop(): void {
      stopped = true;
      for (const retry of retries.values()) clearTimeout(retry);
    },
  };
}
