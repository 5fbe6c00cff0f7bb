import { openPage as openWithDefaults, type Page, type PageOptions } from '../node/index.ts';

export { Counter } from '../perf/index.ts';
export { type ExpectedFrame, expectFrame } from './expect-frame.ts';
export { expectIdle } from './expect-idle.ts';
export { expectScaleInvariant, type ScaleOptions } from './expect-scale-invariant.ts';
export type { Limits } from './limits.ts';
export { matchers, type RinchMatchers } from './matchers.ts';
export { measure, type MeasureOptions } from './measure.ts';
export type { ScreenshotOptions } from './screenshot.ts';
export { page } from './test-page.ts';

/** As `openPage` of `rinch-ts`, but with no installed fonts, so that counts and pixels are the same on every host. */
export function openPage(options: PageOptions): Promise<Page> {
  return openWithDefaults(typeof options === 'object' ? { ...options, systemFonts: options?.systemFonts ?? false } : options);
}
