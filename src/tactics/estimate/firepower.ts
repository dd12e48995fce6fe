import { bears, twistsOf } from '../../rules/attack/arcs.js';
import { meanDamage } from '../../rules/attack/shooting.js';
import { mountModifiers, rangeModifiers, silencedBy, weaponFault } from '../../rules/attack/toHit.js';
import type { Board } from '../../rules/board/board.js';
import { exposure } from '../../rules/damage/damage.js';
import { SAFE_HEAT } from '../../rules/heat/heat.js';
import { indicesOf, sum } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import type { StandingOrder } from '../../rules/orders.js';
import type { Design } from '../../rules/units/design.js';
import { ARMS, locationsOf, mountOf, weaponOf } from '../../rules/units/machine.js';
import type { Unit } from '../../rules/units/unit.js';
import { memo, serialOf } from '../memo.js';
import { angleOf, SECTORS } from './sightTable.js';
import { heatPrice } from './unitValue.js';

const NUMBERS = 13;
const OUT_OF_RANGE = 99;

interface Gun {
  heat: number;
  damage: number;
  /** What range and the mount's damage add, by range. */
  modifiers: number[];
}

export interface Load {
  heat: number;
  gain: number;
}

/** The shots that are worth their heat, most for its heat first. `surplus` is the heat with nothing fired, even below 0. */
export function worthTheHeat<L extends Load>(loads: L[], surplus: number, limit: number): { fired: L[]; net: number } {
  const ranked = loads.toSorted((a, b) => b.gain / (b.heat + 0.1) - a.gain / (a.heat + 0.1));
  let best = { fired: [] as L[], net: 0 };
  // Leaving out each shot in turn finds the big gun that a run of small ones would crowd out.
  for (let skipped = -1; skipped < ranked.length - 1; skipped++) {
    const fired: L[] = [];
    let [heat, gain] = [surplus, 0];
    for (const [index, load] of ranked.entries()) {
      if (index === skipped || (load.heat > 0 && heat + load.heat > limit)) continue;
      heat += load.heat;
      gain += load.gain;
      fired.push(load);
      const net = gain - heatPrice(heat) + heatPrice(surplus);
      if (net > best.net) best = { fired: [...fired], net };
    }
    if (best.fired.length === ranked.length && heat <= 4) break;
  }
  return best;
}

/** Stands for whichever sector suits the guns best. */
export const ANY_SECTOR = SECTORS.length;

/** No other set holds all of this one, bar a later copy of it. */
const isWidest = <T>(set: T[], index: number, sets: T[][]) =>
  !sets.some((other, at) => (other.length > set.length || at < index) && set.every((item) => other.includes(item)));

/** A unit's working weapons, as a table of the damage to expect from them, less the price of their heat. */
export class Battery {
  /** The longest range. */
  readonly reach: number;
  private readonly fullHeat: number;
  /** For each set of sectors that are alike, the guns that bear with each twist. */
  private readonly arcs: Gun[][][] = [];
  private readonly arcOf: number[];
  private readonly tables: Float32Array[] = [];

  constructor(
    unit: Unit,
    weapons: number[],
    damageOf: (weapon: number) => number,
    private readonly limit: number,
  ) {
    this.reach = Math.max(0, ...weapons.map((weapon) => weaponOf(unit, weapon).ranges[2]));
    const guns = new Map<number, Gun>();
    for (const weapon of weapons) {
      const row = weaponOf(unit, weapon);
      const modifiers = Array.from({ length: this.reach + 1 }, (_, range) => {
        const forRange = rangeModifiers(row, range);
        return forRange ? total(forRange) + total(mountModifiers(unit, weapon)) : OUT_OF_RANGE;
      });
      guns.set(weapon, { heat: unit.kind === 'mech' ? row.heat : 0, damage: damageOf(weapon), modifiers });
    }
    this.fullHeat = sum([...guns.values()].map(({ heat }) => heat));
    const known: string[] = [];
    this.arcOf = SECTORS.map((sector) => {
      const sets = twistsOf(unit).flatMap((twist) =>
        (unit.prone ? ARMS : [null]).map((prop) =>
          weapons.filter(
            (weapon) =>
              !locationsOf(unit, weapon).some((location) => location === prop) &&
              bears(unit, mountOf(unit, weapon), angleOf(sector), twist),
          ),
        ),
      );
      const widest = sets.filter(isWidest);
      const name = widest.join('|');
      if (!known.includes(name)) {
        known.push(name);
        this.arcs.push(widest.map((set) => set.flatMap((weapon) => guns.get(weapon) ?? [])));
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

  private workOut(surplus: number, arc: number, range: number, number: number): number {
    let best = 0;
    for (const guns of this.arcs[arc] ?? []) {
      const loads = guns
        .map(({ heat, damage, modifiers }) => ({
          heat,
          gain: damage * chanceOf(number + (modifiers[range] ?? OUT_OF_RANGE)),
        }))
        .filter(({ gain }) => gain > 0);
      best = Math.max(best, worthTheHeat(loads, surplus, this.limit).net);
    }
    return best;
  }
}

export type FireLimits = Pick<StandingOrder, 'spare' | 'maxHeat' | 'holdFire'>;

export function usableWeapons(unit: Unit, { spare, holdFire }: FireLimits = {}): number[] {
  if (holdFire || silencedBy(unit)) return [];
  return indicesOf(unit.design.weapons).filter(
    (weapon) => !weaponFault(unit, weapon) && !spare?.includes(mountOf(unit, weapon).weapon),
  );
}

const armaments = memo<string, object>(400);
const armamentSerials = new WeakMap<Design, number>();

/** A number shared by designs that are armed alike, since each battle read from storage has its own copies. */
function armamentOf(unit: Unit): number {
  const { design } = unit;
  let serial = armamentSerials.get(design);
  if (serial === undefined) {
    const twists = twistsOf({ ...unit, prone: false });
    const locations = indicesOf(design.weapons).map((weapon) => locationsOf(unit, weapon));
    serial = serialOf(armaments(JSON.stringify([design.kind, design.weapons, locations, twists]), () => ({})));
    armamentSerials.set(design, serial);
  }
  return serial;
}

const batteries = memo<string, Battery>(400);

/** Against a platoon, damage is the troopers that it would lose in cover. */
export function batteryOf(board: Board, unit: Unit, victim?: Unit, limits: FireLimits = {}): Battery {
  const weapons = usableWeapons(unit, limits);
  const platoon = victim?.kind === 'infantry' ? victim : undefined;
  const limit = limits.maxHeat ?? SAFE_HEAT;
  let key = `${armamentOf(unit)} ${limit} ${unit.prone} ${platoon ? 'platoon' : ''}`;
  if (unit.kind === 'infantry') key += unit.troopers;
  if (unit.kind === 'vehicle' && unit.faults.turret !== 'free') key += unit.faults.turretFacing;
  // The common case, whole and with every weapon, has the shortest key.
  if (weapons.length < unit.design.weapons.length) key += ` ${weapons.join()}`;
  if (unit.kind === 'vehicle' || (unit.kind === 'mech' && unit.criticals.length > 0)) {
    for (const weapon of weapons) key += `+${total(mountModifiers(unit, weapon))}`;
  }
  const damageOf = (weapon: number) =>
    meanDamage(board, unit, weapon, platoon) / (platoon ? exposure(board, platoon.at) : 1);
  return batteries(key, () => new Battery(unit, weapons, damageOf, limit));
}
