// A round as it would be told across the table: no dice, and short enough to read on a phone.

import type { BattleEvent } from '../../battle/state/events.js';
import { type Game, playerOf } from '../../game/game.js';
import { clip } from '../../game/message.js';
import { hexName } from '../../rules/board/hex.js';
import type { Unit } from '../../rules/units/unit.js';
import { joined, listOf, unfenced } from '../text.js';
import { type Depth, foeLines, ownLines, type Round, roundOf } from './deeds.js';
import { buildingLines, decisiveLines } from './headlines.js';
import { nerveLines, saidLine } from './nerves.js';

/** What is left of 1,500 characters beside the title and footer, for up to eight units. */
const ROOM_FOR_EIGHT = 1420;
/** And of the most that one embed holds. */
const MOST_ROOM = 4000;

interface Telling {
  own: Depth;
  foes: Depth | 'none';
  /** The most characters of what one pilot says. */
  speech?: number;
}

/** Ever shorter. None leaves out a kill, a unit that disobeyed or broke, or an order that was not carried out. */
const TELLINGS: Telling[] = [
  { own: 'whole', foes: 'whole' },
  { own: 'whole', foes: 'bare' },
  { own: 'brief', foes: 'bare' },
  { own: 'brief', foes: 'none' },
  { own: 'bare', foes: 'none' },
  { own: 'bare', foes: 'none', speech: 120 },
  { own: 'bare', foes: 'none', speech: 60 },
  { own: 'bare', foes: 'none', speech: 30 },
];

/** Where there was no fighting to tell of. */
function enemyMoves(events: readonly BattleEvent[], isFoe: (id: string) => boolean): string[] {
  const moves = events.flatMap((event) =>
    event.type === 'moved' && isFoe(event.unit) && event.path.length > 1
      ? `${event.unit} to ${hexName(event.path.at(-1) ?? 0)}`
      : [],
  );
  return moves.length > 0 ? [`The enemy moves: ${listOf(moves)}.`] : [];
}

interface Paragraph {
  lines: string[];
  /** When not even the shortest telling fits, lines go from the paragraph with the least weight. */
  weight: number;
}

const textOf = (paragraphs: Paragraph[]) => joined('\n\n', ...paragraphs.map(({ lines }) => lines.join('\n')));
const fits = (paragraphs: Paragraph[], room: number) => unfenced(textOf(paragraphs)).length <= room;

const CUT_SHORT = '…and more, under **All rolls**.';

function cutToFit(whole: Paragraph[], room: number): Paragraph[] {
  const paragraphs = [...whole, { lines: [CUT_SHORT], weight: Number.POSITIVE_INFINITY }];
  for (const { lines } of paragraphs.toSorted((a, b) => a.weight - b.weight))
    while (lines.length > 0 && !fits(paragraphs, room)) lines.pop();
  return paragraphs;
}

function tell(game: Game, round: Round, { own, foes, speech = Number.POSITIVE_INFINITY }: Telling, notes: string[]) {
  const { battle, events, attacks } = round;
  const isOwn = (unit: Unit) => unit.side === 'players' || playerOf(game, unit) !== undefined;
  const others = battle.units.filter((unit) => !isOwn(unit));
  const ghosts = events.flatMap((event) => (event.type === 'ghosted' ? event.unit : []));
  const [said, decisive, ours, theirs, nerves] = [
    events.flatMap((event) => (event.type === 'said' ? saidLine(battle, event.unit, clip(event.text, speech)) : [])),
    decisiveLines(battle, events),
    battle.units.filter(isOwn).flatMap((unit) => ownLines(round, unit, own)),
    [
      ...(foes === 'none' ? [] : [...others.flatMap((unit) => foeLines(round, unit, foes)), ...buildingLines(events)]),
      ...(foes === 'whole' && attacks.length === 0
        ? enemyMoves(events, (id) => others.some((unit) => unit.id === id))
        : []),
    ],
    [
      ...nerveLines(battle, events, own === 'whole'),
      ...(ghosts.length > 0 ? [`👻 Ghosted, with no orders: ${listOf(ghosts)}.`] : []),
    ],
  ];
  return [
    { lines: said, weight: 1 },
    { lines: decisive, weight: 4 },
    { lines: ours, weight: 2 },
    { lines: theirs, weight: 0 },
    { lines: nerves, weight: 3 },
    { lines: [...notes], weight: 5 },
  ];
}

/** The fullest telling that fits. `notes` go at its end. */
export function storyOf(game: Game, events: readonly BattleEvent[], notes: string[]): string {
  const { battle } = game;
  const round = roundOf(battle, events);
  const present = battle.units.filter(({ id, fate }) => !fate || round.deaths.has(id));
  const room = Math.min(MOST_ROOM, ROOM_FOR_EIGHT * Math.max(1, present.length / 8));
  let story: Paragraph[] = [];
  for (const telling of TELLINGS) {
    story = tell(game, round, telling, notes);
    if (fits(story, room)) return textOf(story);
  }
  return textOf(cutToFit(story, room));
}
