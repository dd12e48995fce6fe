import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUNDLED_DESIGNS, bundledDesign } from '../../src/content/units/bundled.js';
import { MAX_FORCE_SIZE, readMul, writeMul } from '../../src/formats/megamek/mul/read.js';
import { MAX_XML_DEPTH, MAX_XML_TAGS } from '../../src/formats/megamek/xml.js';
import { turned } from '../../src/rules/board/hex.js';
import { indicesOf } from '../../src/rules/lists.js';
import { required } from '../../src/rules/result.js';
import { setSalvos } from '../../src/rules/units/ammo.js';
import { MECH_LOCATIONS } from '../../src/rules/units/anatomy.js';
import { type Design, vehicleLocations, withModule } from '../../src/rules/units/design.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { type Machine, newMachine } from '../../src/rules/units/machine.js';
import { hitsOn, isDestroyed, setSlotHit, setState } from '../../src/rules/units/mounts.js';
import { cases } from '../support/cases.js';
import { ammoOf, loadAmmo, sheetOf } from '../support/machines.js';
import { accepted, forceFile, problemsOf } from './sampleFiles.js';

const read = (text: string) => readMul(text, bundledDesign);
const member = (inside: string, name?: string) =>
  required(accepted(read(forceFile(inside, name))).members[0], 'member');

describe('a force list', () => {
  it('gives the pilot, or a regular one', () => {
    const { pilot } = member('<pilot name="Zo&#xEB; &amp; 007" gunnery="2" piloting="3" hits="1"/>');
    expect(pilot).toEqual({ name: 'Zoë & 007', gunnery: 2, piloting: 3, tactics: 0, hits: 1 });
    expect(member('').pilot).toMatchObject({ name: '', gunnery: 4, piloting: 5 });
  });

  it('marks armour, structure, criticals and ammo', () => {
    const { machine } = member(`
      <location index="1"> Center Torso
        <armor points="Destroyed"/><armor points="9" type="Internal"/><armor points="2" type="Rear"/>
        <slot index="4" type="System" isHit="true" isDestroyed="true"/>
      </location>
      <location index="2">
        <slot index="1" type="Autocannon/20" isDestroyed="true"/>
        <slot index="2" type="Autocannon/20" isHit="true" isDestroyed="true"/>
      </location>
      <location index="3"><slot index="7" type="IS Ammo AC/20" shots="3"/></location>`);
    const criticals = [
      { location: 'CT', slot: 3 },
      { location: 'RT', slot: 1 },
    ];
    expect(sheetOf(machine)).toMatchObject({
      armour: { CT: 0, CTR: 2, RT: 20 },
      structure: { CT: 9 },
      ammo: [3, 5],
      criticals,
    });
    expect(machine.kind === 'mech' && hitsOn(machine, 'gyro')).toBe(1);
    expect(isDestroyed(machine, 0)).toBe(true);
  });

  it('takes an arm and ammo with a lost torso', () => {
    const { machine } = member('<location index="3" isDestroyed="true"/>');
    expect(sheetOf(machine)).toMatchObject({
      structure: { LT: 0, LA: 0, RA: 8 },
      armour: { LTR: 0, LA: 0 },
      ammo: [0, 0],
    });
  });

  it("marks a vehicle's faults and a platoon's losses", () => {
    const faults = `<motive damage="2" penalty="3"/><turretlock direction="1"/><tcriticals driver="hit"/>
      <location index="5"><armor points="4"/><slot index="1" type="ISAC5" isHit="true"/><stabilizer isHit="true"/></location>`;
    expect(sheetOf(member(faults, 'chassis="Vedette Medium Tank" model="(Standard)"').machine)).toMatchObject({
      armour: { turret: 4 },
      faults: { mpLost: 2, driving: 3, turret: 'locked', driverHit: true, stabilisers: ['turret'] },
      mounts: [{ hits: [0] }, {}, {}, {}],
    });
    const losses = '<location index="0"><armor points="17" type="Internal"/></location>';
    expect(sheetOf(member(losses, 'chassis="Foot Platoon" model="(Rifle)"').machine)).toMatchObject({ troopers: 17 });
  });

  it.each([
    ['<location index="1" isDestroyed="true"/>', 1],
    ['<location index="0"><slot index="3" type="System" isHit="true"/></location>', 1],
    ['<pilot gunnery="4" piloting="5" hits="Dead"/>', 1],
    ['<location index="4" isDestroyed="true"/>', 0],
  ])('notes whether %s puts a unit out of action', (inside, count) => {
    expect(accepted(read(forceFile(inside))).notes).toEqual(Array(count).fill(expect.stringContaining('cannot fight')));
  });

  it('reads only the survivors of a battle, and says so', () => {
    const entity = '<entity chassis="Wasp" model="WSP-1A"/>';
    const force = accepted(read(`<record><survivors>${entity}</survivors><salvage>${entity}</salvage></record>`));
    expect(force).toMatchObject({ members: [{}], notes: [expect.stringContaining('"salvage"')] });
  });

  it.each([
    [forceFile('', 'chassis="Heron" model="X"'), /Unit 1, "Heron X", is not a known unit/],
    [forceFile('<pilot gunnery="ace"/>'), /gunnery must be a whole number from 0 to 8, not "ace"/],
    [forceFile('<location index="0"><armor points="12"/></location>'), /head armour must be .* 0 to 9/],
    [forceFile('<location index="3"><slot index="1" type="IS Ammo AC/20" shots="6"/></location>'), /0 to 5/],
    [forceFile('<location index="3"><slot index="1" type="ISGauss Ammo" shots="6"/></location>'), /"ISGauss Ammo"/],
    [forceFile('<location index="9" isDestroyed="true"/>'), /no location "9"/],
    [forceFile('<pilot>'), /^Line \d+: broken XML/],
    [forceFile('<a>'.repeat(MAX_XML_DEPTH + 1) + '</a>'.repeat(MAX_XML_DEPTH + 1)), /nested more than/],
    ['<!DOCTYPE unit [<!ENTITY a "aaaa">]><unit>&a;</unit>', /entities/],
    [`<unit>${'<entity/>'.repeat(MAX_FORCE_SIZE + 1)}</unit>`, /the limit is/],
    [forceFile('<a/>'.repeat(MAX_XML_TAGS)), /tags; the limit is/],
    ['<html/>', /lists no units/],
  ])('is refused, case %#', (text, reason) => expect(problemsOf(read(text))).toMatch(reason));
});

/** `upTo` gives any number from 0 to its limit. */
function battered(design: Design, upTo: (most: number) => number): Machine {
  const machine = newMachine(design);
  const some = <T>(items: readonly T[]) => items.filter(() => upTo(3) === 3);
  loadAmmo(machine, ammoOf(machine).map(upTo));
  if (machine.kind === 'infantry') return { ...machine, troopers: upTo(machine.troopers) };
  if (machine.kind === 'turret') return { ...machine, cf: upTo(machine.cf) };
  const tables: Record<string, number>[] = [machine.armour, machine.structure];
  for (const points of tables) for (const [face, most] of Object.entries(points)) points[face] = upTo(most);
  if (machine.kind === 'mech') {
    if (machine.structure.RT === 0) machine.structure.RA = 0;
    if (machine.structure.LT === 0) machine.structure.LA = 0;
    for (const location of MECH_LOCATIONS) {
      for (const [slot, held] of some([...machine.design.slots[location].entries()])) {
        setSlotHit(machine, location, slot);
        if (held !== null && design.mounts[held]?.item === 'ammo') setSalvos(machine, held, 0);
      }
    }
    return machine;
  }
  for (const weapon of some(indicesOf(weaponsOf(design)))) setState(machine, weapon, { hits: [0] });
  for (const weapon of some(indicesOf(weaponsOf(design)))) setState(machine, weapon, { jammed: true });
  machine.faults = {
    stabilisers: some(vehicleLocations(machine.design)),
    sensorHits: upTo(4),
    driverHit: upTo(1) > 0,
    commanderHit: upTo(1) > 0,
    stunned: upTo(2),
    engineHit: upTo(1) > 0,
    turret: (['free', 'jammed', 'locked'] as const)[upTo(2)] ?? 'free',
    turretFacing: turned(0, upTo(5)),
    driving: upTo(6),
    mpLost: upTo(6),
    immobilised: upTo(1) > 0,
  };
  return machine;
}

describe('a written force list', () => {
  const names = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 8 }),
    fc.constantFrom('"/><entity chassis="x', '&amp; &#60; <!ENTITY', ' @everyone  ', "]]><!-- O'Neil", '007', 'true'),
  );
  const skill = fc.nat(8);
  const pilots = fc.record({ name: names, gunnery: skill, piloting: skill, tactics: fc.nat(12), hits: fc.nat(6) });

  it('reads back the same, whatever the damage, modules and names', () => {
    fc.assert(
      fc.property(fc.constantFrom(...BUNDLED_DESIGNS), pilots, fc.gen(), (stock, pilot, gen) => {
        let design = stock;
        for (const module of gen(fc.subarray<'controller' | 'jammer'>, ['controller', 'jammer'])) {
          if (design.kind === 'mech') design = withModule(design, module) ?? design;
        }
        const machine = battered(design, (most) => gen(fc.integer, { min: 0, max: most }));
        const { members } = accepted(
          read(writeMul([{ machine, pilot }], gen(fc.constantFrom, bundledDesign, undefined))),
        );
        expect(members.map((back) => [back.machine, back.pilot])).toEqual([[machine, pilot]]);
      }),
      { numRuns: cases(300), seed: 1 },
    );
  });
});
