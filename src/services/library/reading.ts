// A large library takes seconds to read, and the bot does not wait for it.

import type { Library } from './library.js';

/** Thrown by a look-up that only the whole library can answer. Ask again once it is `done`. */
export class StillReading extends Error {
  readonly done: Promise<unknown>;

  constructor(done: Promise<unknown>) {
    super('The library is still being read');
    this.done = done;
  }
}

/** Stands in until `done`. It offers what is bundled, and never says that a name is unknown. */
export function whileReading(bundled: Library, done: Promise<unknown>): Library {
  const wait = (): never => {
    throw new StillReading(done);
  };
  const library: Library = {
    ...bundled,
    design: (name) => bundled.design(name) ?? wait(),
    board: (name) => bundled.board(name) ?? wait(),
    faultsOf: wait,
    whyNot: wait,
    whole: wait,
    allowing: () => library,
  };
  return library;
}
