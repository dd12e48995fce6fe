import { isCeiling } from '../../rules/attack/ceilings.js';
import { shove, swing } from '../../rules/attack/collisions.js';
import { postureOf } from '../../rules/attack/declaration.js';
import { landShot } from '../../rules/attack/landing.js';
import type { Swing } from '../../rules/attack/melee.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import { fireShots, tryToClear } from '../../rules/attack/shooting.js';
import type { Shot } from '../../rules/attack/shot.js';
import { silencedBy } from '../../rules/attack/toHit.js';
import { restCrew } from '../../rules/damage/vehicleDamage.js';
import { firesIndirectly } from '../../rules/equipment/profile.js';
import { unitOf } from '../../rules/field.js';
import { buildHeat } from '../../rules/heat/overheating.js';
import { groupBy } from '../../rules/lists.js';
import { eject, payTolls } from '../../rules/movement/piloting.js';
import { required } from '../../rules/result.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import { isActive, SIDES, type UnitId } from '../../rules/units/unit.js';
import { isPlayerRun } from '../command/command.js';
import { checkMorale } from '../command/morale.js';
import { checkControl } from '../command/robots.js';
import { commanderOf } from '../state/state.js';
import { type Turn, viewOf } from '../state/turn.js';
import { sitOut } from './status.js';
import { type Action, declareSide } from './volleys.js';

/** Piloting and Morale rolls follow the step that caused them. */
function endStep(turn: Turn): void {
  payTolls(turn);
  checkControl(turn);
  checkMorale(turn);
}

/** Why what was ordered by hand is not all done. */
function excuse(turn: Turn, { unit, order, ordered, declaration, unordered }: Action): void {
  const { id } = unit;
  const firesNothing = declaration.shots.length === 0;
  const capped = declaration.held.filter(({ why }) => isCeiling(why));
  for (const { weapon, target, why } of capped)
    turn.emit({ type: 'held', unit: id, weapon: mountOf(unit, weapon).item, target, why });
  if (unordered && firesNothing && capped.length === 0)
    turn.emit({ type: 'no-shot', unit: id, target: null, whys: [silencedBy(unit) ?? 'none-worth-taking'] });
  // An order that was carried out, if further down its list of targets, still owes its reasons.
  if (ordered !== declaration) return;
  // Weapons left to our choice need no excuse while others fire.
  const named = order?.volleys.flatMap(({ weapons }) => weapons ?? []) ?? [];
  for (const { weapon, target, why } of ordered.held) {
    if (!isCeiling(why) && (firesNothing || named.includes(weapon)))
      turn.emit({ type: 'held', unit: id, weapon: mountOf(unit, weapon).item, target, why });
  }
  for (const { target, whys } of firesNothing ? [] : ordered.spared)
    turn.emit({ type: 'no-shot', unit: id, target, whys });
}

function announce(turn: Turn, action: Action): void {
  const { unit, switched, picked, declaration, spotting, failedSpot } = action;
  const { id } = unit;
  if (spotting) turn.emit({ type: 'spotted', unit: id, target: spotting });
  if (failedSpot) turn.emit({ type: 'held', unit: id, weapon: 'spotting', ...failedSpot });
  if (switched) turn.emit({ type: 'switched', unit: id, ...switched });
  if (picked) turn.emit({ type: 'picked', unit: id, ...picked });
  if (declaration.twist !== 'none') turn.emit({ type: 'twisted', unit: id, twist: declaration.twist });
  excuse(turn, action);
}

const isTag = ({ profile }: Shot) => profile.marks === 'tag';

/** TAG lands first. Units with missiles that it can guide then declare again, knowing who is tagged. */
function withTagsLanded(turn: Turn, actions: Action[]): Action[] {
  const tags = actions.flatMap(({ declaration }) => declaration.shots.filter(isTag));
  if (tags.length === 0) return actions;
  for (const fired of fireShots(turn, tags)) landShot(turn, fired);
  if (!turn.field.units.some(({ taggedBy }) => taggedBy)) return actions;
  const again = declareAll(turn);
  return actions.map((action, place) =>
    weaponsOf(action.unit.design).some(({ item }) => firesIndirectly(item)) ? required(again[place], 'action') : action,
  );
}

/** All shots land together: each was aimed, and paid for, before any is rolled. */
function fireWeapons(turn: Turn, actions: Action[]): void {
  const battle = turn.field;
  for (const { unit: declared, declaration } of actions) {
    const unit = unitOf(battle, declared.id);
    sitOut(battle, unit, 'fire');
    const rests = isActive(unit) && declaration.shots.length === 0;
    if (rests) tryToClear(turn, unit);
    if (rests && unit.kind === 'vehicle') restCrew(turn, unit);
    commanderOf(battle, unit.id).firedAt = [...new Set(declaration.shots.map(({ line }) => line.target))];
  }
  const twistOf = (id: UnitId) => actions.find(({ unit }) => unit.id === id)?.declaration.twist ?? 'none';
  const shots = actions.flatMap(({ declaration }) => declaration.shots.filter((shot) => !isTag(shot)));
  const fired = groupBy(fireShots(turn, shots, twistOf), ({ shot }) => shot.line.attacker.id);
  for (const action of actions) {
    announce(turn, action);
    for (const each of fired.get(action.unit.id) ?? []) landShot(turn, each);
  }
  endStep(turn);
}

function declareAll(turn: Turn): Action[] {
  const view = viewOf(turn.field);
  return SIDES.flatMap((side) => declareSide(turn.field, view, turn.orders, side, turn.planners[side]));
}

function fightMelee(turn: Turn, actions: Action[]): void {
  const battle = turn.field;
  const view = viewOf(battle);
  const swings = actions.flatMap(({ unit: { id }, melee, declaration, decision, unordered }): Swing[] => {
    const unit = unitOf(view, id);
    if (!melee || !isActive(unit) || commanderOf(battle, id).broken) return [];
    const aimed = aimMeleeOrder(view, unit, melee, postureOf(unit, declaration));
    if (aimed.ok) return aimed.value;
    if (unordered || melee !== decision?.melee)
      turn.emit({ type: 'held', unit: id, weapon: melee.attack, target: melee.target, why: aimed.error });
    return [];
  });
  const pushes = swings.filter((each) => swing(turn, each) && each.attack === 'push');
  for (const push of pushes) {
    const [attacker, target] = [unitOf(battle, push.attacker.id), unitOf(battle, push.target.id)];
    const mutual = pushes.some((other) => other.attacker.id === target.id && other.target.id === attacker.id);
    if (!mutual && attacker.at === push.attacker.at && target.at === push.target.at) shove(turn, attacker, target);
  }
  endStep(turn);
}

export function firePhase(turn: Turn): void {
  const battle = turn.field;
  turn.begin('fire');
  const actions = withTagsLanded(turn, declareAll(turn));
  fireWeapons(turn, actions);
  turn.begin('melee');
  fightMelee(turn, actions);

  turn.begin('heat');
  const survivors = () =>
    actions.map((action) => ({ action, unit: unitOf(battle, action.unit.id) })).filter(({ unit }) => isActive(unit));
  for (const { unit } of survivors()) if (unit.kind === 'mech') buildHeat(turn, unit);
  turn.weaponHeat.clear();
  turn.outsideHeat.clear();
  for (const { unit, action } of survivors())
    if (action.decision?.stealth !== undefined && !isPlayerRun(battle, unit)) unit.stealth = action.decision.stealth;
  payTolls(turn);
  for (const { unit, action } of survivors()) {
    if (!action.eject || unit.kind !== 'mech' || unit.robot) continue;
    if (!unit.unconscious) eject(turn, unit);
    else turn.emit({ type: 'held', unit: unit.id, weapon: 'ejecting', target: unit.id, why: 'pilot-unconscious' });
  }
  endStep(turn);

  for (const unit of battle.units) {
    unit.forfeitsFire = false;
    if (unit.taggedBy) unit.taggedBy = undefined;
    Object.assign(commanderOf(battle, unit.id), { partingShot: null, disobeying: false });
  }
}
