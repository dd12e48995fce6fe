import type { Attachment, Picture } from '../../game/message.js';
import { createPool } from '../workers/pool.js';
import type * as jobs from './render.js';

/** Posts wait for their maps, so a picture that never finished would hold up every battle. */
const TIME_LIMIT_MS = 60_000;
/** Replies go first, yet on a machine with no core to spare, drawing still gets a third of a busy thread's share. */
const BELOW_REPLIES = 5;

/** Draws on a thread of its own, where a picture spends none of another player's 3 seconds. */
export function startPictureThread() {
  const module = new URL('./render.js', import.meta.url);
  const pool = createPool<typeof jobs>({ module, timeLimitMs: TIME_LIMIT_MS, youngMb: 4, nice: BELOW_REPLIES });
  return {
    async draw(picture: Picture): Promise<Attachment> {
      const { data, ...rest } = await pool.run('render', picture);
      return { ...rest, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
    },
    close: pool.close,
  };
}
