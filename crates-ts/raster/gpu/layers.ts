import type { CanvasKit, ImageFilter, Paint } from 'canvaskit-wasm';
import { BLACK, type Matrix, type Rect, intersectRects, isEmptyRect, mapRect, translation } from '../../geometry/index.ts';
import {
  type BackdropItem, type CompositeMode, type DisplayItem, type Filter, type LayerItem, type LayerMask, MAX_BLUR, shapeBounds,
} from '../../paint/index.ts';
import { touchedPixels } from '../device-space.ts';
import { filterInput, filterOutput, spreadOf } from '../filters.ts';
import { areaWithBackdrops } from '../layers.ts';
import type { GpuDrawer, GpuState } from './draw-state.ts';
import { skiaColor, skiaMatrix, skiaRect } from './skia-values.ts';
import type { Target, Workspace } from './workspace.ts';

const BLEND_MODES: Record<CompositeMode, Exclude<keyof CanvasKit['BlendMode'], 'values'>> = {
  normal: 'SrcOver', multiply: 'Multiply', screen: 'Screen', overlay: 'Overlay', darken: 'Darken', lighten: 'Lighten',
  'color-dodge': 'ColorDodge', 'color-burn': 'ColorBurn', 'hard-light': 'HardLight', 'soft-light': 'SoftLight',
  difference: 'Difference', exclusion: 'Exclusion', hue: 'Hue', saturation: 'Saturation', color: 'Color', luminosity: 'Luminosity',
  'plus-lighter': 'Plus', 'source-in': 'SrcIn', 'source-out': 'SrcOut', xor: 'Xor',
};

/** Skia recurses through a chain, with up to 3 KiB for each filter, and nothing stops it at the end of its stack of 64 KiB. */
const LONGEST_CHAIN = 8;

function imageFilter(workspace: Workspace, filter: Filter, matrix: Matrix, input: ImageFilter | null): ImageFilter {
  const { ColorFilter, ImageFilter, TileMode } = workspace.kit;
  if (filter.type === 'color-matrix') return ImageFilter.MakeColorFilter(workspace.hold(ColorFilter.MakeMatrix([...filter.matrix])), input);
  const { sigmaX, sigmaY, x, y } = spreadOf(filter, matrix);
  const [across, down] = [Math.min(sigmaX, MAX_BLUR), Math.min(sigmaY, MAX_BLUR)];
  if (filter.type === 'blur') return ImageFilter.MakeBlur(across, down, TileMode.Decal, input);
  return ImageFilter.MakeDropShadow(x, y, across, down, skiaColor(filter.color), input);
}

/** Draws one target on another, at the same place. */
export function drawTarget(workspace: Workspace, source: Target, { canvas }: Target, paint: Paint): void {
  canvas.drawImage(workspace.snapshot(source), source.area.x, source.area.y, paint);
}

function filtered(workspace: Workspace, source: Target, filters: readonly Filter[], matrix: Matrix, area: Rect): Target {
  let result = source;
  for (let start = 0; start < filters.length; start += LONGEST_CHAIN) {
    const end = start + LONGEST_CHAIN;
    result = filteredAtOnce(workspace, result, filters.slice(start, end), matrix, end < filters.length ? source.area : area);
  }
  return result;
}

function filteredAtOnce(workspace: Workspace, source: Target, filters: readonly Filter[], matrix: Matrix, area: Rect): Target {
  const result = workspace.target(area);
  const paint = workspace.paint();
  let chain: ImageFilter | null = null;
  for (const filter of filters) chain = workspace.hold(imageFilter(workspace, filter, matrix, chain));
  paint.setImageFilter(chain);
  drawTarget(workspace, source, result, paint);
  return result;
}

function applyMask(drawer: GpuDrawer, target: Target, mask: LayerMask, matrix: Matrix, area: Rect): void {
  const { workspace, workspace: { kit } } = drawer;
  const paint = workspace.paint();
  paint.setBlendMode(kit.BlendMode.DstIn);
  if (mask.mode === 'luminance') paint.setColorFilter(workspace.hold(kit.ColorFilter.MakeLuma()));
  drawTarget(workspace, drawer.drawOffscreen(mask.items, matrix, areaWithBackdrops(mask.items, matrix, area)), target, paint);
}

function composite(workspace: Workspace, source: Target, area: Rect, opacity: number, blend: CompositeMode, target: Target): void {
  const { kit } = workspace;
  const { canvas } = target;
  const paint = workspace.paint();
  paint.setBlendMode(kit.BlendMode[BLEND_MODES[blend]]);
  paint.setAlphaf(opacity);
  canvas.save();
  canvas.clipRect(skiaRect(area), kit.ClipOp.Intersect, false);
  drawTarget(workspace, source, target, paint);
  canvas.restore();
}

export function drawLayer(drawer: GpuDrawer, layer: LayerItem, { target, matrix, area }: GpuState): void {
  const { items, filters = [], mask, opacity = 1, blend = 'normal' } = layer;
  const inked = filterOutput(touchedPixels(mapRect(matrix, layer.bounds)), filters, matrix);
  const visible = intersectRects(inked, area);
  if (isEmptyRect(visible) || opacity === 0) return;
  const needed = intersectRects(inked, areaWithBackdrops(items, matrix, filterInput(visible, filters, matrix)));
  const result = filtered(drawer.workspace, drawer.drawOffscreen(items, matrix, needed), filters, matrix, visible);
  if (mask) applyMask(drawer, result, mask, matrix, visible);
  composite(drawer.workspace, result, visible, opacity, blend, target);
}

/** https://drafts.fxtf.org/filter-effects-2/#backdrop-filter-operation */
export function drawBackdrop(drawer: GpuDrawer, { shape, filters, opacity, mask }: BackdropItem, { target, matrix, area }: GpuState): void {
  const { workspace, workspace: { kit } } = drawer;
  const source = intersectRects(touchedPixels(mapRect(matrix, shapeBounds(shape))), target.area);
  const visible = intersectRects(source, area);
  if (isEmptyRect(visible)) return;
  const mirrored = drawer.drawOffscreen([], matrix, filterInput(visible, filters, matrix));
  // The snapshot is let go before the target is drawn on again, which would make Skia copy it.
  workspace.scoped(() => {
    const { TileMode: { Mirror }, FilterMode, MipmapMode } = kit;
    const placement = skiaMatrix(translation(source.x, source.y));
    const shader = workspace.snapshot(target, source).makeShaderOptions(Mirror, Mirror, FilterMode.Nearest, MipmapMode.None, placement);
    const paint = workspace.paint();
    paint.setShader(workspace.hold(shader));
    mirrored.canvas.drawPaint(paint);
  });
  const result = filtered(workspace, mirrored, filters, matrix, visible);
  if (mask) applyMask(drawer, result, mask, matrix, visible);
  const outline: DisplayItem = { type: 'fill', shape, brush: BLACK };
  applyMask(drawer, result, { mode: 'alpha', items: [outline] }, matrix, visible);
  composite(workspace, result, visible, opacity, 'normal', target);
}
