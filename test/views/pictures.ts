import { createCanvas, loadImage } from '@napi-rs/canvas';
import { mech } from '../../src/content/units/sheets.js';
import { allHexes, type Board, CLEAR, type Terrain } from '../../src/rules/board/board.js';
import type { Hex } from '../../src/rules/board/hex.js';
import type { Design } from '../../src/rules/units/design.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { newUnit, type Unit } from '../../src/rules/units/unit.js';

export const boardOf = (width: number, height: number, terrain: Record<Hex, Partial<Terrain>> = {}): Board => ({
  name: 'Test ground',
  width,
  height,
  hexes: allHexes({ width, height }).map((hex) => ({ ...CLEAR, ...terrain[hex] })),
});

// biome-ignore format: a table
export const DESIGNS = {
  mech: mech('Drover', 'DRV-2', { tons: 60, walk: 5, sinks: 12, armour: [9, 27, 9, 20, 6, 16, 22] },
    { HD: 'heat sink', CT: 'Medium Laser (R)', RT: 'heat sink', LT: 'LRM 10, LRM 10 ammo', arms: 'hand', RA: 'PPC',
      LA: 'Medium Laser', legs: 'jump jet, heat sink' }),
  tank: {
    kind: 'vehicle', chassis: 'Badger Tank', model: '', motive: 'tracked', tons: 50, walk: 4, jump: 0, engine: 'combustion',
    mounts: [{ item: 'AC/10', location: 'turret' }, { item: 'Machine Gun', location: 'front' },
      { item: 'ammo', feeds: 'AC/10', munition: 'standard', location: 'body', salvos: 20 }, { item: 'ammo', feeds: 'Machine Gun', munition: 'standard', location: 'body', salvos: 100 }],
    armour: { front: 30, right: 22, left: 22, rear: 16, turret: 26 },
  },
  vtol: {
    kind: 'vehicle', chassis: 'Midge', model: 'M-1', motive: 'vtol', tons: 20, walk: 9, jump: 0, engine: 'fusion',
    mounts: [{ item: 'SRM 2', location: 'front' },
      { item: 'ammo', feeds: 'SRM 2', munition: 'standard', location: 'body', salvos: 50 }],
    armour: { front: 8, right: 6, left: 6, rear: 4, rotor: 2 },
  },
  platoon: {
    kind: 'infantry', chassis: 'Foot Platoon', model: '(Rifle)', motive: 'foot', troopers: 28, walk: 1, jump: 0,
    mounts: [{ item: 'Infantry Rifles', location: 'body' }],
  },
  turret: {
    kind: 'turret', chassis: 'Laser Turret', model: '', cf: 40,
    mounts: [{ item: 'Large Laser', location: 'turret' }],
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
