import { type HitSide, sideAtAngle } from '../../rules/attack/arcs.js';
import { clusterSize, hitOf } from '../../rules/attack/hits.js';
import { canKick, kickDamage } from '../../rules/attack/melee.js';
import { MECH_HITS, meanOver2d6, QUAD_HITS, vehicleHit } from '../../rules/damage/tables.js';
import { WEAPONS } from '../../rules/equipment/catalogue.js';
import { profilesOf } from '../../rules/equipment/profile.js';
import { chanceOf } from '../../rules/modifiers.js';
import { oncePer } from '../../rules/remembered.js';
import { required } from '../../rules/result.js';
import { salvosFor } from '../../rules/units/ammo.js';
import { isLeg, MECH_LOCATIONS, type MechLocation } from '../../rules/units/anatomy.js';
import { oncePerCondition } from '../../rules/units/condition.js';
import type { MechDesign } from '../../rules/units/design.js';
import { mountOf, mountsFor, weaponsOf } from '../../rules/units/layout.js';
import { lostLegs } from '../../rules/units/machine.js';
import { isDestroyed } from '../../rules/units/mounts.js';
import { isHelpless, isVtol, type MechUnit, type Unit, type VehicleUnit } from '../../rules/units/unit.js';
import { TUNING } from '../tuning.js';
import { angleOf, SECTORS } from './sightTable.js';

const bySide = <T>(value: (side: HitSide) => T): Record<HitSide, T> => ({
  front: value('front'),
  right: value('right'),
  rear: value('rear'),
  left: value('left'),
});

/** How much of a mech goes with each location. */
const VITAL: Record<MechLocation, number> = { HD: 0.4, CT: 1, RT: 0.5, LT: 0.5, RA: 0.15, LA: 0.15, RL: 0.5, LL: 0.5 };

/** A quad's four legs are each worth more than an arm, and less than one of two. */
const QUAD_LEG = 0.35;

/** A side torso that holds the engine's third hit is as vital as the centre. */
function vitalOf(design: MechDesign, location: MechLocation): number {
  if (design.form === 'quad' && isLeg(design, location)) return QUAD_LEG;
  const engine = design.slots[location].filter(
    (mount) => mount !== null && mountsFor(design, 'engine').includes(mount),
  );
  const share = Math.min(1, engine.length / 3);
  return VITAL[location] + share * (1 - VITAL[location]);
}

/** The chance that a hit from each side lands on each location. */
const sharesOn = ({ full }: typeof MECH_HITS) =>
  bySide((side) => MECH_LOCATIONS.map((location) => meanOver2d6((roll) => Number(full[side][roll - 2] === location))));
const SHARES = { biped: sharesOn(MECH_HITS), quad: sharesOn(QUAD_HITS) };

const stakesOf = oncePer((design: MechDesign) => {
  const vitals = MECH_LOCATIONS.map((location) => vitalOf(design, location));
  const shares = design.form === 'quad' ? SHARES.quad : SHARES.biped;
  return bySide((side) => shares[side].map((share, index) => (vitals[index] ?? 0) * share));
});

function frailtyOver(stakes: number[], armour: number[], structure: number[], centre: number): number {
  let frailty = 0;
  for (let index = 0; index < stakes.length; index++) {
    const left = structure[index] ?? 0;
    // A hit on what is gone passes inward.
    frailty += (stakes[index] ?? 0) / (3 + (left > 0 ? (armour[index] ?? 0) + 0.6 * left : centre));
  }
  return frailty;
}

function mechFrailty({ design, armour: a, structure: s }: MechUnit): Record<HitSide, number> {
  const structure = [s.HD, s.CT, s.RT, s.LT, s.RA, s.LA, s.RL, s.LL];
  const front = [a.HD, a.CT, a.RT, a.LT, a.RA, a.LA, a.RL, a.LL];
  const rear = [a.HD, a.CTR, a.RTR, a.LTR, a.RA, a.LA, a.RL, a.LL];
  const stakes = stakesOf(design);
  return bySide((side) => frailtyOver(stakes[side], side === 'rear' ? rear : front, structure, a.CT + s.CT));
}

const vehicleFrailty = (vehicle: VehicleUnit, side: HitSide) =>
  meanOver2d6((roll) => {
    const { location } = vehicleHit(isVtol(vehicle) ? 'vtol' : 'ground', side, roll);
    const struck = vehicle.armour[location] === undefined ? side : location;
    return 0.8 / (5 + (vehicle.armour[struck] ?? 0) + (vehicle.structure[struck] ?? 0));
  });

/** Roughly the share of a unit that a point of damage takes away. */
function frailty(unit: Unit): Record<HitSide, number> {
  if (unit.kind === 'mech') return mechFrailty(unit);
  if (unit.kind === 'vehicle') return bySide((side) => vehicleFrailty(unit, side));
  return bySide(() => 1.5 / (4 + (unit.kind === 'infantry' ? unit.troopers : unit.cf)));
}

/** Roughly the damage that finishes it. */
export const staying = (unit: Unit) => 1.6 / frailty(unit).front;

/**
 * Roughly the chance that a target is still there after shots whose mean damage is `aimed`.
 * It tails off slowly, as the mean may be that of one big gun that misses, or of hits spread over a whole mech.
 */
export const outlasts = (toFinish: number, aimed: number) =>
  aimed <= toFinish ? 1 : Math.exp((toFinish - aimed) / Math.max(8, toFinish / 2));

/** The mean damage of a hit by a weapon at its best, with its usual munition. */
export function punchOf(unit: Unit, weapon: number): number {
  const profile = required(profilesOf(mountOf(unit, weapon).item)[0], 'profile');
  const terms = {
    size: clusterSize(unit, profile),
    modifier: 0,
    locked: profile.streak === true,
    victim: 'mech',
  } as const;
  const { mean, besides } = hitOf(profile, 0, terms);
  return mean + besides;
}

/** A platoon's falls with its troopers. */
function firepowerOf(unit: Unit): number {
  let points = 0;
  weaponsOf(unit.design).forEach(({ item, rear }, weapon) => {
    if (rear || isDestroyed(unit, weapon) || salvosFor(unit, weapon) === 0) return;
    points += punchOf(unit, weapon) * (WEAPONS[item].ranges[2] > 3 ? 1 : 0.5);
  });
  return points;
}
const machineFirepower = oncePerCondition(firepowerOf);

const USUAL_MODIFIERS = 4;
/** A mech that is down with a leg gone seldom has a foe in its arcs again. */
const LEGLESS = 0.5;

/** The harm that it can do in a round. */
function menace(unit: Unit): number {
  const aim = chanceOf(unit.pilot.gunnery + USUAL_MODIFIERS) / chanceOf(4 + USUAL_MODIFIERS);
  const guns = aim * (unit.kind === 'infantry' ? firepowerOf : machineFirepower)(unit);
  if (unit.kind !== 'mech') return guns;
  return unit.prone && lostLegs(unit) > 0 ? LEGLESS * guns : guns + kickDamage(unit) * TUNING.kicking;
}

/** What a point of damage to a unit is worth, from each side: about 1 for a fresh medium mech's front. */
export function worthOfHits(unit: Unit): Record<HitSide, number> {
  const stake = 2.2 * (TUNING.presence + menace(unit));
  const frail = frailty(unit);
  return bySide((side) => Math.min(4, stake * frail[side]));
}

const HIT_SIDES = ['front', 'left', 'right', 'rear'] as const;
const SIDES_STRUCK = {
  mech: SECTORS.map((sector) => sideAtAngle('mech', angleOf(sector))),
  other: SECTORS.map((sector) => sideAtAngle('vehicle', angleOf(sector))),
};

export function worthBySector(unit: Unit, discernment = 1): number[] {
  const worth = worthOfHits(unit);
  for (const side of HIT_SIDES) worth[side] **= discernment;
  return SIDES_STRUCK[unit.kind === 'mech' ? 'mech' : 'other'].map((side) => worth[side]);
}

export const kickOf = (unit: Unit) => (canKick(unit) && !isHelpless(unit) && !unit.forfeitsFire ? kickDamage(unit) : 0);

// biome-ignore format: a table
const HEAT_PRICES = [
  // 0  1    2    3    4    5    6    7    8    9    10   11   12   13  14  15  16  17  18
  0, 0.2, 0.4, 0.6, 0.8, 1.8, 2.1, 2.4, 4.4, 4.8, 6.2, 6.6, 7, 10, 16, 18, 19, 22, 30,
];

/** What ending the round at this heat costs in the rounds to come. */
export const heatPrice = (heat: number) => TUNING.heat * (HEAT_PRICES[Math.max(0, heat)] ?? 4 * heat - 40);

/** What a fall costs: its damage, the pilot's risk, and a round spent getting up. */
export const fallPrice = (unit: Unit) => TUNING.falling * (5 + kickDamage(unit) * 0.7 + 2 * unit.pilot.hits);
