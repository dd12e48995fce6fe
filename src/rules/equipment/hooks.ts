// The behaviour of items that figures cannot describe.
import { FAMILIES, type Hooks, type Profile, type ShotFacts } from './rows.js';

export const ANTI_MISSILE: Hooks = {
  intercept: ({ profile }) => (FAMILIES[profile.family].kind === 'missile' ? -4 : 0),
};

const isAimed = ({ family, pellets }: Profile) => FAMILIES[family].aimed && !pellets;

export const TARGETING_COMPUTER: Hooks = { toHit: ({ profile }) => (isAimed(profile) ? -1 : 0) };

export const ARTEMIS_BONUS = 2;
export const isGuided = ({ indirect, jammed }: ShotFacts) => !indirect && !jammed;

export const ARTEMIS_IV: Hooks = { cluster: (shot) => (isGuided(shot) ? ARTEMIS_BONUS : 0) };
export const ARTEMIS_V: Hooks = {
  cluster: (shot) => (isGuided(shot) ? 3 : 0),
  toHit: (shot) => (isGuided(shot) ? -1 : 0),
};

export const STEALTH: Hooks = {
  toBeHit: ({ band }, { stealthy }) => (stealthy ? band : 0),
  heat: ({ stealthy }) => (stealthy ? 10 : 0),
};

export const FERRO_LAMELLOR: Hooks = {
  damageTaken: ({ points, layer }) => (layer === 'armour' ? points - Math.ceil(points / 5) : points),
};

export const REFLECTIVE: Hooks = {
  damageTaken({ points, layer, cause }) {
    if (layer !== 'armour' || cause === 'other') return points;
    return cause === 'energy' ? Math.max(1, Math.floor(points / 2)) : 2 * points;
  },
};

export const COMPOSITE: Hooks = { damageTaken: ({ points, layer }) => (layer === 'structure' ? 2 * points : points) };

/** The heat from which triple-strength myomer works. */
export const MYOMER_HEAT = 9;
export const TRIPLE_STRENGTH: Hooks = {
  speed: ({ heat }) => (heat >= MYOMER_HEAT ? 2 : 0),
  strength: ({ heat }) => (heat >= MYOMER_HEAT ? 2 : 1),
};

export const CRAMPED: Hooks = { piloting: () => 1 };
