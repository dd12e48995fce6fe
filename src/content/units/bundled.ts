import { designKey } from '../../formats/fileText.js';
import { type Design, designName } from '../../rules/units/design.js';
import { CLAN_DESIGNS } from './clans.js';
import { INNER_SPHERE_DESIGNS } from './innerSphere.js';
import { DESIGNS_OF_3025 } from './successionWars.js';

export const BUNDLED_DESIGNS: readonly Design[] = [...DESIGNS_OF_3025, ...INNER_SPHERE_DESIGNS, ...CLAN_DESIGNS];

/** A Clan mech answers to either of its names, or to both, as older force lists have it. */
const namesOf = ({ chassis, clanName, model }: Design) =>
  (clanName ? [chassis, clanName, `${chassis} (${clanName})`] : [chassis]).map((name) =>
    designName({ chassis: name, model }),
  );

const BY_NAME = new Map(BUNDLED_DESIGNS.flatMap((design) => namesOf(design).map((name) => [designKey(name), design])));

/** By chassis and model, ignoring case and punctuation. */
export const bundledDesign = (name: string): Design | undefined => BY_NAME.get(designKey(name));

/** Of several bundled models that a short name fits, it means the one of 3025: `Atlas` is the AS7-D. */
export function classicAmong(designs: readonly Design[]): Design | undefined {
  const [classic, ...others] = designs.filter((design) => DESIGNS_OF_3025.includes(design));
  return others.length === 0 && designs.every((design) => BUNDLED_DESIGNS.includes(design)) ? classic : undefined;
}
