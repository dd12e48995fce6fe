import { z } from 'zod';
import { applyDamage } from '../../src/rules/damage/armour.js';
import { strike } from '../../src/rules/damage/damage.js';
import { hitSlot } from '../../src/rules/damage/mechDamage.js';
import { newFight } from '../../src/rules/fight.js';
import { coolingOf, engineHeat } from '../../src/rules/heat/heat.js';
import { speedOf } from '../../src/rules/movement/speed.js';
import { armourFaceSchema, locationCode } from '../../src/rules/units/anatomy.js';
import type { Mech } from '../../src/rules/units/machine.js';
import { copyUnit, isActive } from '../../src/rules/units/unit.js';
import { isWreck } from '../../src/rules/units/wrecks.js';
import {
  fieldOf,
  locationFor,
  looseDice,
  NO_CRITICALS,
  NOWHERE,
  placed,
  placeMech,
  type Questions,
  question,
} from './questions.js';

function diagramOf({ design, armour, structure }: Mech) {
  const coded = (layer: Record<string, number>) =>
    Object.fromEntries(
      Object.entries(layer).map(([face, points]) => [locationCode(design, armourFaceSchema.parse(face)), points]),
    );
  return { armour: coded(armour), structure: coded(structure) };
}

const hit = z.object({ location: z.string(), amount: z.int(), rear: z.boolean().optional() });
const slot = z.object({ location: z.string(), slot: z.int() });

export const DAMAGE_QUESTIONS: Questions = {
  damage: question(placed.extend({ hits: z.array(hit) }), (ask) => {
    const mech = placeMech(ask);
    for (const { location, amount, rear } of ask.hits)
      applyDamage(mech, locationFor(mech.design, location), amount, rear ? 'rear' : 'front');
    return { destroyed: isWreck(mech), ...diagramOf(mech) };
  }),

  critical: question(placed.extend({ slots: z.array(slot) }), (ask) => {
    const mech = placeMech(ask);
    const dice = looseDice(NO_CRITICALS);
    const fight = newFight(fieldOf(NOWHERE, mech), dice, () => {});
    for (const { location, slot: counted } of ask.slots)
      hitSlot(fight, mech, locationFor(mech.design, location), counted - 1, { roll: dice('B1', 'hit'), by: null });
    return {
      destroyed: !isActive(mech),
      ...diagramOf(mech),
      ...speedOf(mech),
      pilotHits: mech.pilot.hits,
      cooling: coolingOf(mech),
      engineHeat: engineHeat(mech),
    };
  }),

  endurance: question(
    placed.extend({ side: z.enum(['front', 'left', 'right', 'rear']), amount: z.int(), trials: z.int() }),
    (ask) => {
      const [whole, dice] = [placeMech(ask), looseDice()];
      const source = { roll: dice('B1', 'hit'), by: null };
      let hits = 0;
      for (let trial = 0; trial < ask.trials; trial++) {
        const mech = copyUnit(whole);
        const fight = newFight(fieldOf(NOWHERE, mech), dice, () => {});
        for (; isActive(mech); hits++) {
          fight.tolls.clear();
          strike(fight, mech, { points: ask.amount, side: ask.side, table: 'full' }, ask.amount, source);
        }
      }
      return { meanHits: hits / ask.trials };
    },
  ),
};
