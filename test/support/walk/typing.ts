// What a member might put into a command. All comes from its definition; the phrases only make more of it acceptable.

import type { RawOptions } from '../../../src/commands/bot.js';
import type { Command } from '../../../src/commands/define.js';
import type { Choice, Option } from '../../../src/commands/options.js';
import type { Game } from '../../../src/game/game.js';
import { columnOf, hexAt, hexName, neighbour, rowOf } from '../../../src/rules/board/hex.js';
import { blk, boardFile, forceFile, mms, mtf, TANK, times } from '../../formats/sampleFiles.js';
import { upload } from '../club.js';
import type { Chance } from './chance.js';

export type Upload = ReturnType<typeof upload>;

export interface Typist {
  chance: Chance;
  game: Game | undefined;
  /** Types nothing awkward. */
  isCareful: boolean;
  members: readonly string[];
  uploads: readonly Upload[];
  suggest(option: string, typed: string, others: Record<string, string>): Choice[];
}

/** Options that must be given, written as in a habit, and whether no others may be. */
export interface Wishes {
  wanted: readonly string[];
  isExact?: boolean;
}

export const sampleUploads = (): Upload[] => [
  upload('heron.mtf', mtf()),
  upload('badger.blk', blk(TANK)),
  upload('lance.mul', forceFile('<pilot name="Ito" gunnery="3" piloting="4"/>')),
  upload('yard.board', boardFile(9, 9, { '0303': '1 "woods:2"', '0505': '0 "water:1"', '0707': '0 "building:2"' })),
  upload('strangers.mul', '<unit><entity chassis="Wasp" model="WSP-1A"/><entity chassis="Egret" model="X"/></unit>'),
  upload(
    'stealthy.mtf',
    mtf(
      {
        'Right Torso': [...times(5, 'ISUltraAC5'), 'ISUltraAC5 Ammo', ...times(2, 'ISGuardianECMSuite'), 'Heat Sink'],
      },
      'chassis:Bittern\nmodel:BTN-2',
    ).replace('Armor:Standard', 'Armor:Stealth'),
  ),
  upload('raid.mms', mms()),
  upload('cut-short.mtf', mtf().slice(0, 300)),
  upload('notes.txt', 'Bring snacks.'),
];

const ORDERS = [
  'assault FOE',
  'oppose FOE',
  'hold',
  'advance to HEX',
  'follow FRIEND',
  'stay in the woods',
  'ignore FOE',
  'make us proud',
  'fall back',
  'shoot FOE, then the nearest, only on 9 or less',
  'keep 5 hexes from FOE, withdraw if crippled',
  'spot FOE',
  'go to HEX then HEX',
  'no melee, and make us proud',
];
const MONEY = ['0', '1', '2.5', '4 Mil', '30'];

/** By the option's name. HEX, AHEAD (of a player), FOE and FRIEND are filled in from the field. */
const PHRASES: Record<string, readonly string[]> = {
  path: ['F', 'FF', 'FFRF', 'LFF', 'B', 'stay', 'stand', 'to HEX', 'to FOE', 'jump to HEX facing N'],
  text: [
    'FF, shoot FOE',
    'F, ML at FOE, otherwise the nearest, kick if adjacent',
    'to HEX facing FOE. Everything that needs 9 or less, max heat 8',
    'AHEAD, HEX then shoot the most damaged',
    'fall back and shoot FOE',
    'stay, spot FOE',
    'F, and make us proud',
  ],
  weapons: ['all', '1', '1,2', 'ML'],
  order: ORDERS,
  backup: ORDERS,
  intent: ORDERS,
  instructions: [...ORDERS, 'keep heat under 5', 'withdraw'],
  armour: ['CT 1', 'RT -5', 'front 2', 'LT 0', 'HD 3', 'full'],
  structure: ['LA 0', 'LL 0', 'RT 0', 'CT 0', 'rear 1', 'full'],
  critical: ['gyro', 'engine', 'engine, engine', 'LT 1', 'driver', 'sensors'],
  repair: ['all'],
  ammo: ['full'],
  immune: ['all', 'none', 'best weapons'],
  triggers: ['boss falls', 'none'],
  terrain: ['heavy woods', 'water 2', 'building 2 cf 40', 'road', 'clear'],
  time: ['48h', '10 minutes', 'off'],
  remove: ['1', 'all'],
  price: MONEY,
  pay: MONEY,
  amount: MONEY,
  funds: ['50', '200'],
};

const WORDS = ['Okafor', 'Red Kites', 'Dry Gulch', 'Zoë', 'night', 'HEX', 'HEX', ...MONEY];
const AWKWARD = [
  '@everyone <@1> **b** `c` ||d||',
  '=1+1',
  '```',
  '日本 🤖',
  'a\\nb',
  '"<&>\'',
  'none',
  'all',
  '0',
  '\\',
];

function filledIn(phrase: string, { chance, game }: Typist): string {
  const units = game?.battle.units ?? [];
  const label = (side: string) => chance.pick(units.filter((unit) => unit.side === side))?.id ?? 'B9';
  const near = chance.pick(units)?.at ?? hexAt(5, 5);
  const beside = (place: number) => Math.max(1, place + chance.between(-3, 3));
  const [foe, friend] = chance.odds(0.7) ? ['enemy', 'players'] : ['players', 'enemy'];
  const played = chance.pick(units.filter(({ id }) => game?.seats[id]));
  return phrase
    .replace('AHEAD', hexName(played ? neighbour(played.at, played.facing) : near))
    .replace('HEX', () => hexName(hexAt(beside(columnOf(near)), beside(rowOf(near)))))
    .replace('FOE', () => label(foe))
    .replace('FRIEND', () => label(friend));
}

function textFor(typist: Typist, name: string, option: Option<unknown>, given: RawOptions): string | undefined {
  const { chance } = typist;
  const longest = option.max ?? 100;
  if (!typist.isCareful && chance.odds(0.04)) return chance.pick([...AWKWARD, '*_'.repeat(longest).slice(0, longest)]);
  if (option.suggest && chance.odds(name in PHRASES ? 0.5 : 0.95)) {
    const others = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, String(value)]));
    const start = chance.odds(0.3) ? chance.pick([...'abcdhlmstw']) : '';
    const choice =
      chance.pick(typist.suggest(name, start ?? '', others)) ?? chance.pick(typist.suggest(name, '', others));
    if (choice) return chance.odds(0.1) ? choice.name : choice.value;
    if (!option.required && chance.odds(0.8)) return undefined;
  }
  const phrases = (PHRASES[name] ?? WORDS).map((phrase) => filledIn(phrase, typist));
  // Hexes such as 0507 read as sums of money too, and would beggar every company.
  const fitting = phrases.filter((phrase) => option.schema.safeParse(phrase).success);
  const isMoney = fitting.includes('2.5') && !fitting.includes('night');
  return chance.pick(isMoney ? MONEY : fitting.length > 0 ? fitting : phrases);
}

function valueFor(typist: Typist, name: string, option: Option<unknown>, given: RawOptions) {
  const { chance } = typist;
  const { min = 0, max = 9 } = option;
  if (option.choices) return chance.pick(option.choices);
  switch (option.type) {
    case 'boolean':
      return chance.odds(0.6);
    case 'user':
      return chance.pick(typist.members);
    case 'file':
      return chance.pick(typist.uploads);
    case 'integer':
      // Mostly small, since a large count or budget makes a battle slow without making it different.
      if (max - min <= 12) return chance.between(min, max);
      return chance.between(min, min + (chance.odds(0.6) ? 1 : 12));
    default:
      return textFor(typist, name, option, given);
  }
}

/** Its required options, often its first and those of its example, and one or two more. */
export function optionsFor(typist: Typist, { options, example = '' }: Command, { wanted, isExact }: Wishes) {
  const { chance } = typist;
  const entries = Object.entries(options);
  const fixed = new Map(wanted.map((each) => each.split('=')).map(([name, value]) => [name, value]));
  const isFree = wanted.length === 0 && !isExact;
  const likeExample = isFree && chance.odds(0.5);
  const share = isExact ? 0 : Math.min(0.3, 1.5 / entries.length) / (isFree ? 1 : 5);
  const given: RawOptions = {};
  for (const [place, [name, option]] of entries.entries()) {
    const isUsual = (likeExample && example.includes(` ${name}:`)) || (isFree && place === 0 && chance.odds(0.5));
    if (!(option.required || fixed.has(name) || isUsual || chance.odds(share))) continue;
    const phrase = fixed.get(name);
    const named = option.type === 'file' ? typist.uploads.find((each) => each.name === phrase) : undefined;
    const value = phrase ? (named ?? filledIn(phrase, typist)) : valueFor(typist, name, option, given);
    if (value !== undefined) given[name] = value;
  }
  return given;
}
