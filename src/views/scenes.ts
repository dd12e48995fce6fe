import type { BattleEvent } from '../battle/state/events.js';
import type { Battle } from '../battle/state/state.js';
import type { Ghost, MapScene, Shot, Trail } from '../game/scene.js';
import { directionTo, type Facing, type Hex } from '../rules/board/hex.js';
import { findUnit } from '../rules/field.js';
import type { UnitId } from '../rules/units/unit.js';
import { attacksIn } from './report/attacks.js';

export function phaseWords({ phase, round }: Pick<Battle, 'phase' | 'round'>): string {
  if (phase === 'setup') return 'Setting up';
  if (phase === 'over') return round > 0 ? `Ended in round ${round}` : 'Ended';
  const when = round === 0 ? 'Opening' : `Round ${round}`;
  return phase === 'orders' ? when : `${when} · the GM gives the enemy's ${phase === 'enemy-fire' ? 'shots' : 'moves'}`;
}

export const battleScene = (battle: Battle, marks: Partial<MapScene> = {}): MapScene => ({
  title: battle.name,
  subtitle: phaseWords(battle),
  board: battle.board,
  units: battle.units,
  objectives: battle.objectives,
  homeEdges: battle.homeEdges,
  ...marks,
});

const MOST_ARROWS_TO_PLAN_ON = 8;

/** Whether a step's arrows would bury the map that players plan on. They then go on a map of the report's own. */
export const isBusy = (events: readonly BattleEvent[]) =>
  new Set(attacksIn(events).map(({ attack }) => `${attack.unit} ${attack.target}`)).size > MOST_ARROWS_TO_PLAN_ON;

export const statusScene = (step: Parameters<typeof stepScene>[0]): MapScene =>
  isBusy(step.events) ? battleScene(step.battle) : stepScene(step);

/** The field as a step left it, with how it came to be so. */
export function stepScene({ battle, events }: { battle: Battle; events: readonly BattleEvent[] }): MapScene {
  const trails: Trail[] = [];
  const movedFrom = new Map<UnitId, Hex>();
  let fired = false;
  for (const event of events) {
    fired ||= event.type === 'step' && event.step === 'fire';
    if (event.type !== 'moved' || event.mode === 'still' || event.path.length < 2) continue;
    trails.push({ side: findUnit(battle, event.unit)?.side ?? 'enemy', mode: event.mode, hexes: event.path });
    if (fired && event.path[0] !== undefined) movedFrom.set(event.unit, event.path[0]);
  }
  const attacks = attacksIn(events);
  const shots = attacks.map(({ attack: { from, to, hit }, dealt }): Shot => ({ from, to, damage: hit ? dealt : null }));

  // The enemy moves on after the shooting, so an outline stands where each arrow meets it.
  const ghosts = [...movedFrom].flatMap(([id, at]): Ghost[] => {
    const unit = findUnit(battle, id);
    const toward = attacks.find(({ attack }) => attack.from === at || attack.to === at)?.attack;
    if (!unit || !toward || unit.at === at) return [];
    const facing: Facing = directionTo(at, toward.from === at ? toward.to : toward.from);
    return [{ id, side: unit.side, at, facing }];
  });
  const subtitle =
    battle.phase === 'orders' && battle.round > 1 && trails.length + shots.length > 0
      ? `Round ${battle.round} · with round ${battle.round - 1}'s moves and shots`
      : phaseWords(battle);
  return battleScene(battle, { trails, shots, ghosts, ghostsAre: 'Stood here', subtitle });
}
