import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { MAX_FILE_BYTES, MAX_FILE_LINES, readFile } from '../../src/formats/files.js';
import { boardSchema } from '../../src/rules/board/board.js';
import { battleValue } from '../../src/rules/units/battleValue.js';
import { designSchema } from '../../src/rules/units/design.js';
import { machineSchema } from '../../src/rules/units/machine.js';
import { cases } from '../support/cases.js';
import { accepted, blk, boardFile, forceFile, mtf, problemsOf, TANK } from './sampleFiles.js';

const SAMPLES = Object.entries({
  'a.mtf': mtf(),
  'a.blk': blk({ ...TANK, Name: 'Blaireau d’été' }),
  'a.board': boardFile(3, 3, { '0101': '1 "woods:1;road:1"', '0202': '0 "building:1;bldg_elev:2;bldg_cf:15"' }),
  'a.mul': forceFile(`<pilot name="Zoë" gunnery="3" piloting="4"/>
<location index="3">
<armor points="3" type="Rear"/>
<slot index="1" type="IS Ammo AC/20" shots="2"/>
</location>`),
});

const read = (name: string, content: string | Uint8Array) =>
  readFile(name, typeof content === 'string' ? Buffer.from(content) : content, bundledDesign);

const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  'with a BOM': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as big-endian UTF-16 with no BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
  'as Windows Latin-1': (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
  'with decomposed accents': (text) => text.normalize('NFD'),
  'padded and double-spaced': (text) => `\n\n${text.replaceAll('\n', ' \t\n\n  ')}`,
};

describe.each(SAMPLES)('%s', (name, text) => {
  const clean = accepted(read(name, text));

  it.each(Object.entries(SAVINGS))('reads the same %s', (_, save) => {
    expect(accepted(read(name, save(text)))).toEqual(clean);
  });

  it('reads the same under another spelling of its name', () => {
    expect(accepted(read(`C:\\Games\\a${name.slice(1).toUpperCase()}.txt`, text))).toEqual(clean);
  });

  it('reads the same in capitals, but for its names', () => {
    const shouted = accepted(read(name, text.toUpperCase()));
    expect(JSON.stringify(shouted).toLowerCase()).toBe(JSON.stringify(clean).toLowerCase());
  });

  it('gives something playable or a short refusal, however it is mangled', () => {
    const junk = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 6 }),
      fc.integer({ min: -2, max: 120 }).map(String),
      fc.constantFrom('', '1e9', '9'.repeat(30), '__proto__', 'constructor', '\n', ...text.split('\n')),
    );
    const words = text.split(/\b/);
    const edits = fc.array(fc.tuple(fc.nat(words.length - 1), junk), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(edits, (changes) => {
        const result = read(name, changes.reduce((all, [at, word]) => all.with(at, word), words).join(''));
        if (!result.ok) return void expect(result.error.join('\n')).toMatch(/^[\s\S]{10,2000}$/);
        const file = result.value;
        if (file.kind === 'unit') expect(battleValue(designSchema.parse(file.design))).toBeGreaterThan(0);
        if (file.kind === 'board') expect(boardSchema.parse(file.board)).toEqual(file.board);
        if (file.kind === 'force') for (const { machine } of file.members) machineSchema.parse(machine);
      }),
      { numRuns: cases(1000), seed: 1 },
    );
  });

  it('refuses random bytes, and the other formats', () => {
    fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => !read(name, bytes).ok));
    for (const [other, content] of SAMPLES) expect(read(name, content).ok).toBe(other === name);
  });
});

it.each([
  ['a.png', 'x', /"a.png" is not a MegaMek/],
  ['a.mtf', ' \n', /empty/],
  ['a.mtf', 'PK\x03\x04\0\0', /not a text file/],
  ['a.board', 'x'.repeat(MAX_FILE_BYTES + 1), /the limit is 2048 KB/],
  ['a.blk', 'x\n'.repeat(MAX_FILE_LINES), /more than 30000 lines/],
])('refuses %s (%#)', (name, text, reason) => expect(problemsOf(read(name, text))).toMatch(reason));
