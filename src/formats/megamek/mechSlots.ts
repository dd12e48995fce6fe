import { INWARD } from '../../rules/damage/armour.js';
import { WEAPONS } from '../../rules/equipment/weapons.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import {
  type Bin,
  LOCATION_NAMES,
  MECH_LOCATIONS,
  type MechDesign,
  type MechLocation,
  type Mount,
  type Part,
  type Slot,
} from '../../rules/units/design.js';
import { type Equipment, mainGunsFirst } from './equipment.js';

export type Fittings = Record<MechLocation, (Equipment | null)[]>;

export const byLocation = <T>(make: (location: MechLocation) => T) =>
  Object.fromEntries(MECH_LOCATIONS.map((location) => [location, make(location)])) as Record<MechLocation, T>;

export const slotsIn = (location: MechLocation) => (['HD', 'RL', 'LL'].includes(location) ? 6 : 12);

type FixedPart = Exclude<Part, 'weapon' | 'ammo'> | null;
const ARM: FixedPart[] = ['shoulder', 'upper arm'];
const LEG: FixedPart[] = ['hip', 'upper leg', 'lower leg', 'foot'];

/** What every mech has, from the first slot of each location. */
export const FIXED_PARTS: Record<MechLocation, readonly FixedPart[]> = {
  HD: ['life support', 'sensors', 'cockpit', null, 'sensors', 'life support'],
  CT: ['engine', 'engine', 'engine', 'gyro', 'gyro', 'gyro', 'gyro', 'engine', 'engine', 'engine'],
  RT: [],
  LT: [],
  RA: ARM,
  LA: ARM,
  RL: LEG,
  LL: LEG,
};

interface Gun extends Mount {
  location: MechLocation;
  slots: Slot[];
}

const slotsShort = (gun: Gun) => WEAPONS[gun.weapon].slots - gun.slots.length;

/** A weapon split over two locations fires with the arc of the inner one. */
function joinHalves(guns: readonly Gun[]): Gun[] {
  return guns.filter((outer) => {
    const inner = guns.find(
      (gun) =>
        gun.weapon === outer.weapon &&
        gun.location === INWARD[outer.location] &&
        slotsShort(gun) === outer.slots.length,
    );
    inner?.slots.push(...outer.slots);
    return inner === undefined;
  });
}

function fixedPartProblems(fittings: Fittings): string[] {
  return MECH_LOCATIONS.flatMap((location) =>
    FIXED_PARTS[location].flatMap((part, _, parts) => {
      const needed = parts.filter((other) => other === part).length;
      const found = fittings[location].filter((item) => item?.part === part).length;
      if (part === null || found === needed) return [];
      return `The ${LOCATION_NAMES[location]} has ${found} ${part} slots, and must have ${needed}.`;
    }),
  );
}

/** Works out a mech's weapons, ammo and jump from what each critical slot holds. */
export function fitSlots(
  fittings: Fittings,
): Result<Pick<MechDesign, 'weapons' | 'bins' | 'slots' | 'jump'>, string[]> {
  const pieces: Gun[] = [];
  const bins: Bin[] = [];
  const fit = (item: Equipment, location: MechLocation): Slot => {
    const slot: Slot = { part: item.part };
    if (item.part === 'ammo') slot.index = bins.push({ weapon: item.weapon, location, salvos: item.salvos }) - 1;
    if (item.part !== 'weapon') return slot;
    const begun = pieces.find((gun) => gun.location === location && gun.weapon === item.weapon && slotsShort(gun) > 0);
    if (begun) begun.slots.push(slot);
    else pieces.push({ weapon: item.weapon, location, rear: item.rear, slots: [slot] });
    return slot;
  };
  const slots = byLocation((location) =>
    Array.from({ length: slotsIn(location) }, (_, index) => {
      const item = fittings[location][index];
      return item ? fit(item, location) : null;
    }),
  );

  const guns = joinHalves(pieces).sort(mainGunsFirst);
  const problems = fixedPartProblems(fittings);
  guns.forEach((gun, index) => {
    for (const slot of gun.slots) slot.index = index;
    if (slotsShort(gun) === 0) return;
    const where = `The ${gun.weapon} in the ${LOCATION_NAMES[gun.location]}`;
    problems.push(`${where} fills ${gun.slots.length} slots, and must fill ${WEAPONS[gun.weapon].slots}.`);
  });
  if (problems.length > 0) return refuse(problems);

  const weapons = guns.map(({ weapon, location, rear }) => ({ weapon, location, rear }));
  const jets = Object.values(slots).flatMap((held) => held.filter((slot) => slot?.part === 'jump jet'));
  return ok({ weapons, bins, slots, jump: jets.length });
}
