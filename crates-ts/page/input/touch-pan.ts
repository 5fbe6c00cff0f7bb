import { ORIGIN, type Point } from '../../geometry/index.ts';
import type { Hit } from '../../paint/index.ts';
import type { InputContext } from './input-context.ts';

/** The finger's speed is taken over its last this many milliseconds. */
const SPEED_WINDOW = 100;
/** In CSS pixels a millisecond. */
const [SLOWEST_FLING, FASTEST_FLING, RESTING_SPEED] = [0.1, 8, 0.02];
/** The milliseconds in which a fling slows by a factor of e. */
const DECAY_TIME = 325;

export interface TouchSample extends Point {
  readonly time: number;
}

/** One drag that scrolls, and the fling that may follow it. */
export class TouchPan {
  private samples: TouchSample[];
  /** How far it has asked to scroll since the start, in whole device pixels, so that slow movements lose no fractions. */
  private asked: Point = ORIGIN;
  private fling: { readonly from: Point; readonly velocity: Point; readonly startedAt: number } | null = null;

  constructor(
    private readonly context: InputContext, private readonly hit: Hit, private readonly axes: readonly ('x' | 'y')[],
    private readonly start: TouchSample,
  ) {
    this.samples = [start];
  }

  get isFlinging(): boolean {
    return this.fling !== null;
  }

  drag(sample: TouchSample): void {
    this.samples = [...this.samples.filter(({ time }) => sample.time - time <= SPEED_WINDOW), sample];
    this.scrollTo(this.scrollBetween(this.start, sample));
  }

  /** `time` is on the samples' clock, and `now` on the page's. */
  release(time: number, now: number): void {
    const recent = this.samples.filter((sample) => time - sample.time <= SPEED_WINDOW);
    const [first, last] = [recent[0], recent[recent.length - 1]];
    if (recent.length < 2 || last.time <= first.time) return this.end();
    const { x, y } = this.scrollBetween(first, last);
    const distance = Math.hypot(x, y);
    const speed = Math.min(distance / (last.time - first.time), FASTEST_FLING);
    if (speed < SLOWEST_FLING) return this.end();
    const velocity = { x: (x * speed) / distance, y: (y * speed) / distance };
    this.fling = { from: this.scrollBetween(this.start, last), velocity, startedAt: now };
  }

  /** Takes a fling to where it is at this time on the page's clock. */
  glide(now: number): void {
    if (!this.fling) return;
    const { from, velocity, startedAt } = this.fling;
    const remaining = Math.exp((startedAt - now) / DECAY_TIME);
    const reach = DECAY_TIME * (1 - remaining);
    const isFree = this.scrollTo({ x: from.x + velocity.x * reach, y: from.y + velocity.y * reach });
    if (!isFree || Math.hypot(velocity.x, velocity.y) * remaining < RESTING_SPEED) this.end();
  }

  end(): void {
    this.fling = null;
    this.context.scrolling.endPan();
  }

  private scrollBetween(from: Point, to: Point): Point {
    return { x: this.axes.includes('x') ? from.x - to.x : 0, y: this.axes.includes('y') ? from.y - to.y : 0 };
  }

  /** False if the scroller is at its end. */
  private scrollTo({ x, y }: Point): boolean {
    const { pipeline, scrolling } = this.context;
    const { scale } = pipeline.environment;
    const last = this.asked;
    const next = (this.asked = { x: Math.round(x * scale), y: Math.round(y * scale) });
    if (next.x === last.x && next.y === last.y) return true;
    pipeline.update();
    return scrolling.pan(this.hit, (next.x - last.x) / scale, (next.y - last.y) / scale);
  }
}
