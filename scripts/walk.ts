// Sends random commands and buttons through many battles: npx tsx scripts/walk.ts [--seed 1] [--steps 1000] [--walks 10]
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { totalsOf, type WalkReport, walk } from '../test/support/walk/walk.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now()) },
    steps: { type: 'string', default: '1000' },
    walks: { type: 'string', default: '10' },
  },
});
const count = z.coerce.number().int().min(1);
const { data } = z.object({ seed: count, steps: count, walks: count }).safeParse(values);
if (!data) {
  console.error('--seed, --steps and --walks must be whole numbers, from 1 up.');
  process.exit(2);
}

// Each walk starts on an empty database with the next seed, which keeps the way to a fault short.
const reports: WalkReport[] = [];
for (let seed = data.seed; seed < data.seed + data.walks; seed++) {
  const report = await walk({ seed: String(seed), steps: data.steps, pictures: 0.05 });
  reports.push(report);
  if (report.fault) {
    console.log(report.steps.join('\n'));
    console.log(`Seed ${seed} FAILED at the last step above: ${report.fault.message}`);
    console.log(`Again: npx tsx scripts/walk.ts --seed ${seed} --steps ${data.steps} --walks 1`);
  } else console.log(`Seed ${seed} passed`);
}

const { sent, accepted, battles, campaigns, unsent, neverAccepted } = totalsOf(reports);
const files = (kind: keyof WalkReport['checked']) => reports.reduce((sum, { checked }) => sum + checked[kind], 0);
console.log(
  `${sent} commands and buttons, ${Math.round((100 * accepted) / sent)}% accepted, in ${battles} battles and ${campaigns} campaigns. ` +
    `${files('record')} records verified; ${files('scenario')} scenarios and ${files('force list')} force lists loaded again.`,
);
if (neverAccepted.length > 0) console.log(`Never accepted: ${neverAccepted.join(', ')}`);
if (unsent.length > 0) console.log(`FAILED. Never sent: ${unsent.join(', ')}`);
process.exitCode = unsent.length > 0 || reports.some(({ fault }) => fault) ? 1 : 0;
