// https://drafts.csswg.org/cssom-view/#extension-to-the-element-interface
import type { Rect } from '../../geometry/index.ts';
import type { ScrollPosition } from '../services.ts';
import type { Element } from './element.ts';

export class DOMRect {
  x: number;
  y: number;
  width: number;
  height: number;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  get left(): number {
    return Math.min(this.x, this.x + this.width);
  }

  get top(): number {
    return Math.min(this.y, this.y + this.height);
  }

  get right(): number {
    return Math.max(this.x, this.x + this.width);
  }

  get bottom(): number {
    return Math.max(this.y, this.y + this.height);
  }

  toJSON(): Record<string, number> {
    const { x, y, width, height, top, right, bottom, left } = this;
    return { x, y, width, height, top, right, bottom, left };
  }
}

export interface ScrollToOptions {
  left?: number;
  top?: number;
  behavior?: 'auto' | 'instant' | 'smooth';
}

export interface ScrollIntoViewOptions {
  block?: ScrollPosition;
  inline?: ScrollPosition;
  behavior?: ScrollToOptions['behavior'];
}

type Measures<Prefix extends string> = Readonly<Record<`${Prefix}${'Left' | 'Top' | 'Width' | 'Height'}`, number>>;

export interface GeometryMembers extends Measures<'offset'>, Measures<'client'> {
  readonly offsetParent: Element | null;
  scrollLeft: number;
  scrollTop: number;
  readonly scrollWidth: number;
  readonly scrollHeight: number;
  getClientRects(): DOMRect[];
  getBoundingClientRect(): DOMRect;
  scroll(leftOrOptions?: number | ScrollToOptions, top?: number): void;
  scrollTo(leftOrOptions?: number | ScrollToOptions, top?: number): void;
  scrollIntoView(options?: boolean | ScrollIntoViewOptions): void;
  scrollBy(leftOrOptions?: number | ScrollToOptions, top?: number): void;
}

const rounded = (length: number | undefined): number => Math.round(length ?? 0) + 0;
const finite = (value: number): number => (Number.isFinite(Number(value)) ? Number(value) : 0);
const toDomRect = ({ x, y, width, height }: Rect): DOMRect => new DOMRect(x, y, width, height);
const offsetRect = (element: Element): Rect | null => element.nodeDocument.services.offsetRect(element);
const clientRect = (element: Element): Rect | null => element.nodeDocument.services.clientRect(element);

function scroll(element: Element, isRelative: boolean, leftOrOptions: number | ScrollToOptions = {}, top?: number): void {
  const to = typeof leftOrOptions === 'object' ? leftOrOptions : { left: leftOrOptions, top };
  const { services } = element.nodeDocument;
  const now = services.scrollMetrics(element);
  const resolve = (wanted: number | undefined, current: number): number =>
    wanted === undefined ? current : finite(wanted) + (isRelative ? current : 0);
  if (now) services.scrollTo(element, resolve(to.left, now.left), resolve(to.top, now.top));
}

/** As in Chromium, an empty fragment counts only if all are empty. */
export function boundingRectOf(all: readonly DOMRect[]): DOMRect {
  const filled = all.filter(({ width, height }) => width !== 0 && height !== 0);
  if (filled.length === 0) return all[0] ?? new DOMRect();
  return filled.reduce((union, next) => {
    const [left, top] = [Math.min(union.left, next.left), Math.min(union.top, next.top)];
    return new DOMRect(left, top, Math.max(union.right, next.right) - left, Math.max(union.bottom, next.bottom) - top);
  });
}

export const GEOMETRY_MEMBERS: GeometryMembers & ThisType<Element> = {
  getClientRects() {
    return this.nodeDocument.services.clientRects(this).map(toDomRect);
  },
  getBoundingClientRect() {
    const rects = this.nodeDocument.services.clientRects(this);
    return rects.length === 1 ? toDomRect(rects[0]) : boundingRectOf(rects.map(toDomRect));
  },
  get offsetParent() { return this.nodeDocument.services.offsetParent(this); },
  get offsetLeft() { return rounded(offsetRect(this)?.x); },
  get offsetTop() { return rounded(offsetRect(this)?.y); },
  get offsetWidth() { return rounded(offsetRect(this)?.width); },
  get offsetHeight() { return rounded(offsetRect(this)?.height); },
  get clientLeft() { return rounded(clientRect(this)?.x); },
  get clientTop() { return rounded(clientRect(this)?.y); },
  get clientWidth() { return rounded(clientRect(this)?.width); },
  get clientHeight() { return rounded(clientRect(this)?.height); },
  get scrollWidth() { return rounded(this.nodeDocument.services.scrollMetrics(this)?.width); },
  get scrollHeight() { return rounded(this.nodeDocument.services.scrollMetrics(this)?.height); },
  get scrollLeft() { return this.nodeDocument.services.scrollMetrics(this)?.left ?? 0; },
  set scrollLeft(left) { scroll(this, false, { left }); },
  get scrollTop() { return this.nodeDocument.services.scrollMetrics(this)?.top ?? 0; },
  set scrollTop(top) { scroll(this, false, { top }); },
  scroll(leftOrOptions, top) { scroll(this, false, leftOrOptions, top); },
  scrollTo(leftOrOptions, top) { scroll(this, false, leftOrOptions, top); },
  scrollBy(leftOrOptions, top) { scroll(this, true, leftOrOptions, top); },
  scrollIntoView(options) {
    const { block = 'start', inline = 'nearest' }: ScrollIntoViewOptions = options === false ? { block: 'end' } : Object(options);
    this.nodeDocument.services.scrollIntoView(this, block, inline);
  },
};
