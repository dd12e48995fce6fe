import { MAX_BRIEFING_LENGTH } from '../../formats/scenario/scenario.js';
import type { Game } from '../../game/game.js';
import { COLOURS } from '../../game/message.js';
import { EDGES } from '../../rules/board/board.js';
import { SIDES } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { choice, optional, text, withLineBreaks } from '../options.js';
import { briefingNote } from './briefing.js';
import { describeRules, RULE_OPTIONS, withRuleOptions } from './ruleOptions.js';
import { stepIn } from './stepIn.js';

const settingsOf = ({ battle: { name, rules, homeEdges }, report, replay }: Game) => [
  `\`name\`: ${userText(name)}`,
  ...describeRules(rules),
  `\`players-edge\`: ${homeEdges.players}`,
  `\`enemy-edge\`: ${homeEdges.enemy}`,
  `\`report\`: ${report}`,
  `\`replay\`: ${replay ? 'on' : 'off'}`,
];

export const settingsCommand = command({
  name: 'battle settings',
  description: "Show or change this battle's house rules, home edges, name and briefing",
  access: GM,
  example: '/battle settings enemy-control:gm round-limit:12',
  options: {
    ...RULE_OPTIONS,
    'players-edge': optional(choice("The players' home edge", EDGES)),
    'enemy-edge': optional(choice("The enemy's home edge", EDGES)),
    report: optional(choice('A round as its story, with the rolls behind buttons, or in full', ['story', 'full'])),
    replay: optional(choice("Whether a round's report has an animated replay, or a still", ['on', 'off'])),
    name: optional(text("The battle's name")),
    briefing: optional(text('What the players are told. \\n starts a new line', { max: MAX_BRIEFING_LENGTH })),
  },
  run(context, values) {
    const game = openGameOf(context);
    const before = game.battle;
    const battle = {
      ...before,
      name: values.name ?? before.name,
      briefing: values.briefing === undefined ? before.briefing : withLineBreaks(values.briefing),
      rules: withRuleOptions(before.rules, values),
      homeEdges: {
        players: values['players-edge'] ?? before.homeEdges.players,
        enemy: values['enemy-edge'] ?? before.homeEdges.enemy,
      },
    };
    if (battle.homeEdges.players === battle.homeEdges.enemy)
      deny(
        `Both sides would have the ${battle.homeEdges.enemy} edge. Set \`players-edge\` and \`enemy-edge\` together.`,
      );
    const limit = values['round-limit'];
    if (limit && limit < before.round) deny(`It is round ${before.round} already. To stop now, use \`/battle end\`.`);
    const replay = values.replay ? values.replay === 'on' : game.replay;
    const posting = { ...game, report: values.report ?? game.report, replay };
    const [was, now] = [settingsOf(game), settingsOf({ ...posting, battle })];
    const changes = now.filter((line) => !was.includes(line));
    if (battle.briefing !== before.briefing) changes.push(briefingNote(battle.briefing));
    if (changes.length > 0)
      stepIn(context, posting, ["The battle's settings change.", ...changes].join('\n'), { battle });
    const description = now.map((line) => (was.includes(line) ? line : `${line} (changed)`)).join('\n');
    const moved = SIDES.some((side) => battle.homeEdges[side] !== before.homeEdges[side]) && battle.units.length > 0;
    return {
      ...(moved && { content: 'Units stay where they are. `/gm set` moves one.' }),
      embeds: [{ title: changes.length > 0 ? 'Settings saved' : 'Settings', color: COLOURS.plain, description }],
    };
  },
});
