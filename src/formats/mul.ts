import { type Design, designName, mechLocationSchema } from '../rules/design.js';
import { type Machine, newMachine } from '../rules/machine.js';
import { ok, type Result } from '../rules/result.js';
import { FATAL_PILOT_HITS, type Pilot, pilotSchema } from '../rules/unit.js';
import { isUnfit } from '../rules/wrecks.js';
import { cited, keyOf, MAX_NAME_LENGTH, refuseFile, shortened } from './fileText.js';
import { type Findings, isSet, numberIn, readDamage } from './mulDamage.js';
import type { ForceMember } from './mulWriter.js';
import { childrenOf, readXml, type XmlElement } from './xml.js';

export { type ForceMember, writeMul } from './mulWriter.js';

export const MAX_FORCE_SIZE = 200;

export type FindDesign = (name: string) => Design | undefined;

function readPilot(entity: XmlElement, found: Findings): Pilot {
  const [crew] = childrenOf(entity, 'crew');
  const pilot = childrenOf(entity, 'pilot')[0] ?? (crew && (childrenOf(crew, 'crewmember')[0] ?? crew));
  const { name = '', hits = '', advantages, edge, implants } = { ...crew?.attributes, ...pilot?.attributes };
  if (advantages || edge || implants) found.notes.push("its pilot's special abilities and Edge have no effect.");
  const letters = [...name.replace(/\p{Cc}/gu, ' ')];
  if (letters.length > MAX_NAME_LENGTH) found.notes.push(`its pilot's name is cut to ${MAX_NAME_LENGTH} characters.`);
  return pilotSchema.parse({
    name: letters.slice(0, MAX_NAME_LENGTH).join(''),
    gunnery: numberIn(pilot, 'gunnery', 8, found),
    piloting: numberIn(pilot, 'piloting', 8, found),
    tactics: numberIn(childrenOf(entity, 'lancepost')[0], 'tactics', 12, found),
    hits: keyOf(hits) === 'dead' ? FATAL_PILOT_HITS : numberIn(pilot, 'hits', FATAL_PILOT_HITS, found, 'pilot hits'),
  });
}

function fitModules(machine: Machine, entity: XmlElement, found: Findings): void {
  if (machine.kind !== 'mech') return;
  for (const entry of childrenOf(entity, 'lancepost').flatMap((ours) => ours.children)) {
    const part = entry.name;
    if (part !== 'controller' && part !== 'jammer') continue;
    const location = mechLocationSchema.safeParse(entry.attributes.location?.toUpperCase()).data;
    const slot = Number(entry.attributes.slot) - 1;
    const { slots } = machine.design;
    if (!location || (slots[location][slot] !== null && slots[location][slot]?.part !== part)) {
      found.problems.push(`its ${part} is not in a free slot.`);
      continue;
    }
    machine.design = { ...machine.design, slots: { ...slots, [location]: slots[location].with(slot, { part }) } };
    if (isSet(entry, 'ishit')) machine.criticals.push({ location, slot });
  }
}

/** A list saved after a battle sorts its units by what became of them. */
function entitiesIn(root: XmlElement, notes: string[]): XmlElement[] {
  if (root.name === 'entity') return [root];
  if (root.name !== 'record') return childrenOf(root, 'entity');
  const others = root.children.filter((group) => group.name !== 'survivors' && childrenOf(group, 'entity').length > 0);
  notes.push(...others.map((group) => `Only the survivors are read; the units under ${cited(group.name)} are not.`));
  return childrenOf(root, 'survivors').flatMap((group) => childrenOf(group, 'entity'));
}

/** Reads a MegaMek force list. It only names its units, so `findDesign` must know each one. */
export function readMul(
  text: string,
  findDesign: FindDesign,
): Result<{ members: ForceMember[]; notes: string[] }, string[]> {
  const root = readXml(text);
  if (!root.ok) return refuseFile([root.error]);
  const problems: string[] = [];
  const notes: string[] = [];
  const entities = entitiesIn(root.value, notes);
  if (entities.length === 0) return refuseFile(['The file lists no units. A force list has an <entity> for each.']);
  if (entities.length > MAX_FORCE_SIZE) {
    return refuseFile([`The file lists ${entities.length} units; the limit is ${MAX_FORCE_SIZE}.`]);
  }

  const members = entities.flatMap((entity, index) => {
    const { chassis = '', model = '' } = entity.attributes;
    const name = designName({ chassis, model });
    const label = `Unit ${index + 1}, ${cited(name)}`;
    const design = findDesign(name);
    if (!design) {
      problems.push(`${label}, is not a known unit. Take it off the list, or add it from its own file.`);
      return [];
    }
    const found: Findings = { problems: [], notes: [] };
    const member = { machine: newMachine(design), pilot: readPilot(entity, found) };
    readDamage(member.machine, entity, found);
    fitModules(member.machine, entity, found);
    if (isUnfit(member.machine, member.pilot.hits))
      found.notes.push('it is destroyed or its pilot is dead, so it cannot fight.');
    problems.push(...shortened(found.problems).map((problem) => `${label}: ${problem}`));
    notes.push(...shortened(found.notes).map((note) => `${label}: ${note}`));
    return member;
  });
  return problems.length > 0 ? refuseFile(problems) : ok({ members, notes: shortened(notes) });
}
