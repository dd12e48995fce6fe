// The few things that can wait on a condition, and spotting and twisting, which have forms of their own.

import type { WithdrawIf } from '../../../tactics/standingOrder.js';
import { type Match, saying } from '../patterns.js';
import { FOE, IF, NOT, YOU } from './common.js';

const BECOME = `(${YOU}|(your|my|the) mech)? (am|is|are|be|get|gets|become|becomes|have|been|end up|take|takes)*`;
const CRIPPLED = `${BECOME} (crippled|crippling damage|(badly|heavily|seriously|critically|severely) (damaged|hurt|hit|shot up|mauled)|(heavy|serious|critical) damage)`;
const A_LIMB = '(a|an|any|one|your|my|either)? (arm|leg|limb)';
const MAIMED = `(${YOU}? (lose|loose|lost|losing) ${A_LIMB} (or ${A_LIMB})?|${A_LIMB} (is|gets|goes|comes|falls)? (blown off|shot off|destroyed|lost|gone|off))`;
const HURT = `(only)? (${IF}|after|on|upon) (${CRIPPLED}|${MAIMED}) ((,)? or ${IF}? (${CRIPPLED}|${MAIMED}))?`;
const LEAVE = `(withdraw|retreat|flee|bug out|pull out|get out (of (there|here))?|run away|run for it|evacuate|extract|rtb|go home|head home|leave (the (map|field|battle))?)`;

function withdrawing(match: Match): string {
  const withdrawIf: WithdrawIf = [];
  if (match.has(/crippl|damage|hurt|hit|shot up|mauled/)) withdrawIf.push('crippled');
  if (match.has(/\b(arm|leg|limb)\b/)) withdrawIf.push('limb');
  return match.asks({ details: { withdrawIf } });
}

const DOOMED = `(if|when|once|before) (you|youre|i|im|am|my|your|the|mech|it|its|things|is|are|get|gets|go|goes|look|looks|take|about|going|to|be|too|badly
  |heavily|heavy|seriously|critically|really|nearly|almost|near|close|in|one|hit|from|U)*
  (crippled|cored|dying|die|dies|dead|death|destroyed|doomed|wrecked|critical|damage|damaged|hurt|bad|hopeless|trouble|south|needed|necessary|have to|must)`;
const EJECT = '(eject|bail out|bail|punch out)';
/** "The mech" is the unit itself here. */
const ejecting = ({ units }: Match) => (units.every(({ kind }) => kind === 'mech') ? 'eject' : undefined);

const BLOW = `(kick|punch|hatchet|push|shove|stomp) ${FOE}?`;
const NEXT_TO = `((adjacent|next) (to (${FOE}|you|me))?|close (enough)?|in (reach|melee range|kicking range)|within reach|near)`;
const IF_ADJACENT = `${IF} (${YOU}|${FOE})? (is|are|am|get|gets|come|comes|end|ends|end up|ends up)? ${NEXT_TO}`;
const ifAdjacent = (match: Match) => {
  const [blow, named] = [match.part('blow'), /U\d+/.exec(match.words)?.[0] ?? ''];
  if (new Set(match.units.map(({ foes }) => foes[0]?.id)).size > 1) return undefined;
  return `${/U\d/.test(blow) ? blow : `${blow} ${named}`} ${match.asks({ ifAdjacent: true })}`;
};

export const CONDITIONS = [
  saying(`${NOT} ${LEAVE} (unless|until|till) =(${CRIPPLED}|${MAIMED})`, 'withdraw if'),
  saying(
    `<!(U|it|him|them)> (until|till) {hurt ${CRIPPLED}|${MAIMED}} (,)? (and)? then ${LEAVE} $`,
    ({ part }) => `, withdraw if ${part('hurt')}`,
  ),
  saying(`${LEAVE} ${HURT} $`, withdrawing),
  saying(`^ ${HURT} (,)? (then)? ${LEAVE} $`, withdrawing),
  saying(`${EJECT} (only)? ${DOOMED}|${DOOMED} (,)? (then)? ${EJECT}`, ejecting),
  saying(
    `{blow ${BLOW}} (${IF_ADJACENT}|<(anything|anyone)> (that is|thats|that gets|that comes)? ${NEXT_TO}) $`,
    ifAdjacent,
  ),
  saying(`^ ${IF_ADJACENT} (,)? (then)? {blow ${BLOW}} $`, ifAdjacent),
  saying(`{blow ${BLOW}} if (${YOU} (can|get the chance)|possible|able) $`, (match) =>
    match.context.oneRound || !match.has(/U\d/) ? ifAdjacent(match) : undefined,
  ),
];

function spotting(match: Match): string | undefined {
  const { units, context } = match;
  const forWhom = match.part('friend');
  const friends = /U\d/.test(forWhom) ? units.at(-1)?.friends : undefined;
  if (friends && friends.length !== 1) return match.unclear('needs one friend to spot for. Name it by its label.');
  const spotFor = friends?.[0]?.id ?? (/\b(me|my)\b/.test(forWhom) ? context.speaker : undefined);
  const wish = spotFor && spotFor !== context.self ? match.asks({ details: { spotFor } }) : '';
  return `spotting ${match.part('foe')} ${wish}`;
}

export const SPOTTING = [
  saying('(this|that|your|the|a|my) (good)? spot', 'position'),
  saying(
    `(spot|spotting|(act as|be|play) (a|the)? spotter) (on|targets)? {foe U}? (for {friend (me|us|my (W)?|U (W)?|(the|our)? W|indirect fire)})?`,
    spotting,
  ),
  saying('be {friend U|my} spotter', spotting),
  saying('(keep|get|maintain) ((eyes|los|line of sight|visual) (on|to) {foe U})', spotting),
  saying('keep {foe U} in (sight|view)', spotting),
];

export const TWISTS = [
  saying(
    '(torso twist|twist (my|the)? (torso)?|(rotate|turn) (my|the)? (torso|turret)|^ torso|tt) (to (the)?)? (left|right)|with (a)? (left|right) (torso)? twist',
    (match) => match.asks({ twist: match.has(/left/) ? 'left' : 'right' }),
  ),
  saying('flip (my|the)? arms', (match) => match.asks({ twist: 'flip' })),
  saying(`${NOT} (torso)? (twist|twisting)`, (match) => `, ${match.asks({ twist: 'none' })}`),
];
