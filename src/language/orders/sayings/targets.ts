// Targets by rule, and the words that put targets in order.

import type { TargetChoice } from '../../../tactics/standingOrder.js';
import { type Match, saying } from '../patterns.js';
import type { Named } from '../units.js';
import { FOE, IF, YOU } from './common.js';

const byRule = ({ put, text }: Match, rule: TargetChoice, foes: Named[] = []) =>
  put({ is: 'unit', text, mention: { text, rule, foes, friends: [] } });

/** "The weakest mech" is any foe, but no rule finds "the weakest tank". */
const ofAny = (rule: 'weakest' | 'jammer') => (match: Match) =>
  match.units.every(({ kind }) => kind === 'mech') ? byRule(match, { rule }) : match.unclear();

function targetOf(match: Match): string | undefined {
  const { units, context } = match;
  const [owner] = units;
  const friend = owner ? owner.friends.find(({ id }) => id !== context.self)?.id : context.speaker;
  if (owner && !friend) return owner.foes.length > 0 && match.has(/^U\d+ target$/) ? match.unclear() : undefined;
  if (owner && owner.friends.length > 1) return match.unclear("could be more than one friend's. Use its label.");
  if (!friend || friend === context.self) return match.unclear("names nobody else's target. Name a foe, or a friend.");
  return `${match.has(/^(copy|match|mirror|share)/) ? 'shoot' : ''} ${byRule(match, { rule: 'target of', friend })}`;
}

function boss(match: Match): string {
  const bosses = match.context.foes.filter((foe) => foe.boss);
  return bosses.length > 0
    ? byRule(match, { rule: 'boss' }, bosses)
    : match.unclear('names no foe: the enemy has no BOSS here.');
}

const WHO =
  '(whatever|whoever|whichever|what|who|anything|anyone|(the|that) (one|enemy|foe|target|unit|thing|guy)|enemy) (one|enemy)? (that|who|which)?';
const WHO_IS = `(${WHO} (is|looks|has)?|whos|whats|whoevers|whatevers)?`;
const ONE =
  '(enemy|foe|hostile|opponent|bad guy)? (one|ones|enemy|enemies|foe|target|targets|unit|thing|threat|guy|link)?';
const AIMS =
  '(shoot|shoots|shooting|fire|fires|firing|attack|attacks|attacking|target|targets|targeting|aiming|hit|hits|hitting|fighting|engaging) (at|on)?';
const COPY = '(copy|match|mirror|share)?';

export const RULES = [
  saying('follow my fire|(focus|concentrate|combine) (your)? (fire)? with (me|mine) $', 'shoot my target'),
  saying(
    '(help|assist|support) {friend U} (with|on) (her|his|its|their) target',
    ({ part }) => `shoot ${part('friend')} target`,
  ),
  saying(`U (that)? (im|i am) ${AIMS} $`, (match) => (match.units[0]?.kind === 'mech' ? 'my target' : undefined)),
  saying(`${COPY} (the)? same (target|one|enemy|foe|thing|U)? as (me|mine|i do|i am)`, (match) =>
    targetOf({ ...match, units: [] }),
  ),
  saying(`${COPY} (the)? same (target|one|enemy|foe|thing) as U`, targetOf),
  saying(`${WHO} (i|im|i am|U (is)?) ${AIMS} !(U)`, targetOf),
  saying(
    `${WHO_IS} (the)? (nearest|closest) !(U|(to|of) (me|U|H|dying|death)) ${ONE} !(_ <(hill|woods|trees|cover|water|road|forest|objective|ridge|heavy|light|high|hex)>) (to you)?`,
    (match) => byRule(match, { rule: 'nearest' }),
  ),
  saying('(nearest|closest) =(U)', ''),
  saying(
    `${WHO_IS} (the)? (weakest|(most|worst) (badly|heavily)? (damaged|hurt|wounded|injured|beaten up|beat up|shot up)|(hurt|damaged) (the)? (most|worst)|(with)? (the)? (most damage|(least|lowest) (armor|armour))|cripples|closest to (dying|death)
      |<(the|off)> (wounded|damaged) !(U)) ${ONE} (U)?`,
    ofAny('weakest'),
  ),
  saying(
    `(the|their)? (enemy)? (jammer|jammers|ecm (carrier|unit|U)?)|${WHO} (is jamming (us|me)?|(has|with|carries) (the)? ecm)|U with (the)? ecm`,
    ofAny('jammer'),
  ),
  saying(
    '(the|their|enemy) (enemy|big)? boss (U)?|(their|(the)? enemy) (lance)? (leader|commander)|<(kill|shoot|attack|target|at|on|rush|assault)> boss|boss =(first)',
    boss,
  ),
  saying(`${COPY} (my|U) (current)? (target|targets|mark) !(U|is|number|numbers)`, targetOf),
];

const GONE = `(is|are|gets|has|have)? (already|been)? (dead|dies|die|destroyed|down|gone|killed|falls|drops|goes down|flees|out of (range|sight|reach|arc|los|the fight)
  |hidden|blocked|too far (away)?|unavailable|(not|isnt|arent) (in (range|sight|arc|los)|visible|available|there)|(cant|cannot) be (hit|seen|reached))`;
const CANNOT = `${YOU}? (cant|cannot|can not|(are|am)? unable to) ((hit|see|reach|shoot|target|get a shot (at|on)?) (it|him|her|them|U)?)?
  |(${YOU} (have|get)|theres|there is)? (no|${YOU} dont have (a)?) (clear)? (shot|los|line of (sight|fire)) ((at|on|to) ${FOE})?
  |${YOU} (kill|destroy|finish) ${FOE}|not|thats not possible|that fails`;
const FAILING = `(${IF}|after) (${FOE} ${GONE}|${CANNOT})`;

const SHOOT = '(shoot|fire|attack|kill|target|hit) (at|on)?';

const otherwise = ({ put, text, units }: Match) => put({ is: 'else', text, failed: units.at(-1) });

export const SEQUENCE = [
  saying('N , U ((,)? N , U)+', ({ words, numbers }) =>
    numbers.every((number, index) => number === index + 1) ? words.match(/U\d+/g)?.join(' then ') : undefined,
  ),
  saying('{foe U} (is|are)? (mine|ours)', ({ part }) => `ignore ${part('foe')}`),
  saying('U is (yours|your target|(the|your) (priority|primary))', ({ words }) => `attack ${words.split(' ')[0]}`),
  saying('(switch|shift|change) (fire|targets|target)? from U to =(U)', 'shoot'),
  saying('(i|we) (want|need) {foe U} (dead|destroyed|gone|down)', ({ part }) => `kill ${part('foe')}`),
  saying(
    `^ {verb ${SHOOT}} neither U nor U`,
    ({ words, part }) => `dont ${part('verb')} ${words.match(/U\d+/g)?.join(' or ')}`,
  ),
  saying(`^ ${SHOOT} {last U} after {lead U} $`, ({ part }) => `shoot ${part('lead')} then ${part('last')}`),
  saying(
    `^ before (you)? ${SHOOT} {last U} , ${SHOOT} {lead U} (first)? $`,
    ({ part }) => `shoot ${part('lead')} then ${part('last')}`,
  ),
  saying('<(U)> (is|as)? (the)? primary (target)? !(U|is)', 'first'),
  saying('(your)? (target|targets) (is|are) =(U)', 'attack'),
  saying('(move on|switch (fire|targets|target)?|shift fire|go on) to =(U)', 'shoot'),
  saying(
    '(secondary|(backup|back up|second|fallback|alternate) (target|choice)|backup) (target)? (is|,)? =(U)',
    ', otherwise',
  ),
  saying('(primary|priority|<!(U)> first) (target|targets)? (is|,)? =(U)', 'first'),
  saying(
    '<(U (first)?)> (,|and|with|, and|<(first)>) {foe U} (second|third|next|last|(as)? (a|the|my)? (backup|back up|secondary))',
    ({ part }) => `, then ${part('foe')}`,
  ),
  saying('<(U)> (,|and) (next|later) (,)? =(U $)', 'then'),
  saying('<(U)> (over|ahead of|(,)? followed by|in preference to) =(U)', 'then'),
  saying('U ((,|and|, and) U)+ (,)? in (that|this)? order', ({ words }) => words.match(/U\d+/g)?.join(' then ')),
  saying(
    `or {next (else)? (shoot|fire|attack)? (at|on)? U} (instead)? ${FAILING} $`,
    (match) => `${otherwise({ ...match, units: match.units.slice(1) })} ${match.part('next').replace(/^else /, '')}`,
  ),
  saying(
    `^ {next (shoot|fire|attack|kill|target)? (at|on)? U} (instead|only)? ${FAILING} (,)* $$`,
    (match) => `${otherwise({ ...match, units: match.units.slice(1) })} ${match.part('next')}`,
  ),
  saying('unless (it is|its|U is) (dead|destroyed) =(, (then|otherwise|else))', ({ units }) =>
    units.length > 0 ? undefined : '',
  ),
  saying(FAILING, otherwise),
];
