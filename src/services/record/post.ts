import type { Message } from '../../game/message.js';
import { type Address, enqueue } from '../../store/posts.js';
import { paginate } from '../../views/pages.js';
import type { App } from '../app.js';

/** Owes the channel a message, split over several if it is long. `map` puts that revision's map on the last. */
export function post(app: App, to: Address, message: Message, map?: number): void {
  const pages = paginate(message);
  for (const page of pages) {
    enqueue(app.db, to, { kind: 'message', message: page, ...(page === pages.at(-1) && map !== undefined && { map }) });
  }
}
