import { hireRetainer } from '../../campaign/people.js';
import { orDeny } from '../../services/refusal.js';
import { personCard } from '../../views/campaign/roster.js';
import { command } from '../define.js';
import { choice, optional, text, user } from '../options.js';
import { campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { assetsNamed, suggestRecords } from './lookup.js';
import { NAME, SKILL_OPTIONS, TEMPER_OPTIONS, tacticsOption } from './options.js';
import { checkNotGiven, request, spenderNamed, unlessSelf } from './requests.js';

export const retainer = command({
  name: 'hire retainer',
  description: 'Put a mech pilot or auxiliary commander on the payroll; what you leave out is rolled',
  access: SPENDERS,
  example: '/hire retainer role:pilot name:Okafor unit:U3',
  options: {
    role: choice('A pilot for a mech, or a commander for vehicles and platoons', ['pilot', 'commander']),
    name: optional(text('Their name', NAME)),
    unit: optional(
      text("One of the company's machines for them", {
        suggest: suggestRecords(({ assets }) => assets.filter(({ crew, robot }) => crew === null && !robot)),
      }),
    ),
    player: optional(user('The player whose lance they join')),
    ...SKILL_OPTIONS,
    tactics: tacticsOption,
    ...TEMPER_OPTIONS,
    campaign: campaignOption,
  },
  run(context, { role, unit, campaign: which, ...given }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const asset = unit ? assetsNamed(campaign, unit)[0] : undefined;
    if (!isGm) {
      const { name, player, ...terms } = given;
      checkNotGiven({ ...terms, player: unlessSelf(context, player) });
      return request(context, campaign, { kind: 'retainer', role, name, asset: asset?.id });
    }
    const deal = orDeny(hireRetainer(campaign, role, given, asset));
    const advice = unit ? [] : ['Give them a machine with `/company assign`.'];
    return strike(context, campaign, deal, { details: personCard(deal.company, deal.person), advice });
  },
});
