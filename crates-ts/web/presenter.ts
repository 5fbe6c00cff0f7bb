import type { Rect } from '../geometry/index.ts';
import { type Pixels, unpremultipliedArea } from '../raster/index.ts';

/** Copies the damaged part of a frame to the canvas that is shown. `gpuCanvas` holds the frame, if the GPU drew it. */
export function present(
  context: CanvasRenderingContext2D, surface: Pixels, damage: readonly Rect[], gpuCanvas: HTMLCanvasElement | null,
): void {
  const { canvas } = context;
  // This clears the canvas, but a frame of a new size is all damage.
  if (canvas.width !== surface.width) canvas.width = surface.width;
  if (canvas.height !== surface.height) canvas.height = surface.height;
  for (const area of damage) {
    const { x, y, width, height } = area;
    if (width === 0 || height === 0) continue;
    if (gpuCanvas) {
      context.clearRect(x, y, width, height);
      context.drawImage(gpuCanvas, x, y, width, height, x, y, width, height);
    } else {
      context.putImageData(new ImageData(unpremultipliedArea(surface, area).data as Uint8ClampedArray<ArrayBuffer>, width, height), x, y);
    }
  }
}
