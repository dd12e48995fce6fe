import { describe, expect, it } from 'vitest';
import { speedOf } from '../../src/rules/movement/speed.js';
import { duel, reasonsOf } from '../support/scene.js';

/** A Hunchback, with 13 sinks, that will end the round at this heat. */
function endingAt(heat: number) {
  const fight = duel('Hunchback', 'Atlas');
  fight.a.set({ heat: heat + 13 });
  return fight;
}

describe('heat', () => {
  it('is what was carried, movement, weapons and engine hits, less sinks', () => {
    const { scene, a, b } = duel('Griffin', 'Atlas', { range: 9 });
    a.set({ heat: 2 }).cripple('CT', 'engine').move('jump to 0506').fire(b, 'PPC');
    scene.play();
    expect(reasonsOf(a.events('heat')[0])).toEqual({
      carried: 2,
      movement: 4,
      weapons: 10,
      'engine hits': 5,
      'heat sinks': -12,
    });
    expect(a.now.heat).toBe(9);
  });

  it('stops at 0', () => {
    const { scene, a } = duel('Hunchback', 'Atlas');
    a.move('F');
    scene.play();
    expect([a.now.heat, reasonsOf(a.events('heat')[0])['cooling to spare']]).toEqual([0, 12]);
  });

  it.each([
    [1, -4],
    [2, -6],
  ])('in depth %i water counts sinks twice, for %i', (water, bonus) => {
    const { scene, a } = duel('Hunchback', 'Atlas', { terrain: { '0510': { water } } });
    scene.play();
    expect(reasonsOf(a.events('heat')[0]).water).toBe(bonus);
  });

  // biome-ignore format: a table
  it.each([[4, 8, 4], [5, 7, 4], [8, 7, 5], [10, 6, 5], [13, 6, 6], [15, 5, 6], [17, 5, 7], [20, 4, 7], [24, 4, 8], [25, 3, 8]])(
    'at %i leaves a Locust %i MP and a number of %i', (heat, walk, number) => {
    const { a, b } = duel('Locust', 'Atlas');
    a.set({ heat }).fire(b, 'Medium Laser');
    expect([speedOf(a.now).walk, a.preview().declaration.shots[0]?.number]).toEqual([walk, number]);
  });

  // biome-ignore format: a table
  it.each([
    [13, [], []], [14, ['4'], []], [18, ['6'], []], [19, ['6'], ['4']], [22, ['8'], ['4']], [23, ['8'], ['6']],
    [26, ['10'], ['6']], [28, ['10'], ['8']],
  ])('at %i rolls %j against shutdown and %j for ammo', (heat, shutdown, ammo) => {
    const { scene, a } = endingAt(heat);
    scene.play();
    expect([a.checks('shutdown'), a.checks('ammo'), a.now.shutdown]).toEqual([shutdown, ammo, false]);
  });

  it('shuts a mech down at 30 without a roll, with a piloting roll at +3', () => {
    const { scene, a } = endingAt(30);
    scene.play({ piloting: 7 });
    expect([a.now.shutdown, a.checks('piloting'), a.now.prone]).toEqual([true, ['shutdown 8'], true]);
  });

  it('restarts under 14 without a roll, after one move and one Fire phase', () => {
    const { scene, a, b } = endingAt(14);
    scene.play({ shutdown: 3 });
    expect([a.now.shutdown, a.tries('F')]).toEqual([true, 'immobile']);
    a.fire(b, 'AC/20');
    scene.play();
    expect(a.attacks).toEqual([]);
    expect(a.events('check')).toMatchObject([{ check: 'restart', roll: null, passed: true }]);
  });

  it.each([
    [5, true],
    [6, false],
  ])('at 18, a restart roll of %i leaves it shut down: %s', (restart, shutdown) => {
    const { scene, a } = endingAt(31);
    scene.play().play({ restart });
    expect([a.now.heat, a.now.shutdown]).toEqual([18, shutdown]);
  });

  it('sets off the ammo that does most damage a salvo', () => {
    const { scene, a } = duel('Wolverine', 'Atlas');
    a.set({ heat: 31 });
    scene.play({ ammo: 3 });
    expect(a.events('explosion')[0]).toMatchObject({ ammo: 'SRM 6', points: 180 });
  });

  it('spares a mech with empty bins that roll', () => {
    const { scene, a } = endingAt(25);
    a.load(0, 0);
    scene.play();
    expect(a.checks('ammo')).toEqual([]);
  });

  it.each([
    [14, 0],
    [15, 1],
    [26, 2],
  ])('at %i with life support hit gives the pilot %i hits', (heat, hits) => {
    const { scene, a } = endingAt(heat);
    a.cripple('HD', 'life support');
    scene.play();
    expect(a.now.pilot.hits).toBe(hits);
  });
});
