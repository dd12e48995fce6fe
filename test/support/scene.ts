import { advance } from '../../src/battle/advance.js';
import { addUnit, newBattle, type Recruit } from '../../src/battle/edits/setup.js';
import { planFor, planSide } from '../../src/battle/plans/plans.js';
import type { BattleEvent, EventOf } from '../../src/battle/state/events.js';
import type { FireOrder, Orders, UnitOrders } from '../../src/battle/state/orders.js';
import { type Battle, type Commander, commanderOf } from '../../src/battle/state/state.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { moveFor } from '../../src/language/paths/moves.js';
import { readPath } from '../../src/language/paths/path.js';
import { allHexes, CLEAR, type Terrain } from '../../src/rules/board/board.js';
import { distance, FACING_NAMES, FACINGS, hexName } from '../../src/rules/board/hex.js';
import { loseLocation } from '../../src/rules/damage/armour.js';
import type { Dice, Purpose } from '../../src/rules/dice.js';
import type { Part } from '../../src/rules/equipment/rows.js';
import { unitOf } from '../../src/rules/field.js';
import type { HouseRules } from '../../src/rules/houseRules.js';
import type { Modifier } from '../../src/rules/modifiers.js';
import { traceMove } from '../../src/rules/movement/moves.js';
import type { Objective } from '../../src/rules/objectives.js';
import { type MeleeAttack, STAY, type Step } from '../../src/rules/orders.js';
import { reasonSchema } from '../../src/rules/reasons.js';
import { required } from '../../src/rules/result.js';
import { dropLostAmmo } from '../../src/rules/units/ammo.js';
import type { ArmourFace, MechLocation } from '../../src/rules/units/anatomy.js';
import { type Design, designName } from '../../src/rules/units/design.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { isSlotHit, setSlotHit } from '../../src/rules/units/mounts.js';
import type { Side, Unit } from '../../src/rules/units/unit.js';
import { computer } from '../../src/tactics/computer.js';
import type { Planner } from '../../src/tactics/planner.js';
import { reasonWords } from '../../src/views/reasons.js';
import { loadAmmo, partsIn } from './machines.js';

/** What the dice give unless scripted: attacks hit the centre, and every other roll is uneventful. */
// biome-ignore format: a table
const USUAL: Record<Purpose, number> = {
  'to-hit': 11, cluster: 7, location: 7, critical: 2, slot: 1, motive: 2, burst: 7,
  plasma: 3, interception: 6, venting: 2, boost: 12, unjam: 12,
  piloting: 12, fall: 1, injury: 12, consciousness: 12, wake: 12, shutdown: 12, restart: 12, ammo: 12, ejection: 12,
  hex: 1, discipline: 1, morale: 1, initiative: 7, nature: 2, score: 3,
};

/**
 * By purpose (`to-hit`), or by whose dice and purpose (`A1 to-hit`); what an attack does is on the attacker's dice.
 * A number is rolled every time, a list once each.
 */
export type Script = Partial<Record<Purpose | `${string} ${Purpose}`, number | number[]>>;

function scripted(script: Script, usually: Partial<Record<Purpose, number>>) {
  const rolled = new Map<string, number>();
  const dice: Dice =
    (unit) =>
    (purpose, count = 2, sides = 6) => {
      const key = `${unit} ${purpose}` in script ? (`${unit} ${purpose}` as const) : purpose;
      const [entry, before] = [script[key], rolled.get(key) ?? 0];
      rolled.set(key, before + 1);
      const usual = purpose === 'location' && count === 1 ? 3 : (usually[purpose] ?? USUAL[purpose]);
      const roll = (Array.isArray(entry) ? entry[before] : entry) ?? usual;
      if (roll < count || roll > count * sides) throw new Error(`${count}d${sides} cannot give ${key} ${roll}`);
      return roll;
    };
  const unused = () => Object.entries(script).filter(([key, entry]) => (rolled.get(key) ?? 0) < [entry].flat().length);
  return { dice, unused };
}

const IDLE: Planner = { move: () => STAY, spot: () => undefined, attack: () => ({}), canEscape: computer.canEscape };

interface Setting {
  /** By hex name, on a clear 16×17 map. The players' home edge is the south. */
  terrain?: Record<string, Partial<Terrain>>;
  rules?: Partial<HouseRules>;
  objectives?: Objective[];
  /** The sides that the computer plays. On the others, a unit without orders stands idle. */
  computer?: Side[];
  /** Start before the enemy's opening move, and not in round 1. */
  opening?: boolean;
}

type Extras = Omit<Recruit, 'machine' | 'side' | 'at' | 'facing' | 'commander'> & Partial<Commander>;
type Kind = BattleEvent['type'];

const WORDED = ['why', 'cause', 'effect', 'what', 'reason'];

/** The event with its reasons as a player reads them. Its modifiers keep their codes, which `reasonsOf` words. */
function inWords(event: BattleEvent): BattleEvent {
  const worded = Object.entries(event).map(([key, value]) => {
    if (key === 'whys') return [key, reasonSchema.array().parse(value).map(reasonWords)];
    return [key, WORDED.includes(key) && value ? reasonWords(reasonSchema.parse(value)) : value];
  });
  return Object.fromEntries(worded);
}

/** A small battle with scripted dice. Units are placed as `'Hunchback', '0510 N'`. */
export class Scene {
  battle: Battle;
  orders: Orders = {};
  /** The events of the latest `play`. */
  log: BattleEvent[] = [];
  private readonly planners: Record<Side, Planner>;

  constructor({ terrain = {}, rules, objectives = [], computer: sides = [], opening = false }: Setting = {}) {
    const size = { width: 16, height: 17 };
    const board = {
      name: 'Range',
      ...size,
      hexes: allHexes(size).map((hex) => ({ ...CLEAR, ...terrain[hexName(hex)] })),
    };
    const battle = { ...newBattle({ name: 'Scene', board, rules }), objectives };
    this.battle = opening ? battle : { ...battle, round: 1, phase: 'orders' };
    const plannerOf = (side: Side) => (sides.includes(side) ? computer : IDLE);
    this.planners = { players: plannerOf('players'), enemy: plannerOf('enemy') };
  }

  pc = (name: string | Design, place: string, extras: Extras = {}) =>
    this.add('players', name, place, { role: 'pc', ...extras });
  mate = (name: string | Design, place: string, extras: Extras = {}) => this.add('players', name, place, extras);
  enemy = (name: string | Design, place: string, extras: Extras = {}) => this.add('enemy', name, place, extras);

  private add(
    side: Side,
    name: string | Design,
    place: string,
    { pilot, elevation, robot, modules, ...commander }: Extras,
  ) {
    const design = typeof name === 'string' ? BUNDLED_DESIGNS.find((each) => designName(each).startsWith(name)) : name;
    const [hex, compass = 'N'] = place.split(' ');
    const facing = required(
      FACINGS.find((each) => FACING_NAMES[each] === compass),
      compass,
    );
    const machine = newMachine(required(design, `design ${name}`));
    const added = addUnit(this.battle, {
      machine,
      side,
      at: Number(hex),
      facing,
      pilot,
      elevation,
      robot,
      modules,
      commander,
    });
    if (!added.ok) throw new Error(added.error);
    this.battle = added.value.battle;
    return new Piece(this, added.value.id);
  }

  /** Resolves up to the next wait. It fails if a scripted roll was never asked for; those of `usually` need not be. */
  play(script: Script = {}, usually: Partial<Record<Purpose, number>> = {}): this {
    const { dice, unused } = scripted(script, usually);
    const { battle, events, orders } = advance(this.battle, this.orders, dice, this.planners);
    Object.assign(this, { battle, orders, log: events.map(inWords) });
    if (unused().length > 0) throw new Error(`Never rolled: ${JSON.stringify(unused())}`);
    return this;
  }

  events = <T extends Kind>(type: T) => this.log.filter((event): event is EventOf<T> => event.type === type);
}

/** One unit of a scene: its orders, its state now, and what has just happened to it. */
export class Piece {
  constructor(
    private readonly scene: Scene,
    readonly id: string,
  ) {}

  get now(): Unit {
    return unitOf(this.scene.battle, this.id);
  }
  get mech() {
    const { now } = this;
    return required(now.kind === 'mech' ? now : null, 'mech');
  }
  get vehicle() {
    const { now } = this;
    return required(now.kind === 'vehicle' ? now : null, 'vehicle');
  }
  get commander(): Commander {
    return commanderOf(this.scene.battle, this.id);
  }
  get place(): string {
    return `${hexName(this.now.at)} ${FACING_NAMES[this.now.facing]}`;
  }

  events = <T extends Kind>(type: T) =>
    this.scene.events(type).filter((event: BattleEvent) => 'unit' in event && event.unit === this.id);
  /** Its attacks, as `Medium Laser at B1 on 6`. */
  get attacks(): string[] {
    return this.events('attack').map(({ weapon, target, number }) => `${weapon} at ${target} on ${number}`);
  }
  /** The damage that it took, as `CT 5`. */
  get damage(): string[] {
    return this.events('damage').map(({ location, points }) => `${location} ${points}`);
  }
  get weaponHeat(): number {
    return this.events('heat')[0]?.modifiers.find(({ reason }) => reason === 'weapons')?.value ?? 0;
  }
  /** Its rolls of one kind, as `kicked 5` with the number needed. */
  checks = (kind: EventOf<'check'>['check']) =>
    this.events('check').flatMap(({ check, reason, number }) =>
      check === kind ? `${reason ?? ''} ${number}`.trim() : [],
    );

  set(change: Partial<Unit>): this {
    Object.assign(this.now, change);
    return this;
  }
  /** The salvos in each of its bins. */
  load(...salvos: number[]): this {
    loadAmmo(this.now, salvos);
    return this;
  }
  strip(...faces: ArmourFace[]): this {
    for (const face of faces) this.mech.armour[face] = 0;
    return this;
  }
  lose(...locations: MechLocation[]): this {
    for (const location of locations) loseLocation(this.mech, location);
    dropLostAmmo(this.mech);
    return this;
  }
  /** Gives it old critical hits. */
  cripple(location: MechLocation, ...parts: Part[]): this {
    const { mech } = this;
    for (const part of parts) {
      const slot = partsIn(mech.design, location).findIndex(
        (each, at) => each === part && !isSlotHit(mech, location, at),
      );
      setSlotHit(mech, location, required(slot < 0 ? null : slot, part));
    }
    return this;
  }
  /** The `slot` roll that picks this part. */
  slot(location: MechLocation, part: Part): number {
    const whole = partsIn(this.mech.design, location).filter((each, at) => each && !isSlotHit(this.mech, location, at));
    return whole.indexOf(part) + 1;
  }

  order(orders: UnitOrders): this {
    this.scene.orders[this.id] = { ...this.scene.orders[this.id], ...orders };
    return this;
  }
  private route(path: string) {
    const typed = readPath(path, this.now.facing);
    if (!typed.ok) throw new Error(typed.error);
    const move = moveFor(this.scene.battle, this.now, typed.value);
    return { move, traced: move.ok ? traceMove(this.scene.battle, this.now, move.value) : move };
  }
  /** What a typed path would come to, as `run 6`, or the code or obstacle that refuses it. */
  tries(path: string): string {
    const { traced } = this.route(path);
    if (traced.ok) return `${traced.value.mode} ${traced.value.end.mp}`;
    const fault = 'fault' in traced.error ? traced.error.fault : traced.error;
    return fault.code === 'obstacle' ? fault.obstacle : fault.code;
  }
  move(path: string): this {
    const { move, traced } = this.route(path);
    if (!move.ok || !traced.ok) throw new Error(`${path}: ${this.tries(path)}`);
    return this.order({ move: move.value });
  }
  /** Straight ahead. */
  charge(target: Piece): this {
    const steps = Array<Step>(distance(this.now.at, target.now.at)).fill('F');
    return this.order({ move: { kind: 'charge', target: target.id, steps } });
  }
  jumpOn = (target: Piece) => this.order({ move: { kind: 'death from above', target: target.id } });
  melee = (attack: MeleeAttack, target: Piece) => this.order({ melee: { attack, target: target.id } });

  /** Adds a target. Weapons are `PPC` or `PPC@LA`; with none, the best that stay cool. */
  fire(target: Piece | number, ...names: string[]): this {
    const { volleys = [], ...rest } = this.scene.orders[this.id]?.fire ?? {};
    const taken = volleys.flatMap(({ weapons }) => weapons ?? []);
    const weapons = names.map((name) => {
      const index = weaponsOf(this.now.design).findIndex(
        ({ item, location }, at) => [item, `${item}@${location}`].includes(name) && !taken.includes(at),
      );
      taken.push(index);
      return required(index < 0 ? null : index, name);
    });
    const volley = { target: typeof target === 'number' ? target : target.id, weapons: names.length ? weapons : null };
    return this.order({ fire: { ...rest, volleys: [...volleys, volley] } });
  }
  /** Adds a twist, second choice or intent to its fire order. */
  with = (extras: Partial<FireOrder>) =>
    this.order({ fire: { volleys: [], ...this.scene.orders[this.id]?.fire, ...extras } });
  preview = () =>
    required(planFor(planSide(this.scene.battle, this.scene.orders, this.now.side), this.id).action, 'action');
}

export const reasonsOf = (event: { modifiers: Modifier[] } | undefined) =>
  Object.fromEntries(required(event, 'event').modifiers.map(({ reason, value }) => [reasonWords(reason), value]));

/** A player's unit in 0510 facing north, and an enemy facing it from `range` hexes. */
export function duel(
  ours: string | Design,
  theirs: string | Design,
  { range = 3, ...setting }: Setting & { range?: number } = {},
) {
  const scene = new Scene(setting);
  return { scene, a: scene.pc(ours, '0510 N'), b: scene.enemy(theirs, `${hexName(510 - range)} S`) };
}
