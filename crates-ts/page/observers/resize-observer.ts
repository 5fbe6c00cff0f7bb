import { DOMRect, Element, flatAncestors } from '../../dom/index.ts';
import { EMPTY_RECT, type Rect, type Size, rect, scaleRect, snapRect, translateRect } from '../../geometry/index.ts';
import { fragmentAt, offsetAlong } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { Pipeline } from '../pipeline.ts';
import { Observations } from './observations.ts';

const BOXES = ['content-box', 'border-box', 'device-pixel-content-box'] as const;

type ObservedBox = (typeof BOXES)[number];
type Measures = Record<ObservedBox, Rect>;
export type ResizeObserverCallback = (entries: ResizeObserverEntry[], observer: ResizeObserver) => unknown;

export interface ResizeObserverSize {
  readonly inlineSize: number;
  readonly blockSize: number;
}

const sizeList = ({ width, height }: Size): readonly ResizeObserverSize[] => [{ inlineSize: width, blockSize: height }];

export class ResizeObserverEntry {
  readonly contentRect: DOMRect;
  readonly contentBoxSize: readonly ResizeObserverSize[];
  readonly borderBoxSize: readonly ResizeObserverSize[];
  readonly devicePixelContentBoxSize: readonly ResizeObserverSize[];

  constructor(readonly target: Element, measures: Measures) {
    const { x, y, width, height } = measures['content-box'];
    this.contentRect = new DOMRect(x, y, width, height);
    this.contentBoxSize = sizeList(measures['content-box']);
    this.borderBoxSize = sizeList(measures['border-box']);
    this.devicePixelContentBoxSize = sizeList(measures['device-pixel-content-box']);
  }
}

/** https://drafts.csswg.org/resize-observer/ */
export class ResizeObserver {
  readonly order: number;

  constructor(private readonly owner: ResizeObservers, readonly callback: ResizeObserverCallback) {
    if (typeof callback !== 'function') throw new TypeError('ResizeObserver needs a callback');
    this.order = owner.created++;
  }

  observe(target: Element, { box = 'content-box' }: { box?: ObservedBox } = {}): void {
    if (!(target instanceof Element)) throw new TypeError('ResizeObserver.observe needs an Element');
    if (!BOXES.includes(box)) throw new TypeError(`box must be one of ${BOXES.join(', ')}, not ${box}`);
    if (this.owner.stateOf(this, target)?.box !== box) this.owner.add(this, target, { box, size: null });
  }

  unobserve(target: Element): void {
    this.owner.remove(this, target);
  }

  disconnect(): void {
    this.owner.removeAll(this);
  }
}

/** Looks at sizes only in a frame that follows a layout or a new observation. */
export class ResizeObservers extends Observations<ResizeObserver, { readonly box: ObservedBox; size: Size | null }> {
  constructor(pipeline: Pipeline, private readonly boxes: ElementBoxes) {
    super(pipeline);
  }

  protected get version(): number {
    return this.pipeline.layoutVersion;
  }

  /** Each round reports only elements that lie deeper than the last round's, so the loop ends. The rest wait for the next frame. */
  run(): void {
    const { pipeline } = this;
    for (let depth = 0; !this.isEmpty;) {
      pipeline.update();
      if (this.checkedVersion === pipeline.layoutVersion) return;
      this.checkedVersion = pipeline.layoutVersion;
      const { reports, shallowest, hasSkipped } = this.gather(depth);
      for (const [observer, entries] of reports) pipeline.document.invoke(() => observer.callback(entries, observer));
      if (hasSkipped) this.checkedVersion = -1;
      if (reports.size === 0) {
        if (hasSkipped) pipeline.diagnostics.report('resize-observer-loop', 'a ResizeObserver resized what it observes');
        return;
      }
      depth = shallowest;
    }
  }

  private gather(depth: number): { reports: Map<ResizeObserver, ResizeObserverEntry[]>; shallowest: number; hasSkipped: boolean } {
    const found = { reports: new Map<ResizeObserver, ResizeObserverEntry[]>(), shallowest: Infinity, hasSkipped: false };
    for (const observation of this.active()) {
      this.pipeline.perf.add(Counter.ObservationsChecked);
      const { observer, target, state } = observation;
      const measures = this.measure(target);
      const size = measures[state.box];
      if (size.width !== state.size?.width || size.height !== state.size.height) {
        const ownDepth = flatAncestors(target).length;
        found.hasSkipped ||= ownDepth <= depth;
        if (ownDepth <= depth) continue;
        found.shallowest = Math.min(found.shallowest, ownDepth);
        state.size = size;
        if (!found.reports.has(observer)) found.reports.set(observer, []);
        found.reports.get(observer)?.push(new ResizeObserverEntry(target, measures));
      }
      this.settle(observation);
    }
    return found;
  }

  private measure(target: Element): Measures {
    const [path] = this.boxes.pathsOf(target);
    if (!path || fragmentAt(path).box.kind === 'inline') {
      return { 'content-box': EMPTY_RECT, 'border-box': EMPTY_RECT, 'device-pixel-content-box': EMPTY_RECT };
    }
    const { contentRect, borderRect, padding } = fragmentAt(path);
    const { x, y } = offsetAlong(path);
    return {
      'content-box': rect(padding.left, padding.top, contentRect.width, contentRect.height),
      'border-box': borderRect,
      'device-pixel-content-box': snapRect(scaleRect(translateRect(contentRect, x, y), this.pipeline.environment.scale)),
    };
  }
}
