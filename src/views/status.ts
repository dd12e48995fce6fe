import { awaitsOpening, type Battle, commanderOf } from '../battle/state/state.js';
import { type Attendance, attendance, type Game, isOpenForOrders, playersWho } from '../game/game.js';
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
  if (!isOpenForOrders(game)) {
    return [`⏳ Waiting for the GM, who may give ${enemyOrdersWanted(battle)} by hand. \`/resolve-turn\` goes on.`];
  }
  const deadline =
    clock.dueAt !== null &&
    `⏰ Orders close ${timestamp(clock.dueAt)}${clock.auto ? ', when the round resolves by itself' : ''}.`;
  const gmGoesOn =
    awaitsOpening(battle) &&
    battle.rules.enemyControl === 'gm' &&
    'The GM moves the rest, then goes on with `/resolve-turn`.';
  return [...attendanceLines(game), deadline, gmGoesOn].filter((line) => line !== false);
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
  const [move, ready] = [
    button('Move', turnId(game, 'panel', 'move'), 'primary'),
    button('Ready', turnId(game, 'ready'), 'good'),
  ];
  if (awaitsOpening(game.battle)) return [row(move, ready, resolve)];
  if (phase !== 'orders') return [row(resolve)];
  return [
    row(
      move,
      button('Fire', turnId(game, 'panel', 'fire'), 'primary'),
      ready,
      ...(freeMechs(game).length > 0 ? [joinButton(game)] : []),
      resolve,
    ),
  ];
}

function callFor(game: Game): { pings: string[]; call: string } {
  const { battle, gms } = game;
  const players = playersWho(game, 'awaited', 'ordered', 'ready');
  if (battle.phase === 'orders')
    return {
      pings: players,
      call: `Round ${battle.round}: give your \`/turn\`, such as \`FFRF, shoot the nearest\`, or use the buttons.`,
    };
  if (!awaitsOpening(battle)) return { pings: gms, call: "The enemy's orders, please." };
  const pings = [...new Set([...players, ...(battle.rules.enemyControl === 'gm' ? gms : [])])];
  return { pings, call: 'The enemy moves first: give your opening `/move`, then `/ready`.' };
}

/** The one post that always shows the field and who is awaited. It is edited in place, so it must be one message. */
export function statusMessage(game: Game): Message {
  const { pings, call } = callFor(game);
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
