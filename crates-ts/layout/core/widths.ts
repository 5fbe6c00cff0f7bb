import { clamp } from '../../geometry/index.ts';
import type { MaximumSize, PreferredSize, SizeField } from '../../style/index.ts';
import { replacedAutoWidth } from '../replaced/replaced-size.ts';
import { preferredTableWidth } from '../table/table-widths.ts';
import { isButton, isScrollContainer, isWidget } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import type { ContainingBlock, IntrinsicWidths } from './constraint-space.ts';
import { type Edges, edgesOf, marginsOf } from './edges.ts';
import {
  ANY_HEIGHT, type AspectRatio, type HeightRange, aspectRatioOf, calculatedSize, definiteHeightOf, heightRangeOf, isContentKeyword,
  toBorderBox,
} from './heights.ts';
import type { LayoutPass } from './layout-pass.ts';
import { snap, usedLength } from './units.ts';

/**
 * What `width: auto` means. `fill` takes the available width, as a block does, unless the box is replaced, a table or
 * a control, or its aspect ratio gives a width. `stretch` takes it regardless. `fit` shrinks to the content.
 */
export type AutoWidth = 'fill' | 'stretch' | 'fit';

/** Resolves the width properties of one box. All its lengths are of the border box. */
export class WidthResolver {
  readonly edges: Edges;
  readonly ratio: AspectRatio | null;
  readonly heights: HeightRange;
  /** The box's definite height, imposed or its own. */
  readonly height: number | null;
  private readonly box: Box;
  private readonly percentWidth: number | null;
  private readonly pass: LayoutPass;
  private knownContentWidths: IntrinsicWidths | null = null;

  /** `percentWidth` is null while the containing block's own width is being measured. `content` ignores the box's height. */
  constructor(
    box: Box, percentWidth: number | null, percentHeight: number | null, pass: LayoutPass, imposedHeight: number | null | 'content' = null,
  ) {
    this.box = box;
    this.percentWidth = percentWidth;
    this.pass = pass;
    this.edges = edgesOf(box, percentWidth ?? 0);
    this.ratio = aspectRatioOf(box, this.edges, pass);
    const isFree = imposedHeight === 'content' && box.kind === 'replaced';
    this.heights = isFree ? ANY_HEIGHT : heightRangeOf(box, this.edges, percentWidth ?? 0, percentHeight);
    this.height = imposedHeight === 'content' ? null : (imposedHeight ?? definiteHeightOf(this.heights));
    // An anonymous box is see-through for percentages.
    this.basisForChildren = this.height === null ? (box.element ? null : percentHeight) : Math.max(0, this.height - this.edges.vertical);
  }

  private readonly basisForChildren: number | null;

  /** The widths that the content alone asks for. */
  contentWidths(): IntrinsicWidths {
    if (this.knownContentWidths) return this.knownContentWidths;
    const inner = this.pass.contentWidths(this.box, this.basisForChildren);
    const { horizontal } = this.edges;
    return (this.knownContentWidths = horizontal === 0 ? inner : { min: inner.min + horizontal, max: inner.max + horizontal });
  }

  /** What `min-content` and `max-content` mean for the box: its content's widths, or what its aspect ratio gives. */
  intrinsicWidths(available = 0): IntrinsicWidths {
    const { box, ratio, height } = this;
    if (box.kind === 'replaced') {
      const width = replacedAutoWidth(box, this, available, this.pass);
      return { min: width, max: width };
    }
    if (!ratio) return this.contentWidths();
    if (height !== null) return { min: ratio.widthFor(height), max: ratio.widthFor(height) };
    const { min, max } = this.contentWidths();
    return { min: this.withinTransferredLimits(min), max: this.withinTransferredLimits(max) };
  }

  /** One width property, or null if it is `auto`, `none` or an indefinite percentage. */
  resolve(size: PreferredSize | MaximumSize, available: number): number | null {
    const { box: { style }, edges: { horizontal }, percentWidth } = this;
    if (typeof size === 'number') return toBorderBox(style, snap(size), horizontal);
    if (typeof size === 'object') return percentWidth === null ? null : toBorderBox(style, usedLength(size, percentWidth), horizontal);
    switch (size) {
      case 'min-content': return this.intrinsicWidths().min;
      case 'max-content': return this.intrinsicWidths().max;
      case 'fit-content': return this.fit(available);
      case 'stretch': return percentWidth === null ? null : Math.max(horizontal, available);
      default: return null;
    }
  }

  min(available: number): number {
    const { style, kind } = this.box;
    const { minWidth } = style.size;
    const { horizontal } = this.edges;
    const isCyclic = typeof minWidth === 'object' && this.percentWidth === null;
    const min = isCyclic ? toBorderBox(style, usedLength(minWidth, 0), horizontal) : (this.resolve(minWidth, available) ?? horizontal);
    return kind === 'table' ? Math.max(min, this.contentWidths().min) : this.calculated('minWidth', min);
  }

  max(available: number): number {
    return this.calculated('maxWidth', this.resolve(this.box.style.size.maxWidth, available) ?? Infinity);
  }

  calculated(field: SizeField, width: number): number {
    return calculatedSize(this.box.style, field, width, this.edges.horizontal);
  }

  /** `available` is the room for the border box: the margins are already taken off. */
  used(available: number, auto: AutoWidth): number {
    const max = this.max(available);
    const { width: preferred } = this.box.style.size;
    const given = this.resolve(preferred, available) ?? this.automatic(available, auto, max);
    const width = isContentKeyword(preferred) ? Math.max(given, this.automaticMinimum(max)) : given;
    return clamp(this.calculated('width', width), this.min(available), max);
  }

  private automatic(available: number, auto: AutoWidth, max: number): number {
    const { box, ratio } = this;
    if (auto === 'stretch') {
      return ratio && this.height === null && box.kind !== 'replaced' ? this.withinTransferredLimits(available) : available;
    }
    if (box.kind !== 'replaced' && ratio && this.height !== null) return Math.max(ratio.widthFor(this.height), this.automaticMinimum(max));
    const fills = auto === 'fill' && box.kind !== 'replaced' && box.kind !== 'table' && !isWidget(box);
    return fills ? this.withinTransferredLimits(available) : this.fit(available);
  }

  /** https://drafts.csswg.org/css-sizing-4/#aspect-ratio-minimum */
  private automaticMinimum(max: number): number {
    const { box, ratio, height } = this;
    const applies = ratio && height !== null && box.kind !== 'replaced' && box.style.size.minWidth === 'auto' && !isScrollContainer(box);
    return applies ? this.calculated('minWidth', Math.min(this.contentWidths().min, max)) : 0;
  }

  private fit(available: number): number {
    const { min, max } = this.intrinsicWidths(available);
    // Percentage columns widen a table that is being laid out, even where they add nothing to its contribution.
    const isTableInLayout = this.box.kind === 'table' && this.percentWidth !== null;
    return clamp(available, min, isTableInLayout ? preferredTableWidth(this.box, this.pass) + this.edges.horizontal : max);
  }

  /** https://drafts.csswg.org/css-sizing-4/#aspect-ratio-size-transfers */
  withinTransferredLimits(width: number): number {
    const { ratio, heights } = this;
    return ratio ? clamp(width, heights.min > 0 ? ratio.widthFor(heights.min) : 0, ratio.widthFor(heights.max)) : width;
  }
}

/** Whether nothing but the room decides the width of a box that is offered all of it, as for most blocks. */
function takesAllRoom(box: Box): boolean {
  const { width, minWidth, maxWidth, aspectRatio, calculatedSizes } = box.style.size;
  const isUnsized =
    width === 'auto' && minWidth === 'auto' && maxWidth === 'none' && aspectRatio.ratio === null && calculatedSizes === null;
  return isUnsized && box.kind !== 'replaced' && box.kind !== 'table' && !isWidget(box);
}

/** The border-box width of a box. `available` is the room for its border box. */
export function usedWidth(
  box: Box, containing: ContainingBlock, available: number, auto: AutoWidth, pass: LayoutPass, imposedHeight: number | null = null,
): number {
  if (auto !== 'fit' && takesAllRoom(box)) return Math.max(available, edgesOf(box, containing.width).horizontal);
  return new WidthResolver(box, containing.width, containing.height, pass, imposedHeight).used(available, auto);
}

/** What the box's margin box adds to its parent's intrinsic widths. https://drafts.csswg.org/css-sizing/#contributions */
export function widthContributions(
  box: Box, percentHeight: number | null, pass: LayoutPass, imposedHeight: number | null = null,
): IntrinsicWidths {
  const resolver = new WidthResolver(box, null, percentHeight, pass, imposedHeight);
  const { left, right } = marginsOf(box.style, 0);
  const { width, maxWidth } = box.style.size;
  const isCompressible = box.kind === 'replaced' || (isWidget(box) && !isButton(box));
  const compresses = isCompressible && (typeof width === 'object' || (typeof maxWidth === 'object' && box.kind === 'replaced'));
  const min = compresses ? resolver.min(0) : resolver.used(0, 'fit');
  return { min: min + left + right, max: resolver.used(Infinity, 'fit') + left + right };
}
