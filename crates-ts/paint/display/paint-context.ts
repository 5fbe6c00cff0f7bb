import type { Diagnostics } from '../../diagnostics/index.ts';
import type { Element } from '../../dom/index.ts';
import type { Rect } from '../../geometry/index.ts';
import type { PerfCounters } from '../../perf/index.ts';
import type { TextEngine } from '../../text/index.ts';
import type { Allowance } from './allowance.ts';
import type { DisplayItem } from './display-item.ts';

/** A PNG, JPEG, WebP, GIF, BMP or ICO file, which is decoded when first drawn. The decoding is cached by `bytes`. */
export interface EncodedImage {
  readonly type: 'encoded';
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
  /** From 2 to 8, if its EXIF data says that it is stored turned or mirrored. The size and the decoding are upright. */
  readonly orientation?: number;
}

/** An SVG image. Each natural dimension may be absent. */
export interface VectorImage {
  readonly type: 'vector';
  readonly width: number | null;
  readonly height: number | null;
  /** Width over height. */
  readonly ratio: number | null;
  /** Its picture in a viewport of this size. The size and the items are in CSS pixels; the caller scales and clips. */
  draw(width: number, height: number): DisplayItem[];
}

export type PaintImage = EncodedImage | VectorImage;

export interface ImageSource {
  /** Null while it loads, and when it failed to. */
  get(url: string): PaintImage | null;
}

export interface PaintContext {
  /** Device pixels for each CSS pixel. */
  readonly scale: number;
  readonly perf: PerfCounters;
  /** In CSS pixels of the current space: the positioning area of fixed backgrounds. */
  readonly viewport: Rect;
  /** In CSS pixels of the current space: nothing outside it needs to be drawn. */
  readonly visible: Rect;
  readonly images: ImageSource;
  /** The picture that a replaced element shows, if any. */
  readonly imageOf: (element: Element) => PaintImage | null;
  readonly text: TextEngine;
  readonly diagnostics: Diagnostics;
  readonly allowance: Allowance;
}
