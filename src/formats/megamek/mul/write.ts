import { WEAPONS } from '../../../rules/equipment/weapons.js';
import { type Design, designName, type Location, type Slot } from '../../../rules/units/design.js';
import { isSlotHit, type Machine, newMachine } from '../../../rules/units/machine.js';
import { FATAL_PILOT_HITS, type Pilot } from '../../../rules/units/unit.js';
import { element, writeXml, type XmlElement } from '../xml.js';
import { designElement, type FindDesign, isModule, isSameBuild, slotKey } from './designs.js';
import { isMechLocation, mulLocations, mulSlots, weaponIn } from './layout.js';

export interface ForceMember {
  machine: Machine;
  pilot: Pilot;
}

const TYPES = {
  foot: 'Leg',
  motorised: 'Motorized',
  jump: 'Jump',
  tracked: 'Tracked',
  wheeled: 'Wheeled',
  hover: 'Hover',
  vtol: 'VTOL',
};
const PART_NAMES: Partial<Record<Slot['part'], string>> = {
  'heat sink': 'Heat Sink',
  'jump jet': 'Jump Jet',
  hatchet: 'Hatchet',
};

/** MegaMek's own name for what a slot holds. */
function equipmentName(design: Design, slot: Slot): string {
  const weapon = weaponIn(design, slot);
  if (!weapon) return PART_NAMES[slot.part] ?? 'System';
  if (slot.part === 'weapon') return weapon.replace('AC/', 'Autocannon/');
  if (weapon === 'Vehicle Flamer') return 'IS Vehicle Flamer Ammo';
  if (weapon !== 'Machine Gun') return `IS Ammo ${weapon.replace(' ', '-')}`;
  const isFull = design.bins[slot.index ?? -1]?.salvos === WEAPONS[weapon].ammo?.perTon;
  return isFull ? 'IS Ammo MG - Full' : 'IS Machine Gun Ammo - Half';
}

function isHit(machine: Machine, location: Location, place: number, { part, index = -1 }: Slot): boolean {
  if (machine.kind === 'mech') return isMechLocation(location) && isSlotHit(machine, location, place);
  return machine.kind === 'vehicle' && part === 'weapon' && machine.faults.lostWeapons.includes(index);
}

/** MegaMek goes by a slot's number alone, so the numbers are those of the `edition` that the reader will have. */
function slotsOf(machine: Machine, location: Location, edition: Design): XmlElement[] {
  const unclaimed = mulSlots(edition, location).map(slotKey);
  return mulSlots(machine.design, location).flatMap((slot, place) => {
    if (!slot || isModule(slot)) return [];
    const there = unclaimed.indexOf(slotKey(slot));
    unclaimed[there] = '';
    const hit = isHit(machine, location, place, slot);
    const shots = slot.part === 'ammo' ? machine.ammo[slot.index ?? -1] : undefined;
    if (!hit && shots === undefined) return [];
    const isRear = slot.part === 'weapon' && machine.design.weapons[slot.index ?? -1]?.rear;
    const type = equipmentName(machine.design, slot);
    return element('slot', { index: there + 1, type, isRear, shots, isHit: hit, isDestroyed: hit });
  });
}

function pointsIn(machine: Machine, location: Location): (number | undefined)[] {
  if (machine.kind === 'turret') return [];
  if (machine.kind === 'infantry') return [undefined, undefined, machine.troopers];
  const { armour, structure }: Record<'armour' | 'structure', Partial<Record<string, number>>> = machine;
  return [armour[location], armour[`${location}R`], structure[location]];
}

function locationsOf(machine: Machine, edition: Design): XmlElement[] {
  const whole = newMachine(machine.design);
  return mulLocations(machine.design).flatMap((location, index) => {
    const full = pointsIn(whole, location);
    const armour = pointsIn(machine, location).flatMap((points, layer) => {
      const type = [undefined, 'Rear', 'Internal'][layer];
      return points === full[layer] ? [] : element('armor', { points: points || 'Destroyed', type });
    });
    const shaky = machine.kind === 'vehicle' && machine.faults.stabilisers.some((side) => side === location);
    const children = [
      ...armour,
      ...slotsOf(machine, location, edition),
      ...(shaky ? [element('stabilizer', { isHit: true })] : []),
    ];
    return children.length === 0 ? [] : element('location', { index }, children);
  });
}

function faultsOf(machine: Machine): XmlElement[] {
  if (machine.kind !== 'vehicle') return [];
  const { faults } = machine;
  return [
    element('motive', { damage: faults.mpLost, penalty: faults.driving }),
    element('tcriticals', {
      sensors: faults.sensorHits,
      engine: faults.engineHit && 'hit',
      driver: faults.driverHit && 'hit',
      commander: faults.commanderHit && 'hit',
    }),
    ...(faults.turret === 'locked' ? [element('turretlock', { direction: faults.turretFacing })] : []),
  ];
}

/** What MegaMek has no word for goes in an element of our own. */
function extrasOf({ machine, pilot: { tactics } }: ForceMember): XmlElement {
  if (machine.kind === 'vehicle') {
    const { stunned, immobilised, turret, turretFacing: direction, jammedWeapons } = machine.faults;
    const jams = jammedWeapons.map((weapon) => element('jam', { weapon }));
    return element('lancepost', { tactics, stunned, immobilised, turretJammed: turret === 'jammed', direction }, jams);
  }
  const modules = mulLocations(machine.design).flatMap((location) =>
    mulSlots(machine.design, location).flatMap((slot, place) => {
      if (!slot || !isModule(slot)) return [];
      return element(slot.part, { location, slot: place + 1, isHit: isHit(machine, location, place, slot) });
    }),
  );
  return element('lancepost', { tactics, cf: machine.kind === 'turret' && machine.cf }, modules);
}

function entityOf(member: ForceMember, findDesign: FindDesign): XmlElement {
  const { machine, pilot } = member;
  const { design } = machine;
  const type = 'motive' in design ? TYPES[design.motive] : design.kind === 'mech' ? 'Biped' : 'None';
  const { name, gunnery, piloting, hits } = pilot;
  const known = findDesign(designName(design));
  const edition = known && isSameBuild(known, design) ? known : undefined;
  const extras = extrasOf(member);
  if (!edition) extras.children.push(designElement(design));
  return element('entity', { chassis: design.chassis, model: design.model, type }, [
    element('pilot', { size: 1, name, gunnery, piloting, hits: hits === FATAL_PILOT_HITS ? 'Dead' : hits }),
    ...faultsOf(machine),
    ...locationsOf(machine, edition ?? design),
    extras,
  ]);
}

/** A MegaMek force list, which `readMul` reads back the same. It carries each design that `findDesign` does not know. */
export function writeMul(members: readonly ForceMember[], findDesign: FindDesign = () => undefined): string {
  const entities = members.map((member) => entityOf(member, findDesign));
  return writeXml(element('unit', { version: '0.49.19' }, entities));
}
