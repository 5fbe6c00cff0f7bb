import { RinchError } from '../diagnostics/index.ts';
import type { Page } from '../page/index.ts';
import { FrameDriver } from './frame-driver.ts';

/** On the global object, so that it outlives `vi.resetModules()`. */
const DRIVER = Symbol.for('rinch-ts.driver');
const shared = globalThis as { [DRIVER]?: FrameDriver };

const NO_PAGE = new Proxy({} as Page, {
  get(_target, name): undefined {
    // Tools probe what a module exports.
    if (typeof name === 'symbol' || name === 'then' || name.startsWith('_')) return undefined;
    throw new RinchError('no-page', "`page` needs the Vitest environment: add rinch() from 'rinch-ts/vitest' to the plugins of vitest.config");
  },
});

/** The page behind `document` in the Vitest environment. Each test file has its own. */
export let page: Page = shared[DRIVER]?.page ?? NO_PAGE;

/** What runs the environment's page between measurements; null outside the environment. */
export function environmentDriver(): FrameDriver | null {
  return shared[DRIVER] ?? null;
}

/** For the environment. */
export function adoptTestPage(opened: Page): void {
  page = opened;
  shared[DRIVER] = new FrameDriver(opened);
  opened.onClose(() => {
    page = NO_PAGE;
    delete shared[DRIVER];
  });
}
