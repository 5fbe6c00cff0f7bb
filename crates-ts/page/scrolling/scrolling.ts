import { type Element, Event, fireIfHeard } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import { type Box, type Fragment, fragmentAt, isScrollContainer } from '../../layout/index.ts';
import type { Hit, ScrollAxis, Spot } from '../../paint/index.ts';
import { isScrollControl, styleOf } from '../../style/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { FrameStep } from '../frame-step.ts';
import type { Pipeline } from '../pipeline.ts';

const LINE_STEP = 40;
const PAGE_SHARE = 0.875;

type Step = readonly [axis: ScrollAxis, distance: (portSize: number) => number];

const pageDown = (size: number): number => size * PAGE_SHARE;
const pageUp = (size: number): number => -pageDown(size);
const KEY_STEPS = new Map<string, Step>([
  ['ArrowUp', ['y', () => -LINE_STEP]], ['ArrowDown', ['y', () => LINE_STEP]],
  ['ArrowLeft', ['x', () => -LINE_STEP]], ['ArrowRight', ['x', () => LINE_STEP]],
  ['PageUp', ['y', pageUp]], ['PageDown', ['y', pageDown]], [' ', ['y', pageDown]],
  ['Home', ['y', () => -Infinity]], ['End', ['y', () => Infinity]],
]);

interface ThumbDrag {
  readonly box: Box;
  readonly axis: ScrollAxis;
  readonly start: Point;
  readonly offset: Point;
  readonly scrollPerPixel: number;
}

/** Scrolling by the user: the default actions of the wheel, of keys and of scrollbars, and the events that follow any scroll. */
export class Scrolling implements FrameStep {
  private readonly pipeline: Pipeline;
  private readonly boxes: ElementBoxes;
  /** Null stands for the viewport. */
  private readonly moved = new Set<Element | null>();
  private engaged: Box | null = null;
  private drag: ThumbDrag | null = null;
  /** The scroller that a finger has taken hold of. */
  private panned: Box | null = null;

  constructor(pipeline: Pipeline, boxes: ElementBoxes) {
    this.pipeline = pipeline;
    this.boxes = boxes;
  }

  get dueAt(): number {
    return this.moved.size > 0 ? -Infinity : Infinity;
  }

  get isDraggingThumb(): boolean {
    return this.drag !== null;
  }

  /** https://drafts.csswg.org/cssom-view/#document-run-the-scroll-steps */
  run(): void {
    if (this.moved.size === 0) return;
    const targets = [...this.moved];
    this.moved.clear();
    for (const type of this.drag || this.panned ? ['scroll'] : ['scroll', 'scrollend']) {
      for (const element of targets) this.fire(type, element);
    }
  }

  noteScrolled(element: Element | null): void {
    this.moved.add(element);
  }

  /** Scrolls the innermost scroller at the hit that can move that way. Says whether one did. */
  wheel(hit: Hit, dx: number, dy: number): boolean {
    return this.scrollChain(hit.spot, () => ({ x: dx, y: dy })) !== null;
  }

  /** As `wheel`, but the first scroller that moves has the rest of the gesture to itself, until `endPan`. */
  pan(hit: Hit, dx: number, dy: number): boolean {
    const { panned } = this;
    if (!panned) return (this.panned = this.scrollChain(hit.spot, () => ({ x: dx, y: dy }))) !== null;
    const [path] = this.pipeline.layout.locate(panned);
    return path !== undefined && this.scrollBy(fragmentAt(path), { x: dx, y: dy });
  }

  endPan(): void {
    const { panned } = this;
    this.panned = null;
    // A scroll that is yet to be told of brings its own end.
    if (panned && !this.moved.has(panned.element)) this.fire('scrollend', panned.element);
  }

  /** `origin` is the focused or last clicked element. Says whether the key scrolled something. */
  pressKey(key: string, shiftKey: boolean, origin: Element | null): boolean {
    const step = KEY_STEPS.get(key === ' ' && shiftKey ? 'PageUp' : key);
    if (!step) return false;
    const [axis, distance] = step;
    this.pipeline.update();
    const [path = [{ fragment: this.pipeline.layout.root, x: 0, y: 0 }]] = origin ? this.boxes.pathsOf(origin) : [];
    return this.scrollChain(this.boxes.spotAt(path), ({ paddingRect: { width, height } }) =>
      axis === 'x' ? { x: distance(width), y: 0 } : { x: 0, y: distance(height) },
    ) !== null;
  }

  /** Says whether the press was on a scrollbar, which then has the pointer until it is released. */
  pointerDown({ scrollbar, local, spot: { fragment } }: Hit, point: Point): boolean {
    if (!scrollbar) return false;
    const { axis, thumb, scrollPerPixel } = scrollbar;
    const { box, scroll, paddingRect } = fragment;
    const [thumbSize, portSize] = axis === 'x' ? [thumb.width, paddingRect.width] : [thumb.height, paddingRect.height];
    const along = local[axis] - thumb[axis];
    if (along >= 0 && along < thumbSize) this.drag = { box, axis, start: point, offset: scroll, scrollPerPixel };
    else this.pipeline.layout.scrollTo(box, { ...scroll, [axis]: scroll[axis] + (along < 0 ? pageUp : pageDown)(portSize) });
    return true;
  }

  /** `hit` is what the pointer is over; during a drag it may be null. */
  pointerMoved(hit: Hit | null, point: Point): void {
    const { drag, pipeline: { layout } } = this;
    if (drag) {
      const { box, axis, start, offset, scrollPerPixel } = drag;
      layout.scrollTo(box, { ...offset, [axis]: offset[axis] + (point[axis] - start[axis]) * scrollPerPixel });
      return;
    }
    const engaged = hit?.scrollbar ? hit.spot.fragment.box : null;
    if (engaged === this.engaged) return;
    if (this.engaged) layout.setScrollbarEngaged(this.engaged, false);
    if (engaged) layout.setScrollbarEngaged(engaged, true);
    this.engaged = engaged;
  }

  pointerUp(): void {
    const box = this.drag?.box;
    this.drag = null;
    if (box) this.fire('scrollend', box.element);
  }

  /** Works a scroll marker or a scroll button, if the hit is on one. https://drafts.csswg.org/css-overflow-5/#scroll-navigation */
  click({ spot }: Hit): void {
    let control: Spot | null = spot;
    while (control && !isScrollControl(control.fragment.box.pseudo)) control = control.parent;
    const { element, pseudo } = control?.fragment.box ?? {};
    if (!element) return;
    if (pseudo === 'scroll-marker') return element.scrollIntoView({ block: 'start', inline: 'start' });
    const [, axis, side] = /\((block|inline)-(start|end)/.exec(pseudo ?? '') ?? [];
    const isBackward = (side === 'start') !== (axis === 'inline' && styleOf(element)?.text.direction === 'rtl');
    const step = isBackward ? pageUp : pageDown;
    if (axis === 'block') element.scrollBy(0, step(element.clientHeight));
    if (axis === 'inline') element.scrollBy(step(element.clientWidth), 0);
  }

  private fire(type: string, scroller: Element | null): void {
    fireIfHeard(scroller ?? this.pipeline.document, type, () => new Event(type, { bubbles: scroller === null }));
  }

  /** https://drafts.csswg.org/css-overscroll/#scroll-chain */
  private scrollChain(origin: Spot, deltaFor: (scroller: Fragment) => Point): Box | null {
    const { layout } = this.pipeline;
    for (let spot: Spot | null = origin; spot; spot = spot.parent) {
      const { type, box, style } = spot.fragment;
      const isInChain = spot === origin || box.kind === 'viewport' || spot.scrolls(origin);
      const [path] = type === 'box' && isScrollContainer(box, style) && isInChain ? layout.locate(box) : [];
      if (!path) continue;
      const delta = deltaFor(fragmentAt(path));
      if (this.scrollBy(spot.fragment, delta)) return box;
      const { overscrollBehaviorX, overscrollBehaviorY } = style.interaction;
      if ((delta.x !== 0 && overscrollBehaviorX !== 'auto') || (delta.y !== 0 && overscrollBehaviorY !== 'auto')) break;
    }
    return null;
  }

  private scrollBy({ box, style }: Fragment, delta: Point): boolean {
    const { layout } = this.pipeline;
    const dx = style.box.overflowX === 'hidden' ? 0 : delta.x;
    const dy = style.box.overflowY === 'hidden' ? 0 : delta.y;
    const { x, y } = layout.scrollOffsetOf(box);
    return layout.scrollTo(box, { x: x + dx, y: y + dy });
  }
}
