// The package's build for browsers: plain modules with every library inside, and the wasm files that they were made for beside them.
import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

/** `rinch-ts/ui` must share its chunks with the engine that it is used with, so it is built for browsers too. */
const ENTRIES = { index: 'crates-ts/web/index.ts', ui: 'crates-ts/ui/index.ts', 'jsx-runtime': 'crates-ts/ui/jsx-runtime.ts' };
const WASM_FILES = ['canvaskit-wasm/bin/canvaskit.wasm', 'harfbuzzjs/dist/harfbuzz.wasm'];

/** Emscripten's loaders import these where they find Node. Left in, they would make a user's bundler warn or fail. */
const WITHOUT_NODE = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?(fs|path|url|module|crypto|zlib)$/ }, ({ path, importer }) => (
      /node_modules.(canvaskit-wasm|harfbuzzjs|woff-lib)/.test(importer) ? { path, namespace: 'absent' } : null
    ));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'throw new Error("this is no part of a browser");' }));
  },
};

/** Gives the paths of the files that went in. */
export async function bundleForBrowsers(outdir) {
  const { metafile } = await build({
    entryPoints: ENTRIES,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2023',
    plugins: [WITHOUT_NODE],
    metafile: true,
    logLevel: 'warning',
  });
  const { resolve } = createRequire(import.meta.url);
  for (const file of WASM_FILES) copyFileSync(resolve(file), join(outdir, basename(file)));
  return Object.keys(metafile.inputs);
}
