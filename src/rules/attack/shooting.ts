import { bearing, directionTo, turned } from '../board/hex.js';
import { GEAR } from '../equipment/catalogue.js';
import type { Check } from '../events.js';
import { unitOf } from '../field.js';
import { type Fight, rollCheck, type Source, tollOf } from '../fight.js';
import { groupBy, indicesOf, maxBy } from '../lists.js';
import { type Modifier, modifier } from '../modifiers.js';
import type { Twist } from '../orders.js';
import { salvosLeft, spendSalvo, spendShot } from '../units/ammo.js';
import { hooked } from '../units/hooks.js';
import { mountAt, mountOf, weaponOf, weaponsOf } from '../units/layout.js';
import { isDestroyed, setState, stateOf } from '../units/mounts.js';
import { isHelpless, type Unit, type UnitId } from '../units/unit.js';
import { bears } from './arcs.js';
import type { Shot } from './shot.js';
import { silencedBy } from './toHit.js';

/** A shot whose to-hit roll has been made. */
export interface Fired {
  shot: Shot;
  source: Source;
  roll: number;
  hit: boolean;
  /** Its own rate of fire jammed it. */
  misfed: boolean;
  /** What the target's defences take off the cluster roll. */
  intercepted?: Modifier;
}

function addHeat({ weaponHeat }: Fight, { id }: Unit, heat: number): void {
  weaponHeat.set(id, (weaponHeat.get(id) ?? 0) + heat);
}

/** Spends the shot's ammo and heat, and trains the turret. */
function payFor(fight: Fight, { weapon, profile, line, recoil }: Shot): void {
  const unit = unitOf(fight.field, line.attacker.id);
  const { location } = mountOf(unit, weapon);
  spendShot(unit, weapon, profile);
  if (recoil) tollOf(fight, unit).rolls.push(recoil);
  addHeat(fight, unit, profile.heat);
  if (unit.kind === 'vehicle' && location === 'turret' && unit.faults.turret === 'free') {
    unit.faults.turretFacing = turned(directionTo(unit.at, line.at), -unit.facing);
  }
}

/** Each of a unit's defences takes on the worst hit from its arc that no other has. */
function intercept(fight: Fight, unit: Unit, twist: Twist, hits: Fired[]): void {
  for (const { mount, item, hook } of isHelpless(unit) ? [] : hooked(unit, 'intercept')) {
    const worthOf = ({ shot }: Fired) => hook({ ...shot, indirect: shot.line.indirect, jammed: false });
    const bearsOn = ({ shot }: Fired) =>
      bears(unit, mountAt(unit, mount), bearing(unit.at, shot.line.attacker.at, unit.facing), twist);
    const open = hits.filter((each) => !each.intercepted && worthOf(each) !== 0 && bearsOn(each));
    const worst = maxBy(open, ({ shot }) => shot.mean + shot.besides);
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
    const misfed = roll <= shot.profile.jamsOn;
    const hit = roll >= shot.number;
    if (hit || !shot.profile.streak) payFor(fight, shot);
    if (misfed) setState(unitOf(fight.field, id), shot.weapon, { misfed });
    return { shot, source, roll, hit, misfed };
  });
  const hits = fired.filter(({ hit }) => hit);
  for (const [target, own] of groupBy(hits, ({ shot }) => shot.line.target)) {
    if (typeof target === 'string') intercept(fight, unitOf(fight.field, target), twistOf(target), own);
  }
  return fired;
}

/** The weapons that a round's rest may clear. */
export const clearable = (unit: Unit) =>
  indicesOf(weaponsOf(unit.design)).filter(
    (weapon) => stateOf(unit, weapon).misfed && weaponOf(unit, weapon).unjams && !isDestroyed(unit, weapon),
  );

export const clearingModifiers = ({ pilot }: Unit) => [
  modifier('gunnery', pilot.gunnery),
  modifier('clearing-a-jam', 3),
];

/** Whether a unit that fires nothing is free to work at a jam. */
export const canClear = (unit: Unit) =>
  !silencedBy(unit) && (unit.moved.mode === 'still' || unit.moved.mode === 'walk');

/** A unit that neither ran, jumped nor fired tries to clear one rotary autocannon. */
export function tryToClear(fight: Fight, unit: Unit): void {
  const [weapon] = clearable(unit);
  if (weapon === undefined || !canClear(unit)) return;
  const check = {
    check: 'unjam',
    reason: `item:${mountOf(unit, weapon).item}`,
    modifiers: clearingModifiers(unit),
  } satisfies Partial<Check>;
  if (rollCheck(fight, unit, fight.dice(unit.id, 'jam'), check)) setState(unit, weapon, { misfed: undefined });
}
