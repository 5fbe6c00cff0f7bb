// Bundles the entry points into dist/. One file loads several times faster than the same code as modules.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    index: 'crates-ts/node/index.ts',
    testing: 'crates-ts/testing/index.ts',
    cli: 'crates-ts/cli/main.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  sourcesContent: false,
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  logLevel: 'warning',
});
