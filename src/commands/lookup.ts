import { dueRound, everyUnit, reinforcementsOf } from '../battle/state/reinforcements.js';
import { classicAmong } from '../content/units/bundled.js';
import { type Game, withEveryone } from '../game/game.js';
import { LIMITS } from '../game/message.js';
import { findByName, type NameMatch, suggestByName } from '../language/names.js';
import { contextFor, withEdgesPlaced } from '../language/orders/context.js';
import { type Reading, readingOf } from '../language/orders/read.js';
import { onBoard, terrainAt } from '../rules/board/board.js';
import { hexName, readHex } from '../rules/board/hex.js';
import { foesOf, unitAt } from '../rules/field.js';
import type { Target } from '../rules/orders.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { type Design, designName } from '../rules/units/design.js';
import { namesOfDesign, otherNameOf } from '../rules/units/designNames.js';
import { isActive, type Unit } from '../rules/units/unit.js';
import type { App } from '../services/app.js';
import { deny } from '../services/refusal.js';
import type { StandingOrder } from '../tactics/standingOrder.js';
import { plainName, unitName } from '../views/names.js';
import { notYetHere } from '../views/reinforcements.js';
import { escapeText, joined, listOf, userText } from '../views/text.js';
import type { Context } from './define.js';
import type { Suggest } from './options.js';

const MOST_OFFERED = 12;

/** The one match, or a refusal that offers what there is. */
export function theOne<T>(
  match: NameMatch<T>,
  typed: string,
  what: string,
  nameOf: (item: T) => string,
  all: readonly T[] = [],
): T {
  if ('found' in match) return match.found;
  const some = (items: readonly T[]) => listOf(items.slice(0, MOST_OFFERED).map(nameOf), 'disjunction');
  if ('ambiguous' in match) return deny(`“${userText(typed)}” could be ${some(match.ambiguous)}. Say which.`);
  const offer = all.length > 0 ? all : match.near;
  return deny(`There is no ${what} “${userText(typed)}”.${offer.length > 0 ? ` Did you mean ${some(offer)}?` : ''}`);
}

const namesOf = (unit: Unit) => [unit.id, unit.pilot.name, ...namesOfDesign(unit.design), plainName(unit)];

/** A building is a target for `/fire` and `/melee` alone. */
export function checkNoBuilding({ battle }: Game, typed: string): void {
  const hex = readHex(typed);
  const building = hex !== undefined && !unitAt(battle, hex) && terrainAt(battle.board, hex).building;
  if (building)
    deny(
      `${hexName(hex)} holds a building, with CF ${building.cf} left, and no unit. \`/fire target:${hexName(hex)}\` shoots at it, and shows the odds.`,
    );
}

/** So that a reinforcement's name is not taken for a typo of some other unit's. */
function checkArrived({ battle }: Game, typed: string): void {
  if (reinforcementsOf(battle).length === 0) return;
  const match = findByName(typed, everyUnit(battle), namesOf);
  const meant = 'found' in match ? [match.found] : 'ambiguous' in match ? match.ambiguous : [];
  const [first] = meant;
  if (first && meant.every(({ id }) => dueRound(battle, id))) deny(notYetHere(battle, first));
}

/** By its map label, its pilot or its model. */
export function unitNamed(game: Game, typed: string, units: readonly Unit[] = game.battle.units): Unit {
  checkArrived(game, typed);
  return theOne(findByName(typed, units, namesOf), typed, 'unit', unitName, units);
}

/** Like `unitNamed`, but it may be a reinforcement that is still to come. */
export const anyUnitNamed = (game: Game, typed: string) => unitNamed(withEveryone(game), typed);

/** Like `unitNamed`, but a name that several units share means the one among `likely`. */
export function unitPreferring(game: Game, typed: string, likely: readonly Unit[], what = 'unit'): Unit {
  checkArrived(game, typed);
  const match = findByName(typed, game.battle.units, namesOf);
  const narrowed =
    'ambiguous' in match ? match.ambiguous.filter((unit) => likely.some(({ id }) => id === unit.id)) : [];
  const [only] = narrowed;
  if (only && narrowed.length === 1) return only;
  return theOne(narrowed.length > 1 ? { ambiguous: narrowed } : match, typed, what, unitName, likely);
}

export function foeNamed(game: Game, attacker: Unit, typed: string): Unit {
  checkNoBuilding(game, typed);
  const hex = readHex(typed);
  const foe =
    (hex !== undefined && unitAt(game.battle, hex)) ||
    unitPreferring(game, typed, foesOf(game.battle, attacker), 'target');
  if (foe.side === attacker.side) deny(`${unitName(foe)} is on your own side.`);
  return isActive(foe) ? foe : deny(`${unitName(foe)} is out of the fight (${foe.fate}). Pick another target.`);
}

/** A foe, or a building by its hex. */
export function targetNamed(game: Game, attacker: Unit, typed: string): Target {
  const hex = readHex(typed);
  if (hex === undefined || unitAt(game.battle, hex)) return foeNamed(game, attacker, typed).id;
  return terrainAt(game.battle.board, hex).building ? hex : deny(`There is no unit or building in ${hexName(hex)}.`);
}

export const suggestUnits =
  (
    pick: (game: Game, context: Context, others: Record<string, string>) => readonly Unit[] = ({ battle }) =>
      battle.units,
  ): Suggest =>
  (context, typed, others) => {
    const units = context.game ? pick(context.game, context, others) : [];
    return suggestByName(typed, units, namesOf, LIMITS.choices).map((unit) => ({
      name: plainName(unit),
      value: unit.id,
    }));
  };

export const suggestAnyUnit = suggestUnits(({ battle }) => everyUnit(battle));

export function designNamed(app: App, typed: string, approximate = false): Design {
  const library = app.library.allowing(approximate);
  const exact = library.design(typed);
  if (exact) return exact;
  const why = library.whyNot('unit', typed);
  if (why) deny(escapeText(why));
  const match = findByName(typed, library.designs, namesOfDesign);
  const classic = 'ambiguous' in match ? classicAmong(match.ambiguous) : undefined;
  return classic ?? theOne(match, typed, 'unit', (design) => userText(designName(design)));
}

export const suggestDesigns: Suggest = ({ app: { library } }, typed) =>
  suggestByName(typed, library.allowing(true).designs, namesOfDesign, LIMITS.choices).map((design) => {
    const value = designName(design);
    const other = otherNameOf(design);
    const name = joined(' ', value, other && `(${other})`);
    return { name: library.design(value) ? name : `${name}: needs approximate`, value };
  });

/** Plain words, read with the units as this one sees them. Restrictions that come alone are added to `standing`. */
export function readingFromWords(
  { battle }: Pick<Game, 'battle'>,
  unit: Unit,
  words: string,
  standing?: StandingOrder,
): Result<Reading> {
  const read = readingOf(withEdgesPlaced(battle, unit, words), { ...contextFor(battle, unit), standing });
  if (!read.ok) return read;
  const { at, via = [] } = read.value.order;
  const off = [...via, at].find((hex) => hex !== undefined && !onBoard(battle.board, hex));
  return off === undefined ? read : refuse(`${hexName(off)} is off the map.`);
}

export function orderFromWords(...asked: Parameters<typeof readingFromWords>): Result<StandingOrder> {
  const read = readingFromWords(...asked);
  return read.ok ? ok(read.value.order) : read;
}

export const isUnitName = (game: Game, typed: string) =>
  !('unknown' in findByName(typed, everyUnit(game.battle), namesOf));

/** A hex or a name, and so not a phrase such as "B1 with the PPC". */
export const isPlainTarget = (game: Game, typed: string) => readHex(typed) !== undefined || isUnitName(game, typed);
