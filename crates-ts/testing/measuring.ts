import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '../page/index.ts';
import { environmentDriver } from './test-page.ts';

const TEST_LIBRARY = /[\\/]node_modules[\\/](?:@testing-library|dom-accessibility-api|@vue[\\/]test-utils)[\\/]/;
/** Spies, and user-event's patches of the DOM, only pass on the call of someone else. */
const WRAPPER = /[\\/](?:@vitest[\\/]spy[\\/]|user-event[\\/].*[\\/](?:patchFocus|interceptor)\.)/;
/** Enough to get from the engine's innermost reader out to its caller. */
const FRAMES_SEARCHED = 24;
const OWN_FOLDER = dirname(fileURLToPath(import.meta.url));
/** The bundle is one folder; the source has one for each crate. */
const ENGINE_FOLDER = (import.meta.url.endsWith('.ts') ? dirname(OWN_FOLDER) : OWN_FOLDER) + sep;

function callingFiles(): string[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = FRAMES_SEARCHED;
  Error.prepareStackTrace = (_error, sites) => sites.map((site) => site.getFileName() ?? '');
  const files = new Error().stack as unknown as string[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return files;
}

/** Only the direct caller decides: an app's handler that user-event has called is still the app. */
function isTestLibraryCalling(): boolean {
  const isEngine = (file: string): boolean => (file.startsWith('file:') ? fileURLToPath(file) : file).startsWith(ENGINE_FOLDER);
  return TEST_LIBRARY.test(callingFiles().find((file) => file !== '' && !isEngine(file) && !WRAPPER.test(file)) ?? '');
}

/** Runs `work` with nothing left to chance: no frame comes by itself, real time stands still, and test libraries' queries are not counted. */
export async function whileMeasuring<Result>(page: Page, work: () => Promise<Result>): Promise<Result> {
  const driver = environmentDriver();
  const release = driver?.page === page ? driver.hold() : null;
  const outer = page.document.isToolCalling;
  page.document.isToolCalling = isTestLibraryCalling;
  try {
    return await work();
  } finally {
    page.document.isToolCalling = outer;
    release?.();
  }
}
