import type { Button, Form, Row, Select } from '../../game/message.js';
import { make } from './dom.js';

export type OnPress = (customId: string, values: string[]) => void;

const STYLES: Record<Button['style'], string> = { 1: 'primary', 2: 'plain', 3: 'good', 4: 'danger' };

const button = ({ label, style, custom_id, disabled = false }: Button, press: OnPress) =>
  make('button', { className: `press ${STYLES[style]}`, disabled, onclick: () => press(custom_id, []) }, label);

const words = ({ label, description }: Select['options'][number]) => [label, make('small', {}, description)];

function singleChoices({ options }: Select, pick: (values: string[]) => void): HTMLElement[] {
  return options.map((option) =>
    make('button', { className: 'choice', onclick: () => pick([option.value]) }, ...words(option)),
  );
}

function multipleChoices(menu: Select, pick: (values: string[]) => void): HTMLElement[] {
  const { options, min_values: least = 1, max_values: most = 1 } = menu;
  const boxes = options.map(({ value, default: checked = false }) =>
    make('input', { type: 'checkbox', value, checked, onchange: () => allowDone() }),
  );
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const done = make('button', { className: 'press primary', onclick: () => pick(ticked()) }, 'Done');
  const allowDone = () => {
    done.disabled = ticked().length < least || ticked().length > most;
  };
  allowDone();
  return [...options.map((each, index) => make('label', { className: 'choice' }, boxes[index], ...words(each))), done];
}

function menuOf(menu: Select, press: OnPress): HTMLElement {
  const chosen = menu.options.filter((option) => option.default).map(({ label }) => label);
  const summary = make('summary', {}, chosen.join(', ') || menu.placeholder || 'Make a selection');
  const details = make('details', { className: 'menu' }, summary);
  const pick = (values: string[]) => {
    details.open = false;
    press(menu.custom_id, values);
  };
  details.ontoggle = () => details.open && details.scrollIntoView({ block: 'nearest' });
  details.append(...((menu.max_values ?? 1) > 1 ? multipleChoices : singleChoices)(menu, pick));
  return details;
}

export const rowOf = ({ components }: Row, press: OnPress) =>
  make(
    'div',
    { className: 'row' },
    ...components.map((control) => (control.type === 2 ? button(control, press) : menuOf(control, press))),
  );

export function formOf({ customId, label, value, max }: Form, press: OnPress): HTMLElement {
  const box = make('textarea', { value, maxLength: max, rows: 6, required: true });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    press(customId, [box.value]);
  };
  const submit = make('button', { className: 'press primary' }, 'Submit');
  return make('form', { className: 'form', onsubmit }, make('label', {}, label, box), submit);
}
