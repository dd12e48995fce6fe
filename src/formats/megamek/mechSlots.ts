import { GEAR, type GearName, ITEMS } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import {
  INWARD,
  LOCATION_NAMES,
  MECH_LOCATIONS,
  type MechLocation,
  mechLocationSchema,
} from '../../rules/units/anatomy.js';
import type { MechDesign, Mount } from '../../rules/units/design.js';
import { gearOf, partOf, type SlotPlace } from '../../rules/units/layout.js';
import { type Equipment, inSheetOrder, mountFor } from './equipment.js';

export type Fittings = Record<MechLocation, (Equipment | null)[]>;

export const byLocation = <T>(make: (location: MechLocation) => T) =>
  Object.fromEntries(MECH_LOCATIONS.map((location) => [location, make(location)])) as Record<MechLocation, T>;

export const slotsIn = (location: MechLocation) => (['HD', 'RL', 'LL'].includes(location) ? 6 : 12);

type FixedPart = GearName | null;
const ARM: FixedPart[] = ['shoulder actuator', 'upper arm actuator'];
const LEG: FixedPart[] = ['hip actuator', 'upper leg actuator', 'lower leg actuator', 'foot actuator'];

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

/** A mount, with the slots found for it so far. */
interface Piece {
  mount: Mount;
  slots: SlotPlace[];
}

/** Undefined for an item whose size is as the file has it. */
function slotsShort({ mount, slots }: Piece): number | undefined {
  const size = mount.item === 'ammo' ? 1 : ITEMS[mount.item].slots;
  return typeof size === 'number' ? size - slots.length : undefined;
}

function continues(piece: Piece, mount: Mount): boolean {
  if (piece.mount.item !== mount.item) return false;
  return gearOf(mount)?.slots === 'unit' || (piece.mount.location === mount.location && slotsShort(piece) !== 0);
}

/** An item split over two locations belongs to the inner one, whose arc it fires with. */
function joinHalves(pieces: readonly Piece[]): Piece[] {
  return pieces.filter((outer) => {
    const inward = INWARD[mechLocationSchema.parse(outer.mount.location)];
    const inner = pieces.find(
      (piece) =>
        piece.mount.item === outer.mount.item &&
        piece.mount.location === inward &&
        slotsShort(piece) === outer.slots.length,
    );
    inner?.slots.push(...outer.slots);
    return inner === undefined;
  });
}

function fixedPartProblems(fittings: Fittings): string[] {
  return MECH_LOCATIONS.flatMap((location) =>
    FIXED_PARTS[location].flatMap((name, _, names) => {
      if (name === null) return [];
      const { part } = GEAR[name];
      const needed = names.filter((other) => other === name).length;
      const found = fittings[location].filter((held) => held && partOf(mountFor(held, location)) === part).length;
      return found === needed
        ? []
        : `The ${LOCATION_NAMES[location]} has ${found} ${part} slots, and must have ${needed}.`;
    }),
  );
}

/** Works out a mech's mounts and jump from what each critical slot holds. */
export function fitSlots(fittings: Fittings): Result<Pick<MechDesign, 'mounts' | 'slots' | 'jump'>, string[]> {
  const found: Piece[] = [];
  for (const location of MECH_LOCATIONS) {
    for (const [slot, held] of fittings[location].slice(0, slotsIn(location)).entries()) {
      if (!held) continue;
      const mount = mountFor(held, location);
      const begun = found.find((piece) => continues(piece, mount));
      if (begun) begun.slots.push({ location, slot });
      else found.push({ mount, slots: [{ location, slot }] });
    }
  }
  const pieces = joinHalves(found).sort((a, b) => inSheetOrder(a.mount, b.mount));
  const problems = fixedPartProblems(fittings);
  for (const piece of pieces) {
    const short = slotsShort(piece);
    const where = `The ${piece.mount.item} in the ${LOCATION_NAMES[piece.mount.location]}`;
    if (short)
      problems.push(`${where} fills ${piece.slots.length} slots, and must fill ${piece.slots.length + short}.`);
  }
  if (problems.length > 0) return refuse(problems);

  const slots = byLocation((location) => Array<number | null>(slotsIn(location)).fill(null));
  pieces.forEach((piece, mount) => {
    for (const { location, slot } of piece.slots) slots[location][slot] = mount;
  });
  const mounts = pieces.map(({ mount }) => mount);
  return ok({ mounts, slots, jump: mounts.filter((mount) => partOf(mount) === 'jump jet').length });
}
