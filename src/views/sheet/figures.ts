import type { MechLocation, VehicleLocation } from '../../rules/units/anatomy.js';
import { mechStructure, vehicleLocations, vehicleStructure } from '../../rules/units/design.js';
import { type Infantry, isLost, type Mech, type Turret, type Vehicle } from '../../rules/units/machine.js';
import type { Unit } from '../../rules/units/unit.js';
import { box, circle, fill, INK, type Pen, type Point, placed, stroke, towards, trace } from '../canvas.js';
import { outOf, shortName } from './facts.js';
import { type Block, DANGER, PADDING, panel } from './panel.js';
import { drawPlate, drawPlateKey, drawStrut, GAUGE, mirrored, type Plate, symmetric } from './plates.js';

export const FIGURE_WIDTH = 780;
const MIDDLE = FIGURE_WIDTH / 2 - PADDING;

/** Figures are drawn about x = 0, with the unit's left on the left. */
type Shape = Pick<Plate, 'outline' | 'at'>;
const flipped = ({ outline, at: [x, y] }: Shape): Shape => ({ outline: mirrored(outline), at: [-x, y] });

// biome-ignore format: shapes
const MECH = {
  head:   { at: [0, 66],    outline: symmetric([[40, 0], [66, 28], [66, 112], [46, 138]]) },
  centre: { at: [0, 262],   outline: symmetric([[72, 148], [72, 340], [52, 412], [26, 446]]) },
  side:   { at: [148, 222], outline: [[82, 104], [180, 104], [216, 138], [216, 286], [164, 352], [82, 352]] },
  arm:    { at: [294, 252], outline: [[228, 112], [310, 112], [352, 158], [352, 330], [362, 346], [354, 430], [322, 452], [284, 452], [256, 420], [250, 346], [236, 330], [228, 200]] },
  leg:    { at: [122, 488], outline: [[80, 364], [164, 364], [192, 470], [186, 600], [226, 644], [226, 670], [48, 670], [48, 640], [62, 604], [46, 470], [64, 418]] },
} satisfies Record<string, Shape>;

/** Seen from above, with its head to the front. */
// biome-ignore format: shapes
const QUAD = {
  head:   { at: [0, 116],   outline: symmetric([[36, 46], [66, 78], [66, 160], [46, 188]]) },
  centre: { at: [0, 356],   outline: symmetric([[68, 198], [68, 500], [40, 560]]) },
  side:   { at: [138, 356], outline: [[78, 198], [160, 198], [198, 240], [198, 470], [160, 512], [78, 512]] },
  arm:    { at: [284, 236], outline: [[208, 236], [176, 196], [236, 160], [262, 122], [250, 102], [354, 102], [344, 122], [352, 250], [320, 330], [208, 330]] },
  leg:    { at: [284, 474], outline: [[208, 380], [320, 380], [352, 460], [340, 640], [358, 670], [248, 670], [266, 640], [236, 566], [176, 514], [208, 474]] },
} satisfies Record<keyof typeof MECH, Shape>;

const shapesOf = ({ head, centre, side, arm, leg }: Record<keyof typeof MECH, Shape>): [MechLocation, Shape][] => [
  ['LL', flipped(leg)],
  ['RL', leg],
  ['LA', flipped(arm)],
  ['RA', arm],
  ['LT', flipped(side)],
  ['RT', side],
  ['CT', centre],
  ['HD', head],
];

function mechFigure(mech: Mech): Block {
  const structure = mechStructure(mech.design);
  return panel('Armour and structure', '', FIGURE_WIDTH, 674, (pen) => {
    drawPlateKey(pen, [0, 20]);
    placed(pen, [MIDDLE, 2], {}, () => {
      for (const [location, shape] of shapesOf(mech.design.form === 'quad' ? QUAD : MECH)) {
        drawPlate(pen, {
          ...shape,
          name: shortName(mech.design, location),
          armour: [mech.armour[location], mech.design.armour[location]],
          structure: [mech.structure[location], structure[location]],
          lost: isLost(mech, location),
        });
      }
    });
  });
}

// biome-ignore format: shapes
const BACK = {
  centre: { at: [0, 66],   outline: symmetric([[40, 0], [58, 16], [58, 124], [34, 156]]) },
  side:   { at: [125, 66], outline: [[68, 16], [158, 16], [184, 40], [184, 108], [154, 134], [68, 134]] },
} satisfies Record<string, Shape>;

export const rearFigure = (mech: Mech, width: number): Block =>
  panel('Rear armour', '', width, 156, (pen) =>
    placed(pen, [width / 2 - PADDING, 0], {}, () => {
      for (const [name, shape] of [
        ['LT', flipped(BACK.side)],
        ['RT', BACK.side],
        ['CT', BACK.centre],
      ] as const) {
        const face = `${name}R` as const;
        drawPlate(pen, {
          ...shape,
          name,
          armour: [mech.armour[face], mech.design.armour[face]],
          lost: isLost(mech, name),
        });
      }
    }),
  );

const disc = (at: Point, radius: number): Shape => ({
  at: [at[0], at[1] - 4],
  outline: Array.from({ length: 12 }, (_, corner) => towards(at, corner * 30 + 15, radius)),
});

// biome-ignore format: shapes
const HULL = {
  front: { at: [0, 72],    outline: symmetric([[150, 0], [216, 70], [108, 160]]) },
  side:  { at: [166, 284], outline: [[222, 80], [222, 500], [112, 420], [112, 170]] },
  rear:  { at: [0, 498],   outline: symmetric([[108, 430], [216, 510], [190, 580]]) },
} satisfies Record<string, Shape>;

// biome-ignore format: shapes
const FUSELAGE = {
  front: { at: [0, 88],    outline: symmetric([[24, 0], [76, 50], [108, 170]]) },
  side:  { at: [160, 274], outline: [[100, 182], [190, 182], [226, 226], [226, 336], [180, 378], [100, 378]] },
  rear:  { at: [0, 446],   outline: symmetric([[96, 388], [56, 500], [22, 534], [20, 556], [84, 560], [84, 580]]) },
} satisfies Record<string, Shape>;

function drawRunningGear(pen: Pen, { design: { motive } }: Vehicle): void {
  if (motive === 'hover') {
    box(pen, [-268, -8], 536, 598, 130);
    fill(pen, '#3d4859');
  } else if (motive === 'vtol') {
    for (const turn of [52, -52]) {
      placed(pen, [0, 280], { turn }, () =>
        drawStrut(
          pen,
          symmetric([
            [12, -390],
            [20, 0],
            [12, 390],
          ]),
        ),
      );
    }
  } else {
    const [pitch, length] = motive === 'wheeled' ? [176, 128] : [30, 24];
    for (let y = 50; y + length < 545; y += pitch) {
      for (const x of [-286, 216]) {
        box(pen, [x, y], 70, length, length / 6);
        fill(pen, '#3d4859');
      }
    }
  }
}

function vehicleFigure(vehicle: Vehicle): Block {
  const { design } = vehicle;
  const { front, side, rear } = design.motive === 'vtol' ? FUSELAGE : HULL;
  const chin = design.motive === 'vtol' ? disc([250, 84], 86) : disc([0, 295], 102);
  const shapes: Record<VehicleLocation, Shape> = {
    front,
    rear,
    right: side,
    left: flipped(side),
    turret: chin,
    rotor: disc([0, 280], 92),
  };
  return panel('Armour and structure', '', FIGURE_WIDTH, 650, (pen) => {
    drawPlateKey(pen, [0, 20]);
    placed(pen, [MIDDLE, 60], {}, () => {
      drawRunningGear(pen, vehicle);
      if (design.motive !== 'vtol')
        drawStrut(
          pen,
          symmetric([
            [120, 150],
            [120, 440],
          ]),
        );
      for (const location of vehicleLocations(design)) {
        drawPlate(pen, {
          ...shapes[location],
          name: shortName(design, location),
          armour: [vehicle.armour[location] ?? 0, design.armour[location] ?? 0],
          structure: [vehicle.structure[location] ?? 0, vehicleStructure(design)[location] ?? 0],
          lost: vehicle.structure[location] === 0,
        });
      }
    });
  });
}

function drawTrooper(pen: Pen, standing: boolean): void {
  const colour = standing ? GAUGE.whole : INK.raised;
  box(pen, [-26, 34], 52, 44, 16);
  fill(pen, colour);
  stroke(pen, standing ? INK.quiet : INK.faint, 2.5);
  circle(pen, [0, 17], 16);
  fill(pen, colour);
  stroke(pen, standing ? INK.quiet : INK.faint, 2.5);
  for (const across of standing ? [] : [-24, 24]) {
    trace(pen, [
      [across, 14],
      [-across, 68],
    ]);
    stroke(pen, DANGER, 5);
  }
}

const SQUAD = 7;

const platoonFigure = ({ troopers, design }: Infantry): Block =>
  panel(
    'Troopers',
    outOf([troopers, design.troopers]),
    FIGURE_WIDTH,
    Math.ceil(design.troopers / SQUAD) * 96,
    (pen) => {
      for (let trooper = 0; trooper < design.troopers; trooper++) {
        const at: Point = [MIDDLE + ((trooper % SQUAD) - 3) * 102, 8 + Math.floor(trooper / SQUAD) * 96];
        placed(pen, at, {}, () => drawTrooper(pen, trooper < troopers));
      }
    },
  );

// biome-ignore format: shapes
const TOWER = {
  barrel: [[60, 28], [280, 28], [280, 22], [312, 22], [312, 56], [280, 56], [280, 50], [60, 50]],
  dome: symmetric([[64, 0], [104, 40], [104, 92]]),
  base: symmetric([[150, 90], [150, 130], [176, 290], [214, 290], [214, 320]]),
} satisfies Record<string, Point[]>;

const turretFigure = ({ cf, design }: Turret): Block =>
  panel('Construction factor', '', FIGURE_WIDTH, 324, (pen) =>
    placed(pen, [MIDDLE, 0], {}, () => {
      drawStrut(pen, TOWER.barrel);
      drawStrut(pen, TOWER.dome);
      drawPlate(pen, { name: 'CF', outline: TOWER.base, at: [0, 205], armour: [cf, design.cf], lost: cf === 0 });
    }),
  );

export function figureOf(unit: Unit): Block {
  if (unit.kind === 'mech') return mechFigure(unit);
  if (unit.kind === 'vehicle') return vehicleFigure(unit);
  return unit.kind === 'infantry' ? platoonFigure(unit) : turretFigure(unit);
}
