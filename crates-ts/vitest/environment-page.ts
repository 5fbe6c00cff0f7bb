import { resolve } from 'node:path';
import { installGlobals, type Page } from '../node/index.ts';
import { adoptTestPage, openPage } from '../testing/index.ts';
import type { ProjectSettings } from './handover.ts';

const BLANK_DOCUMENT = '<!doctype html><html><head></head><body></body></html>';

export async function openEnvironmentPage({ options, root }: ProjectSettings): Promise<Page> {
  const { url: _url, html = BLANK_DOCUMENT, fonts = [], ...rest } = options;
  const page = await openPage({ ...rest, html, root, fonts: fonts.map((font) => resolve(root, font)) });
  page.inspector.setCaretBlinks(false);
  installGlobals(page);
  adoptTestPage(page);
  return page;
}
