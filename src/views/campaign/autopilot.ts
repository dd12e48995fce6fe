// What a campaign with no GM asks of its players.

import { type Stage, votersIn } from '../../campaign/autopilot.js';
import type { Campaign } from '../../campaign/company.js';
import type { Wait } from '../../campaign/council.js';
import { button, customId, type Message, type Row, row } from '../../game/message.js';
import { joined, listOf, mention, timestamp } from '../text.js';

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
