// What weapons are worth, with the fire control that helps them and the heat that holds them back.

import { WEAPONS } from '../../equipment/catalogue.js';
import { FAMILIES, type Weapon } from '../../equipment/rows.js';
import { sum } from '../../lists.js';
import type { Location } from '../anatomy.js';
import type { Design, WeaponMount } from '../design.js';
import { gearOf, launcherServedBy, mountAt, mountsFor, weaponsOf } from '../layout.js';
import { factorFor } from './items.js';

export interface Gun {
  location: Location;
  rear: boolean;
  heat: number;
  bv: number;
}

/** The heat of its fastest fire, less for a launcher that often fires nothing. */
const heatOf = ({ heat, rates = [], streak, oneShot }: Weapon) =>
  heat * (rates.length + 1) * (streak ? 0.5 : 1) * (oneShot ? 0.25 : 1);

function guidanceOf(design: Design, weapon: number): number {
  const guide = mountsFor(design, 'fire control').find((mount) => launcherServedBy(design, mount) === weapon);
  return guide === undefined ? 1 : (gearOf(mountAt({ design }, guide))?.bv?.times?.launcher ?? 1);
}

const ARRAY = { guns: 4, times: 1.67 };

/** The machine guns that an array in their own location links. */
function linkedGuns(design: Design): Set<WeaponMount> {
  const linked = new Set<WeaponMount>();
  for (const array of design.mounts) {
    const links = gearOf(array)?.bv?.links;
    if (!links) continue;
    const free = weaponsOf(design).filter(
      (gun) => [links, `Clan ${links}`].includes(gun.item) && gun.location === array.location && !linked.has(gun),
    );
    for (const gun of free.slice(0, ARRAY.guns)) linked.add(gun);
  }
  return linked;
}

export function gunsOf(design: Design): Gun[] {
  const [computer, linked] = [factorFor(design, 'aimed'), linkedGuns(design)];
  return weaponsOf(design).map((mount, weapon) => {
    const row = WEAPONS[mount.item];
    const helped = FAMILIES[row.family].aimed ? computer : linked.has(mount) ? ARRAY.times : guidanceOf(design, weapon);
    return { location: mount.location, rear: mount.rear === true, heat: heatOf(row), bv: row.bv * helped };
  });
}

export const worthOf = (guns: readonly Gun[]) => sum(guns.map(({ bv }) => bv));

/** Whichever of the forward and the rearward guns are the weaker count half. */
export function withWeakerHalved(guns: Gun[], front: Gun[], rear: Gun[]): Gun[] {
  const weaker = worthOf(rear) > worthOf(front) ? front : rear;
  return guns.map((gun) => (weaker.includes(gun) ? { ...gun, bv: gun.bv / 2 } : gun));
}

/** The best guns count in full until they have used up the heat that can be spared; the rest count half. */
export function worthWithin(guns: readonly Gun[], spare: number): number {
  let [value, left] = [0, spare];
  for (const { heat, bv } of guns.toSorted((a, b) => b.bv - a.bv || a.heat - b.heat)) {
    value += left > 0 || heat === 0 ? bv : bv / 2;
    left -= heat;
  }
  return value;
}
