// Runs before each test file.
import { expect } from 'vitest';
import { matchers } from '../testing/index.ts';
import { HANDOVER, shared } from './handover.ts';
import { openEnvironmentPage } from './environment-page.ts';

expect.extend(matchers);

const handover = shared[HANDOVER];
// A file may have asked for another environment. Without isolation, files share a page, as they share the modules that hold it.
if (handover && !handover.close) handover.close = await openEnvironmentPage(handover.settings);
