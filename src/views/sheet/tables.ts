import { HEAT_SCALE, onScale, workingSinks } from '../../rules/heat/heat.js';
import { salvosIn } from '../../rules/units/ammo.js';
import type { MechLocation } from '../../rules/units/anatomy.js';
import { mountAt, partOf, weaponsOf } from '../../rules/units/layout.js';
import { isLost, type Mech } from '../../rules/units/machine.js';
import { isSlotHit, mountName } from '../../rules/units/mounts.js';
import type { MechUnit, Unit } from '../../rules/units/unit.js';
import { box, circle, fill, INK, type Pen, type Point, placed, stroke, write } from '../canvas.js';
import { faultsOf } from '../faults.js';
import { capitalised } from '../text.js';
import { longName, outOf, sheetName, sinksName, type WeaponRow, weaponRows } from './facts.js';
import { type Block, DANGER, PADDING, panel, WARNING, writeStruck } from './panel.js';
import { GAUGE } from './plates.js';

const WEAPON_ROW = 54;
/** An uploaded unit may carry more weapons than a picture has room for. */
const MAX_WEAPON_ROWS = 24;

interface Column {
  heading: string;
  x: number;
  cell: (row: WeaponRow) => string | number;
  only?: Unit['kind'][];
}

const COLUMNS: Column[] = [
  { heading: 'Mount', x: 450, cell: (row) => row.location, only: ['mech', 'vehicle'] },
  { heading: 'Heat', x: 570, cell: (row) => row.heat, only: ['mech'] },
  { heading: 'Damage', x: 692, cell: (row) => row.damage },
  { heading: 'Min', x: 808, cell: (row) => row.minimum || '–' },
  { heading: 'Ranges', x: 934, cell: (row) => row.ranges },
  { heading: 'Ammo', x: 1096, cell: (row) => row.trouble ?? row.salvos ?? '–' },
];

export function weaponTable(unit: Unit, width: number): Block {
  const rows = weaponRows(unit).slice(0, MAX_WEAPON_ROWS);
  const more = weaponsOf(unit.design).length - rows.length;
  const columns = COLUMNS.filter(({ only }) => only?.includes(unit.kind) ?? true);
  return panel('Weapons', rows.length ? '' : 'None', width, (rows.length + Math.sign(more)) * WEAPON_ROW, (pen) => {
    if (more) write(pen, `and ${more} more`, [62, (rows.length + 0.5) * WEAPON_ROW], { size: 33, colour: INK.quiet });
    for (const { heading, x } of rows.length ? columns : []) {
      write(pen, heading, [x, -28], { size: 27, colour: INK.quiet, align: 'centre' });
    }
    rows.forEach((row, index) => {
      const y = (index + 0.5) * WEAPON_ROW;
      box(pen, [-8, y - WEAPON_ROW / 2], width - 2 * PADDING + 16, WEAPON_ROW, 8);
      if (index % 2 === 0) fill(pen, INK.raised);
      circle(pen, [24, y], 21);
      fill(pen, row.trouble ? INK.faint : INK.cream);
      write(pen, String(row.number), [24, y], { size: 30, colour: INK.black, align: 'centre', width: 34 });
      const notes = row.notes.join(', ');
      const colour = row.trouble ? WARNING : INK.white;
      if (row.trouble === 'destroyed') writeStruck(pen, row.name, [62, y], 35, 325);
      else if (notes === '') write(pen, row.name, [62, y], { size: 35, colour, width: 325 });
      else {
        write(pen, row.name, [62, y - 11], { size: 31, colour, width: 325 });
        write(pen, notes, [62, y + 14], { size: 22, colour: INK.quiet, width: 325 });
      }
      for (const { cell, x } of columns) {
        const text = String(cell(row));
        const colour = text === row.trouble ? WARNING : row.trouble ? INK.faint : INK.text;
        write(pen, text, [x, y], { size: 33, colour, align: 'centre', width: 145 });
      }
    });
  });
}

const TOP_HEAT = 30;
const HEAT_CELL = 34;
const HEAT_ROW = 42;
const HEAT_LABELS = 156;

const HEAT_ROWS = [
  { name: 'Movement', scale: HEAT_SCALE.mp, label: (mp: number) => `−${mp}` },
  { name: 'To hit', scale: HEAT_SCALE.toHit, label: (modifier: number) => `+${modifier}` },
  { name: 'Shutdown', scale: HEAT_SCALE.shutdown, label: (number: number) => (number > 12 ? '×' : `${number}+`) },
  { name: 'Ammo blast', scale: HEAT_SCALE.ammo, label: (number: number) => `${number}+` },
];

const heatColour = (heat: number) =>
  onScale(HEAT_SCALE.shutdown, heat) ? GAUGE.failing : onScale(HEAT_SCALE.mp, heat) ? GAUGE.worn : GAUGE.whole;

/** Each effect is a bar under the heats that bring it. */
export function heatScale(mech: MechUnit, width: number): Block {
  const note = `${sinksName(mech)} ${outOf([workingSinks(mech), mech.design.heatSinks])}`;
  const now = Math.min(mech.heat, TOP_HEAT);
  const left = (heat: number) => HEAT_LABELS + (heat - 1) * HEAT_CELL;
  return panel('Heat', note, width, 56 + HEAT_ROWS.length * HEAT_ROW, (pen) => {
    write(pen, String(mech.heat), [0, 22], { size: 60, colour: onScale(HEAT_SCALE.mp, now) ? WARNING : INK.white });
    for (let heat = 1; heat <= TOP_HEAT; heat++) {
      box(pen, [left(heat), 0], HEAT_CELL - 3, 48, 5);
      fill(pen, heat <= now ? heatColour(heat) : INK.raised);
      if (heat === now) stroke(pen, INK.white, 3);
      const colour = heat <= now ? INK.white : INK.quiet;
      write(pen, String(heat), [left(heat) + HEAT_CELL / 2 - 1.5, 24], { size: 24, colour, align: 'centre' });
    }
    HEAT_ROWS.forEach(({ name, scale, label }, row) => {
      const y = 60 + row * HEAT_ROW;
      write(pen, name, [0, y + 18], { size: 28, colour: onScale(scale, now) ? INK.white : INK.quiet });
      scale.forEach(([from, value], mark) => {
        const to = scale[mark + 1]?.[0] ?? TOP_HEAT + 1;
        const applies = now >= from && now < to;
        box(pen, [left(from), y], left(to) - left(from) - 3, 36, 5);
        fill(pen, applies ? WARNING : INK.raised);
        write(pen, label(value), [left(from) + 8, y + 18], { size: 28, colour: applies ? INK.black : INK.quiet });
      });
    });
  });
}

const SLOT_ROW = 34;
const SLOT_HEADING = 50;
const SLOT_LAYOUT: MechLocation[][] = [
  ['LA', 'LT', 'RT', 'RA'],
  ['LL', 'HD', 'CT', 'RL'],
];

/** Empty slots after the last full one are left out. */
const slotsShown = (mech: Mech, location: MechLocation) =>
  mech.design.slots[location].slice(
    0,
    Math.max(1, mech.design.slots[location].findLastIndex((mount) => mount !== null) + 1),
  );

/** Cut down to fit a quarter of the page. */
const slotName = (mech: Mech, mount: number) =>
  capitalised(
    sheetName(mech.design, mountName(mech, mount))
      .replace(/ actuator|(?<=Double) Heat|(?<=-X) AC/, '')
      .replace('Anti-Missile System', 'AMS')
      .replace('Triple-Strength Myomer', 'TSM')
      .replace('Improved', 'Imp.')
      .replace(/Medium(?= \S*Pulse)/, 'Med.')
      .replace('extended range', 'ER')
      .replace('high explosive', 'HE')
      .replace('armour-piercing', 'AP')
      .replace(/(?<=cluster|precision|inferno|guided) ammo/, ''),
  );

function drawSlots(pen: Pen, mech: Mech, location: MechLocation, width: number): void {
  const lost = isLost(mech, location);
  box(pen, [0, 0], width, 42, 8);
  fill(pen, lost ? '#5a1a2a' : INK.raised);
  write(pen, `${longName(mech.design, location)}${lost ? ': lost' : ''}`, [12, 21], { size: 29, colour: INK.white });
  slotsShown(mech, location).forEach((mount, index) => {
    const y = SLOT_HEADING + (index + 0.5) * SLOT_ROW;
    write(pen, String(index + 1), [30, y], { size: 23, colour: INK.faint, align: 'right' });
    const slot = mount !== null && { mount, part: partOf(mountAt(mech, mount)) };
    const salvos = slot && slot.part === 'ammo' ? ` (${salvosIn(mech, slot.mount)})` : '';
    const name = slot ? slotName(mech, slot.mount) + salvos : '–';
    const colour = !slot ? INK.faint : salvos ? WARNING : slot.part === 'weapon' ? INK.white : INK.quiet;
    if (slot && (lost || isSlotHit(mech, location, index))) writeStruck(pen, name, [42, y], 28, width - 46);
    else write(pen, name, [42, y], { size: 28, colour, width: width - 46 });
  });
}

export function slotTable(mech: Mech, width: number): Block {
  const [upper = 0, lower = 0] = SLOT_LAYOUT.map(
    (row) => SLOT_HEADING + SLOT_ROW * Math.max(...row.map((location) => slotsShown(mech, location).length)),
  );
  const pitch = (width - 2 * PADDING + 16) / 4;
  return panel('Critical slots', '', width, upper + 16 + lower, (pen) => {
    SLOT_LAYOUT.forEach((locations, row) => {
      locations.forEach((location, index) => {
        placed(pen, [index * pitch, row * (upper + 16)], {}, () => drawSlots(pen, mech, location, pitch - 16));
      });
    });
  });
}

const MAX_FAULT_ROWS = 12;

export function faultList(unit: Unit, width: number): Block {
  const all = faultsOf(unit);
  const faults =
    all.length > MAX_FAULT_ROWS ? [...all.slice(0, MAX_FAULT_ROWS), `and ${all.length - MAX_FAULT_ROWS} more`] : all;
  return panel('Damage', '', width, Math.max(1, faults.length) * 40, (pen) => {
    const colour = faults.length ? DANGER : INK.quiet;
    (faults.length ? faults : ['no critical hits']).forEach((fault, row) => {
      write(pen, capitalised(fault), [0, 20 + row * 40], { size: 32, colour, width: width - 2 * PADDING });
    });
  });
}

const LIST_ROW = 42;

export interface Entry {
  text: string;
  colour: string;
  struck?: boolean;
}

/** Entries side by side, so many to a row. Nothing, if there are none. */
export function entryList(title: string, all: Entry[], width: number, across: number, rows: number): Block[] {
  const more = all.length - rows * across;
  const entries = more > 0 ? [...all.slice(0, -more - 1), { text: `and ${more + 1} more`, colour: INK.quiet }] : all;
  const pitch = (width - 2 * PADDING + 16) / across;
  const list = panel(title, '', width, Math.ceil(entries.length / across) * LIST_ROW, (pen) => {
    entries.forEach(({ text, colour, struck }, index) => {
      const at: Point = [(index % across) * pitch, (Math.floor(index / across) + 0.5) * LIST_ROW];
      if (struck) writeStruck(pen, text, at, 32, pitch - 16);
      else write(pen, text, at, { size: 32, colour, width: pitch - 16 });
    });
  });
  return entries.length > 0 ? [list] : [];
}
