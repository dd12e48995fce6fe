// What a force is worth in a fight, and the odds that follow. Forecasts correct it for each mission.

import { usableWeapons } from '../../rules/attack/firing.js';
import { sum } from '../../rules/lists.js';
import { battleValue } from '../../rules/units/battleValue.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { type Machine, newMachine, pointsLeft } from '../../rules/units/machine.js';
import { newUnit, type Pilot, pilotSchema } from '../../rules/units/unit.js';
import type { MissionKind } from './contract.js';

const PER_ABILITY = 0.04;
/** What is left of a machine's worth with every weapon gone. */
const UNARMED = 0.3;

export interface Crewed {
  machine: Machine;
  pilot?: Partial<Pilot> | undefined;
}

/** In points, with its crew's skill and its damage. */
export function strengthOf({ machine, pilot: given = {} }: Crewed): number {
  const pilot = pilotSchema.parse(given);
  const { design } = machine;
  const working = usableWeapons(newUnit(machine, { id: 'A1', side: 'players', at: 101, facing: 0 })).length;
  const armed = UNARMED + ((1 - UNARMED) * working) / (weaponsOf(design).length || 1);
  const whole = pointsLeft(machine) / pointsLeft(newMachine(design));
  return (battleValue(design, pilot) / 100) * whole * armed * (1 + PER_ABILITY * (pilot.abilities?.length ?? 0));
}

export const strengthOfAll = (force: readonly Crewed[]) => sum(force.map(strengthOf));

/** What is left of a pilot's strength, given how often they disobey or break. */
export const RELIABILITY = { retainer: 0.75, mercenary: 0.8 };

/** How many times the company's reliable strength an enemy needs for an even chance. The players move last. */
export const PAR: Record<MissionKind, number> = {
  battle: 1.25,
  raid: 1.35,
  defence: 1.5,
  escort: 0.95,
  rescue: 1.05,
  ambush: 1.4,
  seizure: 1.1,
};

/** The log of the odds moves by this many times the log of the ratio of strengths. */
const STEEPNESS = 4;

const logit = (chance: number) => Math.log(chance / (1 - chance));

/** The players' chance against an enemy that is so many times par. */
export const oddsAt = (timesPar: number) => 1 / (1 + timesPar ** STEEPNESS);

/** How many times par an enemy must be to leave the players this chance. */
export const timesParFor = (odds: number) => Math.exp(-logit(odds) / STEEPNESS);

/** The odds once a company of this strength has help. */
export const oddsWithHelp = (odds: number, strength: number, help: number) =>
  oddsAt((timesParFor(odds) * strength) / (strength + help));
