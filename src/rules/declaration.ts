import { fromTorso, inArc, twistsOf } from './arcs.js';
import type { Board } from './board.js';
import type { Field } from './field.js';
import { COOL, heatBudget, SAFE_HEAT } from './heat.js';
import { indicesOf, maxBy, minBy, sum } from './lists.js';
import { ARMS, mountOf, salvosLeft, weaponOf } from './machine.js';
import { FIRED_NOTHING, type Posture, type Swing } from './melee.js';
import { aimMeleeOrder } from './meleeOrders.js';
import { chanceOf } from './modifiers.js';
import type { FireOrder, MeleeOrder, Target, Twist } from './orders.js';
import { type Result, refuse } from './result.js';
import { expectedDamage } from './shooting.js';
import { type Aim, aimShot, type LineOfFire, lineOfFire, type Shot, type Spotter } from './toHit.js';
import type { Unit } from './unit.js';

/** A weapon that was wanted but cannot hit. It costs no heat or ammo. */
export interface Held {
  weapon: number;
  target: Target;
  why: string;
}

/** A fire order made exact, from where the unit stands. Previews and the round both come from this. */
export interface Declaration {
  twist: Twist;
  shots: Shot[];
  held: Held[];
  heat: number;
  expected: number;
}

/** The two reasons for holding a weapon that could have hit. */
export const KEPT_COOL = 'left out to stay cool';
export const KEPT_FOR_MELEE = 'limb kept for melee';

const NO_SHOTS: Declaration = { twist: 'none', shots: [], held: [], heat: 0, expected: 0 };

export interface Circumstances {
  spotters?: readonly Spotter[];
  /** Weapons left to our choice spare the limbs that this needs. */
  melee?: MeleeOrder | undefined;
  /** The weapon heat allowed, where the weapons are left to our choice. By default, what stays cool. */
  budget?: number;
  /** Narrows that choice. */
  worthFiring?: (shot: Shot) => boolean;
}

export const heatOf = (unit: Unit, weapons: readonly number[]) =>
  sum(weapons.map((weapon) => weaponOf(unit, weapon).heat));

/** The set of shots with most expected damage within a heat budget. */
function bestWithin(board: Board, shots: Shot[], budget: number): Shot[] {
  let sets = new Map([[0, { worth: 0, chosen: [] as Shot[] }]]);
  for (const shot of shots) {
    const cost = weaponOf(shot.line.attacker, shot.weapon).heat;
    const gain = expectedDamage(board, shot);
    const grown = new Map(sets);
    for (const [heat, { worth, chosen }] of sets) {
      if (heat + cost > budget || (grown.get(heat + cost)?.worth ?? -1) >= worth + gain) continue;
      grown.set(heat + cost, { worth: worth + gain, chosen: [...chosen, shot] });
    }
    sets = grown;
  }
  return maxBy(sets, ([heat, { worth }]) => worth - heat * 1e-6)?.[1].chosen ?? [];
}

/** Cool is no heat effect at all. A mech that could then fire nothing may fire its best weapon, short of a shutdown roll. */
function staysCool(board: Board, unit: Unit, shots: Shot[], spent: number): Shot[] {
  const cool = bestWithin(board, shots, heatBudget(board, unit, COOL) - spent);
  if (cool.length > 0 || spent > 0) return cool;
  const budget = heatBudget(board, unit, Math.min(SAFE_HEAT, Math.max(unit.heat, 2 * COOL - 1)));
  const affordable = shots.filter(({ weapon }) => weaponOf(unit, weapon).heat <= budget);
  const best = maxBy(affordable, (shot) => expectedDamage(board, shot));
  return best ? [best] : [];
}

/** The first target declared in the forward arc is the primary. */
function secondaryModifiers(unit: Unit, lines: LineOfFire[], twist: Twist): number[] {
  const turnsFreely = unit.kind === 'turret' || unit.kind === 'infantry';
  const ahead = lines.map(({ angle }) => turnsFreely || inArc('forward', fromTorso(angle, twist)));
  const primary = lines[Math.max(0, ahead.indexOf(true))]?.target;
  return lines.map(({ target }, index) => (target === primary ? 0 : ahead[index] ? 1 : 2));
}

function aimToHit(line: LineOfFire, weapon: number, aim: Aim): Result<Shot> {
  const aimed = aimShot(line, weapon, aim);
  return aimed.ok && aimed.value.number > 12 ? refuse(`would need ${aimed.value.number}`) : aimed;
}

interface Lined {
  line: LineOfFire;
  weapons: number[] | null;
}

/** Gives each free weapon to the target where it does most, and every such target at least one. */
function shareOut(board: Board, options: Shot[][], choose: (shots: Shot[]) => Shot[]): Shot[] {
  const worth = (shot: Shot) => expectedDamage(board, shot);
  const chosen = choose(options.flatMap((shots) => maxBy(shots, worth) ?? []));
  for (const line of new Set(options.flat().map((shot) => shot.line))) {
    if (chosen.some((shot) => shot.line === line)) continue;
    const swaps = chosen.flatMap((shot, index) => {
      const instead = options.flat().find((other) => other.weapon === shot.weapon && other.line === line);
      const spare = chosen.filter((other) => other.line === shot.line).length > 1;
      return instead && spare ? [{ index, instead, loss: worth(shot) - worth(instead) }] : [];
    });
    const swap = minBy(swaps, ({ loss }) => loss);
    if (swap) chosen[swap.index] = swap.instead;
  }
  return chosen;
}

function declareWith(field: Field, unit: Unit, volleys: Lined[], aim: Aim, circumstances: Circumstances): Declaration {
  const { board } = field;
  const secondary = secondaryModifiers(
    unit,
    volleys.map(({ line }) => line),
    aim.twist,
  );
  const spared = swingsFor(field, unit, circumstances.melee, { twist: aim.twist, firedFrom: [] }).flatMap(
    ({ limbs }): string[] => limbs,
  );
  const named = new Set(volleys.flatMap(({ weapons }) => weapons ?? []));
  const free = indicesOf(unit.design.weapons).filter((weapon) => !named.has(weapon));
  const options = new Map(free.map((weapon) => [weapon, [] as Shot[]]));
  const wanted: Shot[] = [];
  let held: Held[] = [];
  volleys.forEach(({ line, weapons }, index) => {
    for (const weapon of weapons ?? free) {
      const aimed = aimToHit(line, weapon, { ...aim, secondary: secondary[index] ?? 0 });
      if (!aimed.ok) held.push({ weapon, target: line.target, why: aimed.error });
      else if (weapons) wanted.push(aimed.value);
      else if (spared.includes(mountOf(unit, weapon).location))
        held.push({ weapon, target: line.target, why: KEPT_FOR_MELEE });
      else if (circumstances.worthFiring?.(aimed.value) ?? true) options.get(weapon)?.push(aimed.value);
    }
  });

  const spent = heatOf(
    unit,
    wanted.map(({ weapon }) => weapon),
  );
  const { budget } = circumstances;
  const choose = (shots: Shot[]) =>
    budget === undefined ? staysCool(board, unit, shots, spent) : bestWithin(board, shots, Math.max(0, budget - spent));
  const shots: Shot[] = [];
  for (const shot of [...wanted, ...shareOut(board, [...options.values()], choose)]) {
    const name = mountOf(unit, shot.weapon).weapon;
    const drawn = shots.filter(({ weapon }) => mountOf(unit, weapon).weapon === name).length;
    if (drawn < salvosLeft(unit, name)) shots.push(shot);
    else held.push({ weapon: shot.weapon, target: shot.line.target, why: 'out of ammo' });
  }
  const fired = new Set(shots.map(({ weapon }) => weapon));
  held = held.filter(({ weapon }) => !fired.has(weapon));
  for (const [weapon, [shot]] of options) {
    const explained = fired.has(weapon) || held.some((each) => each.weapon === weapon);
    if (shot && !explained) held.push({ weapon, target: shot.line.target, why: KEPT_COOL });
  }

  // A target that draws no fire is no target, so the others do not pay for it.
  const engaged = volleys.filter(({ line }) => shots.some((shot) => shot.line === line));
  if (engaged.length > 0 && engaged.length < volleys.length) {
    const narrowed = declareWith(field, unit, engaged, aim, circumstances);
    const dropped = held.filter(
      ({ weapon, target }) =>
        !engaged.some(({ line }) => line.target === target) && !narrowed.shots.some((shot) => shot.weapon === weapon),
    );
    return { ...narrowed, held: [...narrowed.held, ...dropped] };
  }
  const order = (shot: Shot) => volleys.findIndex(({ line }) => line === shot.line) * 100 + shot.weapon;
  return {
    twist: aim.twist,
    shots: shots.sort((a, b) => order(a) - order(b)),
    held,
    heat: heatOf(unit, [...fired]),
    expected: sum(shots.map((shot) => expectedDamage(board, shot))),
  };
}

export const postureOf = (unit: Unit, { twist, shots }: Declaration): Posture => ({
  twist,
  firedFrom: shots.map(({ weapon }) => mountOf(unit, weapon).location),
});

function swingsFor(field: Field, unit: Unit, melee: MeleeOrder | undefined, posture: Posture = FIRED_NOTHING): Swing[] {
  const aimed = melee && aimMeleeOrder(field, unit, melee, posture);
  return aimed?.ok ? aimed.value : [];
}

/** Twists if that helps and no twist was ordered, and props a prone mech on the arm that it needs less. */
export function declareFire(
  field: Field,
  unit: Unit,
  order: FireOrder,
  circumstances: Circumstances = {},
): Declaration {
  const volleys: Lined[] = [];
  const gone: Held[] = [];
  // A weapon fires once, at the first target that it was named for.
  const unclaimed = new Set(indicesOf(unit.design.weapons));
  for (const { target, weapons: named, indirect } of order.volleys) {
    const weapons = named?.filter((weapon) => unclaimed.delete(weapon)) ?? null;
    // Forbidding indirect fire hides the spotters of that target; the unit's own spotting still counts against it.
    const spotters = circumstances.spotters?.filter((spotter) => indirect !== false || spotter.unit.id === unit.id);
    const line = lineOfFire(field, unit, target, spotters);
    if (line) volleys.push({ line, weapons });
    else
      gone.push(
        ...(weapons ?? indicesOf(unit.design.weapons)).map((weapon) => ({ weapon, target, why: 'the target is gone' })),
      );
  }
  const open = twistsOf(unit);
  const twists = order.twist === undefined ? open : [open.includes(order.twist) ? order.twist : 'none'];
  const props = unit.prone ? ARMS : [undefined];
  const declarations = twists.flatMap((twist) =>
    props.map((prop) => declareWith(field, unit, volleys, { twist, prop }, circumstances)),
  );
  const worth = (declaration: Declaration) => {
    const swings = swingsFor(field, unit, circumstances.melee, postureOf(unit, declaration));
    // A push does no damage, but was asked for, so it must outweigh a twist that would spoil it.
    const melee = sum(swings.map(({ number, damage }) => chanceOf(number) * (damage || 100)));
    // So must a second target.
    const served = volleys.length > 1 ? new Set(declaration.shots.map(({ line }) => line.target)).size : 0;
    return Math.round(1e6 * (declaration.expected + melee + 100 * served));
  };
  const best = maxBy(declarations, worth) ?? NO_SHOTS;
  const unused = gone.filter(({ weapon }) => !best.shots.some((shot) => shot.weapon === weapon));
  return { ...best, held: [...best.held, ...unused] };
}
