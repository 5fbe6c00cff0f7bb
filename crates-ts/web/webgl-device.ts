import type { CanvasKit, GrDirectContext, ImageInfo, Surface as SkiaSurface } from 'canvaskit-wasm';
import { type GpuDevice, canvasKit } from '../raster/index.ts';

/** Frames paint only their damage, so the buffer must last. Skia does its own anti-aliasing. */
const ATTRIBUTES = { majorVersion: 2, preserveDrawingBuffer: 1, antialias: 0, depth: 0, stencil: 8, alpha: 1, premultipliedAlpha: 1 };
/** What Skia may keep of the textures that nothing uses. */
const SPARE_BYTES = 64 << 20;

/**
 * A WebGL context on a canvas of its own, which is never shown. A canvas keeps its kind of context for good, so the one that is
 * shown stays a 2D one: it takes copies from this while that lasts, and the CPU's pixels after.
 */
export class WebGlDevice implements GpuDevice {
  private isClosed = false;

  private constructor(
    readonly canvas: HTMLCanvasElement, private readonly gl: WebGL2RenderingContext, private readonly handle: number,
    private readonly context: GrDirectContext, private readonly kit: CanvasKit,
  ) {
    context.setResourceCacheLimitBytes(SPARE_BYTES);
  }

  /** Null without WebGL 2. */
  static open(): WebGlDevice | null {
    const kit = canvasKit();
    const canvas = document.createElement('canvas');
    const handle = kit.GetWebGLContext(canvas, ATTRIBUTES);
    if (!handle) return null;
    const context = kit.MakeWebGLContext(handle);
    if (context) return new WebGlDevice(canvas, canvas.getContext('webgl2') as WebGL2RenderingContext, handle, context, kit);
    kit.deleteContext(handle);
    return null;
  }

  get isLost(): boolean {
    return this.isClosed || this.gl.isContextLost();
  }

  makeCurrent(): void {
    // CanvasKit exports no call for this, but each method of a context begins with it.
    if (!this.isClosed) this.context.getResourceCacheLimitBytes();
  }

  makeScreen({ width, height, colorSpace }: ImageInfo): SkiaSurface | null {
    const { canvas, gl } = this;
    canvas.width = width;
    canvas.height = height;
    // A browser gives a smaller buffer than was asked for, and says nothing.
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) return null;
    return this.kit.MakeOnScreenGLSurface(this.context, width, height, colorSpace);
  }

  makeTexture(info: ImageInfo): SkiaSurface | null {
    return this.kit.MakeRenderTarget(this.context, info);
  }

  close(): void {
    if (this.isClosed) return;
    const wasLost = this.isLost;
    this.isClosed = true;
    this.context.releaseResourcesAndAbandonContext();
    this.context.delete();
    this.kit.deleteContext(this.handle);
    // A browser allows few contexts, and would keep this one until it is collected.
    if (!wasLost) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}
