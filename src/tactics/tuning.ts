import type { Skill } from '../rules/houseRules.js';

/** The weights that differ with skill, and with whether its foes have moved. */
export interface Style {
  /** What a point of damage taken counts against a point dealt. */
  caution: number;
  /** How much more it fears fire that could finish it than the same fire in dribs and drabs. */
  dread: number;
  /** The part of a foe's fire that counts even when it has a better target. */
  sharedThreat: number;
  /** For each MP still to go to a good range. */
  pull: number;
  /** For each hex by which it is ahead of its friends. */
  cohesion: number;
  /** For a shot at a foe that its friends can hit too. */
  teamwork: number;
  /** For firing on a foe that friends are firing on. */
  focus: number;
  /** The power to which it takes a target's worth. At 0, one target or side is as good as another. */
  discernment: number;
  /** A kick's worth beyond its damage: it lands on the legs, and may fell the target. */
  kick: number;
  /** What a foe counts for when another is nearer. */
  breadth: number;
}

export const STYLES = {
  first: {
    caution: 0.9,
    dread: 0.3,
    sharedThreat: 0.3,
    pull: 1,
    cohesion: 0.7,
    teamwork: 0.45,
    focus: 0.6,
    discernment: 1,
    kick: 1.6,
    breadth: 1,
  },
  last: {
    caution: 1.05,
    dread: 0.3,
    sharedThreat: 0.3,
    pull: 0.8,
    cohesion: 1,
    teamwork: 0.3,
    focus: 0.6,
    discernment: 1,
    kick: 1.6,
    breadth: 1,
  },
} satisfies Record<string, Style>;

/** A novice: it makes for the nearest foe and stands to shoot, with little thought for cover, arcs or its friends. */
export const GREEN: Partial<Style> = {
  caution: 0.05,
  kick: 0.5,
  breadth: 0.3,
  dread: 0,
  cohesion: 0,
  teamwork: 0,
  focus: 0,
  discernment: 0,
};

export function styleOf(skill: Skill, movesFirst: boolean): Style {
  const style = movesFirst ? STYLES.first : STYLES.last;
  return skill === 'green' ? { ...style, ...GREEN } : style;
}

/** The computer player's weights, in points of damage. `npm run bench -- strength` judges a change. */
export const TUNING = {
  /** The rounds that a brisk battle takes to destroy a side. */
  credit: 8,
  /** The impatience, in rounds, from which it presses in; the share of its caution that each more wears away; and the share that stays. */
  patience: 4,
  wear: 0.15,
  leastCaution: 0.1,
  /** The power of the odds in its favour by which its caution falls. */
  confidence: 0.4,
  /** The same, of the odds against it. */
  desperation: 0.3,
  /** The impatience at which its pull doubles. */
  urgency: 4,
  /** For each hex from its foe, and each round of impatience beyond its patience. */
  press: 0.3,
  /** For being out of sight or range while a friend is fighting. */
  idling: 4,
  /** The hexes by which it may be ahead of its friends for nothing. */
  lead: 2,
  /** For each hex of ground that Oppose gives up without need. */
  yielding: 6,
  /** The same, for a unit that engages at will. */
  roaming: 1,
  /** The share of its best damage that makes a range a good one, at the start of a battle. */
  goodRange: 0.7,
  /** The chance to hit below which a scarce salvo is kept. */
  thrift: 0.14,
  /** How much the side that moves first expects its foes to close in: to fire on it, and to be fired on. */
  closing: 0.5,
  meeting: 0.6,
  /** The part of a foe's running MP, beyond a walk, that it is expected to use. */
  sprint: 0.3,
  /** How likely a foe is to use MP that it has to spare to get behind. */
  outflanking: 0.8,
  /** How much dearer heat is to a mech with twice the usual firepower. */
  heatByFirepower: 0.4,
  heat: 1,
  /** The price of a fall, against its damage and lost round. */
  falling: 0.7,
  /** What a unit is worth with no way left to do harm, and what a kick counts for, beside its firepower. */
  presence: 6,
  kicking: 0.7,
  /** What a jammed gun loses, in hits of one shot each. */
  jam: 4,
  /** The part of its friends' gain that a unit counts for spotting for a network, or marking a foe. */
  support: 0.7,
  /** A failed MASC or supercharger, in falls. */
  boosterFailure: 3,
  /** The highest roll that it will risk for one. */
  boosterNumber: 5,
  /** For each hex of a move beyond the straight line, so that it circles or shuffles only under real fire. */
  detour: 0.2,
  /** For each MP of turning that the next move will need. */
  facing: 0.22,
  /** For each face by which its foe is outside its forward arc. */
  turnedAway: 0.7,
  /** For each robot that its Controller would lose to a jammer. */
  robot: 60,
  /** For each hex by which a jammer's reach takes in a Controller. */
  jamming: 7,
};

/** What a veteran adds. */
export const VETERAN = {
  /** The rounds by which it is slower to grow impatient. */
  patience: 3,
  /** How much more the damage that finishes a unit is worth than the first. */
  focus: 0.25,
  /** For firing on the foe that its lance's plan gives it. */
  loyalty: 0.3,
  /** What it takes a foe to pay for each point that it could be dealt, and for each hex that it hangs back. */
  wariness: 0.27,
  eagerness: 0.3,
  /** The part of a foe's kick that it expects. */
  brawling: 0.6,
  /**
   * The part of a regular's estimate that it keeps; the weight of the whole exchange; what multiplies its caution there;
   * and the weight of the worth of their replies to its foes.
   */
  first: { instinct: 0.3, foresight: 0.6, caution: 0.85, denial: 0.5 },
  last: { instinct: 0.3, foresight: 0.7, caution: 1.1, denial: 0 },
};
