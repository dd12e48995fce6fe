import { Readable } from 'node:stream';
import { gzipSync, zipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { ENGINE_VERSION } from '../../src/battle/advance.js';
import { STAY } from '../../src/rules/orders.js';
import { required } from '../../src/rules/result.js';
import { fitted } from '../../src/services/record/fitted.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { SCENARIOS } from '../../src/services/scenarios.js';
import { sha256 } from '../../src/store/json.js';
import type { StoredBattle } from '../../src/store/shapes.js';
import { chainHash, type Step } from '../../src/store/steps.js';
import { fileOf, gmTable } from '../support/gmTable.js';

type Stored = Omit<Step, 'battle'> & { battle: StoredBattle };
interface Exported {
  seeds: string[];
  steps: { hash: string; step: Stored }[];
  boards: { hexes: object[] }[];
  designs: object[];
}

const verdict = (bytes: Uint8Array, hash?: string) => {
  const result = verifyExport(bytes, hash);
  return result.ok ? `PASS ${result.value.lines.join('\n')}` : `FAIL ${result.error.join('\n')}`;
};

describe('a finished battle', () => {
  let file: Buffer;
  let footers: string[];

  beforeAll(async () => {
    const { gm, kai, channel, play } = await gmTable();
    await kai.must('move', { path: 'FFRFFFF', say: 'Cafe\u0301\u00a0time' });
    await kai.must('fire', { target: 'B1' });
    await play(2);
    await gm.must('gm morale', { unit: 'B1' });
    await gm.must('gm undo');
    await kai.must('move', { path: 'L' });
    await play();
    await gm.must('battle end');
    await gm.must('gm undo');
    await gm.must('battle settings', { 'enemy-control': 'gm' });
    await play(3);
    await gm.must('battle end');
    footers = [...channel().matchAll(/Record (\w{12})/g)].map(([, hash]) => hash ?? '');
    file = fileOf(await kai.must('battle export')).data;
  });

  /** Edits the record, then recomputes its chain as a careful forger would. */
  function forged(edit: (step: (number: number) => Stored, record: Exported) => unknown, rechain = true): Buffer {
    const record: Exported = JSON.parse(file.toString());
    edit((number) => required(record.steps[number - 1], 'step').step, record);
    let running = '';
    for (const entry of rechain ? record.steps : []) {
      running = chainHash(running, JSON.stringify(entry.step));
      entry.hash = running;
    }
    return Buffer.from(JSON.stringify(record));
  }
  const attackIn = ({ events }: Stored) =>
    required(
      events.find((event) => event.type === 'attack'),
      'attack',
    );
  const shotIn = ({ rolls }: Stored) =>
    required(
      rolls.find(({ key }) => key.includes('to-hit')),
      'roll',
    );

  it("verifies against every footer and the seed's hash, through undos, edits and a second seed", () => {
    expect(verifyExport(file)).toMatchObject({ ok: true, value: { steps: 14, replayed: 7, notReplayed: 0 } });
    expect(verdict(file, footers.at(-1))).toMatch(/^PASS .*the whole battle/s);
    expect(verdict(file, `Record ${footers[0]?.toUpperCase()}`)).toContain('steps 1 to 3 of 14');
    for (const footer of footers) expect(verdict(file, footer)).toMatch(/^PASS/);
    expect(verdict(file, sha256('table'))).toMatch(/^PASS .*the seed's/s);
    expect(verdict(file, 'a'.repeat(12))).toMatch(/^FAIL No step or seed/);
    expect(verdict(file, footers[0]?.slice(0, 4))).toMatch(/^FAIL A hash is/);
  });

  it.each<[string, Parameters<typeof forged>[0], RegExp]>([
    ['a roll', (step) => shotIn(step(3)).faces.fill(7), /Step 3 \(round 1\): the roll .* but the seed gives/],
    ['a reported roll', (step) => attackIn(step(3)).roll++, /Step 3 .* it reports \d+ for the roll/],
    ['a hit', (step) => Object.assign(attackIn(step(3)), { hit: !attackIn(step(3)).hit }), /Step 3 .* "attack"/],
    [
      'a move',
      (step) => Object.assign(step(3).orders.A1 ?? {}, { move: { kind: 'ground', steps: ['F'] } }),
      /Step 3 .* "moved" by A1/,
    ],
    ['a target', (step) => Object.assign(step(3).orders.A1?.fire?.volleys[0] ?? {}, { target: 'B2' }), /Step 3 /],
    ['a state', (step) => Object.assign(step(4).battle.units[0] ?? {}, { heat: 29 }), /Step 4 .* the state recorded/],
    ['a claim to fresh dice', (step) => Object.assign(step(3).retakes, { B1: 4 }), /Step 3 .* fresh dice/],
    ["a GM's Morale roll", (step) => step(5).rolls[0]?.faces.fill(13), /Step 5 \(a GM's edit in round 3\)/],
    ['where an undo led', (step) => Object.assign(step(6).battle.units[0] ?? {}, { heat: 29 }), /Step 6 .* never in/],
    [
      'a round passed off as an edit',
      (step) => Object.assign(step(3), { kind: 'edit' }),
      /Step 3 .* moves the round on/,
    ],
    [
      'a round passed off as another engine',
      (step) => Object.assign(step(3), { engine: ENGINE_VERSION + 1 }),
      /Step 4 .* older engine/,
    ],
    ['the seed', (_, record) => record.seeds.fill('lucky'), /Step 1 .* seed does not match/],
    ['a missing step', (_, record) => record.steps.splice(3, 1), /Step 4 .* out of sequence/],
    ['a missing ending', (_, record) => record.steps.pop(), /before the battle's end/],
    ['the map', (_, record) => record.boards[0]?.hexes.fill({}), /Step 1: its map/],
    ['a design', (_, record) => Object.assign(record.designs[0] ?? {}, { walk: 9 }), /Step 1: the design/],
    ['a missing design', (_, record) => record.designs.pop(), /Step 1: the design/],
    [
      "a unit's design, for another's",
      (step) => Object.assign(step(4).battle.units[0] ?? {}, { design: step(4).battle.units.at(-1)?.design }),
      /Step 4 .* the state recorded/,
    ],
    ['a round with no state', (step) => Object.assign(step(3), { battle: undefined }), /Step 3: the state/],
    ['a first step with no state', (step) => Object.assign(step(1), { battle: undefined }), /Step 1: the state/],
    [
      "the computer's moves, but not what came of them",
      (step) => step(3).decisions.map((each) => 'move' in each && Object.assign(each, { move: STAY })),
      /Step 3 .* "moved"/,
    ],
    ['a decision left out', (step) => step(3).decisions.pop(), /Step 3 .* cannot be played again/],
    ['a decision too many', (step) => step(3).decisions.push({ unit: 'B1', spot: null }), /Step 3 .* never asked for/],
  ])('catches a forgery of %s, though the chain was recomputed', (_, edit, fault) => {
    expect(verdict(forged(edit))).toMatch(new RegExp(`^FAIL .*${fault.source}`));
  });

  it('catches a change that alters nothing in play, by the chain or else by the footer', () => {
    const edit = (step: (number: number) => Stored) => Object.assign(step(3), { by: 'kai' });
    expect(verdict(forged(edit, false))).toMatch(/^FAIL Step 3 .* does not match its hash/);
    expect(verdict(forged(edit), footers.at(-1))).toMatch(/^FAIL No step or seed/);
  });

  it("checks another engine's rolls, and says that it did not replay them", () => {
    const upgrade = ({ steps }: Exported) =>
      steps.map(({ step }) => Object.assign(step, { engine: ENGINE_VERSION + 1 }));
    expect(verdict(forged((_, record) => upgrade(record)))).toMatch(/^PASS .*Not played again: 7 steps/s);
    expect(verdict(forged((step, record) => [upgrade(record), attackIn(step(3)).roll++]))).toMatch(/^FAIL Step 3/);
  });

  it('says which steps a forger has kept from being replayed, by claiming an older engine', () => {
    const cheat = (step: (number: number) => Stored) =>
      Object.assign(attackIn(step(3)), { hit: !attackIn(step(3)).hit });
    const backdated = (...numbers: number[]) =>
      forged((step) => [cheat(step), numbers.map((number) => Object.assign(step(number), { engine: 1 }))]);
    expect(verdict(backdated(3))).toMatch(/^FAIL Step 3 .* older engine than the step before/);
    expect(verifyExport(backdated(1, 2, 3))).toMatchObject({ value: { replayed: 5, notReplayed: 2 } });
    expect(verdict(backdated(1, 2, 3))).toMatch(
      /5 of the steps were played again. The other 9 were only checked.\nNot played again: 2 steps \(from step 2 to step 3\), said to be of an older engine/,
    );
    expect(verdict(backdated(1, 2, 3), footers.at(-1))).toMatch(/^FAIL No step or seed/);
  });

  it('is read however it was packed or saved, up to a size', async () => {
    const source = () => Readable.from([file]);
    const gzipped = await fitted('a.json', source, file.length - 1);
    const squeezed = await fitted('a.json', source, gzipped.data.length - 1);
    expect([gzipped.name, squeezed.name]).toEqual(['a.json.gz', 'a.json.br']);
    await expect(fitted('a.json', source, 10)).rejects.toThrow('too large');
    const pretty = `\ufeff${JSON.stringify(JSON.parse(file.toString()), null, 2).replaceAll('\n', '\r\n')}`;
    const packed = [gzipped.data, squeezed.data, zipSync({ 'a.json': file })];
    for (const bytes of [...packed, Buffer.from(pretty), Buffer.from(pretty, 'utf16le')])
      expect(verdict(bytes)).toMatch(/^PASS/);
    for (const bytes of packed) expect(verifyExport(bytes, undefined, file.length - 1).ok).toBe(false);
    for (const bytes of [
      file.subarray(0, 5000),
      gzipSync(file).subarray(0, 99),
      Buffer.from('{}'),
      Buffer.alloc(0),
      Buffer.from('hello'),
    ]) {
      expect(verdict(bytes)).toMatch(/^FAIL/);
    }
  });
});

it.each(SCENARIOS)('verifies $name, played by ghosts', async ({ name }) => {
  const { gm, club, play } = await gmTable(name);
  while (club.game().battle.phase !== 'over' && club.game().battle.round < 10) await play();
  await gm.run('battle end');
  expect(verdict(fileOf(await gm.must('battle export')).data, club.game().hash)).toMatch(/^PASS/);
});

describe('an export', () => {
  it('of a running battle holds neither the seed nor any order', async () => {
    const { gm, kai, mira, club, play } = await gmTable();
    await gm.must('battle settings', { 'enemy-control': 'gm' });
    await mira.must('ghost', { instructions: 'keep heat under 5' });
    await play(3);
    await kai.must('fire', { target: 'B1', backup: 'B2' });
    await play();
    expect(JSON.stringify(club.game())).toMatch(/maxHeat.*volleys/);
    const { data } = fileOf(await gm.must('battle export'));
    expect(data.toString()).toContain('"attack"');
    expect(data.toString()).not.toMatch(/"table"|maxHeat|volleys|"order"|"orders":|commanders|decisions/);
    expect(verdict(data)).toContain('still running');
  });

  it('can be had after the channel has moved on', async () => {
    const { gm, kai, club } = await gmTable();
    await gm.must('battle end');
    const { hash } = club.game();
    await gm.must('battle new');
    expect(verdict(fileOf(await kai.must('battle export', { back: 1 })).data, hash)).toMatch(/^PASS/);
    expect((await kai.run('battle export', { back: 2 })).refused).toBe(true);
  });
});
