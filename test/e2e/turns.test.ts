import { afterAll, beforeAll, expect, it } from 'vitest';
import { isActive } from '../../src/rules/units/unit.js';
import { type BotProcess, type Host, openHost } from '../support/discord/host.js';
import { skirmish } from '../support/discord/skirmish.js';

let host: Host;
let bot: BotProcess;
beforeAll(async () => {
  host = await openHost();
  bot = await host.start();
});
afterAll(() => host.close());

it("takes a turn from a player's own post, and leaves the story alone", async () => {
  const { kai, mo, game } = await skirmish(host);
  const post = 'Kai would rather retreat than shoot the Locust.\n> FFRFFFF\n> PPC at B1';
  expect((await mo.runOn('Use as my orders', post, kai)).text).toMatch(/Only a post of your own/);
  expect((await kai.runOn('Use as my orders', 'Kai charges.')).text).toMatch(/no orders marked/);
  expect(game().orders).toEqual({});
  const plan = await kai.runOn('Use as my orders', post);
  expect(plan.isPrivate).toBe(true);
  expect(plan.text).toMatch(/0811 facing NE/);
  expect(game().orders.A1?.fire?.volleys).toMatchObject([{ target: 'B1' }]);
});

const OPENING = ['FFRFFFF, fire the PPC at B1, otherwise the nearest', 'jump to 1214 facing N and shoot the nearest'];
const LATER = [
  'close to 3 and shoot the most damaged, max heat 8, kick if adjacent',
  'get behind the nearest. Everything that needs 10 or less, max heat 9',
  "attack the weakest from 2-5 hexes, don't waste ammo on 11s",
];

it('plays a whole battle with /turn alone', { timeout: 600_000 }, async () => {
  const { channel, kai, mo, game, resolve, delivered } = await skirmish(host);
  let turns = 0;
  for (let round = 1; round < 80 && game().battle.phase !== 'over'; round++) {
    for (const [place, player] of [kai, mo].entries()) {
      const unit = game().battle.units[place];
      if (!unit || !isActive(unit) || unit.unconscious || unit.shutdown) continue;
      const text = (round === 1 ? OPENING[place] : LATER[(round + place) % LATER.length]) ?? '';
      expect((await player.run('turn', { text })).text, `round ${round}: ${text}`).toMatch(/^Saved/);
      expect(game().orders[unit.id]).toMatchObject({ move: {}, fire: {} });
      turns++;
    }
    await resolve();
  }
  await delivered();
  const { battle } = game();
  expect(battle.phase).toBe('over');
  expect(turns).toBeGreaterThanOrEqual(battle.round);
  expect(channel.posts(/^🏁/mu)).not.toEqual([]);
  expect(bot.output).not.toMatch(/"level":"error"/);
});
