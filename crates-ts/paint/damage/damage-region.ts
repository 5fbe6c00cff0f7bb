import { type Rect, containsRect, intersectRects, isEmptyRect, rectFromEdges, rectsOverlap, spanRects } from '../../geometry/index.ts';

const MOST_RECTS = 8;
/** One more rectangle costs about as much as painting this many pixels. */
const CHEAP_WASTE = 1024;

const areaOf = ({ width, height }: Rect): number => width * height;
const wasteOfMerging = (a: Rect, b: Rect): number => areaOf(spanRects(a, b)) - areaOf(a) - areaOf(b) + areaOf(intersectRects(a, b));

/** The pixels to repaint: at most eight rectangles, none of which overlap. */
export class DamageRegion {
  readonly rects: Rect[] = [];

  get area(): number {
    return this.rects.reduce((sum, pixels) => sum + areaOf(pixels), 0);
  }

  /** Whether one rectangle holds all of them. */
  covers(pixels: Rect): boolean {
    return this.rects.some((known) => containsRect(known, pixels));
  }

  overlaps(pixels: Rect): boolean {
    return this.rects.some((known) => rectsOverlap(known, pixels));
  }

  add(pixels: Rect): void {
    if (isEmptyRect(pixels) || this.covers(pixels)) return;
    const crossed = this.rects.find((known) => rectsOverlap(known, pixels) && wasteOfMerging(known, pixels) > CHEAP_WASTE);
    if (crossed) for (const part of partsOutside(pixels, crossed)) this.add(part);
    else this.addUndivided(pixels);
  }

  addUndivided(pixels: Rect): void {
    const partner = this.rects.findIndex((known) => rectsOverlap(known, pixels) || wasteOfMerging(known, pixels) === 0);
    if (partner >= 0) return this.addUndivided(spanRects(this.rects.splice(partner, 1)[0], pixels));
    this.rects.push(pixels);
    if (this.rects.length > MOST_RECTS) this.mergeClosestPair();
  }

  private mergeClosestPair(): void {
    const pairs = this.rects.flatMap((a, index) => this.rects.slice(0, index).map((b) => ({ a, b, waste: wasteOfMerging(a, b) })));
    const { a, b } = pairs.reduce((best, pair) => (pair.waste < best.waste ? pair : best));
    for (const merged of [a, b]) this.rects.splice(this.rects.indexOf(merged), 1);
    this.addUndivided(spanRects(a, b));
  }
}

function partsOutside({ x, y, width, height }: Rect, hole: Rect): Rect[] {
  const top = Math.max(y, hole.y);
  const bottom = Math.min(y + height, hole.y + hole.height);
  return [
    rectFromEdges(x, y, x + width, top),
    rectFromEdges(x, bottom, x + width, y + height),
    rectFromEdges(x, top, hole.x, bottom),
    rectFromEdges(hole.x + hole.width, top, x + width, bottom),
  ];
}
