import { hasPosted } from '../battle/command/command.js';
import { retakesOf } from '../battle/retakes.js';
import { awaitsOpening, stepKey } from '../battle/state/state.js';
import type { Game } from '../game/game.js';
import { transaction } from '../store/database.js';
import { loadGame, saveGame } from '../store/games.js';
import { sha256 } from '../store/json.js';
import { takesOf } from '../store/steps.js';
import { briefingMessage } from '../views/briefing.js';
import { mention } from '../views/text.js';
import type { App } from './app.js';
import { post } from './record/post.js';
import { beginTurn, postReport, recordStep } from './record/record.js';
import type { Stepped } from './workers/stepper.js';

function retakesFor(app: App, game: Game): Record<string, number> {
  const takes = takesOf(app.db, game.id, stepKey(game.battle)).filter(({ seedHash }) => seedHash === sha256(game.seed));
  const earlier = takes.map(({ orders }) => orders);
  return retakesOf(game.battle, earlier, game.orders);
}

function commit(app: App, before: Game, by: string | null, retakes: Record<string, number>, stepped: Stepped): Game {
  const { battle, events, decisions, rolls } = stepped;
  let game = before;
  if (before.battle.phase === 'setup') {
    game = recordStep(app, game, { kind: 'setup', by, battle: before.battle });
    post(app, game, briefingMessage(game, sha256(game.seed)));
  }
  game = recordStep(app, game, {
    kind: 'advance',
    by,
    battle,
    orders: before.orders,
    retakes,
    decisions,
    rolls,
    events,
  });
  // Until the opening move is made, there is seldom anything to tell.
  if (!awaitsOpening(battle) || events.some(({ type }) => type !== 'step')) postReport(app, game, { events, retakes });
  const anyoneOrdered =
    before.ready.length > 0 || Object.values(before.orders).some((orders) => hasPosted(orders) || orders.standing);
  const idle =
    before.battle.phase === 'orders' ? (anyoneOrdered ? 0 : before.clock.idleRounds + 1) : before.clock.idleRounds;
  return beginTurn(app, { ...game, orders: stepped.orders, clock: { ...game.clock, idleRounds: idle } });
}

function pause(app: App, game: Game): void {
  saveGame(app.db, { ...game, faulted: true, clock: { ...game.clock, remindAt: null, dueAt: null } });
  const content = `${game.gms.map(mention).join(' ')} The round could not be resolved, because of a fault in the bot, so this battle is paused. Nothing was changed and every order stands. Try \`/resolve-turn\` again, perhaps after changing an order; the fault is in the bot's log.`;
  post(app, game, { content, pings: game.gms });
}

export type Resolution = { outcome: 'resolved'; game: Game } | { outcome: 'late' | 'faulted' };

/**
 * Plays the game's next step and owes the channel its report, all or nothing.
 * `turn` is the one that the caller saw: if another has begun since, nothing happens. `by` is null for the clock.
 */
export function resolveTurn(
  app: App,
  { id, channelId, turn }: Pick<Game, 'id' | 'channelId' | 'turn'>,
  by: string | null,
): Promise<Resolution> {
  return app.turnstile.pass(channelId, async () => {
    const game = loadGame(app.db, id);
    if (!game || game.turn !== turn || game.battle.phase === 'over') return { outcome: 'late' };
    const retakes = retakesFor(app, game);
    const stepped = await app.stepper
      .step(
        { battle: game.battle, orders: game.orders, seed: game.seed, retakes },
        { guildId: game.guildId, userId: by },
      )
      .catch((error: unknown) => {
        app.log.error({ err: error, game: id, round: game.battle.round }, 'a round failed');
        return undefined;
      });
    // The outbox does not queue here, and may have noted a delivery meanwhile.
    const resolution = transaction(app.db, (): Resolution => {
      const fresh = loadGame(app.db, id) ?? game;
      if (stepped) return { outcome: 'resolved', game: commit(app, fresh, by, retakes, stepped) };
      pause(app, fresh);
      return { outcome: 'faulted' };
    });
    app.flush(channelId);
    return resolution;
  });
}
