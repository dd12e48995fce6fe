// A unit's damage and ammo, as a scenario file gives them.
import { z } from 'zod';
import { loseLocation } from '../../rules/damage/armour.js';
import { munitionSchema, munitionsOf } from '../../rules/equipment/catalogue.js';
import { indicesOf } from '../../rules/lists.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { capacityOf, munitionIn, reload, salvosIn, setSalvos } from '../../rules/units/ammo.js';
import { MECH_LOCATIONS, mechLocationSchema } from '../../rules/units/anatomy.js';
import type { Design } from '../../rules/units/design.js';
import { binAt, mountsFor, weaponsOf } from '../../rules/units/layout.js';
import { type Machine, type MountState, newMachine, vehicleSchema } from '../../rules/units/machine.js';
import { criticalsOf, isDestroyed, setSlotHit, setState, stateOf } from '../../rules/units/mounts.js';
import { cited } from '../fileText.js';
import { type Fault, over } from './units.js';

const points = z.int().min(0);

/** Places among the design's mounts, from 0. */
const places = z.array(points).max(500).default([]);

/** What is left of a unit. Whatever is not given is whole. */
export const conditionSchema = z
  .strictObject({
    armour: z.record(z.string(), points),
    structure: z.record(z.string(), points),
    criticals: z.array(z.strictObject({ location: mechLocationSchema, slot: z.int().min(1).max(12) })).max(100),
    ammo: z.array(points),
    munitions: z.array(munitionSchema),
    faults: vehicleSchema.shape.faults.extend({ lostWeapons: places, jammedWeapons: places }).strict(),
    troopers: points,
    cf: points,
  })
  .partial();
export type Condition = z.output<typeof conditionSchema>;

/** Every field that applies to the machine. */
export function conditionOfMachine(machine: Machine): Condition {
  const bins = mountsFor(machine.design, 'ammo');
  const loads = {
    ammo: bins.map((bin) => salvosIn(machine, bin)),
    munitions: bins.map((bin) => munitionIn(machine, bin)),
  };
  if (machine.kind === 'infantry') return { ...loads, troopers: machine.troopers };
  if (machine.kind === 'turret') return { ...loads, cf: machine.cf };
  const { armour, structure } = machine;
  if (machine.kind === 'mech')
    return {
      ...loads,
      armour,
      structure,
      criticals: criticalsOf(machine).map((hit) => ({ ...hit, slot: hit.slot + 1 })),
    };
  const mounts = indicesOf(machine.mounts);
  const lostWeapons = mounts.filter((mount) => isDestroyed(machine, mount));
  const jammedWeapons = mounts.filter((mount) => stateOf(machine, mount).jammed);
  return { ...loads, armour, structure, faults: { ...machine.faults, lostWeapons, jammedWeapons } };
}

/** Problems begin with the name of the field. */
export function machineIn(design: Design, condition: Condition = {}): Result<Machine, string[]> {
  const machine = newMachine(design);
  const whole = conditionOfMachine(machine);
  const faults: Fault[] = Object.keys(condition).flatMap((field): Fault[] =>
    field in whole
      ? []
      : [[field, `does not apply to ${design.kind === 'infantry' ? 'a platoon' : `a ${design.kind}`}`]],
  );
  const lowered = (field: string, value: number | undefined, most: number) => {
    faults.push(...over(field, value ?? most, most));
    return value ?? most;
  };
  const bins = mountsFor(design, 'ammo');
  for (const [field, what] of [
    ['ammo', 'salvos'],
    ['munitions', 'munition'],
  ] as const) {
    if ((condition[field] ?? bins).length !== bins.length)
      faults.push([field, `must list the ${what} in each of its ${bins.length} bins`]);
  }
  bins.forEach((bin, place) => {
    const { feeds, munition: usual } = binAt(machine, bin);
    const munition = condition.munitions?.[place] ?? usual;
    if (munitionsOf(feeds).includes(munition)) reload(machine, bin, munition);
    else faults.push([`munitions[${place}]`, `must be one of: ${munitionsOf(feeds).join(', ')}`]);
    setSalvos(machine, bin, lowered(`ammo[${place}]`, condition.ammo?.[place], capacityOf(machine, bin)));
  });
  if (machine.kind === 'infantry') machine.troopers = lowered('troopers', condition.troopers, machine.troopers);
  else if (machine.kind === 'turret') machine.cf = lowered('cf', condition.cf, machine.cf);
  else {
    for (const layer of ['armour', 'structure'] as const) {
      const left: Record<string, number> = machine[layer];
      for (const [place, value] of Object.entries(condition[layer] ?? {})) {
        if (Object.hasOwn(left, place)) left[place] = lowered(`${layer}.${place}`, value, left[place] ?? 0);
        else faults.push([layer, `has no such place as ${cited(place)}; use ${Object.keys(left).join(', ')}`]);
      }
    }
  }
  if (machine.kind === 'mech') {
    for (const location of MECH_LOCATIONS) if (machine.structure[location] === 0) loseLocation(machine, location);
    condition.criticals?.forEach(({ location, slot }, place) => {
      if (typeof machine.design.slots[location][slot - 1] !== 'number')
        faults.push([`criticals[${place}]`, 'is an empty slot']);
      else setSlotHit(machine, location, slot - 1);
    });
  }
  if (machine.kind === 'vehicle' && condition.faults) {
    const { lostWeapons, jammedWeapons, ...others } = condition.faults;
    machine.faults = others;
    const mark = (list: string, mounts: number[], most: number, state: MountState) => {
      faults.push(...over(`faults.${list}`, Math.max(-1, ...mounts), most - 1));
      for (const mount of mounts) if (mount < most) setState(machine, mount, state);
    };
    mark('lostWeapons', lostWeapons, design.mounts.length, { hits: [0] });
    mark('jammedWeapons', jammedWeapons, weaponsOf(design).length, { jammed: true });
  }
  return faults.length > 0 ? refuse(faults.map(([field, problem]) => `${field}: ${problem}.`)) : ok(machine);
}
