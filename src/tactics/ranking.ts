import type { Field } from '../rules/field.js';
import { SAFE_HEAT } from '../rules/heat.js';
import { distance } from '../rules/hex.js';
import type { Unit } from '../rules/unit.js';
import { Appraisal, type Spot } from './appraisal.js';
import type { Mission } from './mission.js';
import type { Directive } from './planner.js';
import { facingPrices, positionFor } from './position.js';
import type { Option } from './reach.js';
import { TUNING } from './tuning.js';
import { fallPrice, heatPrice } from './worth.js';

/** Lying down costs next round's move as well as this one's. */
const PRONE_PRICE = 8;
const OVERHEATING = 60;
const TOLD_TO_JUMP = 25;
/** Enough to keep it from moving for nothing. */
const MP_PRICE = 0.01;

export interface Rated {
  option: Option;
  score: number;
  /** In worth, not in points. */
  dealt: number;
  taken: number;
}

interface Place {
  spot: Spot;
  worth: number;
  facings: number[];
}

function cautionOf({ round }: Field, { errand }: Mission): number {
  const worn = Math.max(TUNING.leastCaution, TUNING.caution * (1 - (round / TUNING.patience) ** 2));
  return errand.kind === 'assault' ? worn * 0.6 : worn;
}

/** Returns a function that scores moves. */
export function rater(field: Field, unit: Unit, directive: Directive, mission: Mission, stay: Option) {
  const { order } = directive;
  const { errand, quarry } = mission;
  const appraisal = new Appraisal(field, unit, order, mission, !(directive.movesLast ?? unit.side === 'players'));
  const position = positionFor(field, unit, order, mission);
  const caution = cautionOf(field, mission);
  const zeal = directive.flight === 'flee' ? 0 : errand.kind === 'demolish' ? 0.1 : 1;
  const limit = order.maxHeat ?? SAFE_HEAT;
  const lookAt = errand.kind === 'demolish' ? errand.at : quarry?.at;
  const places = new Map<number, Place>();
  const placeOf = (option: Option): Place => {
    const key = (option.elevation * 2 + Number(option.prone)) * 1e4 + option.at;
    let place = places.get(key);
    if (!place) {
      const worth = position.worth(option.at);
      const isNear = errand.kind === 'oppose' && lookAt !== undefined && distance(option.at, lookAt) < 3;
      const facings = facingPrices(position, option.at, lookAt, worth < 0 && !isNear);
      place = { spot: appraisal.spotAt(option), worth, facings };
      places.set(key, place);
    }
    return place;
  };

  const onItsFeet = (option: Option): Rated => {
    const { spot, worth, facings } = placeOf(option);
    const dealt = appraisal.dealt(spot, option);
    const taken = appraisal.taken(spot, option);
    const heat = spot.surplus + option.heat;
    let score = zeal * dealt - caution * taken + worth - (facings[option.facing] ?? 0) - MP_PRICE * option.mp;
    score -= heatPrice(heat) + (heat > limit ? OVERHEATING * Math.min(option.heat, heat - limit) : 0);
    if (option.prone) score -= dealt > 0 ? PRONE_PRICE : 4 * PRONE_PRICE;
    if (order.jump && option.mode === 'jump' && option.hexes > 0) score += TOLD_TO_JUMP;
    return { option, score, dealt, taken };
  };

  const still = onItsFeet(stay).score;
  return (option: Option): Rated => {
    const rated = onItsFeet(option);
    if (option.footing === 1) return rated;
    // A failed try at standing leaves it where it lay; any other fall, about half way.
    const fallen = unit.prone ? still : Math.min(rated.score, (still + rated.score) / 2);
    rated.score = option.footing * rated.score + (1 - option.footing) * (fallen - fallPrice(unit));
    return rated;
  };
}
