import type { Attachment, Picture } from '../../game/message.js';
import type { MapScene } from '../../game/scene.js';
import { describeMap, MAP_FILE, renderMap } from '../../views/map/render.js';
import { describeReplay } from '../../views/replay/captions.js';
import { REPLAY_FILE, renderReplay } from '../../views/replay/render.js';
import { renderSheet, SHEET_FILE } from '../../views/sheet/picture.js';
import { unfenced } from '../../views/text.js';

const plain = (scene: MapScene) => ({ ...scene, title: unfenced(scene.title), subtitle: unfenced(scene.subtitle) });

export async function render(picture: Picture): Promise<Attachment> {
  if (picture.kind === 'sheet') {
    const description = `The record sheet of ${picture.unit.id}. Its figures are in the message.`;
    return { name: SHEET_FILE, data: await renderSheet(picture.unit), description };
  }
  if (picture.kind === 'replay') {
    const replay = { ...picture.replay, scene: plain(picture.replay.scene) };
    return { name: REPLAY_FILE, data: await renderReplay(replay), description: describeReplay(replay) };
  }
  const scene = { ...plain(picture.scene), closeUp: picture.kind === 'preview' };
  return { name: MAP_FILE, data: await renderMap(scene), description: describeMap(scene) };
}
