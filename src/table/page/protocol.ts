/** What passes between the page and its server. Text arrives parsed, and the page only ever makes text nodes of it. */
import type { Form, Row } from '../../game/message.js';

export type Style = 'strong' | 'em' | 'underline' | 'strikethrough' | 'spoiler' | 'code' | 'mention';
export type Block = 'heading' | 'subtext' | 'quote' | 'bullet' | 'codeBlock';

export type Span =
  | string
  | { kind: Style | Block; spans: Span[] }
  /** `format` is one of Discord's letters. */
  | { kind: 'time'; at: number; format: string };

export interface ShownFile {
  name: string;
  url: string;
  description: string;
}

export interface ShownEmbed {
  colour: number | undefined;
  title: Span[];
  description: Span[];
  fields: { name: Span[]; value: Span[]; inline: boolean }[];
  picture: ShownFile | undefined;
  footer: string;
}

export interface ShownMessage {
  id: number;
  at: number;
  /** For a private reply, what its owner typed or pressed. */
  prompt: string | undefined;
  refused: boolean;
  edited: boolean;
  /** It begins a round's report, or tells who won. */
  leads: boolean;
  pinged: boolean;
  content: Span[];
  embeds: ShownEmbed[];
  files: ShownFile[];
  rows: Row[];
  form: Form | undefined;
}

export interface Hint {
  text: string;
  /** Lines to try, each perhaps as another member. After one that is an `aside`, the page stays with its own. */
  lines: { as: string; line: string; aside?: boolean }[];
}

/** The channel as one member sees it. */
export interface Update {
  /** Given back as `since`, to be sent only what has changed. */
  version: string;
  me: string;
  members: { name: string; role: string }[];
  /** Every message that is there, oldest first. */
  ids: number[];
  changed: ShownMessage[];
  /** The status post. */
  pinned: number | undefined;
  hint: Hint;
}

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line, once this is chosen. */
  line: string;
  /** Choosing it asks for a file. */
  upload?: boolean;
}

export interface Suggestions {
  title: string;
  items: Suggestion[];
}

export interface Sent {
  /** Who spoke, since a line may name another member. */
  as: string;
  /** The message that holds the reply. */
  id: number;
  refused: boolean;
}
