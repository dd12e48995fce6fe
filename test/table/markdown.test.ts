import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Message } from '../../src/game/message.js';
import { spansOf } from '../../src/table/markdown.js';
import { bodyLines } from '../../src/table/transcript.js';
import { escapeText } from '../../src/views/text.js';
import { cases } from '../support/cases.js';

const linesOf = (message: Message) =>
  bodyLines({ id: 1, version: 1, owner: null, at: 0, refused: false, edited: false, files: [], message }, []);

it("names the table's channel", () => {
  expect(spansOf('in <#practice>')).toEqual(['in ', { kind: 'mention', spans: ['#practice-table'] }]);
});

it("reads Discord's Markdown", () => {
  expect(spansOf('**Hit** `A1` <@kai> <t:60:R>\n- one\n-# small')).toEqual([
    { kind: 'strong', spans: ['Hit'] },
    ' ',
    { kind: 'code', spans: ['A1'] },
    ' ',
    { kind: 'mention', spans: ['@kai'] },
    ' ',
    { kind: 'time', at: 60_000, format: 'R' },
    '\n',
    { kind: 'bullet', spans: ['one'] },
    { kind: 'subtext', spans: ['small'] },
  ]);
});

it('keeps blank lines, and dashes inside a line', () => {
  expect(linesOf({ content: 'NE - land\n\n# Head\n> said\nend' })).toEqual(['NE - land', '', 'Head', '> said', 'end']);
});

it("shows a user's escaped text exactly as typed", () => {
  const piece = fc.constantFrom(...'* ** _ __ ` ~~ || \\ <@kai> <t:1> # -# - > [x](y) <b> 1. a é'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      expect(spansOf(escapeText(pieces.join('')))).toEqual([pieces.join('')]);
    }),
    { numRuns: cases(2000) },
  );
});

it('sends no control character to a terminal', () => {
  const evil = 'a\u001b[2J\r\u009b\u202eb';
  const message: Message = {
    embeds: [{ footer: { text: evil } }],
    components: [{ type: 1, components: [{ type: 2, style: 1, label: evil, custom_id: 'x' }] }],
  };
  expect(linesOf(message)).toEqual(['a[2Jb', 'Buttons: [a[2Jb]']);
});
