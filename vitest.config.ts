import { defineConfig } from 'vitest/config';

/** These start a process, a browser or worker threads. */
const SLOW = [
  'test/e2e/*.test.ts',
  'test/cli/{main,play}.test.ts',
  'test/table/{browser,server}.test.ts',
  'test/{commands/slowWork,services/workers,services/stepper,tactics/forecast}.test.ts',
];

/** These play many whole battles, and check that they met enough to mean something. */
const LONG = [
  'test/**/*.property.test.ts',
  'test/{battle/invariants,commands/walk,table/hint,services/verify,tactics/agreement}.test.ts',
];

// The limit only catches hangs. Speed is measured by `npm run bench`.
const common = { testTimeout: 300_000, hookTimeout: 300_000, setupFiles: ['test/support/seed.ts'] };

// Loading the program afresh for each file would take longer than the tests do.
const inProcess = { ...common, isolate: false };

const tags = [{ name: 'long', description: 'Takes a second or more, so `npm run test:quick` skips it.' }];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { test: { ...inProcess, name: 'quick', tags, include: ['test/**/*.test.ts'], exclude: [...SLOW, ...LONG] } },
      { test: { ...inProcess, name: 'long', include: LONG } },
      { test: { ...common, name: 'slow', include: SLOW } },
    ],
  },
});
