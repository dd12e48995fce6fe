import type { Battle } from '../../battle/state/state.js';
import { sum } from '../../rules/lists.js';
import type { Objective } from '../../rules/objectives.js';
import type { Person } from '../company.js';

/** All but kills go to everyone who fought, and kills count only so far, so that a scout is not left behind. */
const AWARDS = { 'taking part': 2, kills: 1, objectives: 1, winning: 1 };
const MOST_COUNTED = 2;

export type Awards = Record<keyof typeof AWARDS, number>;

/** Those done, and any hex or building that was left to the players when the enemy was cleared from the field. */
export function achievedIn({ objectives, outcome }: Battle): Objective[] {
  const holdsField = outcome?.winner === 'players' && outcome.reason === 'defeat';
  const isOfPlace = (objective: Objective) =>
    'at' in objective || (objective.kind === 'destroy' && typeof objective.target === 'number');
  return objectives.filter(
    (objective) =>
      objective.side === 'players' &&
      (objective.state === 'done' || (holdsField && objective.state === 'open' && isOfPlace(objective))),
  );
}

export const awardsFor = (battle: Battle, kills: number): Awards => ({
  'taking part': AWARDS['taking part'],
  kills: AWARDS.kills * Math.min(kills, MOST_COUNTED),
  objectives: AWARDS.objectives * Math.min(achievedIn(battle).length, MOST_COUNTED),
  winning: battle.outcome?.winner === 'players' ? AWARDS.winning : 0,
});

export const totalOf = (awards: Awards) => sum(Object.values(awards));

export const awarded = (person: Person, awards: Awards): Person => ({
  ...person,
  battles: person.battles + 1,
  experience: person.experience + totalOf(awards),
  earned: person.earned + totalOf(awards),
});
