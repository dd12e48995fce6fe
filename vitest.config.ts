import { defineConfig } from 'vitest/config';

/** These start a process or a browser. */
const SLOW = ['test/e2e/**', 'test/cli/{main,play}.test.ts', 'test/table/{browser,server}.test.ts'];

// The limit only catches hangs. Speed is measured by `npm run bench`.
const common = { testTimeout: 180_000, hookTimeout: 180_000, setupFiles: ['test/support/seed.ts'] };

export default defineConfig({
  test: {
    projects: [
      // Loading the program afresh for each file would take longer than the tests do.
      { test: { ...common, name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW, isolate: false } },
      { test: { ...common, name: 'slow', include: SLOW.map((glob) => glob.replace('**', '*.test.ts')) } },
    ],
  },
});
