import type { Image, Surface as SkiaSurface } from 'canvaskit-wasm';
import { type Rect, rect } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { GlyphImage } from '../glyphs/glyph-cache.ts';
import type { Workspace } from './workspace.ts';

/** WebGL 2 promises textures of this size. */
export const ATLAS_SIZE = 2048;
/** Shelves come in steps of this height, so that glyphs of nearly one height share one. */
const SHELF_STEP = 8;

/** One texture that holds a document's glyph masks, on shelves. It starts afresh when it is full. */
export class GlyphAtlas {
  private texture: SkiaSurface | null = null;
  /** By the gamma table that the mask went through. */
  private readonly slots = new Map<Uint8Array, WeakMap<GlyphImage, Rect>>();
  /** For each height, where the next glyph on the open shelf goes. */
  private readonly shelves = new Map<number, { x: number; readonly y: number }>();
  private usedHeight = 0;

  constructor(private readonly workspace: Workspace) {}

  /** Where the glyph is, once it has been uploaded if need be. Null if there is no room until `evict()`. */
  place(glyph: GlyphImage, gamma: Uint8Array): Rect | null {
    let slots = this.slots.get(gamma);
    if (!slots) this.slots.set(gamma, (slots = new WeakMap()));
    const known = slots.get(glyph);
    if (known) return known;
    const slot = this.allocate(glyph);
    if (!slot) return null;
    this.workspace.upload(this.openTexture(), slot, glyph.data.map((value) => gamma[value]), 'Alpha_8');
    slots.set(glyph, slot);
    return slot;
  }

  /** Held. It must be let go before the next `place`, or Skia copies the whole texture. */
  snapshot(): Image {
    return this.workspace.hold(this.openTexture().makeImageSnapshot());
  }

  evict(): void {
    this.workspace.perf.add(Counter.TextureEvictions);
    this.clear();
  }

  clear(): void {
    this.texture?.delete();
    this.texture = null;
    this.slots.clear();
    this.shelves.clear();
    this.usedHeight = 0;
  }

  private openTexture(): SkiaSurface {
    return (this.texture ??= this.workspace.texture({ width: ATLAS_SIZE, height: ATLAS_SIZE }, 'Alpha_8'));
  }

  private allocate({ width, height }: GlyphImage): Rect | null {
    const shelfHeight = Math.ceil(height / SHELF_STEP) * SHELF_STEP;
    let shelf = this.shelves.get(shelfHeight);
    if (!shelf || shelf.x + width > ATLAS_SIZE) {
      if (this.usedHeight + shelfHeight > ATLAS_SIZE) return null;
      this.shelves.set(shelfHeight, (shelf = { x: 0, y: this.usedHeight }));
      this.usedHeight += shelfHeight;
    }
    shelf.x += width;
    return rect(shelf.x - width, shelf.y, width, height);
  }
}
