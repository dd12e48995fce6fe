import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUNDLED_MAPS } from '../../src/content/maps/bundled.js';
import { generateMap, MAP_KINDS } from '../../src/content/maps/generator.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { moveFor } from '../../src/language/paths/moves.js';
import { readPath } from '../../src/language/paths/path.js';
import {
  allHexes,
  type Board,
  boardSchema,
  distanceToEdge,
  type Edge,
  terrainAt,
} from '../../src/rules/board/board.js';
import { FACINGS, neighbour } from '../../src/rules/board/hex.js';
import type { Field } from '../../src/rules/field.js';
import { houseRulesSchema } from '../../src/rules/houseRules.js';
import { barredBy, entryCost, type Motive } from '../../src/rules/movement/ground.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { newUnit } from '../../src/rules/units/unit.js';
import { cases } from '../support/cases.js';

function crosses(board: Board, motive: Motive, from: Edge, to: Edge): boolean {
  const starts = allHexes(board).filter((hex) => distanceToEdge(board, hex, from) === 0);
  const reached = new Set(starts.filter((hex) => !barredBy(motive, terrainAt(board, hex))));
  for (const hex of reached) {
    if (distanceToEdge(board, hex, to) === 0) return true;
    for (const direction of FACINGS) {
      if (typeof entryCost(board, motive, hex, direction) === 'number') reached.add(neighbour(hex, direction));
    }
  }
  return false;
}

const isCrossable = (board: Board) =>
  (['mech', 'tracked'] as const).every(
    (motive) => crosses(board, motive, 'north', 'south') && crosses(board, motive, 'west', 'east'),
  );

describe('the bundled maps', () => {
  it.each(Object.values(BUNDLED_MAPS))('$name is whole, and can be crossed both ways', (board) => {
    expect(boardSchema.parse(board)).toEqual(board);
    expect(isCrossable(board)).toBe(true);
  });

  it("leave Heron Ford open for the tutorial's first moves", () => {
    const endOf = (name: string, at: number, typed: string) => {
      const unit = newUnit(newMachine(required(bundledDesign(name), name)), {
        id: 'A1',
        side: 'players',
        at,
        facing: 0,
      });
      const field: Field = {
        board: required(BUNDLED_MAPS['heron-ford'], 'map'),
        units: [unit],
        rules: houseRulesSchema.parse({}),
        objectives: [],
        homeEdges: { players: 'south', enemy: 'north' },
        round: 1,
      };
      const path = readPath(typed, unit.facing);
      const move = path.ok ? moveFor(field, unit, path.value) : path;
      const trace = move.ok ? traceMove(field, unit, move.value) : move;
      return trace.ok ? [trace.value.mode, trace.value.end.at] : trace.error;
    };
    expect(endOf('Grand Dragon DRG-1G', 415, 'FFRFFFF')).toEqual(['run', 811]);
    expect(endOf('Wasp WSP-1A', 616, 'NE, NE, NE, NE, NE, SE - land facing SE')).toEqual(['jump', 1214]);
  });

  it('have junctions without short cuts, and roads that run off the edge', () => {
    const town = required(BUNDLED_MAPS['tollgate-bridge'], 'town');
    expect([501, 504, 404].map((hex) => terrainAt(town, hex).road)).toEqual([1 + 8, 1 + 4 + 8 + 16, 2 + 32]);
  });
});

describe('a generated map', () => {
  it.each(MAP_KINDS)('of %s can always be crossed by mechs and tracked vehicles', (kind) => {
    const side = fc.integer({ min: 1, max: 34 });
    fc.assert(
      fc.property(fc.string(), side, side, (seed, width, height) =>
        isCrossable(boardSchema.parse(generateMap(kind, seed, width, height))),
      ),
      { numRuns: cases(60), seed: 1 },
    );
  });

  it('depends only on its kind, seed and size', () => {
    expect(generateMap('hills', 'a')).toEqual(generateMap('hills', 'a', 16, 17));
    expect(generateMap('hills', 'a').hexes).not.toEqual(generateMap('hills', 'aa').hexes);
  });

  it.each(['a', 'b', 'c'])('is what its kind says, with the seed %s', (seed) => {
    const [plains, forest, hills, river, town] = MAP_KINDS.map((kind) => generateMap(kind, seed).hexes);
    expect(plains?.filter((hex) => hex.woods).length).toBeLessThan(40);
    expect(forest?.filter((hex) => hex.woods).length).toBeGreaterThan(80);
    expect(hills?.some((hex) => hex.level >= 3)).toBe(true);
    expect(river?.filter((hex) => hex.water !== null || hex.bridge).length).toBeGreaterThanOrEqual(16);
    expect(town?.filter((hex) => hex.building).length).toBeGreaterThan(12);
  });
});
