import { WORK_COUNTER_NAMES } from '../counter-table.ts';
import type { FrameStats } from '../frame-stats.ts';
import { FRAME_SPAN, type Span, type Stretch, type Timeline } from './timeline.ts';

/** An event of the Trace Event format, whose `ph` is its kind and whose times are in microseconds. */
export type TraceEvent = Readonly<Record<string, unknown>>;

const microseconds = (milliseconds: number): number => Math.round(milliseconds * 1000);

function countsOf(frame: FrameStats): Record<string, number> {
  const all = frame.toJSON();
  return Object.fromEntries(WORK_COUNTER_NAMES.filter((name) => all[name] !== 0).map((name) => [name, all[name]]));
}

function slice({ name, start, end }: Span, cat: string, args: object): TraceEvent {
  return { ph: 'X', cat, name, ts: microseconds(start), dur: microseconds(end) - microseconds(start), args };
}

/** The latest frames of any number of pages, each of which shows as a process. */
export class TraceRing {
  private readonly kept: { readonly page: number; readonly stretch: Stretch }[] = [];
  private pages = 0;

  constructor(private readonly capacity: number) {}

  /** The result stops recording that page. */
  record(timeline: Timeline): () => void {
    const page = ++this.pages;
    return timeline.listen((stretch) => {
      if (this.kept.push({ page, stretch }) > this.capacity) this.kept.shift();
    });
  }

  toJSON(): { traceEvents: TraceEvent[]; displayTimeUnit: 'ms' } {
    const writers = new Map<number, PageEvents>();
    for (const { page, stretch } of this.kept) {
      const writer = writers.get(page) ?? new PageEvents(page);
      writers.set(page, writer);
      writer.add(stretch);
    }
    return { traceEvents: [...writers.values()].flatMap(({ events }) => events), displayTimeUnit: 'ms' };
  }
}

class PageEvents {
  readonly events: TraceEvent[] = [];
  private lastCounts: Record<string, number> = {};
  private inputsShown = 0;

  constructor(private readonly page: number) {
    this.push({ ph: 'M', name: 'process_name', args: { name: `rinch page ${page}` } });
    this.push({ ph: 'M', name: 'thread_name', args: { name: 'frames' } });
  }

  add({ frame, spans, inputs, shownAt }: Stretch): void {
    const counts = frame ? countsOf(frame) : {};
    for (const input of inputs) {
      const answer = shownAt === null ? {} : { frame: frame?.index, latency_ms: shownAt - input.arrived };
      this.push(slice(input, 'input', answer));
    }
    // Spans are kept as they end, and a reader wants the outer one first.
    for (const span of spans.toReversed()) {
      this.push(span.name === FRAME_SPAN ? slice(span, 'frame', { frame: frame?.index, ...counts }) : slice(span, 'stage', {}));
    }
    const rendering = spans.findLast(({ name }) => name === FRAME_SPAN);
    if (!frame || !rendering) return;
    const ts = microseconds(rendering.start);
    // A counter's track keeps its value until it is given another.
    for (const name of Object.keys({ ...this.lastCounts, ...counts })) {
      if (counts[name] !== this.lastCounts[name]) this.push({ ph: 'C', name, ts, args: { count: counts[name] ?? 0 } });
    }
    this.lastCounts = counts;
    if (shownAt === null) return;
    for (const { name, arrived, start } of inputs) {
      const id = `0x${this.page.toString(16)}${(++this.inputsShown).toString(16).padStart(8, '0')}`;
      const [arrow, wait] = [{ cat: 'input', name: 'shown by', id }, { cat: 'latency', name: `${name} to present`, id2: { local: id } }];
      this.push({ ...arrow, ph: 's', ts: microseconds(start) });
      this.push({ ...arrow, ph: 'f', bp: 'e', ts });
      this.push({ ...wait, ph: 'b', ts: microseconds(arrived) });
      this.push({ ...wait, ph: 'e', ts: microseconds(shownAt) });
    }
  }

  private push(event: TraceEvent): void {
    this.events.push({ ...event, pid: this.page, tid: this.page });
  }
}
