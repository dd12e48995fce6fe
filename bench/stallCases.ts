// The worst that one member can ask of the bot within the limits.
import { MAX_UNITS } from '../src/battle/state/state.js';
import { MAX_BAND_SIZE, MAX_HIRED_BANDS, MAX_KNOWN_BANDS } from '../src/campaign/bands.js';
import { MAX_ROSTER } from '../src/campaign/company.js';
import { MOST_DEPLOYED } from '../src/campaign/contracts/lineUp.js';
import type { RawOptions } from '../src/commands/bot.js';
import { DESIGNS_OF_3025 } from '../src/content/units/successionWars.js';
import { MAX_FILE_BYTES } from '../src/formats/files.js';
import { writeMul } from '../src/formats/megamek/mul/write.js';
import { DATA_VERSION } from '../src/formats/upgrades/chain.js';
import type { Game } from '../src/game/game.js';
import type { Reply } from '../src/game/message.js';
import { allHexes, MAX_BOARD_SIDE } from '../src/rules/board/board.js';
import { hexName } from '../src/rules/board/hex.js';
import type { Skill } from '../src/rules/houseRules.js';
import { required } from '../src/rules/result.js';
import { designName } from '../src/rules/units/design.js';
import { newMachine } from '../src/rules/units/machine.js';
import { pilotSchema } from '../src/rules/units/unit.js';
import { upload } from '../test/support/club.js';

/** One channel of a server of its own. Each call waits for the reply, its picture and the posts that it causes. */
export interface Channel {
  /** Throws if it is refused. */
  run(command: string, options?: RawOptions): Promise<Reply>;
  /** Throws unless it is refused in these words. */
  refused(words: RegExp, command: string, options?: RawOptions): Promise<void>;
  press(message: Reply, label: string): Promise<Reply>;
  game(): Game;
}

export const MEMBER = 'member';
const SIDE = MAX_BOARD_SIDE;
const MECHS = DESIGNS_OF_3025.filter(({ kind }) => kind === 'mech');
const mech = (index: number) => required(MECHS[index % MECHS.length], 'mech');
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const scenario = (map: object, units: object[]) =>
  upload('worst.json', JSON.stringify({ version: DATA_VERSION, name: 'Worst', map, units }));
const generated = (generate: string, side: number) => ({ generate, seed: 'stalls', width: side, height: side });
const sideOf = (index: number) => (index % 2 === 0 ? 'players' : 'enemy');

const forceList = (count: number) =>
  upload(
    'force.mul',
    writeMul(times(count, (index) => ({ machine: newMachine(mech(index)), pilot: pilotSchema.parse({}) }))),
  );

/** Heavy woods, but for the far corner, which leaves a hovercraft the longest search for a hex. */
function boardFile() {
  const lines = allHexes({ width: SIDE, height: SIDE }).map((hex, index) =>
    index < 2 * SIDE
      ? `hex ${hexName(hex)} 0 "" ""`
      : `hex ${hexName(hex)} ${index % 3} "woods:2;foliage_elev:2;rough:1" ""`,
  );
  return upload('woods.board', [`size ${SIDE} ${SIDE}`, ...lines, 'end'].join('\n'));
}

async function orders(channel: Channel, path: string): Promise<void> {
  const foe = required(
    channel.game().battle.units.find(({ side, fate }) => side === 'enemy' && !fate),
    'foe',
  );
  const panel = await channel.run('move', { path, unit: 'A1' });
  await channel.press(panel, 'Change move');
  await channel.run('fire', { target: foe.id, weapons: 'all', unit: 'A1' });
  await channel.run('odds', { target: foe.id, from: '2020', unit: 'A1' });
  await channel.run('ghost', { instructions: 'advance to 0101', unit: 'A1' });
  for (const show of ['reach', 'sight']) await channel.run('map', { show, unit: 'A1' });
  for (const command of ['orders', 'sheet', 'status', 'ready']) await channel.run(command);
}

/** Two missions of the hardest offer. */
async function contract(channel: Channel, machines: number, unit: string, skill: Skill): Promise<void> {
  await channel.run('campaign new', { name: 'Worst', seed: 'stalls' });
  await channel.run('campaign play', { 'enemy-skill': skill });
  for (let place = 1; place <= machines; place++) {
    await channel.run('company buy', { unit, price: '0' });
    await channel.run('hire retainer', { role: 'pilot', unit: `U${place}`, discipline: 11 });
  }
  await channel.run('contract offers');
  await channel.run('contract accept', { offer: 3 });
  for (let mission = 0; mission < 2; mission++) {
    await channel.run('contract next');
    await channel.run('battle start');
    await channel.run('battle end', { winner: 'players' });
  }
  await channel.run('campaign history');
}

export const CASES: Record<string, (channel: Channel) => Promise<void>> = {
  async 'a scenario of 120 units on 99×99, with no hexes given'(channel) {
    const units = times(MAX_UNITS, (index) => ({ side: sideOf(index), unit: mech(index) }));
    await channel.run('battle new', { file: scenario(generated('town', SIDE), units) });
    const { files = [] } = await channel.run('battle save');
    await channel.run('battle end');
    await channel.run('battle new', { file: upload('saved.json', required(files[0], 'scenario').data) });
  },

  async 'maps, force lists and generated forces'(channel) {
    await channel.run('battle new', { map: `town ${SIDE}x${SIDE}` });
    await channel.refused(/at most 120/, 'battle add', { side: 'enemy', file: forceList(MAX_UNITS + 1) });
    await channel.refused(/./, 'battle add', {
      side: 'enemy',
      file: upload('junk.mtf', 'é:é é\n'.repeat(9).padEnd(MAX_FILE_BYTES / 2, 'é')),
    });
    await channel.run('battle add', { side: 'enemy', file: forceList(MAX_UNITS) });
    await channel.run('battle end');
    await channel.run('battle new', { file: boardFile() });
    await channel.run('battle generate', { points: 1000, count: 60, mix: 'combined' });
    for (let lot = 0; lot < 5; lot++)
      await channel.run('battle add', { side: 'players', unit: 'Savannah Master', count: 12 });
  },

  async 'orders, rounds, edits, whole maps and exports, with 120 units at close quarters'(channel) {
    const units = times(MAX_UNITS, (index) => ({
      side: sideOf(index),
      unit: designName(mech(index)),
      ...(index % 2 === 0 && index < 8 && { role: 'pc' }),
      at: hexName(100 * (21 + (index >> 1)) + (index % 2 === 0 ? 52 : 48)),
    }));
    await channel.run('battle new', { file: scenario({ name: 'Flat', width: SIDE, height: SIDE, hexes: {} }, units) });
    await channel.run('join', { unit: 'A1' });
    await channel.run('battle start');
    await orders(channel, 'to B1');
    await channel.run('gm modifier', { reason: 'Dusk', value: 1 });
    for (let round = 0; round < 2; round++) await channel.run('resolve-turn', { force: true });
    for (let line = 0; line < 60; line++) await channel.run('gm narrate', { text: `The wind rises, ${line}.` });
    await channel.run('map', { whole: true });
    await channel.run('gm undo');
    await channel.run('battle export');
    await channel.run('battle end');
    await channel.run('battle export');
  },

  async '16 VTOLs with 50 MP'(channel) {
    const vtol = required(
      DESIGNS_OF_3025.find((design) => design.kind === 'vehicle' && design.motive === 'vtol'),
      'VTOL',
    );
    const units = times(16, (index) => ({
      side: sideOf(index),
      unit: { ...vtol, walk: 50 },
      ...(index === 0 && { role: 'pc' }),
    }));
    await channel.run('battle new', { file: scenario(generated('hills', 50), units) });
    await channel.run('join', { unit: 'A1' });
    await channel.run('battle start');
    await orders(channel, 'to B1');
    await channel.run('resolve-turn', { force: true });
  },

  async 'a full roster, and every band that it can hire'(channel) {
    await channel.run('campaign new', { name: 'Worst' });
    for (let place = 0; place < MAX_ROSTER; place++)
      await channel.run('company buy', { unit: designName(mech(place)), price: '0' });
    const band = (number: number) => ({ units: `${MAX_BAND_SIZE} x Atlas AS7-D`, name: `Band ${number}`, price: '0' });
    for (let number = 0; number < MAX_KNOWN_BANDS + MAX_HIRED_BANDS; number++) {
      await channel.run('hire mercenary', band(number));
      if (number < MAX_KNOWN_BANDS) await channel.run('company dismiss', { name: `Band ${number}` });
    }
    await channel.refused(/at most/, 'hire mercenary', band(99));
    for (const command of ['company roster', 'company ledger', 'company export']) await channel.run(command);
    await channel.run('battle new', { map: `forest ${SIDE}x${SIDE}`, campaign: 'Worst' });
    await channel.run('battle deploy', { at: '5050' });
    await channel.run('battle end');
  },

  'a contract for a lance': (channel) => contract(channel, 4, 'Wolverine WVR-6R', 'regular'),
  'a contract for a lance, against veterans': (channel) => contract(channel, 4, 'Wolverine WVR-6R', 'veteran'),
  'a contract for the largest company': (channel) => contract(channel, MOST_DEPLOYED, 'Mad Cat Prime', 'veteran'),
};
