import { LIMITS } from '../game/message.js';
import { suggestByName } from '../language/names.js';
import type { Machine } from '../rules/units/machine.js';
import { loadChoices } from '../views/bins.js';
import type { Context } from './define.js';
import { optional, text } from './options.js';

/** `machineIn` finds the machine from what has been typed into the command's other options. */
export const munitionOption = (machineIn: (context: Context, others: Record<string, string>) => Machine) =>
  optional(
    text('What to load, as in "inferno", "bin 2 cluster" or "LRM 15 semi-guided". Without it, see the bins', {
      max: 300,
      suggest: (context, typed, others) =>
        suggestByName(typed, loadChoices(machineIn(context, others)), ({ name }) => [name], LIMITS.choices),
    }),
  );
