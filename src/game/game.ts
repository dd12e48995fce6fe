import { z } from 'zod';
import { hasPosted } from '../battle/command/command.js';
import { leaderOf } from '../battle/command/muster.js';
import { ordersSchema } from '../battle/state/orders.js';
import { asIfArrived, everyUnit } from '../battle/state/reinforcements.js';
import { awaitsOpening, battleSchema, combatantsOf, commanderOf } from '../battle/state/state.js';
import { activeOn } from '../rules/field.js';
import { groupBy } from '../rules/lists.js';
import { isHelpless, isImmobile, sideSchema, type Unit, type UnitId, unitIdSchema } from '../rules/units/unit.js';

const userId = z.string();

const clockSchema = z.object({
  /** How long a round stays open, in milliseconds; null for no deadline. */
  period: z.int().nullable().default(null),
  /** Resolve by itself when all are ready or time is up. */
  auto: z.boolean().default(false),
  /** Both are set when the status post is delivered, and cleared once acted on. */
  remindAt: z.int().nullable().default(null),
  dueAt: z.int().nullable().default(null),
  /** Rounds in a row in which nobody ordered. */
  idleRounds: z.int().default(0),
});
export type Clock = z.infer<typeof clockSchema>;

/** A battle in a channel, with all that an undo leaves alone: its people, its clock and its seed. */
export const gameSchema = z.object({
  id: z.int(),
  guildId: z.string(),
  channelId: z.string(),
  battle: battleSchema,
  /** The turn buffer. */
  orders: ordersSchema,
  /** Secret until the battle ends. */
  seed: z.string(),
  /** Seeds revealed by an ending that was then undone, oldest first. */
  pastSeeds: z.array(z.string()).default([]),
  /** Its seed was chosen, so it never settles into a campaign. */
  practice: z.boolean(),
  /** The record's running hash. */
  hash: z.string(),
  /** The revision at which the present wait for orders began, and when. Buttons carry the first. */
  turn: z.int(),
  turnBeganAt: z.int(),
  /** Whoever made the battle, then the co-GMs. */
  gms: z.array(userId),
  /** Who plays each PC. */
  seats: z.record(unitIdSchema, userId),
  ready: z.array(userId),
  away: z.array(userId),
  /** PCs whose players have confirmed the choice of Specific or General Orders that is still in the turn buffer. */
  confirmedLances: z.array(unitIdSchema).default([]),
  clock: clockSchema,
  /** Whether a round is posted as its story, with the rolls behind buttons, or with every roll. */
  report: z.enum(['story', 'full']).default('story'),
  /** The delivered status post, and the turn that it was made for. */
  status: z.object({ messageId: z.string(), turn: z.int() }).nullable(),
  /** The last attempt at this round failed, so the clock leaves it to the GM. */
  faulted: z.boolean().default(false),
  /** Off, a report has a still in place of its replay. */
  replay: z.boolean().default(true),
  /** The side that has offered to disengage. The offer lapses with its round. */
  disengaging: z.object({ side: sideSchema, round: z.int() }).optional(),
  /** Pay is in thousandths of a Mil; null for the campaign's default. */
  contract: z.object({ campaignId: z.int(), pay: z.int().nullable() }).nullable(),
});
export type Game = z.infer<typeof gameSchema>;

type Founding = Pick<Game, 'guildId' | 'channelId' | 'battle' | 'seed' | 'practice' | 'gms' | 'contract'>;

/** A game before anyone has joined it, and before it is stored. */
export function newGame({ battle, ...founding }: Founding): Omit<Game, 'id'> {
  const blank = {
    orders: {},
    hash: '',
    turn: 0,
    turnBeganAt: 0,
    seats: {},
    ready: [],
    away: [],
    clock: {},
    status: null,
  };
  return { ...gameSchema.omit({ id: true, battle: true }).parse({ ...blank, ...founding }), battle };
}

export const isRunning = ({ battle }: Game) => battle.phase !== 'setup' && battle.phase !== 'over';

export const seatsOf = (game: Game, user: string): UnitId[] =>
  Object.keys(game.seats).filter((id) => game.seats[id] === user);

/** The side that a member plays on, whose sealed orders they may see. */
export const sideOf = (game: Game, user: string) =>
  everyUnit(game.battle).find(({ id }) => game.seats[id] === user)?.side;

/** The game with its reinforcements among its units, for looking any of them up. */
export const withEveryone = (game: Game): Game => ({ ...game, battle: asIfArrived(game.battle) });

/** Who gives a unit its orders: its own player, or the player whose lance it is in. */
export const playerOf = (game: Game, unit: Unit): string | undefined =>
  game.seats[unit.id] ?? game.seats[leaderOf(game.battle, unit) ?? ''];

export const isWithdrawing = ({ battle, orders }: Game, { id }: Unit) =>
  orders[id]?.withdraw ?? commanderOf(battle, id).withdrawing;

/** Whether members are being waited for: by a round, or by the enemy's opening move. */
export const isOpenForOrders = ({ battle }: Game) => battle.phase === 'orders' || awaitsOpening(battle);

/** The units that a member on the enemy's side could give an opening move. */
export const openersOf = (game: Game) =>
  activeOn(game.battle, 'enemy').filter((unit) => !isImmobile(unit) && playerOf(game, unit) !== undefined);

export type Attendance = 'ready' | 'ordered' | 'away' | 'awaited';

/** Where each player with something left to order stands this round. */
export function attendance(game: Game): Map<string, Attendance> {
  const { battle, orders } = game;
  const able = (awaitsOpening(battle) ? openersOf(game) : combatantsOf(battle)).filter(
    (unit) => !isHelpless(unit) && playerOf(game, unit) !== undefined,
  );
  const byPlayer = groupBy(able, (unit) => playerOf(game, unit) ?? '');
  const stateOf = (user: string, units: Unit[]): Attendance => {
    if (game.ready.includes(user)) return 'ready';
    const own = units.filter(({ id }) => commanderOf(battle, id).role === 'pc');
    const dealtWith = (unit: Unit) => hasPosted(orders[unit.id]) || isWithdrawing(game, unit);
    if (own.length > 0 ? own.every(dealtWith) : units.some(({ id }) => orders[id])) return 'ordered';
    return game.away.includes(user) ? 'away' : 'awaited';
  };
  return new Map([...byPlayer].map(([user, units]) => [user, stateOf(user, units)]));
}

export const playersWho = (game: Game, ...states: Attendance[]) =>
  [...attendance(game)].flatMap(([user, state]) => (states.includes(state) ? user : []));
