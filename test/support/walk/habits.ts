// What a table does next more often than chance would have it, so that battles begin, are fought and end.
import type { Game } from '../../../src/game/game.js';

/** A command, how likely it is, and the options that it is given: `name` for any value, or `name=value`. */
export type Habit = readonly [name: string, weight: number, ...options: string[]];

/** A command with just these options, from this member, or else from the company's GM. */
export type Errand = readonly [name: string, options: string[], by?: string];

/** What follows the founding of a company, so that it has something to lose. */
export const FOUNDING: readonly Errand[] = [
  ['company pay', ['amount=60']],
  ['company enlist', ['player=kai', 'unit=Griffin GRF-1N']],
  ['company enlist', ['player=mira', 'unit']],
  ['company buy', ['unit=Wasp WSP-1A']],
  ['company buy', ['unit=Scorpion Light Tank']],
  ['company buy', ['unit=Vedette Medium Tank']],
  ['company buy', ['unit']],
  ['company group', ['units=U4, U5']],
  ['hire retainer', ['role=pilot', 'unit=Wasp', 'player=kai']],
  ['hire retainer', ['role=commander', 'unit=Scorpion']],
  ['company fit', []],
  ['company rearm', ['unit=U1', 'munition=bin 1 semi-guided'], 'kai'],
  ['company pay', []],
  ['company pay', []],
  ['hire retainer', []],
  ['hire retainer', []],
  ['company ledger', []],
];

/** A company's first battle, which passes by the buttons that chance alone seldom brings up. */
export const FIRST_OUTING: readonly Errand[] = [
  ['hire mercenary', []],
  ['battle new', ['campaign=Grey Lancers', 'map=plains']],
  ['battle add', ['side=enemy', 'unit=Hunchback HBK-4G']],
  ['battle add', ['side=enemy', 'file=strangers.mul']],
  ['battle deploy', ['units=U1', 'at=0809']],
  ['battle deploy', ['units=U3']],
  ['gm rearm', ['unit=B1', 'munition=bin 1 precision']],
  ['battle add', ['side=players', 'file=stealthy.mtf', 'player=mira']],
  ['battle start', []],
  ['fire', ['unit=Bittern', 'target=B1'], 'mira'],
  ['move', ['unit=A2', 'path=F'], 'kai'],
  ['gm set', ['unit=B1', 'at=AHEAD']],
  ['move', ['unit=A1', 'path=stay'], 'kai'],
  ['fire', ['unit=A1', 'target=B1'], 'kai'],
  ['orders', [], 'kai'],
  ['order', ['unit=B1', 'order=sing a song']],
  ['gm set', ['unit=A1', 'armour=CT 1']],
  ['resolve-turn', []],
  ['battle end', ['winner=players']],
  ['battle new', ['scenario']],
  ['gm undo', []],
];

/** A first contract, with the players spending and then voting. */
export const FIRST_CONTRACT: readonly Errand[] = [
  ['battle end', []],
  ['campaign play', ['spending=players']],
  ['company buy', ['unit=Locust LCT-1V'], 'kai'],
  ['contract offers', []],
  ['contract accept', ['offer=1']],
  ['contract next', []],
  ['battle start', []],
  ['gm set', ['unit=A1', 'armour=CT 1']],
  ['battle end', ['winner=players']],
  ['company repair', [], 'kai'],
  ['campaign settings', ['autopilot=true']],
  ['contract status', [], 'kai'],
  ['campaign settings', ['autopilot=false']],
  // Enough of a story for a second page.
  ...Array.from({ length: 4 }, (): Errand[] => [
    ['contract abandon', []],
    ['contract accept', ['offer=2']],
  ]).flat(),
  ['campaign history', []],
];

export function habitsAt(game: Game | undefined, hasCampaign: boolean): Habit[] {
  if (!hasCampaign) return [['campaign new', 1]];
  if (!game || game.battle.phase === 'over') {
    return [
      ['battle new', 2, 'scenario'],
      ['battle new', 2, 'scenario', 'campaign'],
      ['battle new', 4, 'map', 'campaign'],
      ['battle new', 2, 'file'],
      ['contract offers', 1],
      ['contract accept', 1],
      ['contract next', 1],
      ['pilot train', 1, 'skill'],
      ['company enlist', 2, 'unit'],
      ['company buy', 2, 'unit'],
      ['hire retainer', 2, 'unit'],
      ['hire mercenary', 1],
      ['company detach', 0.5],
      ['company repair', 1],
      ['company ledger', 1],
      ['gm undo', 1],
    ];
  }
  if (game.battle.phase === 'setup') {
    const isEmpty = new Set(game.battle.units.map(({ side }) => side)).size < 2;
    return [
      ['battle add', isEmpty ? 8 : 2, 'unit'],
      ['battle add', 1, 'file'],
      ['battle reinforce', 1, 'unit', 'arrives=2'],
      ['battle deploy', game.contract ? 6 : 0, 'units=all'],
      ['join', 3],
      ['deploy', 2, 'at'],
      ['battle add', 0.5, 'side=enemy', 'unit=Jenner JR7-D', 'player=zed'],
      ['order', 1],
      ['gm set', 2, 'unit'],
      ['gm remove', 1],
      ['gm undo', 2],
      ['battle save', 1],
      ['battle start', isEmpty ? 0 : 4],
    ];
  }
  return [
    ['join', Object.keys(game.seats).length > 0 ? 0.5 : 6],
    ['gm set', 1.5, 'unit=FOE', 'at=AHEAD'],
    ['gm set', 1.5, 'unit=FRIEND', 'armour'],
    ['move', 3],
    ['fire', 3],
    ['order', 1],
    ['orders', 1],
    ['ready', 1],
    ['gm set', 1, 'unit', 'critical'],
    ['gm set', 1, 'unit', 'structure'],
    ['resolve-turn', 4],
    ['battle end', game.battle.round / 6, 'winner'],
  ];
}
