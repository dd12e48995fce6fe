import { LRUCache } from 'lru-cache';
import type { Board } from '../rules/board.js';
import type { Picture } from '../views/message.js';
import { render } from './picturesRender.js';

export interface Sitting {
  picture: Picture;
  /** Of a map's board. */
  hash: string;
}

// Each board arrives as a fresh copy, and drawn terrain is cached by the board's identity.
const boards = new LRUCache<string, Board>({ max: 16 });

export default function draw({ picture, hash }: Sitting) {
  if (picture.kind === 'sheet') return render(picture);
  const board = boards.get(hash) ?? picture.scene.board;
  boards.set(hash, board);
  return render({ ...picture, scene: { ...picture.scene, board } });
}
