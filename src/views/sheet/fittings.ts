// What a unit carries besides its weapons, for the text and the picture alike.

import { GEAR, type ItemName } from '../../rules/equipment/catalogue.js';
import { groupBy } from '../../rules/lists.js';
import { boostNumber } from '../../rules/movement/boosters.js';
import { explosiveIn, munitionIn, stocksOf } from '../../rules/units/ammo.js';
import { locationCode } from '../../rules/units/anatomy.js';
import type { GearMount } from '../../rules/units/design.js';
import { isStealthy } from '../../rules/units/jamming.js';
import { binAt, isGear, weaponsOf } from '../../rules/units/layout.js';
import { isDestroyed } from '../../rules/units/mounts.js';
import type { Unit } from '../../rules/units/unit.js';
import { capitalised } from '../text.js';
import { munitionFigures, type Points, sheetName } from './facts.js';

/** What every mech has, or what its figures already show. */
const ORDINARY = /^(engine|gyro|cockpit|sensors|life support|jump jet|.* actuator)$|heat sink/i;

export interface Fitting {
  name: string;
  lost: boolean;
}

function noteOn(unit: Unit, { item, location }: GearMount, mount: number): string | undefined {
  const { part, stealth, explodes } = GEAR[item];
  if (stealth) return isStealthy(unit) ? 'on' : 'off';
  if (part === 'booster') return boostNumber(unit, mount) > 12 ? 'must rest' : `works on ${boostNumber(unit, mount)}+`;
  if (part === 'idle') return explodes ? 'explodes if hit' : 'no effect';
  return part === 'case' && unit.kind === 'mech' ? locationCode(unit.design, location) : undefined;
}

export function fittingsOf(unit: Unit): Fitting[] {
  const { design } = unit;
  const all = design.mounts.flatMap((held, mount) => {
    if (!isGear(held) || ORDINARY.test(held.item)) return [];
    const lost = isDestroyed(unit, mount);
    const note = !lost && noteOn(unit, held, mount);
    return { name: `${capitalised(sheetName(design, held.item))}${note ? ` (${note})` : ''}`, lost };
  });
  if (design.clan && design.mounts.some((_, mount) => explosiveIn(unit, mount) > 0))
    all.push({ name: 'CASE (built in)', lost: false });
  return [...groupBy(all, ({ name, lost }) => `${name} ${lost}`).values()].flatMap((like) =>
    like.slice(0, 1).map(({ name, lost }) => ({ name: like.length > 1 ? `${name} ×${like.length}` : name, lost })),
  );
}

export interface Stock {
  name: string;
  feeds: ItemName;
  salvos: Points;
  /** Where a mech's bins are. */
  places: string;
  figures: string;
}

export const ammoOf = (unit: Unit): Stock[] =>
  stocksOf(unit).map(({ name, bins, left, full }) => {
    const [first = 0] = bins;
    const { feeds } = binAt(unit, first);
    const weapon = weaponsOf(unit.design).findIndex(({ item }) => item === feeds);
    const places = new Set(bins.map((bin) => locationCode(unit.design, binAt(unit, bin).location)));
    return {
      name: sheetName(unit.design, name),
      feeds,
      salvos: [left, full],
      places: unit.kind === 'mech' ? [...places].join(', ') : '',
      figures: weapon < 0 ? '' : munitionFigures(unit, weapon, munitionIn(unit, first)),
    };
  });
