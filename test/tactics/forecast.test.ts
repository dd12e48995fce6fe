import { afterAll, describe, expect, it } from 'vitest';
import { advance } from '../../src/battle/advance.js';
import { playOut, type Summary, tally } from '../../src/battle/forecast.js';
import type { Battle } from '../../src/battle/state/state.js';
import { rowOf } from '../../src/rules/board/hex.js';
import { diceCup } from '../../src/rules/dice.js';
import { createForecaster } from '../../src/services/workers/forecaster.js';
import { forecastLines } from '../../src/views/forecast.js';
import { ATLAS, boardOf, HUNCHBACK, LOCUST, scene, TANK, WOLVERINE } from './scenes.js';

const unstarted = (battle: Battle): Battle => ({ ...battle, round: 0 });
const evenFight = unstarted(scene([[HUNCHBACK, 814]], [[HUNCHBACK, 803]]));
const mismatch = unstarted(
  scene(
    [
      [ATLAS, 814],
      [WOLVERINE, 1014],
    ],
    [[LOCUST, 803]],
  ),
);

describe('playing a battle out', () => {
  it('goes the same way with the same seed, differently with others, and changes nothing', () => {
    const before = structuredClone(evenFight);
    expect(playOut(evenFight, 'one')).toEqual(playOut(evenFight, 'one'));
    const winners = Array.from({ length: 30 }, (_, seed) => playOut(evenFight, String(seed)).winner);
    expect(winners).toEqual(expect.arrayContaining(['players', 'enemy']));
    expect(evenFight).toEqual(before);
  });

  it("goes on from each of a GM's pauses", () => {
    let battle: Battle = { ...mismatch, rules: { ...mismatch.rules, enemyControl: 'gm' } };
    const phases = new Set<string>();
    for (let step = 0; step < 4; step++) {
      phases.add(battle.phase);
      expect(playOut(battle, 'gm')).toMatchObject({ winner: 'players', fates: { A1: null, B1: 'destroyed' } });
      battle = advance(battle, {}, diceCup('seed', String(step)).dice).battle;
    }
    expect(phases.size).toBe(4);
  });

  it('gives up after 30 more rounds', () => {
    const wall = boardOf((hex) => rowOf(hex) === 9 && { level: 6 });
    const apart = { ...scene([[TANK, 814]], [[TANK, 803]], wall), phase: 'orders' as const, round: 12 };
    expect(playOut(apart, 'wall')).toEqual({ winner: 'undecided', rounds: 30, fates: { A1: null, B1: null } });
  });

  it('has a PC go for the objective, whatever its ghost was told', () => {
    const commander = { role: 'pc', order: { order: 'hold' } } as const;
    const battle = unstarted(scene([[WOLVERINE, 816, 0, { commander }]], [[LOCUST, 101]]));
    battle.objectives = [{ kind: 'reach', side: 'players', at: 811, decisive: true, state: 'open' }];
    expect(playOut(battle, 'pc')).toMatchObject({ winner: 'players', rounds: 1 });
  });
});

describe('the tally', () => {
  const summaries: Summary[] = [
    { winner: 'players', rounds: 4, fates: { A1: null, B1: 'destroyed' } },
    { winner: 'players', rounds: 9, fates: { A1: null, B1: 'fled' } },
    { winner: 'enemy', rounds: 7, fates: { A1: 'ejected', B1: null } },
    { winner: 'undecided', rounds: 30, fates: { A1: null, B1: null } },
  ];

  it('reads as chances, length and losses', () => {
    expect(forecastLines(evenFight, tally(summaries))).toEqual([
      'Players win 50%, enemy wins 25%, undecided after 30 rounds 25%.',
      'Length: about 9 rounds; 8 in 10 take 4 to 30.',
      'From 4 battles, good to about ±35 points. The computer played both sides, going for any objectives; people may do better.',
      'It assumed regular players and a regular enemy.',
      '',
      'Players: 0.3 of 1 unit lost on average',
      '- A1 Hunchback HBK-4G: lost 25%',
      '',
      'Enemy: 0.3 of 1 unit lost on average',
      '- B1 Hunchback HBK-4G: lost 25%, leaves the field 25%',
    ]);
  });
});

describe('the forecaster', () => {
  const forecaster = createForecaster({ threads: 2 });
  afterAll(() => forecaster.close());

  it('plays in workers what would be played here, and reports progress', async () => {
    const progress: number[] = [];
    const result = await forecaster.forecast(evenFight, {
      battles: 9,
      seed: 's',
      onProgress: (done) => progress.push(done),
    });
    expect(result).toEqual(tally(Array.from({ length: 9 }, (_, index) => playOut(evenFight, `s ${index}`))));
    expect([progress.length > 1, progress.at(-1)]).toEqual([true, 9]);
  });

  it('stops when aborted, and can be used again', async () => {
    const controller = new AbortController();
    const options = { battles: 100_000, seed: 's', signal: controller.signal, onProgress: () => controller.abort() };
    await expect(forecaster.forecast(evenFight, options)).rejects.toMatchObject({ name: 'AbortError' });
    expect((await forecaster.forecast(mismatch, { battles: 2, seed: 's' })).battles).toBe(2);
  });

  it('refuses work once closed', async () => {
    const closed = createForecaster({ threads: 1 });
    await closed.close();
    await expect(closed.forecast(evenFight, { battles: 1, seed: 's' })).rejects.toThrow('closed');
  });
});
