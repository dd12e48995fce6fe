// The schemas of all that holds designs, made to share them: zod would otherwise check and copy each, every time.

import { z } from 'zod';
import { battleSchema, commanderSchema, MAX_UNITS, reinforcementSchema } from '../battle/state/state.js';
import { changeSchema } from '../campaign/changes.js';
import { assetSchema, bandSchema, companySchema } from '../campaign/company.js';
import { contractSchema, fighterSchema } from '../campaign/contracts/contract.js';
import { required } from '../rules/result.js';
import { designSchema } from '../rules/units/design.js';
import { machineSchema } from '../rules/units/machine.js';
import { unitIdSchema, unitSchema } from '../rules/units/unit.js';
import { sharedDesign } from './designs.js';

function sharing<S extends typeof machineSchema | typeof unitSchema>({ options }: S): S {
  const [first, ...rest] = options.map(({ shape }) =>
    z.object({ ...shape, design: sharedDesign(shape.design, shape.kind.value) }),
  );
  // Each option gives what it gave before, which the compiler cannot follow through `map`.
  return z.discriminatedUnion('kind', [required(first, 'kind of unit'), ...rest]) as z.ZodType as S;
}

const unit = sharing(unitSchema);

/** A battle as stored: its board is the hash of a row in `boards`. */
export const storedBattleSchema = battleSchema.extend({
  board: z.string(),
  units: z.array(unit).max(MAX_UNITS),
  reinforcements: z.array(reinforcementSchema.extend({ unit })).max(MAX_UNITS).optional(),
  commanders: z.record(unitIdSchema, commanderSchema.extend({ partingShot: unit.nullable().default(null) })),
});
export type StoredBattle = z.infer<typeof storedBattleSchema>;

const force = z.array(bandSchema.shape.force.element.extend({ design: sharedDesign(designSchema) }));
const roster = {
  assets: z.array(assetSchema.extend({ machine: sharing(machineSchema) })).default([]),
  bands: z.array(bandSchema.extend({ force })).default([]),
  contracts: z
    .array(contractSchema.extend({ force: z.array(fighterSchema.extend({ machine: sharing(machineSchema) })) }))
    .default([]),
};

export const storedCompanySchema = companySchema.extend(roster);

const records = changeSchema.shape.before.extend(roster);
export const storedChangeSchema = changeSchema.extend({ before: records, after: records });
