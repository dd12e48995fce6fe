// The jobs that a match between two planners runs on its threads.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addUnit, newBattle } from '../src/battle/edits/setup.js';
import { playOut, type Summary } from '../src/battle/forecast.js';
import type { Battle } from '../src/battle/state/state.js';
import { generateForce } from '../src/content/forces.js';
import { generateMap } from '../src/content/maps/generator.js';
import type { Skill } from '../src/rules/houseRules.js';
import { required } from '../src/rules/result.js';
import { newMachine } from '../src/rules/units/machine.js';
import { SIDES, type Side } from '../src/rules/units/unit.js';
import { computer } from '../src/tactics/computer.js';
import { memo } from '../src/tactics/memo.js';
import { type Planner, withSkill } from '../src/tactics/planner.js';

export const GROUNDS = { open: 'plains', wooded: 'forest', hilly: 'hills' } as const;
export type Ground = keyof typeof GROUNDS;

/** The least and most points that a lance of each era is drawn with. */
const LANCES = { 3025: [34, 58], 3050: [44, 70], clan: [64, 100] } as const;
const ORDERS = ['oppose', 'engage'] as const;

/** Every mix of ground, era and order comes once in so many pairings, and they share three maps. */
export const PAIRINGS_A_SET = 18;

const boards = memo<string, ReturnType<typeof generateMap>>(12);

function cycled<T>(values: readonly T[], turn: number): T {
  return required(values[Math.floor(turn) % values.length], 'value');
}

/** The same lance on both sides. */
export function pairing(seed: string, index: number, commandRolls = false) {
  const ground = cycled(Object.keys(GROUNDS) as Ground[], index / 6);
  const era = cycled(['3025', '3050', 'clan'] as const, index);
  const order = cycled(ORDERS, index / 3);
  const set = Math.floor(index / PAIRINGS_A_SET);
  const board = boards(`${seed} ${set} ${ground}`, () => generateMap(GROUNDS[ground], `${seed} ${set}`));
  const [least, most] = LANCES[era];
  const points = least + ((index * 7) % (most - least + 1));
  const force = generateForce({ points, era, count: 4, mix: 'mechs', seed: `${seed} ${index}` });
  if (!force.ok) throw new Error(force.error);
  let battle = newBattle({ name: 'Duel', board, rules: { commandRolls } });
  for (const side of SIDES) {
    for (const design of force.value) {
      const added = addUnit(battle, { machine: newMachine(design), side, commander: { order: { order } } });
      if (!added.ok) throw new Error(added.error);
      battle = added.value.battle;
    }
  }
  return { battle, ground, era };
}

/** A planner, and the milliseconds that it has spent on each round. */
export function timed(planner: Planner) {
  const rounds: number[] = [];
  const timing = <T>(round: number, work: () => T): T => {
    const start = performance.now();
    const answer = work();
    rounds[round] = (rounds[round] ?? 0) + performance.now() - start;
    return answer;
  };
  const wrapped: Planner = {
    canEscape: planner.canEscape,
    move: (field, ...rest) => timing(field.round, () => planner.move(field, ...rest)),
    spot: (field, ...rest) => timing(field.round, () => planner.spot(field, ...rest)),
    attack: (field, ...rest) => timing(field.round, () => planner.attack(field, ...rest)),
  };
  return { planner: wrapped, times: () => rounds.filter((time) => time > 0) };
}

export interface Duel extends Pick<ReturnType<typeof pairing>, 'ground' | 'era'>, Summary {
  /** The side that the present planner had. */
  side: Side;
  times: { own: number[]; rival: number[] };
}

export interface DuelsAsked {
  seed: string;
  pairings: number[];
  skill: Skill;
  /** A folder that holds the rival's revision. Without one, the present planner plays itself, as a regular. */
  rival?: string | undefined;
}

async function plannerIn(folder: string): Promise<Planner> {
  const module: { computer: Planner } = await import(pathToFileURL(join(folder, 'src/tactics/computer.ts')).href);
  return module.computer;
}

function duel(battle: Battle, seed: string, side: Side, present: Planner, other: Planner) {
  const [own, rival] = [timed(present), timed(other)];
  const planners = { players: rival.planner, enemy: rival.planner, [side]: own.planner };
  return { ...playOut(battle, seed, planners), side, times: { own: own.times(), rival: rival.times() } };
}

/** Each pairing twice, with the sides swapped. */
export async function playDuels({ seed, pairings, skill, rival }: DuelsAsked): Promise<Duel[]> {
  const other = rival === undefined ? computer : await plannerIn(rival);
  const present = withSkill(computer, () => skill);
  return pairings.flatMap((index) => {
    const { battle, ground, era } = pairing(seed, index);
    return SIDES.map((side) => ({ ...duel(battle, `${seed} ${index}`, side, present, other), ground, era }));
  });
}
