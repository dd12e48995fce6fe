import { type Game, isRunning } from '../../game/game.js';
import { button, customId, type Reply, row } from '../../game/message.js';
import { callOff, callOn, hasBegun } from '../../services/callOff.js';
import { undo } from '../../services/record/undo.js';
import { deny } from '../../services/refusal.js';
import { findEarlierGame } from '../../store/earlierGames.js';
import { loadGame } from '../../store/games.js';
import { joined, mention, userText } from '../../views/text.js';
import { GM, gameOf, isGm } from '../access.js';
import { type Access, type Action, type Context, command } from '../define.js';
import { integer, optional } from '../options.js';

const REOPEN_ACTION = 'reopen';
/** After this long, an ending is unlikely to be what `/gm undo` was meant for. */
const FRESH_MS = 3 * 24 * 60 * 60 * 1000;

const nameOf = ({ battle }: Game) => `**${userText(battle.name)}**`;

/** The caller's last battle in this channel, when another has taken its place. */
function displacedGameOf(context: Context): Game | undefined {
  const current = gameOf(context);
  const isOwn = (game: Game) => game.gms.includes(context.caller.userId);
  if (hasBegun(current) && isGm(context, current)) return undefined;
  return (
    findEarlierGame(context.app.db, current, (game) => hasBegun(game) && isGm(context, game)) ??
    (isOwn(current) ? undefined : findEarlierGame(context.app.db, current, isOwn))
  );
}

/** Anyone may set up a battle in a free channel, and must not thereby take the last one from its GM. */
const PRESENT_OR_PAST_GM: Access = {
  who: GM.who,
  check(context) {
    if (!displacedGameOf(context)) GM.check(context);
  },
};

function checkChannelIsFree(current: Game, wanted: Game): void {
  if (current.id === wanted.id || !isRunning(current)) return;
  deny(
    `Only this battle's GM (${current.gms.map(mention).join(', ') || 'a member with Manage Server'}) can undo it. Once it is over, \`/gm undo\` can reopen your own ${nameOf(wanted)}; or ask them to use \`/battle end\`.`,
  );
}

function takeBack(context: Context, game: Game, rounds: number): Reply {
  const { app, caller } = context;
  const current = gameOf(context);
  checkChannelIsFree(current, game);
  const isInTheWay = current.id !== game.id && current.battle.phase === 'setup';
  if (isInTheWay) {
    const kept = `Its set-up is kept: its GM can download it with \`/battle save back:1\`, and use it in another channel or thread`;
    callOff(app, current, `, since ${nameOf(game)} is reopened here. ${kept}`);
  }
  const madeWay = isInTheWay && `${nameOf(current)} had not begun, and is called off.`;
  if (!hasBegun(game) && game.battle.phase === 'over') {
    callOn(app, game, caller.userId);
    return { content: joined(' ', `${nameOf(game)} is back, as it was set up. \`/battle start\` begins it.`, madeWay) };
  }
  const { battle } = undo(app, game, caller.userId, rounds);
  const subject = current.id === game.id ? 'The battle' : nameOf(game);
  const back = `${subject} is back in round ${battle.round}, with the orders that had been given. \`/resolve-turn\` plays it.`;
  return { content: joined(' ', back, madeWay) };
}

/** A button holds both battles as they were, so that it does only what was asked about. */
function ask(context: Context, current: Game, displaced: Game, rounds: number): never {
  const offer = (verb: string, { id, battle }: Game) =>
    button(
      `${verb} ${battle.name}`,
      customId(REOPEN_ACTION, id, battle.revision, current.id, current.battle.revision, rounds),
    );
  const isOpen = current.battle.phase === 'setup';
  const canReturn = !isOpen && !hasBegun(current) && isGm(context, current);
  return deny(
    joined(
      ' ',
      `Nothing was changed yet: ${nameOf(current)} has been set up here since ${nameOf(displaced)} ended.`,
      isOpen ? 'It has no round to undo, and reopening the earlier battle calls it off.' : 'What should come back?',
    ),
    [row(offer('Reopen', displaced), ...(canReturn ? [offer('Bring back the set-up of', current)] : []))],
  );
}

export const undoCommand = command({
  name: 'gm undo',
  description: "Take back the last round, or several, or a battle's ending",
  access: PRESENT_OR_PAST_GM,
  options: { rounds: optional(integer('How many; 1 unless given', 1, 999)) },
  run(context, { rounds = 1 }) {
    const [current, displaced] = [gameOf(context), displacedGameOf(context)];
    if (!displaced) return takeBack(context, current, rounds);
    checkChannelIsFree(current, displaced);
    const isFresh = context.app.now() - displaced.turnBeganAt < FRESH_MS;
    const isPlain = isFresh && !hasBegun(current) && !current.gms.includes(context.caller.userId);
    return isPlain ? takeBack(context, displaced, rounds) : ask(context, current, displaced, rounds);
  },
});

export const reopenAction: Action = {
  name: REOPEN_ACTION,
  access: PRESENT_OR_PAST_GM,
  run(context, args) {
    const [id = 0, revision, currentId, currentRevision, rounds = 1] = args.map(Number);
    const [current, game] = [gameOf(context), loadGame(context.app.db, id)];
    const isAsAsked =
      current.id === currentId && current.battle.revision === currentRevision && game?.battle.revision === revision;
    if (!game || !isAsAsked || game.channelId !== current.channelId || game.battle.phase !== 'over') {
      deny('Things have moved on since that was asked, so nothing was changed. Use `/gm undo` again.');
    }
    GM.check({ ...context, game });
    return takeBack(context, game, rounds);
  },
};
