import { setImmediate as breathe } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { z } from 'zod';
import type { BattleEvent } from '../../battle/state/events.js';
import { RECORD_FORMAT, RECORD_VERSION } from '../../formats/record/record.js';
import type { Game } from '../../game/game.js';
import type { Attachment } from '../../game/message.js';
import { boardText, loadBoard } from '../../store/boards.js';
import { unpack } from '../../store/json.js';
import { membersOf } from '../../store/privacy/aliases.js';
import { stepRows, storedStepSchema } from '../../store/steps.js';
import type { App } from '../app.js';
import { deny } from '../refusal.js';

/** Discord's 10 MiB, less room for the message. */
const MOST_BYTES = 10 * 2 ** 20 - 2 ** 16;
const MOST_PLAIN_BYTES = 2 * 2 ** 20;

const boardRefSchema = z.object({ battle: z.object({ board: z.string() }) });

export const fileStem = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 40) ?? 'battle';

function withoutOrder(event: BattleEvent): object {
  if (!('order' in event)) return event;
  const { order: _, ...rest } = event;
  return rest;
}

/** Only what the channel has seen. Orders of past rounds go too, since many of them still stand. */
function publicPart(data: string): string {
  const { kind, engine, key, seedHash, by, note, rolls, events, battle } = unpack(storedStepSchema, data);
  const { commanders: _, ...field } = battle;
  return JSON.stringify({
    kind,
    engine,
    key,
    seedHash,
    by,
    note,
    rolls,
    events: events.map(withoutOrder),
    battle: field,
  });
}

/** Gzip opens anywhere. Brotli sees from one step of a huge battle to the next, which is nearly the same. */
export async function fitted(name: string, data: Buffer, limit = MOST_BYTES): Promise<Attachment> {
  if (data.length <= Math.min(limit, MOST_PLAIN_BYTES)) return { name, data };
  const zipped = await promisify(gzip)(data);
  if (zipped.length <= limit) return { name: `${name}.gz`, data: zipped };
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const squeezed = await promisify(brotliCompress)(data, { params });
  if (squeezed.length <= limit) return { name: `${name}.br`, data: squeezed };
  return deny("This record is too large for Discord even when compressed. It is safe in the host's database.");
}

/** Reads the record now, and returns the slower work of making its file. */
export function exportRecord(app: App, game: Game): () => Promise<Attachment> {
  const rows = stepRows(app.db, game.id);
  if (rows.length === 0)
    deny('This battle has no record, because it has not been started. `/battle save` keeps a set-up.');
  const finished = game.battle.phase === 'over';
  const members = membersOf(app.db, game.id);
  return async () => {
    const boards = new Set<string>();
    const steps: string[] = [];
    for (const { hash, formerHash, data } of rows) {
      boards.add(unpack(boardRefSchema, data).battle.board);
      const was = formerHash ? `"was":"${formerHash}",` : '';
      steps.push(`{"hash":"${hash}",${was}"step":${finished ? data : publicPart(data)}}`);
      await breathe();
    }
    const seeds = finished ? [...game.pastSeeds, game.seed] : game.pastSeeds;
    const text = [
      `{"format":"${RECORD_FORMAT}","version":${RECORD_VERSION},"finished":${finished},"seeds":${JSON.stringify(seeds)},`,
      `"members":${JSON.stringify(members)},`,
      `"steps":[\n${steps.join(',\n')}\n],`,
      `"boards":[\n${[...boards].map((hash) => boardText(loadBoard(app.db, hash))).join(',\n')}\n]}\n`,
    ].join('\n');
    return fitted(`${fileStem(game.battle.name)}-record.json`, Buffer.from(text));
  };
}
