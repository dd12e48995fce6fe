import type { Reply } from '../game/message.js';
import type { Context } from './context.js';
import type { Option, OptionValues } from './options.js';

export type { Caller, Context } from './context.js';

/** Checked on every call, autocomplete and button. */
export interface Access {
  /** For the command reference: "anyone", "players", "GM". */
  who: string;
  /** Throws a Refusal. */
  check(context: Context): void;
}

/** A handler runs inside one transaction. Slow work is returned as a function, which runs after the commit. */
export type Answer = Reply | (() => Promise<Reply>);

export interface Command {
  /** `move`, or `battle new`. */
  name: string;
  description: string;
  access: Access;
  options: Record<string, Option<unknown>>;
  /** A line of `/help`, such as `/move path:FFRFFFF`. */
  example?: string;
  /** Whether, given these options, it changes nothing and answers at once with a form. */
  opensForm?(given: Record<string, unknown>): boolean;
  run(context: Context, options: Record<string, unknown>): Answer;
}

/** Registration, autocomplete, `/help`, the practice table and the command reference all derive from this. */
export function command<O extends Record<string, Option<unknown>>>(
  definition: Omit<Command, 'options' | 'run'> & {
    options: O;
    run(context: Context, options: OptionValues<O>): Answer;
  },
): Command {
  return definition;
}

/** What a button, menu or form does. `args` come from its id, and `values` are what was picked or written. */
export interface Action {
  name: string;
  access: Access;
  run(context: Context, args: string[], values: string[]): Answer;
}

/** A post in the channel, as a message command is given it. */
export interface Post {
  authorId: string;
  content: string;
}

/** An entry in a post's Apps menu. */
export interface MessageCommand {
  name: string;
  /** For the manual. Discord takes none. */
  description: string;
  access: Access;
  run(context: Context, post: Post): Answer;
}
