import { allHexes, type Board, CLEAR, MAX_BOARD_SIDE, terrainAt } from '../../rules/board/board.js';
import { columnOf, FACINGS, type Hex, hexAt, neighbour, readHex, rowOf } from '../../rules/board/hex.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import {
  atLine,
  cited,
  incomplete,
  type Line,
  linesOf,
  MAX_NAME_LENGTH,
  oneLine,
  refuseFile,
  shortened,
  wholeNumber,
} from '../fileText.js';
import { type Ground, readGround } from './boardTerrain.js';

/** The exits that join a road to the roads, and perhaps the pavement, next to it. */
function exitsFrom(board: Board, hex: Hex, toPavement: boolean): number {
  let exits = 0;
  for (const direction of FACINGS) {
    const next = terrainAt(board, neighbour(hex, direction));
    if (next.road !== null || (toPavement && next.paved)) exits |= 1 << direction;
  }
  return exits;
}

type Size = Pick<Board, 'width' | 'height'>;

function readSize(lines: readonly Line[]): Result<Size> {
  const [line, second] = lines.filter(({ text }) => /^size\s/i.test(text));
  if (!line) {
    const first = lines[0] ?? { number: 1, text: '' };
    return refuse(atLine(first, `a board begins with its size, such as "size 16 17", not ${cited(first.text)}.`));
  }
  if (second) return refuse(atLine(second, 'the size is given twice. A file holds one board.'));
  const [width, height] = line.text
    .split(/\s+/)
    .slice(1)
    .map((side) => wholeNumber(side, 1, MAX_BOARD_SIDE));
  if (width && height) return ok({ width, height });
  return refuse(atLine(line, `a board is from 1×1 to ${MAX_BOARD_SIDE}×${MAX_BOARD_SIDE}, not ${cited(line.text)}.`));
}

interface Listed {
  line: Line;
  name: string;
  ground: Ground;
}

const isHexLine = ({ text }: Line) => /^hex\b/i.test(text);
const isEnd = ({ text }: Line) => /^end\s*(#|$)/i.test(text);

function readHexLines(lines: readonly Line[]): Result<Listed[], string[]> {
  // Most hexes of a board are alike: read each kind once, and share it.
  const known = new Map<string, Result<Ground>>();
  const problems: string[] = [];
  const listed = lines.filter(isHexLine).flatMap((line) => {
    const words = /^hex\s+(\d+)\s+(\S+)(?:\s+["“]([^"”]*)["”]|\s+(\w+:[\w:;-]+)|\s*(?:#|$))/i.exec(line.text);
    const [, name, level = '', quoted, terrain = quoted ?? ''] = words ?? [];
    const ground = known.get(`${level} ${terrain}`) ?? readGround(level, terrain);
    known.set(`${level} ${terrain}`, ground);
    if (name === undefined)
      problems.push(atLine(line, `a hex is written as hex 0101 0 "woods:1" "", not ${cited(line.text)}.`));
    else if (!ground.ok) problems.push(atLine(line, ground.error));
    else return { line, name, ground: ground.value };
    return [];
  });
  return problems.length > 0 ? refuseFile(problems) : ok(listed);
}

/** MegaMek goes by the order of the lines, so a wrong number does no harm there while every hex has its line. */
function placeHexes(listed: readonly Listed[], { width, height }: Size, notes: string[]): Map<Hex, Ground> {
  const grounds = new Map<Hex, Ground>();
  const slips: { line: Line; fault: string; outcome: string }[] = [];
  for (const { line, name, ground } of listed) {
    const hex = readHex(name);
    if (hex === undefined || columnOf(hex) > width || rowOf(hex) > height) {
      slips.push({ line, fault: `${cited(name)} is off this ${width}×${height} board`, outcome: 'it is left out' });
      continue;
    }
    if (grounds.has(hex)) slips.push({ line, fault: `${name} is listed twice`, outcome: 'this line counts' });
    grounds.set(hex, ground);
  }
  const [slip] = slips;
  if (slip && listed.length === width * height) {
    notes.push(atLine(slip.line, `${slip.fault}, so the hexes are read in the order of their lines, as in MegaMek.`));
    return new Map(
      listed.map(({ ground }, place) => [hexAt((place % width) + 1, Math.floor(place / width) + 1), ground]),
    );
  }
  notes.push(...slips.map(({ line, fault, outcome }) => atLine(line, `${fault}; ${outcome}.`)));
  return grounds;
}

/** Of a file with no `end`, whose last line may be half written. */
function signOfCut(lines: readonly Line[], { width, height }: Size): string | undefined {
  const [last, count] = [lines.at(-1), lines.filter(isHexLine).length];
  const isHalfWritten =
    last && isHexLine(last) && !/["“][^"”]*["”]/.test(last.text) && lines.some(({ text }) => text.includes('"'));
  if (count >= width * height && !isHalfWritten) return undefined;
  return incomplete(
    `it stops at line ${last?.number}, with ${count - Number(isHalfWritten)} of ${width * height} hexes and no "end"`,
  );
}

/** Reads a MegaMek board. The notes say what was passed over, and what plays as something else. */
export function readBoard(text: string, name: string): Result<{ board: Board; notes: string[] }, string[]> {
  const all = linesOf(text).filter((line) => line.text !== '');
  const size = readSize(all);
  if (!size.ok) return refuseFile([size.error]);
  const end = all.findIndex(isEnd);
  const cut = end < 0 && signOfCut(all, size.value);
  if (cut) return refuseFile([cut]);
  const lines = end < 0 ? all : all.slice(0, end);
  const listed = readHexLines(lines);
  if (!listed.ok) return listed;

  const slips = lines
    .filter((line) => !/^(hex|size|option|tag|description|note|background)\b/i.test(line.text))
    .map((line) => atLine(line, `${cited(line.text)} is no part of a board, and is passed over.`));
  const after = all[lines.length + 1];
  if (after) slips.push(atLine(after, 'all that follows "end" is passed over.'));
  const [grounds, hexes] = [placeHexes(listed.value, size.value, slips), allHexes(size.value)];

  const unjoined: Board = {
    name: oneLine(name).slice(0, MAX_NAME_LENGTH),
    ...size.value,
    hexes: hexes.map((hex) => grounds.get(hex)?.terrain ?? CLEAR),
  };
  const toPavement = !lines.some((line) => /^option\s+exit_roads_to_pavement\s+false/i.test(line.text));
  const joined = hexes.map((hex) => {
    const terrain = terrainAt(unjoined, hex);
    return grounds.get(hex)?.joinsUp ? { ...terrain, road: exitsFrom(unjoined, hex, toPavement) } : terrain;
  });

  const counts = new Map<string, number>();
  for (const hex of hexes) {
    for (const note of grounds.get(hex)?.notes ?? ['A hex that the file leaves out plays as clear ground']) {
      counts.set(note, (counts.get(note) ?? 0) + 1);
    }
  }
  const notes = [...counts].map(([note, count]) => `${note} (${count} ${count === 1 ? 'hex' : 'hexes'}).`);
  return ok({ board: { ...unjoined, hexes: joined }, notes: [...shortened(notes), ...shortened(slips)] });
}
