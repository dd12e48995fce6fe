import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { BUNDLED_MAPS } from '../../src/content/maps/bundled.js';
import type { Picture } from '../../src/game/message.js';
import { required } from '../../src/rules/result.js';
import { createPictures, MOST_WAITING, type Viewer } from '../../src/services/pictures/pictures.js';
import { render } from '../../src/services/pictures/render.js';
import { startPictureThread } from '../../src/services/pictures/thread.js';

const board = required(Object.values(BUNDLED_MAPS)[0], 'map');
const picture = (kind: 'map' | 'preview', title: string): Picture => ({
  kind,
  scene: { title, subtitle: '', board, units: [] },
});

const viewer = (userId: string, guildId = 'north', channelId = guildId): Viewer => ({ guildId, channelId, userId });
const KAI = viewer('kai');
const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

/** By its clock, a picture whose title begins "large" takes 300 ms, and any other 100 ms. */
function studio() {
  const clock = { now: 0 };
  const drawn: string[] = [];
  async function draw(wanted: Picture) {
    const name = 'scene' in wanted ? wanted.scene.title : wanted.kind;
    if (name === 'broken') throw new Error('No ink');
    await setImmediate();
    drawn.push(name);
    clock.now += name.startsWith('large') ? 300 : 100;
    return { name, data: Buffer.alloc(0) };
  }
  const pictures = createPictures(pino({ level: 'silent' }), { draw, now: () => clock.now });
  return {
    clock,
    drawn,
    pictures,
    ask: (title: string, by: Viewer) => pictures.draw(picture('map', title), by),
    preview: (title: string, by: Viewer) => pictures.draw(picture('preview', title), by),
    round: (title: string, where: Viewer) => pictures.drawRound(where, () => picture('map', title)),
  };
}

it('serves servers in turn, and the members of a server in turn', async () => {
  const { ask, preview, drawn } = studio();
  await Promise.all([
    ...times(4, () => ask('kai', KAI)),
    preview('mo', viewer('mo')),
    ...times(2, () => ask('south', viewer('ira', 'south'))),
  ]);
  expect(drawn).toEqual(['kai', 'south', 'mo', 'south', 'kai', 'kai', 'kai']);
});

it("draws another server's picture after the one in hand, though one member has asked for 60", async () => {
  const { ask, drawn } = studio();
  const flood = times(60, () => ask('large', KAI));
  await flood[0];
  await Promise.all([ask('south', viewer('ira', 'south')), ...flood]);
  expect(drawn.indexOf('south')).toBe(2);
});

it("gives rounds' maps the first turn, and then half of the time", async () => {
  const { ask, round, drawn } = studio();
  await Promise.all([
    ...times(3, () => ask('large', KAI)),
    ...times(7, (index) => round('round', viewer('', `server ${index}`))),
  ]);
  expect(drawn.join(' ')).toBe('round large round round round large round round round large');
});

it("lets one server's rounds hold up neither replies nor another server's round", async () => {
  const { ask, round, drawn } = studio();
  await Promise.all([
    ...times(3, (index) => round('large', viewer('', 'north', `channel ${index}`))),
    round('south', viewer('', 'south')),
    ...times(4, () => ask('asked', viewer('ira', 'south'))),
  ]);
  expect(drawn.join(' ')).toBe('large asked asked asked south asked large large');
});

it.each([
  ['member', 'you have 10', () => KAI],
  ['server', 'this server has 40', (index: number) => viewer(`member ${index}`)],
  ['all', 'the bot has 200', (index: number) => viewer('kai', `server ${index}`)],
] as const)('refuses a picture past the limit for %s, before drawing any', async (whose, words, by) => {
  const { ask, round, drawn } = studio();
  const most = MOST_WAITING[whose];
  const taken = times(most, (index) => ask('taken', by(index)));
  expect(await ask('one more', by(most))).toEqual({ refusal: expect.stringContaining(`${words} waiting`) });
  expect(drawn).toEqual([]);
  await Promise.all([round('round', KAI), ...taken]);
  expect(drawn).toEqual(['round', ...times(most, () => 'taken')]);
  expect((await ask('later', by(most))).file?.name).toBe('later');
});

it("drops a preview that its player's next in that channel replaces, and counts the share drawn", async () => {
  const { pictures, ask, preview } = studio();
  const results = await Promise.all([
    preview('old', KAI),
    ask('asked', KAI),
    preview('other', viewer('mo')),
    preview('elsewhere', viewer('kai', 'north', 'second front')),
    preview('new', KAI),
  ]);
  expect(results.map(({ file }) => file?.name)).toEqual([undefined, 'asked', 'other', 'elsewhere', 'new']);
  expect(pictures.counts().preview).toEqual({ wanted: 4, drawn: 3 });
});

it('drops a preview that has waited too long, and nothing else', async () => {
  const { ask, preview, clock, drawn } = studio();
  const waiting = [preview('preview', KAI), ask('asked', KAI)];
  clock.now += 60_000;
  await Promise.all(waiting);
  expect(drawn).toEqual(['asked']);
});

it("sheds a flood's previews without a word, and keeps every round's map", async () => {
  const { pictures, preview, round } = studio();
  const previews = times(300, (index) => preview('preview', viewer(`member ${index}`)));
  await Promise.all(times(300, () => round('round', KAI)));
  expect((await Promise.all(previews)).filter(({ refusal }) => refusal)).toEqual([]);
  expect(pictures.counts()).toMatchObject({ round: { drawn: 300 }, preview: { drawn: 25 } });
});

it('goes on after a picture that cannot be drawn', async () => {
  const { round } = studio();
  const files = await Promise.all(['broken', 'sound'].map((title) => round(title, KAI)));
  expect(files.map((file) => file?.name)).toEqual([undefined, 'sound']);
});

it('draws a preview as a close-up, and says so in its alt text', async () => {
  const scene = { title: 'Ford', subtitle: '', board, units: [], focus: [808] };
  expect((await render({ kind: 'preview', scene })).description).toContain('showing 0304 to 1412');
  expect((await render({ kind: 'map', scene })).description).not.toContain('showing');
});

it('draws the same picture on its thread as off it', { tags: 'long' }, async () => {
  const thread = startPictureThread();
  const { data, ...rest } = await thread.draw(picture('map', 'Ford')).finally(thread.close);
  const { data: expected, ...expectedRest } = await render(picture('map', 'Ford'));
  expect(rest).toEqual(expectedRest);
  expect(data.equals(expected)).toBe(true);
});
