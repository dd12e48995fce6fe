import { describe, expect, it } from 'vitest';
import type { Nature } from '../../src/battle/state/state.js';
import { distance } from '../../src/rules/board/hex.js';
import type { StandingOrder } from '../../src/tactics/standingOrder.js';
import { reasonsOf, Scene } from '../support/scene.js';

/** A PC far off, a lance mate in 0510 with Discipline 7, and an idle foe to its north. */
function lance({ mate = 'Hunchback', foe = 'Griffin', at = '0505 S', ...setting }: Options = {}, extras: Extras = {}) {
  const scene = new Scene({ computer: ['players'], ...setting });
  const pc = scene.pc('Wasp', '1617').order({ standing: { order: 'hold', holdFire: true } });
  const unit = scene.mate(mate, '0510', { discipline: 7, ...extras });
  const enemy = scene.enemy(foe, at);
  return { scene, pc, mate: unit, foe: enemy, gap: () => distance(unit.now.at, enemy.now.at) };
}
type Options = ConstructorParameters<typeof Scene>[0] & { mate?: string; foe?: string; at?: string };
type Extras = Parameters<Scene['mate']>[2];

describe('standing orders', () => {
  it('Assault closes, fires and fights', () => {
    const { scene, mate, gap } = lance({ at: '0506 S' }, { order: { order: 'assault' } });
    scene.play();
    expect(gap()).toBe(1);
    expect(new Set(mate.events('attack').map(({ kind }) => kind))).toEqual(new Set(['direct', 'melee']));
  });

  it('Oppose fires, but falls back out of melee', () => {
    const { scene, mate, gap } = lance({ at: '0509 S' });
    scene.play();
    expect([gap() > 1, mate.attacks.length > 0]).toEqual([true, true]);
  });

  it('Hold stays, and fires at the chosen foe until it is gone', () => {
    const { scene, mate, foe } = lance({ at: '0508 S' });
    const chosen = scene.enemy('Atlas', '0505 S');
    mate.order({ standing: { order: 'hold', target: chosen.id } });
    scene.play();
    expect([mate.now.at, mate.events('attack')[0]?.target]).toEqual([510, chosen.id]);
    chosen.set({ fate: 'destroyed' });
    scene.play();
    expect([mate.now.at, mate.events('attack')[0]?.target]).toEqual([510, foe.id]);
  });

  it('Advance takes the objective', () => {
    const objectives = [{ kind: 'reach', side: 'players', at: 909, decisive: true, state: 'open' } as const];
    const { scene } = lance({ objectives }, { order: { order: 'advance' } });
    expect(scene.play().battle.outcome).toEqual({ winner: 'players', reason: 'objective' });
  });
});

describe('Discipline', () => {
  it('of 7 obeys 7 times in 12', () => {
    const obeyed = Array.from({ length: 12 }, (_, face) => {
      const { scene, mate } = lance({}, { order: { order: 'hold' }, nature: 'brash' });
      scene.play({ 'A2 discipline': face + 1 });
      return mate.now.at === 510;
    });
    expect(obeyed).toEqual([...Array(7).fill(true), ...Array(5).fill(false)]);
  });

  const failing = (nature: Nature, order: StandingOrder, at: string) => {
    const cast = lance({ at }, { nature, order });
    cast.scene.play({ 'A2 discipline': 12 });
    return cast;
  };

  it('failed by the Brash is an Assault', () => expect(failing('brash', { order: 'hold' }, '0506 S').gap()).toBe(1));

  it('failed by the Unsure is to Oppose', () => {
    const { gap, mate } = failing('unsure', { order: 'assault' }, '0509 S');
    expect([gap() > 1, mate.attacks.length > 0]).toEqual([true, true]);
  });

  it('failed by the Cautious is to Hold', () => {
    const { mate } = failing('cautious', { order: 'assault' }, '0506 S');
    expect([mate.now.at, mate.attacks.length > 0]).toEqual([510, true]);
  });

  it('failed by the Cowardly is a retreat, for that round alone', () => {
    const { scene, gap } = failing('cowardly', { order: 'assault' }, '0506 S');
    const retreated = gap();
    scene.play();
    expect([retreated >= 7, gap() < retreated]).toEqual([true, true]);
  });

  it('binds the enemy too, through its next Fire phase', () => {
    const scene = new Scene({ computer: ['enemy'] });
    const pc = scene.pc('Atlas', '0510');
    const foe = scene.enemy('Hunchback', '0507 S', { nature: 'cautious', order: { order: 'assault', holdFire: true } });
    scene.play({ discipline: 9 });
    expect([foe.attacks, foe.now.at]).toEqual([[], 507]);
    scene.play();
    expect(foe.events('attack')[0]?.target).toBe(pc.id);
  });

  it('is one roll for an auxiliary unit, which goes on when its first member dies', () => {
    const scene = new Scene();
    scene.pc('Atlas', '0510');
    const tanks = ['0101', '0301', '0501'].map((hex) => scene.enemy('Vedette', hex, { group: 'Armour' }));
    scene.play({ discipline: [12] });
    expect([scene.events('discipline').length, tanks.map((tank) => tank.commander.disobeying)]).toEqual([
      1,
      [true, true, true],
    ]);
    tanks[0]?.set({ fate: 'destroyed' });
    tanks[1]?.order({ standing: { order: 'hold' } });
    scene.play();
    expect([scene.events('discipline'), tanks[2]?.commander.order]).toMatchObject([
      [{ unit: 'B2' }],
      { order: 'hold' },
    ]);
  });

  it('is never rolled by a turret, or by a pilot who is out cold', () => {
    const { scene, mate, foe } = lance({ foe: 'Laser Turret' });
    mate.set({ unconscious: true });
    scene.play();
    expect([mate.events('discipline'), foe.events('discipline')]).toEqual([[], []]);
  });
});

describe('what makes an order harder to obey', () => {
  const reasons = ({ scene, mate }: ReturnType<typeof lance>) => {
    scene.play();
    return Object.keys(reasonsOf(mate.events('discipline')[0])).slice(1);
  };

  it('is leaving woods for the open', () => {
    const cast = lance({ terrain: { '0510': { woods: 1 } } }, { order: { order: 'advance', at: 513 } });
    expect(reasons(cast)).toEqual(['asked to ignore cover']);
  });

  it.each([
    ['0511', ['asked to ignore cover']],
    ['0512', []],
    ['0510', []],
  ])('is Holding in the open beside woods: in %s, %j', (hex, expected) =>
    expect(reasons(lance({ terrain: { [hex]: { woods: 1 } } }, { order: { order: 'hold' } }))).toEqual(expected),
  );

  it.each([
    ['Atlas', '0507 S', ['asked to collide with a larger mech']],
    ['Atlas', '0501 S', []],
    ['Marauder', '0507 S', []],
  ])('is Assaulting a larger mech within reach: an %s in %s, %j', (foe, at, expected) =>
    expect(reasons(lance({ foe, at }, { order: { order: 'assault' } }))).toEqual(expected),
  );

  it.each([
    ['mercenary', true, ['bespoke order']],
    ['mercenary', undefined, []],
    ['npc', true, []],
  ] as const)('is a bespoke order to a mercenary: %s, flanking %s', (role, flank, expected) =>
    expect(reasons(lance({}, { role, order: { order: 'oppose', flank } }))).toEqual(expected),
  );

  it.each([
    ['score', 6],
    ['roll', 8],
  ] as const)('comes off the %s, so that 7 obeys on %i', (disciplineModifier, highest) => {
    const obeyed = [highest, highest + 1].map((roll) => {
      const { scene, mate } = lance(
        { rules: { disciplineModifier } },
        { role: 'mercenary', order: { order: 'engage' } },
      );
      scene.play({ 'A2 discipline': roll });
      return mate.events('discipline')[0]?.obeyed;
    });
    expect(obeyed).toEqual([true, false]);
  });
});

describe('Specific Orders', () => {
  it('are dropped, move and shots, by a lance mate who fails the roll', () => {
    const { scene, pc, mate } = lance({}, { nature: 'cautious' });
    pc.order({ lanceMode: 'specific' });
    mate.move('FF').with({ volleys: [] });
    scene.play({ 'A2 discipline': 8 });
    expect([mate.now.at, mate.attacks.length > 0]).toEqual([510, true]);
  });

  it('need no roll with strict-discipline off, posted or ghosted', () => {
    const { scene, pc, mate } = lance({ rules: { strictDiscipline: false } });
    pc.order({ lanceMode: 'specific' });
    mate.move('FF');
    expect([scene.play() && mate.events('discipline'), mate.now.at]).toEqual([[], 508]);
    expect(scene.play() && mate.events('discipline')).toEqual([]);
  });

  it('cannot be exchanged for General Orders in the same battle', () => {
    const { scene, pc } = lance();
    pc.order({ lanceMode: 'specific' });
    scene.play();
    pc.order({ lanceMode: 'general' });
    scene.play();
    expect(pc.commander.lanceMode).toBe('specific');
  });
});
