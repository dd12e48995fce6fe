import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rosterFault } from '../../src/campaign/changes.js';
import type { Entry } from '../../src/campaign/ledger.js';
import { mil } from '../../src/campaign/money.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { sum } from '../../src/rules/lists.js';
import { openCompany } from './company.js';

const oneOf = <T>(...values: T[]) => fc.constantFrom(...values);
const numbered = (letter: string, most: number) =>
  fc.integer({ min: 1, max: most }).map((number) => `${letter}${number}`);
const [unit, pilot, player] = [numbered('U', 5), numbered('P', 3), oneOf('kai', 'mo')];

type Move = [command: string, options: RawOptions];
const call = (name: string, options: Record<string, fc.Arbitrary<string | number>> = {}) =>
  fc.record(options).map((given): Move => [name, given]);

/** Points, from the published Battle Values. */
const POINTS: Record<string, number> = { Wasp: 4, 'Grand Dragon': 13, Atlas: 19, Vedette: 5, Scorpion: 3 };
const design = oneOf(...Object.keys(POINTS));

const single = fc.oneof(
  call('company buy', { unit: design }),
  call('company buy', { unit: design }),
  call('company sell', { unit }),
  call('company repair', { unit: fc.oneof(unit, oneOf('all')) }),
  call('company convert', { unit, player }),
  call('company fit', { unit, module: oneOf('controller', 'jammer') }),
  call('company assign', { unit, pilot }),
  call('company assign', { unit, player }),
  call('company group', { units: fc.tuple(unit, unit).map(String), name: oneOf('First', 'Second') }),
  call('company detach', { unit }),
  call('company enlist', { player, unit: design }),
  call('company dismiss', { name: fc.oneof(pilot, oneOf('M1')) }),
  call('company pay', { amount: oneOf('0.001', '7,5', '1,500', '-3', '30'), direction: oneOf('in', 'out') }),
  call('company reverse', { entry: fc.integer({ min: 1, max: 12 }) }),
  call('hire retainer', { role: oneOf('pilot', 'commander'), unit }),
  call('hire retainer', { role: oneOf('pilot', 'commander') }),
  call('hire mercenary', { units: design }),
  call('gm set', { unit: oneOf('A1', 'A2', 'B1'), structure: oneOf('RA 0', 'HD 0', 'CT 0', 'front 1') }),
  call('gm remove', { unit: numbered('A', 3) }),
  call('gm undo'),
  call('battle deploy'),
  call('battle end', { winner: oneOf('players', 'enemy', 'draw') }),
);

const TO_BATTLE: Move[] = [
  ['battle new', { campaign: 'Grey Lancers', map: 'plains 8x12' }],
  ['battle add', { side: 'enemy', unit: 'Locust' }],
  ['battle deploy', {}],
  ['battle start', {}],
];

/** Commands that seldom succeed unless they come together. */
const RUNS: Move[][] = [
  TO_BATTLE,
  [...TO_BATTLE, ['gm set', { unit: 'A1', structure: 'RA 0' }], ['gm set', { unit: 'B1', structure: 'HD 0' }]],
  [...TO_BATTLE, ['gm set', { unit: 'A1', structure: 'CT 0' }], ['battle end', { winner: 'enemy' }]],
];

const moves = fc
  .array(fc.oneof({ weight: 8, arbitrary: single.map((move) => [move]) }, { weight: 1, arbitrary: oneOf(...RUNS) }), {
    minLength: 15,
    maxLength: 40,
  })
  .map((lists) => lists.flat());

/** What a command must cost, where that does not depend on damage. */
function listedPrice([name, { unit: what, units, role }]: Move): number | undefined {
  if (name === 'company buy') return 1000 * (POINTS[String(what)] ?? 0);
  if (name === 'hire mercenary') return 750 * (POINTS[String(units)] ?? 0);
  if (name === 'hire retainer') return role === 'pilot' ? 2000 : 1000;
  if (name === 'company fit') return 1000;
  return /assign|group|detach|enlist|dismiss|battle (new|add|deploy|start)/.test(name) ? 0 : undefined;
}

const mentions = (entries: Entry[], id: string) => entries.some(({ memo }) => memo.includes(`${id} `));

it('never loses money or a unit, whatever is done in whatever order', async () => {
  const succeeded = new Set<string>();
  const property = fc.asyncProperty(moves, async (sequence) => {
    const { gm, club, books, balance } = await openCompany();
    for (const move of sequence) {
      const [before, funds] = [books(), balance()];
      club.posts();
      const reply = await gm.run(...move);
      const after = books();
      if (reply.refused) {
        expect(after).toEqual(before);
        continue;
      }
      succeeded.add(move[0]);

      const added = after.entries.slice(before.entries.length);
      const moved = sum(added.map(({ amount }) => amount));
      expect(after.entries.slice(0, before.entries.length)).toEqual(before.entries);
      expect(added.every(({ amount }) => Number.isInteger(amount))).toBe(true);
      expect(balance()).toBe(funds + moved);
      const price = listedPrice(move);
      if (price !== undefined) expect(moved + price).toBe(0);
      const bySettlement = added.some(({ gameId }) => gameId !== null);
      if (moved < 0 && !bySettlement) expect(balance()).toBeGreaterThanOrEqual(0);
      for (const { reverses, amount } of added) {
        if (reverses) expect(amount + (after.entries[reverses - 1]?.amount ?? Number.NaN)).toBe(0);
      }

      // Every machine that comes or goes is named in the ledger or the after-action post, unless that post was undone.
      const [had, has] = [before, after].map(({ campaign }) => campaign.assets.map(({ id }) => id)) as [
        string[],
        string[],
      ];
      const report = club.posts().find(({ text }) => text.startsWith('After action'))?.text ?? '';
      for (const id of [...had, ...has].filter((each) => had.includes(each) !== has.includes(each))) {
        expect(mentions(added, id) || report.includes(`${id} `) || (move[0] === 'gm undo' && bySettlement), id).toBe(
          true,
        );
      }
      const { campaign } = after;
      expect(new Set(has).size).toBe(has.length);
      expect(rosterFault(campaign)).toBeNull();
      const known = [...has, ...campaign.bands.filter(({ hired }) => hired).map(({ id }) => id)];
      for (const { source } of campaign.postings) expect(known).toContain(source);
      expect(new Set(campaign.postings.map(({ source, place }) => `${source}/${place}`)).size).toBe(
        campaign.postings.length,
      );
    }
    const roster = (await gm.must('company roster')).text;
    expect(roster).toContain(`Funds: **${mil(balance())}**`);
    for (const { id } of books().campaign.assets) expect(roster).toContain(`${id} `);
    club.app.db.$client.close();
  });
  await fc.assert(property, { numRuns: 40, seed: 2025 });
  // Lest it pass by being refused everything.
  expect([...succeeded]).toEqual(
    expect.arrayContaining([
      'company sell',
      'company repair',
      'company reverse',
      'company group',
      'battle end',
      'gm undo',
    ]),
  );
});
