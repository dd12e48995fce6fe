import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { ENGINE_VERSION } from '../../battle/advance.js';
import { decode } from '../../formats/decode.js';
import { oneLine } from '../../formats/fileText.js';
import { parseFields, parseJson } from '../../formats/json.js';
import { type BattleRecord, recordSchema } from '../../formats/record/record.js';
import { upgraded } from '../../formats/upgrades/chain.js';
import { clip } from '../../game/message.js';
import { type Board, boardSchema } from '../../rules/board/board.js';
import { sum } from '../../rules/lists.js';
import { ok, type Result, refuse, required } from '../../rules/result.js';
import { sha256 } from '../../store/json.js';
import {
  aliasesIn,
  aliasOf,
  FORMER_MEMBER,
  type Member,
  unmasked,
  withAliasesAs,
} from '../../store/privacy/aliases.js';
import { chainHash, type Step, storedStepSchema } from '../../store/steps.js';
import { FOOTER_HASH_LENGTH } from '../../views/report/report.js';
import { plural } from '../../views/text.js';
import { eventFault, replayFault, rollFault, sequenceFault } from './verifyStep.js';

/** For the file, and again once it is unpacked. */
export const MAX_RECORD_BYTES = 256 * 2 ** 20;

export interface Verified {
  steps: number;
  rolls: number;
  replayed: number;
  /** Rounds, or parts of one, played by another version of the engine. */
  notReplayed: number;
  /** The record's last running hash. */
  hash: string;
  /** All of it in plain words, for a terminal. */
  lines: string[];
}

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
function readRecord(bytes: Uint8Array, limit: number): Result<BattleRecord, string[]> {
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

function gistOf(note: string, members: readonly Member[]): string {
  const plain = withAliasesAs(unmasked(note, members), FORMER_MEMBER).replace(/[*`\\]/g, '');
  return clip(oneLine(plain.replace(/<@([^>]+)>/g, 'member $1')), 200);
}

function stepName({ kind, key }: Step, place: number): string {
  const [round, phase = ''] = oneLine(key).split('/');
  const played = round === '0' ? 'the opening move' : `round ${round}${STAGES[phase] ?? ''}`;
  const what = { setup: 'the set-up', advance: played, edit: `a GM's edit in round ${round}`, undo: 'an undo' }[kind];
  return `Step ${place + 1} (${what})`;
}

function readSteps(record: BattleRecord): Result<Step[], string[]> {
  const boards = new Map<string, Board | undefined>(
    record.boards.map((board) => [sha256(JSON.stringify(board)), boardSchema.safeParse(board).data]),
  );
  const steps: Step[] = [];
  let running = '';
  for (const [place, { hash, step: raw }] of record.steps.entries()) {
    const parsed = parseFields(storedStepSchema, upgraded(raw));
    if (!parsed.ok) return refuse([`Step ${place + 1} is damaged.`, ...parsed.error]);
    const board = boards.get(parsed.value.battle.board);
    if (!board) return refuse([`Step ${place + 1}: its map is missing, or was changed.`]);
    const step = { ...parsed.value, battle: { ...parsed.value.battle, board } };
    running = chainHash(running, JSON.stringify(raw));
    if (running !== hash)
      return refuse([
        `${stepName(step, place)}: it does not match its hash, so it was changed, or a step before it was taken out.`,
      ]);
    steps.push(step);
  }
  return ok(steps);
}

const isReplayable = ({ kind, engine }: Step) => kind === 'advance' && engine === ENGINE_VERSION;

function stepFault(step: Step, earlier: Step[], seed: string | undefined): string | undefined {
  if (seed === undefined || sha256(seed) !== step.seedHash)
    return 'the seed does not match the hash that was posted for it';
  const fault = sequenceFault(step, earlier) ?? rollFault(step, seed) ?? eventFault(step);
  if (fault || !isReplayable(step)) return fault;
  try {
    return replayFault(step, earlier, required(earlier.at(-1), 'step').battle, seed);
  } catch (error) {
    return `it cannot be played again (${oneLine(String(error))})`;
  }
}

function firstFault(steps: Step[], seeds: string[]): string | undefined {
  let reopenings = 0;
  for (const [place, step] of steps.entries()) {
    if (step.kind === 'undo' && steps[place - 1]?.battle.phase === 'over') reopenings++;
    const fault = stepFault(step, steps.slice(0, place), seeds[reopenings]);
    if (fault) return `${stepName(step, place)}: ${fault}.`;
  }
  return steps.at(-1)?.battle.phase === 'over'
    ? undefined
    : `The record stops at step ${steps.length}, before the battle's end.`;
}

/** What a hash from the channel proves. A record that agrees only with itself could have been made afresh. */
function anchor({ steps, seeds }: BattleRecord, typed: string | undefined): Result<string, string[]> {
  if (typed === undefined)
    return ok(
      "This shows that the record agrees with itself. To show that it is the channel's, give --hash from the last post's footer.",
    );
  const hash = typed.toLowerCase().replace(/^\s*record|[\s`]/g, '');
  if (!/^[0-9a-f]+$/.test(hash) || hash.length < FOOTER_HASH_LENGTH || hash.length > 64) {
    return refuse([
      `A hash is ${FOOTER_HASH_LENGTH} to 64 digits of 0-9 and a-f, from after "Record" in a report's footer, or from the first post.`,
    ]);
  }
  const covered = steps.findIndex((step) => step.hash.startsWith(hash)) + 1;
  if (covered === steps.length)
    return ok('The hash is that of the last step, so this is the whole battle as it was posted.');
  if (covered > 0)
    return ok(
      `The hash vouches for steps 1 to ${covered} of ${steps.length}. The last post's footer would vouch for all.`,
    );
  if (seeds.some((seed) => sha256(seed).startsWith(hash))) {
    return ok(
      "The hash is the seed's, so its dice were fixed beforehand. The last post's footer would vouch for the orders too.",
    );
  }
  if (steps.some(({ was }) => was?.startsWith(hash))) {
    return refuse([
      `The record agrees with itself, but says that it was sealed again after ${hash} was posted, to remove a member's id. So that hash can no longer vouch for it.`,
      'Give the hash from the post "The record is sealed again". If the channel has no such post, the record was rewritten.',
    ]);
  }
  return refuse([`No step or seed has the hash ${hash}, so this is another battle's record, or it was rewritten.`]);
}

/** What has been taken out of the record at members' request. A listed member must be one whom the hashes cover. */
function removals({ steps, members }: BattleRecord): Result<string[], string[]> {
  const unclaimed = new Set(steps.flatMap(({ step }) => aliasesIn(JSON.stringify(step))));
  const stranger = members.find((member) => !unclaimed.delete(aliasOf(member)));
  if (stranger) return refuse([`The list of members was changed: ${clip(oneLine(stranger.id), 40)} is in no step.`]);
  const removed = `Removed: the id of ${plural(unclaimed.size, 'member')}, so the record no longer says who that was. Every order, roll and result is there, and was checked.`;
  const resealed =
    'The record was sealed again to remove an id. The channel should have a post that says so; hashes posted before it no longer match.';
  return ok([...(unclaimed.size > 0 ? [removed] : []), ...(steps.some(({ was }) => was) ? [resealed] : [])]);
}

/** Checks a file from `/battle export`. `hash` is a running hash from a footer, or the seed's. A refusal names the step at fault. */
export function verifyExport(bytes: Uint8Array, hash?: string, limit = MAX_RECORD_BYTES): Result<Verified, string[]> {
  const record = readRecord(bytes, limit);
  if (!record.ok) return record;
  if (!record.value.finished)
    return refuse(['This battle was still running, so the file has no seed. Export it again once it is over.']);
  const read = readSteps(record.value);
  if (!read.ok) return read;
  const steps = read.value;
  const fault = firstFault(steps, record.value.seeds);
  if (fault) return refuse([fault]);
  const removed = removals(record.value);
  if (!removed.ok) return removed;
  const anchored = anchor(record.value, hash);
  if (!anchored.ok) return anchored;

  const rolls = sum(steps.map((step) => step.rolls.length));
  const replayed = steps.filter(isReplayable).length;
  const notReplayed = steps.filter(({ kind }) => kind === 'advance').length - replayed;
  const last = record.value.steps.at(-1)?.hash ?? '';
  const byGm = steps.flatMap((step, place) =>
    step.kind === 'edit' || step.kind === 'undo'
      ? `  ${stepName(step, place)}: ${gistOf(step.note, record.value.members)}`
      : [],
  );
  const lines = [
    `${oneLine(steps.at(-1)?.battle.name ?? '')}: ${plural(steps.length, 'step')} and ${plural(rolls, 'roll')} check out, and ${replayed} of the steps were played again.`,
    ...(notReplayed > 0
      ? [
          `Not played again: ${plural(notReplayed, 'step')} of another version of Lancepost. Only their rolls and hashes were checked.`,
        ]
      : []),
    ...(byGm.length > 0 ? ['Each of these should have a post in the channel:', ...byGm] : []),
    ...removed.value,
    `The last hash is ${last}.`,
    anchored.value,
  ];
  return ok({ steps: steps.length, rolls, replayed, notReplayed, hash: last, lines });
}
