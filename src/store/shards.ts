import { type Column, notInArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, transaction } from './database.js';
import { HostError } from './hostError.js';
import { pack, unpack } from './json.js';
import { games } from './schema/battles.js';
import { posts } from './schema/outbox.js';
import { shardLayout } from './schema/shards.js';

const shardsSchema = z.object({ ids: z.array(z.int()), count: z.int() });
/** This process's shards, and how many there are in all. */
export type Shards = z.infer<typeof shardsSchema>;

const EVERY_SERVER: Shards = { ids: [0], count: 1 };

const described = ({ ids, count }: Shards) =>
  ids.length === count ? 'every shard' : `LANCEPOST_SHARDS=${ids} of LANCEPOST_SHARD_COUNT=${count}`;

/** Whether every server of `inner` is one of `outer`'s. Shards repeat, so the product of the counts covers all cases. */
function within(inner: Shards, outer: Shards): boolean {
  const ours = new Set(outer.ids);
  const laps = Array.from({ length: outer.count }, (_, lap) => lap * inner.count);
  return inner.ids.every((id) => laps.every((lap) => ours.has((lap + id) % outer.count)));
}

/** Other servers' rows stay, but nothing here will wake them or post for them. */
function letOthersGo(db: Db, { ids, count }: Shards): void {
  const elsewhere = (guildId: Column) => notInArray(sql`(cast(${guildId} as integer) >> 22) % ${count}`, ids);
  db.delete(posts).where(elsewhere(posts.guildId)).run();
  db.update(games).set({ wakeAt: null }).where(elsewhere(games.guildId)).run();
}

/** Records the layout in a new database, and refuses another. `split` lets a copy take on a part of what it held. */
export function claimShards(db: Db, wanted: Shards = EVERY_SERVER, split = false): void {
  const row = db.select().from(shardLayout).get();
  const held = row && unpack(shardsSchema, row.data);
  if (held) {
    const narrower = within(wanted, held);
    if (narrower && within(held, wanted)) return;
    if (!narrower || !split) {
      const way = narrower
        ? 'Restore those settings or, to split this copy off for good, start once with LANCEPOST_SPLIT=true.'
        : 'Restore those settings, or set LANCEPOST_DB to the file for these shards.';
      throw new HostError(`This database is for ${described(held)}, not ${described(wanted)}. ${way}`);
    }
  }
  transaction(db, () => {
    if (held) letOthersGo(db, wanted);
    db.delete(shardLayout).run();
    db.insert(shardLayout)
      .values({ data: pack(wanted) })
      .run();
  });
}
