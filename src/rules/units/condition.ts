// What follows from a machine's design, its mounts' states and its lost locations changes about once a round,
// and is asked for hundreds of times.

import type { Design } from './design.js';
import type { Machine } from './machine.js';

/** One bit for each. Written out, as that is several times quicker than a loop over the names. */
export function lostLocations(machine: Machine): number {
  if (machine.kind !== 'mech') return 0;
  const { HD, CT, RT, LT, RA, LA, RL, LL } = machine.structure;
  return (
    (HD ? 0 : 1) |
    (CT ? 0 : 2) |
    (RT ? 0 : 4) |
    (LT ? 0 : 8) |
    (RA ? 0 : 16) |
    (LA ? 0 : 32) |
    (RL ? 0 : 64) |
    (LL ? 0 : 128)
  );
}

/** `workOut` must read nothing else of the machine, and its answer is shared. */
export function oncePerCondition<M extends Machine, V>(workOut: (machine: M) => V): (machine: M) => V {
  const known = new WeakMap<Machine['mounts'], { design: Design; lost: number; value: V }>();
  return (machine) => {
    const { design, mounts } = machine;
    const lost = lostLocations(machine);
    const last = known.get(mounts);
    if (last?.design === design && last.lost === lost) return last.value;
    const value = workOut(machine);
    known.set(mounts, { design, lost, value });
    return value;
  };
}
