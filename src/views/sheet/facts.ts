import { readyProfiles } from '../../rules/attack/shot.js';
import { WEAPONS } from '../../rules/equipment/catalogue.js';
import { profileOf } from '../../rules/equipment/profile.js';
import type { Profile } from '../../rules/equipment/rows.js';
import { speedOf } from '../../rules/movement/speed.js';
import { salvosLeft } from '../../rules/units/ammo.js';
import { LOCATION_NAMES, type Location, mechLocationSchema } from '../../rules/units/anatomy.js';
import { battleValue } from '../../rules/units/battleValue.js';
import { runningMp } from '../../rules/units/design.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { isDestroyed, stateOf } from '../../rules/units/mounts.js';
import { isAirborne, type Unit } from '../../rules/units/unit.js';
import { capitalised } from '../text.js';

/** Such as "50-ton hover vehicle". */
function kindOf(unit: Unit): string {
  switch (unit.kind) {
    case 'mech':
      return `${unit.design.tons}-ton ${unit.robot ? 'robot ' : ''}mech`;
    case 'vehicle':
      return `${unit.design.tons}-ton ${unit.design.motive === 'vtol' ? 'VTOL' : `${unit.design.motive} vehicle`}`;
    case 'infantry':
      return `${capitalised(unit.design.motive)} infantry`;
    case 'turret':
      return 'Turret';
  }
}

export const summaryOf = (unit: Unit) => `${kindOf(unit)} · BV ${battleValue(unit.design, unit.pilot)}`;

export function conditionsOf(unit: Unit): string[] {
  if (unit.fate) return [unit.fate];
  return [
    unit.prone && 'prone',
    unit.shutdown && 'shut down',
    unit.unconscious && 'unconscious',
    isAirborne(unit) && `elevation ${unit.elevation}`,
  ].filter((condition) => condition !== false);
}

export interface Figure {
  name: string;
  value: number;
}

/** The MP that it has now, with a mark on any that damage or heat has cut. A turret has none. */
export function speedsOf(unit: Unit): (Figure & { cut: boolean })[] {
  if (unit.kind === 'turret') return [];
  const { walk, run, jump } = speedOf(unit);
  const slowed = walk < unit.design.walk;
  const [slow, fast] = unit.kind === 'vehicle' ? ['Cruise', 'Flank'] : ['Walk', 'Run'];
  return [
    { name: slow, value: walk, cut: slowed },
    unit.kind !== 'infantry' && { name: fast, value: run, cut: run < runningMp(unit.design.walk) },
    unit.design.jump > 0 && { name: 'Jump', value: jump, cut: jump < unit.design.jump },
  ].filter((speed) => speed !== false);
}

export function skillsOf({ kind, pilot }: Unit): Figure[] {
  return [
    { name: 'Gunnery', value: pilot.gunnery },
    kind === 'mech' && { name: 'Piloting', value: pilot.piloting },
    kind === 'vehicle' && { name: 'Driving', value: pilot.piloting },
    { name: 'Tactics', value: pilot.tactics },
  ].filter((skill) => skill !== false);
}

export const crewTitle = ({ kind, robot }: Unit) => (robot ? 'Remote control' : kind === 'mech' ? 'Pilot' : 'Crew');
export const canBeWounded = (unit: Unit) => traitsOf(unit).piloted && !unit.robot;

export const shortName = (location: Location) =>
  mechLocationSchema.safeParse(location).success ? location : capitalised(location);
export const longName = (location: keyof typeof LOCATION_NAMES) => capitalised(LOCATION_NAMES[location]);

export interface WeaponRow {
  /** What players type to fire it. */
  number: number;
  name: string;
  location: string;
  heat: number;
  damage: string;
  minimum: number;
  ranges: string;
  /** Null if it needs none. */
  salvos: number | null;
  trouble: 'destroyed' | 'jammed' | 'no ammo' | null;
}

function damageOf(unit: Unit, { damage, cluster }: Profile): string {
  const points = new Set(damage).size > 1 ? damage.join('/') : String(damage[0]);
  if (unit.kind === 'infantry') return `${points} each`;
  return cluster ? `${cluster}×${points}` : points;
}

export const weaponRows = (unit: Unit): WeaponRow[] =>
  weaponsOf(unit.design).map(({ item: name, location, rear }, index) => {
    const profile = readyProfiles(unit, index)[0] ?? profileOf(name);
    const salvos = WEAPONS[name].ammo ? salvosLeft(unit, name) : null;
    const { jammed } = stateOf(unit, index);
    return {
      number: index + 1,
      name,
      location: `${shortName(location)}${rear && location !== 'rear' ? ' rear' : ''}`,
      heat: profile.heat,
      damage: damageOf(unit, profile),
      minimum: profile.minimum,
      ranges: profile.ranges.join('/'),
      salvos,
      trouble: isDestroyed(unit, index) ? 'destroyed' : jammed ? 'jammed' : salvos === 0 ? 'no ammo' : null,
    };
  });

/** Points left, and points when new. */
export type Points = readonly [left: number, full: number];
export const outOf = ([left, full]: Points) => `${left}/${full}`;
