import { DOMRect, Document, Element } from '../../dom/index.ts';
import { EMPTY_RECT, type Rect, type Sides } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Clock } from '../time/clock.ts';
import { type Intersection, type Margin, intersect } from './intersection.ts';
import { type Observation, Observations } from './observations.ts';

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
  readonly order: number;
  readonly queued: IntersectionObserverEntry[] = [];

  constructor(
    private readonly owner: IntersectionObservers, readonly callback: IntersectionObserverCallback, init?: IntersectionObserverInit,
  ) {
    const { root = null, rootMargin = '', threshold = 0 } = init ?? {};
    if (typeof callback !== 'function') throw new TypeError('IntersectionObserver needs a callback');
    if (root && !(root instanceof Element || root instanceof Document)) throw new TypeError('root must be an Element or a Document');
    const thresholds = (typeof threshold === 'object' ? [...threshold] : [threshold]).map(Number).sort((a, b) => a - b);
    if (!thresholds.every((each) => each >= 0 && each <= 1)) throw new RangeError('a threshold must lie between 0 and 1');
    this.order = owner.created++;
    this.root = root;
    this.margins = parseMargins(String(rootMargin));
    this.thresholds = thresholds.length > 0 ? thresholds : [0];
  }

  get rootMargin(): string {
    return Object.values(this.margins).map(({ amount, unit }) => amount + unit).join(' ');
  }

  observe(target: Element): void {
    if (!(target instanceof Element)) throw new TypeError('IntersectionObserver.observe needs an Element');
    if (this.owner.stateOf(this, target) === undefined) this.owner.add(this, target, -1);
  }

  unobserve(target: Element): void {
    this.owner.remove(this, target);
  }

  disconnect(): void {
    this.queued.length = 0;
    this.owner.removeAll(this);
  }

  takeRecords(): IntersectionObserverEntry[] {
    return this.queued.splice(0);
  }
}

/**
 * Looks at its targets only in a frame in which something has moved, or one is new. An observation's state is how many thresholds
 * its target had reached when it was last reported; -1 before that.
 */
export class IntersectionObservers extends Observations<IntersectionObserver, number> {
  constructor(pipeline: Pipeline, private readonly boxes: ElementBoxes, private readonly clock: Clock) {
    super(pipeline);
  }

  protected get version(): number {
    return this.pipeline.geometryVersion;
  }

  run(): void {
    const { pipeline } = this;
    if (this.isEmpty) return;
    pipeline.update();
    if (this.checkedVersion === this.version) return;
    const observations = this.active();
    for (const observation of observations) this.check(observation);
    this.checkedVersion = this.version;
    for (const observer of new Set(observations.map((each) => each.observer))) {
      const entries = observer.takeRecords();
      if (entries.length > 0) pipeline.document.invoke(() => observer.callback(entries, observer));
    }
  }

  /** As in Chromium, a target intersects only once it has reached the lowest threshold. */
  private check(observation: Observation<IntersectionObserver, number>): void {
    const { target, observer: { root, margins, thresholds, queued } } = observation;
    this.pipeline.perf.add(Counter.ObservationsChecked);
    const intersection = intersect(target, root instanceof Element ? root : null, margins, this.boxes);
    const ratio = ratioOf(intersection);
    const reached = intersection.shared ? thresholds.filter((threshold) => Math.fround(threshold) <= ratio).length : 0;
    if (reached !== observation.state) queued.push(new IntersectionObserverEntry(target, this.clock.now, reached > 0, intersection));
    observation.state = reached;
    this.settle(observation);
  }
}
