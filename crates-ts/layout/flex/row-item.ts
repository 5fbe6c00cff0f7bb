import { clamp } from '../../geometry/index.ts';
import type { PreferredSize } from '../../style/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { Fragment } from '../core/fragment.ts';
import { isContentKeyword, toBorderBox } from '../core/heights.ts';
import { usedLength } from '../core/units.ts';
import { WidthResolver } from '../core/widths.ts';
import { hasScrollingOverflow, isWidget } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import type { FlexContainer } from './flex-container.ts';
import { FlexItem, baselineOf } from './flex-item.ts';

export class RowItem extends FlexItem {
  readonly mainEdges: number;
  protected readonly widths: WidthResolver;
  /** Its stretched height, where that is known before its width. */
  private readonly earlyHeight: number | null;
  private readonly available: number;
  private natural: Fragment | null = null;

  /** `percentWidth` is null while the container's own width is being measured. */
  constructor(box: Box, container: FlexContainer, percentWidth: number | null) {
    super(box, container);
    const { content, pass, isSingleLine } = container;
    this.widths = new WidthResolver(box, percentWidth, content.height, pass);
    this.earlyHeight = this.stretches && isSingleLine && content.height !== null ? this.stretchedHeight(content.height) : null;
    if (this.earlyHeight !== null) this.widths = new WidthResolver(box, percentWidth, content.height, pass, this.earlyHeight);
    this.mainEdges = this.widths.edges.horizontal;
    this.available = percentWidth === null ? Infinity : content.width - this.mainMarginSum;
    this.maxSize = this.widths.max(this.available);
  }

  get imposedHeight(): number | null {
    return this.earlyHeight;
  }

  hypotheticalCrossSize(): number {
    return this.earlyHeight ?? this.layoutUnstretched().height;
  }

  baseline(isLast: boolean): number {
    return baselineOf(this.layoutUnstretched(), isLast);
  }

  layout(lineCrossSize: number): Fragment {
    if (!this.stretches) return this.layoutUnstretched();
    const { minHeight, maxHeight } = this.box.style.size;
    const least = isContentKeyword(minHeight) ? this.layoutUnstretched().height : 0;
    const most = isContentKeyword(maxHeight) ? this.layoutUnstretched().height : Infinity;
    const height = clamp(this.stretchedHeight(lineCrossSize), least, most);
    const { natural } = this;
    return natural && natural.height === height && !natural.usesHeightBasis ? natural : this.layoutAt(height);
  }

  protected resolveBasis(basis: PreferredSize): number | null {
    return this.widths.resolve(basis, this.available);
  }

  protected specifiedSize(): number | null {
    const width = this.resolveBasis(this.box.style.size.width);
    return width === null ? null : this.widths.calculated('width', width);
  }

  protected explicitMinSize(): number | null {
    const { style, kind } = this.box;
    const isExplicit = style.size.minWidth !== 'auto' || hasScrollingOverflow(style) || kind === 'table' || this.container.isLegacy;
    return isExplicit ? this.widths.min(this.available) : null;
  }

  protected minContentSize(): number {
    const { min } = this.widths.intrinsicWidths();
    const { style, element } = this.box;
    // A field's percentage counts as zero here. https://drafts.csswg.org/css-sizing/#compressible
    if (typeof style.size.width === 'object' && isWidget(this.box) && element?.localName !== 'button') {
      return Math.min(min, toBorderBox(style, usedLength(style.size.width, 0), this.mainEdges));
    }
    const { ratio, height } = this.widths;
    return ratio && height !== null && this.box.kind !== 'replaced' ? Math.max(min, this.widths.contentWidths().min) : min;
  }

  protected maxContentSize(): number {
    return this.widths.intrinsicWidths(this.available).max;
  }

  private stretchedHeight(lineCrossSize: number): number {
    const { heights, edges } = this.widths;
    return Math.max(edges.vertical, clamp(lineCrossSize - this.crossMarginSum, heights.min, heights.max));
  }

  /** Only asked for once its width is final. */
  private layoutUnstretched(): Fragment {
    return (this.natural ??= this.layoutAt(null));
  }

  private layoutAt(height: number | null): Fragment {
    const { content, pass } = this.container;
    return pass.layout(this.box, spaceFor(this.box, content, this.size, { height }));
  }
}
