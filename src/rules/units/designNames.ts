// Clan mechs have two names: the Inner Sphere's Mad Cat is the Clans' Timber Wolf.

import { type Design, designName } from './design.js';

export type Named = Pick<Design, 'chassis' | 'model' | 'clanName'>;

/** Its own first. Older files give both as one, `Mad Cat (Timber Wolf)`. */
function chassisNames({ chassis, clanName }: Named): string[] {
  const [, one = chassis, other = clanName] = /^([^(]+?) ?\(([^()]+)\)$/.exec(chassis) ?? [];
  return other ? [...new Set([chassis, one, other, `${one} (${other})`, `${other} (${one})`])] : [chassis];
}

/** Each name of its chassis, with its model. */
export const fullNamesOf = (design: Named) =>
  chassisNames(design).map((chassis) => designName({ chassis, model: design.model }));

/** Its Clan name, unless its chassis' name already holds that. */
export const otherNameOf = ({ chassis, clanName }: Named) =>
  clanName &&
  !chassis
    .toLowerCase()
    .split(/ ?[()]/)
    .includes(clanName.toLowerCase())
    ? clanName
    : undefined;

const known = new WeakMap<Named, string[]>();

/** All that it answers to: its full names, its chassis' names and its model. */
export function namesOfDesign(design: Named): string[] {
  const names = known.get(design) ?? [...fullNamesOf(design), ...chassisNames(design), design.model];
  known.set(design, names);
  return names;
}
