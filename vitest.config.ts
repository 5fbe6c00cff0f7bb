import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { counterSites } from './tests/counter-sites/plugin.ts';

const source = (path) => fileURLToPath(new URL(`crates-ts/${path}`, import.meta.url));

export default defineConfig({
  plugins: process.env.CHECK_COUNTER_SITES ? [counterSites()] : [],
  // The apps import the package by its name.
  resolve: {
    alias: [
      { find: /^rinch-ts$/, replacement: source('node/api.ts') },
      { find: /^rinch-ts\/ui\/jsx(-dev)?-runtime$/, replacement: source('ui/jsx-runtime.ts') },
      { find: /^rinch-ts\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: ['{crates-ts,tests,apps}/**/*.test.ts'],
    // No test asserts a time, so these only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
