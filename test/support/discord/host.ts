import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROGRAM } from '../program.js';
import { openChannel } from './driver.js';
import { startDiscord, TOKEN } from './server.js';
import type { ChannelState } from './world.js';

export interface Launch {
  env?: Record<string, string>;
  args?: string[];
  /** What runs the program, in place of plain `node`. */
  runner?: string[];
}

/**
 * A loopback Discord, and a folder to run the built bot in:
 *
 *     const host = await openHost();
 *     await host.start();
 *     const gm = host.channel().member();
 *     const reply = await gm.run('battle new', { scenario: 'first-contact' });
 *     await host.close();
 */
export async function openHost(options: Parameters<typeof startDiscord>[0] = {}) {
  const discord = await startDiscord(options);
  const folder = mkdtempSync(join(tmpdir(), 'lancepost-'));
  const dbFile = join(folder, 'lancepost.db');
  const running = new Set<{ stop(signal: NodeJS.Signals): Promise<unknown> }>();

  /** Starts the program, and does not wait for it. */
  function launch({ env, args = [], runner = [process.execPath] }: Launch = {}) {
    const [command = '', ...before] = runner;
    const child = spawn(command, [...before, PROGRAM, ...args], {
      cwd: folder,
      env: {
        PATH: process.env.PATH,
        DISCORD_TOKEN: TOKEN,
        DISCORD_API_URL: discord.apiUrl,
        LANCEPOST_DB: dbFile,
        ...env,
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const bot = {
      pid: child.pid,
      /** Standard output and error together. */
      output: '',
      ended: false,
      /** Null if a signal killed it. */
      exitCode: new Promise<number | null>((resolve) =>
        child.on('close', (code) => {
          bot.ended = true;
          running.delete(bot);
          discord.world.emit('change');
          resolve(code);
        }),
      ),
      logs: (pattern: RegExp) =>
        discord.until(`the bot to print ${pattern}`, (): boolean => {
          if (!pattern.test(bot.output) && bot.ended) throw new Error(`The bot ended:\n${bot.output}`);
          return pattern.test(bot.output);
        }),
      stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
        child.kill(signal);
        return bot.exitCode;
      },
    };
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        bot.output += text;
        discord.world.emit('change');
      });
    }
    running.add(bot);
    return bot;
  }

  return {
    discord,
    folder,
    dbFile,
    launch,
    channel: (state?: Partial<ChannelState>) => openChannel(discord, state),

    /** Starts the bot, and waits until it is ready. */
    async start(how?: Launch) {
      const bot = launch(how);
      await bot.logs(/oauth2\/authorize/);
      return bot;
    },

    /** Throws if the bot ever broke one of Discord's rules. */
    async close(): Promise<void> {
      await Promise.all([...running].map((bot) => bot.stop('SIGKILL')));
      await discord.close();
      rmSync(folder, { recursive: true, force: true });
      const { breaches } = discord.world;
      if (breaches.length > 0) throw new Error(`The bot broke Discord's rules:\n${breaches.join('\n')}`);
    },
  };
}
export type Host = Awaited<ReturnType<typeof openHost>>;
export type BotProcess = ReturnType<Host['launch']>;
