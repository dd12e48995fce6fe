import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches hangs. Speed is measured by `npm run bench`.
  test: { include: ['test/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});
