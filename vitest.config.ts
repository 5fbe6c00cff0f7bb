import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{crates-ts,tests,apps}/**/*.test.ts'],
    // No test asserts a time, so these only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
