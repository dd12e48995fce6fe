import { asIfArrived } from '../../battle/state/reinforcements.js';
import { settleAndDebrief } from '../../campaign/careers/debrief.js';
import { type Change, changeBetween, revert, touchedIds } from '../../campaign/changes.js';
import type { Campaign, Company, Posting } from '../../campaign/company.js';
import { deploy, marchersOf, withLancesJoined } from '../../campaign/deployment.js';
import { type Entry, reversalOf } from '../../campaign/ledger.js';
import { mil } from '../../campaign/money.js';
import { defaultPay, released } from '../../campaign/settlement.js';
import type { Game } from '../../game/game.js';
import { sum } from '../../rules/lists.js';
import { deleteSettlement, insertSettlement, loadSettlement, saveCampaign } from '../../store/campaigns.js';
import { saveGame } from '../../store/games.js';
import { appendEntry, balanceOf, changeOf, entriesOf } from '../../store/ledger.js';
import { loadStep } from '../../store/steps.js';
import { afterActionMessage, calledOffMessage, unsettledMessage } from '../../views/campaign/afterAction.js';
import { bandsArriveMessage, contractMessage } from '../../views/campaign/deployment.js';
import { joined } from '../../views/text.js';
import type { App } from '../app.js';
import { post } from '../record/post.js';
import { orDeny } from '../refusal.js';
import { amend, denyIf, openCampaign } from './books.js';

export const campaignBehind = (app: App, { contract, practice }: Game): Campaign | undefined =>
  contract && !practice ? openCampaign(app, contract.campaignId) : undefined;

/** Fixes what a win pays and the prices that the battle will be settled at, and tells the channel. Saves both. */
export function signContract(app: App, campaign: Campaign, game: Game): Game {
  const prices = campaign.terms[game.id] ?? campaign.prices;
  const pay = game.contract?.pay ?? defaultPay(asIfArrived(game.battle), prices);
  saveCampaign(app.db, { ...campaign, terms: { ...campaign.terms, [game.id]: prices } });
  post(app, game, contractMessage(campaign, pay));
  return saveGame(app.db, { ...game, contract: { campaignId: campaign.id, pay } });
}

/** A battle begun by 0.1.0 did not keep the pay that it announced, which was worked out from its opening field. */
const agreedPay = (app: App, { terms, prices }: Campaign, { id, battle, contract }: Game) =>
  contract?.pay ?? defaultPay(loadStep(app.db, id, 1)?.battle ?? battle, terms[id] ?? prices);

/** Called in the transaction before a battle's first step. Deploys the hired bands that are waiting. Returns the game, saved. */
export function beforeStart(app: App, game: Game): Game {
  const campaign = campaignBehind(app, game);
  if (!campaign) return game;
  // A band that the GM took off this map stays off it.
  const placed = [...campaign.postings, ...campaign.recalled.filter(({ gameId }) => gameId === game.id)];
  const waiting = campaign.bands.filter(({ id, hired }) => hired && !placed.some(({ source }) => source === id));
  const deployment = orDeny(deploy(campaign, game, waiting.flatMap(marchersOf)));
  const { company, field, arrivals } = deployment;
  const started = { ...game, seats: field.seats, battle: withLancesJoined(company, field) };
  if (arrivals.length > 0) post(app, game, bandsArriveMessage(deployment));
  return signContract(app, { ...campaign, ...company }, started);
}

const idsIn = (postings: readonly Posting[]) => postings.flatMap(({ source, crew }) => [source, crew ?? source]);

/** Called in the transaction that ends a battle, one that never began included. */
export function settleBattle(app: App, game: Game): void {
  const before = campaignBehind(app, game);
  if (!before || loadSettlement(app.db, game.id)) return;
  // Whoever never arrived comes home as whole as those who were never hit.
  const [id, battle] = [game.id, asIfArrived(game.battle)];
  const balance = balanceOf(app.db, before.id);
  const messageId = game.status?.messageId ?? null;
  const { settlement, debrief } =
    battle.round > 0
      ? settleAndDebrief(before, { id, battle, pay: agreedPay(app, before, game) }, balance, messageId)
      : {};
  const company = debrief?.company ?? released(before, id);
  // A mission's entry has a change of its own, so that it can be reversed alone. The rest is the settlement's.
  const settled = settlement && debrief?.entry ? settlement.company : company;
  const postings = before.postings.filter(({ gameId }) => gameId === id);
  const stamp = { at: app.now(), by: null, gameId: id };
  const entries = (settlement?.entries ?? []).map((entry) => appendEntry(app.db, before.id, { ...entry, ...stamp }));
  if (debrief?.entry)
    entries.push(appendEntry(app.db, before.id, { ...debrief.entry, ...stamp }, changeBetween(settled, company)));
  const campaign = amend(app, before, company);
  const report =
    settlement &&
    debrief &&
    afterActionMessage(campaign, battle.name, settlement, debrief, balanceOf(app.db, before.id));
  // Even those who come home without a scratch must stay as they are for an undo to send them back.
  const change = changeBetween(before, settled, idsIn(postings));
  const terms = before.terms[id] ?? null;
  const lastEntry = entries.at(-1) ?? entriesOf(app.db, before.id).length;
  insertSettlement(app.db, id, { change, postings, terms, balance, entries, lastEntry, post: report ?? null });
  if (report) post(app, game, report);
  else if (postings.length > 0) post(app, game, calledOffMessage(campaign));
}

/** Names the later entries that touched what a settlement did, newest first, as they must be reversed. */
function blockingEntries(app: App, { id }: Campaign, ledger: Entry[], since: number, changes: Change[]) {
  const settled = new Set(changes.flatMap((change) => [...touchedIds(change)]));
  const numbers = ledger.flatMap(({ number }) => {
    const later = number > since && !ledger.some(({ reverses }) => reverses === number);
    const made = later && changeOf(app.db, id, number);
    const touches = made && [...touchedIds(made)].some((record) => settled.has(record));
    return touches && ledger[number - 1]?.kind !== 'reversal' ? number : [];
  });
  return numbers.length > 0
    ? `Use /company reverse on ${numbers.length > 1 ? 'entries' : 'entry'} ${numbers.reverse().join(', then ')}.`
    : 'Put that back as it was first, with the command that changed it.';
}

function prevented(why: string | null): void {
  denyIf(why && `The battle has been settled into the campaign, so it cannot be reopened as things stand. ${why}`);
}

/** Called in the transaction that undoes a battle's ending. Throws a Refusal that says what prevents it. */
export function unsettleBattle(app: App, game: Game): void {
  const campaign = campaignBehind(app, game);
  const settlement = loadSettlement(app.db, game.id);
  if (!campaign || !settlement) return;
  const { change, postings, terms } = settlement;
  if (campaign.battles.includes(game.id) && campaign.battles.at(-1) !== game.id) {
    prevented('The company has fought another battle since.');
  }
  const ledger = entriesOf(app.db, campaign.id);
  const standing = ledger.filter(
    ({ number }) => settlement.entries.includes(number) && !ledger.some(({ reverses }) => reverses === number),
  );
  const changes = [...standing.flatMap(({ number }) => changeOf(app.db, campaign.id, number) ?? []), change];
  const since = settlement.lastEntry ?? settlement.entries.at(-1) ?? ledger.length;
  let company: Company = campaign;
  for (const each of changes) {
    const reverted = revert(company, each);
    if (!reverted.ok) prevented(joined(' ', reverted.error, blockingEntries(app, campaign, ledger, since, changes)));
    company = orDeny(reverted);
  }

  const owed = sum(standing.map(({ amount }) => amount));
  const balance = balanceOf(app.db, campaign.id) - owed;
  if (owed > 0 && balance < Math.min(0, settlement.balance)) {
    prevented(`Its pay has been spent: the company would be left with ${mil(balance)}. Reverse a purchase first.`);
  }
  for (const entry of standing) {
    appendEntry(app.db, campaign.id, { ...reversalOf(entry), at: app.now(), by: null, gameId: game.id });
  }
  amend(app, campaign, {
    ...company,
    battles: company.battles.filter((id) => id !== game.id),
    terms: { ...company.terms, ...(terms && { [game.id]: terms }) },
    postings: [...company.postings, ...postings],
  });
  deleteSettlement(app.db, game.id);
  // Addressed to the bare channel, so that the undo does not cancel it along with the battle's own posts.
  if (standing.length > 0)
    post(app, { guildId: game.guildId, channelId: game.channelId }, unsettledMessage(campaign, balance));
}
