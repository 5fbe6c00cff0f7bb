import type { Sides } from '../../geometry/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import type { Fragment } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { usedWidth } from '../core/widths.ts';
import { isButton, isScrollContainer, isWidget } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';

/** An image, an inline-block or the like, laid out. Its lengths are those of the margin box. */
export interface AtomicInline {
  readonly fragment: Fragment;
  readonly margins: Sides;
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
}

export function layoutAtomic(box: Box, containing: ContainingBlock, pass: LayoutPass): AtomicInline {
  const margins = marginsOf(box.style, containing.width);
  const width = usedWidth(box, containing, containing.width - margins.left - margins.right, 'fit', pass);
  const fragment = pass.layout(box, spaceFor(box, containing, width, { passesHeightOn: pass.host.mode === 'quirks' }));
  const height = margins.top + fragment.height + margins.bottom;
  const baseline = baselineOf(fragment);
  const ascent = baseline === null ? height : margins.top + baseline;
  return { fragment, margins, width: margins.left + width + margins.right, ascent, descent: height - ascent };
}

/** Null for the bottom margin edge. https://drafts.csswg.org/css-inline/#baseline-source */
function baselineOf(fragment: Fragment): number | null {
  const { box, firstBaseline, lastBaseline } = fragment;
  const name = box.principalElement?.localName;
  const own = box.kind === 'block' ? lastBaseline : firstBaseline;
  if (isButton(box)) return own ?? fragment.height - fragment.border.bottom - fragment.padding.bottom;
  const hidesBaseline = box.kind === 'block' && isScrollContainer(box) && (!isWidget(box) || name === 'textarea');
  return hidesBaseline ? null : own;
}
