import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { dueRound, everyUnit } from '../../src/battle/state/reinforcements.js';
import { commanderOf, zoneOf } from '../../src/battle/state/state.js';
import { inspect } from '../../src/cli/inspect.js';
import { conditionOfMachine } from '../../src/formats/scenario/condition.js';
import { terrainAt } from '../../src/rules/board/board.js';
import { rowOf } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { newMachine, pointsLeft } from '../../src/rules/units/machine.js';
import { type Library, openLibrary } from '../../src/services/library/library.js';
import { StillReading, whileReading } from '../../src/services/library/reading.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { setUpFrom } from '../../src/services/scenarios.js';
import { latestGame } from '../../src/store/games.js';
import { openClub, upload } from '../support/club.js';
import { fileOf } from '../support/gmTable.js';
import { accepted, boardFile, mms } from './sampleFiles.js';

type Settings = Parameters<typeof mms>[0];

const folder = mkdtempSync(join(tmpdir(), 'lancepost-mms-'));
const marked = (level: number) => boardFile(16, 17, { '0101': `${level} ""` });
let library: Library;

beforeAll(async () => {
  const files = {
    'data/boards/Set One/Moor.board': marked(1),
    'data/boards/Set Two/Moor.board': marked(2),
    'data/boards/Set Two/Tiny.board': boardFile(4, 4),
    'data/scenarios/Raids/1-Dawn.mms': mms(),
    'data/scenarios/Modern.mms': 'MMSVersion: 2\nname: Modern\n',
    'Outside.board': marked(3),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  library = await openLibrary(join(folder, 'data'));
});
afterAll(() => rmSync(folder, { recursive: true }));

const fromText = (text: string | Buffer, seed = '', name = 'raid.mms') =>
  setUpFrom(library, { name, bytes: Buffer.from(text) }, seed);
const opened = (settings: Settings = {}, seed = '') => accepted(fromText(mms(settings), seed));
const noted = (settings: Settings) => opened(settings).notes.join('\n');

describe('a MegaMek scenario', () => {
  it('gives its map, sides, units, pilots and reinforcements', () => {
    const { battle, notes } = opened();
    expect(battle).toMatchObject({
      name: 'Dawn Raid',
      briefing: 'Break through, before the relief = two more mechs arrives.',
      board: { width: 32, height: 17 },
      homeEdges: { players: 'west', enemy: 'east' },
      commanders: { A1: { role: 'pc' }, A2: { role: 'npc' }, B1: { role: 'npc' } },
    });
    expect(unitOf(battle, 'A1').pilot).toMatchObject({ name: 'Zoë Okafor', gunnery: 3, piloting: 4 });
    expect(unitOf(battle, 'B1')).toMatchObject({ at: 2516, facing: 5 });
    expect(dueRound(battle, 'B2')).toBe(3);
    expect(notes).toEqual(['The players are "Raiders", and the enemy is "Militia".']);
  });

  it.each([
    ['Windows text', Buffer.from(mms().replaceAll('\n', '\r\n'), 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${mms()}`, 'utf16le')],
    [
      'padding and comments',
      `# A raid\n\n${mms()
        .replace(/^(\w+)=/gm, '  $1 = ')
        .replace(/,(?=\S)/g, ' , ')}`,
    ],
    ['keys in another case', mms().replace(/^\w+=/gm, (key) => key.toUpperCase())],
    ['its lines in another order', mms().split('\n').reverse().join('\n')],
    [
      'trailing commas and a list on two lines',
      `${mms({ Maps: 'heron-ford,', Unit_Raiders_2: 'Vedette Medium Tank,Ito,4,5,' })}Maps=rotate:kestrel-pass`,
    ],
    ["a pilot's gender, and a model alone", mms({ Unit_Militia_1: 'GRF-1N,Halloran,4,5,1,false,nw,25,16' })],
  ])('reads the same with %s', (_, text) => {
    expect(accepted(fromText(text))).toEqual(opened());
  });

  it('is known by its first line, whatever it is called', () => {
    expect(accepted(fromText(mms(), '', 'raid.txt'))).toEqual(opened());
  });

  it('lays its mapsheets down each column in turn, and finds each by its folder', () => {
    const Maps = 'Set Two\\Moor,SetOne/Moor.board,rotate:Set Two\\\\Moor,heron-ford';
    const { board } = opened({ BoardHeight: '2', Maps }).battle;
    expect([101, 118, 1701, 3217].map((hex) => terrainAt(board, hex).level)).toEqual([2, 1, 0, 2]);
  });

  it('draws random mapsheets of the right size from the folders named, or else generates them', () => {
    const { board } = opened({ Maps: 'RANDOM', RandomDirs: 'Set Two' }).battle;
    expect([101, 1701].map((hex) => terrainAt(board, hex).level)).toEqual([2, 2]);
    const missing = { Maps: undefined, RandomDirs: 'Set Nine' };
    expect(noted(missing)).toContain('open country is generated');
    expect(opened(missing, 'a')).toEqual(opened(missing, 'a'));
    expect(opened(missing, 'a').battle.board).not.toEqual(opened(missing, 'b').battle.board);
  });

  it.each([
    ['NW', 'SE', 'north', 'south', 'north-west'],
    ['NW', 'NE', 'west', 'east', 'north-west'],
    ['Any', 'Any', 'west', 'east', 'anywhere'],
    ['CTR', 'N', 'south', 'north', 'centre'],
    ['N', 'N', 'north', 'south', 'north'],
  ])('makes home edges of %s and %s', (Location_Raiders, Location_Militia, players, enemy, zone) => {
    const { battle } = opened({ Location_Raiders, Location_Militia });
    expect([battle.homeEdges, zoneOf(battle, 'players')]).toEqual([{ players, enemy }, zone]);
  });

  it('puts allies on one side, each by its own edge', () => {
    const allies = { Factions: 'Raiders,Militia,Free_Lances', Team_Free_Lances: '1', Location_Free_Lances: 'N' };
    const { battle } = opened({ ...allies, Unit_Free_Lances_1: 'Wasp WSP-1A,Ade,4,5' });
    expect([commanderOf(battle, 'A3').role, rowOf(unitOf(battle, 'A3').at)]).toEqual(['pc', 2]);
  });

  it('starts units with their damage', () => {
    const { battle } = opened({
      Unit_Raiders_1_DamageSpecific: 'N1:3,R2:1,I0:2,I4:0,N0:99',
      Unit_Raiders_1_CritHit: '1:4',
      Unit_Raiders_1_SetAmmoTo: '3:1-2',
      Unit_Raiders_1_SetAmmoType: '3:2-IS Precision AC/20 Ammo',
      Unit_Raiders_1_PilotHits: '2',
      Unit_Raiders_2_DamageSpecific: 'N1:5,N5:0',
      Unit_Raiders_2_CritHit: '0:3',
      Unit_Militia_1_Armor: '1,2,3',
    });
    expect(conditionOfMachine(unitOf(battle, 'A1'))).toMatchObject({
      armour: { CT: 3, RTR: 1, HD: 9, RA: 0 },
      structure: { HD: 2, RA: 0 },
      criticals: [{ location: 'CT', slot: 4 }],
      ammo: [2, 2],
      munitions: ['standard', 'precision'],
    });
    expect(unitOf(battle, 'A1').pilot.hits).toBe(2);
    expect(unitOf(battle, 'A2')).toMatchObject({ armour: { front: 5, turret: 0 }, faults: { immobilised: true } });
    expect(unitOf(battle, 'B1')).toMatchObject({ armour: { HD: 1, CT: 2, CTR: 3 } });
  });

  it('rolls random damage, but never destroys a unit with it', () => {
    const lost = (blows: string) => {
      const unit = unitOf(opened({ Unit_Militia_1_Damage: blows }).battle, 'B1');
      expect(unit.fate).toBeNull();
      return pointsLeft(newMachine(unit.design)) - pointsLeft(unit);
    };
    expect(lost('2')).toBe(10);
    expect(lost('200')).toBeGreaterThan(100);
  });

  it.each([
    [{ PlanetaryConditionsFog: '1', Minefields_Raiders: '1,0,0' }, 'Left out: weather, light and gravity; minefields.'],
    [{ Unit_Raidres_3: 'Wasp WSP-1A,Ade,4,5' }, 'Line 14: "Unit_Raidres_3" is not a unit of one of the Factions'],
    [{ Unit_Raiders_7_CritHit: '1:1' }, 'a unit that the scenario does not have'],
    [{ Unit_Raiders_1_SetAmmoTo: '1:1-2' }, 'it has no ammo in that slot'],
    [{ Unit_Raiders_1_CritHit: '9:1' }, 'nothing to hit'],
    [{ Unit_Raiders_1_DamageSpecific: 'I1:0' }, '"Hunchback HBK-4G" starts destroyed'],
    [{ Unit_Raiders_1: 'Wasp WSP-1A,Ade,4,5,N,25,16' }, 'A1 is in 2516 already. "Griffin GRF-1N" starts in'],
    [{ Unit_Raiders_1: 'Wasp WSP-1A,Ade,4,5,N,3,116' }, 'is off the map'],
    [{ Location_Raiders: 'Up' }, '"Up" is not a location'],
    [{ BoardWidth: '1', Unit_Militia_1: undefined }, 'from "rotate:kestrel-pass" on are left out'],
  ])('says what it makes of %o', (settings, note) => {
    expect(noted(settings)).toContain(note);
  });
});

describe('/battle new with a MegaMek scenario', () => {
  async function host() {
    const club = await openClub();
    club.app.library = library;
    return { club, gm: club.member('gm') };
  }
  const crowd = Object.fromEntries(Array.from({ length: 130 }, (_, n) => [`Unit_Raiders_${n}`, 'Wasp WSP-1A,A,4,5']));

  it.each([
    [
      'an unknown unit',
      { Unit_Raiders_1: 'Hunchbak HBK-4G,A,4,5' },
      /Line 9: there is no unit called "Hunchbak HBK-4G".*Did you mean Hunchback/,
    ],
    ['an unknown map', { Maps: 'Set One/Atlantis,forest' }, /Line 5: there is no map called "Atlantis"/],
    ['a map above the library', { Maps: '../../Outside' }, /no map called "Outside"/],
    ['a map by its full path', { Maps: join(folder, 'Outside.board') }, /no map called "Outside"/],
    ['a path with no name', { Maps: '..' }, /no map called/],
    ['mapsheets that do not fit', { Maps: 'Moor,Tiny' }, /must be of one height/],
    ['too many mapsheets', { BoardWidth: '30', BoardHeight: '30' }, /the limit is 36/],
    ['too many units', crowd, /at most 120/],
    ['three teams', { Factions: 'Raiders,Militia,Pirates', Unit_Pirates_1: 'Wasp WSP-1A,A,4,5' }, /3 teams.*two sides/],
    ['one team', { Team_Raiders: '2', Team_Militia: '2' }, /Only one team/],
    ['no factions', { Factions: undefined }, /gives no "Factions"/],
    ['another version', { MMSVersion: '2' }, /version "2"/],
    ['no version', { MMSVersion: undefined }, /not a MegaMek scenario/],
    ['a comma in a name', { Unit_Raiders_1: 'Wasp WSP-1A,Ade, Jr.,4,5' }, /Line 9: Gunnery must be a whole number/],
    ['half a hex', { Unit_Raiders_1: 'Wasp WSP-1A,Ade,4,5,N,3' }, /a column and a row/],
    ['a unit given twice', { UNIT_Raiders_1: 'Wasp WSP-1A,Ade,4,5' }, /given on line 9 too/],
    ['garbled damage', { Unit_Raiders_1_DamageSpecific: 'CT 4' }, /written like N1:10/],
  ])('refuses %s, and changes nothing', async (_, settings, cause) => {
    const { club, gm } = await host();
    const reply = await gm.run('battle new', { file: upload('raid.mms', mms(settings)) });
    expect(reply).toMatchObject({ refused: true, text: expect.stringMatching(cause) });
    expect([latestGame(club.app.db, 'channel'), club.posts()]).toEqual([undefined, []]);
  });

  it('shows its text as text, and saves as the same battle', async () => {
    const { club, gm } = await host();
    const file = upload(
      'raid.mms',
      mms({ Name: '@everyone **x**', Location_Raiders: 'SW', '**@here**': '1', Unit_Raiders_1_Damage: '12' }),
    );
    expect((await gm.must('battle new', { file, seed: 's' })).text).not.toMatch(/@everyone|@here/);
    const { name, data } = fileOf(await gm.must('battle save'));
    await club.member('gm', { channelId: 'other' }).must('battle new', { file: upload(name, data) });
    expect(club.game('other').battle).toEqual(club.game().battle);
    expect((await gm.run('battle add', { side: 'enemy', file })).text).toContain('That is a scenario');
  });

  it("offers the library's by name, and says why one cannot be read", async () => {
    const { club, gm } = await host();
    expect(gm.suggest('battle new', 'scenario', 'daw')).toEqual([{ name: '1-Dawn: Dawn Raid', value: '1-Dawn' }]);
    expect((await gm.run('battle new', { scenario: 'modern' })).text).toContain('version "2"');
    await gm.must('battle new', { scenario: 'dawn raid' });
    expect(everyUnit(club.game().battle)).toHaveLength(4);
  });

  it('waits for a library that is still being read', async () => {
    const reading = whileReading(await openLibrary(), Promise.resolve());
    const file = { name: 'raid.mms', bytes: Buffer.from(mms({ Maps: 'RANDOM' })) };
    for (const source of [file, '1-Dawn']) expect(() => setUpFrom(reading, source)).toThrow(StillReading);
    expect(setUpFrom(reading, 'convoy').ok).toBe(true);
  });
});

it('lancepost inspect shows the battle that a scenario sets up', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const files = ['Raids/1-Dawn.mms', 'Modern.mms'].map((name) => join(folder, 'data/scenarios', name));
  const exitCode = await inspect(files, { json: false }, library);
  const [dawn, modern] = log.mock.calls.map(([text]) => text);
  log.mockRestore();
  expect(exitCode).toBe(1);
  expect(dawn).toMatch(/Dawn Raid, a scenario.*32×17[\s\S]*B2 Locust LCT-1V, Brandt \(5\/6\).*in round 3/);
  expect(modern).toContain('only version 1');
});

/** A MegaMek `data` folder, which is not ours to bundle. */
const REAL = process.env.LANCEPOST_TEST_LIBRARY ?? '';

it.skipIf(!existsSync(REAL))('every scenario of a real library starts', { tags: 'long' }, async () => {
  const real = await openLibrary(REAL);
  expect(real.scenarios.length).toBeGreaterThan(0);
  for (const { name } of real.scenarios) {
    const club = await openClub();
    club.app.library = real;
    const gm = club.member('gm');
    await gm.must('battle new', { scenario: name, seed: 'real' });
    for (const command of ['battle save', 'battle start', 'resolve-turn', 'battle end']) await gm.must(command);
    expect(verifyExport(fileOf(await gm.must('battle export')).data).ok, name).toBe(true);
  }
});
