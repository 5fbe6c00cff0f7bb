import {
  type Element, type ScrollMetrics, type ScrollPosition, SVG_NAMESPACE, flatAncestors, flatParent, isElement, isHtmlElement, isInert,
} from '../dom/index.ts';
import {
  type Point, type Rect, containsPoint, invert, mapPoint, mapRect, outsetRect, rect, translateRect, unionRects,
} from '../geometry/index.ts';
import {
  type Box, type Fragment, type FragmentPath, containsAbsolute, containsFixed, fragmentAt, offsetAlong, scrollableArea,
} from '../layout/index.ts';
import { type Hit, Spot, elementOfHit, hitTest, svgClientRect } from '../paint/index.ts';
import { styleOf } from '../style/index.ts';
import type { Pipeline } from './pipeline.ts';
import { reveal } from './scrolling/reveal.ts';

const TABLE_OFFSET_PARENTS = new Set(['td', 'th', 'table']);

/** Answers the DOM's questions about geometry, laying out first if it must. https://drafts.csswg.org/cssom-view/ */
export class ElementBoxes {
  private readonly pipeline: Pipeline;
  /** For each tree, the last path that was followed: boxes are mostly measured beside each other. */
  private readonly trails = new WeakMap<Fragment, { path: FragmentPath; readonly spots: Spot[] }>();

  constructor(pipeline: Pipeline) {
    this.pipeline = pipeline;
  }

  clientRects(element: Element): Rect[] {
    const paths = this.pathsOf(element);
    if (paths.length === 0 && element.namespaceURI === SVG_NAMESPACE) return this.svgRects(element);
    return paths.length === 1 ? [this.rectAt(paths[0])] : paths.map((path) => this.rectAt(path));
  }

  offsetParent(element: Element): Element | null {
    const box = this.boxOf(element);
    const { documentElement, body } = this.pipeline.document;
    if (!box || element === documentElement || element === body) return null;
    const { position } = box.style.box;
    for (let ancestor = flatParent(element); isElement(ancestor); ancestor = flatParent(ancestor)) {
      const candidate = ancestor.retargetedFor(element) === ancestor ? this.boxOf(ancestor) : null;
      if (!candidate) continue;
      if (position === 'fixed' ? containsFixed(candidate) : containsAbsolute(candidate) || ancestor === body) return ancestor;
      if (position === 'static' && TABLE_OFFSET_PARENTS.has(ancestor.localName)) return ancestor;
    }
    return null;
  }

  offsetRect(element: Element): Rect | null {
    const paths = this.pathsOf(element);
    if (paths.length === 0) return null;
    const rects = paths.map((path) => this.untransformedRect(path));
    const { width, height } = rects.reduce(unionRects);
    if (element === this.pipeline.document.body) return rect(0, 0, width, height);
    const origin = this.offsetOrigin(this.offsetParent(element));
    return rect(rects[0].x - origin.x, rects[0].y - origin.y, width, height);
  }

  clientRect(element: Element): Rect | null {
    const fragment = this.scrollerOf(element);
    if (fragment?.box.kind !== 'table') return fragment?.paddingRect ?? null;
    return rect(fragment.border.left, fragment.border.top, fragment.width, fragment.height);
  }

  scrollMetrics(element: Element): ScrollMetrics | null {
    const fragment = this.scrollerOf(element);
    if (!fragment) return null;
    const { width, height } = scrollableArea(fragment, this.pipeline.perf);
    return { left: fragment.scroll.x, top: fragment.scroll.y, width, height };
  }

  scrollTo(element: Element, x: number, y: number): void {
    const fragment = this.scrollerOf(element);
    if (fragment) this.pipeline.layout.scrollTo(fragment.box, { x, y });
  }

  scrollIntoView(element: Element, block: ScrollPosition, inline: ScrollPosition): void {
    const [path] = this.pathsOf(element);
    if (!path) return;
    const { scrollMarginTop: top, scrollMarginRight: right, scrollMarginBottom: bottom, scrollMarginLeft: left } = fragmentAt(path).style.interaction;
    reveal(this.spotAt(path), outsetRect(element.getBoundingClientRect(), { top, right, bottom, left }), block, inline, this.pipeline.layout);
  }

  elementFromPoint(x: number, y: number): Element | null {
    this.pipeline.forceUpdate();
    return this.elementOf(this.hitAt({ x, y }));
  }

  /** An inline box has no padding edge of its own here, so that of its block stands in, as in Chromium. */
  pointInPaddingBox(element: Element, point: Point): Point | null {
    const block = flatAncestors(element).find((each) => (this.boxOf(each)?.kind ?? 'inline') !== 'inline');
    const [path] = block ? this.pathsOf(block) : [];
    if (!path) return null;
    const { fragment: { border }, frame, x, y } = this.spotAt(path);
    const inverse = invert(frame.plane.toViewport);
    const local = inverse && mapPoint(inverse, point.x, point.y);
    return local && { x: local.x - x - border.left, y: local.y - y - border.top };
  }

  isShown(element: Element): boolean {
    const { pipeline } = this;
    if (pipeline.stylesDependOnLayout) pipeline.forceUpdate();
    else pipeline.updateStyle();
    const ancestors = flatAncestors(element);
    const [own, ...above] = ancestors.map(styleOf);
    if (ancestors.at(-1) !== pipeline.document.documentElement) return false;
    if (own?.ink.visibility !== 'visible' || own.box.display === 'none') return false;
    return above.every((style) => style && style.box.display !== 'none' && style.box.contentVisibility !== 'hidden');
  }

  isUserScrollable(element: Element): boolean {
    const { documentElement, body } = this.pipeline.document;
    if (element === documentElement || element === body || element.pseudoName !== null) return false;
    this.pipeline.updateStyle();
    const style = styleOf(element)?.box;
    const [across, down] = [style?.overflowX, style?.overflowY].map((overflow) => overflow === 'auto' || overflow === 'scroll');
    return (across && element.scrollWidth > element.clientWidth) || (down && element.scrollHeight > element.clientHeight);
  }

  /** In the fragments of the last layout. Null outside the viewport. */
  hitAt(point: Point): Hit | null {
    const { layout: { root }, paintContext } = this.pipeline;
    if (!containsPoint(root.borderRect, point.x, point.y)) return null;
    const takesPointer = (hit: Hit): boolean => {
      const element = elementOfHit(hit);
      return !element || !isInert(element);
    };
    return hitTest(root, point, paintContext).find(takesPointer) ?? null;
  }

  elementOf(hit: Hit | null): Element | null {
    return hit && (elementOfHit(hit) ?? this.pipeline.document.documentElement);
  }

  /** The element's first fragment. */
  fragmentOf(element: Element): Fragment | null {
    const [path] = this.pathsOf(element);
    return path ? fragmentAt(path) : null;
  }

  pathsOf(element: Element): FragmentPath[] {
    const box = this.boxOf(element);
    return box ? this.pipeline.layout.locate(box) : [];
  }

  spotAt(path: FragmentPath): Spot {
    const { pipeline } = this;
    const root = path[0].fragment;
    let trail = pipeline.perf.isCounting ? this.trails.get(root) : undefined;
    if (!trail) {
      trail = { path: [], spots: [Spot.at(path.slice(0, 1), { context: pipeline.paintContext, snapsToPixels: false })] };
      if (pipeline.perf.isCounting) this.trails.set(root, trail);
    }
    const { spots, path: last } = trail;
    let depth = 1;
    while (depth < path.length && depth < last.length && path[depth] === last[depth]) depth++;
    for (; depth < path.length; depth++) spots[depth] = spots[depth - 1].child(path[depth]);
    trail.path = path;
    return spots[path.length - 1];
  }

  private rectAt(path: FragmentPath): Rect {
    const { frame, borderRect } = this.spotAt(path);
    return mapRect(frame.plane.toViewport, borderRect);
  }

  private boxOf(element: Element): Box | null {
    this.pipeline.forceUpdate();
    return this.pipeline.layout.tree.boxOf(element);
  }

  /** The viewport's fragment stands in for that of the element which scrolls it. An inline box has no client area. */
  private scrollerOf(element: Element): Fragment | null {
    const fragment = this.fragmentOf(element);
    if (element === this.pipeline.document.scrollingElement) return this.pipeline.layout.root;
    return fragment?.box.kind === 'inline' || fragment?.box.rare.splitInline ? null : fragment;
  }

  private untransformedRect(path: FragmentPath): Rect {
    const { x, y } = offsetAlong(path);
    const { borderRect } = fragmentAt(path);
    let shifted = translateRect(borderRect, x, y);
    if (!path.some(({ fragment }) => fragment.style.box.position === 'sticky')) return shifted;
    for (let spot: Spot | null = this.spotAt(path); spot; spot = spot.parent) shifted = translateRect(shifted, spot.stuckBy.x, spot.stuckBy.y);
    return shifted;
  }

  private offsetOrigin(parent: Element | null): Point {
    const isPlainBody = parent !== null && isHtmlElement(parent, 'body') && styleOf(parent)?.box.position === 'static';
    const [path] = parent && !isPlainBody ? this.pathsOf(parent) : [];
    if (!path) return { x: 0, y: 0 };
    const { x, y } = this.untransformedRect(path);
    const { border } = fragmentAt(path);
    return { x: x + border.left, y: y + border.top };
  }

  private svgRects(element: Element): Rect[] {
    let root = element;
    while (root.parentElement?.namespaceURI === SVG_NAMESPACE) root = root.parentElement;
    const [path] = root === element ? [] : this.pathsOf(root);
    if (!path) return [];
    const { fragment, frame, x, y } = this.spotAt(path);
    const bounds = svgClientRect(element, translateRect(fragment.contentRect, x, y), this.pipeline.paintContext);
    return bounds ? [mapRect(frame.plane.toViewport, bounds)] : [];
  }
}
