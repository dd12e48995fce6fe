import { randomBytes } from 'node:crypto';
import { asIfArrived } from '../../battle/state/reinforcements.js';
import type { Battle } from '../../battle/state/state.js';
import { forcesFault, forcesOf } from '../../campaign/eras.js';
import { FORCE_MIXES } from '../../content/forces.js';
import { activeOn, unitOf } from '../../rules/field.js';
import { sum } from '../../rules/lists.js';
import { pointsOf } from '../../rules/units/battleValue.js';
import type { Side, Unit } from '../../rules/units/unit.js';
import { denyIf, openCampaign } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { fullName } from '../../views/names.js';
import { lateWarning, whenAndWhere } from '../../views/reinforcements.js';
import { battleScene } from '../../views/scenes.js';
import { joined, plural, userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { eraOption } from '../eraOption.js';
import { arrivesOption, choice, integer, optional, text } from '../options.js';
import { stepIn } from './stepIn.js';

const worthOf = ({ design, pilot }: Unit) => pointsOf(design, pilot);
const strengthOf = (battle: Battle, side: Side) => sum(activeOn(asIfArrived(battle), side).map(worthOf));

export const generateCommand = command({
  name: 'battle generate',
  description: 'Add an enemy force, generated to a points budget',
  access: GM,
  example: '/battle generate points:30 mix:combined',
  options: {
    points: optional(
      integer("The budget, at 100 BV a point. Unless given, enough to match the players' side", 1, 1000),
    ),
    mix: optional(choice('What it is made of; mechs unless given', FORCE_MIXES)),
    era: eraOption,
    count: optional(integer('How many units', 1, 60)),
    gunnery: optional(integer('Their Gunnery; 4 unless given', 0, 8)),
    piloting: optional(integer('Their Piloting; 5 unless given', 0, 8)),
    seed: optional(text('The same seed and options give the same force. It has no bearing on the dice')),
    arrives: arrivesOption,
  },
  run(context, { points: budget, mix = 'mechs', era: asked, count, gunnery = 4, piloting = 5, seed: chosen, arrives }) {
    const { planning } = context.app;
    const game = openGameOf(context);
    const campaign = game.contract && openCampaign(context.app, game.contract.campaignId);
    denyIf(campaign && forcesFault(asked, campaign.era));
    const era = asked ?? (campaign ? forcesOf(campaign.era)[0] : undefined);
    const seed = chosen ?? planning.once(() => randomBytes(3).toString('hex'));
    const points = budget ?? strengthOf(game.battle, 'players') - strengthOf(game.battle, 'enemy');
    if (points < 1) deny("The enemy is worth as much as the players' side already. Give a budget with `points`.");
    const { battle, ids } = orDeny(
      planning.need('enemyForce', {
        battle: game.battle,
        request: { points, mix, era, count, seed, arrives, skills: { gunnery, piloting } },
      }),
    );
    const units = ids.map((id) => unitOf(asIfArrived(battle), id));
    const lines = units.map((unit) => `- **${fullName(unit)}** ${whenAndWhere(battle, unit)}`);
    stepIn(
      context,
      game,
      [
        `Enemy reinforcements ${battle.units.length > game.battle.units.length ? 'arrive' : 'are on their way'}.`,
        ...lines,
      ].join('\n'),
      { battle },
    );
    const content = joined(
      '\n',
      `Added ${plural(units.length, 'unit')} worth ${sum(units.map(worthOf))} of ${plural(points, 'point')}, from seed ${userText(seed)}.`,
      ...lines,
      `The sides are now worth ${strengthOf(battle, 'players')} (players) and ${strengthOf(battle, 'enemy')} (enemy). \`/battle forecast\` shows how fair that is.`,
      lateWarning(battle, arrives),
    );
    return { content, picture: { kind: 'map', scene: battleScene(battle) } };
  },
});
