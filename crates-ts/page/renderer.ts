import { type Limits, limitError } from '../diagnostics/index.ts';
import { ORIGIN, type Rect, type Rgba, TRANSPARENT, WHITE, rect, scaleRect, translation } from '../geometry/index.ts';
import type { Fragment } from '../layout/index.ts';
import { type DisplayItem, type Marks, type Scene, findDamage, paintArea } from '../paint/index.ts';
import { Counter, Mark } from '../perf/index.ts';
import { CpuSurface, type Pixels, type Surface, trimToLimits } from '../raster/index.ts';
import type { Pipeline } from './pipeline.ts';

/** The reasons for a full repaint. A frame counts the first that applies. */
const REASONS = [
  Counter.RepaintFullFirstFrame, Counter.RepaintFullResize, Counter.RepaintFullInvalidated, Counter.RepaintFullGpu,
  Counter.RepaintFullTheme, Counter.RepaintFullRestyle, Counter.RepaintFullUnattributed,
];
const DARK_CANVAS: Rgba = 0x121212ff;

/** Something that is drawn with the fragments but is no part of them, such as a caret. */
export interface Overlay {
  readonly needsPaint: boolean;
  /** Called for each paint, after layout: the device pixels, old and new, in which it differs from the last. */
  takeDamage(): readonly Rect[];
  /** What it draws, as of `takeDamage`. */
  readonly marks: Marks;
  /** The same for another view of the page. `visible` is in CSS pixels. */
  marksIn(root: Fragment, visible: Rect): Marks;
}

/** Makes a surface of another kind than the CPU's, from the same arguments. */
export type MakeSurface = (...parts: ConstructorParameters<typeof CpuSurface>) => Surface;

/** Keeps a surface equal to the page's fragments, repainting what differs from the last frame. */
export class Renderer {
  /** The device pixels that the last frame which painted has changed. */
  damage: readonly Rect[] = [];
  private readonly overlay: Overlay;
  private readonly pipeline: Pipeline;
  private readonly isTransparent: boolean;
  private surface: Surface;
  private area: Rect;
  private hasLentPixels = false;
  private shown: Fragment | null = null;
  private readonly reasons = new Set<Counter>([Counter.RepaintFullFirstFrame]);

  constructor(pipeline: Pipeline, background: 'white' | 'transparent', overlay: Overlay, makeSurface?: MakeSurface) {
    this.overlay = overlay;
    this.pipeline = pipeline;
    this.isTransparent = background === 'transparent';
    this.area = this.viewportPixels();
    this.surface = this.createSurface(this.area, makeSurface);
  }

  get needsPaint(): boolean {
    return this.reasons.size > 0 || this.shown !== this.pipeline.layout.root || this.overlay.needsPaint || this.surface.isLost;
  }

  markNeedsFullRepaint(reason: Counter): void {
    this.reasons.add(reason);
    this.pipeline.perf.trace?.markOnce(this.reasons, reason);
    this.pipeline.waker.wake();
  }

  /** Layout must be up to date. */
  paint(): void {
    if (this.reasons.has(Counter.RepaintFullResize)) {
      this.area = this.viewportPixels();
      this.surface.resize(this.area.width, this.area.height);
    }
    if (!this.surface.isLost) this.paintChanges();
    if (!this.surface.isLost) return;
    this.fallBackToCpu();
    this.paintChanges();
  }

  get view(): Pixels {
    this.hasLentPixels = true;
    return this.surface.view();
  }

  /** The last frame, unpremultiplied, to be read at once and not kept. On an opaque base that takes no copy. */
  borrowPixels(): Pixels {
    const { shown } = this;
    // Until the next frame, what a GPU has lost is drawn again aside.
    if (shown && this.surface.isLost) return this.drawAside(this.area, () => this.sceneOf(shown, this.overlay.marks));
    return this.isTransparent ? this.surface.pixels() : this.surface.view();
  }

  pixels(): Pixels {
    const { width, height, data } = this.borrowPixels();
    return { width, height, data: this.isTransparent ? data : data.slice() };
  }

  /** Any part of the unscrolled page, in device pixels. It is drawn aside, and is no part of a frame. */
  capture(pixels: Rect): Pixels {
    const { environment, layout: { root } } = this.pipeline;
    const unscrolled = root.copyWith(root.children);
    unscrolled.scroll = ORIGIN;
    unscrolled.isScrollbarEngaged = false;
    const visible = scaleRect(pixels, 1 / environment.scale);
    return this.drawAside(pixels, () => this.sceneOf(unscrolled, this.overlay.marksIn(unscrolled, visible)));
  }

  dropCaches(): void {
    this.surface.dropCaches();
  }

  close(): void {
    this.surface.close(!this.hasLentPixels);
  }

  private fallBackToCpu(): void {
    this.surface.close();
    this.surface = this.createSurface(this.area);
    this.pipeline.perf.changing('repaint', 'the GPU lost its surface', () => this.markNeedsFullRepaint(Counter.RepaintFullGpu));
  }

  private paintChanges(): void {
    const { perf, layout: { root } } = this.pipeline;
    const { trace } = perf;
    trace?.beginPass();
    const extra = this.takeOverlayDamage();
    const scene = this.sceneOf(root, this.overlay.marks);
    const { repainted, shifted } = this.prepareSurface(scene, extra);
    this.damage = shifted ? [shifted, ...repainted] : repainted;
    this.shown = root;
    this.pipeline.layout.lastScrolled = null;
    if (this.reasons.size > 0) this.reasons.clear();
    for (const pixels of trace?.repainting(repainted) ?? repainted) {
      this.surface.draw(this.itemsFor(scene, pixels, this.area), pixels);
      perf.add(Counter.RepaintedPx, pixels.width * pixels.height);
    }
    trace?.endPass();
    if (this.damage.length === 0) return;
    perf.add(Counter.PaintFrames);
    perf.add(Counter.SurfacePx, this.area.width * this.area.height);
  }

  private itemsFor(scene: Scene, pixels: Rect, { width, height }: Rect): readonly DisplayItem[] {
    return trimToLimits(paintArea(scene, pixels), pixels, width * height, this.pipeline.diagnostics);
  }

  private drawAside(pixels: Rect, makeScene: () => Scene): Pixels {
    const surface = this.createSurface(pixels);
    this.pipeline.perf.uncounted(() => {
      const items = this.itemsFor(makeScene(), pixels, pixels);
      surface.draw([{ type: 'transform', matrix: translation(-pixels.x, -pixels.y), items }], rect(0, 0, pixels.width, pixels.height));
    });
    const result = this.isTransparent ? surface.pixels() : surface.view();
    surface.close();
    return result;
  }

  private takeOverlayDamage(): readonly Rect[] {
    const { perf } = this.pipeline;
    return perf.changing('selection', 'the caret or the selection was drawn again', () => {
      const damage = this.overlay.takeDamage();
      perf.trace?.claimFor(null, null, damage);
      return damage;
    });
  }

  /** Finds what to repaint, and moves the pixels that a scroll or a change of layout has only moved. */
  private prepareSurface({ root, context }: Scene, extra: readonly Rect[]): { repainted: readonly Rect[]; shifted: Rect | null } {
    const { area, shown, pipeline: { layout } } = this;
    const { perf } = context;
    let reason = REASONS.find((candidate) => this.reasons.has(candidate));
    if (reason === undefined) {
      const sources = { old: shown as Fragment, next: root, scrolled: layout.lastScrolled, extra, marked: this.overlay.marks.pixels };
      const { region, shift } = findDamage(sources, area, context);
      if (2 * region.area < area.width * area.height) {
        perf.add(region.rects.length > 0 ? Counter.RepaintPartial : Counter.RepaintNone);
        perf.add(Counter.DamageRects, region.rects.length);
        if (shift?.mover) perf.trace?.resume(...shift.mover);
        else perf.trace?.resume(layout.lastScrolled ?? root.box, layout.lastScrolled ? Mark.Placed : Mark.Path);
        const shifted = shift && this.surface.shift(shift.area, shift.by);
        if (shifted) perf.add(Counter.ScrolledPx, shifted.width * shifted.height);
        return { repainted: region.rects, shifted };
      }
      reason = Counter.RepaintFullRegionTooLarge;
    }
    if (this.reasons.has(reason)) perf.trace?.claimFor(this.reasons, reason, [area]);
    perf.add(Counter.RepaintFull);
    perf.add(reason);
    return { repainted: [area], shifted: null };
  }

  private sceneOf(root: Fragment, marks: Marks): Scene {
    const { paintContext: context, environment } = this.pipeline;
    const schemes = root.style.ink.colorScheme;
    const isDark = schemes.includes('dark') && (environment.colorScheme === 'dark' || !schemes.includes('light'));
    const baseColor = this.isTransparent ? TRANSPARENT : isDark ? DARK_CANVAS : WHITE;
    return { root, context, baseColor, marks };
  }

  private viewportPixels(): Rect {
    const { width, height, scale } = this.pipeline.environment;
    return surfaceRect(width, height, scale, this.pipeline.diagnostics.limits);
  }

  private createSurface({ width, height }: Rect, make: MakeSurface = (...parts) => new CpuSurface(...parts)): Surface {
    const { perf, diagnostics } = this.pipeline;
    checkSurfaceSize(width, height, diagnostics.limits);
    return make(width, height, perf, (image, isPartlyDrawn) => {
      const outcome = isPartlyDrawn ? 'is drawn as far as it can be read' : 'is not drawn';
      diagnostics.report('image-undecodable', `an image of ${image.width}x${image.height} pixels is corrupt, and ${outcome}`);
    });
  }
}

export function surfaceRect(width: number, height: number, scale: number, limits: Limits): Rect {
  const area = rect(0, 0, Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale)));
  checkSurfaceSize(area.width, area.height, limits);
  return area;
}

function checkSurfaceSize(width: number, height: number, limits: Limits): void {
  if (width * height > limits.surfacePixels) throw limitError(limits, 'surfacePixels', `a picture of ${width}x${height} pixels`);
}
