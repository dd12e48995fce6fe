import { describe, expect, it } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import { MAX_UPLOAD_BYTES } from '../../src/commands/bot.js';
import { writeMul } from '../../src/formats/megamek/mul/read.js';
import { LIMITS } from '../../src/game/message.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { pilotSchema } from '../../src/rules/units/unit.js';
import { sha256 } from '../../src/store/json.js';
import { loadStep } from '../../src/store/steps.js';
import { embedSize } from '../../src/views/pages.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { openClub, upload } from '../support/club.js';

async function setUp(options = {}) {
  const club = await openClub();
  const gm = club.member('gm');
  await gm.must('battle new', options);
  return { club, gm };
}

describe('setting up', () => {
  it('says so when the channel has no battle, or has one already', async () => {
    const { club, gm } = await setUp();
    expect((await club.member('kai', { channelId: 'other' }).run('move', { path: 'F' })).text).toContain(
      'no battle in this channel',
    );
    expect((await gm.run('battle new')).text).toContain('has a battle already');
    await gm.must('battle end');
    await gm.must('battle new', { map: 'forest 20x12' });
    expect(club.game().battle.board).toMatchObject({ width: 20, height: 12 });
  });

  it('names the permissions that the bot lacks', async () => {
    const gm = (await openClub()).member('gm', { missingPermissions: ['Attach Files'] });
    expect((await gm.run('battle new')).text).toContain('without Attach Files');
  });

  it('will not start with an empty side', async () => {
    const { gm } = await setUp();
    await gm.must('battle add', { side: 'players', unit: 'wasp' });
    expect((await gm.run('battle start')).text).toContain('The enemy has no units yet');
  });

  it.each([
    [{ unit: 'Hunchbak HBK-9Z' }, /no unit “Hunchbak HBK-9Z”/],
    [{ unit: 'wasp', at: '4040' }, /4040 is off the map/],
    [{ unit: 'wasp', at: 'here' }, /must be a hex/],
    [{ unit: 'wasp', discipline: 12 }, /from 3 to 11/],
    [{ unit: 'wasp', order: 'make me a sandwich' }, /sandwich|make/],
    [{}, /either `unit`/],
    [{ file: upload('mech.mtf', 'Dear diary,\nnot a mech') }, /line|mech/i],
    [{ file: { ...upload('big.mtf', ''), size: MAX_UPLOAD_BYTES + 1 } }, /larger than the limit/],
  ])('refuses to add %o, and changes nothing', async (options, why) => {
    const { club, gm } = await setUp();
    expect(await gm.run('battle add', { side: 'enemy', ...options })).toMatchObject({
      refused: true,
      text: expect.stringMatching(why),
    });
    expect(club.game().battle.units).toEqual([]);
  });

  it('adds a force list with its pilots and damage', async () => {
    const { club, gm } = await setUp();
    const machine = newMachine(required(club.app.library.design('Wasp WSP-1A'), 'Wasp'));
    if (machine.kind === 'mech') machine.armour.CT = 1;
    const members = ['Ash', 'Birch'].map((name) => ({ machine, pilot: pilotSchema.parse({ name, gunnery: 2 }) }));
    await gm.must('battle add', { side: 'enemy', file: upload('lance.MUL', writeMul(members)) });
    expect(club.game().battle.units).toMatchObject(members.map(({ pilot }) => ({ pilot, armour: { CT: 1 } })));
  });

  it('brings reinforcements into a running battle, and posts that', async () => {
    const { club, gm, report } = await openRange();
    await gm.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V' });
    expect(club.posts()[0]?.text).toContain('**B2 Locust LCT-1V** joins the enemy');
    await report();
    expect(commanderOf(club.game().battle, 'B2').nature).not.toBeNull();
  });
});

describe('resolving', () => {
  it('asks before ghosting the silent, but not those who are away', async () => {
    const { club, gm, kai, mia } = await openRange();
    await kai.must('move', { path: 'F' });
    const asked = await gm.must('resolve-turn');
    expect([asked.text, club.game().battle.round]).toEqual([expect.stringContaining('<@mia> has not ordered'), 1]);
    await gm.click(asked, 'Ghost them');
    await kai.must('move', { path: 'F' });
    await mia.must('away');
    await gm.must('resolve-turn');
    expect(club.game().battle.round).toBe(3);
    expect(club.posts().at(-1)?.pings).toEqual(['kai']);
  });

  it('passes one round for two /resolve-turn at once', async () => {
    const { club, gm } = await openRange();
    const replies = await Promise.all([
      gm.run('resolve-turn', { force: true }),
      gm.run('resolve-turn', { force: true }),
    ]);
    expect(replies.filter(({ refused }) => refused)).toHaveLength(1);
    expect(club.game().battle.round).toBe(2);
  });

  it('refuses an order that was sent before the round began', async () => {
    const { club, report } = await openRange();
    const slow = club.member('kai', { sentAt: club.clock.now });
    club.clock.now += 50;
    await report();
    expect((await slow.run('move', { path: 'F' })).text).toContain('sent before round 2 began');
  });

  it('does not repeat a repeated interaction', async () => {
    const { club, gm } = await setUp();
    await gm.run('battle add', { side: 'enemy', unit: 'wasp' }, 'same');
    await gm.run('battle add', { side: 'enemy', unit: 'wasp' }, 'same');
    expect(club.game().battle.units).toHaveLength(1);
  });

  it('gives the same report whatever order the players typed in', async () => {
    const play = async (reversed: boolean) => {
      const { kai, mia, report } = await openRange();
      const typing = [
        () => kai.must('move', { path: 'FF' }),
        () => kai.must('fire', { target: 'B1' }),
        () => mia.must('move', { path: 'jump to 1007' }),
        () => mia.must('fire', { target: 'B1' }),
      ];
      for (const type of reversed ? typing.reverse() : typing) await type();
      // The hash covers aliases, which are salted afresh for each battle.
      return (await report()).replace(/Record \w+/, '');
    };
    expect(await play(true)).toBe(await play(false));
  });

  it('keeps channels apart', async () => {
    const { club, report } = await openRange();
    await club.member('gm', { channelId: 'other' }).must('battle new', { scenario: 'first-contact' });
    const before = club.game('other');
    await report();
    expect(club.game('other')).toEqual(before);
  });

  it("posts the seed's hash at the start and the seed only at the end", async () => {
    const { club, gm } = await setUp({ scenario: 'first-contact' });
    await gm.must('battle start');
    await gm.must('resolve-turn');
    const { seed } = club.game();
    const during = club
      .posts()
      .map(({ text }) => text)
      .join('\n');
    expect(during).toContain(sha256(seed));
    expect(during).not.toContain(seed);
    await gm.must('battle end', { winner: 'enemy' });
    expect(club.posts().at(-1)?.text).toMatch(new RegExp(`The enemy wins[\\s\\S]*${seed}`));
  });

  it("splits a large battle's report within Discord's limits, losing no shot", { tags: 'long' }, async () => {
    const line = (side: string, at: string) => ({
      side,
      unit: 'Atlas AS7-D',
      count: 12,
      at,
      role: 'computer',
      pilot: '*'.repeat(80),
    });
    const { club, gm } = await openRange({
      units: [DRAGON, line('players', '0811'), line('enemy', '0806'), line('enemy', '0803')],
    });
    await gm.must('resolve-turn', { force: true });
    const posts = club.posts();
    expect(posts.length).toBeGreaterThan(3);
    for (const { embeds = [] } of posts)
      expect(embeds.reduce((size, embed) => size + embedSize(embed), 0)).toBeLessThanOrEqual(LIMITS.allEmbeds);
    const { events } = required(loadStep(club.app.db, club.game().id, club.game().battle.revision), 'step');
    const told = posts.flatMap(({ kind, text }) => (kind === 'message' && text.match(/^[✅❌]/gmu)) || []);
    expect(told).toHaveLength(events.filter(({ type }) => type === 'attack').length);
  });

  it('forecasts a battle without touching it', { tags: 'long' }, async () => {
    const { club, gm } = await openRange({
      units: [
        { ...DRAGON, unit: 'Atlas AS7-D' },
        { ...SENTRY, unit: 'Locust LCT-1V' },
      ],
    });
    const before = club.game();
    expect((await gm.must('battle forecast', { battles: 10 })).text).toContain('Players win 100%');
    expect(club.game()).toEqual(before);
    await club.app.forecaster.close();
  });
});
