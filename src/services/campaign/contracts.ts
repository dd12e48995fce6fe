import type { Campaign, Company } from '../../campaign/company.js';
import { type Contract, openContractOf } from '../../campaign/contracts/contract.js';
import { sign } from '../../campaign/contracts/offers.js';
import { released } from '../../campaign/settlement.js';
import type { Game } from '../../game/game.js';
import { loadGame } from '../../store/games.js';
import { contractEmbed } from '../../views/campaign/contract.js';
import { userText } from '../../views/text.js';
import type { App } from '../app.js';
import { callOff } from '../callOff.js';
import { post } from '../record/post.js';
import { deny, orDeny } from '../refusal.js';
import { openCampaign, transact } from './books.js';

/** The game of the mission that is set up or being fought. */
export function missionGameOf(app: App, company: Company): Game | undefined {
  const mission = openContractOf(company)?.mission;
  return mission ? loadGame(app.db, mission.gameId) : undefined;
}

/** `by` is null for a vote. */
export function signOffer(
  app: App,
  campaign: Campaign,
  channelId: string,
  by: string | null,
  number: number,
): Contract {
  const deal = orDeny(sign(campaign, number));
  const signed = transact(app, campaign, by, deal);
  const next = campaign.autopilot ? '' : '`/contract next` sets up the first.';
  post(
    app,
    { guildId: campaign.guildId, channelId },
    {
      content: `**${userText(campaign.name)}** signs with ${deal.contract.employer}.`,
      embeds: [contractEmbed(signed, deal.contract, next)],
    },
  );
  return deal.contract;
}

/** A mission that has not begun, which giving up the contract would call off. Only its own channel's turnstile guards it. */
function unbegunMission(app: App, campaign: Campaign, channelId: string): Game | undefined {
  const game = missionGameOf(app, campaign);
  if (game?.battle.phase !== 'setup') return undefined;
  return game.channelId === channelId
    ? game
    : deny(`A mission is set up in <#${game.channelId}>. Abandon the contract from there.`);
}

/** The company as it would be with any mission that has not begun called off. */
export function asIfStoodDown(app: App, campaign: Campaign, channelId: string): Company {
  const game = unbegunMission(app, campaign, channelId);
  return game ? released(campaign, game.id) : campaign;
}

export function standDown(app: App, campaign: Campaign, channelId: string): Campaign {
  const game = unbegunMission(app, campaign, channelId);
  if (!game) return campaign;
  callOff(app, game, ', as the contract is abandoned');
  return openCampaign(app, campaign.id);
}
