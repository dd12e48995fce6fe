import type { Munition } from '../equipment/rows.js';
import { capacityOf, reload, salvosIn, setSalvos } from './ammo.js';
import type { Machine } from './machine.js';

export interface Load {
  /** Its place among the design's mounts. */
  bin: number;
  munition: Munition;
}

/** A copy with other munitions. Each bin is left as full as it was, so one that is spent or shot away stays empty. */
export function rearmed<M extends Machine>(before: M, loads: readonly Load[]): M {
  const machine = { ...before };
  for (const { bin, munition } of loads) {
    const [left, most] = [salvosIn(machine, bin), capacityOf(machine, bin)];
    reload(machine, bin, munition);
    setSalvos(machine, bin, left === 0 ? 0 : Math.ceil((capacityOf(machine, bin) * left) / most));
  }
  return machine;
}
