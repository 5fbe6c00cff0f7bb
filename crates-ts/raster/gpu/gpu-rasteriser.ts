import type { Image, Paint, Shader } from 'canvaskit-wasm';
import {
  BLACK, type Matrix, type Rect, inflateRect, intersectRects, invert, isEmptyRect, mapRect, multiply, rectsOverlap,
} from '../../geometry/index.ts';
import {
  type Brush, type ClipItem, type DisplayItem, type FillItem, type ImageBrush, MAX_BLUR, type TransformItem, blurReach, shapeBounds,
} from '../../paint/index.ts';
import { Counter } from '../../perf/index.ts';
import { isPixelRect } from '../coverage/shape-cache.ts';
import { concatenate, meanScale, touchedPixels } from '../device-space.ts';
import type { ImageCache } from '../shading/image-cache.ts';
import { patternTile } from '../shading/pattern-tile.ts';
import type { GpuDrawer, GpuState } from './draw-state.ts';
import { GlyphPainter } from './glyph-painter.ts';
import { Gradients } from './gradients.ts';
import { drawBackdrop, drawLayer } from './layers.ts';
import { clipToShape, drawShape, drawingSpace } from './shapes.ts';
import { skiaColor, skiaMatrix } from './skia-values.ts';
import { TextureCache } from './texture-cache.ts';
import type { Target, Workspace } from './workspace.ts';

type Sampling = Pick<ImageBrush, 'repeatX' | 'repeatY' | 'smooth'>;

/** Draws display items with Skia, through one document's textures. */
export class GpuRasteriser implements GpuDrawer {
  private readonly textures: TextureCache;
  private readonly gradients: Gradients;
  private readonly glyphs: GlyphPainter;

  constructor(readonly workspace: Workspace, private readonly images: ImageCache) {
    this.textures = new TextureCache(workspace);
    this.gradients = new Gradients(workspace);
    this.glyphs = new GlyphPainter(this);
  }

  drawItems(items: readonly DisplayItem[], state: GpuState): void {
    for (const item of items) this.workspace.scoped(() => this.drawItem(item, state));
  }

  drawOffscreen(items: readonly DisplayItem[], matrix: Matrix, area: Rect): Target {
    const { workspace } = this;
    const target = workspace.target(area);
    workspace.perf.add(Counter.PaintLayers);
    workspace.perf.add(Counter.LayerPx, area.width * area.height);
    this.drawItems(items, { target, matrix, area });
    return target;
  }

  paintWith(brush: Brush, matrix: Matrix, space: Matrix): Paint | null {
    const paint = this.workspace.paint();
    if (typeof brush === 'number') {
      paint.setColor(skiaColor(brush));
      return paint;
    }
    const toDevice = concatenate(matrix, brush.matrix);
    const fromDevice = invert(space);
    const shader = fromDevice && invert(toDevice) && this.shader(brush, toDevice, fromDevice);
    if (!shader) return null;
    paint.setShader(shader);
    return paint;
  }

  clear(): void {
    this.images.clear();
    this.textures.clear();
    this.gradients.clear();
    this.glyphs.clear();
  }

  private drawItem(item: DisplayItem, state: GpuState): void {
    switch (item.type) {
      case 'fill': return this.drawFill(item, state);
      case 'glyphs': return this.glyphs.draw(item, state);
      case 'clip': return this.drawClipped(item, state);
      case 'transform': return this.drawTransformed(item, state);
      case 'layer': return drawLayer(this, item, state);
      case 'backdrop': return drawBackdrop(this, item, state);
      default: return item satisfies never;
    }
  }

  private drawFill({ shape, brush, blur = 0 }: FillItem, { target, matrix, area }: GpuState): void {
    const { workspace, workspace: { kit } } = this;
    const sigma = Math.min(blur * meanScale(matrix), MAX_BLUR);
    if (!rectsOverlap(inflateRect(mapRect(matrix, shapeBounds(shape)), 2 + blurReach(sigma)), area)) return;
    const paint = this.paintWith(brush, matrix, drawingSpace(shape, matrix));
    if (!paint) return;
    if (sigma > 0) paint.setMaskFilter(workspace.hold(kit.MaskFilter.MakeBlur(kit.BlurStyle.Normal, sigma, false)));
    drawShape(workspace, target.canvas, shape, matrix, paint);
  }

  private drawClipped({ shape, items }: ClipItem, state: GpuState): void {
    const { target, matrix } = state;
    const bounds = shapeBounds(shape);
    const area = intersectRects(touchedPixels(mapRect(matrix, bounds)), state.area);
    if (isEmptyRect(area) || items.length === 0) return;
    if (!isPixelRect(shape, matrix)) this.workspace.perf.add(Counter.ClipMasks);
    if (shape.type === 'stroke') {
      // Skia clips to areas alone.
      const outline: FillItem = { type: 'fill', shape, brush: BLACK };
      return drawLayer(this, { type: 'layer', bounds, items, mask: { mode: 'alpha', items: [outline] } }, state);
    }
    target.canvas.save();
    clipToShape(this.workspace, target.canvas, shape, matrix);
    this.drawItems(items, { target, matrix, area });
    target.canvas.restore();
  }

  private drawTransformed(item: TransformItem, state: GpuState): void {
    const matrix = concatenate(state.matrix, item.matrix);
    const scale = meanScale(matrix);
    if (scale > 0 && Number.isFinite(scale + matrix.e + matrix.f)) this.drawItems(item.items, { ...state, matrix });
  }

  /** Held. `fromDevice` leads to the space of the geometry. */
  private shader(brush: Exclude<Brush, number>, toDevice: Matrix, fromDevice: Matrix): Shader | null {
    if (brush.type === 'image') {
      const level = this.images.get(brush.image)?.level(brush, toDevice);
      return level ? this.imageShader(this.textures.get(level.bitmap, level.source), brush, multiply(fromDevice, level.toDevice)) : null;
    }
    if (brush.type !== 'pattern') return this.gradients.shader(brush, multiply(fromDevice, toDevice));
    const tile = patternTile(brush, toDevice);
    const image = this.workspace.snapshot(this.drawOffscreen(brush.items, tile.fromItems, tile.area));
    return this.imageShader(image, { repeatX: true, repeatY: true, smooth: true }, multiply(fromDevice, tile.toDevice));
  }

  private imageShader(image: Image, { repeatX, repeatY, smooth }: Sampling, matrix: Matrix): Shader {
    const { TileMode: { Repeat, Clamp }, FilterMode: { Linear, Nearest }, MipmapMode } = this.workspace.kit;
    const [across, down] = [repeatX ? Repeat : Clamp, repeatY ? Repeat : Clamp];
    return this.workspace.hold(image.makeShaderOptions(across, down, smooth ? Linear : Nearest, MipmapMode.None, skiaMatrix(matrix)));
  }
}
