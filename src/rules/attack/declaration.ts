import type { Field } from '../field.js';
import { roomForWeapons } from '../heat/reserve.js';
import { groupBy, indicesOf, maxBy, sum } from '../lists.js';
import { chanceOf } from '../modifiers.js';
import type { Ceilings, MeleeOrder, Shots, Target, Twist } from '../orders.js';
import type { Reason } from '../reasons.js';
import { required } from '../result.js';
import { salvosFor, spendShot } from '../units/ammo.js';
import { locationsOf, weaponsOf } from '../units/layout.js';
import type { Unit } from '../units/unit.js';
import { isAhead, propsOf, secondTargetModifier, twistsOf } from './arcs.js';
import { aimToHit, isCeiling, underHeat } from './ceilings.js';
import { chooseShots, heatOf } from './choice.js';
import { isSpotting, type LineOfFire, lineOfFire, type Spotter } from './lineOfFire.js';
import { FIRED_NOTHING, type Posture, type Swing } from './melee.js';
import { aimMeleeOrder } from './meleeOrders.js';
import { type Aim, expectedDamage, type Shot, worthOfShot } from './shot.js';

/** A weapon that was wanted but cannot hit. It costs no heat or ammo. */
export interface Held {
  weapon: number;
  target: Target;
  why: Reason;
}

/** A fire order made exact, from where the unit stands. Previews and the round both come from this. */
export interface Declaration {
  twist: Twist;
  shots: Shot[];
  /** Each weapon is here at most once, and never among the shots too. */
  held: Held[];
  /** The targets that were named and draw no fire, with why each weapon meant for them does not. */
  spared: { target: Target; whys: Reason[] }[];
  spotting: boolean;
  heat: number;
  expected: number;
}

/** The reasons for holding a weapon that could have hit. */
export const isByChoice = (why: Reason) =>
  isCeiling(why) || why === 'kept-cool' || why === 'kept-for-melee' || why === 'risks-a-fall';

export interface Circumstances {
  spotters?: readonly Spotter[];
  /** Weapons left to our choice spare the limbs that this needs. */
  melee?: MeleeOrder | undefined;
  /** The weapon heat allowed, where the weapons are left to our choice. By default, what stays cool. */
  budget?: number;
}

/** The first target declared in the forward arc is the primary. */
function secondaryModifiers(unit: Unit, lines: LineOfFire[], twist: Twist): number[] {
  const ahead = lines.map(({ angle }) => isAhead(unit, angle, twist));
  const primary = lines[Math.max(0, ahead.indexOf(true))]?.target;
  return lines.map(({ target }, index) => (target === primary ? 0 : secondTargetModifier(ahead[index] === true)));
}

type Terms = Circumstances & { ceilings: Ceilings };

interface Lined {
  line: LineOfFire;
  weapons: number[] | null;
}

/** The shots of one twist and prop. `held` has an entry for each weapon and target that it was meant for. */
type Attempt = Pick<Declaration, 'twist' | 'shots' | 'held'>;

/** Sorts each volley's weapons into those named, those open to our choice, and those that cannot fire at it. */
function aimVolleys(field: Field, unit: Unit, volleys: Lined[], free: number[], aim: Aim, circumstances: Terms) {
  const lines = volleys.map(({ line }) => line);
  const secondary = secondaryModifiers(unit, lines, aim.twist);
  const posture = { ...FIRED_NOTHING, twist: aim.twist, spotting: isSpotting(unit, circumstances.spotters) };
  const striking = swingsFor(field, unit, circumstances.melee, posture).flatMap(({ limbs }): string[] => limbs);
  const named: Shot[] = [];
  const open: Shot[] = [];
  const held: Held[] = [];
  volleys.forEach(({ line, weapons }, index) => {
    for (const weapon of weapons ?? free) {
      const aimed = aimToHit(line, weapon, { ...aim, secondary: secondary[index] ?? 0 }, circumstances.ceilings);
      if (!aimed.ok) held.push({ weapon, target: line.target, why: aimed.error });
      else if (weapons) named.push(aimed.value);
      else if (locationsOf(unit, weapon).some((location) => striking.includes(location)))
        held.push({ weapon, target: line.target, why: 'kept-for-melee' });
      else if (aimed.value.recoil) held.push({ weapon, target: line.target, why: 'risks-a-fall' });
      else if (worthOfShot(aimed.value) === 0) held.push({ weapon, target: line.target, why: 'no-use' });
      else open.push(aimed.value);
    }
  });
  return { named, open, held };
}

/** Those, in order, for which ammo is left. One that finds its bins drained takes another munition, or fires slower. */
function withAmmo(unit: Unit, wanted: Shot[]): Shot[] {
  const stock = { ...unit };
  return wanted.flatMap((first) => {
    const shot = [first, ...first.instead].find(
      ({ weapon, profile }) => salvosFor(stock, weapon, profile.munition) >= profile.rate,
    );
    if (shot) spendShot(stock, shot.weapon, shot.profile);
    return shot ?? [];
  });
}

function attempt(field: Field, unit: Unit, volleys: Lined[], free: number[], aim: Aim, circumstances: Terms): Attempt {
  const { named, open, held } = aimVolleys(field, unit, volleys, free, aim, circumstances);
  const { maxHeat } = circumstances.ceilings;
  const asked = underHeat(field, unit, named, circumstances.ceilings);
  const budget = maxHeat === undefined ? circumstances.budget : roomForWeapons(field, unit, maxHeat);
  const wanted = [...asked, ...chooseShots(field, unit, open, heatOf(asked), budget)];
  const tooHot: Reason = maxHeat === undefined ? 'kept-cool' : `over-heat:${maxHeat}`;
  const shots = withAmmo(unit, wanted);
  const fired = shots.map(({ weapon }) => weapon);
  for (const shot of [...named, ...open]) {
    const isSame = ({ weapon, line }: Shot) => weapon === shot.weapon && line === shot.line;
    if (shots.some(isSame)) continue;
    const why = wanted.some(isSame) ? 'out-of-ammo' : fired.includes(shot.weapon) ? 'fires-elsewhere' : tooHot;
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

function declarationOf({ twist, shots, held }: Attempt, spotting: boolean): Declaration {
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
    heat: heatOf(shots),
    expected: sum(shots.map(expectedDamage)),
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
export function declareFire(field: Field, unit: Unit, order: Shots, circumstances: Circumstances = {}): Declaration {
  const volleys: Lined[] = [];
  const gone: Held[] = [];
  // A weapon fires once, at the first target that it was named for.
  const unclaimed = new Set(indicesOf(weaponsOf(unit.design)));
  for (const { target, weapons: named, indirect } of order.volleys) {
    const weapons = named?.filter((weapon) => unclaimed.delete(weapon)) ?? null;
    // Forbidding indirect fire hides the spotters of that target; the unit's own spotting still counts against it.
    const spotters = circumstances.spotters?.filter((spotter) => indirect !== false || spotter.unit.id === unit.id);
    const line = lineOfFire(field, unit, target, spotters);
    if (line) volleys.push({ line, weapons });
    else
      gone.push(
        ...(weapons ?? indicesOf(weaponsOf(unit.design))).map((weapon) => ({
          weapon,
          target,
          why: 'target-gone' as const,
        })),
      );
  }
  const open = twistsOf(unit);
  const twists = order.twist === undefined ? open : [open.includes(order.twist) ? order.twist : 'none'];
  const props = propsOf(unit);
  const declarations = twists.flatMap((twist) =>
    props.map((prop) => {
      const { shots, held } = attempt(
        field,
        unit,
        volleys,
        [...unclaimed],
        { twist, prop, loadings: order.loadings },
        { ...circumstances, ceilings: order },
      );
      return declarationOf({ twist, shots, held: [...held, ...gone] }, isSpotting(unit, circumstances.spotters));
    }),
  );
  const worth = (declaration: Declaration) => {
    const swings = swingsFor(field, unit, circumstances.melee, postureOf(unit, declaration));
    // A push does no damage, but was asked for, so it must outweigh a twist that would spoil it.
    const melee = sum(swings.map(({ number, damage }) => chanceOf(number) * (damage || 100)));
    // So must a second target.
    const served = volleys.length > 1 ? new Set(declaration.shots.map(({ line }) => line.target)).size : 0;
    return Math.round(1e6 * (sum(declaration.shots.map(worthOfShot)) + melee + 100 * served));
  };
  return required(maxBy(declarations, worth), 'declaration');
}
