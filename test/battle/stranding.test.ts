import { describe, expect, it } from 'vitest';
import { addUnit, newBattle } from '../../src/battle/edits/setup.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { allHexes, type Board, CLEAR, type Terrain } from '../../src/rules/board/board.js';
import { columnOf, type Hex, hexName, rowOf } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { trapsFor } from '../../src/rules/movement/regions.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { boardFile } from '../support/battles.js';
import { openClub, upload } from '../support/club.js';

const SIZE = { width: 16, height: 17 };
const machine = (name: string) => newMachine(required(bundledDesign(name), name));
const boardWith = (terrain: (hex: Hex) => Partial<Terrain> | false): Board => ({
  name: 'Test',
  ...SIZE,
  hexes: allHexes(SIZE).map((hex) => ({ ...CLEAR, ...terrain(hex) })),
});

/** The middle of each home edge, where units would otherwise start. */
const isShelf = (hex: Hex) => (rowOf(hex) <= 4 || rowOf(hex) >= 14) && columnOf(hex) >= 5 && columnOf(hex) <= 12;
const heights = (level: number) => boardWith((hex) => isShelf(hex) && { level });
const behind = (wall: Partial<Terrain>) => boardWith((hex) => rowOf(hex) === 4 && wall);

function placed(board: Board, name: string) {
  const added = addUnit(newBattle({ name: 'Test', board }), { machine: machine(name), side: 'enemy' });
  if (!added.ok) throw new Error(added.error);
  return unitOf(added.value.battle, added.value.id).at;
}

describe('a unit is placed where it can leave', () => {
  it.each([
    ['Vedette Medium Tank', 2, false],
    ['Striker Light Tank', 2, false],
    ['Saladin Assault Hover Tank', 2, false],
    ['Foot Platoon (Rifle)', 2, false],
    ['Atlas AS7-D', 2, true],
    ['Atlas AS7-D', 3, false],
    ['Wasp WSP-1A', 9, true],
    ['Wasp WSP-1A', -6, true],
    ['Wasp WSP-1A', -7, false],
    ['Jump Platoon (Laser)', 3, true],
    ['Warrior Attack Helicopter H-7', 9, true],
    ['Laser Turret', 9, true],
  ])('%s, with ground of level %i by its edge', (name, level, usesIt) => {
    expect(isShelf(placed(heights(level), name))).toBe(usesIt);
  });

  it.each([
    ['Vedette Medium Tank', { water: 1 }, false],
    ['Saladin Assault Hover Tank', { water: 1 }, true],
    ['Foot Platoon (Rifle)', { water: 1 }, false],
    ['Vedette Medium Tank', { woods: 1 }, true],
    ['Vedette Medium Tank', { woods: 2 }, false],
    ['Saladin Assault Hover Tank', { woods: 1 }, false],
    ['Striker Light Tank', { rough: true }, false],
    ['Striker Light Tank', { rough: true, paved: true }, false],
    ['Atlas AS7-D', { building: { height: 2, cf: 40 } }, false],
    ['Wasp WSP-1A', { building: { height: 2, cf: 40 } }, true],
  ] as const)('%s, behind a line of %o', (name, wall, staysBehind) => {
    expect(rowOf(placed(behind(wall), name)) < 4).toBe(staysBehind);
  });

  it('on its own bank of a river that halves the map', () => {
    const board = boardWith((hex) => rowOf(hex) === 8 && { water: 2 });
    expect(rowOf(placed(board, 'Vedette Medium Tank'))).toBe(2);
  });

  it('counts a road through woods as a way out', () => {
    const road = (hex: Hex) => columnOf(hex) === 3 && { road: 0b1001 };
    const board = boardWith((hex) => ({ ...(rowOf(hex) === 4 && { woods: 2 }), ...road(hex) }));
    expect(trapsFor(board, machine('Striker Light Tank'))(802)).toBe(false);
  });

  it('or is refused, once all such hexes are taken', () => {
    const board = boardWith(
      (hex) => hex !== 101 && hex !== 102 && hex !== 103 && { level: 2 * (hex % 7) + 2 * columnOf(hex) * 7 },
    );
    let added = addUnit(newBattle({ name: 'Test', board }), { machine: machine('Vedette Medium Tank'), side: 'enemy' });
    for (let more = 0; more < 3 && added.ok; more++)
      added = addUnit(added.value.battle, { machine: machine('Vedette Medium Tank'), side: 'enemy' });
    expect(added).toEqual({ ok: false, error: expect.stringContaining('could stand in and leave') });
  });
});

describe('on a map with cliffs by both edges', () => {
  const cliffs = Object.fromEntries(allHexes(SIZE).flatMap((hex) => (isShelf(hex) ? [[hexName(hex), '3 ""']] : [])));
  async function table() {
    const club = await openClub();
    const gm = club.member('gm');
    await gm.must('battle new', { file: boardFile(cliffs) });
    const onCliffs = () => club.game().battle.units.flatMap(({ id, at }) => (isShelf(at) ? id : []));
    return { club, gm, onCliffs };
  }

  it('a generated force and a company keep off them', async () => {
    const { club, gm, onCliffs } = await table();
    await gm.must('battle add', { side: 'enemy', unit: 'Scorpion Light Tank', count: 6 });
    await gm.must('battle generate', { points: 20, mix: 'vehicles', seed: 'm2' });
    await gm.must('campaign new', { name: 'Lancers', funds: '50' });
    await gm.must('company enlist', { player: 'kai', unit: 'Hunchback HBK-4G' });
    await gm.must('battle deploy', { campaign: 'Lancers' });
    const fliers = club.game().battle.units.filter(({ elevation }) => elevation > 0);
    expect(club.game().battle.units.length).toBeGreaterThan(8);
    expect(onCliffs()).toEqual(fliers.flatMap(({ id, at }) => (isShelf(at) ? id : [])));
  });

  it('a hex that the GM names is allowed, with a warning, and its companions stay below', async () => {
    const { gm, onCliffs } = await table();
    const added = await gm.must('battle add', { side: 'enemy', unit: 'Scorpion Light Tank', at: '0802', count: 3 });
    expect(added.text).toContain('B1 Scorpion Light Tank in 0802 cannot get from there');
    expect(onCliffs()).toEqual(['B1']);
    expect((await gm.must('gm set', { unit: 'B2', at: '0902' })).text).toMatch(/⚠️ B2 [\w ]+ in 0902 cannot/);
    expect((await gm.must('gm set', { unit: 'B2', at: '0909' })).text).not.toContain('⚠️');
    expect((await gm.must('gm set', { hex: '0909', level: 4 })).text).toMatch(/⚠️ B2 [\w ]+ in 0909 cannot/);
  });

  it('a scenario warns of the hexes that it names, and chooses others well', async () => {
    const club = await openClub();
    const hexes = Object.fromEntries(Object.keys(cliffs).map((hex) => [hex, { level: 3 }]));
    const tank = { side: 'enemy', unit: 'Vedette Medium Tank' };
    const scenario = {
      version: 1,
      name: 'Cliffs',
      map: { name: 'Cliffs', ...SIZE, hexes },
      units: [{ ...tank, at: '0802' }, tank],
    };
    const reply = await club.member('gm').must('battle new', { file: upload('cliffs.json', JSON.stringify(scenario)) });
    expect(reply.text).toMatch(/⚠️ B1 [\w ]+ in 0802 cannot/);
    expect(isShelf(unitOf(club.game().battle, 'B2').at)).toBe(false);
  });
});
