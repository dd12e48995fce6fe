import { bandAt, profilesOf } from '../equipment/profile.js';
import type { Band, Profile } from '../equipment/rows.js';
import { addTo, chanceOf, type Modifier, total } from '../modifiers.js';
import type { Loading, Twist } from '../orders.js';
import type { Reason } from '../reasons.js';
import { ok, type Result, refuse } from '../result.js';
import { salvosLeft } from '../units/ammo.js';
import type { MechLocation } from '../units/anatomy.js';
import { addForShot } from '../units/hooks.js';
import { locationsOf, mountOf } from '../units/layout.js';
import { isAirborne, type Unit } from '../units/unit.js';
import { bears } from './arcs.js';
import { clusterSize, meanHit } from './hits.js';
import type { LineOfFire } from './lineOfFire.js';
import { isInLeg, mountModifiers, rangeModifiers, silencedBy, weaponFault } from './toHit.js';

/** One weapon, aimed. */
export interface Shot {
  /** Its place among its unit's mounts. */
  weapon: number;
  profile: Profile;
  band: Band;
  line: LineOfFire;
  modifiers: Modifier[];
  /** May be over 12. */
  number: number;
  /** Added to its cluster roll. */
  cluster: Modifier[];
  /** The mean damage of a hit; against infantry, in troopers. */
  mean: number;
}

export const expectedDamage = ({ number, mean }: Shot) => chanceOf(number) * mean;

export interface Aim {
  twist: Twist;
  /** The modifier for a second target. */
  secondary?: number;
  /** The arm that a prone mech leans on. */
  prop?: MechLocation | undefined;
  loadings?: readonly Loading[] | undefined;
}

/** The ways to fire a weapon that it has the ammo for, and that are not ruled out. */
export function readyProfiles(unit: Unit, weapon: number, loading?: Loading): Profile[] {
  const { item } = mountOf(unit, weapon);
  const profiles = profilesOf(item);
  if (profiles.length === 1) return profiles;
  return profiles.filter(
    ({ munition, rate }) =>
      munition === (loading?.munition ?? munition) &&
      rate === (loading?.rate ?? rate) &&
      salvosLeft(unit, item, munition) >= rate,
  );
}

function aimWith(line: LineOfFire, weapon: number, profile: Profile, secondary: number): Result<Shot, Reason> {
  const { attacker, victim, indirect } = line;
  if (indirect && !profile.indirect) return refuse('no-own-sight');
  const band = bandAt(profile, line.range);
  if (band === undefined) return refuse('out-of-range');
  const facts = { profile, band, indirect };
  const modifiers = [
    ...line.own,
    ...mountModifiers(attacker, weapon),
    ...rangeModifiers(profile, line.range, band),
    ...line.against,
  ];
  addForShot(modifiers, attacker, 'toHit', facts);
  if (victim && isAirborne(victim)) addTo(modifiers, 'flak', profile.flak ?? 0);
  addTo(modifiers, 'second-target', secondary);
  const cluster: Modifier[] = [];
  addForShot(cluster, attacker, 'cluster', facts);
  const terms = {
    size: clusterSize(attacker, profile),
    modifier: total(cluster),
    platoon: victim?.kind === 'infantry',
  };
  const mean = meanHit(profile, band, terms) * line.exposure;
  return ok({ weapon, profile, band, line, modifiers, number: total(modifiers), cluster, mean });
}

/** One weapon's shot, with the munition that does most unless one was chosen; or why it cannot be fired. */
export function aimShot(
  line: LineOfFire,
  weapon: number,
  { twist, secondary = 0, prop, loadings }: Aim,
): Result<Shot, Reason> {
  const { attacker, sight } = line;
  const fault = silencedBy(attacker) ?? weaponFault(attacker, weapon);
  if (fault) return refuse(fault);
  if (sight.blockedBy) return refuse(`sight-blocked:${sight.blockedBy}`);
  const loading = loadings?.find((each) => each.weapon === weapon);
  let best: Result<Shot, Reason> = refuse('out-of-ammo');
  for (const profile of readyProfiles(attacker, weapon, loading)) {
    const aimed = aimWith(line, weapon, profile, secondary);
    if (!best.ok || (aimed.ok && expectedDamage(aimed.value) > expectedDamage(best.value))) best = aimed;
  }
  if (!best.ok) return best;
  if (!bears(attacker, mountOf(attacker, weapon), line.angle, twist)) return refuse('out-of-arc');
  if (sight.legsBlocked && !line.indirect && isInLeg(attacker, weapon)) return refuse('own-cover');
  return prop && locationsOf(attacker, weapon).includes(prop) ? refuse('arm-propping') : best;
}
