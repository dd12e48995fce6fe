import { describe, expect, it } from 'vitest';
import { Scene } from '../support/scene.js';

function workshop(jammerAt = '0501') {
  const scene = new Scene({ computer: ['players'] });
  const owner = scene.pc('Griffin', '0510', {
    modules: ['controller'],
    lanceMode: 'specific',
    order: { order: 'hold' },
  });
  const robot = scene.mate('Hunchback', '0810', { robot: true });
  const foe = scene.enemy('Griffin', `${jammerAt} S`, { modules: ['jammer'] });
  return { scene, owner, robot, foe };
}

describe('a robot', () => {
  it('rolls neither Discipline nor Morale, and has no pilot to wound', () => {
    const { scene, robot, foe } = workshop();
    scene.play();
    robot.lose('RT').move('F');
    foe.fire(robot, 'PPC');
    scene.play({ 'B1 location': 12 });
    expect([robot.now.at, robot.damage, robot.now.pilot.hits]).toEqual([809, ['HD 10'], 0]);
    expect([robot.events('discipline'), robot.events('morale')]).toEqual([[], []]);
  });

  it("falls back on its back-up order when its owner's Controller is shot away, whoever else has one", () => {
    const { scene, owner, robot, foe } = workshop();
    scene.pc('Wasp', '1617', { modules: ['controller'] });
    robot.order({ backup: { order: 'advance', at: 807 } }).move('stay');
    foe.fire(owner, 'LRM 10');
    const slot = owner.slot('HD', 'controller');
    scene.play({ 'B1 to-hit': 12, 'B1 cluster': 2, 'B1 location': 12, 'B1 critical': 8, 'B1 slot': slot });
    expect(robot.events('control-lost')).toMatchObject([{ why: 'destroyed' }]);
    robot.move('B');
    scene.play();
    expect(robot.now.at).toBe(807);
  });

  it.each([
    ['FF', false],
    ['FFF', true],
    ['FFFBB', false],
  ])('is jammed only if its owner ends a move within 6 hexes of a jammer: %s, %s', (path, jammed) => {
    const { scene, owner, robot } = workshop();
    owner.move(path);
    scene.play();
    expect(robot.commander.controlLost).toBe(jammed);
  });

  it('is not jammed by a jammer that walks up, if its owner then moves away', () => {
    const { scene, owner, robot, foe } = workshop();
    foe.move('FFFF');
    scene.play();
    owner.move('BB');
    scene.play();
    expect(robot.commander.controlLost).toBe(false);
  });

  it('stays on its back-up order after the jamming ends', () => {
    const { scene, robot, foe } = workshop('0505');
    robot.move('stay');
    scene.play({ 'to-hit': 2 });
    foe.cripple('HD', 'jammer');
    robot.move('FF');
    scene.play();
    expect(robot.now.at).toBe(810);
  });

  it('does what it was told before its owner blacked out, and is not lost', () => {
    const { scene, owner, robot } = workshop();
    scene.play();
    robot.move('BB').order({ standing: { order: 'assault' } });
    owner.set({ unconscious: true });
    scene.play();
    expect([robot.now.at, robot.commander.order.order, robot.commander.controlLost]).toEqual([812, 'assault', false]);
  });

  it('is on its back-up order from the start without a Controller', () => {
    const scene = new Scene();
    scene.pc('Wasp', '0510');
    const robot = scene.enemy('Vedette', '0501', { robot: true });
    scene.play();
    expect(robot.events('control-lost')).toMatchObject([{ why: 'none' }]);
  });
});
