import { oncePer, oncePerName } from '../remembered.js';
import { required } from '../result.js';
import { ITEMS, type ItemName, isWeaponName, munitionsOf, WEAPONS, type WeaponName } from './catalogue.js';
import type { Band, ByBand, Munition, Profile } from './rows.js';

const inEachBand = (figure: number | ByBand = 0): ByBand =>
  typeof figure === 'number' ? [figure, figure, figure] : figure;

const ONE_SHOT = { rate: 1, jamsOn: 0, unaskedUpTo: Number.POSITIVE_INFINITY };

/** Every way to fire a weapon: each of its munitions, at each of its rates. The same objects come back every time. */
export const profilesOf = oncePerName((weapon: WeaponName): Profile[] => {
  const { ammo, rates = [], ...row } = WEAPONS[weapon];
  const munitions: Munition[] = ammo ? munitionsOf(weapon) : ['standard'];
  return munitions.flatMap((munition) => {
    const { damage, toHit, ...rest } = { ...row, ...ammo?.munitions[munition] };
    const one = { ...rest, ...ONE_SHOT, weapon, munition, damage: inEachBand(damage), toHit: inEachBand(toHit) };
    const several = rates.map((risk, place): Profile => {
      const rate = place + 2;
      return { ...one, ...risk, rate, heat: rate * one.heat, cluster: rate, group: one.damage[0] };
    });
    return [one, ...several];
  });
});

/** By default its usual munition, and one shot. */
export const profileOf = (weapon: WeaponName, munition?: Munition, rate = 1): Profile =>
  required(
    profilesOf(weapon).find((each) => each.munition === (munition ?? each.munition) && each.rate === rate),
    'munition or rate of the',
    weapon,
  );

const unarmed = oncePer(
  (profile: Profile): Profile => ({ ...profile, damage: inEachBand(Math.floor(profile.damage[0] / 2)) }),
);

/** The profile as it is at a range: a missile that arms late does half damage inside its minimum. */
export const profileAt = (profile: Profile, range: number) =>
  profile.armsLate && range <= profile.minimum ? unarmed(profile) : profile;

/** Undefined when out of range. */
export const bandAt = ({ ranges }: Profile, range: number): Band | undefined =>
  range <= ranges[0] ? 0 : range <= ranges[1] ? 1 : range <= ranges[2] ? 2 : undefined;

/** The damage of one shot or salvo, if all of it lands. */
export const fullDamage = ({ damage, cluster = 1 }: Profile, band: Band = 0) => damage[band] * cluster;

/** The most that a weapon can do, with any munition and at any rate. Plasma's dice count at their mean. */
export const powerOf = oncePerName((weapon: WeaponName) =>
  Math.max(...profilesOf(weapon).map((profile) => fullDamage(profile) + 3.5 * (profile.plasma ?? 0))),
);

/** What one salvo does when its bin blows up. */
export function blastOf(item: ItemName, munition: Munition): number {
  return ITEMS[item].ammo?.blast ?? (isWeaponName(item) ? fullDamage(profileOf(item, munition)) : 0);
}

export const firesIndirectly = (weapon: WeaponName) => profilesOf(weapon).some(({ indirect }) => indirect);

export const reachOf = oncePerName((weapon: WeaponName) =>
  Math.max(...profilesOf(weapon).map(({ ranges }) => ranges[2])),
);
