import { describe, expect, it } from 'vitest';
import { planFor, planSide } from '../../src/battle/plans/plans.js';
import { distance } from '../../src/rules/board/hex.js';
import { COOL, SAFE_HEAT } from '../../src/rules/heat/heat.js';
import { ammoOf } from '../support/machines.js';
import { duel, type Piece, reasonsOf, Scene } from '../support/scene.js';

const targetsOf = (piece: Piece) => [...new Set(piece.events('attack').map(({ target }) => target))];

describe('a shot that cannot hit', () => {
  /** B1 is behind a hill; B2 and B3 are in plain sight, and B2 is the nearer. */
  const blind = (name = 'Hunchback') => {
    const fight = duel(name, 'Atlas', { range: 5, terrain: { '0506': { level: 3 } }, computer: ['players'] });
    return { ...fight, near: fight.scene.enemy('Atlas', '0508 S'), far: fight.scene.enemy('Atlas', '0808 S') };
  };

  it('is held at no cost in heat or ammo while another weapon can', () => {
    const { scene, a, b } = duel('Centurion', 'Atlas', { range: 9 });
    a.set({ at: 517 }).fire(b, 'LRM 10', 'AC/10');
    scene.play();
    expect(a.events('held')).toMatchObject([{ weapon: 'AC/10', why: 'out of range' }]);
    expect([reasonsOf(a.events('heat')[0]).weapons, ammoOf(a.now).toSorted()]).toEqual([4, [10, 10, 11, 12]]);
  });

  it('includes one that would need more than 12', () => {
    const { scene, a, b } = duel('Hunchback', 'Locust', { range: 9 });
    b.set({ moved: { mode: 'run', hexes: 12, heat: 2 } });
    a.move('RL').fire(b, 'AC/20');
    scene.play();
    expect(a.events('switched')).toMatchObject([{ to: null, whys: ['would need 13'] }]);
  });

  it('turns first to the second choice, with the same weapons', () => {
    const { scene, a, b, near, far } = blind();
    a.fire(b, 'AC/20').with({ backup: far.id, intent: { order: 'oppose', target: near.id } });
    scene.play();
    const switched = { from: b.id, to: far.id, whys: ['sight blocked by a hill'], following: 'second choice' };
    expect(a.events('switched')).toMatchObject([switched]);
    expect(a.events('attack')).toMatchObject([{ weapon: 'AC/20', target: far.id }]);
  });

  it("then to this round's intent, ahead of ghosting instructions", () => {
    const { scene, a, b, near, far } = blind();
    a.order({ standing: { order: 'oppose', target: near.id } });
    a.fire(b, 'AC/20').with({ backup: b.id, intent: { order: 'oppose', target: far.id } });
    scene.play();
    expect([a.events('switched')[0]?.following, targetsOf(a)]).toEqual(['intent', [far.id]]);
  });

  it('then to ghosting instructions', () => {
    const { scene, a, b, far } = blind();
    a.order({ standing: { order: 'oppose', target: far.id } }).fire(b, 'AC/20');
    scene.play();
    expect([a.events('switched')[0]?.following, targetsOf(a)]).toEqual(['ghosting instructions', [far.id]]);
  });

  it('then to a sensible target, with no more heat than was accepted', () => {
    const { scene, a, b } = blind();
    a.fire(b, 'Medium Laser');
    scene.play();
    expect(a.events('switched')[0]?.following).toBe('best judgement');
    expect([a.attacks.length, reasonsOf(a.events('heat')[0]).weapons]).toEqual([1, 3]);
  });

  it('sets no limit of heat on a vehicle', () => {
    const { scene, a, b, near } = blind('Manticore');
    // The laser is in the hull, which faces away from the second choice.
    a.set({ facing: 3 }).fire(b, 'Medium Laser').with({ backup: near.id });
    scene.play();
    expect(a.events('switched')[0]?.following).toBe('second choice');
    expect(a.events('attack').map(({ weapon }) => weapon)).toContain('PPC');
  });

  it('covers a target that is gone', () => {
    const { scene, a, near, far } = blind();
    a.fire(near, 'AC/20');
    near.set({ fate: 'withdrawn' });
    scene.play();
    expect(a.events('switched')).toMatchObject([{ to: far.id, whys: ['the target is gone'] }]);
  });

  it('covers a spotter whose target is gone, which then fires unhindered', () => {
    const { scene, a, near } = blind();
    a.order({ spot: near.id });
    near.set({ fate: 'destroyed' });
    scene.play();
    expect([a.events('held')[0]?.why, a.events('spotted')]).toEqual(['the target is gone', []]);
    expect(reasonsOf(a.events('attack')[0])).not.toHaveProperty('spotting');
  });

  it('is not looked for when the player holds fire', () => {
    const { scene, a } = blind();
    a.with({ volleys: [] });
    scene.play();
    expect([a.attacks, a.events('switched')]).toEqual([[], []]);
  });
});

describe('half a post', () => {
  it('with no shots takes the best that stay cool, and makes no melee attack', () => {
    const { scene, a } = duel('Warhammer', 'Atlas', { range: 2, computer: ['players'] });
    a.move('F');
    scene.play();
    expect(new Set(a.events('attack').map(({ kind }) => kind))).toEqual(new Set(['direct']));
    expect(a.now.heat).toBeLessThanOrEqual(COOL);
  });

  it('with no weapons named fires the best set that stays cool', () => {
    const { scene, a, b } = duel('Marauder', 'Atlas', { range: 6 });
    a.fire(b);
    scene.play();
    expect(a.events('attack').map(({ weapon }) => weapon)).toEqual(['PPC', 'AC/5', 'Medium Laser', 'Medium Laser']);
  });

  it('with no move stands still', () => {
    const { scene, a, b } = duel('Hunchback', 'Atlas', { range: 9, computer: ['players'] });
    a.fire(b);
    scene.play();
    expect([a.place, a.events('ghosted')]).toEqual(['0510 N', []]);
  });
});

describe('a ghost', () => {
  it('Opposes the nearest foe, and rolls no Discipline', () => {
    const { scene, a, b } = duel('Hunchback', 'Griffin', { range: 9, computer: ['players'] });
    scene.play();
    expect([a.events('ghosted')[0]?.order, a.events('discipline')]).toEqual([{ order: 'oppose' }, []]);
    expect(distance(a.now.at, b.now.at)).toBeLessThan(9);
  });

  it("follows its player's instructions, as do Specific lance mates", () => {
    const { scene, a } = duel('Hunchback', 'Griffin', { range: 9, computer: ['players'] });
    const mate = scene.mate('Wasp', '0810');
    a.order({ standing: { order: 'hold' }, lanceMode: 'specific' });
    scene.play().play();
    expect([a.now.at, mate.now.at, mate.events('ghosted')[0]?.order]).toEqual([510, 810, { order: 'hold' }]);
  });

  it('stays short of a shutdown roll', () => {
    const { scene, a } = duel('Rifleman', 'Atlas', { computer: ['players'] });
    const heats = [1, 2, 3, 4].map(() => scene.play({ 'to-hit': 2 }) && a.now.heat);
    expect(Math.max(...heats)).toBeLessThanOrEqual(SAFE_HEAT);
  });

  it.each([
    [true, 'ejected'],
    [false, null],
  ])('near death, told to eject: %s', (eject, fate) => {
    const { scene, a } = duel('Hunchback', 'Atlas', { computer: ['players'] });
    a.cripple('CT', 'engine', 'engine').order({ standing: { order: 'hold', eject } });
    scene.play();
    expect(a.now.fate).toBe(fate);
  });
});

describe('withdrawing', () => {
  it('heads for the home edge over several rounds, and leaves', () => {
    const scene = new Scene({ computer: ['players'] });
    scene.enemy('Atlas', '0501');
    const a = scene.pc('Hunchback', '0510 S').order({ withdraw: true });
    scene.play().play();
    expect([a.now.fate, a.now.at % 100, scene.battle.outcome?.winner]).toEqual(['withdrawn', 17, 'enemy']);
  });
});

it('lets a wreck that is owed a parting shot stay, though a foe has walked onto it', () => {
  const { scene, a, b } = duel('Hunchback', 'Atlas');
  a.commander.partingShot = { ...a.now };
  a.set({ fate: 'destroyed' });
  b.set({ at: a.now.at });
  expect(planFor(planSide(scene.battle, {}, 'players'), a.id).trace.mode).toBe('still');
});
