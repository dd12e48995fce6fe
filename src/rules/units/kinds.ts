import type { Design } from './design.js';

/** What a kind of unit can do. Ask here, not which kind it is. */
interface Traits {
  buildsHeat: boolean;
  /** It has no arcs, so no target is outside the forward one. */
  firesAllRound: boolean;
  /** Turning costs it nothing, and moving does not spoil its aim. */
  nimble: boolean;
  moves: boolean;
  /** It kicks, punches, pushes and jumps on foes. */
  brawls: boolean;
  charges: boolean;
  /** It has a pilot who can be wounded, black out and eject. */
  piloted: boolean;
  /** Its Piloting skill is ever rolled against. */
  steered: boolean;
  /** Its commander rolls Discipline and Morale. */
  hasNerves: boolean;
  /** It can be one of an auxiliary unit. */
  auxiliary: boolean;
  /** The degrees to either side of straight ahead from which a shot hits its front. */
  front: number;
}

const [Y, N] = [true, false];

// biome-ignore format: a table
const KINDS: Record<Design['kind'], Traits> = {
  mech:     { buildsHeat: Y, firesAllRound: N, nimble: N, moves: Y, brawls: Y, charges: Y, piloted: Y, steered: Y, hasNerves: Y, auxiliary: N, front: 90 },
  vehicle:  { buildsHeat: N, firesAllRound: N, nimble: N, moves: Y, brawls: N, charges: Y, piloted: N, steered: Y, hasNerves: Y, auxiliary: Y, front: 30 },
  infantry: { buildsHeat: N, firesAllRound: Y, nimble: Y, moves: Y, brawls: N, charges: N, piloted: N, steered: N, hasNerves: Y, auxiliary: Y, front: 30 },
  turret:   { buildsHeat: N, firesAllRound: Y, nimble: N, moves: N, brawls: N, charges: N, piloted: N, steered: N, hasNerves: N, auxiliary: N, front: 30 },
};

export const traitsOf = ({ kind }: Pick<Design, 'kind'>): Traits => KINDS[kind];
