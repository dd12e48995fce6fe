import { randomBytes } from 'node:crypto';
import { companySchema, sameName } from '../../campaign/company.js';
import { DEFAULT_PRICES, STARTING_FUNDS } from '../../campaign/prices.js';
import { DEFAULT_RULES } from '../../rules/houseRules.js';
import { deny } from '../../services/refusal.js';
import { campaignsOf, insertCampaign } from '../../store/campaigns.js';
import { appendEntry } from '../../store/ledger.js';
import { listOf, mention, userText } from '../../views/text.js';
import { ANYONE } from '../access.js';
import { type Context, command } from '../define.js';
import { optional, text, user } from '../options.js';
import { announce } from './announce.js';
import { money, NAME } from './options.js';
import { PLAY_OPTIONS, withPlayOptions } from './play.js';

export function checkNameIsFree({ app, caller }: Context, name: string, self?: number): void {
  if (campaignsOf(app.db, caller.guildId).some((other) => other.id !== self && sameName(other.name, name))) {
    deny(`This server has a campaign called ${userText(name)} already. Pick another name.`);
  }
}

export const newCampaign = command({
  name: 'campaign new',
  description: 'Start a company, with you as its GM',
  access: ANYONE,
  example: '/campaign new name:Grey Lancers funds:50',
  options: {
    name: text("The company's name", NAME),
    funds: optional(money('What it starts with, in Mil; 50 unless given')),
    'co-gm': optional(user('Someone to run it with you')),
    seed: optional(text('Fixes the hiring hall and the rolls between battles; random unless given')),
    ...PLAY_OPTIONS,
  },
  run(context, { name, funds = STARTING_FUNDS, 'co-gm': coGm, seed, ...play }) {
    const { app, caller, game } = context;
    checkNameIsFree(context, name);
    const company = companySchema.parse({
      name,
      gms: [...new Set([caller.userId, coGm ?? caller.userId])],
      seed: seed ?? randomBytes(16).toString('hex'),
      home: { channelId: caller.channelId, gameId: game?.id ?? 0 },
      rules: DEFAULT_RULES,
      prices: DEFAULT_PRICES,
    });
    const campaign = insertCampaign(app.db, caller.guildId, withPlayOptions(context, company, play));
    const opening = { kind: 'funds', amount: funds, memo: 'Starting funds' } as const;
    appendEntry(app.db, campaign.id, { ...opening, at: app.now(), by: caller.userId, gameId: null });
    return announce(
      context,
      campaign,
      [`${userText(name)} is founded, with ${listOf(company.gms.map(mention))} as GM.`],
      [
        "Next: `/company enlist` for each player's character, `/hire` for help, then `/contract offers`, or `/battle new` with `campaign`.",
      ],
    );
  },
});
