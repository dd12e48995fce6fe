import { GEAR, type GearName, ITEMS, type ItemName } from '../../rules/equipment/catalogue.js';
import type { Part } from '../../rules/equipment/rows.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import {
  type Form,
  INWARD,
  locationName,
  locationSchema,
  MECH_LOCATIONS,
  type MechLocation,
  slotCount,
} from '../../rules/units/anatomy.js';
import type { MechDesign, Mount } from '../../rules/units/design.js';
import { gearOf, partOf, type SlotPlace } from '../../rules/units/layout.js';
import { type Equipment, inSheetOrder, mountFor, withBinsMatched } from './equipment.js';

export type Fittings = Record<MechLocation, (Equipment | null)[]>;

export const byLocation = <T>(make: (location: MechLocation) => T) =>
  Object.fromEntries(MECH_LOCATIONS.map((location) => [location, make(location)])) as Record<MechLocation, T>;

/** What decides where a mech's fixed parts go. What is left out is standard. */
export interface Frame {
  form?: Form;
  engine?: GearName;
  gyro?: GearName;
  cockpit?: GearName;
  /** An engine rated over 400 fills two more slots. */
  largeEngine?: boolean;
  /** Structure and armour. One that fills no slots, such as composite structure, is still a mount. */
  materials?: readonly GearName[];
  /** The parts whose slots are not checked, as they stand in for other kinds. */
  approximated?: readonly Part[];
}

const shapeOf = ({ form = 'biped' }: Frame) => ({ kind: 'mech', form });
export const slotsIn = (location: MechLocation, frame: Frame = {}) => slotCount(shapeOf(frame), location);

/** In each side torso. */
export const ENGINE_SIDE_SLOTS: Partial<Record<ItemName, number>> = {
  'Light Engine': 2,
  'XL Engine': 3,
  'Clan XL Engine': 2,
  'XXL Engine': 6,
  'Clan XXL Engine': 4,
};
const GYRO_SLOTS: Partial<Record<GearName, number>> = { 'Compact Gyro': 2, 'XL Gyro': 6 };

type FixedPart = GearName | null;
const ARM: FixedPart[] = ['shoulder actuator', 'upper arm actuator'];
const LEG: FixedPart[] = ['hip actuator', 'upper leg actuator', 'lower leg actuator', 'foot actuator'];
const times = (count: number, part: GearName) => Array<FixedPart>(count).fill(part);

/** What a mech must have, from the first slot of each location. Null is a free slot among them. */
export function fixedParts(frame: Frame = {}): Record<MechLocation, readonly FixedPart[]> {
  const { engine = 'engine', gyro = 'gyro', cockpit = 'cockpit', largeEngine } = frame;
  const side = times(ENGINE_SIDE_SLOTS[engine] ?? 0, engine);
  const belowGyro = (engine === 'Compact Engine' ? 0 : 3) + (largeEngine ? 2 : 0);
  const front = frame.form === 'quad' ? LEG : ARM;
  return {
    HD:
      cockpit === 'Small Cockpit'
        ? ['life support', 'sensors', cockpit, 'sensors']
        : ['life support', 'sensors', cockpit, null, 'sensors', 'life support'],
    CT: [...times(3, engine), ...times(GYRO_SLOTS[gyro] ?? 4, gyro), ...times(belowGyro, engine)],
    RT: side,
    LT: side,
    RA: front,
    LA: front,
    RL: LEG,
    LL: LEG,
  };
}

/** A mount, with the slots found for it so far. */
interface Piece {
  mount: Mount;
  slots: SlotPlace[];
  /** Undefined for an item that is as large as the file has it. */
  size: number | undefined;
  /** It stands in for another item, whose size is only a guess. */
  loose?: boolean;
}

function newPiece(held: Equipment, location: MechLocation): Piece {
  const mount = mountFor(held, location);
  if (held.item === 'ammo') return { mount, slots: [], size: 1 };
  const own = ITEMS[held.item].slots;
  const size = held.size ?? (typeof own === 'number' ? own : undefined);
  return { mount, slots: [], size, loose: held.size !== undefined };
}

function continues({ mount, slots, size, loose }: Piece, held: Equipment, location: MechLocation): boolean {
  if (mount.item !== held.item || slots.length === size) return false;
  if (mount.location === location || gearOf(mount)?.slots === 'unit') return true;
  const [first] = slots;
  return size !== undefined && !loose && first !== undefined && INWARD[first.location] === location;
}

/** A large weapon may run on into the next location inward, so that one is read later. */
const OUTSIDE_IN: readonly MechLocation[] = ['HD', 'RA', 'LA', 'RL', 'LL', 'RT', 'LT', 'CT'];

function piecesIn(fittings: Fittings, frame: Frame): Piece[] {
  const pieces: Piece[] = [];
  for (const location of OUTSIDE_IN) {
    for (const [slot, held] of fittings[location].slice(0, slotsIn(location, frame)).entries()) {
      if (!held) continue;
      const piece = pieces.find((begun) => continues(begun, held, location)) ?? newPiece(held, location);
      if (piece.slots.push({ location, slot }) === 1) pieces.push(piece);
      // A split weapon fires with the narrower arc of its two locations.
      const staysInLeg = piece.size !== undefined && ['RL', 'LL'].includes(piece.mount.location);
      const isEarlier = MECH_LOCATIONS.indexOf(location) < placeOf(piece.mount);
      if (isEarlier && !staysInLeg) piece.mount = { ...piece.mount, location };
    }
  }
  const firstSlot = ({ mount, slots }: Piece) => slots.find(({ location }) => location === mount.location)?.slot ?? 0;
  return pieces.sort((a, b) => placeOf(a.mount) - placeOf(b.mount) || firstSlot(a) - firstSlot(b));
}

const placeOf = (mount: Mount) => locationSchema.options.indexOf(mount.location);

function fixedPartProblems(fittings: Fittings, frame: Frame): string[] {
  const { engine = 'engine', approximated = [] } = frame;
  const unchecked = approximated.includes('cockpit') ? [...approximated, 'sensors', 'life support'] : approximated;
  const fixed = fixedParts(frame);
  return MECH_LOCATIONS.flatMap((location) =>
    [...new Set([...fixed[location], engine])].flatMap((name) => {
      if (name === null || unchecked.includes(GEAR[name].part)) return [];
      const { part } = GEAR[name];
      const needed = fixed[location].filter((other) => other === name).length;
      const found = fittings[location].filter((held) => held?.item === name).length;
      return found === needed
        ? []
        : `The ${locationName(shapeOf(frame), location)} has ${found} ${part} slots, and must have ${needed}.`;
    }),
  );
}

const isActuator = (item: string | null | undefined) => item?.endsWith(' actuator') === true;

/** Slots say only "engine", "gyro" or "cockpit". As in MegaMek, a limb's fixed actuators go by their place. */
function asBuilt(fittings: Fittings, frame: Frame): Fittings {
  const fixed = fixedParts(frame);
  return byLocation((location) =>
    fittings[location].map((held, slot) => {
      if (!held) return held;
      const [{ item }, proper] = [held, fixed[location][slot]];
      const kind = item === 'engine' || item === 'gyro' || item === 'cockpit' ? frame[item] : undefined;
      const built = isActuator(item) && isActuator(proper) ? proper : kind;
      return built ? { item: built, rear: false } : held;
    }),
  );
}

/** Works out a mech's mounts and jump from what each critical slot holds. */
export function fitSlots(
  given: Fittings,
  frame: Frame = {},
): Result<Pick<MechDesign, 'mounts' | 'slots' | 'jump'>, string[]> {
  const fittings = asBuilt(given, frame);
  const pieces = piecesIn(fittings, frame);
  const problems = fixedPartProblems(fittings, frame);
  for (const { mount, slots, size = slots.length, loose } of pieces) {
    const where = `The ${mount.item} in the ${locationName(shapeOf(frame), mount.location)}`;
    if (slots.length !== size && !loose) problems.push(`${where} fills ${slots.length} slots, and must fill ${size}.`);
  }
  if (problems.length > 0) return refuse(problems);

  for (const item of [frame.gyro ?? 'gyro', ...(frame.materials ?? [])]) {
    if (!pieces.some(({ mount }) => mount.item === item))
      pieces.push({ mount: { item, location: 'CT' }, slots: [], size: undefined });
  }
  pieces.sort((a, b) => inSheetOrder(a.mount, b.mount));
  const slots = byLocation((location) => Array<number | null>(slotsIn(location, frame)).fill(null));
  pieces.forEach((piece, mount) => {
    for (const { location, slot } of piece.slots) slots[location][slot] = mount;
  });
  const mounts = withBinsMatched(pieces.map(({ mount }) => mount));
  return ok({ mounts, slots, jump: mounts.filter((mount) => partOf(mount) === 'jump jet').length });
}
