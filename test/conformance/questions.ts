// What the questions have in common: files, units as they are placed, and the field that they stand on.

import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { z } from 'zod';
import { readFile } from '../../src/formats/files.js';
import type { Board } from '../../src/rules/board/board.js';
import { FACING_NAMES, facingSchema } from '../../src/rules/board/hex.js';
import type { Dice, Purpose } from '../../src/rules/dice.js';
import type { Field } from '../../src/rules/field.js';
import { DEFAULT_RULES } from '../../src/rules/houseRules.js';
import { required } from '../../src/rules/result.js';
import { locationCode, MECH_LOCATIONS } from '../../src/rules/units/anatomy.js';
import type { Design } from '../../src/rules/units/design.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { moveModeSchema, newUnit, type Unit, type UnitId } from '../../src/rules/units/unit.js';

export type Questions = Record<string, (ask: unknown) => object>;

export const question =
  <S extends z.ZodType>(schema: S, answer: (ask: z.infer<S>) => object) =>
  (ask: unknown) =>
    answer(schema.parse(ask));

const files = new Map<string, ReturnType<typeof readFile>>();

function load(path: string) {
  const read = files.get(path) ?? readFile(path, readFileSync(path), () => undefined);
  files.set(path, read);
  if (!read.ok) throw new Error(read.error.join(' '));
  return read.value;
}

export const design = z.string().transform((path) => {
  const file = load(path);
  return required(file.kind === 'unit' ? file.design : null, `a unit in ${path}`);
});
export const board = z.string().transform((path) => {
  const file = load(path);
  return required(file.kind === 'board' ? file.board : null, `a board in ${path}`);
});
export const hex = z.string().transform(Number);

export const placed = z.object({
  unit: design,
  at: hex.default(101),
  facing: z
    .enum(FACING_NAMES)
    .default('N')
    .transform((name) => facingSchema.parse(FACING_NAMES.indexOf(name))),
  mode: moveModeSchema.default('still'),
  hexes: z.int().default(0),
  heat: z.int().default(0),
  gunnery: z.int().default(4),
  piloting: z.int().default(5),
  elevation: z.int().default(0),
  prone: z.boolean().default(false),
  shutdown: z.boolean().default(false),
  twist: z.enum(['none', 'left', 'right']).default('none'),
  stealth: z.boolean().default(false),
  narced: z.boolean().default(false),
  tagged: z.boolean().default(false),
});
export type Placed = z.infer<typeof placed>;

export const place = ({ unit, mode, hexes, gunnery, piloting, narced, tagged, ...rest }: Placed, id: UnitId = 'A1') =>
  newUnit(newMachine(unit), {
    ...rest,
    id,
    side: id.startsWith('A') ? 'players' : 'enemy',
    pilot: { gunnery, piloting },
    moved: { mode, hexes, heat: 0 },
    ...(narced && { pods: [{ kind: 'narc', location: 'CT' }] }),
    ...(tagged && { taggedBy: [] }),
  });

export const placeMech = (ask: Placed) => {
  const unit = place(ask);
  return required(unit.kind === 'mech' ? unit : null, 'a mech');
};

/** A quad's legs have codes of their own. */
export const locationFor = (shape: Design, code: string) =>
  required(
    MECH_LOCATIONS.find((location) => locationCode(shape, location) === code),
    code,
  );

export const NOWHERE: Board = { name: '', width: 1, height: 1, hexes: [] };

export const fieldOf = (on: Board, ...units: Unit[]): Field => ({
  board: on,
  units,
  rules: { ...DEFAULT_RULES, throughArmour: 'location-2' },
  objectives: [],
  homeEdges: { players: 'south', enemy: 'north' },
  round: 1,
});

/** Fair dice that keep no record, which thousands of trials have no time for. `fixed` rolls are the same every time. */
export function looseDice(fixed: Partial<Record<Purpose, number>> = {}): Dice {
  const random = seedrandom.alea('conformance');
  return () =>
    (purpose, count = 2, sides = 6) => {
      let roll = count;
      for (let die = 0; die < count; die++) roll += Math.floor(random() * sides);
      return fixed[purpose] ?? roll;
    };
}

export const NO_CRITICALS = { critical: 2, consciousness: 12 };
