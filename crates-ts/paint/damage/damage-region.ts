import { type Rect, areaOf, containsRect, isEmptyRect, rectFromEdges, rectsOverlap, spanRects } from '../../geometry/index.ts';

const MOST_RECTS = 8;
/** One more rectangle costs about as much as painting this many pixels. */
const CHEAP_WASTE = 1024;

function wasteOfMerging(a: Rect, b: Rect): number {
  const width = Math.max(a.x + a.width, b.x + b.width) - Math.min(a.x, b.x);
  const height = Math.max(a.y + a.height, b.y + b.height) - Math.min(a.y, b.y);
  const shared = Math.max(0, a.width + b.width - width) * Math.max(0, a.height + b.height - height);
  return width * height - areaOf(a) - areaOf(b) + shared;
}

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
    const { rects } = this;
    let best = { later: 1, earlier: 0, waste: Infinity };
    for (let later = 1; later < rects.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) {
        const waste = wasteOfMerging(rects[later], rects[earlier]);
        if (waste < best.waste) best = { later, earlier, waste };
      }
    }
    this.addUndivided(spanRects(rects.splice(best.later, 1)[0], rects.splice(best.earlier, 1)[0]));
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
