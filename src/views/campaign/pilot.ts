import { costOf, LESSONS, lessonEffect, lessonWords } from '../../campaign/careers/training.js';
import type { Company, Person } from '../../campaign/company.js';
import { COLOURS, type Message } from '../../game/message.js';
import { abilityLines } from '../abilities.js';
import { fieldsOf } from '../pages.js';
import { joined, plural, userText } from '../text.js';
import { personCard } from './roster.js';

function lessonLines(company: Company, person: Person): string[] {
  return LESSONS.flatMap((lesson) => {
    const cost = costOf(company, person, lesson);
    if (!cost.ok) return [];
    return `${cost.value <= person.experience ? '✅' : '▫️'} **${lessonWords(person, lesson)}**, for ${cost.value}: ${lessonEffect(lesson)}`;
  });
}

export function pilotMessage(company: Company, person: Person): Message {
  const { pilot, status, experience, earned, battles, kills } = person;
  const card = personCard(company, person);
  const hunters = company.contracts
    .filter(({ boss }) => boss.grudge?.person === person.id)
    .map(({ boss }) => boss.origin);
  const enemies = [...new Set(hunters)].flatMap((origin) => {
    const boss = company.contracts.findLast((each) => each.boss.origin === origin)?.boss;
    return boss?.fate === 'at large' && boss.grudge?.person === person.id
      ? `👑 ${boss.pilot.name} has not forgotten ${userText(boss.grudge.battle)}.`
      : [];
  });
  const description = joined(
    '\n',
    ...(status === 'serving' ? card : card.slice(0, 2)),
    status !== 'serving' && (status === 'dead' ? '† Killed in action.' : 'A prisoner: `/company ransom`.'),
    `${plural(battles, 'battle')}, ${plural(kills, 'kill')} · **${experience} experience** to spend, of ${earned} earned`,
    ...enemies,
  );
  const fields = [
    ...fieldsOf('Abilities', abilityLines(pilot)),
    ...fieldsOf('To learn with /pilot train', status === 'dead' ? [] : lessonLines(company, person)),
  ];
  return { embeds: [{ title: userText(pilot.name), description, color: COLOURS.players, fields }] };
}
