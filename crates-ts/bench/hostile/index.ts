import type { Growth, PastLimit } from './cases.ts';
import * as host from './host.ts';

export const PAST_LIMITS: Record<string, PastLimit> = { ...host.PAST_LIMITS };
export const GROWTH: Record<string, Growth> = { ...host.GROWTH };
