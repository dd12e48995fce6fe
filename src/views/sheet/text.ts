import type { Field } from '../../rules/field.js';
import { coolingOf, workingSinks } from '../../rules/heat/heat.js';
import { groupBy } from '../../rules/lists.js';
import { MECH_LOCATIONS, type MechLocation } from '../../rules/units/anatomy.js';
import { mechStructure, vehicleLocations, vehicleStructure } from '../../rules/units/design.js';
import { isLost, type Mech, type Vehicle } from '../../rules/units/machine.js';
import { FATAL_PILOT_HITS, type Unit } from '../../rules/units/unit.js';
import { abilityLines } from '../abilities.js';
import { faultsOf, heatEffects, podsOf } from '../faults.js';
import { networkWords } from '../orders/equipment.js';
import { capitalised, joined, userText } from '../text.js';
import {
  canBeWounded,
  conditionsOf,
  crewTitle,
  type Figure,
  outOf,
  type Points,
  shortName,
  sinksName,
  skillsOf,
  speedsOf,
  summaryOf,
  type WeaponRow,
  weaponRows,
} from './facts.js';
import { ammoOf, fittingsOf } from './fittings.js';

export interface SheetFact {
  name: string;
  value: string;
}

const MAX_VALUE = 1024;
const MAX_TOTAL = 4400;

/** Whole lines, and a count of any that do not fit. */
function within(lines: string[], room: number): string {
  for (let kept = lines.length; ; kept--) {
    const text = [...lines.slice(0, kept), ...(kept < lines.length ? [`…and ${lines.length - kept} more`] : [])].join(
      '\n',
    );
    if (text.length <= room || kept === 0) return text;
  }
}

const figures = (list: Figure[]) => list.map(({ name, value }) => `${name} ${value}`).join(' · ');

/** Damaged points are bold, so that they stand out in a column of figures. */
const points = (value: Points) => (value[0] < value[1] ? `**${outOf(value)}**` : outOf(value));

function mechArmour(mech: Mech): string[] {
  const structure = mechStructure(mech.design);
  const line = (location: MechLocation) => {
    const code = shortName(mech.design, location);
    if (isLost(mech, location)) return `${code} **lost**`;
    const back = location === 'CT' || location === 'RT' || location === 'LT' ? (`${location}R` as const) : null;
    const rear = back ? `, rear ${points([mech.armour[back], mech.design.armour[back]])}` : '';
    const inside = points([mech.structure[location], structure[location]]);
    return `${code} ${points([mech.armour[location], mech.design.armour[location]])}${rear} (${inside})`;
  };
  return MECH_LOCATIONS.map(line);
}

function vehicleArmour({ design, armour, structure }: Vehicle): string[] {
  return vehicleLocations(design).map((location) => {
    const outside = points([armour[location] ?? 0, design.armour[location] ?? 0]);
    const inside = points([structure[location] ?? 0, vehicleStructure(design)[location] ?? 0]);
    return `${shortName(design, location)} ${outside} (${inside})`;
  });
}

function protectionOf(unit: Unit): [string, string[]] {
  if (unit.kind === 'infantry') return ['Troopers', [points([unit.troopers, unit.design.troopers])]];
  if (unit.kind === 'turret') return ['Construction factor', [points([unit.cf, unit.design.cf])]];
  return ['Armour (structure)', unit.kind === 'mech' ? mechArmour(unit) : vehicleArmour(unit)];
}

/** Like weapons in one place share a line. */
function weaponLines(unit: Unit): string[] {
  const describe = ({ name, location, damage, heat, ranges, minimum, trouble, notes }: WeaponRow) => {
    const weapon = unit.kind === 'mech' || unit.kind === 'vehicle' ? `${name} (${location})` : name;
    if (trouble) return `~~${weapon}~~ ${trouble}`;
    const heats = unit.kind === 'mech' ? `, heat ${heat}` : '';
    return `${weapon}: damage ${damage}${heats}, range ${ranges}${minimum ? `, min ${minimum}` : ''}${notes.map((note) => `, ${note}`).join('')}`;
  };
  return [...groupBy(weaponRows(unit), describe)].map(
    ([line, rows]) => `\`${rows.map(({ number }) => number).join(',')}\` ${line}`,
  );
}

const ammoLines = (unit: Unit) =>
  ammoOf(unit).map(({ name, salvos, places, figures }) =>
    joined(': ', joined(' ', name, points(salvos), places && `(${places})`), figures),
  );

function heatLines(mech: Mech & Unit): string[] {
  const sinks = points([workingSinks(mech), mech.design.heatSinks]);
  return [
    `${mech.heat} · ${sinksName(mech)} ${sinks}${coolingOf(mech) === workingSinks(mech) ? '' : `, cooling ${coolingOf(mech)}`}`,
    capitalised(heatEffects(mech.heat).join(', ')),
  ];
}

const equipmentOf = (unit: Unit) => fittingsOf(unit).map(({ name, lost }) => (lost ? `~~${name}~~ lost` : name));

/** The record sheet as embed fields. It names no pilot or design. Only a `field` shows its network. */
export function sheetFacts(unit: Unit, field?: Field): SheetFact[] {
  const wounds = canBeWounded(unit) ? `Hits ${unit.pilot.hits} of ${FATAL_PILOT_HITS}` : '';
  const sections: [string, string[]][] = [
    ['Unit', [[summaryOf(unit), ...conditionsOf(unit)].join(' · '), figures(speedsOf(unit))]],
    ['⚠️ Not played', (unit.design.notPlayed ?? []).map(userText)],
    [crewTitle(unit), [figures(skillsOf(unit)), wounds, ...abilityLines(unit.pilot)]],
    ['Heat', unit.kind === 'mech' ? heatLines(unit) : []],
    protectionOf(unit),
    ['Weapons', weaponLines(unit)],
    ['Ammo', ammoLines(unit)],
    ['Equipment', [...equipmentOf(unit), ...(field ? [networkWords(field, unit) ?? ''] : [])]],
    [
      'Damage',
      [...faultsOf(unit), ...podsOf(unit)].map((fault) => (/^iNarc/.test(fault) ? fault : capitalised(fault))),
    ],
  ];
  let room = MAX_TOTAL;
  return sections.flatMap(([name, lines]) => {
    const value = within(lines.filter(Boolean), Math.min(MAX_VALUE, room - name.length));
    room -= name.length + value.length;
    return value ? [{ name, value }] : [];
  });
}
