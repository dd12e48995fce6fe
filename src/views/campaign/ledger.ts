import type { Campaign } from '../../campaign/company.js';
import type { Entry } from '../../campaign/ledger.js';
import { type Money, mil } from '../../campaign/money.js';
import { button, COLOURS, customId, type Message, row } from '../../game/message.js';
import { joined, userText } from '../text.js';
import { fundsLine, signedMil } from './lines.js';

export const LEDGER_ACTION = 'ledger';
const PAGE = 12;

/** Page 1 holds the latest entries. */
export function ledgerMessage(campaign: Campaign, entries: readonly Entry[], wanted: number): Message {
  const pages = Math.max(1, Math.ceil(entries.length / PAGE));
  const page = Math.min(wanted, pages);
  const end = entries.length - (page - 1) * PAGE;
  const lines = entries.slice(Math.max(0, end - PAGE), end).map(({ number, amount, balance, memo }) => {
    const isReversed = entries.some(({ reverses }) => reverses === number);
    const money = amount !== 0 && `**${signedMil(amount)}** → ${mil(balance)}`;
    return joined(' · ', `\`${number}\` ${userText(memo)}${isReversed ? ' (reversed)' : ''}`, money);
  });
  const turnTo = (label: string, to: number) =>
    button(label, customId(LEDGER_ACTION, campaign.id, to), 'plain', to < 1 || to > pages);
  return {
    embeds: [
      {
        title: `Ledger of ${userText(campaign.name)}`,
        description: [...lines, '', fundsLine(entries.at(-1)?.balance ?? 0)].join('\n'),
        color: COLOURS.plain,
        ...(pages > 1 && { footer: { text: `Page ${page} of ${pages}` } }),
      },
    ],
    ...(pages > 1 && { components: [row(turnTo('Older', page + 1), turnTo('Newer', page - 1))] }),
  };
}

/** What the channel is told of a transaction. */
export const noticeMessage = ({ name }: Campaign, lines: readonly string[], balance: Money): Message => ({
  embeds: [{ title: userText(name), description: [...lines, fundsLine(balance)].join('\n'), color: COLOURS.plain }],
});

export const entryLine = ({ memo, amount }: Pick<Entry, 'memo' | 'amount'>) =>
  amount === 0 ? userText(memo) : `${userText(memo)}: **${signedMil(amount)}**`;
