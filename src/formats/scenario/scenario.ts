import { z } from 'zod';
import { MAX_OBJECTIVES } from '../../battle/edits/objectiveEdits.js';
import { lanceModeSchema } from '../../battle/state/orders.js';
import {
  commanderSchema,
  LATEST_ARRIVAL,
  MAX_UNITS,
  moraleTriggerSchema,
  natureSchema,
  scoreSchema,
} from '../../battle/state/state.js';
import { edgeSchema, MAX_BOARD_SIDE, terrainSchema } from '../../rules/board/board.js';
import { FACING_NAMES, facingSchema, readHex } from '../../rules/board/hex.js';
import { zoneSchema } from '../../rules/board/zones.js';
import { houseRulesSchema } from '../../rules/houseRules.js';
import { type Result, refuse } from '../../rules/result.js';
import { pilotSchema, sideSchema, unitIdSchema } from '../../rules/units/unit.js';
import { standingOrderSchema } from '../../tactics/standingOrder.js';
import { decodeText, MAX_NAME_LENGTH } from '../fileText.js';
import { parseFields, parseJson } from '../json.js';
import { RECORD_FORMAT } from '../record/record.js';
import { DATA_VERSION, upgraded } from '../upgrades/chain.js';
import { conditionSchema } from './condition.js';
import { embeddedDesignSchema } from './units.js';

export const MAX_BRIEFING_LENGTH = 4000;
/** Room for the largest map, in the usual sheets of 16×17. */
export const MAX_SHEETS = 36;
/** For the names of a map's sheets. */
export const MAX_MAP_TEXT = 1000;
/** Room for a full battle of uploaded units, on the largest map. */
const MAX_SCENARIO_BYTES = 4 * 1024 * 1024;

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
const seed = z.union([z.string().max(MAX_NAME_LENGTH), z.int()], 'must be a word or a number').transform(String);

const A_HEX = 'must be a hex, column then row, such as "0507"';
const hex = z
  .union([z.string(), z.int()], A_HEX)
  .refine((given) => readHex(String(given)) !== undefined, A_HEX)
  .transform(Number);

const facing = z.enum(FACING_NAMES).transform((way) => facingSchema.parse(FACING_NAMES.indexOf(way)));

const fullOrder = standingOrderSchema.extend({ at: hex.optional() }).strict();
const order = z.union(
  [
    z
      .string()
      .pipe(fullOrder.shape.order)
      .transform((word) => ({ order: word })),
    fullOrder,
  ],
  'must be an order, such as "hold"',
);

const side = z.int().min(1).max(MAX_BOARD_SIDE);
/** Room for all that a `.board` can give: a bridge's deck, or a VTOL over a roof, adds two of its heights. */
const height = z.int().min(-200).max(200);

const terrain = terrainSchema
  .extend({
    level: height.default(0),
    water: height.min(0).nullable().default(null),
    building: z
      .strictObject({ height: height.min(1), cf: z.int().min(1).max(1e9) })
      .nullable()
      .default(null),
  })
  .strict();

const sheets = z.string().min(1).max(MAX_MAP_TEXT);

const mapSchema = z.union(
  [
    sheets.transform((text) => ({ sheets: text, seed: '' })),
    z.strictObject({ sheets, seed: seed.default('') }),
    z.strictObject({ generate: name, seed: seed.default(''), width: side.default(16), height: side.default(17) }),
    z.strictObject({ name: z.string().max(200), width: side, height: side, hexes: z.record(z.string(), terrain) }),
  ],
  'must be the name of a map, a map to generate, or a whole map',
);

const commanderFields = z
  .object({
    role: commanderSchema.shape.role.unwrap(),
    leader: unitIdSchema,
    group: name,
    nature: natureSchema,
    discipline: scoreSchema,
    morale: scoreSchema,
    immunities: z.array(moraleTriggerSchema).max(20),
    customTriggers: z.array(moraleTriggerSchema).max(20),
    order,
    backup: order,
    lanceMode: lanceModeSchema,
  })
  .partial();
export const COMMANDER_FIELDS = commanderFields.keyof().options;

const arrives = z.int().min(1).max(LATEST_ARRIVAL).optional();

const unitSchema = z.strictObject({
  side: sideSchema,
  label: unitIdSchema.optional(),
  unit: z.union([z.string().min(1).max(200), embeddedDesignSchema], 'must be the name of a unit, or a whole design'),
  at: hex.optional(),
  facing: facing.optional(),
  arrives,
  elevation: height.min(0).optional(),
  pilot: pilotSchema
    .extend({ name: z.string().max(200).default('') })
    .strict()
    .optional(),
  robot: z.boolean().optional(),
  modules: z
    .array(z.enum(['controller', 'jammer']))
    .max(12)
    .optional(),
  condition: conditionSchema.optional(),
  heat: z.int().min(0).max(99).optional(),
  prone: z.boolean().optional(),
  shutdown: z.boolean().optional(),
  unconscious: z.boolean().optional(),
  ...commanderFields.shape,
});

const skill = z.int().min(0).max(8);

const forceSchema = z.strictObject({
  side: sideSchema.default('enemy'),
  points: z.int().min(1).max(1000),
  seed: seed.default(''),
  mix: name.default('mechs'),
  era: z.union([name, z.int().transform(String)]).default('3025'),
  count: z.int().min(1).max(60).optional(),
  gunnery: skill.default(4),
  piloting: skill.default(5),
  arrives,
});

const aim = {
  side: sideSchema.default('players'),
  decisive: z.boolean().default(true),
  /** In Mil. */
  pay: z
    .number()
    .min(0)
    .max(1e6)
    .transform((amount) => Math.round(1000 * amount))
    .optional(),
};

const objectiveSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('reach'), ...aim, at: hex }),
    z.strictObject({ kind: z.literal('hold'), ...aim, at: hex, rounds: z.int().min(1).max(99) }),
    z.strictObject({
      kind: z.literal('destroy'),
      ...aim,
      target: z.union([unitIdSchema, hex], 'must be a label or a hex'),
    }),
    z.strictObject({ kind: z.literal('escort'), ...aim, unit: unitIdSchema, edge: edgeSchema }),
  ],
  'must be one of: reach, hold, destroy, escort',
);

const rulesSchema = houseRulesSchema
  .extend({
    modifier: z
      .strictObject({ label: name, value: z.int().min(-6).max(6) })
      .nullable()
      .default(null),
  })
  .strict();

export const scenarioSchema = z.strictObject({
  version: z.literal(DATA_VERSION, `must be from 1 to ${DATA_VERSION}`),
  name: z.string().trim().min(1).max(200),
  briefing: z.string().max(MAX_BRIEFING_LENGTH).default(''),
  map: mapSchema,
  rules: rulesSchema.optional(),
  homeEdges: z.strictObject({ players: edgeSchema, enemy: edgeSchema }).optional(),
  zones: z.strictObject({ players: zoneSchema, enemy: zoneSchema }).partial().optional(),
  units: z.array(unitSchema).max(MAX_UNITS).default([]),
  forces: z.array(forceSchema).max(8).default([]),
  objectives: z.array(objectiveSchema).max(MAX_OBJECTIVES).default([]),
});
/** As it is written in a file. */
export type ScenarioFile = z.input<typeof scenarioSchema>;
export type Scenario = z.output<typeof scenarioSchema>;

const headSchema = z.looseObject({ version: z.unknown().optional(), format: z.unknown().optional() });

export function readScenario(bytes: Uint8Array): Result<Scenario, string[]> {
  if (bytes.length > MAX_SCENARIO_BYTES) return refuse([`A scenario is at most ${MAX_SCENARIO_BYTES / 2 ** 20} MB.`]);
  // A scenario that was shared in a chat comes with its code fence.
  const json = parseJson(
    decodeText(bytes)
      .trimEnd()
      .replace(/^```(?:json)?|```$/g, ''),
  );
  if (!json.ok) return json;
  const { version, format } = headSchema.safeParse(json.value).data ?? {};
  if (format === RECORD_FORMAT)
    return refuse(["This is a battle's record, not a scenario. /battle save makes a scenario."]);
  if (typeof version === 'number' && version > DATA_VERSION) {
    return refuse([
      `version: this is a version ${version} scenario, and this Lancepost reads up to version ${DATA_VERSION}. Ask its host to update it.`,
    ]);
  }
  return parseFields(scenarioSchema, upgraded(json.value));
}
