import { describe, expect, it } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import { BUNDLED_MAPS } from '../../src/content/maps/bundled.js';
import { joinSheets, layOut } from '../../src/content/maps/mapsheets.js';
import { sheetsIn } from '../../src/content/maps/named.js';
import { allHexes, type Board, CLEAR, followsRoad, type Terrain, terrainAt } from '../../src/rules/board/board.js';
import { FACINGS, type Hex, neighbour, turned } from '../../src/rules/board/hex.js';
import { ok, type Result, required } from '../../src/rules/result.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { openClub, upload } from '../support/club.js';
import { fileOf } from '../support/gmTable.js';

const [N, NE, SE, S, SW, NW] = [1, 2, 4, 8, 16, 32];

const sheet = (width: number, height: number, hexes: Record<Hex, Partial<Terrain>> = {}): Board => ({
  name: 'Sheet',
  width,
  height,
  hexes: allHexes({ width, height }).map((hex) => ({ ...CLEAR, ...hexes[hex] })),
});
const bundled = (name: string) => required(BUNDLED_MAPS[name], name);
function must(board: Result<Board>): Board {
  if (!board.ok) throw new Error(board.error);
  return board.value;
}

describe('joining mapsheets', () => {
  it('keeps every hex, and its neighbours within its sheet', () => {
    const sheets = ['heron-ford', 'kestrel-pass', 'charcoal-wood', 'tollgate-bridge'].map(bundled);
    const table = must(joinSheets([sheets.slice(0, 2), sheets.slice(2)]));
    expect([table.width, table.height]).toEqual([32, 34]);
    [0, 1600, 17, 1617].forEach((offset, place) => {
      const own = required(sheets[place], 'sheet');
      for (const hex of allHexes(own)) {
        const { road, ...ground } = terrainAt(own, hex);
        expect(terrainAt(table, hex + offset)).toMatchObject(ground);
        expect((terrainAt(table, hex + offset).road ?? 0) & (road ?? 0)).toBe(road ?? 0);
        expect(neighbour(hex + offset, 1)).toBe(neighbour(hex, 1) + offset);
      }
    });
  });

  it('links roads that end at a seam, and a bridge', () => {
    const north = sheet(4, 2, { 101: { road: S }, 102: { road: N }, 302: { road: N } });
    const south = sheet(4, 2, { 101: { road: S }, 301: { paved: true, bridge: true } });
    const table = must(joinSheets([[north], [south]]));
    expect([followsRoad(table, 102, 3), followsRoad(table, 103, 0), followsRoad(table, 302, 3)]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('links a road to the side of one that it leads into, but not two that run side by side', () => {
    const along = { 101: { road: SE | NW }, 201: { road: NW | NE }, 301: { road: SW | SE }, 401: { road: NW | NE } };
    const parallel = must(joinSheets([[sheet(4, 1, along)], [sheet(4, 1, along)]]));
    expect(followsRoad(parallel, 301, 3)).toBe(false);
    const junction = must(joinSheets([[sheet(4, 1, { 301: { road: N | S } })], [sheet(4, 1, along)]]));
    expect(followsRoad(junction, 301, 3)).toBe(true);
  });

  it('rotates a sheet with its roads', () => {
    const town = bundled('tollgate-bridge');
    const rotated = must(layOut([[{ name: '', rotated: true }]], () => ok(town)));
    for (const hex of allHexes(town))
      for (const way of FACINGS)
        expect(followsRoad(rotated, 1718 - hex, turned(way, 3))).toBe(followsRoad(town, hex, way));
  });

  it('takes an odd width at the end of a row, and sheets of several widths', () => {
    expect(must(joinSheets([[sheet(4, 3), sheet(5, 3)], [sheet(9, 2)]]))).toMatchObject({ width: 9, height: 5 });
  });

  it('takes a comma or "rotated" that is part of a name as just that', () => {
    const maps = [{ name: 'Hills, Wooded' }, { name: 'Dam rotated' }];
    const names = (text: string) => {
      const rows = sheetsIn(text, maps);
      return rows.ok && rows.value.flat().map(({ name, rotated }) => (rotated ? `↻${name}` : name));
    };
    expect(names('hills, wooded')).toEqual(['hills, wooded']);
    expect(names('"City (Hills, Old),Dam rotated ;; town rotated, rotate:town,"')).toEqual([
      'City (Hills, Old)',
      'Dam rotated',
      '↻town',
      '↻town',
    ]);
  });
});

describe('/battle new with several mapsheets', () => {
  const FOUR = 'heron-ford, kestrel-pass; charcoal-wood, forest';

  it('makes one map, which is saved, played and exported whole', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    expect((await gm.must('battle new', { map: FOUR.replace('kestrel', 'kestral'), seed: 's' })).text).toContain(
      '32×34',
    );
    const { board } = club.game().battle;
    await gm.must('battle add', { side: 'players', unit: 'Wasp WSP-1A', at: '3234' });
    await gm.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V' });
    const { name, data } = fileOf(await gm.must('battle save'));
    await club.member('gm', { channelId: 'saved' }).must('battle new', { file: upload(name, data) });
    expect(club.game('saved').battle.board).toEqual(board);

    const scenario = JSON.stringify({ version: 2, name: 'Four', map: { sheets: FOUR, seed: 's' } });
    await club.member('gm', { channelId: 'written' }).must('battle new', { file: upload('four.json', scenario) });
    expect(club.game('written').battle.board).toEqual(board);

    await gm.must('battle start');
    await gm.must('battle end');
    expect(verifyExport(fileOf(await gm.must('battle export')).data).ok).toBe(true);
  });

  it('generates each sheet afresh', async () => {
    const club = await openClub();
    await club.member('gm').must('battle new', { map: 'forest; forest' });
    const woods = club.game().battle.board.hexes.map((terrain) => terrain.woods);
    expect(woods.slice(0, 272)).not.toEqual(woods.slice(272));
  });

  it.each([
    ['heron-ford, saltmarsh-depot', /"Heron Ford" \(16×17\) and "Saltmarsh Depot" \(28×21\).*one height/],
    ['heron-ford, town; hills', /Row 1 of the mapsheets is 32 hexes wide, and row 2 is 16/],
    ['forest 15x17, town', /"Forest 15×17" has an odd number of columns.*last in its row/],
    ['forest 15x17 rotated', /cannot be rotated/],
    ['heron-ford,'.repeat(7), /make 112×17.*at most 99/],
    ['plains 99x99;'.repeat(30), /too large together/],
    ['town,'.repeat(37), /at most 36 mapsheets/],
    ['heron-ford, atlantis', /no map.*atlantis/],
    [', ;', /at least one mapsheet/],
  ])('refuses %s, typed or in a scenario', async (map, cause) => {
    const gm = (await openClub()).member('gm');
    const file = upload('table.json', JSON.stringify({ version: 1, name: 'Table', map }));
    for (const options of [{ map }, { file }] as RawOptions[])
      expect(await gm.run('battle new', options)).toMatchObject({ refused: true, text: expect.stringMatching(cause) });
  });

  it('completes the last sheet, and reads a label as its value', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    expect(gm.suggest('battle new', 'map', 'heron-ford, town; kes')[0]?.value).toBe('heron-ford, town; kestrel-pass');
    await gm.must('battle new', { map: required(gm.suggest('battle new', 'map', 'heron-ford,for')[0], 'choice').name });
    expect(club.game().battle.board.name).toBe('Heron Ford, Forest 16×17');
  });
});
