import type { Game } from '../battle/game.js';
import { changeBetween, revert } from '../campaign/changes.js';
import type { Campaign, Posting } from '../campaign/company.js';
import { deploy, marchersOf, withLancesJoined } from '../campaign/deployment.js';
import { reversalOf } from '../campaign/ledger.js';
import { mil } from '../campaign/money.js';
import { released, settle } from '../campaign/settlement.js';
import { sum } from '../rules/lists.js';
import { deleteSettlement, insertSettlement, loadSettlement, saveCampaign } from '../store/campaigns.js';
import { saveGame } from '../store/games.js';
import { appendEntry, balanceOf, entriesOf } from '../store/ledger.js';
import { afterActionMessage, calledOffMessage, unsettledMessage } from '../views/campaign/afterAction.js';
import { bandsArriveMessage } from '../views/campaign/deployment.js';
import type { App } from './app.js';
import { amend, denyIf, openCampaign } from './books.js';
import { post } from './record.js';
import { orDeny } from './refusal.js';

const campaignBehind = (app: App, { contract, practice }: Game): Campaign | undefined =>
  contract && !practice ? openCampaign(app, contract.campaignId) : undefined;

/**
 * Called in the transaction before a battle's first step. Deploys the hired bands that are waiting, and fixes the
 * prices that the battle will be settled at. Returns the game, saved.
 */
export function beforeStart(app: App, game: Game): Game {
  const campaign = campaignBehind(app, game);
  if (!campaign) return game;
  // A band that the GM took off this map stays off it.
  const placed = [...campaign.postings, ...campaign.recalled.filter(({ gameId }) => gameId === game.id)];
  const waiting = campaign.bands.filter(({ id, hired }) => hired && !placed.some(({ source }) => source === id));
  const deployment = orDeny(deploy(campaign, game, waiting.flatMap(marchersOf)));
  const { company, field, arrivals } = deployment;
  saveCampaign(app.db, { ...campaign, ...company, terms: { ...company.terms, [game.id]: company.prices } });
  if (arrivals.length > 0) post(app, game, bandsArriveMessage(deployment));
  return saveGame(app.db, { ...game, seats: field.seats, battle: withLancesJoined(company, field) });
}

const idsIn = (postings: readonly Posting[]) => postings.flatMap(({ source, crew }) => [source, crew ?? source]);

/** Called in the transaction that ends a battle, one that never began included. */
export function settleBattle(app: App, game: Game): void {
  const before = campaignBehind(app, game);
  if (!before || loadSettlement(app.db, game.id)) return;
  const { id, battle, contract } = game;
  const settlement = battle.round > 0 ? settle(before, { id, battle, pay: contract?.pay ?? null }) : undefined;
  const company = settlement?.company ?? released(before, id);
  const balance = balanceOf(app.db, before.id);
  const postings = before.postings.filter(({ gameId }) => gameId === id);
  const recalled = before.recalled.filter(({ gameId }) => gameId === id);
  insertSettlement(app.db, id, {
    // Even those who come home without a scratch must stay as they are for an undo to send them back.
    change: changeBetween(before, company, idsIn(postings)),
    postings,
    recalled,
    atHome: changeBetween(before, before, idsIn(recalled)),
    terms: before.terms[id] ?? null,
    balance,
    entries: (settlement?.entries ?? []).map((entry) =>
      appendEntry(app.db, before.id, { ...entry, at: app.now(), by: null, gameId: id }),
    ),
  });
  const campaign = amend(app, before, company);
  if (settlement) post(app, game, afterActionMessage(campaign, battle.name, settlement, balanceOf(app.db, before.id)));
  else if (postings.length > 0) post(app, game, calledOffMessage(campaign));
}

function prevented(why: string | null): void {
  denyIf(why && `The battle has been settled into the campaign, and that cannot be taken back. ${why}`);
}

/** Called in the transaction that undoes a battle's ending. Throws a Refusal that says what prevents it. */
export function unsettleBattle(app: App, game: Game): void {
  const campaign = campaignBehind(app, game);
  const settlement = loadSettlement(app.db, game.id);
  if (!campaign || !settlement) return;
  const { change, postings, recalled, atHome, terms } = settlement;
  if (campaign.battles.includes(game.id) && campaign.battles.at(-1) !== game.id) {
    prevented('The company has fought another battle since.');
  }
  const reverted = revert(campaign, change);
  if (!reverted.ok) prevented(`${reverted.error} /company reverse takes back a repair, sale or hire.`);
  const company = orDeny(reverted);

  const ledger = entriesOf(app.db, campaign.id);
  const standing = ledger.filter(
    ({ number }) => settlement.entries.includes(number) && !ledger.some(({ reverses }) => reverses === number),
  );
  const owed = sum(standing.map(({ amount }) => amount));
  const balance = balanceOf(app.db, campaign.id) - owed;
  if (owed > 0 && balance < Math.min(0, settlement.balance)) {
    prevented(`Its pay has been spent: the company would be left with ${mil(balance)}. Reverse a purchase first.`);
  }
  for (const entry of standing) {
    appendEntry(app.db, campaign.id, { ...reversalOf(entry), at: app.now(), by: null, gameId: game.id });
  }
  const amended = amend(app, campaign, {
    ...company,
    battles: company.battles.filter((id) => id !== game.id),
    terms: { ...company.terms, ...(terms && { [game.id]: terms }) },
    postings: [...company.postings, ...postings],
  });
  if (revert(company, atHome).ok) saveCampaign(app.db, { ...amended, recalled: [...amended.recalled, ...recalled] });
  deleteSettlement(app.db, game.id);
  // Addressed to the bare channel, so that the undo does not cancel it along with the battle's own posts.
  if (standing.length > 0)
    post(app, { guildId: game.guildId, channelId: game.channelId }, unsettledMessage(campaign, balance));
}
