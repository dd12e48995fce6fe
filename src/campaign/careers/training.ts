import { WEAPONS, type WeaponName } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { ABILITIES, ABILITY_NAMES, type AbilityName } from '../../rules/units/abilities.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { assetsOf, type Company, engagedFault, type Person, withPeople } from '../company.js';
import type { Deal } from '../ledger.js';

export const SKILLS = ['Gunnery', 'Piloting', 'Tactics'] as const;
type Skill = (typeof SKILLS)[number];
export type Lesson = Skill | AbilityName;
export const LESSONS: readonly Lesson[] = [...SKILLS, ...ABILITY_NAMES];

/** The experience that it takes to reach each level, from 0. */
const COSTS: Record<Skill, readonly (number | undefined)[]> = {
  Gunnery: [140, 90, 50, 22, 12, 10, 9, 9],
  Piloting: [60, 42, 28, 18, 10, 9, 9, 9],
  Tactics: [undefined, 9, 13, 18, 24, 31, 40],
};
/** For the first ability, the second and so on. */
const ABILITY_COSTS = [12, 18, 26, 36];
/** These mean nothing to a commander of vehicles or platoons. */
const MECH_ONLY: readonly Lesson[] = ['Soft Landing', 'Cold Blood', 'Pit Fighter', 'Sea Legs'];
/** Only a player's character leads a lance, or rolls initiative against a BOSS. */
const PC_ONLY: readonly Lesson[] = ['Tactics', 'Lance Leader'];

const FIELDS = { Gunnery: 'gunnery', Piloting: 'piloting', Tactics: 'tactics' } as const;
export const isSkill = (lesson: Lesson): lesson is Skill => lesson in FIELDS;

/** The level that one step would give. */
export const nextLevel = ({ pilot }: Person, skill: Skill) => pilot[FIELDS[skill]] + (skill === 'Tactics' ? 1 : -1);

/** What it would cost, or why they cannot learn it at any price. */
export function costOf({ prices }: Company, person: Person, lesson: Lesson): Result<number> {
  const { name, abilities = [] } = person.pilot;
  if (person.role === 'commander' && MECH_ONLY.includes(lesson))
    return refuse(`${lesson} is for mech pilots, and ${name} commands auxiliaries.`);
  if (person.role !== 'pc' && PC_ONLY.includes(lesson))
    return refuse(`${lesson} is of use only to a player's character.`);
  if (!isSkill(lesson) && abilities.includes(lesson)) return refuse(`${name} has ${lesson} already.`);
  const cost = isSkill(lesson) ? COSTS[lesson][nextLevel(person, lesson)] : ABILITY_COSTS[abilities.length];
  if (cost === undefined)
    return refuse(
      isSkill(lesson)
        ? `${name}'s ${lesson} can get no better.`
        : `${name} has ${abilities.length} abilities, which is the most.`,
    );
  return ok(Math.ceil((cost * prices.trainingShare) / 100));
}

export const affordableLessons = (company: Company, person: Person) =>
  LESSONS.filter((lesson) => {
    const cost = costOf(company, person, lesson);
    return cost.ok && cost.value <= person.experience;
  });

export const lessonWords = (person: Person, lesson: Lesson) =>
  isSkill(lesson) ? `${lesson} ${nextLevel(person, lesson)}` : lesson;

export const lessonEffect = (lesson: Lesson): string =>
  isSkill(lesson)
    ? {
        Gunnery: '−1 to hit with every weapon',
        Piloting: '−1 to piloting rolls and in melee',
        Tactics: '+1 to initiative against a BOSS',
      }[lesson]
    : ABILITIES[lesson].does;

/** The kinds of weapon on their machines that could be a favourite. */
export const weaponsAtHand = (company: Company, person: Person): WeaponName[] =>
  [
    ...new Set(assetsOf(company, person).flatMap(({ machine }) => weaponsOf(machine.design).map(({ item }) => item))),
  ].filter((item) => !WEAPONS[item].marks);

export function train(
  company: Company,
  person: Person,
  lesson: Lesson,
  favourite?: WeaponName,
): Result<Deal & { person: Person }> {
  const { pilot, experience } = person;
  if (person.status !== 'serving') return refuse(`${pilot.name} is ${person.status}, and cannot train.`);
  if (engagedFault(company, person))
    return refuse(`${pilot.name} is deployed for a battle, and can train once it is over.`);
  const cost = costOf(company, person, lesson);
  if (!cost.ok) return cost;
  const what = lessonWords(person, lesson);
  if (cost.value > experience)
    return refuse(
      `${what} takes ${cost.value} experience, and ${pilot.name} has ${experience}: ${cost.value - experience} too little.`,
    );
  if ((lesson === 'Old Faithful') !== (favourite !== undefined))
    return refuse(
      favourite ? 'A weapon goes only with Old Faithful.' : 'Old Faithful needs a weapon: say which is the favourite.',
    );
  const learnt = isSkill(lesson)
    ? { [FIELDS[lesson]]: nextLevel(person, lesson) }
    : { abilities: [...(pilot.abilities ?? []), lesson], ...(favourite && { favourite }) };
  const trained = { ...person, experience: experience - cost.value, pilot: { ...pilot, ...learnt } };
  const memo = `${pilot.name} trained ${what}${favourite ? ` (${favourite})` : ''}, for ${cost.value} experience`;
  return ok({ company: withPeople(company, trained), person: trained, entry: { kind: 'training', amount: 0, memo } });
}
