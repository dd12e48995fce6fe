import { MAP_KINDS } from '../../content/maps/generator.js';
import { generationOf, mapNamed } from '../../content/maps/named.js';
import { shortened } from '../../formats/fileText.js';
import { MAX_MAP_TEXT } from '../../formats/scenario/scenario.js';
import { LIMITS } from '../../game/message.js';
import { findByName, suggestByName } from '../../language/names.js';
import type { Board } from '../../rules/board/board.js';
import { ok, required } from '../../rules/result.js';
import type { App } from '../../services/app.js';
import { deny, orDeny } from '../../services/refusal.js';
import { escapeText, userText } from '../../views/text.js';
import { theOne } from '../lookup.js';
import { optional, type Suggest, text } from '../options.js';

const mapNames = ({ library }: App) => [...MAP_KINDS, ...library.maps.map(({ name }) => name)];

function openSheet(app: App, typed: string, seed: string, place: number): Board {
  const called = (name: string) => {
    const generation = generationOf(name, seed, place);
    return generation ? app.planning.need('newMap', orDeny(generation)) : app.library.board(name);
  };
  const exact = called(typed);
  if (exact) return exact;
  const why = app.library.whyNot('map', typed);
  if (why) deny(escapeText(why));
  const [, word = typed, size = ''] = /^(.+?)(\s+\d+\s*[x×]\s*\d+)$/i.exec(typed) ?? [];
  const known = size ? MAP_KINDS : mapNames(app);
  const match = findByName(word, known, (each) => [each]);
  const isFar = 'near' in match && match.near.length === 0;
  const name = theOne(match, typed, 'map', userText, isFar ? known : []) + size;
  return required(called(name), `map ${name}`);
}

/** The map that a GM typed, of one mapsheet or several. The notes say what terrain plays as something else. */
export function openMap(app: App, typed: string, seed: string): { board: Board; notes: string[] } {
  const { maps } = app.library;
  const opened = new Set<string>();
  const board = orDeny(
    mapNamed(typed, maps, (name, place) => {
      const sheet = openSheet(app, name, seed, place);
      opened.add(sheet.name);
      return ok(sheet);
    }),
  );
  const notes = maps
    .filter(({ name }) => opened.has(name))
    .flatMap(({ name, notes }) => notes.map((note) => (opened.size > 1 ? `${name}: ${note}` : note)));
  return { board, notes: opened.size > 1 ? shortened(notes) : notes };
}

/** Completes the last mapsheet, and keeps those before it. */
const suggestMaps: Suggest = ({ app }, typed) => {
  const [, before = '', last = typed] = /^(.*[,;])(?![^()]*\))(.*)$/.exec(typed) ?? [];
  return suggestByName(last, mapNames(app), (name) => [name], LIMITS.choices).map((name) => {
    const value = before ? `${before} ${name.replace(/[,;]/g, '')}` : name;
    return { name: MAP_KINDS.some((kind) => kind === name) ? `${value} (generated)` : value, value };
  });
};

export const mapOption = optional(
  text('A known map, or plains, forest, hills, river, town, as in forest 32x34. Join several as a, b; c, d', {
    max: MAX_MAP_TEXT,
    suggest: suggestMaps,
  }),
);
