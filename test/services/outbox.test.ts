import { afterEach, expect, it, vi } from 'vitest';
import { LIMITS } from '../../src/game/message.js';
import { type Channels, createOutbox, type Outgoing } from '../../src/services/outbox/outbox.js';
import { createPictures } from '../../src/services/pictures/pictures.js';
import { post } from '../../src/services/record/post.js';
import { owedChannels } from '../../src/store/posts.js';
import { wordsOf } from '../../src/views/pages.js';
import { openClub } from '../support/club.js';

const HERE = { guildId: 'guild', channelId: 'channel' };
const stops: (() => void)[] = [];
afterEach(() => {
  for (const stop of stops.splice(0)) stop();
});

/** A battle in round 1 whose outbox sends only when it is told to. */
async function battle() {
  const club = await openClub();
  const [gm, kai, mo] = [club.member('gm'), club.member('kai'), club.member('mo')];
  await gm.must('battle new', { scenario: 'first-contact', seed: 'outbox' });
  await kai.must('join', { unit: 'A1' });
  await mo.must('join', { unit: 'A2' });
  await gm.must('battle start');
  club.delivering = false;
  club.expectsErrors = true;

  const sent: Outgoing[] = [];
  const edits: Outgoing[] = [];
  const channels: Channels = {
    send: async (_channel, message) => `sent-${sent.push(message)}`,
    edit: async (_channel, _id, message) => void edits.push(message),
    attach: async () => {},
    find: async () => undefined,
    pin: async () => {},
    unpin: async () => {},
  };
  const draw = vi.fn(async () => ({ name: 'map.png', data: Buffer.from('map') }));
  const outbox = createOutbox(club.app, channels, createPictures(club.app.log, { draw }), { firstWaitMs: 1 });
  stops.push(outbox.stop);
  async function flush() {
    outbox.flush('channel');
    await outbox.idle();
  }
  return { club, gm, kai, mo, sent, edits, draw, flush, resolve: () => gm.must('resolve-turn', { force: true }) };
}

it('makes one edit of a run of refreshes, and keeps the picture', async () => {
  const { kai, flush, edits, draw, club } = await battle();
  await kai.must('move', { path: 'F' });
  await flush();
  edits.length = 0;
  for (const cancel of [false, true, false]) await kai.must('ready', { cancel });
  await flush();
  expect(edits).toHaveLength(1);
  expect(edits[0]?.files).toBeUndefined();
  expect(edits[0]?.embeds).toMatchObject([{ description: expect.stringMatching(/Ready: kai/) }]);
  expect(draw).not.toHaveBeenCalled();
  expect(owedChannels(club.app.db)).toEqual([]);
});

it("draws the map again after a GM's correction", async () => {
  const { gm, flush, edits } = await battle();
  await gm.must('gm set', { unit: 'A1', facing: 'S' });
  await flush();
  expect(edits).toMatchObject([{ files: [{ name: 'map.png' }] }]);
});

it("does not write a new round into the last round's status post", async () => {
  const { kai, resolve, flush, edits, sent, club } = await battle();
  await kai.must('move', { path: 'F' });
  await resolve();
  await flush();
  expect(edits).toEqual([]);
  expect(club.game().status).toEqual({ messageId: `sent-${sent.length}`, turn: club.game().turn });
});

it('starts the deadline when the status post is delivered', async () => {
  const { gm, resolve, flush, club } = await battle();
  await gm.must('gm deadline', { time: '1h' });
  await resolve();
  club.clock.now += 5 * 3_600_000;
  expect(club.game().clock.dueAt).toBeNull();
  await flush();
  expect(club.game().clock.dueAt).toBe(club.clock.now + 3_600_000);
});

it('sends the text of a post whose map cannot be drawn', async () => {
  const { resolve, flush, sent, draw } = await battle();
  draw.mockRejectedValue(new Error('No ink'));
  await resolve();
  await flush();
  expect(sent.at(-1)?.embeds?.[0]?.title).toMatch(/^Round 2 ·/);
  expect(sent.at(-1)?.files).toBeUndefined();
});

it('does not send a post that an undo cancels while its map is being drawn', async () => {
  const { gm, resolve, flush, sent, draw } = await battle();
  draw.mockImplementationOnce(async () => {
    await gm.must('gm undo');
    return { name: 'map.png', data: Buffer.from('map') };
  });
  await resolve();
  await flush();
  expect(sent.flatMap((message) => /^Round \d ·/m.exec(wordsOf(message)) ?? [])).toEqual(['Round 1 ·']);
});

it('marks a message that is already as long as Discord allows', async () => {
  const { club, flush, sent } = await battle();
  post(club.app, HERE, { content: 'x'.repeat(LIMITS.content) });
  await flush();
  expect(sent[0]?.content).toHaveLength(LIMITS.content);
  expect(sent[0]?.embeds).toEqual([{ footer: { text: expect.stringMatching(/^ref \w{6}$/) } }]);
});

it('gives up on a post that it cannot read, and sends the next', async () => {
  const { club, flush, sent } = await battle();
  post(club.app, HERE, { content: 'Damaged' });
  club.app.db.$client.exec("update posts set data = '{}'");
  post(club.app, HERE, { content: 'Sound' });
  await flush();
  await vi.waitFor(() => expect(sent).toMatchObject([{ content: expect.stringMatching(/^Sound/) }]), 60_000);
  expect(club.errors.join()).toMatch(/was dropped/);
});
