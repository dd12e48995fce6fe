import { describe, expect, it } from 'vitest';
import { playOut } from '../../src/battle/forecast.js';
import { everyUnit } from '../../src/battle/state/reinforcements.js';
import { type Battle, commanderOf } from '../../src/battle/state/state.js';
import { prepareMission } from '../../src/campaign/contracts/balance.js';
import { type Contract, missionKindSchema, openContractOf } from '../../src/campaign/contracts/contract.js';
import { withGrudgeKept } from '../../src/campaign/contracts/employers.js';
import { stageFor, withEnemy } from '../../src/campaign/contracts/layout.js';
import { lineUpOf } from '../../src/campaign/contracts/lineUp.js';
import { offersOf } from '../../src/campaign/contracts/offers.js';
import { muster } from '../../src/campaign/contracts/opposition.js';
import { nextMission } from '../../src/campaign/contracts/story.js';
import { strengthOfAll } from '../../src/campaign/contracts/strength.js';
import { priceOf } from '../../src/campaign/prices.js';
import { dieFor } from '../../src/campaign/rolls.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import type { Unit } from '../../src/rules/units/unit.js';
import { openCampaign } from '../../src/services/campaign/books.js';
import { nearestEdge } from '../../src/tactics/policy/escape.js';
import { chartFrom, NO_ROUTE } from '../../src/tactics/search/distanceCharts.js';
import { openCompany } from './company.js';
import { openContractors } from './contractors.js';

const fighters = (battle: Battle) =>
  battle.units.filter(({ side, pilot }) => side === 'enemy' && !pilot.name.startsWith('Transport'));
const bossIn = (battle: Battle) =>
  required(
    battle.units.find(({ id }) => commanderOf(battle, id).role === 'boss'),
    'BOSS',
  );
const dent = (unit: Unit) => {
  if (unit.kind === 'mech') unit.armour.CT = 1;
  if (unit.kind === 'vehicle') unit.armour.front = 1;
};
const resultOf = (kind: string, winner: string) => ({ kind, winner }) as Contract['results'][number];

describe('offers', () => {
  it('are three that differ, stay as they are, and say what hiring would cost', async () => {
    const { kai, campaign } = await openContractors();
    const shown = await kai.must('contract offers');
    const offers = offersOf(campaign());
    for (const key of ['kind', 'difficulty', 'employer', 'world', 'missions', 'salvageShare', 'pay'] as const)
      expect(new Set(offers.map((offer) => offer[key])).size, key).toBe(3);
    expect(shown.text.match(/would cost \*\*[\d.]+ Mil\*\* a mission and make it about \d+%/g)).toHaveLength(3);
    expect((await kai.must('contract offers')).text).toBe(shown.text);
  });

  it('are signed as they were shown, though the company has changed a little', async () => {
    const { gm, campaign, contract } = await openContractors();
    const shown = await gm.must('contract offers');
    const { pay } = required(offersOf(campaign())[1], 'offer');
    await gm.must('company edit', { pilot: 'Rourke', gunnery: 3 });
    await gm.click(shown, 'Accept 2');
    expect(contract().pay).toBe(pay);
  });

  it('are refused once the company has changed a lot, until they are looked at again', async () => {
    const { gm, books } = await openContractors();
    const shown = await gm.must('contract offers');
    await gm.must('company sell', { unit: 'U3' });
    const before = books();
    expect((await gm.click(shown, 'Accept 1')).text).toContain('no longer on the table');
    expect((await gm.run('contract accept', { offer: 1 })).text).toContain("company's strength has changed");
    expect(books()).toEqual(before);
    await gm.must('contract offers');
    await gm.must('contract accept', { offer: 1 });
  });

  it('cannot be taken twice, or by a company with nothing to field', async () => {
    const { gm, entries, club } = await openContractors();
    const shown = await gm.must('contract offers');
    const answers = await Promise.all([
      gm.click(shown, 'Accept 1'),
      gm.click(shown, 'Accept 1'),
      gm.run('contract accept', { offer: 2 }),
    ]);
    expect(answers.map(({ text }) => text.includes('under contract already'))).toEqual([false, true, true]);
    expect(entries().filter(({ kind }) => kind === 'signing')).toHaveLength(1);
    const other = club.member('zed', { channelId: 'elsewhere' });
    await other.must('campaign new', { name: 'Nobody' });
    expect((await other.run('contract offers')).text).toContain('no crewed machine');
  });

  it('pay more from an employer who was served well, and less from one who was left', async () => {
    const { gm, campaign, contract, signFor } = await openContractors();
    await signFor(2);
    const paidAfter = (status: Contract['status']) => {
      const contracts = (employer: string) => [{ ...contract(), status, employer }];
      const { employer } = required(offersOf({ ...campaign(), contracts: contracts('nobody') })[0], 'offer');
      const payWith = (name: string) => offersOf({ ...campaign(), contracts: contracts(name) })[0]?.pay ?? 0;
      return payWith(employer) / payWith('nobody');
    };
    expect([paidAfter('won'), paidAfter('lost'), paidAfter('abandoned')]).toEqual(
      [1.1, 0.9, 0.8].map((each) => expect.closeTo(each, 1)),
    );
    await gm.must('contract abandon');
    expect((await gm.run('contract abandon')).text).toContain('no contract');
  });

  it.each([
    ['3025', 3025],
    ['3050', 3059],
  ])('of %s bring no later machine, and nor do the shop, the hall or a generated force', async (era, last) => {
    const { gm, contract, signFor } = await openContractors({ era });
    await signFor(4);
    expect(Math.max(...contract().force.map(({ machine }) => machine.design.year ?? 0))).toBeLessThanOrEqual(last);
    await gm.must('contract next');
    for (const [name, options] of [
      ['company buy', { unit: 'Anubis ABS-3T' }],
      ['hire mercenary', { units: 'Anubis ABS-3T' }],
      ['hire mercenary', { era: '3067' }],
      ['battle generate', { era: '3067', points: 10 }],
    ] as const)
      expect((await gm.run(name, options)).text).toContain(`era is ${era}`);
    expect((await gm.run('company buy', { unit: 'Puma D' })).refused).toBe(era === '3025' || undefined);
  });
});

describe('a mission', () => {
  it('is ready for /battle start, once, with the company deployed and its players seated', async () => {
    const { gm, club, contract, signFor } = await openContractors();
    await signFor(3);
    const answers = await Promise.all([gm.run('contract next'), gm.run('contract next')]);
    expect(answers.map(({ refused }) => refused ?? false)).toEqual([false, true]);
    expect((await gm.run('contract next')).text).toContain('set up already');
    const { battle, seats, id, contract: terms } = club.game();
    expect([id, seats, terms?.pay]).toEqual([1, { A1: 'kai', A2: 'mo' }, contract().pay]);
    expect(battle.briefing.split('\n')).toHaveLength(3);
    await gm.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V' });
    await gm.must('battle start');
    expect(club.game().battle.round).toBe(1);
  });

  it('that is called off is set up again as the same one', async () => {
    const { gm, club, contract, signFor } = await openContractors();
    await signFor(3);
    const signed = contract();
    await gm.must('contract next');
    const first = club.game().battle;
    await gm.must('battle end');
    expect(contract()).toEqual(signed);
    await gm.must('contract next');
    expect(club.game().battle).toEqual(first);
  });

  it('names whoever cannot go, and is refused when nobody can', async () => {
    const { gm, lastPost, signFor } = await openContractors();
    await signFor(3);
    await gm.must('company edit', { pilot: 'Okafor', wounds: 3 });
    await gm.must('company edit', { pilot: 'Vale', status: 'captured' });
    await gm.must('contract next');
    expect(lastPost('Mission 1').text).toMatch(/short-handed.*Okafor is resting.*Vale is a prisoner/s);
    await gm.must('battle end');
    await gm.must('company sell', { unit: 'U1' });
    expect((await gm.run('contract next')).text).toMatch(/Nobody can deploy.*Rourke has no machine/);
  });

  it('follows from the last result, and says why', async () => {
    const { contract, signFor } = await openContractors();
    await signFor(4);
    const after = (winner: string) =>
      nextMission({ ...contract(), kind: 'escort', results: [resultOf('escort', winner)] }, dieFor('story', winner));
    expect(after('enemy')).toEqual({ kind: 'rescue', why: expect.stringContaining('The convoy did not get through') });
    expect(after('players').kind).not.toBe('rescue');
  });

  it('of every kind can be fought to an end, on ground where its objectives can be reached', {
    tags: 'long',
  }, async () => {
    const { campaign, contract, signFor } = await openContractors();
    await signFor(4);
    const met = new Set<string>();
    const histories = missionKindSchema.options.flatMap((kind) =>
      ['players', 'enemy'].map((winner) => resultOf(kind, winner)),
    );
    for (const [place, result] of [...histories, ...histories, ...histories].entries()) {
      const terms: Contract = {
        ...contract(),
        world: `World ${place}`,
        terrain: ['river', 'hills', 'town', 'forest'],
        results: [result],
      };
      const stage = stageFor(campaign(), terms, lineUpOf(campaign()).marchers, 'channel');
      const { battle } = withEnemy(stage, muster(terms.force, stage.strength, place % 2 === 0));
      expect(battle.briefing).not.toMatch(/undefined|null|[{}]|(^|\. )[a-z]/m);
      for (const objective of battle.objectives) {
        if ('at' in objective)
          expect(chartFrom(battle.board, unitOf(battle, 'A3')).from(objective.at)).not.toBe(NO_ROUTE);
        if (objective.kind === 'escort')
          expect(nearestEdge(battle, unitOf(battle, objective.unit), [objective.edge])).toBe(objective.edge);
      }
      if (!met.has(stage.kind)) expect(playOut(battle, 'kinds').winner).not.toBe('undecided');
      met.add(stage.kind);
    }
    expect([...met].sort()).toEqual(missionKindSchema.options.toSorted());
  });

  it('has a stronger enemy the harder the contract, and its forecast corrects a wrong guess', {
    tags: 'long',
  }, async () => {
    const { campaign, contract, signFor } = await openContractors();
    await signFor(4);
    const enemyFor = (change: Partial<Contract>, battles: number) => {
      const company = { ...campaign(), contracts: [{ ...contract(), ...change }] };
      const set = prepareMission(company, 'channel', { battles, work: 1e9 });
      if (!set.ok) throw new Error(set.error);
      return strengthOfAll(
        everyUnit(set.value.battle).flatMap((unit) =>
          unit.side === 'enemy' ? { machine: unit, pilot: unit.pilot } : [],
        ),
      );
    };
    expect(enemyFor({ difficulty: 'easy' }, 0)).toBeLessThan(enemyFor({ difficulty: 'hard' }, 0));
    // Only a forecast can tell that the enemy will not stand.
    const temper = { nature: 'cowardly', discipline: 3, morale: 3 } as const;
    const rabble = { difficulty: 'hard', force: contract().force.map((each) => ({ ...each, temper })) } as const;
    expect(enemyFor(rabble, 16)).toBeGreaterThan(enemyFor(rabble, 0));
  });
});

describe('the enemy', () => {
  it('comes back with its damage, and without its dead', async () => {
    const { gm, club, contract, fight, signFor } = await openContractors();
    await signFor(4);
    const { forceSize } = contract();
    let [dead, dented] = ['', ''];
    await fight('enemy', (battle) => {
      const [first, second] = [required(fighters(battle)[0], 'first'), required(fighters(battle)[1], 'second')];
      Object.assign(first, { fate: 'destroyed' }).pilot.hits = 6;
      dent(second);
      [dead, dented] = [first.pilot.name, second.pilot.name];
    });
    expect((await gm.must('contract status')).text).toMatch(
      new RegExp(`${forceSize - 1} of ${forceSize} machines left.*${dented}\\): \\d+% intact`, 's'),
    );
    await gm.must('contract next');
    const units = everyUnit(club.game().battle);
    expect(units.map(({ pilot }) => pilot.name)).not.toContain(dead);
    const survivor = required(
      units.find(({ pilot }) => pilot.name === dented),
      'survivor',
    );
    expect('armour' in survivor && Object.values(survivor.armour)).toContain(1);
  });

  it('has a BOSS who escapes, returns better, and goes for whoever drove them off', async () => {
    const { gm, club, campaign, contract, fight, lastPost, signFor } = await openContractors();
    await signFor(2);
    const { name, gunnery } = contract().boss.pilot;
    await fight('players');
    await fight('players', (battle) => {
      bossIn(battle).fate = 'withdrawn';
      commanderOf(battle, 'A2').firedAt = [bossIn(battle).id];
    });
    expect(lastPost('After action').text).toContain(`${name} got away, and will remember Vale.`);
    expect((await gm.must('contract offers')).text).toContain(
      `${name} (${gunnery - 1}/4), back and better, with a score to settle with Vale`,
    );
    await gm.must('contract accept', { offer: offersOf(campaign()).findIndex(({ boss }) => boss.returns > 0) + 1 });
    while (contract().results.length < contract().missions - 1) await fight('players');
    await fight('players', (battle) => {
      expect(battle.briefing).toContain('expect them to come for Vale');
      expect(commanderOf(battle, bossIn(battle).id).order.target).toBe('A2');
      bossIn(battle).fate = 'surrendered';
    });
    expect(offersOf(campaign()).map(({ boss }) => boss.returns)).toEqual([0, 0, 0]);
    expect((await club.member('anyone').must('campaign history')).text).toMatch(
      new RegExp(`${name} got away.*${name} was taken prisoner`, 's'),
    );
  });
});

describe('the books', () => {
  it('pay a side objective even after a loss, and the bonus with the last mission', async () => {
    const { contract, entries, fight, signFor } = await openContractors();
    await signFor(2);
    const { objectivePay, bonus, pay } = contract();
    await fight('enemy', ({ objectives }) => Object.assign(objectives.at(-1) ?? {}, { state: 'done' }));
    await fight('players');
    expect(
      entries()
        .slice(-6)
        .map(({ kind, amount }) => [kind, amount]),
    ).toEqual([
      ['objective', objectivePay],
      ['upkeep', -1700],
      ['mission', 0],
      ['contract', pay],
      ['upkeep', -1700],
      ['mission', bonus],
    ]);
  });

  it("pay a GM's own objective in a battle of no contract, and keep it in a saved scenario", async () => {
    const { gm, setUp, befall, entries } = await openCompany();
    await setUp();
    await gm.must('battle deploy');
    await gm.must('battle objective', { at: '0430', decisive: false, pay: '1.5' });
    expect(String((await gm.must('battle save')).files?.[0]?.data)).toContain('"pay": 1.5');
    await gm.must('battle start');
    befall(({ objectives }) => Object.assign(objectives[0] ?? {}, { state: 'done' }));
    await gm.must('battle end', { winner: 'draw' });
    expect(entries().slice(-2)).toMatchObject([{ kind: 'objective', amount: 1500 }, { kind: 'upkeep' }]);
  });

  it('give the company only its share of the salvage', async () => {
    const { gm, campaign, contract, entries, fight, lastPost } = await openContractors();
    await gm.must('contract accept', {
      offer: offersOf(campaign()).findIndex(({ salvageShare }) => salvageShare === 20) + 1,
    });
    const { foe } = contract();
    await fight('players', (battle) => Object.assign(required(fighters(battle)[0], foe), { fate: 'surrendered' }));
    expect(campaign().assets).toHaveLength(3);
    expect(entries().find(({ kind }) => kind === 'salvage')?.amount).toBeGreaterThan(0);
    expect(lastPost('After action').text).toContain("The employer's share: B");
  });

  it("have the employer cover its part of a lost machine's worth, until the ending is undone", async () => {
    const { gm, campaign, entries, fight, lastPost } = await openContractors();
    await gm.must('contract accept', {
      offer: offersOf(campaign()).findIndex(({ lossCover }) => lossCover === 30) + 1,
    });
    const { design } = required(campaign().assets[0], 'Griffin').machine;
    await fight('enemy', (battle) => Object.assign(unitOf(battle, 'A1'), { fate: 'ejected' }));
    const cover = required(
      entries().find(({ kind }) => kind === 'cover'),
      'cover',
    );
    expect(cover.amount).toBe(priceOf(design, campaign().prices) * 0.3);
    expect(lastPost('After action').text).toContain('The employer covers 30% of U1');
    await gm.must('gm undo');
    expect(entries().find(({ reverses }) => reverses === cover.number)?.amount).toBe(-cover.amount);
  });
});

describe('taking things back', () => {
  const kill = (battle: Battle) => {
    const victim = Object.assign(required(fighters(battle)[0], 'victim'), { fate: 'surrendered' });
    commanderOf(battle, 'A1').kills = [victim.id];
  };

  it("/gm undo takes back experience, loyalty, the contract's progress and the enemy's losses", async () => {
    const { gm, campaign, balance, befall, person, signFor } = await openContractors();
    await signFor(2);
    await gm.must('contract next');
    await gm.must('battle start');
    const [before, funds] = [campaign(), balance()];
    befall(kill);
    await gm.must('battle end', { winner: 'players' });
    expect([person('Rourke').experience, person('Okafor').temper?.morale]).toEqual([4, 9]);
    await gm.must('gm undo');
    expect([{ ...campaign(), issued: before.issued }, balance()]).toEqual([before, funds]);
    await gm.must('battle end', { winner: 'enemy' });
    expect(campaign().contracts[0]?.results).toMatchObject([{ winner: 'enemy' }]);
  });

  it('/gm undo calls off the next mission, and names a lesson that must be reversed first', async () => {
    const { gm, kai, entries, contract, fight, person, signFor } = await openContractors();
    await gm.must('company edit', { pilot: 'Rourke', experience: 8 });
    await signFor(3);
    await fight('players');
    await kai.must('pilot train', { skill: 'Piloting' });
    const lesson = entries().length;
    await gm.must('contract next');
    const asked = await gm.run('gm undo');
    expect((await gm.click(asked, 'Reopen')).text).toContain(`/company reverse on entry ${lesson}`);
    await gm.must('battle end');
    await gm.must('company reverse', { entry: lesson });
    expect((await gm.click(await gm.run('gm undo'), 'Reopen')).refused).toBeUndefined();
    expect([person('Rourke').experience, person('Rourke').pilot.piloting, contract().results]).toEqual([8, 5, []]);
  });

  it("/company reverse on a mission's entry takes back the same, and leaves the pay", async () => {
    const { gm, entries, balance, contract, fight, person, signFor } = await openContractors();
    await signFor(2);
    const signed = contract();
    await fight('players', kill);
    const funds = balance();
    await gm.must('company reverse', { entry: entries().length });
    expect([contract(), person('Rourke').experience, balance()]).toEqual([signed, 0, funds]);
    await gm.must('gm undo');
    expect(contract().mission?.gameId).toBe(1);
  });

  it('/company reverse takes back a signing or an abandonment, but never leaves two contracts open', async () => {
    const { gm, club, campaign, entries, signFor } = await openContractors();
    await signFor(2);
    await gm.must('company reverse', { entry: entries().length });
    expect(campaign().contracts).toEqual([]);
    await signFor(3);
    await gm.must('contract next');
    await gm.must('contract abandon');
    const abandoned = entries().length;
    expect([club.game().battle.phase, campaign().postings]).toEqual(['over', []]);
    await signFor(2);
    expect((await gm.run('company reverse', { entry: abandoned })).text).toContain('signed another contract since');
    await gm.must('company reverse', { entry: entries().length });
    await gm.must('company reverse', { entry: abandoned });
    expect(campaign().contracts).toMatchObject([{ status: 'open', missions: 3 }]);
  });

  it('a contract cannot be abandoned in mid-battle', async () => {
    const { gm, signFor } = await openContractors();
    await signFor(2);
    await gm.must('contract next');
    await gm.must('battle start');
    expect((await gm.run('contract abandon')).text).toContain('is being fought');
  });
});

describe('advice to the GM', () => {
  it('names only the entries in the way of bringing back a mission that was called off', async () => {
    const { gm, entries, signFor } = await openContractors();
    await signFor(2);
    await gm.must('contract next');
    expect((await gm.run('company reverse', { entry: entries().length })).text).toContain('/battle end');
    expect((await gm.must('battle end')).text).toContain('`/contract next` sets up another');
    await gm.must('company rearm', { unit: 'U2', munition: 'inferno' });
    expect((await gm.run('gm undo')).text).toContain(`/company reverse on entry ${entries().length}.`);
    await gm.must('company reverse', { entry: entries().length });
    await gm.must('gm undo');
  });

  it('says that the briefing names a unit that was removed', async () => {
    const { gm, club, fight, signFor } = await openContractors();
    await signFor(2);
    await fight('players');
    await gm.must('contract next');
    expect(club.game().battle.briefing).toContain('(B1)');
    expect((await gm.must('gm remove', { unit: 'B1' })).text).toContain('/battle briefing');
  });
});

it('meets a company of twelve assault mechs with a force to match', async () => {
  const { gm, club } = await openContractors({ funds: '500' });
  for (let place = 4; place <= 14; place++) {
    await gm.must('company buy', { unit: 'Atlas AS7-D' });
    await gm.must('hire retainer', { role: 'pilot', unit: `U${place}` });
  }
  await gm.must('contract accept', { offer: 3 });
  expect((await gm.must('contract next')).text).toContain('is set up');
  const { mission } = required(openContractOf(openCampaign(club.app, 1)), 'contract');
  expect(mission?.odds).toBeCloseTo(0.5, 1);
});

it('keeps a grudge under a new name, and drops one against the dead', async () => {
  const { campaign, contract, signFor } = await openContractors();
  await signFor(2);
  const rourke = required(campaign().people[0], 'Rourke');
  const boss = { ...contract().boss, grudge: { person: rourke.id, name: 'Old Name', battle: 'Dry Gulch' } };
  expect(withGrudgeKept(boss, [rourke]).grudge?.name).toBe('Rourke');
  expect([withGrudgeKept(boss, [{ ...rourke, status: 'dead' }]).grudge, withGrudgeKept(boss, []).grudge]).toEqual([
    null,
    null,
  ]);
});
