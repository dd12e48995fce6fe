import { LRUCache } from 'lru-cache';
import { type GameFile, splitFileName } from '../formats/files.js';
import { designKey } from '../formats/fileText.js';
import { withoutModules } from '../formats/megamek/mul/designs.js';
import type { Design } from '../rules/units/design.js';
import { fullNamesOf } from '../rules/units/designNames.js';
import type { App } from '../services/app.js';
import { deny, orDeny } from '../services/refusal.js';
import { readMegamekUpload } from '../services/uploads.js';
import { campaignsOf, loadCampaign } from '../store/campaigns.js';
import { escapeText } from '../views/text.js';
import type { Context } from './define.js';
import { flag, optional, type Uploaded } from './options.js';

const AN_HOUR = 3_600_000;

/** What a bot remembers of recent uploads. It is never stored, and is gone in an hour. */
export function shortMemory<T extends object>(max: number): (app: App) => LRUCache<string, T> {
  const memories = new WeakMap<App, LRUCache<string, T>>();
  return (app) => {
    const memory = memories.get(app) ?? new LRUCache<string, T>({ max, ttl: AN_HOUR, ttlAutopurge: true });
    memories.set(app, memory);
    return memory;
  };
}

export const approximateOption = optional(flag('Play unlisted equipment as dead weight, or as its nearest relative'));

const recentDesigns = shortMemory<Design>(1000);
const keyIn = ({ caller }: Context, name: string) => `${caller.guildId} ${designKey(name)}`;

function designsInUse({ app, caller, game }: Context): Map<string, Design> {
  const owned = campaignsOf(app.db, caller.guildId).flatMap(({ id }) => loadCampaign(app.db, id)?.assets ?? []);
  const machines = [...owned.map(({ machine }) => machine).reverse(), ...(game?.battle.units ?? [])];
  return new Map(
    machines.flatMap(({ design }) => fullNamesOf(design).map((name) => [designKey(name), withoutModules(design)])),
  );
}

/** A force list may name a unit of the library, or one that this server has just uploaded, fields here or owns. */
export function readUpload(context: Context, upload: Uploaded, approximate = false): GameFile {
  const library = context.app.library.allowing(approximate);
  const recent = recentDesigns(context.app);
  let inUse: Map<string, Design> | undefined;
  const atHand = (named: string) => {
    inUse ??= designsInUse(context);
    return recent.get(keyIn(context, named)) ?? inUse.get(designKey(named));
  };
  const file = orDeny(
    readMegamekUpload(context.app, upload, (named) => library.design(named) ?? atHand(named), approximate),
  );
  if (file.kind === 'unit') for (const name of fullNamesOf(file.design)) recent.set(keyIn(context, name), file.design);
  return file;
}

export const noteLines = (notes: readonly string[]) => notes.map((note) => `ℹ️ ${escapeText(note)}`);

/** The one unit in a file, and lines that say what of it plays as something else. */
export function uploadedDesign(
  context: Context,
  upload: Uploaded,
  approximate = false,
): { design: Design; advice: string[] } {
  const file = splitFileName(upload.name).format === 'mul' ? undefined : readUpload(context, upload, approximate);
  if (file?.kind !== 'unit')
    deny('`file` must hold one unit: a `.mtf` or `.blk`. A `.mul` goes to `/battle add` or `/company buy`.');
  return { design: file.design, advice: noteLines(file.notes) };
}
