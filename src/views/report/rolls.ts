import type { BattleEvent } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { type Game, playerOf } from '../../game/game.js';
import { button, COLOURS, type Embed, type Message, row } from '../../game/message.js';
import type { UnitId } from '../../rules/units/unit.js';
import { paginate } from '../pages.js';
import { joined } from '../text.js';
import { beatsOf } from './beats.js';
import { rollSections } from './details.js';
import { ROLLS_LABELS, recordFooter, rollsId, type Whose } from './report.js';

/** One playing of a round. Where the GM runs the enemy, it has several steps. */
export interface PlayedRound {
  round: number;
  steps: { battle: Battle; events: readonly BattleEvent[]; hash: string }[];
  /** The revision of one of them, by which buttons find it again. */
  revision: number;
  undone: boolean;
}

/** What these units did, and what was done to them. */
function concerning(events: readonly BattleEvent[], ids: readonly UnitId[]): BattleEvent[] {
  const partiesTo = (event: BattleEvent) => {
    if (event.type === 'initiative') return [event.boss, ...event.rivals].map(({ unit }) => unit);
    return event.type === 'attack' ? [event.unit, event.target] : 'unit' in event ? [event.unit] : [];
  };
  const concerns = (event: BattleEvent) =>
    event.type === 'step' || partiesTo(event).some((party) => ids.some((id) => id === party));
  return beatsOf(events)
    .filter((beat) => beat.some(concerns))
    .flat();
}

/** A member's mechs and their lance mates. A GM has those that no player has, on the enemy's side. */
const unitsOf = (game: Game, user: string): UnitId[] =>
  game.battle.units.flatMap((unit) => {
    const player = playerOf(game, unit);
    return (player ? player === user : unit.side === 'enemy' && game.gms.includes(user)) ? unit.id : [];
  });

/** One page of a round's rolls, counted from 1, with buttons for the rest. */
export function rollsMessage(game: Game, played: PlayedRound, user: string, whose: Whose, wanted: number): Message {
  const { round, steps, revision, undone } = played;
  const ownIn = (battle: Battle) => unitsOf({ ...game, battle }, user);
  const sections = steps.flatMap(({ battle, events }) =>
    rollSections(battle, whose === 'all' ? events : concerning(events, ownIn(battle))),
  );
  const hasNone = whose === 'mine' && steps.every(({ battle }) => ownIn(battle).length === 0);
  const nothing: Embed = {
    color: COLOURS.plain,
    description: hasNone ? 'You have no unit in this round.' : 'Nothing was done or rolled.',
  };
  const pages = paginate({ embeds: sections.length > 0 ? sections : [nothing] });
  const page = Math.min(Math.max(1, wanted), pages.length);
  const embeds = pages[page - 1]?.embeds ?? [];
  const footer = recordFooter(steps.at(-1) ?? game);
  const turn = (label: string, to: number) =>
    button(label, rollsId(game, revision, whose, to), 'plain', to < 1 || to > pages.length);
  const other = whose === 'all' ? 'mine' : 'all';
  return {
    content: joined(
      '\n',
      joined(
        ' · ',
        `**${ROLLS_LABELS[whose]}**`,
        round === 0 ? 'the opening' : `round ${round}`,
        pages.length > 1 && `page ${page} of ${pages.length}`,
      ),
      undone &&
        '↩️ The GM took this playing of the round back, so none of it stands. `/rolls` shows the rounds that do.',
    ),
    embeds: embeds.map((embed) => (embed === embeds.at(-1) ? { ...embed, footer } : embed)),
    components: [
      row(
        ...(pages.length > 1 ? [turn('Previous', page - 1), turn('Next', page + 1)] : []),
        button(ROLLS_LABELS[other], rollsId(game, revision, other)),
      ),
    ],
  };
}
