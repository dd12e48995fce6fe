import { ENGINE_VERSION } from '../../battle/advance.js';
import { oneLine } from '../../formats/fileText.js';
import type { BattleRecord } from '../../formats/record/record.js';
import { clip } from '../../game/message.js';
import { groupBy, sum } from '../../rules/lists.js';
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
import type { Step } from '../../store/steps.js';
import { FOOTER_HASH_LENGTH } from '../../views/report/report.js';
import { plural } from '../../views/text.js';
import { readRecord, readSteps, stepName } from './readRecord.js';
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

function gistOf(note: string, members: readonly Member[]): string {
  const plain = withAliasesAs(unmasked(note, members), FORMER_MEMBER).replace(/[*`\\]/g, '');
  return clip(oneLine(plain.replace(/<@([^>]+)>/g, 'member $1')), 200);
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

/** A forger could claim another engine to escape the replay, so each such claim is spelt out. */
function unplayed(steps: readonly Step[]): string[] {
  const rounds = steps.filter((step) => step.kind === 'advance' && !isReplayable(step));
  return [...groupBy(rounds, ({ engine }) => engine)].map(([engine, played]) => {
    const [first, last] = [played[0], played.at(-1)].map((step) => step?.battle.revision);
    const which = first === last ? `step ${first}` : `from step ${first} to step ${last}`;
    const age = engine < ENGINE_VERSION ? 'an older' : 'a newer';
    return `Not played again: ${plural(played.length, 'step')} (${which}), said to be of ${age} engine, version ${engine}; this is version ${ENGINE_VERSION}. Only rolls and hashes were checked there, not what came of them.`;
  });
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
    `${oneLine(steps.at(-1)?.battle.name ?? '')}: ${plural(steps.length, 'step')} and ${plural(rolls, 'roll')} check out, and ${replayed} of the steps were played again. The other ${steps.length - replayed} were only checked.`,
    ...unplayed(steps),
    ...(byGm.length > 0 ? ['Each of these should have a post in the channel:', ...byGm] : []),
    ...removed.value,
    `The last hash is ${last}.`,
    anchored.value,
  ];
  return ok({ steps: steps.length, rolls, replayed, notReplayed, hash: last, lines });
}
