import { isOutOfContact } from '../../battle/command/command.js';
import { reinforcementsOf } from '../../battle/state/reinforcements.js';
import { combatantsOf, commanderOf } from '../../battle/state/state.js';
import { type Game, playerOf, seatsOf } from '../../game/game.js';
import { distance } from '../../rules/board/hex.js';
import { findUnit, foesOf } from '../../rules/field.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { freeMechs } from '../../views/briefing.js';
import { unitName } from '../../views/names.js';
import { notYetHere } from '../../views/reinforcements.js';
import { listOf, mention } from '../../views/text.js';
import { isGm } from '../access.js';
import type { Context } from '../define.js';
import { suggestUnits, unitPreferring } from '../lookup.js';
import { optional, text } from '../options.js';

/** The caller's PCs, then their lance mates. */
export function lanceOf({ caller }: Context, game: Game): Unit[] {
  const own = combatantsOf(game.battle).filter((unit) => playerOf(game, unit) === caller.userId);
  return own.toSorted((a, b) => Number(!game.seats[a.id]) - Number(!game.seats[b.id]));
}

export function orderableBy(context: Context, game: Game): Unit[] {
  const own = lanceOf(context, game);
  return isGm(context, game) ? [...own, ...combatantsOf(game.battle).filter((unit) => !own.includes(unit))] : own;
}

/** For a member who has nothing on the field: refuses with the round of their reinforcement, if they have one. */
export function checkNotWaiting({ caller }: Context, game: Game): void {
  const due = reinforcementsOf(game.battle).find(({ unit }) => playerOf(game, unit) === caller.userId);
  if (due) deny(`${notYetHere(game.battle, due.unit)} You will be pinged then.`);
}

/** The caller's own mech, if they have just the one; otherwise they must say. */
export function defaultUnit(context: Context, game: Game): Unit {
  const lance = lanceOf(context, game);
  const pcs = lance.filter(({ id }) => game.seats[id]);
  const choices = pcs.length > 0 ? pcs : lance;
  const [only] = choices;
  if (only && choices.length === 1) return only;
  if (only) return deny(`Say which with \`unit\`: ${listOf(choices.map(unitName), 'disjunction')}.`);
  checkNotWaiting(context, game);
  const free = freeMechs(game).length > 0;
  if (seatsOf(game, context.caller.userId).length > 0)
    return deny(
      `Your mech is out of the fight. ${free ? 'Take a free one with `/join`.' : 'The GM can give you another.'}`,
    );
  if (isGm(context, game))
    return deny(`Say which \`unit\` to order${free ? ', or take a free mech with `/join`' : ''}.`);
  return deny('You have no mech in this battle. Take a free one with `/join`.');
}

/** A unit that the caller may give orders to, as it will fight: a charge's victim still fires. */
export function ownUnit(context: Context, game: Game, typed: string | undefined): Unit {
  if (typed === undefined) return defaultUnit(context, game);
  const lance = lanceOf(context, game);
  const named = unitPreferring(game, typed, lance.length > 0 ? lance : orderableBy(context, game));
  const player = playerOf(game, named);
  if (player !== context.caller.userId && !isGm(context, game)) {
    deny(`${unitName(named)} is not yours to order${player ? `: it is ${mention(player)}'s` : ''}.`);
  }
  return (
    combatantsOf(game.battle).find(({ id }) => id === named.id) ??
    deny(`${unitName(named)} is out of the fight (${named.fate}).`)
  );
}

/** Refuses an order that the unit would not hear. */
export function checkListening({ battle }: Game, unit: Unit): void {
  const { broken, controlLost } = commanderOf(battle, unit.id);
  if (broken) deny(`${unitName(unit)} has broken, and takes no more orders.`);
  if (controlLost)
    deny(`${unitName(unit)} has lost its Controller, and follows its back-up order for the rest of the battle.`);
  if (isOutOfContact(battle, unit))
    deny(`${unitName(unit)} hears no new orders while its owner is shut down or unconscious.`);
}

export const unitOption = optional(
  text('Which of your units; by default your own mech', {
    suggest: suggestUnits((game, context) => orderableBy(context, game)),
  }),
);

export const suggestFoes = suggestUnits((game, context, others) => {
  const attacker = findUnit(game.battle, others.unit?.toUpperCase() ?? '') ?? lanceOf(context, game)[0];
  if (!attacker) return combatantsOf(game.battle);
  return foesOf(game.battle, attacker).toSorted((a, b) => distance(attacker.at, a.at) - distance(attacker.at, b.at));
});

export const anyUnitOption = (description: string) => optional(text(description, { suggest: suggestUnits() }));
