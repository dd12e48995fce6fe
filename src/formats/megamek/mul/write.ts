import { munitionIn, salvosIn } from '../../../rules/units/ammo.js';
import { isMechLocation, type Location } from '../../../rules/units/anatomy.js';
import { type Design, designName, moduleIn } from '../../../rules/units/design.js';
import { mountAt, weaponsOf } from '../../../rules/units/layout.js';
import { type Machine, newMachine } from '../../../rules/units/machine.js';
import { isDestroyed, isSlotHit, stateOf } from '../../../rules/units/mounts.js';
import { FATAL_PILOT_HITS, type Pilot } from '../../../rules/units/unit.js';
import { equipmentName } from '../names.js';
import { element, writeXml, type XmlElement } from '../xml.js';
import { designElement, type FindDesign, isSameBuild, withoutModules } from './designs.js';
import { mulLocations, mulSlots } from './layout.js';

export interface ForceMember {
  machine: Machine;
  pilot: Pilot;
}

const TYPES = {
  biped: 'Biped',
  quad: 'Quad',
  foot: 'Leg',
  motorised: 'Motorized',
  jump: 'Jump',
  tracked: 'Tracked',
  wheeled: 'Wheeled',
  hover: 'Hover',
  vtol: 'VTOL',
};

function isHit(machine: Machine, location: Location, place: number, mount: number): boolean {
  if (machine.kind === 'mech') return isMechLocation(location) && isSlotHit(machine, location, place);
  return isDestroyed(machine, mount);
}

/** MegaMek goes by a slot's number alone, so the numbers are those of the `edition` that the reader will have. */
function slotElements(machine: Machine, location: Location, edition: Design): XmlElement[] {
  const unclaimed = [...mulSlots(withoutModules(edition), location)];
  const factory = mulSlots(withoutModules(machine.design), location);
  return mulSlots(machine.design, location).flatMap((mount, place) => {
    if (mount === null || factory[place] === null) return [];
    const there = unclaimed.indexOf(factory[place] ?? null);
    unclaimed[there] = null;
    const held = mountAt(machine, mount);
    const hit = isHit(machine, location, place, mount);
    const [shots, munition] = held.item === 'ammo' ? [salvosIn(machine, mount), munitionIn(machine, mount)] : [];
    if (!hit && shots === undefined) return [];
    const isRear = held.item !== 'ammo' && held.rear;
    return element('slot', {
      index: there + 1,
      type: equipmentName(held, munition, machine.design.clan),
      isRear,
      shots,
      isHit: hit,
      isDestroyed: hit,
    });
  });
}

function pointsIn(machine: Machine, location: Location): (number | undefined)[] {
  if (machine.kind === 'turret') return [];
  if (machine.kind === 'infantry') return [undefined, undefined, machine.troopers];
  const { armour, structure }: Record<'armour' | 'structure', Partial<Record<string, number>>> = machine;
  return [armour[location], armour[`${location}R`], structure[location]];
}

function locationElements(machine: Machine, edition: Design): XmlElement[] {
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
      ...slotElements(machine, location, edition),
      ...(shaky ? [element('stabilizer', { isHit: true })] : []),
    ];
    return children.length === 0 ? [] : element('location', { index }, children);
  });
}

function faultElements(machine: Machine): XmlElement[] {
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
  const spent = weaponsOf(machine.design).flatMap((_, weapon) =>
    stateOf(machine, weapon).salvos === 0 ? element('spent', { weapon }) : [],
  );
  if (machine.kind === 'vehicle') {
    const { stunned, immobilised, turret, turretFacing: direction } = machine.faults;
    const jams = machine.mounts.flatMap(({ jammed }, weapon) => (jammed ? element('jam', { weapon }) : []));
    return element('lancepost', { tactics, stunned, immobilised, turretJammed: turret === 'jammed', direction }, [
      ...jams,
      ...spent,
    ]);
  }
  const modules = mulLocations(machine.design).flatMap((location) =>
    mulSlots(machine.design, location).flatMap((mount, place) => {
      const module = mount === null ? undefined : moduleIn(mountAt(machine, mount));
      if (mount === null || !module) return [];
      return element(module, { location, slot: place + 1, isHit: isHit(machine, location, place, mount) });
    }),
  );
  return element('lancepost', { tactics, cf: machine.kind === 'turret' && machine.cf }, [...modules, ...spent]);
}

function entityOf(member: ForceMember, findDesign: FindDesign): XmlElement {
  const { machine, pilot } = member;
  const { design } = machine;
  const type = 'motive' in design ? TYPES[design.motive] : design.kind === 'mech' ? TYPES[design.form] : 'None';
  const { name, gunnery, piloting, hits } = pilot;
  const known = findDesign(designName(design));
  const edition = known && isSameBuild(known, design) ? known : undefined;
  const extras = extrasOf(member);
  if (!edition) extras.children.push(designElement(design));
  return element('entity', { chassis: design.chassis, model: design.model, type }, [
    element('pilot', { size: 1, name, gunnery, piloting, hits: hits === FATAL_PILOT_HITS ? 'Dead' : hits }),
    ...faultElements(machine),
    ...locationElements(machine, edition ?? design),
    extras,
  ]);
}

/** A MegaMek force list, which `readMul` reads back the same. It carries each design that `findDesign` does not know. */
export function writeMul(members: readonly ForceMember[], findDesign: FindDesign = () => undefined): string {
  const entities = members.map((member) => entityOf(member, findDesign));
  return writeXml(element('unit', { version: '0.49.19' }, entities));
}
