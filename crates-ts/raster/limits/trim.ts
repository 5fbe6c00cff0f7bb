import type { Diagnostics } from '../../diagnostics/index.ts';
import { IDENTITY, type Matrix, type Rect, areaOf, inflateRect, intersectRects, isEmptyRect, mapRect } from '../../geometry/index.ts';
import {
  type BackdropItem, type Brush, type DisplayItem, type FillItem, type Filter, type GlyphsItem, type LayerItem, type LayerMask,
  blurReach, shapeBounds,
} from '../../paint/index.ts';
import { concatenate, meanScale, touchedPixels } from '../device-space.ts';
import { filterInput } from '../filters.ts';
import { areaWithBackdrops, layerAreas } from '../layers.ts';
import { patternTile } from '../shading/pattern-tile.ts';
import { ITEM_COST, PIXEL_COSTS, brushCost, dashCount, filtersCost, glyphsCost, shapeCost } from './costs.ts';

const FEWEST_PIXELS_IN_A_PASS = 2 ** 20;
/** Of a budget that the items would overrun, this much is spent: enough to show something, and to answer at once. */
const SHARE_WHEN_OVER = 1 / 64;

/**
 * The items as the page's limits let them be drawn in `area`, on a surface of `surfacePixels`. The work is estimated before any is done,
 * so that too much is refused quickly, and by every back end alike.
 */
export function trimToLimits(
  items: readonly DisplayItem[], area: Rect, surfacePixels: number, diagnostics: Diagnostics,
): readonly DisplayItem[] {
  const { overdraw, shownImagePixels, layerPixels } = diagnostics.limits;
  const work = overdraw * Math.max(surfacePixels, FEWEST_PIXELS_IN_A_PASS);
  const place = { matrix: IDENTITY, area: areaWithBackdrops(items, IDENTITY, area), layerRoom: layerPixels + surfacePixels };
  const trial = new Trimmer(diagnostics, work, shownImagePixels);
  const trimmed = trial.list(items, place);
  const [isOverdrawn, hasTooManyImages] = [trial.workLeft < 0, trial.imagePixelsLeft < 0];
  if (!isOverdrawn && !hasTooManyImages) return trimmed;
  if (isOverdrawn) diagnostics.reportExcess('overdraw', 'the work of drawing the page');
  if (hasTooManyImages) diagnostics.reportExcess('shownImagePixels', 'the number of pixels in the images that are shown');
  const share = (isOver: boolean): number => (isOver ? SHARE_WHEN_OVER : 1);
  return new Trimmer(diagnostics, work * share(isOverdrawn), shownImagePixels * share(hasTooManyImages)).list(items, place);
}

interface Place {
  readonly matrix: Matrix;
  readonly area: Rect;
  /** The pixels that further layers may take. */
  readonly layerRoom: number;
}

/** Each method gives its argument back if that needs no change, and null if it is left out. */
class Trimmer {
  private readonly images = new Set<Uint8Array>();

  constructor(private readonly diagnostics: Diagnostics, public workLeft: number, public imagePixelsLeft: number) {}

  list(items: readonly DisplayItem[], place: Place): readonly DisplayItem[] {
    let changed: DisplayItem[] | null = null;
    for (let index = 0; index < items.length; index++) {
      if (!this.spend(ITEM_COST)) return changed ?? items.slice(0, index);
      const item = this.item(items[index], place);
      if (item !== items[index]) changed ??= items.slice(0, index);
      if (item) changed?.push(item);
    }
    return changed ?? items;
  }

  /** Numbers that have overflowed draw nothing, and cost nothing. */
  private spend(work: number): boolean {
    this.workLeft -= work || 0;
    return this.workLeft >= 0;
  }

  private item(item: DisplayItem, place: Place): DisplayItem | null {
    const { matrix, area, layerRoom } = place;
    switch (item.type) {
      case 'fill': return this.fill(item, place);
      case 'glyphs': return this.glyphs(item, place);
      case 'layer': return this.layer(item, place);
      case 'backdrop': return this.backdrop(item, place);
      case 'transform': return this.group(item, { matrix: concatenate(matrix, item.matrix), area, layerRoom });
      case 'clip': {
        const shown = intersectRects(touchedPixels(mapRect(matrix, shapeBounds(item.shape))), area);
        if (isEmptyRect(shown)) return item;
        return this.spend(shapeCost(item.shape, matrix, 0, shown)) ? this.group(item, { matrix, area: shown, layerRoom }) : null;
      }
    }
  }

  private group<Group extends { readonly items: readonly DisplayItem[] }>(group: Group, place: Place): Group {
    const items = this.list(group.items, place);
    return items === group.items ? group : { ...group, items };
  }

  private fill(item: FillItem, place: Place): FillItem | null {
    const { matrix, area } = place;
    const blur = item.blur && this.limitedBlur(item.blur, meanScale(matrix));
    const sigma = blur ? blur * meanScale(matrix) : 0;
    const shown = intersectRects(inflateRect(mapRect(matrix, shapeBounds(item.shape)), 2 + blurReach(sigma)), area);
    if (isEmptyRect(shown)) return blur === item.blur ? item : null;
    let { shape } = item;
    if (shape.type === 'stroke' && dashCount(shape, matrix) > this.diagnostics.limits.dashes) {
      this.diagnostics.reportExcess('dashes', 'the number of dashes in a line');
      shape = { ...shape, stroke: { ...shape.stroke, dashes: [] } };
    }
    if (!this.spend(shapeCost(shape, matrix, sigma, shown) + areaOf(shown) * brushCost(item.brush))) return null;
    const brush = this.brush(item.brush, place);
    if (brush === null) return null;
    return shape === item.shape && brush === item.brush && blur === item.blur ? item : { ...item, shape, brush, blur };
  }

  private glyphs(item: GlyphsItem, place: Place): GlyphsItem | null {
    const { matrix, area } = place;
    const blur = item.blur && this.limitedBlur(item.blur, meanScale(matrix));
    let { stroke } = item;
    if (stroke?.dashes) {
      // A glyph's outline is some ems long.
      const period = stroke.dashes.reduce((sum, length) => sum + length, 0);
      if ((4 * item.run.size * item.scale * stroke.dashes.length) / period > this.diagnostics.limits.dashes) {
        this.diagnostics.reportExcess('dashes', 'the number of dashes in a line');
        stroke = { ...stroke, dashes: [] };
      }
    }
    if (!this.spend(glyphsCost(item, matrix, blur ? blur * meanScale(matrix) : 0, area))) return null;
    const brush = this.brush(item.brush, place);
    if (brush === null) return null;
    return brush === item.brush && blur === item.blur && stroke === item.stroke ? item : { ...item, brush, blur, stroke };
  }

  private brush(brush: Brush, place: Place): Brush | null {
    if (typeof brush === 'number') return brush;
    if (brush.type === 'image') {
      const { bytes, width, height } = brush.image;
      if (this.images.has(bytes)) return brush;
      this.imagePixelsLeft -= width * height;
      if (this.imagePixelsLeft < 0) return null;
      this.images.add(bytes);
    }
    if (brush.type !== 'pattern') return brush;
    const { fromItems, area } = patternTile(brush, concatenate(place.matrix, brush.matrix));
    const layerRoom = this.open(area, PIXEL_COSTS.layer, place);
    return layerRoom === null ? null : this.group(brush, { matrix: fromItems, area, layerRoom });
  }

  private layer(given: LayerItem, place: Place): LayerItem | null {
    const { matrix } = place;
    const item = this.withLimitedFilters(given, matrix);
    const areas = layerAreas(item, matrix, place.area);
    if (!areas) return item;
    const { filters = [], blend = 'normal' } = item;
    const layerRoom = this.open(areas.drawn, (blend === 'normal' ? PIXEL_COSTS.layer : PIXEL_COSTS.blend) + filtersCost(filters), place);
    if (layerRoom === null) return null;
    const masked = this.withMask(item, { matrix, area: areas.visible, layerRoom });
    return masked && this.group(masked, { matrix, area: areas.drawn, layerRoom });
  }

  private backdrop(given: BackdropItem, place: Place): BackdropItem | null {
    const { matrix } = place;
    const item = this.withLimitedFilters(given, matrix);
    const area = intersectRects(touchedPixels(mapRect(matrix, shapeBounds(item.shape))), place.area);
    if (isEmptyRect(area)) return item;
    const layerRoom = this.open(filterInput(area, item.filters, matrix), PIXEL_COSTS.layer + filtersCost(item.filters), place);
    return layerRoom === null ? null : this.withMask(item, { matrix, area, layerRoom });
  }

  private withMask<Item extends { readonly mask?: LayerMask }>(item: Item, place: Place): Item | null {
    if (!item.mask) return item;
    const layerRoom = this.open(place.area, PIXEL_COSTS.mask, place);
    if (layerRoom === null) return null;
    const mask = this.group(item.mask, { ...place, layerRoom });
    return mask === item.mask ? item : { ...item, mask };
  }

  /** Pays for a layer, and gives the room that is left within it. */
  private open(area: Rect, pixelCost: number, { layerRoom }: Place): number | null {
    const pixels = areaOf(area);
    if (pixels <= layerRoom) return this.spend(pixels * pixelCost) ? layerRoom - pixels : null;
    this.diagnostics.reportExcess('layerPixels', 'the size of the layers for opacity, filters and masks');
    return null;
  }

  /** `scale` takes the standard deviation to device pixels, of which `used` are taken. */
  private limitedBlur(sigma: number, scale: number, used = 0): number {
    const most = Math.max(0, this.diagnostics.limits.blurRadius / 2 - used);
    if (!(sigma * scale > most)) return sigma;
    this.diagnostics.reportExcess('blurRadius', 'the radius of a blur');
    return most / scale;
  }

  /** The blurs of a list share the limit, since their margins add up. */
  private withLimitedFilters<Item extends { readonly filters?: readonly Filter[] }>(item: Item, matrix: Matrix): Item {
    if (!item.filters?.length) return item;
    const scale = meanScale(matrix);
    let used = 0;
    const filters = item.filters.map((filter) => {
      if (filter.type === 'color-matrix') return filter;
      const sigma = this.limitedBlur(filter.sigma, scale, used);
      used += sigma * scale;
      return sigma === filter.sigma ? filter : { ...filter, sigma };
    });
    return filters.every((filter, index) => filter === item.filters?.[index]) ? item : { ...item, filters };
  }
}
