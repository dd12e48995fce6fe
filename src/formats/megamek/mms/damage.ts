// Marks on a new machine the damage that a scenario starts it with. No dice are rolled, so a hit bin is only emptied.
import { loseLocation } from '../../../rules/damage/armour.js';
import { capacityOf, reload, setSalvos } from '../../../rules/units/ammo.js';
import { isMechLocation, locationName } from '../../../rules/units/anatomy.js';
import type { Design } from '../../../rules/units/design.js';
import { binAt, mountAt, weaponsOf } from '../../../rules/units/layout.js';
import { type Machine, newMachine, type Vehicle } from '../../../rules/units/machine.js';
import { setSlotHit, setState } from '../../../rules/units/mounts.js';
import { atLine, cited, type Line } from '../../fileText.js';
import { readEquipment } from '../equipment.js';
import { mulLocations, mulSlots } from '../mul/layout.js';
import { twinOf } from '../spellings.js';
import type { Harm } from './units.js';

type Slot = Harm['criticals'][number];
/** Each of these returns why its entry is passed over, if it is. */
type Slip = string | undefined;

function setPoints(machine: Machine, { layer, location: number, left }: Harm['points'][number]): Slip {
  const location = mulLocations(machine.design)[number];
  if (!location) return `it has no location ${number}`;
  if (machine.kind === 'turret') return 'a turret starts with its full CF';
  if (machine.kind === 'infantry') {
    machine.troopers = Math.min(machine.troopers, left);
    return undefined;
  }
  const points: Partial<Record<string, number>> = layer === 'structure' ? machine.structure : machine.armour;
  // As in MegaMek, the rear of what has no rear armour is its front.
  const face = layer === 'rear' && `${location}R` in points ? `${location}R` : location;
  const had = points[face];
  if (had === undefined) return `its ${locationName(machine.design, location)} has no such points`;
  points[face] = Math.min(had, left);
  if (machine.kind === 'mech' && isMechLocation(location) && machine.structure[location] === 0)
    loseLocation(machine, location);
  return undefined;
}

function mountIn({ design }: Machine, { location: number, slot }: Slot) {
  const location = mulLocations(design)[number];
  const mount = location && design.kind === 'mech' ? mulSlots(design, location)[slot - 1] : undefined;
  return location && isMechLocation(location) && typeof mount === 'number' ? { location, mount } : undefined;
}

/** A scenario numbers a vehicle's criticals: crew stunned, main weapon jammed, engine, and three that destroy it. */
function hitVehicle(vehicle: Vehicle, critical: number): Slip {
  if (critical === 1) vehicle.faults.stunned = 3;
  else if (critical === 2 && weaponsOf(vehicle.design).length > 0) setState(vehicle, 0, { jammed: true });
  else if (critical === 3) Object.assign(vehicle.faults, { engineHit: true, immobilised: true });
  else if (critical >= 4 && critical <= 6) vehicle.structure.front = 0;
  else return `it has no critical ${critical}`;
  return undefined;
}

function hitSlot(machine: Machine, slot: Slot): Slip {
  if (machine.kind === 'vehicle') return hitVehicle(machine, slot.slot);
  const found = mountIn(machine, slot);
  if (!found || machine.kind !== 'mech') return 'it has nothing to hit in that slot';
  if (mountAt(machine, found.mount).item === 'ammo') setSalvos(machine, found.mount, 0);
  setSlotHit(machine, found.location, slot.slot - 1);
  return undefined;
}

function withBin(machine: Machine, slot: Slot, change: (bin: number) => Slip): Slip {
  const mount = mountIn(machine, slot)?.mount;
  return mount !== undefined && mountAt(machine, mount).item === 'ammo' ? change(mount) : 'it has no ammo in that slot';
}

function load(machine: Machine, bin: number, name: string): Slip {
  const ammo = readEquipment(name, machine.design.clan ? 'clan' : 'is');
  const { feeds } = binAt(machine, bin);
  if (ammo?.item !== 'ammo' || ![ammo.feeds, twinOf(ammo.feeds)].includes(feeds))
    return `that is not ammo for its ${feeds}`;
  if (ammo.special) return 'that munition is not played';
  reload(machine, bin, ammo.munition);
  return undefined;
}

export function harmed(
  design: Design,
  { points, munitions, salvos, criticals }: Harm,
): { machine: Machine; notes: string[] } {
  const machine = newMachine(design);
  const notes: string[] = [];
  const note = (line: Line, slip: Slip) =>
    slip && notes.push(atLine(line, `${cited(line.text)} is passed over, since ${slip}.`));
  for (const entry of points) note(entry.line, setPoints(machine, entry));
  for (const entry of munitions)
    note(
      entry.line,
      withBin(machine, entry, (bin) => load(machine, bin, entry.ammo)),
    );
  for (const entry of salvos) {
    const fill = (bin: number) => void setSalvos(machine, bin, Math.min(entry.left, capacityOf(machine, bin)));
    note(entry.line, withBin(machine, entry, fill));
  }
  for (const entry of criticals) note(entry.line, hitSlot(machine, entry));
  return { machine, notes };
}
