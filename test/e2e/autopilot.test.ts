import { expect, it, onTestFinished } from 'vitest';
import { offersOf } from '../../src/campaign/contracts/offers.js';
import { attendance } from '../../src/game/game.js';
import { required } from '../../src/rules/result.js';
import { loadCampaign } from '../../src/store/campaigns.js';
import { latestGame, saveGame } from '../../src/store/games.js';
import { entriesOf } from '../../src/store/ledger.js';
import { openHost } from '../support/discord/host.js';
import { delivered, inDatabase, statusOf } from '../support/discord/skirmish.js';

it('plays a whole contract with no GM, through a crash and a restart', { timeout: 600_000 }, async () => {
  const host = await openHost();
  onTestFinished(() => host.close());
  const bots = [await host.start()];
  const channel = host.channel();
  const [founder, kai, mo] = [channel.member(), channel.member(), channel.member()];
  const players = [kai, mo];
  const game = () => inDatabase(host.dbFile, (db) => required(latestGame(db, channel.id), 'game'));
  const company = () => inDatabase(host.dbFile, (db) => required(loadCampaign(db, 1), 'campaign'));
  const nthPost = (pattern: RegExp, count: number) =>
    host.discord.until(`post ${count} like ${pattern}`, () => channel.posts(pattern)[count - 1]);
  async function restart(signal: NodeJS.Signals): Promise<void> {
    await bots.at(-1)?.stop(signal);
    bots.push(await host.start());
  }

  await founder.run('campaign new', { name: 'Grey Lancers', seed: 'lancers', funds: '100' });
  await founder.run('company enlist', { player: kai, name: 'Rourke', unit: 'Thunderbolt TDR-5S' });
  await founder.run('company enlist', { player: mo, name: 'Vale', unit: 'Wolverine WVR-6R' });
  await founder.run('campaign settings', { autopilot: true });
  const setUp = inDatabase(host.dbFile, (db) => entriesOf(db, 1)).length;

  const offers = await channel.post(/There is work/);
  const shortest = offersOf(company()).findIndex(({ missions }) => missions === 2) + 1;
  for (const player of players) await player.click(offers, `Vote for ${shortest}`);

  for (const mission of [1, 2]) {
    const refit = await nthPost(/> Repair/, mission);
    await kai.click(refit, 'Ready');
    if (mission === 2) await restart('SIGTERM');
    await mo.click(refit, 'Ready');
    await nthPost(/Look at the field/, mission);
    // A mission's dice are secret, so the test fixes them behind the bot's back.
    inDatabase(host.dbFile, (db) =>
      saveGame(db, { ...required(latestGame(db, channel.id), 'game'), seed: 'autopilot' }),
    );
    const earlier = channel.messages.length;
    for (const player of players) await player.run('ready');

    const isOver = () => channel.posts(/After action/).length === mission;
    for (let round = 1; ; round++) {
      const isOpen = () => channel.messages.slice(earlier).some(({ text }) => statusOf(round).test(text));
      await host.discord.until(`round ${round} of mission ${mission}`, () => isOver() || isOpen());
      if (isOver()) break;
      const [first, ...others] = players.filter(
        ({ id }) => game().battle.round === round && attendance(game()).has(id),
      );
      await first?.run('ready');
      if (mission === 1 && round === 2) await restart('SIGKILL');
      for (const player of others) await player.run('ready');
    }
  }

  await nthPost(/There is work/, 2);
  await delivered(host, channel.id);
  const { contracts, people } = company();
  expect(contracts).toMatchObject([{ status: expect.stringMatching(/won|lost/), results: [{}, {}] }]);
  expect(people.filter(({ earned }) => earned > 0).length).toBeGreaterThan(0);
  const entries = inDatabase(host.dbFile, (db) => entriesOf(db, 1)).slice(setUp);
  expect(entries.flatMap(({ kind }) => (['signing', 'upkeep', 'mission'].includes(kind) ? kind : []))).toEqual([
    'signing',
    'upkeep',
    'mission',
    'upkeep',
    'mission',
  ]);
  expect(entries.filter(({ by }) => by === founder.id)).toEqual([]);
  const history = await mo.run('campaign history');
  for (const { name } of contracts.flatMap(({ results }) => results)) expect(history.text).toContain(name);
  expect(bots).toHaveLength(3);
  for (const { output } of bots) expect(output).not.toMatch(/"level":"error"/);
});
