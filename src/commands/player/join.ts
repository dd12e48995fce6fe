import { asIfArrived, dueRound } from '../../battle/state/reinforcements.js';
import { commanderOf } from '../../battle/state/state.js';
import { type Game, seatsOf, withEveryone } from '../../game/game.js';
import { button, customId, type Reply, row, select, turnId } from '../../game/message.js';
import { findUnit } from '../../rules/field.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { post } from '../../services/record/post.js';
import { refreshStatus } from '../../services/record/record.js';
import { deny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { freeMechs } from '../../views/briefing.js';
import { fullName, plainName, unitName } from '../../views/names.js';
import { speedWords } from '../../views/orders/movePreview.js';
import { whenAndWhere } from '../../views/reinforcements.js';
import { mention } from '../../views/text.js';
import { ANYONE, openGameOf, sameGameOf, waysIn } from '../access.js';
import { type Action, type Context, command } from '../define.js';
import { suggestUnits, unitPreferring } from '../lookup.js';
import { optional, text } from '../options.js';

const mechsOf = (game: Game, user: string) =>
  seatsOf(game, user).flatMap((id) => findUnit(asIfArrived(game.battle), id) ?? []);

/** Why this member cannot play that unit's side. */
export function checkSide(game: Game, user: string, { side }: Pick<Unit, 'side'>): void {
  if (mechsOf(game, user).some((mech) => mech.side !== side)) deny(`${mention(user)} already plays on the other side.`);
}

function firstFree(context: Context, game: Game): Unit {
  const own = mechsOf(game, context.caller.userId).find(isActive);
  if (own) deny(`You already play ${unitName(own)}. To take a second mech, name it with \`unit\`.`);
  const free = freeMechs(game);
  return (
    free.find(({ side }) => side === 'players') ??
    free[0] ??
    deny(`No player mech is free. ${waysIn(context, game, 'The GM can add one with `/battle add`.')}`)
  );
}

function seat(context: Context, before: Game, typed: string | undefined): Reply {
  const { app, caller } = context;
  const unit =
    typed === undefined ? firstFree(context, before) : unitPreferring(withEveryone(before), typed, freeMechs(before));
  const holder = before.seats[unit.id];
  if (holder)
    deny(
      holder === caller.userId
        ? `${unitName(unit)} is yours already.`
        : `${unitName(unit)} is taken, by ${mention(holder)}.`,
    );
  if (commanderOf(before.battle, unit.id).role !== 'pc' || !isActive(unit))
    deny(`${unitName(unit)} is not a free player mech.`);
  checkSide(before, caller.userId, unit);
  const game = saveGame(app.db, { ...before, seats: { ...before.seats, [unit.id]: caller.userId } });
  post(app, game, { content: `${mention(caller.userId)} takes **${fullName(unit)}**.` });
  refreshStatus(app, game);
  const isDue = dueRound(game.battle, unit.id) !== undefined;
  const open = game.battle.phase === 'orders' && !isDue;
  const next = open
    ? 'Give your `/turn`, such as `FFRF, shoot the nearest`; or press Move.'
    : `You will be pinged when ${isDue ? 'it arrives' : 'orders open'}.`;
  return {
    content: `You are **${fullName(unit)}**, ${isDue ? 'arriving ' : ''}${whenAndWhere(game.battle, unit)}: ${speedWords(game, unit)}. ${next}${game.battle.phase === 'setup' ? ' `/deploy` picks another starting hex.' : ''} \`/sheet\` shows your weapons.`,
    ...(open && { components: [row(button('Move', turnId(game, 'panel', 'move', unit.id), 'primary'))] }),
  };
}

export const join = command({
  name: 'join',
  description: 'Take a free player mech',
  example: '/join',
  access: ANYONE,
  options: { unit: optional(text('Which one; by default the first', { suggest: suggestUnits(freeMechs) })) },
  run: (context, { unit }) => seat(context, openGameOf(context), unit),
});

export const joinAction: Action = {
  name: 'join',
  access: ANYONE,
  run(context, [gameId], [picked]) {
    const game = sameGameOf(context, gameId);
    const free = freeMechs(game);
    if (picked !== undefined || free.length < 2) return seat(context, game, picked);
    const options = free.map((unit) => ({
      label: plainName(unit),
      value: unit.id,
      description: `${unit.side}; ${speedWords(game, unit)}`,
    }));
    return { content: 'Which mech?', components: [row(select(customId('join', game.id), 'Choose a mech', options))] };
  },
};
