import type { Game } from '../game/game.js';
import { makeLatest, type StoredGame, saveGame } from '../store/games.js';
import { lineUpMessage } from '../views/briefing.js';
import { mention, userText } from '../views/text.js';
import type { App } from './app.js';
import { settleBattle, unsettleBattle } from './campaign/aftermath.js';
import { post } from './record/post.js';

/** Whether anything is on its record. */
export const hasBegun = ({ battle }: Game) => battle.revision > 0;

/** Ends a battle that has not begun. Its set-up is kept as it was. */
export function callOff(app: App, game: Game, why = ''): void {
  const { battle } = game;
  const closed = saveGame(app.db, {
    ...game,
    battle: { ...battle, phase: 'over', outcome: { winner: null, reason: 'gm' } },
  });
  post(app, closed, { content: `**${userText(battle.name)}** is called off${why}.` });
  settleBattle(app, closed);
}

/** Brings back a set-up that was called off, with the company's units where they stood. */
export function callOn(app: App, { yieldsTo: _, ...game }: StoredGame, by: string): Game {
  makeLatest(app.db, game);
  unsettleBattle(app, game);
  const restored = saveGame(app.db, { ...game, battle: { ...game.battle, phase: 'setup', outcome: null } });
  post(app, restored, { content: `${mention(by)} brings back **${userText(game.battle.name)}**, as it was set up.` });
  post(app, restored, lineUpMessage(restored));
  return restored;
}
