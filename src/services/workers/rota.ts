/** On whose behalf work is done. The clock's work has a server and no member. */
export interface Asker {
  guildId: string;
  userId?: string | null | undefined;
}

function sendToBack<V>(map: Map<string, V>, key: string): void {
  const value = map.get(key);
  if (value === undefined) return;
  map.delete(key);
  map.set(key, value);
}

/** A waiting list in which servers take turns, and a server's members take turns at its turns. */
export function createRota<T>() {
  const servers = new Map<string, Map<string, T[]>>();
  let size = 0;
  let last: { guildId: string; member: string } | undefined;

  function forgetIfEmpty(guildId: string, member: string): void {
    const members = servers.get(guildId);
    if (members?.get(member)?.length === 0) members.delete(member);
    if (members?.size === 0) servers.delete(guildId);
  }

  return {
    add({ guildId, userId }: Asker, item: T): void {
      const members = servers.get(guildId) ?? new Map<string, T[]>();
      servers.set(guildId, members.set(userId ?? '', [...(members.get(userId ?? '') ?? []), item]));
      size++;
    },

    /** Takes the item whose turn it is. */
    next(): T | undefined {
      // Only now, so that whoever came while the last item was in hand goes before its asker's next.
      if (last) {
        sendToBack(servers, last.guildId);
        sendToBack(servers.get(last.guildId) ?? new Map(), last.member);
      }
      for (const [guildId, members] of servers)
        for (const [member, items] of members) {
          const item = items.shift();
          size--;
          forgetIfEmpty(guildId, member);
          last = { guildId, member };
          return item;
        }
      return undefined;
    },

    /** Takes out, and returns, the items that are no longer wanted. */
    drop(unwanted: (item: T) => boolean): T[] {
      const dropped: T[] = [];
      for (const [guildId, members] of servers)
        for (const [member, items] of members) {
          const gone = items.filter(unwanted);
          if (gone.length === 0) continue;
          dropped.push(...gone);
          members.set(
            member,
            items.filter((item) => !gone.includes(item)),
          );
          forgetIfEmpty(guildId, member);
        }
      size -= dropped.length;
      return dropped;
    },

    /** How many items wait: this member's, their server's, and everyone's. */
    waiting({ guildId, userId }: Asker) {
      const members = servers.get(guildId) ?? new Map<string, T[]>();
      const server = [...members.values()].reduce((sum, items) => sum + items.length, 0);
      return { member: members.get(userId ?? '')?.length ?? 0, server, all: size };
    },

    size: () => size,
  };
}
export type Rota<T> = ReturnType<typeof createRota<T>>;
