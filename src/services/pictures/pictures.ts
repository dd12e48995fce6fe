import type { Logger } from 'pino';
import type { Attachment, Picture } from '../../game/message.js';
import { breathe } from '../breath.js';
import { type Asker, createRota } from '../workers/rota.js';
import { render } from './render.js';

/** A round's map, a map or sheet that someone asked for, a preview of an order, or a still for a report. */
type Kind = 'round' | 'asked' | 'preview' | 'still';
export type PictureCounts = Record<Kind | 'replay', { wanted: number; drawn: number }>;

/** Of replies' pictures. Rounds' maps need no bound, as a channel waits for one at a time. */
export const MOST_WAITING = { member: 10, server: 40, all: 200 } as const;
const WHOSE = { member: 'you have', server: 'this server has', all: 'the bot has' } as const;
const PREVIEW_LIFE_MS = 5000;
/** The bot is too busy for replays once this many other pictures are wanted in this long, or this many replays are in hand. */
export const BUSY = { pictures: 80, withinMs: 10_000, replays: 3 } as const;

/** Who a reply's picture is for. */
export interface Viewer extends Asker {
  channelId: string;
}

/** No file and no refusal: a preview was dropped, or the drawing failed. */
export interface Drawn {
  file?: Attachment | undefined;
  /** Why it was not begun, in words for the viewer. */
  refusal?: string;
}

interface Job {
  kind: Kind;
  picture(): Picture;
  viewer?: Viewer;
  since: number;
  done(file: Attachment | undefined): void;
}

/**
 * Draws one picture at a time, so pictures never take more than one core. Servers take turns, and so do their members.
 * While both rounds' maps and replies' pictures wait, each get half of the time, so a flood of one cannot starve the other.
 * Stills wait until neither does. Replays are drawn apart from all these, and only while the bot is quiet.
 */
export function createPictures(log: Logger, { draw = render, now = Date.now } = {}) {
  const [rounds, replies, stills] = [createRota<Job>(), createRota<Job>(), createRota<Job>()];
  const counts: PictureCounts = {
    round: { wanted: 0, drawn: 0 },
    asked: { wanted: 0, drawn: 0 },
    preview: { wanted: 0, drawn: 0 },
    still: { wanted: 0, drawn: 0 },
    replay: { wanted: 0, drawn: 0 },
  };
  /** When each of the latest pictures joined a queue. */
  const lately: number[] = [];
  let replaysInHand = 0;
  let drawing = false;
  /** How much longer rounds' maps have been drawn for than replies' pictures, since both began to wait. */
  let roundsAheadMs = 0;

  function dropPreviews(outOfDate: (job: Job) => boolean): void {
    for (const job of replies.drop((each) => each.kind === 'preview' && outOfDate(each))) job.done(undefined);
  }

  function nextJob(): Job | undefined {
    dropPreviews(({ since }) => now() - since > PREVIEW_LIFE_MS);
    if (rounds.size() > 0 && replies.size() > 0) return (roundsAheadMs > 0 ? replies : rounds).next();
    roundsAheadMs = 0;
    return [rounds, replies, stills].find((rota) => rota.size() > 0)?.next();
  }

  async function drawNext(): Promise<void> {
    const job = drawing ? undefined : nextJob();
    if (!job) return;
    drawing = true;
    const began = now();
    let file: Attachment | undefined;
    try {
      file = await draw(job.picture());
      counts[job.kind].drawn++;
    } catch (error) {
      log.error({ err: error, kind: job.kind }, 'a picture could not be drawn');
    }
    roundsAheadMs += (job.kind === 'round' ? 1 : -1) * (now() - began);
    drawing = false;
    // The next goes first, so that the thread is not idle while this one is uploaded.
    void drawNext();
    job.done(file);
  }

  const queue = (asker: Asker, job: Omit<Job, 'since' | 'done'>) =>
    new Promise<Attachment | undefined>((done) => {
      if (lately.push(now()) > BUSY.pictures) lately.shift();
      (job.kind === 'round' ? rounds : job.kind === 'still' ? stills : replies).add(asker, {
        ...job,
        since: now(),
        done,
      });
      void breathe().then(drawNext);
    });

  const isBusy = () =>
    replaysInHand >= BUSY.replays || lately.filter((at) => now() - at < BUSY.withinMs).length >= BUSY.pictures;

  function refusalFor(asker: Asker): string | undefined {
    const waiting = replies.waiting(asker);
    const full = (['member', 'server', 'all'] as const).find((whose) => waiting[whose] >= MOST_WAITING[whose]);
    return (
      full &&
      `No picture was drawn: ${WHOSE[full]} ${waiting[full]} waiting, which is the limit. \`/map\` or \`/sheet\` will work again in a moment.`
    );
  }

  return {
    /** A reply's picture. A preview replaces the viewer's last in that channel, if that is still waiting. */
    async draw(picture: Picture, viewer: Viewer): Promise<Drawn> {
      const kind = picture.kind === 'preview' ? 'preview' : 'asked';
      counts[kind].wanted++;
      if (kind === 'preview')
        dropPreviews((job) => job.viewer?.channelId === viewer.channelId && job.viewer.userId === viewer.userId);
      const refusal = refusalFor(viewer);
      // Nobody asked for a preview, and its text says everything.
      if (refusal) return kind === 'preview' ? {} : { refusal };
      return { file: await queue(viewer, { kind, picture: () => picture, viewer }) };
    },

    /** `load` is called when its turn comes, so that a backlog takes no memory. A server's channels take turns. */
    drawRound({ guildId, channelId }: Omit<Viewer, 'userId'>, load: () => Picture) {
      counts.round.wanted++;
      return queue({ guildId, userId: channelId }, { kind: 'round', picture: load });
    },

    /** Like a round's map, but behind every other picture. */
    drawStill({ guildId, channelId }: Omit<Viewer, 'userId'>, load: () => Picture) {
      counts.still.wanted++;
      return queue({ guildId, userId: channelId }, { kind: 'still', picture: load });
    },

    /** Undefined if the bot is busy or the drawing fails. */
    async drawReplay(load: () => Picture): Promise<Attachment | undefined> {
      counts.replay.wanted++;
      if (isBusy()) return undefined;
      replaysInHand++;
      try {
        const file = await draw(load());
        counts.replay.drawn++;
        return file;
      } catch (error) {
        log.error({ err: error, kind: 'replay' }, 'a picture could not be drawn');
        return undefined;
      } finally {
        replaysInHand--;
      }
    },

    counts: (): PictureCounts => structuredClone(counts),
  };
}
export type Pictures = ReturnType<typeof createPictures>;
