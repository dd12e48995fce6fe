import { ordersWithout, removeUnit, unitsNaming } from '../../battle/edits/edits.js';
import { subjectOf } from '../../battle/edits/objectiveEdits.js';
import { withStandingOrders } from '../../battle/plans/preview.js';
import { asIfArrived, dueRound } from '../../battle/state/reinforcements.js';
import { combatantsOf } from '../../battle/state/state.js';
import { playerOf } from '../../game/game.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { boldName, objectiveWords, unitName } from '../../views/names.js';
import { joined, listOf } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { anyUnitNamed, suggestUnits } from '../lookup.js';
import { text } from '../options.js';
import { done, stepIn } from './stepIn.js';

const without = <T>(record: Record<string, T>, id: string) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));

export const removeCommand = command({
  name: 'gm remove',
  description: 'Take a unit off the field',
  access: GM,
  options: { unit: text('The unit', { suggest: suggestUnits(({ battle }) => combatantsOf(asIfArrived(battle))) }) },
  run(context, options) {
    const game = openGameOf(context);
    const { battle } = game;
    const unit = anyUnitNamed(game, options.unit);
    const isDue = dueRound(battle, unit.id) !== undefined;
    if (!isDue && !combatantsOf(battle).some(({ id }) => id === unit.id))
      deny(`${unitName(unit)} is out of the fight already (${unit.fate}).`);
    const dropped = battle.objectives.filter((each) => each.state === 'open' && subjectOf(each) === unit.id);
    const note = [
      `${boldName(unit)} ${isDue ? 'will not arrive after all' : 'is taken off the field'}.`,
      ...dropped.map((objective) => `This objective goes with it. ${objectiveWords(battle, objective)}.`),
    ].join('\n');
    const seats = battle.phase === 'setup' || isDue ? without(game.seats, unit.id) : game.seats;
    const changed = { ...game, seats, orders: ordersWithout(battle, game.orders, unit.id) };
    const bereft = unitsNaming(withStandingOrders(battle, game.orders), unit.id);
    const lapse = (units: Unit[]) =>
      units.length > 0 && `The orders of ${listOf(units.map(unitName))} named it, and go on without it.`;
    // Once the battle has begun, the players are called back by a post of its own.
    const theirs = battle.phase === 'setup' && lapse(bereft.filter((each) => playerOf(game, each)));
    const announce = unit.id in game.seats || theirs !== false;
    const after = stepIn(context, changed, joined('\n', note, theirs), { ...removeUnit(battle, unit.id), announce });
    const isBriefed = battle.phase === 'setup' && battle.briefing?.split(/\W/).includes(unit.id);
    const stale = isBriefed && `The briefing still names ${unit.id}. \`/battle briefing\` changes it.`;
    return done(after, joined('\n', note, lapse(bereft), stale));
  },
});
