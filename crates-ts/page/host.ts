import type { FrameStats } from '../perf/index.ts';
import type { Pixels } from '../raster/index.ts';
import type { SystemFonts } from '../text/index.ts';
import type { FontPacking } from './resources/font-packing.ts';

export interface Resource {
  readonly bytes: Uint8Array;
  readonly contentType: string | null;
  /** Where it came from in the end, if it was redirected. */
  readonly url?: string;
}

/** Is told of the next bytes of a resource before they are taken in, and throws if that would pass a limit. */
export type Meter = (bytes: number) => void;

/** All that a page needs of the system that it runs on. */
export interface Host {
  /** Files come at once. A failure is a `RinchError` that names the cause. `data:` URLs never reach the host. */
  read(url: string, meter: Meter): Resource | Promise<Resource>;
  /**
   * Gives the font as a file whose streams unpack to no more than they declare, or rejects. The font decoder goes to the end of a stream
   * before it compares sizes, and a few kilobytes can unpack to gigabytes.
   */
  readonly boundPackedFont: (file: Uint8Array, packing: FontPacking) => Promise<Uint8Array>;
  readonly hasNetwork: boolean;
  /** The name that diagnostics give for a URL. */
  describeUrl(url: string): string;
  /** The name that explanations give for a file on the stack. */
  describeScript?(file: string): string;
  /** Whether pages explain their frames from the start. */
  readonly explains?: boolean;
  /** A file of fonts/, such as `Inter-Bold.ttf`. */
  bundledFont(name: string): Uint8Array;
  readonly systemFonts: SystemFonts | null;
  /** It must have read the pixels when it returns. */
  encodePng(pixels: Pixels): Promise<Uint8Array>;
  onFrame?(frame: FrameStats): void;
}
