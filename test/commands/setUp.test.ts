import { expect, it } from 'vitest';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { openClub, upload } from '../support/club.js';
import { fileOf, gmTable } from '../support/gmTable.js';

async function settingUp() {
  const club = await openClub();
  const gm = club.member('gm');
  await gm.must('battle new', { map: 'plains', seed: 'plains', briefing: 'Take the town.\\nQuick.' });
  return { club, gm };
}

it('breaks a typed briefing into lines', async () => {
  expect((await settingUp()).club.game().battle.briefing).toBe('Take the town.\nQuick.');
});

it('forgives a misspelt kind of map, and lists the kinds for an unknown one', async () => {
  const club = await openClub();
  expect((await club.member('gm').run('battle new', { map: 'desert' })).text).toMatch(/plains.*forest.*town/);
  await club.member('gm').must('battle new', { map: 'forrest 20x21' });
  expect(club.game().battle.board).toMatchObject({ width: 20, height: 21 });
});

it('never gives a label twice', async () => {
  const { gm, play } = await gmTable();
  await play();
  await gm.must('battle add', { side: 'enemy', unit: 'Atlas' });
  await gm.must('gm undo');
  expect((await gm.must('battle add', { side: 'enemy', unit: 'Locust' })).text).toContain('B4 Locust');
});

it('warns of a robot that nothing controls, and refuses one home edge for both', async () => {
  const { gm } = await settingUp();
  const robot = { side: 'players', unit: 'Locust', robot: true };
  expect((await gm.must('battle add', robot)).text).toContain('no Controller');
  await gm.must('battle add', { ...DRAGON, modules: 'controller' });
  expect((await gm.must('battle add', robot)).text).toMatch(/a robot under A2\.$/);
  expect((await gm.run('battle settings', { 'players-edge': 'north' })).text).toContain('Both sides');
});

it('saves, loads and hands over an enemy that a player runs, but seats nobody on both sides', async () => {
  const { gm, club } = await settingUp();
  await gm.must('battle add', DRAGON);
  await gm.must('battle add', { side: 'enemy', unit: 'Wasp', player: 'mira' });
  expect((await gm.run('gm replace', { unit: 'A1', player: 'mira' })).text).toContain('other side');
  await gm.must('gm replace', { unit: 'B1', player: 'zed' });
  const { data } = fileOf(await gm.must('battle save'));
  await gm.must('battle end');
  await gm.must('battle new', { file: upload('saved.json', data) });
  expect(club.game().battle.commanders.B1?.role).toBe('pc');
});

it('reopens an objective whose target the GM brings back', async () => {
  const { gm, club } = await openRange({ units: [DRAGON, SENTRY, { ...SENTRY, at: '0101' }] });
  await gm.must('battle objective', { kind: 'destroy', unit: 'B1' });
  await gm.must('battle objective', { kind: 'reach', at: '0808' });
  const states = () => club.game().battle.objectives.map(({ state }) => state);
  await gm.must('gm set', { unit: 'B1', state: 'destroyed' });
  expect(states()).toEqual(['done', 'open']);
  await gm.must('gm set', { unit: 'B1', state: 'back in the fight' });
  expect(states()).toEqual(['open', 'open']);
});

it('lists the commands that a word could mean', async () => {
  const { text } = await (await openClub()).member('gm').must('help', { topic: 'hire' });
  expect(text).toMatch(/\/hire retainer.*\/hire mercenary/s);
});
