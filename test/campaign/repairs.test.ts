import { describe, expect, it } from 'vitest';
import { type MachineFate, machineFate } from '../../src/campaign/fates.js';
import { DEFAULT_PRICES } from '../../src/campaign/prices.js';
import { brokenComponents, repairCost, repairItems, saleValue, serviced } from '../../src/campaign/repairs.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { hexAt } from '../../src/rules/board/hex.js';
import { loseLocation } from '../../src/rules/damage/armour.js';
import { required } from '../../src/rules/result.js';
import { pointsOf } from '../../src/rules/units/battleValue.js';
import { binsOf, slotsOf, weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { setSlotHit, setState, stateOf } from '../../src/rules/units/mounts.js';
import { type Fate, newUnit, type Side } from '../../src/rules/units/unit.js';
import { ammoOf, loadAmmo } from '../support/machines.js';

const unitOf = (name: string) =>
  newUnit(newMachine(required(bundledDesign(name), name)), { id: 'A1', side: 'players', at: hexAt(1, 1), facing: 0 });

function mech(name = 'Grand Dragon DRG-1G') {
  const unit = unitOf(name);
  if (unit.kind !== 'mech') throw new Error(name);
  return unit;
}

function tank(name = 'Vedette Medium Tank') {
  const unit = unitOf(name);
  if (unit.kind !== 'vehicle') throw new Error(name);
  return unit;
}

describe('repairs', () => {
  it('values hardware in points', () => {
    expect(['Grand Dragon DRG-1G', 'Wasp WSP-1A'].map((name) => pointsOf(unitOf(name).design))).toEqual([13, 4]);
  });

  it('itemises a lost arm', () => {
    const dragon = mech();
    loseLocation(dragon, 'RA');
    // Of 160 armour and 99 structure, on a price of 13 Mil.
    expect(repairItems(dragon, DEFAULT_PRICES)).toEqual([
      { label: '14 armour', cost: 114 },
      { label: '10 structure (new right arm)', cost: 525 },
      { label: 'PPC', cost: 780 },
      { label: 'lower arm actuator', cost: 260 },
      { label: 'shoulder actuator', cost: 260 },
      { label: 'upper arm actuator', cost: 260 },
    ]);
    expect(saleValue(dragon, DEFAULT_PRICES)).toBe(6500 - 2199);
  });

  it('counts an engine once, however often it is hit', () => {
    const dragon = mech();
    for (const slot of [0, 1]) setSlotHit(dragon, 'CT', slot);
    expect(brokenComponents(dragon)).toEqual(['engine']);
  });

  it.each([
    ['engine', 1, 10],
    ['engine', 3, 30],
    ['engine', 6, 30],
    ['gyro', 1, 10],
    ['gyro', 4, 20],
    ['cockpit', 1, 10],
    ['sensors', 2, 2],
  ])('charges for the %s, hit %i times, %i%% of the price', (part, hits, percent) => {
    const dragon = mech();
    const mount = dragon.design.mounts.findIndex(({ item }) => item === part);
    for (const { location, slot } of slotsOf(dragon.design, mount).slice(0, hits)) setSlotHit(dragon, location, slot);
    expect(repairItems(dragon, DEFAULT_PRICES)).toEqual([{ label: part, cost: 130 * percent }]);
  });

  it("charges a vehicle's engine and wrecked motive system by their worth", () => {
    const bill = (faults: object) => {
      const vedette = tank();
      Object.assign(vedette.faults, faults);
      return (100 * repairCost(vedette, DEFAULT_PRICES)) / (1000 * pointsOf(vedette.design));
    };
    const damage = [{ engineHit: true, immobilised: true }, { immobilised: true }, { mpLost: 1 }];
    expect(damage.map(bill)).toEqual([30, 10, 2]);
  });

  it('never costs more than the cap, nor sells for less than nothing', () => {
    const wasp = mech('Wasp WSP-1A');
    for (const location of ['RT', 'LT', 'RL', 'LL', 'HD'] as const) loseLocation(wasp, location);
    expect(repairCost(wasp, DEFAULT_PRICES)).toBe(3200);
    expect(saleValue(wasp, DEFAULT_PRICES)).toBe(0);
  });

  it('refills only the bins that are whole', () => {
    const archer = mech('Archer ARC-2R');
    loadAmmo(archer, [1, 1, 1, 1]);
    loseLocation(archer, 'LT');
    expect(ammoOf(serviced(archer))).toEqual(binsOf(archer.design).map(({ location }) => (location === 'LT' ? 0 : 6)));
  });

  it("clears a vehicle's jams, and bills its lasting faults", () => {
    const vedette = tank();
    Object.assign(vedette.faults, { stunned: 2, turret: 'jammed', mpLost: 1 });
    setState(vedette, 0, { hits: [0], jammed: true });
    const home = serviced(vedette);
    expect(home).toMatchObject({ faults: { stunned: 0, turret: 'free', mpLost: 1 } });
    expect(stateOf(home, 0)).toEqual({ hits: [0] });
    expect(brokenComponents(home)).toEqual([weaponsOf(vedette.design)[0]?.item, 'motive system']);
  });
});

describe("a machine's fate", () => {
  it.each<[Fate | null, Side | null, MachineFate]>([
    [null, 'enemy', 'home'],
    ['withdrawn', 'enemy', 'home'],
    ['fled', 'enemy', 'home'],
    ['destroyed', 'players', 'recovered'],
    ['destroyed', null, 'recovered'],
    ['destroyed', 'enemy', 'captured'],
    ['ejected', 'players', 'recovered'],
    ['ejected', 'enemy', 'captured'],
    ['surrendered', 'players', 'recovered'],
    ['surrendered', null, 'captured'],
    ['surrendered', 'enemy', 'captured'],
  ])('when %s, and the winner is %s, is %s', (fate, winner, expected) => {
    expect(machineFate({ ...mech(), fate }, winner)).toBe(expected);
  });

  it('is a write-off for a vehicle that blew up, but not one that lost its turret or crew', () => {
    const wreck = { ...tank(), fate: 'destroyed' as const };
    const fates = [
      wreck,
      { ...wreck, structure: { ...wreck.structure, turret: 0 } },
      { ...wreck, pilot: { ...wreck.pilot, hits: 6 } },
    ];
    expect(fates.map((unit) => machineFate(unit, 'players'))).toEqual(['written off', 'recovered', 'recovered']);
  });
});
