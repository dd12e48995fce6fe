import { z } from 'zod';
import { battleSchema } from '../battle/state.js';
import { canonical } from '../campaign/changes.js';
import type { Campaign, Posting } from '../campaign/company.js';
import { likenessOf } from '../campaign/deployment.js';
import { groupBy } from '../rules/lists.js';
import { required } from '../rules/result.js';
import type { Unit } from '../rules/unit.js';
import type { Db } from '../store/database.js';
import { loadGame } from '../store/games.js';
import { unpack } from '../store/json.js';
import { stepRows } from '../store/steps.js';

interface Frame {
  revision: number;
  kind: string;
  units: readonly Unit[];
}

const frameSchema = z.object({ battle: battleSchema.pick({ units: true }) });

const resembles = ({ label, likeness }: Posting, unit: Unit) =>
  unit.id === label && likenessOf(unit, unit.pilot.name) === likeness;

/**
 * Follows a label through the record. Once it has been off the map, whatever bears it is another unit,
 * until an undo restores a state in which it was ours.
 */
function isStillOurs(posting: Posting, frames: readonly Frame[]): boolean {
  const wasOurs = new Map<string, boolean>();
  let ours = false;
  for (const { revision, kind, units } of frames) {
    const unit = units.find(({ id }) => id === posting.label);
    if (!unit) {
      ours = false;
      continue;
    }
    const state = canonical(unit);
    if (posting.since === null ? kind === 'setup' : revision === posting.since) ours = resembles(posting, unit);
    else if (kind === 'undo') ours = wasOurs.get(state) ?? ours;
    wasOurs.set(state, ours);
  }
  return ours;
}

function onTheMap(db: Db, gameId: number, postings: readonly Posting[]): Posting[] {
  const { battle } = required(loadGame(db, gameId), `game ${gameId}`);
  const rows = stepRows(db, gameId);
  // A round neither adds, removes nor renames a unit, so most records need not be read.
  if (rows.every(({ kind }) => kind === 'setup' || kind === 'advance')) {
    return postings.filter((posting) => battle.units.some((unit) => resembles(posting, unit)));
  }
  const frames = rows.map(({ revision, kind, data }) => ({
    revision,
    kind,
    units: unpack(frameSchema, data).battle.units,
  }));
  return postings.filter((posting) => isStillOurs(posting, frames));
}

/** Sorts the campaign's postings by whether their units are on a map now, which edits and undos change unannounced. */
export function reconciled(db: Db, campaign: Campaign): Campaign {
  const all = [...campaign.postings, ...campaign.recalled];
  const postings = [...groupBy(all, ({ gameId }) => gameId)].flatMap(([gameId, some]) => onTheMap(db, gameId, some));
  return { ...campaign, postings, recalled: all.filter((posting) => !postings.includes(posting)) };
}
