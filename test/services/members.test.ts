import { expect, it } from 'vitest';
import { loadName } from '../../src/store/members.js';
import { members } from '../../src/store/schema/members.js';
import { withNames } from '../../src/views/mentions.js';
import { paginate } from '../../src/views/pages.js';
import { mention, unfenced, userText } from '../../src/views/text.js';
import { openClub } from '../support/club.js';
import { messageBodySchema } from '../support/discord/limits.js';

async function battle(name = 'Kai') {
  const club = await openClub();
  const [gm, kai] = [club.member('1', { name: 'Ines' }), club.member('2', { name })];
  await gm.must('battle new', { scenario: 'first-contact', seed: 'names' });
  await kai.must('join', { unit: 'A1' });
  await gm.must('battle start');
  return { club, gm, kai };
}

it('names members inside embeds, and still mentions them outside', async () => {
  const posts = (await battle()).club.posts();
  expect(posts[0]?.text).toContain('GM: Ines.');
  expect(posts.at(-1)?.content).toMatch(/^<@2> Round 1/);
  expect(posts.at(-1)?.text).toContain('Waiting for Kai');
});

it('keeps a name as text, and follows a change of name', async () => {
  const { club, kai } = await battle('**<@1>** @everyone');
  expect((await kai.must('status')).text).toContain('Waiting for \\*\\*\\<@1\\>\\*\\* @\u200Beveryone');
  expect((await club.member('2', { name: 'Rook' }).must('status')).text).toContain('Waiting for Rook');
});

it('learns the name of a member whom the GM names, and not of one who looks on', async () => {
  const { club, gm } = await battle();
  await club.member('3', { name: 'Onlooker' }).must('status');
  club.member('4', { name: 'Mo' });
  await gm.must('gm replace', { unit: 'A2', player: '4' });
  expect(['3', '4'].map((id) => loadName(club.app.db, 'guild', id))).toEqual([undefined, 'Mo']);
});

it('calls a member by their part until their name is seen', async () => {
  const { club, gm, kai } = await battle();
  club.app.db.delete(members).run();
  expect((await gm.must('status')).text).toContain("Waiting for A1's player");
  expect((await kai.must('status')).text).toContain('Waiting for Kai');
});

it('shortens names that would take a full page past a limit', () => {
  const lines = Array.from({ length: 200 }, (_, index) => `Seat: ${mention(String(10n ** 17n + BigInt(index)))}`);
  const pages = paginate({ embeds: [{ fields: [{ name: 'Players', value: lines.join('\n') }] }] });
  for (const page of pages) {
    expect(messageBodySchema.safeParse(page).error?.message).toMatch(/bare id/);
    const sent = unfenced(withNames(page, () => 'a_'.repeat(16)));
    expect(messageBodySchema.safeParse(sent).error).toBeUndefined();
    expect(sent.embeds?.[0]?.fields?.[0]?.value).toMatch(/^Seat: a\\_a\\_.*…$/m);
  }
});

it("leaves alone what only looks like a mention in users' text", () => {
  const message = { embeds: [{ description: userText('<@2>') }] };
  expect(withNames(message, () => 'Kai')).toEqual(message);
});
