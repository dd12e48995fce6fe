import { describe, expect, it } from 'vitest';
import type { GearName } from '../../../src/rules/equipment/catalogue.js';
import { speedOf } from '../../../src/rules/movement/speed.js';
import { ammoOf } from '../../support/machines.js';
import { type Fitting, rig, tank, ton } from '../../support/rigs.js';
import { duel, type Piece, type Script } from '../../support/scene.js';

const LASER = rig({ RT: ['Medium Laser'] });
const effects = (piece: Piece) => piece.events('critical').map(({ effect }) => effect);

/** A laser's natural 12 finds the first slot of the right torso, or of whatever `script` says. */
function pierced(target: Parameters<typeof duel>[1], script: Script = {}) {
  const { scene, a, b } = duel(LASER, target);
  a.fire(b);
  scene.play({ 'to-hit': 12, location: 6, critical: [8], ...script });
  return b;
}

describe('an explosion', () => {
  const magazine = (more: Fitting[], chassis = {}) => rig({ RT: [ton('LRM 10'), ...more] }, chassis);

  it('goes through to the centre without CASE', () => expect(pierced(magazine([])).now.fate).toBe('destroyed'));

  it.each([
    ['CASE', magazine(['CASE'])],
    ['a Clan design', magazine([], { clan: true })],
  ])('stops in its location with %s', (_, design) =>
    expect(pierced(design).mech).toMatchObject({ fate: null, structure: { RT: 0, RA: 0, CT: 16 }, pilot: { hits: 2 } }),
  );

  it('in an arm stops at the torso’s CASE', () =>
    expect(pierced(rig({ RA: [ton('LRM 10')], RT: ['CASE'] }), { location: 3, slot: 5 }).mech.structure).toMatchObject({
      RA: 0,
      RT: 0,
      CT: 16,
    }));

  it.each([
    ['XL Engine', 3, 'destroyed'],
    ['Light Engine', 2, null],
  ] as const)('behind CASE, with an %s', (engine, bulge, fate) =>
    expect(pierced(magazine(['CASE'], { engine, bulge }), { slot: bulge + 1 }).now.fate).toBe(fate),
  );

  it('behind CASE II does 1 structure and strips the rear, and each critical is ignored on 8+', () => {
    const b = pierced(magazine(['heat sink', 'heat sink', 'CASE II']), { critical: [8, 10], venting: [8, 7] });
    expect(b.mech).toMatchObject({ structure: { RT: 11 }, armour: { RT: 11, RTR: 0 } });
    expect(effects(b)).toEqual(['LRM 10 ammo', 'heat sink']);
  });

  it('behind CASE II in a limb takes at most half its full armour', () =>
    expect(pierced(rig({ RA: [ton('LRM 10'), 'CASE II'] }), { location: 3, slot: 5 }).mech).toMatchObject({
      structure: { RA: 7 },
      armour: { RA: 15 - 5 - 8 },
    }));

  it('comes from a gauss weapon, once, and never from its ammo', () => {
    const b = pierced(rig({ RT: ['Magshot', ton('Magshot')] }), { critical: [12] });
    expect([effects(b).length, b.events('explosion').map(({ points }) => points), ammoOf(b.now)]).toEqual([
      3,
      [3],
      [0],
    ]);
  });

  it.each([
    ['nothing', tank({ body: [ton('LRM 10')] }), { fate: 'destroyed' }],
    ['CASE', tank({ body: [ton('LRM 10'), 'CASE'] }), { fate: null, armour: { rear: 0 }, faults: { stunned: 1 } }],
    ['Clan building', tank({ body: [ton('LRM 10')] }, { clan: true }), { fate: null, armour: { rear: 0 } }],
  ])('in a vehicle guarded by %s', (_, design, left) =>
    expect(pierced(design, { location: 12, critical: 11 }).vehicle).toMatchObject(left),
  );
});

describe('structure and armour', () => {
  it('criticals skip the slots that they fill', () =>
    expect(effects(pierced(rig({ RT: ['Endo Steel', 'Ferro-Fibrous', 'CASE', 'Flamer'] })))).toEqual(['Flamer']));

  it('composite structure takes double', () => {
    const { scene, a, b } = duel(LASER, rig({ RT: ['Composite Structure'] }));
    a.fire(b.strip('CT'));
    scene.play();
    expect(b.mech.structure.CT).toBe(6);
  });

  it.each([
    ['Ferro-Lamellor', ['CT 6', 'CT 4', 'RL 8']],
    ['Reflective Armour', ['CT 4', 'CT 5', 'RL 20']],
  ] as const)('%s against a beam, a shell and a kick', (armour, damage) => {
    const { scene, a, b } = duel(rig({ RT: ['Large Laser', 'AC/5', ton('AC/5')] }), rig({ RT: [armour] }), {
      range: 1,
    });
    a.fire(b).melee('kick', b);
    scene.play();
    expect(b.damage).toEqual(damage);
  });

  it('a softened hit stays so behind the armour, and a doubled one does not', () => {
    const { scene, a, b } = duel(rig({ RT: ['Large Laser'] }), rig({ RT: ['Reflective Armour'] }), { range: 1 });
    Object.assign(b.mech.armour, { CT: 1, RL: 5 });
    a.fire(b).melee('kick', b);
    scene.play();
    expect(b.mech.structure).toMatchObject({ CT: 16 - 3, RL: 12 - 7 });
  });

  it('heat sinks go with an arm that goes with its torso', () => {
    const { scene, a } = duel(rig({ RA: ['heat sink'] }, { heatSinks: 10 }), rig());
    a.set({ heat: 10 }).lose('RT');
    scene.play();
    expect(a.now.heat).toBe(1);
  });

  it('ferro-lamellor keeps a single point from the pilot', () => {
    const { scene, a, b } = duel(
      rig({ RT: ['LB 2-X AC', ton('LB 2-X AC', 'cluster')] }),
      rig({ RT: ['Ferro-Lamellor'] }),
    );
    a.fire(b);
    scene.play({ location: 12 });
    expect(b.mech).toMatchObject({ armour: { HD: 9 }, pilot: { hits: 0 } });
  });

  it('reflective armour takes double from a fall', () => {
    const { scene, a } = duel(rig({ RT: ['Reflective Armour'] }), rig());
    a.set({ prone: true }).move('stand');
    scene.play({ piloting: 2 });
    expect(a.damage).toEqual(['CT 10']);
  });
});

it('a heavy-duty gyro is +1, then +3, and fails at the third hit', () => {
  const { scene, a, b } = duel(LASER, rig({}, { gyro: 'Heavy-Duty Gyro' }));
  const hits = [1, 2, 3].map(() => {
    a.fire(b);
    scene.play({ 'to-hit': 12, critical: [8], slot: 4 });
    return [b.events('check')[0]?.number, b.now.prone];
  });
  expect(hits).toEqual([
    [6, false],
    [8, false],
    [11, true],
  ]);
});

it('a small cockpit is +1 to piloting rolls', () => {
  const { scene, a } = duel(rig({}, { cockpit: 'Small Cockpit' }), rig());
  a.set({ prone: true }).move('stand');
  scene.play();
  expect(a.checks('piloting')).toEqual(['standing up 6']);
});

describe('heat', () => {
  const made = (design: ReturnType<typeof rig>, path: string) => {
    const { scene, a } = duel({ ...design, heatSinks: 0 }, rig(), { range: 9 });
    if (path) a.move(path);
    scene.play();
    return a.now.heat;
  };

  it('an XXL engine makes 2, 4 and 6, and 2 a hex in a jump', () => {
    const design = rig({}, { engine: 'XXL Engine', bulge: 6, jump: 4 });
    expect(['', 'F', 'FFFFF', 'jump 0509', 'jump 0506'].map((path) => made(design, path))).toEqual([2, 4, 6, 6, 8]);
  });

  it('improved jump jets make half, and at least 3', () => {
    const design = rig({ RT: ['Improved Jump Jet'] }, { jump: 7 });
    expect(['jump 0508', 'jump 0503'].map((path) => made(design, path))).toEqual([3, 4]);
  });

  it('a double heat sink is lost once, however many of its slots are hit', () => {
    const { scene, a } = duel(rig({ RT: ['Double Heat Sink'] }, { heatSinks: 5, heatSink: 'Double Heat Sink' }), rig());
    a.set({ heat: 12 }).cripple('RT', 'heat sink', 'heat sink');
    scene.play();
    expect(a.now.heat).toBe(4);
  });
});

describe('MASC and superchargers', () => {
  const sprinter = (...boosters: GearName[]) => duel(rig({ RT: boosters }), rig(), { range: 9 });
  const EIGHT = 'F F F L R L R F';

  it('give twice the walk, or two and a half with both, and are not rolled for a plain run', () => {
    const { scene, a } = sprinter('MASC');
    expect([EIGHT, `${EIGHT} L`].map((path) => a.tries(path))).toEqual(['run 8', 'too-far']);
    a.move('FFFFFF');
    expect(scene.play().events('check')).toEqual([]);

    const both = sprinter('MASC', 'Supercharger');
    both.a.move(`${EIGHT} L R`);
    both.scene.play();
    expect(both.a.checks('boost')).toEqual(['MASC 3', 'Supercharger 3']);
    both.a.set({ at: 510 }).move(EIGHT);
    both.scene.play();
    expect(both.a.checks('boost')).toHaveLength(1);
  });

  it('climb the ladder in use, and step back one for each rest', () => {
    const { scene, a } = sprinter('MASC');
    const numbers = [1, 1, 1, 0, 1, 1].flatMap((used) => {
      if (used) a.set({ at: 510 }).move(EIGHT);
      return scene
        .play()
        .events('check')
        .map(({ number }) => number);
    });
    expect(numbers).toEqual([3, 5, 7, 7, 11]);
    // It would now need 13.
    expect(a.set({ at: 510 }).tries(EIGHT)).toBe('too-far');
  });

  it('MASC fails with a critical in each leg, and the mech goes as far as it still can', () => {
    const { scene, a } = sprinter('MASC');
    a.move('FFFFFFFF');
    scene.play({ boost: 2, slot: 4 });
    expect([effects(a), a.place]).toEqual([['foot actuator', 'foot actuator'], '0507 N']);
  });

  it('a fall from that ends the move', () => {
    const { scene, a } = sprinter('MASC');
    a.move('L R FFFFFF');
    scene.play({ boost: 2, slot: 4, piloting: [2] });
    expect([a.now.prone, a.events('moved')]).toEqual([true, []]);
  });

  it.each([
    [7, 0, null],
    [10, 2, null],
    [12, 3, 'destroyed'],
  ])('a supercharger fails with a critical roll on the engine: %i', (critical, hits, fate) => {
    const { scene, a } = sprinter('Supercharger');
    a.move('FFFFFFFF');
    scene.play({ boost: 2, critical });
    expect([effects(a), a.now.fate]).toEqual([Array(hits).fill('engine'), fate]);
  });

  it('and so stops a vehicle', () => {
    const { scene, a } = duel(rig(), rig(), { range: 9 });
    const hull = scene.mate(tank({ body: ['Supercharger'] }), '0710 N', { lanceMode: 'specific' });
    a.order({ lanceMode: 'specific' });
    hull.move('FFFFFFFF');
    scene.play({ boost: 2, critical: 8 });
    expect([hull.vehicle.faults.engineHit, hull.place]).toEqual([true, '0710 N']);
  });

  it('are not used by a ghost', () => {
    const { scene, a } = duel(rig({ RT: ['MASC', 'Small Laser'] }), rig(), { range: 9, computer: ['players'] });
    scene.play();
    expect([a.events('moved').length, a.checks('boost')]).toEqual([1, []]);
  });
});

describe('blows', () => {
  const blow = (design: ReturnType<typeof rig>, attack: 'kick' | 'punch' | 'hatchet', heat = 0) => {
    const { scene, a, b } = duel(design, rig(), { range: 1 });
    a.set({ heat }).melee(attack, b);
    scene.play();
    return [a.events('attack')[0]?.number, b.events('damage')[0]?.points];
  };

  it('a sword and a retractable blade are −2 to hit', () =>
    expect(
      (['Sword', 'Retractable Blade'] as const).map((blade) => blow(rig({ RA: [blade] }, { tons: 55 }), 'hatchet')),
    ).toEqual([
      [3, 7],
      [3, 6],
    ]));

  it.each([
    [8, 3, [10, 5, 10]],
    [9, 5, [20, 10, 20]],
  ])('triple-strength myomer at %i heat walks %i', (heat, walk, damage) => {
    const design = rig({ RA: ['hatchet'], RT: ['Triple-Strength Myomer'] });
    expect(speedOf(duel(design, rig()).a.set({ heat }).now).walk).toBe(walk);
    expect((['kick', 'punch', 'hatchet'] as const).map((attack) => blow(design, attack, heat)[1])).toEqual(damage);
  });
});
