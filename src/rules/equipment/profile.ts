import { required } from '../result.js';
import { ITEMS, type ItemName, isWeaponName, munitionsOf, WEAPONS, type WeaponName } from './catalogue.js';
import type { Band, ByBand, Munition, Profile } from './rows.js';

const inEachBand = (figure: number | ByBand = 0): ByBand =>
  typeof figure === 'number' ? [figure, figure, figure] : figure;

const known = new Map<WeaponName, Profile[]>();

/** Every way to fire a weapon: each of its munitions, at each of its rates. The same objects come back every time. */
export function profilesOf(weapon: WeaponName): Profile[] {
  let profiles = known.get(weapon);
  if (!profiles) {
    const { ammo, slots: _slots, bv: _bv, files: _files, typed: _typed, ...row } = WEAPONS[weapon];
    const munitions: Munition[] = ammo ? munitionsOf(weapon) : ['standard'];
    profiles = munitions.map((munition) => {
      const { damage, toHit, ...rest } = { ...row, ...ammo?.munitions[munition] };
      return { ...rest, weapon, munition, rate: 1, damage: inEachBand(damage), toHit: inEachBand(toHit) };
    });
    known.set(weapon, profiles);
  }
  return profiles;
}

/** By default its usual munition, and one shot. */
export const profileOf = (weapon: WeaponName, munition?: Munition, rate = 1): Profile =>
  required(
    profilesOf(weapon).find((each) => each.munition === (munition ?? each.munition) && each.rate === rate),
    `${munition} for the ${weapon}`,
  );

/** Undefined when out of range. */
export const bandAt = ({ ranges }: Profile, range: number): Band | undefined =>
  range <= ranges[0] ? 0 : range <= ranges[1] ? 1 : range <= ranges[2] ? 2 : undefined;

/** The damage of one shot or salvo, if all of it lands. */
export const fullDamage = ({ damage, cluster = 1 }: Profile, band: Band = 0) => damage[band] * cluster;

/** The most that a weapon can do with any munition. */
export const powerOf = (weapon: WeaponName) => Math.max(...profilesOf(weapon).map((profile) => fullDamage(profile)));

/** What one salvo does when its bin blows up. */
export function blastOf(item: ItemName, munition: Munition): number {
  if (isWeaponName(item)) return fullDamage(profileOf(item, munition));
  return inEachBand(ITEMS[item].ammo?.munitions[munition]?.damage)[0];
}

export const firesIndirectly = (weapon: WeaponName) => profilesOf(weapon).some(({ indirect }) => indirect);

export const reachOf = (weapon: WeaponName) => Math.max(...profilesOf(weapon).map(({ ranges }) => ranges[2]));
