import { type Equipment, mainGunsFirst, readEquipment } from '../../formats/megamek/equipment.js';
import { byLocation, FIXED_PARTS, fitSlots } from '../../formats/megamek/mechSlots.js';
import { WEAPONS } from '../../rules/equipment/weapons.js';
import { required } from '../../rules/result.js';
import type {
  Location,
  MechDesign,
  MechLocation,
  TurretDesign,
  VehicleDesign,
  VehicleLocation,
} from '../../rules/units/design.js';

/** What each location carries, such as `hand, 2 Medium Laser (R), LRM 10 ammo`. A hand brings its lower arm. */
type Load<L extends Location> = Partial<Record<L, string>>;

function itemsOf(list = ''): Equipment[] {
  return list
    .split(', ')
    .filter(Boolean)
    .flatMap((entry) => {
      const [, count = '1', name = entry] = /^(\d+) (.+)$/.exec(entry) ?? [];
      const item = required(readEquipment(name), `equipment called ${name}`);
      return item.part === 'hand' ? [{ part: 'lower arm' }, item] : Array(Number(count)).fill(item);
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
  const slotsOf = (item: Equipment) =>
    item.part === 'weapon' ? WEAPONS[item.weapon].slots : item.part === 'hatchet' ? Math.ceil(tons / 15) : 1;
  const fitted = fitSlots(
    byLocation((location) => {
      const items = [...itemsOf(paired[location]), ...itemsOf(load[location])];
      const loose = items.flatMap((item) => Array<Equipment>(slotsOf(item)).fill(item));
      const fixed = FIXED_PARTS[location].map((part) => (part ? { part } : (loose.shift() ?? null)));
      return [...fixed, ...loose];
    }),
  );
  if (!fitted.ok) throw new Error(`${chassis} ${model}: ${fitted.error.join(' ')}`);
  const armour = { HD, CT, RT: side, LT: side, RA: arm, LA: arm, RL: leg, LL: leg, CTR, RTR: sideRear, LTR: sideRear };
  return { kind: 'mech', chassis, model, tons, walk, heatSinks: sinks, canTwist: true, armour, ...fitted.value };
}

function armsOf(load: Load<VehicleLocation | 'body'>): Pick<VehicleDesign, 'weapons' | 'bins'> {
  const arms: Pick<VehicleDesign, 'weapons' | 'bins'> = { weapons: [], bins: [] };
  for (const location of Object.keys(load) as (keyof typeof load)[]) {
    for (const item of itemsOf(load[location])) {
      if (item.part === 'weapon') arms.weapons.push({ weapon: item.weapon, location, rear: false });
      if (item.part === 'ammo') arms.bins.push({ weapon: item.weapon, location, salvos: item.salvos });
    }
  }
  arms.weapons.sort(mainGunsFirst);
  return arms;
}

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
  return { kind: 'vehicle', chassis, model, ...figures, jump: 0, armour, ...armsOf(load) };
}

export const turret = (chassis: string, cf: number, load: Load<'turret' | 'body'>): TurretDesign => ({
  kind: 'turret',
  chassis,
  model: '',
  cf,
  ...armsOf(load),
});
