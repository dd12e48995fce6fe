import { awaitsOpening } from '../../battle/state/state.js';
import { attendance, type Game, isOpenForOrders, playersWho } from '../../game/game.js';
import { button, row, turnId } from '../../game/message.js';
import { deny } from '../../services/refusal.js';
import { resolveTurn } from '../../services/resolver.js';
import { roundWords } from '../../views/scenes.js';
import { enemyOrdersWanted } from '../../views/status.js';
import { joined, listOf, mention } from '../../views/text.js';
import { currentGameOf, GM, turnAction } from '../access.js';
import { type Answer, type Context, command } from '../define.js';
import { flag, optional } from '../options.js';

function doneWords({ battle: before }: Game, game: Game): string {
  const after = game.battle;
  if (awaitsOpening(after))
    return `The battle has begun, and waits for the opening move of ${listOf([...attendance(game).keys()].map(mention))}. \`/resolve-turn\` goes on without it.`;
  if (after.phase === 'over') return 'The battle is over. The report is on its way to the channel.';
  if (after.phase === 'enemy-fire')
    return `The players have moved. Give ${enemyOrdersWanted(after)} with \`unit\`, then \`/resolve-turn\` again.`;
  if (after.phase === 'enemy-move')
    return "Give any enemy's `/move` with `unit`, then `/resolve-turn`. The computer moves the rest.";
  return before.round === 0
    ? 'The battle has begun, and round 1 is open.'
    : `Round ${before.round} is resolved, and round ${after.round} is open.`;
}

export const resolving =
  ({ app, caller }: Context, game: Game, note: string | false = false): Answer =>
  async () => {
    const resolution = await resolveTurn(app, game, caller.userId);
    if (resolution.outcome === 'resolved') return { content: joined('\n', doneWords(game, resolution.game), note) };
    return deny(
      resolution.outcome === 'late'
        ? 'That round was resolved a moment ago, so nothing more was done.'
        : 'The round could not be resolved, because of a fault in the bot. Nothing was changed, and every order stands.',
    );
  };

function askThenResolve(context: Context, force: boolean): Answer {
  const game = currentGameOf(context);
  const silent = isOpenForOrders(game) && !force ? playersWho(game, 'awaited') : [];
  if (silent.length === 0) return resolving(context, game);
  return {
    content: `${listOf(silent.map(mention))} ${silent.length === 1 ? 'has' : 'have'} not ordered for ${roundWords(game.battle)}. Resolve it anyway, ghosting them?`,
    components: [row(button('Ghost them and resolve', turnId(game, 'resolve', 'force'), 'danger'))],
  };
}

export const resolveTurnCommand = command({
  name: 'resolve-turn',
  description: 'Resolve the round and post it',
  example: '/resolve-turn',
  access: GM,
  options: { force: optional(flag('Ghost anyone who has not ordered, without asking')) },
  run: (context, { force = false }) => askThenResolve(context, force),
});

export const resolveAction = turnAction({
  name: 'resolve',
  access: GM,
  run: (context, [force]) => askThenResolve(context, force === 'force'),
});
