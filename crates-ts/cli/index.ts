export { type Changes, baselineChanges } from './perf/changes.ts';
export { code as codeSpan, formatChanges } from './perf/markdown.ts';
export { positiveNumber } from './flag-values.ts';
