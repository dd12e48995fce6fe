import { randomBytes } from 'node:crypto';
import { retired } from '../../battle/edits/edits.js';
import { withStandingOrders } from '../../battle/plans/preview.js';
import type { Orders } from '../../battle/state/orders.js';
import { asIfArrived, everyUnit } from '../../battle/state/reinforcements.js';
import { type Battle, type Commander, stepKey } from '../../battle/state/state.js';
import { type Game, playerOf } from '../../game/game.js';
import { COLOURS, type Message } from '../../game/message.js';
import { findUnit } from '../../rules/field.js';
import { required } from '../../rules/result.js';
import { isActive } from '../../rules/units/unit.js';
import { makeLatest, type StoredGame } from '../../store/games.js';
import { sha256 } from '../../store/json.js';
import { cancelPosts } from '../../store/posts.js';
import { lastTakeOf, loadStep, stepRow } from '../../store/steps.js';
import { recordFooter } from '../../views/report/report.js';
import { escapeText, joined, listOf, mention, plural } from '../../views/text.js';
import type { App } from '../app.js';
import { unsettleBattle } from '../campaign/aftermath.js';
import { deny } from '../refusal.js';
import { post } from './post.js';
import { beginTurn, recordStep } from './record.js';

interface Moment {
  battle: Battle;
  orders: Orders;
}

const battleAt = (app: App, game: Game, revision: number) =>
  required(loadStep(app.db, game.id, revision), `step ${revision}`).battle;

/** A round's latest take is the one that led here: any undo to before it has played it again since. */
function eveOfRound(app: App, game: Game, round: number): Moment {
  const take = required(lastTakeOf(app.db, game.id, stepKey({ round, phase: 'orders' })), `round ${round}`);
  return { battle: battleAt(app, game, take.revision - 1), orders: take.orders };
}

/** A round that is part played counts as one, and so does an ending that no round brought about. */
function momentBefore(app: App, game: Game, rounds: number): Moment {
  const last = game.battle.phase === 'setup' ? undefined : stepRow(app.db, game.id, game.battle.revision);
  if (!last)
    deny('This battle has not begun, so there is nothing to undo. `/gm remove` and `/gm set` change the set-up.');
  const calledOff = game.battle.phase === 'over' && last.kind === 'edit';
  const battle = calledOff ? battleAt(app, game, game.battle.revision - 1) : game.battle;
  const played = battle.phase === 'orders' ? battle.round - 1 : battle.round;
  const back = rounds - Number(calledOff);
  if (back === 0) return { battle, orders: game.orders };
  if (played + Number(calledOff) === 0) deny('No round has been played yet. To correct the field, use `/gm set`.');
  if (back > played) deny(`This battle can go back by ${plural(played + Number(calledOff), 'round')} at most.`);
  return eveOfRound(app, game, played - back + 1);
}

/** The units whose orders are a player's business. The rest of the enemy's are not for the channel. */
const playedOn = (game: Game, battle: Battle) =>
  everyUnit(battle).filter(
    (unit) => isActive(unit) && (unit.side === 'players' || playerOf({ ...game, battle }, unit)),
  );

/** Those with an order that outlasts its round, given after that moment. */
function lapsedOrders(now: Game, then: Moment): string[] {
  const [present, past] = [now, then].map(({ battle, orders }) => withStandingOrders(battle, orders).commanders);
  const lasting = (commander: Commander | undefined) =>
    JSON.stringify([commander?.order, commander?.backup, commander?.withdrawing, commander?.lanceMode]);
  return playedOn(now, then.battle).flatMap(({ id }) => (lasting(present?.[id]) === lasting(past?.[id]) ? [] : id));
}

/** Those with orders for a round that is now in the future. */
function droppedOrders(now: Game, then: Moment): string[] {
  if (now.battle.round === then.battle.round) return [];
  return playedOn(now, now.battle).flatMap(({ id }) => (Object.keys(now.orders[id] ?? {}).length > 0 ? id : []));
}

/** The old seed is public, so the rest of the battle needs another. */
function reopened(app: App, game: Game): Game {
  makeLatest(app.db, game);
  unsettleBattle(app, game);
  return { ...game, seed: randomBytes(32).toString('hex'), pastSeeds: [...game.pastSeeds, game.seed] };
}

export const undoMessage = (game: Game, note: string): Message => ({
  embeds: [
    {
      title: `↩️ Back to round ${game.battle.round}`,
      description: note,
      color: COLOURS.plain,
      footer: recordFooter(game),
    },
  ],
});

/** Goes back by adding to the record, so that what was undone can still be verified. */
export function undo(
  app: App,
  { exportedBy = [], yieldsTo: _yielded, ...before }: StoredGame,
  by: string,
  rounds: number,
): Game {
  const { battle, orders } = momentBefore(app, before, rounds);
  cancelPosts(app.db, before);
  const ended = before.battle.phase === 'over';
  const { disengaging: _, ...game } = ended ? reopened(app, before) : before;

  const what = ended ? `the ending${rounds > 1 ? ', and more' : ''}` : plural(rounds, 'round');
  const lapsed = lapsedOrders(before, { battle, orders });
  const dropped = droppedOrders(before, { battle, orders });
  const unseated = Object.entries(game.seats).filter(([id]) => !findUnit(asIfArrived(battle), id));
  const note = joined(
    '\n',
    `${mention(by)} takes back ${what}. The field is as it was just before round ${battle.round} was to be resolved, and its orders are restored.`,
    ended
      ? `The old seed, ${escapeText(before.seed)}, is no longer secret, so every roll from here comes from a new one.`
      : 'Orders left as they are keep their dice. A unit whose orders change gets fresh ones.',
    exportedBy.length > 0 &&
      `⚠️ While the battle was over, ${listOf(exportedBy.map(mention))} exported its record, which shows both sides' hidden orders, natures and scores. Change any that should be secret.`,
    dropped.length > 0 && `⚠️ The orders given for round ${before.battle.round} are dropped, for ${listOf(dropped)}.`,
    lapsed.length > 0 &&
      `⚠️ Later ghosting instructions or standing orders are taken back too, for ${listOf(lapsed)}. Give them again if you want them.`,
    ...unseated.map(([id, player]) => `⚠️ ${id} had not arrived yet, so ${mention(player)} no longer has it.`),
    `The seed's SHA-256 is \`${sha256(game.seed)}\`.`,
  );
  const commanders = { ...retired(Object.keys(game.battle.commanders)), ...battle.commanders };
  const undone = recordStep(app, game, { kind: 'undo', by, note, battle: { ...battle, commanders } });
  post(app, undone, undoMessage(undone, note));
  const seats = Object.fromEntries(Object.entries(game.seats).filter(([id]) => findUnit(asIfArrived(battle), id)));
  return beginTurn(app, { ...undone, orders, seats, clock: { ...game.clock, idleRounds: 0 } });
}
