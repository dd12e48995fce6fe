// One unit's part in the story of a round.

import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { describeChoice } from '../../language/orders/choices.js';
import { FACING_NAMES, hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { groupBy, sum } from '../../rules/lists.js';
import type { Target } from '../../rules/orders.js';
import type { Unit } from '../../rules/units/unit.js';
import { heatEffects } from '../faults.js';
import { boldName } from '../names.js';
import { reasonWords, whyWords } from '../reasons.js';
import { joined, listOf, plural, signed } from '../text.js';
import { attacksIn, type ResolvedAttack } from './attacks.js';
import { whyItFell } from './causes.js';
import { heldPhrases, moveVerb } from './details.js';
import { counted, setback } from './setbacks.js';

/**
 * Where the story tells each kind of event: in a line of its own (`news`), in what a unit `did`, among the `harm` that
 * it came to, or as a `lapse` from its orders. What is left to the `rolls` changes nothing that a player must act on.
 */
const TOLD: Record<BattleEvent['type'], 'news' | 'did' | 'harm' | 'lapse' | 'rolls'> = {
  said: 'news',
  ghosted: 'news',
  arrived: 'news',
  out: 'news',
  objective: 'news',
  'building-hit': 'news',
  discipline: 'news',
  morale: 'news',
  initiative: 'news',
  'control-lost': 'news',
  moved: 'did',
  displaced: 'did',
  spotted: 'did',
  attack: 'did',
  damage: 'did',
  heated: 'did',
  heat: 'did',
  'location-lost': 'harm',
  critical: 'harm',
  explosion: 'harm',
  motive: 'harm',
  marked: 'harm',
  misfed: 'harm',
  unjammed: 'harm',
  wounded: 'harm',
  check: 'harm',
  fell: 'harm',
  'stopped-short': 'lapse',
  'move-cut': 'lapse',
  switched: 'lapse',
  'no-shot': 'lapse',
  held: 'lapse',
  picked: 'lapse',
  withdrawing: 'lapse',
  twisted: 'rolls',
  cluster: 'rolls',
  intercepted: 'rolls',
  covered: 'rolls',
  'critical-check': 'rolls',
  step: 'rolls',
  // The ending has a post of its own.
  ended: 'rolls',
};

export interface Round {
  battle: Battle;
  events: readonly BattleEvent[];
  attacks: readonly ResolvedAttack[];
  /** A large round has thousands of events, and is told several times over. */
  byUnit: ReadonlyMap<string | null, BattleEvent[]>;
  /** Where in `events` each unit went out. */
  deaths: ReadonlyMap<Target, number>;
}

export const roundOf = (battle: Battle, events: readonly BattleEvent[]): Round => ({
  battle,
  events,
  attacks: attacksIn(events),
  byUnit: groupBy(events, (event) => ('unit' in event ? event.unit : null)),
  deaths: new Map(events.flatMap((event, index) => (event.type === 'out' ? [[event.unit, index] as const] : []))),
});

/** How much is said of a unit. `brief` leaves out its move and who shot at it; `bare` only counts its criticals. */
export type Depth = 'whole' | 'brief' | 'bare';

const eventsOf = ({ byUnit }: Round, { id }: Unit) => byUnit.get(id) ?? [];

const label = (target: Target) => (typeof target === 'number' ? `the building in ${hexName(target)}` : target);

function moveWords(unit: Unit, { mode, path, posture, facing, mp, elevation }: EventOf<'moved'>): string | false {
  if (path.length < 2 && posture) return posture === 'dropped prone' ? posture : !unit.prone && 'got up';
  if (path.length < 2) return mp > 0 && !elevation && !unit.prone && `turned to face ${FACING_NAMES[facing]}`;
  return `${moveVerb(mode, unit.kind)} to ${hexName(path.at(-1) ?? unit.at)}`;
}

const BLOWS: [RegExp, string][] = [
  [/kick/, 'kicked'],
  [/punch/, 'punched'],
  [/push/, 'pushed'],
  [/charge/, 'charged'],
  [/death from above/, 'landed on'],
];

/** A verb, and the rest. */
function attackWords({ battle, events, deaths }: Round, volley: readonly ResolvedAttack[]): [string, string][] {
  const hits = volley.filter(({ attack }) => attack.hit);
  const attack = (hits[0] ?? volley[0])?.attack;
  if (!attack) return [];
  const { kind, weapon, target } = attack;
  if (hits.length === 0) return [['missed', `${label(target)}${kind === 'melee' ? ` with its ${weapon}` : ''}`]];
  const verb = kind === 'melee' ? (BLOWS.find(([blow]) => blow.test(weapon))?.[1] ?? 'struck') : 'hit';
  const death = deaths.get(target);
  if (death !== undefined && death < events.indexOf(attack)) return [[verb, `the wreck of ${label(target)}`]];
  const dealt = sum(hits.map((each) => each.dealt));
  if (dealt === 0) return [[verb, `${label(target)}${kind === 'melee' ? '' : ` with its ${weapon}`}`]];
  const isPlatoon = typeof target === 'string' && findUnit(battle, target)?.kind === 'infantry';
  return [[verb, `${label(target)} for **${isPlatoon ? plural(dealt, 'trooper') : dealt}**`]];
}

/** "hit B1 for 10 and B2 for 5", "missed B3". */
function attacksWords(round: Round, unit: Unit): string[] {
  const volleys = groupBy(
    round.attacks.filter(({ attack }) => attack.unit === unit.id),
    ({ attack }) => `${attack.target} ${attack.kind === 'melee'}`,
  );
  const told = [...volleys.values()].flatMap((volley) => attackWords(round, volley));
  return [...groupBy(told, ([verb]) => verb)].map(([verb, each]) => `${verb} ${listOf(each.map(([, rest]) => rest))}`);
}

function selfHarm(event: BattleEvent): string | [] {
  if (event.type === 'attack' && event.hit && /charge|death from above/.test(event.weapon))
    return `its own ${event.weapon}`;
  return event.type === 'fell' ? 'a fall' : event.type === 'explosion' ? 'an explosion' : [];
}

function takenWords(round: Round, unit: Unit, depth: Depth): string | false {
  const damage = eventsOf(round, unit).filter((event) => event.type === 'damage');
  const [taken, internal] = [sum(damage.map(({ points }) => points)), sum(damage.map(({ structure }) => structure))];
  const incoming = round.attacks.filter(({ attack }) => attack.target === unit.id);
  if (taken === 0) {
    const missed = incoming.length > 0 && !incoming.some(({ attack }) => attack.hit);
    return (
      depth === 'whole' && missed && `was missed by ${listOf([...new Set(incoming.map(({ attack }) => attack.unit))])}`
    );
  }
  if (unit.kind === 'infantry') return `lost **${plural(taken, 'trooper')}**`;
  const hits = incoming.filter(({ dealt }) => dealt > 0);
  const sources = new Set([...hits.map(({ attack }) => attack.unit), ...eventsOf(round, unit).flatMap(selfHarm)]);
  const from = depth === 'whole' && sources.size > 0 && ` from ${listOf([...sources])}`;
  return `took **${taken}**${internal && depth !== 'bare' ? ` (${internal} internal)` : ''}${from || ''}`;
}

function harmWords(round: Round, unit: Unit, depth: Depth): string[] {
  const { battle, events } = round;
  const own = eventsOf(round, unit).filter(({ type }) => TOLD[type] === 'harm');
  const lost = own.flatMap((event) => (event.type === 'location-lost' ? event.location : []));
  const criticals = own
    .filter((event) => event.type === 'critical')
    .filter(({ location, effect }) => !lost.includes(location) && effect !== 'blown-off');
  const lastWound = own.findLast(({ type }) => type === 'wounded');
  const rest = own.flatMap((event) => {
    if (event.type === 'wounded') return event === lastWound ? `pilot wounded (${plural(event.hits, 'hit')})` : [];
    if (event.type === 'unjammed') return `${reasonWords(event.what)} cleared`;
    if (event.type !== 'fell') return (event.type !== 'critical' && setback(battle, event)) || [];
    const why = whyItFell(events, event);
    return why ? `fell (${why})` : 'fell';
  });
  const named = counted(criticals.map(({ effect }) => reasonWords(effect))).join(', ');
  const hit = depth === 'bare' ? plural(criticals.length, 'critical') : `critical: ${named}`;
  return [...counted(rest), ...(criticals.length > 0 ? [hit] : [])];
}

function lapseWords(event: BattleEvent): string | false {
  switch (event.type) {
    case 'stopped-short':
      return `stopped short of ${hexName(event.wanted)}, which ${event.by} took`;
    case 'move-cut':
      return 'could not make all of its move, and went as far as it could';
    case 'switched': {
      if (event.to === event.from)
        return `could not fire the weapons ordered (${whyWords(event.whys)}), so fired others`;
      const instead = event.to === null ? 'and had no other shot' : `so turned to ${label(event.to)}`;
      return `could not hit ${label(event.from)} (${whyWords(event.whys)}), ${instead}`;
    }
    case 'picked':
      return `took ${event.target} as ${describeChoice(event.by, label)}`;
    case 'withdrawing':
      return `${event.because === 'limb' ? 'lost a limb' : 'is crippled'}, so will withdraw`;
    case 'no-shot':
      return `${event.target === null ? 'took no shot' : `fired nothing at ${label(event.target)}`} (${whyWords(event.whys)})`;
    default:
      return false;
  }
}

/** What became of a player's unit, and wherever that was not what its player ordered, why. */
export function ownLines(round: Round, unit: Unit, depth: Depth): string[] {
  const own = eventsOf(round, unit);
  const scorched = sum(own.map((event) => (event.type === 'heated' ? event.points : 0)));
  const heat = own.findLast((event) => event.type === 'heat')?.heat ?? 0;
  const shoved = own.findLast((event) => event.type === 'displaced');
  const did = joined(
    ', ',
    ...own.map((event) => depth === 'whole' && event.type === 'moved' && moveWords(unit, event)),
    ...own.map((event) => event.type === 'spotted' && `spotted ${label(event.target)}`),
    ...attacksWords(round, unit),
    takenWords(round, unit, depth),
    shoved && `ended up in ${hexName(shoved.to)}`,
  );
  const hot = heatEffects(heat).length > 0 && `heat ${heat}${scorched ? ` (${signed(scorched)} from hits)` : ''}`;
  const harm = joined('; ', ...(unit.fate ? [] : [...harmWords(round, unit, depth), hot]));
  const lapses = joined(
    '; ',
    ...own.map((event) => TOLD[event.type] === 'lapse' && lapseWords(event)),
    ...heldPhrases(
      own.filter((event) => event.type === 'held'),
      { holds: 'held', cannot: 'could not' },
    ),
  );
  if (!did && !harm && !lapses) return [];
  return [joined(' ', boldName(unit), did && `${did}.`), harm && `⚠️ ${harm}`, lapses && `↪️ ${lapses}`].filter(Boolean);
}

/** What was done to a unit of the GM's that fights on. What it did is told by those it did it to. */
export function foeLines(round: Round, unit: Unit, depth: Depth): string[] {
  const took = takenWords(round, unit, depth === 'whole' ? 'brief' : depth);
  const harm = harmWords(round, unit, depth).join('; ');
  return (took || harm) && !unit.fate ? [joined(' ', boldName(unit), took && `${took}.`, harm && `⚠️ ${harm}`)] : [];
}
