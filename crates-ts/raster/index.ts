export { canvasKit, loadRasterBackend, type StartCanvasKit } from './canvaskit.ts';
export { CpuSurface } from './cpu-surface.ts';
export type { GpuDevice } from './gpu/device.ts';
export { GpuSurface } from './gpu/gpu-surface.ts';
export { readImageSize } from './image-size.ts';
export { unpremultipliedArea } from './pixel-area.ts';
export { encodePng } from './png.ts';
export type { Pixels, Surface } from './surface.ts';
