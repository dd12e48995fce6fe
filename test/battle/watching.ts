import { distance, hexName } from '../../src/rules/board/hex.js';
import type { Piece, Scene } from '../support/scene.js';

/** Plays a round in which every attack misses, so that nobody is hurt but by the test's own hand. */
export const play = (scene: Scene) => scene.play({}, { 'to-hit': 2 });

/** What is seen after each of so many rounds. */
export const watch = <T>(scene: Scene, rounds: number, see: () => T): T[] =>
  Array.from({ length: rounds }, () => {
    play(scene);
    return see();
  });

export const gap = (one: Piece, other: Piece) => distance(one.now.at, other.now.at);
export const firedAt = (piece: Piece) => [...new Set(piece.events('attack').map(({ target }) => target))].join();
export const weaponsFired = (piece: Piece) => piece.events('attack').map(({ weapon }) => weapon);
export const heldBy = (piece: Piece) => piece.events('held').map(({ weapon, why }) => `${weapon}: ${why}`);
export const ridge = (row: number, from: number, to: number) =>
  Object.fromEntries(
    Array.from({ length: to - from + 1 }, (_, at) => [hexName(100 * (from + at) + row), { level: 3 }]),
  );
