import { describe, expect, it } from 'vitest';
import type { WeaponName } from '../../../src/rules/equipment/catalogue.js';
import type { Munition } from '../../../src/rules/equipment/rows.js';
import { ammoOf } from '../../support/machines.js';
import { rig, tank, ton } from '../../support/rigs.js';
import { duel, type Piece, reasonsOf } from '../../support/scene.js';

const armed = (weapon: WeaponName, munitions: Munition[] = ['standard'], chassis: Parameters<typeof rig>[1] = {}) =>
  rig({ RT: [weapon], LT: munitions.map((munition) => ton(weapon, munition)) }, chassis);

const ratesOf = (piece: Piece) => piece.events('attack').map(({ rate = 1 }) => rate);
const SPRINTED = { moved: { mode: 'run', hexes: 7, heat: 0 } } as const;

describe('an Ultra autocannon', () => {
  it('pays for two shots, and places each hit apart', () => {
    const { scene, a, b } = duel(armed('Ultra AC/10'), rig());
    a.fire(b, 'Ultra AC/10');
    scene.play({ cluster: 8, location: [6, 8] });
    expect([b.damage, a.weaponHeat, ammoOf(a.now)]).toEqual([['RT 10', 'LT 10'], 8, [8]]);
  });

  it.each([
    [8, 2],
    [9, 1],
  ])('at a number of %i fires %i unasked', (gunnery, rate) => {
    const { scene, a, b } = duel(armed('Ultra AC/10'), rig());
    a.set({ pilot: { ...a.now.pilot, gunnery: gunnery - 1 } })
      .move('L R')
      .fire(b);
    scene.play();
    expect(a.events('attack')).toMatchObject([{ number: gunnery }]);
    expect(ratesOf(a)).toEqual([rate]);
  });

  it('jams for the battle on a natural 2 with two shots, and never with one', () => {
    const { scene, a, b } = duel(armed('Ultra AC/10'), rig());
    a.fire(b, 'Ultra AC/10').with({ loadings: [{ weapon: 0, rate: 1 }] });
    expect(scene.play({ 'to-hit': 2 }).events('misfed')).toEqual([]);
    a.fire(b, 'Ultra AC/10');
    expect(scene.play({ 'to-hit': 2 }).events('misfed')).toMatchObject([{ forGood: true }]);
    a.with({});
    scene.play();
    expect(a.checks('unjam')).toEqual([]);
    a.fire(b, 'Ultra AC/10');
    expect(a.preview().ordered?.held).toMatchObject([{ why: 'jammed' }]);
  });

  it('fires one shot, and not none, when two would run hot', () => {
    const { scene, a, b } = duel(armed('Ultra AC/20', ['standard'], { heatSinks: 10 }), rig());
    a.fire(b);
    scene.play();
    expect(ratesOf(a)).toEqual([1]);
  });

  it('shares out the last shells', () => {
    const { scene, a, b } = duel(rig({ RT: ['Ultra AC/2', 'Ultra AC/2', ton('Ultra AC/2')] }), rig());
    a.load(3).fire(b);
    scene.play();
    expect([ratesOf(a), ammoOf(a.now)]).toEqual([[2, 1], [0]]);
  });
});

describe('a rotary autocannon', () => {
  const firing = (rate?: number) => {
    const fight = duel(armed('Rotary AC/5'), rig());
    fight.a.fire(fight.b, 'Rotary AC/5').with({ loadings: [{ weapon: 0, rate }] });
    return fight;
  };

  it('fires 3 shots unasked, and what it has left when asked for more', () => {
    const [usual, short] = [firing(), firing(6)];
    short.a.load(4);
    for (const { scene } of [usual, short]) scene.play();
    expect([ratesOf(usual.a), ratesOf(short.a)]).toEqual([[3], [4]]);
  });

  it.each([
    [2, 2],
    [3, 2],
    [4, 3],
    [5, 3],
    [6, 4],
  ])('at %i shots jams on up to %i', (rate, jamsOn) => {
    const [jammed, clear] = [firing(rate), firing(rate)];
    expect(jammed.scene.play({ 'to-hit': jamsOn }).events('misfed')).toMatchObject([{ forGood: false }]);
    expect([jammed.a.events('attack')[0]?.hit, ammoOf(jammed.a.now)]).toEqual([jamsOn >= 4, [20 - rate]]);
    expect(clear.scene.play({ 'to-hit': jamsOn + 1 }).events('misfed')).toEqual([]);
  });

  it('is cleared on Gunnery + 3, by a unit that neither runs nor fires', () => {
    const { scene, a, b } = duel(rig({ RT: ['Rotary AC/5', ton('Rotary AC/5'), 'Medium Laser'] }), rig());
    const rolls = (script = {}) => scene.play(script) && a.checks('unjam');
    a.fire(b, 'Rotary AC/5');
    expect(rolls({ 'to-hit': 2 })).toEqual([]);
    a.fire(b, 'Medium Laser');
    expect(rolls()).toEqual([]);
    a.move('L L L R R R').with({});
    expect(rolls()).toEqual([]);
    a.move('L R').with({});
    expect(rolls({ unjam: 6 })).toEqual(['Rotary AC/5 7']);
    a.with({});
    expect(rolls({ unjam: 7 })).toEqual(['Rotary AC/5 7']);
    a.fire(b, 'Rotary AC/5');
    scene.play();
    expect(a.attacks).toEqual(['Rotary AC/5 at B1 on 4']);
  });
});

describe('a heavy gauss rifle', () => {
  const mech = (tons: number) => armed('Heavy Gauss Rifle', ['standard'], { tons });

  it.each([
    [35, 7],
    [55, 6],
    [75, 5],
    [80, 4],
  ])('makes a %i-ton mech that moved roll %i to stay up', (tons, number) => {
    const { scene, a, b } = duel(mech(tons), rig(), { range: 8 });
    a.move('F').fire(b, 'Heavy Gauss Rifle');
    scene.play({ 'A1 piloting': number - 1 });
    expect([a.events('check')[0]?.number, a.now.prone]).toEqual([number, true]);
  });

  it('needs no roll standing still, and is not fired unasked on the move', () => {
    const { scene, a, b } = duel(mech(50), rig(), { range: 6, computer: ['players'] });
    a.fire(b);
    scene.play();
    expect([b.damage, a.checks('piloting')]).toEqual([['CT 25'], []]);
    a.move('B').fire(b);
    expect(a.preview().declaration).toMatchObject({ shots: [], held: [{ why: 'risks-a-fall' }] });
    scene.orders = {};
    a.move('B');
    scene.play();
    expect(a.attacks).toEqual([]);
  });
});

describe('autocannon munitions', () => {
  it('precision takes up to 2 off the target’s movement, and is kept while standard does as well', () => {
    const { scene, a, b } = duel(armed('AC/10', ['standard', 'precision']), rig());
    const shots = [7, 3, 0].map((hexes) => {
      b.set({ moved: { mode: 'run', hexes, heat: 0 } });
      a.fire(b);
      return scene
        .play({ 'to-hit': 2 })
        .events('attack')
        .map(({ munition, number }) => [munition, number]);
    });
    expect(shots.flat()).toEqual([
      ['precision', 5],
      ['precision', 4],
      [undefined, 4],
    ]);
    expect(ammoOf(a.now)).toEqual([9, 3]);
  });

  it('a second gun takes standard shells when the first has had the last precision one', () => {
    const { scene, a, b } = duel(rig({ RT: ['AC/5', 'AC/5', ton('AC/5'), ton('AC/5', 'precision')] }), rig());
    b.set(SPRINTED);
    a.load(20, 1).fire(b);
    expect(
      scene
        .play()
        .events('attack')
        .map(({ munition }) => munition),
    ).toEqual(['precision', undefined]);
  });

  it.each([
    ['AC/20', -1],
    ['AC/10', -2],
    ['AC/5', -3],
    ['AC/2', -4],
  ] as const)('armour-piercing shells from an %s roll for criticals at %i', (weapon, modifier) => {
    const { scene, a, b } = duel(armed(weapon, ['armour-piercing']), rig());
    a.fire(b);
    scene.play({ critical: 8 - modifier });
    expect(Object.values(reasonsOf(a.events('attack')[0]))).toContain(1);
    expect(b.events('critical-check')).toMatchObject([{ modifier }]);
    expect(b.events('critical')).toHaveLength(1);
  });

  it('they pierce a vehicle too', () => {
    const { scene, a, b } = duel(armed('AC/10', ['armour-piercing']), tank());
    a.fire(b);
    scene.play({ critical: 8 });
    expect(b.vehicle.faults.driverHit).toBe(true);
  });

  it('an LB-X takes slugs for a sure hit, and cluster for a hard one, which lands in single points', () => {
    const { scene, a, b } = duel(armed('LB 10-X AC', ['standard', 'cluster']), rig(), { range: 5 });
    a.fire(b);
    scene.play();
    expect(b.damage).toEqual(['CT 10']);
    b.set(SPRINTED);
    a.set({ pilot: { ...a.now.pilot, gunnery: 8 } }).fire(b);
    scene.play();
    expect(b.damage).toEqual(Array(6).fill('CT 1'));
  });
});

describe('plasma', () => {
  it('heats a mech, by no more than 15 a round', () => {
    const { scene, a, b } = duel(
      rig({ RT: ['Plasma Rifle', ton('Plasma Rifle')], LT: ['Clan Plasma Cannon', ton('Clan Plasma Cannon')] }),
      rig({}, { heatSinks: 10 }),
    );
    a.fire(b);
    scene.play({ plasma: [6, 12] });
    expect([b.damage, b.events('heated').map(({ points }) => points), b.now.heat]).toEqual([['CT 10'], [6, 12], 5]);
    scene.play();
    expect(b.now.heat).toBe(0);
  });

  it.each([
    ['Plasma Rifle', 12, [5, 5, 5, 5, 2]],
    ['Clan Plasma Cannon', 18, [5, 5, 5, 3]],
  ] as const)('a %s burns a vehicle, in fives', (weapon, plasma, groups) => {
    const { scene, a, b } = duel(armed(weapon), tank());
    a.fire(b);
    scene.play({ plasma });
    expect(b.damage).toEqual(groups.map((points) => `front ${points}`));
  });
});

it.each([
  ['Snub-Nose PPC', [9, 13, 15], [10, 8, 5]],
  ['Large VSP Laser', [4, 8, 15], [11, 9, 7]],
] as const)('a %s weakens with range', (weapon, ranges, points) => {
  const damage = ranges.flatMap((range) => {
    const { scene, a, b } = duel(rig({ RT: [weapon] }), rig());
    a.set({ at: 517 }).fire(b);
    b.set({ at: 517 - range });
    scene.play();
    return b.damage;
  });
  expect(damage).toEqual(points.map((each) => `CT ${each}`));
});

it.each([
  ['Large Pulse Laser', 3],
  ['Ultra AC/10', 3],
  ['Clan HAG/20', 3],
  ['Gauss Rifle', 2],
  ['Clan AP Gauss Rifle', 7],
] as const)('a %s kills %i troopers in woods', (weapon, troopers) => {
  const design = weapon === 'Large Pulse Laser' ? rig({ RT: [weapon] }) : armed(weapon);
  const { scene, a, b } = duel(design, 'Foot', { terrain: { '0507': { woods: 1 } } });
  a.fire(b);
  scene.play();
  expect(b.damage).toEqual([`body ${troopers}`]);
});

it('explodes a B-pod for 2 on a critical hit, and wounds the pilot', () => {
  const { scene, a, b } = duel(rig({ RT: ['Medium Laser'] }), rig({ LT: ['B-Pod'] }));
  a.fire(b.strip('LT'));
  scene.play({ location: 8, critical: [8] });
  expect(b.damage).toEqual(['LT 5', 'LT 2']);
  expect(b.events('wounded').at(-1)).toMatchObject({ cause: 'weapon explosion', hits: 2 });
});
