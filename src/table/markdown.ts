import { rules, SimpleMarkdown } from 'discord-markdown-parser';
import { memberName } from './members.js';
import type { Block, Span, Style } from './page/protocol.js';

type Rule = (typeof rules)[string];
type Node = ReturnType<ReturnType<typeof SimpleMarkdown.parserFor>>[number];

/** The library's own rules take only Discord's numeric ids. */
const user: Rule = {
  order: 0,
  match: (source) => /^<@([\w-]{1,40})>/.exec(source),
  parse: ([, id]) => ({ id }),
};

const channel: Rule = {
  order: 0,
  match: (source) => /^<#[\w-]{1,40}>/.exec(source),
  parse: () => ({}),
};

const bullet: Rule = {
  order: 0,
  match: (source, { prevCapture }) =>
    !prevCapture || prevCapture[0].endsWith('\n') ? /^ *[-*] +([^\n]+)(\n|$)/.exec(source) : null,
  parse: ([, text = ''], parse, state) => ({ content: parse(text, state) }),
};

/** Links stay text, since the table leads nowhere off the machine. */
const LEFT_AS_TEXT = ['url', 'autolink', 'role', 'emoji', 'twemoji', 'everyone', 'here', 'guildNavigation'];
const kept = Object.entries(rules).filter(([name]) => !LEFT_AS_TEXT.includes(name));
const parse = SimpleMarkdown.parserFor({ ...Object.fromEntries(kept), user, channel, bullet });

const KINDS: Record<string, Style | Block> = {
  strong: 'strong',
  em: 'em',
  underline: 'underline',
  strikethrough: 'strikethrough',
  spoiler: 'spoiler',
  inlineCode: 'code',
  codeBlock: 'codeBlock',
  heading: 'heading',
  subtext: 'subtext',
  blockQuote: 'quote',
  bullet: 'bullet',
};

function spansOfNode(node: Node): Span[] {
  if (node.type === 'br' || node.type === 'newline') return ['\n'];
  if (node.type === 'user') return [{ kind: 'mention', spans: [`@${memberName(node.id)}`] }];
  if (node.type === 'channel') return [{ kind: 'mention', spans: ['#practice-table'] }];
  if (node.type === 'slashCommand') return [{ kind: 'mention', spans: [`/${node.fullName}`] }];
  if (node.type === 'timestamp') return [{ kind: 'time', at: 1000 * node.timestamp, format: node.format ?? 'f' }];
  const spans = Array.isArray(node.content) ? merged(node.content) : [String(node.content ?? '')];
  const kind = KINDS[node.type];
  return kind ? [{ kind, spans }] : spans;
}

function merged(nodes: Node[]): Span[] {
  const spans: Span[] = [];
  for (const span of nodes.flatMap(spansOfNode)) {
    const last = spans.at(-1);
    if (typeof span === 'string' && typeof last === 'string') spans[spans.length - 1] = last + span;
    else spans.push(span);
  }
  return spans;
}

/** Discord's Markdown, with its escapes and mentions resolved. */
export const spansOf = (markdown = ''): Span[] => (markdown ? merged(parse(markdown, { inline: true })) : []);
