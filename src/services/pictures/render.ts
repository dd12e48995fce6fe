import type { Attachment, Picture } from '../../game/message.js';
import { describeMap, MAP_FILE, renderMap } from '../../views/map/render.js';
import { renderSheet, SHEET_FILE } from '../../views/sheet/picture.js';
import { unfenced } from '../../views/text.js';

export async function render(picture: Picture): Promise<Attachment> {
  if (picture.kind === 'sheet') {
    const description = `The record sheet of ${picture.unit.id}. Its figures are in the message.`;
    return { name: SHEET_FILE, data: await renderSheet(picture.unit), description };
  }
  const { title, subtitle } = picture.scene;
  const closeUp = picture.kind === 'preview';
  const scene = { ...picture.scene, title: unfenced(title), subtitle: unfenced(subtitle), closeUp };
  return { name: MAP_FILE, data: await renderMap(scene), description: describeMap(scene) };
}
