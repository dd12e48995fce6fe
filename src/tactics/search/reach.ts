import { hexesModifier } from '../../rules/attack/toHit.js';
import { type Board, indexOf, MAX_BOARD_SIDE, roofOf, terrainAt } from '../../rules/board/board.js';
import { columnOf, distance, FACINGS, type Facing, type Hex, hexAt, rowOf } from '../../rules/board/hex.js';
import { stanceOf } from '../../rules/board/sight.js';
import type { Field } from '../../rules/field.js';
import { movementHeat } from '../../rules/heat/heat.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { boostedRun, boostersOf, boostNumber } from '../../rules/movement/boosters.js';
import { barredBy, lowestAltitude, motiveOf } from '../../rules/movement/ground.js';
import { jumpCeiling, jumpClears, jumpMp } from '../../rules/movement/jumping.js';
import { hasLostGyro } from '../../rules/movement/moves.js';
import { isLame, pilotingModifiers } from '../../rules/movement/piloting.js';
import { turnsBetween } from '../../rules/movement/routes.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Step } from '../../rules/orders.js';
import { traitsOf } from '../../rules/units/kinds.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { sectorTo } from '../estimate/sightTable.js';
import { TUNING } from '../tuning.js';
import {
  BACKING,
  FREE,
  type Gait,
  NO_STEPS,
  type Option,
  type Stop,
  SURE,
  standingChance,
  WALK_ONLY,
} from './moveOptions.js';
import { BARRED, type Going, goingOn, NO_CHECK, REVERSE } from './stepCosts.js';

const FORWARD: readonly Step[] = ['F'];
const BACKWARD: readonly Step[] = ['B'];
const LEFT: readonly Step[] = ['L'];
const RIGHT: readonly Step[] = ['R'];
const LEFT_OF = [5, 0, 1, 2, 3, 4] as const;
const RIGHT_OF = [1, 2, 3, 4, 5, 0] as const;
const repeated = (step: Step, times: number) => Array<Step>(times).fill(step);

/** The height from which a VTOL sees over most things. */
const LOOKOUT = 3;

/**
 * The positions that one side and the other may look at in a round, shared equally between the units, and the least
 * that a unit gets. Counted, not timed, so that every machine makes the same moves.
 */
const BUDGET = { round: 240_000, least: 4000 };
const budgetFor = ({ units }: Field) => Math.max(BUDGET.least, BUDGET.round / units.filter(isActive).length);

/** For each cell and facing: the best merit of each gait, then of a walk and a run that end there. */
const MARKS = 5;

/** Scratch space, for the largest board. */
const CELLS = MAX_BOARD_SIDE ** 2;
const marks = new Int16Array(CELLS * 6 * MARKS);
/** In the same places as a gait's mark: the merit and the MP of the last option to join the queue. */
const queuedMerit = new Int16Array(marks.length);
const queuedMp = new Int16Array(marks.length);
/** For each cell: 1 + the index of its unit in the field, and of its stop. */
const holders = new Int16Array(CELLS);
const stopIndex = new Int16Array(CELLS);

/** Searches by MP spent. A dearer way to the same place is kept only if it is safer, or makes the unit harder to hit. */
class Search {
  readonly stops: Stop[] = [];
  private readonly board: Board;
  private readonly going: Going;
  private readonly walk: number;
  private readonly run: number;
  /** A run of more MP than this needs a booster, with this chance of no harm, counted in falls. */
  private readonly unboosted: number;
  private readonly boosting: number;
  private readonly walkHeat: number;
  private readonly runHeat: number;
  private readonly isMech: boolean;
  private readonly flies: boolean;
  private readonly turnCost: number;
  private readonly skill: number;
  /** The chance of ending a run or jump upright, on damaged legs or gyro. */
  private readonly strain: number;
  private readonly startsProne: boolean;
  private readonly budget: number;
  private readonly byCost: Option[][] = [];
  /** Stops in a cell other than its first: a VTOL's, or a prone mech's once it is up. */
  private readonly otherHeights = new Map<number, Stop>();

  constructor(
    private readonly field: Field,
    private readonly unit: Unit,
    boosts: boolean,
  ) {
    const { walk, run: unboosted } = speedOf(unit);
    const [booster] = boosts && !unit.prone ? boostersOf(unit) : [];
    const number = booster === undefined ? Number.POSITIVE_INFINITY : boostNumber(unit, booster);
    const run = number <= TUNING.boosterNumber ? boostedRun(unit, 1) : unboosted;
    this.unboosted = unboosted;
    this.boosting = run > unboosted ? chanceOf(number) ** TUNING.boosterFailure : 1;
    const piloting = pilotingModifiers(unit);
    this.board = field.board;
    this.budget = budgetFor(field);
    this.going = goingOn(field.board, motiveOf(unit));
    this.walk = walk;
    this.run = run;
    this.walkHeat = movementHeat(unit, 'walk', 0);
    this.runHeat = movementHeat(unit, 'run', 0);
    this.isMech = unit.kind === 'mech';
    this.startsProne = unit.prone;
    this.flies = this.going.motive === 'vtol';
    this.turnCost = traitsOf(unit).nimble ? 0 : 1;
    this.skill = total(piloting);
    this.strain = isLame(unit) ? chanceOf(this.skill) : 1;
    for (let mp = 0; mp <= run; mp++) this.byCost.push([]);

    const cells = field.board.hexes.length;
    marks.fill(0, 0, cells * 6 * MARKS);
    queuedMerit.fill(0, 0, cells * 6 * MARKS);
    holders.fill(0, 0, cells);
    stopIndex.fill(0, 0, cells);
    for (const [index, other] of field.units.entries()) {
      // A unit has first claim on its own hex, even if a friend means to end there.
      if (isActive(other) && other.at !== unit.at && other.id !== unit.id)
        holders[indexOf(field.board, other.at)] = index + 1;
    }
  }

  private option(cell: number, facing: Facing, mp: number, from: Option | null, steps: readonly Step[]): Option {
    const mode = mp === 0 ? 'still' : mp <= this.walk ? 'walk' : 'run';
    const moving = mp === 0 ? 0 : mp <= this.walk ? this.walkHeat : this.runHeat;
    return {
      at: this.going.hexOf(cell),
      cell,
      facing,
      elevation: from ? from.elevation : this.unit.elevation,
      prone: from ? from.prone : this.unit.prone,
      mode,
      hexes: from ? from.hexes : 0,
      travelled: from ? from.travelled : 0,
      heat: this.isMech ? moving + (from && !from.prone && this.startsProne ? 1 : 0) : 0,
      mp,
      footing: from ? from.footing : SURE,
      gait: from ? from.gait : FREE,
      from,
      steps,
    };
  }

  private isNews(cell: number, facing: Facing, gait: Gait, merit: number): boolean {
    const slot = (cell * 6 + facing) * MARKS;
    // Whatever can be done after backing up or wading, bar backing further, can be done by one who has not.
    return merit > (marks[slot + gait] ?? 0) && (gait !== WALK_ONLY || merit > (marks[slot] ?? 0));
  }

  /** Whether an option is worth making. If so, it is noted as waiting, and none that is dearer and no better will be. */
  private admits(cell: number, facing: Facing, gait: Gait, merit: number, mp: number): boolean {
    if (!this.isNews(cell, facing, gait, merit)) return false;
    const slot = (cell * 6 + facing) * MARKS + gait;
    if (merit <= (queuedMerit[slot] ?? 0) && mp >= (queuedMp[slot] ?? 0)) return false;
    queuedMerit[slot] = merit;
    queuedMp[slot] = mp;
    return true;
  }

  private turn(from: Option, facing: Facing, steps: readonly Step[]): void {
    const mp = from.mp + this.turnCost;
    if (mp > (from.gait === FREE ? this.run : this.walk)) return;
    if (
      from.prone
        ? mp > (hasLostGyro(this.unit) ? 1 : 3) || (from.from && from.steps !== steps)
        : !this.admits(from.cell, facing, from.gait, meritOf(from.hexes, from.footing), mp)
    )
      return;
    this.byCost[mp]?.push(this.option(from.cell, facing, mp, from, steps));
  }

  private enter(from: Option, backwards: boolean): void {
    const { going, board } = this;
    const step = from.cell * 6 + (backwards ? REVERSE[from.facing] : from.facing);
    const cost = going.cost(step, backwards);
    if (cost === BARRED) return;
    const cell = going.next[step] ?? 0;
    let altitude = 0;
    let climb = 0;
    if (this.flies) {
      altitude = terrainAt(board, from.at).level + from.elevation;
      climb = Math.max(0, lowestAltitude(terrainAt(board, going.hexOf(cell))) - altitude);
    }
    const gait = backwards ? BACKING : from.gait !== FREE || going.wades(cell) ? WALK_ONLY : FREE;
    const mp = from.mp + cost + climb;
    const isMinimum = from.mp === 0 && !backwards && climb === 0 && this.walk > 0;
    if (mp > (gait === FREE ? this.run : this.walk) && !isMinimum) return;
    const other = holders[cell] ? this.field.units[(holders[cell] ?? 0) - 1] : undefined;
    if (other && (other.side !== this.unit.side || other.kind === 'turret')) {
      if (!this.flies || altitude + climb <= stanceOf(board, other).top) return;
    }
    const check = going.check(cell);
    const footing =
      check === NO_CHECK || going.byRoad(step) ? from.footing : (from.footing * chanceOf(this.skill + check)) | 0;
    const hexes = backwards === (from.gait === BACKING) ? from.hexes + 1 : 1;
    if (footing === 0 || !this.admits(cell, from.facing, gait, meritOf(hexes, footing), mp)) return;
    const steps = backwards ? BACKWARD : FORWARD;
    const option = this.option(cell, from.facing, mp, from, climb > 0 ? [...repeated('up', climb), ...steps] : steps);
    option.hexes = hexes;
    option.travelled++;
    option.footing = footing;
    option.gait = gait;
    if (this.flies) option.elevation = altitude + climb - terrainAt(board, option.at).level;
    this.byCost[Math.min(mp, this.run)]?.push(option);
  }

  private record(option: Option): void {
    const { at, cell, elevation, prone } = option;
    const first = stopIndex[cell] ?? 0;
    let stop = first > 0 ? this.stops[first - 1] : undefined;
    if (stop && (stop.elevation !== elevation || stop.prone !== prone)) {
      stop = this.otherHeights.get(cell * 128 + elevation);
    }
    if (stop) {
      stop.options.push(option);
      return;
    }
    stop = { at, elevation, prone, options: [option] };
    this.stops.push(stop);
    if (first > 0) this.otherHeights.set(cell * 128 + elevation, stop);
    else stopIndex[cell] = this.stops.length;
  }

  private offer(option: Option): void {
    if (holders[option.cell]) return;
    const runs = option.mp > this.walk;
    // Staying put has no rival, and must not hide a walk that comes back to the same place.
    if (!option.prone && option.mp > 0) {
      const slot = (option.cell * 6 + option.facing) * MARKS + 3;
      const merit = meritOf(hexesModifier(option.hexes), option.footing);
      if (merit <= (marks[slot] ?? 0) || (runs && merit <= (marks[slot + 1] ?? 0))) return;
      marks[runs ? slot + 1 : slot] = merit;
    }
    const chance = (runs && option.hexes > 0 ? this.strain : 1) * (option.mp > this.unboosted ? this.boosting : 1);
    this.record(chance < 1 ? { ...option, footing: (option.footing * chance) | 0 } : option);
    if (!this.flies) return;
    const terrain = terrainAt(this.board, option.at);
    const spare = (runs ? this.unboosted : this.walk) - option.mp;
    this.changeHeight(option, 'down', Math.min(spare, terrain.level + option.elevation - lowestAltitude(terrain)));
    this.changeHeight(option, 'up', Math.min(spare, LOOKOUT - option.elevation));
  }

  private changeHeight(from: Option, step: 'up' | 'down', levels: number): void {
    if (levels <= 0) return;
    const option = this.option(from.cell, from.facing, from.mp + levels, from, repeated(step, levels));
    option.elevation += step === 'up' ? levels : -levels;
    this.record(option);
  }

  /** Once the budget is spent, only the furthest in each direction and facing go on, so the unit keeps its full speed. */
  private scouts(queue: Option[]): Option[] {
    const start = this.unit.at;
    const furthest = new Map<number, Option>();
    for (const option of queue) {
      if (option.at === start || option.gait === BACKING) continue;
      const key = sectorTo(start, option.at) * 6 + option.facing;
      const rival = furthest.get(key);
      if (!rival || distance(start, option.at) > distance(start, rival.at)) furthest.set(key, option);
    }
    return [...furthest.values()];
  }

  onTheGround(staysInHex: boolean): void {
    const { unit } = this;
    const start = this.option(indexOf(this.board, unit.at), unit.facing, 0, null, NO_STEPS);
    this.byCost[0]?.push(start);
    const footing = unit.prone && this.walk > 0 ? (SURE * standingChance(unit)) | 0 : 0;
    for (const facing of footing > 0 ? FACINGS : []) {
      const steps: Step[] = ['stand', ...turnsBetween(unit.facing, facing)];
      this.byCost[Math.min(2, this.run)]?.push(
        this.option(start.cell, facing, 2, { ...start, prone: false, footing }, steps),
      );
    }
    let positions = 0;
    for (const queue of this.byCost) {
      // Free turns, and a step that costs more than the unit has, join the queue as it is being read.
      for (const option of positions < this.budget ? queue : this.scouts(queue)) {
        if (this.goesOn(option, staysInHex)) positions++;
      }
    }
  }

  /** Offers an option and queues those that follow from it, unless a better has been there first. */
  private goesOn(option: Option, staysInHex: boolean): boolean {
    const { cell, facing, gait, prone } = option;
    if (!prone) {
      const merit = meritOf(option.hexes, option.footing);
      if (!this.isNews(cell, facing, gait, merit)) return false;
      marks[(cell * 6 + facing) * MARKS + gait] = merit;
    }
    this.offer(option);
    if (option.mp >= this.run && this.turnCost > 0) return true;
    if (!prone && !staysInHex) {
      this.enter(option, false);
      if (this.turnCost > 0 && option.mp < this.walk) this.enter(option, true);
    }
    this.turn(option, LEFT_OF[facing], LEFT);
    this.turn(option, RIGHT_OF[facing], RIGHT);
    return true;
  }

  byJumping(): void {
    const { board, unit, going } = this;
    const limit = jumpMp(board, unit);
    if (limit === 0) return;
    const ceiling = jumpCeiling(board, unit);
    const within = hexesWithin(board, unit.at, limit);
    const clearsAll = within.every((at) => roofOf(terrainAt(board, at)) <= ceiling);
    const stride = Math.ceil((within.length * FACINGS.length) / this.budget);
    for (const [place, at] of within.entries()) {
      if (place % stride !== 0) continue;
      const cell = indexOf(board, at);
      if (holders[cell] || barredBy(going.motive, terrainAt(board, at))) continue;
      if (!clearsAll && !jumpClears(board, unit.at, at, ceiling)) continue;
      const hexes = distance(unit.at, at);
      const heat = movementHeat(unit, 'jump', hexes);
      const check = going.check(cell);
      const footing = (SURE * this.strain * (check === NO_CHECK ? 1 : chanceOf(this.skill + check))) | 0;
      for (const facing of FACINGS) {
        const option = this.option(cell, facing, Math.max(1, hexes), null, NO_STEPS);
        option.mode = 'jump';
        option.elevation = 0;
        option.hexes = hexes;
        option.travelled = hexes;
        option.heat = heat;
        option.footing = footing;
        this.record(option);
      }
    }
  }
}

/** A hex moved is worth about 3% of a fall. */
const meritOf = (hexes: number, footing: number) => 1 + hexes + (footing >> 5);

function hexesWithin(board: Board, centre: Hex, radius: number): Hex[] {
  const [column, row] = [columnOf(centre), rowOf(centre)];
  const hexes: Hex[] = [];
  for (let x = Math.max(1, column - radius); x <= Math.min(board.width, column + radius); x++) {
    for (let y = Math.max(1, row - radius); y <= Math.min(board.height, row + radius); y++) {
      if (distance(centre, hexAt(x, y)) <= radius) hexes.push(hexAt(x, y));
    }
  }
  return hexes;
}

/**
 * Every free hex and facing that a unit can end its move in or, past its budget, a spread of them.
 * The first stop's first option is staying put.
 */
export function stopsFor(field: Field, unit: Unit, { staysInHex = false, boosts = false } = {}): Stop[] {
  const search = new Search(field, unit, boosts);
  search.onTheGround(staysInHex);
  if (!staysInHex) search.byJumping();
  return search.stops;
}
