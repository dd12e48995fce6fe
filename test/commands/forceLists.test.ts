import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../../src/services/library/library.js';
import { blk, boardFile, mtf, TANK } from '../formats/sampleFiles.js';
import { openClub, upload } from '../support/club.js';

const LIST = {
  side: 'enemy',
  file: upload(
    'lance.mul',
    '<unit><entity chassis="Wasp" model="WSP-1A"/><entity chassis="Héron" model="HRN-1"/><entity chassis="Locust" model="LCT-1V"/></unit>',
  ),
};
const HERON = upload('heron.mtf', mtf());

async function setUp() {
  const club = await openClub();
  const gm = club.member('gm');
  await gm.must('battle new', { map: 'heron-ford' });
  return { club, gm, fielded: () => club.game().battle.units.map(({ design }) => design.chassis) };
}

describe('a force list with an unknown unit', () => {
  it('adds nothing until the GM takes the offer of the rest, and then only once', async () => {
    const { club, gm, fielded } = await setUp();
    const offer = await gm.run('battle add', { ...LIST, gunnery: 2 });
    expect([offer.refused, offer.text]).toEqual([true, expect.stringMatching(/Unit 2, "Héron HRN.*not a known unit/)]);
    await club.member('kai').click(offer, 'Add the other 2');
    expect(fielded()).toEqual([]);
    expect((await gm.click(offer, 'Add the other 2')).text).toMatch(/Left out: Unit 2/);
    expect((await gm.click(offer, 'Add the other 2')).text).toMatch(/taken already/);
    expect(fielded()).toEqual(['Wasp', 'Locust']);
    expect(club.game().battle.units.map(({ pilot }) => pilot.gunnery)).toEqual([2, 2]);
  });

  it('adds the rest at once with `partial`', async () => {
    const { gm, fielded } = await setUp();
    await gm.must('battle add', { ...LIST, partial: true });
    expect(fielded()).toEqual(['Wasp', 'Locust']);
  });

  it("uses a design that this server just uploaded, and not another server's", async () => {
    const { club, gm, fielded } = await setUp();
    await gm.must('battle add', { side: 'enemy', file: HERON });
    await gm.must('gm remove', { unit: 'B1' });
    await gm.must('battle add', LIST);
    expect(fielded()).toEqual(['Wasp', 'Héron', 'Locust']);
    const stranger = club.member('ivo', { guildId: 'other', channelId: 'theirs' });
    await stranger.must('battle new', { map: 'heron-ford' });
    expect((await stranger.run('battle add', LIST)).text).toMatch(/not a known unit/);
  });

  it('uses a design that the company owns', async () => {
    const { gm, fielded } = await setUp();
    await gm.must('campaign new', { name: 'Herons' });
    await gm.must('company buy', { file: HERON, price: '0' });
    await gm.must('battle add', LIST);
    expect(fielded()).toContain('Héron');
  });
});

it('says why a unit or map of the library cannot be played', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
  writeFileSync(join(folder, '1.mtf'), mtf({ 'Left Torso': ['ISArrowIVSystem'] }));
  writeFileSync(join(folder, '2.mtf'), mtf({ 'Left Torso': ['Spikes'] }, 'Version:1.0\nAtlas\nAS7-Q'));
  writeFileSync(join(folder, '3.blk'), blk({ ...TANK, UnitType: 'Aero' }));
  writeFileSync(join(folder, 'Orbit.board'), boardFile(1, 1, { '0101': '0 "space:1"' }));
  const library = await openLibrary(folder);
  rmSync(folder, { recursive: true });

  const typed = ['heron', 'atlas as7q', 'AS7-Q', 'badger', 'Atlas', 'Wasp WSP-1A', 'Nobody'];
  expect(typed.map((name) => library.whyNot('unit', name))).toEqual([
    expect.stringMatching(/^"Héron HRN-1" is in the library, but cannot be played. .*ISArrowIVSystem/),
    expect.stringContaining('Spikes'),
    expect.stringContaining('Spikes'),
    expect.stringContaining('"Aero"'),
    undefined,
    undefined,
    undefined,
  ]);
  expect(library.whyNot('map', 'orbit')).toMatch(/only ground maps/);

  const { club, gm } = await setUp();
  club.app.library = library;
  expect((await gm.run('battle add', LIST)).text).toMatch(/is in the library, but cannot be played.*ISArrowIVSystem/);
});
