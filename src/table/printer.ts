import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Db } from '../store/database.js';
import { causeOf } from '../store/hostError.js';
import { latestVersion, loadFile, messagesSince, type TableMessage } from '../store/tableMessages.js';
import { asJson, bodyLines, headingOf } from './transcript.js';

export interface PrinterOptions {
  json: boolean;
  /** Each run makes a folder of its own inside this one. */
  folder: string;
  write(text: string): void;
  warn(text: string): void;
}

/** Prints the channel to a terminal, and writes its pictures and files to a folder. */
export function createPrinter(db: Db, { json, folder, write, warn }: PrinterOptions) {
  let version = latestVersion(db);
  let runFolder: string | undefined;
  const saved = new Map<string, string>();
  const printed = new Map<number, string[]>();

  function makeFolder(): string {
    mkdirSync(folder, { recursive: true });
    return mkdtempSync(join(folder, `${new Date().toISOString().slice(0, 19).replace(/\D/g, '')}-`));
  }

  function save({ id, name }: TableMessage['files'][number]): string {
    const known = saved.get(id);
    if (known) return known;
    try {
      runFolder ??= makeFolder();
      const path = join(runFolder, `${String(saved.size + 1).padStart(3, '0')}-${name.replace(/[^\w.-]+/g, '_')}`);
      writeFileSync(path, loadFile(db, id)?.data ?? '');
      saved.set(id, path);
      return path;
    } catch (error) {
      warn(`${name} could not be written (${causeOf(error)}). Name another folder with --out.`);
      return '(not written)';
    }
  }

  function print(message: TableMessage): void {
    const paths = message.files.map(save);
    const lines = bodyLines(message, paths);
    const before = printed.get(message.id);
    if (message.owner === null) printed.set(message.id, lines);
    // The status post is edited after every order, so only its new lines are shown again.
    const news = lines.filter((line) => !before?.includes(line));
    const heading = before ? '[channel; the status post now says]' : headingOf(message);
    if (json) write(asJson(message, paths, message.edited));
    else if (news.length > 0) write(`${[heading, ...news.map((line) => `  ${line}`.trimEnd())].join('\n')}\n`);
  }

  return {
    print,

    /** Prints what has changed since the last call, replies first. True if anything had. */
    catchUp(): boolean {
      const changed = messagesSince(db, version);
      version = latestVersion(db);
      for (const message of changed.toSorted((a, b) => Number(a.owner === null) - Number(b.owner === null)))
        print(message);
      return changed.length > 0;
    },
  };
}
