import { z } from 'zod';
import type { GearName } from '../rules/equipment/catalogue.js';
import { pointsOf } from '../rules/units/battleValue.js';
import type { Design } from '../rules/units/design.js';
import { MIL, type Money, priceSchema } from './money.js';

export const STARTING_FUNDS = 50 * MIL;

const percent = z.int().min(0);

export const pricesSchema = z.object({
  point: priceSchema.default(MIL),
  pilot: priceSchema.default(2 * MIL),
  commander: priceSchema.default(MIL),
  robotMech: priceSchema.default(4 * MIL),
  robotAuxiliary: priceSchema.default(2 * MIL),
  module: priceSchema.default(MIL),
  mercenaryShare: percent.default(75),
  payShare: percent.default(50),
  upkeepShare: percent.default(5),
  saleShare: percent.default(50),
  armourShare: percent.default(10),
  structureShare: percent.default(40),
  componentShare: percent.default(2),
  repairCap: percent.default(80),
  ransom: priceSchema.default(2 * MIL),
  /** What multiplies the pay of an offer, and the experience that training takes. */
  contractShare: percent.default(100),
  trainingShare: percent.default(100),
});
export type Prices = z.infer<typeof pricesSchema>;
export const DEFAULT_PRICES: Prices = pricesSchema.parse({});

/** How many times the standard kind's share it costs to replace armour or structure of another kind. */
export const MATERIAL_FACTORS: Partial<Record<GearName, number>> = {
  'Light Ferro-Fibrous': 1.25,
  'Ferro-Fibrous': 1.5,
  'Heavy Ferro-Fibrous': 1.75,
  'Reflective Armour': 2,
  'Ferro-Lamellor': 2.25,
  'Stealth Armour': 2.5,
  'Composite Structure': 1.25,
  'Endo Steel': 1.25,
  'Endo-Composite': 1.5,
};

export const priceOf = (design: Design, prices: Prices): Money => pointsOf(design) * prices.point;
