import type { Attachment, Picture } from '../../game/message.js';
import { createPool } from '../workers/pool.js';
import type * as jobs from './render.js';

/** Posts wait for their maps, so a picture that never finished would hold up every battle. */
const TIME_LIMIT_MS = 60_000;
/** Replies go first, yet on a machine with no core to spare, drawing still gets a third of a busy thread's share. */
const BELOW_REPLIES = 5;

/** A replay takes as long as a dozen maps, so it has a thread that gives way to theirs, and goes when it is not needed. */
const REPLAYS = { nice: 10, timeLimitMs: 30_000, idleMs: 60_000 };

/** Draws on threads of its own, where a picture spends none of another player's 3 seconds. */
export function startPictureThread() {
  const shared = { module: new URL('./render.js', import.meta.url), youngMb: 4 };
  const pool = createPool<typeof jobs>({ ...shared, timeLimitMs: TIME_LIMIT_MS, nice: BELOW_REPLIES });
  const replays = createPool<typeof jobs>({ ...shared, ...REPLAYS });
  return {
    async draw(picture: Picture): Promise<Attachment> {
      const { data, ...rest } = await (picture.kind === 'replay' ? replays : pool).run('render', picture);
      return { ...rest, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
    },
    async close(): Promise<void> {
      await Promise.all([pool.close(), replays.close()]);
    },
  };
}
