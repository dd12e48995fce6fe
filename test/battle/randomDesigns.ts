// Units fitted from anywhere in the catalogue, so that items meet as they do in no published design.

import {
  fitsVehicles,
  GEAR,
  GEAR_NAMES,
  type ItemName,
  isWeaponName,
  munitionsOf,
  slotsTakenBy,
  WEAPON_NAMES,
  WEAPONS,
} from '../../src/rules/equipment/catalogue.js';
import type { Part } from '../../src/rules/equipment/rows.js';
import type { Design } from '../../src/rules/units/design.js';
import { type Fitting, rig, tank, ton } from '../support/rigs.js';

export interface Luck {
  chance(odds: number): boolean;
  pick<T>(items: readonly T[]): T;
}

const gearFor = (...parts: Part[]) => GEAR_NAMES.filter((name) => parts.includes(GEAR[name].part));

const GUNS = WEAPON_NAMES.filter((name) => WEAPONS[name].family !== 'small arms');
// Few rows, but much that can go wrong.
const TRICKY_GUNS = GUNS.filter((name) => {
  const { marks, rates, plasma, recoils, family } = WEAPONS[name];
  return marks || rates || plasma || recoils || ['lrm', 'mml', 'thunderbolt'].includes(family);
});
const ELECTRONICS = gearFor(
  'controller',
  'jammer',
  'defence',
  'fire control',
  'c3 master',
  'c3 slave',
  'c3i',
  'booster',
);
const OTHERS = gearFor('heat sink', 'jump jet', 'hatchet', 'myomer', 'structure', 'armour', 'case', 'idle');

/** One item with its ammo. */
function kit(luck: Luck, allowed: (item: ItemName) => boolean = () => true): Fitting[] {
  const item = luck.pick(luck.pick<ItemName[]>([GUNS, GUNS, TRICKY_GUNS, ELECTRONICS, OTHERS]).filter(allowed));
  const munitions = munitionsOf(item);
  const bins = munitions.slice(0, luck.pick([1, 2])).map(() => ton(item, luck.pick(munitions)));
  return [item, ...bins, ...(!isWeaponName(item) && GEAR[item].stealth ? (['Guardian ECM'] as const) : [])];
}

export function randomMech(luck: Luck): Design {
  const [tons, form] = [luck.pick([20, 35, 55, 75, 100]), luck.pick(['biped', 'biped', 'quad'] as const)];
  const engine = luck.pick(gearFor('engine'));
  // One gun goes in first, or the biggest would seldom find room.
  const main = luck.pick(GUNS);
  const feed = munitionsOf(main)
    .slice(0, 1)
    .map((munition) => ton(main, munition));
  const bulge = Math.min(12 - WEAPONS[main].slots, engine.includes('XL') ? 3 : engine.includes('Light') ? 2 : 0);
  const filling = (free: number, first: Fitting[] = []) => {
    let fitted = first;
    for (let tries = 0; tries < 3; tries++) {
      const more = [...fitted, ...kit(luck)];
      const slots = more.reduce(
        (used, each) => used + (typeof each === 'string' ? (slotsTakenBy(each, tons) ?? 1) : 1),
        0,
      );
      if (slots <= free) fitted = more;
    }
    return fitted;
  };
  const limb = form === 'quad' ? 2 : 8;
  return rig(
    {
      CT: filling(2),
      RT: filling(12 - bulge, [main]),
      LT: filling(12 - bulge, feed),
      RA: filling(limb),
      LA: filling(limb),
      RL: filling(2),
    },
    {
      tons,
      form,
      engine,
      bulge,
      gyro: luck.pick(gearFor('gyro')),
      cockpit: luck.pick(gearFor('cockpit')),
      heatSink: luck.pick(gearFor('heat sink')),
      heatSinks: 10,
      clan: luck.chance(0.4),
      walk: luck.pick([2, 3, 5]),
      jump: luck.pick([0, 0, 4]),
    },
  );
}

export function randomVehicle(luck: Luck): Design {
  const fitted = () => [...kit(luck, fitsVehicles), ...kit(luck, fitsVehicles)];
  const motive = luck.pick(['tracked', 'wheeled', 'hover'] as const);
  return tank({ front: fitted(), turret: fitted() }, { motive, walk: luck.pick([2, 4]), clan: luck.chance(0.4) });
}
