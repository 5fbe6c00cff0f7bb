import {
  EMPTY_RECT, IDENTITY, type Matrix, ORIGIN, type Point, type Rect, isTranslation, multiply, rect, spanRects, translateRect, translation, unionRects,
} from '../../geometry/index.ts';
import {
  type Fragment, type FragmentPath, type Placement, containsAbsolute, containsFixed, isBare, isScrollContainer, scrollableArea,
  transformOf,
} from '../../layout/index.ts';
import { type PaintContext, rectShape, snap, snapToDevice } from '../display/index.ts';
import { filterOutsets } from '../effects/index.ts';
import { showsHiddenBack } from './backface.ts';
import { EVERYWHERE, legacyClipOf, overflowClipOf } from './box-shapes.ts';
import { Frame } from './frame.ts';
import { type Ink, containsSticky, inkOf } from './ink.ts';
import { stickyOffset } from './sticky.ts';

/** One walk down a fragment tree. Painting puts transformed boxes on whole pixels; measuring and hit testing do not. */
export interface Walk {
  readonly context: PaintContext;
  readonly snapsToPixels: boolean;
  /** Fragments that are entered even where their ink is out of view. */
  readonly marked?: ReadonlySet<Fragment>;
  /** Shows one scroller at another offset than its fragment has. */
  readonly rescrolled?: { readonly fragment: Fragment; readonly offset: Point };
}

/** The frames of the children of one fragment, by their `position`. */
interface Frames {
  readonly inFlow: Frame;
  readonly absolute: Frame;
  readonly fixed: Frame;
}

/** A fragment in its place: scrolled, stuck, clipped and transformed. Painting, damage, hit testing and measuring share it. */
export class Spot {
  readonly fragment: Fragment;
  readonly parent: Spot | null;
  readonly walk: Walk;
  /** The frame that its own decorations are drawn in. */
  frame: Frame;
  /** The frame around its plane, if it has one of its own. */
  outerFrame: Frame | null = null;
  /** How far `position: sticky` has moved it. */
  stuckBy = ORIGIN;
  private layoutX: number;
  private layoutY: number;
  private around: Frames;
  private inside: Frames | null = null;

  private constructor(fragment: Fragment, x: number, y: number, around: Frames, parent: Spot | null, walk: Walk) {
    this.fragment = fragment;
    this.parent = parent;
    this.walk = walk;
    this.layoutX = x;
    this.layoutY = y;
    this.around = around;
    this.frame = frameOf(fragment, around);
    if (parent && fragment.isBox && (!isBare(fragment.style) || fragment.style.box.position === 'sticky')) this.applyOwnGeometry();
  }

  /** `visible` is the area of interest, in CSS pixels. */
  static ofViewport(root: Fragment, visible: Rect, walk: Walk): Spot {
    const frame = Frame.ofViewport(root.borderRect, visible, walk.context.scale);
    return new Spot(root, 0, 0, { inFlow: frame, absolute: frame, fixed: frame }, null, walk);
  }

  static at(path: FragmentPath, walk: Walk, visible = EVERYWHERE): Spot {
    let spot = Spot.ofViewport(path[0].fragment, visible, walk);
    for (let depth = 1; depth < path.length; depth++) spot = spot.child(path[depth]);
    return spot;
  }

  /** Where its border box is seen, in its plane. */
  get x(): number {
    return this.layoutX + this.frame.shiftX;
  }

  get y(): number {
    return this.layoutY + this.frame.shiftY;
  }

  get borderRect(): Rect {
    return rect(this.x, this.y, this.fragment.width, this.fragment.height);
  }

  get ink(): Ink {
    return inkOf(this.fragment, this.walk.context);
  }

  /** Encloses all that it draws, in its plane and before its filter. */
  get inkBounds(): Rect {
    const { local, absolute, fixed, stickyOverhang } = this.ink;
    if (stickyOverhang >= 0) return EVERYWHERE;
    const placed = (area: Rect, frame: Frame): Rect => translateRect(area, this.layoutX + frame.shiftX, this.layoutY + frame.shiftY);
    return unionRects(placed(local, this.frame), unionRects(placed(absolute, this.around.absolute), placed(fixed, this.around.fixed)));
  }

  /** The frame that it stands in, before its own transform, filter and `clip`. */
  get frameAround(): Frame {
    return this.parent ? frameOf(this.fragment, this.parent.frames) : this.frame;
  }

  /** The frame of its in-flow children. */
  get contentFrame(): Frame {
    return this.frames.inFlow;
  }

  child({ fragment, x, y }: Placement): Spot {
    return new Spot(fragment, this.layoutX + x, this.layoutY + y, this.frames, this, this.walk);
  }

  /** Whether scrolling this fragment moves a descendant. */
  scrolls(descendant: Spot): boolean {
    for (let link = descendant.frame.scrollers; link; link = link.outer) if (link.fragment === this.fragment) return true;
    return false;
  }

  /** Whether anything of a child may lie in the area of interest. */
  mayShow({ fragment, x, y }: Placement): boolean {
    if (fragment.details?.isHidden) return false;
    if (this.walk.marked?.has(fragment)) return true;
    const { inFlow, absolute, fixed, stickyOverhang } = inkOf(fragment, this.walk.context);
    const { frames } = this;
    const left = this.layoutX + x;
    const top = this.layoutY + y;
    return (
      stickyOverhang >= 0 ||
      isVisibleIn(frameOf(fragment, frames), inFlow, left, top) ||
      (absolute !== EMPTY_RECT && isVisibleIn(frames.absolute, absolute, left, top)) ||
      (fixed !== EMPTY_RECT && isVisibleIn(frames.fixed, fixed, left, top))
    );
  }

  private get frames(): Frames {
    return (this.inside ??= this.framesInside());
  }

  private applyOwnGeometry(): void {
    const { fragment } = this;
    const { box, effects } = fragment.style;
    if (box.position === 'sticky') {
      this.stuckBy = stickyOffset(fragment, this.x, this.y, this.frame.port, this.stickyContainer());
      this.frame = this.frame.shifted(this.stuckBy.x, this.stuckBy.y);
    }
    const transform = transformOf(fragment);
    if (transform) this.applyTransform(transform);
    if (!this.outerFrame && (effects.filter.length > 0 || effects.backdropFilter.length > 0)) this.enterFilter();
    const clip = showsHiddenBack(this) ? EMPTY_RECT : legacyClipOf(fragment);
    if (clip) {
      const shape = rectShape(snapToDevice(translateRect(clip, this.x, this.y), this.walk.context.scale));
      this.frame = this.frame.clipped(shape);
      const { inFlow, absolute, fixed } = this.around;
      this.around = { inFlow, absolute, fixed: fixed.clipped(shape) };
    }
  }

  private applyTransform(transform: Matrix): void {
    const { x, y, walk, frame } = this;
    const { scale } = walk.context;
    const { e: dx, f: dy } = transform;
    const isShift = isTranslation(transform);
    if (isShift && Number.isInteger(dx * scale) && Number.isInteger(dy * scale)) {
      this.frame = frame.shifted(dx, dy, translateRect(frame.port, dx, dy));
      return;
    }
    const originX = walk.snapsToPixels ? snap(x * scale) / scale : x;
    const originY = walk.snapsToPixels ? snap(y * scale) / scale : y;
    this.outerFrame = frame;
    this.frame = frame.nested(multiply(translation(originX, originY), transform), filterOutsets(this.fragment.style), originX, originY);
    // As in Chromium, the fraction of a pixel is kept only through a translation.
    this.layoutX = isShift ? x - originX : 0;
    this.layoutY = isShift ? y - originY : 0;
  }

  /** The clips around a filter cut its result, not its input. */
  private enterFilter(): void {
    const { frame, around } = this;
    const unshifted = frame.nested(IDENTITY, filterOutsets(this.fragment.style), 0, 0);
    const within = (outer: Frame): Frame => unshifted.movingWith(outer);
    this.outerFrame = frame;
    this.frame = within(frame);
    // The root's filter covers the positioned boxes in it, though it is not their containing block.
    this.around = { inFlow: this.frame, absolute: within(around.absolute), fixed: within(around.fixed) };
  }

  private framesInside(): Frames {
    const { fragment, around } = this;
    const { box, style } = fragment;
    if (!fragment.isBox || box.kind === 'paragraph') return around;
    if (box.kind !== 'viewport' && isBare(style)) {
      return style.box.position === 'static' ? around : { inFlow: this.frame, absolute: this.frame, fixed: around.fixed };
    }
    const { x, y } = this;
    const clip = overflowClipOf(fragment, x, y, this.walk.context.scale);
    let inFlow = clip ? this.frame.clipped(clip) : this.frame;
    if (isScrollContainer(box, style)) {
      const scroll = this.walk.rescrolled?.fragment === fragment ? this.walk.rescrolled.offset : fragment.scroll;
      inFlow = inFlow.scrolledBy(fragment, scroll, translateRect(fragment.contentRect, x, y));
    }
    if (box.kind === 'viewport') return { inFlow, absolute: inFlow, fixed: this.frame };
    if (!containsAbsolute(box, style)) return inFlow === around.inFlow ? around : { inFlow, absolute: around.absolute, fixed: around.fixed };
    return { inFlow, absolute: inFlow, fixed: containsFixed(box, style) ? inFlow : around.fixed };
  }

  /** Of a scroller, all that can be scrolled to contains. */
  private stickyContainer(): Rect {
    let container = this.parent as Spot;
    while (!containsSticky(container.fragment)) container = container.parent as Spot;
    const { fragment, contentFrame, layoutX, layoutY } = container;
    let area = fragment.contentRect;
    if (isScrollContainer(fragment.box, fragment.style)) {
      const { x, y, width, height } = scrollableArea(fragment, this.walk.context.perf);
      const { top, right, bottom, left } = fragment.padding;
      area = spanRects(area, rect(x + left, y + top, width - left - right, height - top - bottom));
    }
    return translateRect(area, layoutX + contentFrame.shiftX, layoutY + contentFrame.shiftY);
  }
}

function frameOf({ type, style }: Fragment, frames: Frames): Frame {
  const position = type === 'box' ? style.box.position : 'static';
  return position === 'absolute' ? frames.absolute : position === 'fixed' ? frames.fixed : frames.inFlow;
}

function isVisibleIn({ visible, shiftX, shiftY }: Frame, area: Rect, left: number, top: number): boolean {
  const x = area.x + left + shiftX;
  const y = area.y + top + shiftY;
  return (
    Math.max(y, visible.y) < Math.min(y + area.height, visible.y + visible.height) &&
    Math.max(x, visible.x) < Math.min(x + area.width, visible.x + visible.width)
  );
}
