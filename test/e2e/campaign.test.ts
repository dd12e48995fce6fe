import { expect, it, onTestFinished } from 'vitest';
import { mil } from '../../src/campaign/money.js';
import { unitOf } from '../../src/rules/field.js';
import { sum } from '../../src/rules/lists.js';
import { required } from '../../src/rules/result.js';
import { pointsOf } from '../../src/rules/units/battleValue.js';
import { loadCampaign } from '../../src/store/campaigns.js';
import { latestGame, saveGame } from '../../src/store/games.js';
import { entriesOf } from '../../src/store/ledger.js';
import { openHost } from '../support/discord/host.js';
import { delivered, inDatabase } from '../support/discord/skirmish.js';

it('plays three battles of one campaign, and the books balance at each step', { timeout: 600_000 }, async () => {
  const host = await openHost();
  onTestFinished(() => host.close());
  let bot = await host.start();
  const channel = host.channel();
  const [gm, kai] = [channel.member(), channel.member()];
  const game = () => inDatabase(host.dbFile, (db) => required(latestGame(db, channel.id), 'game'));
  const company = () => inDatabase(host.dbFile, (db) => required(loadCampaign(db, 1), 'campaign'));
  const entries = () => inDatabase(host.dbFile, (db) => entriesOf(db, 1));

  let funds = 0;
  /** The test keeps books of its own, and the ledger and the roster must both agree with them. */
  async function moved(amount: number): Promise<void> {
    funds += amount;
    expect(sum(entries().map((entry) => entry.amount))).toBe(funds);
    expect((await kai.run('company roster')).text).toContain(mil(funds));
  }
  async function deal(name: string, options: Parameters<typeof gm.run>[1], amount: number) {
    const reply = await gm.run(name, options);
    await moved(amount);
    return reply;
  }

  /** What the company owned when its last battle began. Salvage pays no upkeep until the next. */
  let owned: string[] = [];
  const upkeep = () =>
    50 * sum(company().assets.flatMap(({ id, machine }) => (owned.includes(id) ? pointsOf(machine.design) : [])));

  async function setUp(name: string, enemy: string): Promise<void> {
    owned = company().assets.map(({ id }) => id);
    await gm.run('battle new', { campaign: 'Grey Lancers', map: 'heron-ford', name });
    await gm.run('battle add', { side: 'enemy', unit: enemy, order: 'assault', discipline: 11, morale: 11 });
    await gm.run('battle deploy');
    // A battle with a chosen seed settles nothing, so the test fixes the dice behind the bot's back.
    inDatabase(host.dbFile, (db) => saveGame(db, { ...required(latestGame(db, channel.id), 'game'), seed: name }));
    await gm.run('battle start');
  }
  async function play(rounds: number): Promise<void> {
    for (let round = 0; round < rounds && game().battle.phase !== 'over'; round++)
      await gm.run('resolve-turn', { force: true });
  }
  async function afterAction(name: string) {
    await delivered(host, channel.id);
    const posts = channel.posts(new RegExp(`After action: ${name}`));
    expect(posts).toHaveLength(1);
    return required(posts[0], 'post');
  }
  const repairsIn = (from: number) =>
    entries().flatMap(({ kind, amount }, at) => (at >= from && kind === 'repair' ? amount : []));

  await deal('campaign new', { name: 'Grey Lancers', seed: 'lancers' }, 50_000);
  await deal('company enlist', { player: kai, name: 'Rourke', unit: 'Griffin GRF-1N' }, 0);
  await deal('company buy', { unit: 'Hunchback HBK-4G' }, -10_000);
  await deal('hire retainer', { role: 'pilot', name: 'Okafor', unit: 'U2', player: kai }, -2000);
  await deal('company buy', { unit: 'Locust LCT-1V' }, -4000);
  await deal('company convert', { unit: 'U3', player: kai }, -4000);
  await deal('company fit', { unit: 'U1', module: 'controller' }, -1000);
  await deal('hire mercenary', { name: 'Red Kites', units: 'Grand Dragon DRG-1G, Wasp WSP-1A' }, -12_750);

  await setUp('Dry Gulch', 'Wasp WSP-1A');
  expect(game().battle.units.filter(({ side }) => side === 'players')).toHaveLength(5);
  expect(unitOf(game().battle, 'A3').robot).toBe(true);
  expect((await deal('company sell', { unit: 'U2' }, 0)).text).toMatch(/Dry Gulch|in a battle|is fighting/);
  await gm.run('gm set', { unit: 'Grand Dragon', structure: 'CT 0' });
  await gm.run('gm set', { unit: 'A1', armour: 'CT 3' });
  await play(40);
  expect((await afterAction('Dry Gulch')).text).toMatch(/holds the field.*Red Kites.*unlikely to sign again/s);
  await moved(2000 - upkeep());

  const refusal = await deal('hire mercenary', { name: 'Red Kites' }, 0);
  expect(refusal.text).toMatch(/Red Kites will not sign: Dry Gulch cost them .* on a fee of 12.75 Mil/);
  const scarred = required(company().assets[0], 'Griffin').machine;
  await setUp('Salt Pan', 'Locust LCT-1V');
  expect(game().battle.units.filter(({ side }) => side === 'players')).toHaveLength(3);
  expect(unitOf(game().battle, 'A1')).toMatchObject({ armour: 'armour' in scarred && scarred.armour });
  expect(scarred).not.toMatchObject({ armour: { CT: 20 } });
  await play(1);
  await bot.stop();
  bot = await host.start();
  await play(40);
  const settled = await afterAction('Salt Pan');
  await moved(2000 - upkeep());

  const before = entries().length;
  const [first, second] = await Promise.all([gm.click(settled, 'Repair all'), gm.click(settled, 'Repair all')]);
  expect([first, second].filter(({ text }) => text.includes('Repaired'))).toHaveLength(1);
  const bill = sum(repairsIn(before));
  expect(settled.controls.map((control) => (control.type === 2 ? control.label : ''))).toContainEqual(
    expect.stringContaining(mil(-bill)),
  );
  await moved(bill);

  await setUp('Last Light', 'Stinger STG-3R');
  expect(unitOf(game().battle, 'A1')).toMatchObject({ armour: { CT: 20 } });
  await play(40);
  await afterAction('Last Light');
  expect(company().battles).toHaveLength(3);
  expect(entries().slice(-2)).toMatchObject([{ kind: 'contract', amount: 2000 }, { kind: 'upkeep' }]);
  await moved(2000 - upkeep());
  expect(bot.output).not.toMatch(/"level":"error"/);
});
