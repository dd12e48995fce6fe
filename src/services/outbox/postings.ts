import { asIfArrived } from '../../battle/state/reinforcements.js';
import type { Campaign, Posting } from '../../campaign/company.js';
import { findUnit } from '../../rules/field.js';
import { groupBy } from '../../rules/lists.js';
import { required } from '../../rules/result.js';
import type { Db } from '../../store/database.js';
import { loadGame } from '../../store/games.js';

/** A battle never gives a label twice, so whatever bears ours is our unit. */
function onTheMap(db: Db, gameId: number, postings: readonly Posting[]): Posting[] {
  const { battle } = required(loadGame(db, gameId), `game ${gameId}`);
  const everyone = asIfArrived(battle);
  return postings.filter(({ label }) => findUnit(everyone, label));
}

/** Frees the units that were removed in set-up, or whose arrival was undone; neither tells the campaign. */
export function reconciled(db: Db, campaign: Campaign): Campaign {
  const byGame = groupBy(campaign.postings, ({ gameId }) => gameId);
  const postings = [...byGame].flatMap(([gameId, some]) => onTheMap(db, gameId, some));
  const gone = campaign.postings.filter((posting) => !postings.includes(posting));
  return { ...campaign, postings, recalled: [...campaign.recalled, ...gone] };
}
