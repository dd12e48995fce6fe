import type { Logger } from 'pino';
import type { Attachment, Picture } from '../../game/message.js';
import { render } from './render.js';

/** Most urgent first: a round's map, a map or sheet that someone asked for, and a preview of an order. */
const RANKS = ['round', 'asked', 'preview'] as const;
type Rank = (typeof RANKS)[number];

/** Rounds' maps need no bound of their own, as a channel waits for one at a time. */
const MOST_WAITING: Record<Rank, number> = { round: Number.POSITIVE_INFINITY, asked: 200, preview: 20 };
const PREVIEW_LIFE_MS = 5000;

export type PictureCounts = Record<Rank, { wanted: number; drawn: number }>;

interface Job {
  picture(): Picture;
  key: string | undefined;
  since: number;
  done(file: Attachment | undefined): void;
}

/** Draws one picture at a time, so pictures never take more than one core. One that is dropped, or cannot be drawn, comes back as undefined. */
export function createPictures(log: Logger, { draw = render, now = Date.now } = {}) {
  const waiting: Record<Rank, Job[]> = { round: [], asked: [], preview: [] };
  const counts: PictureCounts = {
    round: { wanted: 0, drawn: 0 },
    asked: { wanted: 0, drawn: 0 },
    preview: { wanted: 0, drawn: 0 },
  };
  let drawing = false;

  function dropPreviews(outOfDate: (job: Job) => boolean): void {
    const dropped = waiting.preview.filter(outOfDate);
    waiting.preview = waiting.preview.filter((job) => !dropped.includes(job));
    for (const job of dropped) job.done(undefined);
  }

  async function drawNext(): Promise<void> {
    if (drawing) return;
    dropPreviews(({ since }) => now() - since > PREVIEW_LIFE_MS);
    const rank = RANKS.find((each) => waiting[each].length > 0);
    const job = rank && waiting[rank].shift();
    if (!job) return;
    drawing = true;
    try {
      job.done(await draw(job.picture()));
      counts[rank].drawn++;
    } catch (error) {
      log.error({ err: error, rank }, 'a picture could not be drawn');
      job.done(undefined);
    }
    drawing = false;
    setImmediate(drawNext);
  }

  const queue = (rank: Rank, picture: () => Picture, key?: string) =>
    new Promise<Attachment | undefined>((done) => {
      counts[rank].wanted++;
      if (rank === 'preview' && key !== undefined) dropPreviews((job) => job.key === key);
      if (waiting[rank].push({ picture, key, since: now(), done }) > MOST_WAITING[rank])
        waiting[rank].shift()?.done(undefined);
      setImmediate(drawNext);
    });

  return {
    /** A reply's picture. A preview replaces any that is still waiting under the same `key`, such as its player's id. */
    draw: (picture: Picture, key?: string) =>
      queue(picture.kind === 'preview' ? 'preview' : 'asked', () => picture, key),

    /** `load` is called when its turn comes, so that a backlog takes no memory. */
    drawRound: (load: () => Picture) => queue('round', load),

    counts: (): PictureCounts => structuredClone(counts),
  };
}
export type Pictures = ReturnType<typeof createPictures>;
