import { describe, expect, it } from 'vitest';
import { advance } from '../../src/battle/advance.js';
import { directiveFor } from '../../src/battle/command/command.js';
import { diceCup } from '../../src/rules/dice.js';
import { computer } from '../../src/tactics/computer.js';
import { duel, Scene } from '../support/scene.js';

const stepsOf = (scene: Scene) => scene.events('step').map(({ step }) => step);

describe('the round', () => {
  it('opens with an enemy move, which sets the modifiers of round 1', () => {
    const { scene, a, b } = duel('Hunchback', 'Locust', { range: 8, opening: true });
    b.move('FFFFF');
    scene.play();
    expect([stepsOf(scene), scene.battle.round]).toEqual([['enemy move', 'status'], 1]);
    a.fire(b, 'Medium Laser');
    scene.play();
    expect(stepsOf(scene)).toEqual(['movement', 'fire', 'melee', 'heat', 'enemy move', 'status']);
    expect([a.attacks, scene.battle.round, scene.orders]).toEqual([['Medium Laser at B1 on 6'], 2, {}]);
  });

  it('rolls what was left unset as a unit enters, reinforcements too', () => {
    const { scene, b } = duel('Hunchback', 'Locust');
    scene.play({ nature: 4, score: 6 });
    const late = scene.enemy('Wasp', '0101', { nature: 'brash' });
    scene.play({ score: 1 });
    expect(b.commander).toMatchObject({ nature: 'cowardly', morale: 10, discipline: 8 });
    expect(late.commander).toMatchObject({ nature: 'brash', morale: 5 });
  });

  it('rolls them for a mech that its player has left to a commander', () => {
    const { scene, a } = duel('Hunchback', 'Locust');
    scene.play();
    a.commander.role = 'npc';
    scene.play({ 'A1 nature': 1 });
    expect(a.events('discipline')).toMatchObject([{ nature: 'brash' }]);
  });

  it('passes over orders for a unit that is dead or unknown', () => {
    const { scene, a } = duel('Hunchback', 'Locust');
    const dead = scene.enemy('Wasp', '0101 S').move('F').fire(a).set({ fate: 'destroyed' });
    scene.orders.B9 = { move: { kind: 'ground', steps: ['F'] } };
    scene.play();
    expect([dead.place, dead.attacks, scene.orders]).toEqual(['0101 S', [], {}]);
  });

  it('makes as much of a move as is still legal', () => {
    const { scene, a } = duel('Hunchback', 'Locust', { range: 9 });
    a.move('FFFFF');
    scene.enemy('Wasp', '0507');
    scene.play();
    expect([a.place, a.now.moved.mode, a.events('move-cut').length]).toEqual(['0508 N', 'walk', 1]);
  });

  it("keeps a unit's dice whatever others are told", () => {
    const shotsWith = (crowd: boolean) => {
      const { scene, a, b } = duel('Hunchback', 'Atlas');
      const other = scene.pc('Hunchback', '0610').fire(b, 'AC/20', 'Medium Laser');
      if (crowd) a.move('F').fire(b, 'AC/20', 'Medium Laser');
      const { dice, rolls } = diceCup('seed', '1/orders');
      advance(scene.battle, scene.orders, dice);
      return rolls.filter(({ key }) => key.includes(`${other.id}/fire`) && key.includes('to-hit'));
    };
    expect(shotsWith(false)).toHaveLength(2);
    expect(shotsWith(true)).toEqual(shotsWith(false));
  });
});

describe('two paths to one hex', () => {
  const crossroads = () => {
    const scene = new Scene();
    scene.enemy('Atlas', '1601');
    return { scene, a: scene.pc('Wasp', '0510 N'), b: scene.pc('Wasp', '0504 S') };
  };

  it.each([
    [1, 507, 506],
    [2, 508, 507],
  ])('on a roll of %i end in %i and %i, with the modifiers worked out again', (hex, first, second) => {
    const { scene, a, b } = crossroads();
    a.move('FFF');
    b.move('FFF');
    scene.play({ hex });
    expect([a.now.at, b.now.at, (hex === 1 ? b : a).now.moved.hexes]).toEqual([first, second, 2]);
  });

  it('cut a jump one hex short', () => {
    const { scene, a, b } = crossroads();
    a.move('jump to 0506 facing NE');
    b.move('FF');
    scene.play({ hex: 2 });
    expect([a.place, a.now.moved]).toEqual(['0507 NE', { mode: 'jump', hexes: 3, heat: 3 }]);
  });

  it('give way to the unit that started there, and go back to the last free hex', () => {
    const { scene, a, b } = crossroads();
    scene.pc('Atlas', '0505');
    a.move('FFFFFF');
    b.move('R');
    scene.play();
    expect([a.place, a.events('stopped-short')[0]?.by]).toEqual(['0506 N', b.id]);
  });

  it('send a whole column back when its leader is stopped', () => {
    const { scene, a } = crossroads();
    scene.pc('Atlas', '0509');
    const behind = scene.pc('Wasp', '0511').move('F');
    a.move('F');
    scene.play();
    expect([a.place, behind.place]).toEqual(['0510 N', '0511 N']);
  });

  it('are no clash when two friends change places', () => {
    const { scene, a, b } = crossroads();
    a.move('FFFFFF');
    b.move('FFFFFF');
    scene.play();
    expect([a.place, b.place]).toEqual(['0504 N', '0510 S']);
  });

  it('include the hex that a fall leaves a mech in', () => {
    const scene = new Scene({ terrain: { '0509': { rubble: true } } });
    scene.enemy('Atlas', '1601');
    const [a, b] = [scene.pc('Wasp', '0510').move('FFF'), scene.pc('Wasp', '0507 S').move('FF')];
    scene.play({ 'A1 piloting': 2, hex: 1 });
    expect([a.now.at, a.now.prone, b.now.at]).toEqual([509, true, 508]);
  });

  it('never arise from a mech that runs off the map on a bad leg', () => {
    const { scene, a } = crossroads();
    const lame = scene.pc('Hunchback', '0514 S').cripple('RL', 'foot').move('FFF exit');
    a.set({ at: 516, facing: 3 }).move('F');
    scene.play();
    expect([lame.now.fate, lame.checks('piloting'), a.now.at]).toEqual(['withdrawn', [], 517]);
  });
});

describe('enemy-control: gm', () => {
  const refereed = () => duel('Hunchback', 'Griffin', { range: 5, rules: { enemyControl: 'gm' }, computer: ['enemy'] });

  it("pauses after the players' move and before the enemy's, for shots and a move by hand", () => {
    const { scene, a, b } = refereed();
    a.move('F').fire(b, 'Medium Laser');
    expect([scene.play().battle.phase, a.place, a.attacks]).toEqual(['enemy-fire', '0509 N', []]);
    b.fire(a, 'PPC');
    expect([scene.play().battle.phase, a.attacks.length, b.attacks]).toEqual(['enemy-move', 1, ['PPC at A1 on 4']]);
    b.move('BB');
    expect([scene.play().battle.phase, b.place, b.events('discipline')]).toEqual(['orders', '0503 S', []]);
  });

  it("heeds the GM's shots even from an enemy that is disobeying", () => {
    const { scene, a, b } = refereed();
    scene.play({ nature: 3 }).play().play({ discipline: 12 }).play();
    expect(b.commander.disobeying).toBe(true);
    b.with({ volleys: [] });
    scene.play();
    expect([b.attacks, a.damage]).toEqual([[], []]);
  });

  it('moves one member of an auxiliary unit by hand while the rest disobey', () => {
    const { scene } = refereed();
    const [led, other] = ['0101 S', '0301 S'].map((place) => scene.enemy('Vedette', place, { group: 'Armour' }));
    scene.play().play();
    led?.move('FF');
    scene.play({ 'B3 discipline': 12 });
    expect([led?.place, led?.commander.disobeying, other?.commander.disobeying]).toEqual(['0103 S', false, true]);
  });

  it('keeps orders given early, in the pause before Enemies move', () => {
    const { scene, a } = refereed();
    scene.play().play();
    a.move('B');
    scene.play().play();
    expect(a.place).toBe('0511 N');
  });
});

describe('a BOSS', () => {
  const showdown = (enemyControl: 'computer' | 'gm' = 'computer') => {
    const scene = new Scene({ opening: true, rules: { enemyControl } });
    const near = scene.pc('Hunchback', '0510', { pilot: { tactics: 2 } });
    const far = scene.pc('Griffin', '0514');
    const boss = scene.enemy('Atlas', '0505 S', { role: 'boss', pilot: { tactics: 3 } });
    return { scene, near, far, boss };
  };

  it('rolls against the nearest PC, who wins ties, and then moves with its forces', () => {
    const { scene, near, boss } = showdown();
    boss.move('F');
    scene.play({ 'B1 initiative': 7, 'A1 initiative': 8 });
    expect(scene.events('initiative')).toMatchObject([{ bossWon: false, rivals: [{ unit: near.id }] }]);
    expect(boss.place).toBe('0506 S');
  });

  it('waits when it wins, and moves after the players and before the shots', () => {
    const { scene, near, boss } = showdown();
    boss.move('FFF');
    scene.play({ 'B1 initiative': 8, 'A1 initiative': 8 });
    expect([boss.place, boss.commander.waiting]).toEqual(['0505 S', true]);
    expect(directiveFor(scene.battle, boss.now, computer).movesLast).toBe(true);
    near.move('F').fire(boss, 'AC/20');
    scene.play({ 'B1 initiative': 2 });
    expect(scene.events('moved').map(({ unit }) => unit)).toEqual([near.id, boss.id]);
    expect([near.attacks, boss.events('discipline')]).toEqual([['AC/20 at B1 on 6'], []]);
  });

  it('rolls against all who traded fire with it, and their best total counts', () => {
    const { scene, near, far, boss } = showdown();
    scene.pc('Wasp', '0506');
    scene.play();
    far.fire(boss, 'PPC');
    boss.fire(near, 'AC/20');
    scene.play({ 'B1 initiative': 7, 'A1 initiative': 2, 'A2 initiative': 10 });
    expect(scene.events('initiative')).toMatchObject([{ bossWon: false, rivals: [{ unit: 'A1' }, { unit: 'A2' }] }]);
  });

  it('takes its move from the GM in the pause after the players have made theirs', () => {
    const { scene, near, boss } = showdown('gm');
    scene.play({ 'B1 initiative': 12 }).play();
    near.move('F');
    expect([scene.play().battle.phase, boss.place]).toEqual(['enemy-fire', '0505 S']);
    boss.move('FF');
    scene.play({ 'B1 initiative': 2 }).play();
    expect([scene.battle.round, boss.place]).toEqual([2, '0507 S']);
  });
});
