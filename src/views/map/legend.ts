import { clip } from '../../game/message.js';
import type { MapScene } from '../../game/scene.js';
import { CLEAR, type Terrain, terrainAt } from '../../rules/board/board.js';
import { neighbours } from '../../rules/board/hex.js';
import { groupBy, sum } from '../../rules/lists.js';
import { isActive, isAirborne, SIDES } from '../../rules/units/unit.js';
import { fill, INK, type Pen, placed, polygon, printable, ruler, widthOf, write } from '../canvas.js';
import { volleysOf } from './arrows.js';
import {
  type CounterKind,
  counterKindOf,
  drawCounter,
  drawGhost,
  drawHealth,
  drawTag,
  drawWreck,
  elevationTag,
  healthOf,
  STATES,
  sideTag,
  stateTag,
  type Tag,
  tagSize,
} from './counters.js';
import { drawJammedHex, drawLink } from './electronics.js';
import { cornersOf, type Frame, hexesIn, inCrop, PAGE_WIDTH } from './frame.js';
import { type ArrowKind, bowed, drawArrow, drawTrail } from './lines.js';
import { drawHomeEdge, drawReach, drawZoneHex, sidesAlong, UNSEEN_SHADE } from './marks.js';
import { liesOnField } from './scene.js';
import { stamp } from './sprites.js';
import { drawRoad, drawSlope, groundAt } from './terrain.js';
import { drawTile, levelColour, tileOf } from './tiles.js';

interface Entry {
  name: string;
  /** Of the sample, which is drawn round the origin. */
  width: number;
  /** Of the name, when it is larger than most. */
  size?: number;
  draw: (pen: Pen) => void;
}

const TEXT_SIZE = 28;
const ROW_HEIGHT = 68;
const PADDING = 10;
const SIDE_MARGIN = 44;
const GAP = 26;

const tileEntry = (name: string, terrain: Partial<Terrain>, over?: (pen: Pen) => void): Entry => ({
  name,
  width: 64,
  draw: (pen) => {
    const draw = (sprite: Pen) =>
      placed(sprite, [0, 0], { scale: 0.66 }, () => {
        drawTile(sprite, tileOf({ ...CLEAR, ...terrain }));
        over?.(sprite);
      });
    stamp(pen, { name: `legend ${name}`, reach: [36, 32], draw }, [0, 0]);
  },
});

const slopeEntry = (name: string, drop: number) =>
  tileEntry(name, {}, (pen) => {
    polygon(pen, cornersOf([0, 0]));
    pen.clip();
    pen.fillStyle = levelColour(drop);
    pen.fillRect(-48, -42, 96, 42);
    placed(pen, [0, -84], { scale: 2 }, () => drawSlope(pen, 3, drop));
  });

const TERRAINS: [(terrain: Terrain) => unknown, Entry][] = [
  [({ woods }) => woods === 1, tileEntry('Light woods', { woods: 1 })],
  [({ woods }) => woods === 2, tileEntry('Heavy woods', { woods: 2 })],
  [({ water }) => water !== null, tileEntry('Water', { water: 1 })],
  [({ rough }) => rough, tileEntry('Rough', { rough: true })],
  [({ rubble }) => rubble, tileEntry('Rubble', { rubble: true })],
  [({ road, bridge }) => road !== null && !bridge, tileEntry('Road', {}, (pen) => drawRoad(pen, [1, 4], false))],
  [({ paved, bridge }) => paved && !bridge, tileEntry('Paved', { paved: true })],
  [({ bridge }) => bridge, tileEntry('Bridge', { water: 1 }, (pen) => drawRoad(pen, [1, 4], true))],
  [({ building }) => building, tileEntry('Building (H = height)', { building: { height: 2, cf: 1 } })],
  [({ impassable }) => impassable, tileEntry('Impassable', { impassable: true })],
];

function terrainEntries({ board }: MapScene, { crop }: Frame): Entry[] {
  const hexes = hexesIn(crop);
  const drops = new Set<number>();
  const levels = new Map(hexes.map((hex) => [hex, groundAt(board, hex).level]));
  for (const [hex, level] of levels) {
    for (const next of neighbours(hex)) drops.add(Math.min(2, level - (levels.get(next) ?? level)));
  }
  const terrains = hexes.map((hex) => terrainAt(board, hex));
  return [
    ...TERRAINS.filter(([shows]) => terrains.some(shows)).map(([, entry]) => entry),
    ...(drops.has(1) ? [slopeEntry('1 level', 1)] : []),
    ...(drops.has(2) ? [slopeEntry('2+ levels', 2)] : []),
  ];
}

const KIND_NAMES: [CounterKind, string][] = [
  ['quad', 'Quad'],
  ['vehicle', 'Vehicle'],
  ['vtol', 'VTOL'],
  ['infantry', 'Infantry'],
  ['turret', 'Turret'],
];

const tagEntry = (name: string, tag: Tag): Entry => ({
  name,
  width: tagSize(ruler, tag)[0],
  draw: (pen) => drawTag(pen, tag, [0, 0]),
});

const arrowEntry = (name: string, kind: ArrowKind): Entry => ({
  name,
  width: 92,
  draw: (pen) => drawArrow(pen, kind, bowed([-42, 0], [44, 0], 0)),
});

function actionEntries(scene: MapScene, frame: Frame): Entry[] {
  const units = scene.units.filter(({ at }) => inCrop(frame.crop, at));
  const active = units.filter(isActive);
  const volleys = volleysOf(scene.shots);
  const highlighted = new Set(scene.highlights?.map(({ kind }) => kind));
  const [wreck, flier, ghost] = [units.find(liesOnField), active.find(isAirborne), scene.ghosts?.[0]];
  const entries: (Entry | false | undefined)[] = [];
  for (const [mode, name] of [
    ['walk', 'Walk'],
    ['run', 'Run'],
    ['jump', 'Jump'],
  ] as const) {
    const moved = scene.trails?.some((trail) => trail.mode === mode && new Set(trail.hexes).size > 1);
    entries.push(
      moved && {
        name,
        width: 112,
        draw: (pen) =>
          drawTrail(pen, { side: 'players', mode }, [
            [-44, 0],
            [48, 0],
          ]),
      },
      highlighted.has(mode) && tileEntry(`Can ${mode} to`, {}, (pen) => drawReach(pen, [mode], [0, 0])),
    );
  }
  entries.push(
    highlighted.has('boost') && tileEntry('Needs a booster', {}, (pen) => drawReach(pen, ['boost'], [0, 0])),
    ...(scene.zones ?? []).map(
      ({ side, hexes }) =>
        hexes.some((hex) => inCrop(frame.crop, hex)) &&
        tileEntry(side === 'players' ? "Players' zone" : "Enemy's zone", {}, (pen) => drawZoneHex(pen, side, [0, 0])),
    ),
    highlighted.has('seen') &&
      tileEntry('Out of sight', {}, (pen) => {
        polygon(pen, cornersOf([0, 0]));
        fill(pen, UNSEEN_SHADE);
      }),
    volleys.some(({ damage }) => damage !== null) && arrowEntry('Hit', 'hit'),
    volleys.some(({ damage }) => damage === null) && arrowEntry('Miss', 'miss'),
    Boolean(scene.aims?.length) && arrowEntry('Shot', 'aim'),
    ghost && {
      name: scene.ghostsAre ?? 'Planned',
      width: 56,
      draw: (pen) => drawGhost(pen, { ...ghost, id: '', kind: 'mech', facing: 1 }, [-4, 0], 0.55),
    },
  );
  for (const [kind, name] of KIND_NAMES) {
    const side = active.find((unit) => counterKindOf(unit) === kind)?.side;
    entries.push(
      side && { name, width: 56, draw: (pen) => drawCounter(pen, { id: '', side, kind, facing: 0 }, [0, 3], 0.5) },
    );
  }
  entries.push(
    active.some((unit) => healthOf(unit) < 1) && {
      name: 'Armour and structure left',
      width: 58,
      draw: (pen) => drawHealth(pen, 0.7, [0, 0]),
    },
    flier && tagEntry('Levels up', elevationTag(flier.elevation)),
    ...STATES.map(({ name, tag, holds }) => active.some(holds) && tagEntry(name, stateTag(tag))),
    wreck && { name: 'Out of the fight', width: 48, draw: (pen) => drawWreck(pen, { ...wreck, id: '' }, [0, 0], 0.65) },
  );
  const home = SIDES.find((side) => scene.homeEdges && sidesAlong(scene, frame, scene.homeEdges[side]).length);
  entries.push(
    home && {
      name: 'Home edge',
      width: 56,
      draw: (pen) =>
        drawHomeEdge(
          pen,
          home,
          [
            [
              [-24, 0],
              [24, 0],
            ],
          ],
          6,
        ),
    },
  );
  return entries.filter((entry) => typeof entry === 'object');
}

function electronicEntries({ areas = [], links = [] }: MapScene): Entry[] {
  const jamming = SIDES.filter((side) => areas.some((area) => area.side === side)).map((side) =>
    tileEntry(side === 'players' ? "Players' ECM" : 'Enemy ECM', {}, (pen) => drawJammedHex(pen, side, [0, 0])),
  );
  const linking = [false, true].flatMap((cut): Entry[] => {
    const link = links.find((each) => each.cut === cut);
    const name = cut ? 'Link cut' : 'C3 link';
    return link ? [{ name, width: 104, draw: (pen) => drawLink(pen, link, [-46, 0], [46, 0]) }] : [];
  });
  return [...jamming, ...linking];
}

const MOST_LABELS = 8;
const LONGEST_CHASSIS = 24;

/** Each label's chassis. Friends of one chassis share an entry. */
function chassisEntries({ units }: MapScene, { crop }: Frame, size: number): Entry[] {
  const shown = SIDES.flatMap((side) =>
    units.filter((unit) => unit.side === side && (isActive(unit) || liesOnField(unit)) && inCrop(crop, unit.at)),
  );
  const entries: Entry[] = [];
  for (const alike of groupBy(shown, ({ side, design }) => `${side} ${design.chassis}`).values()) {
    alike.forEach(({ side, design }, index) => {
      if (index % MOST_LABELS) return;
      const labels = alike.slice(index, index + MOST_LABELS).map(({ id }) => id);
      const name = clip(printable(design.chassis), LONGEST_CHASSIS);
      entries.push({ ...tagEntry(name, sideTag(side, labels.join(' '), size - 4)), size });
    });
  }
  return entries;
}

const spanOf = ({ name, width, size = TEXT_SIZE }: Entry) => width + 10 + widthOf(ruler, name, size);
const ROOM = PAGE_WIDTH - 2 * SIDE_MARGIN;

function wrap(entries: Entry[]): Entry[][] {
  const rows: Entry[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const entry of entries) {
    if (used + spanOf(entry) > ROOM) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(entry);
    used += spanOf(entry) + GAP;
  }
  return rows;
}

/** More than this would push a report's picture off a phone's screen. */
const MOST_COMPACT_ROWS = 4;

/** Rows of only what is on this map. The action starts a row of its own where that costs no height. */
export function legendOf(scene: MapScene, frame: Frame): Entry[][] {
  if (scene.compact) {
    const rows = wrap(chassisEntries(scene, frame, 38));
    return rows.length <= MOST_COMPACT_ROWS ? rows : [];
  }
  const chassis = scene.closeUp ? [] : wrap(chassisEntries(scene, frame, 34));
  const terrain = terrainEntries(scene, frame);
  const action = [...actionEntries(scene, frame), ...electronicEntries(scene)];
  const [apart, together] = [[...wrap(terrain), ...wrap(action)], wrap([...terrain, ...action])];
  return [...chassis, ...(apart.length <= together.length ? apart : together)];
}

export const legendHeight = (rows: Entry[][], { pageScale }: Frame) =>
  rows.length ? Math.round((rows.length * ROW_HEIGHT + 2 * PADDING) * pageScale) : 0;

export function drawLegend(pen: Pen, rows: Entry[][], frame: Frame): void {
  pen.fillStyle = INK.panel;
  pen.fillRect(0, frame.legendTop, frame.width, legendHeight(rows, frame));
  placed(pen, [0, frame.legendTop], { scale: frame.pageScale }, () => {
    rows.forEach((row, index) => {
      const y = PADDING + (index + 0.5) * ROW_HEIGHT;
      const gap = Math.min(2.5 * GAP, (ROOM - sum(row.map(spanOf))) / Math.max(1, row.length - 1));
      let x = SIDE_MARGIN;
      for (const entry of row) {
        placed(pen, [x + entry.width / 2, y], {}, () => entry.draw(pen));
        write(pen, entry.name, [x + entry.width + 10, y], { size: entry.size ?? TEXT_SIZE, colour: INK.text });
        x += spanOf(entry) + gap;
      }
    });
  });
}
