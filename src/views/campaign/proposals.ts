import type { Campaign } from '../../campaign/company.js';
import type { Proposal } from '../../campaign/council.js';
import { playersOf, tallyOf } from '../../campaign/proposals.js';
import { type Button, button, COLOURS, customId, type Message, row } from '../../game/message.js';
import { joined, mention, timestamp, userText } from '../text.js';
import { entryLine } from './ledger.js';

export const MOTION_ACTION = 'motion';

/** A memo tells of what is done, and a proposal of what might be. */
const TENSES: Record<string, string> = {
  Bought: 'Buy',
  Sold: 'Sell',
  Repaired: 'Repair',
  Converted: 'Convert',
  Fitted: 'Fit',
  Hired: 'Hire',
  Ransomed: 'Ransom',
  Enlisted: 'Enlist',
  Abandoned: 'Abandon',
};

export const proposalWords = ({ memo, amount }: Proposal) =>
  entryLine({ amount, memo: memo.replace(/^(\w+)(?:(?<=Bought) U\d+)?/, (_, verb: string) => TENSES[verb] ?? verb) });

export function motionButtons({ id, autopilot }: Campaign, { number }: Proposal): Button[] {
  const [yes, no] = autopilot ? ['Yes to', 'No to'] : ['Approve', 'Decline'];
  return [
    button(`${yes} ${number}`, customId(MOTION_ACTION, id, number, 'yes'), 'good'),
    button(`${no} ${number}`, customId(MOTION_ACTION, id, number, 'no'), 'danger'),
  ];
}

export function tallyWords(campaign: Campaign, proposal: Proposal): string {
  const { yes, no } = tallyOf(campaign, proposal);
  return `${yes} for, ${no} against`;
}

export const proposalLine = (campaign: Campaign, proposal: Proposal) =>
  joined(
    ' · ',
    `\`${proposal.number}\` ${proposalWords(proposal)}`,
    campaign.autopilot && tallyWords(campaign, proposal),
  );

export function proposalMessage(
  campaign: Campaign,
  proposal: Proposal,
  player: string,
  details: readonly string[],
): Message {
  const { autopilot, gms } = campaign;
  const { number, dueAt } = proposal;
  const pings = (autopilot ? playersOf(campaign) : gms).filter((each) => each !== player);
  const rule =
    dueAt === null
      ? 'It waits for the GM.'
      : `More than half of the players carry it. At ${timestamp(dueAt)}, those who have voted decide.`;
  return {
    content: joined(' ', ...pings.map(mention), `${mention(player)} has a proposal for ${userText(campaign.name)}.`),
    pings,
    embeds: [
      {
        title: `Proposal ${number}`,
        color: COLOURS.plain,
        description: [proposalWords(proposal), ...details, rule].join('\n'),
      },
    ],
    components: [row(...motionButtons(campaign, proposal))],
  };
}
