import type { UnitId } from '../../rules/units/unit.js';
import { describeCeilings, describeOrder, describeTargets, describeWithdrawal } from '../orders/describe.js';
import type { TypedTurn } from './read.js';

/** A turn's reading in a line, for when there is no preview yet. It holds names and typed words unescaped. */
export function describeTurn(
  { course, under, fire, melee, noMelee, spot, withdrawIf }: TypedTurn,
  nameOf: (id: UnitId) => string,
): string {
  const volleys = (fire?.volleys ?? []).map(({ targets, weapons }) =>
    ['fire', weapons, 'at', describeTargets(targets, nameOf) || 'the best target'].filter(Boolean).join(' '),
  );
  return [
    course && `move ${course.text}`,
    under && describeOrder(under, nameOf),
    ...(fire?.volleys.length === 0 ? ['hold fire'] : volleys),
    ...(fire && !under ? describeCeilings(fire) : []),
    !under && fire?.ignore && `ignoring ${fire.ignore.map((id) => nameOf(id)).join(' and ')}`,
    fire?.twist && (fire.twist === 'flip' ? 'flip the arms' : `twist ${fire.twist}`),
    melee &&
      [melee.attack, melee.target && nameOf(melee.target), melee.ifAdjacent && 'if adjacent'].filter(Boolean).join(' '),
    noMelee && !under && 'no melee',
    spot && `spot ${nameOf(spot)}`,
    !under && describeWithdrawal(withdrawIf),
  ]
    .filter(Boolean)
    .join('; ');
}
