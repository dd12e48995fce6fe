const CDN_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIME_LIMIT_MS = 20_000;

/** Fetches an upload, from Discord and nowhere else. The errors' messages are shown to whoever sent it. */
export async function download(url: string, limit: number, apiUrl: string | undefined): Promise<Uint8Array> {
  const origins = apiUrl ? [...CDN_ORIGINS, new URL(apiUrl).origin] : CDN_ORIGINS;
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) throw new Error("it is not on Discord's servers");
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`Discord answered ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  // The size that came with the command is not relied on.
  const capped = new WritableStream<Uint8Array>({
    write(chunk) {
      size += chunk.length;
      if (size > limit) throw new Error(`it is larger than the limit of ${limit / 2 ** 20} MB`);
      chunks.push(chunk);
    },
  });
  await response.body?.pipeTo(capped);
  return Buffer.concat(chunks);
}
