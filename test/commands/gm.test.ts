import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { switchesOf } from '../../src/battle/edits/criticalEdits.js';
import { commanderOf } from '../../src/battle/state/state.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { GM_COMMANDS } from '../../src/commands/gm/index.js';
import { describeRules } from '../../src/commands/gm/ruleOptions.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { componentName, corrected } from '../../src/language/corrections/unit.js';
import { terrainAt } from '../../src/rules/board/board.js';
import { DEFAULT_RULES } from '../../src/rules/houseRules.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { isActive, newUnit } from '../../src/rules/units/unit.js';
import { stepRows } from '../../src/store/steps.js';
import { faultsOf } from '../../src/views/faults.js';
import { gmTable, MENAGERIE } from '../support/gmTable.js';
import { sheetOf } from '../support/machines.js';

describe("the GM's commands", () => {
  it('are refused to a player', async () => {
    const { kai } = await gmTable();
    const names = GM_COMMANDS.map(({ name }) => name).filter((name) => name !== 'disengage');
    expect(names).toHaveLength(18);
    for (const name of names) expect((await kai.run(name)).text).toMatch(/^Only .*GM/);
  });

  it.each<[string, RawOptions, string]>([
    ['gm set', { unit: 'B1', heat: 9 }, 'Heat: 0 → **9**'],
    ['gm remove', { unit: 'hunchback' }, 'B1 Hunchback** is taken off'],
    ['gm replace', { unit: 'A2', player: 'noor' }, 'noor takes over **A2 Wasp** from mira'],
    ['gm cogm', { member: 'noor' }, 'noor is now a co-GM'],
    ['gm narrate', { text: 'Rain *falls*.\\n@everyone' }, '> Rain \\*falls\\*.\n> @\u200beveryone'],
    ['gm modifier', { value: 2, reason: 'night' }, '**+2** (night)'],
    ['gm morale', { unit: 'B1', reason: 'the depot burns' }, 'must roll Morale: the depot burns'],
    ['gm jam', { unit: 'A1' }, 'follows its back-up order'],
    ['gm deadline', { time: '1d' }, '**1 day**'],
    ['battle settings', { quarter: 'off' }, '`quarter`: off'],
    ['battle objective', { at: '0530', rounds: 2 }, 'hold 0530 for 2 rounds'],
    ['battle generate', { points: 12, seed: 'x' }, 'reinforcements'],
  ])('/%s is posted and recorded, and the battle plays on', async (name, options, words) => {
    const { gm, club, channel, play } = await gmTable(MENAGERIE);
    await gm.must(name, options);
    const step = stepRows(club.app.db, club.game().id).at(-1);
    const told = channel();
    expect(told).toContain(words);
    expect(told).toContain(`Record ${step?.hash.slice(0, 12)}`);
    expect(step?.kind).toBe('edit');
    await play();
    expect(club.game().battle.round).toBe(2);
  });
});

describe('/gm set', () => {
  it.each<[RawOptions, object]>([
    [
      { unit: 'A1', at: '1010', facing: 'SE', state: 'prone', heat: 14 },
      { at: 1010, facing: 2, prone: true, heat: 14 },
    ],
    [
      { unit: 'A1', armour: 'CT 10, left arm: 0; center torso rear -2' },
      { armour: { CT: 10, LA: 0, CTR: 10, RA: 14 } },
    ],
    [
      { unit: 'A1', structure: 'LT 0' },
      { structure: { LT: 0, LA: 0 }, armour: { LTR: 0, LA: 0 }, ammo: [0, 0], fate: null },
    ],
    [{ unit: 'A1', structure: 'RL 0' }, { prone: true }],
    [{ unit: 'A1', structure: 'CT 0' }, { fate: 'destroyed' }],
    [
      { unit: 'A1', structure: 'head 0' },
      { fate: 'destroyed', pilot: { hits: 6 } },
    ],
    [{ unit: 'A1', critical: 'engine, engine and engine' }, { fate: 'destroyed' }],
    [{ unit: 'A1', critical: 'right arm slot 1' }, { criticals: [{ location: 'RA', slot: 0 }] }],
    [{ unit: 'A1', ammo: 'lrm10: 15' }, { ammo: [12, 3] }],
    [
      { unit: 'A1', pilot: 'Natasha', gunnery: 2, hits: 3 },
      { pilot: { name: 'Natasha', gunnery: 2, piloting: 5, hits: 3 } },
    ],
    [{ unit: 'A1', hits: 6 }, { fate: 'destroyed' }],
    [
      { unit: 'B2', armour: 'turret 3, left side 0', critical: 'AC/5, driver' },
      { armour: { turret: 3, left: 0 }, faults: { driverHit: true }, mounts: expect.arrayContaining([{ hits: [0] }]) },
    ],
    [{ unit: 'B2', ammo: 'MG 7, AC/5 1' }, { ammo: [1, 7] }],
    [{ unit: 'B2', structure: 'rear 0' }, { fate: 'destroyed' }],
    [
      { unit: 'B4', at: '1030', elevation: 6 },
      { at: 1030, elevation: 6 },
    ],
    [{ unit: 'B5', strength: 9 }, { troopers: 9 }],
    [{ unit: 'B6', strength: 0 }, { fate: 'destroyed' }],
  ])('%j', async (options, expected) => {
    const { gm, unit } = await gmTable(MENAGERIE);
    await gm.must('gm set', options);
    expect(sheetOf(unit(String(options.unit)))).toMatchObject(expected);
  });

  it('refuses what would spoil the battle, says why, and changes nothing', async () => {
    const { gm, club } = await gmTable(MENAGERIE);
    const before = club.game();
    const cases: [RawOptions, string][] = [
      [{ unit: 'A1', at: '0758' }, 'A2 is in 0758 already'],
      [{ unit: 'A1', at: '2101' }, 'off the map'],
      [{ unit: 'A1', at: '1030' }, 'a building'],
      [{ unit: 'A1', heat: 3, armour: 'CT 28' }, 'at most 27'],
      [{ unit: 'A1', armour: '12' }, 'Give a location'],
      [{ unit: 'A1', armour: 'turret 1' }, 'A1 has HD'],
      [{ unit: 'A1', structure: 'LA 0', armour: 'LA 3' }, 'is gone'],
      [{ unit: 'A1', critical: 'medium laser' }, 'Say which'],
      [{ unit: 'A1', critical: 'gyro, gyro', state: 'standing' }, 'cannot stand'],
      [{ unit: 'A1', repair: 'gyro' }, 'It has: none'],
      [{ unit: 'A1', ammo: 'LRM 10' }, 'salvos left'],
      [{ unit: 'A1', ammo: 'LRM 10: 25' }, 'room for 24'],
      [{ unit: 'A1', morale: 5 }, 'no nature'],
      [{ unit: 'B2', heat: 5 }, 'Only a mech'],
      [{ unit: 'B4', at: '1030', elevation: 1 }, 'elevation 3 or more'],
      [{ unit: 'B1', immune: 'fear' }, 'best weapons'],
      [{ hex: '0558', terrain: 'building' }, 'Move it first'],
      [{ hex: '0101', terrain: 'lava' }, 'cannot read "lava"'],
      [{ terrain: 'rough' }, 'which `hex`'],
      [{ heat: 3 }, 'which `unit`'],
      [{ unit: 'A1' }, 'what to change'],
    ];
    for (const [options, words] of cases) {
      expect(await gm.run('gm set', options)).toMatchObject({ refused: true, text: expect.stringContaining(words) });
    }
    expect(club.game()).toEqual(before);
  });

  it('can break, and mend, every part that it suggests', { tags: 'long' }, () => {
    for (const design of BUNDLED_DESIGNS) {
      const whole = newUnit(newMachine(design), { id: 'A1', side: 'players', at: 101, facing: 0 });
      for (const name of new Set(switchesOf(whole).map((part) => componentName(whole, part)))) {
        const hit = corrected(whole, { critical: name });
        const mended = hit.ok ? corrected(hit.value, { repair: name }) : hit;
        expect(hit.ok && faultsOf(hit.value).length, name).toBeGreaterThan(0);
        expect(mended.ok && faultsOf(mended.value), name).toEqual([]);
      }
    }
  });

  it('brings a wreck back only when it is whole enough and its hex is free', async () => {
    const { gm, unit } = await gmTable(MENAGERIE);
    await gm.must('gm set', { unit: 'B1', structure: 'CT 0' });
    await gm.must('gm set', { unit: 'A2', at: '0502' });
    const revive = { unit: 'B1', state: 'back in the fight' };
    expect((await gm.run('gm set', revive)).text).toContain('too far gone');
    expect((await gm.run('gm set', { ...revive, structure: 'full' })).text).toContain('A2 is in 0502');
    await gm.must('gm set', { ...revive, structure: 'full', armour: 'full', at: '0503' });
    expect(unit('B1')).toMatchObject({ ...newMachine(unit('B1').design), fate: null });
  });

  it("sets an auxiliary unit's one commander", async () => {
    const { gm, club } = await gmTable(MENAGERIE);
    await gm.must('gm set', {
      unit: 'B2',
      nature: 'brash',
      discipline: 4,
      morale: 11,
      immune: 'last member',
      triggers: 'boss',
    });
    expect(commanderOf(club.game().battle, 'B3')).toMatchObject({
      nature: 'brash',
      discipline: 4,
      morale: 11,
      immunities: ['last member'],
      customTriggers: ['boss falls'],
    });
  });

  it('changes terrain, and lifts a VTOL clear of it', async () => {
    const { gm, club, unit } = await gmTable(MENAGERIE);
    await gm.must('gm set', { hex: '1030', terrain: 'heavy woods', level: 2 });
    await gm.must('gm set', { hex: '0101', terrain: 'road' });
    await gm.must('gm set', { hex: '0102', terrain: 'road' });
    await gm.must('gm set', { hex: '1102', terrain: 'building 9 cf 90' });
    const { board } = club.game().battle;
    expect(terrainAt(board, 1030)).toMatchObject({ woods: 2, level: 2, building: null });
    expect([terrainAt(board, 101).road, terrainAt(board, 102).road]).toEqual([8, 1]);
    expect(unit('B4').elevation).toBe(10);
  });

  it("clears a moved mech's path, keeps its shots, and says so", async () => {
    const { gm, kai, club, channel } = await gmTable();
    await kai.must('move', { path: 'FFRFFFF' });
    await kai.must('fire', { target: 'B1' });
    await kai.must('ready');
    await gm.must('gm set', { unit: 'A1', facing: 'S' });
    expect(channel()).toContain('planned move is cleared');
    expect(Object.keys(club.game().orders.A1 ?? {})).toEqual(['fire']);
    expect(club.game().ready).toEqual([]);
  });

  it('can end the battle', async () => {
    const { gm, club, channel } = await gmTable('the-warlord');
    expect((await gm.must('gm set', { unit: 'B1', structure: 'CT 0' })).text).toContain('ends the battle');
    expect(club.game().battle.outcome).toEqual({ winner: 'players', reason: 'objective' });
    expect(channel()).toContain('The players win');
  });

  it('leaves a battle that can be played, whatever it is told', { tags: 'long' }, async () => {
    const edit = fc.record({
      unit: fc.constantFrom('A1', 'A2', 'A3', 'B1', 'B2', 'B3', 'B4', 'B5', 'B6'),
      change: fc.constantFrom<RawOptions[]>(
        ...['0510', '0511', '0610', '0611', '0512', '1030'].map((at) => ({ at })),
        ...['prone', 'shut down', 'unconscious', 'broken', 'destroyed', 'back in the fight'].map((state) => ({
          state,
        })),
        ...['RL 0, LL 0', 'RT 0', 'rotor 0', 'all 1', 'full'].map((structure) => ({ structure })),
        ...['gyro, gyro', 'sensors, sensors', 'engine', 'motive', 'controller', 'immobile'].map((critical) => ({
          critical,
        })),
        ...['water 2', 'heavy woods', 'building', 'level 9'].map((terrain) => ({ hex: '0511', terrain })),
        { heat: 40 },
        { ammo: '0' },
        { repair: 'all' },
        { armour: 'all 0' },
      ),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 25, maxLength: 40 }), async (edits) => {
        const { gm, club } = await gmTable(MENAGERIE);
        for (const [place, { unit, change }] of edits.entries()) {
          await gm.run('gm set', { unit, ...change });
          if (place % 8 === 7) await gm.run('resolve-turn', { force: true });
          const hexes = club
            .game()
            .battle.units.filter(isActive)
            .map(({ at }) => at);
          expect(new Set(hexes).size).toBe(hexes.length);
        }
      }),
      { numRuns: 10, seed: 1 },
    );
  });
});

describe('/gm remove', () => {
  it('leaves orders that named the unit harmless, drops its objective, and keeps its label', async () => {
    const { gm, kai, club, play } = await gmTable();
    await gm.must('battle objective', { kind: 'destroy', unit: 'B2' });
    await kai.must('fire', { target: 'B2' });
    await kai.must('ghost', { instructions: 'assault B2' });
    await gm.must('gm remove', { unit: 'B2' });
    await gm.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V' });
    await play();
    const { battle } = club.game();
    expect([battle.round, battle.objectives]).toEqual([2, []]);
    expect(battle.units.filter(isActive).map(({ id }) => id)).toEqual(['A1', 'A2', 'B1', 'B3']);
  });

  it('takes a unit out of a set-up altogether', async () => {
    const { gm, club } = await gmTable('dead-air', { start: false });
    await gm.must('gm remove', { unit: 'A1' });
    await gm.must('battle start');
    expect(club.game().battle.units.map(({ id }) => id)).not.toContain('A1');
    expect(club.game().seats).toEqual({ A2: 'mira' });
  });
});

describe('people', () => {
  it('a replacement takes over the mech and its orders', async () => {
    const { gm, mira, club } = await gmTable();
    await mira.must('move', { path: 'F' });
    await mira.must('ready');
    await gm.must('gm replace', { unit: 'A2', player: 'noor' });
    expect(club.posts().at(-1)?.pings).toEqual(['noor']);
    expect(club.game()).toMatchObject({ ready: [], orders: { A2: { move: { steps: ['F'] } } } });
    expect((await mira.run('move', { path: 'FF' })).refused).toBe(true);
    await club.member('noor').must('move', { path: 'FF' });
    await gm.must('gm replace', { unit: 'A2' });
    await mira.must('join');
  });

  it('a lance mate can be given another leader', async () => {
    const { gm, club } = await gmTable('convoy');
    await gm.must('gm replace', { unit: 'A4', player: 'mira' });
    expect(commanderOf(club.game().battle, 'A4').leader).toBe('A2');
  });

  it('a co-GM can run the battle, but cannot oust its maker', async () => {
    const { gm, club } = await gmTable();
    const noor = club.member('noor');
    await gm.must('gm cogm', { member: 'noor' });
    await noor.must('gm narrate', { text: 'Dawn.' });
    expect((await noor.run('gm cogm', { member: 'gm', remove: true })).refused).toBe(true);
    await gm.must('gm cogm', { member: 'noor', remove: true });
    expect((await noor.run('gm narrate', { text: 'Dusk.' })).refused).toBe(true);
    expect((await gm.run('gm cogm', { member: 'gm', remove: true })).text).toContain('needs a GM');
  });
});

describe('/gm morale', () => {
  it('can be called again and again until the whole group breaks', async () => {
    const { gm, club } = await gmTable(MENAGERIE);
    await gm.must('gm set', { unit: 'B2', morale: 3, immune: 'all' });
    for (let call = 0; call < 20; call++) await gm.run('gm morale', { unit: 'B2' });
    expect(commanderOf(club.game().battle, 'B3').broken).toBe(true);
    expect((await gm.run('gm morale', { unit: 'A1' })).text).toContain('never rolls Morale');
  });

  it('rolls a score first for a unit that has just arrived', async () => {
    const { gm } = await gmTable();
    await gm.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V' });
    expect((await gm.must('gm morale', { unit: 'B3' })).text).toMatch(/holds|breaks/);
  });
});

describe('/disengage', () => {
  it('ends the battle in a draw once both sides have offered', async () => {
    const { gm, kai, mira, club } = await gmTable();
    await kai.must('disengage');
    expect(club.posts()).toMatchObject([{ pings: ['gm'] }]);
    expect((await mira.run('disengage')).text).toContain('offered already');
    expect((await mira.run('disengage', { side: 'enemy' })).text).toContain('Only the GM');
    await gm.must('disengage');
    expect(club.game().battle.outcome).toEqual({ winner: null, reason: 'disengaged' });
  });

  it('lapses with the round, and can be taken back', async () => {
    const { gm, kai, club, play } = await gmTable();
    await gm.must('disengage');
    await play();
    await kai.must('disengage');
    await kai.must('disengage', { cancel: true });
    await gm.must('disengage');
    expect(club.game().battle.phase).toBe('orders');
  });
});

describe('setting up', () => {
  it('sets every house rule, and leaves the others as they were', async () => {
    const { gm, club } = await gmTable('first-contact', { start: false });
    await gm.must('battle settings', {
      'through-armour': 'location-2',
      'discipline-modifier': 'roll',
      'strict-discipline': 'off',
      'command-rolls': false,
      'enemy-control': 'gm',
      'enemy-skill': 'veteran',
      quarter: 'no',
      'round-limit': 9,
      modifier: 1,
      'modifier-reason': 'dusk',
    });
    const { rules } = club.game().battle;
    expect(describeRules(rules).filter((line) => !describeRules(DEFAULT_RULES).includes(line))).toHaveLength(
      Object.keys(rules).length,
    );
    await gm.must('battle settings', { 'round-limit': 0, modifier: 0 });
    expect(club.game().battle.rules).toEqual({ ...rules, roundLimit: null, modifier: null });
  });

  it('adds and removes objectives of each kind', async () => {
    const { gm, club } = await gmTable(MENAGERIE, { start: false });
    await gm.must('battle objective', { at: '0530', side: 'enemy' });
    await gm.must('battle objective', { kind: 'hold', at: '0630', decisive: false });
    await gm.must('battle objective', { kind: 'destroy', at: '1030' });
    await gm.must('battle objective', { unit: 'locust' });
    expect(club.game().battle.objectives).toMatchObject([
      { kind: 'reach', side: 'enemy', at: 530 },
      { kind: 'hold', rounds: 3, decisive: false },
      { kind: 'destroy', target: 1030 },
      { kind: 'escort', unit: 'A3', edge: 'north' },
    ]);
    const impossible: RawOptions[] = [
      { at: '1030' },
      { at: '0558' },
      { at: '9999' },
      { kind: 'destroy', at: '0101' },
      { kind: 'escort', unit: 'B6' },
      { remove: '5' },
    ];
    for (const options of impossible) expect((await gm.run('battle objective', options)).refused).toBe(true);
    await gm.must('battle objective', { remove: '2' });
    expect(club.game().battle.objectives.map(({ kind }) => kind)).toEqual(['reach', 'destroy', 'escort']);
  });

  it('generates enough to even the sides', async () => {
    const { gm } = await gmTable('first-contact', { start: false });
    expect((await gm.must('battle generate')).text).toContain('17 (players) and 17 (enemy)');
    expect((await gm.run('battle generate')).text).toContain('Give a budget');
  });
});
