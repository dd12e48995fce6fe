import { describe, expect, it } from 'vitest';
import type { Terrain } from '../../src/rules/board/board.js';
import { salvosLeft } from '../../src/rules/units/ammo.js';
import { reasonWords } from '../../src/views/reasons.js';
import { ammoOf } from '../support/machines.js';
import { duel, type Piece, reasonsOf, Scene } from '../support/scene.js';

type Ground = Record<string, Partial<Terrain>>;

/** The number for its first shot, or why that is held. */
const odds = (piece: Piece) => {
  const { ordered } = piece.preview();
  return ordered?.shots[0]?.number ?? ordered?.held.map(({ why }) => reasonWords(why))[0];
};
const building = (height: number, cf = 40) => ({ building: { height, cf } });

describe('sight and terrain', () => {
  // biome-ignore format: a table
  it.each<[string, Ground, number | string]>([
    ['open ground', {}, 4],
    ['light woods between', { '0508': { woods: 1 } }, 5],
    ['heavy woods between', { '0508': { woods: 2 } }, 6],
    ['3 points of woods', { '0508': { woods: 2 }, '0507': { woods: 1 } }, 'sight blocked by woods'],
    ['2 points, and both units in heavy woods', { '0510': { woods: 2 }, '0508': { woods: 2 }, '0505': { woods: 2 } }, 8],
    ['a hill of 2 levels', { '0508': { level: 2 } }, 'sight blocked by a hill'],
    ['a building of 2 levels', { '0508': building(2) }, 'sight blocked by a building'],
    ['a low hill midway', { '0508': { level: 1 } }, 4],
    ['a low hill by the target', { '0506': { level: 1 } }, 5],
    ['a low building by the target', { '0506': building(1) }, 5],
    ['that hill, from above', { '0510': { level: 1 }, '0506': { level: 1 } }, 4],
    ['woods below a high attacker', { '0510': { level: 2 }, '0508': { woods: 2 } }, 4],
    ['woods by the target, from there', { '0510': { level: 2 }, '0506': { woods: 2 } }, 6],
    ['a wading target, from above', { '0510': { level: 3 }, '0505': { water: 1 } }, 5],
    ['a submerged target', { '0505': { water: 2 } }, 'sight blocked by water'],
  ])('across %s', (_, terrain, result) => {
    const { a, b } = duel('Griffin', 'Atlas', { range: 5, terrain });
    expect(odds(a.fire(b, 'PPC'))).toBe(result);
  });

  it('hides a vehicle behind a hill that only covers a mech', () => {
    const { a, b } = duel('Griffin', 'Vedette', { range: 5, terrain: { '0506': { level: 1 } } });
    expect(odds(a.fire(b, 'PPC'))).toBe('sight blocked by a hill');
  });

  it.each(['0609', '0610'])('gives the target the better side of a line along hex edges: woods in %s', (hex) => {
    const scene = new Scene({ terrain: { [hex]: { woods: 2 } } });
    expect(odds(scene.pc('Hunchback', '0510 NE').fire(scene.enemy('Atlas', '0710'), 'AC/20'))).toBe(6);
  });

  it('lets cover eat leg hits', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { terrain: { '0508': { level: 1 } } });
    a.fire(b, 'AC/20', 'Medium Laser');
    scene.play({ location: [5, 6] });
    expect(b.events('covered')).toMatchObject([{ location: 'RL', points: 20 }]);
    expect([b.damage, b.checks('piloting')]).toEqual([['RT 5'], []]);
  });

  it("blocks the mech's own leg weapons with that cover", () => {
    const { a, b } = duel('Wasp', 'Atlas', { terrain: { '0509': { level: 1 } } });
    expect(odds(a.fire(b, 'SRM 2'))).toBe('blocked by its own cover');
  });
});

describe('the target number', () => {
  it.each([
    [1, 7],
    [3, 5],
    [4, 4],
    [6, 4],
    [7, 6],
    [9, 6],
  ])('for a PPC at %i hexes is %i', (range, number) => {
    const { a, b } = duel('Griffin', 'Atlas', { range });
    expect(odds(a.fire(b, 'PPC'))).toBe(number);
  });

  it('is +4 at long range, and nothing beyond it', () => {
    const [near, far] = [duel('Hunchback', 'Atlas'), duel('Hunchback', 'Atlas', { range: 4 })];
    expect([near, far].map(({ a, b }) => odds(a.fire(b, 'Small Laser')))).toEqual([8, 'out of range']);
  });

  it.each([
    ['stay', 4],
    ['F', 5],
    ['RRRRRR', 6],
    ['jump to 0509 facing N', 7],
  ])('after %s is %i', (path, number) => {
    const { a, b } = duel('Wolverine', 'Atlas');
    expect(odds(a.move(path).fire(b, 'Medium Laser'))).toBe(number);
  });

  // biome-ignore format: a table
  it.each([[2, 4], [3, 5], [4, 5], [5, 6], [6, 6], [7, 7], [9, 7], [10, 8], [17, 8], [18, 9], [24, 9], [25, 10]])(
    'against a target that moved %i hexes is %i', (hexes, number) => {
    const { a, b } = duel('Hunchback', 'Locust');
    b.set({ moved: { mode: 'run', hexes, heat: 2 } });
    expect(odds(a.fire(b, 'AC/20'))).toBe(number);
  });

  it.each([
    [{ moved: { mode: 'jump', hexes: 3, heat: 3 } }, 3, 6],
    [{ shutdown: true }, 3, 0],
    [{ unconscious: true }, 3, 0],
    [{ prone: true }, 1, 2],
    [{ prone: true }, 2, 5],
  ] as const)('against %o at %i hexes is %i', (state, range, number) => {
    const { a, b } = duel('Hunchback', 'Wasp', { range });
    b.set(state);
    expect(odds(a.fire(b, 'AC/20'))).toBe(number);
  });

  it("keeps its reasons, the battle's own modifier among them, and is met by an equal roll", () => {
    const rules = { modifier: { label: 'dusk', value: 1 } };
    const { scene, a, b } = duel('Hunchback', 'Atlas', { range: 5, rules, terrain: { '0505': { woods: 1 } } });
    a.move('F').fire(b, 'Medium Laser', 'Medium Laser');
    scene.play({ 'to-hit': [9, 8] });
    const [hit, miss] = a.events('attack');
    expect(reasonsOf(hit)).toEqual({ gunnery: 4, walked: 1, dusk: 1, 'medium range': 2, 'in light woods': 1 });
    expect([hit?.hit, miss?.hit]).toEqual([true, false]);
  });

  it('adds 2 when prone, and props the mech on the arm that it needs less', () => {
    const { scene, a, b } = duel('Marauder', 'Atlas', { range: 4 });
    a.set({ prone: true }).fire(b, 'PPC@LA', 'Medium Laser@RA', 'AC/5');
    scene.play();
    expect(a.attacks).toEqual(['PPC at B1 on 6', 'AC/5 at B1 on 6']);
    expect(a.events('held')).toMatchObject([{ why: 'that arm is propping the mech up' }]);
  });

  it('lets a prone mech fire no leg weapon, and nothing without both arms', () => {
    const { a, b } = duel('Wasp', 'Hunchback');
    expect(odds(a.set({ prone: true }).fire(b, 'SRM 2'))).toBe('a leg weapon, while prone');
    expect(odds(b.set({ prone: true }).lose('LA').fire(a, 'AC/20'))).toBe('prone, without both arms');
  });
});

describe('arcs', () => {
  const facing = (name: string, compass: string) => {
    const scene = new Scene();
    return { scene, a: scene.pc(name, `0510 ${compass}`), b: scene.enemy('Atlas', '0507 S') };
  };

  it.each([
    ['NW', 'AC/20', 4],
    ['SW', 'AC/20', 'out of arc'],
    ['SW', 'Medium Laser@RA', 4],
    ['SW', 'Medium Laser@LA', 'out of arc'],
    ['SE', 'Medium Laser@LA', 4],
    ['S', 'Medium Laser@RA', 'out of arc'],
  ])('facing %s with no twist, %s at a foe to the north: %s', (compass, weapon, result) => {
    const { a, b } = facing('Hunchback', compass);
    expect(odds(a.fire(b, weapon).with({ twist: 'none' }))).toBe(result);
  });

  it('fires a rear mount to the rear', () => {
    const { a, b } = facing('Archer', 'S');
    expect(odds(a.fire(b, 'Medium Laser@CT'))).toBe(4);
  });

  it('twists when that helps, but the legs stay where they are', () => {
    const { scene, a, b } = facing('Wasp', 'SE');
    a.fire(b, 'Medium Laser', 'SRM 2');
    scene.play();
    expect([a.events('twisted')[0]?.twist, a.attacks, a.place]).toEqual([
      'left',
      ['Medium Laser at B1 on 4'],
      '0510 SE',
    ]);
  });

  it('never twists a mech that is marked as unable to', () => {
    const { a, b } = facing('Hunchback', 'SW');
    a.mech.design = { ...a.mech.design, canTwist: false };
    expect(odds(a.fire(b, 'AC/20').with({ twist: 'right' }))).toBe('out of arc');
  });

  it('flips arms that have no lower arm or hand, and no others', () => {
    const [rifleman, warhammer] = [facing('Rifleman', 'S'), facing('Warhammer', 'S')];
    rifleman.a.fire(rifleman.b, 'Large Laser', 'Large Laser', 'Medium Laser');
    rifleman.scene.play();
    expect(rifleman.a.events('twisted')[0]?.twist).toBe('flip');
    expect(rifleman.a.attacks).toEqual(['Large Laser at B1 on 4', 'Large Laser at B1 on 4']);
    expect(odds(warhammer.a.fire(warhammer.b, 'PPC').with({ twist: 'flip' }))).toBe('out of arc');
  });

  it.each([
    ['S', 'CT'],
    ['SW', 'CT'],
    ['NW', 'LT'],
    ['NE', 'RT'],
    ['N', 'CTR'],
  ])('strikes a mech facing %s, from the south, on %s', (compass, face) => {
    const scene = new Scene();
    const b = scene.enemy('Atlas', `0507 ${compass}`);
    scene.pc('Hunchback', '0510').fire(b, 'Medium Laser');
    scene.play();
    expect(b.damage).toEqual([`${face} 5`]);
  });
});

describe('second targets', () => {
  it('cost +1 ahead and +2 aside, and the first one ahead is the primary', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    const [near, aside] = [scene.enemy('Atlas', '0509'), scene.enemy('Atlas', '0610')];
    a.fire(aside, 'Medium Laser@RA').fire(b, 'AC/20').fire(near, 'Small Laser').with({ twist: 'none' });
    scene.play();
    expect(a.attacks).toEqual(['Medium Laser at B3 on 6', 'AC/20 at B1 on 4', 'Small Laser at B2 on 5']);
  });

  it('cost nothing when the first draws no fire, or is the same unit', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    a.fire(scene.enemy('Atlas', '0501'), 'Small Laser').fire(b, 'AC/20').fire(b, 'Medium Laser');
    scene.play();
    expect(a.attacks).toEqual(['AC/20 at B1 on 4', 'Medium Laser at B1 on 4']);
  });

  it('never fire a weapon twice, or one that the mech lacks', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas');
    const other = scene.enemy('Atlas', '0508');
    a.with({ volleys: [b, other].map(({ id }) => ({ target: id, weapons: [0, 0, 40] })) });
    scene.play();
    expect(a.attacks).toEqual(['AC/20 at B1 on 4']);
  });
});

describe('indirect fire', () => {
  const behindTheHill = (terrain: Ground = {}) => {
    const fight = duel('Catapult', 'Atlas', { range: 7, terrain: { '0508': { level: 3 }, ...terrain } });
    fight.a.fire(fight.b, 'LRM 15', 'Medium Laser');
    return { ...fight, spotter: fight.scene.pc('Wasp', '0506').order({ spot: fight.b.id }) };
  };

  it('is +1 for LRMs alone, while the spotter holds its fire', () => {
    const { scene, a, spotter } = behindTheHill();
    scene.play();
    expect(a.events('attack')).toMatchObject([{ weapon: 'LRM 15', kind: 'indirect', number: 5 }]);
    expect(spotter.attacks).toEqual([]);
  });

  it("counts the spotter's movement, terrain and fire, and costs the spotter +1", () => {
    const { scene, a, b, spotter } = behindTheHill({ '0504': { woods: 1 } });
    spotter.move('RL').fire(b, 'Medium Laser');
    scene.play();
    const added = { indirect: 1, 'spotter fired': 1, 'spotter walked': 1, 'through light woods': 1 };
    expect(reasonsOf(a.events('attack')[0])).toEqual({ gunnery: 4, ...added });
    expect(reasonsOf(spotter.events('attack')[0])).toMatchObject({ spotting: 1 });
  });

  it('does not count a spotter as firing because the launcher spots too', () => {
    const { scene, a } = behindTheHill();
    a.order({ spot: scene.enemy('Wasp', '0512').id });
    scene.play();
    expect(reasonsOf(a.events('attack')[0])).toEqual({ gunnery: 4, spotting: 1, indirect: 1 });
  });

  it('gives way to sight of its own', () => {
    const { scene, a } = behindTheHill({ '0508': { woods: 2 } });
    scene.play();
    expect(a.events('attack')[0]).toMatchObject({ kind: 'direct', number: 6 });
  });

  it('needs a spotter that can see, and says when it cannot', () => {
    const { scene, a, spotter } = behindTheHill({ '0505': { level: 2 } });
    scene.play();
    expect(a.attacks).toEqual([]);
    expect(spotter.events('held')).toMatchObject([{ weapon: 'spotting', why: 'sight blocked by a hill' }]);
  });
});

describe('missiles and ammo', () => {
  it.each([
    ['Archer', 'LRM 20', 7, ['CT 5', 'CT 5', 'CT 2']],
    ['Archer', 'LRM 20', 2, ['CT 5', 'CT 1']],
    ['Wolverine', 'SRM 6', 4, ['CT 2', 'CT 2', 'CT 2']],
  ])("lands an %s's %s on a cluster roll of %i as %j", (name, weapon, cluster, damage) => {
    const { scene, a, b } = duel(name, 'Atlas', { range: 7 });
    a.fire(b, weapon);
    scene.play({ cluster });
    expect(b.damage).toEqual(damage);
  });

  it('spends a salvo a shot, hit or miss, from the emptier bin', () => {
    const { scene, a, b } = duel('Catapult', 'Atlas', { range: 7 });
    a.load(8, 3).fire(b, 'LRM 15', 'LRM 15');
    scene.play({ 'to-hit': [2, 11] });
    expect(ammoOf(a.now)).toEqual([8, 1]);
  });

  it('fires only one of two launchers on the last salvo, and makes only its heat', () => {
    const { scene, a, b } = duel('Catapult', 'Atlas', { range: 7 });
    a.load(0, 1).fire(b, 'LRM 15', 'LRM 15');
    scene.play();
    expect([a.attacks.length, a.events('held')[0]?.why, salvosLeft(a.now, 'LRM 15')]).toEqual([1, 'out of ammo', 0]);
    expect(reasonsOf(a.events('heat')[0])).toMatchObject({ weapons: 5 });
  });
});

describe('buildings', () => {
  it('are shot at −4, and fall to rubble that blocks no more', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { terrain: { '0508': building(3, 25) } });
    a.fire(508, 'AC/20');
    scene.play();
    expect([a.attacks, scene.events('building-hit')[0]?.left]).toEqual([['AC/20 at 508 on 0'], 5]);
    a.fire(508, 'AC/20', 'Medium Laser');
    scene.play();
    expect(scene.events('building-hit')).toMatchObject([{ points: 5, left: 0 }]);
    expect([odds(a.fire(b, 'AC/20')), a.tries('FF')]).toEqual([4, 'walk 3']);
  });
});
