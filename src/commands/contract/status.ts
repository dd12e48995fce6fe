import { stageOf, votesHolding, waitOf } from '../../campaign/autopilot.js';
import type { Campaign } from '../../campaign/company.js';
import { openContractOf } from '../../campaign/contracts/contract.js';
import { offersFault } from '../../campaign/contracts/offers.js';
import { COLOURS, type Embed, row } from '../../game/message.js';
import { missionGameOf } from '../../services/campaign/contracts.js';
import { awaitedIn } from '../../services/campaign/waits.js';
import {
  askWords,
  awaitedWords,
  heldWords,
  idleWords,
  pausedWords,
  readyRow,
  votesWords,
} from '../../views/campaign/autopilot.js';
import { contractEmbed } from '../../views/campaign/contract.js';
import { motionButtons, proposalLine } from '../../views/campaign/proposals.js';
import { fieldsOf } from '../../views/pages.js';
import { joined, userText } from '../../views/text.js';
import { ANYONE } from '../access.js';
import { campaignOf, campaignOption } from '../campaign/access.js';
import { type Context, command } from '../define.js';

/** Discord has five rows for buttons, and one is for Ready. */
const PROPOSALS_WITH_BUTTONS = 4;

/** What happens next, and whether a player can say that they are ready for it. */
function nextStep({ app }: Context, campaign: Campaign): { words: string; asksReady: boolean } {
  const game = missionGameOf(app, campaign);
  const { stage } = stageOf(campaign);
  const where = game && `**${userText(game.battle.name)}**, in <#${game.channelId}>,`;
  if (game && game.battle.phase !== 'setup')
    return { words: `${where} is in round ${game.battle.round}.`, asksReady: false };
  const wait = waitOf(campaign);
  if (!wait) {
    const words = {
      offers: 'See `/contract offers`.',
      refit: '`/contract next` sets up the next.',
      mission: `${where} waits for \`/battle start\`.`,
    };
    return { words: words[stage], asksReady: false };
  }
  if (stage === 'offers' && offersFault(campaign)) return { words: idleWords(campaign), asksReady: false };
  const asked =
    wait.dueAt === null
      ? pausedWords(stage)
      : joined(
          ' ',
          askWords(stage, wait),
          awaitedWords(awaitedIn(app, campaign), wait),
          heldWords(votesHolding(campaign, wait)),
        );
  return {
    words: joined(' ', where && `${where} is set up.`, asked, stage === 'offers' && votesWords(wait)),
    asksReady: stage !== 'offers',
  };
}

export const contractStatus = command({
  name: 'contract status',
  description: 'The contract so far, what the enemy has left, what happens next, and any open proposals',
  access: ANYONE,
  options: { campaign: campaignOption },
  run(context, { campaign: which }) {
    const campaign = campaignOf(context, which);
    const [contract, wait] = [openContractOf(campaign), waitOf(campaign)];
    const { words, asksReady } = nextStep(context, campaign);
    const embed: Embed = contract
      ? contractEmbed(campaign, contract, words)
      : { title: userText(campaign.name), description: `The company has no contract. ${words}`, color: COLOURS.plain };
    const { proposals } = campaign;
    const fields = [
      ...(embed.fields ?? []),
      ...fieldsOf(
        'Proposals',
        proposals.map((each) => proposalLine(campaign, each)),
      ),
    ];
    return {
      embeds: [{ ...embed, fields }],
      components: [
        ...(wait && asksReady ? [readyRow(campaign, wait)] : []),
        ...proposals.slice(0, PROPOSALS_WITH_BUTTONS).map((each) => row(...motionButtons(campaign, each))),
      ],
    };
  },
});
