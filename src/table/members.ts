import { ok, type Result, refuse } from '../rules/result.js';

/** The one member with Manage Server. */
export const GM_ID = 'gm';

/** Players who are there before anyone names another. */
export const REGULARS = ['kai', 'mira'] as const;

const ID_LENGTH = 40;
const ENCODED = '-';

/** Any name is a member, in any case. The name can be read back from the id, so no list of members is needed. */
export function memberId(typed: string): Result<string> {
  const name = typed.normalize().trim().replace(/^@/, '').replace(/\s+/g, ' ').toLowerCase();
  if (!/^[^\p{C}:/]+$/u.test(name)) return refuse('A name cannot be empty, or hold a colon or a slash.');
  const id = /^\w[\w-]*$/.test(name) ? name : ENCODED + Buffer.from(name).toString('base64url');
  return id.length <= ID_LENGTH ? ok(id) : refuse('That name is too long. Use a shorter one.');
}

export const memberName = (id: string) =>
  id.startsWith(ENCODED) ? Buffer.from(id.slice(ENCODED.length), 'base64url').toString() : id;
