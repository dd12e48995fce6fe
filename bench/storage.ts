// What rounds and narrations add to the database, and what a record at the limits costs to export, undo and erase.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { MAX_UNITS } from '../src/battle/state/state.js';
import { DESIGNS_OF_3025 } from '../src/content/units/successionWars.js';
import { required } from '../src/rules/result.js';
import { designName } from '../src/rules/units/design.js';
import { recordStep } from '../src/services/record/record.js';
import { transaction } from '../src/store/database.js';
import { saveGame } from '../src/store/games.js';
import { loadStep, takesOf } from '../src/store/steps.js';
import { type Club, openClub, upload } from '../test/support/club.js';
import { cpuTime, note, report } from './measure.js';

const BATTLES = 10;
const ROUNDS = 6;
const NARRATIONS = 60;
const LARGE_ROUNDS = 60;
const EXPORTS = 25;
const MOST_STALL_MS = 250;

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** Pages in use, so indexes, slack and every table count. Posts have been delivered. */
function bytesIn({ app: { db } }: Club): number {
  const pragma = (name: string) => Number(db.$client.pragma(name, { simple: true }));
  return (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
}

/** As long as a narration may be, and of random letters, which deflate worse than prose. */
function narration(seed: number): string {
  const random = seedrandom(String(seed));
  return Array.from({ length: 1500 }, () => 'abcdefghijklmnopqrstuvwxyz    '[Math.floor(30 * random())]).join('');
}

async function sizes(): Promise<boolean[]> {
  const club = await openClub();
  const seat = (id: string, table: number) => club.member(id, { channelId: `table-${table}` });
  const tables = Array.from({ length: BATTLES }, (_, table) => table);
  const players = ['A1', 'A2', 'A3', 'A4'];
  for (const table of tables) {
    await seat('gm', table).must('battle new', { scenario: 'lance-on-lance', seed: `storage-${table}` });
    for (const unit of players) await seat(unit, table).must('join', { unit });
    await seat('gm', table).must('battle start');
  }
  const started = bytesIn(club);
  let rounds = 0;
  const running = () => tables.filter((table) => club.game(`table-${table}`).battle.phase !== 'over');
  for (let round = 0; round < ROUNDS; round++) {
    for (const table of running()) {
      // Any of these may be refused, as the battle goes.
      for (const player of players.map((unit) => seat(unit, table))) {
        const target = player.suggest('fire', 'target')[0]?.value ?? 'none';
        await player.run('move', { path: `to ${target}` });
        await player.run('fire', { target });
      }
      await seat('gm', table).must('resolve-turn', { force: true });
      rounds++;
    }
  }
  const played = bytesIn(club);
  const gm = seat('gm', required(running()[0], 'running battle'));
  for (let count = 0; count < NARRATIONS; count++) await gm.must('gm narrate', { text: narration(count) });
  const [round, narrated] = [(played - started) / rounds, (bytesIn(club) - played) / NARRATIONS];
  return [
    report(`${kB(round)} stored for a 4 v 4 round and its orders, over ${rounds} rounds`, '12 kB', round <= 12_000),
    report(`${kB(narrated)} stored for a narration of 1,500 characters`, '2 kB', narrated <= 2000),
  ];
}

async function stallOf(what: string, work: () => unknown): Promise<boolean> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(5);
  const began = cpuTime();
  await work();
  const cpu = cpuTime() - began;
  await sleep(5);
  delays.disable();
  const ms = Math.round(delays.max / 1e6);
  const figure = `${what}: longest stall ${ms} ms, in ${Math.round(cpu)} ms of CPU`;
  return report(figure, `${MOST_STALL_MS} ms`, ms <= MOST_STALL_MS);
}

/** Two lines of mechs within range of each other, on the largest map. One round is played, and its step repeated. */
async function largestBattle(club: Club): Promise<void> {
  const gm = club.member('gm');
  const mechs = DESIGNS_OF_3025.filter(({ kind }) => kind === 'mech').map(designName);
  const units = Array.from({ length: MAX_UNITS }, (_, place) => ({
    side: place % 2 ? 'enemy' : 'players',
    unit: mechs[place % mechs.length],
    ...(place === 0 && { role: 'pc' }),
    at: `${20 + Math.floor(place / 2)}${place % 2 ? 46 : 54}`,
  }));
  const scenario = { version: 2, name: 'Host', map: { generate: 'plains', width: 99, height: 99 }, units };
  await gm.must('battle new', { file: upload('host.json', JSON.stringify(scenario)), seed: 'host' });
  await club.member('kai').must('join', { unit: 'A1' });
  await gm.must('battle start');
  await gm.must('resolve-turn', { force: true });
  const { db } = club.app;
  let game = club.game();
  const { hash: _, ...round } = required(loadStep(db, game.id, game.battle.revision), 'round');
  const eve = required(loadStep(db, game.id, game.battle.revision - 1), 'eve').battle;
  transaction(db, () => {
    for (let take = 1; take < LARGE_ROUNDS; take++) {
      game = recordStep(club.app, game, { kind: 'undo', by: 'gm', battle: eve });
      game = recordStep(club.app, game, round);
    }
    saveGame(db, game);
  });
  for (let count = 0; count < NARRATIONS; count++) await gm.must('gm narrate', { text: narration(count) });
}

async function atTheLimits(folder: string): Promise<boolean[]> {
  const club = await openClub(join(folder, 'lancepost.db'));
  await largestBattle(club);
  note(`${MAX_UNITS} units on 99×99, ${LARGE_ROUNDS} takes of a round, ${NARRATIONS} narrations: ${kB(bytesIn(club))}`);
  const [gm, kai] = [club.member('gm', { managesServer: true }), club.member('kai')];
  const met = [
    await stallOf("a round's takes", () => takesOf(club.app.db, club.game().id, '1/orders')),
    await stallOf('/gm undo', () => gm.must('gm undo')),
    await stallOf('an export of the running battle', () => gm.must('battle export')),
  ];
  await gm.must('battle end');

  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 5);
  const members = Array.from({ length: EXPORTS }, (_, place) => club.member(`member-${place}`));
  // Every file is held until the last is made, as if Discord were slow to take them.
  const exportAll = () => Promise.all(members.map((member) => member.must('battle export')));
  met.push(await stallOf(`${EXPORTS} exports at once`, exportAll));
  clearInterval(watch);
  const mb = Math.round(peak / 1e6);
  met.push(
    report(`peak memory meanwhile: ${mb} MB`, '600 MB', mb < 600),
    await stallOf('forgetting a member', async () => kai.click(await kai.must('privacy forget-me'), 'Remove')),
    await stallOf('deleting the server', async () => gm.click(await gm.must('privacy delete-server'), 'Delete')),
  );
  club.app.db.$client.close();
  return met;
}

export async function run(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'lancepost-storage-'));
  try {
    return [...(await sizes()), ...(await atTheLimits(folder))].every(Boolean);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
