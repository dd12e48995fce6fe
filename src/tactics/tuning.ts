/** The computer player's weights, in points of damage. `npm run bench -- strength` judges a change. */
export const TUNING = {
  /** What a point of damage taken counts against a point dealt. */
  caution: 0.6,
  /** The round by which caution has worn down to its floor, so that no stand-off lasts. */
  patience: 8,
  leastCaution: 0.02,
  /** The share of its life that a fast unit will stake on a slow round, once its caution has worn down. */
  nerve: 0.1,
  /** For each MP still to go to a good range. */
  pull: 0.8,
  /** The rounds in which that pull doubles. */
  urgency: 4,
  /** For each hex from its foe, and each round that the battle has dragged on. */
  press: 0.2,
  /** For each hex of ground that Oppose gives up without need. */
  yielding: 3,
  /** The share of its best damage that makes a range a good one, at the start of a battle. */
  goodRange: 0.7,
  /** The chance to hit below which a scarce salvo is kept. */
  thrift: 0.12,
  /** The part of a foe's fire that counts even when it has a better target. */
  sharedThreat: 0.3,
  /** How much the side that moves first expects its foes to close in. */
  closing: 0.6,
  heat: 1,
  /** What a jammed gun loses, in hits of one shot each. */
  jam: 4,
  /** The part of its friends' gain that a unit counts for spotting for a network, or marking a foe. */
  support: 0.7,
  /** A failed MASC or supercharger, in falls. */
  boosterFailure: 3,
  /** The highest roll that it will risk for one. */
  boosterNumber: 5,
  /** A kick's worth beyond its damage: it lands on the legs, and may fell the target. */
  kick: 1.6,
  /** For firing on a foe that friends are firing on. */
  focus: 0.6,
  /** For each hex of a move beyond the straight line, so that it circles or shuffles only under real fire. */
  detour: 0.2,
  /** For each MP of turning that the next move will need. */
  facing: 0.3,
  /** For each face by which its foe is outside its forward arc. */
  turnedAway: 1,
  /** For each robot that its Controller would lose to a jammer. */
  robot: 60,
  /** For each hex by which a jammer's reach takes in a Controller. */
  jamming: 2,
};
