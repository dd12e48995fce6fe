import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import { createMembership } from '../../src/discord/membership.js';
import { required } from '../../src/rules/result.js';
import { startRetention } from '../../src/services/privacy/retention.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { departedServers, storedServers } from '../../src/store/privacy/servers.js';
import { members } from '../../src/store/schema/members.js';
import { chainHash } from '../../src/store/steps.js';
import { emptyFolder } from '../cli/program.js';
import { type Club, type Member, openClub } from '../support/club.js';

const [GM, KAI, MO] = ['810000000000000001', '810000000000000002', '810000000000000003'];
const DAY_MS = 24 * 3600 * 1000;

const forget = async (member: Member, options: RawOptions = {}) =>
  member.click(await member.must('privacy forget-me', options), 'Remove my data');

/** Every row of every table, so that a table or field added later is searched too. */
function rowsOf({ app }: Club): Record<string, unknown[]> {
  const { $client } = app.db;
  const own =
    "select name from sqlite_master where type = 'table' and name not in ('sqlite_sequence', '__drizzle_migrations')";
  const names = $client.prepare<[], string>(own).pluck().all();
  return Object.fromEntries(names.map((name) => [name, $client.prepare(`select * from ${name}`).all()]));
}

const tablesHolding = (club: Club, pattern: string | RegExp) =>
  Object.entries(rowsOf(club)).flatMap(([name, rows]) => (JSON.stringify(rows).match(pattern) ? name : []));

const recordOf = async (member: Member, options: RawOptions = {}) =>
  String(required((await member.must('battle export', options)).files?.[0], 'record').data);

function verdict(record: string, hash?: string): string {
  const result = verifyExport(Buffer.from(record), hash);
  return result.ok ? `verified: ${result.value.lines.join('\n')}` : `refused: ${result.error.join('\n')}`;
}

/** A company with a settled battle, in which ids were also typed as text. */
async function campaignIn(club: Club, guildId = 'guild', channelId = 'channel') {
  const join = (id: string, managesServer = false) => club.member(id, { guildId, channelId, managesServer });
  const [gm, kai, mo, manager] = [join(GM), join(KAI), join(MO), join('manager', true)];
  club.app.db.insert(members).values({ guildId, userId: KAI, name: 'Kai Allard' }).run();
  await gm.must('campaign new', { name: 'Grey Lancers' });
  await gm.must('company enlist', { player: KAI, name: 'Rourke', unit: 'Griffin GRF-1N' });
  await gm.must('company enlist', { player: MO, name: 'Takeda', unit: 'Locust LCT-1V' });
  await gm.must('battle new', { campaign: 'Grey Lancers', map: 'plains 8x70', name: 'Dry Gulch' });
  await gm.must('battle add', { side: 'enemy', unit: 'Hunchback HBK-4G', order: 'hold', pilot: `<@${KAI}>` });
  await gm.must('battle deploy');
  await gm.must('battle start');
  await gm.must('gm cogm', { member: KAI });
  await mo.must('move', { path: 'F', say: `After you, <@${KAI}>` });
  await kai.must('resolve-turn', { force: true });
  await kai.must('move', { path: 'F' });
  return { gm, kai, mo, manager };
}

describe('a member who asks to be forgotten', () => {
  it('is gone from every table, stays gone through undo, and the battle plays on and verifies', async () => {
    const club = await openClub();
    const { gm, kai, mo } = await campaignIn(club);
    await gm.must('battle end', { winner: 'players' });
    await kai.must('battle export');
    club.delivering = false;
    await gm.must('gm repost');
    const posted = club.game().hash;
    expect(tablesHolding(club, KAI)).toEqual(
      expect.arrayContaining(['games', 'aliases', 'campaigns', 'ledger', 'settlements', 'posts', 'members']),
    );
    await forget(kai);
    expect(tablesHolding(club, new RegExp(`${KAI}|Kai Allard`))).toEqual([]);
    expect(verdict(await recordOf(mo), posted)).toMatch(
      /^verified.*a former member is now a co-GM.*Removed: the id of 1 member.*whole battle as it was posted/s,
    );

    await gm.must('gm undo', { rounds: 2 });
    await gm.must('resolve-turn', { force: true });
    await gm.must('battle end');
    expect(tablesHolding(club, KAI)).toEqual([]);
    expect(verdict(await recordOf(mo), club.game().hash)).toMatch(new RegExp(`^verified.*member ${GM} ends`, 's'));
  });

  it('frees their mech with its orders, and says so without naming them', async () => {
    const club = await openClub();
    const { gm, kai, mo } = await campaignIn(club);
    const { orders } = club.game();
    club.posts();
    await forget(kai);
    expect(club.posts().map(({ text }) => text)).toEqual([expect.stringMatching(/A1 Griffin.*is free.*still stand/)]);
    expect(club.game()).toMatchObject({ orders, gms: [GM] });
    await mo.must('join', { unit: 'A1' });
    await gm.must('resolve-turn', { force: true });
    await gm.must('battle end');
    expect(verdict(await recordOf(mo), club.game().hash)).toMatch(/^verified/);
  });

  it("leaves a battle and a company with nobody in them to the server's managers", async () => {
    const club = await openClub();
    const { gm, kai, mo, manager } = await campaignIn(club);
    for (const member of [kai, mo, gm]) await forget(member);
    expect(club.posts().at(-1)?.text).toMatch(/no GM now/);
    const stranger = club.member('stranger');
    for (const name of ['resolve-turn', 'company repair'])
      expect((await stranger.run(name)).text).toMatch(/Manage Server/);
    await manager.must('resolve-turn', { force: true });
    await manager.must('battle end');
    await manager.must('company buy', { unit: 'Locust LCT-1V', price: '0' });
    await manager.must('company edit', { pilot: 'Rourke', player: 'stranger' });
    expect((await stranger.must('company roster')).text).toMatch(/Rourke.*Takeda/s);
    expect(tablesHolding(club, /81000000000000000\d/)).toEqual([]);
  });

  it('no longer holds up a round for which the rest are ready', async () => {
    const club = await openClub();
    const { gm, kai, mo } = await campaignIn(club);
    await gm.must('gm deadline', { time: '2d', auto: true });
    await mo.must('ready');
    await forget(kai);
    expect(club.game().clock.dueAt).toBe(club.clock.now);
  });

  it('is forgotten in other servers only if they ask', async () => {
    const club = await openClub();
    const { kai } = await campaignIn(club);
    await campaignIn(club, 'other', 'elsewhere');
    await forget(kai);
    expect(club.game('elsewhere').gms).toContain(KAI);
    await forget(kai, { everywhere: true });
    expect(tablesHolding(club, KAI)).toEqual([]);
  });

  it('opens no way to change the record', async () => {
    const club = await openClub();
    const { gm, kai, mo } = await campaignIn(club);
    await gm.must('battle end');
    await forget(kai);
    const [text, { hash }] = [await recordOf(mo), club.game()];
    expect(verdict(text.replace(GM, MO), hash)).toMatch(/^refused: The list of members was changed/);

    const record = JSON.parse(text);
    record.steps.at(-1).step.battle.outcome.winner = 'enemy';
    expect(verdict(JSON.stringify(record), hash)).toMatch(/^refused.*does not match its hash/);
    const [before, last] = record.steps.slice(-2);
    Object.assign(last, { was: hash, hash: chainHash(before.hash, JSON.stringify(last.step)) });
    expect(verdict(JSON.stringify(record), hash)).toMatch(/^refused.*can no longer vouch/);
  });
});

describe('what 0.1.0 stored', () => {
  async function upgraded() {
    const file = join(emptyFolder(), 'lancepost.db');
    writeFileSync(file, gunzipSync(readFileSync('test/fixtures/0.1.0/lancepost.db.gz')));
    const live = () => readdirSync(dirname(file)).filter((name) => !name.includes('before-upgrade'));
    const bytes = () =>
      live()
        .map((name) => readFileSync(join(dirname(file), name), 'latin1'))
        .join();
    return { club: await openClub(file), bytes };
  }

  it('is sealed again once, in the open, and still verifies', { tags: 'long' }, async () => {
    const { club, bytes } = await upgraded();
    const manager = club.member('manager', { managesServer: true });
    const old = JSON.parse(await recordOf(manager, { back: 1 })).steps.at(-1).hash;
    await forget(club.member('gm'));
    expect(bytes()).not.toMatch(/"by":"gm"|<@gm>|"gms":\["gm"/);
    const notices = club.posts().filter(({ text }) => text.includes('sealed again'));
    expect(notices).toHaveLength(2);
    const record = await recordOf(manager, { back: 1 });
    const hash = required(notices[0]?.text.match(/Record (\w+)/)?.[1], 'hash');
    expect(verdict(record, hash)).toMatch(/^verified.*Removed: the id of 1 member.*sealed again.*whole battle/s);
    expect(verdict(record, old)).toMatch(/^refused.*Give the hash from the post/s);

    await forget(club.member('kai'));
    expect(bytes()).not.toMatch(/"kai"|<@kai>/);
    expect(club.posts().filter(({ text }) => text.includes('sealed again'))).toEqual([]);
    await manager.must('gm undo', { rounds: 2 });
    await manager.must('resolve-turn', { force: true });
    await manager.must('battle end');
    expect(verdict(await recordOf(manager), club.game().hash)).toMatch(/^verified/);
  });

  it("keeps its maps when another server's data is deleted", async () => {
    const { club } = await upgraded();
    const { boards } = rowsOf(club);
    const other = club.member('manager', { guildId: 'other', channelId: 'elsewhere', managesServer: true });
    await other.must('battle new', { map: 'plains 9x9' });
    await other.click(await other.must('privacy delete-server'), 'Delete everything');
    expect(rowsOf(club).boards).toEqual(boards);
  });
});

describe('deleting a server', () => {
  it("takes every row of its own, and none of another's", async () => {
    const club = await openClub();
    await campaignIn(club, 'other', 'elsewhere');
    const { interactions: _before, ...others } = rowsOf(club);
    const { gm, manager } = await campaignIn(club);
    await gm.must('battle end');
    club.delivering = false;
    await gm.must('battle new', { scenario: 'first-contact' });
    const question = await manager.must('privacy delete-server');
    expect(question.text).toMatch(/2 battles and 1 company/);
    await manager.click(question, 'Delete everything');
    const { interactions, ...left } = rowsOf(club);
    expect(left).toEqual(others);
    expect(interactions).not.toContainEqual(expect.objectContaining({ guild_id: 'guild' }));
  });

  it('waits for a round in hand', async () => {
    const club = await openClub();
    const { gm, manager } = await campaignIn(club);
    const elsewhere = club.member(manager.id, { channelId: 'office', managesServer: true });
    const question = await elsewhere.must('privacy delete-server');
    const { step } = club.app.stepper;
    let pressed: Promise<unknown> | undefined;
    club.app.stepper.step = async (request, asker) => {
      pressed = elsewhere.click(question, 'Delete everything');
      await new Promise(setImmediate);
      return step(request, asker);
    };
    await gm.must('resolve-turn', { force: true });
    await pressed;
    expect(storedServers(club.app.db)).toEqual([]);
  });

  it("refuses a button that is another's, cancelled, old or used, or whose owner is a manager no more", async () => {
    const club = await openClub();
    const { gm, manager } = await campaignIn(club);
    const ask = () => manager.must('privacy delete-server');
    const [cancelled, old] = [await ask(), await ask()];
    const press = async (member: Member, question = old) => (await member.click(question, 'Delete everything')).text;
    expect(await press(club.member('rival', { managesServer: true }))).toMatch(/member who asked/);
    expect(await press(club.member(manager.id, { guildId: 'other', managesServer: true }))).toMatch(/member who asked/);
    expect(await press(club.member(manager.id))).toMatch(/Manage Server/);
    await manager.click(cancelled, 'Cancel');
    expect(await press(manager, cancelled)).toMatch(/answered already/);
    club.clock.now += 11 * 60_000;
    expect(await press(manager)).toMatch(/10 minutes old/);
    expect(club.game().battle.round).toBe(2);

    const used = await ask();
    expect(await press(manager, used)).toMatch(/is deleted/);
    await gm.must('battle new', { scenario: 'first-contact' });
    expect(await press(manager, used)).toMatch(/answered already/);
    expect(club.game().battle.phase).toBe('setup');
  });
});

it('deletes a departed server on the day, on the word of its own shard while that is connected', async () => {
  const club = await openClub();
  const [ours = '', theirs = ''] = [0n, 1n].map((shard) => String((300_000_000_000n + shard) << 22n));
  for (const guildId of [ours, theirs, 'practice']) {
    await club.member(GM, { guildId, channelId: guildId }).must('battle new', { scenario: 'first-contact' });
  }
  const membership = createMembership(() => 2);
  const retention = startRetention({ ...club.app, keepDays: 30 }, membership.presenceIn);
  const after = async (ms: number) => {
    club.clock.now += ms;
    await retention.review();
    return storedServers(club.app.db);
  };
  expect(await after(400 * DAY_MS)).toHaveLength(3);
  membership.hear(0, 'READY', { guilds: [] });
  expect(await after(0)).toHaveLength(3);
  expect([...departedServers(club.app.db).keys()]).toEqual([ours]);
  expect(await after(30 * DAY_MS - 1)).toHaveLength(3);
  membership.lose(0);
  expect(await after(1)).toHaveLength(3);
  membership.hear(0, 'RESUMED', {});
  expect(await after(0)).toEqual([theirs, 'practice']);
  await retention.stop();
});
