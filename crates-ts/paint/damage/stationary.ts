// What stays in place while the pixels around it are shifted, and so has to be repainted.
import {
  EMPTY_RECT, type Point, type Rect, type Sides, containsRect, inflateRect, intersectRects, rect, rectsOverlap, translateRect,
} from '../../geometry/index.ts';
import { hasBackground } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { edgeShape } from '../decorations/index.ts';
import { type BoxShape, snapToDevice } from '../display/index.ts';
import { decoratedBoxOf } from '../order/box-shapes.ts';
import type { Frame } from '../order/frame.ts';
import { shownThumbsOf } from '../order/scrollbars.ts';
import type { Spot } from '../order/spot.ts';
import { drawsItself } from './appearance.ts';
import type { Culprit } from './damage-causes.ts';
import { movesAsOne, visibleChildren } from './visible.ts';

const GRIP_SIZE = 10;

/** Pixels that are moved within an area, so that they need no painting. All in device pixels. */
export interface PixelShift {
  readonly area: Rect;
  readonly by: Point;
  /** For explanations: what pays for it, if no scroll does. */
  readonly mover?: Culprit | null;
}

export interface PlannedShift {
  readonly shift: PixelShift;
  /** What the shift leaves wrong. */
  readonly repainted: readonly Rect[];
}

/** The strips of the area that the shift brings no pixels to. */
export function exposedBy({ area, by }: PixelShift): Rect[] {
  const { x, y, width, height } = area;
  return [
    rect(x, by.y > 0 ? y : y + height + by.y, width, Math.abs(by.y)),
    rect(by.x > 0 ? x : x + width + by.x, y, Math.abs(by.x), height),
  ];
}

/** Where the shift takes these pixels. */
export function carriedBy({ area, by }: PixelShift, pixels: Rect): Rect {
  return intersectRects(translateRect(intersectRects(pixels, area), by.x, by.y), area);
}

export const ownPixelsOf = ({ ink, x, y, frame }: Spot): Rect => frame.pixelsOf(translateRect(ink.own, x, y));

/** Of all in it that moves with it. */
export const pixelsOf = ({ ink, x, y, frame }: Spot): Rect => frame.pixelsOf(translateRect(ink.local, x, y));

export const mayDrawIn = (spot: Spot, area: Rect): boolean => !movesAsOne(spot) || rectsOverlap(pixelsOf(spot), area);

/** Gathers the pixels of an area that some things draw. */
export class StationaryPixels {
  readonly rects: Rect[] = [];
  private readonly area: Rect;

  constructor(area: Rect) {
    this.area = area;
  }

  add(pixels: Rect): void {
    if (rectsOverlap(pixels, this.area)) this.rects.push(intersectRects(pixels, this.area));
  }

  addOwn(spot: Spot): void {
    const { fragment } = spot;
    if (drawsItself(fragment) || (fragment.isBox && fragment.style.effects.backdropFilter.length > 0)) this.add(ownPixelsOf(spot));
    this.addThumbs(spot);
  }

  addSubtree(spot: Spot): void {
    if (!mayDrawIn(spot, this.area)) return;
    spot.walk.context.perf.add(Counter.DamageNodesVisited);
    this.addOwn(spot);
    for (const child of visibleChildren(spot, [])) this.addSubtree(child);
  }

  /** What a box that `isPlainOver` the area draws there besides its one colour. */
  addTrimmings(spot: Spot): void {
    const { fragment, frame, x, y, walk } = spot;
    this.addThumbs(spot);
    if (!fragment.isBox || !drawsItself(fragment)) return;
    const box = decoratedBoxOf(fragment, x, y);
    const edge = edgeShape(box, 'border-box', walk.context.scale);
    this.addCorners(edge);
    // Borders are measured from the snapped outer edge, so at a fractional scale one can reach a pixel into the padding box.
    for (const strip of stripsInside(edge.rect, box.border, walk.context.scale)) this.add(strip);
    const isTextArea = fragment.box.principalElement?.localName === 'textarea';
    if (isTextArea) for (const corner of textAreaCorners(spot)) this.add(frame.pixelsOf(corner));
    if (fragment.style.decoration.outlineStyle !== 'none') for (const strip of outlineStrips(spot)) this.add(frame.pixelsOf(strip));
  }

  addClipCorners(frame: Frame): void {
    for (let { clip } = frame; clip; clip = clip.outer) this.addCorners(clip.shape);
  }

  private addThumbs({ fragment, frame, x, y, walk }: Spot): void {
    for (const thumb of shownThumbsOf(fragment, x, y, walk.context)) this.add(frame.pixelsOf(thumb));
  }

  private addCorners(shape: BoxShape): void {
    for (const corner of cornersOf(shape)) this.add(corner);
  }
}

/** Whether the box's decorations are one colour all over the area, but for its corners and its outline. */
export function isPlainOver({ fragment, x, y, walk: { context: { scale } } }: Spot, area: Rect): boolean {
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

function outlineStrips(spot: Spot): Rect[] {
  const { outlineOffset, outlineWidth } = spot.fragment.style.decoration;
  const depth = outlineWidth + 4;
  return stripsInside(inflateRect(spot.borderRect, outlineOffset + outlineWidth + 2), { top: depth, right: depth, bottom: depth, left: depth }, 1);
}

function stripsInside({ x, y, width, height }: Rect, depths: Sides, scale: number): Rect[] {
  const [top, right, bottom, left] = [depths.top, depths.right, depths.bottom, depths.left].map((depth) => Math.ceil(depth * scale));
  return [rect(x, y, width, top), rect(x, y + height - bottom, width, bottom), rect(x, y, left, height), rect(x + width - right, y, right, height)];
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
