import { type Rect, rect, rectFromEdges, translateRect } from '../../geometry/index.ts';
import { type Fragment, InlineDetails, clipsOverflow, isBare, isOutOfFlow } from '../../layout/index.ts';
import { type DecoratedBox, overflowClipShape } from '../decorations/index.ts';
import { type BoxShape, rectShape } from '../display/index.ts';

const FAR = 2 ** 28;

/** Larger than any document. */
export const EVERYWHERE: Rect = rect(-FAR, -FAR, 2 * FAR, 2 * FAR);

/** A fragment whose border box is at (x, y). */
export function decoratedBoxOf(fragment: Fragment, x: number, y: number): DecoratedBox {
  const { style, border, padding, details, width, height } = fragment;
  const edges = details instanceof InlineDetails ? details : null;
  return {
    style,
    element: fragment.box.principalElement,
    rect: details?.decorationRect ? translateRect(details.decorationRect, x, y) : rect(x, y, width, height),
    border,
    padding,
    hasLeftEdge: edges?.hasLeftEdge ?? true,
    hasRightEdge: edges?.hasRightEdge ?? true,
    unbrokenRect: edges?.unbrokenRect(rect(x, y, width, height)),
  };
}

/** What the fragment cuts its content to, in device pixels. Null if it lets it overflow. */
export function overflowClipOf(fragment: Fragment, x: number, y: number, scale: number): BoxShape | null {
  const { type, box, style } = fragment;
  if (type !== 'box' || box.kind === 'paragraph' || box.kind === 'viewport' || isBare(style)) return null;
  const across = clipsOverflow(box, style, 'overflowX');
  const down = clipsOverflow(box, style, 'overflowY');
  if (!across && !down) return null;
  return clipAlong(overflowClipShape(decoratedBoxOf(fragment, x, y), scale), across, down);
}

/** A clip along one axis alone has no corners. https://drafts.csswg.org/css-overflow/#corner-clipping */
export function clipAlong(shape: BoxShape, across: boolean, down: boolean): BoxShape {
  if (across && down) return shape;
  const [horizontal, vertical] = across ? [shape.rect, EVERYWHERE] : [EVERYWHERE, shape.rect];
  return rectShape(rect(horizontal.x, vertical.y, horizontal.width, vertical.height));
}

/** The `clip` property, in the fragment's own coordinates. https://drafts.csswg.org/css2/#clipping */
export function legacyClipOf(fragment: Fragment): Rect | null {
  const { clip } = fragment.style.effects;
  if (!clip || fragment.type !== 'box' || !isOutOfFlow(fragment.style)) return null;
  const { width, height } = fragment;
  const [top, right, bottom, left] = [0, width, height, 0].map((edge, side) => (clip[side] === 'auto' ? edge : clip[side]));
  return rectFromEdges(left, top, right, bottom);
}
