import { afterAll, beforeAll, expect, it } from 'vitest';
import { type BotProcess, type Host, openHost } from '../support/discord/host.js';
import { reportOf, skirmish, statusOf } from '../support/discord/skirmish.js';

let host: Host;
let bot: BotProcess;
beforeAll(async () => {
  host = await openHost();
  bot = await host.start();
});
afterAll(() => host.close());

it('posts a quiet story, calls the players, and shows its rolls privately after a restart', async () => {
  const { channel, kai, mo, status, resolve, delivered } = await skirmish(host);
  const posted = channel.messages.length;
  await kai.run('move', { path: 'FFRFFFF', say: 'On me!' });
  await host.discord.until('the edit', () => status.text.includes('Has ordered:'));
  expect(channel.messages).toHaveLength(posted);

  await resolve();
  const [report, next] = [await channel.post(reportOf(1)), await channel.post(statusOf(2))];
  expect(report.text).toMatch(/“On me!”.*\*\*A1 Grand Dragon\*\* ran to \d{4}.*Record [0-9a-f]{12}/s);
  expect([report.isSilent, next.isSilent]).toEqual([true, false]);
  expect(next.pinged).toEqual([kai.id, mo.id]);
  await delivered();

  await bot.stop();
  bot = await host.start();
  const mine = await kai.click(report, 'My rolls');
  expect(mine.isPrivate).toBe(true);
  expect(mine.text).toMatch(/My rolls.*round 1.*A1 Grand Dragon\*\* ran to/s);
  expect(mine.text).not.toContain('Enemies move');
  await kai.click(mine, 'All rolls');
  await host.discord.until('the rewritten reply', () => mine.text.includes('Enemies move'));
});

it('takes narration and a briefing from forms, with their line breaks, from the GM alone', async () => {
  const { channel, gm, kai, game } = await skirmish(host);
  const narration = await gm.open('gm narrate');
  expect((await gm.submit(narration, 'Dawn.\n\n@everyone *waits* at C:\\north')).text).toBe('Posted.');
  expect((await channel.post(/Dawn/)).text).toContain('> Dawn.\n> \n> @\u200Beveryone \\*waits\\* at C:\\\\north');
  expect((await kai.run('gm narrate')).text).toMatch(/^Only this battle's GM/);
  expect((await kai.submit(narration, 'Dusk.')).text).toMatch(/^Only this battle's GM/);

  const briefing = await gm.open('battle briefing');
  expect(briefing.components[0]?.component.value).toBe(game().battle.briefing);
  expect((await gm.submit(briefing, ' \n ')).text).toBe('The text is empty, so nothing was changed.');
  await gm.submit(briefing, 'Hold the ford.\r\nNo retreat.');
  expect(game().battle.briefing).toBe('Hold the ford.\nNo retreat.');
});
