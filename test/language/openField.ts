import type { Battle } from '../../src/battle/state/state.js';
import { allHexes, CLEAR } from '../../src/rules/board/board.js';
import { Scene } from '../support/scene.js';

/** Three mechs and four foes on flat ground. A1 leads A2 and A3, and B1 is the BOSS. */
export function openField(): Battle {
  const scene = new Scene();
  const size = { width: 16, height: 30 };
  scene.battle.board = { name: 'Open field', ...size, hexes: allHexes(size).map(() => CLEAR) };
  scene.pc('Wolverine WVR-6R', '0820 N', { pilot: { name: 'Rourke' } });
  scene.mate('Catapult CPLT-C1', '0524 N', { pilot: { name: 'Sato' }, leader: 'A1' });
  scene.mate('Hunchback HBK-4G', '1022 N', { pilot: { name: 'Okafor' }, leader: 'A1' });
  scene.enemy('Atlas AS7-D', '0810 S', { role: 'boss' });
  scene.enemy('Locust LCT-1V', '0615 S');
  scene.enemy('Vedette', '1014 S');
  scene.enemy('Panther PNT-9R', '0815 S');
  return scene.battle;
}
