import type { Campaign } from '../../campaign/company.js';
import { playersSpend } from '../../campaign/proposals.js';
import { LIMITS } from '../../game/message.js';
import { findByName, suggestByName } from '../../language/names.js';
import { openCampaign } from '../../services/campaign/books.js';
import { deny } from '../../services/refusal.js';
import { campaignsOf } from '../../store/campaigns.js';
import { listOf, mention, userText } from '../../views/text.js';
import type { Access, Context } from '../define.js';
import { optional, type Suggest, text } from '../options.js';

type Heading = ReturnType<typeof campaignsOf>[number];

function headingsOf({ app, caller }: Context): [Heading, ...Heading[]] {
  const [newest, ...rest] = campaignsOf(app.db, caller.guildId);
  return newest ? [newest, ...rest] : deny('This server has no campaign yet. Start one with `/campaign new`.');
}

/** That of the channel's battle, unless a campaign was founded here after it; else the caller's latest; else the latest. */
function likeliest(context: Context): Heading {
  const { caller, game } = context;
  const all = headingsOf(context);
  const local = all.find(({ home }) => home.channelId === caller.channelId);
  const linked = all.find(({ id }) => id === game?.contract?.campaignId);
  const isSuperseded = game?.battle.phase === 'over' && local !== undefined && local.home.gameId >= game.id;
  if (linked && !isSuperseded) return linked;
  const own = all.filter(
    ({ gms, people }) => gms.includes(caller.userId) || people.some(({ player }) => player === caller.userId),
  );
  return own.find(({ home }) => home.channelId === caller.channelId) ?? own[0] ?? local ?? all[0];
}

function headingNamed(context: Context, name: string): Heading {
  const all = headingsOf(context);
  const match = findByName(name, all, (each) => [each.name]);
  if ('found' in match) return match.found;
  const names = ('ambiguous' in match ? match.ambiguous : all).slice(0, 10).map((each) => userText(each.name));
  return deny(`No one campaign here is called ${userText(name)}. Choose ${listOf(names, 'disjunction')}.`);
}

export const campaignOf = (context: Context, name: string | undefined): Campaign =>
  openCampaign(context.app, (name ? headingNamed(context, name) : likeliest(context)).id);

export const isCampaignGm = ({ caller }: Context, { gms }: Pick<Campaign, 'gms'>) =>
  caller.managesServer || gms.includes(caller.userId);

export function checkGm(context: Context, { name, gms }: Pick<Campaign, 'name' | 'gms'>): void {
  if (isCampaignGm(context, { gms })) return;
  deny(
    `Only the GM of ${userText(name)} (${gms.map(mention).join(', ') || 'a member with Manage Server'}) can do that.`,
  );
}

/** The campaign, for its GM alone. */
export function managedCampaign(context: Context, name: string | undefined): Campaign {
  const campaign = campaignOf(context, name);
  checkGm(context, campaign);
  return campaign;
}

/** For a button, whose campaign must be on this server. */
export function campaignById({ app, caller }: Context, id: string | number | undefined): Campaign {
  const heading = campaignsOf(app.db, caller.guildId).find((each) => each.id === Number(id));
  return openCampaign(app, (heading ?? deny('That belongs to no campaign on this server.')).id);
}

export function managedCampaignById(context: Context, id: string | number | undefined): Campaign {
  const campaign = campaignById(context, id);
  checkGm(context, campaign);
  return campaign;
}

/** Turns away those who run no campaign here. Which campaign is meant is known only to the handler, which checks again. */
export const CAMPAIGN_GM: Access = {
  who: "campaign's GM",
  check(context) {
    if (!headingsOf(context).some(({ gms }) => gms.includes(context.caller.userId)))
      checkGm(context, likeliest(context));
  },
};

/** Like CAMPAIGN_GM, but lets anyone through to the handler while some campaign here lets its players spend. */
export const SPENDERS: Access = {
  who: "campaign's GM, or its players if they may spend",
  check(context) {
    if (!headingsOf(context).some(playersSpend)) CAMPAIGN_GM.check(context);
  },
};

export const suggestCampaigns: Suggest = ({ app, caller }, typed) =>
  suggestByName(typed, campaignsOf(app.db, caller.guildId), ({ name }) => [name], LIMITS.choices).map(({ name }) => ({
    name,
    value: name,
  }));

export const campaignOption = optional(text('Which campaign, if there are several', { suggest: suggestCampaigns }));
