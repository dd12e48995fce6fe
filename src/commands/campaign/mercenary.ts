import {
  bandFor,
  feeOf,
  forHire,
  hireBand,
  type Listed,
  MAX_BAND_SIZE,
  MAX_KNOWN_BANDS,
} from '../../campaign/bands.js';
import type { Band, Campaign } from '../../campaign/company.js';
import { forcesFault, forcesOf } from '../../campaign/eras.js';
import { mil } from '../../campaign/money.js';
import { ERAS } from '../../content/eras.js';
import { LIMITS } from '../../game/message.js';
import { suggestByName } from '../../language/names.js';
import type { App } from '../../services/app.js';
import { denyIf } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { balanceOf } from '../../store/ledger.js';
import { HIRE_ACTION, hallMessage } from '../../views/campaign/hall.js';
import { forceWords, temperWords } from '../../views/campaign/lines.js';
import { bandCard } from '../../views/campaign/roster.js';
import { notPlayedLines } from '../../views/notPlayed.js';
import { userText } from '../../views/text.js';
import type { Answer } from '../define.js';
import { type Action, type Context, command } from '../define.js';
import { eraOption } from '../eraOption.js';
import { designNamed, suggestDesigns } from '../lookup.js';
import { optional, type Suggest, text, user } from '../options.js';
import { approximateOption } from '../unitUploads.js';
import { campaignById, campaignOf, campaignOption, isCampaignGm, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { isOnRoster, recordNamed } from './lookup.js';
import { money, NAME, partsOf, SKILL_OPTIONS, TEMPER_OPTIONS } from './options.js';
import { checkNotGiven, request, spenderNamed, spenderOf, unlessSelf } from './requests.js';

/** "2 x Wasp WSP-1A 3/4": a count, a design and its pilots' skills. */
const ENTRY = /^(?:(\d+)\s*[x×]?\s+)?(.+?)(?:\s+\(?(\d+)\/(\d+)\)?)?(?:\s+[x×]\s?(\d+))?$/i;

function listFrom(app: App, units: string, usual: Omit<Listed, 'design'>, approximate?: boolean): Listed[] {
  const list = partsOf(units).flatMap((part) => {
    const [, before, name = part, gunnery, piloting, after] = ENTRY.exec(part) ?? [];
    const count = Number(before ?? after ?? 1);
    if (count < 1 || count > MAX_BAND_SIZE) deny(`${userText(part)}: a band has from 1 to ${MAX_BAND_SIZE} units.`);
    if (Number(gunnery) > 8 || Number(piloting) > 8) deny(`${userText(part)}: skills run from 0 to 8.`);
    const skills = gunnery ? { gunnery: Number(gunnery), piloting: Number(piloting) } : usual;
    const listed = { design: designNamed(app, name, approximate), ...skills };
    return Array.from({ length: count }, () => listed);
  });
  return list.length > 0 ? list : deny('`units` names no units. Write it like `Grand Dragon DRG-1G, Wasp WSP-1A`.');
}

const suggestList: Suggest = (context, typed, others) => {
  const cut = typed.lastIndexOf(',') + 1;
  return suggestDesigns(context, typed.slice(cut), others).map(({ value }) => {
    const list = [...partsOf(typed.slice(0, cut)), value].join(', ');
    return { name: list, value: list };
  });
};

const suggestBands: Suggest = (context, typed, others) => {
  const campaign = campaignOf(context, others.campaign);
  const free = forHire(campaign, [ERAS.find((era) => era === others.era) ?? forcesOf(campaign.era)[0]]).filter(
    ({ hired }) => !hired,
  );
  return suggestByName(typed, free, ({ name }) => [name], LIMITS.choices).map((band) => ({
    name: `${band.name} (${mil(feeOf(band, campaign))})`,
    value: band.name,
  }));
};

function sign(context: Context, campaign: Campaign, band: Band, given: Parameters<typeof hireBand>[2]): Answer {
  if (!isCampaignGm(context, campaign))
    return request(context, campaign, { kind: 'band', name: band.name }, () => [
      forceWords(band),
      temperWords(band.temper),
    ]);
  const deal = orDeny(hireBand(campaign, band, given));
  const advice = ['They deploy when the next battle starts, or sooner with `/battle deploy`.'];
  if (!given?.player) advice.push("They take orders from the battle's first player, unless you use `/company assign`.");
  if (deal.forgotten)
    advice.push(
      `A company keeps ${MAX_KNOWN_BANDS} bands on its books, so it loses touch with ${userText(deal.forgotten.name)}.`,
    );
  const notPlayed = notPlayedLines(band.force.map(({ design }) => design));
  const details = [...bandCard(deal.company, deal.band).slice(1), ...notPlayed];
  return strike(context, campaign, deal, { details, advice: [...notPlayed, ...advice] });
}

export const mercenary = command({
  name: 'hire mercenary',
  description: 'Hire a band for one battle; with no units or name, see who is for hire',
  access: SPENDERS,
  example: '/hire mercenary units:Grand Dragon DRG-1G, Wasp WSP-1A',
  options: {
    units: optional(
      text('Their force, such as: Grand Dragon DRG-1G 3/4, 2 x Wasp WSP-1A', { max: 600, suggest: suggestList }),
    ),
    name: optional(
      text('A band from the hall or the roster, or a name for a new one', { ...NAME, suggest: suggestBands }),
    ),
    era: eraOption,
    player: optional(user('The player whose orders they take')),
    ...SKILL_OPTIONS,
    ...TEMPER_OPTIONS,
    price: optional(money('A fee in Mil, in place of the usual one')),
    campaign: campaignOption,
    approximate: approximateOption,
  },
  run(context, { approximate, units, name, era, gunnery, piloting, campaign: which, ...given }) {
    const { app } = context;
    const { campaign, isGm } = spenderNamed(context, which);
    const { player, ...terms } = given;
    if (!isGm) checkNotGiven({ units, ...terms, player: unlessSelf(context, player) });
    denyIf(forcesFault(era, campaign.era));
    if (units) {
      if (era) deny('`era` chooses who is in the hall. With `units`, leave it out: they may be of any era.');
      const band = orDeny(bandFor(campaign, listFrom(app, units, { gunnery, piloting }, approximate), name));
      return sign(context, campaign, band, given);
    }
    if ((gunnery ?? piloting) !== undefined) deny('`gunnery` and `piloting` go with a list of `units`.');
    // A band that was seen in another era's hall can be hired by its name alone.
    const nearest = forHire(campaign, [era ?? forcesOf(campaign.era)[0]]);
    const bands = !name || isOnRoster(campaign, name, nearest) ? nearest : forHire(campaign, ERAS);
    if (name && !isOnRoster(campaign, name, bands))
      deny(
        `No band called ${userText(name)} is for hire. Give \`units\` to make it a new one, or leave out \`name\` to see the hall.`,
      );
    if (name) return sign(context, campaign, recordNamed(campaign, name, bands, 'band for hire called'), given);
    if (Object.values(terms).some((term) => term !== undefined)) {
      deny(
        "`price`, `nature`, `discipline` and `morale` go with a band's `name` or `units`. To see the hall, leave them out.",
      );
    }
    return hallMessage(campaign, balanceOf(app.db, campaign.id), player, era);
  },
});

export const hireFromHall: Action = {
  name: HIRE_ACTION,
  access: SPENDERS,
  run(context, [campaignId, battles, bandId, fee, player]) {
    const { campaign } = spenderOf(context, campaignById(context, campaignId));
    const stale = 'The hall has changed since that was shown, so nobody was hired. Look again with `/hire mercenary`.';
    if (Number(battles) !== campaign.battles.length) deny(stale);
    const band =
      forHire(campaign, ERAS).find(({ id }) => id === bandId) ??
      deny('That band has been hired already, and has not been paid twice.');
    if (feeOf(band, campaign) !== Number(fee)) deny(stale);
    return sign(context, campaign, band, { player: player || undefined });
  },
};
