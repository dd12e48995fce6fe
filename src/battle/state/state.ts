import { z } from 'zod';
import { boardSchema, edgeSchema } from '../../rules/board/board.js';
import { hexSchema } from '../../rules/board/hex.js';
import { edgesOf, type Zone, zoneSchema } from '../../rules/board/zones.js';
import { activeOn } from '../../rules/field.js';
import { houseRulesSchema } from '../../rules/houseRules.js';
import { objectiveSchema } from '../../rules/objectives.js';
import { targetSchema } from '../../rules/orders.js';
import { required } from '../../rules/result.js';
import {
  copyUnit,
  isActive,
  type Side,
  sideSchema,
  type Unit,
  type UnitId,
  unitIdSchema,
  unitSchema,
} from '../../rules/units/unit.js';
import { standingOrderSchema } from '../../tactics/standingOrder.js';
import { lanceModeSchema } from './orders.js';

export const MAX_UNITS = 120;

export const natureSchema = z.enum(['brash', 'unsure', 'cautious', 'cowardly']);
export type Nature = z.infer<typeof natureSchema>;

/** A Discipline or Morale score. */
export const scoreSchema = z.int().min(3).max(11);

export const moraleTriggerSchema = z.enum([
  'best weapons',
  'all modules',
  'two modules',
  'four modules',
  'last structure',
  'half destroyed',
  'last member',
  // A unit has these only when it is given them.
  'boss falls',
  'objective lost',
  // Always applies, and can come more than once.
  'gm call',
]);
export type MoraleTrigger = z.infer<typeof moraleTriggerSchema>;

const phasesSatOut = z.array(z.enum(['move', 'fire']));

/** Who leads a unit, and what is on their mind. The other side never sees it. */
export const commanderSchema = z.object({
  /** A `pc` is a player's own mech, and a `boss` the enemy's leader. */
  role: z.enum(['pc', 'npc', 'mercenary', 'boss']).default('npc'),
  /** The PC whose player gives this unit its orders. */
  leader: unitIdSchema.nullable().default(null),
  /** Members of one auxiliary unit share this name, one order and one roll. This is users' text. */
  group: z.string().nullable().default(null),
  /** Whatever was left unset has been rolled. */
  mustered: z.boolean().default(false),
  /** Null until rolled, as the unit enters the battle. */
  nature: natureSchema.nullable().default(null),
  discipline: scoreSchema.default(8),
  morale: scoreSchema.nullable().default(null),
  immunities: z.array(moraleTriggerSchema).default([]),
  customTriggers: z.array(moraleTriggerSchema).default([]),
  spentTriggers: z.array(moraleTriggerSchema).default([]),
  /** For a PC, its ghosting instructions. */
  order: standingOrderSchema.default({ order: 'oppose' }),
  /** Somebody chose that order. An enemy that was left to Oppose is given duties instead. */
  ordered: z.boolean().optional(),
  backup: standingOrderSchema.default({ order: 'hold' }),
  /** On a PC: null until its player has chosen. */
  lanceMode: lanceModeSchema.nullable().default(null),
  /** It failed Discipline, and follows its nature for this move and the fire after it. */
  disobeying: z.boolean().default(false),
  broken: z.boolean().default(false),
  withdrawing: z.boolean().default(false),
  /** How many waypoints of this route are behind it. */
  passed: z.object({ route: z.array(hexSchema), count: z.int().min(0) }).optional(),
  /** A robot on its back-up order for the rest of the battle. */
  controlLost: z.boolean().default(false),
  /** Whom it fired at in the latest Fire phase. */
  firedAt: z.array(targetSchema).default([]),
  /** A BOSS that won initiative, and will move after the players. */
  waiting: z.boolean().default(false),
  /** The phases that it has sat out since it blacked out, and since it shut down. */
  satOut: z.object({ unconscious: phasesSatOut, shutdown: phasesSatOut }).default({ unconscious: [], shutdown: [] }),
  /** Killed by a charge or death from above, it still has a Fire phase: this is the unit as it was before the blow. */
  partingShot: unitSchema.nullable().default(null),
  kills: z.array(unitIdSchema).default([]),
});
export type Commander = z.infer<typeof commanderSchema>;

export const outcomeSchema = z.object({
  /** Null for a draw. The winner holds the field. */
  winner: sideSchema.nullable(),
  reason: z.enum(['defeat', 'objective', 'round limit', 'disengaged', 'gm']),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** What the battle is waiting for. The two `enemy-` phases are the pauses of `enemy-control: gm`, and of an opening by hand. */
const phaseSchema = z.enum(['setup', 'orders', 'enemy-fire', 'enemy-move', 'over']);
export type Phase = z.infer<typeof phaseSchema>;

export const LATEST_ARRIVAL = 99;

/** A unit that arrives in a set round. Until then, its `at` is its entry hex. */
export const reinforcementSchema = z.object({ round: z.int().min(1), unit: unitSchema });
export type Reinforcement = z.infer<typeof reinforcementSchema>;

export const battleSchema = z.object({
  /** The name and briefing are users' text. */
  name: z.string(),
  briefing: z.string().default(''),
  board: boardSchema,
  rules: houseRulesSchema,
  homeEdges: z.record(sideSchema, edgeSchema),
  /** Where a side deploys, if not along its home edge. */
  zones: z.partialRecord(sideSchema, zoneSchema).optional(),
  objectives: z.array(objectiveSchema),
  units: z.array(unitSchema).max(MAX_UNITS),
  reinforcements: z.array(reinforcementSchema).max(MAX_UNITS).optional(),
  commanders: z.record(unitIdSchema, commanderSchema),
  /** 0 until the enemy has made its opening move. */
  round: z.int().min(0),
  phase: phaseSchema,
  /** A member plays on the enemy's side, so the battle waits for its opening move. */
  opensByHand: z.boolean().optional(),
  /** Only grows, even through an undo. Storage and buttons key on it. */
  revision: z.int().min(0),
  outcome: outcomeSchema.nullable(),
});
export type Battle = z.infer<typeof battleSchema>;

export const commanderOf = (battle: Battle, id: UnitId) => required(battle.commanders[id], 'commander of', id);

export const awaitsOpening = ({ opensByHand = false, phase, round }: Pick<Battle, 'opensByHand' | 'phase' | 'round'>) =>
  opensByHand && phase === 'enemy-move' && round === 0;

/** A zone along other edges than the side's home edge has been left behind by a change of that edge. */
export function zoneOf({ zones, homeEdges }: Pick<Battle, 'zones' | 'homeEdges'>, side: Side): Zone {
  const zone = zones?.[side] ?? homeEdges[side];
  const edges = edgesOf(zone);
  return edges.length === 0 || edges.includes(homeEdges[side]) ? zone : homeEdges[side];
}

/** A copy that a step can change. Boards, designs, reinforcements and a commander's lists are replaced, never changed in place. */
export const copyBattle = (battle: Battle): Battle => ({
  ...battle,
  units: battle.units.map(copyUnit),
  objectives: battle.objectives.map((objective) => ({ ...objective })),
  commanders: Object.fromEntries(Object.entries(battle.commanders).map(([id, commander]) => [id, { ...commander }])),
});

/** The units that share this one's commander, itself included, whether in the fight or not. */
export function membersOf(battle: Battle, unit: Unit): Unit[] {
  const { group } = commanderOf(battle, unit.id);
  if (group === null) return [unit];
  return battle.units.filter(({ id, side }) => side === unit.side && commanderOf(battle, id).group === group);
}

/** A new member takes on the commander of its auxiliary unit, if any of that is in the fight. */
export function commanderOnJoining(battle: Battle, side: Side, own: Commander): Commander {
  const elder = activeOn(battle, side).find(
    ({ id }) => own.group !== null && commanderOf(battle, id).group === own.group,
  );
  return elder ? { ...commanderOf(battle, elder.id), kills: [], firedAt: [], partingShot: null } : own;
}

/** The units with a Fire phase to come. */
export const combatantsOf = (battle: Battle): Unit[] =>
  battle.units.flatMap((unit) => (isActive(unit) ? unit : (commanderOf(battle, unit.id).partingShot ?? [])));

/** Names a step's dice. It leaves out the revision, so that a step played again after an undo rolls the same. */
export const stepKey = ({ round, phase }: Pick<Battle, 'round' | 'phase'>) => `${round}/${phase}`;
