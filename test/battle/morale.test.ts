import { describe, expect, it } from 'vitest';
import { setState } from '../../src/rules/units/mounts.js';
import { type Piece, Scene } from '../support/scene.js';

type Extras = Parameters<Scene['enemy']>[2];

/** An enemy with Morale 7, a round into the battle. `after` harms it and gives the triggers that it then rolls for. */
function veteran(name: string, extras: Extras = {}, setting: ConstructorParameters<typeof Scene>[0] = {}) {
  const scene = new Scene(setting);
  const pc = scene.pc('Hunchback', '0510');
  const foe = scene.enemy(name, '0507 S', { morale: 7, order: { order: 'hold' }, ...extras });
  scene.play({});
  const after = (harm: (piece: Piece) => unknown) => {
    harm(foe);
    return scene
      .play()
      .events('morale')
      .map(({ triggers }) => triggers.join(' + '));
  };
  return { scene, pc, foe, after };
}

describe('Morale is rolled, once for each trigger, when', () => {
  it('all the most powerful weapons are destroyed, though not when they run dry', () => {
    const { after } = veteran('Catapult');
    expect(after((foe) => foe.load(0, 0))).toEqual([]);
    expect(after((foe) => foe.lose('RA'))).toEqual([]);
    expect(after((foe) => foe.lose('LA'))).toEqual(['best weapons']);
    expect(after(() => {})).toEqual([]);
  });

  it('every active module is destroyed, the jump jets and a jammer among them', () => {
    const { after } = veteran('Griffin', { modules: ['jammer'] });
    expect(after((foe) => foe.lose('RT', 'LT'))).toEqual(['best weapons']);
    expect(after((foe) => foe.cripple('CT', 'jump jet'))).toEqual([]);
    expect(after((foe) => foe.cripple('HD', 'jammer'))).toEqual(['all modules']);
  });

  it('a class 1 mech has lost 2 modules, and again at 4', () => {
    const { after } = veteran('Jenner');
    expect(after((foe) => foe.cripple('RA', 'weapon'))).toEqual([]);
    expect(after((foe) => foe.lose('RA'))).toEqual(['two modules']);
    expect(after((foe) => foe.cripple('LA', 'weapon'))).toEqual(['four modules']);
  });

  it.each<[string, (foe: Piece) => unknown, string[]]>([
    ['6 centre structure', (foe) => Object.assign(foe.mech.structure, { CT: 6 }), []],
    ['5 centre structure', (foe) => Object.assign(foe.mech.structure, { CT: 5 }), ['last structure']],
    ['1 head structure', (foe) => Object.assign(foe.mech.structure, { HD: 1 }), ['last structure']],
    ['two engine hits', (foe) => foe.cripple('CT', 'engine', 'engine'), ['last structure']],
    ['a shutdown', (foe) => foe.set({ heat: 50 }), []],
  ])('a larger mech is one good hit from death: %s', (_, harm, triggers) =>
    expect(veteran('Hunchback').after(harm)).toEqual(triggers),
  );

  it('a lone platoon is down to half, and to one', () => {
    const { after } = veteran('Foot Platoon (Rifle)');
    const rolls = [15, 14, 1].map((troopers) => after((foe) => foe.set({ troopers })));
    expect(rolls).toEqual([[], ['half destroyed'], ['last member']]);
  });

  it('a lone vehicle loses its weapons, with one roll for triggers that come together', () =>
    expect(veteran('Vedette').after((foe) => [0, 1].map((weapon) => setState(foe.now, weapon, { hits: [0] })))).toEqual(
      ['best weapons + all modules'],
    ));

  it('an auxiliary unit is down to half, and to one, and all its members break together', () => {
    const { scene, foe, after } = veteran('Vedette', { group: 'Armour' });
    const others = ['0101', '0301', '0501'].map((hex) => scene.enemy('Vedette', hex, { group: 'Armour' }));
    expect(after(() => foe.set({ fate: 'destroyed' }))).toEqual([]);
    expect(after(() => others[0]?.set({ fate: 'destroyed' }))).toEqual(['half destroyed']);
    expect(after(() => others[1]?.set({ fate: 'destroyed' }))).toEqual(['last member']);

    const second = veteran('Vedette', { group: 'Armour' });
    const rest = ['0101', '0301', '0501'].map((hex) => second.scene.enemy('Vedette', hex, { group: 'Armour' }));
    for (const tank of [second.foe, ...rest.slice(2)]) tank.set({ fate: 'destroyed' });
    second.scene.play({ morale: [8] });
    expect(rest.slice(0, 2).map((tank) => tank.commander.broken)).toEqual([true, true]);
  });

  it('its BOSS falls, if it has that trigger', () => {
    const { scene, after } = veteran('Wasp', { customTriggers: ['boss falls'] });
    const boss = scene.enemy('Atlas', '0101', { role: 'boss' });
    scene.enemy('Wasp', '0301');
    expect(after(() => boss.set({ fate: 'destroyed' }))).toEqual(['boss falls']);
  });

  it('an objective is lost, if it has that trigger', () => {
    const objectives = [{ kind: 'reach', side: 'players', at: 509, decisive: false, state: 'open' } as const];
    const { pc, after } = veteran('Wasp', { customTriggers: ['objective lost'] }, { objectives });
    expect(after(() => pc.move('F'))).toEqual(['objective lost']);
  });
});

describe('Morale is not rolled', () => {
  it('for a trigger that the unit is immune to', () =>
    expect(veteran('Hunchback', { immunities: ['best weapons'] }).after((foe) => foe.lose('RT'))).toEqual([]));

  it('by a PC', () => {
    const { pc, after } = veteran('Wasp');
    expect(after(() => pc.lose('RT'))).toEqual([]);
  });

  it('for damage brought into the battle, or for losses before it arrived', () => {
    const { scene, foe, after } = veteran('Vedette', { group: 'Armour' });
    foe.set({ fate: 'destroyed' });
    scene.enemy('Vedette', '0101', { group: 'Armour' });
    expect(after(() => scene.enemy('Hunchback', '0301').lose('RT'))).toEqual([]);
  });
});

describe('a unit that breaks', () => {
  const shaken = (setting: Parameters<typeof veteran>[2] = {}) =>
    veteran('Hunchback', {}, { computer: ['enemy'], ...setting });

  it.each([
    [7, false],
    [8, true],
  ])('has rolled over its score of 7: %i, %s', (morale, broken) => {
    const { scene, foe } = shaken();
    foe.lose('RT');
    scene.play({ morale });
    expect(foe.commander.broken).toBe(broken);
  });

  it('still lands the shots that it had declared, but not its kick', () => {
    const { scene, pc, foe } = veteran('Hunchback');
    foe.set({ at: 509 }).strip('RT').fire(pc, 'Medium Laser').melee('kick', pc);
    pc.fire(foe, 'AC/20');
    scene.play({ 'A1 location': 6, morale: 12 });
    expect(foe.attacks).toEqual(['Medium Laser at A1 on 4']);
  });

  it('stops firing, and flees by the nearest safe edge', () => {
    const { scene, foe } = shaken();
    foe.set({ at: 908, facing: 0 }).lose('RT');
    scene.play({ morale: 12 });
    expect([foe.attacks, foe.events('discipline'), foe.now.fate]).toEqual([[], [], null]);
    scene.play();
    expect([foe.now.fate, foe.now.at % 100, scene.battle.outcome?.winner]).toEqual(['fled', 1, 'players']);
  });

  it('surrenders when it has no way out', () => {
    const { scene, foe } = shaken();
    foe.lose('RT', 'RL', 'LL').set({ prone: true });
    scene.play({ morale: 12 });
    expect(foe.now.fate).toBe('surrendered');
  });

  it('Holds instead when no quarter is given', () => {
    const { scene, foe } = shaken({ rules: { quarter: false } });
    foe.lose('RT').cripple('RL', 'hip').cripple('LL', 'hip');
    scene.play({ morale: 12 });
    expect([foe.commander.broken, foe.now.fate, foe.attacks.length > 0]).toEqual([true, null, true]);
  });

  it('does not surrender for a shutdown, which will pass', () => {
    const { scene, foe } = shaken();
    foe.lose('RT').set({ shutdown: true, heat: 25 });
    scene.play({ morale: 12 });
    expect([foe.commander.broken, foe.now.fate]).toEqual([true, null]);
  });
});
