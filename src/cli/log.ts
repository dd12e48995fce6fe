import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.js';

const MOST_CAUSES = 3;

/** A failed query quotes its parameters, a JSON error its text, and an interaction's address holds its token. */
const scrubbed = (text: string) =>
  text
    .replace(/\bparams:[\s\S]*/, 'params: [left out]')
    .replace(/\.*"[\s\S]*"\.* is not valid JSON/, '[left out] is not valid JSON')
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[^/\s?]+/g, '$1[token]')
    .replace(/\b[0-9a-f]{32,}\b/g, '[left out]');

/** Only these parts: an error's other properties may hold a request's body or a whole stored game. */
function plainError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: scrubbed(String(error)) };
  return {
    type: error.constructor.name,
    message: scrubbed(error.message),
    ...('code' in error && { code: String(error.code) }),
    stack: error.stack?.match(/^ {4}at .*/gm)?.join('\n'),
    ...(error.cause !== undefined && depth < MOST_CAUSES && { cause: plainError(error.cause, depth + 1) }),
  };
}

function standardError(): DestinationStream {
  // A log on a full disk, or a closed pipe, must not take the bot down.
  return process.stderr.on('error', () => {});
}

/** JSON lines on standard error, which never hold the token or a seed. */
export const createLog = (
  { logLevel, token }: Pick<Settings, 'logLevel' | 'token'>,
  destination = standardError(),
): Logger =>
  pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: plainError },
      hooks: { streamWrite: (line) => (token ? line.replaceAll(token, '[token]') : line) },
    },
    destination,
  );
