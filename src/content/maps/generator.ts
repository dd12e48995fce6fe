import seedrandom from 'seedrandom';
import { allHexes, type Board, CLEAR, DEFAULT_CF, MAX_BOARD_SIDE, type Terrain } from '../../rules/board/board.js';
import { columnOf, distance, type Hex, hexAt, neighbours, rowOf } from '../../rules/board/hex.js';
import { minBy } from '../../rules/lists.js';
import { joinRoads } from './roads.js';

export const MAP_KINDS = ['plains', 'forest', 'hills', 'river', 'town'] as const;
export type MapKind = (typeof MAP_KINDS)[number];

/** Shares of the map: at or above each level from 1; wooded; rough; under ponds. */
const RECIPES: Record<MapKind, { levels: number[]; woods: number; rough: number; ponds: number }> = {
  plains: { levels: [0.14, 0.02], woods: 0.11, rough: 0.03, ponds: 0.02 },
  forest: { levels: [0.18, 0.04], woods: 0.42, rough: 0.02, ponds: 0.02 },
  hills: { levels: [0.55, 0.28, 0.11, 0.03], woods: 0.13, rough: 0.06, ponds: 0 },
  river: { levels: [0.22, 0.05], woods: 0.19, rough: 0.03, ponds: 0 },
  town: { levels: [0.08], woods: 0.1, rough: 0, ponds: 0 },
};

/** A map in the making. */
class Land {
  readonly hexes: Hex[];
  readonly #terrain = new Map<Hex, Terrain>();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly random: () => number,
  ) {
    this.hexes = allHexes(this);
    for (const hex of this.hexes) this.#terrain.set(hex, CLEAR);
  }

  at = (hex: Hex) => this.#terrain.get(hex) ?? CLEAR;
  around = (hex: Hex) => neighbours(hex).filter((next) => this.#terrain.has(next));

  change(hex: Hex, change: Partial<Terrain>): void {
    if (this.#terrain.has(hex)) this.#terrain.set(hex, { ...this.at(hex), ...change });
  }

  /** Every hex, highest first, in a random landscape that has been smoothed so many times. */
  ranked(smoothings: number): Hex[] {
    // With a margin, or the extremes would gather at the edges, where there is less to average.
    const margin = smoothings;
    const [columns, rows] = [this.width + 2 * margin, this.height + 2 * margin];
    let heights = Array.from({ length: columns * rows }, () => this.random() - 0.5);
    for (let pass = 0; pass < smoothings; pass++) {
      const before = heights;
      heights = before.map((own, index) =>
        [-1, 1, -columns, columns].reduce((total, step) => total + (before[index + step] ?? 0), own),
      );
    }
    const heightOf = (hex: Hex) => heights[(rowOf(hex) - 1 + margin) * columns + columnOf(hex) - 1 + margin] ?? 0;
    return this.hexes.toSorted((a, b) => heightOf(b) - heightOf(a));
  }

  /** An unbroken, wandering line of hexes between two opposite edges. */
  line(towards: 'south' | 'east', share: number, wander: number): Hex[] {
    const [length, breadth] = towards === 'south' ? [this.height, this.width] : [this.width, this.height];
    const phase = this.random() * 2 * Math.PI;
    const bend = 2.5 + this.random() * 1.5;
    const line: Hex[] = [];
    for (let along = 1; along <= length; along++) {
      const across = Math.min(
        breadth,
        Math.max(1, Math.round(breadth * share + wander * Math.sin(phase + along / bend))),
      );
      const goal = towards === 'south' ? hexAt(across, along) : hexAt(along, across);
      let here = line.at(-1) ?? goal;
      if (line.length === 0) line.push(goal);
      while (here !== goal) {
        here = minBy(this.around(here), (next) => distance(next, goal)) ?? goal;
        line.push(here);
      }
    }
    return line;
  }
}

const leading = (hexes: readonly Hex[], share: number) => hexes.slice(0, Math.round(hexes.length * share));

function shapeGround(land: Land, kind: MapKind): void {
  const { levels, woods, rough, ponds } = RECIPES[kind];
  const highest = land.ranked(6);
  levels.forEach((share, index) => {
    for (const hex of leading(highest, share)) land.change(hex, { level: index + 1 });
  });
  for (const hex of leading(land.ranked(1), rough)) land.change(hex, { rough: true });
  const thickest = land.ranked(2);
  for (const hex of leading(thickest, woods)) land.change(hex, { woods: 1, rough: false });
  for (const hex of leading(thickest, woods / 4)) land.change(hex, { woods: 2 });
  for (const hex of leading(highest.toReversed(), ponds)) land.change(hex, { ...CLEAR, water: 1 });
}

function digRiver(land: Land): void {
  const course = land.line('east', 0.45 + land.random() * 0.15, 1.8);
  const ford = Math.floor(land.random() * course.length);
  for (const hex of course.flatMap(land.around)) land.change(hex, { level: 0 });
  course.forEach((hex, index) => {
    const isFord = Math.abs(index - ford) <= 1;
    const isPool = !isFord && Math.sin((index - ford) / 2) ** 2 > 0.6;
    land.change(hex, { ...CLEAR, water: isFord ? 0 : isPool ? 2 : 1 });
    if (isPool) land.change(hex + 1, { ...CLEAR, water: 1 });
  });
}

function layRoad(land: Land, line: readonly Hex[]): void {
  for (const hex of line) {
    const { level, water, bridge } = land.at(hex);
    const overWater = bridge || water !== null;
    land.change(hex, { ...CLEAR, level, road: 0, bridge: overWater, paved: overWater });
  }
}

function buildTown(land: Land): void {
  const streets = (towards: 'south' | 'east', breadth: number) => {
    const count = Math.max(1, Math.round(breadth / 8));
    for (let street = 1; street <= count; street++) {
      layRoad(land, land.line(towards, (street + (land.random() - 0.5) * 0.3) / (count + 1), 0));
    }
  };
  streets('south', land.width);
  streets('east', land.height);
  for (const hex of land.hexes) {
    // 0 in the town's centre, and 1 at the middle of an edge.
    const outskirts = Math.hypot((2 * columnOf(hex) - 1) / land.width - 1, (2 * rowOf(hex) - 1) / land.height - 1);
    const onStreet = land.around(hex).some((next) => land.at(next).road !== null);
    if (land.at(hex).road !== null || outskirts > 0.85) continue;
    const plot = { ...CLEAR, level: land.at(hex).level };
    const height = 1 + Math.floor(land.random() * 4 * (1 - outskirts));
    const roll = land.random();
    if (roll < 0.04) land.change(hex, { ...plot, rubble: true });
    else if (roll < (onStreet ? 0.7 : 0.4) - outskirts * 0.4) {
      land.change(hex, { ...plot, building: { height, cf: height > 2 ? 90 : DEFAULT_CF } });
    } else if (outskirts < 0.25) land.change(hex, { ...plot, paved: true });
  }
}

/** Leaves a way that a tracked vehicle can take, and so a mech too. */
function clearTrail(land: Land, line: readonly Hex[]): void {
  for (const hex of line) {
    if (land.at(hex).woods === 2) land.change(hex, { woods: 1 });
    if (land.at(hex).water) land.change(hex, { water: 0 });
  }
}

/** Wears every slope down to one level a hex, which is all that a vehicle can climb. */
function wearSlopes(land: Land): void {
  const top = Math.max(...land.hexes.map((hex) => land.at(hex).level));
  for (let level = 0; level < top; level++) {
    for (const hex of land.hexes.filter((low) => land.at(low).level === level).flatMap(land.around)) {
      if (land.at(hex).level > level + 1) land.change(hex, { level: level + 1 });
    }
  }
}

/** The same kind, seed and size always give the same map. Mechs and tracked vehicles can cross it both ways. */
export function generateMap(kind: MapKind, seed: string, width = 16, height = 17): Board {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_BOARD_SIDE)) {
    throw new RangeError(`A map cannot be ${width}×${height}`);
  }
  const land = new Land(width, height, seedrandom(`map ${kind} ${seed}.`));
  const middling = () => 0.35 + land.random() * 0.3;
  shapeGround(land, kind);
  if (kind === 'river') digRiver(land);
  if (kind === 'town') buildTown(land);
  else {
    const [southward, eastward] = [
      land.line('south', middling(), 1.5),
      land.line('east', kind === 'river' ? 0.15 : middling(), 1),
    ];
    if (kind === 'river' || land.random() < 0.5) layRoad(land, southward);
    clearTrail(land, [...southward, ...eastward]);
  }
  wearSlopes(land);
  const name = `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${width}×${height}`;
  return joinRoads({ name, width, height, hexes: land.hexes.map(land.at) });
}
