import { homedir } from 'node:os';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { MAX_UPLOAD_BYTES } from '../commands/bot.js';
import { ok, refuse } from '../rules/result.js';
import { readBytes } from '../services/library/dataFolder.js';
import { commandAt, splitSpeaker } from './lines.js';
import { GM_ID, memberId, memberName, REGULARS } from './members.js';
import { createPrinter, type PrinterOptions } from './printer.js';
import type { Files, Table } from './table.js';
import { printable } from './transcript.js';

const WATCH_MS = 1000;

const HINT = `Type a line as NAME: /command. Any name is a member, gm is the GM, and a line with no name is the last speaker's.
  kai: /join A1
  /move FFRFFFF
  /fire B1
  gm: /resolve-turn
"press Move" presses a button and "pick LABEL" picks from a menu. Tab completes, /help lists the commands, and quit leaves.
`;

const NEEDS_NO_BATTLE = /^(battle new$|(campaign|hire|company) )/;
const BELONGS_TO_SET_UP = /^battle (add|deploy|objective|settings|start)$/;

const fileAtPath: Files['at'] = async (path) => {
  const bytes = await readBytes(path.replace(/^~(?=\/)/, homedir()), MAX_UPLOAD_BYTES);
  if (!bytes.ok) return refuse(`${path}: ${bytes.error}`);
  return ok({ name: basename(path), size: bytes.value.length, read: async () => bytes.value });
};

/** The table as a conversation of typed lines. */
export function createTerminal(table: Table, options: PrinterOptions) {
  const printer = createPrinter(table.db, options);
  let speaker: string = GM_ID;
  let opened = false;

  /** The first command that is not `/help` decides whether the tutorial is wanted. */
  async function openFor(text: string): Promise<void> {
    const name = commandAt(text, table.commands)?.command.name ?? (/^\/?(press|pick)\s/i.test(text) ? 'press' : '');
    if (opened || name === '' || name === 'help') return;
    opened = true;
    if (!NEEDS_NO_BATTLE.test(name)) await table.openTutorial({ start: !BELONGS_TO_SET_UP.test(name) });
    printer.catchUp();
  }

  async function take(line: string, echo: boolean): Promise<void> {
    if (/^\s*(#|$)/.test(line)) return;
    const { speaker: named, text } = splitSpeaker(line);
    const member = named === undefined ? ok(speaker) : memberId(named);
    if (member.ok) await openFor(text);
    if (echo && !options.json) options.write(printable(`> ${line.trim()}`));
    if (member.ok) {
      speaker = member.value;
      await table.type(speaker, text, { at: fileAtPath });
    } else await table.turnDown(speaker, line, member.error);
    printer.catchUp();
  }

  function complete(line: string): [string[], string] {
    const { speaker: named, text: trimmed } = splitSpeaker(line);
    const text = line.slice(line.lastIndexOf(trimmed));
    const member = memberId(named ?? memberName(speaker));
    const lines = member.ok ? table.suggest(member.value, text).items.map((item) => item.line) : [];
    return [lines.filter((each) => each.startsWith(text)), text];
  }

  return {
    /** Each line is finished, posts and all, before the next is read. */
    async runScript(lines: AsyncIterable<string> | Iterable<string>): Promise<void> {
      for await (const line of lines) await take(line.replace(/^\uFEFF/, ''), true);
      await table.settled();
      printer.catchUp();
    },

    async converse(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<void> {
      const status = table.seenBy(speaker).find(({ id }) => String(id) === table.game()?.status?.messageId);
      if (status) printer.print(status);
      opened = true;
      speaker = REGULARS[0];
      await table.openTutorial();
      printer.catchUp();
      output.write(`${HINT}\n`);

      const reader = createInterface({ input, output, completer: complete });
      let [busy, closed] = [false, false];
      const prompt = () => {
        reader.setPrompt(printable(`${memberName(speaker)}> `));
        if (!closed) reader.prompt(true);
      };
      reader.on('close', () => {
        closed = true;
      });
      // A deadline can post while nobody is typing.
      const watch = setInterval(() => !busy && printer.catchUp() && prompt(), WATCH_MS);
      try {
        prompt();
        for await (const line of reader) {
          if (/^\s*\/?(quit|exit)\s*$/i.test(line)) break;
          busy = true;
          await take(line, false);
          busy = false;
          prompt();
        }
      } finally {
        clearInterval(watch);
        reader.close();
      }
    },
  };
}
