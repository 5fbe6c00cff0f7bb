import type { Box } from '../tree/box.ts';
import type { ConstraintSpace, ContainingBlock } from './constraint-space.ts';
import { hasRelativePadding } from './edges.ts';
import { hasRelativeHeight } from './heights.ts';

export type SpaceOptions = Partial<Omit<ConstraintSpace, 'width' | 'percentWidth' | 'percentHeight'>> & {
  /** Keep the containing block's height in the key whatever the box's style, as for a box that passes it on. */
  readonly passesHeightOn?: boolean;
};

/** The constraints for laying out `box` at a border-box width, without the inputs that it cannot depend on. */
export function spaceFor(box: Box, containing: ContainingBlock, width: number, options?: SpaceOptions): ConstraintSpace {
  const { style } = box;
  const height = options?.height ?? null;
  const needsHeight = hasRelativeHeight(style);
  const passesHeightOn = options?.passesHeightOn === true || (!box.element && box.kind !== 'table-cell');
  return {
    width,
    height,
    isHeightDefinite: typeof height === 'number' && (options?.isHeightDefinite ?? true),
    percentWidth: needsHeight || hasRelativePadding(style) ? containing.width : 0,
    percentHeight: needsHeight || passesHeightOn ? containing.height : null,
    floats: options?.floats ?? null,
    linesLeft: options?.linesLeft ?? Infinity,
    hasContentAfter: options?.hasContentAfter ?? false,
    details: options?.details ?? null,
  };
}
