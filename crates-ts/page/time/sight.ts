import { type Element, SVG_NAMESPACE, firstFlatChild, flatAncestors, isElement, nextFlatSibling } from '../../dom/index.ts';
import { type Rect, inflateRect, isEmptyRect, mapRect, rect, spanRects, translateRect, unionRects } from '../../geometry/index.ts';
import { type Box, type Fragment, type FragmentPath, fragmentAt, isOutOfFlow, scrollableArea } from '../../layout/index.ts';
import { EVERYWHERE, Spot } from '../../paint/index.ts';
import { Counter } from '../../perf/index.ts';
import {
  type AnimatedTarget, Influence, influenceOf, isFading, isMoving, pseudoStyleOf, reachOf, resolveLength, styleOf,
} from '../../style/index.ts';
import type { Pipeline } from '../pipeline.ts';

/** What is inside these is drawn wherever it is referred to. */
const SVG_RESOURCES = /^(?:defs|symbol|marker|mask|clipPath|pattern|filter|.*Gradient)$/;
/** A hidden subtree that is larger is taken to have something visible in it. */
const MOST_HIDDEN_ELEMENTS = 256;

/** These draw outside their own fragments, or have theirs drawn by others. */
const isPart = ({ kind }: Box): boolean => kind === 'inline' || kind === 'paragraph' || kind.startsWith('table-');

/** Tells whether an element's animations can change a pixel of the viewport, now or later. In doubt, they can. */
export class Sight {
  constructor(private readonly pipeline: Pipeline) {}

  /** Layout must be up to date. */
  canSee(target: AnimatedTarget): boolean {
    const { document, layout, perf } = this.pipeline;
    perf.add(Counter.AnimationsChecked);
    let influence = influenceOf(target);
    if (influence === Influence.Structure || target.element === document.documentElement || target.element === document.body) return true;
    const own = layout.tree.boxOf(target.element, target.pseudo);
    let box = own ?? this.standInFor(target);
    if (typeof box === 'boolean') return box;
    if (!own && target.element.namespaceURI === SVG_NAMESPACE && box.style.box.overflowX !== 'visible') influence = Influence.Ink;
    // A change of layout stops at a box that is out of flow.
    while (box.parent && (isPart(box) || (influence === Influence.Layout && !isOutOfFlow(box.style)))) box = box.parent;
    if (box !== own && influence === Influence.Nearby) influence = Influence.Layout;
    const [path] = box.parent ? layout.locate(box) : [];
    return path ? this.canSeeAt(path, target, influence) : !box.parent;
  }

  /** For a target without a box: the box that draws it, or the answer. */
  private standInFor({ element, pseudo }: AnimatedTarget): Box | boolean {
    const ancestors = flatAncestors(element);
    if (ancestors.some((each) => each.namespaceURI === SVG_NAMESPACE && SVG_RESOURCES.test(each.localName))) return true;
    if ((pseudo ? pseudoStyleOf(element, pseudo) : styleOf(element))?.box.display === 'none') return false;
    for (const ancestor of ancestors) {
      const box = this.pipeline.layout.tree.boxOf(ancestor);
      if (box) return box.style.box.contentVisibility === 'hidden' && ancestor !== element ? false : box;
    }
    return true;
  }

  private canSeeAt(path: FragmentPath, target: AnimatedTarget, influence: Influence): boolean {
    const { paintContext: context } = this.pipeline;
    const movesBoxes = influence === Influence.Layout || isMoving(target);
    const placed = movesBoxes && influence === Influence.Nearby ? withoutTransform(path) : path;
    const spot = Spot.at(placed, { context, snapsToPixels: false }, context.viewport);
    const area = influence <= Influence.Nearby ? areaOf(spot, target, influence) : EVERYWHERE;
    if (movesBoxes && this.mayMoveScrollbar(spot, area)) return true;
    if (this.isTransparent(spot) || this.isInvisible(fragmentAt(path).box)) return false;
    const { absolute, fixed } = spot.ink;
    const escapesClips = !isEmptyRect(absolute) || !isEmptyRect(fixed);
    if (escapesClips || path.slice(0, -1).some(({ fragment }) => this.isAnimated(fragment, isMoving))) return true;
    // Its own transform, filter and `clip` may be what is animated.
    const frame = influence <= Influence.Nearby ? spot.frame : spot.frameAround;
    return !isEmptyRect(frame.pixelsOf(inflateRect(area, 1)));
  }

  /** Overflow counts even where it is not seen, and the thumb of the scroller that holds it shows how much there is. */
  private mayMoveScrollbar(spot: Spot, drawn: Rect): boolean {
    let scroller = spot.parent;
    while (scroller && !scroller.scrolls(spot)) scroller = scroller.parent;
    if (!scroller) return false;
    const { fragment, frame, x, y } = scroller;
    const isInView = !isEmptyRect(frame.pixelsOf(scroller.borderRect));
    const isShown = isInView && !this.isTransparent(scroller) && fragment.style.ink.visibility === 'visible';
    const { overflowX, overflowY } = fragment.style.box;
    const isAtRest = fragment.scroll.x === 0 && fragment.scroll.y === 0;
    if (!isShown || (overflowX === 'hidden' && overflowY === 'hidden' && isAtRest)) return false;
    let area = drawn;
    for (let { plane } = spot.frame; plane.outer && plane !== frame.plane; plane = plane.outer.plane) area = mapRect(plane.matrix, area);
    const room = translateRect(scrollableArea(fragment, this.pipeline.perf), x - fragment.scroll.x, y - fragment.scroll.y);
    const fitsAcross = fragment.style.text.direction === 'rtl' ? area.x > room.x : area.x + area.width < room.x + room.width;
    return !fitsAcross || area.y + area.height >= room.y + room.height;
  }

  private isTransparent(start: Spot): boolean {
    for (let spot: Spot | null = start; spot?.parent; spot = spot.parent) {
      const { fragment } = spot;
      if (fragment.type === 'box' && fragment.style.effects.opacity === 0 && !this.isAnimated(fragment, isFading)) return true;
    }
    return false;
  }

  private isAnimated({ box: { element, pseudo } }: Fragment, test: (target: AnimatedTarget) => boolean): boolean {
    const target = element && this.pipeline.style.timeline.findTarget(element, pseudo);
    return Boolean(target && target.dueAt < Infinity && test(target));
  }

  /** A descendant can make itself visible again. */
  private isInvisible({ element, pseudo, style }: Box): boolean {
    if (style.ink.visibility === 'visible' || !element) return false;
    const elements: Element[] = pseudo ? [] : [element];
    for (const each of elements) {
      this.pipeline.perf.add(Counter.AnimationsChecked);
      const styles = [styleOf(each), pseudoStyleOf(each, 'before'), pseudoStyleOf(each, 'after')];
      if (styles.some((own) => own?.ink.visibility === 'visible')) return false;
      for (let child = firstFlatChild(each); child; child = nextFlatSibling(child)) {
        if (isElement(child) && elements.push(child) > MOST_HIDDEN_ELEMENTS) return false;
      }
    }
    return true;
  }
}

/** Its place before any transform. It still holds the positioned boxes in it. */
function withoutTransform(path: FragmentPath): FragmentPath {
  const { fragment, x, y } = path[path.length - 1];
  const { style } = fragment;
  const effects = { ...style.effects, transform: [{ type: 'translate', x: 0, y: 0 } as const], translate: null, rotate: null, scale: null };
  return [...path.slice(0, -1), { fragment: fragment.copyWith(fragment.children, { ...style, effects }), x, y }];
}

/** Encloses all that it will ever draw, in its plane. */
function areaOf(spot: Spot, target: AnimatedTarget, influence: Influence): Rect {
  const ink = isEmptyRect(spot.inkBounds) ? spot.borderRect : spanRects(spot.inkBounds, spot.borderRect);
  if (influence === Influence.Ink) return ink;
  const { fragment } = spot;
  const { stretch, shift, spread } = reachOf(target, fragment);
  const { transformOrigin: origin, transformBox, filter } = fragment.style.effects;
  const turnsAboutContent = transformBox === 'content-box' || transformBox === 'fill-box';
  if (!Number.isFinite(stretch + shift + spread) || filter.length > 0 || turnsAboutContent) return EVERYWHERE;
  const drawn = inflateRect(ink, spread);
  if (!isMoving(target)) return drawn;
  const [x, y] = [spot.x + resolveLength(origin.x, fragment.width), spot.y + resolveLength(origin.y, fragment.height)];
  const farthest = Math.hypot(Math.max(x - drawn.x, drawn.x + drawn.width - x), Math.max(y - drawn.y, drawn.y + drawn.height - y));
  return unionRects(drawn, inflateRect(rect(x, y, 0, 0), stretch * (farthest + shift)));
}
