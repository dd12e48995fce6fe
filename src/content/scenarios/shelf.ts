import { cited } from '../../formats/fileText.js';
import { suggestByName } from '../../language/names.js';
import type { Board } from '../../rules/board/board.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { type Design, designName } from '../../rules/units/design.js';
import { generateMap } from '../maps/generator.js';
import { generationOf, mapNamed } from '../maps/named.js';

export interface ShelvedMap {
  name: string;
  /** What terrain plays as something else. */
  notes?: readonly string[];
  /** For one from a host's library. The path is its folders there, and then its file's name. */
  file?: { path: readonly string[]; width: number; height: number };
}

/** Where names are looked up. */
export interface Shelf {
  designs: readonly Pick<Design, 'chassis' | 'model'>[];
  design(name: string): Design | undefined;
  maps: readonly ShelvedMap[];
  board(name: string): Board | undefined;
  /** Why something of this name, which the host has, cannot be played. */
  whyNot?(kind: 'unit' | 'map', typed: string): string | undefined;
}

function absence(shelf: Shelf, kind: 'unit' | 'map', typed: string): string {
  const why = shelf.whyNot?.(kind, typed);
  if (why) return why;
  const names = kind === 'unit' ? shelf.designs.map(designName) : shelf.maps.map(({ name }) => name);
  const near = suggestByName(typed, names, (name) => [name], 3);
  return `there is no ${kind} called ${cited(typed)} here.${near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : ''}`;
}

export function designOn(shelf: Shelf, name: string): Result<Design> {
  const design = shelf.design(name);
  return design ? ok(design) : refuse(absence(shelf, 'unit', name));
}

export function boardOn(shelf: Shelf, name: string): Result<Board> {
  const board = shelf.board(name);
  return board ? ok(board) : refuse(absence(shelf, 'map', name));
}

/** One mapsheet: the shelf's of that name, or else one that is generated for this place on the table. */
export function sheetOn(shelf: Shelf, name: string, seed: string, place: number): Result<Board> {
  const known = boardOn(shelf, name);
  const asked = known.ok ? undefined : generationOf(name, seed, place);
  if (!asked) return known;
  return asked.ok ? ok(generateMap(asked.value.kind, asked.value.seed, asked.value.width, asked.value.height)) : asked;
}

/** The map that a text such as `heron-ford, forest; town, hills` names. */
export const mapOn = (shelf: Shelf, text: string, seed: string): Result<Board> =>
  mapNamed(text, shelf.maps, (name, place) => sheetOn(shelf, name, seed, place));
