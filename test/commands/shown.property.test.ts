// Whatever was last shown to a player is what the round does, or the channel is told why not.

import { isDeepStrictEqual } from 'node:util';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { hasPosted } from '../../src/battle/command/command.js';
import type { BattleEvent } from '../../src/battle/state/events.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { isCeiling } from '../../src/rules/attack/ceilings.js';
import { hexAt, hexName } from '../../src/rules/board/hex.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { loadStep } from '../../src/store/steps.js';
import { openRange } from '../support/battles.js';

const BATTLES = 14;
const ROUNDS = 4;
const OURS = [
  'Catapult CPLT-C1',
  'Grand Dragon DRG-1G',
  'Atlas AS7-D',
  'Griffin GRF-1N',
  'Hunchback HBK-4G',
  'Wasp WSP-1A',
];
const PATHS = ['stay', 'F', 'FF', 'FFR', 'LF', 'RFF', 'B', 'FFFF', 'to B1', 'to B2', 'jump N N', 'stand'];
const FOES = ['B1', 'B2', 'B3'];
const TARGETS = [
  'B1, otherwise B2',
  'B3, else B1, else B2',
  'the nearest',
  'the most damaged',
  "A1's target",
  "A2's target",
];
const CEILINGS = ['', ', only on 8 or less', ', max heat 2', ', max heat 9', ', no ammo on 8+', ', kick if adjacent'];
const MANOEUVRES = ['stay', 'FF', 'fall back', 'keep 7 hexes from B1'];
const STANDING = ["shoot A2's target", 'fall back', 'spot B1', 'attack the most damaged, only on 9 or less'];
const PLAYER_OF: Record<string, string> = { A1: 'kai', A2: 'mia', A3: 'kai' };

/** What a preview promises, read from its words as a player would. */
interface Shown {
  hex: number | undefined;
  shots: string[];
  /** Whether a ceiling holds any weapon. */
  capped: boolean;
  /** Whether it said that its numbers may change. */
  provisional: boolean;
}

function readPreview(text: string): Shown {
  let target = '';
  const shots = text.split('\n').flatMap((line) => {
    target = /^🎯 \*\*(B\d)/.exec(line)?.[1] ?? target;
    const [, weapon, plus, automatic] = /^#\d+ (.+?) \(.*?\) \*\*(?:(\d+)\+|automatic \((.+?)\))/.exec(line) ?? [];
    return weapon ? `${weapon} at ${target} on ${plus ?? automatic?.replace('−', '-')}` : [];
  });
  const hex = /(?:→|\*\*Stand still\*\* in|^In) \*\*(\d{4})/m.exec(text)?.[1];
  return {
    hex: hex === undefined ? undefined : Number(hex),
    shots,
    capped: /^Held: .*told to/m.test(text),
    provisional: /provisional|withdrawing/.test(text),
  };
}

/** Whether the report tells of something, before the shots, that accounts for a change in this unit's round. */
function isExplained(id: string, { shots, provisional }: Shown, events: BattleEvent[]): boolean {
  const fired = events.flatMap((event) => (event.type === 'attack' && event.unit === id ? `${event.target}` : []));
  const targets = [...shots.flatMap((shot) => /B\d/.exec(shot) ?? []), ...fired];
  const beforeFire = events.slice(
    0,
    events.findIndex((event) => event.type === 'step' && event.step === 'fire'),
  );
  const upset = beforeFire.some((event) => {
    if (event.type === 'discipline') return event.unit === id && !event.obeyed;
    const mishap = ['stopped-short', 'fell', 'displaced', 'out', 'control-lost'].includes(event.type);
    return (
      'unit' in event &&
      (event.unit === id ? mishap : targets.includes(event.unit) && (mishap || event.type === 'moved'))
    );
  });
  const mine = events.filter((event) => 'unit' in event && event.unit === id);
  const lobbed = mine.some((event) => event.type === 'attack' && event.kind === 'indirect');
  const excused = mine.some(
    ({ type }) => type === 'switched' || type === 'no-shot' || type === 'held' || type === 'moved' || type === 'picked',
  );
  return upset || lobbed || (provisional && excused);
}

async function playBattle(
  seed: string,
  counts: Record<'kept' | 'explained' | 'recalled' | 'capped' | 'picked', number>,
) {
  const random = seedrandom(seed);
  const pick = <T>(items: readonly T[]) => required(items[Math.floor(random() * items.length)], 'item');
  const hexAround = (row: number) => hexName(hexAt(pick([5, 6, 7, 8, 9, 10]), row + pick([0, 1, 2])));
  const ground = ['0 "woods:1"', '0 "woods:2"', '1 ""', '2 ""', '0 "rubble:1"'];
  const hexes = Object.fromEntries(Array.from({ length: 8 }, () => [hexAround(7), pick(ground)]));
  const friend = (at: string, extras: RawOptions) => ({
    side: 'players',
    unit: pick(OURS),
    at,
    facing: 'N',
    ...extras,
  });
  const foe = (at: string, extras: RawOptions = {}) => ({ side: 'enemy', unit: pick(OURS), at, ...extras });
  const { club, gm } = await openRange({
    hexes,
    settings: { 'command-rolls': true },
    units: [
      friend('0711', { player: 'kai' }),
      friend('0811', { player: 'mia' }),
      friend('0912', { role: 'computer', leader: 'A1' }),
      friend('0612', { role: 'computer', leader: 'A2' }),
      foe('0604'),
      foe('0805'),
      foe('1004', pick<RawOptions>([{}, { boss: true }])),
    ],
  });
  const orders: (() => [string, RawOptions])[] = [
    () => ['move', { path: pick(PATHS) }],
    () => ['move', { path: pick(PATHS) }],
    () => ['fire', { target: pick([...FOES, 'none']) }],
    () => ['fire', { target: pick(FOES), weapons: pick(['all', '1', '1,2', '2']), backup: pick(FOES) }],
    () => ['fire', { target: pick(FOES), also: true, ...pick<RawOptions>([{}, { weapons: '1' }]) }],
    () => ['melee', { attack: pick(['kick', 'punch', 'charge']), target: pick(FOES) }],
    () => ['spot', { target: pick([...FOES, 'none']) }],
    () => ['turn', { text: `${pick(MANOEUVRES)}, shoot ${pick(TARGETS)}${pick(CEILINGS)}` }],
    () => ['turn', { text: `${pick(MANOEUVRES)}, shoot ${pick(TARGETS)}${pick(CEILINGS)}` }],
    () => ['turn', { text: `shoot ${pick(TARGETS)}${pick(CEILINGS)}` }],
  ];
  const edits: (() => [string, RawOptions])[] = [
    () => ['gm set', { unit: pick([...FOES, 'A1', 'A3']), at: hexAround(6) }],
    () => ['gm set', { unit: pick(['A1', 'A2']), heat: pick([0, 9, 13]) }],
    () => ['gm set', { hex: hexAround(8), terrain: pick(['heavy woods', 'clear']) }],
    () => ['gm modifier', { value: pick([1, 2]), reason: 'dusk' }],
    () => ['battle add', { side: 'enemy', unit: 'Locust LCT-1V', at: hexAround(8) }],
  ];

  for (let round = 0; round < ROUNDS && club.game().battle.phase === 'orders'; round++) {
    const shown = new Map<string, Shown>();
    await club.member('mia').run('order', { unit: 'A4', order: pick(STANDING) });
    for (let line = 0; line < 8; line++) {
      if (random() < 0.15) {
        await gm.run(...pick(edits)());
        const notice = club.posts().find(({ text }) => text.includes('changes what was confirmed'));
        for (const id of notice?.text.match(/A\d/g) ?? []) counts.recalled += Number(shown.delete(id));
        continue;
      }
      const unit = pick(Object.keys(PLAYER_OF));
      const [name, options] = pick(orders)();
      const reply = await club.member(PLAYER_OF[unit] ?? '').run(name, { ...options, unit });
      if (!reply.refused && hasPosted(club.game().orders[unit])) shown.set(unit, readPreview(reply.text));
      else if (!reply.refused) shown.delete(unit);
    }
    const before = club.game().battle;
    await gm.must('resolve-turn', { force: true });
    const { events } = required(loadStep(club.app.db, club.game().id, club.game().battle.revision), 'step');
    for (const [id, promise] of shown) {
      const own = events.filter((event) => 'unit' in event && event.unit === id);
      const hex = own.find((event) => event.type === 'moved')?.path.at(-1) ?? unitOf(before, id).at;
      const shots = own.flatMap((event) =>
        event.type === 'attack' && event.kind !== 'melee'
          ? `${event.weapon} at ${event.target} on ${event.number}`
          : [],
      );
      const capped = own.some((event) => event.type === 'held' && isCeiling(event.why));
      const done = { hex, shots, capped };
      const promised = { hex: promise.hex ?? hex, shots: promise.shots, capped: promise.capped };
      if (!isDeepStrictEqual(done, promised) && isExplained(id, promise, events)) counts.explained++;
      else {
        expect(done, `${id} in round ${before.round} of ${seed}`).toEqual(promised);
        counts.kept += Number(shots.length > 0);
        counts.capped += Number(capped);
        counts.picked += Number(own.some(({ type }) => type === 'picked'));
      }
    }
  }
  if (club.game().battle.phase !== 'over') await gm.must('battle end', { winner: 'draw' });
  const record = required((await gm.must('battle export')).files?.[0], 'record');
  expect(verifyExport(record.data), seed).toMatchObject({ ok: true });
}

it('does what was last shown, or says why not', async () => {
  const counts = { kept: 0, explained: 0, recalled: 0, capped: 0, picked: 0 };
  for (let battle = 0; battle < BATTLES; battle++) await playBattle(`shown ${battle}`, counts);
  // Excuses must be the exception, and each way out must have been met.
  expect(counts.kept).toBeGreaterThan(counts.explained);
  expect(Math.min(counts.explained, counts.recalled, counts.capped, counts.picked)).toBeGreaterThan(0);
});
