import type { Sides } from '../../geometry/index.ts';
import type { Alignment, PreferredSize } from '../../style/index.ts';
import { spaceFor } from '../core/child-space.ts';
import { marginsOf } from '../core/edges.ts';
import type { Fragment } from '../core/fragment.ts';
import { calculatedSize, isContentKeyword, resolveHeight } from '../core/heights.ts';
import { clamp, snap } from '../core/units.ts';
import { WidthResolver } from '../core/widths.ts';
import { hasScrollingOverflow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import type { FlexContainer } from './flex-container.ts';

/** An item's margins on one axis: left and right, or top and bottom. */
export interface AxisMargins {
  readonly before: number;
  readonly after: number;
  readonly isBeforeAuto: boolean;
  readonly isAfterAuto: boolean;
}

/** A flex item while it is sized. Sizes are of the border box. Subclasses say how to measure along a row or a column. */
export abstract class FlexItem {
  readonly box: Box;
  readonly mainMargins: AxisMargins;
  readonly crossMargins: AxisMargins;
  readonly alignment: Alignment;
  readonly stretches: boolean;
  baseSize = 0;
  hasDefiniteBasis = false;
  hypotheticalSize = 0;
  maxSize = Infinity;
  /** The main size that flexing gives it. */
  size = 0;
  isFrozen = false;
  /** Its border and padding on the main axis. */
  abstract readonly mainEdges: number;
  protected abstract readonly widths: WidthResolver;
  protected readonly container: FlexContainer;
  protected readonly margins: Sides;
  private knownMinSize: number | null = null;

  constructor(box: Box, container: FlexContainer) {
    const { spacing, size } = box.style;
    this.box = box;
    this.container = container;
    const { top, right, bottom, left } = (this.margins = marginsOf(box.style, container.content.width));
    const across = { before: left, after: right, isBeforeAuto: spacing.marginLeft === 'auto', isAfterAuto: spacing.marginRight === 'auto' };
    const down = { before: top, after: bottom, isBeforeAuto: spacing.marginTop === 'auto', isAfterAuto: spacing.marginBottom === 'auto' };
    this.mainMargins = container.isRow ? across : down;
    this.crossMargins = container.isRow ? down : across;
    this.alignment = container.alignmentOf(box.style);
    const { keyword } = this.alignment;
    const crossSize = container.isRow ? size.height : size.width;
    const hasAutoMargin = this.crossMargins.isBeforeAuto || this.crossMargins.isAfterAuto;
    this.stretches = crossSize === 'stretch' || (crossSize === 'auto' && (keyword === 'normal' || keyword === 'stretch') && !hasAutoMargin);
  }

  get mainMarginSum(): number {
    return this.mainMargins.before + this.mainMargins.after;
  }

  get crossMarginSum(): number {
    return this.crossMargins.before + this.crossMargins.after;
  }

  /** https://drafts.csswg.org/css-flexbox/#min-size-auto. Found on demand, since it may cost a layout. */
  get minSize(): number {
    return (this.knownMinSize ??= Math.max(this.mainEdges, this.explicitMinSize() ?? this.automaticMinSize()));
  }

  private automaticMinSize(): number {
    const size = Math.min(this.specifiedSize() ?? Infinity, this.maxSize, this.minContentSize());
    return calculatedSize(this.box.style, this.container.isRow ? 'minWidth' : 'minHeight', size, this.mainEdges);
  }

  private automaticBaseSize(): number {
    const { style } = this.box;
    const size = this.maxContentSize();
    return style.flex.flexBasis === 'auto' ? calculatedSize(style, this.container.isRow ? 'width' : 'height', size, this.mainEdges) : size;
  }

  /** https://drafts.csswg.org/css-flexbox/#algo-main-item */
  determineBaseSize(): this {
    const { flexBasis } = this.box.style.flex;
    const specified = this.specifiedSize();
    const definite = flexBasis === 'auto' ? specified : flexBasis === 'content' ? null : this.resolveBasis(flexBasis);
    this.hasDefiniteBasis = definite !== null;
    this.baseSize = definite ?? this.automaticBaseSize();
    const capped = Math.min(this.baseSize, this.maxSize);
    const isPlainMinimum = this.box.style.size.calculatedSizes === null && this.explicitMinSize() === null;
    const isAboveAutoMinimum = specified !== null && specified <= this.baseSize && isPlainMinimum;
    this.size = this.hypotheticalSize = isAboveAutoMinimum ? capped : Math.max(capped, this.minSize);
    return this;
  }

  /** The cross size at the flexed main size, before stretching. */
  abstract hypotheticalCrossSize(): number;
  /** From the top of the border box, before stretching. */
  abstract baseline(isLast: boolean): number;
  abstract layout(lineCrossSize: number): Fragment;
  protected abstract resolveBasis(basis: PreferredSize): number | null;
  protected abstract specifiedSize(): number | null;
  /** Null where the automatic minimum applies. */
  protected abstract explicitMinSize(): number | null;
  protected abstract minContentSize(): number;
  protected abstract maxContentSize(): number;
}

export class RowItem extends FlexItem {
  readonly mainEdges: number;
  protected readonly widths: WidthResolver;
  /** Its stretched height, where that is known before its width. */
  private readonly earlyHeight: number | null;
  private readonly available: number;

  /** `percentWidth` is null while the container's own width is being measured. */
  constructor(box: Box, container: FlexContainer, percentWidth: number | null) {
    super(box, container);
    const { content, pass, isSingleLine } = container;
    this.widths = new WidthResolver(box, percentWidth, content.height, pass);
    this.earlyHeight = this.stretches && isSingleLine && content.height !== null ? this.stretchedHeight(content.height) : null;
    if (this.earlyHeight !== null) this.widths = new WidthResolver(box, percentWidth, content.height, pass, this.earlyHeight);
    this.mainEdges = this.widths.edges.horizontal;
    this.available = content.width - this.mainMarginSum;
    this.maxSize = this.widths.max(this.available);
  }

  get imposedHeight(): number | null {
    return this.earlyHeight;
  }

  hypotheticalCrossSize(): number {
    return this.earlyHeight ?? this.layoutAt(null).height;
  }

  baseline(isLast: boolean): number {
    return baselineOf(this.layoutAt(null), isLast);
  }

  layout(lineCrossSize: number): Fragment {
    return this.layoutAt(this.stretches ? this.stretchedHeight(lineCrossSize) : null);
  }

  protected resolveBasis(basis: PreferredSize): number | null {
    return this.widths.resolve(basis, this.available);
  }

  protected specifiedSize(): number | null {
    const width = this.resolveBasis(this.box.style.size.width);
    return width === null ? null : this.widths.calculated('width', width);
  }

  protected explicitMinSize(): number | null {
    const isExplicit = this.box.style.size.minWidth !== 'auto' || hasScrollingOverflow(this.box.style) || this.box.kind === 'table';
    return isExplicit ? this.widths.min(this.available) : null;
  }

  protected minContentSize(): number {
    const { min } = this.widths.intrinsicWidths();
    return this.widths.ratio && this.box.kind !== 'replaced' ? Math.max(min, this.widths.withinTransferredLimits(this.widths.contentWidths().min)) : min;
  }

  protected maxContentSize(): number {
    return this.widths.intrinsicWidths(this.available).max;
  }

  private stretchedHeight(lineCrossSize: number): number {
    const { heights, edges } = this.widths;
    return Math.max(edges.vertical, clamp(lineCrossSize - this.crossMarginSum, heights.min, heights.max));
  }

  private layoutAt(height: number | null): Fragment {
    const { content, pass } = this.container;
    return pass.layout(this.box, spaceFor(this.box, content, this.size, { height }));
  }
}

export class ColumnItem extends FlexItem {
  readonly mainEdges: number;
  protected readonly widths: WidthResolver;
  /** The width at which its content's height is measured. */
  private readonly width: number;
  private readonly available: number;

  /** `givenWidth` is for measuring the container. */
  constructor(box: Box, container: FlexContainer, givenWidth?: number) {
    super(box, container);
    const { content, pass, crossGap, lineCount } = container;
    this.widths = new WidthResolver(box, content.width, content.height, pass);
    this.mainEdges = this.widths.edges.vertical;
    this.available = snap((content.width - crossGap * (lineCount - 1)) / lineCount) - this.crossMarginSum;
    this.width = givenWidth ?? this.widthAt('content', this.available, this.stretches && container.isSingleLine);
    this.maxSize = isContentKeyword(box.style.size.maxHeight) ? this.maxContentSize() : this.widths.heights.max;
  }

  hypotheticalCrossSize(): number {
    return this.widths.ratio ? this.widthAt(this.size, this.available, this.stretches && this.container.isSingleLine) : this.width;
  }

  baseline(): number {
    return 0;
  }

  layout(lineCrossSize: number): Fragment {
    const { content, pass } = this.container;
    const width = this.widthAt(this.size, lineCrossSize - this.crossMarginSum, this.stretches);
    const isHeightDefinite = content.height !== null || this.hasDefiniteBasis || this.widths.ratio !== null;
    return pass.layout(this.box, spaceFor(this.box, content, width, { height: this.size, isHeightDefinite }));
  }

  /** With an aspect ratio, the height gives the width. */
  private widthAt(height: number | 'content', available: number, stretches: boolean): number {
    const { content, pass } = this.container;
    const resolver = this.widths.ratio ? new WidthResolver(this.box, content.width, content.height, pass, height) : this.widths;
    return resolver.used(available, stretches ? 'stretch' : 'fit');
  }

  protected resolveBasis(basis: PreferredSize): number | null {
    const { width, height } = this.container.content;
    return resolveHeight(this.box.style, basis, this.widths.edges, width, height);
  }

  protected specifiedSize(): number | null {
    return this.widths.heights.preferred;
  }

  protected explicitMinSize(): number | null {
    const { minHeight } = this.box.style.size;
    if (isContentKeyword(minHeight)) return this.maxContentSize();
    if (this.box.kind === 'table') return Math.max(this.widths.heights.min, this.contentHeight());
    return minHeight !== 'auto' || hasScrollingOverflow(this.box.style) ? this.widths.heights.min : null;
  }

  protected minContentSize(): number {
    const { ratio } = this.widths;
    if (!ratio) return this.contentHeight();
    return Math.max(ratio.heightFor(this.width), this.box.kind === 'replaced' ? 0 : this.contentHeight());
  }

  protected maxContentSize(): number {
    return this.widths.ratio?.heightFor(this.width) ?? this.contentHeight();
  }

  private contentHeight(): number {
    const { content, pass } = this.container;
    const space = spaceFor(this.box, content, this.width, { height: 'content' });
    // An item that neither grows nor has a height keeps this fragment.
    const isFinal = this.box.style.flex.flexGrow === 0 && this.specifiedSize() === null;
    return (isFinal ? pass.layout(this.box, space) : pass.measure(this.box, space)).height;
  }
}

/** A box without a baseline gets one at its bottom edge. https://drafts.csswg.org/css-align/#baseline-export */
export function baselineOf(fragment: Fragment, isLast: boolean): number {
  return (isLast ? fragment.lastBaseline : fragment.firstBaseline) ?? fragment.height;
}
