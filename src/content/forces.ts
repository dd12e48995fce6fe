import seedrandom from 'seedrandom';
import { addUnit, roomFault } from '../battle/edits/setup.js';
import type { Battle } from '../battle/state/state.js';
import { minBy, sum } from '../rules/lists.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { pointsOf } from '../rules/units/battleValue.js';
import type { Design } from '../rules/units/design.js';
import { newMachine } from '../rules/units/machine.js';
import type { Side, UnitId } from '../rules/units/unit.js';
import { DESIGNS_BY_ERA, type Era } from './eras.js';

export const FORCE_MIXES = ['mechs', 'combined', 'vehicles'] as const;
export type ForceMix = (typeof FORCE_MIXES)[number];

/** The kinds that each mix takes in turn, and what one of its units usually costs. */
const RECIPES: Record<ForceMix, { kinds: Design['kind'][]; usual: number }> = {
  mechs: { kinds: ['mech'], usual: 10 },
  combined: { kinds: ['mech', 'vehicle', 'vehicle', 'mech', 'infantry'], usual: 6.5 },
  vehicles: { kinds: ['vehicle'], usual: 5.5 },
};

const DRAWS = 200;
const MOST_UNITS = 60;
const MOST_IN_A_GROUP = 3;

export interface ForceRequest {
  points: number;
  seed: string;
  mix: ForceMix;
  /** 3025 unless given. */
  era?: Era | undefined;
  /** By default, as many as suit the budget. */
  count?: number | undefined;
  /** The round in which the force arrives; by default at once. */
  arrives?: number | undefined;
  skills?: { gunnery: number; piloting: number } | undefined;
}

/** How many times dearer an era's units of these kinds are than those of 3025. */
function dearness(era: Era, kinds: readonly Design['kind'][]): number {
  const usualIn = (designs: readonly Design[]) =>
    sum(
      kinds.map((kind) => {
        const costs = designs.filter((design) => design.kind === kind).map((design) => pointsOf(design));
        return sum(costs) / costs.length;
      }),
    );
  return usualIn(DESIGNS_BY_ERA[era]) / usualIn(DESIGNS_BY_ERA[3025]);
}

/** Bundled units only, so that a seed gives the same force on every host. It is never over budget. */
export function generateForce({ points, seed, mix, era = '3025', count, skills }: ForceRequest): Result<Design[]> {
  const random = seedrandom(`force ${mix} ${seed}.`);
  const { kinds, usual } = RECIPES[mix];
  const priced = DESIGNS_BY_ERA[era].map((design) => ({ design, cost: pointsOf(design, skills) }));
  const size = count ?? Math.min(MOST_UNITS, Math.max(1, Math.round(points / (usual * dearness(era, kinds)))));
  const shelves = Array.from({ length: size }, (_, place) => kinds[place % kinds.length])
    // Platoons all cost about the same, so they come first and leave the rest to use up the budget.
    .sort((a, b) => Number(b === 'infantry') - Number(a === 'infantry'))
    .map((kind) => priced.filter(({ design }) => design.kind === kind));
  const cheapest = shelves.map((shelf) => Math.min(...shelf.map(({ cost }) => cost)));
  if (sum(cheapest) > points) return refuse(`That force needs at least ${sum(cheapest)} points.`);

  const draw = () => {
    let left = points;
    const designs = shelves.flatMap((shelf, place) => {
      const affordable = shelf.filter(({ cost }) => cost <= left - sum(cheapest.slice(place + 1)));
      const aim = (left / (size - place)) * (0.5 + random());
      const pick = minBy(affordable, ({ cost }) => Math.abs(cost - aim) + 3 * random());
      left -= pick?.cost ?? 0;
      return pick?.design ?? [];
    });
    return { designs, left };
  };
  // Spend the budget first, and then have as few of a model as can be.
  const best = minBy(Array.from({ length: DRAWS }, draw), ({ designs, left }) => left * size - new Set(designs).size);
  return ok((best?.designs ?? []).toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind)));
}

const groupStem = (design: Design) =>
  design.kind === 'infantry'
    ? 'Infantry'
    : design.kind !== 'vehicle'
      ? null
      : design.motive === 'vtol'
        ? 'Flight'
        : 'Troop';

/** Deploys a generated force on its home edge. Vehicles and platoons form auxiliary units of up to three. */
export function addForce(before: Battle, side: Side, request: ForceRequest): Result<{ battle: Battle; ids: UnitId[] }> {
  const designs = generateForce(request);
  if (!designs.ok) return designs;
  const full = roomFault(before, designs.value.length);
  if (full) return refuse(full);
  let battle = before;
  const ids: UnitId[] = [];
  const membersOf = ({ commanders }: Battle, name: string) =>
    Object.values(commanders).filter(({ group }) => group === name).length;
  const groupFor = (stem: string, number = 1): string => {
    const name = `${stem} ${number}`;
    const open = membersOf(before, name) === 0 && membersOf(battle, name) < MOST_IN_A_GROUP;
    return open ? name : groupFor(stem, number + 1);
  };
  for (const design of designs.value) {
    const stem = groupStem(design);
    const commander = { group: stem && groupFor(stem) };
    const { skills: pilot, arrives } = request;
    const added = addUnit(battle, { machine: newMachine(design), side, pilot, commander, arrives });
    if (!added.ok) return added;
    battle = added.value.battle;
    ids.push(added.value.id);
  }
  return ok({ battle, ids });
}
