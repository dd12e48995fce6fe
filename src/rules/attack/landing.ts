// What a shot does when it arrives.

import { hitBuilding, killTroopers, strike } from '../damage/damage.js';
import { type Blow, rollLocation } from '../damage/mechDamage.js';
import { clusterHits } from '../damage/tables.js';
import { rollVehicleLocation, scorchVehicle } from '../damage/vehicleDamage.js';
import { kindOfWeapon } from '../equipment/catalogue.js';
import type { Profile } from '../equipment/rows.js';
import { unitOf } from '../field.js';
import type { Fight } from '../fight.js';
import { total } from '../modifiers.js';
import { INWARD, isLeg, isMechLocation } from '../units/anatomy.js';
import { weaponOf } from '../units/layout.js';
import { isLost } from '../units/machine.js';
import { isActive, type Unit } from '../units/unit.js';
import { clusterRoll, clusterSize, damageFrom, INFERNO, STREAK_ROLL, troopersLostTo } from './hits.js';
import type { Fired } from './shooting.js';

/** A defence shoots a single missile down on this or less of one die. */
const SHOT_DOWN = 3;

/** How many of its missiles, pellets or shells arrive. */
function arrivals(fight: Fight, { shot, source, intercepted }: Fired): number {
  const { line, profile, locked } = shot;
  const size = clusterSize(line.attacker, profile);
  if (!size) {
    if (!intercepted || !line.victim) return 1;
    const roll = source.roll('interception', 1);
    fight.emit({ type: 'intercepted', unit: line.victim.id, by: intercepted.reason, roll, stopped: roll <= SHOT_DOWN });
    return Number(roll > SHOT_DOWN);
  }
  const modifiers = intercepted ? [...shot.cluster, intercepted] : shot.cluster;
  const roll = locked ? null : source.roll('cluster');
  const hits = clusterHits(size, clusterRoll(roll ?? STREAK_ROLL, total(modifiers)));
  fight.emit({ type: 'cluster', roll, hits, of: size, ...(modifiers.length > 0 && { modifiers }) });
  return hits;
}

function heat(fight: Fight, { id }: Unit, points: number): void {
  fight.outsideHeat.set(id, (fight.outsideHeat.get(id) ?? 0) + points);
  fight.emit({ type: 'heated', unit: id, points });
}

function mark(fight: Fight, victim: Unit, { shot, source }: Fired, kind: NonNullable<Profile['marks']>): void {
  const { attacker, side, sight } = shot.line;
  if (kind === 'tag') {
    victim.taggedBy = [...new Set([...(victim.taggedBy ?? []), attacker.id])];
    fight.emit({ type: 'marked', unit: victim.id, mark: kind });
  } else if (victim.kind === 'mech' || victim.kind === 'vehicle') {
    let { location } =
      victim.kind === 'mech'
        ? rollLocation(victim, { side, table: 'full' }, source)
        : rollVehicleLocation(victim, side, source);
    if (sight.cover && isLeg(victim.design, location)) {
      fight.emit({ type: 'covered', unit: victim.id, location, points: 0 });
      return;
    }
    while (victim.kind === 'mech' && isMechLocation(location) && isLost(victim, location) && INWARD[location])
      location = INWARD[location] ?? location;
    victim.pods = [...(victim.pods ?? []), { kind, location }];
    fight.emit({ type: 'marked', unit: victim.id, mark: kind, location });
  }
}

function burn(fight: Fight, victim: Unit, { shot, source }: Fired, missiles: number): void {
  if (victim.kind === 'mech') heat(fight, victim, INFERNO.heat * missiles);
  if (victim.kind === 'infantry') killTroopers(fight, victim, INFERNO.troopers * missiles, source, 1);
  if (victim.kind !== 'vehicle') return;
  for (let missile = 0; missile < missiles && isActive(victim); missile++)
    scorchVehicle(fight, victim, shot.line.side, INFERNO.critical, source);
}

function harm(fight: Fight, victim: Unit | undefined, fired: Fired): void {
  const { shot, source, roll } = fired;
  const { profile, band, line } = shot;
  const scorch = () => (profile.plasma && victim?.kind !== 'mech' ? source.roll('plasma', profile.plasma + 1) : 0);
  if (victim?.kind === 'infantry' && profile.family !== 'small arms' && !profile.inferno && !profile.marks) {
    const troopers = profile.burst ? source.roll('burst', profile.burst) : troopersLostTo(profile, band);
    killTroopers(fight, victim, troopers + scorch(), source);
    return;
  }
  const hits = arrivals(fight, fired);
  if (hits === 0) return;
  if (profile.marks) {
    if (victim) mark(fight, victim, fired, profile.marks);
    return;
  }
  if (profile.inferno && victim && victim.kind !== 'turret') {
    burn(fight, victim, fired, hits);
    return;
  }
  const extra = scorch();
  const points = extra + (profile.damage[band] > 0 ? damageFrom(profile, band, hits) : 0);
  if (!victim) hitBuilding(fight, line.at, points);
  else if (victim.kind === 'infantry') killTroopers(fight, victim, points, source);
  else {
    const cause = kindOfWeapon(profile) === 'energy' ? 'energy' : 'other';
    const blow: Blow = {
      points,
      side: line.side,
      table: 'full',
      cover: line.sight.cover,
      natural12: roll === 12,
      cause,
      piercing: profile.piercing,
    };
    strike(fight, victim, blow, extra > 0 ? 5 : (profile.group ?? points), source);
    if (profile.plasma && victim.kind === 'mech') heat(fight, victim, source.roll('plasma', profile.plasma));
  }
}

/** Its `line.attacker` is the unit as it stood when it declared, since all shots land together. */
export function landShot(fight: Fight, fired: Fired): void {
  const { shot, roll, hit, misfed } = fired;
  const { profile, line, modifiers, number } = shot;
  const { attacker, target } = line;
  fight.emit({
    type: 'attack',
    unit: attacker.id,
    target,
    weapon: profile.weapon,
    ...(profile.munition !== 'standard' && { munition: profile.munition }),
    ...(profile.rate > 1 && { rate: profile.rate }),
    ...(profile.streak && !hit && { unfired: true }),
    kind: line.indirect ? 'indirect' : 'direct',
    from: attacker.at,
    to: line.at,
    modifiers,
    number,
    roll,
    hit,
  });
  if (misfed)
    fight.emit({
      type: 'misfed',
      unit: attacker.id,
      weapon: profile.weapon,
      forGood: !weaponOf(attacker, shot.weapon).unjams,
    });
  if (hit) harm(fight, typeof target === 'string' ? unitOf(fight.field, target) : undefined, fired);
}
