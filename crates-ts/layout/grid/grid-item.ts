import { clamp } from '../../geometry/index.ts';
import type { Alignment, AutoLength, ComputedStyle } from '../../style/index.ts';
import { controlKindOf } from '../controls/control-kind.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ContainingBlock, IntrinsicWidths, SpaceDetails } from '../core/constraint-space.ts';
import { edgesOf, marginsOf } from '../core/edges.ts';
import type { Fragment } from '../core/fragment.ts';
import { aspectRatioOf, hasRelativeHeight, heightRangeOf, isContentKeyword } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { WidthResolver, usedWidth, widthContributions } from '../core/widths.ts';
import { hasScrollingOverflow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { Axis, type ByAxis, type Span } from './axis.ts';

/** An `implicit` stretch comes from `normal`, and gives way to an aspect ratio. */
type Stretch = 'none' | 'implicit' | 'explicit';

export function selfAlignmentOf({ flex: own }: ComputedStyle, { flex: container }: ComputedStyle, axis: Axis): Alignment {
  if (axis === Axis.Columns) return own.justifySelf.keyword === 'auto' ? container.justifyItems : own.justifySelf;
  return own.alignSelf.keyword === 'auto' ? container.alignItems : own.alignSelf;
}

/** How one item is sized in a grid area. https://drafts.csswg.org/css-grid/#grid-item-sizing */
export class GridItem {
  readonly box: Box;
  readonly area: ByAxis<Span>;
  readonly hasRatio: boolean;
  /** The baseline that it shares with others in its first or last row. */
  baselineGroup: 'first' | 'last' | null;
  readonly columnBaselineGroup: 'first' | 'last' | null;
  /** The item's layout at its own height, if the rows asked for one. */
  measured: Fragment | null = null;
  pass: LayoutPass;
  private readonly stretch: ByAxis<Stretch>;

  constructor(box: Box, area: ByAxis<Span>, container: ComputedStyle, pass: LayoutPass) {
    const { spacing, size } = box.style;
    this.box = box;
    this.area = area;
    this.pass = pass;
    this.hasRatio = (box.kind === 'replaced' || size.aspectRatio.ratio !== null) && aspectRatioOf(box, edgesOf(box, 0), pass) !== null;
    const keywordAlong = (axis: Axis, ...margins: AutoLength[]): Alignment['keyword'] =>
      (margins.includes('auto') ? 'start' : selfAlignmentOf(box.style, container, axis).keyword);
    const justify = keywordAlong(Axis.Columns, spacing.marginLeft, spacing.marginRight);
    const align = keywordAlong(Axis.Rows, spacing.marginTop, spacing.marginBottom);
    this.stretch = [stretchOf(box, justify), size.height === 'auto' ? stretchOf(box, align) : 'none'];
    this.baselineGroup = baselineGroupOf(align);
    this.columnBaselineGroup = baselineGroupOf(justify);
  }

  /** `areaHeight` is null while the rows are not known. */
  widthContributions(areaHeight: number | null): IntrinsicWidths {
    return widthContributions(this.box, areaHeight, this.pass, this.stretchedHeight(0, areaHeight));
  }

  /** The border-box width. */
  widthIn(area: ContainingBlock): number {
    const { left, right } = marginsOf(this.box.style, area.width);
    const [across, down] = this.stretch;
    const auto = across === 'none' ? 'fit' : across === 'implicit' && this.hasRatio ? 'fill' : 'stretch';
    const height = auto === 'fill' && down === 'implicit' ? null : this.stretchedHeight(area.width, area.height);
    return usedWidth(this.box, area, Math.max(0, area.width - left - right), auto, this.pass, height);
  }

  /** The border-box height that the area imposes, if any. */
  heightIn(area: ContainingBlock): number | null {
    return this.hasRatio && this.stretch[Axis.Rows] === 'implicit' ? null : this.stretchedHeight(area.width, area.height);
  }

  layoutAt(area: ContainingBlock, width: number, height: number | null, details: SpaceDetails | null): Fragment {
    return this.pass.layout(this.box, spaceFor(this.box, area, width, { height, details }));
  }

  /**
   * The border-box size that the item cannot go below, if its properties say so. `automatic` where it is the content-based
   * minimum, and a keyword where it is that contribution. https://drafts.csswg.org/css-grid/#minimum-contribution
   */
  minimumSize(axis: Axis, percentWidth: number, areaHeight: number | null): number | 'automatic' | 'min-content' {
    const { box, box: { style: { size } } } = this;
    const [preferred, min] = axis === Axis.Columns ? [size.width, size.minWidth] : [size.height, size.minHeight];
    if (typeof preferred === 'number' || preferred === 'min-content' || preferred === 'max-content') return 'min-content';
    if (min === 'auto' && !hasScrollingOverflow(box.style)) return 'automatic';
    if (axis === Axis.Columns) return new WidthResolver(box, null, areaHeight, this.pass).min(0);
    if (isContentKeyword(min)) return 'min-content';
    const edges = edgesOf(box, percentWidth);
    return Math.max(edges.vertical, heightRangeOf(box, edges, percentWidth, null).min);
  }

  /** A grid that its rows will resize. To lay out all in it while they are measured would be waste, at every level of nesting. */
  get needsHeightAlone(): boolean {
    const { box } = this;
    const isResized = this.hasRatio || hasRelativeHeight(box.style);
    return box.kind === 'grid' && isResized && this.baselineGroup === null && controlKindOf(box) === null;
  }

  /** Whether knowing its rows may change what it asks of its columns. */
  get mayDependOnRows(): boolean {
    if (this.stretch[Axis.Rows] === 'none' && !hasRelativeHeight(this.box.style)) return false;
    return this.hasRatio || (this.measured?.usesHeightBasis ?? true);
  }

  private stretchedHeight(percentWidth: number, areaHeight: number | null): number | null {
    if (areaHeight === null || this.stretch[Axis.Rows] === 'none') return null;
    const { box, box: { style } } = this;
    const edges = edgesOf(box, percentWidth);
    const { top, bottom } = marginsOf(style, percentWidth);
    const { min, max } = heightRangeOf(box, edges, percentWidth, areaHeight);
    const own = this.measured?.height;
    const least = isContentKeyword(style.size.minHeight) ? (own ?? min) : min;
    const most = isContentKeyword(style.size.maxHeight) ? (own ?? max) : max;
    return Math.max(edges.vertical, clamp(areaHeight - top - bottom, least, most));
  }
}

function baselineGroupOf(keyword: Alignment['keyword']): 'first' | 'last' | null {
  return keyword === 'baseline' ? 'first' : keyword === 'last baseline' ? 'last' : null;
}

function stretchOf(box: Box, keyword: Alignment['keyword']): Stretch {
  if (keyword === 'stretch') return 'explicit';
  return (keyword === 'normal' || keyword === 'auto') && box.kind !== 'replaced' ? 'implicit' : 'none';
}
