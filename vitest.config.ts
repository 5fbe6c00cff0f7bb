import { defineConfig } from 'vitest/config';
import { counterSites } from './tests/counter-sites/plugin.ts';

export default defineConfig({
  plugins: process.env.CHECK_COUNTER_SITES ? [counterSites()] : [],
  test: {
    include: ['{crates-ts,tests,apps}/**/*.test.ts'],
    // No test asserts a time, so these only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
