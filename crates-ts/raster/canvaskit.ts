import type { Canvas, CanvasKit, CanvasKitInitOptions, Image, ImageInfo, MallocObj, Paint, Surface } from 'canvaskit-wasm';
import { RinchError } from '../diagnostics/index.ts';
import type { Matrix, Rect } from '../geometry/index.ts';
import type { Path, Stroke } from '../paint/index.ts';
import type { FillRule } from '../style/index.ts';
import type { Bitmap } from './bitmap.ts';
import { withoutScreenGamma } from './png-gamma.ts';

/** A path to fill, to stroke, or both. */
export interface PathDrawing {
  readonly path: Path;
  readonly fillRule: FillRule | null;
  readonly stroke: Stroke | null;
  readonly matrix: Matrix;
}

/** The only wasm memory that outlives a call. Documents share it, and own none. */
interface Backend {
  readonly kit: CanvasKit;
  readonly scratch: MallocObj;
  /** Held, because the garbage collector would free it from under its canvas. */
  readonly surface: Surface;
  readonly canvas: Canvas;
  readonly fillPaint: Paint;
  readonly strokePaint: Paint;
}

const SCRATCH_SIZE = 256;

let backend: Backend | null = null;
let loading: Promise<void> | null = null;

export function imageInfo(kit: CanvasKit, width: number, height: number, colorType: ImageInfo['colorType']): ImageInfo {
  return { width, height, colorType, alphaType: kit.AlphaType.Premul, colorSpace: kit.ColorSpace.SRGB };
}

/** What the package exports. It is CommonJS, and its types describe it as a module. */
export type StartCanvasKit = (options?: CanvasKitInitOptions) => Promise<CanvasKit>;

const importAndStart: StartCanvasKit = async (options) => ((await import('canvaskit-wasm')).default as unknown as StartCanvasKit)(options);

async function startBackend(starting: Promise<CanvasKit>): Promise<void> {
  const kit = await starting;
  const scratch = kit.Malloc(Uint8Array, SCRATCH_SIZE * SCRATCH_SIZE);
  const surface = kit.MakeRasterDirectSurface(imageInfo(kit, SCRATCH_SIZE, SCRATCH_SIZE, kit.ColorType.Alpha_8), scratch, SCRATCH_SIZE);
  if (!surface) throw new RinchError('raster-backend', 'CanvasKit could not make a surface');
  const [fillPaint, strokePaint] = [new kit.Paint(), new kit.Paint()];
  fillPaint.setAntiAlias(true);
  strokePaint.setAntiAlias(true);
  backend = { kit, scratch, surface, canvas: surface.getCanvas(), fillPaint, strokePaint };
}

/** Starts CanvasKit, once for the process. Paths, glyphs and images need it. A browser must say where its wasm file is. */
export function loadRasterBackend(wasmUrl?: string, start = importAndStart): Promise<void> {
  loading ??= startBackend(start(wasmUrl === undefined ? undefined : { locateFile: () => wasmUrl })).catch((error: unknown) => {
    loading = null;
    throw error;
  });
  return loading;
}

function loadedBackend(): Backend {
  if (!backend) throw new RinchError('raster-backend', 'await loadRasterBackend() before drawing');
  return backend;
}

export function canvasKit(): CanvasKit {
  return loadedBackend().kit;
}

export function applyStroke(kit: CanvasKit, strokePaint: Paint, stroke: Stroke): void {
  const { width, cap = 'butt', join = 'miter', miterLimit = 4, dashes = [], dashOffset = 0 } = stroke;
  strokePaint.setStyle(kit.PaintStyle.Stroke);
  strokePaint.setStrokeWidth(width);
  strokePaint.setStrokeCap({ butt: kit.StrokeCap.Butt, round: kit.StrokeCap.Round, square: kit.StrokeCap.Square }[cap]);
  strokePaint.setStrokeJoin({ miter: kit.StrokeJoin.Miter, round: kit.StrokeJoin.Round, bevel: kit.StrokeJoin.Bevel }[join]);
  strokePaint.setStrokeMiter(miterLimit);
  const isDashed = dashes.some((length) => length > 0);
  const effect = isDashed ? kit.PathEffect.MakeDash(dashes.length % 2 ? [...dashes, ...dashes] : [...dashes], dashOffset) : null;
  strokePaint.setPathEffect(effect);
  effect?.delete();
}

/**
 * The drawing's coverage in a window, a byte for each pixel.
 * Skia anti-aliases a clipped curve differently, so the result depends on the window: fix that to the shape.
 */
export function rasterisePath({ path, fillRule, stroke, matrix }: PathDrawing, window: Rect): Uint8Array {
  const loaded = loadedBackend();
  const { kit, canvas } = loaded;
  const mask = new Uint8Array(window.width * window.height);
  const skiaPath = kit.Path.MakeFromCmds(path as number[]);
  if (!skiaPath) return mask;
  try {
    if (fillRule === 'evenodd') skiaPath.setFillType(kit.FillType.EvenOdd);
    if (stroke) applyStroke(kit, loaded.strokePaint, stroke);
    for (let top = 0; top < window.height; top += SCRATCH_SIZE) {
      for (let left = 0; left < window.width; left += SCRATCH_SIZE) {
        const width = Math.min(SCRATCH_SIZE, window.width - left);
        const height = Math.min(SCRATCH_SIZE, window.height - top);
        loaded.scratch.toTypedArray().fill(0, 0, height * SCRATCH_SIZE);
        canvas.save();
        canvas.concat([matrix.a, matrix.c, matrix.e - window.x - left, matrix.b, matrix.d, matrix.f - window.y - top, 0, 0, 1]);
        if (fillRule) canvas.drawPath(skiaPath, loaded.fillPaint);
        if (stroke) canvas.drawPath(skiaPath, loaded.strokePaint);
        canvas.restore();
        // Taken again, because a view detaches when the wasm heap grows.
        const drawn = loaded.scratch.toTypedArray();
        for (let y = 0; y < height; y++) {
          const row = (top + y) * window.width + left;
          for (let x = 0; x < width; x++) mask[row + x] = drawn[y * SCRATCH_SIZE + x];
        }
      }
    }
  } finally {
    // Every document draws on this canvas, so a fault must not leave it transformed.
    canvas.restoreToCount(1);
    skiaPath.delete();
  }
  return mask;
}

/** The first frame, upright and in sRGB. Null when the bytes are no image that CanvasKit can read, or has room for. */
export function decodeImage(bytes: Uint8Array): Bitmap | null {
  const { kit } = loadedBackend();
  let image: Image | null = null;
  try {
    image = kit.MakeImageFromEncoded(withoutScreenGamma(bytes));
    if (!image) return null;
    const [width, height] = [image.width(), image.height()];
    const read = image.readPixels(0, 0, imageInfo(kit, width, height, kit.ColorType.RGBA_8888));
    return read && { x: 0, y: 0, width, height, pixels: new Int32Array(read.buffer, read.byteOffset, width * height) };
  } catch {
    // Out of memory, Skia aborts and frees nothing. So the next page starts a new module.
    loading = null;
    return null;
  } finally {
    image?.delete();
  }
}
