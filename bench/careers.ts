// One company's career, with the computer on both sides and a plain spending policy. It is the campaign benchmark's job.

import { playOn } from '../src/battle/forecast.js';
import { feeOf, forHire, hireBand } from '../src/campaign/bands.js';
import { settleAndDebrief } from '../src/campaign/careers/debrief.js';
import { train } from '../src/campaign/careers/training.js';
import { assetsOf, type Company, companySchema } from '../src/campaign/company.js';
import { EFFORT, type Prepared, prepareMission, withMission } from '../src/campaign/contracts/balance.js';
import {
  type Difficulty,
  difficultySchema,
  type MissionKind,
  ODDS,
  openContractOf,
} from '../src/campaign/contracts/contract.js';
import { likeliestHelp } from '../src/campaign/contracts/help.js';
import { lineUpOf } from '../src/campaign/contracts/lineUp.js';
import { sign } from '../src/campaign/contracts/offers.js';
import { strengthOfAll } from '../src/campaign/contracts/strength.js';
import { deploy, marchersOf } from '../src/campaign/deployment.js';
import { sell } from '../src/campaign/hardware.js';
import { MIL, type Money } from '../src/campaign/money.js';
import { enlist, hireRetainer, ransom } from '../src/campaign/people.js';
import { DEFAULT_PRICES, priceOf, STARTING_FUNDS } from '../src/campaign/prices.js';
import { Books, outfit, remount } from '../src/campaign/quartermaster.js';
import { repairCost } from '../src/campaign/repairs.js';
import { dieFor, pick } from '../src/campaign/rolls.js';
import { DESIGNS_OF_3025 } from '../src/content/units/successionWars.js';
import { DEFAULT_RULES } from '../src/rules/houseRules.js';
import { sum } from '../src/rules/lists.js';
import { required } from '../src/rules/result.js';
import { pointsOf } from '../src/rules/units/battleValue.js';
import { isWreck } from '../src/rules/units/wrecks.js';

const MISSIONS = 12;
/** The policy keeps a lance, and so much in hand. It hires a band when the forecast is this far under the contract's odds. */
const POLICY = { lance: 4, reserve: 15 * MIL, shortHanded: 0.1 };
const STARTING_MECHS = DESIGNS_OF_3025.filter(
  (design) => design.kind === 'mech' && pointsOf(design) >= 8 && pointsOf(design) <= 14,
);

function founded(seed: string, players: number): Books {
  const home = { channelId: '', gameId: 0 };
  const company = companySchema.parse({
    name: 'Benchmark',
    gms: [],
    seed,
    home,
    rules: DEFAULT_RULES,
    prices: DEFAULT_PRICES,
  });
  const books = new Books(company, STARTING_FUNDS);
  for (let player = 1; player <= players; player++)
    books.strike(
      enlist(books.company, `player ${player}`, {}, pick(dieFor(seed, 'mechs'), String(player), STARTING_MECHS)),
    );
  return books;
}

/** Its funds, and its machines at their price less their repairs. */
const worthOf = ({ company: { assets, prices }, balance }: Books): Money =>
  balance + sum(assets.map(({ machine }) => priceOf(machine.design, prices) - repairCost(machine, prices)));

function spend(books: Books): void {
  outfit(books);
  const spare = (balance: Money) => balance - POLICY.reserve;
  const retainers = () => books.company.people.filter(({ role }) => role === 'pilot');
  for (const person of retainers()) if (spare(books.balance) > 0) books.strike(ransom(books.company, person));
  const serving = () => books.company.people.filter(({ status }) => status === 'serving');
  const mountAll = () => {
    for (const person of serving()) {
      if (assetsOf(books.company, person).every(({ machine }) => isWreck(machine))) remount(books, person, spare);
    }
  };
  mountAll();
  while (
    serving().length < POLICY.lance &&
    spare(books.balance) > 10 * MIL &&
    books.strike(hireRetainer(books.company, 'pilot', {}))
  )
    mountAll();
  for (const asset of books.company.assets.filter(({ crew }) => crew === null)) {
    const deal = sell(books.company, asset);
    if (deal.ok && deal.value.entry.amount > 0) books.strike(deal);
  }
  outfit(books);
  for (const person of serving())
    books.strike(train(books.company, person, person.pilot.piloting > 4 ? 'Piloting' : 'Gunnery'));
}

/** The books after a mission, fought with a band from the hall or without. */
function fought(before: Books, prepared: Prepared, id: number, seed: string, bandName?: string) {
  const books = new Books(withMission(before.company, prepared, id), before.balance);
  let { battle } = prepared;
  const offer = forHire(books.company).find(({ name }) => name === bandName);
  if (offer && books.strike(hireBand(books.company, offer))) {
    const band = required(
      books.company.bands.find(({ hired }) => hired),
      'band',
    );
    const field = { id, channelId: '', battle, seats: prepared.seats, practice: false };
    const deployed = deploy(books.company, field, marchersOf(band));
    if (!deployed.ok) throw new Error(deployed.error);
    [books.company, battle] = [deployed.value.company, deployed.value.field.battle];
  }
  const ended = playOn(battle, seed);
  const pay = required(openContractOf(books.company), 'contract').pay;
  const { settlement, debrief } = settleAndDebrief(books.company, { id, battle: ended, pay }, books.balance, null);
  const income = sum([...settlement.entries, debrief.entry ?? { amount: 0 }].map(({ amount }) => amount));
  return {
    books: new Books(debrief.company, books.balance + income),
    won: ended.outcome?.winner === 'players',
    rounds: ended.round,
  };
}

export interface Fought {
  kind: MissionKind;
  /** As forecast, without mercenaries. */
  odds: number;
  /** The enemy's strength over the company's. */
  ratio: number;
  won: boolean;
  rounds: number;
  /** The milliseconds that it took to set up. */
  time: number;
  isShortHanded: boolean;
  hired: boolean;
  /** The same mission with the same seed, played both ways. Undefined when the band was beyond the company's means. */
  help: { odds: number; won: boolean; wonWithout: boolean; gain: Money } | undefined;
}

export interface Career {
  missions: Fought[];
  isBroke: boolean;
  /** Its worth at the end over its worth at the start. */
  growth: number;
  /** The battles after which a founder first could train, and the best Gunnery at the end. */
  firstLesson: number | undefined;
  bestGunnery: number;
  rematches: number;
}

const hasTrained = ({ people }: Company) => people.some(({ experience, earned }) => experience < earned);

export function playCareer(asked: {
  seed: string;
  players: number;
  difficulty: Difficulty;
  forecasts: number;
}): Career {
  const { seed, players, difficulty, forecasts } = asked;
  let books = founded(seed, players);
  const start = worthOf(books);
  const missions: Fought[] = [];
  let firstLesson: number | undefined;
  for (spend(books); missions.length < MISSIONS && lineUpOf(books.company).marchers.length > 0; spend(books)) {
    if (hasTrained(books.company)) firstLesson ??= missions.length;
    if (!openContractOf(books.company))
      books.strike(sign(books.company, difficultySchema.options.indexOf(difficulty) + 1));
    const began = performance.now();
    const set = prepareMission(books.company, '', { ...EFFORT, battles: forecasts });
    if (!set.ok) throw new Error(set.error);
    const time = performance.now() - began;
    const prepared = set.value;
    const { kind, odds, fielded } = prepared.mission;
    const enemy = openContractOf(books.company)?.force.filter(({ place }) => Object.values(fielded).includes(place));
    const [id, dice] = [missions.length + 1, `${seed} ${missions.length}`];
    const alone = fought(books, prepared, id, dice);
    const help = likeliestHelp(books.company, odds, prepared.strength);
    const helped =
      help && feeOf(help.band, books.company) <= books.balance
        ? fought(books, prepared, id, dice, help.band.name)
        : undefined;
    const isShortHanded = odds < ODDS[difficulty] - POLICY.shortHanded;
    const played = (isShortHanded && helped) || alone;
    missions.push({
      kind,
      odds,
      ratio: strengthOfAll(enemy ?? []) / prepared.strength,
      won: played.won,
      rounds: played.rounds,
      time,
      isShortHanded,
      hired: played !== alone,
      help: help &&
        helped && {
          odds: help.odds,
          won: helped.won,
          wonWithout: alone.won,
          gain: worthOf(helped.books) - worthOf(alone.books),
        },
    });
    ({ books } = played);
  }
  const { people, contracts } = books.company;
  return {
    missions,
    isBroke: lineUpOf(books.company).marchers.length === 0,
    growth: worthOf(books) / start,
    firstLesson,
    bestGunnery: Math.min(...people.map(({ pilot }) => pilot.gunnery)),
    rematches: contracts.filter(({ boss }) => boss.returns > 0).length,
  };
}
