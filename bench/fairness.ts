// One member floods the built bot with the largest maps there are, while others ask for their sheets.
import { generateMap } from '../src/content/maps/generator.js';
import { allHexes, MAX_BOARD_SIDE, terrainAt } from '../src/rules/board/board.js';
import { required } from '../src/rules/result.js';
import type { Stepped } from '../src/services/workers/stepper.js';
import type { Member } from '../test/support/discord/driver.js';
import type { Exchange } from '../test/support/discord/world.js';
import { battleOn, LANCE_ON_LANCE } from './battles.js';
import { build, withHost } from './loadHost.js';
import { opening, stock } from './loadStock.js';
import { note, report } from './measure.js';

const MAPS = 60;
const LANCES_A_SIDE = 15;
const GOAL_MS = 2000;

function largestBattle(): Stepped {
  const board = generateMap('town', 'fairness', MAX_BOARD_SIDE, MAX_BOARD_SIDE);
  const lances = (lance: readonly string[]) => Array.from({ length: LANCES_A_SIDE }, () => lance).flat();
  const forces = { players: lances(LANCE_ON_LANCE.players), enemy: lances(LANCE_ON_LANCE.enemy) };
  const open = allHexes(board).filter((hex) => !terrainAt(board, hex).building && terrainAt(board, hex).water === null);
  const battle = battleOn(board, forces, {}, (side, index) => ({
    at: required(open.at(side === 'players' ? -1 - 31 * index : 31 * index), 'open hex'),
  }));
  return { battle: { ...battle, phase: 'orders', round: 1 }, orders: {}, events: [], rolls: [], decisions: [] };
}

const isSettled = ({ picturedAt, followUps }: Exchange) => picturedAt !== undefined || followUps.length > 0;

export function run(): Promise<boolean> {
  build();
  return withHost(async (host) => {
    const large = required(stock(host, [largestBattle()], 1)[0], 'table');
    const elsewhere = required(stock(host, [opening(0)], 1)[0], 'table');
    await host.start();

    async function timeSheet(member: Member): Promise<number> {
      const exchange = member.send('sheet');
      return (await host.discord.until('the sheet', () => exchange.picturedAt)) - exchange.sentAt;
    }
    const [stranger, neighbour] = [elsewhere, large].map(({ players }) => required(players[0], 'player').member);
    // The first picture also starts the drawing thread.
    await timeSheet(required(stranger, 'member'));
    note(`a sheet on the idle bot: ${Math.round(await timeSheet(required(stranger, 'member')))} ms`);

    const flood = Array.from({ length: MAPS }, () => large.gm.send('map', { whole: true }));
    async function sheetsDuringFlood(member: Member | undefined): Promise<number[]> {
      const times: number[] = [];
      do times.push(await timeSheet(required(member, 'member')));
      while (!flood.every(isSettled));
      return times;
    }
    const [far, near] = await Promise.all([sheetsDuringFlood(stranger), sheetsDuringFlood(neighbour)]);

    const drawn = flood.filter(({ picturedAt }) => picturedAt).length;
    note(`of ${MAPS} whole maps of ${large.players.length * 2} units, ${drawn} were drawn and ${MAPS - drawn} refused`);
    const slowest = (times: number[]) => `slowest of ${times.length}, ${Math.round(Math.max(...times))} ms`;
    note(`another member's sheets, in the same battle: ${slowest(near)}`);
    return report(`another server's sheets: ${slowest(far)}`, '2,000 ms', Math.max(...far) <= GOAL_MS);
  });
}
