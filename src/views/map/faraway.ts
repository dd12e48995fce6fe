import type { MapScene } from '../../game/scene.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { bearingOf, fill, gap, type Pen, type Point, polygon, SIDE_COLOURS, stroke, towards } from '../canvas.js';
import { drawTag, SIDE_INKS, sideTag, tagSize } from './counters.js';
import { type Frame, inCrop, pixelOf } from './frame.js';
import type { Spacing } from './spacing.js';

/** Room for a pointer between its label and the edge of the board. */
const INSET: Point = [70, 44];
/** Friends whose markers would be nearer than this share one. */
const APART = 130;
const MOST_NAMED = 3;

export const farUnits = ({ units }: MapScene, { crop }: Pick<Frame, 'crop'>) =>
  units.filter((unit) => isActive(unit) && !inCrop(crop, unit.at));

/** Labels at the edge of a cropped map that point to the units beyond it. In counters' scale. */
export function drawFarUnits(pen: Pen, scene: MapScene, frame: Frame, spacing: Spacing): void {
  const { origin, boardWidth, boardHeight, counterScale } = frame;
  const clamp = (value: number, axis: 0 | 1, length: number) =>
    Math.min(
      Math.max(value, origin[axis] / counterScale + INSET[axis]),
      (origin[axis] + length) / counterScale - INSET[axis],
    );
  const markers: { first: Unit; ids: string[]; at: Point; bearing: number }[] = [];
  for (const unit of farUnits(scene, frame)) {
    const [x, y] = pixelOf(frame, unit.at);
    const far: Point = [x / counterScale, y / counterScale];
    const at: Point = [clamp(far[0], 0, boardWidth), clamp(far[1], 1, boardHeight)];
    const shared = markers.find((marker) => marker.first.side === unit.side && gap(marker.at, at) < APART);
    if (shared) shared.ids.push(unit.id);
    else markers.push({ first: unit, ids: [unit.id], at, bearing: bearingOf(at, far) });
  }
  for (const { first, ids, at, bearing } of markers) {
    const tag = sideTag(first.side, ids.length > MOST_NAMED ? `${first.id} +${ids.length - 1}` : ids.join(' '), 30);
    const size = tagSize(pen, tag);
    const spots = [0, 50, -50, 100, -100, 150, -150].map((aside) => towards(at, bearing + 90, aside));
    const spot = spacing.claim(spots, size);
    const [across, down] = towards([0, 0], bearing, 1);
    const rim = Math.min(size[0] / 2 / Math.abs(across), size[1] / 2 / Math.abs(down));
    const base = towards(spot, bearing, rim - 4);
    polygon(pen, [towards(base, bearing, 28), towards(base, bearing + 90, 15), towards(base, bearing - 90, 15)]);
    fill(pen, SIDE_COLOURS[first.side]);
    stroke(pen, SIDE_INKS[first.side], 2.5);
    drawTag(pen, tag, spot);
  }
}
