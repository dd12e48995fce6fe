import { expect, it } from 'vitest';
import { killRepeatedly } from '../support/discord/killing.js';

it('loses and doubles nothing when killed during orders, rounds, posts and hires', { timeout: 600_000 }, async () => {
  const { orders, rounds, hires, unanswered } = await killRepeatedly(6, 'ci');
  for (const count of [orders, rounds, hires, unanswered]) expect(count).toBeGreaterThan(0);
});
