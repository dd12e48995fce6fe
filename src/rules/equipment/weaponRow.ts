// What the tables of weapons are written with.
import type { Ammo, ByBand, Family, Weapon } from './rows.js';

export const gun =
  (family: Family, usual: Partial<Weapon> = {}) =>
  (
    heat: number,
    damage: Weapon['damage'],
    minimum: number,
    ranges: ByBand,
    slots: number,
    bv: number,
    more: Partial<Weapon> = {},
  ): Weapon => ({
    family,
    heat,
    damage,
    minimum,
    ranges,
    slots,
    bv,
    ...usual,
    ...more,
  });

/** The salvos and Battle Value of a ton. */
export const ammo = (salvos: number, bv: number, others: Ammo['munitions'] = {}): { ammo: Ammo } => ({
  ammo: { bv, munitions: { standard: { salvos }, ...others } },
});

/** Ammo that does not explode. */
export const inert = (salvos: number, bv: number) => ({ ammo: { ...ammo(salvos, bv).ammo, blast: 0 } });
