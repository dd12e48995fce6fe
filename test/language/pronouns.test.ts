import { expect, it } from 'vitest';
import { turnGist } from './gist.js';

it.each([
  ['run at B2 and shoot it', '0716 NW; B2'],
  ['to B2, alpha strike it', '0716 NW; B2 AC/5,Medium Laser,SRM 6'],
  ['to B2, AC/5 at it, ML at B1', '0716 NW; B2 AC/5; B1 Medium Laser'],
  ['to B2, shoot B1 and kick it', '0716 NW; B1; kick B1'],
  ["to B2, don't shoot it", '0716 NW; hold fire'],
  ['face B2 and fire at him', '0820 N; B2'],
  ['kick B2 and shoot it', 'B2; kick B2'],
  ['spot B2 and shoot it', 'B2; spot B2'],
  ['back away from B2 and shoot it', 'under fall back; B2'],
  ['to A3 and shoot it', '0922 SE; best'],
])('takes the pronoun in %j for the foe last named', (text, gist) => expect(turnGist(text)).toBe(gist));
