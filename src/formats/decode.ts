import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors save. Offered more, the detector takes a lone accent for another alphabet. */
const includeEncodings = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** The only place where bytes become text. Nothing is tidied, since a battle's record is hashed as it stands. */
export const decode = (bytes: Uint8Array): string =>
  iconv.decode(bytes, chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8');
