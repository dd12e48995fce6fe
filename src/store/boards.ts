import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Battle } from '../battle/state/state.js';
import { type Board, boardSchema, CLEAR, type Terrain } from '../rules/board/board.js';
import { required } from '../rules/result.js';
import { type Db, prepared } from './database.js';
import { sha256, unpack } from './json.js';
import { boards } from './schema/battles.js';
import type { StoredBattle } from './shapes.js';

const CACHED_HEXES = 400_000;
// Handing out one object for each map also lets sight and picture caches work by identity.
const parsed = new LRUCache<string, Board>({ maxSize: CACHED_HEXES, sizeCalculation: ({ hexes }) => hexes.length });
const hashes = new WeakMap<Board, string>();

/** A board's stored form, which leaves out whatever is as on clear ground. */
function boardText({ name, width, height, hexes }: Board): string {
  const keys = Object.keys(CLEAR) as (keyof Terrain)[];
  const features = (terrain: Terrain) => {
    const found: Record<string, unknown> = {};
    for (const key of keys) if (terrain[key] !== CLEAR[key]) found[key] = terrain[key];
    return found;
  };
  // Its hash is of this text, so the version stays that of the last change to boards.
  return JSON.stringify({ version: 1, name, width, height, hexes: hexes.map(features) });
}

export function boardHash(board: Board): string {
  const hash = hashes.get(board) ?? sha256(boardText(board));
  hashes.set(board, hash);
  return hash;
}

export const storedBoard = (db: Db, hash: string) =>
  required(db.select().from(boards).where(eq(boards.hash, hash)).get(), `board ${hash}`).data;

/** The hashes that stored JSON refers to. */
export const boardsIn = (text: string): string[] => text.match(/(?<="board":")[^"]*/g) ?? [];

export function loadBoard(db: Db, hash: string): Board {
  const cached = parsed.get(hash);
  if (cached) return cached;
  const board = unpack(boardSchema, storedBoard(db, hash));
  parsed.set(hash, board);
  hashes.set(board, hash);
  return board;
}

const hashRow = prepared((db) =>
  db
    .select({ hash: boards.hash })
    .from(boards)
    .where(eq(boards.hash, sql.placeholder('hash')))
    .prepare(),
);

export function storeBattle(db: Db, battle: Battle): StoredBattle {
  const hash = boardHash(battle.board);
  if (!hashRow(db).get({ hash }))
    db.insert(boards)
      .values({ hash, data: boardText(battle.board) })
      .run();
  if (!parsed.has(hash)) parsed.set(hash, battle.board);
  return { ...battle, board: hash };
}

export const restoreBattle = (db: Db, stored: StoredBattle): Battle => ({
  ...stored,
  board: loadBoard(db, stored.board),
});
