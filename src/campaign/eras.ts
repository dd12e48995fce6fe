import { z } from 'zod';
import type { Era } from '../content/eras.js';
import { BUNDLED_DESIGNS } from '../content/units/bundled.js';
import { type Design, designName } from '../rules/units/design.js';

export const campaignEraSchema = z.enum(['3025', '3039', '3050', '3067', 'any']);
export type CampaignEra = z.infer<typeof campaignEraSchema>;

/** The last year whose machines an era has, and the generated forces and halls that lie within it, its own first. */
const SPANS: Record<CampaignEra, { last: number; forces: readonly [Era, ...Era[]] }> = {
  3025: { last: 3025, forces: ['3025'] },
  3039: { last: 3039, forces: ['3025'] },
  3050: { last: 3059, forces: ['3050', '3025', 'clan'] },
  3067: { last: 3067, forces: ['3067', '3025', '3050', 'clan'] },
  any: { last: Number.POSITIVE_INFINITY, forces: ['3025', '3050', '3067', '3075', 'clan'] },
};
/** However old a Clan design is, nobody in the Inner Sphere saw one before this. */
const CLAN_INVASION = 3049;

/** A design whose file gives no year belongs to every era. */
const firstSeen = ({ year = 0, clan }: Design) => (clan ? Math.max(year, CLAN_INVASION) : year);

export const isOfEra = (design: Design, era: CampaignEra) => firstSeen(design) <= SPANS[era].last;

export const eraFault = (design: Design, era: CampaignEra): string | null =>
  isOfEra(design, era)
    ? null
    : `The ${designName(design)} is of ${firstSeen(design)}, and this campaign's era is ${era}. The GM can change that with /campaign play.`;

export const forcesOf = (era: CampaignEra) => SPANS[era].forces;

export const forcesFault = (forces: Era | undefined, era: CampaignEra): string | null =>
  forces === undefined || forcesOf(era).includes(forces)
    ? null
    : `This campaign's era is ${era}, so choose ${forcesOf(era).join(' or ')}. The GM can change that with /campaign play.`;

/** The bundled mechs and vehicles that foes field and the quartermaster buys. With no era set, none is newer than `owned`. */
export function stockOf(era: CampaignEra, owned: readonly Design[]): Design[] {
  const last = era === 'any' ? Math.max(SPANS[3025].last, ...owned.map(firstSeen)) : SPANS[era].last;
  return BUNDLED_DESIGNS.filter(
    (design) => (design.kind === 'mech' || design.kind === 'vehicle') && firstSeen(design) <= last,
  );
}
