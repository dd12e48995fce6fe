import { describe, expect, it, vi } from 'vitest';
import { baseline } from '../../bench/baseline.js';
import { required } from '../../src/rules/result.js';
import { openCampaign } from '../../src/services/campaign/books.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { runStep } from '../../src/services/workers/stepper.js';
import { designs } from '../../src/store/schema/battles.js';
import { loadStep, stepRows, takesOf } from '../../src/store/steps.js';
import * as wording from '../../src/views/reasons.js';
import { type Club, type Member, openClub, upload } from '../support/club.js';
import { fileOf, gmTable } from '../support/gmTable.js';

const KAI = '810000000000000002';

/** Every row of every table, with the steps inflated. */
function everything({ app: { db } }: Club): string {
  const tables = db.$client.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all();
  const games = db.$client.prepare<[], number>('select id from games').pluck().all();
  const rows = tables.map((name) => db.$client.prepare(`select * from ${name}`).all());
  return JSON.stringify([rows, games.map((id) => stepRows(db, id))]);
}

const verified = async (club: Club, gm: Member) =>
  verifyExport(fileOf(await gm.must('battle export')).data, club.game().hash);

/** A battle of a design that its GM has named. */
async function withOwnDesign(club: Club, gm: Member, chassis: string) {
  const unit = { ...required(club.app.library.design('Locust LCT-1V'), 'design'), chassis };
  const units = [
    { side: 'players', unit },
    { side: 'enemy', unit: 'Wasp WSP-1A' },
  ];
  const scenario = { version: 2, name: 'Proving ground', map: { generate: 'plains', height: 60 }, units };
  await gm.must('battle new', { file: upload('own.json', JSON.stringify(scenario)), seed: 'own' });
  await gm.must('battle start');
  await gm.must('resolve-turn', { force: true });
}

describe('a design', () => {
  it('is stored once, and is one object in a company, a battle and its record', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    await gm.must('campaign new', { name: 'Grey Lancers' });
    await gm.must('company enlist', { player: 'kai', unit: 'Wasp WSP-1A' });
    await gm.must('hire mercenary', { name: 'Red Kites', units: 'Wasp WSP-1A', price: '0' });
    await gm.must('battle new', { campaign: 'Grey Lancers', map: 'plains 8x70' });
    await gm.must('battle add', { side: 'enemy', unit: 'Wasp WSP-1A' });
    await gm.must('battle deploy');
    await gm.must('battle start');
    await gm.must('battle end');
    const { assets, bands } = openCampaign(club.app, 1);
    const holders = [
      ...assets.map(({ machine }) => machine),
      ...bands.flatMap(({ force }) => force),
      ...club.game().battle.units,
      ...required(loadStep(club.app.db, 1, 1), 'step').battle.units,
    ];
    expect(holders).toHaveLength(8);
    expect(new Set(holders.map(({ design }) => design)).size).toBe(1);
    expect(everything(club).match(/chassis/g)).toHaveLength(1);
  });

  it('goes with the last server that used it', async () => {
    const club = await openClub();
    const managers = ['a', 'b'].map((id) => club.member('gm', { guildId: id, channelId: id, managesServer: true }));
    for (const gm of managers) await withOwnDesign(club, gm, 'Yard Dog');
    const left: boolean[] = [];
    for (const gm of managers) {
      await gm.click(await gm.must('privacy delete-server'), 'Delete everything');
      left.push(everything(club).includes('Yard Dog'));
    }
    expect(left).toEqual([true, false]);
    expect(club.app.db.select().from(designs).all()).toEqual([]);
    // It is still in memory, which must not pass for being stored.
    const gm = club.member('gm');
    await withOwnDesign(club, gm, 'Yard Dog');
    await gm.must('battle end');
    expect(await verified(club, gm)).toMatchObject({ ok: true });
  });

  it('that is named after a member loses their id when they are forgotten, and its battle still verifies', async () => {
    const club = await openClub();
    const [gm, kai] = [club.member('gm'), club.member(KAI)];
    await withOwnDesign(club, gm, `<@${KAI}> Special`);
    expect(everything(club)).toContain(KAI);
    await kai.click(await kai.must('privacy forget-me'), 'Remove my data');
    await gm.must('resolve-turn', { force: true });
    await gm.must('gm undo', { rounds: 2 });
    await gm.must('battle end');
    expect(everything(club)).not.toContain(KAI);
    expect(await verified(club, gm)).toMatchObject({ value: { replayed: 3 } });
  });
});

it('stores no state for a step that changes none, and can still undo and replay across it', async () => {
  const { club, gm, play, unit } = await gmTable();
  await gm.must('gm narrate', { text: 'Rain.' });
  await gm.must('gm set', { unit: 'A1', heat: 4 });
  await gm.must('gm narrate', { text: 'Thunder.' });
  await gm.must('gm cogm', { member: 'noor' });
  const { id, battle } = club.game();
  const stateless = stepRows(club.app.db, id).filter(({ data }) => !data.includes('"units"'));
  expect(stateless.map(({ revision }) => revision)).toEqual([3, 5, 6]);
  expect(loadStep(club.app.db, id, 6)?.battle).toEqual(battle);
  await play();
  await gm.must('gm undo');
  expect(unit('A1').heat).toBe(4);
  await play();
  expect(takesOf(club.app.db, id, '1/orders').map(({ revision }) => revision)).toEqual([7, 9]);
  await gm.must('battle end');
  expect(await verified(club, gm)).toMatchObject({ value: { steps: 10, replayed: 3 } });
});

it('replays in full a battle that another computer player fought', async () => {
  const [ours, theirs] = [await gmTable(), await gmTable()];
  theirs.club.app.stepper.step = async (request) => runStep(request, baseline);
  for (const { play, gm } of [ours, theirs]) {
    await play(3);
    await gm.must('battle end');
  }
  expect(theirs.club.game().battle.units).not.toEqual(ours.club.game().battle.units);
  expect(await verified(theirs.club, theirs.gm)).toMatchObject({ value: { replayed: 4, notReplayed: 0 } });
});

it('replays in full a battle that was reported in other words', async () => {
  const { club, gm, play, channel } = await gmTable('lance-on-lance');
  const spies = (['reasons', 'reasonWords', 'whyWords'] as const).map((name) =>
    vi.spyOn(wording, name).mockReturnValue('weil'),
  );
  await play(4).finally(() => spies.map((spy) => spy.mockRestore()));
  expect(channel()).toContain('weil');
  await gm.must('battle end');
  expect(await verified(club, gm)).toMatchObject({ value: { replayed: 5, notReplayed: 0 } });
});

describe('exports', () => {
  it("let another server's go before one member's backlog", async () => {
    const { club, gm } = await gmTable();
    const other = club.member('other', { guildId: 'other', channelId: 'elsewhere' });
    await other.must('battle new', { scenario: 'first-contact' });
    await other.must('battle start');
    const finished: string[] = [];
    const ask = (member: Member) => member.must('battle export').then(() => finished.push(member.id));
    const backlog = Array.from({ length: 12 }, () => ask(gm));
    await new Promise(setImmediate);
    await Promise.all([...backlog, ask(other)]);
    expect(finished.indexOf('other')).toBeLessThan(5);
  });

  it('are refused, not cut short, if their server is deleted meanwhile', async () => {
    const { club, gm, play } = await gmTable();
    await play(3);
    const manager = club.member('manager', { managesServer: true });
    const question = await manager.must('privacy delete-server');
    const [reply] = await Promise.all([gm.run('battle export'), manager.click(question, 'Delete everything')]);
    expect(reply.text).toMatch(/changed while it was being exported/);
  });
});
