import { deploymentFaults, deployUnit, zoneHexes, zoneWords } from '../../battle/edits/deployment.js';
import { asIfArrived, dueRound } from '../../battle/state/reinforcements.js';
import type { Battle } from '../../battle/state/state.js';
import { playerOf, withEveryone } from '../../game/game.js';
import type { Reply } from '../../game/message.js';
import { unitOf } from '../../rules/field.js';
import type { Unit } from '../../rules/units/unit.js';
import { campaignBehind } from '../../services/campaign/aftermath.js';
import { stirred } from '../../services/campaign/waits.js';
import { post } from '../../services/record/post.js';
import { deny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { boldName } from '../../views/names.js';
import { whenAndWhere } from '../../views/reinforcements.js';
import { battleScene } from '../../views/scenes.js';
import { escapeText, joined, mention } from '../../views/text.js';
import { openGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { suggestUnits } from '../lookup.js';
import { facing, hex, optional, text } from '../options.js';
import { orderableBy, ownUnit } from './ownUnits.js';

/** The map with only the hexes marked that this unit may start in. */
function choicesMap(battle: Battle, unit: Unit): Pick<Reply, 'picture'> {
  const faultIn = deploymentFaults(battle, unit);
  const zone = zoneHexes(battle, unit.side);
  const zones = [{ side: unit.side, hexes: zone.filter((each) => !faultIn(each)) }];
  const marks = { zones, subtitle: `Where ${unit.id} can start`, focus: [...zone, unit.at] };
  return { picture: { kind: 'map', scene: battleScene(battle, marks) } };
}

const startWords = (battle: Battle, unit: Unit) =>
  `${boldName(unit)} ${dueRound(battle, unit.id) ? 'arrives' : 'starts'} ${whenAndWhere(battle, unit)}.`;

export const deploy = command({
  name: 'deploy',
  description: "Pick your starting hex and facing, before the battle begins. Alone, it shows your side's zone",
  example: '/deploy at:0816 facing:NE',
  access: PLAYERS,
  options: {
    at: optional(hex("A hex in your side's zone")),
    facing: optional(facing('By default as it faces now')),
    unit: optional(
      text('Which of your units; by default your own mech', {
        suggest: suggestUnits((game, context) => orderableBy(context, withEveryone(game))),
      }),
    ),
  },
  run(context, options) {
    const { app, caller } = context;
    const game = openGameOf(context);
    if (game.battle.phase !== 'setup')
      deny('The battle has begun, so starting hexes are fixed. `/move` moves your mech, and the GM can use `/gm set`.');
    const unit = ownUnit(context, withEveryone(game), options.unit);
    const { at = unit.at, facing: way = unit.facing } = options;
    if (at === unit.at && way === unit.facing) {
      const how = `Your zone is ${zoneWords(game.battle, unit.side)}. Pick a marked hex with \`/deploy at:\`, and a \`facing\` if you like.`;
      return { content: joined(' ', startWords(game.battle, unit), how), ...choicesMap(game.battle, unit) };
    }
    const deployed = deployUnit(game.battle, unit, at, way);
    if (!deployed.ok) deny(`${escapeText(deployed.error)} \`/deploy\` alone shows where ${unit.id} can start.`);
    const { battle } = saveGame(app.db, { ...game, battle: deployed.value });
    const campaign = campaignBehind(app, game);
    if (campaign) stirred(app, campaign);
    const placed = unitOf(asIfArrived(battle), unit.id);
    const player = playerOf(game, unit);
    const byGm = player !== caller.userId;
    // Like the rest of the set-up, what a GM does with the computer's units is their own business.
    if (player)
      post(app, game, {
        content: joined(' ', startWords(battle, placed), byGm && `The GM, ${mention(caller.userId)}, chose that.`),
      });
    return {
      content: `${startWords(battle, placed)} You can change that until the battle begins.`,
      ...choicesMap(battle, placed),
    };
  },
});
