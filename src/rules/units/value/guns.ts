// What weapons are worth, with the fire control that helps them and the heat that holds them back.

import { WEAPONS } from '../../equipment/catalogue.js';
import { isAimed } from '../../equipment/hooks.js';
import { profileOf } from '../../equipment/profile.js';
import type { Weapon } from '../../equipment/rows.js';
import { sum } from '../../lists.js';
import type { Location } from '../anatomy.js';
import type { Design } from '../design.js';
import { gearOf, launcherServedBy, mountAt, mountsFor, weaponsOf } from '../layout.js';
import { factorFor } from './items.js';

export interface Gun {
  location: Location;
  rear: boolean;
  heat: number;
  /** Its row's value, and that with its fire control. */
  plain: number;
  bv: number;
}

/** The heat of its fastest fire, less for a launcher that often fires nothing. */
const heatOf = ({ heat, rates = [], streak, oneShot }: Weapon) =>
  heat * (rates.length + 1) * (streak ? 0.5 : 1) * (oneShot ? 0.25 : 1);

function guidanceOf(design: Design, weapon: number): number {
  const guide = mountsFor(design, 'fire control').find((mount) => launcherServedBy(design, mount) === weapon);
  return guide === undefined ? 1 : (gearOf(mountAt({ design }, guide))?.bv?.times?.launcher ?? 1);
}

/** A machine gun array counts as one more. */
export function gunsOf(design: Design): Gun[] {
  const computer = factorFor(design, 'aimed');
  const weapons = weaponsOf(design).map(({ item, location, rear = false }, weapon) => {
    const row = WEAPONS[item];
    const bv = row.bv * (isAimed(profileOf(item)) ? computer : 1) * guidanceOf(design, weapon);
    return { location, rear, heat: heatOf(row), plain: row.bv, bv, family: row.family };
  });
  const arrays = design.mounts.flatMap((mount) => {
    const share = gearOf(mount)?.bv?.array;
    if (!share) return [];
    const linked = weapons.filter(({ family, location }) => family === 'machine gun' && location === mount.location);
    const bv = share * sum(linked.map(({ plain }) => plain));
    return { location: mount.location, rear: 'rear' in mount && mount.rear === true, heat: 0, plain: bv, bv };
  });
  return [...weapons, ...arrays];
}

export const worthOf = (guns: readonly Gun[]) => sum(guns.map(({ bv }) => bv));

/** Whichever of the forward and the rearward guns are the weaker count half. */
export function withWeakerHalved(guns: Gun[], front: Gun[], rear: Gun[]): Gun[] {
  const plain = (set: Gun[]) => sum(set.map((gun) => gun.plain));
  const weaker = plain(rear) > plain(front) ? front : rear;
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
