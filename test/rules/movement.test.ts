import { describe, expect, it } from 'vitest';
import type { Terrain } from '../../src/rules/board/board.js';
import { speedOf } from '../../src/rules/movement/speed.js';
import { duel, Scene } from '../support/scene.js';

const alone = (name: string, terrain: Record<string, Partial<Terrain>> = {}) =>
  new Scene({ terrain }).pc(name, '0510 N');

describe('walking and running', () => {
  it('runs the Grand Dragon of the house rules along FFRFFFF', () => {
    const { scene, a } = duel('Grand Dragon', 'Locust', { range: 9 });
    a.move('FFRFFFF');
    scene.play();
    expect(a.place).toBe('0906 NE');
    expect(a.now.moved).toEqual({ mode: 'run', hexes: 6, heat: 2 });
  });

  it.each([
    ['FFFF', 'walk 4'],
    ['FFFFF', 'run 5'],
    ['FFFFFF', 'run 6'],
    ['FFFFFFF', 'too-far'],
    ['BBBB', 'walk 4'],
    ['BFFFF', 'too-far'],
    ['stay', 'still 0'],
  ])('makes %s %s for a mech that walks 4', (path, result) => expect(alone('Hunchback').tries(path)).toBe(result));

  it.each<[string, Partial<Terrain>, string]>([
    ['Wasp', { woods: 1 }, 'walk 2'],
    ['Wasp', { woods: 2 }, 'walk 3'],
    ['Wasp', { rough: true }, 'walk 2'],
    ['Wasp', { rubble: true }, 'walk 2'],
    ['Wasp', { water: 1 }, 'walk 3'],
    ['Wasp', { water: 2 }, 'walk 6'],
    ['Wasp', { level: 2 }, 'walk 3'],
    ['Wasp', { level: 3 }, 'a slope'],
    ['Wasp', { building: { height: 1, cf: 40 } }, 'a building'],
    ['Vedette', { level: 1 }, 'walk 3'],
    ['Vedette', { level: 2 }, 'a slope'],
    ['Vedette', { woods: 1 }, 'walk 2'],
    ['Vedette', { woods: 2 }, 'heavy woods'],
    ['Vedette', { water: 1 }, 'water'],
    ['Saladin', { woods: 1 }, 'light woods'],
    ['Saladin', { water: 2 }, 'walk 1'],
    ['Striker', { rough: true }, 'rough ground'],
    ['Striker', { rubble: true }, 'rubble'],
    ['Motorized', { woods: 1 }, 'walk 2'],
    ['Motorized', { water: 1 }, 'water'],
  ])('takes a %s into %o: %s', (name, terrain, result) =>
    expect(alone(name, { '0509': terrain }).tries('F')).toBe(result),
  );

  it('charges a road for its levels but not its woods', () => {
    const road = { '0510': { road: 9 }, '0509': { road: 9, woods: 2, level: 1 } } as const;
    expect(alone('Striker', road).tries('F')).toBe('walk 3');
  });

  it('allows no run through water, and no slope backwards', () => {
    const mech = alone('Hunchback', { '0509': { water: 1 }, '0511': { level: 1 } });
    expect(mech.tries('FF')).toBe('too-far');
    expect(mech.tries('B')).toBe('a slope, backwards');
  });

  it('always allows one step forward, as a run', () => {
    const mech = alone('UrbanMech', { '0509': { woods: 2, level: 2 } });
    expect([mech.tries('F'), mech.tries('FR')]).toEqual(['run 5', 'too-far']);
  });

  it('counts hexes from the last change between forward and backward', () => {
    const { scene, a } = duel('Wasp', 'Locust', { range: 9 });
    a.move('FFFFBB');
    scene.play();
    expect(a.now.moved.hexes).toBe(2);
  });

  it('passes through friends but not enemies', () => {
    const { scene, a } = duel('Wasp', 'Locust');
    scene.mate('Atlas', '0509');
    expect([a.tries('FF'), a.tries('FFFF')]).toEqual(['walk 2', 'occupied']);
  });

  it('leaves the map only by exit, from an edge', () => {
    const { scene, a } = duel('Wasp', 'Locust');
    expect(a.tries('F exit')).toBe('not-at-edge');
    expect(scene.pc('Wasp', '0517 S').tries('F')).toBe('the edge of the map');
  });

  it('turns a platoon for nothing', () => expect(alone('Foot').tries('RRRF')).toBe('walk 1'));

  it('flies a VTOL over what is lower, at 1 MP a level', () => {
    const vtol = alone('Warrior', { '0509': { woods: 2 }, '0508': { level: 3 } });
    expect([vtol.tries('F'), vtol.tries('FF'), vtol.tries('up F F')]).toEqual(['walk 1', 'too-low', 'walk 3']);
  });
});

describe('jumping', () => {
  it.each([
    ['jump to 0504 facing SE', '0504 SE', 6],
    ['jump to 0509 facing S', '0509 S', 3],
    ['jump to 0510 facing S', '0510 S', 3],
  ])('ignores terrain on %s', (path, place, heat) => {
    const { scene, a } = duel('Wasp', 'Locust', { terrain: { '0509': { woods: 2, level: 4 } } });
    a.move(path);
    scene.play();
    expect([a.place, a.now.moved.heat]).toEqual([place, heat]);
  });

  it('clears ground up to its jump MP and no higher', () => {
    expect(alone('Wasp', { '0509': { level: 6 } }).tries('jump to 0508')).toBe('jump 2');
    expect(alone('Wasp', { '0509': { level: 7 } }).tries('jump to 0508')).toBe('jump-too-high');
  });

  it('is shortened by lost jets and by jets under water, but not by heat', () => {
    expect(alone('Wasp').set({ heat: 12 }).tries('jump to 0504')).toBe('jump 6');
    expect(alone('Wasp').cripple('CT', 'jump jet').tries('jump to 0504')).toBe('jump-too-far');
    expect(alone('Wasp', { '0510': { water: 1 } }).tries('jump to 0505')).toBe('jump-too-far');
    expect(alone('Wasp', { '0510': { water: 2 } }).tries('jump to 0509')).toBe('cannot-jump');
  });

  it('cannot land on a building', () =>
    expect(alone('Wasp', { '0508': { building: { height: 1, cf: 40 } } }).tries('jump to 0508')).toBe('a building'));
});

describe('damaged legs', () => {
  const speed = (piece: ReturnType<typeof alone>) => Object.values(speedOf(piece.now)).join('/');

  it('loses MP to each actuator, hip and leg', () => {
    expect(speed(alone('Griffin').cripple('RL', 'foot', 'lower leg'))).toBe('3/5/5');
    expect(speed(alone('Griffin').cripple('RL', 'hip', 'foot'))).toBe('3/5/5');
    expect(speed(alone('Griffin').cripple('RL', 'hip').cripple('LL', 'hip'))).toBe('0/0/5');
    expect(speed(alone('Griffin').lose('RL'))).toBe('1/1/5');
    expect(speed(alone('Griffin').lose('RL', 'LL'))).toBe('0/0/5');
  });
});
