import { dieFor, pick } from './rolls.js';
// What must be done before a mission, for a company with nobody to do it: everyone back, seated and repaired.

import type { Result } from '../rules/result.js';
import { isWreck } from '../rules/units/wrecks.js';
import { assignCrew } from './assignments.js';
import {
  type Asset,
  assetName,
  assetsOf,
  type Company,
  characterOf,
  crewOf,
  engagedFault,
  type Person,
} from './company.js';
import { stockOf } from './eras.js';
import { buy, repair, repairable, sell } from './hardware.js';
import type { Deal } from './ledger.js';
import type { Money } from './money.js';
import { enlist, ransom } from './people.js';
import { priceOf } from './prices.js';
import { repairCost, saleValue } from './repairs.js';

/** A company's deals, one after another, and the funds that they leave. */
export class Books {
  readonly deals: Deal[] = [];

  constructor(
    public company: Company,
    public balance: Money,
  ) {}

  /** Returns whether it could be made and paid for. */
  strike(deal: Result<Deal>): boolean {
    if (!deal.ok || (deal.value.entry.amount < 0 && this.balance + deal.value.entry.amount < 0)) return false;
    const { company, entry } = deal.value;
    this.deals.push({ company, entry });
    this.company = company;
    this.balance += entry.amount;
    return true;
  }
}

/** The most that it spends on a mech for someone who has none, in points. */
const MOST_POINTS = 13;
/** It picks among those that cost nearly as much as it can spend, or every company would end in one design. */
const NEARLY = 0.75;

const sparesOf = (company: Company) =>
  company.assets.filter((asset) => asset.crew === null && !asset.robot && !engagedFault(company, asset));

/** Sells machines that nobody crews, the least valuable first, until it has so much. It sells none if that cannot be reached. */
function raise(books: Books, wanted: Money, keep?: Asset): void {
  const worthOf = ({ machine }: Asset) => saleValue(machine, books.company.prices);
  const saleable = sparesOf(books.company).filter((asset) => asset.id !== keep?.id && worthOf(asset) > 0);
  if (saleable.reduce((all, asset) => all + worthOf(asset), books.balance) < wanted) return;
  for (const asset of saleable.toSorted((a, b) => worthOf(a) - worthOf(b)))
    if (books.balance < wanted) books.strike(sell(books.company, asset));
}

function seat(books: Books, person: Person, id: string): boolean {
  const asset = books.company.assets.find((each) => each.id === id);
  const seated = asset && assignCrew(books.company, person, asset);
  if (!asset || !seated?.ok) return false;
  const memo = `${person.pilot.name} takes over ${assetName(asset)}`;
  return books.strike({ ok: true, value: { company: seated.value, entry: { kind: 'assignment', amount: 0, memo } } });
}

const canFight = (company: Company, person: Person) =>
  assetsOf(company, person).some(({ machine }) => !isWreck(machine));

/** Their own wreck rebuilt, or else the best spare that `budget` can put right, or else a new mech. */
export function remount(books: Books, person: Person, budget: (balance: Money) => Money): boolean {
  const { prices, era, assets } = books.company;
  const bill = ({ machine }: Asset) => (isWreck(machine) ? repairCost(machine, prices) : 0);
  const spares = sparesOf(books.company).filter(({ machine }) => machine.kind === 'mech');
  const best = spares.toSorted((a, b) => priceOf(b.machine.design, prices) - priceOf(a.machine.design, prices));
  for (const asset of [...assetsOf(books.company, person), ...best]) {
    if (bill(asset) > Math.max(0, budget(books.balance))) continue;
    if (isWreck(asset.machine) && !books.strike(repair(books.company, asset))) continue;
    return asset.crew === person.id || seat(books, person, asset.id);
  }
  const mechs = stockOf(
    era,
    assets.map(({ machine }) => machine.design),
  ).filter(({ kind }) => kind === 'mech');
  const most = Math.min(budget(books.balance), MOST_POINTS * prices.point);
  const affordable = mechs.filter((each) => priceOf(each, prices) <= most);
  const dearest = Math.max(...affordable.map((each) => priceOf(each, prices)));
  const choices = affordable.filter((each) => priceOf(each, prices) >= NEARLY * dearest);
  const die = dieFor(books.company.seed, `remount ${books.company.battles.length}`);
  const design = choices.length > 0 ? pick(die, person.id, choices) : undefined;
  const bought = design && buy(books.company, design);
  return bought?.ok === true && books.strike(bought) && seat(books, person, bought.value.asset.id);
}

function bringBackPlayers(books: Books): void {
  for (const person of books.company.people.toReversed()) {
    const { role, player, status } = person;
    if (role !== 'pc' || player === null || characterOf(books.company, player)) continue;
    const isHeld = books.company.people.some(
      (other) => other.player === player && other.role === 'pc' && other.status === 'captured',
    );
    if (status === 'captured') {
      raise(books, books.company.prices.ransom);
      books.strike(ransom(books.company, person));
    } else if (!isHeld) books.strike(enlist(books.company, player, {}));
  }
}

function seatPlayers(books: Books): void {
  const unhorsed = () =>
    books.company.people.filter(
      (person) =>
        person.role === 'pc' &&
        person.status === 'serving' &&
        !engagedFault(books.company, person) &&
        !canFight(books.company, person),
    );
  for (const person of unhorsed()) {
    // The funds are shared between all who need a mech, and then go to whoever they can still seat.
    if (
      remount(books, person, (balance) => balance / unhorsed().length) ||
      remount(books, person, (balance) => balance)
    )
      continue;
    raise(books, CHEAPEST_POINTS * books.company.prices.point);
    if (remount(books, person, (balance) => balance)) continue;
    const lent = books.company.assets.find(
      (asset) =>
        asset.machine.kind === 'mech' && !isWreck(asset.machine) && crewOf(books.company, asset)?.role === 'pilot',
    );
    if (lent) seat(books, person, lent.id);
  }
}

/** What the cheapest bundled mech costs. */
const CHEAPEST_POINTS = 4;

/**
 * Players come first: a prisoner is ransomed, the dead have a successor, and each gets a mech. Then it repairs whatever
 * has a crew, while the funds last. It sells only spare machines, and only to get a player into the fight.
 */
export function outfit(books: Books): Books {
  bringBackPlayers(books);
  seatPlayers(books);
  const isPlayers = (asset: Asset) => Number(crewOf(books.company, asset)?.role === 'pc');
  const due = repairable(books.company).filter(({ crew, robot }) => crew !== null || robot);
  for (const asset of due.toSorted((a, b) => isPlayers(b) - isPlayers(a))) books.strike(repair(books.company, asset));
  return books;
}
