import { describe, expect, it } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import { unitOf } from '../../src/rules/field.js';
import { openContractors } from './contractors.js';

describe('experience', () => {
  it('is itemised, and a pilot with no kill earns most of what an ace does', async () => {
    const { fight, lastPost, signFor } = await openContractors();
    await signFor(3);
    await fight('players', (battle) => {
      commanderOf(battle, 'A1').kills = ['B1', 'B2', 'B1'];
      Object.assign(battle.objectives.at(-1) ?? {}, { state: 'done' });
    });
    const { text } = lastPost('After action');
    expect(text).toContain('**Rourke**: +6 (taking part 2, kills 2, objectives 1, winning 1), 6 to spend');
    expect(text).toContain('**Vale**: +4 (taking part 2, objectives 1, winning 1), 4 to spend');
  });

  it("comes from a GM's own battle too, which moves no retainer and adds no entry", async () => {
    const { gm, setUp, person, entries } = await openContractors();
    await setUp();
    await gm.must('battle deploy');
    await gm.must('battle start');
    await gm.must('battle end', { winner: 'players' });
    expect(person('Okafor')).toMatchObject({ experience: 3, battles: 1, temper: { morale: 8 } });
    expect(
      entries()
        .slice(-2)
        .map(({ kind }) => kind),
    ).toEqual(['contract', 'upkeep']);
    await gm.must('gm undo');
    expect(person('Okafor')).toMatchObject({ experience: 0, battles: 0 });
  });
});

describe('training', () => {
  const trainee = async (experience: number) => {
    const company = await openContractors();
    for (const pilot of ['Rourke', 'Okafor']) await company.gm.must('company edit', { pilot, experience });
    return company;
  };

  it('costs more at each step, and goes through the ledger', async () => {
    const { gm, kai, person, entries } = await trainee(80);
    await kai.must('pilot train', { skill: 'gunnery' });
    await kai.must('pilot train', { skill: 'Gunnery' });
    expect(
      entries()
        .slice(-2)
        .map(({ memo }) => memo),
    ).toEqual(['Rourke trained Gunnery 3, for 22 experience', 'Rourke trained Gunnery 2, for 50 experience']);
    await gm.must('company reverse', { entry: entries().length });
    expect(person('Rourke')).toMatchObject({ experience: 58, pilot: { gunnery: 3 } });
    expect((await kai.must('pilot show')).text).toMatch(/58 experience.*✅ \*\*Gunnery 2\*\*, for 50/s);
  });

  it.each([
    ['kai', { skill: 'Gunnery' }, 'takes 22 experience, and Rourke has 15: 7 too little'],
    ['mo', { skill: 'Tactics', pilot: 'Rourke' }, 'only they can spend that experience'],
    ['gm', { skill: 'Tactics', pilot: 'Rourke' }, 'only they can spend that experience'],
    ['kai', { skill: 'Piloting', pilot: 'Okafor' }, 'Only the GM can train'],
    ['gm', { skill: 'Lance Leader', pilot: 'Okafor' }, "only to a player's character"],
    ['gm', { skill: 'Tactics' }, 'You have no character'],
    ['kai', { skill: 'Old Faithful' }, 'needs a weapon'],
    ['kai', { skill: 'Old Faithful', weapon: 'AC/20' }, 'Did you mean'],
    ['kai', { skill: 'Long Eye', weapon: 'PPC' }, 'only with Old Faithful'],
  ])('by %s of %j is refused, and changes nothing', async (who, options, why) => {
    const { club, books } = await trainee(15);
    const before = books();
    expect((await club.member(who).run('pilot train', options)).text).toContain(why);
    expect(books()).toEqual(before);
  });

  it('is not done twice by a repeated command, or during a battle', async () => {
    const { gm, kai, person, signFor } = await trainee(80);
    await Promise.all([1, 2].map(() => kai.run('pilot train', { skill: 'Piloting' }, 'the same')));
    expect(person('Rourke').pilot.piloting).toBe(4);
    await signFor(2);
    await gm.must('contract next');
    expect((await kai.run('pilot train', { skill: 'Piloting' })).text).toContain('deployed for a battle');
  });

  it('gives an ability that goes into battle, shows in the number, and outlasts an edit and a saved scenario', async () => {
    const { gm, kai, club, setUp } = await trainee(15);
    await kai.must('pilot train', { weapon: 'ppc' });
    await gm.must('company edit', { pilot: 'Rourke', wounds: 1 });
    await setUp({ map: 'plains 8x12' });
    await gm.must('battle deploy', { units: 'U1', at: '0406' });
    expect(String((await gm.must('battle save')).files?.[0]?.data)).toMatch(/Old Faithful.*"favourite": "PPC"/s);
    await gm.must('battle start');
    expect(unitOf(club.game().battle, 'A1').pilot).toMatchObject({ abilities: ['Old Faithful'], favourite: 'PPC' });
    expect((await kai.must('odds', { target: 'B1' })).text).toContain('Old Faithful −1');
    expect((await kai.must('sheet')).text).toContain('Old Faithful (PPC): −1 to hit');
  });
});

describe('a retainer', () => {
  it('gains by a win and by the bonus, and heals when the contract ends', async () => {
    const { fight, person, signFor } = await openContractors();
    await signFor(2);
    await fight('players', (battle) => Object.assign(unitOf(battle, 'A3').pilot, { hits: 2 }));
    expect(person('Okafor')).toMatchObject({ temper: { morale: 9, discipline: 8 }, pilot: { hits: 2 } });
    await fight('players');
    expect(person('Okafor')).toMatchObject({ temper: { morale: 10, discipline: 9 }, pilot: { hits: 0 } });
  });

  it('loses by being left on the field and in prison, down to 3, and can be ransomed', async () => {
    const { gm, fight, balance, person, lastPost, signFor } = await openContractors();
    await gm.must('company edit', { pilot: 'Okafor', morale: 4 });
    await signFor(2);
    await fight('enemy', (battle) => Object.assign(unitOf(battle, 'A3'), { fate: 'ejected' }));
    expect(lastPost('After action').text).toContain('**Okafor**: Morale 4 → 3, Discipline 8 → 7 (left on the field)');
    await fight('enemy');
    const funds = balance();
    await gm.must('company ransom', { pilot: 'Okafor' });
    expect([person('Okafor'), funds - balance()]).toMatchObject([
      { status: 'serving', temper: { morale: 3, discipline: 6 } },
      2000,
    ]);
    expect((await gm.run('company ransom', { pilot: 'Okafor' })).text).toContain('not a prisoner');
  });
});

it('a band that has profited asks for less', async () => {
  const { gm, fight, entries, signFor } = await openContractors();
  await signFor(3);
  await gm.must('hire mercenary', { name: 'Red Kites', units: 'Hunchback HBK-4G' });
  await fight('players');
  await gm.must('hire mercenary', { name: 'Red Kites' });
  expect(entries().flatMap(({ kind, amount }) => (kind === 'mercenaries' ? amount : []))).toEqual([-7500, -6375]);
});

it('the history has each contract and battle in order, the fallen and the kill board', async () => {
  const { gm, kai, setUp, fight, signFor } = await openContractors();
  expect((await kai.must('campaign history')).text).toContain('Nothing has happened yet');
  await setUp({ name: '*Dry* Gulch' });
  await gm.must('battle deploy');
  await gm.must('battle start');
  await gm.must('battle end', { winner: 'draw' });
  await signFor(2);
  await fight('players', (battle) => {
    Object.assign(unitOf(battle, 'A3'), { fate: 'destroyed' }).pilot.hits = 6;
    commanderOf(battle, 'A3').kills = ['B1'];
  });
  for (let more = 0; more < 4; more++) {
    await gm.must('contract abandon');
    await signFor(2);
  }
  const earlier = await kai.click(await kai.must('campaign history'), 'Earlier');
  expect(earlier.text).toMatch(
    /\\\*Dry\\\* Gulch: ➖ drawn.*: abandoned.*1\. .*: ✅ won · † Okafor.*The fallen\n† \*\*Okafor\*\*, in .*Kill board\n1\. \*\*Okafor\*\* †: 1/s,
  );
});
