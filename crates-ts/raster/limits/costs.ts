// Estimates of work, in translucent pixels blended. They depend on the items alone, never on what a cache holds.
import { type Matrix, type Rect, alphaOf, areaOf, inflateRect, intersectRects, keepsAxes } from '../../geometry/index.ts';
import {
  type Brush, type Filter, type GlyphsItem, PATH_ARGUMENTS, type Path, type Shape, type StrokeShape, Verb, strokeReach,
} from '../../paint/index.ts';
import { blurRadius } from '../blur.ts';
import { TILE_SIZE } from '../coverage/mask.ts';
import { meanScale } from '../device-space.ts';

/** For looking at an item at all. */
export const ITEM_COST = 500;
/** For each pixel. */
export const PIXEL_COSTS = { opaque: 0.1, color: 1, gradient: 6, conic: 30, image: 8, path: 3, layer: 3, mask: 4, blend: 20, blur: 20 };
const COLOR_MATRIX_COST = 10;
const GLYPH_COST = 100;
/** A path is worked through again for each tile of its mask. */
const PATH_NUMBER_COST = 30;
const DASH_COST = 1000;
/** For each pixel along a path. */
const EDGE_COST = 30;
/** Skia makes only the dashes of a straight line that are near the tile. */
const LONGEST_VISIBLE_LINE = 4 * TILE_SIZE;

export function brushCost(brush: Brush): number {
  if (typeof brush === 'number') return alphaOf(brush) === 255 ? PIXEL_COSTS.opaque : PIXEL_COSTS.color;
  if (brush.type === 'image' || brush.type === 'pattern') return PIXEL_COSTS.image;
  return (brush.type === 'conic' ? PIXEL_COSTS.conic : PIXEL_COSTS.gradient) + Math.log2(brush.stops.length);
}

export function filtersCost(filters: readonly Filter[]): number {
  return filters.reduce((sum, { type }) => sum + (type === 'color-matrix' ? COLOR_MATRIX_COST : PIXEL_COSTS.blur), 0);
}

/** Through its control points, with no step counted for more than `longestStep`. */
function roughLength(path: Path, longestStep: number): number {
  let length = 0, x = 0, y = 0, startX = 0, startY = 0;
  for (let at = 0; at < path.length; at += PATH_ARGUMENTS[path[at]] + 1) {
    if (path[at] === Verb.Move) [startX, startY] = [x, y] = [path[at + 1], path[at + 2]];
    for (let point = at + 1; point < at + PATH_ARGUMENTS[path[at]]; point += 2) {
      length += Math.min(longestStep, Math.sqrt((path[point] - x) ** 2 + (path[point + 1] - y) ** 2));
      x = path[point];
      y = path[point + 1];
    }
    if (path[at] !== Verb.Close) continue;
    length += Math.min(longestStep, Math.sqrt((startX - x) ** 2 + (startY - y) ** 2));
    [x, y] = [startX, startY];
  }
  return length;
}

export function dashCount({ path, stroke: { dashes } }: StrokeShape, matrix: Matrix): number {
  const period = dashes?.reduce((sum, length) => sum + length, 0) ?? 0;
  if (!dashes || !(period > 0)) return 0;
  const isLine = path.length === 6 && path[3] === Verb.Line;
  return (roughLength(path, isLine ? LONGEST_VISIBLE_LINE / meanScale(matrix) : Infinity) / period) * (dashes.length / 2);
}

/** Of working out a shape's coverage in `shown`. `sigma` is in device pixels. */
export function shapeCost(shape: Shape, matrix: Matrix, sigma: number, shown: Rect): number {
  if (shape.type === 'rect' && sigma === 0 && keepsAxes(matrix)) return 0;
  const margin = 2 * blurRadius(sigma);
  const scale = meanScale(matrix);
  const pixelCost = PIXEL_COSTS.path + (margin > 0 ? PIXEL_COSTS.blur : 0);
  const [width, height] = [shown.width + margin, shown.height + margin];
  if (shape.type !== 'path' && shape.type !== 'stroke') {
    if (!keepsAxes(matrix)) return width * height * pixelCost;
    // Only a box's corners are worked out.
    const box = shape.type === 'ring' ? shape.outer : shape;
    const radius = box.type === 'rect' ? 0 : box.radii.reduce((most, { x, y }) => Math.max(most, x, y), 0);
    const side = 2 * (radius * scale + margin) + 1;
    return Math.min(width, side) * Math.min(height, side) * pixelCost;
  }
  const tiles = Math.ceil(width / TILE_SIZE) * Math.ceil(height / TILE_SIZE);
  const dashes = shape.type === 'stroke' ? dashCount(shape, matrix) : 0;
  const edges = scale * roughLength(shape.path, (width + height) / scale);
  return width * height * pixelCost + tiles * (shape.path.length * PATH_NUMBER_COST + dashes * DASH_COST) + edges * EDGE_COST;
}

/** Glyphs are taken to fill their ems. */
export function glyphsCost({ run, x, y, scale, stroke, brush }: GlyphsItem, matrix: Matrix, sigma: number, area: Rect): number {
  const { typeface, glyphs, positions } = run;
  const reach = (run.size * scale + (stroke ? strokeReach(stroke) : 0)) * meanScale(matrix) + blurRadius(sigma);
  const near = inflateRect(area, reach);
  const side = 2 * reach - run.size * scale * meanScale(matrix);
  const isCached = side <= TILE_SIZE;
  const pixels = areaOf(intersectRects({ x: area.x, y: area.y, width: side, height: side }, area));
  const each = pixels * Math.max(PIXEL_COSTS.color, brushCost(brush)) * (isCached || sigma === 0 ? 1 : PIXEL_COSTS.blur);
  let cost = glyphs.length * GLYPH_COST;
  for (let index = 0; index < glyphs.length; index++) {
    const localX = x + positions[2 * index] * scale, localY = y + positions[2 * index + 1] * scale;
    const across = matrix.a * localX + matrix.c * localY + matrix.e - near.x;
    const down = matrix.b * localX + matrix.d * localY + matrix.f - near.y;
    if (across < 0 || across > near.width || down < 0 || down > near.height) continue;
    const color = typeface.colorGlyph(glyphs[index]);
    cost += color && 'layers' in color ? color.layers.length * (each + ITEM_COST) : each;
  }
  return cost;
}
