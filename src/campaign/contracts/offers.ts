import { sum } from '../../rules/lists.js';
import { ok, type Result, refuse, required } from '../../rules/result.js';
import { newMachine } from '../../rules/units/machine.js';
import { pilotSchema } from '../../rules/units/unit.js';
import { type Company, crewOf, withContract } from '../company.js';
import type { Deal } from '../ledger.js';
import { type Money, share } from '../money.js';
import { type Die, dieFor, pick, rollName, shuffled } from '../rolls.js';
import {
  type Boss,
  type Contract,
  contractKindSchema,
  contractName,
  type Difficulty,
  difficultySchema,
  type Offer,
  openContractOf,
} from './contract.js';
import { nemesisOf, returning, STANDING_PAYS, standingWith, willEmploy, withGrudgeKept } from './employers.js';
import { MOST_DEPLOYED } from './lineUp.js';
import { BOSS_TITLES, EMPLOYERS, FOES, WORLDS } from './names.js';
import { raiseForce } from './opposition.js';
import { strengthOf } from './strength.js';

/** A mission's pay, as a percentage of the company's strength in points. */
const PAY: Record<Difficulty, number> = { easy: 33, standard: 53, hard: 82 };
/** An employer who keeps more of the salvage pays more, and bears more of the losses. In percent. */
const TERMS = [
  { pay: 110, salvageShare: 20, lossCover: 55 },
  { pay: 100, salvageShare: 50, lossCover: 45 },
  { pay: 90, salvageShare: 100, lossCover: 30 },
];
/** As percentages of a mission's pay. The bonus is for each mission that the contract has. */
const OBJECTIVE_PAY = 15;
const BONUS = 15;
/** Offers stand as shown until the company's strength has changed by more than this share. */
const DRIFT = 0.2;

/** With every crewed machine repaired: what an employer is hiring, and what an enemy prepares for. */
export function fullStrengthOf(company: Company): number {
  const strengths = company.assets.flatMap((asset) => {
    const crew = crewOf(company, asset);
    return crew || asset.robot ? strengthOf({ machine: newMachine(asset.machine.design), pilot: crew?.pilot }) : [];
  });
  return Math.round(sum(strengths.toSorted((a, b) => b - a).slice(0, MOST_DEPLOYED)));
}

/** The strength that the offers on the table were priced for, if they are still good. */
export function quotedStrength(company: Company): number | undefined {
  const { quote, contracts } = company;
  const isGood =
    quote?.round === contracts.length && Math.abs(fullStrengthOf(company) - quote.strength) <= DRIFT * quote.strength;
  return isGood ? quote.strength : undefined;
}

/** The company with offers on the table: those that are there, or else new ones for its strength today. */
export const withQuote = (company: Company): Company =>
  quotedStrength(company) === undefined
    ? { ...company, quote: { round: company.contracts.length, strength: fullStrengthOf(company) } }
    : company;

const rounded = (amount: Money): Money => Math.round(amount / 100) * 100;

function newBoss(die: Die, company: Company): Boss {
  const taken = [...company.people, ...company.contracts.map(({ boss }) => boss)].map(
    ({ pilot }) => pilot.name.split(' ').at(-1) ?? '',
  );
  const name = `${pick(die, 'title', BOSS_TITLES)} ${rollName(die, 'boss', taken)}`;
  const pilot = pilotSchema.parse({ name, gunnery: 3, piloting: 4, tactics: die('tactics', 2) });
  return { pilot, origin: `C${company.contracts.length + 1}`, returns: 0, grudge: null, fate: 'unmet' };
}

/** An easy, a standard and a hard one. They stay the same until a contract is signed. */
export function offersOf(company: Company): Offer[] {
  const { seed, contracts, prices } = company;
  const strength = quotedStrength(company) ?? fullStrengthOf(company);
  const die = dieFor(seed, `offers ${contracts.length}`);
  const willing = EMPLOYERS.filter((each) => willEmploy(contracts, each));
  const employers = shuffled(die, 'employers', willing.length >= 3 ? willing : EMPLOYERS);
  const kinds = shuffled(die, 'kinds', contractKindSchema.options);
  const worlds = shuffled(die, 'worlds', WORLDS);
  const terms = shuffled(die, 'terms', TERMS);
  const lengths = shuffled(die, 'lengths', [2, 3, 4]);
  const nemesis = nemesisOf(contracts);
  // An old enemy is never the easy choice.
  const rematch = die('rematch', 2);
  return difficultySchema.options.map((difficulty, place): Offer => {
    const own = dieFor(seed, `offers ${contracts.length}/${place}`);
    const drawn = <T>(items: readonly T[]) => required(items[place], 'part of an offer');
    const [employer, kind, world, missions] = [drawn(employers), drawn(kinds), drawn(worlds), drawn(lengths)];
    const percentages = [
      PAY[difficulty],
      drawn(terms).pay,
      100 + STANDING_PAYS * standingWith(contracts, employer),
      prices.contractShare,
    ];
    const pay = rounded(percentages.reduce(share, strength * prices.point));
    const old = place === rematch ? nemesis : undefined;
    return {
      kind,
      difficulty,
      employer,
      world: world.name,
      terrain: world.terrain,
      foe: old?.foe ?? pick(own, 'foe', FOES[kind]),
      boss: old ? withGrudgeKept(returning(old.boss), company.people) : newBoss(own, company),
      missions,
      pay,
      objectivePay: rounded(share(pay, OBJECTIVE_PAY)),
      bonus: rounded(share(pay, BONUS * missions)),
      salvageShare: drawn(terms).salvageShare,
      lossCover: drawn(terms).lossCover,
      strength,
    };
  });
}

/** Why the company can look at no offers. */
export function offersFault(company: Company): string | null {
  const open = openContractOf(company);
  if (open)
    return `The company is under contract already, for ${contractName(open)}. Finish it with /contract next, or give it up with /contract abandon.`;
  return fullStrengthOf(company) > 0
    ? null
    : 'Nobody hires a company with no crewed machine. Begin with /company enlist, or seat a pilot with /company assign.';
}

/** Why the offers that were last shown cannot be signed. */
export const quoteFault = (company: Company): string | null =>
  company.quote?.round === company.contracts.length && quotedStrength(company) === undefined
    ? "The company's strength has changed since those offers were made, and so has their pay. Look again with /contract offers."
    : null;

/** `number` counts from 1. */
export function sign(company: Company, number: number): Result<Deal & { contract: Contract }> {
  const fault = offersFault(company) ?? quoteFault(company);
  if (fault) return refuse(fault);
  const offer = required(offersOf(company)[number - 1], `offer ${number}`);
  const id = `C${company.contracts.length + 1}`;
  const force = raiseForce(company, offer, dieFor(company.seed, `${id}/${number}`));
  const contract: Contract = {
    ...offer,
    id,
    status: 'open',
    force,
    forceSize: force.length,
    results: [],
    mission: null,
  };
  const memo = `Signed with ${offer.employer}, for ${contractName(offer)}`;
  return ok({ company: withContract(company, contract), contract, entry: { kind: 'signing', amount: 0, memo } });
}
