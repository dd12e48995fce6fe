import { DESIGNS_BY_ERA, ERAS, type Era } from '../content/eras.js';
import { sum } from '../rules/lists.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { pointsOf } from '../rules/units/battleValue.js';
import { classOf, type Design, designName } from '../rules/units/design.js';
import { type Pilot, pilotSchema } from '../rules/units/unit.js';
import { type Band, type Company, engagedFault, freeName, issueId, sameName, withBands } from './company.js';
import { eraFault, forcesOf } from './eras.js';
import { immovableFault } from './hardware.js';
import type { Deal } from './ledger.js';
import { type Money, mil, minus, share } from './money.js';
import { type Die, dieFor, type Given, pick, rollBandName, rollName, rollTemper } from './rolls.js';
import type { Temper } from './temper.js';

export const MAX_BAND_SIZE = 12;
/** At full strength, as many as fill a battle. */
export const MAX_HIRED_BANDS = 10;
/** Every command reads the whole company, so it remembers only so many bands. */
export const MAX_KNOWN_BANDS = 24;
/** A band that lost money signs again on 1d12 at or under this. */
export const FORGIVES_ON = 2;

export type Listed = { design: Design } & Given<Pick<Pilot, 'gunnery' | 'piloting'>>;

export const bandPoints = ({ force }: Band) => sum(force.map(({ design, pilot }) => pointsOf(design, pilot)));

/** The percentage that a band takes off after a job that paid. */
export const GOODWILL = 15;

/** Until its first contract, a company pays every band the list price. */
export const hasGoodwill = ({ lastJob }: Band, { contracts }: Company) =>
  contracts.length > 0 && lastJob !== null && lastJob.losses < lastJob.fee;

export function feeOf(band: Band, company: Company): Money {
  const { point, mercenaryShare } = company.prices;
  return share(share(bandPoints(band) * point, mercenaryShare), hasGoodwill(band, company) ? 100 - GOODWILL : 100);
}

export const isBurned = ({ lastJob }: Band) => lastJob !== null && lastJob.losses > lastJob.fee;

/** A burned band's answer, which stands until another battle has been fought. */
export const grudgeRoll = ({ seed, battles }: Company, band: Band) =>
  dieFor(seed, `${band.id}/after ${battles.length}`)('grudge', 12);

export const willSign = (company: Company, band: Band) => !isBurned(band) || grudgeRoll(company, band) <= FORGIVES_ON;

/** No pilot shares a name with anyone who might fight beside them. */
function forceOf({ people, bands }: Company, die: Die, list: readonly Listed[]): Band['force'] {
  const comrades = [...people, ...bands.flatMap(({ hired, force }) => (hired ? force : []))];
  const names = comrades.map(({ pilot }) => pilot.name);
  return list.map(({ design, ...skills }, place) => {
    const name = rollName(die, `pilot ${place}`, names);
    names.push(name);
    return { design, pilot: pilotSchema.parse({ ...skills, name }) };
  });
}

const mechsUpTo = (heaviest: number) => (design: Design) => design.kind === 'mech' && classOf(design) <= heaviest;

/** The hall always has something cheap, something middling and something dear. */
const STALLS = [
  { stocks: ({ kind }: Design) => kind === 'vehicle', fewest: 2 },
  { stocks: mechsUpTo(1), fewest: 1 },
  { stocks: mechsUpTo(2), fewest: 1 },
  { stocks: mechsUpTo(3), fewest: 2 },
];
/** Gunnery by 1d6; Piloting is one worse. */
const HALL_GUNNERY = [5, 4, 4, 4, 4, 3];

/** Every era has its own row of stalls. No two bands in the hall share an id or a name, so either says which is meant. */
function stallsOf({ seed, battles }: Company) {
  const names: string[] = [];
  return ERAS.flatMap((era) => STALLS.map((stall) => ({ era, ...stall }))).map((stall, place) => {
    const die = dieFor(seed, `hall ${battles.length}/${place}`);
    const name = freeName(rollBandName(die), names);
    names.push(name);
    return { ...stall, id: `H${place + 1}`, name, die };
  });
}

/** Strangers looking for work until the next battle is settled. Their ids are H1, H2…, until they are hired. */
export function hallOf(company: Company, eras: readonly Era[] = [forcesOf(company.era)[0]]): Band[] {
  return stallsOf(company)
    .filter(
      ({ era, name }) =>
        eras.includes(era) &&
        forcesOf(company.era).includes(era) &&
        !company.bands.some((band) => sameName(band.name, name)),
    )
    .map(({ era, stocks, fewest, id, name, die }) => {
      const gunnery = pick(die, 'skill', HALL_GUNNERY);
      const list = Array.from({ length: fewest - 1 + die('size', 2) }, (_, place) => ({
        design: pick(die, `design ${place}`, DESIGNS_BY_ERA[era].filter(stocks)),
        gunnery,
        piloting: gunnery + 1,
      }));
      const temper = rollTemper(die, 'mercenary');
      return { id, name, force: forceOf(company, die, list), temper, hired: null, lastJob: null };
    });
}

/** Old hands, and then strangers of these eras. */
export const forHire = (company: Company, eras: readonly Era[] = ERAS) => [...company.bands, ...hallOf(company, eras)];

const makeUp = (list: readonly { design: Design }[]) =>
  list
    .map(({ design }) => designName(design))
    .sort()
    .join();

/**
 * The band for a list that the GM typed. A known name is that band with a new force. With no name,
 * a list that was hired before is the same band again, so that no grudge is shed by accident.
 */
export function bandFor(company: Company, list: readonly Listed[], name: string | undefined): Result<Band> {
  const fault = list.map(({ design }) => immovableFault(design) ?? eraFault(design, company.era)).find(Boolean);
  if (fault) return refuse(fault);
  if (list.length > MAX_BAND_SIZE)
    return refuse(`A band has at most ${MAX_BAND_SIZE} units. Hire the rest as another.`);
  const known = company.bands.findLast((band) =>
    name ? sameName(band.name, name) : makeUp(band.force) === makeUp(list),
  );
  const die = dieFor(company.seed, known?.id ?? issueId(company, 'M')[0]);
  const force = forceOf(company, die, list);
  if (known) return ok({ ...known, force });
  const taken = [...company.bands, ...hallOf(company)].map((band) => band.name);
  const temper = rollTemper(die, 'mercenary');
  return ok({ id: '', name: name ?? freeName(rollBandName(die), taken), force, temper, hired: null, lastJob: null });
}

/** The band that a new one would push off the books: the first not under contract, and one with a grudge last of all. */
function crowdedOut({ bands }: Company): Band | undefined {
  const idle = bands.length < MAX_KNOWN_BANDS ? [] : bands.filter(({ hired }) => !hired);
  return idle.find((band) => !isBurned(band)) ?? idle[0];
}

export function hireBand(
  before: Company,
  offer: Band,
  given: Given<Temper & { player: string; price: Money }> = {},
): Result<Deal & { band: Band; forgotten: Band | undefined }> {
  const { name, lastJob, temper } = offer;
  if (offer.hired) {
    return refuse(
      `${name} is under contract already, and has not been paid twice. For a second band, give a new name.`,
    );
  }
  if (lastJob && !willSign(before, offer)) {
    return refuse(
      `${name} will not sign: ${lastJob.battle} cost them ${mil(lastJob.losses)} on a fee of ${mil(lastJob.fee)}. They rolled ${grudgeRoll(before, offer)} on 1d12, and needed ${FORGIVES_ON} or less. Ask again after the next battle.`,
    );
  }
  if (before.bands.filter(({ hired }) => hired).length >= MAX_HIRED_BANDS)
    return refuse(`A company has at most ${MAX_HIRED_BANDS} bands under contract. Release one with /company dismiss.`);
  const isKnown = before.bands.some((known) => known.id === offer.id);
  const forgotten = isKnown ? undefined : crowdedOut(before);
  const kept = { ...before, bands: before.bands.filter((known) => known !== forgotten) };
  const [id, company] = isKnown ? [offer.id, kept] : issueId(kept, 'M');
  const fee = given.price ?? feeOf(offer, company);
  const band: Band = {
    ...offer,
    id,
    hired: { fee, player: given.player ?? null },
    temper: {
      nature: given.nature ?? temper.nature,
      discipline: given.discipline ?? temper.discipline,
      morale: given.morale ?? temper.morale,
    },
  };
  const memo = `Hired ${name}, mercenaries, for one battle`;
  return ok({
    company: withBands(company, band),
    band,
    forgotten,
    entry: { kind: 'mercenaries', amount: minus(fee), memo },
  });
}

/** They keep their fee. */
export function releaseBand(company: Company, band: Band): Result<Deal> {
  const fault = engagedFault(company, band);
  if (fault) return refuse(fault);
  if (!band.hired) return refuse(`${band.name} is not under contract.`);
  return ok({
    company: withBands(company, { ...band, hired: null }),
    entry: { kind: 'dismissal', amount: 0, memo: `Released ${band.name}, who keep their fee` },
  });
}
