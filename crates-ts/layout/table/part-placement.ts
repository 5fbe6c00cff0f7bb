import { ORIGIN, type Point } from '../../geometry/index.ts';
import { type SpaceOptions, spaceFor } from '../core/child-space.ts';
import type { ConstraintSpace, ContainingBlock } from '../core/constraint-space.ts';
import type { Fragment } from '../core/fragment.ts';
import { relativeOffset } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';

/** A table, a section or a row as its children see it. Percentage offsets refer to the height that it declares. */
export function containingBlockOf({ style: { size, text } }: Box, width: number): ContainingBlock {
  return { width, height: typeof size.height === 'number' ? snap(size.height) : null, direction: text.direction };
}

/** A part that is offset keeps the height that its offset refers to, for `offsetFromGrid`. */
export function spaceForPart(part: Box, containing: ContainingBlock, width: number, options: SpaceOptions): ConstraintSpace {
  return spaceFor(part, containing, width, { ...options, passesHeightOn: part.style.box.position === 'relative' });
}

/** How far a relatively positioned section, row or cell is from its place in the grid. */
export function offsetFromGrid({ style, width, constraints }: Fragment): Point {
  return constraints ? relativeOffset(style, { width, height: constraints.percentHeight, direction: style.text.direction }) : ORIGIN;
}
