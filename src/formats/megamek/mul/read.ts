import { sum } from '../../../rules/lists.js';
import { ok, type Result, refuse } from '../../../rules/result.js';
import { mechLocationSchema } from '../../../rules/units/anatomy.js';
import { designName, moduleIn, withModuleAt } from '../../../rules/units/design.js';
import { mountAt } from '../../../rules/units/layout.js';
import { type Machine, newMachine, refitted } from '../../../rules/units/machine.js';
import { setSlotHit } from '../../../rules/units/mounts.js';
import { FATAL_PILOT_HITS, type Pilot, pilotSchema } from '../../../rules/units/unit.js';
import { isUnfit } from '../../../rules/units/wrecks.js';
import { cited, keyOf, MAX_NAME_LENGTH, refuseFile, shortened } from '../../fileText.js';
import { inBrief } from '../unitFile.js';
import { childrenOf, readXml, type XmlElement } from '../xml.js';
import { type Findings, isSet, numberIn, readDamage } from './damage.js';
import { embeddedDesigns, type FindDesign, type Found } from './designs.js';
import type { ForceMember } from './write.js';

export type { FindDesign } from './designs.js';
export { type ForceMember, writeMul } from './write.js';

export const MAX_FORCE_SIZE = 200;

export interface Force {
  members: ForceMember[];
  /** Why each of the other units cannot be read. */
  leftOut: string[];
  notes: string[];
}

/** Why a unit of that name cannot be played, if we have its file. */
export type FindFaults = (name: string) => readonly string[] | undefined;

export interface ReadOptions {
  findFaults?: FindFaults | undefined;
  /** Equipment outside the catalogue is stood in for, and refuses no file. */
  approximate?: boolean | undefined;
}

/** MegaMek lists those who left their machine as units, under these names. */
const ON_FOOT = /^(pilot|me(ch|k)warrior|vehiclecrew|spacecraftcrew\w*|escapepods\w*)$/;

/** With MegaMek's RPG option, there is a skill each for energy, missile and ballistic weapons. */
function readGunnery(pilot: XmlElement, found: Findings): number | undefined {
  const skills = ['L', 'M', 'B'].flatMap(
    (kind) => numberIn(pilot, `gunnery${kind.toLowerCase()}`, 8, found, `gunnery${kind}`) ?? [],
  );
  const given = numberIn(pilot, 'gunnery', 8, found);
  if (given !== undefined || skills.length === 0) return given;
  const mean = Math.floor(sum(skills) / skills.length);
  if (new Set(skills).size > 1) found.notes.push(`its pilot's Gunnery skills of ${skills.join(', ')} play as ${mean}.`);
  return mean;
}

function readPilot(entity: XmlElement, found: Findings): Pilot {
  const [crew] = childrenOf(entity, 'crew');
  const first = childrenOf(entity, 'pilot')[0] ?? (crew && childrenOf(crew, 'crewmember')[0]);
  const pilot = { name: 'pilot', attributes: { ...crew?.attributes, ...first?.attributes }, children: [] };
  const { name = '', hits = '', advantages, edge, implants } = pilot.attributes;
  if (advantages || edge || implants) found.notes.push("its pilot's special abilities and Edge have no effect.");
  if (isSet(pilot, 'ejected')) found.notes.push('its pilot had ejected, and is back aboard.');
  const letters = [...name.replace(/\p{Cc}/gu, ' ')];
  if (letters.length > MAX_NAME_LENGTH) found.notes.push(`its pilot's name is cut to ${MAX_NAME_LENGTH} characters.`);
  const skills = { gunnery: readGunnery(pilot, found), piloting: numberIn(pilot, 'piloting', 8, found) };
  const read = pilotSchema.parse({
    name: letters.slice(0, MAX_NAME_LENGTH).join(''),
    ...skills,
    tactics: numberIn(childrenOf(entity, 'lancepost')[0], 'tactics', 12, found),
    hits: keyOf(hits) === 'dead' ? FATAL_PILOT_HITS : numberIn(pilot, 'hits', FATAL_PILOT_HITS, found, 'pilot hits'),
  });
  if ((first ?? crew) && Object.values(skills).includes(undefined))
    found.notes.push(`its pilot lacks a skill in the file, and plays as ${read.gunnery}/${read.piloting}.`);
  return read;
}

function fitModules(machine: Machine, entity: XmlElement, found: Findings): void {
  if (machine.kind !== 'mech') return;
  for (const entry of childrenOf(entity, 'lancepost').flatMap((ours) => ours.children)) {
    const part = entry.name;
    if (part !== 'controller' && part !== 'jammer') continue;
    const location = mechLocationSchema.safeParse(entry.attributes.location?.toUpperCase()).data;
    const slot = Number(entry.attributes.slot) - 1;
    const held = location && machine.design.slots[location][slot];
    if (!location || held === undefined || (held !== null && moduleIn(mountAt(machine, held)) !== part)) {
      found.problems.push(`its ${part} is not in a free slot.`);
      continue;
    }
    if (held === null) Object.assign(machine, refitted(machine, withModuleAt(machine.design, part, location, slot)));
    if (isSet(entry, 'ishit')) setSlotHit(machine, location, slot);
  }
}

/** A list saved after a battle sorts its units by what became of them. */
function entitiesIn(parent: XmlElement, notes: string[]): XmlElement[] {
  if (parent.name === 'entity') return [parent];
  if (['unit', 'record', 'survivors'].includes(parent.name))
    return parent.children.flatMap((child) => entitiesIn(child, notes));
  if (childrenOf(parent, 'entity').length > 0)
    notes.push(`Only the survivors are read; the units under ${cited(parent.name)} are not.`);
  return [];
}

function namedDesign({ attributes }: XmlElement, findDesign: FindDesign, findFaults?: FindFaults): Result<Found> {
  const { chassis = '', model = '' } = attributes;
  const name = designName({ chassis, model });
  // MegaMek takes the two parts of a name either way round.
  const design = findDesign(name) ?? findDesign(`${model} ${chassis}`);
  if (design) return ok({ design, notes: [] });
  const faults = findFaults?.(name);
  return refuse(
    faults
      ? `is in the library, but cannot be played. ${inBrief(faults, 2)}`
      : 'is not a known unit. Upload its own file first.',
  );
}

function readMember(entity: XmlElement, { design, notes }: Found): Findings & { member: ForceMember } {
  const found: Findings = { problems: [], notes: [...notes] };
  const member = { machine: newMachine(design), pilot: readPilot(entity, found) };
  readDamage(member.machine, entity, found);
  fitModules(member.machine, entity, found);
  if (isUnfit(member.machine, member.pilot.hits))
    found.notes.push('it is destroyed or its pilot is dead, so it cannot fight.');
  else if (isSet(entity, 'hidden') || isSet(entity, 'offboard') || Number(entity.attributes.deployment) > 1)
    found.notes.push('it is not hidden, held back or off the map, but takes the field at once.');
  return { ...found, member };
}

/** Reads a MegaMek force list. A unit's design is the one that the list carries, or else the one that `findDesign` knows. */
export function readMul(text: string, findDesign: FindDesign, options: ReadOptions = {}): Result<Force, string[]> {
  const { findFaults, approximate } = options;
  const root = readXml(text);
  if (!root.ok) return refuseFile([root.error]);
  const { members, leftOut, notes }: Force = { members: [], leftOut: [], notes: [] };
  const entities = entitiesIn(root.value, notes);
  if (entities.length > MAX_FORCE_SIZE) {
    return refuseFile([`The file lists ${entities.length} units; the limit is ${MAX_FORCE_SIZE}.`]);
  }

  const embeddedIn = embeddedDesigns(approximate);
  for (const [index, entity] of entities.entries()) {
    const { chassis = '', model = '' } = entity.attributes;
    const label = `Unit ${index + 1}, ${cited(designName({ chassis, model }))}`;
    const found = embeddedIn(entity) ?? namedDesign(entity, findDesign, findFaults);
    if (!found.ok) {
      const why = Array.isArray(found.error)
        ? `comes with a design that cannot be used. ${inBrief(found.error, 1)}`
        : found.error;
      if (ON_FOOT.test(keyOf(chassis))) notes.push(`${label}, is a crew on foot, and is left out.`);
      else leftOut.push(`${label}, ${why}`);
      continue;
    }
    const read = readMember(entity, found.value);
    if (read.problems.length > 0) leftOut.push(`${label}: ${[...new Set(read.problems)].slice(0, 3).join(' ')}`);
    else {
      members.push(read.member);
      notes.push(...shortened(read.notes).map((note) => `${label}: ${note}`));
    }
  }
  if (members.length > 0) return ok({ members, leftOut, notes: shortened(notes) });
  if (leftOut.length > 0) return refuseFile(leftOut);
  return refuseFile(['The file lists no units. A force list has an <entity> for each.', ...notes]);
}
