import seedrandom from 'seedrandom';
import type { Dice, Roller } from '../rules/dice.js';
import { sum } from '../rules/lists.js';
import type { Fate, Side, UnitId } from '../rules/units/unit.js';
import type { StandingOrder } from '../tactics/standingOrder.js';
import { advance, COMPUTERS } from './advance.js';
import { everyUnit } from './state/reinforcements.js';
import { type Battle, commanderOf, copyBattle } from './state/state.js';

export const FORECAST_ROUNDS = 30;

/** How one battle went. */
export interface Summary {
  /** `undecided` if it was still going after FORECAST_ROUNDS more. */
  winner: Side | 'draw' | 'undecided';
  /** The rounds played, from where the forecast began. */
  rounds: number;
  /** Null for a unit that was still in the fight. */
  fates: Record<UnitId, Fate | null>;
}

/** Players would go for their objective, or else pick their own fights, whatever they told their ghosts, but for when to withdraw. */
function withNobodyToAsk(battle: Battle): Battle {
  const copy = { ...copyBattle(battle), rules: { ...battle.rules, enemyControl: 'computer' as const } };
  for (const { id, side } of everyUnit(copy)) {
    const commander = commanderOf(copy, id);
    const hasGoal = battle.objectives.some((each) => each.side === side && each.decisive && each.state === 'open');
    const order: StandingOrder = { order: hasGoal ? 'advance' : 'engage', withdrawIf: commander.order.withdrawIf };
    if (commander.role === 'pc') commander.order = order;
  }
  return copy;
}

/** One stream for every roll. Nobody checks or undoes a forecast, so it needs none of a real battle's costly keys. */
function looseDice(seed: string): Dice {
  const random = seedrandom(`forecast|${seed}|`);
  const roll: Roller = (_purpose, count = 2, sides = 6) => {
    let total = count;
    for (let die = 0; die < count; die++) total += Math.floor(random.quick() * sides);
    return total;
  };
  return () => roll;
}

const firstRoundOf = ({ phase, round }: Battle) => Math.max(1, phase === 'enemy-move' ? round + 1 : round);

/** Plays a battle on from any phase, computer against computer, with dice of its own, for FORECAST_ROUNDS at most. */
export function playOn(start: Battle, seed: string, planners = COMPUTERS): Battle {
  const first = firstRoundOf(start);
  const dice = looseDice(seed);
  let battle = withNobodyToAsk(start);
  while (battle.phase !== 'over' && battle.round < first + FORECAST_ROUNDS) {
    battle = advance(battle, {}, dice, planners).battle;
  }
  return battle;
}

export function playOut(start: Battle, seed: string, planners = COMPUTERS): Summary {
  const [first, battle] = [firstRoundOf(start), playOn(start, seed, planners)];
  return {
    winner: battle.outcome ? (battle.outcome.winner ?? 'draw') : 'undecided',
    rounds: start.phase === 'over' ? 0 : Math.min(FORECAST_ROUNDS, battle.round - first + 1),
    fates: Object.fromEntries(everyUnit(battle).map(({ id, fate }) => [id, fate])),
  };
}

/** Shares are from 0 to 1. */
export interface Tally {
  battles: number;
  results: Record<Summary['winner'], number>;
  /** 8 battles in 10 lasted from `low` to `high` rounds. */
  rounds: { low: number; median: number; high: number };
  /** `lost` is destroyed, abandoned or surrendered; `left` is fled or withdrawn. */
  units: Record<UnitId, { lost: number; left: number }>;
}

const LEFT: readonly (Fate | null | undefined)[] = ['fled', 'withdrawn'];
const LOST: typeof LEFT = ['destroyed', 'ejected', 'surrendered'];

export function tally(summaries: readonly Summary[]): Tally {
  const battles = summaries.length;
  const share = (counts: (summary: Summary) => boolean) =>
    sum(summaries.map((each) => Number(counts(each)))) / (battles || 1);
  const endedIn = (result: Summary['winner']) => share(({ winner }) => winner === result);
  const lengths = summaries.map(({ rounds }) => rounds).sort((a, b) => a - b);
  const percentile = (part: number) => lengths[Math.floor(part * battles)] ?? 0;
  const chancesOf = (id: UnitId) => ({
    lost: share(({ fates }) => LOST.includes(fates[id])),
    left: share(({ fates }) => LEFT.includes(fates[id])),
  });
  return {
    battles,
    results: {
      players: endedIn('players'),
      enemy: endedIn('enemy'),
      draw: endedIn('draw'),
      undecided: endedIn('undecided'),
    },
    rounds: { low: percentile(0.1), median: percentile(0.5), high: percentile(0.9) },
    units: Object.fromEntries(Object.keys(summaries[0]?.fates ?? {}).map((id) => [id, chancesOf(id)])),
  };
}
