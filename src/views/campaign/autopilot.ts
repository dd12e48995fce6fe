// What a campaign with no GM asks of its players.

import { type Stage, votersIn } from '../../campaign/autopilot.js';
import type { Campaign } from '../../campaign/company.js';
import type { Proposal, Wait } from '../../campaign/council.js';
import { button, customId, type Message, type Row, row } from '../../game/message.js';
import { joined, listOf, mention, timestamp, userText } from '../text.js';

export const MUSTER_ACTION = 'muster';

export const readyRow = ({ id }: Campaign, { serial }: Wait): Row =>
  row(button('Ready', customId(MUSTER_ACTION, id, serial), 'good'));

const ASKS: Record<Stage, string> = {
  offers:
    'Vote for the next contract, with a button or `/contract accept`. It is signed once it has a majority or all have voted',
  refit:
    'Repair, `/pilot train` and propose what you like, then press **Ready**. The quartermaster then ransoms and seats any player who needs it, and repairs what has a crew. The next mission is set up when all are ready',
  mission:
    'Look at the field with `/deploy`, hire help if you need it, then press **Ready**. It starts when all are ready',
};

export const askWords = (stage: Stage, { dueAt }: Wait) =>
  `${ASKS[stage]}${dueAt === null ? '' : `, or at ${timestamp(dueAt)}`}.`;

export const calling = (players: string[], words: string): Message => ({
  content: joined(' ', ...players.map(mention), words),
  pings: players,
});

export function awaitedWords(players: readonly string[], wait: Wait): string | false {
  const awaited = players.filter((each) => !wait.ready.includes(each) && !votersIn(wait).includes(each));
  return awaited.length > 0 && `Waiting for ${listOf(awaited.map(mention))}.`;
}

export const votesWords = ({ votes }: Wait) =>
  `Votes: ${votes.map(({ ayes }, place) => `${ayes.length} for offer ${place + 1}`).join(', ')}.`;

export const pausedWords = (stage: Stage) =>
  `Nobody is playing, so the campaign is paused. ${stage === 'offers' ? 'A vote with `/contract accept`' : 'A press of **Ready**, or `/contract next`,'} wakes it.`;

/** For a company to which nobody will make an offer. */
export const idleWords = ({ name, battles }: Campaign) =>
  battles.length > 0
    ? `**${userText(name)}** is broke: it has no machine in the field, and no means to get one. \`/campaign history\` tells its story. Anyone can found another with \`/campaign new autopilot:true\`; a GM's \`/company pay\`, or a newcomer's \`/company enlist\`, would save this one.`
    : `**${userText(name)}** is on autopilot, and waits for a crewed machine: \`/company enlist\`, or \`/company buy\` and \`/company assign\`.`;

export const heldWords = (proposals: readonly Proposal[]) =>
  proposals.length > 0 &&
  `It goes on once the vote is over on proposal ${listOf(proposals.map(({ number }) => String(number)))}: see \`/contract status\`.`;
