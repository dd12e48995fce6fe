import { canonical } from '../campaign/changes.js';
import type { Campaign, Posting } from '../campaign/company.js';
import { likenessOf } from '../campaign/deployment.js';
import { groupBy } from '../rules/lists.js';
import { required } from '../rules/result.js';
import type { Unit } from '../rules/unit.js';
import type { Db } from '../store/database.js';
import { loadGame } from '../store/games.js';
import { unpack } from '../store/json.js';
import { stepRows, storedStepSchema } from '../store/steps.js';

interface Frame {
  revision: number;
  kind: string;
  units: readonly Unit[];
}

/**
 * Follows a label through the record. Once it has been off the map, whatever bears it is another unit,
 * until an undo restores a state in which it was ours.
 */
function isStillOurs({ label }: Posting, since: number, frames: readonly Frame[]): boolean {
  const wasOurs = new Map<string, boolean>();
  let ours = false;
  for (const { revision, kind, units } of frames) {
    const unit = units.find(({ id }) => id === label);
    if (!unit) {
      ours = false;
      continue;
    }
    const state = canonical(unit);
    if (revision === since) ours = true;
    else if (kind === 'undo') ours = wasOurs.get(state) ?? ours;
    wasOurs.set(state, ours);
  }
  return ours;
}

function onTheMap(db: Db, gameId: number, postings: readonly Posting[]): Posting[] {
  const { battle } = required(loadGame(db, gameId), `game ${gameId}`);
  const rows = stepRows(db, gameId);
  let frames: Frame[] | undefined;
  return postings.filter((posting) => {
    const { since, label, likeness } = posting;
    const unit = battle.units.find(({ id }) => id === label);
    if (!unit) return false;
    // A battle that failed to start has no record yet, whatever `since` expected.
    if (since === null || rows.length === 0) return likenessOf(unit, unit.pilot.name) === likeness;
    // A round neither adds units nor removes them.
    if (rows.every(({ revision, kind }) => revision <= since || kind === 'advance')) return true;
    frames ??= rows.map(({ revision, kind, data }) => ({
      revision,
      kind,
      units: unpack(storedStepSchema, data).battle.units,
    }));
    return isStillOurs(posting, since, frames);
  });
}

/** Sorts the campaign's postings by whether their units are on a map now, which edits and undos change unannounced. */
export function reconciled(db: Db, campaign: Campaign): Campaign {
  const all = [...campaign.postings, ...campaign.recalled];
  const postings = [...groupBy(all, ({ gameId }) => gameId)].flatMap(([gameId, some]) => onTheMap(db, gameId, some));
  return { ...campaign, postings, recalled: all.filter((posting) => !postings.includes(posting)) };
}
