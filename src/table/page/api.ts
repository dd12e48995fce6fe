import type { Sent, Suggestions, Update } from './protocol.js';

export const UNREACHABLE = 'The practice table is not answering. Start it again, and this page will carry on.';

/** Throws an Error whose message is for the player. */
async function ask<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`/api/${path}`, init).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const post = <T>(path: string, body: object) =>
  ask<T>(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

export const fetchUpdate = (as: string, since: string) => ask<Update>(`channel?${new URLSearchParams({ as, since })}`);

export const fetchSuggestions = (as: string, line: string) => post<Suggestions>('suggest', { as, line });

export const sendPress = (as: string, messageId: number, customId: string, values: string[]) =>
  post<Sent>('press', { as, messageId, customId, values });

export function sendLine(as: string, line: string, file: File | undefined): Promise<Sent> {
  const body = new FormData();
  body.set('as', as);
  body.set('line', line);
  if (file) body.set('file', file);
  return ask('send', { method: 'POST', body });
}
