import { clamp } from '../../geometry/index.ts';
import type { PreferredSize } from '../../style/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { Fragment } from '../core/fragment.ts';
import { isContentKeyword, resolveHeight } from '../core/heights.ts';
import { snap } from '../core/units.ts';
import { WidthResolver } from '../core/widths.ts';
import { hasScrollingOverflow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import type { FlexContainer } from './flex-container.ts';
import { FlexItem } from './flex-item.ts';

export class ColumnItem extends FlexItem {
  readonly mainEdges: number;
  protected readonly widths: WidthResolver;
  /** The width at which its content's height is measured. */
  private readonly width: number;
  private readonly available: number;
  private measured: Fragment | null = null;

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
    // Such an item takes the width of its line, and adds nothing to it.
    if (this.stretches && this.container.isSingleLine) return this.width;
    return this.isHeightDefinite ? this.layoutIn(this.available, false).width : this.width;
  }

  baseline(): number {
    return 0;
  }

  layout(lineCrossSize: number): Fragment {
    return this.layoutIn(lineCrossSize - this.crossMarginSum, this.stretches);
  }

  private get isHeightDefinite(): boolean {
    return this.container.content.height !== null || this.hasDefiniteBasis || this.widths.ratio !== null;
  }

  private layoutIn(available: number, stretches: boolean): Fragment {
    const { box, size: height, isHeightDefinite, container: { content, pass } } = this;
    const layoutAt = (width: number): Fragment => pass.layout(box, spaceFor(box, content, width, { height, isHeightDefinite }));
    const fragment = layoutAt(this.widthAt(height, available, stretches));
    if (stretches || !isHeightDefinite || !fragment.usesHeightBasis || height === this.widths.height) return fragment;
    // Something in it may take a width from the flexed height.
    const width = new WidthResolver(box, content.width, content.height, pass, height).used(available, 'fit');
    return width === fragment.width ? fragment : layoutAt(width);
  }

  /** With an aspect ratio, the height gives the width. */
  private widthAt(height: number | 'content', available: number, stretches: boolean): number {
    const { content, pass } = this.container;
    const resolver = this.widths.ratio ? new WidthResolver(this.box, content.width, content.height, pass, height) : this.widths;
    return resolver.used(available, stretches ? 'stretch' : 'fit');
  }

  /** A table's heights leave out its captions. */
  private withCaptions(height: number | null): number | null {
    if (height === null || this.box.kind !== 'table') return height;
    const { height: whole, details } = this.contentFragment();
    return height + whole - (details?.decorationRect?.height ?? whole);
  }

  protected resolveBasis(basis: PreferredSize): number | null {
    const { width, height } = this.container.content;
    return this.withCaptions(resolveHeight(this.box.style, basis, this.widths.edges, width, height));
  }

  protected specifiedSize(): number | null {
    return this.withCaptions(this.widths.heights.preferred);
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
    if (this.box.kind === 'replaced') return ratio.heightFor(this.width);
    return clamp(this.contentHeight(), ratio.heightFor(this.width), ratio.heightFor(this.widths.max(this.available)));
  }

  protected maxContentSize(): number {
    return this.widths.ratio?.heightFor(this.width) ?? this.contentHeight();
  }

  private contentHeight(): number {
    return this.contentFragment().height;
  }

  private contentFragment(): Fragment {
    if (this.measured) return this.measured;
    const { content, pass } = this.container;
    const space = spaceFor(this.box, content, this.width, { height: 'content' });
    // An item that neither grows nor has a height keeps this fragment.
    const isFinal = this.flex.flexGrow === 0 && this.widths.heights.preferred === null;
    return (this.measured = isFinal ? pass.layout(this.box, space) : pass.measure(this.box, space));
  }
}
