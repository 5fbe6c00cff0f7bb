import type { LayoutPass, NaturalSize } from '../core/layout-pass.ts';
import { snap } from '../core/units.ts';
import type { WidthResolver } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';

/** https://drafts.csswg.org/css-images/#default-object-size */
const DEFAULT_WIDTH = 300;
export const DEFAULT_HEIGHT = 150;

export function naturalSizeOf(box: Box, pass: LayoutPass): NaturalSize {
  const { box: { contain }, size } = box.style;
  if (!contain.blockSize) return pass.host.naturalSize(box);
  return { width: size.containIntrinsicWidth ?? 0, height: size.containIntrinsicHeight ?? 0, ratio: null };
}

/** The border-box width that `width: auto` gives. https://drafts.csswg.org/css2/#inline-replaced-width */
export function replacedAutoWidth(box: Box, resolver: WidthResolver, available: number, pass: LayoutPass): number {
  const { ratio, height, edges } = resolver;
  if (ratio && height !== null) return ratio.widthFor(height);
  const natural = naturalSizeOf(box, pass);
  if (!ratio) return snap(natural.width ?? DEFAULT_WIDTH) + edges.horizontal;
  if (natural.width !== null) return resolver.withinTransferredLimits(snap(natural.width) + edges.horizontal);
  if (natural.height !== null) return resolver.withinTransferredLimits(ratio.widthFor(snap(natural.height) + edges.vertical));
  // With a ratio alone it fills its container, and so asks nothing of one that is being measured.
  // As in Chromium, one with a percentage width asks for the default width.
  const measured = typeof box.style.size.width === 'object' ? DEFAULT_WIDTH + edges.horizontal : 0;
  return resolver.withinTransferredLimits(Math.max(edges.horizontal, available === Infinity ? measured : available));
}
