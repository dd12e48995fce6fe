// A step's text is hashed, and its hash posted, so it can never change. It therefore names members by alias.
import { randomBytes } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../database.js';
import { sha256 } from '../json.js';
import { aliases } from '../schema/battles.js';

export const FORMER_MEMBER = 'a former member';

/** With the salt, anyone can check whose an alias is. Without it, nobody can, even by trying every id. */
export interface Member {
  id: string;
  salt: string;
}

const ALIAS = '~[0-9a-f]{16}';
const ALIASES = new RegExp(String.raw`(?<=<@!?|"by":")${ALIAS}(?=\\*>|")`, 'g');
/** In the bot's own words or in a user's, where the brackets may be escaped. */
const MENTIONED = /(?<=<@!?)[\w-]+(?=\\*>)/g;

const causeSchema = z.object({ by: z.string().nullable() });

export const aliasOf = ({ id, salt }: Member) => `~${sha256(`${salt}\n${id}`).slice(0, 16)}`;

export const aliasesIn = (text: string): string[] => text.match(ALIASES) ?? [];

export const holdsMention = (text: string) => text.includes('<@');

/** Whether a step's JSON holds this id itself. */
export const namesMember = (text: string, userId: string) =>
  text.match(MENTIONED)?.includes(userId) || causeSchema.parse(JSON.parse(text)).by === userId;

export const membersOf = (db: Db, gameId: number): Member[] =>
  db.select({ id: aliases.userId, salt: aliases.salt }).from(aliases).where(eq(aliases.gameId, gameId)).all();

const newMember = (id: string): Member => ({ id, salt: randomBytes(16).toString('hex') });

/** A step's JSON, with an alias for each member's id. Anyone new is added to `members`. */
export function maskedAmong(members: Member[], text: string): string {
  const aliasFor = (id: string) => {
    const known = members.find((member) => member.id === id);
    const member = known ?? newMember(id);
    if (!known) members.push(member);
    return aliasOf(member);
  };
  const step: object = JSON.parse(text.replace(MENTIONED, aliasFor));
  const { by } = causeSchema.parse(step);
  return JSON.stringify({ ...step, by: by === null || by.startsWith('~') ? by : aliasFor(by) });
}

export function saveMembers(db: Db, gameId: number, members: readonly Member[]): void {
  for (const { id, salt } of members)
    db.insert(aliases).values({ gameId, userId: id, salt }).onConflictDoNothing().run();
}

/** Masks a step of this game, and stores any new aliases. */
export function masked(db: Db, gameId: number, text: string): string {
  const members = membersOf(db, gameId);
  const known = members.length;
  const result = maskedAmong(members, text);
  saveMembers(db, gameId, members.slice(known));
  return result;
}

/** The aliases of members who are not listed stay as they are. */
export function unmasked(text: string, members: readonly Member[]): string {
  const ids = new Map(members.map((member) => [aliasOf(member), member.id]));
  return text.replace(ALIASES, (alias) => ids.get(alias) ?? alias);
}

export const withAliasesAs = (text: string, words: string) => text.replace(new RegExp(`<@${ALIAS}>`, 'g'), words);

/** Cuts a member loose from their alias in a record, and returns that alias: a new one, if the record has none. */
export function dropAlias(db: Db, gameId: number, userId: string): string {
  const dropped = db
    .delete(aliases)
    .where(and(eq(aliases.gameId, gameId), eq(aliases.userId, userId)))
    .returning({ id: aliases.userId, salt: aliases.salt })
    .get();
  return aliasOf(dropped ?? newMember(userId));
}
