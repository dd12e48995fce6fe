import { describe, expect, it } from 'vitest';
import { zoneHexes } from '../../src/battle/edits/deployment.js';
import type { ScenarioFile } from '../../src/formats/scenario/scenario.js';
import type { Reply } from '../../src/game/message.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { openClub, upload } from '../support/club.js';
import { fileOf, gmTable } from '../support/gmTable.js';

const YARD: ScenarioFile = {
  version: 2,
  name: 'Yard',
  map: {
    name: 'Yard',
    width: 12,
    height: 40,
    hexes: { '0140': { impassable: true }, '0339': { level: 4 }, '1140': { building: { height: 1, cf: 15 } } },
  },
  units: [
    { side: 'players', unit: 'Hunchback HBK-4G', role: 'pc', at: '0630' },
    { side: 'players', unit: 'Wasp WSP-1A', role: 'pc', at: '0839' },
    { side: 'players', unit: 'Vedette Medium Tank', leader: 'A1' },
    { side: 'players', unit: 'Locust LCT-1V', leader: 'A1', arrives: 2 },
    { side: 'enemy', unit: 'Jenner JR7-D', order: 'hold' },
  ],
  objectives: [{ kind: 'reach', at: '1238' }],
};
const setUp = (scenario = YARD) => gmTable(scenario, { start: false });
const zonesOn = ({ picture }: Reply) => (picture && 'scene' in picture ? picture.scene.zones : undefined);

describe('/deploy', () => {
  it('shows the zone, and in it the hexes that the unit can start in', async () => {
    const { kai, mira } = await setUp();
    const reply = await kai.must('deploy');
    expect(reply.text).toContain('rows 38 to 40, by the south edge');
    const marked = zonesOn(reply)?.[0]?.hexes;
    expect(marked).toContain(240);
    for (const hex of [140, 339, 839, 1140, 1238, 637]) expect(marked).not.toContain(hex);
    expect(zonesOn(await mira.must('deploy'))?.[0]?.hexes).toContain(339);
    expect(zonesOn(await kai.must('map'))?.map(({ hexes }) => hexes.length)).toEqual([36, 36]);
  });

  it('places a mech, a lance mate and a reinforcement, for good', async () => {
    const { club, gm, kai, unit, channel, play } = await setUp();
    await kai.must('deploy', { facing: 'SE' });
    expect(unit('A1')).toMatchObject({ at: 630, facing: 2 });
    await kai.must('deploy', { at: '0238', facing: 'NE' });
    expect(channel()).toContain('**A1 Hunchback** starts in 0238 facing NE.');
    await kai.must('deploy', { at: '0240', unit: 'Vedette' });
    expect((await kai.must('deploy', { at: '1040', unit: 'A4' })).text).toContain('arrives in round 2, at 1040');
    await gm.must('deploy', { at: '0940', unit: 'A2' });
    expect(channel()).toContain('The GM');
    await gm.must('battle start');
    expect(zonesOn(await kai.must('map'))).toBeUndefined();
    await kai.must('move', { path: 'FF' });
    await play();
    expect(unit('A4').at).toBe(1040);
    await gm.must('gm undo');
    expect(
      club
        .game()
        .battle.units.slice(0, 3)
        .map(({ at }) => at),
    ).toEqual([238, 940, 240]);
    expect(await kai.run('deploy', { at: '0438' })).toMatchObject({
      refused: true,
      text: expect.stringContaining('has begun'),
    });
    await gm.must('battle end');
    expect(verifyExport(fileOf(await gm.must('battle export')).data).ok).toBe(true);
  });

  it.each([
    [{ at: '0637' }, "outside your side's zone, which is rows 38 to 40"],
    [{ at: '1340' }, 'off the map'],
    [{ at: '0641' }, 'off the map'],
    [{ at: '0839' }, 'A2 is in 0839 already'],
    [{ at: '0140' }, 'impassable ground'],
    [{ at: '1140' }, 'a building'],
    [{ at: '0339' }, 'could not leave 0339'],
    [{ at: '1238' }, 'objective'],
    [{ at: '0240', unit: 'A2' }, 'is not yours'],
    [{ at: '0202', unit: 'B1' }, 'is not yours'],
  ])('refuses %o, and changes nothing', async (options, cause) => {
    const { club, kai } = await setUp();
    const before = club.game();
    expect(await kai.run('deploy', options)).toMatchObject({ refused: true, text: expect.stringContaining(cause) });
    expect(club.game()).toEqual(before);
  });

  it('survives a set-up being called off and brought back', async () => {
    const { gm, kai, unit } = await setUp();
    await kai.must('deploy', { at: '0238' });
    await gm.must('battle end');
    await gm.must('gm undo');
    expect(unit('A1').at).toBe(238);
    await kai.must('deploy', { at: '0438' });
  });
});

describe("a scenario's own zones", () => {
  const corners: ScenarioFile = { ...YARD, zones: { players: 'south-west', enemy: 'centre' } };

  it('are where units are put and may deploy, and are saved', async () => {
    const { club, gm, kai, unit } = await setUp(corners);
    const { battle } = club.game();
    expect(zoneHexes(battle, 'players')).toContain(unit('A3').at);
    expect(zoneHexes(battle, 'enemy')).toContain(unit('B1').at);
    await kai.must('deploy', { at: '0221' });
    expect((await kai.run('deploy', { at: '0740' })).text).toContain('south-west corner');
    expect(JSON.parse(fileOf(await gm.must('battle save')).data.toString()).zones).toEqual(corners.zones);
  });

  it('give way to a new home edge, and must touch the first', async () => {
    const { gm, kai } = await setUp(corners);
    await gm.must('battle settings', { 'players-edge': 'east' });
    expect((await kai.must('deploy')).text).toContain('columns 10 to 12, by the east edge');
    const file = upload('odd.json', JSON.stringify({ ...YARD, zones: { players: 'north-east' } }));
    expect((await (await openClub()).member('gm').run('battle new', { file })).text).toContain(
      'zones.players: must touch',
    );
  });
});
