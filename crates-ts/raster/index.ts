export { loadRasterBackend } from './canvaskit.ts';
export { CpuSurface } from './cpu-surface.ts';
export { readImageSize } from './image-size.ts';
export { encodePng } from './png.ts';
export type { Pixels, Surface } from './surface.ts';
