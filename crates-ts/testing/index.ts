export * from './api.ts';
export { type Baseline, type Counts, parseBaseline, projectOf } from './baseline-file.ts';
export { adoptTestPage } from './test-page.ts';
