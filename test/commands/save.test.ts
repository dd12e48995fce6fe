import { describe, expect, it } from 'vitest';
import { commanderOf } from '../../src/battle/state/state.js';
import { blk, boardFile, TANK, times } from '../formats/sampleFiles.js';
import { type Club, openClub, upload } from '../support/club.js';
import { fileOf, gmTable } from '../support/gmTable.js';

/** The battle that the channel's saved set-up gives in another channel. */
async function reloaded(club: Club) {
  const { name, data } = fileOf(await club.member('gm').must('battle save'));
  await club.member('gm', { channelId: 'other' }).must('battle new', { file: upload(name, data) });
  return club.game('other').battle;
}

describe('a saved set-up loads again', () => {
  it('after the removal of a unit that orders named', async () => {
    const { club, gm } = await gmTable('first-contact', { start: false });
    await gm.must('order', { unit: 'B1', order: 'assault', target: 'A2' });
    await gm.must('order', { unit: 'B2', order: 'follow B1' });
    await gm.must('gm remove', { unit: 'A2' });
    expect(commanderOf(await reloaded(club), 'B1').order).toEqual({ order: 'assault' });
  });

  it('with a unit moved onto the hex that it is to reach', async () => {
    const { club, gm } = await gmTable('first-contact', { start: false });
    await gm.must('battle objective', { kind: 'reach', at: '0515' });
    await gm.must('gm set', { unit: 'A1', at: '0515' });
    expect((await reloaded(club)).objectives).toEqual(club.game().battle.objectives);
  });

  it('with the most that an uploaded unit and map can hold', async () => {
    const club = await openClub();
    const gm = club.member('gm');
    const hexes = {
      '0101': '90 "bridge:1;bridge_elev:90"',
      '0202': '0 "building:4;bldg_elev:99;bldg_cf:50000"',
    };
    await gm.must('battle new', { file: upload('heights.board', boardFile(6, 6, hexes)) });
    const bristling = blk({ ...TANK, 'Front Equipment': times(190, 'Small Laser') });
    await gm.must('battle add', { side: 'enemy', file: upload('hedgehog.blk', bristling) });
    await gm.must('battle add', { side: 'enemy', unit: 'Warrior Attack Helicopter H-7', at: '0202' });
    const { units, board } = club.game().battle;
    expect(await reloaded(club)).toMatchObject({ units, board });
  });
});
