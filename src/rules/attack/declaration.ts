import type { Board } from '../board/board.js';
import type { Field } from '../field.js';
import { COOL, heatBudget, SAFE_HEAT } from '../heat/heat.js';
import { groupBy, indicesOf, maxBy, minBy, sum } from '../lists.js';
import { chanceOf } from '../modifiers.js';
import type { FireOrder, MeleeOrder, Target, Twist } from '../orders.js';
import { type Result, refuse, required } from '../result.js';
import { ARMS, locationsOf, mountOf, salvosLeft, weaponOf } from '../units/machine.js';
import type { Unit } from '../units/unit.js';
import { fromTorso, inArc, twistsOf } from './arcs.js';
import { FIRED_NOTHING, type Posture, type Swing } from './melee.js';
import { aimMeleeOrder } from './meleeOrders.js';
import { expectedDamage } from './shooting.js';
import { type Aim, aimShot, isSpotting, type LineOfFire, lineOfFire, type Shot, type Spotter } from './toHit.js';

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
  /** Each weapon is here at most once, and never among the shots too. */
  held: Held[];
  /** The targets that were named and draw no fire, with why each weapon meant for them does not. */
  spared: { target: Target; whys: string[] }[];
  spotting: boolean;
  heat: number;
  expected: number;
}

/** The two reasons for holding a weapon that could have hit. */
const KEPT_COOL = 'left out to stay cool';
const KEPT_FOR_MELEE = 'limb kept for melee';
export const isByChoice = (why: string) => why === KEPT_COOL || why === KEPT_FOR_MELEE;
const FIRES_ELSEWHERE = 'needed for another target';

export interface Circumstances {
  spotters?: readonly Spotter[];
  /** Weapons left to our choice spare the limbs that this needs. */
  melee?: MeleeOrder | undefined;
  /** The weapon heat allowed, where the weapons are left to our choice. By default, what stays cool. */
  budget?: number;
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

/** The shots of one twist and prop. `held` has an entry for each weapon and target that it was meant for. */
type Attempt = Pick<Declaration, 'twist' | 'shots' | 'held'>;

/** Sorts each volley's weapons into those named, those open to our choice, and those that cannot fire at it. */
function aimVolleys(
  field: Field,
  unit: Unit,
  volleys: Lined[],
  free: number[],
  aim: Aim,
  circumstances: Circumstances,
) {
  const lines = volleys.map(({ line }) => line);
  const secondary = secondaryModifiers(unit, lines, aim.twist);
  const posture = { ...FIRED_NOTHING, twist: aim.twist, spotting: isSpotting(unit, circumstances.spotters) };
  const striking = swingsFor(field, unit, circumstances.melee, posture).flatMap(({ limbs }): string[] => limbs);
  const named: Shot[] = [];
  const open: Shot[] = [];
  const held: Held[] = [];
  volleys.forEach(({ line, weapons }, index) => {
    for (const weapon of weapons ?? free) {
      const aimed = aimToHit(line, weapon, { ...aim, secondary: secondary[index] ?? 0 });
      if (!aimed.ok) held.push({ weapon, target: line.target, why: aimed.error });
      else if (weapons) named.push(aimed.value);
      else if (locationsOf(unit, weapon).some((location) => striking.includes(location)))
        held.push({ weapon, target: line.target, why: KEPT_FOR_MELEE });
      else open.push(aimed.value);
    }
  });
  return { named, open, held };
}

const weaponsOf = (shots: readonly Shot[]) => shots.map(({ weapon }) => weapon);

function chooseShots({ board }: Field, unit: Unit, open: Shot[], spent: number, budget: number | undefined): Shot[] {
  const byWeapon = groupBy(
    open.toSorted((a, b) => a.weapon - b.weapon),
    ({ weapon }) => weapon,
  );
  return shareOut(board, [...byWeapon.values()], (shots) =>
    budget === undefined ? staysCool(board, unit, shots, spent) : bestWithin(board, shots, Math.max(0, budget - spent)),
  );
}

/** Those, in order, for which a salvo is left. */
function withAmmo(unit: Unit, wanted: Shot[]): Shot[] {
  const nameOf = ({ weapon }: Shot) => mountOf(unit, weapon).weapon;
  return wanted.filter(
    (shot, place) =>
      wanted.slice(0, place).filter((other) => nameOf(other) === nameOf(shot)).length < salvosLeft(unit, nameOf(shot)),
  );
}

function attempt(
  field: Field,
  unit: Unit,
  volleys: Lined[],
  free: number[],
  aim: Aim,
  circumstances: Circumstances,
): Attempt {
  const { named, open, held } = aimVolleys(field, unit, volleys, free, aim, circumstances);
  const wanted = [...named, ...chooseShots(field, unit, open, heatOf(unit, weaponsOf(named)), circumstances.budget)];
  const shots = withAmmo(unit, wanted);
  const fired = weaponsOf(shots);
  for (const shot of [...named, ...open]) {
    if (shots.includes(shot)) continue;
    const why = wanted.includes(shot) ? 'out of ammo' : fired.includes(shot.weapon) ? FIRES_ELSEWHERE : KEPT_COOL;
    held.push({ weapon: shot.weapon, target: shot.line.target, why });
  }

  // A target that draws no fire is no target, so the others do not pay for it. Weapons named for it stay held.
  const engaged = volleys.filter(({ line }) => shots.some((shot) => shot.line === line));
  if (engaged.length > 0 && engaged.length < volleys.length) {
    const narrowed = attempt(field, unit, engaged, free, aim, circumstances);
    const dropped = held.filter(({ target }) => !engaged.some(({ line }) => line.target === target));
    return { ...narrowed, held: [...narrowed.held, ...dropped] };
  }
  const order = (shot: Shot) => volleys.findIndex(({ line }) => line === shot.line) * 1000 + shot.weapon;
  return { twist: aim.twist, shots: shots.sort((a, b) => order(a) - order(b)), held };
}

function declarationOf({ board }: Field, unit: Unit, { twist, shots, held }: Attempt, spotting: boolean): Declaration {
  const unfired = held.filter(({ weapon }) => !shots.some((shot) => shot.weapon === weapon));
  const unengaged = held.filter(({ target }) => !shots.some(({ line }) => line.target === target));
  // A weapon that could have hit one of its targets was held by choice, whatever kept it from the others.
  const truest = (entries: Held[]) => entries.find(({ why }) => isByChoice(why)) ?? entries[0] ?? [];
  return {
    twist,
    shots,
    held: [...groupBy(unfired, ({ weapon }) => weapon).values()].flatMap(truest),
    spared: [...groupBy(unengaged, ({ target }) => target)].map(([target, entries]) => ({
      target,
      whys: [...new Set(entries.map(({ why }) => why))],
    })),
    spotting,
    heat: heatOf(unit, weaponsOf(shots)),
    expected: sum(shots.map((shot) => expectedDamage(board, shot))),
  };
}

export const postureOf = (unit: Unit, { twist, shots, spotting }: Declaration): Posture => ({
  twist,
  firedFrom: shots.flatMap(({ weapon }) => locationsOf(unit, weapon)),
  spotting,
});

function swingsFor(field: Field, unit: Unit, melee: MeleeOrder | undefined, posture: Posture): Swing[] {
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
    props.map((prop) => {
      const { shots, held } = attempt(field, unit, volleys, [...unclaimed], { twist, prop }, circumstances);
      return declarationOf(
        field,
        unit,
        { twist, shots, held: [...held, ...gone] },
        isSpotting(unit, circumstances.spotters),
      );
    }),
  );
  const worth = (declaration: Declaration) => {
    const swings = swingsFor(field, unit, circumstances.melee, postureOf(unit, declaration));
    // A push does no damage, but was asked for, so it must outweigh a twist that would spoil it.
    const melee = sum(swings.map(({ number, damage }) => chanceOf(number) * (damage || 100)));
    // So must a second target.
    const served = volleys.length > 1 ? new Set(declaration.shots.map(({ line }) => line.target)).size : 0;
    return Math.round(1e6 * (declaration.expected + melee + 100 * served));
  };
  return required(maxBy(declarations, worth), 'declaration');
}
