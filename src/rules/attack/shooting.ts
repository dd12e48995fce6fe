import { bearing, directionTo, turned } from '../board/hex.js';
import { hitBuilding, killTroopers, strike } from '../damage/damage.js';
import { clusterHits } from '../damage/tables.js';
import { GEAR } from '../equipment/catalogue.js';
import { unitOf } from '../field.js';
import type { Fight, Source } from '../fight.js';
import { groupBy, maxBy } from '../lists.js';
import { type Modifier, modifier, total } from '../modifiers.js';
import type { Twist } from '../orders.js';
import { salvosLeft, spendSalvo } from '../units/ammo.js';
import { hooked } from '../units/hooks.js';
import { mountAt, mountOf } from '../units/layout.js';
import { isHelpless, type Unit, type UnitId } from '../units/unit.js';
import { bears } from './arcs.js';
import { clusterRoll, clusterSize, damageFrom, troopersLostTo } from './hits.js';
import type { Shot } from './shot.js';

/** A shot whose to-hit roll has been made. */
export interface Fired {
  shot: Shot;
  source: Source;
  roll: number;
  hit: boolean;
  /** What the target's defences take off the cluster roll. */
  intercepted?: Modifier;
}

function addHeat({ weaponHeat }: Fight, { id }: Unit, heat: number): void {
  weaponHeat.set(id, (weaponHeat.get(id) ?? 0) + heat);
}

/** Spends the shot's ammo and heat, and trains the turret. */
function payFor(fight: Fight, { weapon, profile, line }: Shot): void {
  const unit = unitOf(fight.field, line.attacker.id);
  const { item, location } = mountOf(unit, weapon);
  for (let salvo = 0; salvo < profile.rate; salvo++) spendSalvo(unit, item, profile.munition);
  addHeat(fight, unit, profile.heat);
  if (unit.kind === 'vehicle' && location === 'turret' && unit.faults.turret === 'free') {
    unit.faults.turretFacing = turned(directionTo(unit.at, line.at), -unit.facing);
  }
}

/** Each of a unit's defences takes on the worst hit from its arc that no other has. */
function intercept(fight: Fight, unit: Unit, twist: Twist, hits: Fired[]): void {
  for (const { mount, item, hook } of isHelpless(unit) ? [] : hooked(unit, 'intercept')) {
    const worthOf = ({ shot }: Fired) => hook({ ...shot, indirect: shot.line.indirect });
    const bearsOn = ({ shot }: Fired) =>
      bears(unit, mountAt(unit, mount), bearing(unit.at, shot.line.attacker.at, unit.facing), twist);
    const open = hits.filter((each) => !each.intercepted && worthOf(each) !== 0 && bearsOn(each));
    const worst = maxBy(open, ({ shot }) => shot.mean);
    if (!worst || salvosLeft(unit, item) === 0) continue;
    worst.intercepted = modifier(`item:${item}`, worthOf(worst));
    spendSalvo(unit, item);
    addHeat(fight, unit, GEAR[item].heat ?? 0);
  }
}

/** Rolls to hit and pays for every shot of the phase, before any of them lands. */
export function fireShots(
  fight: Fight,
  shots: readonly Shot[],
  twistOf: (unit: UnitId) => Twist = () => 'none',
): Fired[] {
  const fired = shots.map((shot): Fired => {
    const { id } = shot.line.attacker;
    const source = { roll: fight.dice(id, `weapon ${shot.weapon + 1}`), by: id };
    const roll = source.roll('to-hit');
    payFor(fight, shot);
    return { shot, source, roll, hit: roll >= shot.number };
  });
  const hits = fired.filter(({ hit }) => hit);
  for (const [target, own] of groupBy(hits, ({ shot }) => shot.line.target)) {
    if (typeof target === 'string') intercept(fight, unitOf(fight.field, target), twistOf(target), own);
  }
  return fired;
}

function pointsLanded(fight: Fight, { shot, source, intercepted }: Fired): number {
  const { profile, band, line } = shot;
  const size = clusterSize(line.attacker, profile);
  if (!size) return profile.damage[band];
  const modifiers = intercepted ? [...shot.cluster, intercepted] : shot.cluster;
  const roll = source.roll('cluster');
  const hits = clusterHits(size, clusterRoll(roll, total(modifiers)));
  fight.emit({ type: 'cluster', roll, hits, of: size, ...(modifiers.length > 0 && { modifiers }) });
  return damageFrom(profile, band, hits);
}

/** Its `line.attacker` is the unit as it stood when it declared, since all shots land together. */
export function landShot(fight: Fight, fired: Fired): void {
  const { shot, source, roll, hit } = fired;
  const { profile, band, line, modifiers, number } = shot;
  const { attacker, target } = line;
  fight.emit({
    type: 'attack',
    unit: attacker.id,
    target,
    weapon: profile.weapon,
    ...(profile.munition !== 'standard' && { munition: profile.munition }),
    kind: line.indirect ? 'indirect' : 'direct',
    from: attacker.at,
    to: line.at,
    modifiers,
    number,
    roll,
    hit,
  });
  if (!hit) return;

  const victim = typeof target === 'string' ? unitOf(fight.field, target) : undefined;
  if (victim?.kind === 'infantry' && profile.family !== 'small arms') {
    killTroopers(
      fight,
      victim,
      profile.burst ? source.roll('burst', profile.burst) : troopersLostTo(profile, band),
      source,
    );
    return;
  }
  const points = pointsLanded(fight, fired);
  if (!victim) hitBuilding(fight, line.at, points);
  else if (victim.kind === 'infantry') killTroopers(fight, victim, points, source);
  else {
    const blow = { points, side: line.side, table: 'full', cover: line.sight.cover, natural12: roll === 12 } as const;
    strike(fight, victim, blow, profile.group ?? points, source);
  }
}
