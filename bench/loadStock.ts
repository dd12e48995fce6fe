// Fills a bot's database, and its Discord, with four-a-side battles that are under way.
import { ENGINE_VERSION } from '../src/battle/advance.js';
import { type Battle, stepKey } from '../src/battle/state/state.js';
import { generateMap, MAP_KINDS } from '../src/content/maps/generator.js';
import { gameSchema } from '../src/game/game.js';
import { required } from '../src/rules/result.js';
import { runStep, type Stepped } from '../src/services/workers/stepper.js';
import { type Db, openDatabase, transaction } from '../src/store/database.js';
import { insertGame } from '../src/store/games.js';
import { sha256 } from '../src/store/json.js';
import { appendStep } from '../src/store/steps.js';
import type { Channel, Member } from '../test/support/discord/driver.js';
import type { Host } from '../test/support/discord/host.js';
import { Message, snowflake } from '../test/support/discord/world.js';
import { battleOn, LANCE_ON_LANCE } from './battles.js';

const BATTLES_A_SERVER = 10;
const newGameSchema = gameSchema.omit({ id: true, battle: true });

export interface Table {
  gameId: number;
  channel: Channel;
  gm: Member;
  players: { unit: string; member: Member }[];
}

/** A battle on a map of its own, in round 1, 2 or 3. */
export function opening(index: number): Stepped {
  const seed = `load ${index}`;
  const board = generateMap(required(MAP_KINDS[index % MAP_KINDS.length], 'kind of map'), seed);
  const play = (battle: Battle) => runStep({ battle, orders: {}, seed, retakes: {} });
  const posting = (side: string) => (side === 'players' ? { commander: { role: 'pc' as const } } : {});
  let stepped = play(battleOn(board, LANCE_ON_LANCE, {}, posting));
  for (let round = 0; round < index % 3; round++) stepped = play(stepped.battle);
  return stepped;
}

function seat(db: Db, channel: Channel, { battle: start, events, rolls, decisions }: Stepped, steps: number): Table {
  const battle = { ...start, round: start.round + steps - 1, revision: steps };
  const gm = channel.member();
  const players = battle.units.flatMap(({ id, side }) =>
    side === 'players' ? { unit: id, member: channel.member() } : [],
  );
  const status = new Message(channel.id).write({ content: 'Status' }, []);
  channel.messages.push(status);
  const seed = sha256(channel.id);
  const game = newGameSchema.parse({
    guildId: channel.guildId,
    channelId: channel.id,
    orders: {},
    seed,
    practice: false,
    hash: '',
    turn: steps,
    turnBeganAt: 0,
    gms: [gm.id],
    seats: Object.fromEntries(players.map(({ unit, member }) => [unit, member.id])),
    ready: [],
    away: [],
    clock: {},
    status: { messageId: status.id, turn: steps },
    contract: null,
  });
  const { id: gameId } = insertGame(db, { ...game, battle });
  const step = { kind: 'advance', engine: ENGINE_VERSION, seedHash: sha256(seed), by: gm.id, note: '' } as const;
  for (let revision = 1; revision <= steps; revision++) {
    const key = stepKey({ round: revision - 1, phase: revision === 1 ? 'setup' : 'orders' });
    const played = { orders: {}, retakes: {}, decisions, rolls, events, battle: { ...battle, revision } };
    appendStep(db, gameId, '', { ...step, key, ...played });
  }
  return { gameId, channel, gm, players };
}

/** Adds `count` battles, taking the openings in turn. Each has a record of `steps` copies of its last round. */
export function stock(host: Host, openings: Stepped[], count: number, steps = 1): Table[] {
  const db = openDatabase(host.dbFile);
  let guildId = '';
  const tables = transaction(db, () =>
    Array.from({ length: count }, (_, index) => {
      if (index % BATTLES_A_SERVER === 0) guildId = snowflake();
      return seat(db, host.channel({ guildId }), required(openings[index % openings.length], 'opening'), steps);
    }),
  );
  db.$client.close();
  return tables;
}
