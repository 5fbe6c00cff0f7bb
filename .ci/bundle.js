// Bundles the package into dist/, for one file loads several times faster than the same code as modules.
// With a folder, as in `node .ci/bundle.js crates-ts/bench/wpt`, it bundles that tool's main.ts and worker.ts into build/wpt/.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { bundleForBrowsers } from './bundle-web.js';
import { splitLargeChunks } from './cached-scripts.js';

const PACKAGE_ENTRIES = {
  index: 'crates-ts/node/api.ts',
  ui: 'crates-ts/ui/index.ts',
  'jsx-runtime': 'crates-ts/ui/jsx-runtime.ts',
  shell: 'crates-ts/shell/api.ts',
  testing: 'crates-ts/testing/api.ts',
  vitest: 'crates-ts/vitest/index.ts',
  'vitest-environment': 'crates-ts/vitest/vitest-environment.ts',
  'vitest-setup': 'crates-ts/vitest/vitest-setup.ts',
  cli: 'crates-ts/cli/main.ts',
  'code-cache': 'crates-ts/node/code-cache.ts',
  'render-worker': 'crates-ts/cli/worker.ts',
  'app-reaper': 'crates-ts/mcp/app-reaper.ts',
};
/** These find files of their own beside them, are loaded only when needed, or belong to the user. */
const EXTERNAL = [
  'canvaskit-wasm', 'harfbuzzjs', 'woff-lib', 'undici', 'tinypool', 'vitest', 'yoga-layout',
  'pngjs', 'playwright-core', 'koffi', '@modelcontextprotocol/sdk', 'zod', '@takumi-rs/core',
];
/** CommonJS libraries in the bundle still require Node's own modules. */
const BANNER = "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

const { values, positionals: [tool] } = parseArgs({ options: { outdir: { type: 'string' } }, allowPositionals: true });
const outdir = values.outdir ?? (tool ? join('build', basename(tool)) : 'dist');

/** The licences of the libraries whose code was copied into the bundle. */
function thirdPartyLicences(inputs) {
  const folders = new Set(inputs.map((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
  }).join(`\n${'-'.repeat(80)}\n\n`);
}

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: tool ? ['main.ts', 'worker.ts'].map((file) => join(tool, file)).filter(existsSync) : PACKAGE_ENTRIES,
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  sourcesContent: false,
  external: EXTERNAL,
  banner: { js: BANNER },
  metafile: true,
  logLevel: 'warning',
});
const inputs = Object.keys(metafile.inputs);
if (!tool) {
  inputs.push(...(await bundleForBrowsers(join(outdir, 'web'))));
  splitLargeChunks(metafile, BANNER);
  // Vite transforms these itself, and would warn in each run that their maps name sources which are not in the package.
  for (const file of ['vitest-setup.js', 'vitest-environment.js'].map((name) => join(outdir, name))) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^\/\/# sourceMappingURL=.*\n/m, ''));
    rmSync(`${file}.map`);
  }
}
writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), thirdPartyLicences(inputs));
