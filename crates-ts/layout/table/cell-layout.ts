import { type Sides, sameSides } from '../../geometry/index.ts';
import { layoutBlock } from '../block/block-layout.ts';
import type { ConstraintSpace, SpaceDetails } from '../core/constraint-space.ts';
import { Fragment, type FragmentDetails } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { readsContainerHeight, shiftPlacements } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import { isOutOfFlow, isScrollContainer } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { sum } from './shares.ts';

const HIDDEN: FragmentDetails = { isHidden: true };

/** What a row tells a cell. */
export class CellSpace implements SpaceDetails {
  readonly collapsedBorder: Sides | null;
  /** The cell or its table has a height of its own. */
  readonly isRestricted: boolean;
  /** If all its columns are collapsed: the width that it would have had, which still decides its height. */
  readonly hiddenWidth: number | null;
  /** Where its first baseline goes, if that is not where it would be anyway. */
  readonly baseline: number | null;

  constructor(collapsedBorder: Sides | null, isRestricted: boolean, hiddenWidth: number | null, baseline: number | null) {
    this.collapsedBorder = collapsedBorder;
    this.isRestricted = isRestricted;
    this.hiddenWidth = hiddenWidth;
    this.baseline = baseline;
  }

  withBaseline(baseline: number): CellSpace {
    return new CellSpace(this.collapsedBorder, this.isRestricted, this.hiddenWidth, baseline);
  }

  equals(other: SpaceDetails): boolean {
    if (!(other instanceof CellSpace)) return false;
    const [own, theirs] = [this.collapsedBorder, other.collapsedBorder];
    const sameBorder = own && theirs ? sameSides(own, theirs) : own === theirs;
    if (!sameBorder || this.isRestricted !== other.isRestricted) return false;
    return this.hiddenWidth === other.hiddenWidth && this.baseline === other.baseline;
  }
}

/** https://drafts.csswg.org/css-align/#distribution-block: `align-content` overrides `vertical-align`. */
export function cellAlignmentOf({ style }: Box): 'top' | 'middle' | 'bottom' | 'baseline' {
  const { keyword } = style.flex.alignContent;
  if (keyword === 'normal') {
    const align = style.box.verticalAlign;
    return align === 'top' || align === 'middle' || align === 'bottom' ? align : 'baseline';
  }
  if (keyword === 'center' || keyword === 'space-around' || keyword === 'space-evenly') return 'middle';
  if (keyword === 'end' || keyword === 'flex-end' || keyword === 'last baseline') return 'bottom';
  return keyword === 'baseline' ? keyword : 'top';
}

/** A cell with no line has its baseline at the bottom of its content. */
export function cellBaselineOf({ firstBaseline, height, border, padding }: Fragment): number {
  return firstBaseline ?? height - border.bottom - padding.bottom;
}

/** https://drafts.csswg.org/css-tables/#row-layout: a scroller with a percentage height takes what the row has, and asks for none. */
function heightOfYieldingChildren({ children }: Fragment): number {
  return sum(children, ({ fragment }) => {
    const { box, style, type } = fragment;
    const { height, minHeight } = style.size;
    const scrolls = style.box.overflowY === 'auto' || style.box.overflowY === 'scroll';
    if (type !== 'box' || typeof height !== 'object' || !scrolls || !isScrollContainer(box) || isOutOfFlow(style)) return 0;
    return Math.max(0, fragment.contentRect.height - (typeof minHeight === 'number' ? minHeight : 0));
  });
}

/** How much taller the children became once their percentages had a basis. */
function growthOfChildren(natural: Fragment, resolved: Fragment): number {
  const heightOf = ({ children }: Fragment): number =>
    sum(children, ({ fragment }) => (fragment.type === 'box' && readsContainerHeight(fragment) ? fragment.height : 0));
  return heightOf(resolved) - heightOf(natural);
}

/** Without an imposed height it is as tall as its content: the row applies its `height`. */
export function layoutCell(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const { collapsedBorder, isRestricted, hiddenWidth, baseline } = space.details as CellSpace;
  const width = hiddenWidth ?? space.width;
  if (collapsedBorder !== box.rare.collapsedBorder) box.editRare().collapsedBorder = collapsedBorder;
  const natural = layoutBlock(box, { ...space, width, height: 'content', isHeightDefinite: false }, pass);
  const yielded = isRestricted ? heightOfYieldingChildren(natural) : 0;
  const height = typeof space.height === 'number' ? space.height : natural.height - yielded;
  const isResolved = yielded > 0 || (space.isHeightDefinite && natural.usesHeightBasis);
  const content = isResolved ? layoutBlock(box, { ...space, width, height, isHeightDefinite: true }, pass) : natural;
  const spare = height - natural.height - (isResolved ? growthOfChildren(natural, content) : 0);
  const free = box.style.flex.alignContent.overflow === 'unsafe' ? spare : Math.max(0, spare);

  const alignment = cellAlignmentOf(box);
  // Block layout has already applied `align-content` to a height that it was given.
  const isAligned = isResolved && box.style.flex.alignContent.keyword !== 'normal';
  const share = isAligned ? 0 : alignment === 'middle' ? 0.5 : Number(alignment === 'bottom');
  const shift = baseline === null ? snap(free * share) : baseline - cellBaselineOf(content);
  if (shift === 0 && height === content.height && hiddenWidth === null) return content;
  const shifted = (line: number | null): number | null => (line === null ? null : line + shift);
  return new Fragment('box', box, space.width, height, {
    children: shiftPlacements(content.children, 0, shift),
    border: content.border,
    padding: content.padding,
    firstBaseline: shifted(content.firstBaseline),
    lastBaseline: shifted(content.lastBaseline),
    usesHeightBasis: content.usesHeightBasis,
    details: hiddenWidth === null ? null : HIDDEN,
  });
}
