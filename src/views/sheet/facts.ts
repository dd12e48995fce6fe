import { podOn } from '../../rules/attack/lineOfFire.js';
import { readyProfiles } from '../../rules/attack/shot.js';
import { WEAPONS } from '../../rules/equipment/catalogue.js';
import { profileOf } from '../../rules/equipment/profile.js';
import type { ByBand, Munition, Profile } from '../../rules/equipment/rows.js';
import { boostedRun } from '../../rules/movement/boosters.js';
import { speedOf } from '../../rules/movement/speed.js';
import { salvosFor } from '../../rules/units/ammo.js';
import { type Location, locationCode, locationName } from '../../rules/units/anatomy.js';
import { battleValue } from '../../rules/units/battleValue.js';
import { type Design, runningMp } from '../../rules/units/design.js';
import { isStealthy } from '../../rules/units/jamming.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { launcherServedBy, mountOf, mountsFor, weaponOf, weaponsOf } from '../../rules/units/layout.js';
import type { Mech } from '../../rules/units/machine.js';
import { isDestroyed, isStuck, mountName } from '../../rules/units/mounts.js';
import { isAirborne, type Unit } from '../../rules/units/unit.js';
import { capitalised, joined, signed } from '../text.js';

/** Such as "50-ton hover vehicle". */
function kindOf(unit: Unit): string {
  const clan = unit.design.clan && 'Clan';
  switch (unit.kind) {
    case 'mech':
      return joined(
        ' ',
        `${unit.design.tons}-ton`,
        clan,
        unit.robot && 'robot',
        unit.design.form === 'quad' && 'quad',
        'mech',
      );
    case 'vehicle':
      return joined(
        ' ',
        `${unit.design.tons}-ton`,
        clan,
        unit.design.motive === 'vtol' ? 'VTOL' : `${unit.design.motive} vehicle`,
      );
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
    isStealthy(unit) && 'stealth on',
    podOn(unit) !== undefined && 'Narc pod',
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
    boostedRun(unit) > run && { name: 'Boosted', value: boostedRun(unit), cut: false },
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

export const shortName = (design: Design, location: Location) => capitalised(locationCode(design, location));
export const longName = (design: Design, location: Location) => capitalised(locationName(design, location));

/** On a Clan design, it goes without saying. */
export const sheetName = ({ clan }: Design, name: string) => (clan ? name.replace(/^Clan /, '') : name);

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
  trouble: 'destroyed' | 'jammed' | 'no ammo' | 'fired' | null;
  /** What its figures do not say. */
  notes: string[];
}

function damageOf(unit: Unit, { damage, cluster }: Profile): string {
  const points = byBand(damage, String);
  if (unit.kind === 'infantry') return `${points} each`;
  return cluster ? `${cluster}×${points}` : points;
}

export const byBand = (figures: ByBand, words: (figure: number) => string) =>
  new Set(figures).size > 1 ? figures.map(words).join('/') : words(figures[0]);

const toHitOf = ({ toHit }: Profile) => toHit.some(Boolean) && `${byBand(toHit, signed)} to hit`;

/** The figures of a munition, if they are not those that the sheet gives for its weapon. */
export function munitionFigures(unit: Unit, weapon: number, munition: Munition): string {
  const figuresOf = (profile: Profile) =>
    joined(
      ', ',
      `damage ${damageOf(unit, profile)}`,
      `range ${profile.ranges.join('/')}`,
      profile.minimum > 0 && `min ${profile.minimum}`,
      toHitOf(profile),
    );
  const own = profileOf(mountOf(unit, weapon).item, munition);
  return own.inferno || figuresOf(own) === figuresOf(shownProfile(unit, weapon)) ? '' : figuresOf(own);
}

const shownProfile = (unit: Unit, weapon: number) =>
  readyProfiles(unit, weapon)[0] ?? profileOf(mountOf(unit, weapon).item);

function troubleOf(unit: Unit, weapon: number): WeaponRow['trouble'] {
  if (isDestroyed(unit, weapon)) return 'destroyed';
  if (isStuck(unit, weapon)) return 'jammed';
  if (salvosFor(unit, weapon) > 0) return null;
  return weaponOf(unit, weapon).oneShot ? 'fired' : 'no ammo';
}

export const weaponRows = (unit: Unit): WeaponRow[] =>
  weaponsOf(unit.design).map(({ item, location, rear }, index) => {
    const profile = shownProfile(unit, index);
    const { ammo, oneShot, rates } = WEAPONS[item];
    const guide = mountsFor(unit.design, 'fire control').find(
      (mount) => launcherServedBy(unit.design, mount) === index && !isDestroyed(unit, mount),
    );
    return {
      number: index + 1,
      name: sheetName(unit.design, item),
      location: `${shortName(unit.design, location)}${rear && location !== 'rear' ? ' rear' : ''}`,
      heat: profile.heat,
      damage: damageOf(unit, profile),
      minimum: profile.minimum,
      ranges: profile.ranges.join('/'),
      salvos: ammo || oneShot ? salvosFor(unit, index) : null,
      trouble: troubleOf(unit, index),
      notes: [
        profile.munition !== 'standard' && profile.munition,
        toHitOf(profile),
        rates !== undefined && `up to ×${rates.length + 1}`,
        profile.plasma !== undefined && `+${profile.plasma}d6 heat`,
        oneShot === true && 'fires once',
        guide !== undefined && mountName(unit, guide),
      ].filter((note) => note !== false),
    };
  });

/** "Sinks", or "Double sinks". */
export const sinksName = ({ design }: Mech) =>
  `${capitalised(design.heatSink.toLowerCase().replace(/clan |heat /g, ''))}s`;

/** Points left, and points when new. */
export type Points = readonly [left: number, full: number];
export const outOf = ([left, full]: Points) => `${left}/${full}`;
