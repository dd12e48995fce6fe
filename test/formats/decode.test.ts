import { expect, it } from 'vitest';
import { decode } from '../../src/formats/decode.js';
import { decodeText } from '../../src/formats/fileText.js';

const TEXTS = ['Müller', 'René', 'Søren', 'Muñoz', 'Åsa', 'Straße'].flatMap((name) => [
  `<pilot name="${name}" gunnery="4"/>`,
  `chassis:${name}\nmodel:M-1\n`,
]);

it.each(
  Object.entries<(text: string) => Uint8Array>({
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'big-endian UTF-16 with none': (text) => Buffer.from(text, 'utf16le').swap16(),
    'Windows text': (text) => Buffer.from(text, 'latin1'),
    'Windows text with a UTF-8 mark': (text) => Buffer.from(`\xef\xbb\xbf${text}`, 'latin1'),
  }),
)('reads a lone accent in %s', (_, save) => expect(TEXTS.map((text) => decodeText(save(text)))).toEqual(TEXTS));

it('leaves the text of a record as it is, however late its first accent comes', () => {
  const text = `${'{"hash":"abc"},'.repeat(30_000)}"Zoe\u0308\u00a0\u200b戦"\r\n`;
  expect(decode(Buffer.from(text))).toBe(text);
});
