import { randomUUID } from 'node:crypto';
import { seatsOf } from '../game/game.js';
import { type Embed, pictureType } from '../game/message.js';
import { idsSeenBy, latestVersion, type TableMessage } from '../store/tableMessages.js';
import { spansOf } from './markdown.js';
import { GM_ID, memberName } from './members.js';
import type { ShownEmbed, ShownFile, ShownMessage, Update } from './page/protocol.js';
import type { Table } from './table.js';

/** A page left open from another run, perhaps on another database, is sent everything again. */
const RUN = randomUUID();

const shownEmbed = (embed: Embed, picture: ShownFile | undefined): ShownEmbed => ({
  colour: embed.color,
  title: spansOf(embed.title),
  description: spansOf(embed.description),
  fields: (embed.fields ?? []).map(({ name, value, inline = false }) => ({
    name: spansOf(name),
    value: spansOf(value),
    inline,
  })),
  picture,
  footer: embed.footer?.text ?? '',
});

function shown(
  { id, at, prompt, refused, edited, message, files: stored }: TableMessage,
  member: string,
): ShownMessage {
  const { content, embeds = [], components = [], pings = [], leads = false } = message;
  const files = stored.map(({ id: fileId, name, description }) => ({ name, description, url: `/files/${fileId}` }));
  const picture = files.find(pictureType);
  // The page has room to show a picture large beside the words, so it goes in the last embed.
  const frames = picture && embeds.length === 0 ? [{}] : embeds;
  return {
    id,
    at,
    prompt,
    refused,
    edited,
    leads,
    pinged: pings.includes(member),
    content: spansOf(content),
    embeds: frames.map((embed) => shownEmbed(embed, embed === frames.at(-1) ? picture : undefined)),
    files: files.filter((file) => file !== picture),
    rows: components,
    form: message.form,
  };
}

/** The channel as one member sees it, with only the messages that have changed since an earlier update. */
export async function updateFor(table: Table, member: string, since: string): Promise<Update> {
  const [run, version] = since.split(' ');
  const game = table.game();
  const roleOf = (id: string) =>
    [...(id === GM_ID || game?.gms.includes(id) ? ['GM'] : []), ...(game ? seatsOf(game, id) : [])].join(', ');
  return {
    version: `${RUN} ${latestVersion(table.db)}`,
    me: memberName(member),
    members: [...new Set([...table.members(), member])].map((id) => ({ name: memberName(id), role: roleOf(id) })),
    ids: idsSeenBy(table.db, member),
    changed: table.seenBy(member, (run === RUN && Number(version)) || 0).map((message) => shown(message, member)),
    pinned: game?.status && game.battle.phase !== 'over' ? Number(game.status.messageId) : undefined,
    hint: await table.hint(member),
  };
}
