import type { Button, Message, Select } from '../game/message.js';
import { quoted } from '../language/spelling.js';
import { ok, type Result, refuse } from '../rules/result.js';

export interface Press {
  customId: string;
  values: string[];
}

type Control = Button | Select;
type Fits = (name: string, typed: string) => boolean;

const plain = (text: string) => text.trim().replace(/\s+/g, ' ').toLowerCase();

/** A whole label in an old message is a surer match than part of one in a new message. */
const WAYS_TO_FIT: Fits[] = [
  (name, typed) => plain(name) === plain(typed),
  (name, typed) => plain(name).startsWith(plain(typed)),
  (name, typed) => plain(name).includes(plain(typed)),
];

const controlsOf = ({ components = [] }: Message): Control[] => components.flatMap((row) => row.components);

/** Each way in which the labels could be meant for this control, with its name. */
function readings(control: Control, labels: readonly string[], fits: Fits): (Press & { name: string })[] {
  const customId = control.custom_id;
  if (control.type === 2) {
    const typed = labels.join('; ');
    return typed === customId || fits(control.label, typed) ? [{ customId, values: [], name: control.label }] : [];
  }
  const wanted = labels[0] === customId ? labels.slice(1) : labels;
  const found = wanted.map((typed) =>
    control.options.filter(({ label, value }) => value === typed || fits(label, typed)),
  );
  if (found.length === 0 || found.some((options) => options.length === 0)) return [];
  const unsure = found.find((options) => options.length > 1);
  if (unsure) return unsure.map(({ label, value }) => ({ customId, values: [value], name: label }));
  return [{ customId, values: [...new Set(found.flat().map(({ value }) => value))], name: labels.join('; ') }];
}

/** Why Discord itself would not have sent this press, if it would not. */
export function faultIn({ customId, values }: Press, message: Message): string | undefined {
  if (customId === message.form?.customId) return undefined;
  const control = controlsOf(message).find((each) => each.custom_id === customId);
  if (!control) return 'That button is no longer there.';
  if (control.type === 2) return control.disabled ? `${quoted(control.label)} is greyed out for now.` : undefined;
  const { min_values: least = 1, max_values: most = 1, options } = control;
  if (!values.every((value) => options.some((option) => option.value === value))) return 'That is not on the menu.';
  const count = least === most ? most : `${least} to ${most}`;
  return values.length < least || values.length > most ? `Pick ${count} from that menu.` : undefined;
}

/** The press as its maker would describe it. */
export function describePress({ customId, values }: Press, message: Message): string {
  if (customId === message.form?.customId) return 'press Submit';
  const control = controlsOf(message).find((each) => each.custom_id === customId);
  if (control?.type !== 3) return `press ${control?.label ?? customId}`;
  const labels = control.options.filter(({ value }) => values.includes(value)).map(({ label }) => label);
  return `pick ${labels.join('; ')}`;
}

/** The button or menu choices that the labels name, in the newest message that has them. */
export function findPress(labels: readonly string[], messages: readonly Message[]): Result<Press> {
  for (const fits of WAYS_TO_FIT) {
    for (const message of messages.toReversed()) {
      const found = controlsOf(message).flatMap((control) => readings(control, labels, fits));
      if (found.length > 1) return refuse(`That could be ${found.map(({ name }) => `"${name}"`).join(' or ')}.`);
      if (!found[0]) continue;
      const { customId, values } = found[0];
      const fault = faultIn({ customId, values }, message);
      return fault ? refuse(fault) : ok({ customId, values });
    }
  }
  return refuse(`You have no button or menu choice called ${quoted(labels.join('; '))}.`);
}
