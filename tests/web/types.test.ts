import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, runNode } from '../platform/scratch.ts';

const FOLDER = join(PROJECT, 'build/web-types');
const PROGRAM = `import { h, mount } from './ui/index.js';
  import { openCanvas } from './web/index.js';
  const view = await openCanvas(document.createElement('canvas'), { fetch, backend: 'gpu' });
  mount(view.page, () => h('p', null, view.backend));`;

const tsc = (...options) => runNode([join(PROJECT, 'node_modules/typescript/bin/tsc'), ...options], { cwd: PROJECT });

test('a program for browsers that checks its libraries takes the declarations, without Node’s types', async () => {
  expect(await tsc('-p', 'crates-ts/web', '--outDir', FOLDER, '--noCheck')).toMatchObject({ status: 0, stdout: '' });
  expect(await tsc('--outDir', FOLDER, '--noCheck')).toMatchObject({ status: 0, stdout: '' });
  const compilerOptions = { strict: true, noEmit: true, target: 'es2022', module: 'esnext', moduleResolution: 'bundler', types: [] };
  writeFileSync(join(FOLDER, 'program.ts'), PROGRAM);
  writeFileSync(join(FOLDER, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts'] }));
  expect(await tsc('-p', FOLDER)).toMatchObject({ status: 0, stdout: '' });
});
