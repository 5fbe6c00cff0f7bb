// All that the shell asks of a window system. Lengths are device pixels unless they say otherwise.
import type { Rect, Size } from '../geometry/index.ts';
import type { WindowInputEvent } from '../page/index.ts';
import type { Pixels } from '../raster/index.ts';

export type WindowEvent =
  /** `size` or `scale` has changed. */
  | { readonly type: 'resize' }
  /** The system has lost these pixels. */
  | { readonly type: 'expose'; readonly area: Rect }
  | { readonly type: 'visibility'; readonly isVisible: boolean }
  /** The window will not hear of the release of the buttons that are held. */
  | { readonly type: 'pointer-lost' }
  /** The user has asked for it, or the display is gone. */
  | { readonly type: 'close' }
  | WindowInputEvent;

export interface NativeWindow {
  readonly size: Size;
  /** Device pixels for each CSS pixel. */
  readonly scale: number;
  listener: (event: WindowEvent) => void;
  /** A window starts hidden. */
  show(): void;
  resize(size: Size): void;
  /** The areas lie within both the surface and the window. */
  present(surface: Pixels, areas: readonly Rect[]): void;
  setTitle(title: string): void;
  /** A keyword of CSS. */
  setCursor(cursor: string): void;
  /** Where an input method puts its candidates. */
  setCaret(area: Rect): void;
  /** Null if it holds no text. */
  readClipboard(): Promise<string | null>;
  writeClipboard(text: string): void;
  close(): void;
}

/** The size is in CSS pixels. Without a `scale`, the window takes its display's. */
export interface WindowRequest extends Size {
  readonly scale: number | undefined;
}

/** The CSS pixels that one notch of a wheel scrolls. */
export const WHEEL_NOTCH = 120;

export function toDeviceSize({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** X11 desktops publish their scale as `Xft.dpi` in the resource database. */
export function scaleInResources(resources: string): number {
  const dotsPerInch = Number(/^Xft\.dpi:\s*([\d.]+)/m.exec(resources)?.[1]);
  return dotsPerInch > 0 ? dotsPerInch / 96 : 1;
}
