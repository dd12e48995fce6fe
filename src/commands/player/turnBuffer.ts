import type { UnitOrders } from '../../battle/state/orders.js';
import { awaitsOpening, commanderOf } from '../../battle/state/state.js';
import { attendance, type Game, isOpenForOrders, playerOf } from '../../game/game.js';
import { button, row, turnId } from '../../game/message.js';
import type { Unit } from '../../rules/units/unit.js';
import { unpaused } from '../../services/clock.js';
import { post } from '../../services/record/post.js';
import { refreshStatus } from '../../services/record/record.js';
import { deny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { unitName } from '../../views/names.js';
import type { Panel } from '../../views/orders/panel.js';
import { joined, mention } from '../../views/text.js';
import type { Answer, Context } from '../define.js';
import { NO_PREVIEW, previewOf } from '../previews.js';
import { governingPc, lanceModeOf, underMode } from './lanceMode.js';
import { checkListening, lanceOf } from './ownUnits.js';

/** Saves the game, and brings the status post up to date if that changes who is awaited. */
export function saveAttendance({ app }: Context, before: Game, after: Game): Game {
  const game = saveGame(app.db, after);
  if (!isOpenForOrders(game)) return game;
  const was = attendance(before);
  if ([...attendance(game)].some(([user, state]) => was.get(user) !== state)) refreshStatus(app, game);
  return game;
}

/** Replaces parts of a unit's orders; a part set to undefined is cleared. */
export function saveOrders(context: Context, game: Game, unit: Unit, change: UnitOrders): Game {
  const { app, caller } = context;
  const kept = Object.entries({ ...game.orders[unit.id], ...change }).filter(([, part]) => part !== undefined);
  // Kept in the units' own order, so that the record does not depend on who typed first.
  const orders = Object.fromEntries(
    game.battle.units.flatMap(({ id }) => {
      const own = id === unit.id ? kept.length > 0 && Object.fromEntries(kept) : game.orders[id];
      return own ? [[id, own]] : [];
    }),
  );
  const player = playerOf(game, unit);
  if (player !== undefined && player !== caller.userId) {
    post(app, game, {
      content: `The GM, ${mention(caller.userId)}, changed the orders of ${mention(player)}'s ${unitName(unit)}.`,
    });
  }
  const away = game.away.filter((user) => user !== caller.userId);
  return saveAttendance(context, game, { ...unpaused(app, game), orders, away });
}

export const OPENING_FIRST = 'The enemy is making its opening move. You will be pinged when round 1 opens.';

export function checkOpenFor({ battle }: Game, unit: Unit, what: 'move' | 'fire'): void {
  if (awaitsOpening(battle) && unit.side === 'players') deny(OPENING_FIRST);
  if (awaitsOpening(battle) && what === 'fire')
    deny('The opening is a move alone, so give it with `/move`. Shots are given from round 1.');
  if (unit.side === 'players' && battle.phase !== 'orders') {
    deny("The GM is giving the enemy's orders, so yours are closed. They open again with the next status post.");
  }
  if (what === 'fire' && battle.phase === 'enemy-move') deny('The enemy is moving now. Give its shots next round.');
  if (what === 'move' && commanderOf(battle, unit.id).partingShot)
    deny(`${unitName(unit)} is destroyed, and has only its shots left.`);
}

/** The caller's other units that are moved by hand. */
export const othersByHand = (context: Context, game: Game, unit: Unit) =>
  lanceOf(context, game).filter((other) => {
    const pc = governingPc(game, other);
    const byHand = game.seats[other.id] !== undefined || (pc !== undefined && lanceModeOf(game, pc).mode !== 'general');
    return other.id !== unit.id && byHand;
  });

/** Gives a unit part of its move or shots, and answers with its whole plan. */
export function orderByHand(
  context: Context,
  before: Game,
  unit: Unit,
  change: UnitOrders,
  then: Panel,
  note?: string,
): Answer {
  checkOpenFor(before, unit, change.move ? 'move' : 'fire');
  checkListening(before, unit);
  const { game: chosen, askOnce } = underMode(before, unit, 'specific');
  const game = saveOrders(context, chosen, unit, change);
  const was = before.orders[unit.id]?.move;
  const calledOff = was && 'target' in was && game.orders[unit.id]?.move !== was && `That replaces its ${was.kind}.`;
  const content = joined(' ', 'Saved. You can change it until the round is resolved.', calledOff, note);
  const others = othersByHand(context, game, unit);
  return async () => {
    const panel = await previewOf(context, 'panel', { game, unit, wanted: then, others });
    const again = row(button('Show the plan', turnId(game, 'panel', then, unit.id)));
    return askOnce(panel ? { content, ...panel } : { content: joined(' ', content, NO_PREVIEW), components: [again] });
  };
}
