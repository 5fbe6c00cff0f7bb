import { createReadStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Limits, RinchError } from '../diagnostics/index.ts';
import { pageMeter, readStream } from '../page/index.ts';
import { fileError } from './file-errors.ts';
import { FileRoot } from './file-root.ts';
import type { PageOptions } from './options.ts';

export interface Source {
  readonly markup: string | Uint8Array;
  readonly root: FileRoot | null;
  /** From the root; empty for markup that came from no file. */
  readonly path: string;
}

export const toPath = (path: string | URL): string => (typeof path === 'string' ? path : fileURLToPath(path));

export async function readSource(options: PageOptions, limits: Limits): Promise<Source> {
  const givenRoot = options.root === undefined ? null : new FileRoot(toPath(options.root));
  const meter = pageMeter(limits);
  if (options.file === undefined) {
    const markup = options.html ?? '';
    meter(markup.length);
    return { markup, root: givenRoot, path: '' };
  }
  const file = toPath(options.file);
  const reading = async <Result>(work: () => Result): Promise<Awaited<Result>> => {
    try {
      return await work();
    } catch (error) {
      throw fileError(error, `cannot read ${file}`);
    }
  };
  // The page may have come with its root from a stranger, so its links are held to the root like any other file's.
  if (givenRoot?.holds(file)) await reading(() => givenRoot.check(file));
  const stats = await reading(() => statSync(file));
  // A pipe, as from `<(command)`, has no folder of its own.
  if (!stats.isFile()) return { markup: await reading(() => readStream(createReadStream(file), meter)), root: givenRoot, path: '' };
  const root = givenRoot ?? FileRoot.defaultFor(file);
  const path = root.locate(file);
  if (path === null) throw new RinchError('outside-root', `${file} lies outside the root, ${root.path}`);
  const markup = await reading(() => {
    if (givenRoot) return root.read(join(root.path, path), meter);
    meter(stats.size);
    return readFileSync(file);
  });
  return { markup, root, path };
}
