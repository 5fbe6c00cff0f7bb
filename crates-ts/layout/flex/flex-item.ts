import type { Alignment, AutoLength, FlexGroup, PreferredSize } from '../../style/index.ts';
import { usedMargin } from '../core/edges.ts';
import type { Fragment } from '../core/fragment.ts';
import { calculatedSize } from '../core/heights.ts';
import { WidthResolver } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';
import type { FlexContainer } from './flex-container.ts';

/** An item's margins on one axis: left and right, or top and bottom. */
export interface AxisMargins {
  readonly before: number;
  readonly after: number;
  readonly isBeforeAuto: boolean;
  readonly isAfterAuto: boolean;
}

const NO_MARGINS: AxisMargins = { before: 0, after: 0, isBeforeAuto: false, isAfterAuto: false };

function axisMargins(before: AutoLength, after: AutoLength, percentWidth: number): AxisMargins {
  if (before === 0 && after === 0) return NO_MARGINS;
  const isBeforeAuto = before === 'auto';
  const isAfterAuto = after === 'auto';
  return { before: usedMargin(before, percentWidth), after: usedMargin(after, percentWidth), isBeforeAuto, isAfterAuto };
}

/** A flex item while it is sized. Sizes are of the border box. Subclasses say how to measure along a row or a column. */
export abstract class FlexItem {
  readonly box: Box;
  readonly flex: FlexGroup;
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
  /** What its limits added to the size that flexing last offered it. */
  violation = 0;
  /** Once it is aligned: its place in the container's content box, before relative positioning. */
  fragment!: Fragment;
  x = 0;
  y = 0;
  /** Its border and padding on the main axis. */
  abstract readonly mainEdges: number;
  protected abstract readonly widths: WidthResolver;
  protected readonly container: FlexContainer;
  private knownMinSize: number | null = null;

  constructor(box: Box, container: FlexContainer) {
    const { spacing, size } = box.style;
    this.box = box;
    this.flex = container.flexOf(box);
    this.container = container;
    const across = axisMargins(spacing.marginLeft, spacing.marginRight, container.content.width);
    const down = axisMargins(spacing.marginTop, spacing.marginBottom, container.content.width);
    this.mainMargins = container.isRow ? across : down;
    this.crossMargins = container.isRow ? down : across;
    this.alignment = container.alignmentOf(box);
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
    return this.flex.flexBasis === 'auto' ? calculatedSize(style, this.container.isRow ? 'width' : 'height', size, this.mainEdges) : size;
  }

  /** https://drafts.csswg.org/css-flexbox/#algo-main-item */
  determineBaseSize(): this {
    const { flexBasis } = this.flex;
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

/** A box without a baseline gets one at its bottom edge. https://drafts.csswg.org/css-align/#baseline-export */
export function baselineOf(fragment: Fragment, isLast: boolean): number {
  return (isLast ? fragment.lastBaseline : fragment.firstBaseline) ?? fragment.height;
}
