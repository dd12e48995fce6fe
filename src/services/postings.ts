import { z } from 'zod';
import { canonical } from '../campaign/changes.js';
import type { Campaign, Posting } from '../campaign/company.js';
import { designName } from '../rules/design.js';
import { groupBy } from '../rules/lists.js';
import { required } from '../rules/result.js';
import { fateSchema } from '../rules/unit.js';
import type { Db } from '../store/database.js';
import { loadGame } from '../store/games.js';
import { unpack } from '../store/json.js';
import { stepRows } from '../store/steps.js';

/** A unit in the record. Only what is looked at is parsed; the rest is kept to compare states by. */
const sightingSchema = z.looseObject({
  id: z.string(),
  fate: fateSchema.nullable(),
  pilot: z.looseObject({ name: z.string() }),
  design: z.object({ chassis: z.string(), model: z.string() }),
});
type Sighting = z.infer<typeof sightingSchema>;

const frameSchema = z.object({ battle: z.object({ units: z.array(sightingSchema) }) });

interface Frame {
  revision: number;
  kind: string;
  units: readonly Sighting[];
}

/** Set-up leaves no record to follow. The GM may rename our pilots there, but none is ever nameless. */
const resembles = ({ label, design }: Posting, unit: Sighting) =>
  unit.id === label && designName(unit.design) === design && unit.pilot.name !== '';

/**
 * Follows a label through the record. Once it has been off the map, whatever bears it is another unit,
 * until an undo restores a state in which it was ours. A unit that the GM removes stays listed, as withdrawn.
 */
function isStillOurs(posting: Posting, frames: readonly Frame[]): boolean {
  const earlier = new Map<string, 'ours' | 'removed' | 'other'>();
  let standing: 'ours' | 'removed' | 'other' = 'other';
  let hadLeft = false;
  for (const { revision, kind, units } of frames) {
    const unit = units.find(({ id }) => id === posting.label);
    if (!unit) {
      standing = 'other';
      continue;
    }
    const [state, hasLeft] = [canonical(unit), unit.fate === 'withdrawn'];
    if (posting.since === null ? kind === 'setup' : revision === posting.since) {
      standing = resembles(posting, unit) ? 'ours' : 'other';
    } else if (kind === 'undo') standing = earlier.get(state) ?? standing;
    else if (kind === 'edit' && standing !== 'other' && hasLeft !== hadLeft) standing = hasLeft ? 'removed' : 'ours';
    earlier.set(state, standing);
    hadLeft = hasLeft;
  }
  return standing === 'ours';
}

function onTheMap(db: Db, gameId: number, postings: readonly Posting[]): Posting[] {
  const rows = stepRows(db, gameId);
  // A round neither adds nor removes a unit, so most records need not be read.
  if (rows.every(({ kind }) => kind === 'setup' || kind === 'advance')) {
    const { battle } = required(loadGame(db, gameId), `game ${gameId}`);
    return postings.filter((posting) => battle.units.some((unit) => resembles(posting, unit)));
  }
  const frames = rows.map(({ revision, kind, data }) => ({ revision, kind, ...unpack(frameSchema, data).battle }));
  return postings.filter((posting) => isStillOurs(posting, frames));
}

/** Sorts the campaign's postings by whether their units are on a map now, which edits and undos change unannounced. */
export function reconciled(db: Db, campaign: Campaign): Campaign {
  const all = [...campaign.postings, ...campaign.recalled];
  const present = [...groupBy(all, ({ gameId }) => gameId)].flatMap(([gameId, some]) => onTheMap(db, gameId, some));
  // A machine that was removed, deployed again and then also put back counts once, as its later self.
  const postings = present.filter(
    (posting) =>
      !present.some(
        (other) =>
          other.source === posting.source && other.place === posting.place && (other.since ?? 0) > (posting.since ?? 0),
      ),
  );
  return { ...campaign, postings, recalled: all.filter((posting) => !postings.includes(posting)) };
}
