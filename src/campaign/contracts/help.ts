// What mercenaries would do for a mission's odds.

import { minBy } from '../../rules/lists.js';
import { newMachine } from '../../rules/units/machine.js';
import { hallOf, willSign } from '../bands.js';
import type { Band, Company } from '../company.js';
import { oddsWithHelp, RELIABILITY, strengthOfAll } from './strength.js';

/** The share of its own strength that a company most often wants to add: about a mech to a lance. */
const USUAL_HELP = 0.25;

export const bandStrength = ({ force }: Band) =>
  RELIABILITY.mercenary * strengthOfAll(force.map(({ design, pilot }) => ({ machine: newMachine(design), pilot })));

/** The band for hire that best suits a company of this strength, and the odds with it. */
export function likeliestHelp(
  company: Company,
  odds: number,
  strength: number,
): { band: Band; odds: number } | undefined {
  const free = [...hallOf(company), ...company.bands.filter((band) => !band.hired && willSign(company, band))];
  const band = minBy(free, (each) => Math.abs(bandStrength(each) - USUAL_HELP * strength));
  return band && { band, odds: oddsWithHelp(odds, strength, bandStrength(band)) };
}
