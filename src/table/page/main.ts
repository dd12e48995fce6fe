import { fetchUpdate, sendLine, sendPress, UNREACHABLE } from './api.js';
import { awaitsMore, createComposer } from './composer.js';
import { byId, make } from './dom.js';
import { loadPictures, messageOf } from './message.js';
import type { Hint, Sent, Update } from './protocol.js';
import { noteButton, notePlace, toEnd, toReply, toStart } from './scroll.js';

const POLL_MS = 1000;
/** While a command is in hand, so that its text shows before its picture is drawn. */
const BUSY_POLL_MS = 150;
const FIRST_MEMBER = 'kai';

const channel = byId('messages', HTMLElement);
const notice = byId('notice', HTMLElement);
const toStatus = byId('to-status', HTMLButtonElement);

/** Kept for each tab, so that two tabs can be two players. */
let member = sessionStorage.getItem('member') ?? FIRST_MEMBER;
let shown: Update | undefined;
let refreshing = Promise.resolve();
let acting: Promise<unknown> = Promise.resolve();
let inHand = 0;
/** The latest report or verdict to have arrived since the member last did anything. */
let lead: number | undefined;

const composer = createComposer(
  () => member,
  (line, file) => act((as) => sendLine(as, line, file)),
);

function warn(error: unknown): undefined {
  notice.hidden = error === undefined;
  notice.textContent = error instanceof Error ? error.message : '';
}

const elementOf = (id: number | undefined) => document.getElementById(`message-${id}`);

function showMessages({ ids, changed, me }: Update): void {
  const kept = new Set(ids.map(elementOf));
  for (const element of channel.querySelectorAll('article')) if (!kept.has(element)) element.remove();
  for (const message of changed) {
    const element = messageOf(message, me, (customId, values) => {
      const pressed = message.rows.flatMap((row) => row.components).find((each) => each.custom_id === customId);
      const keepButton = pressed?.type === 2 ? noteButton(elementOf(message.id), pressed.label) : undefined;
      if (inHand === 0) void act((as) => sendPress(as, message.id, customId, values), { keepButton });
    });
    const old = elementOf(message.id);
    if (old) old.replaceWith(element);
    else channel.insertBefore(element, elementOf(ids.find((id) => id > message.id && elementOf(id))));
  }
}

function memberButton({ name, role }: Update['members'][number], index: number): HTMLElement {
  const face = make('span', { className: 'face', ariaHidden: 'true' }, [...name][0]);
  face.style.background = `hsl(${(30 + index * 137) % 360} 55% 38%)`;
  return make(
    'button',
    { className: 'member', ariaPressed: String(name === member), onclick: () => become(name) },
    face,
    make('span', { className: 'name' }, name),
    make('span', { className: 'role' }, role.toLowerCase() !== name && role),
  );
}

function hintButton({ as, line, aside }: Hint['lines'][number]): HTMLElement {
  const offer = async () => {
    if (awaitsMore(line)) await become(as).then(() => composer.fill(line));
    else if (inHand === 0) await act(() => sendLine(as, line, undefined), { aside });
  };
  return make('button', { onclick: offer }, as === member ? line : `${as}: ${line}`);
}

function show(update: Update): void {
  const isNews = (id: number) => (shown ? id > Math.max(0, ...shown.ids) : update.pinned === undefined);
  const arrived = update.changed.findLast(({ id, leads }) => leads && isNews(id));
  const differs = (part: keyof Update) => JSON.stringify(update[part]) !== JSON.stringify(shown?.[part]);
  member = update.me;
  sessionStorage.setItem('member', member);
  const keepPlace = notePlace();
  showMessages(update);
  if (differs('me') || differs('members'))
    byId('members', HTMLElement).replaceChildren(...update.members.map(memberButton));
  if (differs('me') || differs('hint'))
    byId('hint', HTMLElement).replaceChildren(update.hint.text, ...update.hint.lines.map(hintButton));
  composer.input.placeholder = `Type / for commands, as ${member}`;
  toStatus.hidden = !elementOf(update.pinned);
  if (notice.textContent === UNREACHABLE) warn(undefined);
  shown = update;
  lead = arrived?.id ?? lead;
  if (arrived) toStart(elementOf(arrived.id));
  else keepPlace();
}

/** One at a time, so that an old answer never lands on a newer one. */
function refresh(as?: string): Promise<void> {
  refreshing = refreshing.then(async () => {
    const name = as ?? member;
    const update = await fetchUpdate(name, name === shown?.me ? shown.version : '').catch(warn);
    if (!update) return;
    await loadPictures(update.changed);
    show(update);
  });
  return refreshing;
}

function become(name: string): Promise<unknown> {
  acting = acting.then(() => refresh(name)).then(toEnd);
  return acting;
}

interface Manner {
  /** The page stays with its member, whoever spoke. */
  aside?: boolean | undefined;
  keepButton?: ReturnType<typeof noteButton> | undefined;
}

/** Lines, presses and changes of member happen in the order that they were made. */
async function act(
  request: (as: string) => Promise<Sent>,
  { aside, keepButton }: Manner = {},
): Promise<Sent | undefined> {
  inHand++;
  document.body.ariaBusy = 'true';
  const done = acting.then(async () => {
    warn(undefined);
    lead = undefined;
    const watch = setInterval(refresh, BUSY_POLL_MS);
    const sent = await request(member).catch(warn);
    clearInterval(watch);
    await refresh(aside && !sent?.refused ? undefined : sent?.as);
    const place = elementOf(lead);
    const reply = elementOf(sent?.id);
    if (place) toStart(place);
    else if (!reply) toEnd();
    else if (!keepButton?.(reply)) toReply(reply);
    return sent;
  });
  acting = done;
  const sent = await done;
  document.body.ariaBusy = String(--inHand > 0);
  return sent;
}

toStatus.onclick = () => elementOf(shown?.pinned)?.scrollIntoView({ block: 'end' });

byId('newcomer', HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  const name = byId('newcomer-name', HTMLInputElement);
  warn(undefined);
  if (name.value.trim()) void become(name.value);
  name.value = '';
};

// On a phone this would raise the keyboard over the map.
if (matchMedia('(pointer: fine)').matches) composer.input.focus();

for (;;) {
  await refresh();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
