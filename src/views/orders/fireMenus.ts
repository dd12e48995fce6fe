// The menus of the Fire panel.

import { firingGround } from '../../battle/plans/plans.js';
import { LIMITS, type Row, row, type Select, select, turnId } from '../../game/message.js';
import { declareFire, postureOf } from '../../rules/attack/declaration.js';
import { FIRED_NOTHING } from '../../rules/attack/melee.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import { readyProfiles } from '../../rules/attack/shot.js';
import { weaponFault } from '../../rules/attack/toHit.js';
import { hexName } from '../../rules/board/hex.js';
import { type Field, unitOf } from '../../rules/field.js';
import { groupBy, indicesOf, sum } from '../../rules/lists.js';
import { chanceOf } from '../../rules/modifiers.js';
import { meleeAttackSchema, type Target } from '../../rules/orders.js';
import { required } from '../../rules/result.js';
import { mountOf, weaponOf, weaponsOf } from '../../rules/units/layout.js';
import { plainName } from '../names.js';
import { whyWords } from '../reasons.js';
import { capitalised, joined, percent } from '../text.js';
import { jamChance, loadName } from './equipment.js';
import { openingWords, weaponLabel } from './firePreview.js';
import type { Plan } from './plan.js';

const typedName = (target: Target) => (typeof target === 'number' ? hexName(target) : target);
const menuName = (field: Field, target: Target) =>
  typeof target === 'number' ? `Building in ${hexName(target)}` : plainName(unitOf(field, target));

function meleeOptions({ fire, placed, action, given }: Plan) {
  if (!fire) return [];
  const { field, openings } = fire;
  const posture = { ...(action ? postureOf(placed, action.declaration) : FIRED_NOTHING), firedFrom: [] };
  return openings.flatMap(({ target, range }) =>
    meleeAttackSchema.options.flatMap((attack) => {
      const aimed = range === 1 ? aimMeleeOrder(field, placed, { attack, target }, posture) : undefined;
      const [swing] = aimed?.ok ? aimed.value : [];
      if (!swing) return [];
      const chosen = given.melee?.attack === attack && given.melee.target === target;
      return {
        label: `${capitalised(attack)} ${menuName(field, target)}`,
        value: `${attack} ${typedName(target)}`,
        description: `${percent(chanceOf(swing.number))}, ${swing.damage} damage`,
        default: chosen,
      };
    }),
  );
}

/** Each says what picking it would come to, so one that cannot hit says so before it is picked. */
function weaponOptions(plan: Plan, target: Target) {
  const { side, placed, action, given } = plan;
  const { field, spotters } = firingGround(side, plan);
  const working = indicesOf(weaponsOf(placed.design)).filter((weapon) => !weaponFault(placed, weapon));
  return working.map((weapon) => {
    const chosen = action?.ordered?.shots.find((each) => each.weapon === weapon);
    const volleys = [{ ...given.fire?.volleys[0], target, weapons: [weapon] }];
    const alone = declareFire(field, placed, { ...given.fire, volleys }, { spotters });
    const shot = chosen ?? alone.shots[0];
    return {
      label: `${shot ? '' : '🚫 '}${weaponLabel(placed, weapon)}`,
      value: String(weapon + 1),
      description: shot
        ? joined(
            ', ',
            loadName(placed, weapon, shot.profile),
            `${shot.profile.heat} heat`,
            percent(chanceOf(shot.number)),
            shot.recoil && 'recoil risks a fall',
          )
        : `Cannot hit: ${whyWords(alone.held.map(({ why }) => why))}`,
      default: chosen !== undefined,
    };
  });
}

/** Each munition and rate that a weapon of the order could fire. Its value is what a player would type. */
function loadOptions(plan: Plan): Select['options'] {
  const { side, placed, action, given } = plan;
  const { field, spotters } = firingGround(side, plan);
  const choices = indicesOf(weaponsOf(placed.design)).flatMap((weapon) => {
    const fired = action?.ordered?.shots.find((shot) => shot.weapon === weapon);
    const volley =
      given.fire?.volleys.find(({ target }) => target === fired?.line.target) ??
      given.fire?.volleys.find(({ weapons }) => weapons?.includes(weapon) ?? true);
    const profiles = weaponFault(placed, weapon) ? [] : readyProfiles(placed, weapon);
    return volley && profiles.length > 1 ? { weapon, volley, fired, profiles } : [];
  });
  const crowded = sum(choices.map(({ profiles }) => profiles.length)) >= LIMITS.choices;
  // Where the menu cannot hold them all, like weapons are set together.
  const sets = groupBy(choices, ({ weapon }) => (crowded ? mountOf(placed, weapon).item : weapon));
  const options = [...sets.values()].flatMap((set) => {
    const { weapon, volley, fired, profiles } = required(set[0], 'weapon');
    return profiles.map((profile) => {
      const { munition, rate } = profile;
      const order = {
        ...given.fire,
        volleys: [{ ...volley, weapons: [weapon] }],
        loadings: [{ weapon, munition, rate }],
      };
      const {
        shots: [shot],
        held,
        expected,
      } = declareFire(field, placed, order, { spotters });
      const name = set.length > 1 ? `Every ${profile.weapon}` : weaponLabel(placed, weapon);
      const isNow = fired?.profile.munition === munition && fired.profile.rate === rate;
      const load = weaponOf(placed, weapon).rates ? `x${rate}` : `${munition} ammo`;
      return {
        label: `${shot ? (isNow ? '✓ ' : '') : '🚫 '}${name}: ${loadName(placed, weapon, profile)}`,
        value: set.map((each) => `${each.weapon + 1} ${load}`).join(', '),
        description: shot
          ? joined(
              ', ',
              `${profile.heat} heat`,
              percent(chanceOf(shot.number)),
              `about ${expected.toFixed(1)} damage`,
              jamChance(profile) > 0 && `${percent(jamChance(profile))} to jam`,
            )
          : `Cannot hit: ${whyWords(held.map(({ why }) => why))}`,
      };
    });
  });
  const reset = given.fire?.loadings?.length ? [{ label: 'Back to the best for each', value: 'best' }] : [];
  return [...reset, ...options.filter(({ value }) => value.length <= LIMITS.choice)];
}

export function fireRows(plan: Plan): Row[] {
  const { game, unit, fire } = plan;
  if (!fire) return [];
  const order = plan.given.fire;
  const [volley] = order?.volleys ?? [];
  const targets = fire.openings.slice(0, LIMITS.choices - 1).map((opening) => ({
    label: menuName(fire.field, opening.target),
    value: typedName(opening.target),
    description: openingWords(opening),
    default: volley?.target === opening.target,
  }));
  const holdFire = { label: 'Hold fire', value: 'none', default: order?.volleys.length === 0 && !order.choice };
  const weapons = volley ? weaponOptions(plan, volley.target) : [];
  const loads = loadOptions(plan);
  const melee = meleeOptions(plan);
  return [
    row(select(turnId(game, 'target', unit.id), 'Choose a target', [...targets, holdFire])),
    ...(order?.volleys.length === 1 && weapons.length > 1
      ? [row(select(turnId(game, 'weapons', unit.id), 'Choose weapons', weapons, true))]
      : []),
    ...(loads.length > 0 ? [row(select(turnId(game, 'load', unit.id), 'Change a munition or rate', loads))] : []),
    ...(melee.length > 0
      ? [
          row(
            select(turnId(game, 'melee', unit.id), 'Add a melee attack', [
              ...melee.slice(0, LIMITS.choices - 1),
              { label: 'No melee', value: 'none' },
            ]),
          ),
        ]
      : []),
  ];
}
