import { LRUCache } from 'lru-cache';
import type { Picture } from '../../game/message.js';
import type { Board } from '../../rules/board/board.js';
import { render } from './render.js';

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
