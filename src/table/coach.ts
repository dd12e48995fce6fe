import { type Game, playersWho, seatsOf } from '../game/game.js';
import { isActive } from '../rules/units/unit.js';
import type { Planning } from '../services/workers/planning.js';
import type { Advice } from '../views/orders/advice.js';

/** A sound next order for a player, until they are ready. */
export async function nextOrder(planning: Planning, game: Game, player: string): Promise<Advice | undefined> {
  if (!playersWho(game, 'awaited', 'ordered').includes(player)) return undefined;
  const seats = seatsOf(game, player);
  for (const unit of game.battle.units.filter((each) => isActive(each) && seats.includes(each.id))) {
    const advice = await planning.run('adviceFor', { game, unit }, { guildId: game.guildId, userId: player });
    if (advice) return seats.length > 1 ? { ...advice, line: `${advice.line} unit:${unit.id}` } : advice;
  }
  return { text: 'Say that you are done:', line: '/ready' };
}
