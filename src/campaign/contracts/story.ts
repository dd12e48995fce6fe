// Which mission follows which, and what the briefing says of it.

import { type Hex, hexName } from '../../rules/board/hex.js';
import { type Die, pick } from '../rolls.js';
import type { Contract, ContractKind, MissionKind } from './contract.js';

/** A mission, and why the company is on it. {employer}, {foe} and {world} are filled in. */
type Lead = [kind: MissionKind, why: string];

const OPENINGS: Record<ContractKind, Lead[]> = {
  raid: [
    ['raid', '{employer} wants {foe} off {world}, and means to starve them out.'],
    ['raid', 'You have landed on {world} unseen, and {foe} keeps its stores within a night’s march.'],
  ],
  garrison: [
    ['defence', '{employer} hired you to sit still on {world}. That lasted until this morning, when {foe} landed.'],
    ['defence', 'Scouts of {foe} have been seen twice this week, and now the main body is coming.'],
  ],
  'pirate hunt': [
    ['ambush', '{foe} has been bleeding {world} for a year, and {employer} has learned which road the loot takes.'],
    ['battle', '{employer} has tracked a band of {foe} to its camp on {world}.'],
  ],
  escort: [
    ['escort', '{employer} has lost two convoys on {world} to {foe}, and cannot afford a third.'],
    ['escort', 'The outposts on {world} are a week from running dry, and {foe} watches the only road.'],
  ],
  breakthrough: [
    ['seizure', '{foe} holds a line across {world}, and {employer} wants a hole in it.'],
    ['seizure', 'The advance on {world} has stalled, and {employer} is paying you to restart it.'],
  ],
};

/** A draw counts as a loss. */
const SEQUELS: Record<MissionKind, Record<'won' | 'lost', Lead[]>> = {
  battle: {
    won: [
      ['raid', 'A map taken from a wreck in the last fight shows where {foe} keeps its fuel.'],
      ['ambush', 'Beaten in the open, {foe} is trying to get its valuables away.'],
    ],
    lost: [['defence', '{foe} has followed you home from the last fight.']],
  },
  raid: {
    won: [
      ['ambush', 'With its stores burnt, {foe} must bring in supplies by road.'],
      ['battle', 'The raid has stung {foe} into coming out to find you.'],
    ],
    lost: [['defence', 'The raid failed, and {foe} means to return the visit.']],
  },
  defence: {
    won: [
      ['raid', 'You held, and the tracks of {foe} lead back to its own depot.'],
      ['battle', 'The attack broke on your guns. {employer} wants {foe} caught before it regroups.'],
    ],
    lost: [
      ['seizure', 'With the depot lost, {foe} has dug in on the ground that you were to hold.'],
      ['escort', 'The depot is gone, and what was saved from it must be moved before {foe} returns.'],
    ],
  },
  escort: {
    won: [
      ['defence', 'The convoy got through, so {foe} is coming for the place that it was unloaded.'],
      ['raid', 'The convoy is safe, and its driver saw where the ambushers came from.'],
    ],
    lost: [['rescue', 'The convoy did not get through, and {foe} is holding its crew.']],
  },
  rescue: {
    won: [['escort', 'The people whom you freed know too much to be left within reach of {foe}.']],
    lost: [['ambush', 'The rescue failed, and {foe} is moving its prisoners’ cargo somewhere safer.']],
  },
  ambush: {
    won: [
      ['seizure', 'With its transports gone, {foe} is clinging to one last strongpoint.'],
      ['battle', '{foe} wants back what you took on the road.'],
    ],
    lost: [
      ['raid', 'The convoy got away, but you know where it was unloaded.'],
      ['rescue', 'The ambush failed, and {foe} has caught the scouts who set it up.'],
    ],
  },
  seizure: {
    won: [
      ['escort', 'The way is open, and {employer} wants supplies through it before {foe} recovers.'],
      ['defence', 'You took the ground, and {foe} wants it back.'],
    ],
    lost: [
      ['rescue', 'The assault failed, and left some of the troops who followed you cut off.'],
      ['raid', 'The line held. If it cannot be broken, it can be starved.'],
    ],
  },
};

const SHOWDOWN: Lead = ['battle', 'You have run {foe} to ground at last.'];

export const isFinalMission = ({ results, missions }: Contract) => results.length + 1 >= missions;

const capitalised = (text: string) => text.replace(/(?<=^|\. )\p{Ll}/gu, (letter) => letter.toUpperCase());

export function nextMission(contract: Contract, die: Die): { kind: MissionKind; why: string } {
  const last = contract.results.at(-1);
  const isShowdown = contract.kind === 'pirate hunt' && isFinalMission(contract) && last?.winner === 'players';
  const leads = last ? SEQUELS[last.kind][last.winner === 'players' ? 'won' : 'lost'] : OPENINGS[contract.kind];
  const [kind, why] = isShowdown ? SHOWDOWN : pick(die, 'lead', leads);
  const names: Record<string, string> = { employer: contract.employer, foe: contract.foe, world: contract.world };
  return { kind, why: capitalised(why.replace(/\{(\w+)\}/g, (_, key: string) => names[key] ?? key)) };
}

/** What a briefing needs to know of the field. */
export interface Particulars {
  hexes: Hex[];
  /** The labels of the transports. */
  convoy: string;
  rounds: number;
  /** How long a hex must be held. */
  hold: number;
}

const at = ({ hexes }: Particulars) => hexes.map(hexName).join(' and ');

const TASKS: Record<MissionKind, { titles: string[]; words: ((field: Particulars) => string)[] }> = {
  battle: {
    titles: ['The Fight at', 'Reckoning at', 'Contact at'],
    words: [
      () => 'Destroy them or drive them off.',
      () => 'There is nothing to take here but the field: be the last on it.',
    ],
  },
  raid: {
    titles: ['The Depot at', 'Fire at', 'The Raid on'],
    words: [
      (field) => `Level the stores in ${at(field)} by the end of round ${field.rounds}. Fire at a building by its hex.`,
      (field) =>
        `The stores are the buildings in ${at(field)}: fire at their hexes. Both must fall by the end of round ${field.rounds}.`,
    ],
  },
  defence: {
    titles: ['The Stand at', 'Holding', 'The Defence of'],
    words: [
      (field) => `Keep either of the buildings in ${at(field)} standing to the end of round ${field.rounds}.`,
      (field) =>
        `They want the buildings in ${at(field)}. If both fall by the end of round ${field.rounds}, you have lost.`,
    ],
  },
  escort: {
    titles: ['The Road to', 'The Run to', 'Convoy to'],
    words: [
      (field) =>
        `Get the transport (${field.convoy}) off the north edge by the end of round ${field.rounds}. It drives itself, and if it is lost, so is the mission.`,
      (field) =>
        `The transport (${field.convoy}) will make for the north edge by itself, and has until the end of round ${field.rounds}. Keep it alive.`,
    ],
  },
  rescue: {
    titles: ['The Prisoners of', 'Rescue at', 'The Cages at'],
    words: [
      (field) =>
        `They are in ${at(field)}. Stand there for ${field.hold} rounds in a row while they climb aboard, by the end of round ${field.rounds}.`,
      (field) =>
        `Get a machine to ${at(field)} and keep it there for ${field.hold} rounds in a row. After round ${field.rounds} it will be too late.`,
    ],
  },
  ambush: {
    titles: ['Ambush at', 'The Trap at', 'The Toll at'],
    words: [
      (field) => `Destroy both transports (${field.convoy}) before either leaves by the south edge.`,
      (field) =>
        `Their transports (${field.convoy}) are making for the south edge, behind you. Neither must get there.`,
    ],
  },
  seizure: {
    titles: ['The Push on', 'The Taking of', 'The Line at'],
    words: [
      (field) =>
        `Take ${at(field)} and hold it for ${field.hold} rounds in a row, by the end of round ${field.rounds}.`,
      (field) =>
        `Everything turns on ${at(field)}. Keep a machine on it for ${field.hold} rounds in a row, no later than round ${field.rounds}.`,
    ],
  },
};

export const titleOf = (kind: MissionKind, die: Die, place: string) =>
  `${pick(die, 'title', TASKS[kind].titles)} ${place}`;

export const taskOf = (kind: MissionKind, die: Die, field: Particulars) => pick(die, 'task', TASKS[kind].words)(field);

export function bossWords({ boss }: Contract, label: string): string {
  const who = `${boss.pilot.name} (${label})`;
  const aim = 'A BOSS may move after you, and will run once crippled.';
  if (boss.grudge)
    return `${who} is here, and has not forgotten ${boss.grudge.battle}: expect them to come for ${boss.grudge.name}. ${aim}`;
  return boss.returns > 0 || boss.fate === 'at large'
    ? `${who} has met you before, and is back for more. ${aim}`
    : `${who} leads them in person. ${aim}`;
}

/** What hangs on it, besides the pay. */
export function stakeOf(contract: Contract, wins: number): string {
  const left = contract.missions - contract.results.length;
  const needed = Math.ceil(contract.missions / 2) - wins;
  if (needed <= 0) return 'The contract is as good as won, so this one is for the pay and the salvage.';
  if (needed > left) return 'The contract is past saving, but this one still pays.';
  if (needed < left) return `Win ${needed} of the ${left} missions left, and the contract is yours.`;
  return left === 1 ? 'The contract turns on this one.' : 'Lose this one, and the contract is lost with it.';
}
