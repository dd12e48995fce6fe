// Each kind of order, carried out over several rounds.

import { describe, expect, it } from 'vitest';
import { distance } from '../../src/rules/board/hex.js';
import { restricted, type StandingOrder } from '../../src/tactics/standingOrder.js';
import { type Piece, Scene } from '../support/scene.js';
import { firedAt, gap, heldBy, play, ridge, watch, weaponsFired } from './watching.js';

type Setting = ConstructorParameters<typeof Scene>[0];

/** The four ways in which a unit comes to be under a standing order. */
const POSTS: Record<string, (scene: Scene, name: string, place: string, order: StandingOrder) => Piece> = {
  'lance mate': (scene, name, place, standing) => scene.mate(name, place).order({ standing }),
  ghost: (scene, name, place, standing) => scene.pc(name, place).order({ standing }),
  robot(scene, name, place, standing) {
    const owner = scene.pc('Wasp', '1617 N', { modules: ['controller'], order: { order: 'hold', holdFire: true } });
    return scene.mate(name, place, { robot: true, leader: owner.id }).order({ standing });
  },
  'robot on its back-up order': (scene, name, place, backup) => scene.mate(name, place, { robot: true, backup }),
};

describe.each(Object.entries(POSTS))('a %s', (_who, post) => {
  function field(name: string, place: string, order: StandingOrder, setting: Setting = {}) {
    const scene = new Scene({ computer: ['players'], ...setting });
    return { scene, unit: post(scene, name, place, order) };
  }

  it('fires on the first of its targets that it can hit, and goes on down the list', () => {
    const { scene, unit } = field(
      'Wolverine',
      '0812 N',
      { order: 'hold', targets: ['B1', 'B2', 'B3'] },
      { terrain: ridge(5, 1, 16) },
    );
    const [hidden, second] = [scene.enemy('Atlas', '0802 S'), scene.enemy('Atlas', '0606 S')];
    scene.enemy('Atlas', '1007 S');
    scene.enemy('Locust', '0810 S');
    expect(watch(scene, 2, () => unit.events('attack')[0]?.target)).toEqual(['B2', 'B2']);
    second.set({ fate: 'destroyed' });
    expect(watch(scene, 1, () => unit.events('attack')[0]?.target)).toEqual(['B3']);
    hidden.set({ at: 807 });
    expect(watch(scene, 1, () => firedAt(unit))).toEqual(['B1']);
  });

  it.each([
    [{ rule: 'nearest' }, 'B1'],
    [{ rule: 'weakest' }, 'B2'],
    [{ rule: 'boss' }, 'B3'],
    [{ rule: 'jammer' }, 'B4'],
    [{ rule: 'kind', kind: 'tank' }, 'B5'],
  ] as const)('finds %o', (choice, wanted) => {
    const { scene, unit } = field('Wolverine', '0412 N', { order: 'hold', targets: [choice] });
    scene.enemy('Atlas', '0409 S');
    scene.enemy('Atlas', '0207 S').strip('LA', 'RA');
    scene.enemy('Atlas', '0307 S', { role: 'boss' });
    scene.enemy('Atlas', '0507 S', { modules: ['jammer'] });
    scene.enemy('Vedette', '0607 S');
    expect(watch(scene, 3, () => firedAt(unit))).toEqual([wanted, wanted, wanted]);
  });

  it("shares a friend's target as that changes", () => {
    const scene = new Scene({ computer: ['players'] });
    const friend = scene.pc('Wolverine', '0612 N');
    const unit = post(scene, 'Wolverine', '0812 N', {
      order: 'hold',
      targets: [{ rule: 'target of', friend: friend.id }],
    });
    const foes = [scene.enemy('Atlas', '0606 S'), scene.enemy('Atlas', '0809 S'), scene.enemy('Atlas', '1006 S')];
    for (const foe of foes.toReversed()) {
      friend.fire(foe);
      expect(watch(scene, 1, () => firedAt(unit))).toEqual([foe.id]);
    }
  });

  it('holds what needs more than its ceiling, and says so', () => {
    const { scene, unit } = field('Wolverine', '0812 N', { order: 'hold', maxNumber: 6 });
    const foe = scene.enemy('Atlas', '0804 S');
    play(scene);
    expect(unit.attacks).toEqual(['AC/5 at B1 on 6']);
    expect(heldBy(unit)).toContain('SRM 6: told to fire only on 6 or less');
    foe.set({ at: 807 });
    expect(watch(scene, 2, () => weaponsFired(unit).length)).toEqual([3, 3]);
  });

  it('closes until it can fire under its ceiling', () => {
    const { scene, unit } = field('Hunchback', '0816 N', { order: 'oppose', maxNumber: 5 });
    scene.enemy('Atlas', '0802 S');
    const numbers = watch(scene, 5, () => unit.events('attack').map(({ number }) => number));
    expect(numbers.at(-1)).not.toEqual([]);
    expect(Math.max(...numbers.flat())).toBeLessThanOrEqual(5);
  });

  it('spends no ammo on long odds, but fires its lasers', () => {
    const { scene, unit } = field('Hunchback', '0812 N', { order: 'hold', maxAmmoNumber: 7 });
    scene.enemy('Atlas', '0804 S');
    expect(watch(scene, 2, () => weaponsFired(unit).join())).toEqual(Array(2).fill('Medium Laser,Medium Laser'));
    expect(heldBy(unit)).toEqual(['AC/20: told to spend ammo only on 7 or less']);
  });

  it('keeps under its ceiling on heat', () => {
    const { scene, unit } = field('Warhammer', '0812 N', { order: 'hold', maxHeat: 0 });
    scene.enemy('Atlas', '0803 S');
    expect(watch(scene, 3, () => [unit.now.heat, weaponsFired(unit).includes('PPC')])).toEqual(
      Array(3).fill([0, true]),
    );
    expect(heldBy(unit)).toContain('PPC: told to keep heat at 0 or less');
  });

  it('fires only its chosen weapons, until it has none of them left', () => {
    const { scene, unit } = field('Hunchback', '0812 N', { order: 'hold', weapons: ['AC/20'] });
    unit.load(2, 0);
    scene.enemy('Atlas', '0809 S');
    expect(watch(scene, 3, () => weaponsFired(unit)[0])).toEqual(['AC/20', 'AC/20', 'Medium Laser']);
  });

  it('makes an alpha strike whenever it has cooled', () => {
    const { scene, unit } = field('Warhammer', '0812 N', { order: 'hold', alpha: true });
    scene.enemy('Atlas', '0809 S');
    const rounds = watch(scene, 4, () => ({ fired: weaponsFired(unit).length, heat: unit.now.heat }));
    expect(rounds[0]).toEqual({ fired: 9, heat: 14 });
    expect(rounds[1]?.heat).toBeLessThan(14);
    expect(rounds[2]?.fired).toBe(9);
  });

  it('holds its fire until the foe is near enough', () => {
    const { scene, unit } = field('Wolverine', '0816 N', { order: 'hold', fireWithin: 6 });
    const foe = scene.enemy('Atlas', '0804 S');
    const fired = [804, 807, 810].map((at) => {
      foe.set({ at });
      play(scene);
      return unit.attacks.length > 0 || heldBy(unit)[0];
    });
    expect(fired).toEqual(['AC/5: told to wait for range 6', 'AC/5: told to wait for range 6', true]);
  });

  it('keeps its distance from a foe that comes on, still firing', () => {
    const order: StandingOrder = { order: 'oppose', from: 'B1', minRange: 7 };
    const { scene, unit } = field('Wolverine', '0809 N', order);
    const foe = scene.enemy('Atlas', '0804 S');
    for (const at of [804, 806, 808, 810]) {
      foe.set({ at });
      play(scene);
      expect(gap(unit, foe)).toBeGreaterThanOrEqual(7);
      expect(firedAt(unit)).toBe('B1');
    }
  });

  it("stays out of a foe's range, and fires from just beyond it", () => {
    const { scene, unit } = field('Griffin', '0808 N', { order: 'oppose', from: 'B1', outOfRange: true });
    const foe = scene.enemy('Hunchback', '0802 S');
    for (const [range, target] of watch(scene, 4, () => [gap(unit, foe), firedAt(unit)] as const)) {
      expect(range).toBeGreaterThan(9);
      expect(target).toBe('B1');
    }
  });

  it('Holds until its range is broken, and then gives only what it must', () => {
    const { scene, unit } = field('Wolverine', '0810 N', { order: 'hold', minRange: 6 });
    const foe = scene.enemy('Atlas', '0802 S');
    expect(watch(scene, 2, () => unit.now.at)).toEqual([810, 810]);
    foe.set({ at: 806 });
    expect(watch(scene, 2, () => gap(unit, foe))).toEqual([6, 6]);
  });

  it('closes to its range, even when its weapons would rather not', () => {
    const { scene, unit } = field('Catapult', '0816 N', { order: 'oppose', target: 'B1', maxRange: 3 });
    const foe = scene.enemy('Atlas', '0802 S');
    for (const range of watch(scene, 5, () => gap(unit, foe)).slice(2)) expect([2, 3]).toContain(range);
  });

  it('falls back firing, and stays on the map', () => {
    const { scene, unit } = field('Wolverine', '0806 N', { order: 'fall back' });
    const foe = scene.enemy('Atlas', '0803 S');
    const rounds = watch(scene, 6, () => ({ range: gap(unit, foe), target: firedAt(unit) }));
    expect(rounds[0]?.range).toBeGreaterThanOrEqual(7);
    expect(rounds[1]?.range).toBeGreaterThanOrEqual(11);
    expect(rounds.map(({ range }) => range)).toEqual(rounds.map(({ range }) => range).toSorted((a, b) => a - b));
    expect([rounds[0]?.target, rounds[1]?.target, unit.now.fate]).toEqual(['B1', 'B1', null]);
  });

  it('gets away from the foe that it was told to, though another is nearer', () => {
    const { scene, unit } = field('Hunchback', '0809 N', { order: 'fall back', from: 'B1' });
    const foe = scene.enemy('Atlas', '0815 N');
    scene.enemy('Locust', '1209 N');
    expect(watch(scene, 3, () => gap(unit, foe)).at(-1)).toBeGreaterThanOrEqual(13);
  });

  it('goes to the hill and stays on it', () => {
    const terrain = { '0410': { level: 1 }, '0409': { level: 2 } };
    const { scene, unit } = field('Hunchback', '0814 N', { order: 'hold', terrain: 'hill' }, { terrain });
    scene.enemy('Atlas', '0803 S');
    expect(watch(scene, 5, () => unit.now.at).slice(2)).toEqual([409, 409, 409]);
  });

  it('finds a sight of the foe, then keeps still and quiet while a friend lobs missiles', () => {
    const scene = new Scene({ computer: ['players'], terrain: ridge(11, 5, 11) });
    const launcher = scene.mate('Catapult', '0814 N', { order: { order: 'hold' } });
    const unit = post(scene, 'Locust', '0913 N', { order: 'spot', spotFor: launcher.id });
    scene.enemy('Atlas', '0803 S');
    const rounds = watch(scene, 4, () => ({
      spots: unit.events('spotted')[0]?.target,
      lobbed: launcher.events('attack').filter(({ kind }) => kind === 'indirect').length,
      fired: unit.attacks.length,
      mode: unit.events('moved')[0]?.mode,
    }));
    expect(rounds.slice(2)).toEqual(Array(2).fill({ spots: 'B1', lobbed: 2, fired: 0, mode: undefined }));
  });

  it('passes its waypoints in order, without stopping at each, and Holds at the last', () => {
    const { scene, unit } = field('Hunchback', '0816 N', { order: 'advance', via: [814, 812, 412], at: 416 });
    scene.enemy('Atlas', '1501 S');
    const paths = watch(scene, 6, () => unit.events('moved')[0]?.path.slice(1) ?? []);
    expect(paths[0]).toEqual(expect.arrayContaining([814, 812]));
    expect(paths.flat().filter((hex) => [814, 812, 412, 416].includes(hex))).toEqual([814, 812, 412, 416]);
    expect(unit.now.at).toBe(416);
  });

  it('gets past a waypoint that it cannot enter, or that a foe stands in', () => {
    const terrain = { '0814': { level: 9 } };
    const { scene, unit } = field('Hunchback', '0816 N', { order: 'advance', via: [814, 610], at: 316 }, { terrain });
    const foe = scene.enemy('Atlas', '0610 S');
    const paths = watch(scene, 6, () => unit.events('moved')[0]?.path ?? []);
    expect(paths.flat().some((hex) => distance(hex, foe.now.at) === 1)).toBe(true);
    expect(unit.now.at).toBe(316);
  });

  it.each([
    ['limb', (unit: Piece) => unit.lose('LA')],
    ['crippled', (unit: Piece) => unit.cripple('CT', 'engine', 'gyro')],
  ] as const)('fights on until it must withdraw: %s', (cause, hurt) => {
    const { scene, unit } = field('Wolverine', '0810 N', { order: 'hold', withdrawIf: [cause] });
    scene.enemy('Atlas', '0803 S');
    unit.strip('LA', 'CT');
    expect(watch(scene, 2, () => unit.now.at)).toEqual([810, 810]);
    hurt(unit);
    for (let round = 0; round < 4 && unit.now.fate === null; round++) play(scene);
    expect(unit.now.fate).toBe('withdrawn');
  });

  it('walks all the way when told not to run', () => {
    const { scene, unit } = field('Hunchback', '0816 N', { order: 'advance', via: [813], at: 804, run: false });
    scene.enemy('Atlas', '1501 S');
    expect(watch(scene, 3, () => unit.events('moved')[0]?.mode)).toEqual(['walk', 'walk', 'walk']);
    expect(unit.now.at).toBe(804);
  });

  it('strikes no blow when told not to', () => {
    const blowsUnder = (order: StandingOrder) => {
      const { scene, unit } = field('Hunchback', '0806 N', order);
      scene.enemy('Atlas', '0805 S');
      return watch(scene, 2, () => unit.events('attack').filter(({ kind }) => kind === 'melee').length);
    };
    expect(blowsUnder({ order: 'hold' })).toEqual([1, 1]);
    expect(blowsUnder({ order: 'hold', noMelee: true })).toEqual([0, 0]);
    expect(blowsUnder({ order: 'assault', noMelee: true })).toEqual([0, 0]);
  });
});

describe('the order that stands', () => {
  it('goes on along its route under a cease-fire, and fires again when that is lifted', () => {
    const scene = new Scene({ computer: ['players'] });
    const unit = scene
      .mate('Wolverine', '0816 N')
      .order({ standing: { order: 'advance', via: [813], at: 802, jump: false } });
    scene.enemy('Atlas', '1003 S');
    play(scene);
    unit.order({ standing: restricted(unit.commander.order, { holdFire: true }) });
    play(scene);
    expect([unit.now.at, unit.attacks]).toEqual([802, []]);
    unit.order({ standing: restricted(unit.commander.order, { holdFire: false }) });
    expect(watch(scene, 1, () => [unit.now.at, firedAt(unit)])).toEqual([[802, 'B1']]);
  });

  it('is plain again once its restrictions are lifted', () => {
    const plain: StandingOrder = { order: 'assault', target: 'B1' };
    const bound = restricted(plain, { run: false, noMelee: true, withdrawIf: ['limb'] });
    expect(restricted(bound, { run: true, noMelee: false, withdrawIf: [] })).toEqual(plain);
    expect(restricted(plain, { ignore: ['B1'] })).toEqual({ order: 'assault', ignore: ['B1'] });
  });

  it('gives way, ceilings and all, to a failure of Discipline', () => {
    const scene = new Scene({ computer: ['players'], rules: { commandRolls: true } });
    const unit = scene.mate('Hunchback', '0810 N', { nature: 'brash', order: { order: 'fall back', maxNumber: 2 } });
    const foe = scene.enemy('Atlas', '0804 S');
    scene.play({ 'A1 discipline': 12, 'to-hit': 2 });
    expect(gap(unit, foe)).toBeLessThan(6);
    expect(firedAt(unit)).toBe('B1');
  });

  it.each<StandingOrder>([
    { order: 'fall back' },
    { order: 'spot', target: 'B1' },
    { order: 'oppose', targets: [{ rule: 'weakest' }] },
    { order: 'hold', maxNumber: 9 },
    { order: 'advance', via: [809], at: 808 },
    { order: 'hold', withdrawIf: ['crippled'] },
    { order: 'oppose', run: false },
  ])('is bespoke for a mercenary: %o', (order) => {
    const scene = new Scene({ computer: ['players'], rules: { commandRolls: true } });
    const unit = scene.mate('Hunchback', '0810 N', { role: 'mercenary', order });
    scene.enemy('Atlas', '0802 S');
    play(scene);
    const [roll] = unit.events('discipline');
    expect([...(roll?.modifiers ?? []), ...(roll?.rollModifiers ?? [])]).toContainEqual({
      reason: 'bespoke-order',
      value: -1,
    });
  });

  it('has a lance mate say once why it withdraws', () => {
    const scene = new Scene({ computer: ['players'] });
    const unit = scene.mate('Hunchback', '0804 N', { order: { order: 'hold', withdrawIf: ['limb'] } }).lose('LA');
    scene.enemy('Atlas', '0802 S');
    expect(watch(scene, 2, () => unit.events('withdrawing').map(({ because }) => because))).toEqual([['limb'], []]);
  });
});
