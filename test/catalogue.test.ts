// Every row of the catalogue works everywhere, with no edit but the row.

import { describe, expect, it, vi } from 'vitest';
import { DEFAULT_PRICES } from '../src/campaign/prices.js';
import { mended, repairItems } from '../src/campaign/repairs.js';
import { setUpScenario } from '../src/content/scenarios/setup.js';
import type { Shelf } from '../src/content/scenarios/shelf.js';
import { writeScenario } from '../src/content/scenarios/write.js';
import { BUNDLED_DESIGNS, bundledDesign } from '../src/content/units/bundled.js';
import { readMul } from '../src/formats/megamek/mul/read.js';
import { writeMul } from '../src/formats/megamek/mul/write.js';
import { readScenario } from '../src/formats/scenario/scenario.js';
import { corrected } from '../src/language/corrections/unit.js';
import { readWeapons } from '../src/language/weapons/choice.js';
import type { Facing } from '../src/rules/board/hex.js';
import { hitSlot } from '../src/rules/damage/mechDamage.js';
import { ITEM_NAMES, ITEMS, isWeaponName, munitionsOf } from '../src/rules/equipment/catalogue.js';
import { fullDamage, profileOf, profilesOf } from '../src/rules/equipment/profile.js';
import type { Profile } from '../src/rules/equipment/rows.js';
import { newFight } from '../src/rules/fight.js';
import { required } from '../src/rules/result.js';
import { salvosLeft } from '../src/rules/units/ammo.js';
import { battleValue } from '../src/rules/units/battleValue.js';
import { binsOf, gearOf, mountAt, partOf, slotsOf } from '../src/rules/units/layout.js';
import { newMachine } from '../src/rules/units/machine.js';
import { setSlotHit, stateOf } from '../src/rules/units/mounts.js';
import { newUnit, pilotSchema } from '../src/rules/units/unit.js';
import { ruler } from '../src/views/canvas.js';
import { sheetLayout } from '../src/views/sheet/picture.js';
import { accepted } from './formats/sampleFiles.js';
import { carrierOf } from './support/carriers.js';
import { rows } from './support/cases.js';
import { ammoOf } from './support/machines.js';
import { duel, reasonsOf } from './support/scene.js';

const NO_LIBRARY: Shelf = { designs: BUNDLED_DESIGNS, design: bundledDesign, maps: [], board: () => undefined };

/** No further than the map of a duel allows. */
const shortRange = ({ ranges }: Profile) => Math.min(ranges[0], 9);

describe.each(rows(ITEM_NAMES))('the %s', (item) => {
  const design = carrierOf(item);
  const mount = design.mounts.findIndex((each) => each.item === item);
  const part = partOf(mountAt({ design }, mount));
  const takesCriticals = !gearOf(mountAt({ design }, mount))?.solid;
  const onField = (machine = newMachine(design)) => newUnit(machine, { id: 'A1', side: 'players', at: 505, facing: 0 });

  it('is imported, with a bin of each of its munitions', () => {
    expect(mount).toBeGreaterThanOrEqual(0);
    expect(binsOf(design).flatMap(({ feeds, munition }) => (feeds === item ? munition : []))).toEqual(
      munitionsOf(item),
    );
  });

  it('is on the sheet', () => {
    const written = vi.spyOn(ruler, 'fillText');
    const layout = sheetLayout(onField());
    layout.draw(ruler, layout.height);
    const words = written.mock.calls.map(([text]) => text);
    written.mockRestore();
    const inShort = (text: string) => text.toLowerCase().replace(/clan |heat | actuator/g, '');
    expect(inShort(words.join('\n'))).toContain(inShort(item));
  });

  it('has a value, to which it adds if its row says so', () => {
    const row = ITEMS[item];
    const without = { ...design, mounts: design.mounts.with(mount, { item: 'jammer', location: 'HD' }) };
    expect(battleValue(design)).toBeGreaterThan(0);
    // What only changes a vehicle's motive factor adds nothing to a mech.
    if (row.bv && !(typeof row.bv === 'object' && row.bv.motive))
      expect(battleValue(design)).not.toBe(battleValue(without));
  });

  it('is exported to a force list and a scenario, damage and all', () => {
    const machine = newMachine(design);
    const [slot] = slotsOf(design, mount).filter(() => takesCriticals && part !== 'cockpit');
    if (machine.kind === 'mech' && slot) setSlotHit(machine, slot.location, slot.slot);
    const list = writeMul([{ machine, pilot: pilotSchema.parse({}) }]);
    expect(accepted(readMul(list, () => undefined)).members[0]?.machine).toEqual(machine);

    const { scene, a } = duel(design, 'Atlas', { opening: true });
    a.set({ mounts: machine.mounts });
    const saved = accepted(readScenario(Buffer.from(writeScenario(scene.battle))));
    expect(accepted(setUpScenario(NO_LIBRARY, saved)).units[0]).toMatchObject(machine);
  });

  if (design.kind === 'mech' && takesCriticals) {
    it('is named by the GM, hit, and repaired', () => {
      const { scene, a } = duel(design, 'Atlas');
      const { location, slot } = required(slotsOf(design, mount)[0], 'slot');
      const byName = accepted(corrected(a.now, { critical: `${location} ${item}` }));
      hitSlot(
        newFight(
          scene.battle,
          () => () => 7,
          () => {},
        ),
        a.mech,
        location,
        slot,
        { roll: () => 7, by: null },
      );
      expect([stateOf(byName, mount).hits, stateOf(a.mech, mount).hits]).toEqual([[0], [0]]);
      expect(repairItems(byName, DEFAULT_PRICES)).toContainEqual({
        label: expect.stringContaining(item.replace(' actuator', '')),
        cost: expect.any(Number),
      });
      expect(mended(byName)).toEqual(newMachine(design));
    });
  }

  if (!isWeaponName(item)) {
    it('is planned with, and taken through a round', () => {
      const { scene, a, b } = duel('Atlas', design, { range: 1, computer: ['enemy'] });
      a.with({});
      scene.play();
      expect(b.events('attack').map(({ weapon }) => weapon)).toContain('Small Laser');
    });
  }

  if (isWeaponName(item)) {
    it('is named by a player', () =>
      expect(readWeapons(item, newMachine(design))).toMatchObject({ value: { weapons: [mount] } }));

    it.each(profilesOf(item))('fires $rate of $munition as its preview says', (profile) => {
      const { munition, rate } = profile;
      const { scene, a, b } = duel(design, 'Atlas', { range: shortRange(profile) });
      a.fire(b, item).with({ loadings: [{ weapon: mount, munition, rate }] });
      const [shot] = a.preview().declaration.shots;
      const before = salvosLeft(a.now, item, munition);
      scene.play();
      expect(shot?.profile).toBe(profile);
      expect(a.events('attack')).toMatchObject([{ weapon: item, number: shot?.number, hit: true }]);
      expect(b.damage.length > 0).toBe(fullDamage(profile) > 0 && !profile.inferno);
      expect(salvosLeft(a.now, item, munition)).toBe(before - rate);
    });

    it('is fired by the computer player', () => {
      const { scene, a, b } = duel('Atlas', design, { range: shortRange(profileOf(item)), computer: ['enemy'] });
      a.with({});
      scene.play();
      expect(b.events('attack').map(({ weapon }) => weapon)).toContain(item);
    });
  }
});

describe('an anti-missile system', () => {
  function salvo(facing: Facing, ...weapons: string[]) {
    const fight = duel('Atlas', carrierOf('Anti-Missile System'), { range: 6 });
    fight.b.set({ facing }).with({ twist: 'none' });
    fight.a.fire(fight.b, ...weapons);
    fight.scene.play({ cluster: 9 });
    return { ...fight, hits: fight.scene.events('cluster').map(({ hits }) => hits) };
  }

  it('takes 4 off the worst cluster roll of the round, for its heat and a salvo', () => {
    const { b, hits } = salvo(3, 'LRM 20', 'SRM 6');
    expect([hits, ammoOf(b.now), reasonsOf(b.events('heat')[0]).weapons]).toEqual([[12, 5], [11], 1]);
  });

  it('cannot stop what comes from behind', () => expect(salvo(0, 'LRM 20').hits).toEqual([16]));
});

describe('an LB 10-X', () => {
  it.each([
    [0, 'standard', 0],
    [7, 'cluster', -1],
  ])('with Gunnery %i loads %s by itself', (gunnery, munition, bonus) => {
    const { a, b } = duel(carrierOf('LB 10-X AC'), 'Atlas', { range: 9 });
    a.set({ pilot: { ...a.now.pilot, gunnery: gunnery + 2 } }).fire(b, 'LB 10-X AC');
    expect(a.preview().declaration.shots).toMatchObject([{ profile: { munition }, number: gunnery + 4 + bonus }]);
  });
});
