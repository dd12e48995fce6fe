import { z } from 'zod';
import { edgeSchema } from './board/board.js';
import { hexSchema } from './board/hex.js';
import { sideSchema, unitIdSchema } from './units/unit.js';

const common = {
  /** The side that is trying to complete it. */
  side: sideSchema,
  /** A side wins once all its decisive objectives are done, and loses when one fails. */
  decisive: z.boolean().default(true),
  /** What a campaign's company is paid for doing it, win or lose, in thousandths of a Mil. */
  pay: z.int().min(0).optional(),
  state: z.enum(['open', 'done', 'failed']).default('open'),
};

export const objectiveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reach'), ...common, at: hexSchema }),
  /** End `rounds` Fire phases in a row on the hex. */
  z.object({ kind: z.literal('hold'), ...common, at: hexSchema, rounds: z.int().min(1), held: z.int().default(0) }),
  /** A unit, or the building in a hex. */
  z.object({ kind: z.literal('destroy'), ...common, target: z.union([unitIdSchema, hexSchema]) }),
  z.object({ kind: z.literal('escort'), ...common, unit: unitIdSchema, edge: edgeSchema }),
]);
export type Objective = z.infer<typeof objectiveSchema>;

/** The open objective to get this unit off the map, if there is one. */
export const escortOf = ({ objectives }: { objectives: readonly Objective[] }, id: string) =>
  objectives.flatMap((each) => (each.kind === 'escort' && each.unit === id && each.state === 'open' ? each : []))[0];
