// Kills the built bot at random moments in play: npm run build && npx tsx scripts/kill-test.ts [--kills 200] [--seed S]
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { killRepeatedly } from '../test/support/discord/killing.js';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, seed: { type: 'string', default: String(Date.now()) } },
});
const kills = z.coerce.number().int().min(1).safeParse(values.kills).data;
if (!kills) {
  console.error('--kills must be a whole number, from 1 up.');
  process.exit(2);
}

console.log(`Seed ${values.seed}`);
const { orders, rounds, hires, unanswered } = await killRepeatedly(kills, values.seed, (done) => {
  if (done % 10 === 0) console.log(`${done} of ${kills} kills`);
});
console.log(
  `${kills} kills left ${unanswered} commands unanswered. All ${orders} confirmed orders were kept, ` +
    `${rounds} rounds were each played and posted once and in order, and ${hires} hires were each paid for once.`,
);
