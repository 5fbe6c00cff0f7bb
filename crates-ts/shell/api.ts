// All that `import … from 'rinch-ts/shell'` gives.
export type { Backend } from './open-window.ts';
export type { RunOptions, WindowOptions } from './run-options.ts';
export { run } from './run.ts';
export type { App } from './running-app.ts';
