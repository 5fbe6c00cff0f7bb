import type { Growth, PastLimit } from './cases.ts';

export const PAST_LIMITS: Record<string, PastLimit> = {};
export const GROWTH: Record<string, Growth> = {};
