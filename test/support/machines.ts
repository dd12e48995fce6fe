// A machine's damage and ammo, in the terms that a record sheet has them.

import { salvosIn, setSalvos } from '../../src/rules/units/ammo.js';
import { MECH_LOCATIONS, type MechLocation } from '../../src/rules/units/anatomy.js';
import type { MechDesign } from '../../src/rules/units/design.js';
import { mountAt, mountsFor, partOf } from '../../src/rules/units/layout.js';
import type { Machine } from '../../src/rules/units/machine.js';
import { criticalsOf } from '../../src/rules/units/mounts.js';

/** The salvos in each bin. */
export const ammoOf = (machine: Machine) => mountsFor(machine.design, 'ammo').map((bin) => salvosIn(machine, bin));

export function loadAmmo(machine: Machine, salvos: readonly number[]): void {
  for (const [place, bin] of mountsFor(machine.design, 'ammo').entries())
    setSalvos(machine, bin, salvos[place] ?? salvosIn(machine, bin));
}

/** What each slot of a location is for; undefined for an empty one. */
export const partsIn = (design: MechDesign, location: MechLocation) =>
  design.slots[location].map((mount) => (mount === null ? undefined : partOf(mountAt({ design }, mount))));

/** The machine, with its ammo and criticals laid out for `toMatchObject`. */
export const sheetOf = (machine: Machine) => ({
  ...machine,
  ammo: ammoOf(machine),
  criticals:
    machine.kind === 'mech'
      ? criticalsOf(machine).sort(
          (a, b) => MECH_LOCATIONS.indexOf(a.location) - MECH_LOCATIONS.indexOf(b.location) || a.slot - b.slot,
        )
      : [],
});
