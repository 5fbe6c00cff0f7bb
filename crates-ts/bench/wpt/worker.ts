import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { openPage, type PageOptions } from '../../node/index.ts';
import { describeDifference, type Reftest } from './reftest.ts';

/** Thousands of tests share a few references. */
const referencePixels = new LRUCache<string, Uint8Array>({ max: 16 });

async function draw(root: string, path: string): Promise<Uint8Array> {
  const source: PageOptions = path === 'about:blank' ? { html: '' } : { file: join(root, path) };
  const page = await openPage({ ...source, root, systemFonts: false });
  try {
    page.render();
    return new Uint8Array(page.pixels().data);
  } finally {
    page.close();
  }
}

/** Why the test fails; null if it passes, by matching one of its `match` references and none of its `mismatch` ones. */
export default async function runReftest({ root, test }: { root: string; test: Reftest }): Promise<string | null> {
  const pixels = await draw(root, test.path);
  const differences: (string | null)[] = [];
  for (const { path, mustMatch, fuzziness } of test.references) {
    const reference = referencePixels.get(path) ?? (await draw(root, path));
    referencePixels.set(path, reference);
    const difference = describeDifference(pixels, reference, fuzziness);
    if (mustMatch) differences.push(difference && `against ${path}, ${difference}`);
    else if (difference === null) return `it must not look like ${path}`;
  }
  return differences.includes(null) ? null : (differences[0] ?? null);
}
