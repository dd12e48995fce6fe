import type { Battle } from '../battle/state/state.js';
import { clip, LIMITS } from '../game/message.js';
import type { JammedArea, Link } from '../game/scene.js';
import { hexName } from '../rules/board/hex.js';
import { JAMMER_RANGE, jams } from '../rules/units/jamming.js';
import { linkedTo, networksOf } from '../rules/units/networks.js';
import { isActive, SIDES } from '../rules/units/unit.js';
import type { Marks } from './orders/reach.js';
import { joined, listOf } from './text.js';

export function ecmMarks({ units }: Battle): Marks {
  const areas = units
    .filter((unit) => isActive(unit) && jams(unit))
    .map(({ id, side, at }): JammedArea => ({ id, side, at }));
  if (areas.length === 0) return ['No ECM or jammer is covering any ground.', {}];
  const sources = listOf(areas.map(({ id, at }) => `${id} at ${hexName(at)}`));
  const words = `ECM and jammers reach ${JAMMER_RANGE} hexes, and hinder only the other side: ${sources}.`;
  return [clip(words, LIMITS.content), { subtitle: 'ECM and jammers', areas }];
}

/** From a master to each of its slaves, or between each pair of C3i peers. Members who have left the fight have none. */
function linksOf(battle: Battle): Link[] {
  return SIDES.flatMap((side) =>
    networksOf(battle, side).flatMap(({ master, members }) => {
      const present = members.filter(isActive);
      return (master ? [master] : present).flatMap((from) => {
        const reached = new Set(linkedTo(battle, from).map(({ id }) => id));
        const others = master ? present.filter((to) => to !== master) : present.slice(present.indexOf(from) + 1);
        return others.map(({ id }) => ({ side, from: from.id, to: id, cut: !reached.has(id) }));
      });
    }),
  );
}

/** With the ECM areas, which are what most often cuts a link. */
export function networkMarks(battle: Battle): Marks {
  const links = linksOf(battle);
  if (links.length === 0) return ['There is no C3 network on the field.', {}];
  const line = (heading: string, cut: boolean) => {
    const some = links.filter((link) => link.cut === cut);
    return some.length > 0 && `${heading}: ${some.map(({ from, to }) => `${from}–${to}`).join(', ')}.`;
  };
  const why =
    links.some(({ cut }) => cut) && "A foe's ECM cuts a link, as does a C3 computer that is lost or shut down.";
  const words = joined('\n', 'C3 networks, as the units stand now.', line('Cut', true), why, line('Linked', false));
  return [clip(words, LIMITS.content), { ...ecmMarks(battle)[1], subtitle: 'C3 networks', links }];
}
