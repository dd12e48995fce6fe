import { fetchSuggestions } from './api.js';
import { byId, make } from './dom.js';
import type { Sent, Suggestion, Suggestions } from './protocol.js';

const NO_SUGGESTIONS: Suggestions = { title: '', items: [] };

export const awaitsMore = (line: string) => /[ :]$/.test(line);

/** The command line, with its suggestions, its history and its attached file. */
export function createComposer(
  member: () => string,
  send: (line: string, file: File | undefined) => Promise<Sent | undefined>,
) {
  const input = byId('line', HTMLInputElement);
  const picker = byId('file', HTMLInputElement);
  const attached = byId('attached', HTMLButtonElement);
  const popup = byId('popup', HTMLElement);
  const list = byId('suggestions', HTMLElement);
  const history: string[] = [];
  let recalled = 0;
  let items: Suggestion[] = [];
  let selected = -1;
  let asked = 0;

  function select(index: number): void {
    selected = index;
    for (const [each, option] of [...list.children].entries()) option.ariaSelected = String(each === index);
    list.children[index]?.scrollIntoView({ block: 'nearest' });
    input.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
  }

  function show(suggestions: Suggestions): void {
    asked++;
    items = suggestions.items;
    popup.hidden = !suggestions.title;
    input.ariaExpanded = String(!popup.hidden);
    byId('popup-title', HTMLElement).textContent = suggestions.title;
    const options = items.map((item, index) =>
      make(
        'div',
        { id: `suggestion-${index}`, role: 'option', onclick: () => choose(item) },
        item.label,
        make('small', {}, item.detail),
      ),
    );
    list.replaceChildren(...options);
    select(-1);
  }

  async function suggest(): Promise<void> {
    const mine = ++asked;
    selected = -1;
    const suggestions = await fetchSuggestions(member(), input.value).catch(() => NO_SUGGESTIONS);
    if (mine === asked) show(suggestions);
  }

  function fill(line: string): void {
    input.value = line;
    input.focus();
    input.scrollLeft = input.scrollWidth;
    if (awaitsMore(line)) void suggest();
    else show(NO_SUGGESTIONS);
  }

  function choose({ line, upload }: Suggestion): void {
    fill(line);
    if (upload) picker.click();
  }

  function showFile(): void {
    const name = picker.files?.[0]?.name;
    attached.hidden = name === undefined;
    attached.textContent = `× ${name}`;
  }

  function detach(): void {
    picker.value = '';
    showFile();
  }

  async function submit(): Promise<void> {
    const line = input.value.trim();
    if (!line) return;
    input.value = '';
    show(NO_SUGGESTIONS);
    if (history.at(-1) !== line) history.push(line);
    recalled = history.length;
    const file = picker.files?.[0];
    // A file goes with one line only: if it stayed after a refusal, it would spoil the next.
    detach();
    const sent = await send(line, file);
    // A line that failed comes back selected, to be mended or typed over.
    if ((!sent || sent.refused) && input.value === '') {
      input.value = line;
      input.setSelectionRange(0, line.length);
    }
  }

  function step(by: 1 | -1): void {
    if (items.length > 0) {
      select(selected < 0 && by < 0 ? items.length - 1 : (selected + by + items.length) % items.length);
      return;
    }
    recalled = Math.max(0, Math.min(history.length, recalled + by));
    input.value = history[recalled] ?? '';
  }

  input.oninput = suggest;
  input.onblur = () => show(NO_SUGGESTIONS);
  input.onkeydown = (event) => {
    const item = items[event.key === 'Tab' && !event.shiftKey ? Math.max(0, selected) : selected];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') step(event.key === 'ArrowDown' ? 1 : -1);
    else if (event.key === 'Escape') show(NO_SUGGESTIONS);
    else if (item && (event.key === 'Tab' || event.key === 'Enter')) choose(item);
    else return;
    event.preventDefault();
  };
  // Keeps the focus in the command line.
  popup.onmousedown = (event) => event.preventDefault();
  picker.onchange = () => {
    showFile();
    input.focus();
  };
  attached.onclick = detach;
  byId('attach', HTMLButtonElement).onclick = () => picker.click();
  byId('composer', HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };

  return { fill, input };
}
