import type { Rect } from '../../geometry/index.ts';
import { Fragment, type FragmentDetails, type Placement, placementOf } from '../core/fragment.ts';
import type { Box } from '../tree/box.ts';

/** https://drafts.csswg.org/css-position/#static-position */
export class StaticPosition implements FragmentDetails {
  /** Where in the static-position rectangle the box goes: 0 at the left or top, 0.5 in the middle, 1 at the far side. */
  readonly shareX: number;
  readonly shareY: number;
  /** The rectangle is the parent's content box, whose size was not known yet. */
  readonly isContentBox: boolean;
  declare readonly decorationRect?: undefined;

  constructor(shareX: number, shareY: number, isContentBox: boolean) {
    this.shareX = shareX;
    this.shareY = shareY;
    this.isContentBox = isContentBox;
  }
}

/**
 * Stands in for an absolutely positioned box, in tree order among its siblings. `area` is its static-position
 * rectangle, or null for the parent's content box.
 */
export function placeholderFor(box: Box, area: Rect | null, shareX: number, shareY: number): Placement {
  const details = new StaticPosition(shareX, shareY, area === null);
  return placementOf(new Fragment('placeholder', box, area?.width ?? 0, area?.height ?? 0, { details }), area?.x ?? 0, area?.y ?? 0);
}
