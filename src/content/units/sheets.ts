import { type Equipment, inSheetOrder, mountFor, readEquipment } from '../../formats/megamek/equipment.js';
import { byLocation, FIXED_PARTS, fitSlots } from '../../formats/megamek/mechSlots.js';
import { slotsTakenBy } from '../../rules/equipment/catalogue.js';
import { required } from '../../rules/result.js';
import type { Location, MechLocation, VehicleLocation } from '../../rules/units/anatomy.js';
import type { MechDesign, Mount, TurretDesign, VehicleDesign } from '../../rules/units/design.js';

/** What each location carries, such as `hand, 2 Medium Laser (R), LRM 10 ammo`. A hand brings its lower arm. */
type Load<L extends Location> = Partial<Record<L, string>>;

function itemsOf(list = ''): Equipment[] {
  return list
    .split(', ')
    .filter(Boolean)
    .flatMap((entry) => {
      const [, count = '1', name = entry] = /^(\d+) (.+)$/.exec(entry) ?? [];
      const item = required(readEquipment(name), `equipment called ${name}`);
      return item.item === 'hand actuator'
        ? [{ item: 'lower arm actuator', rear: false }, item]
        : Array(Number(count)).fill(item);
    });
}

interface MechFigures {
  tons: number;
  walk: number;
  sinks: number;
  armour: [head: number, centre: number, centreRear: number, side: number, sideRear: number, arm: number, leg: number];
}

/** `arms`, `sides` and `legs` go in both of the pair, ahead of what each has of its own. */
export function mech(
  chassis: string,
  model: string,
  { tons, walk, sinks, armour: [HD, CT, CTR, side, sideRear, arm, leg] }: MechFigures,
  load: Load<MechLocation> & { arms?: string; sides?: string; legs?: string },
): MechDesign {
  const { arms, sides, legs } = load;
  const paired: Load<MechLocation> = { RA: arms, LA: arms, RT: sides, LT: sides, RL: legs, LL: legs };
  const sizeOf = ({ item }: Equipment) => (item === 'ammo' ? 1 : (slotsTakenBy(item, tons) ?? 1));
  const fitted = fitSlots(
    byLocation((location) => {
      const items = [...itemsOf(paired[location]), ...itemsOf(load[location])];
      const loose = items.flatMap((item) => Array<Equipment>(sizeOf(item)).fill(item));
      const fixed = FIXED_PARTS[location].map((item) => (item ? { item, rear: false } : (loose.shift() ?? null)));
      return [...fixed, ...loose];
    }),
  );
  if (!fitted.ok) throw new Error(`${chassis} ${model}: ${fitted.error.join(' ')}`);
  const armour = { HD, CT, RT: side, LT: side, RA: arm, LA: arm, RL: leg, LL: leg, CTR, RTR: sideRear, LTR: sideRear };
  return {
    kind: 'mech',
    form: 'biped',
    chassis,
    model,
    tons,
    walk,
    heatSinks: sinks,
    heatSink: 'heat sink',
    canTwist: true,
    armour,
    ...fitted.value,
  };
}

const mountsIn = (load: Load<VehicleLocation | 'body'>): Mount[] =>
  (Object.keys(load) as (keyof typeof load)[])
    .flatMap((location) => itemsOf(load[location]).map((item) => mountFor(item, location)))
    .sort(inSheetOrder);

interface VehicleFigures extends Pick<VehicleDesign, 'motive' | 'tons' | 'walk' | 'engine'> {
  armour: [front: number, side: number, rear: number, turretOrRotor?: number];
}

export function vehicle(
  chassis: string,
  model: string,
  { armour: [front, side, rear, top], ...figures }: VehicleFigures,
  load: Load<VehicleLocation | 'body'>,
): VehicleDesign {
  const above = top === undefined ? {} : { [figures.motive === 'vtol' ? 'rotor' : 'turret']: top };
  const armour = { front, right: side, left: side, rear, ...above };
  return { kind: 'vehicle', chassis, model, ...figures, jump: 0, armour, mounts: mountsIn(load) };
}

export const turret = (chassis: string, cf: number, load: Load<'turret' | 'body'>): TurretDesign => ({
  kind: 'turret',
  chassis,
  model: '',
  cf,
  mounts: mountsIn(load),
});
