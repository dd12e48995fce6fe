import type { Terrain } from '../../rules/board/board.js';
import { box, circle, fill, type Pen, type Point, placed, polygon, stroke, towards, trace } from '../canvas.js';
import { cornersOf } from './frame.js';

const LOWEST_LEVEL = -3;
// biome-ignore format: a table
const LEVEL_COLOURS = [
  '#7f8478', '#8b927f', '#97a385',
  '#a3b58a', '#cbc99b', '#e6d8ab', '#fbf0d4',
  '#f6dcb9', '#ebc39d', '#dcab8c', '#d2a79f', '#d2b7c0', '#ded2df', '#f3f1f7',
];
const WATER_COLOURS = ['#a9cfd0', '#7db3c3', '#3f7a98', '#2d5f80', '#224a69'];
const ROOF_COLOURS = ['#c98f72', '#b0705f', '#8f5a5c', '#6b4a5e'];
const PAVEMENT = '#b9bcbd';

const step = (colours: string[], index: number) => colours[Math.min(Math.max(index, 0), colours.length - 1)] ?? '';
export const levelColour = (level: number) => step(LEVEL_COLOURS, level - LOWEST_LEVEL);

function mix(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const [a, b] = [Number.parseInt(from.slice(at, at + 2), 16), Number.parseInt(to.slice(at, at + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

function tree(pen: Pen, [x, y]: Point): void {
  trace(pen, [
    [x, y],
    [x, y + 17],
  ]);
  stroke(pen, '#4a3a22', 3);
  circle(pen, [x, y], 12);
  fill(pen, '#4f8a48');
  stroke(pen, '#2c5a2e', 1.6);
  circle(pen, [x - 3.5, y - 3.5], 5);
  fill(pen, '#74ab62');
}

export function conifer(pen: Pen, at: Point, scale = 1): void {
  // biome-ignore format: a shape
  const half: Point[] = [[0, -17], [8, -3], [4.5, -3], [12, 11], [1.5, 11], [1.5, 16], [0, 16]];
  placed(pen, at, { scale }, () => {
    polygon(pen, [...half, ...half.map(([x, y]): Point => [-x, y]).reverse()]);
    fill(pen, '#2f6343');
    stroke(pen, '#173523', 1.3);
    polygon(pen, half);
    fill(pen, '#1f4730');
  });
}

function waves(pen: Pen, rows: number[]): void {
  for (const y of rows) {
    pen.beginPath();
    pen.moveTo(-15, y);
    for (const crest of [0, 1, 2, 3])
      pen.quadraticCurveTo(crest * 7.5 - 11.25, y + (crest % 2 ? 5 : -5), crest * 7.5 - 7.5, y);
    stroke(pen, '#ffffffa0', 2);
  }
}

function building(pen: Pen, storeys: number): void {
  const roof = step(ROOF_COLOURS, storeys);
  const wall = 7 + storeys * 3;
  box(pen, [-24, -13], 55, 36, 3);
  fill(pen, '#00000038');
  box(pen, [-28, -18], 56, 37, 2);
  fill(pen, mix(roof, '#1c1820', 0.5));
  stroke(pen, '#2a2228', 2);
  box(pen, [-27, -17], 54, 35 - wall, 1);
  fill(pen, roof);
  box(pen, [-23, -13], 46, 27 - wall);
  stroke(pen, '#ffffff50', 1.5);
  pen.fillStyle = '#f4e3b0';
  for (let y = 20.5 - wall; y < 16; y += 5) for (let x = -22; x < 22; x += 10) pen.fillRect(x, y, 5, 2.5);
}

// biome-ignore format: x, y, size and turn
const STONES = [[-20, 7, 6.5, 10], [-5, -5, 6, 40], [17, 1, 7.5, 65], [2, 12, 5.5, 20]] as const;
// biome-ignore format: x, y, length and turn
const SLABS = [[-20, 4, 18, 25], [-3, -7, 15, -20], [18, -1, 19, 55], [1, 9, 20, -8], [-29, -6, 7, 60], [28, 11, 7, 10]] as const;

const FEATURES = {
  none: () => {},
  lightWoods: (pen) => {
    tree(pen, [-14, 1]);
    tree(pen, [14, 4]);
  },
  heavyWoods: (pen) => {
    for (const x of [-25, 0, 25]) conifer(pen, [x, x ? 1 : -2]);
    for (const x of [-13, 13]) conifer(pen, [x, 15]);
  },
  rough: (pen) => {
    for (const [x, y, size, turn] of STONES) {
      polygon(
        pen,
        [0, 65, 150, 215, 290].map((bearing) => towards([x, y], bearing + turn, size)),
      );
      fill(pen, '#8d8672');
      stroke(pen, '#57513f', 1.3);
    }
  },
  rubble: (pen) => {
    for (const [x, y, length, turn] of SLABS) {
      placed(pen, [x, y], { turn }, () => {
        box(pen, [-length / 2, -4], length, 8);
        fill(pen, turn > 20 ? '#a5705c' : '#7d7f84');
        stroke(pen, '#3c3638', 1.3);
      });
    }
  },
  shallows: (pen) => waves(pen, [0]),
  deeps: (pen) => waves(pen, [-6, 5]),
  low: (pen) => building(pen, 0),
  middling: (pen) => building(pen, 1),
  tall: (pen) => building(pen, 2),
  towering: (pen) => building(pen, 3),
  impassable: (pen) => {
    polygon(pen, cornersOf([0, 0]));
    pen.clip();
    for (let x = -90; x < 50; x += 16) {
      trace(pen, [
        [x, 45],
        [x + 90, -45],
      ]);
      stroke(pen, '#23232b', 6);
    }
  },
} satisfies Record<string, (pen: Pen) => void>;

export interface Tile {
  colour: string;
  feature: keyof typeof FEATURES;
  /** Needs white lettering. */
  dark: boolean;
}

export function tileOf({ level, woods, water, building, paved, rough, rubble, impassable }: Terrain): Tile {
  const bare = levelColour(level);
  const ground = paved ? mix(PAVEMENT, bare, level === 0 ? 0 : 0.4) : bare;
  if (impassable) return { colour: '#45444e', feature: 'impassable', dark: true };
  if (building) {
    const { height } = building;
    const feature = height <= 1 ? 'low' : height <= 3 ? 'middling' : height <= 6 ? 'tall' : 'towering';
    return { colour: mix(ground, '#cfc4b8', 0.6), feature, dark: false };
  }
  const wooded = woods === 2 ? 'heavyWoods' : 'lightWoods';
  if (water !== null) {
    const feature = woods ? wooded : water > 1 ? 'deeps' : 'shallows';
    return { colour: step(WATER_COLOURS, water), feature, dark: water > 1 };
  }
  if (woods) {
    const colour = mix(bare, woods === 2 ? '#5a7f58' : '#86a672', level === 0 ? 1 : 0.55);
    return { colour, feature: wooded, dark: woods === 2 && level <= 0 };
  }
  return { colour: ground, feature: rubble ? 'rubble' : rough ? 'rough' : 'none', dark: false };
}

/** Round the origin, at scale 1. */
export function drawTile(pen: Pen, { colour, feature }: Tile): void {
  pen.save();
  polygon(pen, cornersOf([0, 0]));
  fill(pen, colour);
  stroke(pen, mix(colour, '#1c2616', 0.27), 1.5);
  FEATURES[feature](pen);
  pen.restore();
}
