import { describe, expect, it } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import { ACTIONS, COMMANDS } from '../../src/commands/registry.js';
import type { Reply } from '../../src/game/message.js';
import { escapeText } from '../../src/views/text.js';
import { DRAGON, openRange, SENTRY, WASP } from '../support/battles.js';
import { rows } from '../support/cases.js';
import { type Club, controlsOf, type Member } from '../support/club.js';

const OUTSIDERS = ['stranger', 'friend', 'foe', 'foreign GM'] as const;
type Outsider = (typeof OUTSIDERS)[number];

/** What kai has sealed: a line, a path, where it ends, and a lance mate's order. */
const SECRETS = ['Sealed words', 'FFLFF', '0609', '"at":609', '0303', '"at":303'];

/** `tried` is the command or button under test, which may need kai to have a mech that it applies to. */
async function openWorld(tried = '') {
  const own = tried.startsWith('stealth') ? { ...DRAGON, unit: 'Anubis ABS-3T' } : DRAGON;
  const mate = { side: 'players', unit: 'Griffin GRF-1N', at: '0514', player: 'kai' };
  const rival = { side: 'enemy', unit: 'Locust LCT-1V', at: '0204', player: 'rex' };
  const free = { side: 'players', unit: 'Stinger STG-3R', at: '1414' };
  const { club, gm, kai, mia, opening } = await openRange({ units: [own, WASP, mate, free, SENTRY, rival] });
  await club.member('rex').must('ready');
  await gm.must('campaign new', { name: 'Hounds', seed: 'hounds' });
  await gm.must('company buy', { unit: 'Wasp WSP-1A' });
  await gm.must('company enlist', { player: 'kai', name: 'Rourke', unit: 'Griffin GRF-1N' });
  await gm.must('company edit', { pilot: 'Rourke', experience: 20 });
  await kai.must('move', { path: 'FFLFF', say: 'Sealed words' });
  await kai.must('fire', { target: 'B1' });
  await kai.must('order', { unit: 'A3', order: 'advance to 0303' });
  // They run a battle and a campaign of their own, and reach for ours from there.
  const foreign = club.member('zed', { guildId: 'elsewhere', channelId: 'far', managesServer: true });
  const outsiders: Record<Outsider, Member> = {
    stranger: club.member('sam'),
    friend: mia,
    foe: club.member('rex'),
    'foreign GM': foreign,
  };
  return { club, gm, kai, outsiders, published: [...opening, ...club.posts()] };
}

/** Everything that belongs to our server. */
function ours({ app }: Club): string {
  const sqlite = app.db.$client;
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite%'")
    .pluck()
    .all();
  return JSON.stringify(tables.map((table) => sqlite.prepare(`select * from "${table}"`).all()));
}

const leaks = (reply: Reply) => {
  const shown = JSON.stringify({ ...reply, files: reply.files?.map(({ data }) => String(data)) });
  return SECRETS.filter((secret) => shown.includes(secret));
};

const NOBODY: Outsider[] = [];
const PLAYERS: Outsider[] = ['friend', 'foe'];
const MEMBERS: Outsider[] = ['stranger', ...PLAYERS];
const kais = { unit: 'A1' };

/** Each command, aimed at kai's units or the GM's battle and campaign, and the outsiders who may run it. */
// biome-ignore format: a table
const COMMAND_ROWS: [name: string, options: RawOptions, may: Outsider[]][] = [
  ['join', { unit: 'A4' }, ['stranger', 'friend']],
  ['turn', { ...kais, text: 'F, shoot B1' }, NOBODY],
  ['move', { ...kais, path: 'F' }, NOBODY],
  ['fire', { ...kais, target: 'B1' }, NOBODY],
  ['melee', { ...kais, attack: 'kick', target: 'B1' }, NOBODY],
  ['spot', { ...kais, target: 'B1' }, NOBODY],
  ['eject', kais, NOBODY],
  ['withdraw', kais, NOBODY],
  ['stealth', { ...kais, state: 'on' }, NOBODY],
  ['order', { unit: 'A3', order: 'hold' }, NOBODY],
  ['ghost', { ...kais, instructions: 'hold' }, NOBODY],
  ['odds', { ...kais, target: 'B1' }, NOBODY],
  ['orders', { side: 'players' }, ['friend']],
  ['lance', { mode: 'general' }, PLAYERS],
  ['ready', {}, PLAYERS],
  ['away', {}, PLAYERS],
  ['disengage', {}, PLAYERS],
  ['status', kais, MEMBERS],
  ['map', { ...kais, show: 'sight' }, MEMBERS],
  ['sheet', { unit: 'A3' }, MEMBERS],
  ['rolls', { whose: 'all' }, MEMBERS],
  ['help', {}, [...OUTSIDERS]],
  ['privacy about', {}, [...OUTSIDERS]],
  ['privacy forget-me', {}, [...OUTSIDERS]],
  ['company roster', { campaign: 'Hounds' }, MEMBERS],
  ['company ledger', { campaign: 'Hounds' }, MEMBERS],
  ['company export', { campaign: 'Hounds' }, MEMBERS],
  ['company rearm', { campaign: 'Hounds', unit: 'U1' }, MEMBERS],
  ['campaign history', { campaign: 'Hounds' }, MEMBERS],
  ['contract status', { campaign: 'Hounds' }, MEMBERS],
  ['contract offers', { campaign: 'Hounds' }, MEMBERS],
  ['pilot show', { campaign: 'Hounds', pilot: 'Rourke' }, MEMBERS],
  ['pilot train', { campaign: 'Hounds', pilot: 'Rourke', skill: 'Tactics' }, NOBODY],
];

/** These touch only what their caller then owns. */
const OPEN_TO_ALL = ['battle new', 'campaign new'];
/** These are over once a battle has begun, and are tried where they are tested. */
const SET_UP_ONLY = ['deploy'];
/** These need a token from an earlier reply, and are tried with it where their commands are tested. */
const CONFIRMATIONS = ['forget', 'forget-everywhere', 'delete-server', 'accept'];
const NOT_THE_GM = /^Only (this battle's GM|the GM)/;
const gmCommands = COMMANDS.filter(
  ({ name, access }) =>
    ![...OPEN_TO_ALL, ...SET_UP_ONLY].includes(name) &&
    access.who !== 'server managers' &&
    !COMMAND_ROWS.some(([row]) => row === name),
);

async function check(
  world: Awaited<ReturnType<typeof openWorld>>,
  may: Outsider[],
  attempt: (member: Member) => Promise<Reply>,
) {
  const { club, outsiders } = world;
  const sealed = () => JSON.stringify([club.game().orders.A1, club.game().orders.A3]);
  for (const who of OUTSIDERS.toSorted((a, b) => Number(may.includes(a)) - Number(may.includes(b)))) {
    const [before, orders] = [ours(club), sealed()];
    const reply = await attempt(outsiders[who]);
    // Whoever comes second finds the one free mech taken.
    const beaten = /is taken/.test(reply.content ?? '');
    expect({ who, refused: reply.refused === true && !beaten }).toEqual({ who, refused: !may.includes(who) });
    if (!may.includes(who)) expect(ours(club)).toBe(before);
    if (who !== 'friend') expect({ who, leaks: leaks(reply) }).toEqual({ who, leaks: [] });
    if (club.game().battle.phase !== 'over') expect(sealed()).toBe(orders);
  }
}

describe('who may do what', () => {
  it.each(rows(COMMAND_ROWS))('/%s %o is for its owner and %j', async (name, options, may) => {
    const world = await openWorld(name);
    await check(world, may, (member) => member.run(name, options));
    if (name !== 'join' && name !== 'disengage') await world.kai.must(name, options);
  });

  it('keeps every other command, and its autocomplete, for the GM', { tags: 'long' }, async () => {
    const { club, gm, kai, outsiders } = await openWorld();
    const before = ours(club);
    expect(gmCommands.length).toBeGreaterThan(30);
    for (const { name, options } of gmCommands) {
      for (const member of [kai, ...Object.values(outsiders)]) {
        const { text } = await member.run(name);
        expect(text, name).toMatch(member.id === 'zed' ? /no battle in this channel|no campaign yet/ : NOT_THE_GM);
        for (const option of Object.keys(options)) expect(member.suggest(name, option)).toEqual([]);
      }
    }
    expect(ours(club)).toBe(before);
    expect(gm.suggest('gm remove', 'unit')).toHaveLength(6);
  });

  it("suggests nobody else's units to order, and nothing sealed", async () => {
    const { outsiders } = await openWorld();
    for (const { name, options, access } of COMMANDS) {
      for (const [option, member] of Object.keys(options).flatMap((key) =>
        Object.values(outsiders).map((each) => [key, each] as const),
      )) {
        const choices = member.suggest(name, option, '', { unit: 'A1' });
        expect(SECRETS.filter((secret) => JSON.stringify(choices).includes(secret))).toEqual([]);
        if (access.who === 'players' && option === 'unit')
          expect(choices.filter(({ value }) => /^A[13]$/.test(value))).toEqual([]);
        if (member.id === 'zed') expect(choices.filter(({ value }) => /^[AB]\d$|Hounds/.test(value))).toEqual([]);
      }
    }
  });

  // biome-ignore format: a table
  const BUTTON_ROWS: [id: string, values: string[], may: Outsider[]][] = [
    ['join:GAME', ['A4'], ['stranger', 'friend']],
    ['lance:GAME:general', [], PLAYERS],
    ['ready:TURN', [], PLAYERS],
    ['clear:TURN', [], PLAYERS],
    ['order:TURN:A3:hold:', [], NOBODY],
    ['panel:TURN:move:A1', [], NOBODY],
    ['go:TURN:A1:fire:0:F', [], NOBODY],
    ['target:TURN:A1', ['none'], NOBODY],
    ['weapons:TURN:A1', ['1'], NOBODY],
    ['load:TURN:A1', ['best'], NOBODY],
    ['stealth:TURN:A1:on:move', [], NOBODY],
    ['melee:TURN:A1', ['kick B1'], NOBODY],
    ['resolve:TURN:force', [], NOBODY],
    ['narrate:GAME', ['Rain.'], NOBODY],
    ['briefing:GAME', ['Rain.'], NOBODY],
    ['add-rest:GAME:none', [], NOBODY],
    ['reopen:GAME:0:1:0:1', [], NOBODY],
    ['repair:1:1:0', [], NOBODY],
    ['hire:1:0:H1:1000:', [], NOBODY],
    ['repair-own:1:0', [], NOBODY],
    ['accept-offer:1:0:13:1', [], NOBODY],
    ['muster:1:1', [], NOBODY],
    ['motion:1:1:yes', [], NOBODY],
    ['history:1:1', [], MEMBERS],
    ['rolls:GAME:2:all:1', [], MEMBERS],
    ['ledger:1:1', [], MEMBERS],
  ];

  it('has a row for every button', () => {
    expect([...BUTTON_ROWS.map(([id]) => id.split(':')[0]), ...CONFIRMATIONS].sort()).toEqual(
      ACTIONS.map(({ name }) => name).sort(),
    );
  });

  it.each(rows(BUTTON_ROWS))('the button %s %j is for its owner and %j', async (template, values, may) => {
    const world = await openWorld(template);
    const { id: game, turn } = world.club.game();
    const id = template.replace('TURN', `${game}:${turn}`).replace('GAME', String(game));
    await world.outsiders['foreign GM'].must('battle new', { scenario: 'first-contact' });
    await world.outsiders['foreign GM'].must('battle start');
    await world.outsiders['foreign GM'].must('campaign new', { name: 'Others' });
    await check(world, may, (member) => member.press(id, ...values));
    if (/^(join|add-rest|reopen|repair|hire|accept-offer|muster|motion)/.test(id)) return;
    expect(
      (await (/^(resolve|narrate|briefing)/.test(id) ? world.gm : world.kai).press(id, ...values)).refused,
    ).toBeUndefined();
  });

  it('lets a member with Manage Server act as the GM', async () => {
    const { club } = await openWorld();
    await club.member('admin', { managesServer: true }).must('resolve-turn', { force: true });
    expect(club.game().battle.round).toBe(2);
  });

  it('posts nothing sealed in the channel, though its owner can see it', async () => {
    const { kai, published } = await openWorld();
    expect(published.flatMap(leaks)).toEqual([]);
    expect(leaks(await kai.must('orders'))).toEqual(expect.arrayContaining(['FFLFF', '0609', '0303']));
  });
});

describe('names', () => {
  it.each(['@everyone', '**x**', '[x](http://y)', '<@kai>'])('keeps %s plain text that pings nobody', async (name) => {
    const { club, gm, kai, opening } = await openRange({
      units: [
        { ...DRAGON, pilot: name },
        { ...SENTRY, pilot: name },
        { side: 'enemy', unit: 'Vedette Medium Tank', group: name },
      ],
      settings: { 'command-rolls': false, name, briefing: name, modifier: 1, 'modifier-reason': name },
    });
    const replies = [
      await kai.must('move', { path: 'F', say: name }),
      await kai.must('fire', { target: 'B1' }),
      await kai.run('fire', { target: 'B1', weapons: name }),
      await kai.run('move', { path: name }),
      await kai.must('status'),
      await kai.must('sheet'),
      await gm.must('gm narrate', { text: name }),
      await gm.must('campaign new', { name }),
      await gm.must('hire retainer', { role: 'pilot', name }),
      await gm.must('company pay', { amount: '1', reason: name }),
      await gm.must('company roster'),
      await gm.must('company ledger'),
      await gm.must('resolve-turn'),
      await gm.must('battle end'),
    ];
    const messages = [...opening, ...replies, ...club.posts()];
    const text = messages.map((message) => message.text).join('\n');
    // The one real mention of kai is the bot's own.
    if (name !== '<@kai>') expect(text).not.toContain(name);
    expect(text).toContain(escapeText(name));
    expect(new Set(messages.flatMap(({ pings = [] }) => pings))).toEqual(new Set(['kai']));
    expect(JSON.stringify(messages.map(controlsOf))).not.toMatch(/[\uE000\uE001]/);
  });
});
