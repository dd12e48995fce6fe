import { describe, expect, it } from 'vitest';
import { twistsOf } from '../../../src/rules/attack/arcs.js';
import { aimMelee, FIRED_NOTHING } from '../../../src/rules/attack/melee.js';
import { traceMove } from '../../../src/rules/movement/moves.js';
import { speedOf } from '../../../src/rules/movement/speed.js';
import type { Step } from '../../../src/rules/orders.js';
import { rig, ton } from '../../support/rigs.js';
import { duel } from '../../support/scene.js';

const QUAD = rig({ RT: ['Medium Laser'], RA: ['Small Laser'], RL: ['Flamer'] }, { form: 'quad' });
const CANNON = rig({ RT: ['AC/20', ton('AC/20')] });

describe('a quad', () => {
  it('kicks with a front leg, and cannot twist, punch or push', () => {
    const { scene, a, b } = duel(QUAD, rig(), { range: 1 });
    const limbs = (['kick', 'punch', 'push'] as const).map((attack) => {
      const aimed = aimMelee(scene.battle, a.now, attack, b.now, FIRED_NOTHING);
      return aimed.ok ? aimed.value[0]?.limbs : aimed.error;
    });
    expect([limbs, twistsOf(a.now)]).toEqual([[['RA'], 'no-arms', 'no-arms'], ['none']]);
  });

  it.each([
    [3, 'RA 10'],
    [0, 'RL 10'],
  ] as const)('facing %i is kicked in the nearer leg, and rolls at −2', (facing, damage) => {
    const { scene, a, b } = duel(rig(), QUAD, { range: 1 });
    a.melee('kick', b.set({ facing }));
    scene.play();
    expect([b.damage, b.checks('piloting')]).toEqual([[damage], ['kicked 3']]);
  });

  it('has all four legs behind cover', () => {
    const { scene, a, b } = duel(CANNON, QUAD, { terrain: { '0508': { level: 1 } } });
    a.fire(b);
    scene.play({ location: 3 });
    expect([b.damage, b.events('covered').length]).toEqual([[], 1]);
  });

  it('stands without a roll', () => {
    const { scene, a } = duel(QUAD, rig());
    a.set({ prone: true }).move('stand');
    scene.play();
    expect([a.now.prone, a.checks('piloting')]).toEqual([false, []]);
  });

  it('fires prone at no cost, with all but its rear legs, until it loses one', () => {
    const { a, b } = duel(QUAD, rig(), { range: 1 });
    a.set({ prone: true }).fire(b);
    const shots = () => a.preview().declaration.shots.map(({ profile, number }) => `${profile.weapon} ${number}`);
    expect(shots()).toEqual(['Medium Laser 4', 'Small Laser 4']);
    a.lose('LA');
    expect(shots()).toEqual(['Medium Laser 6', 'Small Laser 6']);
  });

  it('sidesteps for 1 more MP without turning, as no biped or lame quad can', () => {
    const { scene, a, b } = duel(QUAD, rig());
    const step = (unit: typeof a, only: Step) => {
      const traced = traceMove(scene.battle, unit.now, { kind: 'ground', steps: [only] });
      return traced.ok && [traced.value.end.at, traced.value.end.facing, traced.value.end.mp];
    };
    expect((['side left', 'side right', 'back left', 'back right'] as const).map((each) => step(a, each))).toEqual([
      [409, 0, 2],
      [609, 0, 2],
      [410, 0, 2],
      [610, 0, 2],
    ]);
    expect([step(b, 'side left'), step(a.lose('LL'), 'side left')]).toEqual([false, false]);
  });

  it.each([
    ['a front leg', 3, 'RA'],
    ['a side torso, and the leg with it', 6, 'RT'],
  ] as const)('falls on losing %s', (_, location, lost) => {
    const { scene, a, b } = duel(CANNON, QUAD);
    a.fire(b.strip(lost));
    scene.play({ location: [location] });
    expect([b.mech.structure.RA, b.now.prone]).toEqual([0, true]);
  });

  it.each([
    [['LA'], { walk: 3, run: 5 }, ['standing up 5']],
    [['LA', 'RL'], { walk: 1, run: 1 }, ['standing up 10']],
  ] as const)('without %j', (lost, speed, rolls) => {
    const { scene, a } = duel(QUAD, rig());
    a.lose(...lost)
      .set({ prone: true })
      .move('stand');
    scene.play();
    expect(speedOf(a.now)).toMatchObject(speed);
    expect(a.checks('piloting')).toEqual(rolls);
  });

  it('cannot move on one leg', () => {
    const { a } = duel(QUAD, rig());
    a.lose('LA', 'RL', 'LL').set({ prone: true });
    expect([a.tries('stand'), a.tries('L')]).toEqual(['cannot-stand', 'too-far']);
  });
});
