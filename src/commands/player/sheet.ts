import { isPlayerRun } from '../../battle/command/command.js';
import { withStandingOrders } from '../../battle/plans/preview.js';
import { dueRound } from '../../battle/state/reinforcements.js';
import { commanderOf } from '../../battle/state/state.js';
import { type Game, isRunning, sideOf, withEveryone } from '../../game/game.js';
import { COLOURS, type EmbedField, type Reply } from '../../game/message.js';
import type { Field } from '../../rules/field.js';
import { designName } from '../../rules/units/design.js';
import { otherNameOf } from '../../rules/units/designNames.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { newMachine } from '../../rules/units/machine.js';
import { newUnit, type Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { fullName, orderWords } from '../../views/names.js';
import { fieldsOf } from '../../views/pages.js';
import { whenAndWhere } from '../../views/reinforcements.js';
import { sheetFacts } from '../../views/sheet/text.js';
import { capitalised, joined, userText } from '../../views/text.js';
import { ANYONE, isGm } from '../access.js';
import { type Context, command } from '../define.js';
import { anyUnitNamed, checkNoBuilding, designNamed, isUnitName, suggestAnyUnit, suggestDesigns } from '../lookup.js';
import { optional, text } from '../options.js';
import { previewOf } from '../previews.js';
import { defaultUnit, lanceOf } from './ownUnits.js';

/** Only its own side and the GM may read a commander's mind. */
async function commandField(context: Context, game: Game, unit: Unit): Promise<EmbedField[]> {
  if (!isGm(context, game) && sideOf(game, context.caller.userId) !== unit.side) return [];
  const battle = withStandingOrders(game.battle, game.orders);
  const { role, nature, discipline, morale, order, backup, controlLost } = commanderOf(battle, unit.id);
  const own = isRunning(game) ? await previewOf(context, 'roundWords', { game, unit }) : undefined;
  const rolls = role !== 'pc' && !unit.robot && traitsOf(unit).hasNerves;
  const value = joined(
    '\n',
    rolls &&
      joined(
        ' · ',
        nature && capitalised(nature),
        role !== 'boss' && `Discipline ${discipline}`,
        morale !== null && `Morale ${morale}`,
      ),
    own && own.control !== 'standing order' && `This round: ${own.words}`,
    own?.control !== 'broken' &&
      !controlLost &&
      `${isPlayerRun(battle, unit) ? 'Ghosting' : 'Order'}: ${orderWords(battle, own?.order ?? order)}`,
    unit.robot && `Back-up: ${orderWords(battle, backup)}`,
  );
  return fieldsOf('Command', value.split('\n'));
}

function titled(title: string, { design }: Unit): string {
  const other = otherNameOf(design);
  return joined(' · ', title, other && userText(other));
}

const sheetReply = (title: string, unit: Unit, extras: EmbedField[] = [], field?: Field): Reply => ({
  embeds: [
    {
      title: titled(title, unit),
      color: COLOURS[unit.side],
      fields: [...sheetFacts(unit, field), ...extras],
    },
  ],
  picture: { kind: 'sheet', unit },
});

export const sheet = command({
  name: 'sheet',
  description: "A unit's record sheet",
  access: ANYONE,
  options: {
    unit: optional(
      text('A unit in the battle, or any known model; by default your own mech', {
        suggest: (context, typed, others) => [
          ...suggestAnyUnit(context, typed, others),
          ...suggestDesigns(context, typed, others),
        ],
      }),
    ),
  },
  run(context, { unit: typed }) {
    const { game, app } = context;
    if (game && typed !== undefined) checkNoBuilding(game, typed);
    // A model's exact name means the one in the battle, if there is one.
    const onField = game && (typed === undefined || isUnitName(game, typed) || /^[ab]\d+$/i.test(typed));
    if (game && onField) {
      const own = lanceOf(context, game).length > 0 ? game : withEveryone(game);
      const unit = typed === undefined ? defaultUnit(context, own) : anyUnitNamed(game, typed);
      if (dueRound(game.battle, unit.id))
        return sheetReply(
          fullName(unit),
          unit,
          fieldsOf('Reinforcement', [`Arrives ${whenAndWhere(game.battle, unit)}.`]),
        );
      return async () => sheetReply(fullName(unit), unit, await commandField(context, game, unit), game.battle);
    }
    const design = designNamed(
      app,
      typed ?? deny('There is no battle in this channel. Name a model with `unit`, such as `Atlas AS7-D`.'),
      // The sheet itself says what is not played.
      true,
    );
    return sheetReply(
      userText(designName(design)),
      newUnit(newMachine(design), { id: 'A1', side: 'players', at: 101, facing: 0 }),
    );
  },
});
