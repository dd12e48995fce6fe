#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { causeOf, HostError } from '../store/hostError.js';

// Each command imports what it needs as it runs, so that none waits for discord.js or the canvas unless it uses them.

const MOST_BATTLES = 100_000;

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const settings = async () => (await import('./settings.js')).readSettings(process.env);
const library = async () => (await import('./library.js')).libraryIn((await settings()).libraryFolder);

function battleCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_BATTLES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_BATTLES}.`);
}

const program = new Command('lancepost')
  .description(
    'Play-by-post mech campaigns. With no command it runs the Discord bot, or, without DISCORD_TOKEN, a practice table in your browser.',
  )
  .version(version)
  .helpCommand(true)
  .configureOutput({ outputError: (text, write) => write(`${text.trim().replace(/\n/g, ' ')}\n`) })
  .addHelpText(
    'after',
    '\nSettings, from the environment or .env:\n  DISCORD_TOKEN, DISCORD_API_URL, LANCEPOST_DB, LANCEPOST_LIBRARY, PORT',
  );

program
  .command('start', { isDefault: true })
  .description('run the bot, or the practice table if there is no DISCORD_TOKEN')
  .allowExcessArguments()
  .action(async (_options, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new HostError(`There is no command "${stray}". lancepost --help lists them.`);
    const chosen = await settings();
    if (chosen.token) await (await import('./bot.js')).runBot(chosen);
    else await (await import('./table.js')).runTable(chosen);
  });

program
  .command('play')
  .description('play in the terminal, one command a line, such as "kai: /move FFRFFFF"')
  .option('--script <file>', 'read the lines from a file')
  .option('--json', 'print a JSON object for each reply and post', false)
  .option('--out <folder>', 'where pictures and files go', 'lancepost-pictures')
  .action(async (options) => (await import('./play.js')).play(await settings(), options));

program
  .command('inspect')
  .description('say what a unit, map, force or scenario file holds, or why it cannot be played')
  .argument('<file...>', 'a .mtf, .blk, .board, .mul or .mms file, or a scenario in .json')
  .option('--json', 'print a JSON object for each file', false)
  .option('--approximate', 'play unlisted equipment as dead weight, or as its nearest relative', false)
  .action(async (files, options) => {
    process.exitCode = await (await import('./inspect.js')).inspect(files, options, await library());
  });

program
  .command('simulate')
  .description('play a scenario many times, computer against computer')
  .argument('<scenario>', 'a bundled scenario, such as first-contact, one in the library, or a .json or .mms file')
  .option('--battles <n>', 'how many to play', battleCount, 100)
  .option('--seed <s>', 'the same seed gives the same results')
  .option('--json', 'print the results as JSON', false)
  .option('--approximate', 'play unlisted equipment as dead weight, or as its nearest relative', false)
  .action(async (scenario, options) =>
    (await import('./simulate.js')).simulate(scenario, options, (await library()).allowing(options.approximate)),
  );

program
  .command('verify')
  .description('replay an exported battle and check every roll')
  .argument('<file>', 'a record from /battle export')
  .option('--hash <h>', "a hash from a report's footer, which the record must hold")
  .action(async (file, options) => {
    process.exitCode = await (await import('./verify.js')).verify(file, options);
  });

program
  .command('backup')
  .description("copy the bot's database, even while it runs")
  .argument('<file>', 'a new file for the copy')
  .action(async (file) => (await import('./backup.js')).backup(await settings(), file));

// As when the output is piped to `head`.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const ours = !(error instanceof HostError);
  const advice = ours ? ' This is a fault in Lancepost; LANCEPOST_LOG=debug shows where.' : '';
  console.error(ours && process.env.LANCEPOST_LOG === 'debug' ? error : `lancepost: ${causeOf(error)}${advice}`);
  process.exitCode = 1;
}
