/// <reference lib="esnext.disposable" preserve="true" />
// The package's entry: all that `import … from 'rinch-ts'` gives.
export { type Diagnostic, formatDiagnostic, RinchError, type SourceLocation } from '../diagnostics/index.ts';
export type * from '../dom/index.ts';
export {
  ClipboardEvent, CompositionEvent, CustomEvent, DataTransfer, Element, Event, FocusEvent, HTMLElement, InputEvent, KeyboardEvent,
  MouseEvent, Node, PointerEvent, Range, Selection, StaticRange, Text, UIEvent, WheelEvent,
} from '../dom/index.ts';
export { type Fetch, installGlobals, type Page, tintDamage } from '../page/index.ts';
export { COUNTER_TABLE, Counter, type CounterName, type FrameStats, type PerfCounters } from '../perf/index.ts';
export { type Cause, type Effect, formatExplanation, type FrameExplanation, type RuleChange } from '../perf/index.ts';
export { FrameMonitor, type FrameMonitorOptions, type FrameSummary, type MonitoredFrame } from '../perf/index.ts';
export type { Pixels } from '../raster/index.ts';
export { openPage } from './open-page.ts';
export type { PageOptions } from './options.ts';
export { guardedFetch, type NetworkLimits } from './network/guarded-fetch.ts';

declare global {
  /** The types of harfbuzzjs extend this without declaring it, which fails a program that checks its libraries. */
  interface EmscriptenModule {}
}
