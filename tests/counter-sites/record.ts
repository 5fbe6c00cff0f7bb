import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const reached = (globalThis.reachedCounterSites ??= new Set());

afterAll(() => writeFileSync(join(process.env.COUNTER_SITES_FOLDER, randomUUID()), JSON.stringify([...reached])));
