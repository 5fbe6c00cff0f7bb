import { BLACK, type Rect, alphaOf, insetRect } from '../../geometry/index.ts';
import { type VisualBox, usedColor } from '../../style/index.ts';
import { type BoxShape, type DisplayItem, type PaintContext, rectShape, snapToDevice } from '../display/index.ts';
import { paintBorderSides } from './border-sides.ts';
import { borderEdges } from './border.ts';
import { edgeShape, insetShape, insetsOf, mapSides } from './box-shapes.ts';
import type { DecoratedBox } from './decorated-box.ts';
import { layerValue, paintImageLayer } from './image-layer.ts';
import { pictureOf } from './picture.ts';

/** Where a layer is painted: within `shape`, and within `limit` too if there is one. Both are device pixels. */
interface PaintingArea {
  readonly shape: BoxShape;
  readonly limit?: Rect;
  /** The shape is any part of what the background covers. */
  readonly isPart?: boolean;
  /** What it is cut to, if that is the text or the border. */
  readonly mask?: 'text' | 'border-area';
}

/** One of the box's rectangles, as it is for a layer that scrolls with the content. */
function scrolledRect(box: DecoratedBox, scrolled: Rect, which: VisualBox): Rect {
  if (which === 'padding-box') return scrolled;
  return insetRect(scrolled, which === 'content-box' ? box.padding : mapSides(box.border, (width) => -width));
}

function scrolledAreaOf(box: DecoratedBox, layer: number): Rect | undefined {
  return layerValue(box.style.background.backgroundAttachment, layer) === 'local' ? box.scrolledArea : undefined;
}

/** https://drafts.csswg.org/css-backgrounds/#background-positioning-area */
function positioningArea(box: DecoratedBox, layer: number, context: PaintContext): Rect {
  const { backgroundAttachment, backgroundOrigin } = box.style.background;
  if (layerValue(backgroundAttachment, layer) === 'fixed') return context.viewport;
  const which = layerValue(backgroundOrigin, layer);
  const scrolled = scrolledAreaOf(box, layer);
  return scrolled ? scrolledRect(box, scrolled, which) : insetRect(box.unbrokenRect ?? box.rect, insetsOf(box, which));
}

/** Under an opaque rounded border the background stops short, or it would show through the border's anti-aliased edge. */
function shapeUnderBorder(box: DecoratedBox, scale: number): BoxShape {
  const shape = edgeShape(box, 'border-box', scale);
  if (shape.type === 'rect' || box.style.border.borderImageSource) return shape;
  const edges = borderEdges(box, scale);
  const isHidden = Object.values(edges).every(
    ({ width, style, color }) => width > 0 && alphaOf(color) === 255 && style !== 'dotted' && style !== 'dashed',
  );
  return isHidden ? insetShape(shape, mapSides(edges, ({ width, style }) => width / (style === 'double' ? 6 : 2))) : shape;
}

/** https://drafts.csswg.org/css-backgrounds/#background-painting-area */
function paintingArea(box: DecoratedBox, layer: number, scale: number): PaintingArea {
  const which = layerValue(box.style.background.backgroundClip, layer);
  if (which === 'text' || which === 'border-area') return { shape: edgeShape(box, 'border-box', scale), mask: which };
  const scrolled = scrolledAreaOf(box, layer);
  if (scrolled) return { shape: edgeShape(box, 'padding-box', scale), limit: snapToDevice(scrolledRect(box, scrolled, which), scale) };
  return { shape: which === 'border-box' ? shapeUnderBorder(box, scale) : edgeShape(box, which, scale) };
}

function borderMask(box: DecoratedBox, shape: BoxShape, scale: number): DisplayItem[] {
  const items: DisplayItem[] = [];
  paintBorderSides(shape, mapSides(borderEdges(box, scale), (edge) => ({ ...edge, color: BLACK })), items);
  return items;
}

function limited(box: DecoratedBox, { shape, limit, mask }: PaintingArea, item: DisplayItem, scale: number): DisplayItem {
  if (mask) {
    const items = mask === 'text' ? (box.textMask?.() ?? []) : borderMask(box, shape, scale);
    return { type: 'layer', bounds: shape.rect, items: [item], mask: { mode: 'alpha', items } };
  }
  return limit ? { type: 'clip', shape: rectShape(limit), items: [item] } : item;
}

function imageItem(
  box: DecoratedBox, layer: number, { shape, isPart }: PaintingArea, bounds: Rect, context: PaintContext,
): DisplayItem | null {
  const { background } = box.style;
  const picture = pictureOf(background.backgroundImage[layer], box.style, context);
  if (!picture) return null;
  const items: DisplayItem[] = [];
  paintImageLayer({
    picture,
    position: { x: layerValue(background.backgroundPositionX, layer), y: layerValue(background.backgroundPositionY, layer) },
    size: layerValue(background.backgroundSize, layer),
    repeat: layerValue(background.backgroundRepeat, layer),
    origin: positioningArea(box, layer, context),
    isPart,
  }, shape.type === 'rect' ? shape.rect : bounds, context, items);
  if (items.length === 0) return null;
  return shape.type === 'rect' && items.length === 1 ? items[0] : { type: 'clip', shape, items };
}

/** `bounds` is whole device pixels, and encloses every layer's area. */
function paintLayers(
  box: DecoratedBox, areaOf: (layer: number) => PaintingArea, bounds: Rect, context: PaintContext, out: DisplayItem[],
): void {
  const { backgroundColor, backgroundImage, backgroundBlendMode } = box.style.background;
  const bottom = backgroundImage.length - 1;
  const blends = backgroundImage.some((image, layer) => image && layerValue(backgroundBlendMode, layer) !== 'normal');
  const items = blends ? [] : out;
  const color = usedColor(backgroundColor, box.style);
  if (alphaOf(color) > 0) {
    const area = areaOf(bottom);
    items.push(limited(box, area, { type: 'fill', shape: area.shape, brush: color }, context.scale));
  }
  for (let layer = bottom; layer >= 0; layer--) {
    if (!backgroundImage[layer]) continue;
    const area = areaOf(layer);
    const image = imageItem(box, layer, area, bounds, context);
    if (!image) continue;
    const item = limited(box, area, image, context.scale);
    const blend = layerValue(backgroundBlendMode, layer);
    items.push(blend === 'normal' ? item : { type: 'layer', bounds, items: [item], blend });
  }
  if (blends) out.push({ type: 'layer', bounds, items });
}

export function paintBackground(box: DecoratedBox, context: PaintContext, out: DisplayItem[]): void {
  const { scale } = context;
  const { backgroundColor, backgroundImage } = box.style.background;
  if (backgroundImage.length === 1 && backgroundImage[0] === null && alphaOf(usedColor(backgroundColor, box.style)) === 0) return;
  paintLayers(box, (layer) => paintingArea(box, layer, scale), snapToDevice(box.rect, scale), context, out);
}

/** The box's background, positioned by the box but painted over `area`: for the canvas, and for the cells of a row or a column. */
export function paintBackgroundOver(box: DecoratedBox, area: Rect, context: PaintContext, out: DisplayItem[]): void {
  const shape = rectShape(snapToDevice(area, context.scale));
  paintLayers(box, () => ({ shape, isPart: true }), shape.rect, context, out);
}

/** Whether the background's colour hides all that lies behind the border box. */
export function hasOpaqueBackground({ style }: DecoratedBox): boolean {
  const { backgroundColor, backgroundClip, backgroundImage } = style.background;
  return alphaOf(usedColor(backgroundColor, style)) === 255 && layerValue(backgroundClip, backgroundImage.length - 1) === 'border-box';
}
