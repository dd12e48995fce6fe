import { isOutOfContact } from '../../battle/command/command.js';
import { commanderOf } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { findByName } from '../../language/names.js';
import { groupBy } from '../../rules/lists.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { loadCampaign } from '../../store/campaigns.js';
import type { Context } from '../define.js';
import { isUnitName, suggestUnits } from '../lookup.js';
import type { Suggest } from '../options.js';
import { lanceOf, orderableBy, ownUnit } from './ownUnits.js';

const takingOrders = (context: Context, game: Game) => orderableBy(context, game).filter(({ id }) => !game.seats[id]);

/** The caller's lance mates that can hear; for a GM who has none, the enemy. */
function allOf(context: Context, game: Game): Unit[] {
  const { battle } = game;
  const mates = lanceOf(context, game).filter(({ id }) => !game.seats[id]);
  const units = mates.length > 0 ? mates : takingOrders(context, game).filter(({ side }) => side === 'enemy');
  const listening = units.filter((unit) => {
    const { broken, controlLost } = commanderOf(battle, unit.id);
    return !broken && !controlLost && !isOutOfContact(battle, unit);
  });
  return listening.length > 0 ? listening : deny('You have no lance mate that can take an order.');
}

/** Mercenary bands and auxiliary units, by name. */
function bandsOf(context: Context, game: Game): [name: string, units: Unit[]][] {
  const company = game.contract ? loadCampaign(context.app.db, game.contract.campaignId) : undefined;
  const bandOf = ({ id }: Unit) => {
    const posting = company?.postings.find(({ gameId, label }) => gameId === game.id && label === id);
    return company?.bands.find((band) => band.id === posting?.source)?.name ?? commanderOf(game.battle, id).group;
  };
  return [...groupBy(takingOrders(context, game), bandOf)].flatMap(([name, units]) => (name ? [[name, units]] : []));
}

/** One unit, `all`, a band, or a list of those. Of an auxiliary unit, which shares one order, it gives one member. */
export function unitsToOrder(context: Context, game: Game, typed: string): Unit[] {
  const bands = bandsOf(context, game);
  const one = (name: string): Unit[] | undefined => {
    if (/^(all|everyone|everybody|(the |my )?(whole )?lance)$/i.test(name)) return allOf(context, game);
    const band = findByName(name, bands, ([title]) => ['', title]);
    const isExact = 'found' in band && band.found[0].toLowerCase() === name.toLowerCase();
    if (isUnitName(game, name) && !isExact) return [ownUnit(context, game, name)];
    return 'found' in band ? band.found[1] : undefined;
  };
  const names = typed
    .split(/[,;&+]|\band\b|(?<=\b[ab]\d+)\s+(?=[ab]\d+\b)/i)
    .map((name) => name.trim())
    .filter(Boolean);
  const units =
    one(typed) ?? (names.length > 0 ? names : [typed]).flatMap((name) => one(name) ?? [ownUnit(context, game, name)]);
  const sharing = groupBy(units, ({ id, side }) => `${side} ${commanderOf(game.battle, id).group ?? id}`);
  return [...sharing.values()].flatMap((members) => members.slice(0, 1));
}

export const suggestOrdered: Suggest = (context, typed, others) => {
  const units = suggestUnits((game) => takingOrders(context, game))(context, typed, others);
  const several = context.game && takingOrders(context, context.game).length > 1;
  const names = context.game && several ? ['all', ...bandsOf(context, context.game).map(([name]) => name)] : [];
  const begun = names.filter((name) => name.toLowerCase().startsWith(typed.trim().toLowerCase()));
  return [...units, ...begun.map((name) => ({ name, value: name }))];
};
