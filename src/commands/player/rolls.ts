import { seatsOf } from '../../game/game.js';
import { playedRound } from '../../services/record/rounds.js';
import { deny } from '../../services/refusal.js';
import { loadGame } from '../../store/games.js';
import { rollsMessage } from '../../views/report/rolls.js';
import { ANYONE } from '../access.js';
import { type Action, command } from '../define.js';
import { backOption, gameBack } from '../gm/earlier.js';
import { choice, integer, optional } from '../options.js';

export const rolls = command({
  name: 'rolls',
  description: 'See the rolls of any round that has been played',
  access: ANYONE,
  example: '/rolls round:3',
  options: {
    round: optional(integer('The last one, unless you say. 0 is the opening', 0, 9999)),
    whose: optional(choice('Your own if you have a mech, unless you say', ['mine', 'all'])),
    back: backOption,
  },
  run(context, { round, whose, back }) {
    const { app, caller } = context;
    const game = gameBack(context, back);
    const played = playedRound(app.db, game, { round });
    if (!played) deny(round === undefined ? 'No round has been played yet.' : `Round ${round} has not been played.`);
    const usual = seatsOf(game, caller.userId).length > 0 ? 'mine' : 'all';
    return rollsMessage(game, played, caller.userId, whose ?? usual, 1);
  },
});

/** It holds for as long as the record does, through later rounds and later battles. */
export const rollsAction: Action = {
  name: 'rolls',
  access: ANYONE,
  run({ app, caller }, [gameId, revision, whose, page]) {
    const game = loadGame(app.db, Number(gameId) || 0);
    const isHere = game?.guildId === caller.guildId && game.channelId === caller.channelId;
    const played = isHere && playedRound(app.db, game, { revision: Number(revision) });
    if (!played) deny('This channel no longer has a record of that round.');
    return rollsMessage(game, played, caller.userId, whose === 'mine' ? 'mine' : 'all', Number(page) || 1);
  },
};
