import { bandAt, profileAt, profilesOf } from '../equipment/profile.js';
import type { Band, Profile, ShotFacts } from '../equipment/rows.js';
import { addTo, chanceOf, type Modifier, modifier, total } from '../modifiers.js';
import type { Loading, Twist } from '../orders.js';
import type { Reason } from '../reasons.js';
import { ok, type Result, refuse } from '../result.js';
import { addForPilot } from '../units/abilities.js';
import { salvosFor } from '../units/ammo.js';
import type { MechLocation } from '../units/anatomy.js';
import { addForShot, hooked, unitFacts } from '../units/hooks.js';
import { locationsOf, mountOf } from '../units/layout.js';
import { isAirborne, type Unit } from '../units/unit.js';
import { bears } from './arcs.js';
import { clusterModifiers, clusterSize, hitOf, POINT_OF_HEAT, victimOf } from './hits.js';
import type { LineOfFire } from './lineOfFire.js';
import { homesOnPods, markWorth, POD_BONUS } from './marks.js';
import { evasionOf, isInLeg, mountModifiers, rangeModifiers, silencedBy, weaponFault } from './toHit.js';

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
  /** What a hit's heat, criticals or mark is worth besides, in points of damage. */
  besides: number;
  /** A Streak's missiles will all land. */
  locked: boolean;
  /** The piloting roll that firing it calls for. */
  recoil: Modifier | undefined;
  /** The other munitions and slower rates that are open to it, best first, for when ammo or heat runs short. */
  instead: readonly Shot[];
}

export const expectedDamage = ({ number, mean }: Shot) => chanceOf(number) * mean;

/** The heat that infernos or plasma put on a mech, which is all that such a hit is worth besides its damage. */
export const expectedHeat = ({ number, besides, profile, line }: Shot) =>
  (profile.inferno || profile.plasma) && line.victim?.kind === 'mech'
    ? (chanceOf(number) * besides) / POINT_OF_HEAT
    : 0;

/** What shots and munitions are chosen by. */
export const worthOfShot = ({ number, mean, besides }: Shot) => chanceOf(number) * (mean + besides);

export interface Aim {
  twist: Twist;
  /** The modifier for a second target. */
  secondary?: number;
  /** The arm that a prone mech leans on. */
  prop?: MechLocation | undefined;
  loadings?: readonly Loading[] | undefined;
}

/** The ways to fire a weapon that it has the ammo for, up to any rate that was chosen. */
export function readyProfiles(unit: Unit, weapon: number, loading?: Loading): Profile[] {
  const profiles = profilesOf(mountOf(unit, weapon).item);
  if (profiles.length === 1) return profiles;
  return profiles.filter(
    ({ munition, rate }) =>
      munition === (loading?.munition ?? munition) &&
      rate <= (loading?.rate ?? rate) &&
      salvosFor(unit, weapon, munition) >= rate,
  );
}

/** By weight class, for a mech that has moved. */
function recoilOf(unit: Unit, { recoils, weapon }: Profile): Modifier | undefined {
  if (!recoils || unit.kind !== 'mech' || unit.prone || unit.moved.mode === 'still') return undefined;
  const { tons } = unit.design;
  return modifier(`recoil:${weapon}`, tons <= 35 ? 2 : tons <= 55 ? 1 : tons <= 75 ? 0 : -1);
}

/** What the target's defences, and the munition's answers to them, add. */
function addForVictim(modifiers: Modifier[], attacker: Unit, victim: Unit, facts: ShotFacts): void {
  const { flak = 0, leads = 0, seeksTag, munition } = facts.profile;
  if (isAirborne(victim)) addTo(modifiers, 'flak', flak);
  const tagged = seeksTag && victim.side !== attacker.side && victim.taggedBy !== undefined;
  if (tagged || leads > 0) {
    const evasion = evasionOf(victim.moved.hexes, victim.moved.mode === 'jump', isAirborne(victim));
    addTo(modifiers, `munition:${munition}`, -(tagged ? evasion : Math.min(leads, evasion)));
  }
  for (const { item, hook } of hooked(victim, 'toBeHit'))
    addTo(modifiers, `item:${item}`, hook(facts, unitFacts(victim)));
}

function aimWith(line: LineOfFire, weapon: number, loaded: Profile, secondary: number): Result<Shot, Reason> {
  const { attacker, victim, indirect, range } = line;
  const profile = profileAt(loaded, range);
  const homes = line.pod !== undefined && homesOnPods(attacker, weapon);
  if ((indirect && !profile.indirect) || (line.byPod && !homes)) return refuse('no-own-sight');
  const band = bandAt(profile, range);
  if (band === undefined) return refuse('out-of-range');
  const facts = { profile, band: bandAt(profile, line.networked) ?? band, indirect, jammed: line.ecm !== undefined };
  const modifiers = [
    ...line.own,
    ...mountModifiers(attacker, weapon),
    ...rangeModifiers(profile, range, band, facts.band),
    ...line.against,
  ];
  addForShot(modifiers, attacker, weapon, 'toHit', facts);
  if (attacker.pilot.abilities)
    addForPilot(modifiers, attacker.pilot, 'shot', { ...facts, favourite: attacker.pilot.favourite });
  if (victim) addForVictim(modifiers, attacker, victim, facts);
  if (homes && line.pod === 'inarc') addTo(modifiers, 'pod', -1);
  addTo(modifiers, 'second-target', secondary);
  const cluster = clusterModifiers(attacker, weapon, facts, band);
  if (homes) addTo(cluster, 'pod', POD_BONUS);
  const locked = profile.streak === true && line.ecm !== 'angel';
  const hit = hitOf(profile, band, {
    size: clusterSize(attacker, profile),
    modifier: total(cluster),
    locked,
    victim: victimOf(victim),
  });
  const mean = profile.inferno ? hit.mean : hit.mean * line.exposure;
  const besides = profile.marks ? markWorth(line, profile.marks) : hit.besides;
  const recoil = recoilOf(attacker, profile);
  return ok({
    weapon,
    profile,
    band,
    line,
    modifiers,
    number: total(modifiers),
    cluster,
    mean,
    besides,
    locked,
    recoil,
    instead: [],
  });
}

/** Between two that cannot hit, the nearer miss gives the truer reason. */
const bestFirst = (one: Shot, other: Shot) =>
  worthOfShot(other) - worthOfShot(one) || Math.max(12, one.number) - Math.max(12, other.number);

const fastestFirst = (one: Shot, other: Shot) => other.profile.rate - one.profile.rate || bestFirst(one, other);

/** A munition that has gone since it was chosen gives way to what is left, so that the target stays the same. */
function loadingFor(unit: Unit, weapon: number, loadings: Aim['loadings']): Loading | undefined {
  const chosen = loadings?.find((each) => each.weapon === weapon);
  return chosen?.munition && salvosFor(unit, weapon, chosen.munition) === 0
    ? { ...chosen, munition: undefined }
    : chosen;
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
  const loading = loadingFor(attacker, weapon, loadings);
  const asked = loading?.rate !== undefined;
  const shots: Shot[] = [];
  let refusal: Reason | undefined;
  for (const profile of readyProfiles(attacker, weapon, loading)) {
    const aimed = aimWith(line, weapon, profile, secondary);
    if (!aimed.ok) refusal ??= aimed.error;
    else if (asked || aimed.value.number <= aimed.value.profile.unaskedUpTo) shots.push(aimed.value);
  }
  const best = shots.sort(asked ? fastestFirst : bestFirst).shift();
  if (!best) return refuse(refusal ?? 'out-of-ammo');
  best.instead = shots.filter((shot) => worthOfShot(shot) > 0 && shot.profile.rate <= best.profile.rate);
  if (!bears(attacker, mountOf(attacker, weapon), line.angle, twist)) return refuse('out-of-arc');
  if (sight.legsBlocked && !line.indirect && isInLeg(attacker, weapon)) return refuse('own-cover');
  return prop && locationsOf(attacker, weapon).includes(prop) ? refuse('arm-propping') : ok(best);
}
