// Who the company sends on a mission.

import { type Result, refuse } from '../../rules/result.js';
import { type Asset, assetsOf, type Company, crewOf, postingOf, recordName } from '../company.js';
import { type Marcher, marcherOf } from '../deployment.js';
import { strengthOf } from './strength.js';

/** For each side, mercenaries aside. It keeps a round's report short, and a mission quick to balance. */
export const MOST_DEPLOYED = 12;
/** A retainer with so many wounds sits a mission out, and heals. A player's character never does. */
export const RESTS_AT = 3;

function readiness(company: Company, asset: Asset): Result<Marcher> {
  const crew = crewOf(company, asset);
  if (postingOf(company, asset)) return refuse(`${recordName(asset)} is tied to another battle.`);
  if (crew && crew.role !== 'pc' && crew.pilot.hits >= RESTS_AT)
    return refuse(`${crew.pilot.name} is resting, with ${crew.pilot.hits} wounds.`);
  return marcherOf(company, asset);
}

export interface LineUp {
  /** Players' characters first, then the strongest. */
  marchers: Marcher[];
  /** Why each of the rest stays behind. A machine that nobody crews needs no excuse. */
  absences: string[];
}

export function lineUpOf(company: Company): LineUp {
  const called = company.assets
    .filter(({ crew, robot }) => crew !== null || robot)
    .map((asset) => readiness(company, asset));
  const rank = ({ recruit }: Marcher) =>
    recruit.commander?.role === 'pc' ? Number.MAX_SAFE_INTEGER : strengthOf(recruit);
  const ready = called.flatMap((each) => (each.ok ? each.value : [])).toSorted((a, b) => rank(b) - rank(a));
  const unhorsed = company.people.filter(
    (person) => person.status === 'serving' && assetsOf(company, person).length === 0,
  );
  return {
    marchers: ready.slice(0, MOST_DEPLOYED),
    absences: [
      ...called.flatMap((each) => (each.ok ? [] : each.error)),
      ...unhorsed.map(({ pilot }) => `${pilot.name} has no machine.`),
      ...company.people.flatMap(({ pilot, status }) => (status === 'captured' ? `${pilot.name} is a prisoner.` : [])),
      ...ready
        .slice(MOST_DEPLOYED)
        .map(({ name }) => `${name} is held in reserve, as a mission takes ${MOST_DEPLOYED} machines.`),
    ],
  };
}
