import { describe, expect, it } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import { forHire } from '../../src/campaign/bands.js';
import { figure } from '../../src/campaign/money.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { isActive } from '../../src/rules/units/unit.js';
import { eraseFromServer } from '../../src/store/privacy/eraseMember.js';
import { HOUR, openContractors } from './contractors.js';

async function onAutopilot(options = {}) {
  const company = await openContractors(options);
  const { gm, kai, mo } = company;
  await gm.must('campaign play', { autopilot: true, deadline: '10h' });
  const both = async (name: string, given = {}) => [await kai.must(name, given), await mo.must(name, given)];
  return { ...company, both, sign: () => both('contract accept', { offer: 2 }) };
}

describe('the vote on offers', () => {
  it('signs once all have voted, and a tie goes to the easier', async () => {
    const { kai, mo, club, campaign, contract, lastPost } = await onAutopilot();
    const offers = lastPost('<@kai> <@mo> There is work');
    await kai.click(offers, 'Vote for 1');
    await kai.click(offers, 'Vote for 3');
    expect((await kai.click(offers, 'Vote for 3')).text).toContain('voted for offer 3 already');
    expect((await club.member('zed').click(offers, 'Vote for 1')).text).toContain('Only the players');
    expect(campaign().contracts).toEqual([]);
    await mo.click(offers, 'Vote for 2');
    expect(contract().difficulty).toBe('standard');
    expect((await mo.click(offers, 'Vote for 2')).text).toContain('under contract already');
  });

  it('goes by those who voted when time is up, but never signs what nobody chose', async () => {
    const { kai, club, campaign, contract, pass } = await onAutopilot();
    club.posts();
    await pass(11);
    await pass(100);
    expect([club.posts().map(({ text }) => text.slice(0, 17)), campaign().contracts]).toEqual([
      ['Nobody is playing'],
      [],
    ]);
    await kai.must('contract accept', { offer: 3 });
    await pass(9);
    expect(campaign().contracts).toEqual([]);
    await pass(2);
    expect(contract().difficulty).toBe('hard');
  });

  it('begins again when the company outgrows the offers', async () => {
    const { gm, kai, mo, campaign, lastPost, pass } = await onAutopilot();
    const old = lastPost('<@kai> <@mo> There is work');
    await kai.click(old, 'Vote for 1');
    await gm.must('company enlist', { player: 'zed', unit: 'Atlas AS7-D' });
    await pass();
    expect((await mo.click(old, 'Vote for 1')).text).toContain('no longer on the table');
    await mo.click(lastPost('<@kai> <@mo> <@zed> There is work'), 'Vote for 1');
    expect(campaign().autopilot?.wait?.votes[0]?.ayes).toEqual(['mo']);
  });
});

describe('a mission', () => {
  it('is set up and started when all are ready, and its rounds resolve by themselves', async () => {
    const { kai, mo, club, both, sign, lastPost } = await onAutopilot();
    await sign();
    const refit = lastPost('<@kai> <@mo> Repair');
    await Promise.all([kai.click(refit, 'Ready'), mo.click(refit, 'Ready'), mo.click(refit, 'Ready')]);
    expect([club.game().id, club.game().battle.phase]).toEqual([1, 'setup']);
    expect((await kai.click(refit, 'Ready')).text).toContain('earlier point in the campaign');
    await both('ready');
    expect(club.game().battle.round).toBe(1);
    await both('ready');
    expect(club.game().battle.round).toBe(2);
  });

  it('goes on without a silent player, at the deadline', async () => {
    const { kai, club, sign, pass } = await onAutopilot();
    await sign();
    await kai.must('contract next');
    await pass(11);
    await pass(11);
    expect(club.game().battle.round).toBe(1);
  });

  it('does not start when nobody is playing, until someone is', async () => {
    const { mo, club, sign, pass, lastPost } = await onAutopilot();
    await sign();
    for (let wait = 0; wait < 4; wait++) await pass(11);
    expect(club.game().battle.phase).toBe('setup');
    await mo.click(lastPost('Nobody is playing'), 'Ready');
    await pass(11);
    expect(club.game().battle.round).toBe(1);
  });

  it('that has paused goes on when one player comes back', async () => {
    const { kai, club, both, sign, pass } = await onAutopilot();
    await sign();
    await both('contract next');
    await both('ready');
    for (let wait = 0; wait < 5; wait++) await pass(11);
    expect([club.game().battle.round, club.game().clock.dueAt]).toEqual([3, null]);
    await kai.must('ready');
    await pass(11);
    expect(club.game().battle.round).toBe(4);
  });

  it('waits for nobody once every player is out of the fight', async () => {
    const { club, both, sign, pass, befall } = await onAutopilot();
    await sign();
    await both('contract next');
    await both('ready');
    befall((battle) => {
      for (const unit of battle.units.filter(({ side }) => side === 'players'))
        Object.assign(unit, { shutdown: true, heat: 99 });
    });
    await pass(11);
    const { round } = club.game().battle;
    expect(club.game().battle.units.some((unit) => unit.side === 'players' && isActive(unit))).toBe(true);
    await pass();
    expect(club.game().battle.round > round || club.game().battle.phase === 'over').toBe(true);
  });

  it('says why it cannot be set up, and can be tried again', async () => {
    const { club, both, sign, lastPost } = await onAutopilot();
    await sign();
    const intruder = club.member('zed');
    await intruder.must('battle new', { scenario: 'first-contact' });
    await both('contract next');
    expect(lastPost('<@kai> <@mo> The campaign cannot go on').text).toContain('has a battle already');
    await intruder.must('battle end');
    await both('contract next');
    expect(club.game().contract).not.toBeNull();
  });

  it("survives the GM's undo of its ending, and asks again when it ends again", async () => {
    const { gm, kai, club, both, sign, pass, contract, lastPost } = await onAutopilot();
    await sign();
    await both('contract next');
    await both('ready');
    await gm.must('battle end', { winner: 'players' });
    await pass();
    const refit = lastPost('<@kai> <@mo> Repair');
    await gm.must('gm undo');
    await pass(1);
    expect((await kai.click(refit, 'Ready')).text).toContain('earlier point');
    await gm.must('battle end', { winner: 'enemy' });
    await pass();
    expect((await kai.click(refit, 'Ready')).text).toContain('earlier point');
    await both('ready');
    expect([club.game().id, contract().results.length]).toEqual([2, 1]);
  });
});

describe('the quartermaster', () => {
  it('ransoms a prisoner, replaces the dead, seats both and repairs the rest', async () => {
    const { gm, kai, mo, club, both, sign, befall, pass, entries } = await onAutopilot({ funds: '60' });
    await sign();
    await both('contract next');
    await both('ready');
    befall((battle) => {
      unitOf(battle, 'A1').fate = 'ejected';
      Object.assign(unitOf(battle, 'A2'), { fate: 'destroyed' }).pilot.hits = 6;
      Object.assign(Reflect.get(unitOf(battle, 'A3'), 'armour'), { CT: 0 });
    });
    await gm.must('battle end', { winner: 'enemy' });
    await pass();
    const settled = entries().length;
    await kai.must('contract next');
    await mo.must('contract next');
    expect(
      entries()
        .slice(settled)
        .map(({ kind }) => kind),
    ).toEqual(['enlistment', 'ransom', 'purchase', 'assignment', 'purchase', 'assignment', 'repair']);
    expect(Object.values(club.game().seats).sort()).toEqual(['kai', 'mo']);
  });
});

describe('a vote on a proposal', () => {
  it('is carried by a majority, lost to half, and at the deadline decided by those who voted', async () => {
    const { kai, mo, campaign, pass, lastPost } = await onAutopilot();
    const owned = () => campaign().assets.length;
    await kai.must('company buy', { unit: 'Wasp WSP-1A' });
    const first = lastPost('<@mo> <@kai>');
    expect((await kai.click(first, 'Yes')).text).toContain('voted that way already');
    await mo.click(first, 'No');
    expect([owned(), (await mo.click(first, 'Yes')).text]).toEqual([3, expect.stringContaining('is closed')]);
    await kai.must('company buy', { unit: 'Locust LCT-1V' });
    await mo.click(lastPost('<@mo> <@kai>'), 'Yes');
    await kai.must('company buy', { unit: 'Stinger STG-3R' });
    expect(owned()).toBe(4);
    await pass(11);
    expect(owned()).toBe(5);
  });

  it('lets a newcomer in, but not by their own silence-won vote', async () => {
    const { kai, club, campaign, pass, lastPost } = await onAutopilot();
    const zed = club.member('zed');
    await zed.must('company enlist', { player: 'zed', unit: 'Atlas AS7-D' });
    await pass(11);
    expect(campaign().people).toHaveLength(3);
    await zed.must('company enlist', { player: 'zed', unit: 'Panther PNT-9R' });
    await kai.click(lastPost('<@kai> <@mo> <@zed>'), 'Yes');
    await pass(11);
    expect(campaign().people.at(-1)).toMatchObject({ role: 'pc', player: 'zed' });
  });

  it('abandons the contract, and calls off its mission', async () => {
    const { kai, mo, club, campaign, both, sign, lastPost } = await onAutopilot();
    await sign();
    await both('contract next');
    await kai.must('contract abandon');
    await mo.click(lastPost('<@mo> <@kai>'), 'Yes');
    expect([campaign().contracts[0]?.status, club.game().battle.phase]).toEqual(['abandoned', 'over']);
    expect(lastPost('<@kai> <@mo> There is work').text).toContain('Offers to');
  });
});

it('a member who is forgotten leaves no vote or proposal under their name', async () => {
  const { kai, club, campaign, pass } = await onAutopilot();
  await kai.must('contract accept', { offer: 1 });
  await kai.must('company buy', { unit: 'Wasp WSP-1A' });
  eraseFromServer(club.app.db, 'guild', 'kai');
  expect(JSON.stringify(campaign())).not.toContain('"kai"');
  await pass(11);
  expect([campaign().proposals, campaign().assets.length]).toEqual([[], 3]);
});

it('turned off, it does nothing more', async () => {
  const { gm, kai, club, sign, pass } = await onAutopilot();
  await sign();
  await gm.must('campaign settings', { autopilot: false });
  club.posts();
  await pass(100);
  expect([club.posts(), (await kai.run('contract next')).text]).toEqual([[], expect.stringContaining('Only the GM')]);
});

describe('a wait', () => {
  it('does not end while a vote is open, so a band is on the field for the mission that it was hired for', async () => {
    const { kai, club, campaign, both, sign, pass } = await onAutopilot();
    await sign();
    await both('contract next');
    await pass(5);
    await kai.must('hire mercenary', { name: required(forHire(campaign())[0], 'band').name });
    expect((await both('ready'))[1]?.text).toContain('once the vote is over on proposal 1');
    await pass(6);
    expect(club.game().battle.phase).toBe('setup');
    await pass(5);
    const { battle } = club.game();
    expect([battle.round, battle.units.some(({ id }) => commanderOf(battle, id).role === 'mercenary')]).toEqual([
      1,
      true,
    ]);
  });

  it('is not held up by a proposal that was put after it came due', async () => {
    const { kai, mo, club, both, sign, pass, lastPost } = await onAutopilot();
    await sign();
    await kai.must('company buy', { unit: 'Wasp WSP-1A' });
    const first = lastPost('<@mo> <@kai>');
    await both('contract next');
    await pass(1);
    await kai.must('company buy', { unit: 'Locust LCT-1V' });
    await kai.must('contract next');
    await mo.click(first, 'No');
    expect(club.game().battle.phase).toBe('setup');
  });

  it('leaves out a player who goes away between missions, until they are ready again', async () => {
    const { gm, kai, mo, club, both, sign, pass } = await onAutopilot();
    await sign();
    await both('contract next');
    await both('ready');
    await gm.must('battle end', { winner: 'players' });
    await pass();
    await kai.must('ready');
    await mo.must('away');
    expect([club.game().id, club.game().away]).toEqual([2, ['mo']]);
    await mo.must('ready');
    expect([club.game().battle.phase, club.game().away]).toEqual(['setup', []]);
  });

  it('does not pause for silence while a player is choosing a hex', async () => {
    const { kai, club, sign, pass } = await onAutopilot();
    await sign();
    await pass(11);
    await kai.must('deploy', { facing: 'NE' });
    await pass(11);
    expect(club.game().battle.round).toBe(1);
  });
});

it("a mission's clock takes a new deadline, and starts again on any order", async () => {
  const { gm, kai, club, both, sign, pass } = await onAutopilot();
  await sign();
  await both('contract next');
  await both('ready');
  await gm.must('campaign play', { deadline: '2h' });
  for (let wait = 0; wait < 5; wait++) await pass(11);
  expect(club.posts().findLast(({ text }) => text.includes('is paused'))?.pings).toEqual(['kai', 'mo']);
  await kai.must('move', { path: 'R' });
  expect(club.game().clock.dueAt).toBe(club.clock.now + 2 * HOUR);
});

it('tells a newcomer how to get in and when they will fight, and does not count their vote', async () => {
  const { kai, club, both, sign, lastPost } = await onAutopilot();
  await sign();
  await both('contract next');
  const zed = club.member('zed');
  expect((await zed.run('join')).text).toContain('/company enlist');
  await zed.must('company enlist', { player: 'zed', unit: 'Panther PNT-9R' });
  const proposal = lastPost('<@kai> <@mo> <@zed>');
  expect(proposal.text).toContain('counts from the next');
  expect((await kai.click(proposal, 'Yes')).text).toContain('1 for, 0 against');
});

it('says that a company with no machine and no funds is broke, and goes on if it is paid', async () => {
  const { gm, kai, mo, club, both, sign, pass, befall, entries, lastPost } = await onAutopilot();
  await sign();
  await both('contract next');
  await both('ready');
  befall((battle) => {
    for (const id of ['A1', 'A2', 'A3'] as const) unitOf(battle, id).fate = 'ejected';
  });
  await gm.must('battle end', { winner: 'enemy' });
  await gm.must('company pay', { amount: figure(entries().at(-1)?.balance ?? 0), direction: 'out', reason: 'Debts' });
  await kai.must('contract abandon');
  await mo.click(lastPost('<@mo> <@kai>'), 'Yes');
  expect(lastPost('<@kai> <@mo> **Grey Lancers** is broke').text).toContain('/campaign new');
  expect((await kai.must('contract status')).text).toContain('is broke');
  await gm.must('company pay', { amount: '40', direction: 'in', reason: 'A backer' });
  await pass();
  expect(club.posts().at(-1)?.text).toContain('There is work');
});
