// A contract's one enemy force: raised when it is signed, and drawn on for each mission.

import { minBy, sum } from '../../rules/lists.js';
import { required } from '../../rules/result.js';
import type { Design } from '../../rules/units/design.js';
import { newMachine } from '../../rules/units/machine.js';
import { type Pilot, pilotSchema } from '../../rules/units/unit.js';
import type { Company } from '../company.js';
import { stockOf } from '../eras.js';
import { type Die, pick, rollName, rollTemper } from '../rolls.js';
import { BOSS_PLACE, type Fighter, ODDS, type Offer } from './contract.js';
import { MOST_DEPLOYED } from './lineUp.js';
import { PAR, strengthOf, timesParFor } from './strength.js';

/** In missions' worth of strength: what it has besides its BOSS, and what it adds for each mission after the first. */
const DEPTH = { first: 1.1, later: 0.65 };
/** The share of one mission's strength that its BOSS is, at most. */
const BOSS_SHARE = 0.45;
const MOST_FIGHTERS = 30;
/** A machine's usual strength, and the fewest and most that share a mission's. */
const USUAL = { strength: 10, fewest: 2.5, most: 10 };
/** By 1d6. */
const GUNNERY = [5, 4, 4, 4, 4, 4];
const KINDS = ['mech', 'mech', 'mech', 'mech', 'vehicle', 'vehicle'] as const;

function designNear(die: Die, purpose: string, stock: readonly Design[], pilot: Pilot, strength: number): Design {
  const astray = (design: Design) => Math.abs(strengthOf({ machine: newMachine(design), pilot }) - strength);
  return pick(die, purpose, stock.toSorted((a, b) => astray(a) - astray(b)).slice(0, 3));
}

/** Each of a force is at most about this share of the best machine in stock, or all would be that one. */
const VARIETY = 0.75;

/** The steps of skill that the enemy's crews need, when machines alone cannot match a company. */
function edgeFor(mechs: readonly Design[], each: number): number {
  const bestWith = (edge: number) =>
    Math.max(
      ...mechs.map((design) =>
        strengthOf({ machine: newMachine(design), pilot: { gunnery: 4 - edge, piloting: 5 - edge } }),
      ),
    );
  return [0, 1, 2].find((edge) => VARIETY * bestWith(edge) >= each) ?? 3;
}

export function raiseForce(company: Company, { boss, strength, difficulty, missions }: Offer, die: Die): Fighter[] {
  const stock = stockOf(
    company.era,
    company.assets.map(({ machine }) => machine.design),
  );
  const ofKind = (kind: Design['kind']) => stock.filter((design) => design.kind === kind);
  const needed = strength * PAR.battle * timesParFor(ODDS[difficulty]);
  const each = needed / Math.max(USUAL.fewest, Math.min(USUAL.most, needed / USUAL.strength));
  const machine = newMachine(designNear(die, 'boss', ofKind('mech'), boss.pilot, BOSS_SHARE * needed));
  const edge = edgeFor(ofKind('mech'), each);
  const temper = { nature: 'unsure', discipline: 11, morale: 11 } as const;
  const force: Fighter[] = [{ place: BOSS_PLACE, machine, pilot: boss.pilot, temper, seen: false }];
  const names = [...company.people.map(({ pilot }) => pilot.name), ...boss.pilot.name.split(' ')];
  for (let left = needed * (DEPTH.first + DEPTH.later * (missions - 1)); left > 0 && force.length < MOST_FIGHTERS; ) {
    const place = force.length;
    const own: Die = (purpose, sides) => die(`${place}/${purpose}`, sides);
    const gunnery = pick(own, 'gunnery', GUNNERY) - edge;
    const pilot = pilotSchema.parse({ name: rollName(own, 'name', names), gunnery, piloting: gunnery + 1 });
    // Sizes vary, so that some mix of them comes near any strength.
    const wanted = each * (0.45 + own('size', 10) / 10);
    const design = designNear(own, 'design', ofKind(edge > 0 ? 'mech' : pick(own, 'kind', KINDS)), pilot, wanted);
    const fighter = { place, machine: newMachine(design), pilot, temper: rollTemper(own, 'retainer'), seen: false };
    force.push(fighter);
    names.push(pilot.name);
    left -= strengthOf(fighter);
  }
  return force;
}

/** With less than this share of what is wanted, the BOSS comes out early. */
const DESPERATE = 0.6;

/** Those who fight a mission: as near to `wanted` as can be, with the survivors of earlier missions first. */
export function muster(force: readonly Fighter[], wanted: number, isFinal: boolean): Fighter[] {
  const strengths = new Map(force.map((fighter) => [fighter, strengthOf(fighter)]));
  const totalOf = (some: readonly Fighter[]) => sum(some.map((fighter) => strengths.get(fighter) ?? 0));
  const rest = force.filter(({ place }) => place !== BOSS_PLACE).toSorted((a, b) => Number(b.seen) - Number(a.seen));
  const leaders =
    isFinal || totalOf(rest) < DESPERATE * wanted ? force.filter(({ place }) => place === BOSS_PLACE) : [];
  const chosen: Fighter[] = [];
  for (const fighter of rest) {
    if (leaders.length + chosen.length < MOST_DEPLOYED && totalOf([...leaders, ...chosen, fighter]) <= wanted)
      chosen.push(fighter);
  }
  const spare = rest.filter((fighter) => !chosen.includes(fighter));
  const hasRoom = leaders.length + chosen.length < MOST_DEPLOYED;
  const choices = [
    chosen,
    ...spare.flatMap((fighter) => [...(hasRoom ? [[...chosen, fighter]] : []), [...chosen.slice(0, -1), fighter]]),
  ].map((some) => [...leaders, ...some]);
  const fielded = choices.filter(({ length }) => length > 0);
  return required(
    minBy(fielded, (some) => Math.abs(totalOf(some) - wanted)),
    'enemy to muster',
  );
}
