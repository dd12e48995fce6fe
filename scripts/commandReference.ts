import type { Command, MessageCommand } from '../src/commands/define.js';
import type { Option } from '../src/commands/options.js';
import { groupBy } from '../src/rules/lists.js';
import { joined } from '../src/views/text.js';

const usageOf = ({ name, options }: Command) =>
  [`/${name}`, ...Object.entries(options).map(([key, { required }]) => (required ? key : `[${key}]`))].join(' ');

function takes({ type, choices, min, max }: Option<unknown>): string {
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  return { string: 'text', integer: `${min} to ${max}`, boolean: 'true or false', user: 'a member', file: 'a file' }[
    type
  ];
}

function section(command: Command): string {
  const rows = Object.entries(command.options).map(
    ([name, option]) => `| \`${name}\` | ${takes(option)} | ${option.description.replaceAll('|', '\\|')} |`,
  );
  return joined(
    '\n\n',
    `### /${command.name}`,
    `${command.description}. For: ${command.access.who}.`,
    rows.length > 0 && `\`${usageOf(command)}\``,
    rows.length > 0 && ['| Option | Takes | Means |', '|---|---|---|', ...rows].join('\n'),
    command.example && `Example: \`${command.example}\``,
  );
}

/** docs/commands.md. */
export function commandReference(commands: readonly Command[], onPosts: readonly MessageCommand[]): string {
  const groups = groupBy(commands, ({ name }) => (name.includes(' ') ? `/${name.split(' ')[0]}` : 'Playing a round'));
  return `${joined(
    '\n\n',
    '# Commands',
    'Generated from the definitions in `src/commands` by `npm run docs`. `[x]` is optional. A unit is named by its map label (`A1`), its pilot or its model, in any case. [Typing](typing.md) has the forms of paths, weapons and plain-word orders.',
    "Every answer is private. A battle's GM is whoever made it, a co-GM that they name, or a member with Manage Server. The GM may also use the players' commands on any unit.",
    ...[...groups].flatMap(([heading, group]) => [`## ${heading}`, ...group.map(section)]),
    '## On a post',
    'Press and hold a post in Discord, or right-click it, and pick **Apps**.',
    ...onPosts.flatMap(({ name, description, access }) => [`### ${name}`, `${description}. For: ${access.who}.`]),
  )}\n`;
}
