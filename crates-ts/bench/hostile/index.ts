import type { Growth, PastLimit } from './cases.ts';
import * as dom from './dom.ts';
import * as host from './host.ts';
import * as layout from './layout.ts';
import * as paint from './paint.ts';
import * as style from './style.ts';

export const PAST_LIMITS: Record<string, PastLimit> = {
  ...dom.PAST_LIMITS, ...host.PAST_LIMITS, ...layout.PAST_LIMITS, ...paint.PAST_LIMITS, ...style.PAST_LIMITS,
};
export const GROWTH: Record<string, Growth> = { ...dom.GROWTH, ...host.GROWTH, ...layout.GROWTH, ...paint.GROWTH, ...style.GROWTH };
