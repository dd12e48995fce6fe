// What a unit cannot do of an order, said when the order is given.

import { causeToLeave } from '../../battle/command/command.js';
import { leaderOf } from '../../battle/command/muster.js';
import { foesMeant } from '../../battle/command/targets.js';
import type { Battle } from '../../battle/state/state.js';
import { usableWeapons } from '../../rules/attack/firing.js';
import { type Hex, hexName } from '../../rules/board/hex.js';
import { firesIndirectly, reachOf } from '../../rules/equipment/profile.js';
import { foesOf, friendsOf } from '../../rules/field.js';
import { coolingOf, SAFE_HEAT } from '../../rules/heat/heat.js';
import { sum } from '../../rules/lists.js';
import { speedOf } from '../../rules/movement/speed.js';
import { armsOf } from '../../rules/units/anatomy.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { mountOf, weaponOf, weaponsOf } from '../../rules/units/layout.js';
import { working } from '../../rules/units/mounts.js';
import { isImmobile, isVtol, type Unit } from '../../rules/units/unit.js';
import { allowedWeapons } from '../../tactics/estimate/firepower.js';
import { armed, loadingsOf } from '../../tactics/policy/arms.js';
import { nearestGround } from '../../tactics/policy/mission.js';
import { rangeBand, tooNear } from '../../tactics/policy/ranges.js';
import { readied } from '../../tactics/policy/readied.js';
import { chartFrom, grounded, hexesOf, NO_ROUTE } from '../../tactics/search/distanceCharts.js';
import { type StandingOrder, targetsOf } from '../../tactics/standingOrder.js';
import { choiceWords, loadWords, targetName } from '../names.js';
import { listOf } from '../text.js';

type Warning = string | false | undefined;

/** Ground that takes more rounds than this to get to is not what its player had in mind. */
const ROUNDS_IN_REACH = 2;

function whyNoBlow(unit: Unit, blow: NonNullable<StandingOrder['melee']>): string | false {
  if (blow === 'charge')
    return (!traitsOf(unit).charges || isVtol(unit)) && 'Only mechs and ground vehicles can charge';
  if (!traitsOf(unit).brawls) return 'Only a mech can fight hand to hand';
  if (blow === 'death from above') return speedOf(unit).jump === 0 && 'It cannot jump on a foe without jump jets';
  if ((blow === 'punch' || blow === 'push') && armsOf(unit.design).length === 0)
    return `A quad has no arms to ${blow} with`;
  return blow === 'hatchet' && working(unit, 'hatchet') === 0 && 'It has no hatchet';
}

function groundWarning(battle: Battle, mobile: Unit, { terrain, order, at }: StandingOrder): Warning {
  if (!terrain) return undefined;
  const hex = nearestGround(battle, mobile, terrain);
  if (hex === undefined) return `There is no ${terrain} that it can get to, so that part is left out.`;
  const { run, jump } = speedOf({ ...mobile, heat: 0 });
  const rounds = Math.ceil(chartFrom(battle.board, mobile).from(hex) / Math.max(1, run, jump));
  const goesThere = order === 'hold' || (order === 'advance' && at === undefined);
  return (
    goesThere &&
    rounds > ROUNDS_IN_REACH &&
    `There is no ${terrain} in reach: the nearest is ${hexName(hex)}, about ${rounds} rounds away.`
  );
}

function movementWarnings(battle: Battle, unit: Unit, order: StandingOrder): Warning[] {
  const mobile = order.jump === false ? grounded(readied(unit)) : readied(unit);
  if (isImmobile(mobile)) {
    const goes = (order.order !== 'hold' && order.order !== 'spot') || order.terrain || order.minRange;
    return [unit.kind !== 'turret' && Boolean(goes) && 'It is immobile, so only the target counts.'];
  }
  const aimless =
    order.order === 'advance' &&
    order.at === undefined &&
    !order.terrain &&
    !battle.objectives.some(({ side, state }) => side === unit.side && state === 'open');
  const led = [order.follow, leaderOf(battle, unit)].some((id) =>
    friendsOf(battle, unit).some((friend) => friend.id === id),
  );
  const isCutOff = (hex: Hex) => hex !== unit.at && chartFrom(battle.board, mobile).from(hex) === NO_ROUTE;
  return [
    aimless && 'Its side has no objective to Advance on. Give it a hex, as in `advance to 0507`.',
    order.order === 'follow' && !led && 'It has no leader in the fight to follow. Name a friend, as in `follow A2`.',
    groundWarning(battle, mobile, order),
    ...(order.via ?? [])
      .filter(isCutOff)
      .map((hex) => `It has no way into ${hexName(hex)}, and will leave that waypoint out.`),
    order.at !== undefined &&
      isCutOff(order.at) &&
      `It has no way into ${hexName(order.at)}, and will get as near as it can.`,
    order.jump && speedOf(mobile).jump === 0 && 'It cannot jump, and will go on the ground.',
  ];
}

function weaponWarnings(unit: Unit, order: StandingOrder): Warning[] {
  const { weapons = [], loadings = [], maxNumber, maxHeat, alpha, holdFire } = order;
  const ready = readied(unit);
  const left = usableWeapons(ready).map((weapon) => mountOf(unit, weapon).item);
  const fitted = weaponsOf(unit.design).map(({ item }) => item);
  const spent = weapons.filter((name) => fitted.includes(name) && !left.includes(name));
  const unarmed = weapons.length > 0 && !weapons.some((name) => left.includes(name));
  const allowed = allowedWeapons(ready, armed(unit, order));
  const coolest = Math.min(...allowed.map((weapon) => weaponOf(unit, weapon).heat));
  const unloaded = loadings.filter(
    (loading) => left.includes(loading.weapon) && loadingsOf(unit, { order: 'hold', loadings: [loading] }).length === 0,
  );
  const best = unit.pilot.gunnery;
  return [
    unarmed && spent.length === 0 && 'It has no such weapon, and will fire what it has.',
    spent.length > 0 && `It cannot fire its ${listOf(spent)}${unarmed ? ', and will fire what it has' : ''}.`,
    ...unloaded.map(
      (loading) => `Its ${loading.weapon} cannot fire ${loadWords(loading)}, and will be fired as usual.`,
    ),
    !holdFire && left.length > 0 && allowed.length === 0 && 'That leaves it no weapon to fire.',
    maxNumber !== undefined &&
      maxNumber < best &&
      `With Gunnery ${best}, it will hardly ever need ${maxNumber} or less.`,
    unit.kind === 'mech' &&
      maxHeat !== undefined &&
      allowed.length > 0 &&
      coolest > maxHeat + coolingOf(unit) &&
      `None of those weapons can be fired within ${maxHeat} heat.`,
    alpha &&
      maxHeat === undefined &&
      unit.kind === 'mech' &&
      sum(allowed.map((weapon) => weaponOf(unit, weapon).heat)) > coolingOf(unit) &&
      `Firing everything builds heat, and may shut it down. It eases off only while above ${SAFE_HEAT}; \`max heat\` sets a ceiling.`,
  ];
}

function rangeWarnings(battle: Battle, unit: Unit, order: StandingOrder): Warning[] {
  const quarry = foesOf(battle, unit).find(({ id }) => id === order.target);
  const band = rangeBand(battle, unit, order, { quarry, named: true });
  const least = Math.min(...(band?.least ?? []).map(({ range }) => range));
  if (!band || band.least.length === 0) return [];
  const ready = readied(unit);
  const reach = Math.max(
    0,
    ...allowedWeapons(ready, armed(unit, order)).map((weapon) => reachOf(mountOf(unit, weapon).item)),
  );
  const roomy = hexesOf(battle.board, unit).some((hex) => tooNear(band, hex) === 0);
  return [
    !roomy && `No hex of this map is that far off, so it will get as far as it can.`,
    reach > 0 && reach < least && `Its weapons reach ${reach} hexes, so from ${least} it cannot fire back.`,
    order.fireWithin !== undefined &&
      order.fireWithin < least &&
      `It is to keep ${least} hexes off but fire only within ${order.fireWithin}, so it may never fire.`,
  ];
}

function targetWarnings(battle: Battle, unit: Unit, order: StandingOrder): Warning[] {
  const lookout = { battle, field: battle, unit, aims: () => [] };
  const unmet = targetsOf(order).filter(
    (choice) => typeof choice !== 'string' && choice.rule !== 'target of' && foesMeant(lookout, choice).length === 0,
  );
  const lobs = ({ design }: Unit) => weaponsOf(design).some(({ item }) => firesIndirectly(item));
  const served = friendsOf(battle, unit).filter(({ id }) => id === (order.spotFor ?? id));
  return [
    ...unmet.map(
      (choice) => `Nothing on the field now counts as ${choiceWords(battle, choice)}, so that target is passed over.`,
    ),
    order.order === 'spot' &&
      !served.some(lobs) &&
      `${order.spotFor ? `${targetName(battle, order.spotFor)} has no` : 'No friend has'} missiles that can use a spotter.`,
  ];
}

function leavingWarnings(unit: Unit, { withdrawIf, eject }: StandingOrder): Warning[] {
  const cause = causeToLeave(unit, withdrawIf);
  return [
    cause && `It ${cause === 'limb' ? 'has already lost a limb' : 'is crippled already'}, so it will withdraw at once.`,
    withdrawIf?.includes('limb') && unit.kind !== 'mech' && 'It has no limb to lose. Say `withdraw if crippled`.',
    eject && (!traitsOf(unit).piloted || unit.robot) && "It has no pilot's seat to eject from.",
  ];
}

/** The parts of an order that this unit, on this field, cannot carry out. */
export function orderWarnings(battle: Battle, unit: Unit, order: StandingOrder): string[] {
  const noBlow = order.melee && whyNoBlow(unit, order.melee);
  return [
    ...movementWarnings(battle, unit, order),
    noBlow && `${noBlow}, so that part is left out.`,
    ...targetWarnings(battle, unit, order),
    ...weaponWarnings(unit, order),
    ...rangeWarnings(battle, unit, order),
    ...leavingWarnings(unit, order),
  ].flatMap((warning) => (warning ? `⚠️ ${warning}` : []));
}
