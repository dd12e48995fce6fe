// What a hit comes to, given its profile. The roll, the preview and the computer player all read it here.

import { clusterHits, meanOver2d6 } from '../damage/tables.js';
import { kindOfWeapon } from '../equipment/catalogue.js';
import { ARTEMIS_BONUS, isGuided } from '../equipment/hooks.js';
import { fullDamage } from '../equipment/profile.js';
import type { Band, Profile, ShotFacts } from '../equipment/rows.js';
import { addTo, chanceOf, type Modifier } from '../modifiers.js';
import { oncePer } from '../remembered.js';
import { addForShot } from '../units/hooks.js';
import type { Unit } from '../units/unit.js';

export const damageFrom = ({ damage }: Profile, band: Band, hits: number) =>
  Math.max(1, Math.round(hits * damage[band]));

/** A modified roll stays on the table. */
export const clusterRoll = (roll: number, modifier: number) => Math.max(2, Math.min(12, roll + modifier));

/** Troopers lost to a weapon that rolls no dice for them and is not small arms, before the doubling in the open. */
export function troopersLostTo(profile: Profile, band: Band): number {
  const points = fullDamage(profile, band);
  if (profile.cluster && kindOfWeapon(profile) === 'missile') return Math.ceil(points / 5);
  return Math.ceil(points / 10) + (profile.family === 'pulse laser' ? 2 : profile.cluster ? 1 : 0);
}

/** What a hit's effect depends on: whether its target has heat, has a crew inside, or is a platoon. */
export type Victim = 'mech' | 'vehicle' | 'infantry' | 'structure';
export const victimOf = (unit: Unit | undefined): Victim => (!unit || unit.kind === 'turret' ? 'structure' : unit.kind);

export const INFERNO = { heat: 2, troopers: 3, critical: -2 };

/** The roll that a Streak counts as having made. */
export const STREAK_ROLL = 11;

export interface HitTerms {
  /** The column of the cluster table: missiles, pellets or troopers. Undefined for a shot that hits whole. */
  size: number | undefined;
  /** Added to the cluster roll. */
  modifier: number;
  /** Every missile lands. */
  locked: boolean;
  victim: Victim;
}

export interface Hit {
  /** Its mean damage; against a platoon in cover, in troopers. */
  mean: number;
  /** What its heat or its critical rolls are worth besides, in points of damage. */
  besides: number;
}

// Enough to choose a munition by: heat for a mech, and a critical roll through a vehicle's or a mech's armour.
export const POINT_OF_HEAT = 0.75;
const CRITICAL = 8;

function workOutHit(profile: Profile, band: Band, { size, modifier, locked, victim }: HitTerms): Hit {
  const over = (worth: (hits: number) => number) =>
    locked || !size ? worth(size ?? 1) : meanOver2d6((roll) => worth(clusterHits(size, clusterRoll(roll, modifier))));
  if (profile.marks) return { mean: 0, besides: 0 };
  if (profile.inferno && victim !== 'structure') {
    const missiles = over((hits) => hits);
    if (victim === 'infantry') return { mean: INFERNO.troopers * missiles, besides: 0 };
    const each = victim === 'mech' ? INFERNO.heat * POINT_OF_HEAT : chanceOf(6 - INFERNO.critical) * CRITICAL;
    return { mean: 0, besides: each * missiles };
  }
  const dice = profile.plasma ?? 0;
  const scorch = dice > 0 && victim !== 'mech' ? 3.5 * (dice + 1) : 0;
  if (victim === 'infantry' && profile.family !== 'small arms')
    return { mean: scorch + (profile.burst ? 3.5 * profile.burst : troopersLostTo(profile, band)), besides: 0 };
  const pierces =
    profile.piercing === undefined || victim === 'structure'
      ? 0
      : chanceOf((victim === 'mech' ? 8 : 6) - profile.piercing);
  return {
    mean: scorch + (size ? over((hits) => damageFrom(profile, band, hits)) : profile.damage[band]),
    besides: (victim === 'mech' ? 3.5 * dice * POINT_OF_HEAT : 0) + pierces * CRITICAL,
  };
}

const VICTIMS: Record<Victim, number> = { mech: 0, vehicle: 1, infantry: 2, structure: 3 };
const knownHits = oncePer((_: Profile) => new Map<number, Hit>());

export function hitOf(profile: Profile, band: Band, terms: HitTerms): Hit {
  const key =
    ((((terms.size ?? 0) * 32 + terms.modifier + 16) * 3 + band) * 2 + Number(terms.locked)) * 4 +
    VICTIMS[terms.victim];
  const hits = knownHits(profile);
  let hit = hits.get(key);
  if (!hit) {
    hit = workOutHit(profile, band, terms);
    hits.set(key, hit);
  }
  return hit;
}

/** What its own launcher and its unit's items add to a shot's cluster roll. */
export function clusterModifiers(unit: Unit, weapon: number, shot: ShotFacts, band: Band): Modifier[] {
  const { profile } = shot;
  const modifiers: Modifier[] = [];
  if (!profile.cluster) return modifiers;
  addTo(modifiers, band === 0 ? 'short-range' : 'long-range', profile.spread?.[band] ?? 0);
  if (profile.artemis && isGuided(shot)) addTo(modifiers, 'item:Artemis IV', ARTEMIS_BONUS);
  addForShot(modifiers, unit, weapon, 'cluster', shot);
  return modifiers;
}

export const clusterSize = (attacker: Unit, { cluster }: Profile) =>
  attacker.kind === 'infantry' ? attacker.troopers : cluster;
