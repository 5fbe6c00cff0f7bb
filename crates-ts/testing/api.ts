import { openPage as openWithDefaults, type Page, type PageOptions } from '../node/index.ts';

export { Counter } from '../perf/index.ts';
export { type ExpectedFrame, expectFrame } from './expect-frame.ts';

/** As `openPage` of `rinch-ts`, but with no installed fonts, so that counts and pixels are the same on every host. */
export function openPage(options: PageOptions): Promise<Page> {
  return openWithDefaults(typeof options === 'object' ? { ...options, systemFonts: options?.systemFonts ?? false } : options);
}

export { adoptTestPage, page } from './test-page.ts';
