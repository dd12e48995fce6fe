import { leaderOf } from '../../battle/command/muster.js';
import { jamRobots, robotsOf } from '../../battle/edits/edits.js';
import { deny } from '../../services/refusal.js';
import { boldName, unitName } from '../../views/names.js';
import { listOf } from '../../views/text.js';
import { GM, runningGameOf } from '../access.js';
import { command } from '../define.js';
import { suggestUnits, unitNamed } from '../lookup.js';
import { text } from '../options.js';
import { stepIn } from './stepIn.js';

export const jamCommand = command({
  name: 'gm jam',
  description: "Jam a mech's Controllers, so that its robots follow their back-up orders for good",
  access: GM,
  options: {
    unit: text('The mech with the Controller, or one of its robots', {
      suggest: suggestUnits(({ battle }) => battle.units.filter(({ id }) => robotsOf(battle, id).length > 0)),
    }),
  },
  run(context, options) {
    const game = runningGameOf(context);
    const unit = unitNamed(game, options.unit);
    const owner = unit.robot ? leaderOf(game.battle, unit) : unit.id;
    const robots = owner === null ? [] : robotsOf(game.battle, owner);
    if (owner === null || robots.length === 0) deny(`No robot is under control through ${unitName(unit)}.`);
    const note = `The Controllers of ${boldName(unitNamed(game, owner))} are jammed.`;
    stepIn(context, game, note, jamRobots(game.battle, robots));
    return { content: `${note} Back-up orders take over for ${listOf(robots.map(unitName))}.` };
  },
});
