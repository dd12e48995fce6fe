import { describe, expect, it } from 'vitest';
import { unitOf } from '../../src/rules/field.js';
import { openContractors } from './contractors.js';

/** All three machines are dented. */
async function afterABattle(spending = 'players') {
  const company = await openContractors({ spending });
  const { gm, setUp, befall } = company;
  await setUp();
  await gm.must('battle deploy');
  await gm.must('battle start');
  befall((battle) => {
    for (const id of ['A1', 'A2', 'A3']) Object.assign(Reflect.get(unitOf(battle, id), 'armour'), { CT: 0 });
  });
  await gm.must('battle end', { winner: 'players' });
  return company;
}

describe('with spending left to the GM', () => {
  it('a player can neither repair nor propose', async () => {
    const { kai, books } = await afterABattle('gm');
    const before = books();
    for (const name of ['company repair', 'company sell'])
      expect((await kai.run(name, { unit: 'U1' })).text).toContain('Only the GM');
    expect(books()).toEqual(before);
  });
});

describe('where players spend', () => {
  it('a player repairs their own lance, once, and nobody else’s', async () => {
    const { kai, entries, lastPost } = await afterABattle();
    const estimate = await kai.click(lastPost('After action'), 'Repair all');
    const answers = await Promise.all([1, 2].map(() => kai.click(estimate, 'Repair mine')));
    expect(answers.map(({ refused }) => refused ?? false)).toEqual([false, true]);
    expect((await kai.must('company repair', { unit: 'U2' })).text).toMatch(/Proposal 1: Repair U2.*waits for the GM/s);
    expect(entries().flatMap(({ kind, memo }) => (kind === 'repair' ? memo.slice(0, 11) : []))).toEqual([
      'Repaired U1',
      'Repaired U3',
    ]);
  });

  it('a purchase waits for the GM, who approves it once', async () => {
    const { gm, kai, mo, balance, lastPost, campaign } = await openContractors({ spending: 'players' });
    const funds = balance();
    await kai.must('company buy', { unit: 'Wasp WSP-1A' });
    const post = lastPost('<@gm> <@kai> has a proposal');
    expect((await mo.click(post, 'Approve')).text).toContain('Only the GM');
    expect(balance()).toBe(funds);
    const answers = await Promise.all([1, 2].map(() => gm.click(post, 'Approve')));
    expect(answers.map(({ text }) => text)).toEqual([
      'Proposal 1 is approved, and done.',
      'Proposal 1 is closed, so nothing was changed.',
    ]);
    expect([funds - balance(), campaign().proposals]).toEqual([4000, []]);
  });

  it('a hire joins the lance of whoever asked', async () => {
    const { gm, mo, campaign, lastPost } = await openContractors({ spending: 'players' });
    await mo.click(await mo.must('hire mercenary'), 'Hire');
    await gm.click(lastPost('<@gm>'), 'Approve');
    await mo.must('hire retainer', { role: 'commander', name: 'Ito' });
    await gm.click(lastPost('<@gm>'), 'Approve');
    expect([campaign().bands[0]?.hired?.player, campaign().people.at(-1)?.player]).toEqual(['mo', 'mo']);
  });

  it.each([
    ['its price has changed', 'campaign settings', { 'point-price': 2 }, 'would now come to'],
    ['the machine has gone', 'company sell', { unit: 'U3' }, 'no longer on the roster'],
  ])('a proposal is not carried out once %s', async (_, name, options, why) => {
    const { gm, kai, books, lastPost } = await openContractors({ spending: 'players' });
    await kai.must('company sell', { unit: 'U3' });
    const post = lastPost('<@gm>');
    await gm.must(name, options);
    const before = books();
    expect((await gm.click(post, 'Approve')).text).toContain(why);
    expect(books()).toEqual(before);
    expect((await kai.click(post, 'Decline')).text).toContain('taken your proposal back');
  });

  it.each([
    ['kai', 'company buy', { unit: 'Atlas AS7-D', price: '0' }, 'Only the GM can give `price`'],
    ['kai', 'hire retainer', { role: 'pilot', gunnery: 0 }, 'Only the GM can give `gunnery`'],
    ['kai', 'hire mercenary', { units: 'Atlas AS7-D 0/0' }, 'Only the GM can give `units`'],
    ['kai', 'company enlist', { player: 'zed' }, 'only their own character'],
    ['kai', 'company assign', { unit: 'U2', pilot: 'Rourke' }, "<@mo>'s lance"],
    ['kai', 'company pay', { amount: '99' }, 'Only the GM'],
    ['kai', 'contract accept', { offer: 1 }, 'Only the GM'],
    ['zed', 'company buy', { unit: 'Wasp WSP-1A' }, 'You have no character'],
    ['kai', 'company buy', { unit: 'Atlas AS7-D' }, 'too little'],
  ])('%s cannot /%s %j', async (who, name, options, why) => {
    const { club, books } = await openContractors({ spending: 'players', funds: '20' });
    const before = books();
    expect((await club.member(who).run(name, options)).text).toContain(why);
    expect(books()).toEqual(before);
  });

  it('a player moves their own people, and has only so many proposals open', async () => {
    const { kai, asset } = await openContractors({ spending: 'players' });
    await kai.must('company assign', { unit: 'U3', pilot: 'Rourke' });
    expect(asset('U3').crew).toBe('P1');
    for (const unit of ['Wasp WSP-1A', 'Locust LCT-1V', 'Stinger STG-3R']) await kai.must('company buy', { unit });
    expect((await kai.run('company buy', { unit: 'Wasp WSP-1A' })).text).toContain('proposal 1 already');
    expect((await kai.run('company buy', { unit: 'Spider SDR-5V' })).text).toContain('3 proposals open');
    expect((await kai.must('contract status')).text).toContain('`3` Buy Stinger STG-3R');
  });
});
