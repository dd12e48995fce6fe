import { ABILITIES, type AbilityName } from '../rules/units/abilities.js';
import type { Pilot } from '../rules/units/unit.js';

const named = ({ favourite }: Pilot, name: AbilityName) =>
  name === 'Old Faithful' && favourite ? `${name} (${favourite})` : name;

/** Empty for a pilot with none. */
export const abilityNames = (pilot: Pilot) => (pilot.abilities ?? []).map((name) => named(pilot, name)).join(', ');

export const abilityLines = (pilot: Pilot) =>
  (pilot.abilities ?? []).map((name) => `${named(pilot, name)}: ${ABILITIES[name].does}`);
