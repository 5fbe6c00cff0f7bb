import type { PastLimit } from './cases.ts';

export const PAST_LIMITS: Record<string, PastLimit> = {
  'a vast viewport': { limit: 'surfacePixels', page: () => ({ html: '<p>text', width: 100_000, height: 100_000 }) },
};
