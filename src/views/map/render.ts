import { paint, placed } from '../canvas.js';
import { drawAction } from './action.js';
import { frameOf } from './frame.js';
import { drawHeader, drawRulers } from './header.js';
import { TerrainLayers } from './layers.js';
import { drawLegend, legendHeight, legendOf } from './legend.js';
import { drawMarks } from './marks.js';
import type { MapScene } from './scene.js';

export { describeMap } from './describe.js';

export const MAP_FILE = 'map.png';

const layers = new TerrainLayers(48 * 2 ** 20);

/** A PNG. */
export async function renderMap(scene: MapScene): Promise<Buffer> {
  const frame = frameOf(scene);
  const legend = legendOf(scene, frame);
  return paint(frame.width, frame.legendTop + legendHeight(legend, frame), (pen) => {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(layers.layerOf(scene.board, frame), ...frame.origin);
    drawRulers(pen, frame);
    placed(pen, frame.origin, { scale: frame.scale }, () => drawMarks(pen, scene, frame));
    drawAction(pen, scene, frame);
    // These two come last, to cover the ends of lines that leave the crop.
    drawHeader(pen, scene, frame);
    drawLegend(pen, legend, frame);
  });
}
