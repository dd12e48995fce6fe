import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readLibraryInto } from '../../src/cli/library.js';
import { openLibrary } from '../../src/services/library/library.js';
import { forceFile, mtf } from '../formats/sampleFiles.js';
import { openClub, upload } from '../support/club.js';

const SPIKED = mtf({ 'Left Torso': ['Spikes'] }, 'chassis:Urchin\nmodel:U-1');
const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
writeFileSync(join(folder, '1.mtf'), SPIKED);
writeFileSync(join(folder, '2.mtf'), mtf({}, 'chassis:Sagi\nclanname:Grey Heron\nmodel:Prime'));
writeFileSync(join(folder, '3.mtf'), mtf({}, 'Version:1.0\nTsuru (White Crane)\nB'));
afterAll(() => rmSync(folder, { recursive: true }));

async function setUp() {
  const club = await openClub();
  club.app.library = await openLibrary(folder);
  const gm = club.member('gm');
  await gm.must('campaign new', { name: 'Herons' });
  await gm.must('battle new', { map: 'heron-ford' });
  return { club, gm };
}

describe('a unit with unlisted equipment', () => {
  const list = upload('lance.mul', forceFile('', 'chassis="Urchin" model="U-1"'));
  const scenario = { version: 1, name: 'Spiky', map: 'heron-ford', units: [{ side: 'enemy', unit: 'Urchin U-1' }] };

  it.each([
    ['battle add', { side: 'players', file: upload('urchin.mtf', SPIKED) }],
    ['battle add', { side: 'players', unit: 'urchin' }],
    ['battle add', { side: 'players', file: list }],
    ['battle new', { file: upload('spiky.json', JSON.stringify(scenario)) }],
    ['company buy', { unit: 'Urchin U-1', price: '0' }],
    ['company buy', { file: list, price: '0' }],
    ['company enlist', { player: 'kai', file: upload('urchin.mtf', SPIKED) }],
    ['hire mercenary', { units: '2 x Urchin U-1', price: '0' }],
  ])('is refused by /%s with an offer, and then announced, case %#', async (command, options) => {
    const { club, gm } = await setUp();
    const asker = command === 'battle new' ? club.member('gm', { channelId: 'elsewhere' }) : gm;
    const refusal = await asker.run(command, options);
    expect([refusal.refused, refusal.text]).toEqual([true, expect.stringMatching(/"Spikes".*approximate:true/s)]);
    await asker.must(command, { ...options, approximate: true });
    expect(JSON.stringify(club.posts())).toMatch(/Not played on the Urchin U-1: Spikes \(dead weight\)/);
  });

  it('is announced again when the company deploys it', async () => {
    const { gm } = await setUp();
    await gm.must('company enlist', { player: 'kai', unit: 'Urchin U-1', approximate: true });
    expect((await gm.must('battle deploy', { campaign: 'Herons' })).text).toContain('Not played on the Urchin U-1');
  });
});

describe('a Clan mech', () => {
  it.each([
    ['Grey Heron Prime', 'Sagi'],
    ['grey heron', 'Sagi'],
    ['Sagi (Grey Heron) Prime', 'Sagi'],
    ['Tsuru B', 'Tsuru (White Crane)'],
    ['White Crane B', 'Tsuru (White Crane)'],
  ])('answers to %s', async (unit, chassis) => {
    const { club, gm } = await setUp();
    await gm.must('battle add', { side: 'enemy', unit });
    expect(club.game().battle.units).toMatchObject([{ design: { chassis } }]);
  });

  it('answers to its other name in a force list, and in autocomplete', async () => {
    const { club, gm } = await setUp();
    const file = upload('star.mul', forceFile('', 'chassis="White Crane" model="B"'));
    await gm.must('battle add', { side: 'enemy', file });
    expect(club.game().battle.units).toHaveLength(1);
    expect(gm.suggest('battle add', 'unit', 'grey her')[0]).toEqual({
      name: 'Sagi Prime (Grey Heron)',
      value: 'Sagi Prime',
    });
  });
});

it('makes a command wait for a library that is still being read', async () => {
  const club = await openClub();
  const gm = club.member('gm');
  await gm.must('battle new', { map: 'heron-ford' });
  const reading = readLibraryInto(club.app, folder);
  await gm.must('battle add', { side: 'enemy', unit: 'Sagi Prime' });
  await reading;
  expect(club.game().battle.units).toMatchObject([{ design: { chassis: 'Sagi' } }]);
});
