import type { Campaign } from '../../campaign/company.js';
import type { Deployment } from '../../campaign/deployment.js';
import type { Game } from '../../game/game.js';
import { saveCampaign } from '../../store/campaigns.js';
import { arrivalLines } from '../../views/campaign/deployment.js';
import { userText } from '../../views/text.js';
import type { App } from '../app.js';
import { intervene } from '../record/record.js';

/** Saves both sides of a deployment. In a battle under way, it goes on the record as reinforcements. */
export function commitDeployment(app: App, campaign: Campaign, game: Game, by: string, deployment: Deployment): Game {
  const { company, field } = deployment;
  saveCampaign(app.db, { ...campaign, ...company });
  const note = [`Reinforcements from ${userText(campaign.name)}:`, ...arrivalLines(deployment)].join('\n');
  return intervene(app, { ...game, seats: field.seats }, by, note, field.battle);
}
