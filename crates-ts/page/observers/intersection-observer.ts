import { DOMRect, Document, Element } from '../../dom/index.ts';
import { EMPTY_RECT, type Rect, type Sides } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { FrameStep } from '../frame-step.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Clock } from '../time/clock.ts';
import { type Intersection, type Margin, intersect } from './intersection.ts';

export interface IntersectionObserverInit {
  root?: Element | Document | null;
  rootMargin?: string;
  threshold?: number | Iterable<number>;
}

export type IntersectionObserverCallback = (entries: IntersectionObserverEntry[], observer: IntersectionObserver) => unknown;

const domRect = ({ x, y, width, height }: Rect): DOMRect => new DOMRect(x, y, width, height);

function ratioOf({ target, shared }: Intersection): number {
  const area = target.width * target.height;
  if (!shared) return 0;
  // Edges that have been through a transform or a sum carry rounding errors, which must not keep the ratio from 1.
  return area > 0 ? Math.min(1, Math.fround((shared.width * shared.height) / area)) : 1;
}

function parseMargins(text: string): Sides<Margin> {
  const margins = (text.trim() || '0px').split(/\s+/).map((part, index): Margin => {
    const [, amount, unit] = /^([+-]?(?:\d*\.)?\d+)(px|%)$/i.exec(part === '0' ? '0px' : part) ?? [];
    if (!unit || index > 3) throw new DOMException(`rootMargin takes up to four lengths in px or %, not "${text}"`, 'SyntaxError');
    return { amount: Number(amount), unit: unit === '%' ? '%' : 'px' };
  });
  const [top, right = top, bottom = top, left = right] = margins;
  return { top, right, bottom, left };
}

export class IntersectionObserverEntry {
  readonly boundingClientRect: DOMRect;
  readonly intersectionRect: DOMRect;
  readonly rootBounds: DOMRect;
  readonly intersectionRatio: number;

  constructor(readonly target: Element, readonly time: number, readonly isIntersecting: boolean, intersection: Intersection) {
    this.boundingClientRect = domRect(intersection.target);
    this.intersectionRect = domRect(intersection.shared ?? EMPTY_RECT);
    this.rootBounds = domRect(intersection.root);
    this.intersectionRatio = ratioOf(intersection);
  }
}

/** https://w3c.github.io/IntersectionObserver/ */
export class IntersectionObserver {
  readonly root: Element | Document | null;
  readonly thresholds: readonly number[];
  readonly margins: Sides<Margin>;
  /** How many thresholds each target had reached when it was last reported; -1 before that. */
  readonly observations = new Map<Element, number>();
  readonly queued: IntersectionObserverEntry[] = [];

  constructor(
    private readonly owner: IntersectionObservers, readonly callback: IntersectionObserverCallback, init?: IntersectionObserverInit,
  ) {
    const { root = null, rootMargin = '', threshold = 0 } = init ?? {};
    if (typeof callback !== 'function') throw new TypeError('IntersectionObserver needs a callback');
    if (root && !(root instanceof Element || root instanceof Document)) throw new TypeError('root must be an Element or a Document');
    const thresholds = (typeof threshold === 'object' ? [...threshold] : [threshold]).map(Number).sort((a, b) => a - b);
    if (!thresholds.every((each) => each >= 0 && each <= 1)) throw new RangeError('a threshold must lie between 0 and 1');
    this.root = root;
    this.margins = parseMargins(String(rootMargin));
    this.thresholds = thresholds.length > 0 ? thresholds : [0];
  }

  get rootMargin(): string {
    return Object.values(this.margins).map(({ amount, unit }) => amount + unit).join(' ');
  }

  observe(target: Element): void {
    if (!(target instanceof Element)) throw new TypeError('IntersectionObserver.observe needs an Element');
    if (this.observations.has(target)) return;
    this.observations.set(target, -1);
    this.owner.add(this);
  }

  unobserve(target: Element): void {
    this.observations.delete(target);
    if (this.observations.size === 0) this.owner.observers.delete(this);
  }

  disconnect(): void {
    this.observations.clear();
    this.queued.length = 0;
    this.owner.observers.delete(this);
  }

  takeRecords(): IntersectionObserverEntry[] {
    return this.queued.splice(0);
  }
}

/** Looks at its targets only in a frame in which something has moved, or one is new. */
export class IntersectionObservers implements FrameStep {
  readonly observers = new Set<IntersectionObserver>();
  private checkedVersion = -1;

  constructor(private readonly pipeline: Pipeline, private readonly boxes: ElementBoxes, private readonly clock: Clock) {}

  get dueAt(): number {
    return this.observers.size > 0 && this.checkedVersion !== this.pipeline.geometryVersion ? -Infinity : Infinity;
  }

  add(observer: IntersectionObserver): void {
    this.observers.add(observer);
    this.checkedVersion = -1;
    this.pipeline.waker.wake();
  }

  run(): void {
    const { pipeline } = this;
    if (this.observers.size === 0) return;
    pipeline.update();
    if (this.checkedVersion === pipeline.geometryVersion) return;
    const observers = [...this.observers];
    for (const observer of observers) this.check(observer);
    this.checkedVersion = pipeline.geometryVersion;
    for (const observer of observers) {
      const entries = observer.takeRecords();
      if (entries.length > 0) pipeline.document.invoke(() => observer.callback(entries, observer));
    }
  }

  /** As in Chromium, a target intersects only once it has reached the lowest threshold. */
  private check({ observations, root, margins, thresholds, queued }: IntersectionObserver): void {
    for (const [target, before] of observations) {
      this.pipeline.perf.add(Counter.ObservationsChecked);
      const intersection = intersect(target, root instanceof Element ? root : null, margins, this.boxes);
      const ratio = ratioOf(intersection);
      const reached = intersection.shared ? thresholds.filter((threshold) => Math.fround(threshold) <= ratio).length : 0;
      if (reached === before) continue;
      observations.set(target, reached);
      queued.push(new IntersectionObserverEntry(target, this.clock.now, reached > 0, intersection));
    }
  }
}
