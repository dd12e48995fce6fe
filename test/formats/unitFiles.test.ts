import { describe, expect, it } from 'vitest';
import { readBlk } from '../../src/formats/megamek/blk.js';
import { readEquipment } from '../../src/formats/megamek/equipment.js';
import { readMtf } from '../../src/formats/megamek/mtf.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { partsIn } from '../support/machines.js';
import { accepted, blk, mtf, problemsOf, TANK, times } from './sampleFiles.js';

const ARM = ['Shoulder', 'Upper Arm Actuator'];

describe('a mech file', () => {
  it('gives its figures, and takes weapons from the slots rather than the list', () => {
    expect(accepted(readMtf(mtf())).design).toMatchObject({
      chassis: 'Héron',
      model: 'HRN-1',
      tons: 50,
      walk: 4,
      jump: 2,
      heatSinks: 11,
      canTwist: true,
      armour: { HD: 9, CT: 20, CTR: 5, RT: 14, RTR: 4, LT: 13, LTR: 3, RA: 12, LA: 11, RL: 16, LL: 15 },
      mounts: [
        { item: 'PPC', location: 'RA' },
        { item: 'Medium Laser', location: 'LA' },
        { item: 'Medium Laser', location: 'LA' },
        { item: 'SRM 4', location: 'LT' },
        { item: 'Small Laser', location: 'LT', rear: true },
        { item: 'Machine Gun', location: 'RT' },
        { item: 'ammo', feeds: 'Machine Gun', munition: 'standard', location: 'RT', salvos: 100 },
        { item: 'ammo', feeds: 'SRM 4', munition: 'standard', location: 'LT', salvos: 25 },
        // Five systems, 14 actuators, a heat sink and two jump jets.
        ...Array(22).fill({}),
      ],
    });
  });

  it('reads the same in the old format', () => {
    expect(accepted(readMtf(mtf({}, '# saved\nVersion:1.0\nHéron\nHRN-1'))).design).toEqual(
      accepted(readMtf(mtf())).design,
    );
    expect(accepted(readMtf(mtf({}, 'Version:1.0\nHéron\n'))).design.model).toBe('');
  });

  it('joins a weapon that is split between an arm and a torso', () => {
    const split = { 'Right Arm': [...ARM, ...times(8, 'Autocannon/20')], 'Right Torso': times(2, 'Autocannon/20') };
    const { mounts, slots } = accepted(readMtf(mtf(split))).design;
    expect(mounts.filter(({ item }) => item === 'AC/20')).toEqual([{ item: 'AC/20', location: 'RT' }]);
    expect([slots.RA[2], slots.RT[1]]).toEqual([0, 0]);
  });

  it('keeps a hatchet and the no_twist quirk', () => {
    const design = accepted(
      readMtf(`quirk:no_twist\n${mtf({ 'Right Arm': [...ARM, ...times(4, 'Hatchet')] })}`),
    ).design;
    expect(design.canTwist).toBe(false);
    expect(partsIn(design, 'RA').filter((part) => part === 'hatchet')).toHaveLength(4);
  });

  it.each([
    ['SRM 4\n', 'ISLRT5\n', /^Line \d+: "ISLRT5" cannot be played yet\.\nWith approximate:true/],
    ['200 Fusion Engine', '200 ICE Engine', /Line 7: Engine "200 ICE Engine"/],
    ['200 Fusion Engine', '200 XL Engine', /right torso has 0 engine slots, and must have 3/],
    ['11 Single', '11 Compact', /Line 10: Heat Sinks "11 Compact"/],
    ['Biped', 'Tripod', /^Line 4: Config "Tripod" cannot be played yet\.$/],
    ['Mass:50', 'Mass:fifty', /Line 6: Mass must be a whole number/],
    ['Mass:50', 'Mass:52', /Line 6: .*steps of 5/],
    ['Mass:50', 'Mass:50\nMass:55', /Line 7: Mass differs from line 6/],
    ['CT Armor:20', 'CT Armor:-2', /Line 18: CT Armor/],
    ['HD Armor:9\n', '', /no "HD Armor"/],
    ['ISPPC\n', '', /PPC in the right arm fills 2 slots, and must fill 3/],
    ['Gyro\n', '', /centre torso has 3 gyro slots/],
  ])('is refused when %j becomes %j', (from, to, reason) => {
    expect(problemsOf(readMtf(mtf().replace(from, to)))).toMatch(reason);
  });

  it('is called incomplete wherever it is cut', () => {
    const text = mtf();
    const lastSlot = text.lastIndexOf('Jump Jet\n') + 'Jump Jet\n-Empt'.length;
    for (let length = 'chassis:'.length; length <= lastSlot; length++)
      expect(problemsOf(readMtf(text.slice(0, length))), text.slice(0, length)).toMatch(
        /^The file is incomplete: [^\n]*$/,
      );
    expect(problemsOf(readMtf(text.slice(0, -4)))).toMatch(/^The file is incomplete/);
  });

  it.each([
    ['HRN-1', 'HRN-1'],
    ['', ''],
  ])('reads an export of Solaris Skunk Werks with the model %j', (line, model) => {
    const exported = mtf({}, `Version:1.1\nGenerator:Solaris Skunk Werks 0.7.6\nHéron\n${line}`)
      .replace('Standard(Inner Sphere)', 'Standard Armor')
      .replace('PPC, Right Arm', '1 ISSRM4, Left Torso, Ammo:25')
      .replaceAll('Fusion Engine\nFusion Engine\nFusion Engine', 'Engine\nEngine\nEngine')
      .replace('Small Laser (R)', 'ISSmallLaser (R)')
      .replace('IS Machine Gun Ammo - Half', 'ISMG Ammo (100)');
    expect(accepted(readMtf(exported)).design).toEqual({ ...accepted(readMtf(mtf())).design, model });
  });

  it('is refused when cut short, doubled or not a mech', () => {
    expect(problemsOf(readMtf(mtf().slice(0, mtf().lastIndexOf('Jump Jet'))))).toMatch(
      /part-way through the right leg/,
    );
    expect(problemsOf(readMtf(mtf() + mtf()))).toMatch(/listed twice/);
    expect(problemsOf(readMtf('\nDear diary'))).toMatch(/^Line 2: .*"Dear diary"/);
  });
});

describe('equipment', () => {
  it.each([
    ['IS Ammo LRM-20', 'LRM 20', 6],
    ['IS LRM 10 Ammo', 'LRM 10', 12],
    ['ISAC20 Ammo', 'AC/20', 5],
    ['IS Ammo MG - Full', 'Machine Gun', 200],
    ['ISMG Ammo (100)', 'Machine Gun', 100],
    ['IS Vehicle Flamer Ammo', 'Vehicle Flamer', 20],
  ])('reads %s', (name, weapon, salvos) => {
    expect(readEquipment(name)).toEqual({ item: 'ammo', feeds: weapon, munition: 'standard', salvos, special: false });
  });

  it.each([
    'CLSRM6 (OS)',
    'IS Ammo LRTorpedo-5',
    'ISERMicroLaser',
    'CLImprovedAC5 Ammo',
    'ISERLargeLaserPrototype',
    'ISClaw',
    'PPC (T)',
    'PPC ammo',
  ])('does not mistake %s for something that it can play', (name) => expect(readEquipment(name)).toBeUndefined());
});

describe('a block file', () => {
  const PLATOON = { UnitType: 'Infantry', Name: 'Militia', squad_size: 7, squadn: 3, Primary: 'Auto-Rifle' };

  it('gives a tank', () => {
    expect(accepted(readBlk(blk(TANK)))).toEqual({
      notes: [],
      unlisted: [],
      design: {
        kind: 'vehicle',
        chassis: 'Badger Tank',
        model: '(AC)',
        motive: 'tracked',
        tons: 40,
        walk: 4,
        jump: 0,
        engine: 'combustion',
        armour: { front: 20, right: 15, left: 14, rear: 10, turret: 18 },
        mounts: [
          { item: 'AC/5', location: 'turret' },
          { item: 'Machine Gun', location: 'front' },
          { item: 'ammo', feeds: 'AC/5', munition: 'standard', location: 'body', salvos: 20 },
          { item: 'ammo', feeds: 'Machine Gun', munition: 'standard', location: 'body', salvos: 100 },
        ],
      },
    });
  });

  it("takes a VTOL's fifth armour figure for its rotor", () => {
    const { design } = accepted(
      readBlk(blk({ ...TANK, UnitType: 'VTOL', motion_type: 'VTOL', 'Turret Equipment': [] })),
    );
    expect(design).toMatchObject({ motive: 'vtol', armour: { rotor: 18 } });
  });

  it('says what it leaves out of a tank without a turret', () => {
    const { design, notes } = accepted(readBlk(blk({ ...TANK, armor: [5, 5, 5, 5], transporters: 'troopspace:1' })));
    expect(weaponsOf(design)).toHaveLength(1);
    expect(notes).toEqual([
      expect.stringMatching(/troop or cargo/),
      expect.stringMatching(/"Autocannon\/5" is left out/),
    ]);
  });

  it.each([
    [{ motion_type: 'Leg' }, 'Infantry Rifles', 1, 0],
    [{ motion_type: 'Jump', Primary: 'Laser Rifle' }, 'Infantry Lasers', 1, 3],
    [{ motion_type: 'Motorized' }, 'Infantry Rifles', 3, 0],
    [{ motion_type: 'Motorized', secondn: 2, Secondary: 'Machine Gun (Portable)' }, 'Infantry Machine Guns', 2, 0],
    [{ motion_type: 'Jump', secondn: 2, Secondary: 'SRM Launcher (Hvy, One-Shot)' }, 'Infantry SRMs', 1, 2],
    [{ motion_type: 'Leg', secondn: 2, Secondary: 'Flamer (Man-Pack)' }, 'Infantry Flamers', 1, 0],
  ])('gives the platoon %j', (blocks, weapon, walk, jump) => {
    const { design } = accepted(readBlk(blk({ ...PLATOON, ...blocks })));
    expect(design).toMatchObject({ kind: 'infantry', troopers: 21, walk, jump, mounts: [{ item: weapon }] });
  });

  it('gives a turret, with a note of all that plays as something else', () => {
    const guns = ['ISAC2', 'Searchlight', 'ISAC2 Flak Ammo'];
    const { design, notes } = accepted(
      readBlk(blk({ UnitType: 'GunEmplacement', Name: 'Pillbox', Turret: 1, 'Guns Equipment': guns })),
    );
    expect(design).toMatchObject({
      kind: 'turret',
      cf: 40,
      mounts: [{ item: 'AC/2' }, { item: 'ammo', feeds: 'AC/2', salvos: 45 }, { item: 'Searchlight' }],
      notPlayed: ['ISAC2 Flak Ammo (as standard AC/2 ammo)'],
    });
    expect(notes).toEqual([expect.stringContaining('no CF')]);
  });

  it.each([
    [{ ...TANK, 'Front Equipment': 'ISSniper' }, /^Line \d+: "ISSniper" cannot be played yet\.\nWith approximate:true/],
    [{ ...TANK, 'Sponson Equipment': 'Flamer' }, /"Flamer" in "sponson"/],
    [{ ...TANK, motion_type: 'Naval' }, /"Naval"/],
    [{ ...TANK, armor_type: 4 }, /hardened armour/],
    [{ ...TANK, armor: [1, 2, 3, 4, 5, 6] }, /second turret/],
    [{ ...TANK, armor: [1, 2, 'x', 4] }, /Line \d+: armour must be/],
    [{ ...TANK, tonnage: 0 }, /Line \d+: a vehicle weighs/],
    [{ ...TANK, 'Front Equipment': 'Hatchet' }, /"Hatchet"/],
    [{ UnitType: 'Aero' }, /Line 2: .*"Aero"/],
    [{ ...PLATOON, motion_type: 'Hover' }, /mechanised/],
    [{ ...PLATOON, motion_type: 'Leg', Secondary: 'LRM Launcher' }, /"LRM Launcher"/],
    [{ ...PLATOON, motion_type: 'Leg', 'Field Guns Equipment': 'ISAC5' }, /"ISAC5"/],
  ])('is refused, case %#', (blocks, reason) => expect(problemsOf(readBlk(blk(blocks)))).toMatch(reason));

  it.each([
    [
      'a block that is never closed',
      blk(TANK).replace('</Front Equipment>', ''),
      /"<Front Equipment>" is never closed/,
    ],
    [
      'a block inside another',
      blk(TANK).replace('</Name>\n', '').replace('</Model>', '</Model>\n</Name>'),
      /"<Model>" is inside "<Name>"/,
    ],
    ['a misspelt end of a block', blk(TANK).replace('</armor>', '</armour>'), /"<armor>" is never closed/],
    [
      'a block given twice',
      blk(TANK) + blk({ 'Turret Equipment': 'Autocannon/5' }),
      /"<Turret Equipment>" is given again/,
    ],
  ])('loads with %s, and says so', (_, text, note) => {
    const { design } = accepted(readBlk(blk(TANK)));
    expect(accepted(readBlk(text))).toEqual({ design, notes: [expect.stringMatching(note)], unlisted: [] });
  });

  it('reads blocks that were typed on one line', () => {
    expect(readBlk(blk(TANK).replace(/>\n(.*)\n<\//g, '>$1</'))).toEqual(readBlk(blk(TANK)));
  });

  it('is called incomplete wherever it is cut', () => {
    const text = blk(TANK).trimEnd();
    for (let length = '<UnitType>'.length; length < text.length; length++)
      expect(problemsOf(readBlk(text.slice(0, length))), text.slice(0, length)).toMatch(/^The file is incomplete/m);
  });
});
