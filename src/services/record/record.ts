import { isDeepStrictEqual } from 'node:util';
import { ENGINE_VERSION } from '../../battle/advance.js';
import { type Battle, stepKey } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { COLOURS } from '../../game/message.js';
import { required } from '../../rules/result.js';
import { loadGame, saveGame } from '../../store/games.js';
import { sha256 } from '../../store/json.js';
import { enqueue } from '../../store/posts.js';
import { appendStep, type Step } from '../../store/steps.js';
import { endingMessage } from '../../views/report/ending.js';
import { recordFooter, reportMessage } from '../../views/report/report.js';
import { isEventful } from '../../views/scenes.js';
import { statusMessage } from '../../views/status.js';
import { unfenced } from '../../views/text.js';
import type { App } from '../app.js';
import { settleBattle } from '../campaign/aftermath.js';
import { post } from './post.js';

export function postReport(app: App, game: Game, { events, retakes }: Pick<Step, 'events' | 'retakes'>): void {
  const report = { ...reportMessage(game, events, { retakes }), leads: true };
  post(app, game, report, isEventful(events) ? { replay: game.battle.revision } : undefined);
}

export function refreshStatus(app: App, game: Game, { redraw = false } = {}): void {
  if (game.status && game.battle.phase !== 'over') enqueue(app.db, game, { kind: 'refresh', redraw });
}

export function postStatus(app: App, game: Game): void {
  enqueue(app.db, game, { kind: 'status', message: statusMessage(game), map: game.battle.revision, turn: game.turn });
}

export type NewStep = Pick<Step, 'kind' | 'by' | 'battle'> & Partial<Step>;

/** Adds a step to the record and makes its battle the game's, at the next revision. The caller saves the game. */
export function recordStep(app: App, game: Game, step: NewStep): Game {
  const battle = { ...step.battle, revision: game.battle.revision + 1 };
  const defaults = { note: '', orders: {}, retakes: {}, decisions: [], rolls: [], events: [] };
  const stamp = { engine: ENGINE_VERSION, key: stepKey(game.battle), seedHash: sha256(game.seed) };
  return { ...game, battle, hash: appendStep(app.db, game.id, game.hash, { ...stamp, ...defaults, ...step, battle }) };
}

/** Starts a new wait for orders, or closes the battle, and saves the game. Old buttons and late orders are refused from here. */
export function beginTurn(app: App, before: Game): Game {
  const clock = { ...before.clock, remindAt: null, dueAt: null };
  const game = saveGame(app.db, {
    ...before,
    turn: before.battle.revision,
    turnBeganAt: app.now(),
    ready: [],
    faulted: false,
    clock,
  });
  if (game.battle.phase !== 'over') {
    postStatus(app, game);
    return game;
  }
  post(app, game, endingMessage(game), { map: game.battle.revision });
  settleBattle(app, game);
  return game;
}

/**
 * A GM's change to the battle. Once the battle has begun, it is recorded and posted with any events that it caused.
 * `note` says what was done, in Markdown.
 */
export function intervene(
  app: App,
  before: Game,
  by: string,
  note: string,
  battle: Battle,
  extras: Partial<Pick<Step, 'events' | 'rolls' | 'key'>> = {},
): Game {
  if (before.battle.phase === 'setup') return saveGame(app.db, { ...before, battle });
  // `before` may already hold the GM's changes to seats and orders.
  const stored = required(loadGame(app.db, before.id), `game ${before.id}`);
  const game = saveGame(app.db, recordStep(app, before, { kind: 'edit', by, note: unfenced(note), battle, ...extras }));
  const report = extras.events?.length ? (reportMessage(game, extras.events, { heading: false }).embeds ?? []) : [];
  post(app, game, {
    embeds: [
      { title: 'The GM steps in', description: note, color: COLOURS.plain, footer: recordFooter(game) },
      ...report,
    ],
  });
  if (battle.phase === 'over') return beginTurn(app, game);
  const changed = !isDeepStrictEqual(stored, { ...before, battle });
  const notice = changed && app.planning.need('upsets', { before: stored, game });
  if (notice) post(app, game, notice);
  refreshStatus(app, game, { redraw: true });
  return notice
    ? saveGame(app.db, { ...game, ready: game.ready.filter((user) => !notice.pings.includes(user)) })
    : game;
}
