import type { AlphaType, Image } from 'canvaskit-wasm';
import {
  IDENTITY, type Point, type Rect, intersectRects, isEmptyRect, rect, sameRect, translateRect,
} from '../../geometry/index.ts';
import type { DisplayItem } from '../../paint/index.ts';
import type { PerfCounters } from '../../perf/index.ts';
import { canvasKit, imageInfo } from '../canvaskit.ts';
import { areaWithBackdrops } from '../layers.ts';
import { ImageCache, type OnUndecodable } from '../shading/image-cache.ts';
import type { Pixels, Surface } from '../surface.ts';
import { DeviceExhausted, type GpuDevice } from './device.ts';
import { GpuRasteriser } from './gpu-rasteriser.ts';
import { skiaRect } from './skia-values.ts';
import { type Target, Workspace } from './workspace.ts';

/** A surface that Skia draws on a device. It is lost with the device, or when that has no room for it, a layer or an image. */
export class GpuSurface implements Surface {
  private readonly workspace: Workspace;
  private readonly rasteriser: GpuRasteriser;
  private area: Rect;
  /** Null once the device has failed, or the surface is closed. */
  private screen: Target | null = null;

  /** It closes the device when it closes. */
  constructor(
    private readonly device: GpuDevice, width: number, height: number, perf: PerfCounters, onUndecodable?: OnUndecodable,
  ) {
    this.workspace = new Workspace(canvasKit(), device, perf);
    this.rasteriser = new GpuRasteriser(this.workspace, new ImageCache(perf, onUndecodable));
    this.area = rect(0, 0, width, height);
    this.openScreen();
  }

  get isLost(): boolean {
    return this.screen === null || this.device.isLost;
  }

  resize(width: number, height: number): void {
    this.area = rect(0, 0, width, height);
    if (!this.isLost) this.openScreen();
  }

  draw(items: readonly DisplayItem[], region: Rect): void {
    const { rasteriser, workspace, workspace: { kit } } = this;
    const area = intersectRects(region, this.area);
    const needed = intersectRects(areaWithBackdrops(items, IDENTITY, area), this.area);
    this.replace(area, (screen) => {
      if (sameRect(needed, area)) {
        screen.canvas.clear(kit.TRANSPARENT);
        rasteriser.drawItems(items, { target: screen, matrix: IDENTITY, area });
      } else {
        // The pixels around the area hold a finished frame, not what lay behind a backdrop filter.
        this.copy(workspace.snapshot(rasteriser.drawOffscreen(items, IDENTITY, needed)), needed, screen);
      }
    });
  }

  shift(area: Rect, by: Point): Rect {
    const moved = intersectRects(area, translateRect(area, by.x, by.y));
    this.replace(moved, (screen) => this.copy(this.workspace.snapshot(screen, translateRect(moved, -by.x, -by.y)), moved, screen));
    return moved;
  }

  /** The bytes are read back from the device, and only if they are asked for. */
  view(): Pixels {
    let data: Uint8ClampedArray | undefined;
    const read = (): Uint8ClampedArray => (data ??= this.read(this.workspace.kit.AlphaType.Premul));
    return { width: this.area.width, height: this.area.height, get data() { return read(); } };
  }

  pixels(): Pixels {
    return { width: this.area.width, height: this.area.height, data: this.read(this.workspace.kit.AlphaType.Unpremul) };
  }

  dropCaches(): void {
    this.device.makeCurrent();
    this.rasteriser.clear();
  }

  close(): void {
    this.dropCaches();
    this.closeScreen();
    this.device.close();
  }

  private openScreen(): void {
    const { area, device, workspace: { kit } } = this;
    device.makeCurrent();
    this.closeScreen();
    const surface = device.makeScreen(imageInfo(kit, area.width, area.height, kit.ColorType.RGBA_8888));
    this.screen = surface && { surface, canvas: surface.getCanvas(), area };
    this.screen?.canvas.clear(kit.TRANSPARENT);
  }

  private closeScreen(): void {
    this.screen?.surface.delete();
    this.screen = null;
  }

  /** Runs `work` with the screen clipped to the area, and sends what it drew to the device. */
  private replace(area: Rect, work: (screen: Target) => void): void {
    const { screen, workspace } = this;
    if (!screen || this.isLost || isEmptyRect(area)) return;
    this.device.makeCurrent();
    const depth = screen.canvas.save();
    let hasRoom = true;
    try {
      screen.canvas.clipRect(skiaRect(area), workspace.kit.ClipOp.Intersect, false);
      workspace.scoped(() => work(screen));
      screen.surface.flush();
    } catch (error) {
      // With a device that was lost midway, any of Skia's calls may have failed.
      if (!(error instanceof DeviceExhausted || this.device.isLost)) throw error;
      hasRoom = false;
    } finally {
      screen.canvas.restoreToCount(depth);
    }
    if (!hasRoom) this.closeScreen();
  }

  private copy(image: Image, to: Point, { canvas }: Target): void {
    const paint = this.workspace.paint();
    paint.setBlendMode(this.workspace.kit.BlendMode.Src);
    canvas.drawImage(image, to.x, to.y, paint);
  }

  private read(alphaType: AlphaType): Uint8ClampedArray {
    const { area: { width, height }, workspace: { kit } } = this;
    const info = { ...imageInfo(kit, width, height, kit.ColorType.RGBA_8888), alphaType };
    const bytes = this.isLost ? null : this.screen?.canvas.readPixels(0, 0, info);
    return bytes ? new Uint8ClampedArray(bytes.buffer) : new Uint8ClampedArray(4 * width * height);
  }
}
