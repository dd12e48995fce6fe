import { KICK, kickReaches } from '../../rules/attack/melee.js';
import {
  ATTACKER_MOVEMENT,
  attackerModifiers,
  attackerMovement,
  evasionOf,
  FIRING_PRONE,
  movementModifiers,
  proneModifier,
  woodsAround,
} from '../../rules/attack/toHit.js';
import { depthOf, terrainAt, WOODS_HEIGHT } from '../../rules/board/board.js';
import { distance, type Facing, type Hex } from '../../rules/board/hex.js';
import { type Stance, stanceOf } from '../../rules/board/sight.js';
import { exposure } from '../../rules/damage/damage.js';
import { type Field, foesOf, friendsOf } from '../../rules/field.js';
import { MOST_WATER_COOLING } from '../../rules/heat/heat.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { type Motive, motiveOf, standingLevel } from '../../rules/movement/ground.js';
import { speedOf } from '../../rules/movement/speed.js';
import { linkedTo } from '../../rules/units/networks.js';
import { isImmobile, type MoveMode, STOOD_STILL, type Unit } from '../../rules/units/unit.js';
import type { Directive } from '../planner.js';
import { attention, type Mission } from '../policy/mission.js';
import type { Option, Stop } from '../search/moveOptions.js';
import type { StandingOrder } from '../standingOrder.js';
import { TUNING } from '../tuning.js';
import { ANY_SECTOR, type Battery, batteryOf, nearestEye, surplusHeat } from './firepower.js';
import {
  BLOCKED,
  type Glance,
  glanceOn,
  homeward,
  offAxis,
  opposite,
  outward,
  sectorTo,
  seenFacing,
} from './sightTable.js';
import { kickOf, staying, worthBySector, worthOfHits } from './unitValue.js';

/** Foes and friends beyond the nearest few change little, and would make a big battle slow. */
const FOES_WEIGHED = 6;
const FRIENDS_WEIGHED = 3;
/** Friends who can do one part in so many of what would finish a foe make it as inviting as it gets. */
const TEAM_SHARE = 4;
const USUAL_SURPLUS = -10;
const ASTERN = 12;
/** The MP that it takes a foe to get from in front of a unit to behind it, and face it. */
const TO_GET_BEHIND = 3;

const { walk: WALKED, run: RAN, jump: JUMPED } = ATTACKER_MOVEMENT;
// Comparing is several times quicker here than looking up a key that keeps changing.
const movementModifier = (mode: MoveMode) =>
  mode === 'run' ? RAN : mode === 'jump' ? JUMPED : mode === 'walk' ? WALKED : 0;

const canReach = (from: Stance, to: Stance) => from.tall && kickReaches(to.feet - from.feet, to.tall);

/** All that stays the same about a foe, wherever the unit goes. */
interface Foe {
  at: Hex;
  facing: Facing;
  prone: boolean;
  kickNumber: number;
  stance: Stance;
  /** Its movement and woods. */
  defence: number;
  worth: number[];
  /** How much the unit wants to hit it. */
  priority: number;
  /** The unit's own weapons against it, standing and prone. */
  against: Battery;
  againstProne: Battery;
  battery: Battery;
  gunnery: number;
  surplus: number;
  kick: number;
  /** The hexes that it can yet come closer before it fires. */
  stride: number;
  /** The range from which it can yet get behind the unit. */
  flanksWithin: number;
  /** The most that it can do to any of the unit's friends instead. */
  elsewhere: number;
}

/** A foe as seen from one hex. */
interface Contact {
  foe: Foe;
  range: number;
  sector: number;
  /** The unit's sector, from the foe's facing. */
  aim: number;
  sightOut: number;
  sightBack: number;
  kicks: boolean;
  kicked: boolean;
  worth: number;
}

/** A hex, for one height of the unit in it. */
export interface Spot {
  contacts: Contact[];
  woods: number;
  surplus: number;
  exposure: number;
}

const nearest = (units: Unit[], at: Hex, count: number) =>
  units.length <= count ? units : units.toSorted((a, b) => distance(at, a.at) - distance(at, b.at)).slice(0, count);

/** Estimates, from tables, the damage that a unit would deal and take at the end of each move. */
export class Appraisal {
  private readonly foes: Foe[];
  private readonly glance: Glance;
  private readonly order: StandingOrder;
  private readonly sharedThreat: number;
  private readonly worth: number[];
  private readonly gunnery: number;
  private readonly surplus: number;
  private readonly kick: number;
  private readonly kickNumber: number;
  private readonly still: Unit;
  private readonly home: Hex;
  private readonly motive: Motive;
  private readonly isMech: boolean;
  private readonly isPlatoon: boolean;
  /** The worth of hits on its best-armoured side. */
  private readonly leastWorth: number;

  /** The side that moves first can only guess where its foes will stand. */
  constructor(
    private readonly field: Field,
    private readonly unit: Unit,
    directive: Directive,
    mission: Mission,
  ) {
    const { order, following = [] } = directive;
    const { style } = mission.outlook;
    this.order = order;
    this.sharedThreat = style.sharedThreat;
    this.glance = glanceOn(field.board);
    this.still = { ...unit, prone: false, moved: STOOD_STILL };
    this.worth = worthBySector(unit);
    this.leastWorth = Math.min(...this.worth);
    this.home = unit.at;
    this.motive = motiveOf(unit);
    this.isMech = unit.kind === 'mech';
    this.isPlatoon = unit.kind === 'infantry';
    this.kickNumber = unit.pilot.piloting + KICK;
    this.gunnery = total(attackerModifiers(field, this.still));
    this.surplus = this.surplusIn(0, false);
    this.kick = order.noMelee || (order.holdFire && !order.melee) ? 0 : kickOf(unit) * style.kick;
    const foes = nearest(foesOf(field, unit), unit.at, FOES_WEIGHED);
    if (mission.quarry && !foes.includes(mission.quarry)) foes.push(mission.quarry);
    const friends = friendsOf(field, unit);
    const linked = linkedTo(field, unit);
    const worths = new Map<Unit, number>();
    const worthOf = (friend: Unit) =>
      worths.get(friend) ?? worths.set(friend, worthOfHits(friend).front).get(friend) ?? 1;
    this.foes = foes.map((foe) => {
      const sized = this.sizeUp(foe, mission, nearestEye(field.board, linked, foe));
      let shared = 0;
      for (const friend of nearest(friends, foe.at, FRIENDS_WEIGHED)) {
        sized.elsewhere = Math.max(sized.elsewhere, this.threatTo(sized, friend) * worthOf(friend));
        if (!following.some(({ id }) => id === friend.id)) shared += this.threatFrom(friend, sized, foe);
      }
      sized.priority *= 1 + style.teamwork * Math.min(1, (TEAM_SHARE * shared) / staying(foe));
      return sized;
    });
  }

  private surplusIn(at: Hex, prone: boolean): number {
    return surplusHeat(this.field, { ...this.still, at, prone });
  }

  private sizeUp(foe: Unit, mission: Mission, eye: number): Foe {
    const { field, unit, order } = this;
    const { style, movesFirst, priority } = mission.outlook;
    const { board } = field;
    const { walk, run, jump } = speedOf(foe);
    const willMove = movesFirst && !isImmobile(foe);
    // Its last move is spent; it will most likely walk.
    const moved = { mode: 'walk', hexes: Math.max(0, walk - 1), heat: 1 } as const;
    const firing: Unit = willMove && walk > 0 ? { ...foe, moved } : foe;
    const against = batteryOf(this.still, foe, order, eye);
    return {
      at: foe.at,
      facing: foe.facing,
      prone: foe.prone,
      kickNumber: foe.pilot.piloting + KICK + attackerMovement(firing),
      stance: stanceOf(board, foe),
      defence: total(movementModifiers(firing)) + woodsAround(board, foe),
      worth: worthBySector(foe, style.discernment),
      priority:
        attention(order, mission, foe) * priority(foe) * (foe.kind === 'infantry' ? exposure(board, foe.at) : 1),
      against,
      againstProne: unit.prone ? batteryOf(unit, foe, order, eye) : against,
      battery: batteryOf(foe, unit, {}, nearestEye(board, linkedTo(field, foe), unit)),
      gunnery: total(attackerModifiers(field, firing)),
      surplus: surplusHeat(field, firing),
      kick: kickOf(foe) * style.kick,
      stride: willMove
        ? foe.prone
          ? Math.max(0, walk - 3)
          : Math.max(Math.round(walk + TUNING.sprint * (run - walk)), jump)
        : 0,
      flanksWithin: willMove && !foe.prone ? Math.max(run - TO_GET_BEHIND, jump - 1) : 0,
      elsewhere: 0,
    };
  }

  private threatTo(foe: Foe, friend: Unit): number {
    const { board } = this.field;
    const range = distance(foe.at, friend.at);
    if (range > foe.battery.reach || (friend.kind === 'infantry') !== (this.unit.kind === 'infantry')) return 0;
    const sight = this.glance(foe.stance, stanceOf(board, friend));
    if (sight === BLOCKED) return 0;
    const sector = foe.stride > 0 ? 0 : seenFacing(sectorTo(foe.at, friend.at), foe.facing);
    const number = foe.gunnery + outward(sight) + total(movementModifiers(friend)) + woodsAround(board, friend);
    return foe.battery.damage(foe.surplus, sector, range, number);
  }

  private threatFrom(friend: Unit, sized: Foe, foe: Unit): number {
    const { board } = this.field;
    const battery = batteryOf(friend, foe);
    const range = distance(friend.at, foe.at);
    if (range > battery.reach) return 0;
    const sight = this.glance(stanceOf(board, friend), sized.stance);
    if (sight === BLOCKED) return 0;
    const number = friend.pilot.gunnery + attackerMovement(friend) + sized.defence + outward(sight);
    return battery.damage(USUAL_SURPLUS, seenFacing(sectorTo(friend.at, foe.at), friend.facing), range, number);
  }

  /** The most that it could deal from a hex, whatever the terrain and its move. */
  mostFrom(at: Hex): number {
    const surplus = depthOf(terrainAt(this.field.board, at)) > 0 ? this.surplus - MOST_WATER_COOLING : this.surplus;
    const own = this.gunnery + (at === this.home || this.isPlatoon ? 0 : WALKED);
    let bestShot = 0;
    let bestKick = 0;
    for (const foe of this.foes) {
      const range = distance(at, foe.at);
      const number = own + foe.defence + (foe.prone ? proneModifier(range) : 0);
      let shot = foe.against.damage(surplus, ANY_SECTOR, range, number);
      if (foe.stride > 0) {
        const later = foe.against.damage(surplus, ANY_SECTOR, Math.max(1, range - foe.stride + 1), number);
        shot += (later - shot) * TUNING.meeting;
      }
      const struck = foe.stride > 0 ? 0 : seenFacing(sectorTo(foe.at, at), foe.facing);
      const worth = (foe.worth[struck] ?? 1) * foe.priority;
      bestShot = Math.max(bestShot, shot * worth);
      if (range === 1) bestKick = Math.max(bestKick, this.kick * worth);
    }
    return bestShot + bestKick;
  }

  spotAt({ at, elevation, prone }: Stop): Spot {
    const { board } = this.field;
    const terrain = terrainAt(board, at);
    const feet = standingLevel(this.motive, terrain) + elevation;
    const tall = this.isMech && !prone;
    const stance = { at, feet, top: feet + (tall ? 2 : 1), tall };
    const contacts: Contact[] = [];
    for (const foe of this.foes) {
      const range = distance(at, foe.at);
      const near = range - foe.stride;
      if (near > 1 && near > foe.against.reach && near > foe.battery.reach) continue;
      const sight = this.glance(stance, foe.stance);
      if (sight === BLOCKED && range > 1 && foe.stride === 0) continue;
      const sector = sectorTo(at, foe.at);
      const aim = foe.stride > 0 ? 0 : seenFacing(opposite(sector), foe.facing);
      contacts.push({
        foe,
        range,
        sector,
        aim,
        sightOut: sight === BLOCKED ? BLOCKED : outward(sight),
        sightBack: sight === BLOCKED ? BLOCKED : homeward(sight),
        kicks: range === 1 && this.kick > 0 && canReach(stance, foe.stance),
        kicked: near <= 1 && foe.kick > 0 && (foe.stride > 0 ? elevation === 0 : canReach(foe.stance, stance)),
        worth: (foe.worth[aim] ?? 1) * foe.priority,
      });
    }
    return {
      contacts,
      woods: elevation >= WOODS_HEIGHT ? 0 : terrain.woods,
      surplus: depthOf(terrain) > 0 ? this.surplusIn(at, prone) : this.surplus,
      exposure: this.isPlatoon ? exposure(board, at) : 1,
    };
  }

  /** Its best target's worth. Without a facing, as if it faced every foe at once. */
  dealt(spot: Spot, { mode, heat, prone }: Option, facing: Facing | null): number {
    const movement = this.isPlatoon ? 0 : movementModifier(mode);
    const own = this.gunnery + movement + (prone ? FIRING_PRONE : 0);
    const surplus = spot.surplus + heat;
    let bestShot = 0;
    let bestKick = 0;
    for (const { foe, range, sector, sightOut, kicks, worth } of spot.contacts) {
      const battery = prone ? foe.againstProne : foe.against;
      const ahead = facing === null ? 0 : seenFacing(sector, facing);
      const arc = facing === null ? ANY_SECTOR : ahead;
      const defence = foe.defence + (foe.prone ? proneModifier(range) : 0);
      let shot = sightOut === BLOCKED ? 0 : battery.damage(surplus, arc, range, own + defence + sightOut);
      if (foe.stride > 0) {
        const closer = Math.max(1, range - foe.stride + 1);
        const later = battery.damage(surplus, arc, closer, own + defence + (sightOut === BLOCKED ? 2 : sightOut));
        // A foe that can still move gets out of any arc but the widest.
        shot = (shot + (later - shot) * TUNING.meeting) * (1 - offAxis(ahead) / 24);
      }
      bestShot = Math.max(bestShot, shot * worth);
      if (kicks && offAxis(ahead) <= 4) {
        const chance = chanceOf(this.kickNumber + movement + defence);
        bestKick = Math.max(bestKick, chance * this.kick * worth * (foe.stride > 0 ? 0.5 : 1));
      }
    }
    return bestShot + bestKick;
  }

  /** What its foes gain by its standing there. */
  taken(spot: Spot, { mode, hexes, elevation, prone }: Option, facing: Facing | null): number {
    const evasion = evasionOf(hexes, mode === 'jump', elevation > 0) + spot.woods;
    let taken = 0;
    for (const { foe, range, sector, aim, sightBack, kicked } of spot.contacts) {
      const { battery, surplus, gunnery, stride } = foe;
      const defence = evasion + (prone ? proneModifier(range) : 0);
      let shot = sightBack === BLOCKED ? 0 : battery.damage(surplus, aim, range, gunnery + defence + sightBack);
      if (stride > 0) {
        const closer = Math.max(1, range - stride + 1);
        const later = battery.damage(surplus, 0, closer, gunnery + defence + (sightBack === BLOCKED ? 2 : sightBack));
        shot += Math.max(0, later - shot) * TUNING.closing;
      }
      let worth = facing === null ? this.leastWorth : (this.worth[seenFacing(sector, facing)] ?? 1);
      if (range <= foe.flanksWithin) worth += TUNING.outflanking * Math.max(0, (this.worth[ASTERN] ?? 1) - worth);
      shot *= worth * spot.exposure;
      taken += shot - (1 - this.sharedThreat) * Math.min(shot, foe.elsewhere);
      if (kicked && offAxis(aim) <= 4) {
        const chance = chanceOf(foe.kickNumber + defence);
        taken += chance * foe.kick * (this.worth[0] ?? 1) * (stride > 0 ? TUNING.closing : 1);
      }
    }
    return taken;
  }
}
