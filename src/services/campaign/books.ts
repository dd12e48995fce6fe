import { changeBetween, revert, rosterFault } from '../../campaign/changes.js';
import type { Campaign, Company } from '../../campaign/company.js';
import { openContractOf } from '../../campaign/contracts/contract.js';
import { type Deal, type Entry, reversalOf, shortfall } from '../../campaign/ledger.js';
import { refuse, required } from '../../rules/result.js';
import { loadCampaign, saveCampaign } from '../../store/campaigns.js';
import { appendEntry, balanceOf, changeOf, entriesOf } from '../../store/ledger.js';
import { joined } from '../../views/text.js';
import type { App } from '../app.js';
import { reconciled } from '../outbox/postings.js';
import { deny, orDeny } from '../refusal.js';

export const openCampaign = (app: App, id: number): Campaign =>
  reconciled(app.db, required(loadCampaign(app.db, id), `campaign ${id}`));

/** Refuses in the pure layer's plain words, if it has any. */
export function denyIf(fault: string | null): void {
  if (fault) orDeny(refuse(fault));
}

/** Saves a change that moves no money. */
export function amend(app: App, before: Campaign, after: Company): Campaign {
  denyIf(rosterFault(after));
  return saveCampaign(app.db, { ...after, id: before.id, guildId: before.guildId });
}

/** Saves a deal with its ledger entry, or refuses it for want of money. */
export function transact(app: App, before: Campaign, by: string | null, { company, entry }: Deal): Campaign {
  denyIf(shortfall(balanceOf(app.db, before.id), -entry.amount));
  appendEntry(app.db, before.id, { ...entry, at: app.now(), by, gameId: null }, changeBetween(before, company));
  return amend(app, before, company);
}

/** Cancels an entry with its opposite, and undoes what it did to the roster. */
export function reverseEntry(
  app: App,
  campaign: Campaign,
  by: string,
  number: number,
): { entry: Entry; after: Campaign } {
  const entries = entriesOf(app.db, campaign.id);
  const entry =
    entries[number - 1] ?? deny(`There is no entry ${number}. The ledger runs from 1 to ${entries.length}.`);
  const reversal = entries.find(({ reverses }) => reverses === number);
  if (reversal) deny(`Entry ${number} was reversed already, by entry ${reversal.number}.`);
  if (entry.kind === 'reversal') deny(`Entry ${number} is itself a reversal. Make the original transaction again.`);
  const change = changeOf(app.db, campaign.id, number);
  const reverted = change && revert(campaign, change);
  if (reverted && !reverted.ok) {
    const isSetUp = entry.kind === 'signing' && openContractOf(campaign)?.mission;
    const remedy = isSetUp
      ? 'Call its mission off with /battle end first.'
      : entry.amount !== 0 && 'To move only the money, use /company pay.';
    denyIf(joined(' ', `Entry ${number} cannot be reversed.`, reverted.error, remedy));
  }
  const company = reverted?.ok ? reverted.value : campaign;
  return { entry, after: transact(app, campaign, by, { company, entry: reversalOf(entry) }) };
}
