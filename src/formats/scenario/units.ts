import { z } from 'zod';
import { loseLocation } from '../../rules/damage/armour.js';
import { WEAPONS } from '../../rules/equipment/weapons.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import {
  type Design,
  designSchema,
  isMechTonnage,
  MECH_LOCATIONS,
  type MechDesign,
  mechLocationSchema,
  vehicleLocations,
} from '../../rules/units/design.js';
import { isSlotHit, type Machine, newMachine, vehicleSchema } from '../../rules/units/machine.js';
import { cited, MAX_NAME_LENGTH } from '../fileText.js';

/** No fewer than a `.blk` may hold, so that any unit that was uploaded can be saved. */
const MOST_ITEMS = 200;

type Fault = readonly [field: string, problem: string];

const over = (field: string, value: number, most: number): Fault[] =>
  value > most ? [[field, `must be at most ${most}`]] : [];

function slotFaults({ slots, weapons, bins }: MechDesign): Fault[] {
  return MECH_LOCATIONS.flatMap((location): Fault[] => [
    ...over(`slots.${location}.length`, slots[location].length, 12),
    ...slots[location].flatMap((slot, place): Fault[] => {
      const list = slot?.part === 'weapon' ? weapons : slot?.part === 'ammo' ? bins : undefined;
      if (!list || list[slot?.index ?? -1]) return [];
      return [
        [`slots.${location}[${place}].index`, `must point into ${list === weapons ? 'weapons' : 'bins'}, from 0`],
      ];
    }),
  ]);
}

function mountingPlaces(design: Design): readonly string[] {
  if (design.kind === 'mech') return MECH_LOCATIONS;
  if (design.kind === 'vehicle') return [...vehicleLocations(design), 'body'];
  return design.kind === 'turret' ? ['turret', 'body'] : ['body'];
}

function kindFaults(design: Design): Fault[] {
  const check = (holds: boolean, ...fault: Fault): Fault[] => (holds ? [] : [fault]);
  switch (design.kind) {
    case 'mech':
      return [
        ...check(isMechTonnage(design.tons), 'tons', 'must be a multiple of 5'),
        ...over('heatSinks', design.heatSinks, 200),
        ...slotFaults(design),
      ];
    case 'vehicle': {
      const needed = ['front', 'right', 'left', 'rear', ...(design.motive === 'vtol' ? ['rotor'] : [])];
      return [
        ...over('tons', design.tons, 1000),
        ...needed.flatMap((face) => check(face in design.armour, `armour.${face}`, 'is missing')),
      ];
    }
    case 'infantry': {
      const armed =
        design.weapons.length === 1 && design.weapons.every(({ weapon }) => WEAPONS[weapon].kind === 'small-arms');
      return check(armed, 'weapons', 'must be one infantry weapon');
    }
    case 'turret':
      return over('cf', design.cf, 9999);
  }
}

/** What the engine takes for granted of a design, since its own readers make no other kind. */
function designFaults(design: Design): Fault[] {
  const places = mountingPlaces(design);
  const misplaced = (list: 'weapons' | 'bins') =>
    design[list].flatMap(({ location, weapon }, place): Fault[] => {
      if (!places.includes(location)) return [[`${list}[${place}].location`, `must be one of: ${places.join(', ')}`]];
      const fits =
        list === 'bins' ? WEAPONS[weapon].ammo : WEAPONS[weapon].kind !== 'small-arms' || design.kind === 'infantry';
      return fits ? [] : [[`${list}[${place}].weapon`, `cannot be ${weapon}`]];
    });
  const name = design.chassis + design.model;
  return [
    ...(design.chassis.trim() === '' || name.length > MAX_NAME_LENGTH
      ? [['chassis', `must be a name of at most ${MAX_NAME_LENGTH} characters, with the model`] as const]
      : []),
    ...('walk' in design ? [...over('walk', design.walk, 50), ...over('jump', design.jump, 50)] : []),
    ...('armour' in design
      ? Object.entries(design.armour).flatMap(([face, points]) => over(`armour.${face}`, points, 9999))
      : []),
    ...over('weapons.length', design.weapons.length, MOST_ITEMS),
    ...over('bins.length', design.bins.length, MOST_ITEMS),
    ...design.bins.flatMap(({ salvos }, place) => over(`bins[${place}].salvos`, salvos, 9999)),
    ...misplaced('weapons'),
    ...misplaced('bins'),
    ...kindFaults(design),
  ];
}

export const embeddedDesignSchema = designSchema.superRefine(
  (design, context) => {
    for (const [field, message] of designFaults(design)) context.addIssue({ code: 'custom', path: [field], message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

const points = z.int().min(0);

/** What is left of a unit. Whatever is not given is whole. */
export const conditionSchema = z
  .strictObject({
    armour: z.record(z.string(), points),
    structure: z.record(z.string(), points),
    criticals: z.array(z.strictObject({ location: mechLocationSchema, slot: z.int().min(1).max(12) })).max(100),
    ammo: z.array(points),
    faults: vehicleSchema.shape.faults.strict(),
    troopers: points,
    cf: points,
  })
  .partial();
export type Condition = z.output<typeof conditionSchema>;

/** Problems begin with the name of the field. */
export function machineIn(design: Design, condition: Condition = {}): Result<Machine, string[]> {
  const machine = newMachine(design);
  const faults: Fault[] = Object.keys(condition).flatMap((field): Fault[] =>
    field in machine
      ? []
      : [[field, `does not apply to ${design.kind === 'infantry' ? 'a platoon' : `a ${design.kind}`}`]],
  );
  const lowered = (field: string, value: number | undefined, whole: number) => {
    faults.push(...over(field, value ?? whole, whole));
    return value ?? whole;
  };
  if (condition.ammo && condition.ammo.length !== machine.ammo.length) {
    faults.push(['ammo', `must list the salvos in each of its ${machine.ammo.length} bins`]);
  }
  machine.ammo = machine.ammo.map((whole, bin) => lowered(`ammo[${bin}]`, condition.ammo?.[bin], whole));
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
      if (!machine.design.slots[location][slot - 1]) faults.push([`criticals[${place}]`, 'is an empty slot']);
      else if (!isSlotHit(machine, location, slot - 1)) machine.criticals.push({ location, slot: slot - 1 });
    });
  }
  if (machine.kind === 'vehicle' && condition.faults) {
    machine.faults = condition.faults;
    for (const list of ['lostWeapons', 'jammedWeapons'] as const) {
      faults.push(
        ...over(`faults.${list}`, Math.max(-1, ...machine.faults[list].slice(0, 1000)), design.weapons.length - 1),
      );
      faults.push(...over(`faults.${list}.length`, machine.faults[list].length, design.weapons.length));
    }
  }
  return faults.length > 0 ? refuse(faults.map(([field, problem]) => `${field}: ${problem}.`)) : ok(machine);
}
