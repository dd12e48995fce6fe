import { pino } from 'pino';
import { expect, it } from 'vitest';
import { BUNDLED_MAPS } from '../../src/content/maps/bundled.js';
import type { Picture } from '../../src/game/message.js';
import { required } from '../../src/rules/result.js';
import { createPictures } from '../../src/services/pictures/pictures.js';
import { render } from '../../src/services/pictures/render.js';
import { startPictureThread } from '../../src/services/pictures/thread.js';

const board = required(Object.values(BUNDLED_MAPS)[0], 'map');
const picture = (kind: 'map' | 'preview', title: string): Picture => ({
  kind,
  scene: { title, subtitle: '', board, units: [] },
});

function studio() {
  const clock = { now: 0 };
  const drawn: string[] = [];
  async function draw(wanted: Picture) {
    const name = wanted.kind === 'sheet' ? 'sheet' : wanted.scene.title;
    if (name === 'broken') throw new Error('No ink');
    drawn.push(name);
    return { name, data: Buffer.alloc(0) };
  }
  return { clock, drawn, pictures: createPictures(pino({ level: 'silent' }), { draw, now: () => clock.now }) };
}

it("draws rounds' maps first, and previews last", async () => {
  const { pictures, drawn } = studio();
  await Promise.all([
    pictures.draw(picture('preview', 'preview')),
    pictures.draw(picture('map', 'asked')),
    pictures.drawRound(() => picture('map', 'round')),
  ]);
  expect(drawn).toEqual(['round', 'asked', 'preview']);
});

it("drops a preview that its player's next one replaces, and counts the share drawn", async () => {
  const { pictures } = studio();
  const files = await Promise.all([
    pictures.draw(picture('preview', 'old'), 'kai'),
    pictures.draw(picture('preview', 'other'), 'mo'),
    pictures.draw(picture('preview', 'new'), 'kai'),
  ]);
  expect(files.map((file) => file?.name)).toEqual([undefined, 'other', 'new']);
  expect(pictures.counts().preview).toEqual({ wanted: 3, drawn: 2 });
});

it('drops a preview that has waited too long, and nothing else', async () => {
  const { pictures, clock, drawn } = studio();
  const waiting = [pictures.draw(picture('preview', 'preview')), pictures.draw(picture('map', 'asked'))];
  clock.now += 60_000;
  await Promise.all(waiting);
  expect(drawn).toEqual(['asked']);
});

it("keeps the newest previews of a flood, and every round's map", async () => {
  const { pictures, drawn } = studio();
  const flood = Array.from({ length: 300 }, (_, index) => [
    pictures.draw(picture('preview', `preview ${index}`)),
    pictures.drawRound(() => picture('map', 'round')),
  ]);
  await Promise.all(flood.flat());
  expect(pictures.counts()).toMatchObject({ round: { drawn: 300 }, preview: { drawn: 20 } });
  expect(drawn.at(-1)).toBe('preview 299');
});

it('goes on after a picture that cannot be drawn', async () => {
  const { pictures } = studio();
  const files = await Promise.all(['broken', 'sound'].map((title) => pictures.drawRound(() => picture('map', title))));
  expect(files.map((file) => file?.name)).toEqual([undefined, 'sound']);
});

it('draws the same picture on its thread as off it', async () => {
  const thread = startPictureThread();
  const { data, ...rest } = await thread.draw(picture('map', 'Ford')).finally(thread.close);
  const { data: expected, ...expectedRest } = await render(picture('map', 'Ford'));
  expect(rest).toEqual(expectedRest);
  expect(data.equals(expected)).toBe(true);
});
