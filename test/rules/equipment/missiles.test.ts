import { describe, expect, it } from 'vitest';
import type { WeaponName } from '../../../src/rules/equipment/catalogue.js';
import { ammoOf } from '../../support/machines.js';
import { type Fitting, rig, tank, ton } from '../../support/rigs.js';
import { duel, type Piece, Scene } from '../../support/scene.js';

const launcher = (weapon: WeaponName, ...more: Fitting[]) => rig({ RT: [weapon, ton(weapon), ...more] });
const arrivals = (scene: Scene) => scene.events('cluster').map(({ hits }) => hits);
const RIDGE = { terrain: { '0509': { level: 3 } } };

describe('a Streak', () => {
  it('costs nothing on a miss, and lands every missile on a hit', () => {
    const { scene, a, b } = duel(launcher('Streak SRM 4'), rig());
    a.fire(b);
    scene.play({ 'to-hit': 3 });
    expect([a.events('attack')[0]?.unfired, a.weaponHeat, ammoOf(a.now)]).toEqual([true, 0, [25]]);
    a.fire(b);
    scene.play();
    expect([b.damage.length, a.weaponHeat, ammoOf(a.now)]).toEqual([4, 3, [24]]);
  });

  it.each([
    ['Guardian ECM', 6],
    ['Angel ECM', 4],
  ] as const)('against %s lands %i of 6', (ecm, hits) => {
    const { scene, a, b } = duel(launcher('Streak SRM 6'), rig({ RT: [ecm] }));
    a.fire(b);
    expect(arrivals(scene.play())).toEqual([hits]);
  });
});

it.each(['Rocket Launcher 10', 'SRM 4 (OS)', 'Streak SRM 2 (OS)'] as const)('each %s fires once', (weapon) => {
  const { scene, a, b } = duel(rig({ RT: [weapon, weapon] }), rig());
  a.fire(b, weapon);
  scene.play();
  a.fire(b);
  expect(a.preview().declaration).toMatchObject({ shots: [{ weapon: 1 }], held: [{ weapon: 0, why: 'out-of-ammo' }] });
});

it('a launcher with a choice takes the munition that does most at the range', () => {
  const design = rig({
    RT: ['MML 5', ton('MML 5', 'lrm'), ton('MML 5', 'srm')],
    LT: ['Clan ATM 6', ton('Clan ATM 6'), ton('Clan ATM 6', 'extended range'), ton('Clan ATM 6', 'high explosive')],
  });
  const chosen = [3, 10, 16].map((range) => {
    const { a, b } = duel(design, rig());
    b.set({ at: 517 - range });
    return a
      .set({ at: 517 })
      .fire(b)
      .preview()
      .declaration.shots.map(({ profile }) => profile.munition);
  });
  expect(chosen).toEqual([
    ['srm', 'high explosive'],
    ['lrm', 'standard'],
    ['lrm', 'extended range'],
  ]);
});

it.each([
  [5, 7],
  [6, 15],
])('a Thunderbolt 15 at range %i does %i', (range, points) => {
  const { scene, a, b } = duel(launcher('Thunderbolt 15'), rig(), { range });
  a.fire(b);
  scene.play();
  expect(b.damage).toEqual([`CT ${points}`]);
});

describe('infernos', () => {
  const burner = rig({ RT: ['SRM 6', ton('SRM 6', 'inferno')] });

  it('give a mech 2 heat each, and no damage', () => {
    const { scene, a, b } = duel(burner, rig({}, { heatSinks: 3 }));
    a.fire(b);
    scene.play();
    expect([b.damage, b.now.heat]).toEqual([[], 5]);
  });

  it('each roll for a critical on a vehicle, at −2', () => {
    const { scene, a, b } = duel(burner, tank());
    a.fire(b);
    scene.play({ critical: [7, 7, 7, 8] });
    expect([b.damage, b.events('critical').map(({ effect }) => effect)]).toEqual([[], ['driver hit']]);
  });

  it('kill 3 troopers each, even in the open', () => {
    const { scene, a, b } = duel(burner, 'Foot');
    a.fire(b);
    scene.play();
    expect(b.damage).toEqual(['body 12']);
  });
});

describe('an anti-missile system', () => {
  const guarded = rig({ RT: ['Anti-Missile System', ton('Anti-Missile System')] });

  it('takes 4 off the worst salvo that hits, once a round, for its heat and a shot', () => {
    const salvos = rig({ RT: ['SRM 2', ton('SRM 2'), 'SRM 6', ton('SRM 6'), 'MRM 20', ton('MRM 20')] });
    const { scene, a, b } = duel(salvos, guarded);
    a.fire(b);
    scene.play({ 'to-hit': [11, 11, 2], cluster: 8 });
    expect([arrivals(scene), b.weaponHeat, ammoOf(b.now)]).toEqual([[2, 3], 1, [11]]);
  });

  it.each([
    ['from behind', (b: Piece) => b.set({ facing: 0 })],
    ['with no ammo', (b: Piece) => b.load(0)],
    ['once hit', (b: Piece) => b.cripple('RT', 'defence')],
    ['while shut down', (b: Piece) => b.set({ shutdown: true })],
  ])('does nothing %s', (_, change) => {
    const { scene, a, b } = duel(launcher('SRM 6'), guarded);
    change(b);
    a.fire(b);
    expect([arrivals(scene.play()), b.weaponHeat]).toEqual([[4], 0]);
  });

  describe('is left room by a choice of weapons', () => {
    // Five lasers would end the round on exactly 4, the last heat with no effect.
    const lasers = Array<Fitting>(5).fill('Medium Laser');
    const warm = rig({ RT: ['Anti-Missile System', ton('Anti-Missile System')], LT: lasers }, { heatSinks: 11 });

    it.each([
      ['by default', {}],
      ['under a ceiling', { maxHeat: 4 }],
    ])('%s', (_, ceiling) => {
      const { scene, a, b } = duel(warm, launcher('SRM 6'));
      a.fire(b).with(ceiling);
      b.fire(a);
      scene.play();
      expect([a.attacks.length, a.now.heat]).toEqual([4, 2]);
    });

    it('at its second choice of target', () => {
      const { scene, a, b } = duel(warm, launcher('SRM 6'));
      a.fire(scene.enemy(rig(), '1601 S')).with({ backup: b.id });
      scene.play();
      expect(a.attacks).toHaveLength(4);
    });

    it.each([
      ['empty', (b: Piece) => b.load(0)],
      ['destroyed', (b: Piece) => b.cripple('RT', 'weapon')],
    ])("but not once the foe's launcher is %s", (_, change) => {
      const { scene, a, b } = duel(warm, launcher('SRM 6'));
      a.fire(change(b));
      scene.play();
      expect(a.attacks).toHaveLength(5);
    });
  });

  it('leaves a Streak as if it had rolled 7', () => {
    const { scene, a, b } = duel(launcher('Streak SRM 6'), rig({ RT: ['Laser AMS'] }));
    a.fire(b);
    expect([arrivals(scene.play()), b.weaponHeat]).toEqual([[4], 7]);
  });

  it.each([
    [3, []],
    [4, ['CT 10']],
  ])('rolls one die for a single missile: %i', (interception, damage) => {
    const { scene, a, b } = duel(launcher('Thunderbolt 10'), guarded, { range: 6 });
    a.fire(b);
    scene.play({ interception });
    expect(b.damage).toEqual(damage);
  });

  it('can be a vehicle’s lost weapon', () => {
    const { scene, a, b } = duel(launcher('SRM 2'), tank({ front: ['Laser AMS'] }));
    a.fire(b);
    scene.play({ location: 2, critical: 11 });
    a.fire(b);
    expect(arrivals(scene.play({ cluster: 8 }))).toEqual([2]);
  });
});

describe('a Narc pod', () => {
  const beacon = (weapon: WeaponName = 'Narc', ...more: Fitting[]) =>
    rig({ RT: [weapon, ton(weapon)], LT: ['Clan LRM 10', ton('Clan LRM 10'), ...more] });
  const podded = (ours = beacon(), theirs = rig()) => {
    const fight = duel(ours, theirs);
    fight.a.order({ fire: { volleys: [{ target: fight.b.id, weapons: [0, 1] }] } });
    fight.scene.play({ location: [3] });
    return fight;
  };

  it('does no damage, and adds 2 to cluster rolls from the next round until its location is lost', () => {
    const { scene, a, b } = podded();
    expect([b.events('marked')[0]?.location, b.damage]).toEqual(['RA', ['CT 5', 'CT 1']]);
    a.fire(b, 'Clan LRM 10');
    expect(arrivals(scene.play())).toEqual([8]);
    b.lose('RA');
    a.fire(b, 'Clan LRM 10');
    expect(arrivals(scene.play())).toEqual([6]);
  });

  it('adds nothing to Artemis, or under ECM', () => {
    const salvos = [podded(beacon('Narc', 'Artemis IV')), podded(beacon(), rig({ RT: ['Guardian ECM'] }))].map(
      ({ scene, a, b }) => a.fire(b, 'Clan LRM 10') && arrivals(scene.play()),
    );
    expect(salvos).toEqual([[8], [6]]);
  });

  it('from an iNarc is also −1 to hit', () => {
    const { a, b } = podded(beacon('iNarc'));
    expect(a.fire(b, 'Clan LRM 10').preview().declaration.shots).toMatchObject([{ number: 3 }]);
  });

  it('lets LRMs fire indirectly with no spotter', () => {
    const { scene, a, b } = duel(beacon(), rig(), RIDGE);
    expect(a.fire(b).preview().declaration.shots).toEqual([]);
    b.set({ pods: [{ kind: 'narc', location: 'CT' }] });
    expect(scene.play().events('attack')).toMatchObject([{ weapon: 'Clan LRM 10', kind: 'indirect', number: 5 }]);
  });

  it('is fired unasked only when it would help', () => {
    const shots = (fight: ReturnType<typeof duel>) => fight.a.fire(fight.b).preview().declaration.shots.length;
    expect([duel(beacon(), rig()), podded(), duel(launcher('Narc'), rig())].map(shots)).toEqual([2, 1, 0]);
  });
});

describe('TAG', () => {
  function lance(setting = {}) {
    const scene = new Scene(setting);
    const archer = scene.pc(rig({ RT: ['LRM 10', ton('LRM 10'), ton('LRM 10', 'semi-guided')] }), '0510 N');
    const scout = scene.pc(rig({ RT: ['TAG'] }), '0505 N');
    const foe = scene.enemy(rig(), '0503 S').set({ moved: { mode: 'jump', hexes: 5, heat: 0 } });
    archer.fire(foe);
    scout.fire(foe);
    return { scene, archer, foe };
  }

  it.each([
    [11, 'semi-guided', 4],
    [2, undefined, 7],
  ])('lands first, and on a roll of %i guides %s missiles at %i', (roll, munition, number) => {
    const { scene, archer } = lance();
    scene.play({ 'A2 to-hit': roll });
    expect(archer.events('attack').map((attack) => [attack.munition, attack.number])).toEqual([[munition, number]]);
  });

  it('spots for indirect fire, for that round only', () => {
    const { scene, archer, foe } = lance(RIDGE);
    scene.play();
    expect(archer.events('attack')).toMatchObject([{ kind: 'indirect', number: 5 }]);
    archer.fire(foe);
    scene.play();
    expect(archer.attacks).toEqual([]);
  });
});
