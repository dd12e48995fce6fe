import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Choice } from '../../../src/commands/options.js';
import { writeScenario } from '../../../src/content/scenarios/write.js';
import { modalOf } from '../../../src/discord/forms.js';
import { readFile, splitFileName } from '../../../src/formats/files.js';
import type { Attachment, Form, Reply } from '../../../src/game/message.js';
import type { Library } from '../../../src/services/library/library.js';
import { verifyExport } from '../../../src/services/record/verify.js';
import { openScenario } from '../../../src/services/scenarios.js';
import { callbackSchema, MAX_FILE_BYTES, messageBodySchema } from '../discord/limits.js';

export class WalkFault extends Error {
  constructor(
    readonly kind: 'internal error' | 'Discord limit' | 'file will not load' | 'export does not verify',
    detail: string,
  ) {
    super(`${kind}: ${detail}`);
  }
}

function checkAgainst(schema: z.ZodType, body: object): void {
  const { error } = schema.safeParse(body);
  if (error) throw new WalkFault('Discord limit', z.prettifyError(error));
}

export function checkMessage({ content, embeds, components, files = [], picture }: Reply): void {
  const attachments = files.map(({ name, description }, id) => ({ id, filename: name, description }));
  checkAgainst(messageBodySchema, { content, embeds, components, attachments });
  if (!content && !embeds?.length && !components?.length && files.length === 0 && !picture) {
    throw new WalkFault('Discord limit', 'the message is empty');
  }
  const heavy = files.find(({ data }) => data.length > MAX_FILE_BYTES);
  if (heavy) throw new WalkFault('Discord limit', `${heavy.name} has ${heavy.data.length} bytes`);
}

export const checkForm = (form: Form) => checkAgainst(callbackSchema, modalOf(form));

export const checkChoices = (choices: Choice[]) => checkAgainst(callbackSchema, { type: 8, data: { choices } });

/** `/battle save` reads its own file back, and refuses sooner than hand over a bad one. */
export function checkRefusal(text: string): void {
  if (text.includes('would not load again')) throw new WalkFault('file will not load', text);
}

export type Checked = 'record' | 'scenario' | 'force list';

/** Reads a file back as the bot would. The record of a battle under way has no seed, and cannot be verified. */
export function checkFile(library: Library, { name, data }: Attachment, isUnderWay: boolean): Checked | undefined {
  const unloadable = (problems: string[]) => new WalkFault('file will not load', `${name}: ${problems.join(' ')}`);
  if (/-record\.json(\.\w+)?$/.test(name)) {
    if (isUnderWay) return undefined;
    const verified = verifyExport(data);
    if (!verified.ok) throw new WalkFault('export does not verify', `${name}: ${verified.error.join(' ')}`);
    return 'record';
  }
  if (name.endsWith('.json')) {
    const battle = openScenario(library, { name, bytes: data });
    if (!battle.ok) throw unloadable(battle.error);
    const [saved, again] = [data.toString(), writeScenario(battle.value)];
    if (!isDeepStrictEqual(JSON.parse(saved), JSON.parse(again))) {
      const changed = saved.split('\n').find((line) => !again.includes(line));
      throw unloadable([`it loads as another set-up, without ${changed?.trim()}`]);
    }
    return 'scenario';
  }
  if (!splitFileName(name).format) return undefined;
  const read = readFile(name, data, library.design);
  if (!read.ok) throw unloadable(read.error);
  return 'force list';
}
