import { RinchError } from '../diagnostics/index.ts';
import { COUNTER_TABLE, type FrameStats, WORK_COUNTER_NAMES, type WorkCounterName } from '../perf/index.ts';

/** The most that each named counter may reach. */
export type Limits = { readonly [Name in WorkCounterName]?: number };

/** Of the counters of painting, these also count in hit tests and layout. */
const COUNTED_WITHOUT_PIXELS = /^(?:svg_|stacking_order_builds$)/;

function needsPixels(name: string): boolean {
  return (name in COUNTER_TABLE.Paint || name in COUNTER_TABLE.Raster) && !COUNTED_WITHOUT_PIXELS.test(name);
}

/** A line for each limit that the frame is over. A limit that could never be passed is an error. */
export function excessesOver(limits: Limits, frame: FrameStats): string[] {
  const entries = Object.entries(limits ?? {}) as [WorkCounterName, number][];
  if (entries.length === 0) throw new TypeError('toStayWithin needs limits, as in { boxes_laid_out: 10 }');
  for (const [name, limit] of entries) {
    if (Object.hasOwn(COUNTER_TABLE.Time, name)) {
      throw new RinchError('unavailable-counter', `${name} is a time, which differs from run to run: limit the work instead`);
    }
    if (!WORK_COUNTER_NAMES.includes(name)) throw new RinchError('unknown-counter', `there is no counter ${name}`);
    if (!frame.hasPixels && needsPixels(name)) {
      throw new RinchError('unavailable-counter', `${name} is not counted, for the page was opened with \`pixels: false\``);
    }
    if (!(Number.isFinite(limit) && limit >= 0)) throw new TypeError(`the limit of ${name} must be a number from 0 up, not ${limit}`);
  }
  return entries.filter(([name, limit]) => frame.get(name) > limit).map(([name, limit]) => `  ${name}: ${frame.get(name)} (limit ${limit})`);
}
