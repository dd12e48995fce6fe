import { type Game, playersWho, seatsOf } from '../game/game.js';
import { isActive } from '../rules/units/unit.js';
import { type Advice, adviceFor } from '../views/orders/advice.js';

/** A sound next order for a player, until they are ready. */
export function nextOrder(game: Game, player: string): Advice | undefined {
  if (!playersWho(game, 'awaited', 'ordered').includes(player)) return undefined;
  const seats = seatsOf(game, player);
  for (const unit of game.battle.units.filter((each) => isActive(each) && seats.includes(each.id))) {
    const advice = adviceFor({ game, unit });
    if (advice) return seats.length > 1 ? { ...advice, line: `${advice.line} unit:${unit.id}` } : advice;
  }
  return { text: 'Say that you are done:', line: '/ready' };
}
