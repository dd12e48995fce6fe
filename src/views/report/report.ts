import type { BattleEvent } from '../../battle/state/events.js';
import type { Game } from '../../game/game.js';
import { button, COLOURS, customId, type Embed, type Message, row } from '../../game/message.js';
import { listOf } from '../text.js';
import { rollSections } from './details.js';
import { headlines } from './headlines.js';
import { storyOf } from './story.js';

/** Enough of the running hash to pin the record down, and to type into `lancepost verify`. */
export const FOOTER_HASH_LENGTH = 12;

export const recordFooter = ({ hash }: Pick<Game, 'hash'>) => ({ text: `Record ${hash.slice(0, FOOTER_HASH_LENGTH)}` });

export const ROLLS_LABELS = { mine: 'My rolls', all: 'All rolls' };
export type Whose = keyof typeof ROLLS_LABELS;

export const rollsId = (game: Game, revision: number, whose: Whose, page = 1) =>
  customId('rolls', game.id, revision, whose, page);

interface ReportOptions {
  /** Off for the events of a GM's edit, which has a heading of its own and is always told in full. */
  heading?: boolean;
  /** The units with fresh dice after an undo. */
  retakes?: Record<string, number>;
}

/** The step that led to this game, as its story or, under `report:full`, as what matters and then every roll. */
export function reportMessage(
  game: Game,
  events: readonly BattleEvent[],
  { heading = true, retakes = {} }: ReportOptions = {},
): Message {
  const { battle } = game;
  const steps = events.filter((event) => event.type === 'step');
  const round = steps[0]?.round ?? battle.round;
  const fought = steps.some(({ step }) => step === 'fire');
  const fired = events.some(({ type }) => type === 'attack');
  const fresh = Object.keys(retakes);
  const notes = fresh.length > 0 ? [`🎲 Fresh dice for ${listOf(fresh)}, whose orders changed after an undo.`] : [];
  // Where the GM runs the enemy, a round is told in three posts.
  const continued = battle.rules.enemyControl === 'gm' && !steps.some(({ step }) => step === 'movement');
  const title = round === 0 ? 'The enemy opens' : `Round ${round} report${continued ? ', continued' : ''}`;

  if (heading && game.report === 'story') {
    const description =
      storyOf(game, events, fought && !fired ? ['Nobody fired.', ...notes] : notes) || 'Everyone stays where they are.';
    const rolls = (['mine', 'all'] as const).map((whose) =>
      button(ROLLS_LABELS[whose], rollsId(game, battle.revision, whose)),
    );
    return {
      embeds: [{ title, color: COLOURS.hit, description, footer: recordFooter(game) }],
      components: [row(...rolls)],
    };
  }

  const details = rollSections(battle, events);
  const summary = headlines(battle, events);
  if (summary.length === 0 && fought) summary.push(fired ? 'Every shot missed.' : 'Nobody fired.');
  const description = [...summary, ...notes].join('\n');
  if (!heading) return { embeds: [...(description ? [{ description }] : []), ...details] };
  const embeds: Embed[] = [{ title, color: COLOURS.hit, ...(description && { description }) }, ...details];
  return {
    embeds: embeds.map((embed) => (embed === embeds.at(-1) ? { ...embed, footer: recordFooter(game) } : embed)),
  };
}
