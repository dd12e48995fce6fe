import { pipeline, type Transform } from 'node:stream';
import { constants, createBrotliCompress, createGzip } from 'node:zlib';
import type { Attachment } from '../../game/message.js';
import { deny } from '../refusal.js';

/** Discord's 10 MiB, less room for the message. */
const MOST_BYTES = 10 * 2 ** 20 - 2 ** 16;
const MOST_PLAIN_BYTES = 2 * 2 ** 20;

/** A file's text, piece by piece. It is asked for again for each way of packing it. */
export type Source = () => AsyncIterable<string | Uint8Array>;

class TooLarge extends Error {}

async function gathered(pieces: AsyncIterable<string | Uint8Array>, limit: number): Promise<Buffer> {
  const kept: Buffer[] = [];
  let size = 0;
  for await (const piece of pieces) {
    const bytes = Buffer.from(piece);
    size += bytes.length;
    if (size > limit) throw new TooLarge();
    kept.push(bytes);
  }
  return Buffer.concat(kept);
}

/** A pipeline's fault also ends its last stream, and so reaches whoever reads that. */
const reportedByReading = () => {};

const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };

/**
 * Packs a file as lightly as will fit, holding no more of it than `limit`.
 * Gzip opens anywhere. Brotli sees from one step of a huge battle to the next, which is nearly the same.
 */
export async function fitted(name: string, source: Source, limit = MOST_BYTES): Promise<Attachment> {
  const through = (packer: Transform) => gathered(pipeline(source(), packer, reportedByReading), limit);
  const ways = {
    '': () => gathered(source(), Math.min(limit, MOST_PLAIN_BYTES)),
    '.gz': () => through(createGzip()),
    '.br': () => through(createBrotliCompress({ params })),
  };
  for (const [suffix, way] of Object.entries(ways)) {
    try {
      return { name: name + suffix, data: await way() };
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
  return deny("This record is too large for Discord even when compressed. It is safe in the host's database.");
}
