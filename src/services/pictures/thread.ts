import { Piscina } from 'piscina';
import type { Attachment, Picture } from '../../game/message.js';
import { boardHash } from '../../store/boards.js';
import type { Sitting } from './worker.js';

/** Posts wait for their maps, so a picture that never finished would hold up every battle. */
const TIME_LIMIT_MS = 60_000;
const WORKER = import.meta.url.endsWith('.ts') ? './worker.source.mjs' : './worker.js';

/** Draws on a thread of its own, where a picture spends none of another player's 3 seconds. */
export function startPictureThread() {
  const pool = new Piscina<Sitting, Attachment>({
    filename: new URL(WORKER, import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // The thread must keep its event loop turning, which is what frees the canvas's memory.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 256 },
  });
  return {
    async draw(picture: Picture): Promise<Attachment> {
      const hash = picture.kind === 'sheet' ? '' : boardHash(picture.scene.board);
      const { data, ...rest } = await pool.run({ picture, hash }, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
      return { ...rest, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
    },
    close: () => pool.close(),
  };
}
