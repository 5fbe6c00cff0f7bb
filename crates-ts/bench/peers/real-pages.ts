import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { openPage } from '../../node/index.ts';
import type { Page } from '../../page/index.ts';

export const DESKTOP = { width: 1280, height: 800 };

/** A step through a folder that is near no simple fraction of it, so that any few pages in a row are far apart. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The paths of the HTML files under `root`. Its folders take turns, so that the first few are as unlike as can be. */
export function variedPages(root: string): string[] {
  const folders = new Map<string, string[]>();
  for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.html')).sort()) {
    const [folder] = path.split(sep);
    folders.set(folder, [...(folders.get(folder) ?? []), path.replaceAll(sep, '/')]);
  }
  if (folders.size === 0) throw new Error(`there is no .html file under ${root}`);
  const spread = (paths: string[]): string[] => paths
    .map((path, index) => ({ path, place: ((index + 1) * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ path }) => path);
  return [...folders.values()]
    .flatMap((paths) => spread(paths).map((path, round) => ({ path, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ path }) => path);
}

export const openRealPage = (root: string, path: string): Promise<Page> =>
  openPage({ file: join(root, path), root, ...DESKTOP, systemFonts: false });
