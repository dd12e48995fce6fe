import { defined } from '../../rules/lists.js';
import type { Ceilings, MeleeAttack, Twist } from '../../rules/orders.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { weaponsOf } from '../../rules/units/layout.js';
import type { Unit, UnitId } from '../../rules/units/unit.js';
import type { StandingOrder, TargetChoice, WithdrawIf } from '../../tactics/standingOrder.js';
import { sparedIn } from '../orders/arms.js';
import { clash, contradiction, mergeDetails } from '../orders/merge.js';
import { withPronounsAimed } from '../orders/pronouns.js';
import { onlyNames, orderOf, readWishes } from '../orders/read.js';
import { isAimed, movesUnit, takesTheRest } from '../orders/sequence.js';
import type { Details, Wish } from '../orders/stages.js';
import type { OrderContext } from '../orders/units.js';
import { quoted } from '../spelling.js';
import { readWeapons } from '../weapons/choice.js';
import { type Course, readCourse } from './course.js';
import { splitTurn } from './split.js';

export const MAX_TURN_LENGTH = 500;

export interface TypedVolley {
  /** In order. With none, the best on offer. */
  targets: TargetChoice[];
  /** For `readWeapons`. Without it, the best set. */
  weapons?: string;
}

export interface TypedFire extends Ceilings {
  /** None is holding fire. */
  volleys: TypedVolley[];
  twist?: Twist;
  ignore?: UnitId[];
}

/** A whole turn as it was typed, before the board is consulted. */
export interface TypedTurn {
  course?: Course;
  /** In place of a course: an order such as "fall back", for this round. */
  under?: StandingOrder;
  /** False if running or jumping was ruled out. */
  run?: boolean;
  jump?: boolean;
  fire?: TypedFire;
  melee?: { attack: MeleeAttack | 'charge' | 'death from above'; target?: UnitId; ifAdjacent: boolean };
  noMelee?: boolean;
  spot?: UnitId;
  withdrawIf?: WithdrawIf;
}

const NOTHING_SAID = refuse('That does not say what to do. Try FFRF, fire at B1; or to 0507, shoot the nearest.');
export const ONE_WEAPON_TWO_FOES =
  'One weapon is aimed at two foes. Give each its own, by count or by sheet number: 1 ML at B1, 1 ML at B2.';
const ON_ARRIVAL =
  /(?:\band|\bthen|&)\s+(?:hold|stay|stop|wait|halt|stand|remain|dig|sit)|\b(?:there|stop|halt|dig in)\b/i;
const isBlow = ({ details }: Wish) => details?.melee !== undefined;
const labelIn = ([only, ...more]: TargetChoice[] = []) =>
  typeof only === 'string' && more.length === 0 ? only : undefined;

/** The sheet numbers of the weapons that no volley has. */
function weaponsLeftBy(volleys: TypedVolley[], unit: Unit): number[] {
  const taken: number[] = [];
  for (const { weapons } of volleys) {
    const read = weapons === undefined ? undefined : readWeapons(weapons, unit, (weapon) => !taken.includes(weapon));
    if (read?.ok) taken.push(...read.value.weapons);
  }
  return weaponsOf(unit.design).flatMap((_, index) => (taken.includes(index) ? [] : index + 1));
}

function volleysIn(wishes: Wish[], unit: Unit, { alpha, maxHeat }: Details): Result<TypedVolley[]> {
  const volleys: TypedVolley[] = [];
  let waiting: string[] = [];
  const arm = (volley: TypedVolley, arms: string[]) => {
    if (arms.length > 0) volley.weapons = [...(volley.weapons ? [volley.weapons] : []), ...arms].join(', ');
  };
  for (const { targets = [], using } of wishes) {
    const arms = using?.arms ?? [];
    const last = volleys.at(-1);
    if (targets.length === 0) {
      if (last) arm(last, arms);
      else waiting.push(...arms);
      continue;
    }
    const known = volleys.find((volley) => JSON.stringify(volley.targets) === JSON.stringify(targets));
    const volley = known ?? { targets };
    if (!known) volleys.push(volley);
    arm(volley, [...waiting, ...arms]);
    waiting = [];
  }
  if (volleys.length === 0) volleys.push({ targets: [], ...(waiting.length > 0 && { weapons: waiting.join(', ') }) });
  const [rest, last] = [wishes.find(takesTheRest), volleys.at(-1)];
  if (rest && last && volleys.some(({ weapons }) => weapons)) {
    const left = weaponsLeftBy(volleys, unit);
    if (last.targets !== rest.targets || last.weapons || left.length === 0)
      return refuse('I cannot tell which weapons are the rest. Give each foe its own: PPC at B1, ML at B2.');
    last.weapons = left.join(', ');
  }
  if (volleys.length > 1 && volleys.some(({ weapons, targets }) => !weapons || !labelIn(targets)))
    return refuse(
      'To split fire, give each foe its weapons: PPC at B1, ML at B2. For a second choice, say B1, otherwise B2.',
    );
  const spare = sparedIn(wishes, unit);
  if (!spare.ok) return spare;
  const saved = weaponsOf(unit.design).flatMap(({ item }, index) => (spare.value.includes(item) ? index + 1 : []));
  const taken: number[] = [];
  for (const volley of volleys) {
    // Under a ceiling, the best set already takes all that fits.
    if (alpha && maxHeat === undefined) volley.weapons ??= 'all';
    if (saved.length > 0) volley.weapons = `${volley.weapons ?? 'all'} but ${saved.join(', ')}`;
    const read =
      volley.weapons === undefined ? undefined : readWeapons(volley.weapons, unit, (weapon) => !taken.includes(weapon));
    if (read && !read.ok) return read;
    if (read?.value.weapons.some((weapon) => taken.includes(weapon))) return refuse(ONE_WEAPON_TWO_FOES);
    taken.push(...(read?.value.weapons ?? []));
  }
  return ok(volleys);
}

function fireIn(wishes: Wish[], unit: Unit, details: Details): Result<TypedFire | undefined> {
  const { holdFire, alpha, maxHeat, maxNumber, maxAmmoNumber, fireWithin, ignore } = details;
  const [twisted, ...twists] = wishes.filter(({ twist }) => twist);
  const rival = twists.find(({ twist }) => twist !== twisted?.twist);
  if (twisted && rival) return clash(twisted, rival);
  const limits = defined({ maxHeat, maxNumber, maxAmmoNumber, fireWithin, ignore, twist: twisted?.twist });
  if (holdFire) return ok({ volleys: [], ...defined({ twist: twisted?.twist }) });
  const shoots = alpha || wishes.some((wish) => wish.fires || wish.using || wish.spared || isAimed(wish));
  if (!shoots && Object.keys(limits).length === 0) return ok(undefined);
  const volleys = volleysIn(wishes, unit, details);
  if (!volleys.ok) return volleys;
  const capped = ({ phrase }: Wish) => phrase?.riders.some(({ details }) => details?.maxNumber ?? details?.fireWithin);
  const aimed = wishes.filter(isAimed);
  if (volleys.value.length > 1 && aimed.slice(0, -1).some(capped) && !aimed.every(capped))
    return refuse('A ceiling holds for every foe. Give it last, after all the shots.');
  return ok({ ...limits, volleys: volleys.value });
}

function meleeIn(wishes: Wish[], fire: TypedFire | undefined): Result<TypedTurn['melee']> {
  const [blow, second] = wishes.filter(isBlow);
  const attack = blow?.details?.melee;
  if (!blow || !attack) return ok(undefined);
  const meansIt = blow.phrase?.things.some(({ is }) => is === 'it');
  const target = labelIn(blow.targets) ?? (meansIt ? labelIn(fire?.volleys.at(-1)?.targets) : undefined);
  const collides = attack === 'charge' || attack === 'death from above';
  if (second || (!target && (collides || isAimed(blow))))
    return refuse(`${quoted(blow.text)} needs one foe, by its name or label.`);
  return ok({ attack, target, ifAdjacent: !target || blow.ifAdjacent === true });
}

/** A slip in a path is better explained as one. */
function pathFault(text: string, unit: Unit, context: OrderContext): Result<never> | undefined {
  const [first = ''] = text.split(/[,;.]|\s(?:and|then)\s/i);
  const isPath =
    /^\s*(?:[fblr\d]*f[a-z\d]?[fblr][fblr\d]*\b|(?:walk|run|jump|move|go)\s+(?:to\s+)?\d)/i.test(first) &&
    !/^\s*(?:fall|full|fly|fla|for|fir|fol|fle)/i.test(first);
  const course = isPath ? readCourse(first, unit, context) : undefined;
  return course?.ok === false ? course : undefined;
}

/** Reads a move, shots and melee. It says nothing of whether they can be done. */
export function readTurn(typed: string, unit: Unit, given: OrderContext): Result<TypedTurn> {
  if (typed.length > MAX_TURN_LENGTH)
    return refuse(`A turn may be at most ${MAX_TURN_LENGTH} characters. Say it more briefly.`);
  const context = { ...given, machine: unit, oneRound: true, ownVoice: true, standing: undefined };
  const text = typed.trim();
  const { course, rest } = splitTurn(text, unit, context);
  const read = readWishes(rest, context);
  if (!read.ok) return (!course && pathFault(text, unit, context)) || read;
  const toward = course?.way.kind === 'toward' ? course.way.unit : undefined;
  const wishes = withPronounsAimed(read.value, context, [course?.facing, toward]);
  if (wishes.length === 0) return course ? ok({ course }) : NOTHING_SAID;
  if (onlyNames(wishes)) return NOTHING_SAID;
  const [first] = wishes;
  if (
    first &&
    !course &&
    /^b\d+(?!:)\W+(?!then|or|else|otherwise|first)/i.test(text) &&
    !first.phrase?.verb &&
    labelIn(first.targets)
  )
    return refuse(`${quoted(first.text)} could be a foe or steps back. Write back 2, or shoot B2.`);
  const merged = mergeDetails(wishes);
  if (!merged.ok) return merged;
  const details = merged.value;
  if (details.eject !== undefined) return refuse('To eject now, use /eject. To eject when crippled, use /ghost.');

  const spotting = wishes.find((wish) => wish.order === 'spot' && labelIn(wish.targets));
  const others = wishes.filter((wish) => !isBlow(wish) && wish !== spotting);
  // "FF and hold" says no more than "FF", but "FF, stay" may be a change of mind.
  const goes = course?.way.kind !== 'steps' || course.way.steps.length > 0;
  const isIdle = (wish: Wish) =>
    (wish.order ?? wish.leaning) === 'hold' && !wish.details?.terrain && (!goes || ON_ARRIVAL.test(text));
  const moving = others.find((wish) => movesUnit(wish) && !(course && isIdle(wish) && !wish.phrase?.negated));
  // In "shoot and kick B4" the foe serves both verbs.
  const sharing = (wish: Wish): Wish => {
    const next = wishes[wishes.indexOf(wish) + 1];
    const shares = wish.fires && !others.some(isAimed) && next && isBlow(next) && next.phrase?.link === 'and';
    return shares ? { ...wish, targets: next.targets } : wish;
  };
  const shooting = others.filter((wish) => wish.order !== 'spot').map(sharing);
  const fire = fireIn(shooting, unit, details);
  if (!fire.ok) return fire;
  const melee = meleeIn(wishes, fire.value);
  if (!melee.ok) return melee;
  const collision = wishes.find((wish) => isBlow(wish) && wish.order);
  const rival = moving ?? collision;
  if (course && rival) return clash(course, rival);
  if (collision && (moving || fire.value?.volleys.length))
    return refuse(`${quoted(collision.text)} takes the place of a move and of shots. Give it alone.`);
  const targets = fire.value?.volleys.flatMap((volley) => volley.targets);
  const fault = contradiction(wishes, { ...details, order: details.at === undefined ? 'oppose' : 'advance', targets });
  if (fault) return fault;
  const lead = others.find(isAimed);
  const under =
    moving &&
    orderOf(
      others.map((wish) => ({
        ...wish,
        using: undefined,
        spared: undefined,
        targets: wish === lead ? wish.targets : [],
      })),
      context,
    );
  if (under && !under.ok) return under;
  const { run, jump, noMelee, withdrawIf } = details;
  const turn = defined({
    course,
    under: under?.value.order,
    run,
    jump,
    fire: fire.value,
    melee: melee.value,
    noMelee,
    spot: labelIn(spotting?.targets),
    withdrawIf,
  });
  const doesSomething = Object.keys(turn).some((part) => !['run', 'jump', 'noMelee'].includes(part));
  return doesSomething ? ok(turn) : NOTHING_SAID;
}
