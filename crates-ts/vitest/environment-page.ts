import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FileRoot, installGlobals } from '../node/index.ts';
import { adoptTestPage, openPage } from '../testing/index.ts';
import type { ProjectSettings } from './handover.ts';

const BLANK_DOCUMENT = '<!doctype html><html><head></head><body></body></html>';
const DEFAULT_URL = 'http://localhost:3000/';
/** How Vite names a file outside the root. */
const OUTSIDE_PREFIX = /^\/@fs(?:\/(?=[A-Za-z]:)|(?=\/))/;

/** The result closes it, and takes its globals away. */
export async function openEnvironmentPage(settings: ProjectSettings): Promise<() => void> {
  const { root, options: { url = DEFAULT_URL, html = BLANK_DOCUMENT, fonts = [], ...rest } } = settings;
  const serve = (path: string): Uint8Array | null => readAsset(path, settings);
  const page = await openPage({ ...rest, url, html, root, serve, fonts: fonts.map((font) => resolve(root, font)) });
  page.inspector.setCaretBlinks(false);
  page.onUncaughtError = failRun;
  const uninstall = installGlobals(page);
  adoptTestPage(page);
  return () => {
    page.close();
    uninstall();
  };
}

/** What Vite serves besides the root. */
function readAsset(path: string, { publicDir, allowedFolders }: ProjectSettings): Uint8Array | null {
  const isOutside = OUTSIDE_PREFIX.test(path);
  const file = isOutside ? path.replace(OUTSIDE_PREFIX, '') : join(publicDir, path);
  if (!existsSync(file)) return null;
  const roots = (isOutside ? allowedFolders : [publicDir]).filter((folder) => existsSync(join(folder, '/')) && folder !== '');
  return roots.map((folder) => new FileRoot(folder)).find((folder) => folder.locate(file) !== null)?.read(file) ?? null;
}

/** Vitest reports it with the test that was running, and the run fails. */
function failRun(error: unknown): void {
  process.emit('uncaughtException', error as Error);
}
