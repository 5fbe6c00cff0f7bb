import type { BoxFrame } from '../core/box-frame.ts';
import { spaceFor } from '../core/child-space.ts';
import type { IntrinsicWidths } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';

export function exactly(width: number): IntrinsicWidths {
  return { min: width, max: width };
}

/** The child that is the part with one of these names, if it has a box. */
export function partOf(control: Box, ...names: string[]): Box | undefined {
  return control.children.toArray().find((child) => names.includes(child.principalElement?.pseudoName ?? ''));
}

/** Lays a part out with its margin box `room` wide. */
export function layoutPart(part: Box, frame: BoxFrame, room: number, pass: LayoutPass, height: number | null = null): Fragment {
  const { left, right } = marginsOf(part.style, frame.content.width);
  return pass.layout(part, spaceFor(part, frame.content, Math.max(0, room - left - right), { height }));
}

export function outerHeightOf({ style, height }: Fragment): number {
  const { top, bottom } = marginsOf(style, 0);
  return height + top + bottom;
}

/** Puts a part's margin box `start` from the start side of the content box, in the middle of its `height`. */
export function placeCentered(part: Fragment, frame: BoxFrame, start: number, height: number): Placement {
  const { content, edges: { inset } } = frame;
  const margins = marginsOf(part.style, content.width);
  const x = content.direction === 'rtl' ? content.width - start - margins.right - part.width : start + margins.left;
  return place(part, inset.left + x, inset.top + margins.top + snap((height - outerHeightOf(part)) / 2), content);
}

/** A control's first and last baselines, from the part that holds its one line of text. */
export function baselinesFrom({ fragment, y }: Placement): { firstBaseline: number; lastBaseline: number } {
  const baseline = y + (fragment.firstBaseline ?? fragment.height);
  return { firstBaseline: baseline, lastBaseline: baseline };
}
