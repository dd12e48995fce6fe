import type { MapScene } from '../../game/scene.js';
import { paint, placed } from '../canvas.js';
import { drawAction } from './action.js';
import { frameOf } from './frame.js';
import { drawHeader, drawRulers } from './header.js';
import { drawLegend, legendHeight, legendOf } from './legend.js';
import { drawMarks } from './marks.js';
import { drawTerrain } from './terrain.js';

export { describeMap } from './describe.js';

export const MAP_FILE = 'map.png';

/** A PNG. */
export async function renderMap(scene: MapScene): Promise<Buffer> {
  const frame = frameOf(scene);
  const legend = legendOf(scene, frame);
  return paint(frame.width, frame.legendTop + legendHeight(legend, frame), (pen) => {
    pen.imageSmoothingEnabled = false;
    placed(pen, frame.origin, {}, () => drawTerrain(pen, scene.board, frame));
    drawRulers(pen, frame);
    placed(pen, frame.origin, { scale: frame.scale }, () => drawMarks(pen, scene, frame));
    drawAction(pen, scene, frame);
    // These two come last, to cover the ends of lines that leave the crop.
    drawHeader(pen, scene, frame);
    drawLegend(pen, legend, frame);
  });
}
