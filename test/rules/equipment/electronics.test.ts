import { describe, expect, it } from 'vitest';
import type { GearName } from '../../../src/rules/equipment/catalogue.js';
import { isJammed } from '../../../src/rules/units/jamming.js';
import { networksOf } from '../../../src/rules/units/networks.js';
import { rig, ton } from '../../support/rigs.js';
import { duel, type Piece, Scene } from '../../support/scene.js';

const carrying = (item: GearName) => rig({ RT: [item, 'Large Laser'] });
const numbers = (attacker: Piece, target: Piece) =>
  attacker
    .order({ fire: undefined })
    .fire(target)
    .preview()
    .declaration.shots.map(({ number }) => number);

it('a targeting computer helps beams and slugs until it is hit', () => {
  const design = rig({
    RT: ['Medium Laser', 'Flamer', 'SRM 2', ton('SRM 2'), 'Targeting Computer'],
    LT: ['LB 10-X AC', ton('LB 10-X AC', 'cluster')],
  });
  const { a, b } = duel(design, rig(), { range: 1 });
  expect(numbers(a, b)).toEqual([3, 4, 4, 3]);
  expect(numbers(a.cripple('RT', 'fire control'), b)).toEqual([4, 4, 4, 3]);
});

describe('Artemis', () => {
  const salvo = (artemis: GearName, prepare: (fight: ReturnType<typeof duel>) => unknown = () => {}, setting = {}) => {
    const fight = duel(rig({ RT: ['LRM 20', artemis, ton('LRM 20')] }), rig(), { range: 7, ...setting });
    prepare(fight);
    fight.a.fire(fight.b);
    fight.scene.play({ cluster: 8 });
    return [fight.a.events('attack')[0]?.number, fight.scene.events('cluster')[0]?.hits];
  };

  it('IV adds 2 to the cluster roll; V adds 3, and is −1 to hit', () =>
    expect([salvo('Artemis IV'), salvo('Artemis V')]).toEqual([
      [4, 16],
      [3, 20],
    ]));

  it.each([
    ['1107', [4, 12]],
    ['1207', [3, 20]],
  ])('with ECM in %s', (hex, result) =>
    expect(salvo('Artemis V', ({ scene }) => scene.enemy(carrying('Guardian ECM'), hex))).toEqual(result),
  );

  it('is no help to indirect fire', () => {
    const spot = ({ scene, b }: ReturnType<typeof duel>) => scene.pc(rig(), '0505 N').order({ spot: b.id });
    expect(salvo('Artemis V', spot, { terrain: { '0509': { level: 3 } } })).toEqual([5, 12]);
  });
});

describe('networks', () => {
  const formed = (scene: Scene) =>
    networksOf(scene.play().battle, 'players').map(({ members }) => members.map(({ id }) => id).join(' '));

  it('form by lance and then label: a master takes 3 slaves', () => {
    const scene = new Scene();
    scene.enemy(rig(), '0101');
    scene.pc(carrying('C3 Master'), '0110');
    const second = scene.pc(carrying('C3 Master'), '0210');
    scene.mate(carrying('C3 Slave'), '0310', { leader: second.id });
    for (const hex of ['0410', '0510', '0610', '0710']) scene.mate(carrying('C3 Slave'), hex);
    expect(formed(scene)).toEqual(['A1 A4 A5 A6', 'A2 A3 A7']);
  });

  it('of C3i hold 6, and slaves alone make none', () => {
    const scene = new Scene();
    scene.enemy(rig(), '0101');
    for (let row = 10; row < 18; row++) scene.pc(carrying('C3i'), `01${row}`);
    for (const hex of ['0410', '0510']) scene.pc(carrying('C3 Slave'), hex);
    expect(formed(scene)).toEqual(['A1 A2 A3 A4 A5 A6', 'A7 A8']);
  });

  function linked(setting = {}) {
    const scene = new Scene(setting);
    const shooter = scene.pc(carrying('C3 Slave'), '0516 N');
    const eyes = scene.pc(carrying('C3 Slave'), '0704 N').with({});
    const master = scene.pc(carrying('C3 Master'), '0117 N').with({});
    return { scene, shooter, eyes, master, foe: scene.enemy(rig(), '0502 S') };
  }

  it('give the range band of the nearest member that sees the target, but no more reach', () => {
    const { shooter, foe } = linked();
    expect(numbers(shooter, foe)).toEqual([4]);
    expect(numbers(shooter.set({ at: 517 }), foe.set({ at: 501 }))).toEqual([]);
  });

  it.each<[string, (network: ReturnType<typeof linked>) => unknown]>([
    ['the master’s computer is hit', ({ master }) => master.cripple('RT', 'c3 master')],
    ['the master is out', ({ master }) => master.set({ fate: 'destroyed' })],
    ['the nearest is shut down', ({ eyes }) => eyes.set({ shutdown: true })],
    ['ECM touches the link', ({ scene }) => scene.enemy(carrying('Clan ECM'), '1304')],
  ])('give nothing when %s', (_, change) => {
    const network = linked();
    change(network);
    expect(numbers(network.shooter, network.foe)).toEqual([8]);
  });

  it('give nothing from a member that cannot see', () => {
    const { shooter, foe } = linked({ terrain: { '0603': { level: 3 } } });
    expect(numbers(shooter, foe)).toEqual([8]);
  });
});

describe('ECM', () => {
  it.each([
    [6, true],
    [7, false],
  ])('at %i hexes jams a Controller: %s', (range, jammed) => {
    const { scene, a } = duel(carrying('Controller'), carrying('Guardian ECM'), { range });
    expect(isJammed(scene.battle, a.now)).toBe(jammed);
  });

  it('costs an owner its robots', () => {
    const { scene } = duel(carrying('Controller'), carrying('Angel ECM'));
    const robot = scene.mate(rig(), '0612', { robot: true });
    scene.play();
    expect(robot.events('control-lost')).toHaveLength(1);
  });

  it('but a plain jammer does nothing to missiles', () => {
    const { scene, a, b } = duel(rig({ RT: ['SRM 6', 'Artemis IV', ton('SRM 6')] }), carrying('jammer'));
    a.fire(b);
    expect(scene.play().events('cluster')).toMatchObject([{ hits: 5 }]);
  });
});

describe('stealth armour', () => {
  const ghost = rig({ RT: ['Guardian ECM', 'Stealth Armour'] }, { heatSinks: 8 });

  it.each([
    [3, 4],
    [6, 7],
    [9, 10],
  ])('at range %i makes the number %i', (range, number) => {
    const { a, b } = duel(rig({ RT: ['Medium Laser'] }), ghost, { range });
    expect(numbers(a, b.set({ stealth: true }))).toEqual([number]);
  });

  it('is off until ordered, and then makes 10 heat a round, while its ECM jams nobody', () => {
    const { scene, a, b } = duel(ghost, carrying('Controller'));
    const state = () => [scene.play() && a.now.heat, isJammed(scene.battle, b.now)];
    expect(state()).toEqual([0, true]);
    a.order({ stealth: true });
    expect([state(), state()]).toEqual([
      [2, false],
      [4, false],
    ]);
    a.order({ stealth: false });
    expect(state()).toEqual([0, true]);
  });

  it('needs its ECM', () => {
    const { scene, a, b } = duel(rig({ RT: ['Medium Laser'] }), ghost, { range: 9 });
    expect(numbers(a, b.set({ stealth: true }).cripple('RT', 'jammer'))).toEqual([8]);
    scene.play();
    expect(b.now.heat).toBe(0);
  });
});

describe('Morale', () => {
  const triggers = (design: ReturnType<typeof rig>, harm: (piece: Piece) => unknown) => {
    const { scene, b } = duel(rig(), design);
    scene.play();
    harm(b);
    return scene
      .play()
      .events('morale')
      .flatMap((roll) => roll.triggers);
  };

  it.each([
    ['Rotary AC/5', 'Gauss Rifle'],
    ['Heavy Gauss Rifle', 'AC/20'],
    ['Clan Plasma Cannon', 'Medium Laser'],
    ['Clan ATM 6', 'Clan ER PPC'],
  ] as const)('counts a %s as stronger than a %s', (stronger, weaker) => {
    const design = rig({ RT: [stronger], LT: [weaker] });
    expect(triggers(design, (b) => b.cripple('RT', 'weapon'))).toEqual(['best weapons']);
    expect(triggers(design, (b) => b.cripple('LT', 'weapon'))).toEqual([]);
  });

  it.each(['Guardian ECM', 'C3 Slave', 'Laser AMS', 'Targeting Computer', 'MASC'] as const)(
    'counts %s as a module',
    (item) => {
      const design = rig({ RT: [item], LT: ['Medium Laser'] }, { tons: 30 });
      expect(triggers(design, (b) => b.lose('LT'))).not.toContain('all modules');
      expect(triggers(design, (b) => b.lose('LT', 'RT'))).toContain('all modules');
    },
  );
});
