import type { RawOptions } from '../../src/commands/bot.js';
import { allHexes } from '../../src/rules/board/board.js';
import { hexName } from '../../src/rules/board/hex.js';
import { openClub, upload } from './club.js';

/** A flat 16×17 board, but for the hexes given as `level "terrain"`. */
export const boardFile = (hexes: Record<string, string> = {}) =>
  upload(
    'range.board',
    [
      'size 16 17',
      ...allHexes({ width: 16, height: 17 }).map((hex) => `hex ${hexName(hex)} ${hexes[hexName(hex)] ?? '0 ""'} ""`),
      'end',
    ].join('\n'),
  );

export const DRAGON = { side: 'players', unit: 'Grand Dragon DRG-1G', at: '0812', facing: 'N', player: 'kai' };
export const WASP = { side: 'players', unit: 'Wasp WSP-1A', at: '1012', facing: 'N', player: 'mia' };
/** It stays where it is put, so that a test knows the range. */
export const SENTRY = { side: 'enemy', unit: 'Hunchback HBK-4G', at: '0805', facing: 'S', order: 'hold, hold fire' };

interface Range {
  units?: RawOptions[];
  hexes?: Record<string, string>;
  settings?: RawOptions;
}

/** A battle in round 1 on a firing range, where nobody rolls Discipline or Morale unless `settings` says so. */
export async function openRange({
  units = [DRAGON, WASP, SENTRY],
  hexes,
  settings = { 'command-rolls': false },
}: Range = {}) {
  const club = await openClub();
  const [gm, kai, mia] = [club.member('gm'), club.member('kai'), club.member('mia')];
  await gm.must('battle new', { file: boardFile(hexes), seed: 'range' });
  // The rules' tests read their rolls in the report.
  await gm.must('battle settings', { report: 'full', ...settings });
  for (const unit of units) await gm.must('battle add', unit);
  await gm.must('battle start');
  const opening = club.posts();
  const report = async () => {
    club.posts();
    await gm.must('resolve-turn', { force: true });
    return club
      .posts()
      .map(({ text }) => text)
      .join('\n');
  };
  return { club, gm, kai, mia, opening, report };
}
