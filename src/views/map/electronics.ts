import type { Link, MapScene } from '../../game/scene.js';
import { distance, FACINGS, neighbour } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { JAMMER_RANGE } from '../../rules/units/jamming.js';
import { SIDES, type Side } from '../../rules/units/unit.js';
import { between, fill, INK, type Pen, type Point, polygon, SIDE_COLOURS, stroke, towards, trace } from '../canvas.js';
import { SIDE_INKS } from './counters.js';
import { centreIn, cornerOf, cornersOf, type Frame, hexesIn } from './frame.js';

/** Hatched as well as tinted, each side the other way, so that it is not taken for water and an overlap shows both. */
export function drawJammedHex(pen: Pen, side: Side, centre: Point): void {
  polygon(pen, cornersOf(centre));
  fill(pen, `${SIDE_COLOURS[side]}1c`);
  const corner = side === 'players' ? 1 : 0;
  trace(pen, [cornerOf(centre, corner, 0.55), cornerOf(centre, corner + 3, 0.55)]);
  stroke(pen, `${SIDE_COLOURS[side]}c0`, 5);
}

/** A link that works is a solid line. One that is cut is broken, and crossed out. */
export function drawLink(pen: Pen, { side, cut }: Pick<Link, 'side' | 'cut'>, from: Point, to: Point): void {
  const dashes = cut ? [8, 20] : undefined;
  trace(pen, [from, to]);
  stroke(pen, SIDE_INKS[side], 13, dashes);
  stroke(pen, SIDE_COLOURS[side], 8, dashes);
  if (!cut) return;
  const middle = between(from, to, 0.5);
  pen.beginPath();
  for (const bearing of [45, 135]) {
    pen.moveTo(...towards(middle, bearing, 22));
    pen.lineTo(...towards(middle, bearing, -22));
  }
  stroke(pen, INK.white, 15);
  stroke(pen, INK.hit, 9);
}

/** ECM areas and C3 links, in the terrain's scale. */
export function drawElectronics(pen: Pen, scene: MapScene, { crop }: Frame): void {
  for (const side of SIDES) {
    const areas = scene.areas?.filter((area) => area.side === side) ?? [];
    if (areas.length === 0) continue;
    const covers = (hex: number) => areas.some(({ at }) => distance(at, hex) <= JAMMER_RANGE);
    const hexes = hexesIn(crop).filter(covers);
    for (const hex of hexes) drawJammedHex(pen, side, centreIn(crop, hex));
    pen.beginPath();
    for (const hex of hexes) {
      for (const edge of FACINGS.filter((facing) => !covers(neighbour(hex, facing)))) {
        pen.moveTo(...cornerOf(centreIn(crop, hex), edge));
        pen.lineTo(...cornerOf(centreIn(crop, hex), edge + 1));
      }
    }
    stroke(pen, SIDE_INKS[side], 9);
    stroke(pen, SIDE_COLOURS[side], 5);
  }
  for (const link of scene.links ?? []) {
    const [from, to] = [findUnit(scene, link.from), findUnit(scene, link.to)];
    if (from && to) drawLink(pen, link, centreIn(crop, from.at), centreIn(crop, to.at));
  }
}
