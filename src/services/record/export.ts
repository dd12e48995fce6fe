import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { RECORD_FORMAT, RECORD_VERSION } from '../../formats/record/record.js';
import type { Game } from '../../game/game.js';
import type { Attachment } from '../../game/message.js';
import { boardsIn, storedBoard } from '../../store/boards.js';
import type { Db } from '../../store/database.js';
import { designsIn, storedDesign } from '../../store/designs.js';
import { membersOf } from '../../store/privacy/aliases.js';
import { eachStepRow, hasRecord, stepRow } from '../../store/steps.js';
import type { App } from '../app.js';
import { deny } from '../refusal.js';
import { createQueue } from '../workers/queue.js';
import { fitted } from './fitted.js';

/** One for the process, whose memory it guards. Two at once, so that one huge record does not hold up all others. */
const queue = createQueue({ what: 'exports', atOnce: 2, most: { member: 25, server: 50, all: 200 } });

export const fileStem = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 40) ?? 'battle';

const without = (field: string) => z.looseObject({}).transform(({ [field]: _, ...rest }) => rest);

/** Of a step of any version, only what the channel has seen. Orders of past rounds go too, since many still stand. */
const publicPart = z.object({
  version: z.int(),
  kind: z.string(),
  engine: z.int(),
  key: z.string(),
  seedHash: z.string(),
  by: z.string().nullable(),
  note: z.string().optional(),
  rolls: z.unknown().optional(),
  events: z.array(without('order')).optional(),
  battle: without('commanders').optional(),
});

/** A part cut from a text keeps all of that text in memory. */
const copied = (part: string) => Buffer.from(part).toString();

const changed = (): never => deny("This battle's record changed while it was being exported. Try again.");

/** The record up to the game's revision, each row as it was stored. Other commands have their turn between rows. */
async function* recordText(db: Db, { id, battle, seed, pastSeeds }: Game): AsyncGenerator<string> {
  // Removing a member can seal a record again, and deleting a server takes it away.
  const lastHash = () => stepRow(db, id, battle.revision)?.hash ?? changed();
  const began = lastHash();
  const finished = battle.phase === 'over';
  const seeds = JSON.stringify(finished ? [...pastSeeds, seed] : pastSeeds);
  yield `{"format":"${RECORD_FORMAT}","version":${RECORD_VERSION},"finished":${finished},"seeds":${seeds},\n"steps":[`;

  const named = { boards: new Set<string>(), designs: new Set<string>() };
  for (const { revision, hash, formerHash, data } of eachStepRow(db, id)) {
    const step = finished ? data : JSON.stringify(publicPart.parse(JSON.parse(data)));
    for (const board of boardsIn(step)) named.boards.add(copied(board));
    for (const design of designsIn(step)) named.designs.add(copied(design));
    const was = formerHash ? `"was":"${formerHash}",` : '';
    yield `${revision > 1 ? ',' : ''}\n{"hash":"${hash}",${was}"step":${step}}`;
    if (revision === battle.revision) break;
    await breathe();
  }

  for (const [list, stored] of [
    ['boards', storedBoard],
    ['designs', storedDesign],
  ] as const) {
    yield `\n],\n"${list}":[`;
    for (const [place, hash] of [...named[list]].entries()) {
      if (!hasRecord(db, id)) changed();
      yield `${place > 0 ? ',' : ''}\n${stored(db, hash)}`;
      await breathe();
    }
  }
  if (lastHash() !== began) changed();
  yield `\n],\n"members":${JSON.stringify(membersOf(db, id))}}\n`;
}

/** Returns the slow work of making the file, which waits its turn among servers and members. */
export function exportRecord({ db }: App, game: Game, userId: string): () => Promise<Attachment> {
  if (!hasRecord(db, game.id))
    deny('This battle has no record, because it has not been started. `/battle save` keeps a set-up.');
  const name = `${fileStem(game.battle.name)}-record.json`;
  return () => queue.run({ guildId: game.guildId, userId }, () => fitted(name, () => recordText(db, game)));
}
