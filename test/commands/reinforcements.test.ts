import { describe, expect, it } from 'vitest';
import { advance, COMPUTERS } from '../../src/battle/advance.js';
import { playOut } from '../../src/battle/forecast.js';
import { dueRound, everyUnit } from '../../src/battle/state/reinforcements.js';
import { commanderOf } from '../../src/battle/state/state.js';
import type { ScenarioFile } from '../../src/formats/scenario/scenario.js';
import { distance } from '../../src/rules/board/hex.js';
import { diceCup } from '../../src/rules/dice.js';
import { verifyExport } from '../../src/services/record/verify.js';
import type { Planner } from '../../src/tactics/planner.js';
import { storyboardOf } from '../../src/views/replay/storyboard.js';
import { reportScene } from '../../src/views/scenes.js';
import { openCompany } from '../campaign/company.js';
import { openClub, upload } from '../support/club.js';
import { fileOf, gmTable } from '../support/gmTable.js';

type Entry = NonNullable<ScenarioFile['units']>[number];

/** Too far apart for anyone to be shot. */
const withUnits = (units: Entry[], rest: Partial<ScenarioFile> = {}): ScenarioFile => ({
  version: 2,
  name: 'Relief',
  map: { name: 'Flat', width: 10, height: 60, hexes: {} },
  rules: { commandRolls: false },
  units: [
    { side: 'players', unit: 'Griffin GRF-1N', at: '0458', role: 'pc', order: 'hold' },
    { side: 'players', unit: 'Wasp WSP-1A', at: '0658', role: 'pc', order: 'hold' },
    { side: 'enemy', unit: 'Hunchback HBK-4G', at: '0502', order: 'hold' },
    ...units,
  ],
  ...rest,
});
const LOCUST: Entry = { side: 'enemy', unit: 'Locust LCT-1V', at: '0801', arrives: 3 };
const JENNER: Entry = { side: 'players', unit: 'Jenner JR7-D', at: '0860', role: 'pc', arrives: 2 };

describe('a reinforcement', () => {
  it("of the enemy's is listed, then arrives and moves before its round opens", async () => {
    const { club, gm, kai, unit, channel, play } = await gmTable(withUnits([LOCUST]));
    expect((await kai.must('status')).text).toContain('Arrives in round 3, at 0801 facing S');
    expect((await kai.run('fire', { target: 'Locust' })).text).toContain('It arrives in round 3');
    expect((await kai.must('sheet', { unit: 'B2' })).text).toContain('Arrives in round 3');
    await play();
    expect(club.game().battle.units).toHaveLength(3);
    await gm.must('battle settings', { report: 'story' });
    await play();
    expect(channel()).toContain('**B2 Locust LCT-1V** arrives for the enemy, in 0801 facing S.');
    expect(club.game().battle).toMatchObject({ round: 3, commanders: { B2: { mustered: true } } });
    expect(unit('B2').moved.hexes).toBeGreaterThan(0);
    await kai.must('fire', { target: 'Locust' });
  });

  it("of a player's can be joined, is not waited for, and calls its player when it comes", async () => {
    const { club, unit, play } = await gmTable(withUnits([JENNER]));
    const zed = club.member('zed');
    expect((await zed.must('join')).text).toContain('arriving in round 2');
    for (const [name, options] of [
      ['move', { path: 'F' }],
      ['ready', {}],
      ['lance', { mode: 'general' }],
    ] as const)
      expect(await zed.run(name, options)).toMatchObject({ refused: true, text: expect.stringContaining('round 2') });
    expect((await zed.must('status')).text).not.toMatch(/Waiting for.*zed/);
    await play();
    expect(club.posts().at(-1)?.pings).toContain('zed');
    expect(unit('A3').at).toBe(860);
    await zed.must('move', { path: 'FF' });
  });

  it('takes the nearest free hex when its own is held', async () => {
    const { unit, channel, play } = await gmTable(
      withUnits([
        { ...JENNER, at: '0458' },
        { ...JENNER, at: '0458' },
      ]),
    );
    await play();
    expect(channel()).toContain('since 0458 was not free');
    expect(['A3', 'A4'].map((id) => distance(unit(id).at, 458))).toEqual([1, 1]);
    expect(unit('A3').at).not.toBe(unit('A4').at);
  });

  it('keeps its side in the battle, until it is called off', async () => {
    const { club, gm, kai, play } = await gmTable(withUnits([{ ...LOCUST, arrives: 4 }]));
    await gm.must('gm set', { unit: 'B1', state: 'destroyed' });
    expect((await kai.must('status')).text).toContain('goes on while reinforcements are due');
    await kai.must('ghost', { instructions: 'assault' });
    await kai.must('move', { path: 'FF' });
    await play(2);
    expect(club.game().battle).toMatchObject({ round: 3, outcome: null });
    expect((await gm.must('gm remove', { unit: 'B2' })).text).toContain('will not arrive');
    expect(club.game().battle.outcome).toEqual({ winner: 'players', reason: 'defeat' });
  });

  it('does not, if it is due after the round limit', async () => {
    const { gm, channel } = await gmTable(withUnits([], { rules: { roundLimit: 5 } }));
    expect((await gm.must('battle reinforce', { side: 'enemy', unit: 'Locust', arrives: 6 })).text).toContain(
      'too late',
    );
    await gm.must('gm set', { unit: 'B1', state: 'destroyed' });
    expect(channel()).toMatch(/The players win[\s\S]*Locust LCT-1V\*\* · never arrived/);
  });

  it('can be what an objective is about', async () => {
    const { club, gm, play } = await gmTable(withUnits([LOCUST], { objectives: [{ kind: 'destroy', target: 'B2' }] }));
    await play(2);
    expect(club.game().battle.objectives[0]?.state).toBe('open');
    await gm.must('gm set', { unit: 'B2', state: 'destroyed' });
    expect(club.game().battle.outcome).toEqual({ winner: 'players', reason: 'objective' });
  });

  it('shares the commander of an auxiliary unit that is there before it', async () => {
    const tank: Entry = { side: 'enemy', unit: 'Vedette Medium Tank', group: 'Troop', order: 'hold' };
    const { club, gm, play } = await gmTable(withUnits([tank, { ...tank, arrives: 3 }]));
    await gm.must('gm set', { unit: 'B2', morale: 3, nature: 'brash' });
    await play(2);
    expect(commanderOf(club.game().battle, 'B3')).toMatchObject({ morale: 3, nature: 'brash' });
  });

  it('is unknown to the computer player, counted by a forecast, and shown in the replay', async () => {
    const { club } = await gmTable(
      withUnits(
        [
          { ...JENNER, arrives: 3 },
          { ...LOCUST, arrives: 2 },
        ],
        { rules: { roundLimit: 4 } },
      ),
    );
    const { battle } = club.game();
    const seen: string[] = [];
    const watched: Planner = {
      ...COMPUTERS.enemy,
      move(field, ...rest) {
        seen.push(JSON.stringify(field));
        return COMPUTERS.enemy.move(field, ...rest);
      },
    };
    const step = advance(battle, {}, diceCup('seed', '1').dice, { players: watched, enemy: watched });
    expect(seen.length).toBeGreaterThan(2);
    expect(seen.join()).not.toContain('Jenner');
    expect(Object.keys(playOut(battle, 'seed').fates).sort()).toEqual(['A1', 'A2', 'A3', 'B1', 'B2']);
    const cels = storyboardOf({ before: battle.units, events: step.events, scene: reportScene(step) });
    expect(cels[0]?.scene.units).toHaveLength(3);
    expect(cels.flatMap(({ movers = [] }) => movers.map(({ unit }) => unit.id))).toContain('B2');
  });

  it('goes back to waiting on an undo, keeps its player, and leaves a record that verifies', async () => {
    const { club, gm, unit, play } = await gmTable(withUnits([LOCUST]));
    await gm.must('battle reinforce', { side: 'players', unit: 'Jenner JR7-D', player: 'zed', arrives: 2 });
    await gm.must('gm set', { unit: 'A3', at: '0960', armour: 'CT 3' });
    await play();
    await club.member('zed').must('move', { path: 'F' });
    await gm.must('gm undo');
    expect([dueRound(club.game().battle, 'A3'), club.game().seats.A3]).toEqual([2, 'zed']);
    await play(2);
    expect(unit('A3')).toMatchObject({ armour: { CT: 3 } });
    await gm.must('battle end');
    expect(verifyExport(fileOf(await gm.must('battle export')).data)).toMatchObject({
      ok: true,
      value: { notReplayed: 0 },
    });
  });

  it('is saved with its round, orders and leader', async () => {
    const { club, gm } = await gmTable(withUnits([LOCUST, JENNER], { forces: [{ points: 8, arrives: 5 }] }), {
      start: false,
    });
    await gm.must('battle reinforce', { side: 'players', unit: 'Wasp', leader: 'A3', order: 'assault B2', arrives: 3 });
    await gm.must('battle generate', { points: 12, mix: 'vehicles', arrives: 4, seed: 'a' });
    const { name, data } = fileOf(await gm.must('battle save'));
    await club.member('gm', { channelId: 'other' }).must('battle new', { file: upload(name, data) });
    const [saved, loaded] = [club.game().battle, club.game('other').battle];
    expect(new Set(saved.reinforcements?.map(({ round }) => round))).toEqual(new Set([2, 3, 4, 5]));
    expect(loaded).toEqual(saved);
  });

  it('is refused for a round that has gone, or as the leader or target of an earlier unit', async () => {
    const { gm, play } = await gmTable(withUnits([{ ...JENNER, arrives: 5 }]));
    await play(2);
    expect((await gm.run('battle reinforce', { side: 'enemy', unit: 'Locust', arrives: 2 })).text).toContain(
      'round 3 already',
    );
    expect((await gm.run('battle add', { side: 'players', unit: 'Wasp', leader: 'A3' })).text).toContain('cannot lead');
    const hunter: Entry = { side: 'enemy', unit: 'Locust LCT-1V', order: { order: 'assault', target: 'A3' } };
    const file = upload('early.json', JSON.stringify(withUnits([JENNER, hunter])));
    expect((await (await openClub()).member('gm').run('battle new', { file })).text).toContain('A3 arrives later');
  });
});

it("a company's reinforcements are tied to the battle, join their own lance, and come home if never needed", async () => {
  const { club, gm, setUp, campaign, asset, lastPost } = await openCompany({ funds: '60' });
  await gm.must('company enlist', { player: 'mira', name: 'Ito', unit: 'Wasp WSP-1A' });
  await gm.must('company buy', { unit: 'Locust LCT-1V' });
  await gm.must('hire retainer', { role: 'pilot', unit: 'U3', player: 'mira' });
  await setUp();
  await gm.must('battle reinforce', { side: 'enemy', unit: 'Locust LCT-1V', arrives: 8 });
  await gm.must('battle deploy', { units: 'U1' });
  expect((await gm.must('battle deploy', { arrives: 6, at: '0468' })).text).toContain('arrives in round 6');
  await gm.must('battle start');
  expect(lastPost('This is a contract').text).toContain('**9 Mil**');
  expect(everyUnit(club.game().battle)).toHaveLength(6);
  expect(commanderOf(club.game().battle, 'A3').leader).toBe('A2');
  expect(campaign().postings).toHaveLength(3);
  const before = asset('U2');
  await gm.must('battle end', { winner: 'enemy' });
  expect([campaign().postings, asset('U2')]).toEqual([[], before]);
});
