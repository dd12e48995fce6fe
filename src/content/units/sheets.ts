import { type Equipment, inSheetOrder, mountFor, readEquipment } from '../../formats/megamek/equipment.js';
import { byLocation, type Frame, fitSlots, fixedParts } from '../../formats/megamek/mechSlots.js';
import { slotsTakenBy } from '../../rules/equipment/catalogue.js';
import { required } from '../../rules/result.js';
import type { Location, MechLocation, VehicleLocation } from '../../rules/units/anatomy.js';
import type { MechDesign, Mount, TurretDesign, VehicleDesign } from '../../rules/units/design.js';

/**
 * What each location carries, such as `hand, 2 Medium Laser (R), LRM 10 ammo`. A hand brings its lower arm. The count of
 * an item with no one size, such as MASC, is its slots, and a weapon that is split says `2 slots of`.
 */
type Load<L extends Location> = Partial<Record<L, string>>;

function itemsOf(list = '', clan = false, sizeOf: (item: Equipment) => number = () => 1): Equipment[] {
  return list
    .split(', ')
    .filter(Boolean)
    .flatMap((entry) => {
      const [, count = '1', inSlots, name = entry] = /^(\d+) (slots of )?(.+)$/.exec(entry) ?? [];
      const item = required(readEquipment(clan ? `Clan ${name}` : name), `equipment called ${name}`);
      return item.item === 'hand actuator'
        ? [{ item: 'lower arm actuator', rear: false }, item]
        : Array(Number(count) * (inSlots ? 1 : sizeOf(item))).fill(item);
    });
}

type MechFigures = Pick<MechDesign, 'tons' | 'walk' | 'year' | 'clan' | 'clanName'> & {
  form?: 'quad';
  engine?: 'XL' | 'Light';
  armour: [head: number, centre: number, centreRear: number, side: number, sideRear: number, arm: number, leg: number];
} & ({ sinks: number; doubles?: never } | { doubles: number; sinks?: never });

/** `arms`, `sides` and `legs` go in both of the pair, ahead of what each has of its own. A quad's arms are its front legs. */
type MechLoad = Load<MechLocation> & { arms?: string; sides?: string; legs?: string };

export function mech(chassis: string, model: string, figures: MechFigures, load: MechLoad): MechDesign {
  const { engine: kind, sinks, doubles, armour: plates, form = 'biped', ...rest } = figures;
  const { tons, clan } = rest;
  const [HD, CT, CTR, side, sideRear, arm, leg] = plates;
  const { arms, sides, legs } = load;
  const paired: Load<MechLocation> = { RA: arms, LA: arms, RT: sides, LT: sides, RL: legs, LL: legs };
  const frame: Frame = { form, engine: kind === 'XL' && clan ? 'Clan XL Engine' : kind ? `${kind} Engine` : 'engine' };
  const sizeOf = ({ item }: Equipment) => (item === 'ammo' ? 1 : (slotsTakenBy(item, tons) ?? 1));
  const fittings = byLocation((location) => {
    const loose = [paired[location], load[location]].flatMap((list) => itemsOf(list, clan, sizeOf));
    const fixed = fixedParts(frame)[location].map((item) => (item ? { item, rear: false } : (loose.shift() ?? null)));
    return [...fixed, ...loose];
  });
  const fitted = fitSlots(fittings, frame);
  if (!fitted.ok) throw new Error(`${chassis} ${model}: ${fitted.error.join(' ')}`);
  const armour = { HD, CT, RT: side, LT: side, RA: arm, LA: arm, RL: leg, LL: leg, CTR, RTR: sideRear, LTR: sideRear };
  return {
    kind: 'mech',
    form,
    chassis,
    model,
    ...rest,
    heatSinks: doubles ?? sinks,
    heatSink: doubles === undefined ? 'heat sink' : clan ? 'Clan Double Heat Sink' : 'Double Heat Sink',
    canTwist: true,
    armour,
    ...fitted.value,
  };
}

/** `names` is its chassis, then in brackets what the Clans call it, if that differs. */
export function clanMech(names: string, model: string, figures: MechFigures, load: MechLoad): MechDesign {
  const [chassis = names, clanName] = names.split(/ \(|\)/);
  return mech(chassis, model, { ...figures, clan: true, ...(clanName && { clanName }) }, load);
}

const mountsIn = (load: Load<VehicleLocation | 'body'>, clan = false): Mount[] =>
  (Object.keys(load) as (keyof typeof load)[])
    .flatMap((location) => itemsOf(load[location], clan).map((item) => mountFor(item, location)))
    .sort(inSheetOrder);

interface VehicleFigures extends Pick<VehicleDesign, 'motive' | 'tons' | 'walk' | 'engine' | 'year' | 'clan'> {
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
  return { kind: 'vehicle', chassis, model, ...figures, jump: 0, armour, mounts: mountsIn(load, figures.clan) };
}

export const turret = (chassis: string, cf: number, load: Load<'turret' | 'body'>): TurretDesign => ({
  kind: 'turret',
  chassis,
  model: '',
  cf,
  mounts: mountsIn(load),
});
