import { bandAt, profileAt, profileOf } from '../equipment/profile.js';
import type { ByBand, Profile, ShotFacts } from '../equipment/rows.js';
import { indicesOf, sum } from '../lists.js';
import { type Modifier, total } from '../modifiers.js';
import { addForPilot } from '../units/abilities.js';
import { lostLocations } from '../units/condition.js';
import { addForShot, hooked, unitFacts } from '../units/hooks.js';
import { traitsOf } from '../units/kinds.js';
import { locationsOf, mountOf, weaponsOf } from '../units/layout.js';
import { pointsLeft } from '../units/machine.js';
import type { Unit } from '../units/unit.js';
import { propsOf, type Sweep, sweepOf, twistsOf } from './arcs.js';
import { clusterModifiers, clusterSize, hitOf, type Victim } from './hits.js';
import { readyProfiles } from './shot.js';
import { mountModifiers, rangeModifiers, silencedBy, weaponFault } from './toHit.js';

/** One way to fire a weapon, with all that its own unit adds to the number and to the cluster roll, by band. */
export interface Way {
  profile: Profile;
  toHit: ByBand;
  cluster: ByBand;
  size: number | undefined;
}

export interface Gun {
  weapon: number;
  /** One for each twist and prop open to its unit; null where it cannot fire. */
  sweeps: (Sweep | null)[];
  ways: Way[];
}

/** All that a unit's weapons can do as it stands, whatever the target, as plain data. The computer player tabulates it. */
export interface Firing {
  buildsHeat: boolean;
  guns: Gun[];
}

export function usableWeapons(unit: Unit): number[] {
  return silencedBy(unit) ? [] : indicesOf(weaponsOf(unit.design)).filter((weapon) => !weaponFault(unit, weapon));
}

const byBand = (profile: Profile, figure: (shot: ShotFacts) => number): ByBand => [
  figure({ profile, band: 0, indirect: false, jammed: false }),
  figure({ profile, band: 1, indirect: false, jammed: false }),
  figure({ profile, band: 2, indirect: false, jammed: false }),
];

function wayOf(unit: Unit, weapon: number, profile: Profile): Way {
  const mounting = total(mountModifiers(unit, weapon));
  const toHit = byBand(profile, (shot) => {
    const modifiers: Modifier[] = [];
    addForShot(modifiers, unit, weapon, 'toHit', shot);
    addForPilot(modifiers, unit.pilot, 'shot', { ...shot, favourite: unit.pilot.favourite });
    return mounting + total(modifiers);
  });
  const cluster = byBand(profile, (shot) => total(clusterModifiers(unit, weapon, shot, shot.band)));
  return { profile, toHit, cluster, size: clusterSize(unit, profile) };
}

export function firingOf(unit: Unit): Firing {
  const [twists, props] = [twistsOf(unit), propsOf(unit)];
  const guns = usableWeapons(unit).map((weapon): Gun => {
    const sweeps: Gun['sweeps'] = [];
    for (const twist of twists)
      for (const prop of props)
        sweeps.push(
          prop && locationsOf(unit, weapon).includes(prop) ? null : sweepOf(unit, mountOf(unit, weapon), twist),
        );
    return { weapon, sweeps, ways: readyProfiles(unit, weapon).map((profile) => wayOf(unit, weapon, profile)) };
  });
  return { buildsHeat: traitsOf(unit).buildsHeat, guns };
}

/** What a shot depends on besides its own unit and the terrain. */
export interface Quarry {
  victim: Victim;
  /** What its items add to the number, by band. */
  toBeHit: ByBand | undefined;
  /** Its range from the nearest unit of the shooter's network that sees it. */
  eye: number;
}

/** What a way of firing adds to the number at a range, and what its hit is worth. Undefined when out of range. */
export function atRange(
  { profile: loaded, toHit, cluster, size }: Way,
  range: number,
  { victim, toBeHit, eye }: Quarry,
) {
  const profile = profileAt(loaded, range);
  const band = bandAt(profile, range);
  if (band === undefined) return undefined;
  const { mean, besides } = hitOf(profile, band, {
    size,
    modifier: cluster[band],
    locked: profile.streak === true,
    victim,
  });
  const networked = bandAt(profile, Math.min(range, eye)) ?? band;
  const modifier =
    total(rangeModifiers(profile, range, band, networked)) + toHit[networked] + (toBeHit?.[networked] ?? 0);
  return { modifier, worth: mean + besides };
}

const ANY_GUN = profileOf('Medium Laser');

/** What a unit's items add to the number of any shot at it. */
export function toBeHitOf(unit: Unit | undefined): ByBand | undefined {
  const hooks = unit && hooked(unit, 'toBeHit');
  return hooks?.length && unit
    ? byBand(ANY_GUN, (shot) => sum(hooks.map(({ hook }) => hook(shot, unitFacts(unit)))))
    : undefined;
}

/** Whether two states of a unit have the same `firingOf`. It may say no when they do, which costs only time. */
export function firesAlike(one: Unit, other: Unit): boolean {
  if (one.design !== other.design || one.mounts !== other.mounts || one.prone !== other.prone) return false;
  if (one.pilot.abilities !== other.pilot.abilities || one.pilot.favourite !== other.pilot.favourite) return false;
  if (silencedBy(one) !== silencedBy(other)) return false;
  if (one.kind === 'mech' && other.kind === 'mech') return lostLocations(one) === lostLocations(other);
  if (one.kind === 'vehicle' && other.kind === 'vehicle')
    return one.moved.mode === other.moved.mode && JSON.stringify(one.faults) === JSON.stringify(other.faults);
  return pointsLeft(one) === pointsLeft(other);
}
