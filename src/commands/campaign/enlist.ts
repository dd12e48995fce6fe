import { eraFault } from '../../campaign/eras.js';
import { enlist } from '../../campaign/people.js';
import { denyIf } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { personCard } from '../../views/campaign/roster.js';
import { command } from '../define.js';
import { suggestDesigns } from '../lookup.js';
import { file, optional, type Suggest, text, user } from '../options.js';
import { approximateOption } from '../unitUploads.js';
import { campaignOf, campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { assetNamed, designFrom, suggestRecords } from './lookup.js';
import { NAME, SKILL_OPTIONS, tacticsOption } from './options.js';
import { checkNotGiven, request, spenderOf, unlessSelf } from './requests.js';

const suggestSpare = suggestRecords(({ assets }) =>
  assets.filter(({ machine, crew, robot }) => machine.kind === 'mech' && crew === null && !robot),
);
const suggestMechs: Suggest = (...typing) => [...suggestSpare(...typing), ...suggestDesigns(...typing)];

export const enlistPlayer = command({
  name: 'company enlist',
  description: "Make a member's character, who brings their own mech",
  access: SPENDERS,
  example: '/company enlist player:@member name:Rourke unit:Griffin GRF-1N',
  options: {
    player: user('Who plays them'),
    name: optional(text("The character's name; rolled unless given", NAME)),
    unit: optional(
      text("The mech that they bring, free, or a company mech's number such as U3", { suggest: suggestMechs }),
    ),
    file: optional(file('A .mtf file of the mech that they bring')),
    ...SKILL_OPTIONS,
    tactics: tacticsOption,
    campaign: campaignOption,
    approximate: approximateOption,
  },
  run(context, { player, unit, file: upload, approximate, campaign: which, ...given }) {
    const { campaign, isGm } = spenderOf(context, campaignOf(context, which), { strangers: true });
    const { name, ...skills } = given;
    if (!isGm && unlessSelf(context, player))
      deny('A member can propose only their own character: give yourself as `player`.');
    if (!isGm) checkNotGiven({ ...skills, file: upload });
    const isOwned = unit !== undefined && !upload && /^u\d+$/i.test(unit);
    const { design, advice: notes } = designFrom(context, isOwned ? undefined : unit, upload, approximate);
    if (!isGm) {
      if (isOwned) deny('Leave out `unit`, and take that mech with `/company assign` once you are in.');
      denyIf(design ? eraFault(design, campaign.era) : null);
      return request(context, campaign, { kind: 'enlist', name, design });
    }
    const mech = isOwned ? assetNamed(campaign, unit) : design;
    const deal = orDeny(enlist(campaign, player, given, mech));
    const advice = mech ? notes : ['Give them a mech with `/company assign`.'];
    return strike(context, campaign, deal, { details: personCard(deal.company, deal.person), advice });
  },
});
