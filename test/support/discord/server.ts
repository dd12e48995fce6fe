import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { createGateway } from './gateway.js';
import { MAX_REQUEST_BYTES } from './limits.js';
import { type Call, type RouteName, routesOf } from './routes.js';
import { ApiError, World } from './world.js';

export const TOKEN = 'loopback.token.for-tests-only';
const REQUESTS_A_SECOND = 50;

/** Something to go wrong with the requests that match. */
export interface Fault {
  on: RouteName;
  /** A channel's id, or an interaction's token. */
  at?: string;
  /** Tested against the request's body, as JSON. */
  holding?: RegExp;
  /** Once, unless this says otherwise. */
  times?: number;
  /** The request takes effect, and only its answer goes wrong. */
  afterwards?: boolean;
  /** An error code of Discord's, an HTTP status, a 429, a cut connection, or no answer until the fault is lifted. */
  with: { code: number } | { status: number } | { retryAfter: number; global?: boolean } | 'hang up' | 'stall';
}

export interface Injected {
  /** When each request met it, by `performance.now()`. */
  hits: number[];
  lift(): void;
}

function json(response: ServerResponse, status: number, body?: object, headers = {}): void {
  response.writeHead(body ? status : 204, { ...(body && { 'content-type': 'application/json' }), ...headers });
  response.end(body && JSON.stringify(body));
}

const slowDown = (response: ServerResponse, seconds: number, global = false) =>
  json(
    response,
    429,
    { message: 'You are being rate limited.', retry_after: seconds, global },
    { 'retry-after': seconds, ...(global && { 'x-ratelimit-global': 'true' }) },
  );

/** Node's own multipart reader goes a byte at a time, which would slow a load test more than the bot does. */
function readForm(bytes: Buffer, boundary: string): Pick<Call, 'body' | 'files'> {
  const form: Pick<Call, 'body' | 'files'> = { body: undefined, files: [] };
  const divider = `\r\n--${boundary}`;
  for (let start = 0, end = bytes.indexOf(divider); end >= 0; start = end + 2, end = bytes.indexOf(divider, start)) {
    const blank = bytes.indexOf('\r\n\r\n', start);
    const name = /filename="(.*?)"/.exec(bytes.toString('utf8', start, blank))?.[1];
    const data = bytes.subarray(blank + 4, end);
    if (name === undefined) form.body = JSON.parse(String(data));
    else form.files.push({ name, data });
  }
  return form;
}

async function readBody(request: IncomingMessage): Promise<Pick<Call, 'body' | 'files'>> {
  const bytes = await buffer(request);
  if (bytes.length > MAX_REQUEST_BYTES) throw new ApiError(40005, 'the request is too large');
  const boundary = /boundary=(.+)/.exec(request.headers['content-type'] ?? '')?.[1];
  if (boundary) return readForm(bytes, boundary);
  return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, files: [] };
}

/** A Discord on a loopback port: gateway, REST and uploads. `keepFiles: false` keeps only their names, for long runs. */
export async function startDiscord({ keepFiles = true } = {}) {
  const world = new World();
  const server = createServer({ keepAliveTimeout: 600_000 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const gateway = createGateway(server, world, TOKEN, `ws://${host}`);
  const routes = Object.entries(routesOf(world, `ws://${host}`));
  const faults = new Map<Fault, Injected & { lifted: Promise<void> }>();
  /** Each request's route, and its channel or token. */
  const requests: { route: string; at: string | undefined }[] = [];
  const pace = { second: 0, count: 0 };

  function overTheLimit(): boolean {
    const second = Math.floor(Date.now() / 1000);
    pace.count = second === pace.second ? pace.count + 1 : 1;
    pace.second = second;
    return pace.count > REQUESTS_A_SECOND;
  }

  const faultFor = (route: string, { args, body }: Call) =>
    [...faults].find(
      ([{ on, at, holding, times = 1 }, { hits }]) =>
        on === route && (!at || at === args[0]) && hits.length < times && (holding?.test(JSON.stringify(body)) ?? true),
    );

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', `http://${host}`);
    const upload = world.uploads.get(url.pathname);
    if (upload) return void response.end(upload);
    if (url.pathname.startsWith('/attachments/')) return json(response, 404, { message: 'Expired' });

    const line = `${request.method} ${decodeURIComponent(url.pathname).replace(/^\/api\/v10(?=\/)/, '')}`;
    const [name, route] = routes.find(([, { pattern }]) => pattern.test(line)) ?? [];
    if (!name || !route) throw new ApiError(0, 'no such route', 404);
    const { body, files } = await readBody(request);
    const args = route.pattern.exec(line)?.slice(1) ?? [];
    const kept = keepFiles ? files : files.map((file) => ({ ...file, data: Buffer.alloc(0) }));
    const call = { args, query: url.searchParams, body, files: kept };
    requests.push({ route: name, at: args[0] });
    if (!('interactive' in route)) {
      if (request.headers.authorization !== `Bot ${TOKEN}`) throw new ApiError(0, undefined, 401);
      if (overTheLimit()) return slowDown(response, 1 - (Date.now() % 1000) / 1000, true);
    }

    const [fault, injected] = faultFor(name, call) ?? [];
    if (!fault || !injected) return json(response, 200, route.answer(call));
    injected.hits.push(performance.now());
    const early = fault.afterwards ? route.answer(call) : undefined;
    if (fault.with === 'hang up') request.socket.destroy();
    else if (fault.with === 'stall') {
      world.emit('change');
      await injected.lifted;
      if (!request.socket.destroyed) json(response, 200, fault.afterwards ? early : route.answer(call));
    } else if ('code' in fault.with) throw new ApiError(fault.with.code);
    else if ('status' in fault.with) throw new ApiError(0, undefined, fault.with.status);
    else slowDown(response, fault.with.retryAfter, fault.with.global);
  }

  server.on('request', (request, response) =>
    serve(request, response)
      .catch((error: unknown) => {
        // A bot that is killed leaves its request half sent.
        if (!(error instanceof ApiError) && !request.complete) return;
        const known = error instanceof ApiError ? error : new ApiError(0, String(error), 400);
        if (known.breach) world.breaches.push(`${request.method} ${request.url}: ${known.breach}`);
        json(response, known.status, { code: known.code, message: known.message });
      })
      .finally(() => world.emit('change')),
  );

  return {
    apiUrl: `http://${host}/api`,
    world,
    gateway,
    until: world.until.bind(world),

    /** How many requests a route has had, in all or for one channel or token. */
    count: (route: RouteName, at?: string) =>
      requests.filter((each) => each.route === route && (!at || each.at === at)).length,

    inject(fault: Fault): Injected {
      const injected = { hits: [], lift() {} };
      const lifted = new Promise<void>((resolve) => {
        injected.lift = () => {
          faults.delete(fault);
          resolve();
        };
      });
      faults.set(fault, { ...injected, lifted });
      return injected;
    },

    async close(): Promise<void> {
      gateway.drop();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
export type Discord = Awaited<ReturnType<typeof startDiscord>>;
