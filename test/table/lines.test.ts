import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANYONE } from '../../src/commands/access.js';
import { type Command, command } from '../../src/commands/define.js';
import { choice, file, flag, optional, text, user } from '../../src/commands/options.js';
import { button, type Message, row, select } from '../../src/game/message.js';
import { readRequest, splitSpeaker } from '../../src/table/lines.js';
import { memberId, memberName } from '../../src/table/members.js';
import { findPress } from '../../src/table/presses.js';
import { suggestionsFor } from '../../src/table/suggestions.js';

const sample = (name: string, options: Command['options']) =>
  command({ name, description: `About ${name}`, access: ANYONE, options, run: () => ({}) });

const suggest = () => [];
const COMMANDS = [
  sample('move', { path: text('Path'), unit: optional(text('Unit')), say: optional(text('Line')) }),
  sample('fire', {
    target: text('Target', { suggest }),
    weapons: optional(text('Weapons')),
    also: optional(flag('Also')),
  }),
  sample('melee', {
    attack: choice('Attack', ['kick', 'punch', 'death from above']),
    target: text('Target', { suggest }),
  }),
  sample('join', { unit: optional(text('Unit')) }),
  sample('ready', {}),
  sample('battle add', { player: optional(user('Player')), file: optional(file('File')) }),
  sample('battle start', {}),
];

function read(line: string) {
  const request = readRequest(line, COMMANDS);
  if (!request.ok) return request.error;
  return request.value.kind === 'press' ? request.value.labels : [request.value.command.name, request.value.options];
}

describe('a typed line', () => {
  it.each([
    ['/move FFRFFFF', 'move', { path: 'FFRFFFF' }],
    ['/MOVE Path: ff r ffff  unit:A1', 'move', { path: 'ff r ffff', unit: 'A1' }],
    [
      '/move NE, NE - land facing SE say:Look out: mines!',
      'move',
      { path: 'NE, NE - land facing SE', say: 'Look out: mines!' },
    ],
    ['/move F say:"my unit: \\"the best\\"" unit:A1', 'move', { path: 'F', say: 'my unit: "the best"', unit: 'A1' }],
    ["/move F say:it's Kai's unit:A1", 'move', { path: 'F', say: "it's Kai's", unit: 'A1' }],
    ['/move F say:"Go," she said', 'move', { path: 'F', say: '"Go," she said' }],
    [
      '/move path:F say:see http://x at 10:30, path:none',
      'move',
      { path: 'F', say: 'see http://x at 10:30, path:none' },
    ],
    ['/melee kick Grand Dragon', 'melee', { attack: 'kick', target: 'Grand Dragon' }],
    ['/melee death from above B1', 'melee', { attack: 'death from above', target: 'B1' }],
    ['/melee "death from above" B1', 'melee', { attack: 'death from above', target: 'B1' }],
    ['/melee B1 attack:kick', 'melee', { attack: 'kick', target: 'B1' }],
    ['/join A2', 'join', { unit: 'A2' }],
    ['/battle   add player:@Mary Jane', 'battle add', { player: '@Mary Jane' }],
    ['/fire B1 weapons:', 'fire', { target: 'B1' }],
  ])('%s', (line, name, options) => expect(read(line)).toEqual([name, options]));

  it('keeps a misspelt option apart, for the command to name', () => {
    expect(read('/fire B1 weapon:PPC')).toEqual(['fire', { target: 'B1', weapon: 'PPC' }]);
    expect(read('/move route:FF')).toEqual(['move', { route: 'FF' }]);
  });

  it.each([
    ['hello', /starts with a slash/],
    ['/mvoe F', /Did you mean \/move\?/],
    ['/battle', /one of: add, start/],
    ['/ready now', /no place for "now". It takes no options/],
    ['/fire PPC target:B1', /no place for "PPC".*weapons:/],
    [`/move ${'F'.repeat(9000)}`, /longer than/],
  ])('explains a line that it cannot read (%#)', (line, words) => expect(read(line)).toMatch(words));

  it('reads presses', () => {
    expect(read('press [Resolve (GM)]')).toEqual(['Resolve (GM)']);
    expect(read('pick PPC; "LRM 10"')).toEqual(['PPC', 'LRM 10']);
  });

  it('tells the speaker from an option', () => {
    expect(splitSpeaker(' Mary Jane: /move path:F')).toEqual({ speaker: 'Mary Jane', text: '/move path:F' });
    expect(splitSpeaker('kai:press Ready')).toEqual({ speaker: 'kai', text: 'press Ready' });
    expect(splitSpeaker('/move say: /shrug')).toEqual({ speaker: undefined, text: '/move say: /shrug' });
  });

  it('gives any line a request or a reason, and suggestions that are lines', () => {
    const word = fc.oneof(fc.constantFrom('path:', 'say:', 'attack:', '"', "'", '\\', ' ', '__proto__:'), fc.string());
    const line = fc.tuple(fc.constantFrom('/move ', '/melee ', '/battle ', '/', 'press '), fc.array(word));
    fc.assert(
      fc.property(line, ([head, words]) => {
        expect(read(head + words.join(''))).toBeTruthy();
        for (const item of offered(head + words.join(''))) expect(item).toMatch(/^\//);
      }),
    );
  });
});

describe('a member', () => {
  it.each(['kai', 'mary-jane', 'mary jane', 'zoë', '李', '-x', '<b>'])(
    'called %s has an id that gives the name back',
    (name) => {
      const id = memberId(`@${name.toUpperCase()}`);
      expect(id).toEqual({ ok: true, value: expect.stringMatching(/^[\w-]{1,40}$/) });
      expect(id.ok && memberName(id.value)).toBe(name);
    },
  );

  it.each(['', 'a'.repeat(41), 'a\u001b[2J'])('cannot be called %j', (name) => expect(memberId(name).ok).toBe(false));
});

const offered = (line: string) =>
  suggestionsFor(line, {
    commands: COMMANDS,
    members: ['gm', 'kai'],
    suggest: (_name, key, typed) =>
      ['B1', 'B2'].filter((id) => id.startsWith(typed[key] ?? '')).map((id) => ({ name: id, value: id })),
  }).items.map((item) => item.line);

describe('suggestions', () => {
  it.each([
    ['/m', ['/move ', '/melee ']],
    ['/battle ', ['/battle add ', '/battle start ']],
    ['/fire ', ['/fire target:B1 ', '/fire target:B2 ']],
    ['/fire B', ['/fire B1 ', '/fire B2 ']],
    ['/fire target:B1 ', ['/fire target:B1 weapons:', '/fire target:B1 also:']],
    ['/fire B1 w', ['/fire B1 weapons:']],
    ['/fire B1 also:', ['/fire B1 also:true ', '/fire B1 also:false ']],
    ['/melee attack:p', ['/melee attack:punch ']],
    ['/melee kick B', ['/melee kick B1 ', '/melee kick B2 ']],
    ['/battle add player:k', ['/battle add player:@kai ']],
    ['hello', []],
  ])('follow %j', (line, lines) => expect(offered(line)).toEqual(lines));
});

describe('a typed press', () => {
  const choices = (...labels: string[]) => labels.map((label, index) => ({ label, value: `v${index}` }));
  const messages: Message[] = [
    { components: [row(button('Fire', 'old'), button('Ready', 'ready'))] },
    { components: [row(button('Fire', 'new'), button('Back', 'back', 'plain', true))] },
    {
      components: [
        row(select('target', 'Target', choices('Fire at B1', 'Fire at B2'))),
        row(select('weapons', 'Weapons', choices('PPC', 'LRM 10'), true)),
      ],
    },
  ];

  it.each([
    [['fire'], 'new', []],
    [['rea'], 'ready', []],
    [['old'], 'old', []],
    [['B2'], 'target', ['v1']],
    [['lrm', 'ppc'], 'weapons', ['v1', 'v0']],
    [['weapons', 'v0'], 'weapons', ['v0']],
  ])('of %j finds its control', (labels, customId, values) =>
    expect(findPress(labels, messages)).toEqual({ ok: true, value: { customId, values } }),
  );

  it.each([
    [['fire at'], /"Fire at B1" or "Fire at B2"/],
    [['back'], /greyed out/],
    [['B1', 'B2'], /Pick 1 /],
    [['eject'], /no button/],
  ])('of %j is refused', (labels, words) =>
    expect(findPress(labels, messages)).toEqual({ ok: false, error: expect.stringMatching(words) }),
  );
});
