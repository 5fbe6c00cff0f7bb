import { LRUCache } from 'lru-cache';
import { type Matrix, type Rect, intersectRects, isEmptyRect, rect, keepsAxes } from '../../geometry/index.ts';
import { type BoxShape, type RingShape, type Shape, boxPath } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { blurRadius } from '../blur.ts';
import type { PathDrawing } from '../canvaskit.ts';
import { meanScale } from '../device-space.ts';
import { type DeviceBox, SQUARE_CORNERS, type Stretch, deviceBox, shrunkenBoxMask } from './box-mask.ts';
import { type Mask, blurredMask } from './mask.ts';
import { type Coverage, type Patch, cropPatch, intersectCoverage, maskPatch, simplifyPatch, solidCoverage, uniformPatch } from './patch.ts';
import { pathMask } from './path-mask.ts';

const BUDGET_BYTES = 32 << 20;
const LONG_KEY_BYTES = 16 << 20;
const ENTRY_BYTES = 400;
const NO_STRETCH: Stretch = { column: Infinity, row: Infinity, extraColumns: 0, extraRows: 0 };

function isOnPixels({ left, top, right, bottom, radii }: DeviceBox): boolean {
  return radii === SQUARE_CORNERS && Number.isInteger(left) && Number.isInteger(top) && Number.isInteger(right) && Number.isInteger(bottom);
}

/** Whether the shape covers a rectangle of whole pixels, or nothing. */
export function isPixelRect(shape: Shape, matrix: Matrix): boolean {
  if (shape.type !== 'rect' || !keepsAxes(matrix)) return false;
  const box = deviceBox(shape, matrix);
  return !box || isOnPixels(box);
}

function frameCoverage({ left, top, right, bottom }: DeviceBox, hole: DeviceBox | null): Coverage {
  if (!hole) return [uniformPatch(left, top, right, bottom)];
  const holeTop = Math.min(bottom, Math.max(top, hole.top)), holeBottom = Math.max(top, Math.min(bottom, hole.bottom));
  return [
    uniformPatch(left, top, right, holeTop),
    uniformPatch(left, holeTop, Math.min(right, hole.left), holeBottom),
    uniformPatch(Math.max(left, hole.right), holeTop, right, holeBottom),
    uniformPatch(left, holeBottom, right, bottom),
  ];
}

function drawingOf(shape: Shape, matrix: Matrix): PathDrawing | null {
  switch (shape.type) {
    case 'path':
      return { path: shape.path, fillRule: shape.fillRule, stroke: null, matrix };
    case 'stroke':
      return shape.stroke.width > 0 ? { path: shape.path, fillRule: null, stroke: shape.stroke, matrix } : null;
    case 'ring':
      return { path: [...boxPath(shape.outer), ...boxPath(shape.inner)], fillRule: 'evenodd', stroke: null, matrix };
    default:
      return { path: boxPath(shape), fillRule: 'nonzero', stroke: null, matrix };
  }
}

/** The edges that part a span before and after the stretched line, if that lies in it. */
function cuts(start: number, size: number, line: number): number[] {
  const end = start + size;
  return [start, ...[line, line + 1].filter((cut) => cut > start && cut < end), end];
}

/** A tile in the mask's own pixels, in pieces that each lie wholly before, on or after the stretched column and row. */
function renderTile(mask: Mask, window: Rect, { column, row }: Stretch): Coverage {
  const whole = maskPatch(window.x, window.y, window.width, window.height, mask.render(window));
  const [xs, ys] = [cuts(window.x, window.width, column), cuts(window.y, window.height, row)];
  const pieces: Patch[] = [];
  for (let j = 1; j < ys.length; j++) {
    for (let i = 1; i < xs.length; i++) {
      const piece = simplifyPatch(cropPatch(whole, xs[i - 1], ys[j - 1], xs[i], ys[j]));
      if (piece) pieces.push(piece);
    }
  }
  return pieces;
}

/** Adds the part of a tile's piece that lies in `area`, once it is stretched and moved to the device. */
function placePiece(piece: Patch, mask: Mask, { column, row, extraColumns, extraRows }: Stretch, area: Rect, out: Patch[]): void {
  const x = mask.x + piece.left + (piece.left > column ? extraColumns : 0);
  const y = mask.y + piece.top + (piece.top > row ? extraRows : 0);
  const left = Math.max(area.x, x), top = Math.max(area.y, y);
  const right = Math.min(area.x + area.width, mask.x + piece.right + (piece.right > column ? extraColumns : 0));
  const bottom = Math.min(area.y + area.height, mask.y + piece.bottom + (piece.bottom > row ? extraRows : 0));
  if (left >= right || top >= bottom) return;
  const xStep = piece.left === column ? 0 : piece.xStep;
  const yStep = piece.top === row ? 0 : piece.yStep;
  const first = piece.base + piece.left * piece.xStep + piece.top * piece.yStep;
  out.push({ left, top, right, bottom, data: piece.data, base: first - x * xStep - y * yStep, xStep, yStep });
}

function touchesSquare(coverage: Coverage, x: number, y: number, size: number): boolean {
  return coverage.some(({ left, top, right, bottom }) => left < x + size && right > x && top < y + size && bottom > y);
}

/** Where a pixel of the stretched mask comes from. */
function unstretch(position: number, line: number, extra: number): number {
  return position <= line ? position : Math.max(line, position - extra);
}

/** The coverage of shapes. One document's masks are kept by shape and subpixel phase, in tiles that are fixed to the shape. */
export class ShapeCache {
  private readonly tiles: LRUCache<string, Coverage>;
  private readonly shortKeys = new LRUCache<string, string>({ maxSize: LONG_KEY_BYTES, sizeCalculation: (_short, key) => key.length });
  private shortKeyCount = 0;
  private readonly perf: PerfCounters;

  constructor(perf: PerfCounters, budgetBytes = BUDGET_BYTES) {
    this.perf = perf;
    this.tiles = new LRUCache({
      maxSize: budgetBytes,
      sizeCalculation: (pieces, key) => ENTRY_BYTES + key.length + Math.max(0, ...pieces.map(({ data }) => data.length)),
      dispose: (_pieces, _key, reason) => {
        if (reason === 'evict') perf.add(Counter.ShapeEvictions);
      },
    });
  }

  /** The shape's coverage within `area`, less any tiles that miss `clip`. `blur` is a standard deviation in the shape's own space. */
  coverage(shape: Shape, matrix: Matrix, blur: number, area: Rect, clip?: Coverage): Coverage {
    const sigma = blur * meanScale(matrix);
    if (shape.type !== 'path' && shape.type !== 'stroke' && keepsAxes(matrix)) return this.boxCoverage(shape, matrix, sigma, area);
    const drawing = drawingOf(shape, matrix);
    return drawing && drawing.path.length > 0 ? this.maskCoverage(blurredMask(pathMask(drawing), sigma), area, NO_STRETCH, clip) : [];
  }

  maskCoverage(mask: Mask, area: Rect, stretch = NO_STRETCH, clip?: Coverage): Coverage {
    const { column, row, extraColumns, extraRows } = stretch;
    const { x, y, width, height, tileSize } = mask;
    const visible = intersectRects(rect(x, y, width + extraColumns, height + extraRows), area);
    if (isEmptyRect(visible) || !Number.isSafeInteger(width + height)) return [];
    const left = unstretch(visible.x - x, column, extraColumns), top = unstretch(visible.y - y, row, extraRows);
    const right = unstretch(visible.x + visible.width - 1 - x, column, extraColumns);
    const bottom = unstretch(visible.y + visible.height - 1 - y, row, extraRows);
    const maskKey = this.shortened(mask.key());
    const patches: Patch[] = [];
    for (let tileY = top - (top % tileSize); tileY <= bottom; tileY += tileSize) {
      for (let tileX = left - (left % tileSize); tileX <= right; tileX += tileSize) {
        if (clip && !touchesSquare(clip, x + tileX, y + tileY, tileSize)) continue;
        const key = `${tileX} ${tileY} ${maskKey}`;
        let pieces = this.tiles.get(key);
        if (!pieces) {
          this.perf.add(Counter.ShapeCacheMisses);
          pieces = renderTile(mask, rect(tileX, tileY, Math.min(tileSize, width - tileX), Math.min(tileSize, height - tileY)), stretch);
          this.tiles.set(key, pieces);
        }
        for (const piece of pieces) placePiece(piece, mask, stretch, visible, patches);
      }
    }
    return patches;
  }

  clear(): void {
    this.tiles.clear();
    this.shortKeys.clear();
  }

  /** A path's key is as long as the path, and is part of the key of each tile. A name that is forgotten only costs misses. */
  private shortened(key: string): string {
    if (key.length < ENTRY_BYTES) return key;
    let short = this.shortKeys.get(key);
    if (!short) this.shortKeys.set(key, (short = `#${this.shortKeyCount++}`));
    return short;
  }

  private boxCoverage(shape: BoxShape | RingShape, matrix: Matrix, sigma: number, area: Rect): Coverage {
    const outer = deviceBox(shape.type === 'ring' ? shape.outer : shape, matrix);
    if (!outer) return [];
    const hole = shape.type === 'ring' ? deviceBox(shape.inner, matrix) : null;
    const margin = blurRadius(sigma);
    if (margin === 0 && isOnPixels(outer) && (!hole || isOnPixels(hole))) {
      return intersectCoverage(frameCoverage(outer, hole), solidCoverage(area));
    }
    const { mask, stretch } = shrunkenBoxMask(outer, hole, margin);
    return this.maskCoverage(blurredMask(mask, sigma), area, stretch);
  }
}
