import { personSchema } from '../../campaign/company.js';
import { edit } from '../../campaign/people.js';
import { FATAL_PILOT_HITS } from '../../rules/units/unit.js';
import { amend } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { consequences } from '../../views/campaign/consequences.js';
import { personName } from '../../views/campaign/lines.js';
import { personCard } from '../../views/campaign/roster.js';
import { command } from '../define.js';
import { choice, integer, optional, text, user } from '../options.js';
import { CAMPAIGN_GM, campaignOption, managedCampaign } from './access.js';
import { personNamed, suggestRecords } from './lookup.js';
import { NAME, SKILL_OPTIONS, TEMPER_OPTIONS, tacticsOption } from './options.js';

export const editPerson = command({
  name: 'company edit',
  description: 'Change a character or retainer: skills, wounds, kills, captivity',
  access: CAMPAIGN_GM,
  example: '/company edit pilot:Rourke gunnery:3 wounds:0',
  options: {
    pilot: text('Who', { suggest: suggestRecords(({ people }) => people) }),
    name: optional(text('A new name', NAME)),
    player: optional(user("A character's new player, or a retainer's new lance")),
    ...SKILL_OPTIONS,
    tactics: tacticsOption,
    wounds: optional(integer('Hits that they carry', 0, FATAL_PILOT_HITS - 1)),
    kills: optional(integer('Kills to their name', 0, 9999)),
    experience: optional(integer('The experience that they have to spend', 0, 9999)),
    status: optional(choice('Set serving to bring back a prisoner', personSchema.shape.status.options)),
    ...TEMPER_OPTIONS,
    campaign: campaignOption,
  },
  run(context, { pilot, wounds, campaign: which, ...rest }) {
    const campaign = managedCampaign(context, which);
    const given = { ...rest, hits: wounds };
    const person = personNamed(campaign, pilot);
    if (Object.values(given).every((value) => value === undefined)) deny('Say what to change, such as `wounds:0`.');
    const after = amend(context.app, campaign, orDeny(edit(campaign, person, given)));
    const edited = personNamed(after, person.id);
    const card =
      edited.status === 'serving' ? personCard(after, edited) : [`${personName(edited)} is ${edited.status}.`];
    return { content: ['Saved.', ...card, ...consequences(campaign, after)].join('\n') };
  },
});
