import { describe, expect, it } from 'vitest';
import type { BattleEvent, EventOf } from '../../src/battle/state/events.js';
import { wordsOf } from '../../src/views/pages.js';
import { outLine } from '../../src/views/report/causes.js';
import { detailLines } from '../../src/views/report/details.js';
import { reportMessage } from '../../src/views/report/report.js';
import { unfenced } from '../../src/views/text.js';
import { DRAGON, openRange, SENTRY, WASP } from '../support/battles.js';

const game = { ...(await openRange()).club.game(), report: 'story' as const };
const { battle } = game;
const unit = 'B1';

const shot = (changes: Partial<EventOf<'attack'>> = {}): BattleEvent => ({
  ...{ type: 'attack', kind: 'direct', unit: 'A1', target: unit, weapon: 'PPC', from: 812, to: 805 },
  ...{ modifiers: [{ reason: 'gunnery', value: 4 }], number: 4, roll: 8, hit: true },
  ...changes,
});
const damage = (location: 'LT' | 'CT' | 'HD', points: number, structure = points): BattleEvent => ({
  type: 'damage',
  unit,
  location,
  points,
  structure,
});
const lost = (location: 'LT' | 'CT' | 'HD' | 'LA'): BattleEvent => ({ type: 'location-lost', unit, location });
const blast = (ammo: string, points: number, weapon = false): BattleEvent => ({
  type: 'explosion',
  unit,
  location: 'LT',
  ammo,
  points,
  weapon,
});
const wound = (cause: EventOf<'wounded'>['cause']): BattleEvent => ({ type: 'wounded', unit, cause, hits: 6 });
const critical = (effect: EventOf<'critical'>['effect']): BattleEvent => ({
  type: 'critical',
  unit,
  location: 'LT',
  effect,
});
const failed = (check: EventOf<'check'>['check'], reason?: EventOf<'check'>['reason']): BattleEvent => ({
  type: 'check',
  unit,
  check,
  reason,
  modifiers: [],
  number: 5,
  roll: 3,
  passed: false,
});
const fell: BattleEvent = { type: 'fell', unit, at: 805, levels: 0, facing: 0, points: 5 };
const story = (...events: BattleEvent[]) => unfenced(wordsOf(reportMessage(game, events)));

describe('a kill', () => {
  const PPC = "by A1 Grand Dragon's PPC";
  // biome-ignore format: a table
  const CHAINS: [string, EventOf<'out'>['cause'], BattleEvent[]][] = [
    [`${PPC}: ammo explosion (AC/20)`, 'centre-torso-destroyed', [shot(), damage('LT', 10, 2), blast('AC/20', 100), damage('LT', 10), lost('LT'), lost('LA'), damage('CT', 16), lost('CT')]],
    [`${PPC}: centre torso destroyed`, 'centre-torso-destroyed', [shot(), blast('AC/20', 100), damage('LT', 10), lost('LT'), wound('ammo-explosion'), damage('CT', 5), lost('CT')]],
    [`${PPC}: Gauss Rifle explosion, wrecking the engine`, 'engine-destroyed', [shot(), blast('Gauss Rifle', 20, true), damage('LT', 12), lost('LT')]],
    [`${PPC}: Gauss Rifle explosion, then ammo explosion (LRM 10)`, 'centre-torso-destroyed', [shot(), blast('Gauss Rifle', 20, true), damage('LT', 20), wound('weapon-explosion'), blast('LRM 10', 90), damage('CT', 9), lost('CT')]],
    [`${PPC}: ammo explosion (SRM 2), killing the pilot`, 'pilot-killed', [shot(), blast('SRM 2', 4), damage('LT', 4), wound('ammo-explosion')]],
    [`${PPC}: left torso lost, and the engine with it`, 'engine-destroyed', [shot(), damage('LT', 10), lost('LT'), lost('LA')]],
    [`${PPC}: engine destroyed by a critical hit`, 'engine-destroyed', [shot(), damage('CT', 10), critical('item:engine')]],
    [`${PPC}: pilot killed (head hit)`, 'pilot-killed', [shot(), damage('HD', 2, 0), wound('head-hit')]],
    [`${PPC}: head blown off`, 'head-destroyed', [shot(), damage('HD', 10, 1), critical('blown-off'), lost('HD')]],
    [`${PPC}: ammo explosion`, 'destroyed:front', [shot(), blast('all', 100), damage('CT', 5)]],
    ['by overheating: ammo explosion (AC/20)', 'centre-torso-destroyed', [shot(), failed('ammo'), blast('AC/20', 100), damage('CT', 16), lost('CT')]],
    ['in a fall (kicked by A1): pilot killed', 'pilot-killed', [shot({ kind: 'melee', weapon: 'kick' }), failed('piloting', 'kicked'), fell, failed('injury', 'fall'), wound('fall')]],
    ['in a fall (Heavy Gauss Rifle recoil): ammo explosion (AC/20)', 'centre-torso-destroyed', [failed('piloting', 'recoil:Heavy Gauss Rifle'), fell, blast('AC/20', 100), damage('CT', 16), lost('CT')]],
    ['by a failed Supercharger: engine destroyed by a critical hit', 'engine-destroyed', [failed('boost', 'item:Supercharger'), critical('item:engine')]],
    ['by its own charge: centre torso destroyed', 'centre-torso-destroyed', [shot({ unit, target: 'A1', kind: 'melee', weapon: 'charge' }), damage('CT', 5), lost('CT')]],
  ];
  it.each(CHAINS)('is told as “%s”', (words, cause, chain) => {
    const out = { type: 'out', unit, fate: 'destroyed', cause, by: words.startsWith(PPC) ? 'A1' : null } as const;
    expect(unfenced(outLine(battle, [...chain, out], out))).toBe(`💀 **B1 Hunchback is destroyed** ${words}.`);
  });
});

describe('later equipment', () => {
  // biome-ignore format: a table
  const LINES: [string, BattleEvent[]][] = [
    ['Ultra AC/5 ×2 4+, rolled 2 → **gun jammed for the battle**', [shot({ weapon: 'Ultra AC/5', rate: 2, roll: 2, hit: false }), { type: 'misfed', unit: 'A1', weapon: 'Ultra AC/5', forGood: true }]],
    ['SRM 6 inferno 4+, rolled 8 → **+8 heat**', [shot({ weapon: 'SRM 6', munition: 'inferno' }), { type: 'heated', unit, points: 8 }]],
    ['rolled 3: no lock, so not fired', [shot({ roll: 3, hit: false, unfired: true })]],
    ['→ **Narc pod attached** (LT)', [shot(), { type: 'marked', unit, mark: 'narc', location: 'LT' }]],
    ['→ Anti-Missile System rolls 2 and **shoots it down**', [shot(), { type: 'intercepted', unit, by: 'item:Anti-Missile System', roll: 2, stopped: true }]],
    ['**Gauss Rifle explodes for 20**', [shot(), blast('Gauss Rifle', 20, true)]],
    ['booster (MASC) 5+, rolled 3: **fails**', [failed('boost', 'item:MASC')]],
    ['clearing a jam (Rotary AC/5) 5+, rolled 3: still jammed', [failed('unjam', 'item:Rotary AC/5')]],
  ];
  it.each(LINES)('is rolled as “%s”', (words, events) => expect(detailLines(battle, events).at(-1)).toContain(words));

  it("names a quad's legs, and the CASE that held a blast", () => {
    const units = battle.units.map((each) =>
      each.kind === 'mech' ? { ...each, design: { ...each.design, form: 'quad' as const, clan: true } } : each,
    );
    const events: BattleEvent[] = [
      shot(),
      blast('AC/20', 20),
      { type: 'damage', unit, location: 'LA', points: 8, structure: 8 },
      lost('LA'),
    ];
    const later = { ...battle, units };
    expect(detailLines(later, events).at(-1)).toContain(
      'for 20** in CASE, **8** FLL (8 internal), **front left leg lost**',
    );
    expect(wordsOf(reportMessage({ ...game, battle: later }, events))).toContain(
      'ammo explosion, held by CASE; front left leg lost',
    );
  });
});

describe('the story', () => {
  const lapse = (order: EventOf<'discipline'>['order']): BattleEvent => ({
    ...{ type: 'discipline', unit, nature: 'brash', order, nearestFoe: 'A1' },
    ...{ modifiers: [], rollModifiers: [], score: 8, roll: 11, obeyed: false },
  });

  it('calls it disobedience only when a nature departs from the order', () => {
    expect(story(lapse({ order: 'assault' }), lapse({ order: 'assault', target: 'A1' }))).not.toContain('😠');
    expect(story(lapse({ order: 'hold' }))).toContain('(Brash) ignores Hold and rushes at A1.');
    expect(story(lapse({ order: 'assault', target: 'A2' }))).toContain('goes its own way and rushes at A1.');
    expect(story(lapse(null))).toContain('ignores orders');
  });

  it('is cut to fit when no telling is short enough, and keeps the kill', () => {
    const chatter = Array<BattleEvent>(60).fill({ type: 'said', unit: 'A1', text: 'For the Dragon! '.repeat(9) });
    const kill: BattleEvent = { type: 'out', unit, fate: 'destroyed', cause: 'head-destroyed', by: 'A1' };
    const text = story(...chatter, shot(), damage('HD', 10), lost('HD'), kill);
    expect(text.length).toBeLessThanOrEqual(1500);
    expect(text).toMatch(/For the Dragon.*B1 Hunchback is destroyed.*…and more, under \*\*All rolls/s);
  });

  it('does not say that a unit turned to the target that it already had', async () => {
    const settings = { report: 'story', 'command-rolls': false };
    const { gm, kai, report } = await openRange({ units: [DRAGON, SENTRY], settings });
    await kai.must('move', { path: 'stay' });
    await kai.must('fire', { target: 'B1', weapons: 'PPC' });
    await gm.must('gm set', { unit: 'A1', critical: 'PPC' });
    expect((await kai.must('orders')).text).toContain('nothing ordered fires at B1');
    expect((await kai.must('odds', { target: 'B1' })).text).toMatch(/weapons ordered cannot hit B1.*fires others/s);
    expect(await report()).toMatch(/could not fire the weapons ordered \(.+\), so fired others/);
    expect((await kai.must('rolls')).text).toMatch(/with the weapons ordered \(.+\), so fires others/);
  });

  it('says what was said, and why an order was not carried out, with no dice', async () => {
    const settings = { report: 'story', 'command-rolls': false };
    const { gm, kai, mia, report } = await openRange({ units: [DRAGON, WASP, SENTRY], settings });
    await kai.must('move', { path: 'FFF', say: 'For the *Dragon*' });
    await mia.must('move', { path: 'jump to 0809' });
    await mia.must('fire', { target: 'B1', weapons: 'ML' });
    await gm.must('gm set', { unit: 'B1', at: '0101' });
    const text = await report();
    expect(text).toContain('“For the \\*Dragon\\*”');
    expect(text).toMatch(/stopped short of 0809, which A\d took/);
    expect(text).toMatch(/could not hit B1 \(out of range\)/);
    expect(text).toMatch(/Record [0-9a-f]{12}/);
    expect(text).not.toContain('rolled');
  });
});
