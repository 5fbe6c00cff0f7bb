export * from './counter-table.ts';
export * from './frame-stats.ts';
export * from './perf-counters.ts';
