// Answers the conformance questions, one JSON object a line, with the functions that the bot calls. It holds no rules.

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { readFile } from '../../src/formats/files.js';
import { moveFor } from '../../src/language/paths/moves.js';
import { readPath } from '../../src/language/paths/path.js';
import { lineOfFire } from '../../src/rules/attack/lineOfFire.js';
import { aimLimbs, FIRED_NOTHING } from '../../src/rules/attack/melee.js';
import { aimShot } from '../../src/rules/attack/shot.js';
import type { Board } from '../../src/rules/board/board.js';
import { distance, FACING_NAMES, facingSchema, hexName } from '../../src/rules/board/hex.js';
import { sightBetween, sightModifier, stanceOf } from '../../src/rules/board/sight.js';
import { applyDamage, isCored } from '../../src/rules/damage/armour.js';
import { strike } from '../../src/rules/damage/damage.js';
import { diceCup } from '../../src/rules/dice.js';
import type { Field } from '../../src/rules/field.js';
import { newFight } from '../../src/rules/fight.js';
import { DEFAULT_RULES } from '../../src/rules/houseRules.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { required } from '../../src/rules/result.js';
import { mechLocationSchema } from '../../src/rules/units/anatomy.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { isActive, moveModeSchema, newUnit, type Side, type Unit } from '../../src/rules/units/unit.js';
import { answerUnit, answerValue } from './unitAnswers.js';
import { answerWords } from './wordAnswers.js';

const files = new Map<string, ReturnType<typeof readFile>>();

function load(path: string) {
  const read = files.get(path) ?? readFile(path, readFileSync(path), () => undefined);
  files.set(path, read);
  if (!read.ok) throw new Error(read.error.join(' '));
  return read.value;
}

const design = z.string().transform((path) => {
  const file = load(path);
  return required(file.kind === 'unit' ? file.design : null, `a unit in ${path}`);
});
const board = z.string().transform((path) => {
  const file = load(path);
  return required(file.kind === 'board' ? file.board : null, `a board in ${path}`);
});
const hex = z.string().transform(Number);
const placed = z.object({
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
});

function place(
  { unit, mode, hexes, gunnery, piloting, ...rest }: z.infer<typeof placed>,
  side: Side = 'players',
): Unit {
  const id = side === 'players' ? 'A1' : 'B1';
  return newUnit(newMachine(unit), {
    ...rest,
    id,
    side,
    pilot: { gunnery, piloting },
    moved: { mode, hexes, heat: 0 },
  });
}

const fieldOf = (on: Board, ...units: Unit[]): Field => ({
  board: on,
  units,
  rules: { ...DEFAULT_RULES, throughArmour: 'location-2' },
  objectives: [],
  homeEdges: { players: 'south', enemy: 'north' },
  round: 1,
});

const question =
  <S extends z.ZodType>(schema: S, answer: (ask: z.infer<S>) => object) =>
  (ask: unknown) =>
    answer(schema.parse(ask));

const duel = z.object({ board, attacker: placed, target: placed });

const QUESTIONS: Record<string, (ask: unknown) => object> = {
  unit: question(z.object({ unit: design }), (ask) => answerUnit(ask.unit)),
  value: question(z.object({ unit: design }), (ask) => answerValue(ask.unit)),
  words: question(z.object({ text: z.string(), foes: z.record(z.string(), z.string()) }), (ask) =>
    answerWords(ask.text, ask.foes),
  ),

  sight: question(z.object({ board, from: hex, to: hex }), (ask) => {
    const machine = newMachine(required(bundledDesign('Wasp WSP-1A'), 'a mech'));
    const mech = newUnit(machine, { id: 'A1', side: 'players', at: ask.from, facing: 0 });
    const sight = sightBetween(ask.board, stanceOf(ask.board, mech), stanceOf(ask.board, mech, ask.to));
    return { range: distance(ask.from, ask.to), visible: !sight.blockedBy, modifier: sightModifier(sight) };
  }),

  move: question(placed.extend({ board, path: z.string() }), (ask) => {
    const unit = place(ask);
    const field = fieldOf(ask.board, unit);
    const path = readPath(ask.path, unit.facing);
    const move = path.ok ? moveFor(field, unit, path.value) : path;
    const trace = move.ok ? traceMove(field, unit, move.value) : move;
    if (!trace.ok) return { legal: false, why: trace.error };
    const { end, mode, heat } = trace.value;
    return {
      legal: true,
      at: hexName(end.at),
      facing: FACING_NAMES[end.facing],
      mp: end.mp,
      mode,
      hexes: end.hexes,
      heat,
    };
  }),

  shot: question(duel.extend({ weapon: z.string() }), (ask) => {
    const [attacker, target] = [place(ask.attacker), place(ask.target, 'enemy')];
    const weapon = weaponsOf(attacker.design).findIndex(
      (mount) => `${mount.item}@${mount.location}${mount.rear ? '(R)' : ''}` === ask.weapon.replace(' (R)', '(R)'),
    );
    const line = required(lineOfFire(fieldOf(ask.board, attacker, target), attacker, target.id), 'a target');
    const shot = aimShot(line, weapon, { twist: ask.attacker.twist });
    return shot.ok
      ? { possible: true, target: shot.value.number, side: line.side, why: shot.value.modifiers }
      : { possible: false, why: shot.error };
  }),

  melee: question(duel.extend({ attack: z.enum(['kick', 'punch-left', 'punch-right']) }), (ask) => {
    const [attacker, target] = [place(ask.attacker), place(ask.target, 'enemy')];
    const limb = ({ kick: 'RL', 'punch-left': 'LA', 'punch-right': 'RA' } as const)[ask.attack];
    const aimed = aimLimbs(
      fieldOf(ask.board, attacker, target),
      attacker,
      limb === 'RL' ? 'kick' : 'punch',
      target,
      FIRED_NOTHING,
    );
    const swing = aimed.ok ? aimed.value.find(({ limbs }) => limbs.includes(limb)) : undefined;
    return swing
      ? { possible: true, target: swing.number, damage: swing.damage, table: swing.table }
      : { possible: false };
  }),

  damage: question(
    z.object({
      unit: design,
      hits: z.array(z.object({ location: mechLocationSchema, amount: z.int(), rear: z.boolean().optional() })),
    }),
    (ask) => {
      const mech = newMachine(ask.unit);
      if (mech.kind !== 'mech') throw new Error('not a mech');
      for (const { location, amount, rear } of ask.hits) applyDamage(mech, location, amount, rear ? 'rear' : 'front');
      return { destroyed: isCored(mech), armour: mech.armour, structure: mech.structure };
    },
  ),

  endurance: question(
    placed.extend({ side: z.enum(['front', 'left', 'right', 'rear']), amount: z.int(), trials: z.int() }),
    (ask) => {
      let hits = 0;
      for (let trial = 0; trial < ask.trials; trial++) {
        const mech = place(ask);
        const { dice } = diceCup('endurance', String(trial));
        const fight = newFight(fieldOf({ name: '', width: 1, height: 1, hexes: [] }, mech), dice, () => {});
        for (; isActive(mech); hits++) {
          fight.tolls.clear();
          strike(fight, mech, { points: ask.amount, side: ask.side, table: 'full' }, ask.amount, {
            roll: dice('B1', 'hit'),
            by: null,
          });
        }
      }
      return { meanHits: hits / ask.trials };
    },
  ),
};

for await (const line of createInterface({ input: process.stdin })) {
  try {
    const ask = z.looseObject({ q: z.string() }).parse(JSON.parse(line));
    console.log(JSON.stringify(required(QUESTIONS[ask.q], `an answer to ${ask.q}`)(ask)));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
