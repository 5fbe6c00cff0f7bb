import { fileURLToPath } from 'node:url';
import tailwind from '@tailwindcss/vite';
import { defineConfig } from 'vitest/config';
import { rinch } from './crates-ts/vitest/index.ts';
import { counterSites } from './tests/counter-sites/plugin.ts';

const source = (path) => fileURLToPath(new URL(`crates-ts/${path}`, import.meta.url));

/** The tests that run with a page's globals, as users' do. */
const IN_ENVIRONMENT = ['{tests/frameworks,apps/react}/**/*.test.{ts,tsx}'];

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
    projects: [
      // Loading the engine once for each file would take longer than the tests. Pages share no counts, so files can share it.
      { extends: true, test: { name: 'engine', isolate: false, include: ['{crates-ts,tests,apps}/**/*.test.ts'], exclude: IN_ENVIRONMENT } },
      { extends: true, plugins: [rinch(), tailwind()], test: { name: 'environment', include: IN_ENVIRONMENT } },
    ],
    unstubEnvs: true,
    // No test asserts a time, so these only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
