import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import type { z } from 'zod';
import type { Battle } from '../../battle/state/state.js';
import { decode } from '../../formats/decode.js';
import { oneLine } from '../../formats/fileText.js';
import { parseFields, parseJson } from '../../formats/json.js';
import { type BattleRecord, recordSchema } from '../../formats/record/record.js';
import { upgraded } from '../../formats/upgrades/chain.js';
import { boardSchema } from '../../rules/board/board.js';
import { ok, type Result, refuse, required } from '../../rules/result.js';
import { designSchema } from '../../rules/units/design.js';
import { designsIn, withDesigns } from '../../store/designs.js';
import { sha256 } from '../../store/json.js';
import { chainHash, type Step, storedStepSchema } from '../../store/steps.js';

function unzipped(bytes: Uint8Array, limit: number): Uint8Array | undefined {
  let taken = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) =>
    /\.json$/i.test(name) && !name.includes('__MACOSX') && originalSize <= limit && taken++ === 0;
  return Object.values(unzipSync(bytes, { filter }))[0];
}

function unpacked(bytes: Uint8Array, limit: number): Uint8Array | undefined {
  if (bytes.length > limit) return undefined;
  if (bytes.length === 0 || /^\s*\{/.test(decode(bytes.subarray(0, 64)))) return bytes;
  try {
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) return gunzipSync(bytes, { maxOutputLength: limit });
    if (bytes[0] === 0x50 && bytes[1] === 0x4b) return unzipped(bytes, limit);
    // Brotli has no signature.
    return brotliDecompressSync(bytes, { maxOutputLength: limit });
  } catch {
    return undefined;
  }
}

/** The text is left exactly as it is: tidying a name's spaces or accents would change its step's hash. */
export function readRecord(bytes: Uint8Array, limit: number): Result<BattleRecord, string[]> {
  const plain = unpacked(bytes, limit);
  if (!plain)
    return refuse([
      `This is not a file from /battle export, or it is damaged, or it is over ${Math.ceil(limit / 2 ** 20)} MB unpacked.`,
    ]);
  const json = parseJson(decode(plain));
  if (!json.ok) return json;
  if (!recordSchema.pick({ format: true }).safeParse(json.value).success)
    return refuse(['This is not a file from /battle export.']);
  return parseFields(recordSchema, json.value);
}

const STAGES: Record<string, string> = { 'enemy-fire': ', Fire', 'enemy-move': ', Enemies move' };

export function stepName({ kind, key }: Step, place: number): string {
  const [round, phase = ''] = oneLine(key).split('/');
  const played = round === '0' ? 'the opening move' : `round ${round}${STAGES[phase] ?? ''}`;
  const what = { setup: 'the set-up', advance: played, edit: `a GM's edit in round ${round}`, undo: 'an undo' }[kind];
  return `Step ${place + 1} (${what})`;
}

/** Each row as it was stored, by the hash of that text. */
const byHash = (rows: unknown[]) => new Map(rows.map((row) => JSON.stringify(row)).map((text) => [sha256(text), text]));

/** Reads a step of any version so far. `before` is the state that it found. A refusal follows the words "Step 3". */
function stepReader(record: BattleRecord): (text: string, before: Battle | undefined) => Result<Step, string[]> {
  const usable = (rows: unknown[], schema: z.ZodType) => rows.filter((row) => schema.safeParse(upgraded(row)).success);
  const designs = byHash(usable(record.designs, designSchema));
  const boards = new Map(
    [...byHash(record.boards)].map(([hash, text]) => [hash, boardSchema.safeParse(upgraded(JSON.parse(text))).data]),
  );
  return (text, before) => {
    if (designsIn(text).some((hash) => !designs.has(hash)))
      return refuse([': the design of one of its units is missing, or was changed.']);
    const stored = withDesigns(text, (hash) => required(designs.get(hash), 'design'));
    const parsed = parseFields(storedStepSchema, upgraded(stored));
    if (!parsed.ok) return refuse([' is damaged.', ...parsed.error]);
    const { battle, ...step } = parsed.value;
    if (!battle)
      return before && step.kind !== 'advance'
        ? ok({ ...step, battle: { ...before, revision: before.revision + 1 } })
        : refuse([': the state that it led to is missing.']);
    const board = boards.get(battle.board);
    return board ? ok({ ...step, battle: { ...battle, board } }) : refuse([': its map is missing, or was changed.']);
  };
}

/** Checks each step's hash, which is of its text as it was stored, and gives it as today's. */
export function readSteps(record: BattleRecord): Result<Step[], string[]> {
  const read = stepReader(record);
  const steps: Step[] = [];
  let running = '';
  for (const [place, { hash, step: stored = null }] of record.steps.entries()) {
    const text = JSON.stringify(stored);
    const step = read(text, steps.at(-1)?.battle);
    if (!step.ok) return refuse([`Step ${place + 1}${step.error[0]}`, ...step.error.slice(1)]);
    running = chainHash(running, text);
    if (running !== hash)
      return refuse([
        `${stepName(step.value, place)}: it does not match its hash, so it was changed, or a step before it was taken out.`,
      ]);
    steps.push(step.value);
  }
  return ok(steps);
}
