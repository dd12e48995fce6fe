// What a mission's result does to its contract.

import { type Battle, commanderOf } from '../../battle/state/state.js';
import { findUnit } from '../../rules/field.js';
import { maxBy } from '../../rules/lists.js';
import { canStand } from '../../rules/movement/moves.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { FATAL_PILOT_HITS, type Unit } from '../../rules/units/unit.js';
import { isWreck } from '../../rules/units/wrecks.js';
import { type Company, type Person, withContract, withPeople } from '../company.js';
import { crewFate, machineFate } from '../fates.js';
import type { Deal } from '../ledger.js';
import { serviced } from '../repairs.js';
import {
  BOSS_PLACE,
  type Boss,
  type Contract,
  contractName,
  type Fighter,
  type Mission,
  type MissionResult,
  openContractOf,
  winsIn,
} from './contract.js';

/** One of the company's people, with the units that they led in a battle. */
export interface Veteran {
  person: Person;
  units: readonly Unit[];
  kills: number;
}

function unitFor(battle: Battle, { fielded }: Mission, place: number): Unit | undefined {
  const label = Object.keys(fielded).find((id) => fielded[id] === place);
  return label === undefined ? undefined : findUnit(battle, label);
}

const canMarch = (unit: Unit) =>
  !isWreck(unit) &&
  unit.pilot.hits < FATAL_PILOT_HITS &&
  (unit.kind === 'mech' ? canStand(unit) : unit.kind !== 'vehicle' || !unit.faults.immobilised);

/** The enemy has ammo, but no workshop. */
function forceAfter({ force }: Contract, mission: Mission, battle: Battle): Fighter[] {
  return force.flatMap((fighter) => {
    const unit = unitFor(battle, mission, fighter.place);
    if (!unit) return fighter;
    const fate = machineFate(unit, battle.outcome?.winner ?? null);
    if (fate === 'captured' || fate === 'written off' || !canMarch(unit)) return [];
    return { ...fighter, machine: serviced(unit), pilot: { ...fighter.pilot, hits: unit.pilot.hits }, seen: true };
  });
}

/** A BOSS blames whoever brought them down or was last firing on them, and failing that the day's best shot. */
function bossAfter({ boss }: Contract, mission: Mission, battle: Battle, veterans: readonly Veteran[]): Boss {
  const unit = unitFor(battle, mission, BOSS_PLACE);
  if (!unit) return boss;
  const winner = battle.outcome?.winner ?? null;
  const { status } = crewFate([unit], winner);
  if (status !== 'serving') return { ...boss, fate: status === 'dead' ? 'killed' : 'captured' };
  const blame = ({ units, kills }: Veteran) => {
    const commanders = units.map(({ id }) => commanderOf(battle, id));
    return (
      100 * Number(commanders.some((each) => each.kills.includes(unit.id))) +
      10 * Number(commanders.some(({ firedAt }) => firedAt.includes(unit.id))) +
      kills
    );
  };
  const isBeaten = winner === 'players' || unit.fate !== null;
  const culprit = isBeaten
    ? maxBy(
        veterans.filter(({ person }) => person.status !== 'dead'),
        blame,
      )?.person
    : undefined;
  const grudge = culprit ? { person: culprit.id, name: culprit.pilot.name, battle: battle.name } : boss.grudge;
  return { ...boss, fate: 'at large', grudge };
}

/** It is won with half its missions, or by leaving the enemy nothing to fight with. */
export function contractAfter(
  contract: Contract,
  mission: Mission,
  battle: Battle,
  veterans: readonly Veteran[],
  messageId: string | null,
): Contract {
  const force = forceAfter(contract, mission, battle);
  const result: MissionResult = {
    gameId: mission.gameId,
    channelId: mission.channelId,
    messageId,
    name: battle.name,
    kind: mission.kind,
    winner: battle.outcome?.winner ?? null,
    enemyLost: contract.force.length - force.length,
    fallen: veterans.flatMap(({ person }) => (person.status === 'dead' ? person.pilot.name : [])),
  };
  const after = {
    ...contract,
    force,
    mission: null,
    results: [...contract.results, result],
    boss: bossAfter(contract, mission, battle, veterans),
  };
  if (force.length > 0 && after.results.length < contract.missions) return after;
  return { ...after, force: [], status: force.length === 0 || 2 * winsIn(after) >= contract.missions ? 'won' : 'lost' };
}

/** Wounds heal between contracts. */
export const withWoundsHealed = (company: Company): Company =>
  withPeople(
    company,
    ...company.people
      .filter(
        ({ id, status, pilot }) =>
          status !== 'dead' && pilot.hits > 0 && !company.postings.some(({ crew }) => crew === id),
      )
      .map((person) => ({ ...person, pilot: { ...person.pilot, hits: 0 } })),
  );

export function abandon(company: Company): Result<Deal & { contract: Contract }> {
  const open = openContractOf(company);
  if (!open) return refuse('The company has no contract to abandon.');
  if (open.mission)
    return refuse(`Mission ${open.results.length + 1} is being fought. Finish it, or /withdraw from it, first.`);
  const contract: Contract = { ...open, status: 'abandoned', force: [] };
  const memo = `Abandoned ${contractName(open)}, for ${open.employer}`;
  return ok({
    company: withWoundsHealed(withContract(company, contract)),
    contract,
    entry: { kind: 'abandonment', amount: 0, memo },
  });
}
