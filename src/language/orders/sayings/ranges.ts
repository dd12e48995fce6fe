// How far off to keep, when to open fire, and the way to go.

import { type Match, saying } from '../patterns.js';
import { FIRING, FOE, HEXES, IF, mostIn, mostShortOf, NOT, YOU } from './common.js';

const FARTHEST = 60;
/** A follower keeps this near. */
const AT_HEEL = 2;

type Ranges = { minRange?: number; maxRange?: number; outOfRange?: true };

function keeping(match: Match, ranges: Ranges, lead = ''): string {
  const [unit] = match.units;
  const foes = unit?.nearest && !unit.plural ? unit.foes.slice(0, 1) : unit?.foes;
  if (foes && foes.length !== 1) return match.unclear('needs one foe to measure from. Name it by its label.');
  if (match.numbers.some((number) => number < 1 || number > FARTHEST))
    return match.unclear(`needs a range from 1 to ${FARTHEST}.`);
  const from = foes?.[0]?.id;
  const closes = ranges.maxRange !== undefined;
  const wish = {
    details: { ...ranges, from },
    about: closes ? from : undefined,
    paces: true,
    fromTarget: match.has(/\b(it|its|him|his)\b/),
  };
  return `${lead} ${match.asks(wish)}`;
}

const first = ({ numbers }: Match) => numbers[0] ?? 0;
const within = (match: Match) => mostIn(match.words.replace(/closer than/, 'under'));

const KEEP = '(keep|keeping|stay|staying|remain|maintain|stand off|hang back|fight|hold (it|them) off)';
const GO = '(get|getting|go|going|come|move|close|closing|approach|be|advance)';
const SPAN = `${HEXES}? ((of)? (range|distance))? (away|back|off|out|clear)?`;
const FROM = `((from|of|to|between (you|yourself|me) and) ${FOE})?`;
const A_RANGE = '((a)? (range|distance) (of)?)';
const NOT_A_RANGE = `!(heat|or|to hit|me|us|U|behind|ahead|in front|${HEXES}|(of|from|to) (me|us|H))`;
const NEARING = `${YOU}? ${FOE}? (is|are|am|get|gets|come|comes|close|closes)?`;
const IN_RANGE = `((at|to|in)? ${A_RANGE} N ${HEXES}?|(within|inside) (range)? N ${HEXES}?|(at|to|under|less than|closer than)? N ${HEXES}|<(close|closes)> to N) (away|or (less|closer))?`;

const firingWithin =
  (most: (match: Match) => number, lead = '') =>
  (match: Match) =>
    `${lead} ${match.part('foe') && `shoot ${match.part('foe')}`} ${match.asks({ details: { fireWithin: most(match) } })}`;
const HOLDING = `(${NOT} ${FIRING}|hold (your|my)? fire|weapons hold) ((at|on)? {foe U})?`;

export const RANGES = [
  saying(`<(N ${HEXES})> off =(U)`, 'from'),
  saying(`${HOLDING} (until|till|til|unless|before) ${NEARING} ${IN_RANGE}`, (match) =>
    match.units.length > Number(match.part('foe') !== '')
      ? match.unclear('waits on one foe. Try hold fire until 6 hexes.')
      : firingWithin(within, ',')(match),
  ),
  saying(
    `wait (until|till|til) !(U) ${NEARING} ${IN_RANGE} (to|before|then|, then) ${FIRING}`,
    firingWithin(within, ','),
  ),
  saying(
    `${HOLDING} (at|from)? (anything|anyone|targets)? ((beyond|past|outside (of)?) (range)? N ${HEXES}?|(over|more than|further than|farther than) N ${HEXES}) (away)?`,
    firingWithin(
      (match) => mostShortOf(match.words.replace(/outside( of)?|beyond|past/, 'over').replace('range ', '')),
      ',',
    ),
  ),
  saying(
    `<(${FIRING} ((at|on)? (U|anything|anyone|targets))?)> (only)? (${IF} !(U) ${NEARING} ${IN_RANGE}|(within|inside) (range)? N ${HEXES}? !(of|${HEXES}))|<(open fire)> at (N ${HEXES}|range N)|<(${FIRING} (only)?)> at (N ${HEXES}|range N) or (less|closer)`,
    firingWithin(within),
  ),
  saying(`(${KEEP}|${GO})? within N ${HEXES}? of {friend me|us|U}`, (match) =>
    match.units[0]?.friends.length !== 0 && !match.units[0]?.foes.length && first(match) >= AT_HEEL
      ? `stay near ${match.part('friend')}`
      : undefined,
  ),
  saying(
    `(${NOT} (let ${FOE})? ${GO}? (any)? (closer|nearer) than|${KEEP} no (closer|nearer) than) N ${SPAN} ${FROM} ${NOT_A_RANGE}`,
    (match) => keeping(match, { minRange: first(match) }, ','),
  ),
  saying(`${NOT} (let ${FOE})? (${GO}|<(U|it|him|them)>) (within|inside) N ${SPAN} ${FROM} ${NOT_A_RANGE}`, (match) =>
    keeping(match, { minRange: first(match) + 1 }, ','),
  ),
  saying(`(${KEEP} (at)?|from|at) ${A_RANGE}? (between N and N|N (to)? N) ${SPAN} ${FROM} ${NOT_A_RANGE}`, (match) =>
    match.has(/^(from|at)\b/) && !match.has(/hex|range/)
      ? undefined
      : keeping(match, { minRange: Math.min(...match.numbers), maxRange: Math.max(...match.numbers) }),
  ),
  saying(
    `(${KEEP}|${GO}) (in|up|the (range|distance|gap))? ((with|on) ${FOE})? ((to)? (within|inside)|<(close|closing|in|range|distance|gap|U)> to|to =(N ${HEXES})|no (more|further|farther) than) ${A_RANGE}? N ${SPAN} (or (less|closer))? ${FROM} ${NOT_A_RANGE}`,
    (match) => keeping(match, { maxRange: first(match) }),
  ),
  saying(
    `(${KEEP} ${FOE}?|<(fall back|pull back|back off)> to|open the range to|<(U|it)> from) (at)? ${A_RANGE}? (at least|no less than|(a)? minimum (of)?|min|more than|over|beyond|outside (of)?|exactly)? ${A_RANGE}?
    N (or more)? ${SPAN} (or more)? (away)? ${FROM} ${NOT_A_RANGE}`,
    (match) => {
      if (!match.has(/hex|range|distance|away|from|back|off|spaces|tiles/)) return undefined;
      const minRange = first(match) + Number(match.has(/more than|over|beyond|outside/));
      const exact = match.has(/exactly|\bat (a )?(range|distance|\d)|^from \d/) && !match.has(/least|more|over|min/);
      return keeping(match, { minRange, ...(exact && { maxRange: minRange }) });
    },
  ),
  saying(`(${KEEP}|${GO}) (under|(less|closer|nearer) than) N ${HEXES} (away)? ${FROM} ${NOT_A_RANGE}`, (match) =>
    keeping(match, { maxRange: first(match) - 1 }),
  ),
  saying(`(keep|keeping) ${FOE} within N ${SPAN} ${NOT_A_RANGE}`, (match) =>
    keeping(match, { maxRange: first(match) }),
  ),
  saying(`(min|minimum) ((range|distance) (of)?|=(N ${HEXES})) N ${HEXES}? ${FROM}`, (match) =>
    keeping(match, { minRange: first(match) }),
  ),
  saying(
    `((${KEEP}|get|move|from)? (out of|outside (of)?|beyond)|${NOT} (${GO} (in|into|within)|enter))
    ((its|his|her|their|U|(the)? enemy) (weapon|weapons|firing|gun)? (range|reach)|(the)? (weapon|weapons)? (range|reach) of ${FOE})`,
    (match) => keeping(match, { outOfRange: true }, match.has(/^(dont|do|never|not|no|without|avoid)\b/) ? ',' : ''),
  ),
];

export const FALLING_BACK = [
  saying(`^ (${KEEP}|get|move) out of (weapon|weapons|firing)? (range|reach) $`, (match) =>
    keeping(match, { outOfRange: true }),
  ),
  saying(
    `(dont|do not|never) (get|go|come) (too|anywhere)? (close to|near) =(U)|(put|get|make|gain|create) (some|more)? (distance|space|room) (between (you|yourself) and|from) =(U)
    |(steer|keep|stay) (well)? clear of =(U)|distance yourself from =(U)|(keep|maintain) (your|my|some)? distance from =(U)`,
    'away from',
  ),
  saying(
    '(open|increase|extend) (up)? (the)? (range|distance|gap)|give (some)? ground|fighting (retreat|withdrawal)|(gain|get|make) (some)? (distance|space)|<(get|move|walk|go)> away $',
    'fall back',
  ),
  saying(`(stay|staying|remain) (on|in) (the)? (map|board|field|battlefield)`, 'dont withdraw'),
  saying('(jump|hop|leap) (back|backwards|away) !(to|into|onto)', 'jump , fall back'),
  saying(
    '(run|get|move|walk|go|pull|head|drive|break|retreat) ((the hell|the heck|far|well|further|farther)? away|<!((dont|not|never) _)> (far|further|farther)) from =(U|it|him|them|(the)? enemy)',
    'fall back from',
  ),
];

const MOVE_ON = '(go|move|head|proceed|continue|advance|run|on)*';

const route = (match: Match, order: (hexes: number[]) => number[]) => {
  const hexes = order(match.tokens.flatMap((token) => (token.is === 'hex' ? [...(token.via ?? []), token.hex] : [])));
  return match.put({ is: 'hex', hex: hexes.at(-1) ?? 0, via: hexes.slice(0, -1), text: match.text });
};

export const WAYPOINTS = [
  saying('H (,)? (via|(passing|going)? through|by way of) H ((,|and|then|and then)? H)*', (match) =>
    route(match, ([last = 0, ...via]) => [...via, last]),
  ),
  saying('(via|through) H ((,|and|then)? H)* to H', (match) => `to ${route(match, (hexes) => hexes)}`),
  saying(
    `<!(from)> H (first)? (((,)? (and)? (then|after that|finally|next|from there|on =(to)) ${MOVE_ON} (to)?|,|to|over)? (hex)? H)+`,
    (match) => route(match, (hexes) => hexes),
  ),
];

const noRunning = (match: Match) => match.asks({ details: { run: false } });

export const PACE = [
  saying(
    `(walk (only)? (,|and|but)?)? ${NOT} (run|running|sprint|sprinting) !(away|off|from|back|at|to|into|up|down|hot|out|toward|towards|after|for|U) (,? (just|only)? walk $)?`,
    (match) => `, ${noRunning(match)}`,
  ),
  saying(
    '^ (only|just)? (walk|walking) (only|speed only|pace only)? $|at (a)? (walk|walking (pace|speed))|slowly|<(go|move|advance|take it)> slow',
    noRunning,
  ),
  saying(`<!(${NOT})> walk =(to|into|toward|towards)`, (match) => `walk ${noRunning(match)}`),
  saying('(you)? (can|may) run (again|now)? $', (match) => match.asks({ details: { run: true } })),
];
