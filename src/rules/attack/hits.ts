// What a hit comes to, given its profile. The roll, the preview and the computer player all read it here.

import { clusterHits, meanOver2d6 } from '../damage/tables.js';
import { kindOfWeapon } from '../equipment/catalogue.js';
import { fullDamage } from '../equipment/profile.js';
import type { Band, Profile } from '../equipment/rows.js';
import type { Unit } from '../units/unit.js';

export const damageFrom = ({ damage }: Profile, band: Band, hits: number) =>
  Math.max(1, Math.round(hits * damage[band]));

/** A modified roll stays on the table. */
export const clusterRoll = (roll: number, modifier: number) => Math.max(2, Math.min(12, roll + modifier));

/** Troopers lost to a weapon that rolls no dice for them and is not small arms, before the doubling in the open. */
export function troopersLostTo(profile: Profile, band: Band): number {
  const points = fullDamage(profile, band);
  if (kindOfWeapon(profile) === 'missile') return Math.ceil(points / 5);
  return Math.ceil(points / 10) + (profile.cluster ? 1 : 0);
}

export interface HitTerms {
  /** The column of the cluster table: missiles, pellets or troopers. Undefined for a shot that hits whole. */
  size: number | undefined;
  /** Added to the cluster roll. */
  modifier: number;
  /** The target is a platoon, in cover, and damage is in troopers. */
  platoon: boolean;
}

const means = new WeakMap<Profile, Map<number, number>>();

export function meanHit(profile: Profile, band: Band, { size, modifier, platoon }: HitTerms): number {
  if (platoon && profile.family !== 'small arms')
    return profile.burst ? 3.5 * profile.burst : troopersLostTo(profile, band);
  if (!size) return profile.damage[band];
  const known = means.get(profile) ?? new Map<number, number>();
  const key = (size * 32 + modifier + 16) * 3 + band;
  const mean =
    known.get(key) ?? meanOver2d6((roll) => damageFrom(profile, band, clusterHits(size, clusterRoll(roll, modifier))));
  means.set(profile, known.set(key, mean));
  return mean;
}

export const clusterSize = (attacker: Unit, { cluster }: Profile) =>
  attacker.kind === 'infantry' ? attacker.troopers : cluster;
