import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { inspect } from '../../src/cli/inspect.js';
import { BUNDLED_DESIGNS, bundledDesign } from '../../src/content/units/bundled.js';
import { MAX_FILE_BYTES } from '../../src/formats/files.js';
import { MAX_ZIP_BYTES } from '../../src/services/library/dataFolder.js';
import { type Library, openLibrary } from '../../src/services/library/library.js';
import { blk, boardFile, forceFile, mtf, TANK } from '../formats/sampleFiles.js';

const folder = mkdtempSync(join(tmpdir(), 'lancepost-library-'));
const at = (name: string) => join(folder, name);
let library: Library;

/** A small zip whose entries each claim to be as large as a file may be. */
function boastfulZip(): Uint8Array {
  const names = Array.from({ length: MAX_ZIP_BYTES / MAX_FILE_BYTES + 1 }, (_, index) => `${index}.mtf`);
  const zip = Buffer.from(zipSync(Object.fromEntries(names.map((name) => [name, randomBytes(4096)]))));
  const directory = zip.readUInt32LE(zip.length - 6);
  for (let entry = directory; entry >= 0; entry = zip.indexOf('PK\x01\x02', entry + 1)) {
    zip.writeUInt32LE(MAX_FILE_BYTES, entry + 24);
  }
  return zip;
}

beforeAll(async () => {
  mkdirSync(at('boards'));
  symlinkSync(folder, at('boards/loop'), 'junction');
  const files = {
    'boards/Moor.board': boardFile(2, 2, { '0101': '1 "swamp:1"' }),
    'heron.MTF': mtf(),
    'impostor.mtf': mtf({}, 'chassis:Wasp\nmodel:WSP-1A'),
    'tripod.mtf': mtf().replace('Biped', 'Tripod'),
    'lance.mul': forceFile('<pilot name="Kai" hits="2"/>', 'chassis="Badger Tank" model="(AC)"'),
    'readme.txt': 'Hello',
    'torn.zip': 'PK',
    'swollen.zip': boastfulZip(),
    'units.zip': zipSync({
      'tanks/badger.blk': strToU8(blk(TANK)),
      'moor.board': strToU8(boardFile(3, 3)),
      '__MACOSX/._badger.blk': new Uint8Array(9),
      'huge.mtf': new Uint8Array(MAX_FILE_BYTES + 1),
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(at(name), content);
  library = await openLibrary(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('the library', () => {
  it('holds the bundled content without a folder', async () => {
    const bundled = await openLibrary();
    expect(bundled).toMatchObject({ designs: BUNDLED_DESIGNS, problems: [] });
    expect(bundled.board('Heron Ford')).toMatchObject({ name: 'Heron Ford', width: 16, height: 17 });
  });

  it('adds loose and zipped units after the bundled ones, which keep their names', () => {
    expect(library.designs.slice(BUNDLED_DESIGNS.length).map(({ chassis }) => chassis)).toEqual([
      'Héron',
      'Badger Tank',
    ]);
    expect(library.design('heron hrn1')?.kind).toBe('mech');
    expect(library.design('Wasp WSP-1A')).toBe(bundledDesign('Wasp WSP-1A'));
  });

  it('keeps both maps of one name', () => {
    expect(library.maps.slice(-2)).toMatchObject([
      { name: 'Moor', notes: ['Swamp plays as rough ground (1 hex).'] },
      { name: 'moor (copy 2)', notes: [] },
    ]);
    expect(['MOOR', 'moor (copy 2)', 'fen'].map((name) => library.board(name)?.width)).toEqual([2, 3, undefined]);
  });

  it('tells what it could not read from what it cannot play', () => {
    expect(library.problems).toEqual([
      expect.stringMatching(/swollen.zip: Unzipped, it is over/),
      expect.stringMatching(/torn.zip: It is damaged/),
      expect.stringMatching(/units.zip\/huge.mtf: .*the limit/),
    ]);
    expect(library.unplayable).toEqual([
      { file: `${folder}/tripod.mtf`, problems: [expect.stringContaining('Tripod')] },
    ]);
  });

  it('names a folder that is not there', async () => {
    expect((await openLibrary(at('gone'))).problems).toEqual([`${at('gone')}: There is no such file or folder.`]);
  });
});

describe('inspect', () => {
  async function run(names: string[], json: boolean) {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const code = await inspect(names.map(at), { json }, library);
    const output = log.mock.calls.join('\n');
    log.mockRestore();
    return { code, output };
  }

  it('says what each file holds', async () => {
    const { code, output } = await run(['heron.MTF', 'boards/Moor.board', 'lance.mul'], false);
    expect(code).toBe(0);
    expect(output).toMatch(
      /Héron HRN-1, BV \d+.*Small Laser \(left torso, rear\).*2×2 map.*Note: Swamp.*Kai.*pilot hits: 2/s,
    );
  });

  it('gives one line of JSON a file, and goes on past those that cannot be played', async () => {
    const { code, output } = await run(['tripod.mtf', 'gone.mtf', 'boards', 'heron.MTF'], true);
    expect(code).toBe(1);
    expect(output.split('\n').map((line) => JSON.parse(line))).toMatchObject([
      { file: at('tripod.mtf'), playable: false, problems: [expect.stringContaining('Tripod')] },
      { playable: false, problems: [expect.stringContaining('no such file')] },
      { playable: false, problems: [expect.stringContaining('folder')] },
      { playable: true, problems: [], kind: 'unit', name: 'Héron HRN-1' },
    ]);
  });
});
