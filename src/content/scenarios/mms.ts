// A MegaMek scenario as a battle.
import { nearestFree, placementFault } from '../../battle/edits/placement.js';
import { addUnit, inOrderOf, newBattle, type Recruit } from '../../battle/edits/setup.js';
import { type Battle, zoneOf } from '../../battle/state/state.js';
import { atLine, cited, refuseFile, shortened } from '../../formats/fileText.js';
import { harmed } from '../../formats/megamek/mms/damage.js';
import { type Mms, teamName } from '../../formats/megamek/mms/read.js';
import type { MmsUnit } from '../../formats/megamek/mms/units.js';
import type { Board, Edge } from '../../rules/board/board.js';
import { hexAt, hexName } from '../../rules/board/hex.js';
import { edgesOf, type Zone } from '../../rules/board/zones.js';
import { strike } from '../../rules/damage/damage.js';
import { diceCup } from '../../rules/dice.js';
import { newFight } from '../../rules/fight.js';
import { ok, type Result } from '../../rules/result.js';
import { copyUnit, isActive, newUnit, SIDES, type Side, type Unit } from '../../rules/units/unit.js';
import { isUnfit } from '../../rules/units/wrecks.js';
import { mapOfMms } from './mmsMap.js';
import { designOn, type Shelf } from './shelf.js';

export interface SetUp {
  battle: Battle;
  /** What was left out, or plays as something else. */
  notes: string[];
}

const OPPOSITE: Record<Edge, Edge> = { north: 'south', east: 'west', south: 'north', west: 'east' };

/** Two different edges: those that the zones lie along, facing each other if they can, and else the map's far ends. */
function homeEdgesFor({ width, height }: Board, zones: Record<Side, Zone>): Record<Side, Edge> {
  const [ours, theirs] = [edgesOf(zones.players), edgesOf(zones.enemy)];
  const pairs = ours.flatMap((players) => theirs.map((enemy) => ({ players, enemy })));
  const [ourEdge, theirEdge] = [ours[0], theirs[0]];
  const players = ourEdge ?? (theirEdge ? OPPOSITE[theirEdge] : width > height ? 'west' : 'south');
  return (
    pairs.find((pair) => pair.enemy === OPPOSITE[pair.players]) ??
    pairs.find((pair) => pair.enemy !== pair.players) ?? { players, enemy: OPPOSITE[players] }
  );
}

function emptyBattle({ name, briefing, sides }: Mms, board: Board): Battle {
  const zones = { players: sides.players[0]?.zone ?? 'anywhere', enemy: sides.enemy[0]?.zone ?? 'anywhere' };
  const homeEdges = homeEdgesFor(board, zones);
  const own = SIDES.map((side) => [side, zoneOf({ zones, homeEdges }, side)] as const).filter(
    ([side, zone]) => zone !== homeEdges[side],
  );
  return newBattle({ name, briefing, board, homeEdges, zones: own.length > 0 ? Object.fromEntries(own) : undefined });
}

/** The unit after hits of 5 points from the front. One that would put it out of the fight is not struck. */
function afterBlows(battle: Battle, whole: Unit, blows: number, seed: string): Unit {
  const { dice } = diceCup(seed, 'damage');
  let unit = whole;
  for (let blow = 0; blow < blows; blow++) {
    const struck = copyUnit(unit);
    const fight = newFight({ ...battle, units: [struck] }, dice, () => {});
    strike(fight, struck, { points: 5, side: 'front', table: 'full' }, 5, { roll: dice(unit.id, 'damage'), by: null });
    if (isActive(struck) && !isUnfit(struck, struck.pilot.hits)) unit = struck;
  }
  return unit;
}

type Entry = Recruit & { id: string; source: MmsUnit };

interface Findings {
  problems: string[];
  notes: string[];
}

function entriesOn(shelf: Shelf, battle: Battle, mms: Mms, side: Side, seed: string, found: Findings): Entry[] {
  const entries: Entry[] = [];
  for (const { zone, units } of mms.sides[side])
    for (const source of units) {
      const { line, facing, arrives, harm } = source;
      const design = designOn(shelf, source.name);
      if (!design.ok) {
        found.problems.push(atLine(line, design.error));
        continue;
      }
      const { machine, notes } = harmed(design.value, harm);
      found.notes.push(...notes);
      if (isUnfit(machine, 0)) {
        found.notes.push(atLine(line, `${cited(source.name)} starts destroyed, so it is left out.`));
        continue;
      }
      const id = `${side === 'players' ? 'A' : 'B'}${entries.length + 1}`;
      const whole = newUnit(machine, { id, side, at: hexAt(1, 1), facing: 0, pilot: source.pilot });
      const unit = afterBlows(battle, whole, harm.blows, seed);
      const role = side === 'players' && machine.kind === 'mech' ? 'pc' : 'npc';
      entries.push({ id, source, side, zone, facing, arrives, machine: unit, pilot: unit.pilot, commander: { role } });
    }
  return entries;
}

/** MegaMek lets units share a hex and stand in buildings, so one may have to make do with the nearest. */
function hexFor(battle: Battle, { machine, source: { place, line, name } }: Entry, notes: string[]) {
  if (!place) return undefined;
  const { column, row } = place;
  if (column < 1 || row < 1 || column > battle.board.width || row > battle.board.height) {
    notes.push(atLine(line, `column ${column}, row ${row} is off the map, so ${cited(name)} starts with its faction.`));
    return undefined;
  }
  const wanted = hexAt(column, row);
  const fault = placementFault(battle, machine, wanted);
  const at = fault ? nearestFree(battle, machine, wanted) : wanted;
  if (fault && at) notes.push(atLine(line, `${fault} ${cited(name)} starts in ${hexName(at)}.`));
  return at;
}

/** The first faction's team is the players' side. `seed` draws its random mapsheets and rolls its random damage. */
export function setUpMms(
  shelf: Shelf,
  { mms, notes }: { mms: Mms; notes: readonly string[] },
  seed: string,
): Result<SetUp, string[]> {
  const map = mapOfMms(shelf, mms, seed);
  if (!map.ok) return refuseFile([map.error]);
  let battle = emptyBattle(mms, map.value.board);
  const found: Findings = { problems: [], notes: [] };
  const entries = SIDES.flatMap((side) => entriesOn(shelf, battle, mms, side, seed, found));
  // Those with a hex of their own go first, so that no other is deployed into it.
  for (const entry of entries.toSorted((a, b) => Number(!a.source.place) - Number(!b.source.place))) {
    const added = addUnit(battle, { ...entry, at: hexFor(battle, entry, found.notes) });
    if (added.ok) battle = added.value.battle;
    else found.problems.push(atLine(entry.source.line, added.error));
  }
  if (found.problems.length > 0) return refuseFile(found.problems);
  const sides = `The players are ${teamName(mms.sides.players)}, and the enemy is ${teamName(mms.sides.enemy)}.`;
  return ok({
    battle: inOrderOf(
      battle,
      entries.map(({ id }) => id),
    ),
    notes: [sides, ...shortened([...notes, ...found.notes]), ...shortened(map.value.notes)],
  });
}
