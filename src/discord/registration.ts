import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command, MessageCommand } from '../commands/define.js';
import type { Option } from '../commands/options.js';
import { clip, LIMITS } from '../game/message.js';
import { groupBy } from '../rules/lists.js';
import { required } from '../rules/result.js';

const DESCRIPTION_LENGTH = 100;
const STRING_LENGTH = 6000;
const SCOPE = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};
const TYPES = { boolean: OptionType.Boolean, user: OptionType.User, file: OptionType.Attachment } as const;

function optionOf(name: string, option: Option<unknown>): APIApplicationCommandBasicOption {
  const { type, choices, suggest, min, max } = option;
  const base = { name, description: clip(option.description, DESCRIPTION_LENGTH), required: option.required };
  const autocomplete = suggest && { autocomplete: true as const };
  if (type === 'integer') return { ...base, type: OptionType.Integer, min_value: min, max_value: max, ...autocomplete };
  if (type !== 'string') return { ...base, type: TYPES[type] };
  if (choices && choices.length <= LIMITS.choices)
    return { ...base, type: OptionType.String, choices: choices.map((value) => ({ name: value, value })) };
  // A suggestion's label may be sent in place of its value, and may be the longer.
  const longest = max && Math.min(suggest ? Math.max(max, LIMITS.choice) : max, STRING_LENGTH);
  return { ...base, type: OptionType.String, max_length: longest, ...autocomplete };
}

const leafOf = (name: string, { description, options }: Command) => ({
  name,
  description: clip(description, DESCRIPTION_LENGTH),
  options: Object.entries(options)
    .sort(([, a], [, b]) => Number(b.required) - Number(a.required))
    .map(([key, option]) => optionOf(key, option)),
});

/** The slash commands, as Discord takes it. It sets no default permissions, as a GM may be an ordinary member. */
export function registrationOf(
  commands: readonly Command[],
  groups: Record<string, string>,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const scope = { type: 1 as const, ...SCOPE };
  return [...groupBy(commands, ({ name }) => name.split(' ')[0] ?? name)].map(([name, members]) => {
    const bare = members.find((member) => member.name === name);
    if (bare) return { ...scope, ...leafOf(name, bare) };
    return {
      ...scope,
      name,
      description: required(groups[name], `description of /${name}`),
      options: members.map((member) => ({
        type: OptionType.Subcommand as const,
        ...leafOf(member.name.slice(name.length + 1), member),
      })),
    };
  });
}

export const messageRegistrationOf = (
  commands: readonly MessageCommand[],
): RESTPostAPIContextMenuApplicationCommandsJSONBody[] =>
  commands.map(({ name }) => ({ ...SCOPE, type: ApplicationCommandType.Message, name }));
