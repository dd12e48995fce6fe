import { distance } from '../../rules/board/hex.js';
import type { Field } from '../../rules/field.js';
import { required } from '../../rules/result.js';
import { BLOCKED, type Glance, offAxis, sectorTo, seenFacing } from '../estimate/sightTable.js';
import { fallPrice, heatPrice } from '../estimate/unitValue.js';
import { SURE } from '../search/moveOptions.js';
import { stopsFor } from '../search/reach.js';
import { VETERAN } from '../tuning.js';
import { type Footing, footingOf, harm, linesBetween, type Piece, type Pose, poseOf } from './pieces.js';

/** One of a foe's moves, weighed against all but the unit that is choosing. */
interface Reply {
  pose: Pose;
  /** Its best target's worth. */
  dealt: number;
  /** The fire that it draws, its heat and its risk of a fall. */
  price: number;
}

interface Place {
  footing: Footing;
  replies: Reply[];
  /** The best of them where the unit is out of sight. */
  unseen: Reply;
}

/** A foe that faces further than this from all of its foes is not answering them. */
const FACING_US = 6;

const meritOf = ({ dealt, price }: Reply) => dealt - price;

/** Every way in which one foe could answer. It is taken to want the best shot for the least fire, whatever its orders. */
export class Replies {
  private readonly places: Place[] = [];
  /** The positions that `to` looks at. */
  readonly size: number = 0;

  /** `others` are our pieces but for the one that is choosing, which is about `near`. */
  constructor(
    field: Field,
    private readonly glance: Glance,
    piece: Piece,
    others: readonly Pose[],
    near: Footing,
  ) {
    const ours = [near, ...others.map(({ footing }) => footing)];
    const fall = fallPrice(piece.unit);
    for (const stop of stopsFor(field, piece.unit)) {
      const footing = footingOf(field, piece, stop);
      const lines = others.map((other) => ({ other, both: linesBetween(glance, footing, other.footing) }));
      const sectors = ours.map(({ at }) => sectorTo(stop.at, at));
      const remoteness = VETERAN.eagerness * Math.min(...ours.map(({ at }) => distance(stop.at, at)));
      const replies: Reply[] = [];
      for (const option of stop.options) {
        if (option.mp > 0 && sectors.every((sector) => offAxis(seenFacing(sector, option.facing)) > FACING_US))
          continue;
        const pose = poseOf(piece, footing, option);
        let [dealt, taken] = [0, 0];
        for (const { other, both } of lines) {
          dealt = Math.max(dealt, harm(pose, other, both[0]));
          taken += harm(other, pose, both[1]);
        }
        const price =
          VETERAN.wariness * taken + heatPrice(pose.surplus) + (1 - option.footing / SURE) * fall + remoteness;
        replies.push({ pose, dealt, price });
      }
      if (replies.length === 0) continue;
      const unseen = replies.reduce((best, each) => (meritOf(each) > meritOf(best) ? each : best));
      this.places.push({ footing, replies, unseen });
      this.size += replies.length;
    }
  }

  /** Its best move if the unit ends so, and what that is worth to it. */
  to(own: Pose): { pose: Pose; merit: number } {
    let best: Pose | undefined;
    let most = Number.NEGATIVE_INFINITY;
    for (const { footing, replies, unseen } of this.places) {
      const [out, back] = linesBetween(this.glance, footing, own.footing);
      if (out.range === 0 && best) continue;
      if (out.sight === BLOCKED && out.range > 1) {
        if (meritOf(unseen) > most) [best, most] = [unseen.pose, meritOf(unseen)];
        continue;
      }
      for (const { pose, dealt, price } of replies) {
        const hope = Math.max(dealt, harm(pose, own, out)) - price;
        if (hope <= most) continue;
        const merit = hope - VETERAN.wariness * harm(own, pose, back);
        if (merit > most) [best, most] = [pose, merit];
      }
    }
    return { pose: required(best, 'reply'), merit: most };
  }
}
