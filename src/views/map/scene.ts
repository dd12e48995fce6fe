import type { MapScene } from '../../game/scene.js';
import type { Hex } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import type { Objective } from '../../rules/objectives.js';
import { isActive, type Side, type Unit } from '../../rules/units/unit.js';

export const SIDE_NAMES: Record<Side, string> = { players: 'Players', enemy: 'Enemy' };

/** Out of the fight, and still on the field. */
export const liesOnField = ({ fate }: Unit) => fate === 'destroyed' || fate === 'ejected' || fate === 'surrendered';

/** Where each open objective is now. One that names a unit follows it. */
export function objectiveHexes(scene: MapScene): { objective: Objective; hex: Hex }[] {
  return (scene.objectives ?? []).flatMap((objective) => {
    if (objective.state !== 'open') return [];
    const target = 'at' in objective ? objective.at : 'unit' in objective ? objective.unit : objective.target;
    if (typeof target === 'number') return [{ objective, hex: target }];
    const unit = findUnit(scene, target);
    return unit && isActive(unit) ? [{ objective, hex: unit.at }] : [];
  });
}
