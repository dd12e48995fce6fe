import { distance, type Hex } from '../../rules/board/hex.js';
import type { Field } from '../../rules/field.js';
import { SAFE_HEAT } from '../../rules/heat/heat.js';
import { required } from '../../rules/result.js';
import type { Unit } from '../../rules/units/unit.js';
import { Appraisal, type Spot } from '../estimate/appraisal.js';
import { batteryOf } from '../estimate/firepower.js';
import { fallPrice, heatPrice, staying, worthOfHits } from '../estimate/unitValue.js';
import type { Directive } from '../planner.js';
import type { Mission } from '../policy/mission.js';
import { facingPrices, positionFor } from '../policy/position.js';
import { readied } from '../policy/readied.js';
import type { Position } from '../policy/worth.js';
import type { StandingOrder } from '../standingOrder.js';
import { TUNING } from '../tuning.js';
import { type Option, type Stop, SURE } from './moveOptions.js';

/** Lying down costs next round's move as well as this one's. */
const PRONE_PRICE = 8;
const USELESSLY_PRONE = 40;
/** A mech that must leave has nothing to lose by any roll that it can make. */
const STRANDED = 2000;
const OVERHEATING = 60;
const TOLD_TO_JUMP = 25;
/** Enough to keep it from moving for nothing. */
const MP_PRICE = 0.01;
/** The share of its caution that is left to a unit sent to a hex or a range, so that fear never passes for disobedience. */
const UNDER_ORDERS = 0.3;
const ASSAULT_CAUTION = 0.5;

export interface Rated {
  option: Option;
  score: number;
  /** In worth, not in points. */
  dealt: number;
  taken: number;
  /** The part of the score that those two make. */
  fight: number;
}

interface Prospect {
  stop: Stop;
  worth: number;
  /** No move that ends there scores more. */
  bound: number;
}

/** The price of the fire that a move would draw. */
function dangerPrice(unit: Unit, order: StandingOrder, { errand, outlook }: Mission): (taken: number) => number {
  const isSent = (order.at ?? order.via ?? order.maxNumber ?? order.fireWithin) !== undefined;
  const caution = outlook.caution * (isSent ? UNDER_ORDERS : errand.kind === 'assault' ? ASSAULT_CAUTION : 1);
  const dread = (outlook.style.dread * outlook.composure) / (staying(unit) * worthOfHits(unit).front);
  return (taken) => caution * taken * (1 + Math.min(1, dread * taken));
}

/** Scores the moves open to one unit. */
export class Ranking {
  private readonly appraisal: Appraisal;
  private readonly position: Position;
  private readonly danger: (taken: number) => number;
  private readonly heatScale: number;
  private readonly zeal: number;
  private readonly limit: number;
  private readonly jumpBonus: number;
  private readonly lookAt: Hex | undefined;
  private readonly pronePrice: number;
  private readonly fall: number;
  private readonly stay: Rated;

  constructor(
    field: Field,
    private readonly unit: Unit,
    directive: Directive,
    mission: Mission,
    private readonly stops: Stop[],
  ) {
    const { order, flight } = directive;
    const { errand, quarry } = mission;
    this.appraisal = new Appraisal(field, unit, directive, mission);
    this.position = positionFor(field, unit, directive, mission);
    this.danger = dangerPrice(unit, order, mission);
    this.heatScale = batteryOf(readied(unit)).heatScale;
    this.zeal = flight === 'flee' ? 0 : errand.kind === 'demolish' ? 0.1 : 1;
    this.limit = order.maxHeat ?? SAFE_HEAT;
    this.jumpBonus = order.jump ? TOLD_TO_JUMP : 0;
    this.lookAt = errand.kind === 'demolish' ? errand.at : quarry?.at;
    this.pronePrice = errand.kind === 'leave' ? STRANDED : PRONE_PRICE;
    this.fall = fallPrice(unit);
    const here = required(stops[0], 'stop where the unit stands');
    this.stay = required(this.rateAll({ ...here, options: here.options.slice(0, 1) })[0], 'staying put');
  }

  private scoreOf(spot: Spot, option: Option, dealt: number, taken: number): number {
    const heat = spot.surplus + option.heat;
    let score = this.zeal * dealt - this.danger(taken) - this.heatScale * heatPrice(heat);
    if (heat > this.limit) score -= OVERHEATING * Math.min(option.heat, heat - this.limit);
    if (option.prone) score -= dealt > 0 ? this.pronePrice : Math.max(this.pronePrice, USELESSLY_PRONE);
    return option.mode === 'jump' && option.hexes > 0 ? score + this.jumpBonus : score;
  }

  /** Leaves out those whose effort alone would use up the `spare` score. */
  private rateAll(
    stop: Stop,
    spot = this.appraisal.spotAt(stop),
    worth = this.position.worth(stop.at),
    spare = Number.POSITIVE_INFINITY,
  ): Rated[] {
    const { appraisal, lookAt } = this;
    const { hexPrice = 0 } = this.position;
    const direct = distance(this.unit.at, stop.at);
    const arrived = this.position.arrived?.(stop.at) ?? worth >= 0;
    const facings = facingPrices(this.position, stop.at, lookAt, !arrived);
    const rated: Rated[] = [];
    for (const option of stop.options) {
      const wandering = hexPrice * option.travelled + TUNING.detour * (option.travelled - direct);
      const effort = (facings[option.facing] ?? 0) + MP_PRICE * option.mp + wandering;
      if (effort > spare && !this.unit.prone) continue;
      const dealt = appraisal.dealt(spot, option, option.facing);
      const taken = appraisal.taken(spot, option, option.facing);
      let score = this.scoreOf(spot, option, dealt, taken) + worth - effort;
      if (option.footing < SURE) {
        // A failed try at standing leaves it where it lay, with its aim spoilt; any other fall, about half way.
        const fallen = this.unit.prone
          ? this.stay.score - this.stay.dealt / 2
          : Math.min(score, (this.stay.score + score) / 2);
        score += (1 - option.footing / SURE) * (fallen - this.fall - score);
      }
      rated.push({ option, score, dealt, taken, fight: this.zeal * dealt - this.danger(taken) });
    }
    return rated;
  }

  /** The best score at a stop, were facing no object. */
  private boundAt({ options }: Stop, spot: Spot): number {
    let bound = Number.NEGATIVE_INFINITY;
    let mode = '';
    let hexes = 0;
    for (let index = options.length - 1; index >= 0; index--) {
      const option = options[index];
      if (!option || (option.mode === mode && option.hexes <= hexes)) continue;
      ({ mode, hexes } = option);
      const dealt = this.appraisal.dealt(spot, option, null);
      bound = Math.max(bound, this.scoreOf(spot, option, dealt, this.appraisal.taken(spot, option, null)));
    }
    return bound;
  }

  /** Every move, staying put first. */
  all(): Rated[] {
    return this.stops.flatMap((stop) => this.rateAll(stop));
  }

  /** Looks closely only at the stops that could beat the best so far: first by range, then by sight, then by facing. */
  best(): Rated {
    const prospects = this.stops.map((stop): Prospect => {
      const worth = this.position.worth(stop.at);
      return { stop, worth, bound: worth + this.zeal * this.appraisal.mostFrom(stop.at) + this.jumpBonus };
    });
    let best = this.stay;
    for (const { stop, worth, bound } of prospects.sort((a, b) => b.bound - a.bound)) {
      if (bound <= best.score) break;
      const spot = this.appraisal.spotAt(stop);
      const spare = worth + this.boundAt(stop, spot) - best.score;
      if (spare <= 0) continue;
      for (const rated of this.rateAll(stop, spot, worth, spare)) if (rated.score > best.score) best = rated;
    }
    return best;
  }
}
