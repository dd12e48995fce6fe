import type { FireOrder } from '../../battle/state/orders.js';
import type { Game } from '../../game/game.js';
import { MAX_ORDER_LENGTH } from '../../language/orders/read.js';
import type { TypedFire } from '../../language/turns/read.js';
import { MAX_WEAPONS_LENGTH, withLoadings } from '../../language/weapons/choice.js';
import { firesIndirectly } from '../../rules/equipment/profile.js';
import { indicesOf } from '../../rules/lists.js';
import { twistSchema, type Volley } from '../../rules/orders.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { orderWords, unitName } from '../../views/names.js';
import { escapeText, joined } from '../../views/text.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { isPlainTarget, orderFromWords, targetNamed } from '../lookup.js';
import { choice, flag, optional, type Suggest, text } from '../options.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';
import { checkTwist, weaponsNamed } from './shots.js';
import { orderByHand } from './turnBuffer.js';
import { fireFor, saysOnly, turnFromWords } from './typedTurn.js';
import { suggestWeapons } from './weaponSuggestions.js';

export const meansNone = (typed: string) => /^(none|nobody|no ?one|nothing|hold( fire)?)$/i.test(typed);

function indirectWeapons(unit: Unit): number[] {
  const lrms = indicesOf(weaponsOf(unit.design)).filter((weapon) => firesIndirectly(mountOf(unit, weapon).item));
  return lrms.length > 0 ? lrms : deny(`Only LRMs fire indirectly, and ${unitName(unit)} has none.`);
}

/** A weapon given to the new target is taken from the old ones. More weapons for an old target join its volley. */
function withVolley(earlier: Volley[], added: Volley): Volley[] {
  const kept = earlier.find(({ target }) => target === added.target)?.weapons ?? [];
  const volley = { ...added, weapons: added.weapons && [...new Set([...kept, ...added.weapons])] };
  const without = (other: Volley) => other.weapons?.filter((weapon) => !volley.weapons?.includes(weapon)) ?? null;
  // An old target keeps its place, since the first is the primary one.
  const volleys = earlier.map((other) =>
    other.target === volley.target ? volley : { ...other, weapons: without(other) },
  );
  return [...volleys.filter(({ weapons }) => weapons?.length !== 0), ...(volleys.includes(volley) ? [] : [volley])];
}

/** Nothing for a name, known or not, which is looked up as one. */
function shotsInWords(game: Game, unit: Unit, typed: string): TypedFire | undefined {
  if (isPlainTarget(game, typed)) return undefined;
  const read = turnFromWords(game, unit, `fire ${typed}`);
  if (!read.ok) return /^(the )?\S+( \S*\d\S*)?$/i.test(typed) ? undefined : orDeny(read);
  if (!saysOnly(read.value, 'fire'))
    deny('That is more than shots. `/turn` takes a move, shots and melee in one line.');
  const { volleys = [], ...limits } = read.value.fire ?? {};
  const isBare =
    Object.keys(limits).length === 0 && volleys.every(({ targets, weapons }) => targets.length === 0 && !weapons);
  return isBare ? undefined : read.value.fire;
}

const suggestTargets: Suggest = (context, typed, others) => [
  ...suggestFoes(context, typed, others).slice(0, 24),
  ...('none'.startsWith(typed.toLowerCase()) ? [{ name: 'none: hold fire', value: 'none' }] : []),
];

export const fire = command({
  name: 'fire',
  description: 'Declare shots, replacing the last declaration',
  example: '/fire target:B1 weapons:PPC, 2 ML',
  access: PLAYERS,
  options: {
    target: text('A foe, "B1 with the PPC", "B2, otherwise B4", a building\'s hex, or none to hold fire', {
      max: MAX_ORDER_LENGTH,
      suggest: suggestTargets,
    }),
    weapons: optional(
      text('all, 1,3 or PPC, 2 ML, LB10 cluster, RAC x6. By default the best set that stays cool', {
        max: MAX_WEAPONS_LENGTH,
        suggest: suggestWeapons,
      }),
    ),
    backup: optional(text('A second choice, if the target cannot be hit', { suggest: suggestFoes })),
    twist: optional(choice('Torso twist, or flip the arms. By default, whatever helps', twistSchema.options)),
    indirect: optional(flag("Fire LRMs by a friend's spotting. By default, whenever there is no sight of your own")),
    also: optional(flag('Add this as a second target, keeping the first')),
    intent: optional(text('What you are after, in plain words, if no shot can hit', { max: MAX_ORDER_LENGTH })),
    unit: unitOption,
  },
  run(context, options) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, options.unit);
    if (meansNone(options.target)) return orderByHand(context, game, unit, { fire: { volleys: [] } }, 'fire');
    const { twist, indirect, also } = options;
    const said = shotsInWords(game, unit, options.target);
    if (said) {
      if (
        also ||
        indirect !== undefined ||
        options.backup ||
        options.intent ||
        (options.weapons && said.volleys.some(({ weapons }) => weapons))
      )
        deny('With a phrase for `target`, say it all there: `B1 with the PPC, otherwise B2`.');
      const volleys = said.volleys.map((volley) => ({ weapons: options.weapons, ...volley }));
      return orderByHand(
        context,
        game,
        unit,
        { fire: fireFor(game, unit, { ...said, volleys, ...(twist && { twist }) }) },
        'fire',
      );
    }
    const target = targetNamed(game, unit, options.target);
    if (twist) checkTwist(unit, twist);
    const byDefault = indirect ? indirectWeapons(unit) : null;
    const named = options.weapons === undefined ? undefined : weaponsNamed(game, unit, target, options.weapons);
    const weapons = named?.weapons ?? byDefault;
    const backup = options.backup === undefined ? undefined : targetNamed(game, unit, options.backup);
    // An intent is only a last resort, so one that cannot be read does not cost the shots.
    const intent = options.intent === undefined ? undefined : orderFromWords(game, unit, options.intent);
    const earlier = also ? game.orders[unit.id]?.fire : undefined;
    const order: FireOrder = {
      ...earlier,
      volleys: withVolley(earlier?.volleys ?? [], { target, weapons, ...(indirect !== undefined && { indirect }) }),
      ...(named && { loadings: withLoadings(earlier?.loadings, named) }),
      ...(backup !== undefined && { backup }),
      ...(twist && { twist }),
      ...(intent?.ok && { intent: intent.value }),
    };
    const notes = joined(
      ' ',
      intent &&
        (intent.ok
          ? `Your intent reads as: ${orderWords(game.battle, intent.value)}.`
          : `Your intent was left out: ${escapeText(intent.error)}`),
      indirect && 'Indirect fire needs a friend to `/spot` the target.',
    );
    return orderByHand(context, game, unit, { fire: order }, 'fire', notes);
  },
});
