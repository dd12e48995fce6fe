import type { Unit } from '../../rules/units/unit.js';

/** The unit as it is when nothing passing keeps it from firing. */
export const readied = (unit: Unit): Unit => ({
  ...unit,
  shutdown: false,
  unconscious: false,
  forfeitsFire: false,
  prone: false,
});
