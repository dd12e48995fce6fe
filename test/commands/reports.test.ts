import { describe, expect, it } from 'vitest';
import { playerOf } from '../../src/game/game.js';
import { required } from '../../src/rules/result.js';
import { loadStep } from '../../src/store/steps.js';
import { controlsOf, type Member, openClub, type Said, upload } from '../support/club.js';
import { checkMessage } from '../support/walk/checks.js';

const MECHS = ['Hunchback HBK-4G', 'Grand Dragon DRG-1G', 'Griffin GRF-1N', 'Locust LCT-1V'];

/** Two lines of mechs, close enough to brawl from the first round. */
async function brawl(each: number, seed: string, settings = {}) {
  const club = await openClub();
  const [gm, kai] = [club.member('gm'), club.member('kai')];
  const units = (['players', 'enemy'] as const).flatMap((side) =>
    Array.from({ length: each }, (_, index) => ({
      side,
      unit: MECHS[index % MECHS.length],
      at: `${String(index + 3).padStart(2, '0')}${side === 'players' ? '11' : '05'}`,
      ...(side === 'players' && index < 4 && { role: 'pc' }),
    })),
  );
  const scene = { version: 1, name: 'Brawl', map: { name: 'Flat', width: 16, height: 17, hexes: {} }, units };
  await gm.must('battle new', { file: upload('brawl.json', JSON.stringify(scene)), seed });
  await gm.must('battle settings', settings);
  await kai.must('join', { unit: 'A1' });
  await gm.must('battle start');
  async function play(): Promise<Said[]> {
    club.posts();
    await gm.must('resolve-turn', { force: true });
    const posts = club.posts();
    const next = posts.findIndex(({ kind, leads }, index) => index > 0 && (kind === 'status' || leads));
    return posts.slice(0, next);
  }
  return { club, gm, kai, play, report: async () => required((await play())[0], 'report') };
}

async function allPages(member: Member, first: Said): Promise<Said[]> {
  checkMessage(first);
  const more = controlsOf(first).some((control) => control.type === 2 && control.label === 'Next' && !control.disabled);
  return [first, ...(more ? await allPages(member, await member.click(first, 'Next')) : [])];
}

describe('a story', () => {
  it.each([
    [4, 1500, ['a', 'b', 'c', 'd']],
    [12, 6000, ['g']],
  ])(
    'of %i a side is one message of at most %i characters, with every kill',
    { tags: 'long' },
    async (each, most, seeds) => {
      let kills = 0;
      for (const seed of seeds) {
        const { club, kai, play } = await brawl(each, seed);
        for (let round = 0; round < 10 && club.game().battle.phase !== 'over'; round++) {
          await kai.run('move', { path: 'stay', say: 'Hold the line, and mind the one with the big gun.' });
          const [report, ...more] = await play();
          const { text } = required(report, 'report');
          expect(more).toEqual([]);
          expect(text.length).toBeLessThanOrEqual(most - ' · ref 123456'.length);
          const { id, battle } = club.game();
          for (const event of loadStep(club.app.db, id, battle.revision)?.events ?? []) {
            if (event.type !== 'out' || event.fate !== 'destroyed') continue;
            expect(text).toMatch(new RegExp(`💀 \\*\\*${event.unit} .* is destroyed\\*\\* (by|in a fall)`));
            kills++;
          }
        }
      }
      expect(kills).toBeGreaterThan(5);
    },
  );
});

describe('the rolls', () => {
  const attacks = (pages: Said[]) => pages.flatMap(({ text }) => text.match(/^[✅❌]/gmu) ?? []).length;

  it("are all there, page by page, and a player's own are those by or at their lance", async () => {
    const { club, kai, report } = await brawl(12, 'pages');
    const posted = await report();
    const { id, battle, hash } = club.game();
    const made = (loadStep(club.app.db, id, battle.revision)?.events ?? []).filter((event) => event.type === 'attack');
    const all = await allPages(kai, await kai.click(posted, 'All rolls'));
    expect(all.length).toBeGreaterThan(1);
    expect(attacks(all)).toBe(made.length);
    expect(all[0]?.text).toContain(`Record ${hash.slice(0, 12)}`);
    const kais = battle.units.filter((unit) => playerOf(club.game(), unit) === 'kai').map((unit) => unit.id);
    const mine = await allPages(kai, await kai.click(posted, 'My rolls'));
    expect(attacks(mine)).toBe(
      made.filter(({ unit, target }) => kais.includes(unit) || kais.includes(String(target))).length,
    );
    expect(attacks(mine)).toBeGreaterThan(0);
    expect((await club.member('sam').click(posted, 'My rolls')).text).toContain('You have no unit in this round');
    expect(club.posts()).toEqual([]);
  }, 60_000);

  it('outlast their round and their battle, and say when they were undone', async () => {
    const { gm, kai, report } = await brawl(2, 'undo');
    const [first, second] = [await report(), await report()];
    const rollsOf = async (posted: Said) => (await kai.click(posted, 'All rolls')).text;
    const before = await rollsOf(first);
    await gm.must('gm undo');
    expect(await rollsOf(second)).toContain('none of it stands');
    expect((await kai.run('rolls', { round: 2 })).text).toBe('Round 2 has not been played.');
    const again = await report();
    expect(await rollsOf(second)).toContain('none of it stands');
    expect(await rollsOf(again)).not.toContain('none of it stands');
    expect((await kai.must('rolls', { whose: 'all' })).text).toBe(await rollsOf(again));
    await gm.must('battle end');
    await gm.must('battle new', { scenario: 'first-contact' });
    expect(await rollsOf(first)).toBe(before);
    expect((await kai.must('rolls', { round: 1, whose: 'all', back: 1 })).text).toBe(before);
  });

  it('cover the whole of a round that the GM played in parts', async () => {
    const { gm, kai, report } = await brawl(2, 'parts', { 'enemy-control': 'gm' });
    await gm.must('resolve-turn');
    const moves = await report();
    await report();
    await report();
    expect((await kai.click(moves, 'All rolls')).text).toMatch(/round 1\n.*Movement.*Fire.*Enemies move/s);
  });

  it('are in the report itself under report:full', async () => {
    const { gm, report } = await brawl(2, 'full');
    expect((await report()).text).not.toContain('rolled');
    await gm.must('battle settings', { report: 'full' });
    expect((await report()).text).toContain('rolled');
  });
});
