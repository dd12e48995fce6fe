// Who is spoken to, who speaks, and what is only said in passing.

import { type Match, saying } from '../patterns.js';
import { IF, YOU } from './common.js';

function addressed(match: Match): string | undefined {
  const { units, context } = match;
  const own = units.map(({ friends }) => friends.find(({ id }) => id === context.self) ?? friends[0]);
  if (own.some((unit) => !unit) || units.some(({ rule }) => rule)) return undefined;
  // The other side may have the same mech, and "Atlas first" is about theirs.
  if (units.some(({ foes }) => foes.length > 0) && !own.some((unit) => unit?.id === context.self)) return undefined;
  if (units.some(({ foes }) => foes.length > 0) && /^(first|then|U)/.test(match.part('next'))) return undefined;
  const ids = units.flatMap(({ friends, plural }, index) => (plural ? friends : (own[index] ?? [])));
  return `${match.asks({ addressed: ids.map(({ id }) => id) })} ,`;
}

export const ADDRESS = [
  saying(
    '^^ (hey|yo|oi|ok|okay|alright|right|listen|so|,)* U ((,|and) U)* !(is|are|has|will|was) =((,)? {next _})',
    addressed,
  ),
  saying('<(_)> , U (,)* $$', (match) =>
    match.units[0]?.foes.length === 0 ? (addressed(match)?.replace(/^/, ', ') ?? undefined) : undefined,
  ),
];

const REASON = `(because|cause|cuz|since|so that|so (i|we) can|so (it|he|she|they) (cant|cannot|wont|doesnt|dont)|(we|i) (want|need) (the|that|it for|it as|its|some)? (it|him|them)? (salvage|intact|alive))`;

/** A reason changes nothing, whatever it names. */
export const REASONS = [saying(`${REASON} (!(and|but|then|if|unless|until) _)*`, ',')];

const SUBJECT = '(you|u|i|it|he|she|they|its|hes|youre|theyre|youve|im|is|are|get|gets|have|got)*';

/** Conditions and flourishes that ask for nothing more than the order does anyway. */
export const ASIDES = [
  `(if|when|whenever|where|wherever|once|as soon as) ${SUBJECT}
    (can (hit|see|reach) (it|him|them)? $|can|could|able|possible|please|would|in range|in sight|dont mind|a (clear)? (shot|chance)|the chance)`,
  `(when|once|as soon as) ${SUBJECT} (ready|there|arrive)`,
  '(until|till|til|unless) (further (notice|orders)|(i (say|tell you|call)|told|ordered) (so|otherwise|to)?|relieved)',
  `(until|till|til) ${SUBJECT} (dead|dies|drops|falls|down|goes down|destroyed|scrap)`,
  `<(anything|anyone|anybody|everything|whatever|whoever|enemy|enemies|foe)> (that|who|which)?
    (moves|approaches|shows up|appears|(you|i)? can (see|hit|reach)|(you|i) see
    |(come|comes|get|gets|is)? (too)? (close|near|adjacent|in range|into range|within range|in sight|into view|in reach))`,
  'no matter what|whatever happens|whatever you do|come what may|at all (cost|costs)',
  '(as)? (best)? (you|u|i) can $|as you go|on the way|(for)? (this|each|every) (round|turn)|for (me|us|now|a while)',
  '<(cover me|guard me|cover us|protect me)> (while|as) (i|we) (!(U|H|and|but|then) _)*',
  '<(kick (U|it|him))> (in (the|its|his))? (leg|legs)',
  '^ right $|right =(now|away|there|here|up|at|in|into|behind|next|on|where|beside)',
  '<((push|shove|knock|drive) (U|it|him|them)|fire|shoot|hit|fight)> back',
  '^ (all right|(good|nice) (job|luck|hunting|work)|(stay|keep|be) safe|(be|get) ready) $|my friend $',
  '^ (your job is to|what (i|we) (want|need) is|turn and)|<(fire|shoot|attack|kill|engage)> on sight|<(forget)> about',
  '<(flank|go|swing|circle)> wide|(further|farther) =(back|away)|(centre|center|middle) of',
].map((source) => saying(source, ''));

/** Other ways to say what the lexicon has a word for. */
export const PARAPHRASES = [
  saying('where (you are|u are|u r|youre) (at|now|standing)?', 'here'),
  saying('never mind =(U)', 'ignore'),
  saying('lay off =(W)', 'save'),
  saying('(keep {friend U|me} (safe|alive))', ({ part }) => `guard ${part('friend')}`),
  saying('back up =(U)', 'support'),
  saying('(dont|do not|stop) (follow|following) me , =(follow U)|<(follow U)> (instead of|not) me', ''),
  saying('(put|pump) (some|a few)? (rounds|shells|shots) =((in|into|on) U)|turn on =(U)', 'shoot'),
  saying('give {foe U} a {blow kick|punch|shove|push}', ({ part }) => `${part('blow')} ${part('foe')}`),
  saying('(run|walk|move|go|get) (up|in|over) and =(kick|punch)', ''),
  saying('(run at|(get|move|run) (next|adjacent) to) {foe U}', ({ units, part }) =>
    units[0]?.friends.length === 0 ? `rush ${part('foe')}` : undefined,
  ),
  saying('(keep|get) {foe U|it|him|them} off (of)? (me|my back)', ({ part }) => `guard me , shoot ${part('foe')}`),
  saying('under =((the)? (trees|cover))', 'in'),
];

const unclear = (source: string, why?: string) => saying(source, (match) => match.unclear(why));
const A_REMARK = 'reads as a remark, and not as an order. Say what to do, or put "because" before it.';
const A_CALLED_SHOT = 'is a called shot, and where a shot lands is up to the dice.';

export const OWNED_WEAPONS = saying('{owner U} its {arms W}', (match) =>
  match.units[0]?.foes.length ? match.unclear(A_CALLED_SHOT) : `${match.part('owner')} ${match.part('arms')}`,
);

const isAnothers = ({ context }: Match) => context.speaker !== undefined && !context.ownVoice;

/** To a lance mate, "I" is its leader, on whose state no order can wait. */
export const FIRST_PERSON = [
  saying(
    '(if|when|once|until|till|unless) (i|im|ive|my mech) !(say|tell|call) (_)?|(i|id) (want|need|like) to (_)?',
    (match) =>
      isAnothers(match) ? match.unclear('is about you, and not about the unit. Say what it is to do.') : undefined,
  ),
];

/** These come before the asides are dropped, which would hide them. */
export const SECOND_THOUGHTS = [
  unclear(
    '<(_ (,)*)> (or not $|<(,)> (actually|sorry) (,)? (U|H)|<(,|actually)> no (,|$$)|no (more|longer) $)',
    'reads as a change of mind. Say only what you want.',
  ),
  unclear('(dont|do not) (have|need) to|no need (to|for)', 'neither orders nor forbids. Say do, or say do not.'),
  unclear(
    '(dont|do not|never) (ever|under any circumstances)? =(,)',
    'does not say what it forbids. Leave out the comma.',
  ),
];

/** Words that look like filler, or like an order, and are neither. */
export const PITFALLS = [
  unclear('(her|his|its|their) (target|targets)', "needs a name, as in Sato's target."),
  unclear(
    '(whatever|whoever|anything|anyone|anybody) (that|who)? (attacks|shoots|hits|fires|targets|threatens|chases)',
  ),
  unclear('N (or|and) (more|higher|worse|up|above|over)|more (heat|W)|no (,)? wait|(dont|do not|never) not'),
  unclear(
    '(the|that) (fast|faster|quick|quicker|slow|little|strong|new|main|hard|defensive|nearby|incoming) (one|ones|guy|unit|units|thing|target|enemy)|<(shoot|attack|kill|target|hit|at)> (both $|the pilot|low)|(one|a) (weapon|gun)',
    'does not say which. Name it.',
  ),
  saying('(fast|faster|quick|quicker|slow|little|strong|new|hard) U', (match) =>
    match.units[0]?.kind && match.units[0].foes.length > 1 ? match.unclear('does not say which. Name it.') : undefined,
  ),
  unclear('let (U|it|him|her|them) !(rip|loose|fly|have) _', 'is about what another unit does. Say what to do.'),
  unclear('(in|into) the open|(in|inside|within) (U|its|his|their) (range|reach)'),
  unclear(
    '(thanks|thank you|sorry|cheers) for _|^ (good|nice|great) ((work|job) (on|with)|(kick|punch|charge|hit|move|jump) $)',
    A_REMARK,
  ),
  unclear('first to (fire|shoot)|(except|but not) (at|from) _ range|back up my _'),
  unclear('(get|make|force|tell|cause) U to !(H)'),
  saying('mind U', (match) =>
    match.units[0]?.friends.length
      ? undefined
      : match.unclear('could be a warning or an order. Say shoot it, or get away from it.'),
  ),
  saying('(go|going|get|run|head|chase) after|^ after =(U $)', 'chase'),
  saying('<((U|it|him) ((with)? W|first)?)> before =(U)', 'then'),
  unclear(
    '(we|you|u) (are|were|have been) !(to|$)|(you|u|nice|good|great) (shot|shooting|kill)|(get|getting|be) (hit|shot|hurt|killed)|return fire only|only return fire',
    A_REMARK,
  ),
  saying('where i (am|stand)', 'here'),
  saying('go where i go', 'follow me'),
  saying('(withdraw|retreat) from (the)? (field|battle|map|fight)', 'withdraw'),
  saying(
    `(i am|im|ill|i will|i|am) (going to|gonna)? !(want|need|would|think|suggest|say|prefer|love|appreciate) (_)?`,
    (match) =>
      match.context.ownVoice
        ? match.words.replace(/^(i am|im|ill|i will|i|am)( going to| gonna)?\b/, '')
        : match.unclear(A_REMARK),
  ),
  unclear(
    'U (is|are|was|has|have|will|can|could|may|might|looks|seems|keeps|needs|wants|that|which|who|whos) (_)?',
    A_REMARK,
  ),
  unclear('(it|he|she|they) (is|are|was|has|will|can|looks)|(there|here) (is|are)', A_REMARK),
  unclear(
    '(watch|look) out|(on|at) my (signal|mark|word|command|order|go)|next (turn|round|time)|(for|in) a (turn|round|bit|moment)',
  ),
  unclear(
    '(wait|waiting|look|looking) for (_)?|(draw|drawing|lure|lead|bait|pull|drive|push|force|chase) (U|it|him|them) (away|off|out)',
  ),
  unclear(
    '<!(crap|hell|shit|stuffing|snot|heck)> out of (U|(its|his|their|the)? (sight|view|line|way|arc|W))|(avoid|avoiding) (U|it|him|them)',
  ),
  unclear('(the|its|his|their|U) (head|legs|leg|arm|arms|torso|cockpit|knees) !(up)|aim low', A_CALLED_SHOT),
  unclear(`${IF} ${YOU}? (needed|necessary|need to|have to|must)`),
  unclear('(too)? (far|close) (from|to) (me|us) <(too (far|close) (from|to) (me|us))>'),
  unclear(
    'turn (around|round|back|to|toward|towards)|<!(its)> (face|facing) (U|H)',
    'is a facing, which only a move can have.',
  ),
];
