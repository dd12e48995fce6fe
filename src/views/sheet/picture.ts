import { consciousnessNumber } from '../../rules/damage/pilots.js';
import { isWeaponName } from '../../rules/equipment/catalogue.js';
import { designName } from '../../rules/units/design.js';
import { FATAL_PILOT_HITS, type Unit } from '../../rules/units/unit.js';
import { box, fill, INK, type Pen, paint, placed, printable, widthOf, write } from '../canvas.js';
import { podsOf } from '../faults.js';
import { counterOf, drawCounter } from '../map/counters.js';
import { HEADER_HEIGHT, PAGE_WIDTH } from '../map/frame.js';
import { joined } from '../text.js';
import { canBeWounded, conditionsOf, crewTitle, type Figure, outOf, skillsOf, speedsOf, summaryOf } from './facts.js';
import { FIGURE_WIDTH, figureOf, rearFigure } from './figures.js';
import { ammoOf, fittingsOf, type Stock } from './fittings.js';
import { type Block, beside, column, GUTTER, PADDING, panel, WARNING } from './panel.js';
import { entryList, faultList, heatScale, slotTable, weaponTable } from './tables.js';

export const SHEET_FILE = 'sheet.png';

const MARGIN = 24;
const FULL_WIDTH = PAGE_WIDTH - 2 * MARGIN;
const SIDE_WIDTH = FULL_WIDTH - FIGURE_WIDTH - GUTTER;
const SIDE_ROOM = SIDE_WIDTH - 2 * PADDING;
const FIGURES_HEIGHT = 100;

function drawFigures(pen: Pen, figures: (Figure & { cut?: boolean })[]): void {
  figures.forEach(({ name, value, cut }, index) => {
    const x = ((index + 0.5) * SIDE_ROOM) / figures.length;
    write(pen, String(value), [x, 32], { size: 68, colour: cut ? WARNING : INK.white, align: 'centre' });
    write(pen, name, [x, 84], { size: 29, colour: INK.quiet, align: 'centre', width: SIDE_ROOM / figures.length });
  });
}

/** A box for each hit, with the roll that keeps the pilot awake after it. */
function drawWounds(pen: Pen, hits: number): void {
  write(pen, `Hits ${hits}`, [0, 16], { size: 29, colour: hits ? WARNING : INK.quiet });
  write(pen, 'stays awake on', [SIDE_ROOM, 16], { size: 25, colour: INK.quiet, align: 'right' });
  const pitch = (SIDE_ROOM + 6) / FATAL_PILOT_HITS;
  for (let hit = 1; hit <= FATAL_PILOT_HITS; hit++) {
    box(pen, [(hit - 1) * pitch, 40], pitch - 6, 50, 8);
    fill(pen, hit <= hits ? INK.hit : INK.raised);
    const text = hit === FATAL_PILOT_HITS ? 'Dead' : `${consciousnessNumber(hit)}+`;
    const colour = hit <= hits ? INK.white : INK.quiet;
    write(pen, text, [(hit - 0.5) * pitch - 3, 65], { size: 28, colour, align: 'centre', width: pitch - 14 });
  }
}

const crewPanel = (unit: Unit) =>
  panel(crewTitle(unit), '', SIDE_WIDTH, FIGURES_HEIGHT + (canBeWounded(unit) ? 110 : 0), (pen) => {
    drawFigures(pen, skillsOf(unit));
    if (canBeWounded(unit)) placed(pen, [0, FIGURES_HEIGHT + 20], {}, () => drawWounds(pen, unit.pilot.hits));
  });

function fittingLists(unit: Unit): Block[] {
  const stocks = ammoOf(unit);
  // A weapon's own row gives its ammo, unless that is of several kinds.
  const isTold = ({ feeds }: Stock) =>
    isWeaponName(feeds) && stocks.filter((each) => each.feeds === feeds).length === 1;
  const ammo = stocks
    .filter((stock) => !isTold(stock))
    .map(({ name, salvos, figures }) => ({
      text: joined(': ', `${name} ${outOf(salvos)}`, figures.replace(/damage |range /g, '')),
      colour: salvos[0] > 0 ? INK.text : INK.faint,
    }));
  const gear = [
    ...fittingsOf(unit).map(({ name, lost }) => ({ text: name, colour: INK.text, struck: lost })),
    ...podsOf(unit).map((text) => ({ text, colour: WARNING })),
  ];
  const notPlayed = (unit.design.notPlayed ?? []).map((item) => ({ text: printable(item), colour: WARNING }));
  return [
    ...entryList('Not played', notPlayed, FULL_WIDTH, 2, 4),
    ...entryList('Ammo', ammo, FULL_WIDTH, 2, 4),
    ...entryList('Equipment', gear, FULL_WIDTH, 3, 8),
  ];
}

export function sheetLayout(unit: Unit): Block {
  const speeds = speedsOf(unit);
  const side = [
    speeds.length > 0 && panel('Movement', '', SIDE_WIDTH, FIGURES_HEIGHT, (pen) => drawFigures(pen, speeds)),
    crewPanel(unit),
    unit.kind === 'mech' && rearFigure(unit, SIDE_WIDTH),
    unit.kind === 'vehicle' && faultList(unit, SIDE_WIDTH),
  ].filter((block) => block !== false);
  return column([
    beside(figureOf(unit), column(side)),
    weaponTable(unit, FULL_WIDTH),
    ...fittingLists(unit),
    ...(unit.kind === 'mech' ? [heatScale(unit, FULL_WIDTH), slotTable(unit, FULL_WIDTH)] : []),
  ]);
}

function drawHeader(pen: Pen, unit: Unit): void {
  pen.fillStyle = INK.panel;
  pen.fillRect(0, 0, PAGE_WIDTH, HEADER_HEIGHT);
  drawCounter(pen, counterOf(unit), [98, 84], 1.1);
  const [left, right] = [190, PAGE_WIDTH - MARGIN - PADDING];
  const title = printable(designName(unit.design)) || unit.id;
  write(pen, title, [left, 54], { size: 62, colour: INK.white, width: right - left });
  write(pen, summaryOf(unit), [left, 121], { size: 38, colour: INK.quiet });
  const after = left + widthOf(pen, summaryOf(unit), 38) + 30;
  const conditions = conditionsOf(unit).join(' · ').toUpperCase();
  write(pen, conditions, [right, 121], { size: 38, colour: WARNING, align: 'right', width: right - after });
}

/** The record sheet, as a PNG. It names the design and never the pilot. */
export async function renderSheet(unit: Unit): Promise<Buffer> {
  const layout = sheetLayout(unit);
  return paint(PAGE_WIDTH, HEADER_HEIGHT + layout.height + 2 * MARGIN, (pen) => {
    drawHeader(pen, unit);
    placed(pen, [MARGIN, HEADER_HEIGHT + MARGIN], {}, () => layout.draw(pen, layout.height));
  });
}
