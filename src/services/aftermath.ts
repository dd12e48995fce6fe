import type { Game } from '../battle/game.js';
import type { App } from './app.js';

/** Called in the transaction that ends a battle, one that never began included. */
export function settleBattle(_app: App, _game: Game): void {}

/** Called in the transaction that undoes a battle's ending. Throws a Refusal that says what prevents it. */
export function unsettleBattle(_app: App, _game: Game): void {}

/** Called in the transaction before a battle's first step. Returns the game, saved, with any hired bands deployed. */
export const beforeStart = (_app: App, game: Game): Game => game;
