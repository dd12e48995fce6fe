import { describe, expect, it } from 'vitest';
import { pairing } from '../../bench/duels.js';
import { advance } from '../../src/battle/advance.js';
import { tally } from '../../src/battle/forecast.js';
import { type Battle, stepKey } from '../../src/battle/state/state.js';
import { sideStruck } from '../../src/rules/attack/arcs.js';
import { distance } from '../../src/rules/board/hex.js';
import { diceCup } from '../../src/rules/dice.js';
import { activeOn, unitOf } from '../../src/rules/field.js';
import type { Skill } from '../../src/rules/houseRules.js';
import { STAY } from '../../src/rules/orders.js';
import { required } from '../../src/rules/result.js';
import { computer } from '../../src/tactics/computer.js';
import { outlookOf } from '../../src/tactics/estimate/outlook.js';
import { glanceOn } from '../../src/tactics/estimate/sightTable.js';
import { shareOut } from '../../src/tactics/lookahead/exchange.js';
import { pieceOf, presentPose } from '../../src/tactics/lookahead/pieces.js';
import { Replies } from '../../src/tactics/lookahead/replies.js';
import type { Planner } from '../../src/tactics/planner.js';
import { forecastLines } from '../../src/views/forecast.js';
import { openClub } from '../support/club.js';
import {
  ATLAS,
  attack,
  boardOf,
  GRIFFIN,
  HUNCHBACK,
  LOCUST,
  mechIn,
  move,
  scene,
  told,
  WARHAMMER,
  WOLVERINE,
} from './scenes.js';

const at = (skill: Skill) => told({ order: 'oppose' }, { skill });

describe('who plays at which skill', () => {
  it.each(['green', 'regular', 'veteran'] as const)(
    'under %s, a BOSS is a veteran and a lance mate a regular',
    (enemySkill) => {
      const start = scene(
        [[GRIFFIN, 816]],
        [
          [GRIFFIN, 602],
          [ATLAS, 1002, 3, { commander: { role: 'boss' } }],
        ],
      );
      const asked: Record<string, Skill | undefined> = {};
      const listener: Planner = {
        ...computer,
        move(_field, { id }, { skill }) {
          asked[id] = skill;
          return STAY;
        },
      };
      const battle: Battle = { ...start, phase: 'orders', rules: { ...start.rules, enemySkill } };
      advance(battle, {}, diceCup('skills', 'one').dice, { players: listener, enemy: listener });
      expect(asked).toEqual({ A1: 'regular', B1: enemySkill, B2: 'veteran' });
    },
  );

  it('is a setting, which the forecast names', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    await gm.must('battle new', { scenario: 'the-warlord' });
    expect((await gm.must('battle settings')).text).toContain('`enemy-skill`: regular');
    await gm.must('battle settings', { 'enemy-skill': 'green' });
    expect(club.game().battle.rules.enemySkill).toBe('green');
    expect(forecastLines(club.game().battle, tally([]))).toContain(
      'It assumed regular players and a green enemy, under a veteran BOSS.',
    );
  });
});

describe('a green pilot', () => {
  it('fires on the nearest foe, where a regular finishes a cripple', () => {
    const field = scene(
      [[WARHAMMER, 812]],
      [
        [ATLAS, 808],
        [HUNCHBACK, 907],
      ],
    );
    Object.assign(mechIn(field, 'B2').armour, { CT: 0, RT: 0, LT: 0 });
    expect([attack(field, at('green')).targets[0], attack(field, at('regular')).targets[0]]).toEqual(['B1', 'B2']);
  });

  it('stands to shoot, where a regular keeps moving', () => {
    const field = scene([[WOLVERINE, 811]], [[WARHAMMER, 808]]);
    expect(move(field, at('green')).move).toEqual(STAY);
    expect(move(field, at('regular')).trace.end.hexes).toBeGreaterThan(2);
  });
});

describe('a regular', () => {
  it('does not run ahead of its lance', () => {
    const field = scene(
      [
        [ATLAS, 717],
        [ATLAS, 917],
        [ATLAS, 1117],
      ],
      [
        ['Grand Dragon DRG-1G', 802],
        [ATLAS, 602],
        [ATLAS, 1002],
      ],
    );
    const alone = { ...field, units: field.units.filter(({ id }) => id !== 'B2' && id !== 'B3') };
    const gap = (battle: Battle) => distance(move(battle, at('regular'), 'B1').unit.at, 917);
    expect(gap(field)).toBeGreaterThanOrEqual(gap(alone));
    expect(gap(field)).toBeGreaterThan(9);
  });

  it('minds fire as much in round 9 as in round 1, so long as the battle is getting somewhere', () => {
    const field = scene(
      [
        [GRIFFIN, 816],
        [GRIFFIN, 616],
      ],
      [
        [GRIFFIN, 802],
        [GRIFFIN, 602],
      ],
    );
    const cautionIn = (round: number) => outlookOf({ ...field, round }, unitOf(field, 'A1'), at('regular')).caution;
    const [fresh, stalled] = [cautionIn(1), cautionIn(9)];
    for (const id of ['A2', 'B2']) unitOf(field, id).fate = 'destroyed';
    for (const id of ['A1', 'B1']) Object.assign(mechIn(field, id).armour, { CT: 0, RT: 0, LT: 0 });
    expect([cautionIn(9) > 0.95 * fresh, stalled < fresh / 2]).toEqual([true, true]);
  });
});

describe('a veteran', () => {
  const casting = { priority: 1, kick: 1 };

  it('expects a fast foe to get behind it, unless its back is to a cliff', () => {
    const replyOn = (board: Battle['board']) => {
      const field = scene([[WOLVERINE, 811]], [[ATLAS, 808]], board);
      const [foe, own] = [unitOf(field, 'A1'), unitOf(field, 'B1')];
      const pose = presentPose(field, pieceOf(field, own, 0, [foe], casting));
      const replies = new Replies(field, glanceOn(board), pieceOf(field, foe, 0, [own], casting), [], pose.footing);
      return replies.to(pose);
    };
    const [open, backed] = [replyOn(boardOf()), replyOn(boardOf((hex) => hex % 100 < 8 && { level: 8 }))];
    expect(sideStruck(unitOf(scene([], [[ATLAS, 808]]), 'B1'), open.pose.footing.at)).toBe('rear');
    expect(backed.merit).toBeLessThan(open.merit);
  });

  it("puts its lance's fire together, short of overkill", () => {
    const field = scene(
      [],
      [
        [LOCUST, 802],
        [LOCUST, 602],
      ],
    );
    const targets = field.units.map((unit, index) => presentPose(field, pieceOf(field, unit, index, [], casting)));
    const { life } = required(targets[0], 'target').piece;
    const chosenAt = (share: number) =>
      shareOut(
        [
          [1, 1.05],
          [1, 0.7],
          [1, 0.7],
        ].map((row) => row.map((each) => each * share * life)),
        targets,
      ).chosen;
    expect([chosenAt(0.3), new Set(chosenAt(1)).size]).toEqual([[0, 0, 0], 2]);
  });

  it.each([0, 7, 14])('makes the same legal moves whatever it has cached, in battle %i', (index) => {
    const { battle: drawn } = pairing('veteran', index);
    let battle: Battle = { ...drawn, rules: { ...drawn.rules, enemySkill: 'veteran' } };
    for (let round = 0; round < 3; round++) {
      const step = (from: Battle) => advance(from, {}, diceCup('veteran', stepKey(from)).dice);
      const [played, afresh] = [step(battle), step(structuredClone(battle))];
      expect(afresh.events).toEqual(played.events);
      battle = played.battle;
    }
    for (const { id } of activeOn(battle, 'enemy')) {
      const { unit } = move(battle, at('veteran'), id);
      expect(battle.units.filter((other) => other.id !== id && !other.fate).map((other) => other.at)).not.toContain(
        unit.at,
      );
    }
  });
});
