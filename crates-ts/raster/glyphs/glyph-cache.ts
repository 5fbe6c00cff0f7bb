import { rect } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Typeface } from '../../text/index.ts';
import { type Strike, glyphMask, strikeKey } from './strike.ts';

/** A glyph's coverage, placed relative to the whole pixel that holds its origin. */
export interface GlyphImage {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Positions within a pixel, along each axis. */
export const PHASES = 4;

const BLANK: GlyphImage = { left: 0, top: 0, width: 0, height: 0, data: new Uint8Array(0) };
const BUDGET_BYTES = 16 << 20;
const ENTRY_BYTES = 200;

type StrikeImages = Map<number, GlyphImage>;

/** Glyph images by strike. It starts afresh when it passes its budget. */
class GlyphStore {
  private typefaces = new WeakMap<Typeface, Map<string, StrikeImages>>();
  private bytes = 0;
  private count = 0;

  constructor(private readonly budgetBytes: number, private readonly onEvict: (count: number) => void) {}

  imagesOf(strike: Strike): StrikeImages {
    let strikes = this.typefaces.get(strike.typeface);
    if (!strikes) this.typefaces.set(strike.typeface, (strikes = new Map()));
    const key = strikeKey(strike);
    let images = strikes.get(key);
    if (!images) {
      strikes.set(key, (images = new Map()));
      this.grow(ENTRY_BYTES, images);
    }
    return images;
  }

  add(images: StrikeImages, key: number, image: GlyphImage): void {
    this.grow(image.data.length + ENTRY_BYTES, images);
    images.set(key, image);
    this.count++;
  }

  clear(): void {
    this.typefaces = new WeakMap();
    this.bytes = this.count = 0;
  }

  /** `inUse` is held by a run that is being drawn, which alone could outgrow the budget. */
  private grow(bytes: number, inUse: StrikeImages): void {
    if (this.bytes + bytes > this.budgetBytes) {
      this.onEvict(this.count);
      this.clear();
      inUse.clear();
    }
    this.bytes += bytes;
  }
}

/** Lets documents that use the same typeface share the work. Nothing is counted here. */
const processStore = new GlyphStore(BUDGET_BYTES, () => {});

function rasteriseGlyph(strike: Strike, glyph: number, phaseX: number, phaseY: number): GlyphImage {
  const mask = glyphMask(strike, glyph, phaseX / PHASES, phaseY / PHASES);
  if (!mask) return BLANK;
  const { x, y, width, height } = mask;
  return { left: x | 0, top: y | 0, width: width | 0, height: height | 0, data: mask.render(rect(0, 0, width, height)) };
}

/** One document's glyph images. Select a strike, then ask for its glyphs. */
export class GlyphCache {
  private readonly store: GlyphStore;
  private readonly perf: PerfCounters;

  constructor(perf: PerfCounters, budgetBytes = BUDGET_BYTES) {
    this.perf = perf;
    this.store = new GlyphStore(budgetBytes, (count) => perf.add(Counter.GlyphEvictions, count));
  }

  imagesOf(strike: Strike): StrikeImages {
    return this.store.imagesOf(strike);
  }

  /** `images` is what `imagesOf` gave for the strike. */
  image(strike: Strike, images: StrikeImages, glyph: number, phaseX: number, phaseY: number): GlyphImage {
    const key = (glyph * PHASES + phaseX) * PHASES + phaseY;
    let image = images.get(key);
    if (image) {
      this.perf.add(Counter.GlyphCacheHits);
      return image;
    }
    this.perf.add(Counter.GlyphCacheMisses);
    const shared = processStore.imagesOf(strike);
    image = shared.get(key);
    if (!image) processStore.add(shared, key, (image = rasteriseGlyph(strike, glyph, phaseX, phaseY)));
    if (strike.blur && image !== BLANK) this.perf.add(Counter.TextShadowMasksRasterised);
    this.store.add(images, key, image);
    return image;
  }

  clear(): void {
    this.store.clear();
  }
}
