import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { APPLICATION_ID, BOT_USER, snowflake, type World } from './world.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAYED = 200;

const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal(1) }),
  z.object({
    op: z.literal(2),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(6), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

interface Session {
  id: string;
  shard: [id: number, count: number];
  socket: WebSocket | undefined;
  sequence: number;
  recent: { sequence: number; frame: string }[];
}

const shardOf = (guildId: string, count: number) => Number((BigInt(guildId) >> 22n) % BigInt(count));

export function createGateway(server: Server, world: World, token: string, url: string) {
  const sockets = new WebSocketServer({ server });
  /** By shard. */
  const sessions = new Map<number, Session>();
  const counts = { identifies: 0, resumes: 0 };
  /** Servers that have removed the bot, and those that are down. */
  const [removed, down] = [new Set<string>(), new Set<string>()];
  /** Close codes for the next sockets to open, and when each socket did. */
  const refusals: number[] = [];
  const openedAt: number[] = [];
  const created = (id: string) => ({ id, name: 'Server', channels: [], threads: [], roles: [], members: [] });

  function dispatch(session: Session, t: string, d: object): void {
    const frame = JSON.stringify({ op: OP.dispatch, t, d, s: ++session.sequence });
    session.recent = [...session.recent.slice(-REPLAYED), { sequence: session.sequence, frame }];
    session.socket?.send(frame);
  }

  function identify(socket: WebSocket, shard: Session['shard']): void {
    const session: Session = { id: snowflake(), shard, socket, sequence: 0, recent: [] };
    sessions.set(shard[0], session);
    counts.identifies++;
    const all = new Set([...world.channels.values()].flatMap(({ guildId }) => guildId || []));
    const guilds = [...all].filter((id) => shardOf(id, shard[1]) === shard[0] && !removed.has(id));
    dispatch(session, 'READY', {
      v: 10,
      user: BOT_USER,
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard,
      application: { id: APPLICATION_ID, flags: 0 },
    });
    for (const id of guilds) if (!down.has(id)) dispatch(session, 'GUILD_CREATE', created(id));
  }

  /** A session that has dropped gets it when it resumes. With no session, it is lost. */
  function tell(guildId: string, event: string, data: object): void {
    const session = [...sessions.values()].find(({ shard }) => shardOf(guildId, shard[1]) === shard[0]);
    if (session) dispatch(session, event, data);
  }

  function resume(socket: WebSocket, id: string, seen: number): void {
    const session = [...sessions.values()].find((each) => each.id === id);
    if (!session) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    counts.resumes++;
    session.socket = socket;
    for (const { sequence, frame } of session.recent) if (sequence > seen) socket.send(frame);
    dispatch(session, 'RESUMED', {});
  }

  sockets.on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    openedAt.push(performance.now());
    if (refusals.length > 0) return socket.close(refusals.shift());
    socket.on('close', () => {
      for (const session of sessions.values()) if (session.socket === socket) session.socket = undefined;
      world.emit('change');
    });
    socket.on('message', (text) => {
      const { data: frame } = frameSchema.safeParse(JSON.parse(String(text)));
      if (!frame) world.breaches.push(`an unknown gateway frame: ${text}`);
      else if (frame.op === 1) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      else if (frame.d.token !== token) socket.close(4004);
      else if (frame.op === 6) resume(socket, frame.d.session_id, frame.d.seq);
      else if (frame.d.intents & PRIVILEGED_INTENTS) socket.close(4014);
      else identify(socket, frame.d.shard);
      world.emit('change');
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  });

  return {
    counts,
    refusals,
    openedAt,
    /** Those that are connected. */
    shards: () => [...sessions.values()].flatMap(({ shard, socket }) => (socket ? [shard] : [])),

    deliver: (guildId: string | undefined, interaction: object) =>
      tell(guildId ?? '0', 'INTERACTION_CREATE', interaction),

    removeBot(id: string): void {
      removed.add(id);
      tell(id, 'GUILD_DELETE', { id });
    },

    addBot(id: string): void {
      removed.delete(id);
      tell(id, 'GUILD_CREATE', created(id));
    },

    beginOutage(id: string): void {
      down.add(id);
      tell(id, 'GUILD_DELETE', { id, unavailable: true });
    },

    /** Cuts every connection: without a word, or with a close code. */
    drop(code?: number): void {
      for (const session of sessions.values()) session.socket = undefined;
      for (const socket of sockets.clients) code ? socket.close(code) : socket.terminate();
    },

    forgetSessions: () => sessions.clear(),
  };
}
