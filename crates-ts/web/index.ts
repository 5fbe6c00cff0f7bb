/// <reference lib="esnext.disposable" preserve="true" />
// The package's entry: all that `import … from 'rinch-ts/web'` gives.
export { type Diagnostic, formatDiagnostic, RinchError, type SourceLocation } from '../diagnostics/index.ts';
export { type Fetch, type Page, tintDamage } from '../page/index.ts';
export { COUNTER_TABLE, Counter, type CounterName, type FrameStats, type PerfCounters } from '../perf/index.ts';
export { type Cause, type Effect, formatExplanation, type FrameExplanation, type RuleChange } from '../perf/index.ts';
export type { Pixels } from '../raster/index.ts';
export { type CanvasView, openCanvas } from './canvas-view.ts';
export { openPage } from './open-page.ts';
export type { CanvasOptions, WebPageOptions } from './options.ts';

declare global {
  /** The types of harfbuzzjs extend this without declaring it, which fails a program that checks its libraries. */
  interface EmscriptenModule {}
}
