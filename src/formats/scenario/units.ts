import { GEAR, munitionsOf, WEAPONS } from '../../rules/equipment/catalogue.js';
import { MECH_LOCATIONS } from '../../rules/units/anatomy.js';
import {
  type Design,
  designSchema,
  isMechTonnage,
  type MechDesign,
  type Mount,
  vehicleLocations,
} from '../../rules/units/design.js';
import { isWeapon } from '../../rules/units/layout.js';
import { MAX_NAME_LENGTH } from '../fileText.js';

/** No fewer than a `.blk` may hold, so that any unit that was uploaded can be saved. */
const MOST_MOUNTS = 500;

export type Fault = readonly [field: string, problem: string];

export const over = (field: string, value: number, most: number): Fault[] =>
  value > most ? [[field, `must be at most ${most}`]] : [];

const isSmallArms = (mount: Mount) => isWeapon(mount) && WEAPONS[mount.item].family === 'small arms';

function slotFaults(design: MechDesign): Fault[] {
  const { slots, mounts, heatSink } = design;
  const strays = MECH_LOCATIONS.flatMap((location): Fault[] => [
    ...over(`slots.${location}.length`, slots[location].length, 12),
    ...slots[location].flatMap((mount, place): Fault[] =>
      mount === null || mounts[mount] ? [] : [[`slots.${location}[${place}]`, 'must point into mounts, from 0']],
    ),
  ]);
  return GEAR[heatSink].part === 'heat sink' ? strays : [...strays, ['heatSink', `cannot be ${heatSink}`]];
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
      const armed = design.mounts.length === 1 && design.mounts.every(isSmallArms);
      return check(armed, 'mounts', 'must be one infantry weapon');
    }
    case 'turret':
      return over('cf', design.cf, 9999);
  }
}

/** What the engine takes for granted of a design, since its own readers make no other kind. */
function designFaults(design: Design): Fault[] {
  const places = mountingPlaces(design);
  const misplaced = design.mounts.flatMap((mount, place): Fault[] => {
    const field = `mounts[${place}]`;
    if (!places.includes(mount.location)) return [[`${field}.location`, `must be one of: ${places.join(', ')}`]];
    if (mount.item === 'ammo') {
      if (!munitionsOf(mount.feeds).includes(mount.munition))
        return [[field, `cannot be ${mount.munition} ammo for the ${mount.feeds}`]];
      return over(`${field}.salvos`, mount.salvos, 9999);
    }
    if (isSmallArms(mount) && design.kind !== 'infantry') return [[`${field}.item`, `cannot be ${mount.item}`]];
    const before = design.mounts[place - 1];
    return isWeapon(mount) && before && !isWeapon(before)
      ? [[field, 'is a weapon, and the weapons must come first']]
      : [];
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
    ...over('mounts.length', design.mounts.length, MOST_MOUNTS),
    ...misplaced,
    ...kindFaults(design),
  ];
}

export const embeddedDesignSchema = designSchema.superRefine(
  (design, context) => {
    for (const [field, message] of designFaults(design)) context.addIssue({ code: 'custom', path: [field], message });
  },
  { when: ({ issues }) => issues.length === 0 },
);
