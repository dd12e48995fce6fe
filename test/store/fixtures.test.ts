// What users stored with each release, as scripts/make-fixture.ts wrote it, must open whole and play on.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import { required } from '../../src/rules/result.js';
import { openCampaign } from '../../src/services/campaign/books.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { entriesOf } from '../../src/store/ledger.js';
import { emptyFolder } from '../cli/program.js';
import { openClub, upload } from '../support/club.js';

const FIXTURES = 'test/fixtures';
const releases = readdirSync(FIXTURES);

it('has a fixture for this version', () => {
  expect(releases).toContain(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

describe.each(releases)('what %s stored', (release) => {
  const stored = (name: string) => gunzipSync(readFileSync(join(FIXTURES, release, `${name}.gz`)));

  async function reopened() {
    const file = join(emptyFolder(), 'lancepost.db');
    writeFileSync(file, stored('lancepost.db'));
    const club = await openClub(file);
    return { club, gm: club.member('gm'), kai: club.member('kai') };
  }

  it('keeps its company, its sealed orders and the post that it owed', async () => {
    const { club, kai } = await reopened();
    const owed = release === '0.1.0' ? '<@kai> has ordered for round 3' : 'Owed in the fixture';
    expect(club.posts().map(({ text }) => text)).toEqual([expect.stringContaining(owed)]);
    expect((await kai.must('orders')).text).toMatch(/A1 Grand Dragon.*walk `R`/);
    expect((await kai.must('company roster')).text).toMatch(/Rourke.*Takeda.*Okafor.*Varga.*Red Kites.*Iron Saints/s);
    expect((await kai.must('company ledger')).text).toContain('Pay for Dry Gulch');
    expect(club.game().clock.period).toBe(2 * 24 * 3600 * 1000);
  });

  it('shows the rolls of the rounds that it played', async () => {
    const { kai } = await reopened();
    const mine = await kai.must('rolls', { round: 2 });
    expect(mine.text).toMatch(/^\*\*My rolls\*\* · round 2\n.*A1 Grand Dragon/s);
    expect((await kai.click(mine, 'All rolls')).text).toMatch(/rolled \d+.*Record [0-9a-f]{12}/s);
  });

  it('plays on, can be undone into its old rounds, settles and verifies', { tags: 'long' }, async () => {
    const { club, gm } = await reopened();
    const entries = entriesOf(club.app.db, 1);
    await gm.must('resolve-turn', { force: true });
    expect(club.posts().some(({ text }) => /Round 3 report.*Sealed in the fixture/s.test(text))).toBe(true);
    await gm.must('gm undo', { rounds: 2 });
    expect(club.game().battle.round).toBe(2);
    await gm.must('resolve-turn', { force: true });
    await gm.must('battle end', { winner: 'players' });
    expect(openCampaign(club.app, 1).battles).toHaveLength(2);
    expect(entriesOf(club.app.db, 1)).toMatchObject([...entries, { kind: 'contract' }, { kind: 'upkeep' }]);
    for (const which of [{}, { back: 1 }] as RawOptions[]) {
      const { files = [] } = await gm.must('battle export', which);
      expect(verifyExport(Buffer.from(required(files[0], 'record').data))).toMatchObject({ ok: true });
    }
  });

  it('takes a first contract, with its books as they were', async () => {
    const { club, gm } = await reopened();
    await gm.must('battle end', { winner: 'players' });
    const [{ assets, people }, entries] = [openCampaign(club.app, 1), entriesOf(club.app.db, 1)];
    await gm.must('contract offers');
    await gm.must('contract accept', { offer: 1 });
    expect(openCampaign(club.app, 1)).toMatchObject({ assets, people });
    expect(entriesOf(club.app.db, 1)).toMatchObject([...entries, { kind: 'signing', amount: 0 }]);
    await gm.must('contract next');
    await gm.must('battle start');
    await gm.must('battle end', { winner: 'players' });
    expect((await gm.must('campaign history')).text).toMatch(/Dry Gulch.*Salt Pan.*under way.*won/s);
  });

  it.skipIf(release === '0.1.0')('goes on with its contract on autopilot', async () => {
    const { club } = await reopened();
    const away = { guildId: 'abroad', channelId: 'front' };
    const [ann, bo] = [club.member('ann', away), club.member('bo', away)];
    expect((await ann.must('pilot show')).text).toContain('Long Eye');
    expect((await ann.must('contract status')).text).toMatch(/1 won.*Locust/s);
    for (const player of [ann, bo]) await player.must('ready');
    expect(club.game('front').battle).toMatchObject({ round: 2, rules: { enemySkill: 'veteran' } });
  });

  it('verifies its export', () => expect(verifyExport(stored('record.json'))).toMatchObject({ ok: true }));

  it('plays its scenario file, with its roster as reinforcements', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    await gm.must('battle new', { file: upload('scenario.json', stored('scenario.json')), seed: 'fixture' });
    const before = club.game().battle.units.length;
    expect(club.game().battle.units.filter(({ side }) => side === 'enemy')).toHaveLength(4);
    await gm.must('battle add', { side: 'enemy', file: upload('roster.mul', stored('roster.mul')) });
    expect(club.game().battle.units.slice(before)).toContainEqual(
      expect.objectContaining({ pilot: expect.objectContaining({ name: 'Rourke' }) }),
    );
    await gm.must('battle start');
    await gm.must('resolve-turn', { force: true });
    expect(club.game().battle.round).toBe(2);
  });
});
