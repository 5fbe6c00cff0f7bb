// The React example in a window: node apps/react/app.js
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { installGlobals, openPage } from 'rinch-ts';
import { run } from 'rinch-ts/shell';

// JSX and CSS modules need a bundler; any will do.
const root = join(import.meta.dirname, '../../build/react');
await build({ entryPoints: [join(import.meta.dirname, 'main.tsx')], outdir: root, bundle: true, format: 'esm', jsx: 'automatic' });

const page = await openPage({ html: '<!doctype html><link rel="stylesheet" href="main.css"><div id="root"></div>', root });
// React looks for a window when it is imported, so it is imported after this.
installGlobals(page);
await import(pathToFileURL(join(root, 'main.js')).href);
await run(page, { title: 'Orders' });
