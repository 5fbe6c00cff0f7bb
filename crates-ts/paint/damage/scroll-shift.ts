import {
  EMPTY_RECT, IDENTITY, type Point, type Rect, alphaOf, containsRect, inflateRect, intersectRects, isEmptyRect, rect, rectsOverlap,
  translateRect,
} from '../../geometry/index.ts';
import { type Fragment, hasBackground } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { usedColor } from '../../style/index.ts';
import { edgeShape } from '../decorations/index.ts';
import { type BoxShape, snapToDevice } from '../display/index.ts';
import { backdropReach, hasEffects } from '../effects/index.ts';
import { decoratedBoxOf } from '../order/box-shapes.ts';
import { shownThumbsOf } from '../order/scrollbars.ts';
import type { Spot } from '../order/spot.ts';
import { zIndexOf } from '../order/stacking.ts';
import { drawsItself } from './appearance.ts';
import { movesAsOne, visibleChildren } from './visible.ts';

const GRIP_SIZE = 10;

/** Pixels that a scroll moves, so that they need no painting. All in device pixels. */
export interface PixelShift {
  readonly area: Rect;
  readonly by: Point;
}

/** The shift that scrolling to `offset` makes of a scroller's pixels. Null unless what lies behind them is plain. */
export function pixelShiftOf(scroller: Spot, offset: Point): PixelShift | null {
  const { contentFrame, fragment: { scroll }, walk: { context: { scale } } } = scroller;
  const area = snapToDevice(contentFrame.visible, scale);
  const by = { x: Math.round((scroll.x - offset.x) * scale), y: Math.round((scroll.y - offset.y) * scale) };
  const keepsPixels = !isEmptyRect(contentFrame.visible) && Math.abs(by.x) < area.width && Math.abs(by.y) < area.height;
  if (!keepsPixels || (by.x === 0 && by.y === 0) || contentFrame.plane.outer || contentFrame.plane.matrix !== IDENTITY) return null;
  let isCovered = false;
  for (let spot: Spot | null = scroller; spot; spot = spot.parent) {
    const { fragment } = spot;
    if (!fragment.isBox) continue;
    if (hasEffects(fragment.style) || spot.ink.holdsBlending || (zIndexOf(fragment) ?? 0) < 0) return null;
    if (isCovered || !drawsItself(fragment) || !rectsOverlap(spot.frame.pixelsOf(ownInkOf(spot)), area)) continue;
    if (!isPlainOver(spot, area)) return null;
    isCovered = alphaOf(usedColor(fragment.style.background.backgroundColor, fragment.style)) === 255;
  }
  return { area, by };
}

/** The strips of the area that the shift brings no pixels to. */
export function exposedBy({ area, by }: PixelShift): Rect[] {
  const { x, y, width, height } = area;
  return [rect(x, by.y > 0 ? y : y + height + by.y, width, Math.abs(by.y)), rect(by.x > 0 ? x : x + width + by.x, y, Math.abs(by.x), height)];
}

/** The pixels in the shifted area that do not move with the scroller's content: sticky, fixed and overlapping things. */
export function stationaryPixels(scroller: Spot, area: Rect): Rect[] {
  const found: Rect[] = [];
  const add = (pixels: Rect): void => {
    if (rectsOverlap(pixels, area)) found.push(intersectRects(pixels, area));
  };
  const addOwn = (spot: Spot): void => {
    const { fragment, frame } = spot;
    if (drawsItself(fragment) || (fragment.isBox && backdropReach(fragment.style) >= 0)) add(frame.pixelsOf(ownInkOf(spot)));
    addThumbs(spot);
  };
  const addThumbs = ({ fragment, frame, x, y, walk }: Spot): void => {
    for (const thumb of shownThumbsOf(fragment, x, y, walk.context)) add(frame.pixelsOf(thumb));
  };
  const addSubtree = (spot: Spot): void => {
    if (movesAsOne(spot) && !rectsOverlap(spot.frame.pixelsOf(translateRect(spot.ink.local, spot.x, spot.y)), area)) return;
    spot.walk.context.perf.add(Counter.DamageNodesVisited);
    addOwn(spot);
    visibleChildren(spot, []).forEach(addSubtree);
  };
  const searchContent = (spot: Spot): void => {
    const { position } = spot.fragment.style.box;
    const isPinned = spot.fragment.isBox && (position === 'sticky' || !scroller.scrolls(spot));
    if (isPinned) return addSubtree(spot);
    if (movesAsOne(spot) && !spot.ink.holdsFixedBackground) return;
    if (spot.fragment.isBox && spot.fragment.style.background.backgroundAttachment.includes('fixed')) addOwn(spot);
    visibleChildren(spot, []).forEach(searchContent);
  };

  visibleChildren(scroller, []).forEach(searchContent);
  for (let { clip } = scroller.contentFrame; clip; clip = clip.outer) cornersOf(clip.shape).forEach(add);
  for (let spot: Spot | null = scroller, below: Fragment | null = null; spot; below = spot.fragment, spot = spot.parent) {
    const { fragment, frame, x, y, walk } = spot;
    addThumbs(spot);
    if (fragment.isBox && drawsItself(fragment)) cornersOf(edgeShape(decoratedBoxOf(fragment, x, y), 'border-box', walk.context.scale)).forEach(add);
    if (fragment.box.principalElement?.localName === 'textarea') textAreaCorners(spot).map((corner) => frame.pixelsOf(corner)).forEach(add);
    if (fragment.isBox && fragment.style.decoration.outlineStyle !== 'none') outlinePixels(spot).map((strip) => frame.pixelsOf(strip)).forEach(add);
    for (const placement of below ? fragment.children : []) {
      if (placement.fragment === below || !spot.mayShow(placement)) walk.context.perf.add(Counter.IndexSteps);
      else addSubtree(spot.child(placement));
    }
  }
  return found;
}

const ownInkOf = ({ ink, x, y }: Spot): Rect => translateRect(ink.own, x, y);

/** Whether the box's decorations are one colour all over the area, but for its corners and its outline. */
function isPlainOver({ fragment, x, y, walk: { context: { scale } } }: Spot, area: Rect): boolean {
  const { box, style } = fragment;
  const { backgroundImage, backgroundClip, boxShadow } = style.background;
  return (
    fragment.type === 'box' && !box.kind.startsWith('table') && box.principalElement?.localName !== 'fieldset' &&
    (style.box.appearance === 'none' || box.principalElement?.localName === 'textarea') && style.border.borderImageSource === null &&
    backgroundImage.every((image) => image === null) && !boxShadow.some(({ inset }) => inset) &&
    (!hasBackground(style) || backgroundClip.every((clip) => clip === 'border-box' || clip === 'padding-box')) &&
    containsRect(snapToDevice(translateRect(fragment.paddingRect, x, y), scale), area)
  );
}

function outlinePixels(spot: Spot): Rect[] {
  const { outlineOffset, outlineWidth } = spot.fragment.style.decoration;
  const { x, y, width, height } = inflateRect(spot.borderRect, outlineOffset + outlineWidth + 2);
  const depth = outlineWidth + 4;
  return [rect(x, y, width, depth), rect(x, y + height - depth, width, depth), rect(x, y, depth, height), rect(x + width - depth, y, depth, height)];
}

/** The native frame is rounded, and one corner has the grip. */
function textAreaCorners({ fragment, x, y }: Spot): Rect[] {
  const area = translateRect(fragment.paddingRect, x, y);
  const corners = [0, area.width].flatMap((left) => [0, area.height].map((top) => rect(area.x + left, area.y + top, 0, 0)));
  return corners.map((corner) => inflateRect(corner, GRIP_SIZE));
}

function cornersOf(shape: BoxShape): Rect[] {
  if (shape.type === 'rect') return [];
  const { x, y, width, height } = shape.rect;
  return shape.radii.map((radius, corner) => {
    const [across, down] = [Math.ceil(radius.x) + 1, Math.ceil(radius.y) + 1];
    if (radius.x === 0 || radius.y === 0) return EMPTY_RECT;
    return rect(corner === 0 || corner === 3 ? x : x + width - across, corner < 2 ? y : y + height - down, across, down);
  });
}
