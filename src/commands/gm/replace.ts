import { edited } from '../../battle/edits/edits.js';
import { asIfArrived, everyUnit } from '../../battle/state/reinforcements.js';
import { commanderOf, membersOf } from '../../battle/state/state.js';
import { type Game, playerOf, seatsOf } from '../../game/game.js';
import { findUnit } from '../../rules/field.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { post } from '../../services/record/post.js';
import { deny } from '../../services/refusal.js';
import { boldName, unitName } from '../../views/names.js';
import { joined, mention } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { type Context, command } from '../define.js';
import { anyUnitNamed, suggestUnits } from '../lookup.js';
import { optional, text, user } from '../options.js';
import { checkSide } from '../player/join.js';
import { stepIn, thisBattleOnly } from './stepIn.js';

function reseat(context: Context, game: Game, unit: Unit, player: string | undefined): string {
  const { [unit.id]: former, ...others } = game.seats;
  const seats = player ? { ...others, [unit.id]: player } : others;
  const plays = (member: string) => Object.values(seats).includes(member) && member !== player;
  const from = former ? ` from ${mention(former)}` : '';
  const note = player
    ? `${mention(player)} takes over ${boldName(unit)}${from}. Any orders that it has still stand.`
    : `${boldName(unit)} is free: take it with \`/join\`. Until then it follows its ghosting instructions.`;
  stepIn(context, { ...game, seats, ready: game.ready.filter(plays), away: game.away.filter(plays) }, note, {
    announce: true,
  });
  return note;
}

function reassign(context: Context, game: Game, unit: Unit, player: string | undefined): string {
  const leader = seatsOf(game, player ?? '').find((id) => findUnit(game.battle, id)?.fate === null);
  if (!player || !leader) {
    deny(
      `${unitName(unit)} is a lance mate, not a player's own mech. Name a \`player\` with a mech in the fight to lead it.`,
    );
  }
  const change = edited(game.battle, ({ field }) => {
    for (const { id } of membersOf(asIfArrived(field), unit)) commanderOf(field, id).leader = leader;
  });
  const note = `${boldName(unit)} now takes its orders from ${mention(player)}, in ${leader}.`;
  stepIn(context, game, note, { ...change, announce: true });
  return note;
}

const playable = ({ battle }: Game) =>
  everyUnit(battle).filter(
    (unit) => isActive(unit) && (unit.side === 'players' || commanderOf(battle, unit.id).role === 'pc'),
  );

export const replaceCommand = command({
  name: 'gm replace',
  description: 'Hand a mech or a lance mate to someone else, or free a mech',
  access: GM,
  options: {
    unit: text("A player's mech, or a lance mate", { suggest: suggestUnits(playable) }),
    player: optional(user('Who takes it. Leave this out to free the mech for /join')),
  },
  run(context, { unit: named, player }) {
    const game = openGameOf(context);
    const unit = anyUnitNamed(game, named);
    const isPc = commanderOf(game.battle, unit.id).role === 'pc';
    if (unit.side !== 'players' && !isPc)
      deny(`${unitName(unit)} is an enemy. To share the enemy, name a co-GM with \`/gm cogm\`.`);
    if (player) checkSide(game, player, unit);
    if (!isPc && !isActive(unit)) deny(`${unitName(unit)} is out of the fight.`);
    if (playerOf(game, unit) === player && (isPc || player)) {
      deny(player ? `${mention(player)} has ${unitName(unit)} already.` : `${unitName(unit)} is free already.`);
    }
    const note = (isPc ? reseat : reassign)(context, game, unit, player);
    if (player) {
      post(context.app, game, {
        content: `${mention(player)}, ${unitName(unit)} is yours. \`/orders\` shows its plans.`,
        pings: [player],
      });
    }
    return { content: joined('\n', note, thisBattleOnly(game, unit, 'player')) };
  },
});
