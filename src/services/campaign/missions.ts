import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Campaign } from '../../campaign/company.js';
import { missionFault, type Prepared, withMission } from '../../campaign/contracts/balance.js';
import { openContractOf } from '../../campaign/contracts/contract.js';
import { type Game, newGame } from '../../game/game.js';
import { required } from '../../rules/result.js';
import { transaction } from '../../store/database.js';
import { insertGame, latestGame } from '../../store/games.js';
import { lineUpMessage } from '../../views/briefing.js';
import { missionMessage } from '../../views/campaign/contract.js';
import { userText } from '../../views/text.js';
import type { App } from '../app.js';
import { post } from '../record/post.js';
import { deny, orDeny } from '../refusal.js';
import { amend, denyIf, openCampaign } from './books.js';

/** If the company changes while a mission is being balanced for it, that begins again, so many times. */
const MOST_TRIES = 3;

/** Throws a Refusal unless the next mission could be set up in this channel. */
export function checkMission(app: App, campaign: Campaign, channelId: string): void {
  denyIf(missionFault(campaign));
  const occupant = latestGame(app.db, channelId);
  if (occupant && occupant.battle.phase !== 'over')
    deny(
      `This channel has a battle already, ${userText(occupant.battle.name)}. The mission needs it to be over, or another channel.`,
    );
}

/** All that a mission is laid out from. */
const basisOf = ({ people, assets, postings, contracts, rules }: Campaign) => ({
  people,
  assets,
  postings,
  contracts,
  rules,
});

function commit(app: App, campaign: Campaign, prepared: Prepared, by: string | null): Game {
  const { battle, seats, mission } = prepared;
  const { id, guildId, autopilot, gms } = campaign;
  const contract = required(openContractOf(campaign), 'contract');
  const players = Object.values(seats);
  const game = insertGame(app.db, {
    ...newGame({
      guildId,
      channelId: mission.channelId,
      battle: autopilot ? { ...battle, rules: { ...battle.rules, enemyControl: 'computer' } } : battle,
      seed: randomBytes(32).toString('hex'),
      practice: false,
      gms: [...new Set([...(by === null ? [] : [by]), ...gms])],
      contract: { campaignId: id, pay: contract.pay },
    }),
    seats,
    away: autopilot ? (latestGame(app.db, mission.channelId)?.away.filter((user) => players.includes(user)) ?? []) : [],
  });
  amend(app, campaign, withMission(campaign, prepared, game.id));
  post(app, game, lineUpMessage(game, { hasGm: !autopilot }));
  post(app, game, missionMessage(campaign, contract, prepared));
  return game;
}

/** The campaigns for which a mission is being balanced. */
const inHand = new WeakMap<App, Set<number>>();

/**
 * Balances the contract's next mission on a thread of its own, holding no turnstile, and then sets it up, all or
 * nothing. `by` is null on autopilot.
 */
export async function setUpMission(app: App, campaignId: number, channelId: string, by: string | null): Promise<Game> {
  const busy = inHand.get(app) ?? new Set();
  inHand.set(app, busy);
  if (busy.has(campaignId)) deny('The next mission is being set up already, and will be posted in a moment.');
  busy.add(campaignId);
  try {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const company = openCampaign(app, campaignId);
      const asker = { guildId: company.guildId, userId: by, owed: by === null };
      const prepared = orDeny(await app.planning.run('prepareMission', { company, channelId }, asker));
      const game = await app.turnstile.pass(channelId, () =>
        transaction(app.db, () => {
          const campaign = openCampaign(app, campaignId);
          checkMission(app, campaign, channelId);
          return isDeepStrictEqual(basisOf(campaign), basisOf(company))
            ? commit(app, campaign, prepared, by)
            : undefined;
        }),
      );
      if (game) return game;
    }
    return deny(
      'The company kept changing while the mission was being balanced for it, so nothing was set up. Try again.',
    );
  } finally {
    busy.delete(campaignId);
    app.flush(channelId);
  }
}
