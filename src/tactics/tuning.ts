/** The computer player's weights, in points of damage. `npm run bench -- strength` judges a change. */
export const TUNING = {
  /** What a point of damage taken counts against a point dealt. */
  caution: 0.6,
  /** The round by which caution has worn down to its floor, so that no stand-off lasts. */
  patience: 10,
  leastCaution: 0.05,
  /** For each MP still to go to a good range. */
  pull: 0.8,
  /** The rounds in which that pull doubles. */
  urgency: 4,
  /** For each hex from its foe, and each round that the battle has dragged on. */
  press: 0.1,
  /** The share of its best damage that makes a range a good one, at the start of a battle. */
  goodRange: 0.7,
  /** The chance to hit below which a scarce salvo is kept. */
  thrift: 0.07,
  /** The part of a foe's fire that counts even when it has a better target. */
  sharedThreat: 0.3,
  /** How much the side that moves first expects its foes to close in. */
  closing: 0.6,
  heat: 1,
  /** A kick's worth beyond its damage: it lands on the legs, and may fell the target. */
  kick: 1.6,
  /** For firing on a foe that friends are firing on. */
  focus: 0.6,
  /** For each MP of turning that the next move will need. */
  facing: 0.3,
  /** For each face by which its foe is outside its forward arc. */
  turnedAway: 1,
};
