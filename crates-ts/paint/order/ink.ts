import {
  EMPTY_RECT, type Rect, inflateRect, intersectRects, isEmptyRect, mapRect, outsetRect, sameRect, scaleRect, translateRect, unionRects,
} from '../../geometry/index.ts';
import { type Fragment, type Reach, reachOfChildren, transformOf } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { decoratesOutside, decorationInk } from '../decorations/index.ts';
import type { PaintContext } from '../display/index.ts';
import { filterOutsets } from '../effects/index.ts';
import { tableInk, withGridPlace } from '../table/index.ts';
import { textInk } from '../text/index.ts';
import { decoratedBoxOf, overflowClipOf } from './box-shapes.ts';
import { replacedInk } from './replaced.ts';
import { makesStackingContext } from './stacking.ts';

/**
 * Where a fragment and all in it can draw or be hit. The `Reach` is after its own filter and transform. A rectangle need
 * only enclose the ink once it is rounded out to whole pixels.
 */
export interface Ink extends Reach {
  /** Its own decorations or glyphs. */
  readonly own: Rect;
  /** As `inFlow`, but before the filter and the transform. */
  readonly local: Rect;
  /**
   * -1, unless it is or holds a sticky box that can leave these bounds. Then: how far such a box's ink reaches beyond its
   * border box, which its containing block allows for.
   */
  readonly stickyOverhang: number;
  readonly isStackingContext: boolean;
  /** Something in it blends with the stacking context that it is, or is in. */
  readonly holdsBlending: boolean;
  readonly holdsBackdropFilter: boolean;
  readonly holdsFixedBackground: boolean;
}

const NO_REACH: Reach = { inFlow: EMPTY_RECT, absolute: EMPTY_RECT, fixed: EMPTY_RECT };

/** Within a run, a fragment keeps its ink only if that took this many fragments to work out. */
const WORTH_KEEPING = 24;

/** Worked out when a fragment is first part of a painted frame, and kept on it. */
export function inkOf(fragment: Fragment, context: PaintContext): Ink {
  return (fragment.paintData ??= measureInk(fragment, { context, unkept: 0 }, false)) as Ink;
}

interface Measuring {
  readonly context: PaintContext;
  /** How many fragments have been measured that no kept ink stands for. */
  unkept: number;
}

/** Most of what a wide container holds is never in view, and its run's ink is enough to tell. */
function inkOfChild(child: Fragment, measuring: Measuring, isInRun: boolean): Ink {
  if (child.paintData) return child.paintData as Ink;
  const before = measuring.unkept++;
  const ink = measureInk(child, measuring, isInRun);
  if (isInRun && child.type !== 'run' && measuring.unkept - before < WORTH_KEEPING) return ink;
  measuring.unkept = before;
  child.paintData = ink;
  return ink;
}

/** Whether its own ink is its border box and no more. */
function fillsBorderBox({ isBox, box: { kind }, style, details, width, height }: Fragment, pixel: number): boolean {
  const isOrdinary = isBox && kind !== 'paragraph' && kind !== 'replaced' && !kind.startsWith('table');
  return isOrdinary && width >= pixel && height >= pixel && !decoratesOutside(style) && !details?.decorationRect;
}

function measureInk(fragment: Fragment, measuring: Measuring, isInRun: boolean): Ink {
  const { passingChildren: children, style, isBox } = fragment;
  const { context } = measuring;
  context.perf.add(Counter.IndexSteps, children.length);
  let stickyOverhang = -1;
  let holdsBlending = false;
  let holdsBackdropFilter = isBox && style.effects.backdropFilter.length > 0;
  let holdsFixedBackground = isBox && style.background.backgroundAttachment.includes('fixed');
  const reach = children.length === 0 ? NO_REACH : reachOfChildren(fragment, (child) => {
    const ink = inkOfChild(child, measuring, isInRun || fragment.type === 'run');
    stickyOverhang = Math.max(stickyOverhang, ink.stickyOverhang);
    holdsBlending ||= ink.isStackingContext ? child.style.effects.mixBlendMode !== 'normal' : ink.holdsBlending;
    holdsBackdropFilter ||= ink.holdsBackdropFilter;
    holdsFixedBackground ||= ink.holdsFixedBackground;
    return ink;
  }, children);

  let content = reach.inFlow;
  if (stickyOverhang >= 0 && containsSticky(fragment)) {
    content = inflateRect(unionRects(content, fragment.borderRect), stickyOverhang);
    stickyOverhang = -1;
  }
  const own = ownInkOf(fragment, context);
  const local = unionRects(own, clipContent(fragment, content, context));
  const isStackingContext = makesStackingContext(fragment);
  const isTablePart = isBox && fragment.box.kind.startsWith('table-');
  const shown = isStackingContext ? applyGeometricEffects(fragment, local, context) : local;
  const inFlow = isTablePart ? withGridPlace(shown, fragment) : shown;
  if (isBox && style.box.position === 'sticky') stickyOverhang = Math.max(0, stickyOverhang) + overhangOf(inFlow, fragment);
  // A table goes on painting for a transformed part where the part was, so no bounds may rule the part out.
  if (isTablePart && transformOf(fragment)) stickyOverhang = Math.max(0, stickyOverhang);
  const { absolute, fixed } = reach;
  return {
    inFlow, absolute, fixed, own, local, stickyOverhang, isStackingContext, holdsBlending, holdsBackdropFilter, holdsFixedBackground,
  };
}

/** Whether its content box is what the sticky boxes among its children stay inside. */
export function containsSticky({ type, box }: Fragment): boolean {
  return type === 'box' && box.kind !== 'table-row' && box.kind !== 'table-section' && (box.element !== null || box.kind === 'viewport');
}

function overhangOf(ink: Rect, { width, height, style: { spacing } }: Fragment): number {
  const margins = [spacing.marginTop, spacing.marginRight, spacing.marginBottom, spacing.marginLeft];
  const pull = Math.max(0, ...margins.map((margin) => (typeof margin === 'number' ? -margin : 0)));
  return pull + Math.max(0, -ink.x, -ink.y, ink.x + ink.width - width, ink.y + ink.height - height);
}

/** Glyphs, shadows and hairlines are placed from rounded positions, and so can reach one pixel further. */
function ownInkOf(fragment: Fragment, context: PaintContext): Rect {
  const { type, box, width, height } = fragment;
  const pixel = 1 / context.scale;
  if (type === 'text') return unionRects(fragment.borderRect, inflateRect(textInk(fragment), pixel));
  if (!fragment.isBox || box.kind === 'paragraph') return type === 'line' ? fragment.borderRect : EMPTY_RECT;
  const { borderRect } = fragment;
  if (fillsBorderBox(fragment, pixel)) return borderRect;
  let ink = unionRects(borderRect, decorationInk(decoratedBoxOf(fragment, 0, 0)));
  if (box.kind.startsWith('table')) ink = unionRects(ink, tableInk(fragment));
  if (box.kind === 'replaced') ink = unionRects(ink, replacedInk(fragment, context));
  const isHairline = (width < pixel || height < pixel) && !isEmptyRect(ink);
  return isHairline || !sameRect(ink, borderRect) ? inflateRect(ink, pixel) : ink;
}

function clipContent(fragment: Fragment, content: Rect, { scale }: PaintContext): Rect {
  const clip = content === EMPTY_RECT ? null : overflowClipOf(fragment, 0, 0, scale);
  if (!clip) return content;
  const { scroll, style, borderRect } = fragment;
  const isWithinBorders = style.box.overflowX === style.box.overflowY && style.box.overflowClipMargin.length === 0;
  const bounds = isWithinBorders ? borderRect : inflateRect(scaleRect(clip.rect, 1 / scale), 1 / scale);
  return intersectRects(translateRect(content, -scroll.x, -scroll.y), bounds);
}

function applyGeometricEffects(fragment: Fragment, local: Rect, { scale }: PaintContext): Rect {
  if (isEmptyRect(local)) return local;
  const transform = transformOf(fragment);
  const isFiltered = fragment.style.effects.filter.length > 0;
  if (!transform && !isFiltered) return local;
  const filtered = outsetRect(inflateRect(local, 2 / scale), filterOutsets(fragment.style));
  return transform ? inflateRect(mapRect(transform, filtered), 1 / scale) : filtered;
}
