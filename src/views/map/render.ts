import type { MapScene } from '../../game/scene.js';
import { type Pen, paint, placed } from '../canvas.js';
import { drawAction } from './action.js';
import { type Frame, frameOf } from './frame.js';
import { drawHeader, drawRulers } from './header.js';
import { drawLegend, legendHeight, legendOf } from './legend.js';
import { drawMarks } from './marks.js';
import { drawTerrain } from './terrain.js';

export { describeMap } from './describe.js';

export const MAP_FILE = 'map.png';

/** What lies under the units. */
export function drawGround(pen: Pen, scene: MapScene, frame: Frame): void {
  pen.imageSmoothingEnabled = false;
  placed(pen, frame.origin, {}, () => drawTerrain(pen, scene.board, frame));
  drawRulers(pen, frame);
  placed(pen, frame.origin, { scale: frame.scale }, () => drawMarks(pen, scene, frame));
}

/** A PNG. */
export async function renderMap(scene: MapScene): Promise<Buffer> {
  const frame = frameOf(scene);
  const legend = legendOf(scene, frame);
  return paint(frame.width, frame.legendTop + legendHeight(legend, frame), (pen) => {
    drawGround(pen, scene, frame);
    drawAction(pen, scene, frame);
    // These two come last, to cover the ends of lines that leave the crop.
    drawHeader(pen, scene, frame);
    drawLegend(pen, legend, frame);
  });
}
