import { addUnit, newBattle, type Recruit } from '../src/battle/edits/setup.js';
import type { Battle } from '../src/battle/state/state.js';
import { BUNDLED_MAPS } from '../src/content/maps/bundled.js';
import { generateMap, MAP_KINDS } from '../src/content/maps/generator.js';
import { bundledDesign } from '../src/content/units/bundled.js';
import type { Board } from '../src/rules/board/board.js';
import type { HouseRules } from '../src/rules/houseRules.js';
import { required } from '../src/rules/result.js';
import { newMachine } from '../src/rules/units/machine.js';
import { SIDES, type Side } from '../src/rules/units/unit.js';

export type Forces = Record<Side, readonly string[]>;

export const LANCE_ON_LANCE: Forces = {
  players: ['Grand Dragon DRG-1G', 'Wasp WSP-1A', 'Griffin GRF-1N', 'Hunchback HBK-4G'],
  enemy: ['Thunderbolt TDR-5S', 'Locust LCT-1V', 'Wolverine WVR-6R', 'Centurion CN9-A'],
};

/** With C3, ECM, stealth, MASC, TAG, Narc and a choice of munitions and rates. */
export const LANCES_OF_3067: Forces = {
  players: ['Naginata NG-C3A', 'Grand Dragon DRG-7K', 'Shadow Hawk SHD-5D', 'Raven RVN-3L'],
  enemy: ['No-Dachi NDA-1K', 'Anubis ABS-3T', 'Men Shen MS1-OA', 'Barghest BGS-3T'],
};

export const COMBINED_ARMS: Forces = {
  players: [
    'Wolverine WVR-6R',
    'Bulldog Medium Tank',
    'Striker Light Tank',
    'Warrior Attack Helicopter H-7',
    'Jump Platoon (Laser)',
  ],
  enemy: [
    'Centurion CN9-A',
    'Vedette Medium Tank',
    'Harasser Missile Platform',
    'LRM Carrier',
    'Foot Platoon (SRM)',
    'Laser Turret',
  ],
};

export function battleOn(
  board: Board,
  forces: Forces,
  rules: Partial<HouseRules> = {},
  posting: (side: Side, index: number, battle: Battle) => Partial<Recruit> = () => ({}),
): Battle {
  let battle = newBattle({ name: 'Benchmark', board, rules });
  for (const side of SIDES) {
    for (const [index, name] of forces[side].entries()) {
      const machine = newMachine(required(bundledDesign(name), name));
      const added = addUnit(battle, { machine, side, ...posting(side, index, battle) });
      if (!added.ok) throw new Error(added.error);
      battle = added.value.battle;
    }
  }
  return battle;
}

/** Every bundled map, and so many of each generated kind. */
export const mapsFor = (eachKind: number, seed = 'bench'): Board[] => [
  ...Object.values(BUNDLED_MAPS),
  ...MAP_KINDS.flatMap((kind) => Array.from({ length: eachKind }, (_, index) => generateMap(kind, `${seed} ${index}`))),
];
