import { alphaOf, scaleRect } from '../../geometry/index.ts';
import { type DisplayItem, type GlyphsItem, rectShape } from '../../paint/index.ts';
import type { ColorGlyph, Typeface } from '../../text/index.ts';
import { decodedPixelsOf } from '../image-checks.ts';
import { readImageSize } from '../image-size.ts';

/** A font's pictures are some hundred pixels a side. */
const MOST_GLYPH_PIXELS = 2048 * 2048;

/** A colour glyph at the origin, as plainer items. */
export function colorGlyphItems(color: ColorGlyph, item: GlyphsItem): DisplayItem[] {
  const { typeface, size } = item.run;
  if ('layers' in color) {
    const outlines = outlinesOf(typeface);
    return color.layers.map((layer) => ({
      ...item,
      x: 0,
      y: 0,
      run: { typeface: outlines, size, glyphs: [layer.glyph], positions: [0, 0] },
      brush: item.blur === undefined ? (layer.color ?? item.brush) : item.brush,
    }));
  }
  const natural = readImageSize(color.png);
  if (!natural || item.stroke || Math.max(natural.width * natural.height, decodedPixelsOf(color.png)) > MOST_GLYPH_PIXELS) return [];
  const bounds = scaleRect(color.rect, (size * item.scale) / typeface.unitsPerEm);
  const matrix = { a: bounds.width / natural.width, b: 0, c: 0, d: bounds.height / natural.height, e: bounds.x, f: bounds.y };
  const image = { type: 'encoded', ...natural, bytes: color.png } as const;
  const shape = rectShape(bounds);
  const items: DisplayItem[] = [
    { type: 'fill', shape, brush: { type: 'image', image, matrix, repeatX: false, repeatY: false, smooth: true } },
  ];
  if (item.blur === undefined) {
    const opacity = typeof item.brush === 'number' ? alphaOf(item.brush) / 255 : 1;
    return opacity === 1 ? items : [{ type: 'layer', bounds, items, opacity }];
  }
  const silhouette: DisplayItem = {
    type: 'layer', bounds, items: [{ type: 'fill', shape, brush: item.brush }], mask: { mode: 'alpha', items },
  };
  return [{ type: 'layer', bounds, items: [silhouette], filters: [{ type: 'blur', sigma: item.blur }] }];
}

const outlineTypefaces = new WeakMap<Typeface, Typeface>();

/** The typeface without its colour glyphs, whose layers may name the very glyph that they make up. */
function outlinesOf(typeface: Typeface): Typeface {
  let outlines = outlineTypefaces.get(typeface);
  if (!outlines) {
    const { id, unitsPerEm } = typeface;
    outlines = {
      id, unitsPerEm, syntheticBold: false,
      outline: (glyph) => typeface.outline(glyph), bounds: (glyph) => typeface.bounds(glyph), colorGlyph: () => null,
    };
    outlineTypefaces.set(typeface, outlines);
  }
  return outlines;
}
