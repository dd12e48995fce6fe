import { leaderOf } from '../../battle/command/muster.js';
import { type Battle, commanderOf } from '../../battle/state/state.js';
import { allHexes, distanceToEdge, EDGES } from '../../rules/board/board.js';
import { distance, hexName } from '../../rules/board/hex.js';
import { foesOf, friendsOf } from '../../rules/field.js';
import { minBy } from '../../rules/lists.js';
import { escortOf } from '../../rules/objectives.js';
import { designName } from '../../rules/units/design.js';
import { fullNamesOf } from '../../rules/units/designNames.js';
import { isVtol, type Unit } from '../../rules/units/unit.js';
import type { Named, OrderContext } from './units.js';

/** The battle as this unit sees it. Its orders come from its leader, or from its own pilot. */
export function contextFor(battle: Battle, unit: Unit): OrderContext {
  const named = (units: Unit[]) =>
    units
      .toSorted((a, b) => distance(unit.at, a.at) - distance(unit.at, b.at))
      .map(
        (other): Named => ({
          id: other.id,
          name: designName(other.design),
          aliases: fullNamesOf(other.design).slice(1),
          pilot: other.pilot.name,
          kind: other.kind === 'vehicle' ? (isVtol(other) ? 'vtol' : 'tank') : other.kind,
          boss: commanderOf(battle, other.id).role === 'boss',
        }),
      );
  const ownVoice = commanderOf(battle, unit.id).role === 'pc';
  return {
    foes: named(foesOf(battle, unit)),
    friends: named([...friendsOf(battle, unit), unit]),
    self: unit.id,
    speaker: (!ownVoice && leaderOf(battle, unit)) || undefined,
    ownVoice,
    machine: unit,
  };
}

/** The grammar knows no map, so "the north edge" is put as its nearest hex, or as the objective that lies there. */
export const withEdgesPlaced = (battle: Battle, unit: Unit, words: string) =>
  words.replace(/\b(?:the )?(north|east|south|west)(?:ern)? (?:map )?edge\b/gi, (whole, name: string) => {
    const edge = EDGES.find((each) => each === name.toLowerCase());
    if (!edge) return whole;
    if (escortOf(battle, unit.id)?.edge === edge) return 'the objective';
    const along = allHexes(battle.board).filter((hex) => distanceToEdge(battle.board, hex, edge) === 0);
    return hexName(minBy(along, (hex) => distance(hex, unit.at)) ?? unit.at);
  });
