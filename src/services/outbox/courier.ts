import type { Game } from '../../game/game.js';
import { type Attachment, LIMITS, type Message } from '../../game/message.js';
import { required } from '../../rules/result.js';
import { lightTransaction, transaction } from '../../store/database.js';
import { loadGame, saveGame } from '../../store/games.js';
import { sha256 } from '../../store/json.js';
import { deletePosts, enqueue, owedPosts, type Post, type PostRow, readPost } from '../../store/posts.js';
import { loadStep } from '../../store/steps.js';
import { statusScene, stepScene } from '../../views/scenes.js';
import { statusMessage } from '../../views/status.js';
import { joined, unfenced } from '../../views/text.js';
import type { App } from '../app.js';
import { type Channels, failedAs, type Outgoing } from '../channels.js';
import { statusDelivered } from '../clock.js';
import { named } from '../members.js';
import type { Pictures } from '../pictures/pictures.js';
import { createTurnstile } from '../turnstile.js';

const MOST_COALESCED = 50;

const markOf = ({ nonce }: PostRow) => `ref ${sha256(nonce).slice(0, 6)}`;

/** In the last footer, or as a line of small print where there is no embed. */
function marked(message: Outgoing, mark: string): Outgoing {
  const { embeds = [] } = message;
  const content = joined('\n', message.content, `-# ${mark}`);
  if (embeds.length === 0 && content.length <= LIMITS.content) return { ...message, content };
  const last = embeds.at(-1);
  const footer = { text: joined(' · ', last?.footer?.text, mark) };
  return { ...message, embeds: [...embeds.slice(0, -1), { ...last, footer }] };
}

/**
 * Offers the message whole, then without users' text, then without its map too.
 * The map is a plain attachment, which Discord shows larger than an embed's image.
 */
async function offer<T>(
  message: Message,
  map: Attachment | undefined,
  send: (version: Outgoing) => Promise<T>,
): Promise<T> {
  const illustrated = (text: Message): Outgoing => (map ? { ...text, files: [map] } : text);
  const orElse = (next: () => Promise<T>) => (error: unknown) =>
    failedAs(error, 'refused') ? next() : Promise.reject(error);
  const censored = () => unfenced(message, true);
  const withText = send(illustrated(unfenced(message))).catch(orElse(() => send(illustrated(censored()))));
  return map ? withText.catch(orElse(() => send(censored()))) : withText;
}

/** Delivers one post and strikes it off. When to try, and what to do about a failure, is the outbox's business. */
export function createCourier(app: App, channels: Channels, pictures: Pictures) {
  const { db, log } = app;
  // Pins have a slow rate limit of their own, so they queue apart from posts.
  const pins = createTurnstile();
  /** Posts that arrived but could not yet be struck off, as when the disk is full, with their messages' ids. */
  const arrived = new Map<number, string>();

  const gameOf = ({ gameId }: PostRow) => (gameId === null ? undefined : loadGame(db, gameId));

  const drawMap = ({ guildId, channelId, gameId, kind }: PostRow, revision: number) =>
    pictures.drawRound({ guildId, channelId }, () => {
      const step = gameId === null ? undefined : loadStep(db, gameId, revision);
      const sceneOf = kind === 'message' ? stepScene : statusScene;
      return { kind: 'map', scene: sceneOf(required(step, `step ${revision} of game ${gameId}`)) };
    });

  function movePin(channelId: string, from: string | undefined, to: string | undefined): void {
    const failed = (error: unknown) => log.warn({ err: error, channel: channelId }, 'a pin could not be moved');
    void pins.pass(channelId, async () => {
      if (to) await channels.pin(channelId, to).catch(failed);
      if (from && from !== to) await channels.unpin(channelId, from).catch(failed);
    });
  }

  /** Where the channel's history cannot be read, the nonce is all that guards against a repeat. */
  const lookFor = (row: PostRow) =>
    channels
      .find(row.channelId, markOf(row))
      .catch((error: unknown) => (failedAs(error, 'forbidden', 'refused') ? undefined : Promise.reject(error)));

  /** The message's id, or undefined if an undo cancelled the post while its map was being drawn. */
  async function sendOnce(row: PostRow, message: Message, revision: number | undefined, doubtful: boolean) {
    const earlier = arrived.get(row.id) ?? (doubtful ? await lookFor(row) : undefined);
    if (earlier) return earlier;
    const map = revision === undefined ? undefined : await drawMap(row, revision);
    if (owedPosts(db, row.channelId, 1)[0]?.id !== row.id) return undefined;
    const messageId = await offer(named(db, row, message), map, (version) =>
      channels.send(row.channelId, marked(version, markOf(row)), row.nonce),
    );
    arrived.set(row.id, messageId);
    return messageId;
  }

  function strikeOff(rows: PostRow[], alongside?: () => void): void {
    transaction(db, () => {
      deletePosts(db, rows);
      alongside?.();
    });
    for (const { id } of rows) arrived.delete(id);
  }

  async function sendMessage(
    row: PostRow,
    { message, map, replay }: Extract<Post, { kind: 'message' }>,
    doubtful: boolean,
  ) {
    const messageId = await sendOnce(row, message, map, doubtful);
    if (!messageId) return;
    strikeOff([row], () => {
      if (replay === undefined || row.gameId === null) return;
      enqueue(db, { ...row, id: row.gameId }, { kind: 'replay', messageId, revision: replay });
    });
    const game = map === undefined ? undefined : gameOf(row);
    if (game?.battle.phase === 'over') movePin(row.channelId, game.status?.messageId, undefined);
  }

  async function sendStatus(row: PostRow, post: Extract<Post, { kind: 'status' }>, doubtful: boolean) {
    const messageId = await sendOnce(row, post.message, post.map, doubtful);
    if (!messageId) return;
    const game = required(gameOf(row), `game ${row.gameId}`);
    strikeOff([row], () => statusDelivered(app, game.id, post.turn, messageId));
    movePin(row.channelId, game.status?.messageId, messageId);
  }

  async function replaceStatus(rows: PostRow[], row: PostRow, game: Game, doubtful: boolean): Promise<void> {
    const messageId = await sendOnce(row, { ...statusMessage(game), pings: [] }, game.battle.revision, doubtful);
    if (!messageId) return;
    strikeOff(rows, () => {
      const fresh = gameOf(row);
      if (fresh) saveGame(db, { ...fresh, status: { messageId, turn: game.turn } });
    });
    movePin(row.channelId, undefined, messageId);
  }

  /** One edit stands for the whole run of refreshes at the head of the queue. */
  async function refresh(row: PostRow, doubtful: boolean): Promise<void> {
    const owed = owedPosts(db, row.channelId, MOST_COALESCED);
    const end = owed.findIndex(({ kind, gameId }) => kind !== 'refresh' || gameId !== row.gameId);
    const rows = end < 0 ? owed : owed.slice(0, end);
    const game = gameOf(row);
    if (game?.status && game.status.turn === game.turn) {
      const { messageId } = game.status;
      const redraw = rows.map(readPost).some((post) => post.kind === 'refresh' && post.redraw);
      const map = redraw ? await drawMap(row, game.battle.revision) : undefined;
      const message = named(db, row, statusMessage(game));
      try {
        await offer(message, map, (version) => channels.edit(row.channelId, messageId, version));
      } catch (error) {
        if (failedAs(error, 'no message')) return replaceStatus(rows, row, game, doubtful);
        throw error;
      }
    }
    lightTransaction(db, () => deletePosts(db, rows));
  }

  return {
    /** `doubtful`: an earlier try may have arrived unheard, perhaps too long ago for its nonce to be remembered. */
    async deliver(row: PostRow, doubtful: boolean): Promise<void> {
      const post = readPost(row);
      if (post.kind === 'refresh') return refresh(row, doubtful);
      if (post.kind === 'replay') throw new Error('A replay is not sent in turn with posts');
      return post.kind === 'status' ? sendStatus(row, post, doubtful) : sendMessage(row, post, doubtful);
    },
    pinned: pins.drained,
  };
}
