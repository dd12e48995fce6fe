import { type Battle, commanderOf } from '../battle/state/state.js';
import { type Attendance, attendance, type Game, playersWho } from '../game/game.js';
import { button, COLOURS, type Embed, type Message, type Row, row, turnId } from '../game/message.js';
import { activeOn } from '../rules/field.js';
import { freeMechs, joinButton } from './briefing.js';
import { paginate } from './pages.js';
import { objectiveFields, rosterFields } from './roster.js';
import { phaseWords } from './scenes.js';
import { joined, listOf, mention, timestamp, userText } from './text.js';

const ATTENDANCE: [Attendance, string][] = [
  ['awaited', '⏳ Waiting for'],
  ['ordered', '📝 Has ordered:'],
  ['ready', '✅ Ready:'],
  ['away', '💤 Away:'],
];

export function attendanceLines(game: Game): string[] {
  const states = [...attendance(game)];
  return ATTENDANCE.flatMap(([state, words]) => {
    const users = states.flatMap(([user, own]) => (own === state ? mention(user) : []));
    return users.length > 0 ? `${words} ${users.join(', ')}` : [];
  });
}

/** What a GM who runs the enemy can give at this pause. */
export function enemyOrdersWanted(battle: Battle): string {
  if (battle.phase !== 'enemy-fire') return "any enemy's `/move`";
  const bosses = activeOn(battle, 'enemy').filter(({ id }) => commanderOf(battle, id).waiting);
  const moves = bosses.length > 0 && `the \`/move\` of ${listOf(bosses.map(({ id }) => id))}, and`;
  return joined(' ', moves, "any enemy's `/fire` or `/melee`");
}

function waitingLines(game: Game): string[] {
  const { battle, clock } = game;
  if (battle.phase === 'over') return [];
  if (battle.phase !== 'orders') {
    return [`⏳ Waiting for the GM, who may give ${enemyOrdersWanted(battle)} by hand. \`/resolve-turn\` goes on.`];
  }
  const deadline =
    clock.dueAt !== null &&
    `⏰ Orders close ${timestamp(clock.dueAt)}${clock.auto ? ', when the round resolves by itself' : ''}.`;
  return [...attendanceLines(game), ...(deadline ? [deadline] : [])];
}

export const statusEmbed = (game: Game): Embed => ({
  title: `${phaseWords(game.battle)} · ${userText(game.battle.name)}`,
  color: COLOURS.good,
  description: joined('\n', ...waitingLines(game)),
  fields: [...objectiveFields(game), ...rosterFields(game)],
});

export function statusButtons(game: Game): Row[] {
  const { phase } = game.battle;
  if (phase === 'over') return [];
  const resolve = button(phase === 'orders' ? 'Resolve (GM)' : 'Go on (GM)', turnId(game, 'resolve'));
  if (phase !== 'orders') return [row(resolve)];
  return [
    row(
      button('Move', turnId(game, 'panel', 'move'), 'primary'),
      button('Fire', turnId(game, 'panel', 'fire'), 'primary'),
      button('Ready', turnId(game, 'ready'), 'good'),
      ...(freeMechs(game).length > 0 ? [joinButton(game)] : []),
      resolve,
    ),
  ];
}

/** The one post that always shows the field and who is awaited. It is edited in place, so it must be one message. */
export function statusMessage(game: Game): Message {
  const { phase, round } = game.battle;
  const pings = phase === 'orders' ? playersWho(game, 'awaited', 'ordered', 'ready') : game.gms;
  const call =
    phase === 'orders'
      ? `Round ${round}: give your \`/turn\`, such as \`FFRF, shoot the nearest\`, or use the buttons.`
      : "The enemy's orders, please.";
  const [first, ...rest] = paginate({ embeds: [statusEmbed(game)] });
  const [embed] = first?.embeds ?? [];
  const cut = rest.length > 0 || (first?.embeds?.length ?? 0) > 1;
  return {
    content: joined(' ', ...pings.slice(0, 60).map(mention), call),
    pings: pings.slice(0, 60),
    embeds: [{ ...embed, ...(cut && { footer: { text: 'Too many units to list here: /status has them all.' } }) }],
    components: statusButtons(game),
  };
}
