import { createCanvas, loadImage } from '@napi-rs/canvas';
import { allHexes, type Board, CLEAR, type Terrain } from '../../src/rules/board/board.js';
import type { Hex } from '../../src/rules/board/hex.js';
import type { Design, Part, Slot } from '../../src/rules/units/design.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { newUnit, type Unit } from '../../src/rules/units/unit.js';

export const boardOf = (width: number, height: number, terrain: Record<Hex, Partial<Terrain>> = {}): Board => ({
  name: 'Test ground',
  width,
  height,
  hexes: allHexes({ width, height }).map((hex) => ({ ...CLEAR, ...terrain[hex] })),
});

const slots = (length: number, ...filled: (Part | Slot)[]) =>
  Array.from({ length }, (_, index) => {
    const slot = filled[index] ?? null;
    return typeof slot === 'string' ? { part: slot } : slot;
  });
const weapon = (index: number, size = 1) => Array<Slot>(size).fill({ part: 'weapon', index });
const ARM: Part[] = ['shoulder', 'upper arm', 'lower arm', 'hand'];
const LEG: Part[] = ['hip', 'upper leg', 'lower leg', 'foot', 'jump jet', 'heat sink'];
const ENGINE: Part[] = ['engine', 'engine', 'engine'];

// biome-ignore format: a table
export const DESIGNS = {
  mech: {
    kind: 'mech', chassis: 'Drover', model: 'DRV-2', tons: 60, walk: 5, jump: 2, heatSinks: 12, canTwist: true,
    weapons: [
      { weapon: 'PPC', location: 'RA', rear: false },
      { weapon: 'LRM 10', location: 'LT', rear: false },
      { weapon: 'Medium Laser', location: 'LA', rear: false },
      { weapon: 'Medium Laser', location: 'CT', rear: true },
    ],
    bins: [{ weapon: 'LRM 10', location: 'LT', salvos: 12 }],
    armour: { HD: 9, CT: 27, RT: 20, LT: 20, RA: 16, LA: 16, RL: 22, LL: 22, CTR: 9, RTR: 6, LTR: 6 },
    slots: {
      HD: slots(6, 'life support', 'sensors', 'cockpit', 'heat sink', 'sensors', 'life support'),
      CT: slots(12, ...ENGINE, 'gyro', 'gyro', 'gyro', 'gyro', ...ENGINE, ...weapon(3)),
      RT: slots(12, 'heat sink'),
      LT: slots(12, ...weapon(1, 2), { part: 'ammo', index: 0 }),
      RA: slots(12, ...ARM, ...weapon(0, 3)),
      LA: slots(12, ...ARM, ...weapon(2)),
      RL: slots(6, ...LEG),
      LL: slots(6, ...LEG),
    },
  },
  tank: {
    kind: 'vehicle', chassis: 'Badger Tank', model: '', motive: 'tracked', tons: 50, walk: 4, jump: 0, engine: 'combustion',
    weapons: [{ weapon: 'AC/10', location: 'turret', rear: false }, { weapon: 'Machine Gun', location: 'front', rear: false }],
    bins: [{ weapon: 'AC/10', location: 'body', salvos: 20 }, { weapon: 'Machine Gun', location: 'body', salvos: 100 }],
    armour: { front: 30, right: 22, left: 22, rear: 16, turret: 26 },
  },
  vtol: {
    kind: 'vehicle', chassis: 'Midge', model: 'M-1', motive: 'vtol', tons: 20, walk: 9, jump: 0, engine: 'fusion',
    weapons: [{ weapon: 'SRM 2', location: 'front', rear: false }],
    bins: [{ weapon: 'SRM 2', location: 'body', salvos: 50 }],
    armour: { front: 8, right: 6, left: 6, rear: 4, rotor: 2 },
  },
  platoon: {
    kind: 'infantry', chassis: 'Foot Platoon', model: '(Rifle)', motive: 'foot', troopers: 28, walk: 1, jump: 0,
    weapons: [{ weapon: 'Infantry Rifles', location: 'body', rear: false }], bins: [],
  },
  turret: {
    kind: 'turret', chassis: 'Laser Turret', model: '', cf: 40,
    weapons: [{ weapon: 'Large Laser', location: 'turret', rear: false }], bins: [],
  },
} satisfies Record<string, Design>;

type Posting = Parameters<typeof newUnit>[1];

export const posted = (id: string, at: Hex, more: Partial<Posting> = {}, design: Design = DESIGNS.mech): Unit =>
  newUnit(newMachine(design), { id, side: id.startsWith('A') ? 'players' : 'enemy', at, facing: 0, ...more });

/** A PNG, decoded so that a test can look at it. */
export async function opened(png: Buffer) {
  const image = await loadImage(png);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = Buffer.from(pen.getImageData(0, 0, width, height).data.buffer);
  const colourAt = ([x, y]: readonly [number, number]) => {
    const start = 4 * (Math.round(y) * width + Math.round(x));
    return `#${pixels.toString('hex', start, start + 3)}`;
  };
  const count = (colour: string) => {
    const wanted = Number.parseInt(colour.slice(1), 16);
    let found = 0;
    for (let start = 0; start < pixels.length; start += 4) if (pixels.readUIntBE(start, 3) === wanted) found++;
    return found;
  };
  return { width, height, colourAt, count };
}
