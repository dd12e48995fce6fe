import { describe, expect, it } from 'vitest';
import { readBlk } from '../../src/formats/megamek/blk.js';
import { readEquipment } from '../../src/formats/megamek/equipment.js';
import { readMtf } from '../../src/formats/megamek/mtf.js';
import { readMul } from '../../src/formats/megamek/mul/read.js';
import { writeMul } from '../../src/formats/megamek/mul/write.js';
import { profileOf } from '../../src/rules/equipment/profile.js';
import { coolingOf } from '../../src/rules/heat/heat.js';
import { required } from '../../src/rules/result.js';
import { munitionIn, reload, salvosFor, spendShot } from '../../src/rules/units/ammo.js';
import { binsOf, mountsFor, weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { criticalsOf } from '../../src/rules/units/mounts.js';
import { pilotSchema } from '../../src/rules/units/unit.js';
import { ARM, accepted, blk, forceFile, mtf, problemsOf, TANK, times } from './sampleFiles.js';

type Slots = Parameters<typeof mtf>[0];
const LEG = ['Hip', 'Upper Leg Actuator', 'Lower Leg Actuator', 'Foot Actuator'];
const BARE: Slots = { 'Left Arm': ARM, 'Right Arm': ARM, 'Left Torso': [], 'Right Torso': [] };

/** A mech with nothing but these slots, and with these lines in place of the usual ones. */
const file = (slots: Slots, ...lines: string[]) =>
  lines.reduce(
    (text, line) => `${line}\n${text.replace(new RegExp(`^${line.split(':')[0]}:.*\n`, 'm'), '')}`,
    mtf({ ...BARE, ...slots }),
  );
const mech = (slots: Slots, ...lines: string[]) => accepted(readMtf(file(slots, ...lines))).design;
const itemsIn = ({ mounts }: { mounts: { item: string }[] }) => mounts.map(({ item }) => item);

describe('a spelling', () => {
  it.each([
    ['CLAntiMissileSystem (OMNIPOD)', 'Clan Anti-Missile System'],
    ['CLAngelECM', 'Angel ECM'],
    ['Clan Pulse Med Laser', 'Clan Medium Pulse Laser'],
    ['CLImprovedSmallHeavyLaser', 'Clan Improved Heavy Small Laser'],
    ['ISLargeVariableSpeedLaser', 'Large VSP Laser'],
    ['OS Streak SRM-2', 'Streak SRM 2 (OS)'],
    ['Cargo (omnipod):SIZE:2.0', 'Cargo'],
    ['TAG (Clan)', 'Clan TAG'],
  ])('%s is the %s', (name, item) => expect(readEquipment(name)?.item).toBe(item));

  it.each([
    ['Clan Ammo 20-X (CL)', 'Clan LB 20-X AC', 'cluster', 5],
    ['ISMML7 SRM Ammo Artemis-capable', 'MML 7', 'srm', 14],
    ['IS Ammo MML-7 SRM Inferno', 'MML 7', 'inferno', 14],
    ['CLATM9 HE Ammo:OMNI', 'Clan ATM 9', 'high explosive', 7],
    ['IS Precision Ammo LAC/5', 'Light AC/5', 'precision', 10],
    ['ISHeavyMG Ammo (100)', 'Heavy Machine Gun', 'standard', 100],
    ['CLLightMG Ammo (100)', 'Clan Light Machine Gun', 'standard', 100],
    ['ISThunderbolt5 Ammo', 'Thunderbolt 5', 'standard', 12],
  ])('%s feeds the %s', (name, feeds, munition, salvos) =>
    expect(readEquipment(name)).toEqual({ item: 'ammo', feeds, munition, salvos, special: false }),
  );

  it.each(['ISLRM5 Ammo Thunder-Inferno', 'ISiNarc Haywire Pods', 'IS Ammo MML-3 LRM Swarm-I', 'ISLRM5 Ammo Inferno'])(
    '%s is of a munition that is not played',
    (name) => expect(readEquipment(name)).toMatchObject({ special: true }),
  );
});

describe('a later mech', () => {
  it('takes a bare name as MegaMek does, and says so where that may surprise', () => {
    const slots = { 'Left Torso': ['ER Medium Laser', 'Machine Gun', 'CLMG Ammo (200)'] };
    const { design, notes } = accepted(readMtf(file(slots, 'TechBase:Clan', 'Era:3052', 'clanname:Egret')));
    expect(design).toMatchObject({ clan: true, year: 3052, clanName: 'Egret' });
    expect(weaponsOf(design)).toMatchObject([{ item: 'Clan ER Medium Laser' }, { item: 'Machine Gun' }]);
    expect(binsOf(design)).toMatchObject([{ feeds: 'Machine Gun' }]);
    expect(notes).toEqual([expect.stringContaining("Machine Gun is the Inner Sphere's")]);
  });

  it('has the make of engine and heat sink that its slots show', () => {
    const side = [...times(2, 'Fusion Engine'), ...times(2, 'CLDoubleHeatSink')];
    const design = mech(
      { 'Left Torso': side, 'Right Torso': side },
      'Engine:200 XL Engine(IS)',
      'Heat Sinks:10 Double',
    );
    expect([design.heatSink, itemsIn(design)]).toEqual([
      'Clan Double Heat Sink',
      expect.arrayContaining(['Clan XL Engine']),
    ]);
  });

  it('cools by each of its sinks, when they are of two kinds', () =>
    expect(newMachine(mech({ 'Left Torso': times(4, 'CLLaser Heat Sink') }))).toSatisfy(
      (one) => coolingOf(one) === 13,
    ));

  it('has composite structure, which fills no slots', () =>
    expect(itemsIn(mech({}, 'Structure:IS Composite'))).toContain('Composite Structure'));

  it('may split two guns into its centre torso', () => {
    const centre = [...times(3, 'Engine'), ...times(4, 'Gyro'), ...times(3, 'Engine'), 'ISAC20', 'ISAC20'];
    const design = mech({
      'Left Torso': times(9, 'ISAC20'),
      'Right Torso': times(9, 'ISAC20'),
      'Center Torso': centre,
    });
    expect(weaponsOf(design)).toEqual(Array(2).fill({ item: 'AC/20', location: 'CT' }));
  });

  it('may be called Omni-something', () => expect(mech({}, 'chassis:Omni-Héron').chassis).toBe('Omni-Héron'));

  it("is a quad under either edition's names for its legs", () => {
    const old = file({ 'Left Arm': [...LEG, 'Flamer'], 'Right Arm': LEG }, 'Config:Quad');
    const current = old
      .replace(/^(Left|Right) Leg:/gm, 'Rear $&')
      .replace(/^(Left|Right) Arm:/gm, 'Front $1 Leg:')
      .replace(/^([LR])L Armor/gm, 'R$1L Armor')
      .replace(/^([LR])A Armor/gm, 'F$1L Armor');
    const { design } = accepted(readMtf(current));
    expect(design).toEqual(accepted(readMtf(old)).design);
    expect(design).toMatchObject({ form: 'quad', armour: { LA: 11, RL: 16 }, slots: { LA: { length: 6 } } });
    expect(writeMul([{ machine: newMachine(design), pilot: pilotSchema.parse({}) }])).toContain('type="Quad"');
  });
});

describe('approximating', () => {
  it.each([
    [{ 'Left Torso': times(3, 'CLPartialWing') }, [], 'CLPartialWing (dead weight)', 'dead weight'],
    [{ 'Left Torso': times(4, 'Enhanced LRM 10') }, [], 'Enhanced LRM 10 (as LRM 10)', 'LRM 10'],
    [
      { 'Left Torso': times(8, 'CLUltraAC10Prototype') },
      [],
      'CLUltraAC10Prototype (as Clan Ultra AC/10)',
      'Clan Ultra AC/10',
    ],
    [{ 'Left Torso': ['Flamer (armored)'] }, [], 'armoured components (as ordinary)', 'Flamer'],
    [{}, ['Cockpit:Primitive Cockpit'], 'Primitive cockpit (as standard)', 'cockpit'],
    [{}, ['nocrit:EIInterface:None'], 'EIInterface (dead weight)', 'cockpit'],
  ])('is offered for %j %j, and leaves its mark', (slots, lines, notPlayed, item) => {
    const text = file(slots, ...lines);
    expect(problemsOf(readMtf(text))).toMatch(/cannot be played yet\.\nWith approximate:true/);
    const { design } = accepted(readMtf(text, true));
    expect(design.notPlayed).toEqual([notPlayed]);
    expect(itemsIn(design).filter((each) => each === item)).toHaveLength(1);
  });

  it('keeps the points of patchwork armour, and the speed of a primitive', () => {
    const lines = ['Armor:Patchwork', 'LA Armor:Reactive(Inner Sphere):7', 'Cockpit:Primitive', 'Engine:260 Fusion'];
    expect(accepted(readMtf(file({}, ...lines), true)).design).toMatchObject({ walk: 4, armour: { LA: 7 } });
  });

  it('is not offered where it would not help', () =>
    expect(problemsOf(readMtf(file({ 'Left Torso': ['Spikes'] }, 'Mass:150')))).not.toContain('approximate'));

  it("puts a vehicle's second turret with its first", () => {
    const text = blk({ ...TANK, armor: [5, 5, 5, 5, 5, 5], 'Front Turret Equipment': 'ISERPPC' });
    const { design } = accepted(readBlk(text, true));
    expect([design.mounts[0], design.notPlayed]).toEqual([
      { item: 'ER PPC', location: 'turret' },
      ['a second turret (as part of the first)'],
    ]);
  });
});

describe('a force list', () => {
  const pilot = pilotSchema.parse({});

  it('keeps a changed munition and a spent launcher', () => {
    const design = mech({ 'Left Torso': ['CLSRM4', 'Clan Ammo SRM-4', 'RL10'] });
    const [machine, [bin = 0]] = [newMachine(design), mountsFor(design, 'ammo')];
    reload(machine, bin, 'inferno');
    spendShot(machine, 1, profileOf('Rocket Launcher 10'));
    const list = writeMul([{ machine, pilot }], () => design);
    const back = required(accepted(readMul(list, () => design)).members[0], 'member').machine;
    expect(list).toContain('type="Clan Ammo SRM-4 (Clan) Inferno"');
    expect([munitionIn(back, bin), salvosFor(back, 1)]).toEqual(['inferno', 0]);
  });

  it('counts one critical for a wrecked item, and finds dead weight by its own name', () => {
    const { design } = accepted(readMtf(file({ 'Left Torso': [...times(2, 'ISMASC'), 'Spikes'] }), true));
    const slots = [
      '<slot index="1" type="ISMASC" isHit="true" isDestroyed="true"/>',
      '<slot index="2" type="ISMASC" isDestroyed="true"/>',
      '<slot index="3" type="Spikes" isHit="true" isDestroyed="true"/>',
    ];
    const [member] = accepted(
      readMul(forceFile(`<location index="3">${slots.join('')}</location>`), () => design),
    ).members;
    const hit = member?.machine.kind === 'mech' ? criticalsOf(member.machine) : [];
    expect(hit.map(({ slot }) => slot)).toEqual([0, 2]);
  });
});
