import { WEAPONS } from '../equipment/catalogue.js';
import { groupBy, indicesOf } from '../lists.js';
import { oncePer } from '../remembered.js';
import type { Location } from './anatomy.js';
import { oncePerCondition } from './condition.js';
import type { Design, Mount } from './design.js';
import { gearOf, isWeapon, mountAt, partOf } from './layout.js';
import type { Machine, Vehicle } from './machine.js';
import { hitsTaken, isDestroyed, mountName } from './mounts.js';

/** Something that can be broken and mended. Repairs, the GM's corrections and the sheet all list these. */
export interface Component {
  name: string;
  location?: Location;
  /** Its place among the design's mounts. A vehicle's crew and running gear have none. */
  mount?: number;
  /** Critical hits, counting slots that went with their location. */
  hits: number;
  /** What mending it costs, in small parts such as an actuator. */
  worth: number;
}

const BV_A_PART = 60;

/** A weapon's bulk is a fair guide to its price, unless it packs more Battle Value into less, as the Clans' do. */
function worthOf(mount: Mount, hits: number): number {
  if (isWeapon(mount)) {
    const { slots, bv } = WEAPONS[mount.item];
    return Math.max(1, slots, Math.round(bv / BV_A_PART));
  }
  const { worth, endures = 1 } = gearOf(mount) ?? {};
  return worth === undefined ? 1 : worth * Math.min(hits, endures);
}

const WRECKED_MOTIVE_SYSTEM = 5;

function vehicleSystems({ faults }: Vehicle): Component[] {
  const isWrecked = faults.immobilised && !faults.engineHit;
  const worths = {
    engine: faults.engineHit ? worthOf({ item: 'engine', location: 'body' }, Number.POSITIVE_INFINITY) : 0,
    sensors: Number(faults.sensorHits > 0),
    "driver's station": Number(faults.driverHit),
    "commander's station": Number(faults.commanderHit),
    'turret ring': Number(faults.turret === 'locked'),
    'motive system': isWrecked ? WRECKED_MOTIVE_SYSTEM : Number(faults.driving > 0 || faults.mpLost > 0),
  };
  return [
    ...faults.stabilisers.map((location) => ({ name: 'stabiliser', location, hits: 1, worth: 1 })),
    ...Object.entries(worths).flatMap(([name, worth]) => (worth > 0 ? { name, hits: 1, worth } : [])),
  ];
}

export function damagedComponents(machine: Machine): Component[] {
  const mounted = machine.design.mounts.flatMap((held, mount) => {
    const hits = hitsTaken(machine, mount);
    return hits > 0
      ? { name: mountName(machine, mount), location: held.location, mount, hits, worth: worthOf(held, hits) }
      : [];
  });
  return machine.kind === 'vehicle' ? [...mounted, ...vehicleSystems(machine)] : mounted;
}

/** The mounts that make up each active module. Outside a mech, only what shoots can be hit. */
const modulesOf = oncePer((design: Design) => {
  const modules = groupBy(indicesOf(design.mounts), (mount) => {
    const held = mountAt({ design }, mount);
    if (design.kind !== 'mech' && !isWeapon(held) && partOf(held) !== 'defence') return undefined;
    const active = isWeapon(held) ? 'each' : gearOf(held)?.active;
    return active === 'each' ? mount : active && partOf(held);
  });
  modules.delete(undefined);
  return [...modules.values()];
});

/** For each of the unit's active modules, whether it is destroyed. */
export const activeModules = oncePerCondition((machine: Machine): readonly boolean[] =>
  modulesOf(machine.design).map((mounts) => mounts.every((mount) => isDestroyed(machine, mount))),
);
