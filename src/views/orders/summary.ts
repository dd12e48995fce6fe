import type { Action } from '../../battle/phases/volleys.js';
import type { SidePlan, UnitPlan } from '../../battle/plans/plans.js';
import { hasMoved } from '../../battle/plans/preview.js';
import { postureOf } from '../../rules/attack/declaration.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import { canClear, clearable } from '../../rules/attack/shooting.js';
import { silencedBy } from '../../rules/attack/toHit.js';
import { groupBy } from '../../rules/lists.js';
import { chanceOf } from '../../rules/modifiers.js';
import { boostNumber } from '../../rules/movement/boosters.js';
import { afterMove } from '../../rules/movement/moves.js';
import type { Target } from '../../rules/orders.js';
import { isStealthy } from '../../rules/units/jamming.js';
import { mountName } from '../../rules/units/mounts.js';
import { isHelpless } from '../../rules/units/unit.js';
import { boldName, choiceWords, orderWords, targetName, whereIs } from '../names.js';
import { reasonWords, whyWords } from '../reasons.js';
import { joined, percent } from '../text.js';
import { cappedBy, dormantWords } from './contingencies.js';
import { jamChance, loadName } from './equipment.js';
import { spellMove } from './movePreview.js';

function moveWords({ battle }: SidePlan, { unit, move, trace, given, withdrawing }: UnitPlan): string {
  if (hasMoved(battle, unit)) return `has moved, and is in ${whereIs(unit)}`;
  const leaving = withdrawing && !given.move && `withdraws to the ${battle.homeEdges[unit.side]} edge`;
  if (!move) return leaving || (unit.side === 'players' ? 'stands still' : 'no move ordered');
  if ('target' in move) return `${move.kind} on ${targetName(battle, move.target)}`;
  const path = move.kind === 'ground' && `\`${spellMove(move)}\``;
  const where = trace.exits ? 'off the map' : `to ${whereIs(afterMove(unit, trace))}`;
  const boosts = trace.boosters.map(
    (mount) => `(${mountName(unit, mount)}: ${percent(1 - chanceOf(boostNumber(unit, mount)))} to fail)`,
  );
  const going = trace.mode === 'still' ? 'stands still' : joined(' ', trace.mode, path, where, ...boosts);
  return joined(': ', leaving, joined(' ', going, given.move && given.move !== move && '(⚠️ cut short)'));
}

function shotWords({ battle }: SidePlan, { unit, ordered, unordered, switched, picked, declaration }: Action): string {
  const capped = [...new Set(cappedBy(declaration).map(({ why }) => why))];
  const silenced = silencedBy(unit);
  if (silenced) return `no shots (${reasonWords(silenced)})`;
  if (!ordered && !unordered) return "shots of the computer's choice";
  const volleys = [...groupBy(declaration.shots, ({ line }) => line.target)].map(([target, shots]) => {
    const names = shots.map(({ weapon, profile }) =>
      joined(
        ' ',
        profile.weapon,
        loadName(unit, weapon, profile),
        jamChance(profile) > 0 && `(${percent(jamChance(profile))} to jam)`,
      ),
    );
    // The count goes first, since ×2 after a gun is its rate of fire.
    const weapons = [...groupBy(names, (name) => name)]
      .map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name))
      .join(', ');
    return `${weapons} at ${targetName(battle, target)}`;
  });
  return joined(
    '; ',
    unordered && 'no shots ordered',
    ...(ordered?.spared ?? []).map(
      ({ target, whys }) =>
        `⚠️ nothing ${target === switched?.to ? 'ordered ' : ''}fires at ${targetName(battle, target)} (${whyWords(whys)})`,
    ),
    volleys.length > 0 ? `${unordered || switched ? 'so ' : ''}${volleys.join('; ')}` : 'holds fire',
    picked && `that is ${choiceWords(battle, picked.by)}, for now`,
    volleys.length > 0 && capped.length > 0 && `holds the rest (${whyWords(capped)})`,
  );
}

function actionWords(side: SidePlan, action: Action): string {
  const { unit, melee, declaration, spotting, failedSpot, eject, ordered, unordered, decision } = action;
  const name = (target: Target) => targetName(side.battle, target);
  const blow = ordered || unordered || melee !== decision?.melee ? melee : undefined;
  const aimed = blow && aimMeleeOrder(side.field, unit, blow, postureOf(unit, declaration));
  return joined(
    '; ',
    shotWords(side, action),
    blow &&
      aimed &&
      (aimed.ok
        ? `${blow.attack} at ${name(blow.target)}`
        : `⚠️ cannot ${blow.attack} ${name(blow.target)} (${reasonWords(aimed.error)})`),
    spotting !== undefined && `spots ${name(spotting)}`,
    failedSpot && `⚠️ cannot spot ${name(failedSpot.target)} (${reasonWords(failedSpot.why)})`,
    declaration.shots.length === 0 &&
      (ordered || unordered) &&
      clearable(unit).length > 0 &&
      canClear(unit) &&
      'works at a jam',
    eject && 'ejects',
  );
}

/** A unit's round in one line, for `/orders`, `/ready` and `/sheet`. */
export function planWords(side: SidePlan, plan: UnitPlan): string {
  const { battle } = side;
  const { unit, control, order, withdrawing, action, trace } = plan;
  const standing = orderWords(battle, order);
  if (control === 'broken') return 'broken, and takes no orders';
  if (control === 'back-up order') return `on its back-up order: ${standing}`;
  if (control === 'by hand')
    return joined(
      '; ',
      moveWords(side, plan),
      action ? actionWords(side, action) : trace.exits && 'no shots',
      ...(action ? dormantWords(battle, plan.given, action) : []),
    );
  const helpless = isHelpless(unit) && silencedBy(unit);
  if (helpless) return `can do nothing (${reasonWords(helpless)})`;
  if (control === 'standing order') return standing;
  return withdrawing ? `${moveWords(side, plan)}; fires as it goes` : `no orders yet; else ghosted: ${standing}`;
}

export const planLines = (side: SidePlan, plans: readonly UnitPlan[] = side.units) =>
  plans.map((plan) => `${boldName(plan.unit)}: ${planWords(side, plan)}${isStealthy(plan.unit) ? '; stealth on' : ''}`);
