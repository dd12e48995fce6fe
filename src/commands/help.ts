import { COLOURS, type Embed, LIMITS } from '../game/message.js';
import { findByName, suggestByName } from '../language/names.js';
import { groupBy } from '../rules/lists.js';
import { escapeText, joined } from '../views/text.js';
import { ANYONE } from './access.js';
import { type Command, command } from './define.js';
import { TOPICS } from './helpTopics.js';
import { theOne } from './lookup.js';
import { optional, text } from './options.js';

const commandHelp = (each: Command): Embed => ({
  title: `/${each.name}`,
  description: joined(
    '\n',
    `${escapeText(each.description)}. For: ${each.access.who}.`,
    ...Object.entries(each.options).map(([key, { description, required, choices }]) =>
      joined(
        ' ',
        `\`${key}\`${required ? '' : ' (optional)'}: ${escapeText(description)}`,
        choices && `(${choices.join(', ')})`,
      ),
    ),
    each.example && `Example: \`${each.example}\``,
  ),
});

function commandList(commands: readonly Command[]): Embed {
  const byAccess = groupBy(commands, ({ access }) => access.who);
  const fields = [...byAccess].map(([who, group]) => ({
    name: `For ${who}`,
    value: group.map(({ name }) => `\`/${name}\``).join(' '),
  }));
  return { title: 'Commands', description: '`/help` with the name of a command explains its options.', fields };
}

const briefly = (commands: readonly Command[]): Embed => ({
  title: 'Commands',
  description: commands.map(({ name, description }) => `\`/${name}\`: ${escapeText(description)}`).join('\n'),
});

export const helpCommand = (commands: () => readonly Command[]) => {
  const topics = () => [...Object.keys(TOPICS), 'commands', ...commands().map(({ name }) => `/${name}`)];
  return command({
    name: 'help',
    description: 'How to play, and what each command does',
    access: ANYONE,
    options: {
      topic: optional(
        text('A topic, or a command', {
          suggest: (_context, typed) =>
            suggestByName(typed, topics(), (name) => [name], LIMITS.choices).map((name) => ({ name, value: name })),
        }),
      ),
    },
    run(_context, { topic: typed = 'start' }) {
      const match = findByName(typed, topics(), (each) => [each]);
      const several = 'ambiguous' in match ? commands().filter(({ name }) => match.ambiguous.includes(`/${name}`)) : [];
      if (several.length > 1) return { embeds: [{ ...briefly(several), color: COLOURS.plain }] };
      const name = theOne(match, typed, 'help on', escapeText);
      const [topic, named] = [TOPICS[name], commands().find((each) => `/${each.name}` === name)];
      const embed = topic
        ? { title: topic.title, description: topic.lines.join('\n\n') }
        : named
          ? commandHelp(named)
          : commandList(commands());
      return {
        embeds: [
          {
            ...embed,
            color: COLOURS.plain,
            footer: { text: `More with /help: ${[...Object.keys(TOPICS), 'commands'].join(', ')}` },
          },
        ],
      };
    },
  });
};
