import { describe, expect, it } from 'vitest';
import { unitOf } from '../../src/rules/field.js';
import { DRAGON, openRange, SENTRY, WASP } from '../support/battles.js';

const near = { ...SENTRY, at: '0809' };

describe('/move', () => {
  it('answers with the end hex, facing, MP, mode, heat and modifiers', async () => {
    const { kai } = await openRange();
    const { text, picture } = await kai.must('move', { path: 'FFRFFFF' });
    expect(text).toContain('**Run** `FFRFFFF` → **1208 facing NE**');
    expect(text).toContain('7 MP (walk 5, run 8), 6 hexes, heat +2');
    expect(text).toContain('Your shots +2. Shots at you +2.');
    expect(picture).toMatchObject({ scene: { trails: [{ hexes: [812, 811, 810, 910, 1009, 1109, 1208] }] } });
  });

  it('names the step at fault and the way out, and keeps the earlier move', async () => {
    const { club, kai } = await openRange({ hexes: { '1009': '3 ""' } });
    await kai.must('move', { path: 'F' });
    const reply = await kai.run('move', { path: 'FFRFFFF' });
    expect(reply.text).toBe(
      'Step 5 (F) climbs 3 levels into 1009; the limit is 2. `FFRF` is legal. Your earlier move stands.',
    );
    expect(club.game().orders.A1?.move).toEqual({ kind: 'ground', steps: ['F'] });
  });

  it.each([
    ['BBBBBB', /Step 6 \(B\) goes off the map/],
    ['BFFFFF', /a path that backs up cannot be a run, so the limit is 5/],
    ['FFFFFFF', /enters 0805, which B1 Hunchback holds/],
    ['jump NE NE', /has no jump jets/],
    ['to 0101', /No route on the ground ends in 0101/],
    ['exit', /needs a hex on the edge/],
    ['fwibble', /fwibble/],
  ])('refuses %s', async (path, why) => {
    const { club, kai } = await openRange();
    expect(await kai.run('move', { path })).toMatchObject({ refused: true, text: expect.stringMatching(why) });
    expect(club.game().orders).toEqual({});
  });

  it('finds the route to a hex', async () => {
    const { kai } = await openRange();
    expect((await kai.must('move', { path: 'to 0809 facing NE' })).text).toContain(
      '**Walk** `FFFR` → **0809 facing NE**',
    );
  });

  it('warns of a fall, with its chance', async () => {
    const { kai } = await openRange({ hexes: { '0811': '0 "rubble:1"' } });
    expect((await kai.must('move', { path: 'F' })).text).toContain('**17% risk of a fall** (entering rubble 5+)');
  });

  it("warns of a clash with a friend's path, and the round stops one of them short", async () => {
    const { club, kai, mia, report } = await openRange();
    await kai.must('move', { path: 'FFF' });
    expect((await mia.must('move', { path: 'jump to 0809' })).text).toContain('**50% risk of stopping short**');
    expect(await report()).toContain('stops short of 0809');
    expect(club.game().battle.units.filter(({ at }) => at === 809)).toHaveLength(1);
  });

  it('shows who has ordered in the status, with no post of its own', async () => {
    const { club, kai } = await openRange();
    await kai.must('move', { path: 'FFRFFFF' });
    await kai.must('fire', { target: 'B1' });
    expect(club.posts()).toEqual([]);
    expect((await kai.must('status')).text).toMatch(/Waiting for mia\n.*Has ordered: kai/);
  });
});

describe('/fire', () => {
  it('gives each number with its reasons and chance, and a changed move re-checks them', async () => {
    const { kai } = await openRange();
    const standing = await kai.must('fire', { target: 'hunchback', weapons: 'PPC, lrm10' });
    expect(standing.text).toContain('#1 PPC (RA) **6+** (72%) *(medium range +2)*');
    expect(standing.text).toContain('#2 LRM 10 (CT) **4+** (92%)');
    expect(standing.text).toContain('Heat after this round: **2**');
    const walked = await kai.must('move', { path: 'FF' });
    expect(walked.text).toContain('*gunnery 4, walked +1*');
    expect(walked.text).toContain('#1 PPC (RA) **5+** (83%)');
    expect(walked.text).toContain('#2 LRM 10 (CT) **7+** (58%) *(minimum range +2)*');
  });

  it('rolls against the numbers that it showed', async () => {
    const { kai, report } = await openRange();
    await kai.must('move', { path: 'FF' });
    await kai.must('fire', { target: 'B1', weapons: '1,2' });
    const text = await report();
    expect(text).toMatch(/PPC 5\+, rolled \d+/);
    expect(text).toMatch(/LRM 10 7\+ \*\(minimum range \+2\)\*, rolled \d+/);
  });

  it.each([
    [{ target: 'B9' }, /no target “B9”.*B1 Hunchback/],
    [{ target: 'Hunchback' }, /could be B1 Hunchback or B2 Hunchback/],
    [{ target: 'A2' }, /on your own side/],
    [{ target: '0101' }, /no unit or building in 0101/],
    [{ target: 'B1', weapons: 'AC/20' }, /AC.?20/i],
    [{ target: 'B1', twist: 'flip' }, /cannot flip its arms/],
    [{ target: 'B1', unit: 'A2' }, /not yours to order: it is <@mia>'s/],
  ])('refuses %o and keeps the earlier shots', async (options, why) => {
    const { club, kai } = await openRange({ units: [DRAGON, WASP, SENTRY, { ...SENTRY, at: '1005' }] });
    await kai.must('fire', { target: 'B2' });
    expect(await kai.run('fire', options)).toMatchObject({ refused: true, text: expect.stringMatching(why) });
    expect(club.game().orders.A1?.fire).toEqual({ volleys: [{ target: 'B2', weapons: null }] });
  });

  it('warns of shutdown and of an ammo explosion', async () => {
    const { gm, kai } = await openRange({ units: [DRAGON, near] });
    await gm.must('gm set', { unit: 'A1', heat: 12 });
    const { text } = await kai.must('fire', { target: 'B1', weapons: 'all' });
    expect(text).toContain('Heat after this round: **20**');
    expect(text).toContain('**28% risk of shutdown**');
    expect(text).toContain('**8% risk of an ammo explosion**');
  });

  it('adds a second target with `also`', async () => {
    const { kai } = await openRange({ units: [DRAGON, SENTRY, { ...SENTRY, at: '0905' }] });
    await kai.must('fire', { target: 'B1', weapons: 'PPC, LRM' });
    const { text } = await kai.must('fire', { target: 'B2', weapons: 'LRM', also: true });
    expect(text.replaceAll('\n', ' ')).toMatch(/B1 Hunchback.*#1 PPC.*B2 Hunchback.*second target \+1.*#2 LRM 10/);
  });

  it('shows the second choice when the target cannot be hit, and the round takes it', async () => {
    const { kai, report } = await openRange({
      units: [DRAGON, SENTRY, { ...SENTRY, at: '1207' }],
      hexes: { '0808': '4 ""' },
    });
    const { text } = await kai.must('fire', { target: 'B1', backup: 'B2' });
    expect(text).toContain('**Nothing can hit B1 Hunchback from there**: sight blocked by a hill');
    expect(await report()).toContain('so turns to B2 Hunchback (second choice)');
  });

  it("fires LRMs over a hill by a friend's spotting", async () => {
    const { kai, mia, report } = await openRange({ hexes: { '0811': '4 ""' } });
    await mia.must('spot', { target: 'B1' });
    expect((await kai.must('fire', { target: 'B1', indirect: true })).text).toContain('gunnery 4, indirect +1');
    expect(await report()).toContain('**A2 Wasp** spots B1 Hunchback');
  });

  it('shoots a building down', async () => {
    const { club, kai, report } = await openRange({ hexes: { '0808': '0 "building:1;bldg_elev:2;bldg_cf:10"' } });
    await kai.must('fire', { target: '0808', weapons: 'PPC' });
    expect(await report()).toContain('The building in 0808 falls');
    expect(club.game().battle.board.hexes.some(({ building }) => building)).toBe(false);
  });
});

describe('/melee, /eject and /withdraw', () => {
  it('previews a kick from the planned move, and makes it', async () => {
    const { kai, report } = await openRange({ units: [DRAGON, near] });
    expect((await kai.must('melee', { attack: 'kick', target: 'B1' })).text).toContain('the target is not adjacent');
    expect((await kai.must('move', { path: 'FF' })).text).toContain('**4+** (92%) for 12');
    expect(await report()).toMatch(/Kick 4\+, rolled/);
  });

  it('finds the run-up for a charge, and allows one for each target', async () => {
    const { kai, mia, report } = await openRange();
    expect((await kai.must('melee', { attack: 'charge', target: 'B1' })).text).toContain('It deals 36 and takes 5');
    expect((await mia.run('melee', { attack: 'charge', target: 'B1' })).text).toContain('only one may');
    expect(await report()).toMatch(/Charge 7\+, rolled/);
  });

  it('jumps on a foe', async () => {
    const { mia, report } = await openRange({ units: [DRAGON, WASP, near] });
    expect((await mia.must('melee', { attack: 'death from above', target: 'B1' })).text).toContain(
      'It deals 6 and takes 4',
    );
    expect(await report()).toMatch(/Death from above 8\+, rolled/);
  });

  it('kicks a building down', async () => {
    const { kai, report } = await openRange({ hexes: { '0811': '0 "building:1;bldg_elev:3;bldg_cf:12"' } });
    expect((await kai.must('melee', { attack: 'punch', target: '0811' })).text).toContain('**2+** (100%) for 6');
    expect((await kai.must('melee', { attack: 'kick', target: '0811' })).text).toContain('for 12');
    expect(await report()).toContain('The building in 0811 falls');
  });

  it('refuses a hatchet to a mech without one', async () => {
    const { kai } = await openRange();
    expect((await kai.run('melee', { attack: 'hatchet', target: 'B1' })).text).toBe('A1 Grand Dragon has no hatchet.');
  });

  it('ends the battle when one pilot has ejected and the other withdrawn', async () => {
    const { club, kai, mia, report } = await openRange();
    await kai.must('eject');
    await mia.must('withdraw');
    for (let round = 0; round < 3 && club.game().battle.phase !== 'over'; round++) await report();
    const { battle } = club.game();
    expect([unitOf(battle, 'A1').fate, unitOf(battle, 'A2').fate, battle.outcome?.winner]).toEqual([
      'ejected',
      'withdrawn',
      'enemy',
    ]);
  });
});

describe('look-ups', () => {
  it("lists a side's plans, and clears only my own", async () => {
    const { club, kai, mia } = await openRange();
    await kai.must('move', { path: 'FF' });
    await mia.must('fire', { target: 'none' });
    const plans = await kai.must('orders');
    expect(plans.text).toContain('**A1 Grand Dragon**: walk `FF` to 0810 facing N; no shots ordered');
    expect(plans.text).toContain('**A2 Wasp**: stands still; holds fire');
    await kai.click(plans, 'Clear my orders');
    expect(Object.keys(club.game().orders)).toEqual(['A2']);
  });

  it('gives range, bearing and cover in words', async () => {
    const { kai } = await openRange({ hexes: { '0806': '1 ""' } });
    expect((await kai.must('status')).text).toContain(
      '**B1 Hunchback** (foe): 7 hexes N, ahead; 0805; in sight, in cover; shows its front.',
    );
  });

  it('marks the hexes in reach and in sight', async () => {
    const { kai } = await openRange({ hexes: { '0813': '4 ""' } });
    const marks = async (show: string) => {
      const { picture } = await kai.must('map', { show });
      return new Map(picture?.kind === 'map' ? picture.scene.highlights?.map(({ hex, kind }) => [hex, kind]) : []);
    };
    const [reach, sight] = [await marks('reach'), await marks('sight')];
    expect([807, 806, 813].map((hex) => reach.get(hex))).toEqual(['walk', 'run', undefined]);
    expect([801, 815].map((hex) => sight.get(hex))).toEqual(['seen', undefined]);
  });

  it('answers "what if I stood there?" and orders nothing', async () => {
    const { club, kai } = await openRange();
    const { text } = await kai.must('odds', { target: 'B1', from: '0808' });
    expect(text).toContain('`/move path:FFFF` (walk)');
    expect(text).toContain('AC/20 (RT) **5+** (83%)');
    expect(club.game().orders).toEqual({});
  });

  it('shows the sheet of a unit in the battle, or of any known model', async () => {
    const { kai } = await openRange();
    expect(await kai.must('sheet')).toMatchObject({
      text: expect.stringContaining('PPC'),
      picture: { kind: 'sheet', unit: { id: 'A1' } },
    });
    expect((await kai.must('sheet', { unit: 'atlas' })).text).toContain('Atlas AS7-D');
  });

  it('suggests foes, own units and weapons', async () => {
    const { kai } = await openRange();
    const values = (...args: Parameters<typeof kai.suggest>) => kai.suggest(...args).map(({ value }) => value);
    expect(values('fire', 'target')).toEqual(['B1', 'none']);
    expect(values('move', 'unit')).toEqual(['A1']);
    expect(values('fire', 'weapons', '1,lrm')).toEqual(['1,lrm', '1,2']);
  });

  it('has help on every topic that it suggests, and on every command', async () => {
    const { club, kai } = await openRange();
    for (const { value } of kai.suggest('help', 'topic')) await kai.must('help', { topic: value });
    for (const { name } of club.bot.commands)
      expect((await kai.must('help', { topic: `/${name}` })).embeds?.[0]?.title).toBe(`/${name}`);
  });
});
