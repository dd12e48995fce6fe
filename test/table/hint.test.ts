import { expect, it } from 'vitest';
import { hintFor } from '../../src/table/hint.js';
import { readRequest } from '../../src/table/lines.js';
import { TUTORIAL_SEED } from '../../src/views/orders/advice.js';
import { type Club, openClub } from '../support/club.js';

/** Sends the first line of each hint, as the page would, and returns the lines. A refusal fails the test. */
async function followHints(club: Club, first: string): Promise<string[]> {
  const sent: string[] = [];
  let member = first;
  while (club.game().battle.phase !== 'over' && sent.length < 400) {
    const { as = '', line = '', aside } = (await hintFor(club.app.planning, club.game(), member)).lines[0] ?? {};
    const request = readRequest(line, club.bot.commands);
    if (!request.ok || request.value.kind === 'press') throw new Error(`“${line}” is no command`);
    await club.member(as).must(request.value.command.name, request.value.options);
    sent.push(`${as}: ${line}`);
    if (!aside) member = as;
  }
  expect(club.game().battle.phase).toBe('over');
  return sent;
}

async function setUp(scenario: string, seed: string) {
  const club = await openClub();
  await club.member('gm').must('battle new', { scenario, seed });
  return club;
}

it.each([
  ['first-contact', 'other dice', 'gm'],
  ['lance-on-lance', 'hints', 'gm'],
])('plays %s to its end (seed %s, from %s), and never ghosts the player', async (scenario, seed, first) => {
  const sent = await followHints(await setUp(scenario, seed), first);
  expect(sent.filter((line) => line.includes('force'))).toEqual([]);
  expect(sent.filter((line) => line.startsWith('kai: /move'))).toHaveLength(1);
  expect(sent.join('\n')).toMatch(/kai: \/turn .+, shoot B\d/);
});

it('wins the tutorial within six rounds', async () => {
  const club = await setUp('first-contact', TUTORIAL_SEED);
  expect(await followHints(club, 'kai')).toContain('kai: /move FFRFFFF');
  const { outcome, round } = club.game().battle;
  expect([outcome?.winner, round <= 6]).toEqual(['players', true]);
});

it('leads to a second player who has not ordered, and to each mech of a player who has two', async () => {
  const club = await setUp('lance-on-lance', 'hints');
  for (const [unit, name] of Object.entries({ A1: 'kai', A2: 'kai', A3: 'mira' }))
    await club.member(name).must('join', { unit });
  const sent = (await followHints(club, 'kai')).join('\n');
  for (const order of [/kai: \/move .* unit:A1/, /kai: \/move .* unit:A2/, /mira: \/move/]) expect(sent).toMatch(order);
});
