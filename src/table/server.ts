import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { createAdaptorServer, type HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import type { Logger } from 'pino';
import { z } from 'zod';
import { MAX_UPLOAD_BYTES } from '../commands/bot.js';
import { pictureType } from '../game/message.js';
import { ok, refuse } from '../rules/result.js';
import { storageFault } from '../store/database.js';
import { causeOf, HostError } from '../store/hostError.js';
import { loadFile } from '../store/tableMessages.js';
import { MAX_LINE_LENGTH, splitSpeaker } from './lines.js';
import { memberId, memberName } from './members.js';
import type { Sent } from './page/protocol.js';
import type { Files, Table } from './table.js';
import { updateFor } from './view.js';

const LOOPBACK = '127.0.0.1';
const MAX_BODY_BYTES = MAX_UPLOAD_BYTES + 64 * 1024;
const LAST_REQUESTS_MS = 1000;
const SELF = ["'self'"];
const NONE = ["'none'"];

const PAGE_TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
};

function turnAway(status: 400 | 403 | 413, message: string): never {
  throw new HTTPException(status, { message });
}

/** The Host check defeats DNS rebinding; the others, any page that is open in the same browser. */
const ownPageOnly: MiddlewareHandler<{ Bindings: HttpBindings }> = async ({ req, env }, next) => {
  const port = env.incoming.socket.localPort;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  const { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-mode': mode } = req.header();
  if (!hosts.includes(host.toLowerCase())) turnAway(403, `The practice table answers only at http://${hosts[0]}/.`);
  const followsLink = req.method === 'GET' && req.path === '/' && mode === 'navigate';
  const foreign =
    origin === undefined ? site !== undefined && !['same-origin', 'none'].includes(site) : origin !== `http://${host}`;
  if (foreign && !followsLink) turnAway(403, 'The practice table takes requests only from its own page.');
  await next();
};

function idOf(name: string): string {
  const id = memberId(name);
  return id.ok ? id.value : turnAway(400, id.error);
}

function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const read = schema.safeParse(value);
  return read.success ? read.data : turnAway(400, z.prettifyError(read.error));
}

const unreadable = () => turnAway(400, 'The request could not be read.');
const jsonOf = async <T>({ req }: Context, schema: z.ZodType<T>) => parsed(schema, await req.json().catch(unreadable));

const as = z.string();
const typedSchema = z.object({ as, line: z.string().max(MAX_LINE_LENGTH) });
const sentSchema = typedSchema.extend({ file: z.file().optional() });
const pressSchema = z.object({ as, messageId: z.int(), customId: z.string(), values: z.array(z.string()) });
const sinceSchema = z.object({ as, since: z.string().default('') });

/** A typed name is never a path here: the page may use only the file that came with the line. */
function uploaded(file: File | undefined): Files {
  const attached = file && {
    name: file.name,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
  const missing = refuse('No file is attached. Choose one with the + button, then send the command again.');
  return { attached, at: async () => (attached ? ok(attached) : missing) };
}

async function pageFile(context: Context, name: string) {
  const bytes = await readFile(new URL(`./page/${name}`, import.meta.url)).catch(() => undefined);
  const type = PAGE_TYPES[name.split('.').at(-1) ?? ''];
  return bytes && type ? context.body(new Uint8Array(bytes), 200, { 'content-type': type }) : context.notFound();
}

function routes(table: Table, log: Logger) {
  const contentSecurityPolicy = {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  };
  const tooLarge = () => turnAway(413, `That file is larger than the limit of ${MAX_UPLOAD_BYTES / 2 ** 20} MB.`);

  return new Hono<{ Bindings: HttpBindings }>()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false, referrerPolicy: 'same-origin' }))
    .use(ownPageOnly)
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }))
    .get('/', (context) => pageFile(context, 'index.html'))
    .get('/page/:name{[a-zA-Z]+\\.[a-z]+}', (context) => pageFile(context, context.req.param('name')))
    .get('/files/:id', (context) => {
      const file = loadFile(table.db, context.req.param('id'));
      if (!file) return context.notFound();
      const type = pictureType(file);
      return context.body(new Uint8Array(file.data), 200, {
        'content-type': type ?? 'application/octet-stream',
        'content-disposition': `${type ? 'inline' : 'attachment'}; filename="${file.name.replace(/[^\w.-]+/g, '_')}"`,
        'cache-control': 'private, max-age=86400, immutable',
      });
    })
    .get('/api/channel', async (context) => {
      const query = parsed(sinceSchema, context.req.query());
      return context.json(await updateFor(table, idOf(query.as), query.since), 200, { 'cache-control': 'no-store' });
    })
    .post('/api/suggest', async (context) => {
      const body = await jsonOf(context, typedSchema);
      return context.json(table.suggest(idOf(body.as), body.line));
    })
    .post('/api/send', async (context) => {
      const body = parsed(sentSchema, await context.req.parseBody().catch(unreadable));
      const { speaker = body.as, text } = splitSpeaker(body.line);
      const member = idOf(speaker);
      const answered = await table.type(member, text, uploaded(body.file));
      return context.json({ as: memberName(member), ...answered } satisfies Sent);
    })
    .post('/api/press', async (context) => {
      const { messageId, customId, values, ...body } = await jsonOf(context, pressSchema);
      const answered = await table.press(idOf(body.as), messageId, { customId, values });
      return context.json({ as: body.as, ...answered } satisfies Sent);
    })
    .onError((error, context) => {
      if (error instanceof HTTPException) return context.text(error.message, error.status);
      log.error({ err: error, path: context.req.path }, 'the practice table failed');
      return context.text(`The table failed: ${storageFault(error) ?? 'the fault is in its log'}.`, 500);
    });
}

/** Port 0 takes any that is free. Throws a HostError. */
export async function serveTable(table: Table, log: Logger, port: number) {
  const server = createAdaptorServer({ fetch: routes(table, log).fetch, overrideGlobalObjects: false }) as Server;
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, LOOPBACK, resolve)).catch(
    (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${causeOf(error)})`;
      throw new HostError(`Port ${port} ${cause}. Set PORT to another.`);
    },
  );
  const address = server.address();
  return {
    url: `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}/`,
    /** Finishes the requests in hand, then drops the connections that a browser keeps open. */
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve());
        setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS).unref();
      }),
  };
}
