import type { MapScene } from '../../game/scene.js';
import { FACING_NAMES, type Hex, hexAt, hexName } from '../../rules/board/hex.js';
import { designName } from '../../rules/units/design.js';
import { JAMMER_RANGE } from '../../rules/units/jamming.js';
import { isActive, isAirborne, SIDES, type Unit } from '../../rules/units/unit.js';
import { volleysOf } from './arrows.js';
import { counterKindOf, hasFacing, healthOf, STATES } from './counters.js';
import { farUnits } from './faraway.js';
import { cropOf, isCropped } from './frame.js';
import { liesOnField, objectiveHexes, SIDE_NAMES } from './scene.js';

export const MAX_ALT_TEXT = 1024;
const MAX_HEADING = 100;

/** Never splits a character that takes two code units. */
const shortened = (text: string, length: number) =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

function inFull(unit: Unit): string {
  const notes = [
    `${unit.id} ${designName(unit.design)} at ${hexName(unit.at)}`,
    hasFacing(counterKindOf(unit)) && `facing ${FACING_NAMES[unit.facing]}`,
    isAirborne(unit) && `at elevation ${unit.elevation}`,
    healthOf(unit) < 1 && `${Math.min(99, Math.round(100 * healthOf(unit)))}% intact`,
    ...STATES.map(({ name, holds }) => holds(unit) && name.toLowerCase()),
  ];
  return notes.filter(Boolean).join(', ');
}

const inBrief = (unit: Unit) => `${unit.id} ${hexName(unit.at)}`;

function account(scene: MapScene, describeUnit: (unit: Unit) => string): string {
  const { board, units } = scene;
  const crop = cropOf(scene);
  const corners = `${hexName(hexAt(crop.left, crop.top))} to ${hexName(hexAt(crop.right, crop.bottom))}`;
  const active = units.filter(isActive);
  const who = (hex: Hex) =>
    [...(scene.ghosts ?? []), ...active, ...units.filter(liesOnField)].find(({ at }) => at === hex)?.id ?? hexName(hex);
  const list = (heading: string, items: string[] = []) => (items.length ? `${heading}: ${items.join('; ')}.` : '');
  return [
    `Map: ${[scene.title, scene.subtitle]
      .filter(Boolean)
      .map((line) => shortened(line, MAX_HEADING))
      .join(', ')}.`,
    `${board.width} by ${board.height} hexes${isCropped(crop, board) ? `, showing ${corners}` : ''}.`,
    list(
      'Planned',
      (scene.ghostsAre ? [] : scene.ghosts)?.map(
        ({ id, at, facing }) => `${id} to ${hexName(at)}, facing ${FACING_NAMES[facing]}`,
      ),
    ),
    list(
      `ECM, ${JAMMER_RANGE} hexes round`,
      scene.areas?.map(({ id, at }) => `${id} at ${hexName(at)}`),
    ),
    ...[true, false].map((cut) =>
      list(
        cut ? 'C3 links that are cut' : 'C3 links that work',
        scene.links?.filter((link) => link.cut === cut).map(({ from, to }) => `${from} to ${to}`),
      ),
    ),
    ...SIDES.map((side) => list(SIDE_NAMES[side], active.filter((unit) => unit.side === side).map(describeUnit))),
    list(
      'Shots open',
      scene.aims?.map(({ from, to, label }) => `${who(from)} at ${who(to)}, ${label}`),
    ),
    list(
      'Fire',
      volleysOf(scene.shots).map(({ from, to, damage }) =>
        damage === null ? `${who(from)} missed ${who(to)}` : `${who(from)} hit ${who(to)} for ${damage}`,
      ),
    ),
    list(
      'Objectives',
      objectiveHexes(scene).map(({ objective, hex }) => `${objective.kind} ${who(hex)}`),
    ),
    list('Beyond the edge', scene.closeUp ? [] : farUnits(scene, { crop }).map(({ id }) => id)),
    list('Wrecks', units.filter(liesOnField).map(inBrief)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Alt text. A crowded map gives up the units' details before it gives up a unit. */
export function describeMap(scene: MapScene): string {
  const full = account(scene, inFull);
  return full.length <= MAX_ALT_TEXT ? full : shortened(account(scene, inBrief), MAX_ALT_TEXT);
}
