import { type Rect, containsRect, isEmptyRect, rectsOverlap, spanRects } from '../../geometry/index.ts';

const MOST_RECTS = 8;

const areaOf = ({ width, height }: Rect): number => width * height;
const wasteOfMerging = (a: Rect, b: Rect): number => areaOf(spanRects(a, b)) - areaOf(a) - areaOf(b);

/** The pixels to repaint: at most eight rectangles, none of which overlap. */
export class DamageRegion {
  readonly rects: Rect[] = [];

  get area(): number {
    return this.rects.reduce((sum, pixels) => sum + areaOf(pixels), 0);
  }

  covers(pixels: Rect): boolean {
    return this.rects.some((known) => containsRect(known, pixels));
  }

  overlaps(pixels: Rect): boolean {
    return this.rects.some((known) => rectsOverlap(known, pixels));
  }

  add(pixels: Rect): void {
    if (isEmptyRect(pixels) || this.covers(pixels)) return;
    const partner = this.rects.findIndex((known) => rectsOverlap(known, pixels) || wasteOfMerging(known, pixels) <= 0);
    if (partner >= 0) return this.add(spanRects(this.rects.splice(partner, 1)[0], pixels));
    this.rects.push(pixels);
    if (this.rects.length > MOST_RECTS) this.mergeClosestPair();
  }

  private mergeClosestPair(): void {
    const pairs = this.rects.flatMap((a, index) => this.rects.slice(0, index).map((b) => ({ a, b, waste: wasteOfMerging(a, b) })));
    const { a, b } = pairs.reduce((best, pair) => (pair.waste < best.waste ? pair : best));
    for (const merged of [a, b]) this.rects.splice(this.rects.indexOf(merged), 1);
    this.add(spanRects(a, b));
  }
}
