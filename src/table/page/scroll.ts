import { byId } from './dom.js';

const scroller = byId('scroller', HTMLElement);

/** The scroller is reversed, so 0 is its end. */
export const toEnd = () => scroller.scrollTo({ top: 0 });

export const toStart = (message: Element | null) => message?.scrollIntoView({ block: 'start' });

/**
 * The scroller keeps its distance from the end, so what arrives below would carry off what is being read.
 * Call this before the channel changes, and its result afterwards. A reader at the end stays at the end.
 */
export function notePlace(): () => void {
  const { top } = scroller.getBoundingClientRect();
  const read = [...scroller.querySelectorAll('article')].find((each) => each.getBoundingClientRect().bottom > top + 1);
  if (!read || scroller.scrollTop > -1) return () => {};
  const before = read.getBoundingClientRect().top;
  return () => {
    const now = document.getElementById(read.id);
    if (now) scroller.scrollBy({ top: now.getBoundingClientRect().top - before });
  };
}

/**
 * Shows as much of the channel's end as leaves the start of a reply on the screen.
 * A panel's picture lies above its numbers, and may be left off so that they and its buttons are seen together.
 */
export function toReply(message: Element): void {
  const isPanel = message.matches(':has(.row):has(.words + .picture)');
  if (isPanel) message.scrollIntoView({ block: 'end' });
  else toEnd();
  reveal((isPanel && message.querySelector('.words')) || message);
}

function reveal(start: Element | null): void {
  if (start && start.getBoundingClientRect().top < scroller.getBoundingClientRect().top) toStart(start);
}

const buttonIn = (message: Element | null, label: string) =>
  [...(message?.querySelectorAll('.press') ?? [])].find(({ textContent }) => textContent === label);

/**
 * Call this when a panel's button is pressed, and its result with the rewritten panel. If that has the same button,
 * it is put back under the finger, as far as leaves the numbers on the screen. False if it has not.
 */
export function noteButton(panel: Element | null, label: string): (rewritten: Element) => boolean {
  const before = buttonIn(panel, label)?.getBoundingClientRect().top;
  return (rewritten) => {
    const button = rewritten.id === panel?.id && buttonIn(rewritten, label);
    if (!button || before === undefined) return false;
    scroller.scrollBy({ top: button.getBoundingClientRect().top - before });
    reveal(rewritten.querySelector('.words > :not(.title)'));
    return true;
  };
}
