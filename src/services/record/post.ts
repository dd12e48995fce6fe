import type { Message } from '../../game/message.js';
import { type Address, enqueue } from '../../store/posts.js';
import { paginate } from '../../views/pages.js';
import type { App } from '../app.js';

/** Owes the channel a message, split over several if it is long. The last has the map or the replay of a revision. */
export function post(app: App, to: Address, message: Message, picture?: { map: number } | { replay: number }): void {
  const pages = paginate(message);
  for (const page of pages)
    enqueue(app.db, to, { kind: 'message', message: page, ...(page === pages.at(-1) && picture) });
}
