// Units that are due in a later round. They have labels and commanders, but are not among a battle's `units`, so no
// rule, preview or computer player comes upon one before it arrives.
import type { Side, Unit, UnitId } from '../../rules/units/unit.js';
import type { Battle, Reinforcement } from './state.js';

type Forces = Pick<Battle, 'units' | 'reinforcements'>;

export const reinforcementsOf = (battle: Forces): readonly Reinforcement[] => battle.reinforcements ?? [];

/** The round that a unit is due in; undefined for one that has arrived. */
export const dueRound = (battle: Forces, id: UnitId) =>
  reinforcementsOf(battle).find(({ unit }) => unit.id === id)?.round;

/** Those on the field or out of the fight, and then those still to come. */
export const everyUnit = (battle: Forces): Unit[] => [
  ...battle.units,
  ...reinforcementsOf(battle).map(({ unit }) => unit),
];

/** A battle with none has no such field, as in records from before there were any. */
export function withReinforcements(battle: Battle, reinforcements: Reinforcement[]): Battle {
  const { reinforcements: _, ...rest } = battle;
  return reinforcements.length > 0 ? { ...rest, reinforcements } : rest;
}

/** The battle as if all who are due by that round, or ever, stood in their entry hexes. It is for look-ups, not for play. */
export function asIfArrived(battle: Battle, by = Number.POSITIVE_INFINITY): Battle {
  const all = reinforcementsOf(battle);
  if (all.length === 0) return battle;
  const units = [...battle.units, ...all.flatMap(({ round, unit }) => (round <= by ? unit : []))];
  return withReinforcements(
    { ...battle, units },
    all.filter(({ round }) => round > by),
  );
}

/** The units that this one will find when it takes the field: all that its leader or its orders can be. */
export const fieldMetBy = (battle: Battle, id: UnitId) => asIfArrived(battle, dueRound(battle, id) ?? 0);

/** Whether the battle can last until that round. */
export const isInTime = ({ rules }: Pick<Battle, 'rules'>, round: number) => round <= (rules.roundLimit ?? round);

/** A side is not beaten while this holds. */
export const awaitsHelp = (battle: Battle, side: Side) =>
  reinforcementsOf(battle).some(({ round, unit }) => unit.side === side && isInTime(battle, round));
