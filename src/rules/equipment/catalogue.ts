import { z } from 'zod';
import { GEAR_ROWS } from './gear.js';
import { FAMILIES, type Family, type Gear, MUNITIONS, type Munition, type Part, type Weapon } from './rows.js';
import { WEAPON_ROWS } from './weapons.js';

export type WeaponName = keyof typeof WEAPON_ROWS;
export const WEAPONS: Record<WeaponName, Weapon> = WEAPON_ROWS;
export const WEAPON_NAMES = Object.keys(WEAPON_ROWS) as WeaponName[];
export const weaponNameSchema = z.enum(WEAPON_NAMES);

export type GearName = keyof typeof GEAR_ROWS;
export const GEAR: Record<GearName, Gear> = GEAR_ROWS;
export const GEAR_NAMES = Object.keys(GEAR_ROWS) as GearName[];
export const gearNameSchema = z.enum(GEAR_NAMES);

export type ItemName = WeaponName | GearName;
export const ITEMS: Record<ItemName, Weapon | Gear> = { ...WEAPONS, ...GEAR };
export const ITEM_NAMES: ItemName[] = [...WEAPON_NAMES, ...GEAR_NAMES];
export const itemNameSchema = z.enum(ITEM_NAMES);

export const munitionSchema = z.enum(MUNITIONS);

export const isWeaponName = (name: string): name is WeaponName => Object.hasOwn(WEAPONS, name);

export const kindOfWeapon = ({ family }: { family: Family }) => FAMILIES[family].kind;

/** What it can be loaded with, the usual load first. None if it needs no ammo. */
export const munitionsOf = (item: ItemName) => Object.keys(ITEMS[item].ammo?.munitions ?? {}) as Munition[];

export const salvosInATon = (item: ItemName, munition: Munition) => ITEMS[item].ammo?.munitions[munition]?.salvos ?? 0;

/** The slots that one fills in a mech of this weight; undefined for an item that fills as many as it is given. */
export function slotsTakenBy(item: ItemName, tons: number): number | undefined {
  const { slots } = ITEMS[item];
  return typeof slots === 'string' ? undefined : typeof slots === 'number' ? slots : slots(tons);
}

const NOT_ONLY_FOR_MECHS: readonly Part[] = [
  'defence',
  'fire control',
  'c3 master',
  'c3 slave',
  'c3i',
  'armour',
  'case',
  'idle',
];

/** Whether a vehicle or a turret can carry it. The rest are parts of a mech. */
export function fitsVehicles(item: ItemName): boolean {
  if (isWeaponName(item)) return true;
  const { part, ecm, strains, stealth } = GEAR[item];
  return !stealth && (NOT_ONLY_FOR_MECHS.includes(part) || ecm !== undefined || strains === 'engine');
}
