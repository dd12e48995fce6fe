import type { Game } from '../game/game.js';
import { COLOURS, type Message } from '../game/message.js';
import { isActive, type UnitId } from '../rules/units/unit.js';
import { boldName } from './names.js';
import { recordFooter } from './report/report.js';
import { joined, plural, userText } from './text.js';

const BEYOND_REACH =
  "Messages already posted, files that people have exported and the host's backups are out of the bot's reach.";

export const privacyMessage = (keepDays: number | undefined): Message => ({
  embeds: [
    {
      title: 'What this bot stores',
      color: COLOURS.plain,
      description: joined(
        '\n\n',
        "The id and display name of each member who plays or runs a game; the ids of this server and its channels; and its battles and companies, with the orders, text and units that were given to them. It cannot read your chat. All of it is in one file on its host's machine.",
        keepDays === undefined
          ? 'It is kept until it is deleted here, even if the bot is removed from this server.'
          : `It is kept until it is deleted here, or until ${plural(keepDays, 'day')} after the bot is removed from this server.`,
        '`/privacy forget-me` removes your id and names. `/privacy delete-server`, for a member with Manage Server, deletes everything.',
        BEYOND_REACH,
      ),
    },
  ],
});

export const forgetWarning = (everywhere: boolean) =>
  joined(
    '\n',
    `**Remove your id and names from ${everywhere ? 'every server that this bot stores' : 'this server'}?** That cannot be undone.`,
    '- Your mechs are freed for `/join`. Until someone takes them, they follow their orders, then their ghosting instructions.',
    '- You stop being a GM. Where you were the only one, members with Manage Server take over.',
    '- Your characters stay in their companies with no player. Their names, and what you had them say, stay in the story.',
    `- ${BEYOND_REACH}`,
  );

export const deleteWarning = (battles: number, companies: number) =>
  joined(
    '\n',
    '**Delete everything that the bot stores of this server?** That cannot be undone.',
    `- That is ${plural(battles, 'battle')} and ${plural(companies, 'company', 'companies')} in all of its channels, those under way included, with their records and ledgers, and every member's id and name.`,
    '- To keep a copy, use `/battle export` and `/company export` first.',
    `- ${BEYOND_REACH}`,
  );

/** What the table must know when a player or a GM has had their data removed. It names nobody. */
export function vacancyMessage(game: Game, seats: readonly UnitId[]): Message | undefined {
  const freed = game.battle.units.filter((unit) => seats.includes(unit.id) && isActive(unit));
  const content = joined(
    '\n',
    ...freed.map(
      (unit) =>
        `${boldName(unit)} is free, as its player has left: take it with \`/join\`. Any orders that it has still stand; after those it follows its ghosting instructions.`,
    ),
    game.gms.length === 0 &&
      'This battle has no GM now. A member with Manage Server can run it, or name a GM with `/gm cogm`.',
  );
  return content ? { content } : undefined;
}

export const resealedMessage = (game: Game): Message => ({
  embeds: [
    {
      title: 'The record is sealed again',
      description: `A member's id was removed from the record of **${userText(game.battle.name)}**, which changed its hashes. No order, roll or result changed. To verify it, use the hash below or a later one.`,
      color: COLOURS.plain,
      footer: recordFooter(game),
    },
  ],
});
