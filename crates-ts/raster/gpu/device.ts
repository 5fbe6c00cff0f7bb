import type { ImageInfo, Surface as SkiaSurface } from 'canvaskit-wasm';

/** Where a `GpuSurface` gets Skia's surfaces from: in a browser, a WebGL context. */
export interface GpuDevice {
  readonly isLost: boolean;
  /** Devices share one CanvasKit, whose calls go to whichever was last made current. */
  makeCurrent(): void;
  /** The surface that is shown, in place of the last. It keeps its pixels between frames. Null if the device cannot hold it. */
  makeScreen(info: ImageInfo): SkiaSurface | null;
  /** Null if the device cannot hold it. */
  makeTexture(info: ImageInfo): SkiaSurface | null;
  close(): void;
}

/** Ends a draw for which the device has no room. */
export class DeviceExhausted extends Error {}
