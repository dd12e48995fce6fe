import { edited } from '../../battle/edits/edits.js';
import { editUnit } from '../../battle/edits/unitEdits.js';
import { readLoads } from '../../language/munitions.js';
import { rearmed } from '../../rules/units/rearming.js';
import { orDeny } from '../../services/refusal.js';
import { binLines, loadLines } from '../../views/bins.js';
import { boldName } from '../../views/names.js';
import { GM, gameOf, openGameOf } from '../access.js';
import { command } from '../define.js';
import { anyUnitNamed, suggestAnyUnit } from '../lookup.js';
import { munitionOption } from '../munitionOption.js';
import { text } from '../options.js';
import { done, stepIn } from './stepIn.js';

export const rearmCommand = command({
  name: 'gm rearm',
  description: "See or change the munition in each of a unit's ammo bins",
  access: GM,
  example: '/gm rearm unit:B1 munition:bin 1 inferno',
  options: {
    unit: text('Whose bins', { suggest: suggestAnyUnit }),
    munition: munitionOption((context, { unit = '' }) => anyUnitNamed(gameOf(context), unit)),
  },
  run(context, { unit: named, munition }) {
    const game = openGameOf(context);
    const unit = anyUnitNamed(game, named);
    const loads = munition ? orDeny(readLoads(unit, munition)) : [];
    if (loads.length === 0) {
      const heading = `${boldName(unit)}${munition ? ' holds that already, so nothing was changed.' : ''}`;
      return { content: [heading, ...binLines(unit)].join('\n') };
    }
    const machine = rearmed(unit, loads);
    const battle = orDeny(editUnit(game.battle, unit.id, { machine }));
    const note = [`${boldName(unit)} is rearmed.`, ...loadLines(machine, loads)].join('\n');
    return done(stepIn(context, game, note, edited(battle)), note);
  },
});
