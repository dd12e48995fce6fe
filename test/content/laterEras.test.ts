import { describe, expect, it } from 'vitest';
import { designNamed } from '../../src/commands/lookup.js';
import { DESIGNS_BY_ERA, ERAS } from '../../src/content/eras.js';
import { FORCE_MIXES, generateForce } from '../../src/content/forces.js';
import { BUNDLED_DESIGNS, bundledDesign } from '../../src/content/units/bundled.js';
import { DESIGNS_OF_3025 } from '../../src/content/units/successionWars.js';
import { findByName } from '../../src/language/names.js';
import { sum } from '../../src/rules/lists.js';
import { required } from '../../src/rules/result.js';
import { battleValue, pointsOf } from '../../src/rules/units/battleValue.js';
import { type Design, designName } from '../../src/rules/units/design.js';
import { openClub } from '../support/club.js';

const PUBLISHED: [name: string, value: number][] = [
  ['Raven RVN-3L', 708],
  ['Wolfhound WLF-2', 1061],
  ['Tarantula ZPH-1', 666],
  ['Anubis ABS-3T', 1150],
  ['Sha Yu SYU-4B', 1267],
  ['Hollander II BZK-F5', 1214],
  ['Centurion CN9-D', 1130],
  ['Crab CRB-C', 1135],
  ['Kintaro KTO-C', 1294],
  ['Men Shen MS1-OA', 1529],
  ['Shadow Hawk SHD-5D', 1684],
  ['Grand Dragon DRG-7K', 1702],
  ['Axman AXM-2N', 1458],
  ['Catapult CPLT-C6', 1874],
  ['Verfolger VR6-C', 1584],
  ['Archer ARC-9M', 1811],
  ['Barghest BGS-3T', 1900],
  ['No-Dachi NDA-1K', 1708],
  ['Naginata NG-C3A', 1954],
  ['Atlas AS7-K', 2175],
  ['Fafnir FNR-5B', 2625],
  ['Dasher A', 639],
  ['Koshi B', 1209],
  ['Uller Prime', 1085],
  ['Cougar G', 1453],
  ['Puma D', 1255],
  ['Dragonfly A', 1989],
  ['Fenris C', 1211],
  ['Shadow Cat C', 2199],
  ['Black Hawk Prime', 2663],
  ['Ryoken A', 2319],
  ['Vulture B', 2284],
  ['Fire Scorpion 2', 1749],
  ['Loki Prime', 2654],
  ['Thor Prime', 2298],
  ['Mad Cat Prime', 2737],
  ["Man O' War H", 2183],
  ['Masakari Prime', 3194],
  ['Gladiator Prime', 2749],
  ['Daishi A', 2855],
  ['Warrior Attack Helicopter H-8', 419],
  ['Cavalry Attack Helicopter (TAG)', 495],
  ['Yellow Jacket Gunship (RAC)', 797],
  ['Pegasus Scout Hover Tank (3058 Upgrade)', 706],
  ['Striker Light Tank (Narc)', 621],
  ['LRM Carrier (3055 Upgrade)', 798],
  ['Manticore Heavy Tank (C3M)', 958],
  ['Demolisher Heavy Tank (Gauss)', 1529],
  ['Zorya Light Tank (Ammo)', 575],
  ['Hephaestus Scout Tank Prime', 777],
  ['Pike Support Vehicle (Clan)', 892],
  ['Epona Pursuit Tank Prime', 1477],
];

describe('the bundled units of later eras', () => {
  it('each have a published Battle Value', () =>
    expect(PUBLISHED).toHaveLength(BUNDLED_DESIGNS.length - DESIGNS_OF_3025.length));

  it.each(PUBLISHED)('value a %s at %i', (name, value) =>
    expect(battleValue(required(bundledDesign(name), name))).toBe(value),
  );

  it('answer to either name of a Clan mech', async () => {
    const { app } = await openClub();
    for (const typed of ['Mad Cat', 'timber wolf', 'Timber Wolf Prime', 'madcat', 'Mad Cat (Timber Wolf) Prime'])
      expect(designName(designNamed(app, typed))).toBe('Mad Cat Prime');
  });

  it('take no short name from a unit of 3025', async () => {
    const { app } = await openClub();
    const namesOf = (design: Design) => [designName(design), design.chassis, design.model];
    const short = DESIGNS_OF_3025.flatMap(namesOf).flatMap((name) => [name, name.slice(0, 5), ...name.split(/[ -]/)]);
    const meant = short.flatMap((typed) => {
      const match = findByName(typed, DESIGNS_OF_3025, namesOf);
      return 'found' in match && typed.length > 2 ? [[typed, designName(match.found)] as const] : [];
    });
    expect(meant.length).toBeGreaterThan(200);
    expect(meant.map(([typed]) => [typed, designName(designNamed(app, typed))])).toEqual(meant);
  });
});

describe('an era', () => {
  it.each(ERAS)('%s gives forces of its own machines, within budget', (era) => {
    for (const mix of FORCE_MIXES) {
      const force = generateForce({ points: 60, mix, era, seed: era });
      const designs = force.ok ? force.value : [];
      expect(sum(designs.map((design) => pointsOf(design)))).toBeGreaterThan(54);
      expect(sum(designs.map((design) => pointsOf(design)))).toBeLessThanOrEqual(60);
      for (const design of designs) expect(DESIGNS_BY_ERA[era]).toContain(design);
    }
  });

  it('is 3025 unless told, and a seed gives the force that it gave before there were others', () => {
    const force = generateForce({ points: 30, mix: 'combined', seed: 's30' });
    expect(force.ok && force.value.map(designName)).toEqual([
      'Centurion CN9-A',
      'Stinger STG-3R',
      'Manticore Heavy Tank',
      'Bulldog Medium Tank',
      'Jump Platoon (Laser)',
    ]);
  });

  it('is an option of /battle generate', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    await gm.must('battle new', { map: 'plains' });
    await gm.must('battle generate', { points: 100, count: 5, era: 'Clan', seed: 'star' });
    expect(club.game().battle.units.map(({ design }) => design.clan)).toEqual(Array(5).fill(true));
  });
});
