import { type Board, CLEAR, DEFAULT_CF, type Terrain } from '../../rules/board/board.js';
import { required } from '../../rules/result.js';
import { joinRoads } from './roads.js';

/** A hex is a sign and a number, with a dot for 0. The number is its level, a water's depth or a building's height. */
const SIGNS: Record<string, (level: number) => Partial<Terrain>> = {
  '.': (level) => ({ level }),
  w: (level) => ({ level, woods: 1 }),
  W: (level) => ({ level, woods: 2 }),
  r: (level) => ({ level, rough: true }),
  x: (level) => ({ level, rubble: true }),
  p: (level) => ({ level, paved: true }),
  '=': (level) => ({ level, road: 0 }),
  '#': (level) => ({ level, road: 0, paved: true, bridge: true }),
  '~': (depth) => ({ water: depth }),
  B: (height) => ({ building: { height, cf: height > 2 ? 90 : DEFAULT_CF } }),
};

function draw(name: string, picture: string): Board {
  const rows = picture.trim().split('\n');
  const hexes = picture
    .trim()
    .split(/\s+/)
    .map(([sign = '', number]) => ({
      ...CLEAR,
      ...required(SIGNS[sign], `terrain for ${sign}`)(number === '.' ? 0 : Number(number)),
    }));
  return joinRoads({ name, width: hexes.length / rows.length, height: rows.length, hexes });
}

export const BUNDLED_MAPS: Record<string, Board> = {
  // A stream with one dry-shod crossing, and a hill on each bank that overlooks it.
  'heron-ford': draw(
    'Heron Ford',
    `w. w. .. .. .. .. .. .. =. .. .. .. .. w. w. W.
     W. w. .. .. .. .. .. .. =. .. .. .1 .1 .. w. w.
     w. .. .. .1 .. .. w. .. =. .. .1 .2 .2 .1 .. ..
     .. .. .1 w1 .1 .. w. .. =. .. .1 w2 .2 .1 .. ..
     .. .. .1 .1 .. .. .. .. =. .. .. .1 .1 r. .. ..
     ~1 .. .. .. .. w. .. .. =. w. .. .. r. .. .. ..
     ~2 ~1 ~1 .. w. W. w. .. =. .. .. .. .. .. w. ..
     .. .. ~1 ~1 ~1 ~1 .. ~. ~. .. .. w. w. .. W. w.
     w. .. .. r. .. .. ~1 ~. ~. ~. ~1 ~1 .. .. .. ..
     W. w. .. .. .. w. .. .. =. .. r. .. ~1 ~1 ~1 ~1
     w. .1 .1 .. .. .. .. .. =. .. w. .. .. .. ~2 ~1
     .1 .2 .1 .. .. .. .. .. =. w. W. .. .. .. .. ..
     .1 w1 .1 .. .. .. .. .. =. .. .. .. w. .1 .1 ..
     .. .. .. .. .. w. w. .. =. .. .. w. .. .1 w1 ..
     .. w. .. .. .. .. .. .. =. .. .. .. .. .. .1 ..
     w. W. .. .. .. .. .. .. =. .. .. .. r. .. .. ..
     w. w. .. .. .. .. .. .. =. .. .. .. .. .. w. w.`,
  ),
  // A market town on a deep river: two bridges, short sight lines, and a long way round for those who will not wade.
  'tollgate-bridge': draw(
    'Tollgate Bridge',
    `w. w. .. .. =. .. .. .. .. .. .. =. .. .1 .1 .2
     W. w. .. .. =. .. B1 .. w. .. .. =. .. .. .1 w1
     w. .. B1 .. =. B2 .. .. B1 .. B1 =. B1 .. .. .1
     =. =. =. =. =. =. =. =. =. =. =. =. .. w. .. ..
     .. B1 .. B2 =. .. B2 p. p. B2 .. =. B2 .. .. ..
     .. .. .. B1 =. B1 B3 p. p. x. B1 =. .. .. w. ..
     w. .. w. .. =. .. .. .. .. .. .. =. x. .. W. w.
     ~1 ~1 ~1 ~1 =. ~1 .. .. w. .. .. =. .. .. .. ..
     ~1 ~2 ~2 ~1 #. ~2 ~2 ~1 ~1 ~1 ~1 #. ~1 ~1 ~1 ~1
     .. .. .. .. =. .. ~1 ~1 ~2 ~1 ~2 =. ~1 .. ~1 ~1
     .. w. .. B1 =. B2 .. .. .. .. .. =. .. w. .. ..
     .1 .. .. .. =. x. B1 w. B2 .. B2 =. B1 .. .. ..
     .1 .1 .. B1 =. =. =. =. =. =. =. =. =. =. =. =.
     .2 w1 .. .. =. .. B2 .. B1 x. .. B1 .. .. B1 ..
     .2 .1 .1 .. =. .. .. .. .. .. .. .. .. w. .. ..
     .1 .1 .. .. =. .. w. w. .. .. r. .. w. W. w. ..
     .. .. .. .. =. .. .. w. .. .. .. .. .. w. w. ..`,
  ),
  // A ridge across the map, with a road through its one low pass and goat tracks at either end.
  'kestrel-pass': draw(
    'Kestrel Pass',
    `.. .. w. .. .. .. .. =. .. .. .. .. w. w. .. ..
     .. w. W. w. .. .. .. =. .. .. r. .. .. W. w. ..
     .. .. w. .. .. r. .. =. .. .. .. .. .. .. .. ..
     .. .. .. .. .1 .. .. =. w. .. .1 .1 .. .. .. ..
     .. .1 .1 .1 .1 .1 .. =. .. .1 .1 w1 .1 .1 .. ..
     .1 .1 .2 .2 w2 .1 .1 =1 .1 .1 .2 .2 .2 .1 .1 r.
     r1 .2 .3 .3 .3 .2 w1 =1 .1 .2 .3 .4 .3 .2 w1 .1
     .1 w2 .3 .4 .4 .3 .1 =1 r1 .3 .4 .4 .3 .2 .1 .1
     .1 .2 .3 .4 .4 .2 r1 =1 .1 .3 .3 .3 r3 .2 .1 r1
     w1 .1 .2 r3 .3 .2 .1 =1 w1 .2 w2 .2 .2 w1 .1 .1
     .1 .1 .1 .2 .2 .1 .1 =1 .1 .1 .1 .1 .1 .1 .. ..
     .. .. w1 .1 .1 .1 .. =. .. .. .1 .. r. .. .. ..
     .. .. .. .. r. .. w. =. .. .. .. .. .. .. w. ..
     .. ~1 ~1 .. .. .. .. =. .. w. w. .. .. .1 .. ..
     w. ~1 ~2 .. .. .. .. =. .. W. w. .. .1 .1 .. ..
     w. .. ~1 w. .. .. .. =. .. .. .. .. .. .. .. w.
     W. w. .. .. .. .. .. =. .. .. .. .. .. .. w. w.`,
  ),
  // Close woods round a logging camp's clearing: made for ambushes and short-range guns.
  'charcoal-wood': draw(
    'Charcoal Wood',
    `W. w. .. .. w. .. .. .. .. w. .. .. =. .. w. W.
     w. w. .. w. W. w. .. .. w. w. .. .. =. .. w. w.
     .. .. .. w. w. .. .. .. W. w. .. .. =. w. .. ..
     .. w1 .1 .. .. .. w. .. .. .. w. .. =. W. w. ..
     w1 W2 .2 .1 .. w. W. w. .. .. W. w. =. w. .. ..
     .1 w1 .1 .. .. w. w. .. .. .. w. .. =. .. .. w.
     .. .. .. w. .. .. .. .. B1 .. .. .. =. .. w. W.
     w. .. w. W. w. .. r. .. .. .. .. .. =. .. .. w.
     W. .. .. =. =. =. =. =. =. =. =. =. =. w. .. ..
     w. w. .. =. .. .. .. B1 .. r. .. w. W. w. .. ..
     .. .. .. =. w. .. .. .. .. .. .. .. w. .. .1 .1
     .. ~1 .. =. W. w. .. .. w. w. .. .. .. .1 w2 .1
     ~1 ~1 w. =. w. .. .. w. W. w. .. .. .1 .2 W2 w1
     w. .. W. =. .. .. .. .. w. .. .. w. .. .1 .1 ..
     .. .. w. =. .. w. w. .. .. .. w. W. w. .. .. ..
     w. .. .. =. .. W. w. .. .. .. .. w. .. .. w. w.
     W. w. .. =. .. w. .. .. .. w. .. .. .. .. w. W.`,
  ),
  // Room for a company a side: a lake on one flank, mesas on the other, and a depot between them.
  'saltmarsh-depot': draw(
    'Saltmarsh Depot',
    `w. w. .. .. .. .. w. .. .. .. .. .. .. =. .. .. .. .. .. .. .. r. .. .. .1 .1 .2 .2
     W. w. .. .. .. w. W. w. .. .. .. .. .. =. .. .. w. w. .. .. .. .. .. .. .. .1 .1 .2
     w. .. .. .. .. .. w. .. .. .1 .1 .. .. =. .. .. W. w. .. .. .1 .1 .. .. .. .. .1 .1
     .. .. r. .. .. .. .. .. .1 w1 .2 .1 .. =. .. .. .. .. .. .1 .2 .2 .1 .. .. w. .. ..
     .. .. .. ~. .. w. .. .. .. .1 .1 .. .. =. .. r. .. .. .. .1 .3 .3 .2 .1 .. .. .. ..
     .. ~1 ~1 ~1 ~. .. .. .. .. .. .. .. w. =. .. .. .. .. .. .1 .2 w2 .1 .. .. .. r. ..
     ~1 ~1 ~2 ~1 ~1 .. r. .. w. .. .. .. .. =. .. .. w. .. .. .. .1 .1 r. .. .. .. .. ..
     ~1 ~2 ~2 ~2 ~1 ~1 .. .. W. w. .. B1 .. =. B2 .. .. .. .. .. .. .. .. .. w. w. .. ..
     ~2 ~2 ~1 ~1 ~1 ~. .. .. .. .. .. .. p. =. p. B1 .. .. w. .. .. .. .. .. W. .. .. ..
     ~2 ~1 w. .. ~. ~. .. .. .. .. B2 p. p. =. p. p. .. .. .. .. r. .. .. .. .. .. .. ..
     ~2 ~1 .1 w. ~. ~. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =. =.
     ~2 ~1 ~1 ~1 ~1 ~1 .. .. .. .. .. B1 p. =. p. x. B2 .. .. .. .. .. .. w. .. .. .. ..
     ~1 ~2 ~2 ~2 ~1 .. .. w. .. .. .. .. B2 =. .. B1 .. .. w. W. .. .. .. .. .1 .1 .. ..
     ~1 ~1 ~2 ~1 ~1 r. .. .. .. w. .. .. .. =. .. .. .. .. .. w. .. .. .1 .1 .2 .2 .1 ..
     .. ~. ~1 ~1 .. .. .. .. .. .. .. r. .. =. w. .. .. .. .. .. .. .1 .2 .3 .3 w2 .1 ..
     .. .. .. ~. w. .. .. .1 .1 .. .. .. .. =. .. .. .1 .1 .. .. .. r1 .2 .2 .2 .1 .. ..
     .. r. .. .. .. .. .1 .2 w1 .. .. .. .. =. .. .1 .2 w1 .1 .. .. .. .1 .1 .1 .. .. ..
     .. .. .. .. .. .. .. .1 .1 .. w. W. .. =. .. .. .1 .1 .. .. .. .. .. .. .. .. r. ..
     w. .. .. w. w. .. .. .. .. .. w. w. .. =. .. .. .. .. .. .. w. w. .. .. .. .. .. ..
     W. w. .. W. w. .. .. .. .. .. .. .. .. =. .. .. .. .. .. w. W. w. .. .. .. .. w. w.
     w. w. .. .. .. .. .. .. r. .. .. .. .. =. .. .. .. .. .. .. .. .. .. .. .. w. w. W.`,
  ),
};
