import { BLACK, type Rect } from '../../geometry/index.ts';
import { type ComputedStyle, INITIAL_STYLE } from '../../style/index.ts';
import { edgeShape, visualRect } from '../decorations/box-shapes.ts';
import { layerValue, paintImageLayer } from '../decorations/image-layer.ts';
import type { DecoratedBox } from '../decorations/index.ts';
import { pictureOf } from '../decorations/picture.ts';
import { type DisplayItem, type LayerMask, type PaintContext, rectShape } from '../display/index.ts';
import { svgCoverage } from '../svg/box-references.ts';
import { visualBoxFor } from './clip-path.ts';

const OPERATORS = { add: 'normal', subtract: 'source-out', intersect: 'source-in', exclude: 'xor' } as const;

export function hasMask({ mask }: ComputedStyle): boolean {
  return mask !== INITIAL_STYLE.mask && mask.maskImage.some((image) => image !== null);
}

/** What one layer draws, with its strength in the alpha channel. An image that has not loaded is transparent. */
function layerItems(box: DecoratedBox, layer: number, bounds: Rect, context: PaintContext): DisplayItem[] {
  const { mask } = box.style;
  const image = mask.maskImage[layer];
  if (image?.type === 'url' && image.url.startsWith('#')) {
    const reference = { url: image.url, maskMode: layerValue(mask.maskMode, layer) };
    return [...((box.element && svgCoverage(box.element, box.rect, reference, bounds, context)) ?? [])];
  }
  const picture = pictureOf(image, box.style, context);
  if (!picture) return [];
  const clip = layerValue(mask.maskClip, layer);
  const shape = clip === 'no-clip' ? rectShape(bounds) : edgeShape(box, visualBoxFor(clip), context.scale);
  const tiles: DisplayItem[] = [];
  paintImageLayer({
    picture,
    position: layerValue(mask.maskPosition, layer),
    size: layerValue(mask.maskSize, layer),
    repeat: layerValue(mask.maskRepeat, layer),
    origin: visualRect(box, visualBoxFor(layerValue(mask.maskOrigin, layer))),
    isPart: clip === 'no-clip',
  }, shape.rect, context, tiles);
  const items: DisplayItem[] = shape.type === 'rect' ? tiles : [{ type: 'clip', shape, items: tiles }];
  if (layerValue(mask.maskMode, layer) !== 'luminance') return items;
  return [{ type: 'layer', bounds, items: [{ type: 'fill', shape: rectShape(bounds), brush: BLACK }], mask: { mode: 'luminance', items } }];
}

/** https://drafts.fxtf.org/css-masking/#positioned-masks. `bounds` is whole device pixels, and encloses what is masked. */
export function maskOf(box: DecoratedBox, bounds: Rect, context: PaintContext): LayerMask {
  const { maskImage, maskComposite } = box.style.mask;
  const items: DisplayItem[] = [];
  for (let layer = maskImage.length - 1; layer >= 0; layer--) {
    const drawn = layerItems(box, layer, bounds, context);
    const blend = layer === maskImage.length - 1 ? 'normal' : OPERATORS[layerValue(maskComposite, layer)];
    if (blend === 'normal') items.push(...drawn);
    else items.push({ type: 'layer', bounds, items: drawn, blend });
  }
  return { mode: 'alpha', items };
}
