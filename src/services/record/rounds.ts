import { type Phase, stepKey } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { required } from '../../rules/result.js';
import type { Db } from '../../store/database.js';
import { loadStep, stepKeys } from '../../store/steps.js';
import type { PlayedRound } from '../../views/report/rolls.js';

const PHASES: Phase[] = ['setup', 'orders', 'enemy-fire', 'enemy-move', 'over'];

const roundOf = (key: string) => Number.parseInt(key, 10);
const placeOf = (key: string) => roundOf(key) * PHASES.length + PHASES.findIndex((phase) => key.endsWith(`/${phase}`));

/** The steps that played a round or a part of one, oldest first. One is undone once the battle has been back before it. */
function playedSteps(db: Db, { id }: Game) {
  const played: { revision: number; round: number; undone: boolean }[] = [];
  let earliest = Number.POSITIVE_INFINITY;
  for (const { revision, kind, key } of stepKeys(db, id).toReversed()) {
    // Where any earlier undo went back to shows in the key of the next step played.
    if (kind === 'undo' && earliest === Number.POSITIVE_INFINITY)
      earliest = placeOf(stepKey(required(loadStep(db, id, revision), `step ${revision}`).battle));
    if (kind !== 'advance') continue;
    played.push({ revision, round: roundOf(key), undone: placeOf(key) >= earliest });
    earliest = Math.min(earliest, placeOf(key));
  }
  return played.reverse();
}

/** By the revision of one of its steps, by its number or, with neither, the latest. Only a revision finds one that was undone. */
export function playedRound(
  db: Db,
  game: Game,
  wanted: { revision?: number; round?: number | undefined },
): PlayedRound | undefined {
  const played = playedSteps(db, game);
  const found = played.findLast(({ revision, round, undone }) =>
    wanted.revision === undefined ? !undone && round === (wanted.round ?? round) : revision === wanted.revision,
  );
  if (!found) return undefined;
  const parts = found.undone ? [found] : played.filter(({ round, undone }) => !undone && round === found.round);
  return {
    ...found,
    steps: parts.map(({ revision }) => required(loadStep(db, game.id, revision), `step ${revision}`)),
  };
}
