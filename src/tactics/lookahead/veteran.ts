// A veteran weighs its best few moves by what its whole lance would deal and take, once each foe has made its best reply.

import { distance } from '../../rules/board/hex.js';
import { activeOn, type Field, findUnit, foesOf, friendsOf } from '../../rules/field.js';
import { maxBy, sum } from '../../rules/lists.js';
import { afterMove, traceMove } from '../../rules/movement/moves.js';
import type { Move } from '../../rules/orders.js';
import { required } from '../../rules/result.js';
import { isImmobile, type Unit, type UnitId } from '../../rules/units/unit.js';
import { glanceOn } from '../estimate/sightTable.js';
import type { Directive, Planner } from '../planner.js';
import { attention, type Mission } from '../policy/mission.js';
import { moveOf, SURE } from '../search/moveOptions.js';
import type { Rated } from '../search/ranking.js';
import { VETERAN } from '../tuning.js';
import { exchangeOf, harmsBetween, shareOut } from './exchange.js';
import { footingOf, pieceOf, poseOf, presentPose } from './pieces.js';
import { Replies } from './replies.js';

/** The friends and foes that it thinks of, nearest first. */
const IN_MIND = { friends: 4, foes: 6 };
/**
 * The replies that a side may look at in a round, shared equally between its units, and the fewest and most moves that
 * a unit tries. Counted, not timed, so that every machine makes the same moves.
 */
const BUDGET = { round: 2_400_000, least: 6, most: 80 };
const FACINGS_TRIED = 2;

const nearest = (units: Unit[], { at }: Unit, count: number) =>
  units.toSorted((a, b) => distance(at, a.at) - distance(at, b.at)).slice(0, count);

function moved(field: Field, unit: Unit, move: Move): Field {
  const traced = traceMove(field, unit, move);
  if (!traced.ok) return field;
  const after: Unit = { ...afterMove(unit, traced.value), ...(traced.value.exits && { fate: 'withdrawn' }) };
  return { ...field, units: field.units.map((each) => (each.id === unit.id ? after : each)) };
}

/** The field with the friends who are yet to move where each would go as a regular, were the unit to do the same. */
function withLancePlanned(
  field: Field,
  unit: Unit,
  own: Move,
  { following = [] }: Directive,
  plan: Planner['move'],
): Field {
  const near = nearest(friendsOf(field, unit), unit, IN_MIND.friends);
  const lance = following.filter(({ id }) => near.some((friend) => friend.id === id));
  return lance.reduce(
    (planned, { id, directive }, place) => {
      const friend = findUnit(planned, id);
      const told: Directive = { ...directive, skill: 'regular', following: lance.slice(place + 1) };
      return friend ? moved(planned, friend, plan(planned, friend, told)) : planned;
    },
    moved(field, unit, own),
  );
}

/** Best first, and no more than a few for each hex and way of getting there. */
function shortlist(rated: readonly Rated[], count: number): Rated[] {
  const tried = new Map<string, number>();
  const kept: Rated[] = [];
  for (const each of rated) {
    if (kept.length >= count) break;
    const { at, elevation, mode } = each.option;
    const key = `${at} ${elevation} ${mode}`;
    const times = tried.get(key) ?? 0;
    tried.set(key, times + 1);
    if (times < FACINGS_TRIED) kept.push(each);
  }
  return kept;
}

/** The unit's piece comes first among its side's. */
function piecesAround(field: Field, unit: Unit, { order, broken = [] }: Directive, mission: Mission) {
  const { outlook, quarry } = mission;
  const fights = ({ id }: Unit) => !broken.includes(id);
  const friends = [unit, ...nearest(friendsOf(field, unit).filter(fights), unit, IN_MIND.friends)];
  const foes = nearest(foesOf(field, unit), unit, IN_MIND.foes);
  if (quarry && !foes.some(({ id }) => id === quarry.id)) foes.push(quarry);
  const { kick } = outlook.style;
  const mayKick = !order.noMelee && !order.holdFire;
  const ours = friends.map((friend, index) =>
    pieceOf(
      field,
      friend,
      index,
      foes,
      index > 0 ? { priority: 1, kick } : { priority: 1, kick: mayKick ? kick : 0, limits: order },
    ),
  );
  const theirs = foes.map((foe, index) =>
    pieceOf(field, foe, index, friends, {
      priority: outlook.priority(foe) * attention(order, mission, foe),
      ...(fights(foe)
        ? { kick: kick * (outlook.movesFirst ? VETERAN.brawling : 1) }
        : { kick: 0, limits: { holdFire: true } }),
    }),
  );
  return { ours, theirs };
}

/** `plan` is how a regular would move a friend. */
export function veteranChoice(
  field: Field,
  unit: Unit,
  directive: Directive,
  mission: Mission,
  moves: Rated[],
  plan: Planner['move'],
): Rated {
  const ranked = moves.toSorted((a, b) => b.score - a.score);
  const first = required(ranked[0], 'move');
  const { outlook } = mission;
  const planned = withLancePlanned(field, unit, moveOf(first.option), directive, plan);
  const { ours, theirs } = piecesAround(planned, unit, directive, mission);
  const [piece, ...rest] = ours;
  if (!piece || theirs.length === 0) return first;
  const glance = glanceOn(field.board);
  const friends = rest.map((friend) => presentPose(planned, friend));
  // Its own hex is left free, as it has yet to choose one.
  const open = { ...planned, units: planned.units.filter(({ id }) => id !== unit.id) };
  const near = footingOf(field, piece, first.option);
  const foes = theirs.map((foe) =>
    outlook.movesFirst && !isImmobile(foe.unit)
      ? new Replies(open, glance, foe, friends, near)
      : presentPose(planned, foe),
  );
  const positions = sum(foes.map((foe) => (foe instanceof Replies ? foe.size : 1)));
  const affordable = Math.floor(BUDGET.round / activeOn(field, unit.side).length / positions);
  const { instinct, foresight, caution, denial } = outlook.movesFirst ? VETERAN.first : VETERAN.last;

  const scoreOf = ({ option, score, fight }: Rated) => {
    const own = poseOf(piece, footingOf(field, piece, option), option);
    const answers = foes.map((foe) => (foe instanceof Replies ? foe.to(own) : { pose: foe, merit: 0 }));
    const { dealt, taken } = exchangeOf(
      glance,
      [own, ...friends],
      answers.map(({ pose }) => pose),
    );
    const conceded = sum(answers.map(({ merit }) => merit));
    return {
      base: score - (1 - instinct) * fight,
      ahead: foresight * (dealt - caution * outlook.caution * taken) - denial * conceded,
      sure: option.footing / SURE,
    };
  };
  const weighed = shortlist(ranked, Math.max(BUDGET.least, Math.min(BUDGET.most, affordable))).map((rated) => ({
    rated,
    ...scoreOf(rated),
  }));
  // A move that may end in a fall is no better, that often, than the worst of them.
  const worst = Math.min(...weighed.map(({ ahead }) => ahead));
  return maxBy(weighed, ({ base, ahead, sure }) => base + sure * (ahead - worst))?.rated ?? first;
}

/** The foe that the unit should fire on, were its lance's fire shared out as well as it can be. */
export function lanceTarget(field: Field, unit: Unit, directive: Directive, mission: Mission): UnitId | undefined {
  const { ours, theirs } = piecesAround(field, unit, directive, mission);
  const posed = (pieces: typeof ours) => pieces.map((piece) => presentPose(field, piece));
  const targets = posed(theirs);
  const { chosen } = shareOut(harmsBetween(glanceOn(field.board), posed(ours), targets).dealt, targets);
  return theirs[chosen[0] ?? -1]?.unit.id;
}
