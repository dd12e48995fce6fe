import { expect, it, onTestFinished } from 'vitest';
import { MOST_WAITING } from '../../src/services/pictures/pictures.js';
import { openHost } from '../support/discord/host.js';
import { skirmish } from '../support/discord/skirmish.js';

it('answers each of a flood of maps with its picture, or with the limit that it met', async () => {
  const host = await openHost({ keepFiles: false });
  onTestFinished(() => host.close());
  await host.start();
  const { kai } = await skirmish(host);

  const flood = Array.from({ length: 60 }, () => kai.send('map'));
  await host.discord.until('every map', () => flood.every(({ picturedAt, followUps }) => picturedAt || followUps[0]));
  const refused = flood.filter(({ picturedAt }) => !picturedAt);
  expect(flood.length - refused.length).toBeGreaterThanOrEqual(MOST_WAITING.member);
  for (const { followUps } of refused) expect(followUps[0]?.content).toContain('you have 10 waiting');
});
