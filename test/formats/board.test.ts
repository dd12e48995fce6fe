import { describe, expect, it } from 'vitest';
import { readBoard } from '../../src/formats/megamek/board.js';
import { CLEAR, terrainAt } from '../../src/rules/board/board.js';
import { accepted, boardFile, problemsOf } from './sampleFiles.js';

const read = (text: string) => accepted(readBoard(text, 'Test'));

describe('a board file', () => {
  it.each([
    ['-2 "woods:2;foliage_elev:2;fluff:9"', { level: -2, woods: 2 }, undefined],
    ['0 "water:0"', { water: 0 }, undefined],
    ['1 "building:2:9;bldg_elev:3;bldg_cf:15"', { level: 1, building: { height: 3, cf: 15 } }, undefined],
    ['0 "building:2;bldg_elev:2"', { building: { height: 2, cf: 40 } }, 'has CF 40'],
    ['0 "building:1;bldg_elev:1"', { building: { height: 1, cf: 15 } }, 'has CF 15'],
    ['0 "building:3;bldg_elev:1"', { building: { height: 1, cf: 90 } }, 'has CF 90'],
    ['0 "building:4"', { building: { height: 1, cf: 120 } }, 'has CF 120 and height 1'],
    ['0 "woods:0"', {}, 'no woods'],
    ['0 "jungle:0"', {}, 'no woods'],
    ['1 woods:2', { level: 1, woods: 2 }, undefined],
    ['0 "impassable:1"', { impassable: true }, undefined],
    ['0 "jungle:1"', { woods: 1 }, 'Jungle plays as woods (1 hex).'],
    ['0 "swamp:1"', { rough: true }, 'Swamp'],
    ['0 "magma:2"', { impassable: true }, 'magma'],
    ['0 "ice:1;water:2"', {}, 'Ice'],
    ['0 "fuel_tank:1;fuel_tank_elev:2;fuel_tank_cf:10"', { building: { height: 2, cf: 10 } }, 'fuel tank'],
    ['1 "bridge:1:09;bridge_elev:2;water:3"', { level: 3, paved: true, bridge: true, road: 9 }, 'bridge'],
    ['0 "geyser:1"', {}, '"geyser" has no effect'],
  ])('reads %s', (hex, terrain, note) => {
    const { board, notes } = read(boardFile(2, 2, { '0201': hex }));
    expect(board.hexes).toEqual([CLEAR, { ...CLEAR, ...terrain }, CLEAR, CLEAR]);
    expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  it('joins a road without exits to the roads and pavement next to it', () => {
    const text = boardFile(3, 3, { '0201': '0 "road:1:2"', '0202': '0 "road:1"', '0303': '0 "pavement:1"' });
    expect([201, 202].map((hex) => terrainAt(read(text).board, hex).road)).toEqual([2, 1 + 4]);
    expect(terrainAt(read(`option exit_roads_to_pavement false\n${text}`).board, 202).road).toBe(1);
  });

  it('loads at 99×99', () => {
    expect(terrainAt(read(boardFile(99, 99, { '9999': '4 ""' })).board, 9999).level).toBe(4);
  });

  it('notes the hexes that a finished file leaves out', () => {
    expect(read('size 2 2\nhex 0101 1 "" ""\nend').notes).toEqual([expect.stringMatching(/leaves out.*3 hexes/)]);
  });

  it.each([
    [['hex 0101 1', 'hex 0101 3', 'hex 0201 2', 'end'], [3, 2], /^Line 3: 0101 is listed twice; this line counts/],
    [['hex 0101 1', 'hex 0101 2', 'end'], [1, 2], /^Line 3: 0101 is listed twice, so .* in the order of their lines/],
    [
      ['hex 0101 1', 'hex 0201 2', 'hex 0102 3', 'end'],
      [1, 2],
      /^Line 4: "0102" is off this 2×1 board; it is left out/,
    ],
    [['hex 0201 2', 'made by hand', 'hex 0101 1 # a hill'], [1, 2], /^Line 3: "made by hand" is no part of a board/],
    [['hex 0101 1', 'hex 0201 2', 'end', 'hex 0101 9'], [1, 2], /^Line 5: all that follows "end"/],
  ])('loads %j with a note', (lines, levels, note) => {
    const { board, notes } = read(['size 2 1', ...lines].join('\n'));
    expect([board.hexes.map(({ level }) => level), notes]).toEqual([levels, [expect.stringMatching(note)]]);
  });

  it.each([
    ['size 100 17\nend', /Line 1: .*99×99/],
    ['hello', /Line 1: .*"hello"/],
    ['size 2 2\nhex 0101 0 "" ""', /incomplete: it stops at line 2, with 1 of 4 hexes/],
    ['size 2 1\nhex 0101 0 "" ""\nhex 0201 0 "woo', /incomplete: it stops at line 3, with 1 of 2 hexes/],
    [boardFile(1, 1, { '0101': 'high ""' }), /Line 2: the level/],
    [boardFile(1, 1, { '0101': '0 "woods"' }), /Line 2: .*"woods"/],
    [boardFile(1, 1, { '0101': '0 "space:1"' }), /only ground maps/],
  ])('refuses %j', (text, reason) => expect(problemsOf(readBoard(text, 'Test'))).toMatch(reason));
});
