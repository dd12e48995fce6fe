import { type Asset, type Campaign, type Company, numberOf, postingOf } from '../../campaign/company.js';
import { repairable } from '../../campaign/hardware.js';
import { type Money, mil } from '../../campaign/money.js';
import { costOf, repairCost, repairItems } from '../../campaign/repairs.js';
import { button, COLOURS, customId, type EmbedField, type Message, type Row, row } from '../../game/message.js';
import { sum } from '../../rules/lists.js';
import { fieldsOf } from '../pages.js';
import { joined, listOf, userText } from '../text.js';
import { fundsLine, machineName } from './lines.js';

export const REPAIR_ACTION = 'repair';

export const billFor = ({ prices }: Company, assets: readonly Asset[]): Money =>
  sum(assets.map(({ machine }) => repairCost(machine, prices)));

export function billLines({ prices }: Company, asset: Asset): string[] {
  const items = repairItems(asset.machine, prices);
  return [
    `**${machineName(asset)}: ${mil(costOf(items))}**`,
    items.map(({ label, cost }) => `${label} ${mil(cost).replace(' Mil', '')}`).join(' · '),
  ];
}

/** Why some machines are on no estimate. The roster learns of a battle's damage only when it ends. */
export function deployedLine(company: Company): string | false {
  const away = company.assets.filter((asset) => postingOf(company, asset));
  if (away.length === 0) return false;
  return `${listOf(away.map(({ id }) => id))} ${away.length > 1 ? 'are' : 'is'} in a battle, and cannot be repaired until it ends. If it has not begun, \`/gm remove\` frees a machine.`;
}

export function estimateFields(company: Company): EmbedField[] {
  const damaged = repairable(company);
  return fieldsOf(
    `Repair estimate: ${mil(billFor(company, damaged))}`,
    damaged.flatMap((asset) => billLines(company, asset)),
  );
}

/** A button carries the highest roster number that it covers and the price that it shows, and charges no other. */
export function repairButtons(campaign: Campaign, salvage: readonly Asset[] = []): Row[] {
  const damaged = repairable(campaign);
  const own = damaged.filter(({ id }) => !salvage.some((wreck) => wreck.id === id));
  const offer = (label: string, assets: Asset[], style: 'primary' | 'plain') => {
    const bill = billFor(campaign, assets);
    const id = customId(REPAIR_ACTION, campaign.id, Math.max(...assets.map(numberOf)), bill);
    return button(`${label} (${mil(bill)})`, id, style);
  };
  if (damaged.length === 0) return [];
  const lesser = own.length > 0 && own.length < damaged.length ? [offer('All but salvage', own, 'plain')] : [];
  return [row(offer('Repair all', damaged, 'primary'), ...lesser)];
}

export const estimateMessage = (campaign: Campaign, balance: Money): Message => ({
  embeds: [
    {
      title: userText(campaign.name),
      description: joined('\n', fundsLine(balance), deployedLine(campaign)),
      color: COLOURS.plain,
      fields: estimateFields(campaign),
    },
  ],
  components: repairButtons(campaign),
});
