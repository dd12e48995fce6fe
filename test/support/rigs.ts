// Plain units, fitted with just what a test is about.

import {
  GEAR,
  type GearName,
  type ItemName,
  isWeaponName,
  munitionsOf,
  salvosInATon,
  slotsTakenBy,
} from '../../src/rules/equipment/catalogue.js';
import type { Munition } from '../../src/rules/equipment/rows.js';
import { required } from '../../src/rules/result.js';
import { isLeg, type Location, MECH_LOCATIONS, type MechLocation, slotCount } from '../../src/rules/units/anatomy.js';
import { type MechDesign, type Mount, mechDesignSchema, type VehicleDesign } from '../../src/rules/units/design.js';
import { times } from '../formats/sampleFiles.js';

/** A ton of ammo, of the usual munition unless told. */
export const ton = (feeds: ItemName, munition: Munition = required(munitionsOf(feeds)[0], `ammo for ${feeds}`)) =>
  ({ item: 'ammo', feeds, munition, salvos: salvosInATon(feeds, munition) }) as const;

export type Fitting = ItemName | ReturnType<typeof ton>;

const mountFor = (fitting: Fitting, location: Location) =>
  (typeof fitting === 'string' ? { item: fitting, location } : { ...fitting, location }) as Mount;

const weaponsFirst = (mounts: Mount[]) =>
  mounts.toSorted((a, b) => Number(isWeaponName(b.item)) - Number(isWeaponName(a.item)));

interface Chassis
  extends Partial<Pick<MechDesign, 'tons' | 'form' | 'clan' | 'walk' | 'jump' | 'heatSinks' | 'heatSink'>> {
  engine?: GearName;
  /** The engine's slots in each side torso. */
  bulge?: number;
  gyro?: GearName;
  cockpit?: GearName;
}

const ARM: GearName[] = ['shoulder actuator', 'upper arm actuator', 'lower arm actuator', 'hand actuator'];
const LEG: GearName[] = ['hip actuator', 'upper leg actuator', 'lower leg actuator', 'foot actuator'];

/** A 50-ton biped that walks 4, with 30 heat sinks. Fittings follow a location's own slots, in the order given. */
export function rig(fittings: Partial<Record<MechLocation, Fitting[]>> = {}, chassis: Chassis = {}): MechDesign {
  const { engine = 'engine', bulge = 0, gyro = 'gyro', cockpit = 'cockpit', tons = 50, form = 'biped' } = chassis;
  const shape = { kind: 'mech', form };
  const builtIn = (location: MechLocation) => {
    if (location === 'HD') return ['life support', 'sensors', cockpit, 'sensors', 'life support'];
    if (location === 'CT') return [...times(3, engine), ...times(4, gyro), ...times(3, engine)];
    if (location === 'RT' || location === 'LT') return times(bulge, engine);
    return isLeg(shape, location) ? LEG : ARM;
  };
  const singles = new Map<Fitting, Mount>();
  const filled = MECH_LOCATIONS.map((location) =>
    [...(builtIn(location) as GearName[]), ...(fittings[location] ?? [])].flatMap((fitting) => {
      const mount = singles.get(fitting) ?? mountFor(fitting, location);
      if (typeof fitting !== 'string') return mount;
      if (!isWeaponName(fitting) && GEAR[fitting].slots === 'unit') singles.set(fitting, mount);
      return Array<Mount>(slotsTakenBy(fitting, tons) ?? 1).fill(mount);
    }),
  );
  const mounts = weaponsFirst([...new Set(filled.flat())]);
  const slots = MECH_LOCATIONS.map((location, place) => {
    const held = (filled[place] ?? []).map((mount) => mounts.indexOf(mount));
    return [location, [...held, ...Array(slotCount(shape, location) - held.length).fill(null)]];
  });
  return mechDesignSchema.parse({
    chassis: 'Rig',
    model: '',
    walk: 4,
    jump: 0,
    heatSinks: 30,
    canTwist: form === 'biped',
    armour: { HD: 9, CT: 22, RT: 16, LT: 16, RA: 15, LA: 15, RL: 22, LL: 22, CTR: 8, RTR: 8, LTR: 8 },
    ...chassis,
    ...shape,
    tons,
    mounts,
    slots: Object.fromEntries(slots),
  });
}

/** A 50-ton tracked tank that cruises at 4. */
export const tank = (
  fittings: Partial<Record<Location, Fitting[]>> = {},
  more: Partial<VehicleDesign> = {},
): VehicleDesign => ({
  kind: 'vehicle',
  chassis: 'Hull',
  model: '',
  motive: 'tracked',
  tons: 50,
  walk: 4,
  jump: 0,
  engine: 'fusion',
  armour: { front: 40, right: 30, left: 30, rear: 20, turret: 30 },
  mounts: weaponsFirst(
    Object.entries(fittings).flatMap(([location, held]) => held.map((each) => mountFor(each, location as Location))),
  ),
  ...more,
});
