import type { Debrief } from '../../campaign/careers/debrief.js';
import { type Awards, totalOf } from '../../campaign/careers/experience.js';
import { affordableLessons } from '../../campaign/careers/training.js';
import type { Company, Person } from '../../campaign/company.js';
import { type Contract, winsIn } from '../../campaign/contracts/contract.js';
import { mil } from '../../campaign/money.js';
import type { EmbedField } from '../../game/message.js';
import { fieldsOf } from '../pages.js';
import { capitalised, joined, listOf, plural, userText } from '../text.js';
import { BOSS_FATES, enemyLines } from './contract.js';
import { personName } from './lines.js';
import { contractTitle } from './offers.js';

function awardLine(company: Company, person: Person, awards: Awards): string {
  const items = Object.entries(awards).flatMap(([reason, points]) => (points > 0 ? `${reason} ${points}` : []));
  const canTrain = person.status === 'serving' && affordableLessons(company, person).length > 0;
  return `${personName(person)}: +${totalOf(awards)} (${items.join(', ')}), ${person.experience} to spend${canTrain ? ' · `/pilot train`' : ''}`;
}

function loyaltyLine({ before, after, causes }: Debrief['loyalties'][number]): string {
  const changes = (['morale', 'discipline'] as const).flatMap((score) => {
    const [was, now] = [before.temper?.[score], after.temper?.[score]];
    return was === now ? [] : `${capitalised(score)} ${was} → ${now}`;
  });
  return `${personName(after)}: ${changes.join(', ')} (${listOf(causes)})`;
}

function contractLines({ autopilot }: Company, contract: Contract): string[] {
  const { status, results, missions, boss, employer, foe, bonus } = contract;
  const tally = `${winsIn(contract)} of ${plural(results.length, 'mission')} won`;
  if (status === 'open')
    return [
      `${tally}, with ${missions - results.length} to go.${autopilot ? '' : ' Repair, then `/contract next`.'}`,
      ...enemyLines(contract),
    ];
  const ending =
    status === 'won'
      ? `**The contract is won**, with ${tally}${results.length < missions ? `: nothing is left to ${foe}` : ''}. The bonus is ${mil(bonus)}, and ${employer} will pay better next time.`
      : `**The contract is lost**, with ${tally}. Next time ${employer} will pay less.`;
  const grudge = boss.grudge && `, and will remember ${userText(boss.grudge.name)}`;
  return [
    ending,
    joined('', `${boss.pilot.name} ${BOSS_FATES[boss.fate]}`, boss.fate === 'at large' && grudge, '.'),
    `All wounds heal.${autopilot ? '' : ' `/contract offers` has new work.'}`,
  ];
}

export const debriefFields = ({ company, awards, loyalties, contract }: Debrief): EmbedField[] => [
  ...fieldsOf(
    'Experience',
    awards.map((each) => awardLine(company, each.person, each.awards)),
  ),
  ...fieldsOf('Retainers', loyalties.map(loyaltyLine)),
  ...(contract ? fieldsOf(contractTitle(contract), contractLines(company, contract)) : []),
];
