import type { Diagnostics } from '../../diagnostics/index.ts';
import type { Element } from '../../dom/index.ts';
import type { Size } from '../../geometry/index.ts';
import type { PerfCounters } from '../../perf/index.ts';
import type { Image } from '../../style/index.ts';
import type { TextEngine } from '../../text/index.ts';
import type { Box } from '../tree/box.ts';
import type { ConstraintSpace, IntrinsicWidths } from './constraint-space.ts';
import type { Fragment } from './fragment.ts';

/** https://drafts.csswg.org/css-images/#natural-dimensions */
export interface NaturalSize {
  readonly width: number | null;
  readonly height: number | null;
  /** Width over height. */
  readonly ratio: number | null;
}

/** What layout needs from the page. */
export interface LayoutHost {
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
  readonly text: TextEngine;
  readonly mode: 'no-quirks' | 'limited-quirks' | 'quirks';
  readonly viewport: Size;
  /** Device pixels for each CSS pixel. */
  readonly scale: number;
  /** Whether the element shows a picture or a document, and not its children. */
  isReplaced(element: Element): boolean;
  /** False for a picture that has failed to load. */
  canShow(image: Image): boolean;
  naturalSize(box: Box): NaturalSize;
}

/** The one gateway through which an algorithm lays out or measures another box. It caches and counts. */
export interface LayoutPass {
  readonly host: LayoutHost;
  layout(box: Box, space: ConstraintSpace): Fragment;
  /** The same, where only a size or a baseline is wanted. */
  measure(box: Box, space: ConstraintSpace): Fragment;
  /** The intrinsic widths of the box's content box, whatever its own width properties say. `height` is its definite one. */
  contentWidths(box: Box, height: number | null): IntrinsicWidths;
  /** The fragment with its box's present style and descendants. Its geometry must still hold. */
  refresh(fragment: Fragment): Fragment;
}

/** A formatting context. Both functions are pure but for calls to the pass. */
export interface LayoutAlgorithm {
  layout(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment;
  contentWidths(box: Box, height: number | null, pass: LayoutPass): IntrinsicWidths;
}
