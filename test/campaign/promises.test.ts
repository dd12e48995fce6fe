import { describe, expect, it } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import { saveGame } from '../../src/store/games.js';
import { blk, TANK } from '../formats/sampleFiles.js';
import { upload } from '../support/club.js';
import { fileOf } from '../support/gmTable.js';
import { openCompany } from './company.js';

type Company = Awaited<ReturnType<typeof openCompany>>;

const paid = ({ entries }: Company) => entries().findLast(({ kind }) => kind === 'contract')?.amount;

async function underWay() {
  const company = await openCompany();
  await company.setUp();
  await company.gm.must('battle deploy');
  await company.gm.must('battle start');
  return company;
}

describe('the pay for a win', () => {
  it.each([
    ['this version', false],
    ['0.1.0, which stored none', true],
  ])('is as announced by %s, whoever comes and goes', async (_, isOld) => {
    const company = await underWay();
    const { gm, club, lastPost } = company;
    expect(lastPost('This is a contract').text).toContain('**7 Mil**');
    if (isOld) saveGame(club.app.db, { ...club.game(), contract: { campaignId: 1, pay: null } });
    await gm.must('battle add', { side: 'enemy', unit: 'Awesome AWS-8Q' });
    await gm.must('gm remove', { unit: 'B3' });
    await gm.must('battle end', { winner: 'players' });
    expect(paid(company)).toBe(7000);
  });

  it('is announced again when the GM changes it', async () => {
    const company = await underWay();
    await company.gm.must('battle deploy', { pay: '3' });
    expect(company.lastPost('This is a contract').text).toContain('**3 Mil**');
    await company.gm.must('battle end', { winner: 'players' });
    expect(paid(company)).toBe(3000);
  });

  it('is announced and fixed when a battle under way joins a campaign', async () => {
    const company = await openCompany();
    const { gm, lastPost } = company;
    await gm.must('battle new', { map: 'plains 8x70' });
    await gm.must('battle add', { side: 'players', unit: 'Wasp WSP-1A' });
    await gm.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V' });
    await gm.must('battle start');
    await gm.must('battle deploy', { campaign: 'Grey Lancers' });
    expect(lastPost('This is a contract').text).toContain('**2 Mil**');
    await gm.must('campaign settings', { 'pay-percent': 100, 'upkeep-percent': 50 });
    await gm.must('battle end', { winner: 'players' });
    expect(paid(company)).toBe(2000);
    expect(company.entries().at(-1)?.memo).toContain(': 5% of');
  });
});

describe('a change of seats', () => {
  const ROURKE = '**Rourke** now has no machine, having lost U1 Griffin GRF-1N.';
  const VARGA = '**Varga** now has no machine, having lost U3 Scorpion Light Tank.';

  // biome-ignore format: a table
  it.each<[string, RawOptions, string]>([
    ['hire retainer', { role: 'pilot', unit: 'U1' }, ROURKE],
    ['company enlist', { player: 'mo', unit: 'U1' }, ROURKE],
    ['company sell', { unit: 'U1' }, ROURKE],
    ['company assign', { pilot: 'Rourke', unit: 'none' }, ROURKE],
    ['hire retainer', { role: 'commander', unit: 'U3' }, VARGA],
    ['company group', { units: 'U2, U3', name: 'Armour' }, VARGA],
    ['company convert', { unit: 'U3' }, VARGA],
    ['company dismiss', { name: 'Rourke' }, 'U1 Griffin GRF-1N now has no crew.'],
    ['company edit', { pilot: 'Rourke', status: 'captured' }, 'U1 Griffin GRF-1N now has no crew.'],
    ['company reverse', { entry: 6 }, 'U3 Scorpion Light Tank now has no crew.'],
  ])('by /%s %j is told', async (name, options, line) => {
    const { gm } = await openCompany();
    for (const [commander, unit] of [['Ito', 'U2'], ['Varga', 'U3']] as const) {
      await gm.must('company buy', { unit: 'Scorpion Light Tank' });
      await gm.must('hire retainer', { role: 'commander', name: commander, unit });
    }
    expect((await gm.must(name, options)).text).toContain(line);
  });

  it('is posted with the hire that made it', async () => {
    const { gm, lastPost } = await openCompany();
    await gm.must('hire retainer', { role: 'pilot', unit: 'U1' });
    expect(lastPost('Grey Lancers').text).toContain(ROURKE);
  });
});

it('says that a deployed machine cannot be repaired, however the repair is asked for', async () => {
  const { gm, setUp, lastPost } = await underWay();
  await gm.must('gm set', { unit: 'A1', armour: 'CT 1' });
  await gm.must('battle end');
  const report = lastPost('After action');
  await setUp();
  await gm.must('battle deploy');
  const replies = [
    await gm.run('company repair'),
    await gm.run('company repair', { unit: 'all' }),
    await gm.click(report, 'Repair all'),
  ];
  for (const { text } of replies) expect(text).toContain('U1 is in a battle, and cannot be repaired');
});

it('refuses terms that the buttons of the hiring hall would ignore', async () => {
  const { gm } = await openCompany();
  expect(await gm.run('hire mercenary', { price: '1' })).toMatchObject({ refused: true });
});

it("brings back a set-up that was called off, with the company's units tied to it", async () => {
  const { gm, setUp, books } = await openCompany();
  await setUp();
  await gm.must('battle deploy');
  const before = books();
  await gm.must('battle end');
  await gm.must('gm undo');
  expect(books()).toEqual(before);
});

it('exports a roster that loads again, uploaded designs and all', async () => {
  const { gm, club, asset } = await openCompany();
  await gm.must('company buy', { file: upload('badger.blk', blk(TANK)) });
  const { name, data } = fileOf(await gm.must('company export'));
  const abroad = club.member('zed', { guildId: 'other', channelId: 'abroad' });
  await abroad.must('battle new');
  await abroad.must('battle add', { side: 'enemy', file: upload(name, data) });
  expect(club.game('abroad').battle.units).toMatchObject([asset('U1').machine, asset('U2').machine]);
});
