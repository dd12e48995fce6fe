import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import { grudgeRoll } from '../../src/campaign/bands.js';
import { isDamaged } from '../../src/campaign/repairs.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { distance, hexAt } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { settleBattle } from '../../src/services/campaign/aftermath.js';
import { openClub } from '../support/club.js';
import { sheetOf } from '../support/machines.js';
import { openCompany } from './company.js';

/** Rourke's Griffin is A1 and Okafor's Wasp A2, with 44 Mil in hand. */
async function underWay(options = {}, dbFile?: string) {
  const company = await openCompany(options, dbFile);
  const { gm, setUp } = company;
  await gm.must('company buy', { unit: 'Wasp' });
  await gm.must('hire retainer', { role: 'pilot', name: 'Okafor', unit: 'U2', player: 'kai' });
  await setUp();
  await gm.must('battle deploy');
  await gm.must('battle start');
  return company;
}

describe('deploying', () => {
  it('seats each PC, and puts lance mates, robots and mercenaries under the right one', async () => {
    const { gm, club, setUp } = await openCompany({ funds: 80 });
    await gm.must('company enlist', { player: 'mo', name: 'Takeda', unit: 'Panther' });
    for (const unit of ['Wasp', 'Locust', 'Scorpion', 'Scorpion', 'Stinger']) await gm.must('company buy', { unit });
    await gm.must('hire retainer', { role: 'pilot', name: 'Okafor', unit: 'U3', player: 'mo', discipline: 10 });
    await gm.must('company convert', { unit: 'U4', player: 'kai' });
    await gm.must('company group', { units: 'U5, U6', name: 'Armour' });
    await gm.must('hire retainer', { role: 'commander', name: 'Varga', unit: 'Armour', player: 'kai' });
    await gm.must('hire mercenary', { units: 'Jenner', name: 'Red Kites', player: 'mo' });
    await setUp();
    await gm.must('battle deploy', { units: 'Okafor' });
    expect((await gm.must('battle deploy', { at: '0460' })).text).toContain('U7 Stinger STG-3R has no pilot');
    await gm.must('battle start');
    const { battle, seats } = club.game();
    const ours = battle.units.filter(({ side }) => side === 'players');
    expect(seats).toEqual({ A2: 'kai', A3: 'mo' });
    expect(ours.map(({ id }) => commanderOf(battle, id))).toMatchObject([
      { role: 'npc', leader: 'A3', discipline: 10 },
      { role: 'pc' },
      { role: 'pc' },
      { leader: 'A2' },
      { leader: 'A2', group: 'Armour' },
      { leader: 'A2', group: 'Armour' },
      { role: 'mercenary', leader: 'A3' },
    ]);
    expect(unitOf(battle, 'A4').robot).toBe(true);
    expect(Math.max(...ours.slice(1).map(({ at }) => distance(at, hexAt(4, 60))))).toBeLessThanOrEqual(2);
  });

  it('lets a band be ordered by its name', async () => {
    const { gm, club, setUp } = await openCompany({ funds: 80 });
    await gm.must('hire mercenary', { units: 'Jenner, Wasp', name: 'Red Kites' });
    await setUp();
    await gm.must('battle deploy');
    await gm.must('battle start');
    await gm.must('order', { unit: 'red kites', order: 'fall back' });
    const { battle, orders } = club.game();
    const ordered = Object.keys(orders).map((id) => commanderOf(battle, id).role);
    expect(ordered).toEqual(['mercenary', 'mercenary']);
  });

  it('ties a unit to one battle', async () => {
    const { club, gm, setUp, books } = await underWay();
    const before = books();
    for (const name of ['company sell', 'company repair', 'company convert']) {
      expect((await gm.run(name, { unit: 'U2' })).text).toContain('is in a battle');
    }
    expect((await gm.run('company dismiss', { name: 'Okafor' })).text).toContain('is in a battle');
    expect((await gm.run('battle deploy', { units: 'U1' })).text).toContain('here already, as A1');
    const elsewhere = club.member('gm', { channelId: 'second' });
    await setUp({}, elsewhere);
    expect((await elsewhere.run('battle deploy')).text).toContain('tied to another battle');
    expect(books()).toEqual(before);
  });

  it('lends copies to a practice battle, which settles nothing', async () => {
    const { gm, setUp, books } = await openCompany();
    await gm.must('hire mercenary', { units: 'Wasp' });
    const before = books();
    await setUp({ seed: 'chosen' });
    await gm.must('battle deploy');
    expect((await gm.run('battle deploy')).text).toContain('here already');
    await gm.must('battle start');
    await gm.must('gm set', { unit: 'A1', armour: 'CT 1' });
    await gm.must('battle end', { winner: 'players' });
    expect(books()).toEqual(before);
  });

  it('releases everyone from a battle that never began, and keeps the band for the next', async () => {
    const { gm, setUp, books, club } = await openCompany();
    await gm.must('hire mercenary', { units: 'Wasp' });
    const before = books();
    await setUp();
    await gm.must('battle deploy');
    await gm.must('battle end', { winner: 'players' });
    expect(books()).toEqual(before);
    await setUp();
    await gm.must('battle start');
    expect(commanderOf(club.game().battle, 'A1').role).toBe('mercenary');
  });

  it('leaves out a band that the GM took off the map', async () => {
    const { gm, setUp, club } = await openCompany();
    await gm.must('hire mercenary', { units: 'Wasp' });
    await setUp();
    await gm.must('battle deploy');
    await gm.must('gm remove', { unit: 'A2' });
    await gm.must('battle start');
    expect(club.game().battle.units).toHaveLength(3);
  });

  it('keeps the rules and prices that a battle began with', async () => {
    const { gm, club, entries, setUp } = await underWay();
    await gm.must('campaign settings', { quarter: 'off', 'upkeep-percent': 50 });
    expect(club.game().battle.rules.quarter).toBe(true);
    await gm.must('battle end');
    expect(entries().at(-1)?.amount).toBe(-850);
    await setUp();
    expect(club.game().battle.rules.quarter).toBe(false);
  });
});

describe('the link from a label to the roster', () => {
  it('is not inherited by a unit added after an undo', async () => {
    const { gm, club, setUp, asset, campaign } = await openCompany();
    await setUp();
    await gm.must('battle add', { side: 'players', unit: 'Atlas', role: 'computer', order: 'hold' });
    await gm.must('battle start');
    await gm.must('resolve-turn', { force: true });
    await gm.must('battle deploy');
    expect(club.posts().at(-1)?.text).toContain('Reinforcements from Grey Lancers');
    expect(campaign().postings).toHaveLength(1);
    await gm.must('gm undo');
    expect(campaign().postings).toEqual([]);
    await gm.must('battle add', { side: 'players', unit: 'Griffin GRF-1N', pilot: 'Rourke' });
    await gm.must('gm set', { unit: 'Griffin', structure: 'CT 0' });
    await gm.must('battle end', { winner: 'enemy' });
    expect(isDamaged(asset('U1').machine)).toBe(false);
  });

  it('is cut by removal in set-up, but not by renaming the pilot', async () => {
    const { gm, setUp, campaign } = await openCompany();
    await setUp();
    await gm.must('battle deploy');
    await gm.must('gm set', { unit: 'A1', pilot: 'Ghost' });
    expect(campaign().postings).toHaveLength(1);
    await gm.must('gm remove', { unit: 'A1' });
    await gm.must('battle add', { side: 'players', unit: 'Griffin GRF-1N' });
    expect(campaign().postings).toEqual([]);
  });

  it('keeps a unit that the GM removes in battle tied to it, and brings it home as it left', async () => {
    const { gm, asset, person } = await underWay();
    await gm.must('gm set', { unit: 'A2', armour: 'CT 1', hits: 4 });
    await gm.must('gm remove', { unit: 'A2' });
    expect((await gm.run('company sell', { unit: 'U2' })).text).toContain('is in a battle');
    expect((await gm.run('battle deploy', { units: 'U2' })).text).toContain('here already, as A2');
    await gm.must('battle end', { winner: 'enemy' });
    expect(asset('U2').machine).toMatchObject({ armour: { CT: 1 } });
    expect(person('Okafor')).toMatchObject({ status: 'serving', pilot: { hits: 4 } });
  });
});

describe('the GM is told', () => {
  it('of a company left at home, and the channel of the pay', async () => {
    const { gm, setUp, club } = await openCompany();
    await setUp();
    expect((await gm.run('battle start')).text).toContain('/battle deploy');
    await gm.must('battle add', { side: 'players', unit: 'Atlas' });
    expect((await gm.must('battle start')).text).toContain("None of the company's machines");
    expect(club.posts().map(({ text }) => text)).toContainEqual(expect.stringContaining('A win pays **7 Mil**'));
  });

  it('of a character with no mech, and not of those who are here', async () => {
    const { gm, setUp } = await openCompany();
    await setUp();
    await gm.must('battle deploy');
    await gm.must('company enlist', { player: 'mo', name: 'Takeda' });
    const { text } = await gm.run('battle deploy');
    expect(text).toContain('Takeda has no mech');
    expect(text).not.toContain('Griffin');
  });

  it('that a new skill or player lasts for one battle', async () => {
    const { gm } = await underWay();
    expect((await gm.must('gm set', { unit: 'A1', gunnery: 2 })).text).toContain('this battle only');
    expect((await gm.must('gm replace', { unit: 'A1', player: 'mo' })).text).toContain('this battle only');
    expect((await gm.must('gm set', { unit: 'A1', hits: 2 })).text).not.toContain('this battle only');
  });

  it('the after-action post again, and can add an epilogue', async () => {
    const { gm, club, lastPost } = await underWay();
    await gm.must('battle end');
    const [first, { hash }] = [lastPost('After action'), club.game()];
    await gm.must('gm repost');
    expect(lastPost('After action')).toEqual(first);
    await gm.must('gm narrate', { text: 'The dust settles.' });
    expect(club.posts().at(-1)?.text).toContain('The dust settles.');
    expect(club.game().hash).toBe(hash);
  });

  it('which entries stand in the way of an undo, newest first', async () => {
    const { gm, entries } = await underWay();
    for (const unit of ['A1', 'A2']) await gm.must('gm set', { unit, armour: 'CT 1' });
    await gm.must('battle end');
    await gm.must('company repair', { unit: 'all' });
    const last = entries().length;
    await gm.must('company buy', { unit: 'Locust' });
    expect((await gm.run('gm undo')).text).toContain(`entries ${last}, then ${last - 1}.`);
  });
});

describe('settling', () => {
  it('pays a win, takes upkeep and salvage, and carries damage, wounds and kills into the next battle', async () => {
    const { gm, club, entries, campaign, person, lastPost, befall, setUp } = await underWay();
    await gm.must('gm set', { unit: 'A1', armour: 'CT 5', hits: 2, ammo: 'LRM 10: 3' });
    await gm.must('gm set', { unit: 'B2', structure: 'CT 0' });
    befall((battle) => commanderOf(battle, 'A1').kills.push('B2'));
    await gm.must('gm set', { unit: 'B1', structure: 'HD 0' });
    // Half of 14 points; 5% of 13 + 4.
    expect(entries().slice(-2)).toMatchObject([
      { kind: 'contract', amount: 7000 },
      { kind: 'upkeep', amount: -850 },
    ]);
    expect(campaign().assets.map(({ machine }) => machine.design.chassis)).toEqual(['Griffin', 'Wasp', 'Hunchback']);
    expect(person('Rourke')).toMatchObject({ kills: 1, pilot: { hits: 2 } });
    expect(lastPost('After action').text).toMatch(
      /Rourke\*\*: wounded \(2 hits\), 1 kill.*Salvage\nU3 Hunchback.*15 armour/s,
    );

    await setUp();
    expect((await gm.must('battle deploy')).text).toContain('U3 Hunchback HBK-4G is a wreck');
    expect(sheetOf(unitOf(club.game().battle, 'A1'))).toMatchObject({
      armour: { CT: 5 },
      pilot: { hits: 2 },
      ammo: [12, 12],
    });
  });

  it('loses the dead, the captured and their machines with the field, and can end in debt', async () => {
    const { gm, campaign, balance, lastPost } = await underWay({ funds: 6 });
    await gm.must('company buy', { unit: 'Atlas', price: 0 });
    await gm.must('gm set', { unit: 'A2', state: 'surrendered' });
    await gm.must('gm set', { unit: 'A1', hits: 6 });
    expect(campaign().people.map(({ status }) => status)).toEqual(['dead', 'captured']);
    expect(campaign().assets.map(({ id }) => id)).toEqual(['U3']);
    expect(lastPost('After action').text).toMatch(
      /killed in action.*captured.*lost to the enemy.*−0.95 Mil\*\* \(in debt\)/s,
    );
    expect((await gm.run('hire retainer', { role: 'commander' })).refused).toBe(true);
    await gm.must('company edit', { pilot: 'Okafor', status: 'serving' });
    await gm.must('company enlist', { player: 'kai', name: 'Rourke the Younger', unit: 'U3' });
    expect(balance()).toBe(-950);
  });

  it('names those who fled, and heals those who sat it out', async () => {
    const { gm, befall, lastPost, person } = await underWay();
    await gm.must('hire retainer', { role: 'pilot', name: 'Novak' });
    await gm.must('company edit', { pilot: 'Novak', wounds: 3 });
    befall((battle) => Object.assign(unitOf(battle, 'A2'), { fate: 'fled' }));
    await gm.must('battle end', { winner: 'enemy' });
    expect(lastPost('After action').text).toMatch(/Okafor\*\*: broke and fled.*Novak\*\*: rested/s);
    expect(person('Novak').pilot.hits).toBe(0);
  });

  it("pays the GM's price, once", async () => {
    const { gm, club, balance } = await underWay();
    await gm.must('battle deploy', { pay: '20,5' });
    await gm.must('battle end', { winner: 'players' });
    settleBattle(club.app, club.game());
    expect(balance()).toBe(44_000 + 20_500 - 850);
  });

  it('keeps nothing of an ending that fails half way', async () => {
    const { gm, club, books, balance } = await underWay();
    const before = books();
    const sqlite = club.app.db.$client;
    sqlite.exec("create trigger fail before update on campaigns begin select raise(abort, 'crash'); end");
    club.expectsErrors = true;
    expect((await gm.run('battle end', { winner: 'players' })).text).toContain('not saved');
    expect(books()).toEqual(before);
    sqlite.exec('drop trigger fail');
    await gm.must('battle end', { winner: 'players' });
    expect(balance()).toBe(44_000 + 7000 - 850);
  });

  it('has a repair button that works after a restart, for the GM, once, at the price shown', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'bot.db');
    const { gm, lastPost, entries } = await underWay({}, file);
    await gm.must('gm set', { unit: 'A1', critical: 'PPC' });
    await gm.must('gm set', { unit: 'A2', critical: 'gyro' });
    await gm.must('battle end');
    const report = lastPost('After action');

    const restarted = await openClub(file);
    const again = restarted.member('gm');
    expect((await restarted.member('kai').click(report, 'Repair all')).text).toContain('Only the GM');
    await again.must('campaign settings', { 'component-percent': 4 });
    expect((await again.click(report, 'Repair all (1.18 Mil)')).text).toContain('no longer 1.18 Mil');
    await again.must('campaign settings', { 'component-percent': 2 });
    await Promise.all([again.click(report, 'Repair all'), again.click(report, 'Repair all')]);
    expect(
      entries()
        .filter(({ kind }) => kind === 'repair')
        .map(({ amount }) => amount),
    ).toEqual([-780, -400]);
  });

  it('says what each wreck is worth, and which were beyond repair', async () => {
    const { gm, lastPost } = await underWay();
    await gm.must('gm set', { unit: 'B2', structure: 'CT 0' });
    await gm.must('gm set', { unit: 'B1', structure: 'LT 0, RT 0, HD 0' });
    expect(lastPost('After action').text).toMatch(
      /U3 Hunchback HBK-4G: 10 Mil new, [\d.]+ Mil to repair; too damaged to fetch a price\nBeyond repair: B2 /,
    );
  });

  it('can repair all but the salvage', async () => {
    const { gm, lastPost, campaign } = await underWay();
    await gm.must('gm set', { unit: 'A1', armour: 'CT 5' });
    await gm.must('gm set', { unit: 'B1', structure: 'HD 0' });
    await gm.must('battle end', { winner: 'players' });
    await gm.click(lastPost('After action'), 'All but salvage');
    expect(campaign().assets.map(({ machine }) => isDamaged(machine))).toEqual([false, false, true]);
  });
});

describe('mercenaries', () => {
  async function afterLosing(structure: string, seed: string) {
    const company = await openCompany({ seed });
    const { gm, setUp } = company;
    await gm.must('hire mercenary', { units: 'Grand Dragon DRG-1G, Wasp WSP-1A', name: 'Red Kites' });
    await setUp();
    await gm.must('battle start');
    await gm.must('gm set', { unit: 'A1', structure });
    await gm.must('battle end', { winner: 'players' });
    return { ...company, band: () => required(company.campaign().bands[0], 'band') };
  }

  it('mend their own gear, and sign again after a profitable job', async () => {
    const { gm, band, entries } = await afterLosing('RA 0', 'lancers');
    expect(band()).toMatchObject({ hired: null, lastJob: { fee: 12_750, losses: 2199 } });
    await gm.must('hire mercenary', { name: 'Red Kites' });
    expect(entries().map(({ kind }) => kind)).not.toContain('repair');
  });

  it('refuse after losing money, however they are asked, and the roster says why', async () => {
    const { gm, books } = await afterLosing('CT 0', 'lancers');
    const before = books();
    const refusal = await gm.run('hire mercenary', { name: 'Red Kites' });
    expect(refusal.text).toContain('will not sign: Dry Gulch cost them 13 Mil on a fee of 12.75 Mil');
    const ways: RawOptions[] = [
      { name: 'red kites' },
      { units: 'wasp, grand dragon' },
      { name: 'Red Kites', units: 'Wasp' },
    ];
    for (const asking of ways) {
      expect((await gm.run('hire mercenary', asking)).text).toBe(refusal.text);
    }
    expect(books()).toEqual(before);
    expect((await gm.must('company roster')).text).toContain('Unlikely to return: Dry Gulch cost them 13 Mil');
  });

  it('take no name that a comrade has', async () => {
    const { gm, campaign } = await openCompany({ funds: 200 });
    for (const name of ['One', 'Two', 'Three']) await gm.must('hire mercenary', { name, units: '12 x Wasp' });
    await gm.must('hire retainer', { role: 'pilot' });
    const { people, bands } = campaign();
    expect(new Set([...people, ...bands.flatMap(({ force }) => force)].map(({ pilot }) => pilot.name)).size).toBe(38);
  });

  it('relent one time in six', async () => {
    const { campaign, band } = await afterLosing('CT 0', 'lancers');
    const [company, burned] = [campaign(), band()];
    const seeds = Array.from({ length: 1200 }, (_, n) => `seed ${n}`);
    const kind = seeds.filter((seed) => grudgeRoll({ ...company, seed }, burned) <= 2);
    expect(kind.length / seeds.length).toBeCloseTo(1 / 6, 1);
    const { gm } = await afterLosing('CT 0', required(kind[0], 'seed'));
    expect((await gm.run('hire mercenary', { name: 'Red Kites' })).text).toContain('−12.75 Mil');
  });
});

describe('undoing an ending', () => {
  it('reverses the settlement with new entries, and settles again', async () => {
    const { gm, campaign, entries, balance, club } = await underWay();
    await gm.must('gm set', { unit: 'B1', structure: 'HD 0' });
    await gm.must('gm set', { unit: 'A2', structure: 'CT 0' });
    const before = campaign();
    await gm.must('battle end', { winner: 'players' });
    await gm.must('gm undo');
    expect(campaign()).toEqual({ ...before, issued: expect.anything() });
    expect(
      entries()
        .slice(-4)
        .map(({ amount }) => amount),
    ).toEqual([7000, -650, -7000, 650]);
    expect(club.posts().some(({ text }) => text.includes('are taken back'))).toBe(true);
    await gm.must('battle end', { winner: 'players' });
    expect(balance()).toBe(44_000 + 7000 - 650);
  });

  it('says what prevents it, and goes ahead once that is reversed', async () => {
    const { gm, club, entries } = await underWay();
    await gm.must('gm set', { unit: 'A1', armour: 'CT 5' });
    await gm.must('battle end', { winner: 'players' });
    for (const [name, options, why] of [
      ['company repair', { unit: 'all' }, 'U1 Griffin GRF-1N has changed since'],
      ['company sell', { unit: 'U2' }, 'U2 Wasp WSP-1A has left the company'],
      ['company buy', { unit: 'Atlas', price: 50 }, 'Its pay has been spent'],
    ] as const) {
      await gm.must(name, options);
      expect((await gm.run('gm undo')).text).toContain(why);
      expect(club.game().battle.phase).toBe('over');
      await gm.must('company reverse', { entry: entries().length });
    }
    await gm.must('gm undo');
  });

  it('is refused while its units fight elsewhere, and after that battle', async () => {
    const { gm, club, setUp } = await underWay();
    await gm.must('battle end');
    const elsewhere = club.member('gm', { channelId: 'second' });
    await setUp({}, elsewhere);
    await elsewhere.must('battle deploy');
    expect((await gm.run('gm undo')).text).toContain('is in a battle');
    await elsewhere.must('battle start');
    await elsewhere.must('battle end');
    expect((await gm.run('gm undo')).text).toContain('has fought another battle since');
  });
});
