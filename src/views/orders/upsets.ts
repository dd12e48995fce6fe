import { upsetBy } from '../../battle/plans/upsets.js';
import { combatantsOf } from '../../battle/state/state.js';
import { type Game, playerOf } from '../../game/game.js';
import type { Message } from '../../game/message.js';
import { unitName } from '../names.js';
import { listOf, mention } from '../text.js';

/** Calls back the players whose confirmed orders a GM's change has upset. It names only the units, as orders are sealed. */
export function upsetNotice(before: Game, after: Game): (Message & { pings: string[] }) | undefined {
  const played = combatantsOf(after.battle).filter((unit) => playerOf(after, unit) !== undefined);
  const upset = upsetBy(before, after, played);
  const pings = [...new Set(upset.flatMap((unit) => playerOf(after, unit) ?? []))];
  const content = `⚠️ ${pings.map(mention).join(' ')} That changes what was confirmed for ${listOf(upset.map(unitName))}. \`/orders\` shows the plan as it now stands.`;
  return upset.length > 0 ? { content, pings } : undefined;
}
