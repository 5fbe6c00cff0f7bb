export { CpuSurface } from './cpu-surface.ts';
export { decodedPixelsOf } from './image-checks.ts';
export { readImageSize } from './image-size.ts';
export { trimToLimits } from './limits/trim.ts';
export { unpremultipliedArea } from './pixel-area.ts';
export { encodePng } from './png.ts';
export type { Pixels, Surface } from './surface.ts';

// These name CanvasKit's types, which clash with the DOM's, so the package's declarations leave them out.

/** @internal */
export { canvasKit, loadRasterBackend, type StartCanvasKit } from './canvaskit.ts';
/** @internal */
export type { GpuDevice } from './gpu/device.ts';
/** @internal */
export { GpuSurface } from './gpu/gpu-surface.ts';
