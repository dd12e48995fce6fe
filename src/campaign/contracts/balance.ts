// Finds how much of its force the enemy should bring, by playing the mission out.

import { playOut } from '../../battle/forecast.js';
import type { Battle } from '../../battle/state/state.js';
import { sum } from '../../rules/lists.js';
import { ok, type Result, refuse, required } from '../../rules/result.js';
import { type Company, withContract } from '../company.js';
import type { Marcher } from '../deployment.js';
import { type Mission, ODDS, openContractOf } from './contract.js';
import { type Stage, stageFor, withEnemy } from './layout.js';
import { lineUpOf } from './lineUp.js';
import { muster } from './opposition.js';
import { isFinalMission } from './story.js';
import { oddsAt, PAR, RELIABILITY, strengthOf, strengthOfAll, timesParFor } from './strength.js';

/**
 * The most battles that are played, and the most work: a round costs about the square of its units. Counted, not
 * timed, so that every machine sets the same mission.
 */
export const EFFORT = { battles: 24, work: 22_000 };
export type Effort = typeof EFFORT;
const A_TRIAL = 4;
/** A veteran takes about so many times as long. */
const VETERANS_WORK = 6;

/** How far a mission's par may be from the usual one for its kind, as logs, and the spread of those. */
const ERRORS = Array.from({ length: 41 }, (_, step) => (step - 20) * 0.04);
const SPREAD = 0.25;

/** What is believed of a mission's par, as each battle is played. */
class Belief {
  private weights = ERRORS.map((error) => Math.exp(-((error / SPREAD) ** 2) / 2));

  constructor(private readonly usual: number) {}

  private mean(of: (par: number) => number): number {
    return (
      sum(ERRORS.map((error, step) => (this.weights[step] ?? 0) * of(this.usual * Math.exp(error)))) / sum(this.weights)
    );
  }

  /** The enemy's strength that makes an even fight. */
  par = () => Math.exp(this.mean(Math.log));

  oddsAgainst = (strength: number) => this.mean((par) => oddsAt(strength / par));

  learn(strength: number, won: boolean): void {
    this.weights = ERRORS.map((error, step) => {
      const odds = oddsAt(strength / (this.usual * Math.exp(error)));
      return (this.weights[step] ?? 0) * (won ? odds : 1 - odds);
    });
  }
}

/** Why no mission can be set up now. */
export function missionFault(company: Company): string | null {
  const contract = openContractOf(company);
  if (!contract) return 'The company has no contract. See /contract offers.';
  if (contract.mission) return `Mission ${contract.results.length + 1} is set up already. See /contract status.`;
  const { marchers, absences } = lineUpOf(company);
  return marchers.length > 0
    ? null
    : ['Nobody can deploy.', ...absences, 'Repair or buy a machine first, or give up with /contract abandon.'].join(
        ' ',
      );
}

const reliableStrength = ({ recruit }: Marcher) =>
  strengthOf(recruit) * (recruit.commander?.role === 'npc' ? RELIABILITY.retainer : 1);

export interface Prepared extends Pick<Stage, 'seats' | 'postings' | 'strength'> {
  battle: Battle;
  mission: Omit<Mission, 'gameId'>;
}

/** Mercenaries are left out of the reckoning, so that whoever hires them is the better for it. */
export function prepareMission(company: Company, channelId: string, effort: Effort = EFFORT): Result<Prepared> {
  const [fault, contract] = [missionFault(company), openContractOf(company)];
  if (fault || !contract) return refuse(fault ?? '');
  const { marchers } = lineUpOf(company);
  const stage = stageFor(company, contract, marchers, channelId);
  const { kind, seats, postings, strength } = stage;
  const belief = new Belief(PAR[kind] * sum(marchers.map(reliableStrength)));
  // The enemy prepared for the company that signed, and brings no less because it is short-handed.
  const shortfall = Math.max(1, contract.strength / strength);
  const trial = () => {
    const wanted = belief.par() * timesParFor(ODDS[contract.difficulty]) * shortfall;
    const fighters = muster(contract.force, wanted, isFinalMission(contract));
    return { ...withEnemy(stage, fighters), against: strengthOfAll(fighters) };
  };

  let [set, work] = [trial(), 0];
  for (let played = 1; played <= effort.battles && work < effort.work; played++) {
    const { battle } = set;
    const { winner, rounds } = playOut(battle, `${stage.die('forecast', 1e9)} ${played}`);
    belief.learn(set.against, winner === 'players');
    work += rounds * battle.units.length ** 2 * (battle.rules.enemySkill === 'veteran' ? VETERANS_WORK : 1);
    if (played % A_TRIAL === 0) set = trial();
  }
  const { battle, fielded, against } = trial();
  return ok({
    battle,
    seats,
    postings,
    strength,
    mission: { channelId, kind, fielded, odds: belief.oddsAgainst(against) },
  });
}

/** The company deployed for a mission that has become this game. */
export function withMission(company: Company, { postings, mission }: Prepared, gameId: number): Company {
  const contract = required(openContractOf(company), 'contract');
  const deployed = { ...company, postings: [...company.postings, ...postings.map((each) => ({ ...each, gameId }))] };
  return withContract(deployed, { ...contract, mission: { ...mission, gameId } });
}
