import { covers } from '../../rules/attack/arcs.js';
import { ceilingOn, ceilingsOf } from '../../rules/attack/ceilings.js';
import {
  atRange,
  type Firing,
  firesAlike,
  firingOf,
  type Gun,
  type Quarry,
  toBeHitOf,
  type Way,
} from '../../rules/attack/firing.js';
import { type Victim, victimOf } from '../../rules/attack/hits.js';
import type { Board } from '../../rules/board/board.js';
import { distance } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import { fullDamage } from '../../rules/equipment/profile.js';
import type { Field } from '../../rules/field.js';
import { bestWithin, type Load } from '../../rules/heat/budget.js';
import { heatAccount, SAFE_HEAT } from '../../rules/heat/heat.js';
import { indicesOf, sum } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import type { Ceilings } from '../../rules/orders.js';
import { mountOf } from '../../rules/units/layout.js';
import { copyUnit, type Unit } from '../../rules/units/unit.js';
import { memo, serialOf } from '../memo.js';
import type { StandingOrder } from '../standingOrder.js';
import { TUNING } from '../tuning.js';
import { angleOf, BLOCKED, glanceOn, SECTORS } from './sightTable.js';
import { heatPrice } from './unitValue.js';

const NUMBERS = 13;
const USUAL_FIREPOWER = 30;

export const surplusHeat = (field: Field, unit: Unit) => total(heatAccount(field.board, unit, 0));

/** The shots that are worth their heat. `surplus` is the heat with nothing fired, even below 0. */
export const worthTheHeat = <L extends Load>(loads: L[], surplus: number, limit: number, heatScale: number) =>
  bestWithin(loads, limit - surplus, (heat) => heatScale * heatPrice(surplus + heat));

/** Stands for whichever sector suits the guns best. */
export const ANY_SECTOR = SECTORS.length;

/** No other set holds all of this one, bar a later copy of it. */
const isWidest = <T>(set: T[], index: number, sets: T[][]) =>
  !sets.some((other, at) => (other.length > set.length || at < index) && set.every((item) => other.includes(item)));

const hottest = ({ ways }: Gun) => Math.max(0, ...ways.map(({ profile }) => profile.heat));

/** A unit's working weapons, as a table of the damage to expect from them, less the price of their heat. */
export class Battery {
  /** The longest range. */
  readonly reach: number;
  /** What multiplies the price of its heat, which spoils more the more guns there are. */
  readonly heatScale: number;
  private readonly fullHeat: number;
  /** For each set of sectors that are alike, the guns that bear with each twist. */
  private readonly arcs: Gun[][][] = [];
  private readonly arcOf: number[];
  private readonly tables: Float32Array[] = [];
  /** By range, as they are asked for. */
  private readonly figures = new Map<Way, (ReturnType<typeof atRange> | null)[]>();

  constructor(
    { guns, buildsHeat }: Firing,
    private readonly quarry: Quarry,
    private readonly limit: number,
    private readonly ceilings: Ceilings = {},
  ) {
    this.reach = Math.max(0, ...guns.flatMap(({ ways }) => ways.map(({ profile }) => profile.ranges[2])));
    const firepower = sum(guns.map(({ ways: [way] }) => (way ? fullDamage(way.profile, 0) : 0)));
    this.heatScale = 1 + TUNING.heatByFirepower * Math.max(-0.5, firepower / USUAL_FIREPOWER - 1);
    this.fullHeat = buildsHeat ? sum(guns.map(hottest)) : 0;
    const known: string[] = [];
    this.arcOf = SECTORS.map((sector) => {
      const sets = indicesOf(guns[0]?.sweeps ?? []).map((posture) =>
        guns.filter(({ sweeps }) => {
          const sweep = sweeps[posture];
          return sweep && covers(sweep, angleOf(sector));
        }),
      );
      const widest = sets.filter(isWidest);
      const name = widest.map((set) => set.map(({ weapon }) => weapon)).join('|');
      if (!known.includes(name)) {
        known.push(name);
        this.arcs.push(widest);
      }
      return known.indexOf(name);
    });
    this.arcOf[ANY_SECTOR] = this.arcs.push(this.arcs.flat().filter(isWidest)) - 1;
  }

  /** `number` is the target number before range; `sector` is the target's, from the unit's facing. */
  damage(surplus: number, sector: number, range: number, number: number): number {
    if (range > this.reach || number >= NUMBERS) return 0;
    const heat = this.fullHeat === 0 ? 0 : Math.max(-this.fullHeat, Math.min(30, surplus));
    const arc = this.arcOf[sector] ?? 0;
    const row = (heat + this.fullHeat) * this.arcs.length + arc;
    this.tables[row] ??= new Float32Array((this.reach + 1) * NUMBERS).fill(-1);
    const table = this.tables[row];
    const base = Math.max(0, number);
    const slot = range * NUMBERS + base;
    if (table[slot] === -1) table[slot] = this.workOut(heat, arc, range, base);
    return table[slot] ?? 0;
  }

  /** The gun's best way of firing, as the rules would choose it. */
  private loadOf({ ways }: Gun, range: number, number: number): Load {
    const best = { heat: 0, gain: 0 };
    for (const way of ways) {
      const byRange = this.figures.get(way) ?? [];
      byRange[range] ??= atRange(way, range, this.quarry) ?? null;
      this.figures.set(way, byRange);
      const figures = byRange[range];
      if (!figures || number + figures.modifier > way.profile.unaskedUpTo) continue;
      if (ceilingOn(this.ceilings, way.profile, range, number + figures.modifier)) continue;
      const gain = figures.worth * chanceOf(number + figures.modifier);
      if (gain <= best.gain) continue;
      best.gain = gain;
      best.heat = this.fullHeat > 0 ? way.profile.heat : 0;
    }
    return best;
  }

  private workOut(surplus: number, arc: number, range: number, number: number): number {
    let best = 0;
    for (const guns of this.arcs[arc] ?? []) {
      const loads = guns.map((gun) => this.loadOf(gun, range, number)).filter(({ gain }) => gain > 0);
      best = Math.max(best, worthTheHeat(loads, surplus, this.limit, this.heatScale).net);
    }
    return best;
  }
}

export type FireLimits = Pick<StandingOrder, 'spare' | 'holdFire' | keyof Ceilings>;

export function allowedWeapons(unit: Unit, { spare, holdFire }: FireLimits = {}): number[] {
  if (holdFire) return [];
  const usable = armamentOf(unit).firing.guns.map(({ weapon }) => weapon);
  return spare ? usable.filter((weapon) => !spare.includes(mountOf(unit, weapon).item)) : usable;
}

const batteries = memo<string, Battery>(400);

export const NO_EYE = Number.POSITIVE_INFINITY;

/** The range to a foe from the nearest of a network's units that sees it. */
export function nearestEye(board: Board, linked: readonly Unit[], foe: Unit): number {
  let nearest = NO_EYE;
  for (const friend of linked) {
    if (glanceOn(board)(stanceOf(board, friend), stanceOf(board, foe)) !== BLOCKED)
      nearest = Math.min(nearest, distance(friend.at, foe.at));
  }
  return nearest;
}

const isUnlimited = ({ spare, holdFire, maxHeat, maxNumber, maxAmmoNumber, fireWithin }: FireLimits) =>
  !spare && !holdFire && (maxHeat ?? maxNumber ?? maxAmmoNumber ?? fireWithin) === undefined;

/** Against a platoon, damage is the troopers that it would lose in cover. */
export function batteryOf(unit: Unit, victim?: Unit, limits: FireLimits = {}, eye = NO_EYE): Battery {
  const armament = armamentOf(unit);
  const quarry: Quarry = { victim: victimOf(victim), toBeHit: toBeHitOf(victim), eye };
  if (!quarry.toBeHit && eye === NO_EYE && isUnlimited(limits)) {
    const usual = armament.usual[quarry.victim] ?? new Battery(armament.firing, quarry, SAFE_HEAT);
    armament.usual[quarry.victim] = usual;
    return usual;
  }
  const { firing } = armament;
  const limit = limits.maxHeat ?? SAFE_HEAT;
  const allowed = limits.holdFire || limits.spare ? allowedWeapons(unit, limits) : undefined;
  return batteries(
    `${serialOf(armament)} ${limit} ${quarry.victim} ${quarry.toBeHit} ${eye} ${allowed} ${limits.maxNumber} ${limits.maxAmmoNumber} ${limits.fireWithin}`,
    () => {
      const guns = firing.guns.filter(({ weapon }) => allowed?.includes(weapon) ?? true);
      return new Battery({ ...firing, guns }, quarry, limit, ceilingsOf(limits));
    },
  );
}

/** Shared by all units that fire alike. */
interface Armament {
  firing: Firing;
  /** With no limit, network or stealth, which is nearly always. */
  usual: Partial<Record<Victim, Battery>>;
}

/** The whole of what the rules say, so that two units share their tables only if nothing differs. */
function textOf({ buildsHeat, guns }: Firing): string {
  let text = String(buildsHeat);
  for (const { weapon, sweeps, ways } of guns) {
    text += `|${weapon}`;
    for (const sweep of sweeps) text += sweep ? ` ${sweep.arc}${sweep.faces}` : ' -';
    for (const { profile, toHit, cluster, size } of ways)
      text += `;${serialOf(profile)} ${toHit[0]} ${toHit[1]} ${toHit[2]} ${cluster[0]} ${cluster[1]} ${cluster[2]} ${size}`;
  }
  return text;
}

const armaments = memo<string, Armament>(300);
const lastSeen = new WeakMap<Unit['mounts'], { unit: Unit; armament: Armament }[]>();

function armamentOf(unit: Unit): Armament {
  const seen = lastSeen.get(unit.mounts) ?? [];
  for (const each of seen) if (firesAlike(each.unit, unit)) return each.armament;
  const firing = firingOf(unit);
  const armament = armaments(textOf(firing), () => ({ firing, usual: {} }));
  lastSeen.set(unit.mounts, [{ unit: copyUnit(unit), armament }, ...seen.slice(0, 5)]);
  return armament;
}
