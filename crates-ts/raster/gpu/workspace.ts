import type { Canvas, CanvasKit, Image, Paint, Surface as SkiaSurface } from 'canvaskit-wasm';
import type { Rect, Size } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { imageInfo } from '../canvaskit.ts';
import { DeviceExhausted, type GpuDevice } from './device.ts';

/** A Skia surface that stands for a whole-pixel rectangle of device space. Its canvas takes the device's coordinates. */
export interface Target {
  readonly surface: SkiaSurface;
  readonly canvas: Canvas;
  readonly area: Rect;
}

/** What the bytes of a texture are: four premultiplied ones for each pixel, or one. */
export type TextureFormat = 'RGBA_8888' | 'Alpha_8';

/** Makes Skia's objects, which live in wasm memory, and deletes those that serve one piece of drawing. */
export class Workspace {
  private readonly held: { delete(): void }[] = [];

  constructor(readonly kit: CanvasKit, private readonly device: GpuDevice, readonly perf: PerfCounters) {}

  /** Deletes what `work` held, even if it throws. */
  scoped<Result>(work: () => Result): Result {
    const { held } = this;
    const count = held.length;
    try {
      return work();
    } finally {
      while (held.length > count) held.pop()?.delete();
    }
  }

  /** Keeps the object until the innermost `scoped` ends. */
  hold<Held extends { delete(): void } | null>(object: Held): Held {
    if (object) this.held.push(object);
    return object;
  }

  /** Held. */
  paint(): Paint {
    return this.hold(new this.kit.Paint());
  }

  /** The caller deletes it. */
  texture({ width, height }: Size, format: TextureFormat): SkiaSurface {
    const surface = this.device.makeTexture(imageInfo(this.kit, width, height, this.kit.ColorType[format]));
    if (!surface) throw new DeviceExhausted();
    return surface;
  }

  /** Transparent, and held. */
  target(area: Rect): Target {
    const surface = this.hold(this.texture(area, 'RGBA_8888'));
    const canvas = surface.getCanvas();
    canvas.clear(this.kit.TRANSPARENT);
    canvas.translate(-area.x, -area.y);
    return { surface, canvas, area };
  }

  /** The target's pixels in a part of its area, or in all of it. Held. */
  snapshot({ surface, area }: Target, part = area): Image {
    const [left, top] = [part.x - area.x, part.y - area.y];
    const image = this.hold<Image | null>(surface.makeImageSnapshot([left, top, left + part.width, top + part.height]));
    if (!image) throw new DeviceExhausted();
    return image;
  }

  /** Every byte that the engine sends to the GPU as pixels goes through here. */
  upload(texture: SkiaSurface, area: Rect, bytes: Uint8Array, format: TextureFormat): void {
    const { kit, perf } = this;
    perf.add(Counter.TextureUploads);
    perf.add(Counter.TextureUploadBytes, bytes.length);
    const isWritten = texture.getCanvas().writePixels(
      bytes, area.width, area.height, area.x, area.y, kit.AlphaType.Premul, kit.ColorType[format], kit.ColorSpace.SRGB,
    );
    if (!isWritten) throw new DeviceExhausted();
  }
}
