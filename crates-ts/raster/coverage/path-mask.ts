import { type Matrix, inflateRect, mapPoint, mapRect } from '../../geometry/index.ts';
import { PATH_ARGUMENTS, type Path, pathBounds, strokeReach } from '../../paint/index.ts';
import { type PathDrawing, rasterisePath } from '../canvaskit.ts';
import { SUBPIXELS, quantise, touchedPixels } from '../device-space.ts';
import { type Mask, TILE_SIZE } from './mask.ts';

/** Coordinates are kept to 1/256 of this many parts of a unit, which is as finely as the device would see them. */
function zoomOf({ a, b, c, d }: Matrix): number {
  return 2 ** Math.ceil(Math.log2(Math.max(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(d))));
}

/** The path measured from its first point, and quantised. */
function relativePath(path: Path, zoom: number): number[] {
  const relative = path.slice();
  for (let at = 0; at < path.length; at += PATH_ARGUMENTS[path[at]] + 1) {
    for (let point = at + 1; point < at + PATH_ARGUMENTS[path[at]]; point += 2) {
      relative[point] = quantise((path[point] - path[1]) * zoom) / zoom;
      relative[point + 1] = quantise((path[point + 1] - path[2]) * zoom) / zoom;
    }
  }
  return relative;
}

/** Whole numbers are many times quicker to print than fractions. */
function pathKey(relative: Path, zoom: number): string {
  return `${zoom} ${relative.map((value) => value * zoom * SUBPIXELS).join()}`;
}

/** The path must not be empty. Moved by whole pixels, in its points or in its matrix, it gives the same bytes. */
export function pathMask({ path: placedPath, fillRule, stroke, matrix: toDevice }: PathDrawing): Mask {
  const { a, b, c, d } = toDevice;
  const zoom = zoomOf(toDevice);
  const path = relativePath(placedPath, zoom);
  const start = mapPoint(toDevice, placedPath[1], placedPath[2]);
  const [startX, startY] = [quantise(start.x), quantise(start.y)];
  const [wholeX, wholeY] = [Math.floor(startX), Math.floor(startY)];
  const phased: Matrix = { a, b, c, d, e: startX - wholeX, f: startY - wholeY };
  const touched = touchedPixels(mapRect(phased, inflateRect(pathBounds(path), stroke ? strokeReach(stroke) : 0)));
  // Skia draws a stroke that is thinner than a pixel one pixel wide, and fainter.
  const bounds = stroke ? inflateRect(touched, 1) : touched;
  const matrix: Matrix = { a, b, c, d, e: phased.e - bounds.x, f: phased.f - bounds.y };
  return {
    x: bounds.x + wholeX, y: bounds.y + wholeY, width: bounds.width, height: bounds.height,
    tileSize: TILE_SIZE,
    key: () => `path ${fillRule} ${JSON.stringify(stroke)} ${a} ${b} ${c} ${d} ${phased.e} ${phased.f} ${pathKey(path, zoom)}`,
    render: (window) => rasterisePath({ path, fillRule, stroke, matrix }, window),
  };
}
