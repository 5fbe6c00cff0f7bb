import type { Element } from '../../dom/index.ts';
import type { Page } from '../../page/index.ts';
import { onCleanup, usePage } from '../reactive/scope.ts';
import { untrack } from '../reactive/signals.ts';

type Observer = InstanceType<Page['window']['ResizeObserver']>;

/**
 * Runs a view's update in the frame that needs it, before that frame is painted: after a scroll, after a change of size,
 * and on request. However often its data is written between two frames, it updates once.
 */
export class FrameSync {
  private readonly window = usePage().window;
  private readonly observer: Observer;
  /** As the last update left them. */
  private readonly sizes = new Map<Element, { width: number; height: number }>();
  private readonly unobserved = new Set<Element>();
  private pendingFrame = 0;
  private scrolledTo = '';
  private isEnded = false;

  /** `update` is given the watched elements that have another size. */
  constructor(private readonly scroller: Element, private readonly update: (resized: readonly Element[]) => void) {
    this.observer = new this.window.ResizeObserver((entries) => {
      const resized = entries.map(({ target }) => target).filter((target) => this.noteSize(target));
      if (resized.length > 0) this.perform(resized);
      // Observed now, an element that was just built would be reported too late for this frame, as a loop.
      if (this.unobserved.size > 0) this.request();
    });
    this.unobserved.add(scroller);
    scroller.addEventListener('scroll', () => {
      if (this.scrollPosition() !== this.scrolledTo) this.run();
    });
    onCleanup(() => {
      this.isEnded = true;
      this.observer.disconnect();
      this.window.cancelAnimationFrame(this.pendingFrame);
    });
  }

  request(): void {
    if (!this.isEnded) this.pendingFrame ||= this.window.requestAnimationFrame(() => this.run());
  }

  /** Updates at once. */
  run(): void {
    if (this.isEnded) return;
    this.window.cancelAnimationFrame(this.pendingFrame);
    this.pendingFrame = 0;
    this.perform([]);
    for (const element of this.unobserved) this.observer.observe(element);
    this.unobserved.clear();
  }

  /** Updates whenever the element's size changes, until the running scope ends. */
  watch(element: Element): void {
    this.unobserved.add(element);
    onCleanup(() => {
      this.unobserved.delete(element);
      this.sizes.delete(element);
      this.observer.unobserve(element);
    });
  }

  /** Reads an element's size, so that the observer's report of that same size causes no update. */
  measure(element: Element): { width: number; height: number } {
    const size = { width: element.clientWidth, height: element.clientHeight };
    this.sizes.set(element, size);
    return size;
  }

  private noteSize(element: Element): boolean {
    const known = this.sizes.get(element);
    const { width, height } = this.measure(element);
    return width !== known?.width || height !== known.height;
  }

  private perform(resized: readonly Element[]): void {
    untrack(() => this.update(resized));
    this.scrolledTo = this.scrollPosition();
  }

  private scrollPosition(): string {
    return `${this.scroller.scrollLeft} ${this.scroller.scrollTop}`;
  }
}
