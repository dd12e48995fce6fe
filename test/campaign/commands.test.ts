import { describe, expect, it } from 'vitest';
import { hallOf } from '../../src/campaign/bands.js';
import { dieFor, rollTemper } from '../../src/campaign/rolls.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { CAMPAIGN_COMMANDS } from '../../src/commands/campaign/index.js';
import { CONTRACT_COMMANDS } from '../../src/commands/contract/index.js';
import { readMul } from '../../src/formats/megamek/mul/read.js';
import { required } from '../../src/rules/result.js';
import { controlsOf } from '../support/club.js';
import { openCompany } from './company.js';

describe('hiring', () => {
  it('charges 2 Mil for a pilot and 1 Mil for a commander, and tells the channel', async () => {
    const { gm, balance, club, person } = await openCompany();
    club.posts();
    await gm.must('hire retainer', {
      role: 'pilot',
      name: 'Okafor',
      nature: 'brash',
      discipline: 9,
      gunnery: 3,
      player: 'kai',
    });
    expect(balance()).toBe(48_000);
    await gm.must('hire retainer', { role: 'commander' });
    expect(balance()).toBe(47_000);
    expect(person('Okafor')).toMatchObject({
      player: 'kai',
      pilot: { gunnery: 3 },
      temper: { nature: 'brash', discipline: 9 },
    });
    expect(club.posts()[0]?.text).toMatch(/Hired Okafor, mech pilot: \*\*−2 Mil\*\*.*Funds: \*\*48 Mil/s);
  });

  it('rolls Discipline high for retainers and low for mercenaries', () => {
    const scores = (kind: 'retainer' | 'mercenary') =>
      new Set(Array.from({ length: 100 }, (_, n) => rollTemper(dieFor('seed', `P${n}`), kind).discipline));
    expect(scores('retainer')).toEqual(new Set([6, 7, 8, 9, 10, 11]));
    expect(scores('mercenary')).toEqual(new Set([3, 4, 5, 6, 7, 8]));
  });

  it('charges 12.75 Mil for the Grand Dragon and Wasp, once', async () => {
    const { gm, balance } = await openCompany();
    const units = 'Grand Dragon DRG-1G, Wasp WSP-1A';
    expect((await gm.must('hire mercenary', { units })).text).toContain('−12.75 Mil');
    expect((await gm.run('hire mercenary', { units })).text).toContain('under contract already');
    expect(balance()).toBe(37_250);
  });

  it('prices a list with its own pilots', async () => {
    const { gm, balance, campaign } = await openCompany();
    // 1300 × 1.32 is 17 points; each Wasp is 4.
    await gm.must('hire mercenary', { units: 'grand dragon 3/4 and 2x wasp' });
    expect(balance()).toBe(50_000 - 25 * 750);
    expect(campaign().bands[0]?.force.map(({ pilot }) => pilot.gunnery)).toEqual([3, 4, 4]);
  });

  it('has a hall that stands until the next battle, and whose buttons hire once', async () => {
    const { gm, kai, entries, campaign, setUp } = await openCompany();
    const hall = await gm.must('hire mercenary');
    expect((await gm.must('hire mercenary')).text).toBe(hall.text);
    expect(hallOf({ ...campaign(), seed: 'other' })).not.toEqual(hallOf(campaign()));
    expect((await kai.click(hall, 'Hire')).text).toContain('Only the GM');
    const clicks = await Promise.all([gm.click(hall, 'Hire'), gm.click(hall, 'Hire')]);
    expect(clicks.map(({ refused }) => refused)).toEqual([undefined, true]);
    expect(entries().filter(({ kind }) => kind === 'mercenaries')).toHaveLength(1);

    const names = hallOf(campaign()).map(({ name }) => name);
    await setUp();
    await gm.must('battle start');
    await gm.must('battle end');
    expect(hallOf(campaign()).map(({ name }) => name)).not.toEqual(expect.arrayContaining(names));
    expect((await gm.press(required(controlsOf(hall)[1], 'button').custom_id)).text).toContain('The hall has changed');
  });

  it('hires from the hall by name', async () => {
    const { gm, campaign } = await openCompany();
    const { name, force } = required(hallOf(campaign())[1], 'band');
    await gm.must('hire mercenary', { name: name.toLowerCase(), player: 'kai' });
    expect(campaign().bands).toMatchObject([{ id: 'M1', name, force, hired: { player: 'kai' } }]);
  });
});

describe('hardware', () => {
  it('is bought, fitted, converted and sold at the listed prices', async () => {
    const { gm, entries } = await openCompany();
    await gm.must('company buy', { unit: 'wasp' });
    expect((await gm.must('company convert', { unit: 'wasp', player: 'kai' })).text).toContain('will take no orders');
    await gm.must('company fit', { unit: 'Rourke', module: 'controller' });
    expect((await gm.must('company roster')).text).not.toContain('will take no orders');
    await gm.must('company sell', { unit: 'u2' });
    expect(
      entries()
        .slice(2)
        .map(({ amount }) => amount),
    ).toEqual([-4000, -4000, -1000, 2000]);
  });

  it('converts an auxiliary unit for 2 Mil, whatever its size', async () => {
    const { gm, entries, campaign } = await openCompany();
    for (const unit of ['Scorpion', 'Scorpion', 'Vedette']) await gm.must('company buy', { unit });
    await gm.must('company group', { units: 'U2, U3, vedette', name: 'First Armour' });
    await gm.must('company convert', { unit: 'First Armour' });
    expect(entries().at(-1)?.amount).toBe(-2000);
    expect(campaign().assets.map(({ robot }) => robot)).toEqual([false, true, true, true]);
    await gm.must('company buy', { unit: 'Striker' });
    expect((await gm.run('company group', { units: 'U5', name: 'first armour' })).text).toContain('Convert U5');
  });

  it('gives a commander one unit of all that they are assigned, and a pilot one mech', async () => {
    const { gm, asset } = await openCompany();
    for (const unit of ['Scorpion', 'Vedette', 'Wasp']) await gm.must('company buy', { unit });
    await gm.must('hire retainer', { role: 'commander', name: 'Varga', unit: 'U2' });
    await gm.must('company assign', { unit: 'U3', pilot: 'Varga', player: 'kai' });
    expect([asset('U2'), asset('U3')]).toMatchObject(Array(2).fill({ crew: 'P2', group: "Varga's unit" }));
    await gm.must('company detach', { unit: 'U3' });
    expect(asset('U3')).toMatchObject({ crew: null, group: null });
    await gm.must('company assign', { unit: 'Wasp', pilot: 'Rourke' });
    expect([asset('U1').crew, asset('U4').crew]).toEqual([null, 'P1']);
    await gm.must('company assign', { unit: 'Wasp', pilot: 'none' });
    expect(asset('U4').crew).toBeNull();
  });
});

describe('bad input', () => {
  it.each<[string, RawOptions, RegExp]>([
    ['company buy', { unit: 'Atlas' }, /costs 19 Mil, and the company has 3 Mil/],
    ['company buy', { unit: 'Zaku' }, /no unit “Zaku”/],
    ['company buy', { unit: 'Wasp', price: '-1' }, /`price` cannot be negative/],
    ['company buy', { unit: 'Laser Turret', price: 0 }, /is a building/],
    ['company buy', {}, /Say what to buy/],
    ['company sell', { unit: 'U9' }, /no machine.*U1 Griffin/],
    ['company pay', { amount: '1,500' }, /ambiguous/],
    ['company pay', { amount: '4', direction: 'out' }, /1 Mil too little/],
    ['company repair', { unit: 'U1' }, /undamaged/],
    ['company convert', { unit: 'U1' }, /Rourke's own mech/],
    ['company enlist', { player: 'kai' }, /plays Rourke already/],
    ['company enlist', { player: 'mo', unit: 'Vedette' }, /needs a mech/],
    ['company edit', { pilot: 'Rourke', morale: 5 }, /no nature, Discipline or Morale/],
    ['company assign', { unit: 'U1' }, /Give two of/],
    ['company group', { units: 'U1', name: 'Mechs' }, /is a mech/],
    ['company reverse', { entry: 9 }, /runs from 1 to 2/],
    ['company roster', { campaign: 'Nobody' }, /Choose Grey Lancers/],
    ['hire retainer', { role: 'pilot', discipline: 12 }, /from 3 to 11/],
    ['hire retainer', { role: 'pilot', morale: 2 }, /from 3 to 11/],
    ['hire retainer', { role: 'pilot', name: 'rourke' }, /already/],
    ['hire retainer', { role: 'commander', unit: 'U1' }, /A mech needs a pilot/],
    ['hire mercenary', { units: 'Wasp, Zaku' }, /no unit “Zaku”/],
    ['hire mercenary', { units: 'Wasp 9/5' }, /from 0 to 8/],
    ['hire mercenary', { units: '99 Wasp' }, /from 1 to 12/],
    ['hire mercenary', { units: 'Atlas' }, /too little/],
    ['campaign settings', { 'pilot-price': '-2', 'upkeep-percent': 9 }, /cannot be negative/],
    ['campaign edit', { 'remove-gm': 'gm' }, /needs a GM/],
    ['campaign new', { name: 'grey lancers' }, /already/],
  ])('/%s %j is refused, and changes nothing', async (name, options, why) => {
    const { gm, books, club } = await openCompany({ funds: 3 });
    const before = books();
    club.posts();
    expect(await gm.run(name, options)).toMatchObject({ refused: true, text: expect.stringMatching(why) });
    expect(books()).toEqual(before);
    expect(club.posts()).toEqual([]);
  });

  it("turns a player, and another campaign's GM, away from every command that changes anything", async () => {
    const { club, kai, books, setUp } = await openCompany();
    await setUp();
    const rival = club.member('rival');
    await club.member('rival', { channelId: 'elsewhere' }).must('campaign new', { name: 'Rivals' });
    const before = books();
    // A player may rearm their own machines, and train their own character.
    const own = ['company rearm', 'pilot train'];
    const all = [...CAMPAIGN_COMMANDS, ...CONTRACT_COMMANDS];
    const guarded = all.filter(({ access, name }) => access.who !== 'anyone' && !own.includes(name));
    expect(guarded).toHaveLength(all.length - 10);
    for (const { name, options } of guarded) {
      const needed = Object.entries(options).filter(([, option]) => option.required);
      const given = Object.fromEntries(needed.map(([key, option]) => [key, option.choices?.[0] ?? '1']));
      for (const member of [kai, rival]) {
        expect((await member.run(name, { ...given, campaign: 'Grey Lancers' })).text, name).toMatch(/^Only th/);
      }
    }
    expect(books()).toEqual(before);
    expect((await kai.must('company roster')).text).toContain('Rourke');
  });

  it('lets in a co-GM and a server manager, but nobody from another server', async () => {
    const { club, gm } = await openCompany({ 'co-gm': 'mo' });
    await club.member('mo').must('company pay', { amount: 1 });
    await club.member('admin', { managesServer: true }).must('company pay', { amount: 1 });
    const hall = await gm.must('hire mercenary');
    const abroad = club.member('gm', { guildId: 'other', channelId: 'far', managesServer: true });
    expect((await abroad.run('company roster')).text).toContain('no campaign yet');
    await abroad.must('campaign new', { name: 'Grey Lancers' });
    expect((await abroad.click(hall, 'Hire')).text).toContain('no campaign on this server');
    await gm.must('campaign edit', { 'remove-gm': 'mo' });
    expect((await club.member('mo').click(hall, 'Hire')).text).toContain('Only the GM');
  });

  it('charges a repeated interaction once', async () => {
    const { gm, balance } = await openCompany();
    await Promise.all([1, 2].map(() => gm.run('company buy', { unit: 'Wasp' }, 'same')));
    expect(balance()).toBe(46_000);
  });
});

describe('the ledger', () => {
  it('undoes a mistake with a reversing entry, once', async () => {
    const { gm, campaign, entries, balance } = await openCompany();
    const { assets } = campaign();
    await gm.must('company sell', { unit: 'U1' });
    await gm.must('company reverse', { entry: 3 });
    expect([campaign().assets, balance()]).toEqual([assets, 50_000]);
    expect(entries().slice(2)).toMatchObject([{ amount: 6500 }, { amount: -6500, reverses: 3 }]);
    expect((await gm.run('company reverse', { entry: 3 })).text).toContain('reversed already, by entry 4');
  });

  it('will not refund a machine that has been changed or sold', async () => {
    const { gm } = await openCompany();
    await gm.must('company buy', { unit: 'Wasp' });
    await gm.must('company fit', { unit: 'Wasp', module: 'jammer' });
    expect((await gm.run('company reverse', { entry: 3 })).text).toContain('U2 Wasp WSP-1A has changed since');
    await gm.must('company sell', { unit: 'Wasp' });
    expect((await gm.run('company reverse', { entry: 3 })).text).toContain('has left the company');
  });

  it('cannot be rewritten, even in SQL', async () => {
    const { club } = await openCompany();
    for (const sql of ['update ledger set amount = 1', 'delete from ledger']) {
      expect(() => club.app.db.$client.exec(sql)).toThrow('append-only');
    }
  });

  it('turns pages', async () => {
    const { gm, kai } = await openCompany();
    for (let bonus = 1; bonus <= 14; bonus++) await gm.must('company pay', { amount: 1, reason: `Bonus ${bonus}` });
    const latest = await kai.must('company ledger');
    expect(latest.text).toMatch(/^(?!.*Starting funds).*Bonus 14/s);
    expect((await kai.click(latest, 'Older')).text).toContain('Starting funds');
  });
});

describe('a campaign', () => {
  it('uses its own prices', async () => {
    const { gm, entries } = await openCompany();
    await gm.must('campaign settings', { 'pilot-price': '2,5', 'point-price': '2 Mil', 'mercenary-percent': 50 });
    await gm.must('hire retainer', { role: 'pilot' });
    await gm.must('company buy', { unit: 'Wasp' });
    await gm.must('hire mercenary', { units: 'Grand Dragon' });
    expect(
      entries()
        .slice(2)
        .map(({ amount }) => amount),
    ).toEqual([-2500, -8000, -13_000]);
  });

  it("is by default the channel's battle's, until another is founded there", async () => {
    const { club, gm, setUp } = await openCompany();
    const title = async () => (await gm.must('company roster')).embeds?.[0]?.title;
    await club.member('gm', { channelId: 'elsewhere' }).must('campaign new', { name: 'Second' });
    await setUp();
    expect(await title()).toBe('Grey Lancers');
    await gm.must('battle end');
    await gm.must('campaign new', { name: 'Third' });
    expect(await title()).toBe('Third');
  });

  it('exports a roster that reads back the same, and names that stay text', async () => {
    const { club, gm, kai, campaign, setUp } = await openCompany();
    await gm.must('company fit', { unit: 'U1', module: 'controller' });
    for (const unit of ['Vedette', 'Foot Platoon (Rifle)']) await gm.must('company buy', { unit });
    await gm.must('hire retainer', { role: 'commander', name: '=1+1 <b>&"', unit: 'U2', gunnery: 3 });
    await gm.must('company pay', { amount: 1, reason: '=1+1' });
    await setUp();
    await gm.must('battle deploy');
    await gm.must('battle start');
    await gm.must('gm set', { unit: 'A1', structure: 'RT 0', critical: 'gyro', hits: 2 });
    await gm.must('gm set', { unit: 'A2', armour: 'front 3' });
    await gm.must('battle end');
    const [mul, csv] = ((await kai.must('company export')).files ?? []).map(({ data }) => data.toString());
    const read = readMul(mul ?? '', club.app.library.design);
    expect(read.ok && read.value.members.map(({ machine }) => machine)).toEqual(
      campaign().assets.map(({ machine }) => machine),
    );
    expect(read.ok && read.value.members.slice(0, 2).map(({ pilot }) => pilot)).toEqual(
      campaign().people.map(({ pilot }) => pilot),
    );
    expect(csv).toContain(`,payment,"'=1+1",1,`);
  });

  it('completes names, and the last part of a list', async () => {
    const { gm, kai } = await openCompany();
    expect(gm.suggest('company sell', 'unit', 'grif')).toEqual([{ name: 'U1 Griffin GRF-1N (Rourke)', value: 'U1' }]);
    expect(gm.suggest('hire mercenary', 'units', 'Wasp WSP-1A, grand')[0]?.value).toBe(
      'Wasp WSP-1A, Grand Dragon DRG-1G',
    );
    expect(kai.suggest('hire mercenary', 'name')).toEqual([]);
  });
});
