import { z } from 'zod';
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
});
export type Prices = z.infer<typeof pricesSchema>;
export const DEFAULT_PRICES: Prices = pricesSchema.parse({});

export const priceOf = (design: Design, prices: Prices): Money => pointsOf(design) * prices.point;
