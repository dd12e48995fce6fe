// What employers and enemies remember. All of it is read from past contracts, so taking one back takes this back too.

import { sum } from '../../rules/lists.js';
import type { ABILITY_NAMES } from '../../rules/units/abilities.js';
import type { Person } from '../company.js';
import type { Boss, Contract } from './contract.js';

const STANDINGS: Record<Contract['status'], number> = { open: 0, won: 1, lost: -1, abandoned: -2 };
const MOST_STANDING = 3;
/** The percentage by which each point of standing moves an employer's pay. */
export const STANDING_PAYS = 10;

/** At the lowest, they make no offer. */
export function standingWith(contracts: readonly Contract[], employer: string): number {
  const total = sum(contracts.map((each) => (each.employer === employer ? STANDINGS[each.status] : 0)));
  return Math.max(-MOST_STANDING, Math.min(MOST_STANDING, total));
}

export const willEmploy = (contracts: readonly Contract[], employer: string) =>
  standingWith(contracts, employer) > -MOST_STANDING;

/** The last contract of the BOSS who most lately got away, and has not been dealt with since. */
export function nemesisOf(contracts: readonly Contract[]): Contract | undefined {
  const isLastOfBoss = (contract: Contract) =>
    contracts.findLast(({ boss }) => boss.origin === contract.boss.origin) === contract;
  return contracts.findLast((each) => each.status !== 'open' && each.boss.fate === 'at large' && isLastOfBoss(each));
}

/** What a BOSS learns on each return, in order. */
const LESSONS = [
  'Lance Leader',
  'Long Eye',
  'Woodwise',
  'Pit Fighter',
] as const satisfies readonly (typeof ABILITY_NAMES)[number][];

export function returning(boss: Boss): Boss {
  const { pilot } = boss;
  const returns = boss.returns + 1;
  const isOdd = returns % 2 === 1;
  return {
    ...boss,
    returns,
    pilot: {
      ...pilot,
      hits: 0,
      gunnery: Math.max(1, pilot.gunnery - Number(isOdd)),
      piloting: Math.max(2, pilot.piloting - Number(!isOdd)),
      tactics: Math.min(6, pilot.tactics + 1),
      abilities: LESSONS.slice(0, returns),
    },
  };
}

/** A grudge follows a change of name, and ends with whoever it was against. */
export function withGrudgeKept(boss: Boss, people: readonly Person[]): Boss {
  const { grudge } = boss;
  const culprit = people.find(({ id, status }) => id === grudge?.person && status !== 'dead');
  return { ...boss, grudge: grudge && culprit ? { ...grudge, name: culprit.pilot.name } : null };
}
