import { ransom } from '../../campaign/people.js';
import { orDeny } from '../../services/refusal.js';
import { command } from '../define.js';
import { text } from '../options.js';
import { campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { personNamed, suggestRecords } from './lookup.js';
import { request, spenderNamed } from './requests.js';

export const ransomPerson = command({
  name: 'company ransom',
  description: 'Buy back a prisoner, without their machine',
  access: SPENDERS,
  options: {
    pilot: text('Who', {
      suggest: suggestRecords(({ people }) => people.filter(({ status }) => status === 'captured')),
    }),
    campaign: campaignOption,
  },
  run(context, { pilot, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const person = personNamed(campaign, pilot);
    if (!isGm) return request(context, campaign, { kind: 'ransom', person: person.id });
    return strike(context, campaign, orDeny(ransom(campaign, person)), {
      advice: ['Give them a machine with `/company assign`.'],
    });
  },
});
