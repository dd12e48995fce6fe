import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import type { Game } from '../../game/game.js';
import { COLOURS, type Embed, type Message } from '../../game/message.js';
import { listOf } from '../text.js';
import { detailLines } from './details.js';
import { headlines } from './headlines.js';

/** Enough of the running hash to pin the record down, and to type into `lancepost verify`. */
export const FOOTER_HASH_LENGTH = 12;

export const recordFooter = (game: Game) => ({ text: `Record ${game.hash.slice(0, FOOTER_HASH_LENGTH)}` });

const SECTIONS: Record<EventOf<'step'>['step'], Pick<Embed, 'title' | 'color'>> = {
  movement: { title: 'Movement', color: COLOURS.players },
  fire: { title: 'Fire', color: COLOURS.plain },
  melee: { title: 'Melee', color: COLOURS.plain },
  heat: { title: 'Heat', color: COLOURS.plain },
  'enemy move': { title: 'Enemies move', color: COLOURS.enemy },
  status: { title: 'Status rolls', color: COLOURS.plain },
};

/** What comes before the first step, such as what pilots say, is told with that step. */
function sectionsOf(events: readonly BattleEvent[]) {
  const sections: { step?: EventOf<'step'>; events: BattleEvent[] }[] = [{ events: [] }];
  for (const event of events) {
    const last = sections.at(-1);
    if (event.type !== 'step') last?.events.push(event);
    else if (last && !last.step) last.step = event;
    else sections.push({ step: event, events: [] });
  }
  return sections;
}

interface ReportOptions {
  /** Off for the events of a GM's edit, which has a heading of its own. */
  heading?: boolean;
  /** The units with fresh dice after an undo. */
  retakes?: Record<string, number>;
}

/** A step's events as a player on a phone wants them: what matters, then every roll. */
export function reportMessage(
  game: Game,
  events: readonly BattleEvent[],
  { heading = true, retakes = {} }: ReportOptions = {},
): Message {
  const { battle } = game;
  const sections = sectionsOf(events);
  const details = sections.flatMap(({ step, events: own }): Embed[] => {
    const lines = detailLines(battle, own);
    return lines.length > 0 ? [{ ...(step && SECTIONS[step.step]), description: lines.join('\n') }] : [];
  });
  const round = sections[0]?.step?.round ?? battle.round;
  const fought = sections.some(({ step }) => step?.step === 'fire');
  const fresh = Object.keys(retakes);
  const summary = headlines(battle, events);
  if (summary.length === 0 && fought)
    summary.push(events.some(({ type }) => type === 'attack') ? 'Every shot missed.' : 'Nobody fired.');
  if (fresh.length > 0) summary.push(`🎲 Fresh dice for ${listOf(fresh)}, whose orders changed after an undo.`);
  if (!heading) return { embeds: [...(summary.length > 0 ? [{ description: summary.join('\n') }] : []), ...details] };

  // Where the GM runs the enemy, a round is told in three posts.
  const continued = battle.rules.enemyControl === 'gm' && !sections.some(({ step }) => step?.step === 'movement');
  const title = round === 0 ? 'The enemy opens' : `Round ${round} report${continued ? ', continued' : ''}`;
  const top = { title, color: COLOURS.hit, ...(summary.length > 0 && { description: summary.join('\n') }) };
  const embeds: Embed[] = [top, ...details];
  return {
    embeds: embeds.map((embed) => (embed === embeds.at(-1) ? { ...embed, footer: recordFooter(game) } : embed)),
  };
}
