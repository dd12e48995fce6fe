import { ok, type Result, refuse } from '../rules/result.js';
import { type Design, designName } from '../rules/units/design.js';
import { newMachine } from '../rules/units/machine.js';
import { type Pilot, pilotSchema } from '../rules/units/unit.js';
import { assignCrew } from './assignments.js';
import { withSeatsVacated } from './changes.js';
import {
  type Asset,
  assetName,
  type Company,
  characterOf,
  engagedFault,
  issueId,
  type Person,
  sameName,
  withPeople,
} from './company.js';
import { withNewAsset } from './hardware.js';
import type { Deal } from './ledger.js';
import { minus } from './money.js';
import { dieFor, type Given, rollName, rollTemper } from './rolls.js';
import type { Temper } from './temper.js';

const ROLE_NAMES: Record<Person['role'], string> = {
  pc: 'player character',
  pilot: 'mech pilot',
  commander: 'auxiliary commander',
};

type Hiring = Deal & { person: Person };

function nameFault({ people }: Company, name: string | undefined, self?: Person): string | null {
  if (name === undefined) return null;
  if (/^(?:[ABHMPU]\d+|all|none|everyone)$/i.test(name))
    return `${name} means something else in commands. Pick another name.`;
  const isTaken = people.some(({ id, pilot }) => id !== self?.id && sameName(pilot.name, name));
  return isTaken ? `The roster has someone called ${name} already. Pick another name.` : null;
}

function withNewPerson(before: Company, role: Person['role'], player: string | null, given: Given<Pilot & Temper>) {
  const [id, company] = issueId(before, 'P');
  const die = dieFor(company.seed, id);
  const name =
    given.name ??
    rollName(
      die,
      'name',
      [...company.people, ...company.bands.flatMap(({ force }) => force)].map(({ pilot }) => pilot.name),
    );
  const temper = role === 'pc' ? null : rollTemper(die, 'retainer', given);
  const pilot = pilotSchema.parse({ ...given, name });
  const person: Person = {
    id,
    role,
    player,
    pilot,
    temper,
    kills: 0,
    battles: 0,
    experience: 0,
    earned: 0,
    status: 'serving',
  };
  return { company: withPeople(company, person), person };
}

/** A design is a mech that the character brings with them, at no cost; an asset is one of the company's. */
export function enlist(before: Company, player: string, given: Given<Pilot>, mech?: Design | Asset): Result<Hiring> {
  const serving = characterOf(before, player);
  if (serving) {
    return refuse(
      `That member plays ${serving.pilot.name} already. Change them with /company edit, or dismiss them first.`,
    );
  }
  const fault = nameFault(before, given.name);
  if (fault) return refuse(fault);
  const { company, person } = withNewPerson(before, 'pc', player, given);
  const entry = { kind: 'enlistment', amount: 0, memo: `Enlisted ${person.pilot.name}` } as const;
  if (!mech) return ok({ company, person, entry });
  const design = 'machine' in mech ? mech.machine.design : mech;
  if (design.kind !== 'mech') return refuse(`A player character needs a mech, and a ${designName(design)} is not one.`);
  const supplied = 'machine' in mech ? { company, asset: mech } : withNewAsset(company, newMachine(mech));
  const seated = assignCrew(supplied.company, person, supplied.asset);
  const memo = 'machine' in mech ? entry.memo : `${entry.memo}, who brings ${assetName(supplied.asset)}`;
  return seated.ok ? ok({ company: seated.value, person, entry: { ...entry, memo } }) : seated;
}

export function hireRetainer(
  before: Company,
  role: 'pilot' | 'commander',
  given: Given<Pilot & Temper & { player: string }>,
  asset?: Asset,
): Result<Hiring> {
  const fault = nameFault(before, given.name);
  if (fault) return refuse(fault);
  const { company, person } = withNewPerson(before, role, given.player ?? null, given);
  const seated = asset ? assignCrew(company, person, asset) : ok(company);
  if (!seated.ok) return seated;
  const memo = `Hired ${person.pilot.name}, ${ROLE_NAMES[role]}`;
  return ok({ company: seated.value, person, entry: { kind: 'retainer', amount: minus(company.prices[role]), memo } });
}

export type Corrections = Given<Pilot & Temper & Pick<Person, 'kills' | 'status' | 'experience'> & { player: string }>;

export function edit(company: Company, person: Person, given: Corrections): Result<Company> {
  const { pilot, temper } = person;
  const fault = engagedFault(company, person) ?? nameFault(company, given.name, person);
  if (fault) return refuse(fault);
  if (!temper && (given.nature ?? given.discipline ?? given.morale) !== undefined) {
    return refuse('A player character has no nature, Discipline or Morale.');
  }
  const status = given.status ?? person.status;
  const edited: Person = {
    ...person,
    status,
    player: given.player ?? person.player,
    kills: given.kills ?? person.kills,
    experience: given.experience ?? person.experience,
    earned: Math.max(person.earned, given.experience ?? 0),
    pilot: {
      ...pilot,
      name: given.name ?? pilot.name,
      gunnery: given.gunnery ?? pilot.gunnery,
      piloting: given.piloting ?? pilot.piloting,
      tactics: given.tactics ?? pilot.tactics,
      // The dead have a fatal number of hits, which the living cannot.
      hits: given.hits ?? (person.status === 'dead' && status !== 'dead' ? 0 : pilot.hits),
    },
    temper: temper && {
      nature: given.nature ?? temper.nature,
      discipline: given.discipline ?? temper.discipline,
      morale: given.morale ?? temper.morale,
    },
  };
  return ok(withSeatsVacated(withPeople(company, edited)));
}

/** Their machine stays with the company. */
export function dismiss(company: Company, person: Person): Result<Deal> {
  const fault = engagedFault(company, person);
  if (fault) return refuse(fault);
  return ok({
    company: withSeatsVacated({ ...company, people: company.people.filter(({ id }) => id !== person.id) }),
    entry: { kind: 'dismissal', amount: 0, memo: `Dismissed ${person.pilot.name}` },
  });
}

/** Their machine is not part of the bargain. */
export function ransom(company: Company, person: Person): Result<Deal> {
  const { name } = person.pilot;
  if (person.status !== 'captured') return refuse(`${name} is ${person.status}, not a prisoner.`);
  const successor = person.role === 'pc' && person.player !== null && characterOf(company, person.player);
  if (successor) return refuse(`${name}'s player has ${successor.pilot.name} now. Dismiss one of them first.`);
  return ok({
    company: withPeople(company, { ...person, status: 'serving' }),
    entry: { kind: 'ransom', amount: minus(company.prices.ransom), memo: `Ransomed ${name}` },
  });
}
