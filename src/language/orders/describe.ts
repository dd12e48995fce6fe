import { hexName } from '../../rules/board/hex.js';
import { WEAPON_NAMES, WEAPONS, type WeaponName } from '../../rules/equipment/catalogue.js';
import { FAMILIES } from '../../rules/equipment/rows.js';
import type { Ceilings } from '../../rules/orders.js';
import type { UnitId } from '../../rules/units/unit.js';
import { type StandingOrder, type TargetChoice, targetsOf, type WithdrawIf } from '../../tactics/standingOrder.js';
import { WEAPONS_WITH_AMMO } from '../weapons/words.js';
import { describeChoice } from './choices.js';

type NameOf = (id: UnitId) => string;

// biome-ignore format: a table
const GROUND = {
  hill:          { goal: 'the nearest high ground', where: 'on high ground' },
  woods:         { goal: 'the nearest woods',       where: 'in woods' },
  'heavy woods': { goal: 'the nearest heavy woods', where: 'in heavy woods' },
  water:         { goal: 'the nearest water',       where: 'in water' },
  road:          { goal: 'the nearest road',        where: 'on the road' },
  cover:         { goal: 'the nearest cover',       where: 'in cover' },
};

const BLOWS = {
  kick: 'with a kick',
  punch: 'with punches',
  hatchet: 'with the hatchet',
  push: 'with a push',
  charge: 'charging if it can',
  'death from above': 'with death from above',
};

const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/** A whole family goes by one name. */
function weaponList(names: WeaponName[]): string {
  const family = (name: WeaponName) => WEAPONS[name].family;
  const whole = (name: WeaponName) => {
    const kin = WEAPON_NAMES.filter((other) => family(other) === family(name));
    return kin.length > 1 && kin.every((other) => names.includes(other));
  };
  const mounted = names.filter((name) => family(name) !== 'small arms');
  return list([
    ...new Set(
      (mounted.length > 0 ? mounted : names).map((name) => (whole(name) ? FAMILIES[family(name)].word : name)),
    ),
  ]);
}

function describeSpared(spare: WeaponName[]): string {
  if (spare.length === WEAPONS_WITH_AMMO.length && WEAPONS_WITH_AMMO.every((name) => spare.includes(name)))
    return 'saving all ammo';
  const used = WEAPON_NAMES.filter((name) => !spare.includes(name));
  return used.length > 0 && used.length < spare.length
    ? `firing only the ${weaponList(used)}`
    : `saving the ${weaponList(spare)}`;
}

function describeLoading({ weapon, munition, rate }: NonNullable<StandingOrder['loadings']>[number]): string {
  return ['firing the', weapon, munition && `with ${munition} ammo`, rate && `at ×${rate}`].filter(Boolean).join(' ');
}

export const describeTargets = (targets: readonly TargetChoice[], nameOf: NameOf) =>
  targets.map((choice) => describeChoice(choice, nameOf)).join(', otherwise ');

export const describeCeilings = ({ fireWithin, maxNumber, maxAmmoNumber, maxHeat }: Ceilings) => [
  fireWithin !== undefined && `holding fire until ${hexes(fireWithin)}`,
  maxNumber !== undefined && `firing only on ${maxNumber} or less`,
  maxAmmoNumber !== undefined && `using ammo only on ${maxAmmoNumber} or less`,
  maxHeat !== undefined && `keeping heat at ${maxHeat} or less`,
];

export const describeWithdrawal = (when: WithdrawIf = []) =>
  when.length > 0 &&
  `withdrawing ${when.map((each) => (each === 'limb' ? 'if it loses an arm or a leg' : 'if crippled')).join(' or ')}`;

const hexes = (count: number) => `${count} ${count === 1 ? 'hex' : 'hexes'}`;

function describeRange(order: StandingOrder, nameOf: NameOf): (string | false | undefined)[] {
  const { from, minRange, maxRange, outOfRange } = order;
  const aimed = order.order !== 'fall back' && targetsOf(order).length > 0;
  const foe = from
    ? nameOf(from)
    : aimed
      ? 'its target'
      : minRange === undefined && !outOfRange
        ? 'the nearest foe'
        : 'every foe';
  const between = minRange === maxRange ? '' : `${minRange} to `;
  return [
    minRange !== undefined && maxRange !== undefined && `keeping ${between}${hexes(maxRange)} from ${foe}`,
    minRange !== undefined && maxRange === undefined && `keeping at least ${hexes(minRange)} from ${foe}`,
    minRange === undefined && maxRange !== undefined && `closing to within ${hexes(maxRange)} of ${foe}`,
    outOfRange && `keeping out of the range of ${foe}`,
  ];
}

function describeTask(standing: StandingOrder, nameOf: NameOf): string {
  const { order, at, via, terrain, follow, withdraw, from, spotFor } = standing;
  const foe = describeTargets(targetsOf(standing), nameOf) || undefined;
  const firing = foe ? `, firing first at ${foe}` : '';
  if (withdraw) return `Withdraw by the home edge${firing}`;
  switch (order) {
    case 'assault':
      return `Assault ${foe ?? 'the nearest foe'}`;
    case 'oppose':
      return `Oppose ${foe ?? 'the nearest foe'}`;
    case 'engage':
      return `Engage ${foe ?? 'a foe of its choice'}, as suits the unit`;
    case 'hold':
      return `Hold${terrain ? ` ${GROUND[terrain].where}, going there first if need be` : ''}${firing}`;
    case 'fall back':
      return `Fall back${from ? ` from ${nameOf(from)}` : ''}, staying on the map${firing}`;
    case 'spot':
      return `Spot ${foe ?? 'a foe'}${spotFor ? ` for ${nameOf(spotFor)}` : ''}, keeping it in sight`;
    case 'follow':
      return `Follow ${follow ? nameOf(follow) : 'its leader'} within 2 hexes${firing}`;
    case 'advance': {
      if (at === undefined && !terrain) return `Advance to the nearest objective${firing}`;
      const through = via?.length ? ` through ${list(via.map(hexName))}` : '';
      return `Advance${through} to ${at === undefined && terrain ? GROUND[terrain].goal : hexName(at ?? 0)}, then Hold${firing}`;
    }
  }
}

/** The reading that is shown back to the player. It holds the names as `nameOf` gives them, unescaped. */
export function describeOrder(order: StandingOrder, nameOf: NameOf): string {
  const { terrain, jump, melee, weapons, spare, ignore, eject, loadings = [] } = order;
  const groundIsTold =
    !order.withdraw && (order.order === 'hold' || (order.order === 'advance' && order.at === undefined));
  return [
    describeTask(order, nameOf),
    jump !== undefined && (jump ? 'by jumping' : 'never jumping'),
    order.run === false && 'never running',
    terrain && !groundIsTold && `${order.order === 'assault' ? 'ending' : 'keeping'} ${GROUND[terrain].where}`,
    order.flank && 'seeking side and rear arcs',
    order.keepAway && 'from as far off as its weapons allow',
    ...describeRange(order, nameOf),
    melee && `${BLOWS[melee]}${order.order === 'assault' ? '' : ' if a foe is adjacent'}`,
    order.noMelee && 'with no melee',
    ignore?.length && `ignoring ${list(ignore.map((id) => nameOf(id)))}`,
    order.holdFire && 'holding fire',
    order.alpha && `firing all that can hit${order.maxHeat === undefined ? ' whatever the heat' : ''}`,
    weapons?.length && `firing only the ${weaponList(weapons)}`,
    spare?.length && describeSpared(spare),
    ...loadings.map(describeLoading),
    ...describeCeilings(order),
    describeWithdrawal(order.withdrawIf),
    eject !== undefined && (eject ? 'ejecting when one good hit from death' : 'never ejecting'),
  ]
    .filter(Boolean)
    .join(', ');
}
