import { zoneHexes } from '../battle/edits/deployment.js';
import type { BattleEvent } from '../battle/state/events.js';
import { reinforcementsOf } from '../battle/state/reinforcements.js';
import { awaitsOpening, type Battle, zoneOf } from '../battle/state/state.js';
import type { Ghost, MapScene, Shot, Trail } from '../game/scene.js';
import { directionTo, type Facing, type Hex } from '../rules/board/hex.js';
import { findUnit } from '../rules/field.js';
import { SIDES, type UnitId } from '../rules/units/unit.js';
import { fightIn, thickestOf } from './map/fight.js';
import { actionOf, isLarge } from './map/frame.js';
import { attacksIn } from './report/attacks.js';

export function phaseWords(battle: Pick<Battle, 'phase' | 'round' | 'opensByHand'>): string {
  const { phase, round } = battle;
  if (awaitsOpening(battle)) return "The enemy's opening move";
  if (phase === 'setup') return 'Setting up';
  if (phase === 'over') return round > 0 ? `Ended in round ${round}` : 'Ended';
  const when = round === 0 ? 'Opening' : `Round ${round}`;
  return phase === 'orders' ? when : `${when} · the GM gives the enemy's ${phase === 'enemy-fire' ? 'shots' : 'moves'}`;
}

export const roundWords = ({ round }: Pick<Battle, 'round'>) => (round === 0 ? 'the opening move' : `round ${round}`);

/** Before the battle: the sides' zones, and an outline where each reinforcement is to come on. */
const setUpMarks = (battle: Battle): Partial<MapScene> => ({
  zones: SIDES.filter((side) => zoneOf(battle, side) !== 'anywhere').map((side) => ({
    side,
    hexes: zoneHexes(battle, side),
  })),
  ghosts: reinforcementsOf(battle).map(({ unit: { id, side, at, facing } }) => ({ id, side, at, facing })),
  ghostsAre: 'Arrives later',
});

export const battleScene = (battle: Battle, marks: Partial<MapScene> = {}): MapScene => ({
  title: battle.name,
  subtitle: phaseWords(battle),
  board: battle.board,
  units: battle.units,
  objectives: battle.objectives,
  homeEdges: battle.homeEdges,
  ...(battle.phase === 'setup' && setUpMarks(battle)),
  ...marks,
});

const MOST_ARROWS_TO_PLAN_ON = 8;

/** Whether a step's arrows would bury the map that players plan on. The report's own picture has them. */
export const isBusy = (events: readonly BattleEvent[]) =>
  new Set(attacksIn(events).map(({ attack }) => `${attack.unit} ${attack.target}`)).size > MOST_ARROWS_TO_PLAN_ON;

type Played = { battle: Battle; events: readonly BattleEvent[] };

/** The most columns and rows of a fight that stay readable on a phone, on a map and on a report. */
const WIDEST = { map: 26, report: 20 };

export function statusScene(step: Played): MapScene {
  const scene = stepScene(step);
  return isBusy(step.events) ? battleScene(step.battle, { focus: scene.focus ?? [] }) : scene;
}

/** Whether a step has anything for a replay to show. */
export const isEventful = (events: readonly BattleEvent[]) =>
  events.some(
    (event) => ['attack', 'fell', 'out'].includes(event.type) || (event.type === 'moved' && event.path.length > 1),
  );

/** The picture on a step's report: all of it at once, for a still, and the stage of its replay. */
export function reportScene(step: Played): MapScene {
  const { focus: fight = [], ...scene } = stepScene(step);
  const hexes = fight.length > 0 ? fight : actionOf({ ...scene, objectives: [] });
  const wrecks = step.events.flatMap((event) => (event.type === 'out' && findUnit(scene, event.unit)?.at) || []);
  const round = step.events.find((event) => event.type === 'step')?.round ?? step.battle.round;
  const focus = isLarge(scene.board) ? thickestOf([...hexes, ...wrecks], WIDEST.report) : [...hexes, ...wrecks];
  return { ...scene, subtitle: round === 0 ? 'The opening' : `Round ${round}`, focus, compact: true };
}

/** The field as a step left it, with how it came to be so. */
export function stepScene({ battle, events }: Played): MapScene {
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
  const scene = battleScene(battle, { trails, shots, ghosts, ghostsAre: 'Stood here', subtitle });
  return isLarge(battle.board) ? { ...scene, focus: thickestOf(fightIn(scene), WIDEST.map) } : scene;
}
