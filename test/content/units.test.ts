import { describe, expect, it } from 'vitest';
import { BUNDLED_DESIGNS, bundledDesign } from '../../src/content/units/bundled.js';
import { mulSlots } from '../../src/formats/megamek/mul/layout.js';
import { motiveOf } from '../../src/rules/movement/ground.js';
import { required } from '../../src/rules/result.js';
import { salvosLeft } from '../../src/rules/units/ammo.js';
import { battleValue } from '../../src/rules/units/battleValue.js';
import { classOf, designName, designSchema } from '../../src/rules/units/design.js';
import { mountsFor, weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { mountName } from '../../src/rules/units/mounts.js';

const design = (name: string) => required(bundledDesign(name), name);

describe('the bundled units', () => {
  it('cover every kind of unit and class of mech', () => {
    expect(new Set(BUNDLED_DESIGNS.map((unit) => motiveOf({ design: unit }))).size).toBe(7);
    expect(new Set(BUNDLED_DESIGNS.map(classOf)).size).toBe(4);
  });

  it('are found in any case and punctuation, but not by part of a name', () => {
    expect(bundledDesign('grand-dragon drg1g')?.model).toBe('DRG-1G');
    expect(bundledDesign('Dragon')).toBeUndefined();
  });

  it.each([
    ['Stinger STG-3R', 'RA', 5, ['Medium Laser', 'Machine Gun']],
    ['Griffin GRF-1N', 'CT', 11, ['heat sink', 'jump jet']],
    ['Zeus ZEU-6S', 'CT', 11, ['heat sink', 'Medium Laser']],
    ['BattleMaster BLR-1G', 'LT', 6, ['SRM 6 ammo', 'SRM 6 ammo', 'Machine Gun ammo']],
  ] as const)('hold the published slots: %s, %s from slot %i', (name, location, first, held) => {
    const slots = mulSlots(design(name), location).slice(first - 1, first - 1 + held.length);
    expect(slots.map((mount) => mountName(newMachine(design(name)), mount ?? -1))).toEqual(held);
  });

  it.each(BUNDLED_DESIGNS)('$chassis $model is soundly built', (unit) => {
    expect(designSchema.parse(unit)).toEqual(unit);
    expect(bundledDesign(designName(unit))).toBe(unit);
    for (const { item } of weaponsOf(unit)) expect(salvosLeft(newMachine(unit), item)).toBeGreaterThan(0);
    if (unit.kind !== 'mech') return;
    const inSlots = mountsFor(unit, 'heat sink');
    expect(inSlots).toHaveLength(Math.max(0, unit.heatSinks - Math.floor((unit.tons * unit.walk) / 25)));
  });
});

describe('Battle Value', () => {
  it.each([
    ['Wasp WSP-1A', 384],
    ['Grand Dragon DRG-1G', 1300],
    ['Griffin GRF-1N', 1272],
    ['Panther PNT-9R', 769],
    ['Stinger STG-3R', 359],
    ['Atlas AS7-D', 1897],
    ['Vedette Medium Tank', 475],
    ['Warrior Attack Helicopter H-7', 295],
  ])('of a %s is the published %i', (name, value) => expect(battleValue(design(name))).toBe(value));

  it('follows the skill table', () => {
    expect(battleValue(design('Grand Dragon DRG-1G'), { gunnery: 3, piloting: 4 })).toBe(1716);
    expect(battleValue(design('Grand Dragon DRG-1G'), { gunnery: 5, piloting: 6 })).toBe(1118);
  });

  it('of a platoon or turret comes from its troopers or CF, its weapons and its Gunnery alone', () => {
    // 28 × (1.5 + 1.59 × 0.54), and 40 × 0.75 + (123 + 2 × 46) × 0.44.
    expect(battleValue(design('Foot Platoon (Rifle)'), { gunnery: 4, piloting: 0 })).toBe(66);
    expect(battleValue(design('Laser Turret'))).toBe(125);
    expect(battleValue(design('Laser Turret'), { gunnery: 3, piloting: 8 })).toBe(150);
  });
});
