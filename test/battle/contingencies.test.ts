// A player's own turn, with the parts that are settled only when it fires.

import { describe, expect, it } from 'vitest';
import { turnUnder } from '../../src/battle/plans/turnUnder.js';
import type { FireOrder } from '../../src/battle/state/orders.js';
import type { StandingOrder, TargetChoice } from '../../src/tactics/standingOrder.js';
import { orderWarnings } from '../../src/views/orders/warnings.js';
import { duel, Scene } from '../support/scene.js';
import { firedAt, gap, heldBy, play, ridge, watch, weaponsFired } from './watching.js';

const firstOf = (...targets: TargetChoice[]): Partial<FireOrder> => ({ choice: { targets, weapons: null } });

describe('targets', () => {
  it('takes the first that can be hit, and says why not the one before', () => {
    const scene = new Scene({ terrain: ridge(5, 1, 16) });
    const a = scene.pc('Wolverine', '0812 N');
    const [hidden, second] = [scene.enemy('Atlas', '0802 S'), scene.enemy('Atlas', '0606 S')];
    scene.enemy('Atlas', '1007 S');
    scene.enemy('Locust', '0810 S');
    const round = () => {
      a.with(firstOf('B1', 'B2', 'B3'));
      play(scene);
      return [firedAt(a), a.events('switched')[0]?.from];
    };
    expect(round()).toEqual(['B2', 'B1']);
    second.set({ fate: 'destroyed' });
    expect(round()).toEqual(['B3', 'B1']);
    hidden.set({ at: 807 });
    expect(round()).toEqual(['B1', undefined]);
  });

  it("follows a friend's target, though the friend orders later, and the report names the rule", () => {
    const scene = new Scene();
    const [a, friend] = [scene.pc('Wolverine', '0812 N'), scene.pc('Wolverine', '0612 N')];
    const foes = [scene.enemy('Atlas', '0809 S'), scene.enemy('Atlas', '0606 S')];
    for (const foe of foes.toReversed()) {
      a.with(firstOf({ rule: 'target of', friend: friend.id }));
      friend.fire(foe);
      expect(a.preview().declaration.shots[0]?.line.target).toBe(foe.id);
      play(scene);
      expect([firedAt(a), a.events('picked')[0]?.target]).toEqual([foe.id, foe.id]);
    }
  });

  it('has two who each follow the other fire on one foe', () => {
    const scene = new Scene();
    const [a, b] = [scene.pc('Wolverine', '1012 N'), scene.pc('Wolverine', '0612 N')];
    scene.enemy('Atlas', '1008 S');
    scene.enemy('Atlas', '0608 S');
    a.with(firstOf({ rule: 'target of', friend: b.id }));
    b.with(firstOf({ rule: 'target of', friend: a.id }));
    play(scene);
    expect(firedAt(a)).toMatch(/^B\d$/);
    expect(firedAt(b)).toBe(firedAt(a));
  });

  it('keeps its last resort off a foe that it was to ignore, and under its ceilings', () => {
    const scene = new Scene({ computer: ['players'] });
    const a = scene.pc('Wolverine', '0812 N');
    const gone = scene.enemy('Atlas', '0802 S').set({ fate: 'destroyed' });
    scene.enemy('Locust', '0810 S');
    scene.enemy('Atlas', '0804 S');
    a.fire(gone).with({ ignore: ['B2'], maxNumber: 7 });
    play(scene);
    expect(a.attacks).toEqual(['AC/5 at B3 on 6']);
    expect(heldBy(a)).toContain('SRM 6: told to fire only on 7 or less');
  });
});

describe('ceilings', () => {
  it('hold weapons that were named, in the preview as in the round, at no cost in ammo', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { range: 8 });
    const before = structuredClone(a.now.mounts);
    a.fire(b, 'AC/20', 'Medium Laser').with({ maxAmmoNumber: 7 });
    expect(a.preview().declaration.held.map(({ why }) => why)).toEqual(['over-ammo-number:7']);
    play(scene);
    expect([weaponsFired(a), heldBy(a)]).toEqual([['Medium Laser'], ['AC/20: told to spend ammo only on 7 or less']]);
    expect(a.now.mounts).toEqual(before);
  });

  it('let it fire as much as fits, round after round', () => {
    const { scene, a, b } = duel('Warhammer', 'Atlas');
    for (let round = 0; round < 3; round++) {
      a.fire(b).with({ maxHeat: 8 });
      play(scene);
      expect(a.now.heat).toBeLessThanOrEqual(8);
      expect(heldBy(a).join()).toContain('told to keep heat at 8 or less');
    }
    expect(a.now.heat).toBeGreaterThan(4);
  });

  it('send it to its second choice, and to nobody else', () => {
    const scene = new Scene({ computer: ['players'] });
    const a = scene.pc('Hunchback', '0812 N');
    const [far] = [scene.enemy('Atlas', '0804 S'), scene.enemy('Atlas', '0809 S')];
    a.fire(far).with({ maxNumber: 6 });
    expect(watch(scene, 1, () => [firedAt(a), heldBy(a).length])).toEqual([['', 4]]);
    a.fire(far).with({ maxNumber: 6, backup: 'B2' });
    expect(watch(scene, 1, () => firedAt(a))).toEqual(['B2']);
  });
});

it('kicks only in the rounds when a foe is adjacent', () => {
  const { scene, a, b } = duel('Hunchback', 'Atlas');
  const kicks = [507, 509, 508].map((at) => {
    b.set({ at });
    a.fire(b).order({ ifAdjacent: { attack: 'kick' } });
    play(scene);
    return [weaponsFired(a).includes('kick'), heldBy(a)];
  });
  expect(kicks).toEqual([
    [false, []],
    [true, []],
    [false, []],
  ]);
});

it('starts to withdraw after the round that cripples it', () => {
  const { scene, a, b } = duel('Hunchback', 'Atlas');
  const round = () => {
    a.fire(b).order({ withdrawIf: ['crippled'] });
    play(scene);
    return a.commander.withdrawing;
  };
  expect(round()).toBe(false);
  a.lose('LT');
  expect(round()).toBe(true);
});

it('turns "fall back" into a move by hand, each round', () => {
  const { scene, a, b } = duel('Hunchback', 'Atlas');
  const ranges = [1, 2].map(() => {
    a.order(turnUnder({ battle: scene.battle, orders: scene.orders, unit: a.now, order: { order: 'fall back' } })).fire(
      b,
    );
    play(scene);
    return gap(a, b);
  });
  expect(ranges[0]).toBe(7);
  expect(ranges[1]).toBeGreaterThanOrEqual(10);
});

describe('an order that cannot be carried out', () => {
  function warnings(order: StandingOrder, terrain = {}) {
    const scene = new Scene({ terrain });
    const unit = scene.mate('Hunchback', '0816 N');
    scene.mate('Wolverine', '0616 N');
    scene.enemy('Atlas', '0802 S');
    return orderWarnings(scene.battle, unit.now, order).join('\n');
  }

  it.each<[StandingOrder, string]>([
    [{ order: 'oppose', jump: true }, 'cannot jump'],
    [{ order: 'hold', terrain: 'hill' }, 'no hill that it can get to'],
    [{ order: 'hold', weapons: ['PPC'] }, 'no such weapon'],
    [{ order: 'hold', targets: [{ rule: 'jammer' }] }, 'counts as the jammer'],
    [{ order: 'spot', spotFor: 'A2' }, 'has no missiles that can use a spotter'],
    [{ order: 'oppose', from: 'B1', outOfRange: true }, 'from 22 it cannot fire back'],
    [{ order: 'hold', maxNumber: 2 }, 'hardly ever'],
  ])('says so: %o', (order, words) => expect(warnings(order)).toContain(words));

  it('names a waypoint with no way in, and ground that is far off', () => {
    expect(warnings({ order: 'advance', via: [810], at: 808 }, { '0810': { level: 9 } })).toContain('no way into 0810');
    expect(warnings({ order: 'hold', terrain: 'hill' }, { '0101': { level: 1 } })).toContain('the nearest is 0101');
  });

  it('has nothing to say of one that can', () => {
    const order: StandingOrder = {
      order: 'advance',
      via: [810],
      at: 808,
      weapons: ['AC/20'],
      maxNumber: 9,
      minRange: 3,
    };
    expect(warnings(order)).toBe('');
  });
});
