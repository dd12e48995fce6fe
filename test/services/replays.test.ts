import { afterEach, expect, it, vi } from 'vitest';
import type { Attachment, Picture } from '../../src/game/message.js';
import { ChannelError, type Channels, createOutbox } from '../../src/services/outbox/outbox.js';
import { BUSY, createPictures } from '../../src/services/pictures/pictures.js';
import { cancelPosts, owedChannels } from '../../src/store/posts.js';
import { wordsOf } from '../../src/views/pages.js';
import { battleScene } from '../../src/views/scenes.js';
import { openClub } from '../support/club.js';

const stops: (() => void)[] = [];
afterEach(() => {
  for (const stop of stops.splice(0)) stop();
});

const nameOf = (picture: Picture) =>
  picture.kind === 'replay' ? 'replay' : 'scene' in picture && picture.scene.compact ? 'still' : 'map';

/** A battle in round 1, and a log of what its channel gets. */
async function battle(settings = {}) {
  const club = await openClub();
  const gm = club.member('gm');
  await gm.must('battle new', { scenario: 'first-contact', seed: 'replays' });
  await club.member('kai').must('join', { unit: 'A1' });
  await gm.must('battle settings', settings);
  await gm.must('battle start');
  club.delivering = false;
  club.expectsErrors = true;

  const log: string[] = [];
  const attach = vi.fn(
    async (_channel: string, id: string, file: Attachment) => void log.push(`${file.name} on ${id}`),
  );
  const channels: Channels = {
    async send(_channel, message) {
      const id = /Round \d+ report/.exec(wordsOf(message))?.[0] ?? 'status';
      log.push([id, ...(message.files ?? []).map(({ name }) => name)].join(' with '));
      return id;
    },
    attach,
    edit: async () => {},
    find: async () => undefined,
    pin: async () => {},
    unpin: async () => {},
  };
  const animate = vi.fn(async () => {});
  const clock = { now: 0 };
  const pictures = createPictures(club.app.log, {
    now: () => clock.now,
    async draw(picture) {
      if (picture.kind === 'replay') await animate();
      return { name: nameOf(picture), data: Buffer.alloc(0) };
    },
  });
  function start() {
    const outbox = createOutbox(club.app, channels, pictures, { firstWaitMs: 1 });
    stops.push(outbox.stop);
    return outbox;
  }
  const outbox = start();
  async function resolve() {
    await gm.must('resolve-turn', { force: true });
    outbox.flush('channel');
  }
  async function play() {
    await resolve();
    await outbox.idle();
  }
  /** The next replay is not finished until the function that this returns is called. */
  function holdReplay() {
    let release = () => {};
    animate.mockReturnValueOnce(new Promise((done) => (release = done)));
    return release;
  }
  return { club, gm, log, attach, animate, clock, pictures, outbox, start, resolve, play, holdReplay };
}

const ROUND = ['Round 1 report', 'status with map'];

it('adds the replay to the report once the text and the status map have gone', async () => {
  const { play, log, club } = await battle();
  await play();
  expect(log).toEqual([...ROUND, 'replay on Round 1 report']);
  expect(owedChannels(club.app.db)).toEqual([]);
});

it('posts the next round while a replay is still being drawn', async () => {
  const { resolve, holdReplay, log, outbox, animate } = await battle();
  const release = holdReplay();
  await resolve();
  await vi.waitFor(() => expect(animate).toHaveBeenCalled());
  await resolve();
  await vi.waitFor(() => expect(log).toEqual([...ROUND, 'Round 2 report', 'status with map']));
  release();
  await outbox.idle();
  expect(log.slice(4)).toEqual(['replay on Round 1 report', 'replay on Round 2 report']);
});

it('adds it after a restart, without posting the report again', async () => {
  const { resolve, holdReplay, log, outbox, animate, start } = await battle();
  holdReplay();
  await resolve();
  await vi.waitFor(() => expect(animate).toHaveBeenCalled());
  outbox.stop();
  const next = start();
  next.resume();
  await next.idle();
  expect(log).toEqual([...ROUND, 'replay on Round 1 report']);
});

it('adds nothing to a round that was undone meanwhile', async () => {
  const { resolve, holdReplay, attach, outbox, animate, club } = await battle();
  const release = holdReplay();
  await resolve();
  await vi.waitFor(() => expect(animate).toHaveBeenCalled());
  cancelPosts(club.app.db, club.game());
  release();
  await outbox.idle();
  expect(attach).not.toHaveBeenCalled();
});

it('gives a still with `replay:off`', async () => {
  const { play, log, animate } = await battle({ replay: 'off' });
  await play();
  expect(log).toEqual([...ROUND, 'still on Round 1 report']);
  expect(animate).not.toHaveBeenCalled();
});

it('gives a still while the bot is busy, and a replay once it is quiet', async () => {
  const { play, log, pictures, clock, club } = await battle();
  const map: Picture = { kind: 'map', scene: battleScene(club.game().battle) };
  for (let asked = 0; asked < BUSY.pictures; asked++)
    await pictures.draw(map, { guildId: 'other', channelId: 'other' });
  await play();
  clock.now += BUSY.withinMs;
  await play();
  expect(log.filter((line) => line.includes(' on '))).toEqual(['still on Round 1 report', 'replay on Round 2 report']);
});

it('gives a still when the replay cannot be drawn, or is refused', async () => {
  const { play, log, animate, attach } = await battle();
  animate.mockRejectedValueOnce(new Error('No ink'));
  await play();
  attach.mockRejectedValueOnce(new ChannelError('refused'));
  await play();
  expect(log.filter((line) => line.includes(' on '))).toEqual(['still on Round 1 report', 'still on Round 2 report']);
});

it('tries again after an outage, and gives up on a report that was deleted', async () => {
  const { play, log, attach, club } = await battle();
  attach.mockRejectedValueOnce(new ChannelError('outage'));
  await play();
  await vi.waitFor(() => expect(log).toContain('replay on Round 1 report'));
  attach.mockRejectedValue(new ChannelError('no message'));
  await play();
  expect(owedChannels(club.app.db)).toEqual([]);
});
