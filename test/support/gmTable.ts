import type { RawOptions } from '../../src/commands/bot.js';
import type { ScenarioFile } from '../../src/formats/scenario/scenario.js';
import type { Reply } from '../../src/game/message.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { openClub, upload } from './club.js';

export const fileOf = (reply: Reply) => required(reply.files?.[0], 'attachment');

/** A battle with Kai in A1 and Mira in A2, in round 1 unless `start` is off, and its posts so far read. */
export async function gmTable(
  scenario: string | ScenarioFile = 'first-contact',
  { start = true, dbFile = ':memory:' } = {},
) {
  const club = await openClub(dbFile);
  const [gm, kai, mira] = [club.member('gm'), club.member('kai'), club.member('mira')];
  const source: RawOptions =
    typeof scenario === 'string' ? { scenario } : { file: upload('scene.json', JSON.stringify(scenario)) };
  await gm.must('battle new', { ...source, seed: 'table' });
  await gm.must('battle settings', { report: 'full' });
  await kai.must('join', { unit: 'A1' });
  await mira.must('join', { unit: 'A2' });
  if (start) await gm.must('battle start');
  club.posts();
  return {
    club,
    gm,
    kai,
    mira,
    unit: (id: string) => unitOf(club.game().battle, id),
    /** All that the channel has been told since the last look. */
    channel: () =>
      club
        .posts()
        .map(({ text }) => text)
        .join('\n'),
    async play(rounds = 1) {
      for (let round = 0; round < rounds; round++) await gm.must('resolve-turn', { force: true });
    },
  };
}

/** One of each kind of unit, far apart on open ground. */
export const MENAGERIE: ScenarioFile = {
  version: 1,
  name: 'Menagerie',
  map: { name: 'Flat', width: 20, height: 60, hexes: { '1030': { building: { height: 2, cf: 40 } } } },
  units: [
    { side: 'players', unit: 'Grand Dragon DRG-1G', at: '0558', role: 'pc', modules: ['controller'], order: 'hold' },
    { side: 'players', unit: 'Wasp WSP-1A', at: '0758', role: 'pc', order: 'hold' },
    { side: 'players', unit: 'Locust LCT-1V', at: '0958', robot: true, order: 'hold' },
    ...[
      { unit: 'Hunchback HBK-4G', at: '0502' },
      { unit: 'Vedette Medium Tank', at: '0702', group: 'Tanks' },
      { unit: 'Scorpion Light Tank', at: '0902', group: 'Tanks' },
      { unit: 'Warrior Attack Helicopter H-7', at: '1102' },
      { unit: 'Foot Platoon (Rifle)', at: '1302' },
    ].map((foe) => ({ side: 'enemy', order: 'hold', nature: 'cautious', morale: 7, ...foe }) as const),
    { side: 'enemy', unit: 'Laser Turret', at: '1502' },
  ],
};
