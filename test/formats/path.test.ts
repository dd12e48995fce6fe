import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_PATH_LENGTH, MAX_PATH_STEPS, readPath, spellSteps } from '../../src/language/paths/path.js';
import { FACINGS, hexSchema } from '../../src/rules/board/hex.js';
import { type Step, stepSchema } from '../../src/rules/orders.js';
import { cases } from '../support/cases.js';

const [N, NE, SE, S, SW, NW] = FACINGS;
const stepsIn = (spelling: string) => spelling.match(/[FBLR]|[a-z]+/g) ?? [];

describe('steps, for a unit that faces north', () => {
  // biome-ignore format: a table
  it.each([
    ['ff r ffff', 'FFRFFFF'], ['F2 R F4', 'FFRFFFF'], ['2F R 4F', 'FFRFFFF'], ['2fr4f', 'FFRFFFF'], ['f2rf4', 'FFRFFFF'],
    ['F 2 R F 4', 'FFRFFFF'], ['2 F R 4 F', 'FFRFFFF'], ['F2 R 3F', 'FFRFFF'], ['F/F/L', 'FFL'], ['F > R > F', 'FRF'],
    ['Fx3 L', 'FFFL'], ['3xF', 'FFF'], ['F x 2, R', 'FFR'], ['**FFL**', 'FFL'], ['F\nR\n2 F', 'FRFF'],
    ['forward 2, turn right', 'FFR'], ['forward 3 left', 'FFFL'], ['forward two turn left', 'FFL'],
    ['walk three hexes forward and turn left twice', 'FFFLL'], ['run straight ahead 4', 'FFFF'], ['2 turns left', 'LL'],
    ['turn left move 2 forward', 'LFF'], ['left turn, forward', 'LF'], ['back up 2', 'BB'], ['reverse, backwards', 'BB'],
    ['foward 2, rigth', 'FFR'], ['turn around, F', 'RRRF'], ['about face', 'RRR'], ['stand', 'stand'],
    ['get up then ff', 'stand FF'], ['stand up', 'stand'], ['F, drop prone', 'F drop'], ['go prone', 'drop'],
    ['stay', ''], ['stand still', ''], ["don't move", ''], ['hold position', ''], ['stay, turn left', 'L'],
    ['FF exit', 'FF exit'], ['F, leave the map', 'F exit'], ['up 2 FF', 'up up FF'], ['climb, F, down', 'up F down'],
    ['descend 2 levels', 'down down'], ['face SE', 'RR'], ['turn to face north-west', 'L'], ['face N', ''],
    ['stand facing SW', 'stand LL'], ['FFF face NE', 'FFFR'], ['LF face NE', 'LFRR'], ['walk NE NE N', 'RFFLF'],
  ])('reads %j as %j', (text, steps) => {
    expect(readPath(text, N)).toEqual({ ok: true, value: { kind: 'steps', steps: stepsIn(steps) } });
  });

  it('turns from the facing that it is given', () => {
    expect(readPath('face S', SW)).toEqual({ ok: true, value: { kind: 'steps', steps: ['L'] } });
  });
});

it.each([
  ['0507', { kind: 'route', to: 507 }],
  ['run to hex 507', { kind: 'route', to: 507 }],
  ['to 0507 facing NE', { kind: 'route', to: 507, facing: NE }],
  ['1203 nw', { kind: 'route', to: 1203, facing: NW }],
  ['to 0101 exit', { kind: 'route', to: 101, exit: true }],
  ['jump to 0507 facing SE', { kind: 'jump', to: 507, facing: SE }],
  ['J 0507, land facing north', { kind: 'jump', to: 507, facing: N }],
  ['jump NE NE', { kind: 'compass', directions: [NE, NE] }],
  ['2 south west, 1 south - land facing NW', { kind: 'compass', directions: [SW, SW, S], facing: NW }],
  ['sw2 n face s', { kind: 'compass', directions: [SW, SW, N], facing: S }],
  ['SE (South-East), S', { kind: 'compass', directions: [SE, S] }],
  ['jump in place facing S', { kind: 'compass', directions: [], facing: S }],
])('reads where %j ends', (text, value) => expect(readPath(text, N)).toEqual({ ok: true, value }));

it.each([
  ['', /where to go/],
  ['jump', /where to go/],
  ['FFXF', /the X \(letter 3\)/],
  ['F999999', /"f999999" must be from 1 to 60/],
  ['F0', /from 1 to 60/],
  ['F40 F40', /at most 60 steps/],
  ['N40 N40', /at most 60 steps/],
  ['left 2 forward', /"left" or "forward"/],
  ['to 0500', /neither a hex/],
  ['jump east', /no side "east"/],
  ['jump FFF', /"fff" does not fit/],
  ['FF to 0507', /does not fit/],
  ['0507 0508', /"0508" does not fit/],
  ['NE F', /"f" does not fit/],
  ['exit F', /exit last/],
  ['stay F', /cannot both/],
  ['walk and jump to 0507', /cannot both/],
  ['F turn', /needs a direction/],
  ['drop 2', /takes no count/],
  ['face SE', /Use L and R/],
  ['F'.repeat(MAX_PATH_LENGTH + 1), /500 characters/],
])('refuses %j', (text, why) => expect(readPath(text)).toEqual({ ok: false, error: expect.stringMatching(why) }));

describe('spelling', () => {
  it.each([
    ['FFRF', 'FFRF'],
    ['stand FF', 'stand FF'],
    ['', 'stay'],
    ['up up F', 'up 2, F'],
  ])('spells %j as %j', (steps, spelling) => {
    expect(spellSteps(stepSchema.array().parse(stepsIn(steps)))).toBe(spelling);
  });

  it('is read back as the same steps', () => {
    const moves = fc.array(fc.constantFrom(...stepSchema.exclude(['exit']).options), {
      maxLength: MAX_PATH_STEPS - 1,
      size: 'max',
    });
    fc.assert(
      fc.property(moves, fc.subarray(['exit' as const]), (start, end) => {
        const steps = [...start, ...end];
        expect(readPath(spellSteps(steps))).toEqual({ ok: true, value: { kind: 'steps', steps } });
      }),
      { numRuns: cases(500) },
    );
  });
});

it('gives a bounded path or a short refusal for any text', () => {
  const word = fc.constantFrom(
    ...'F b LR ne s 2 0 60 999999 0507 to jump walk face turn around stand up exit stay , - x'.split(' '),
  );
  const soup = fc.tuple(fc.array(word), fc.constantFrom('', ' ')).map(([words, gap]) => words.join(gap));
  fc.assert(
    fc.property(
      fc.oneof(soup, fc.string({ unit: 'binary' })),
      fc.constantFrom(undefined, ...FACINGS),
      (text, facing) => {
        const read = readPath(text, facing);
        if (!read.ok) expect(read.error).toMatch(/^.{10,250}\.$/su);
        else if ('to' in read.value) hexSchema.parse(read.value.to);
        else
          expect(('steps' in read.value ? read.value.steps : read.value.directions).length).toBeLessThanOrEqual(
            MAX_PATH_STEPS,
          );
      },
    ),
    { numRuns: cases(3000) },
  );
});

it.each<[string, Step[]]>([
  ['sidestep left', ['side left']],
  ['F, side-step right twice', ['F', 'side right', 'side right']],
  ['strafe 2 hexes to the left', ['side left', 'side left']],
  ['slide back right, turn left', ['back right', 'L']],
  ['FFSLR sbl', ['F', 'F', 'side left', 'R', 'back left']],
  ['back left', ['B', 'L']],
  ['turn one side right', ['R']],
])('tells a sidestep from a turn in %j', (text, steps) =>
  expect(readPath(text, 0)).toEqual({ ok: true, value: { kind: 'steps', steps } }),
);

it('reads back any mix of sidesteps as it spelt them', () =>
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...stepSchema.exclude(['exit']).options), { maxLength: 12 }), (steps) => {
      expect(readPath(spellSteps(steps), 0)).toEqual({ ok: true, value: { kind: 'steps', steps } });
    }),
  ));
