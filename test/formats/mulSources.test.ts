import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { readFile } from '../../src/formats/files.js';
import { readMtf } from '../../src/formats/megamek/mtf.js';
import { MAX_EMBEDDED_BYTES } from '../../src/formats/megamek/mul/designs.js';
import { readMul, writeMul } from '../../src/formats/megamek/mul/read.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { setSlotHit } from '../../src/rules/units/mounts.js';
import { pilotSchema } from '../../src/rules/units/unit.js';
import { ammoOf } from '../support/machines.js';
import { accepted, blk, forceFile, mtf, problemsOf, TANK } from './sampleFiles.js';

const read = (text: string) => readMul(text, bundledDesign);
const only = (inside: string, name?: string) => {
  const { members, notes } = accepted(read(forceFile(inside, name)));
  return { ...required(members[0], 'member'), notes };
};
const WASP = '<entity chassis="Wasp" model="WSP-1A"/>';

describe("a list in MegaMek's own words", () => {
  it("passes over a platoon's place for field guns", () => {
    const inside = `<location index="0"><armor points="Destroyed"/><armor points="20" type="Internal"/></location>
      <location index="1"><armor points="Destroyed"/><armor points="Destroyed" type="Internal"/></location>`;
    expect(only(inside, 'chassis="Foot Platoon" model="(Rifle)"')).toMatchObject({
      machine: { troopers: 20 },
      notes: [],
    });
  });

  it('takes a turret for whole, though its one location is marked destroyed', () => {
    const inside = `<location index="0" isDestroyed="true"> guns
      <slot index="N/A" type="Autocannon/10" isDestroyed="false"/>
      <slot index="N/A" type="IS Ammo AC/10" shots="10" isDestroyed="false"/>
      <slot index="N/A" type="IS Ammo AC/10" shots="4" isDestroyed="false"/></location>`;
    expect(only(inside, 'chassis="Bastion Turret" model=""')).toMatchObject({
      machine: { cf: 90, mounts: expect.arrayContaining([{ salvos: 4 }]) },
      notes: [],
    });
  });

  it.each(['Pilot', 'MekWarrior', 'MechWarrior', 'Vehicle Crew'])('leaves out a %s on foot, with a note', (chassis) => {
    const force = accepted(
      read(`<record><survivors>${WASP}<entity chassis="${chassis}" model="Ivo"/></survivors></record>`),
    );
    expect(force).toMatchObject({ members: [{}], leftOut: [], notes: [expect.stringContaining('crew on foot')] });
  });

  it.each([
    ['<pilot gunneryL="2" gunneryM="2" gunneryB="2" piloting="3"/>', 2, undefined],
    ['<pilot gunneryL="1" gunneryM="3" gunneryB="4" piloting="3"/>', 2, '1, 3, 4 play as 2'],
    ['<pilot gunnery="5" gunneryL="1" gunneryM="1" gunneryB="1" piloting="3" hits=""/>', 5, undefined],
    ['<crew gunnery="1"><crewMember slot="0" piloting="3"/></crew>', 1, undefined],
    ['<pilot piloting="3"/>', 4, 'plays as 4/3'],
    ['<pilot name="Fry & Lau" gunnery="3" piloting="3" ejected="true"/>', 3, 'had ejected'],
  ])('reads %s', (inside, gunnery, note) => {
    expect(only(inside)).toMatchObject({
      pilot: { gunnery, piloting: 3 },
      notes: note ? [expect.stringContaining(note)] : [],
    });
  });

  it.each([
    ['IS Ammo LRM-20 Follow The Leader', 4, 4],
    ['IS Ammo LRM-20 Thunder-Augmented', 3, 3],
    ['IS Ammo LRM-20 Caseless', 12, 6],
  ])('plays %s as standard ammo', (type, shots, left) => {
    const inside = `<location index="2"><slot index="6" type="${type}" shots="${shots}"/></location>`;
    const { machine, notes } = only(inside, 'chassis="Archer" model="ARC-2R"');
    expect([ammoOf(machine), notes]).toEqual([[left, 6, 6, 6], [expect.stringContaining('standard LRM 20 ammo')]]);
  });

  it('gives the units that can be read, and says why not of the rest', () => {
    const force = accepted(read(`<record><unit><entity chassis="Heron" model="X"/>${WASP}</unit></record>`));
    expect(force).toMatchObject({
      members: [{}],
      leftOut: [expect.stringMatching(/^Unit 1, "Heron X", is not a known/)],
    });
  });

  it('is called incomplete wherever it is cut', () => {
    const text = forceFile('<pilot name="Ivo" gunnery="3" piloting="4"/>').trimEnd();
    for (let length = text.indexOf('<entity'); length < text.length; length++)
      expect(problemsOf(read(text.slice(0, length))), text.slice(0, length)).toMatch(/^The file is incomplete/);
  });

  it('tells of a name that two encodings have garbled', () => {
    const bytes = Buffer.from(
      forceFile('<pilot name="Zo\xc3\xab" nick="Ren\xe9" gunnery="3" piloting="4"/>'),
      'latin1',
    );
    expect(accepted(readFile('a.mul', bytes, bundledDesign)).notes).toEqual([expect.stringContaining('garbled')]);
  });
});

describe('a design that a list carries', () => {
  const carried = (fileName: string, text: string) =>
    `<construction_data filename="${fileName}">\n\t${gzipSync(text, { level: text.length < 1e5 ? 0 : 9 }).toString('base64')}\n</construction_data>`;

  it("is used before the library's, however long its history", () => {
    const text = `${mtf()}\nhistory:${'It fought. '.repeat(1500)}`;
    expect(only(carried('Heron.mtf', text)).machine.design).toEqual(accepted(readMtf(mtf())).design);
  });

  it('brings its notes', () => {
    const { machine, notes } = only(carried('Badger.blk', blk({ ...TANK, engine_type: 2 })));
    expect([machine.design.chassis, notes]).toEqual(['Badger Tank', [expect.stringContaining('XL fusion')]]);
  });

  it.each([
    [carried('a.mtf', mtf().replace('Biped', 'Tripod')), /design that cannot be used. Line 4: Config "Tripod"/],
    [carried('a.mtf', ' '.repeat(MAX_EMBEDDED_BYTES + 1)), /at most 4 MB/],
    ['<construction_data filename="a.mtf">bm90IGd6aXAsIGJ1dCBwbGFpbiB3b3Jkcw==</construction_data>', /damaged/],
  ])('is refused, case %#', (inside, reason) => expect(problemsOf(read(forceFile(inside)))).toMatch(reason));
});

describe('a written list', () => {
  const pilot = pilotSchema.parse({});

  it.each(['chassis:Héron\nmodel:HRN-1', 'chassis:Wasp\nmodel:WSP-1A'])('carries the uploaded design %j', (heading) => {
    const members = [{ machine: newMachine(accepted(readMtf(mtf({}, heading))).design), pilot }];
    expect(accepted(read(writeMul(members, bundledDesign))).members).toEqual(members);
  });

  it('numbers the slots as published, even for a machine that was stored with them in another order', () => {
    const machine = newMachine(required(bundledDesign('Stinger STG-3R'), 'Stinger'));
    if (machine.kind !== 'mech') throw new Error('A Stinger is a mech');
    const { slots } = machine.design;
    machine.design = {
      ...machine.design,
      slots: { ...slots, RA: slots.RA.toSpliced(4, 2, ...slots.RA.slice(4, 6).reverse()) },
    };
    setSlotHit(machine, 'RA', 5);
    const text = writeMul([{ machine, pilot }], bundledDesign);
    expect(text).toContain('<slot index="5" type="Medium Laser" isHit="true"');
    expect(text).not.toContain('<design>');
  });
});
