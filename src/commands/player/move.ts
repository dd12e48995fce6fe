import { MAX_PATH_LENGTH } from '../../language/paths/path.js';
import { deny } from '../../services/refusal.js';
import { orderWords } from '../../views/names.js';
import { currentGameOf, PLAYERS } from '../access.js';
import { command } from '../define.js';
import { optional, text } from '../options.js';
import { ownUnit, unitOption } from './ownUnits.js';
import { isPlainPath, legalMove } from './paths.js';
import { orderByHand } from './turnBuffer.js';
import { movementFor, saysOnly, turnFromWords } from './typedTurn.js';

const SAY_LENGTH = 300;

export const move = command({
  name: 'move',
  description: 'Plan a move, replacing the last plan',
  example: '/move path:FFRFFFF',
  access: PLAYERS,
  options: {
    path: text('FFRFF, forward 2 turn right, to 0507 facing NE, to B1, jump to 0507 facing SE, stand, stay', {
      max: MAX_PATH_LENGTH,
    }),
    unit: unitOption,
    say: optional(text('An in-character line for the report', { max: SAY_LENGTH })),
  },
  run(context, { path, unit: named, say }) {
    const game = currentGameOf(context);
    const unit = ownUnit(context, game, named);
    const said = isPlainPath(game, unit, path) ? undefined : turnFromWords(game, unit, path);
    if (said?.ok && !saysOnly(said.value, 'course', 'under', 'run', 'jump'))
      deny('That is more than a move. `/turn` takes a move, shots and melee in one line.');
    const turn = said?.ok && (said.value.course || said.value.under) ? said.value : undefined;
    const movement = turn ? movementFor(context, game, unit, turn) : { move: legalMove(context, game, unit, path) };
    const note = turn?.under && `The move is for: ${orderWords(game.battle, turn.under)}.`;
    return orderByHand(context, game, unit, { ...movement, ...(say && { say }) }, 'fire', note);
  },
});
