import { describe, expect, it } from 'vitest';
import { finishReply, paginate, wordsOf } from '../../src/views/pages.js';
import { escapeText, unfenced, userText } from '../../src/views/text.js';

describe("users' text", () => {
  it.each([
    ['**x**', '\\*\\*x\\*\\*'],
    ['@everyone', '@\u200Beveryone'],
    ['<@123>', '\\<@123\\>'],
    ['[x](http://y)', '\\[x\\](http:\u200B//y)'],
    ['# big\n> quote', '\\# big \\> quote'],
    ['a\uE001*b', 'a \\*b'],
  ])('shows %j as typed', (typed, escaped) => expect(escapeText(typed)).toBe(escaped));

  it('can be left out of a message that Discord refused', () => {
    const message = { embeds: [{ title: `A1 ${userText('rude')} fires` }] };
    expect([wordsOf(unfenced(message)), wordsOf(unfenced(message, true))]).toEqual(['A1 rude fires', 'A1 … fires']);
  });
});

describe('long messages', () => {
  const lines = Array.from({ length: 900 }, (_, index) => `line ${index} of the report`);
  const long = { embeds: [{ title: 'Fire', description: lines.join('\n') }] };

  it('are split in order, losing no line', () => {
    const pages = paginate(long);
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.map(wordsOf).join('\n').split('\n')).toEqual(['Fire', ...lines]);
  });

  it('attach the whole text when they must be one reply', () => {
    expect(String(finishReply(long).files?.[0]?.data)).toContain('line 899 of the report');
  });
});
