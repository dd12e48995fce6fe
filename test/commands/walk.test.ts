import { describe, expect, it } from 'vitest';
import type { Reply } from '../../src/game/message.js';
import type { Club } from '../support/club.js';
import { totalsOf, walk } from '../support/walk/walk.js';

it('a walk through every command and button finds no fault', async ({ annotate }) => {
  const report = await walk({ seed: '1', steps: 400 });
  expect(report.fault, report.steps.join('\n')).toBeUndefined();
  expect(report.unsent).toEqual([]);
  const { sent, accepted } = totalsOf([report]);
  await annotate(`${accepted} of ${sent} accepted`);
  expect(accepted / sent).toBeGreaterThan(0.4);
  expect(report.checked.record).toBeGreaterThan(0);
  expect(report.checked.scenario).toBeGreaterThan(0);
});

describe('the walk itself', () => {
  /** Spoils each answer on its way out. */
  const answering = (spoil: (reply: Reply) => Reply) => (club: Club) => {
    const { run } = club.bot;
    club.bot.run = async (...sent) => spoil(await run(...sent));
  };
  const rewriting = (from: RegExp, to: string) =>
    answering(({ files = [], ...reply }) => ({
      ...reply,
      files: files.map((file) => ({ ...file, data: Buffer.from(file.data.toString().replace(from, to)) })),
    }));
  const breakRounds = (club: Club) => {
    club.app.stepper.step = () => Promise.reject(new Error('a broken round'));
  };

  it.each([
    ['internal error', breakRounds],
    ['Discord limit', answering((reply) => ({ ...reply, content: 'x'.repeat(2001) }))],
    ['file will not load', rewriting(/"side": "enemy"/, '"side": "neither"')],
    ['export does not verify', rewriting(/"gunnery":\d/, '"gunnery":9')],
  ])('fails on: %s', async (kind, sabotage) => {
    expect((await walk({ seed: '1', steps: 400, sabotage })).fault?.kind).toBe(kind);
  });

  it('repeats itself, and names what it has not sent', async () => {
    const [first, second] = [await walk({ seed: '2', steps: 10 }), await walk({ seed: '2', steps: 10 })];
    expect(second.steps).toEqual(first.steps);
    expect(first.unsent.length).toBeGreaterThan(0);
  });
});
