export * from './counter-table.ts';
export * from './frame-stats.ts';
export * from './perf-counters.ts';
export type { Change, Target } from './causes/account.ts';
export type * from './causes/explanation.ts';
export * from './causes/format.ts';
export { Mark, type Tracer } from './causes/tracer.ts';
