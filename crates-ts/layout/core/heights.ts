import { clamp } from '../../geometry/index.ts';
import type { ComputedStyle, MaximumSize, PreferredSize, SizeField } from '../../style/index.ts';
import type { Box } from '../tree/box.ts';
import { type Edges, marginsOf } from './edges.ts';
import type { LayoutPass } from './layout-pass.ts';
import { snap, usedLength } from './units.ts';

/** A box's height properties, as border-box lengths. Those that need its content are left open. */
export interface HeightRange {
  readonly preferred: number | null;
  readonly min: number;
  readonly max: number;
}

export const ANY_HEIGHT: HeightRange = { preferred: null, min: 0, max: Infinity };

export function isContentKeyword(size: PreferredSize | MaximumSize | 'content'): boolean {
  return size === 'min-content' || size === 'max-content' || size === 'fit-content' || size === 'content';
}

/** A length in the style's `box-sizing`, as a border-box length. */
export function toBorderBox(style: ComputedStyle, length: number, edge: number): number {
  return style.size.boxSizing === 'border-box' ? Math.max(length, edge) : Math.max(length, 0) + edge;
}

/** Applies a property's `calc-size()`, if it has one, to the border-box length that its keyword gave. */
export function calculatedSize(style: ComputedStyle, field: SizeField, length: number, edge: number): number {
  const size = style.size.calculatedSizes?.[field];
  if (size === undefined || length === Infinity) return length;
  return toBorderBox(style, usedLength(size.calculation, style.size.boxSizing === 'border-box' ? length : length - edge), edge);
}

/** One height property as a border-box length, or null if it is automatic, indefinite or up to the content. */
export function resolveHeight(
  style: ComputedStyle, size: PreferredSize | MaximumSize, edges: Edges, percentWidth: number, percentHeight: number | null,
): number | null {
  if (typeof size === 'number') return toBorderBox(style, snap(size), edges.vertical);
  if (percentHeight === null) return null;
  if (typeof size === 'object') return toBorderBox(style, usedLength(size, percentHeight), edges.vertical);
  if (size !== 'stretch') return null;
  const { top, bottom } = marginsOf(style, percentWidth);
  return Math.max(edges.vertical, percentHeight - top - bottom);
}

export function heightRangeOf({ style }: Box, edges: Edges, percentWidth: number, percentHeight: number | null): HeightRange {
  const { height, minHeight, maxHeight } = style.size;
  if (height === 'auto' && minHeight === 'auto' && maxHeight === 'none') return ANY_HEIGHT;
  if (typeof height === 'number' && minHeight === 'auto' && maxHeight === 'none' && style.size.calculatedSizes === null) {
    return { preferred: toBorderBox(style, snap(height), edges.vertical), min: 0, max: Infinity };
  }
  // A minimum with an indefinite percentage keeps its other terms.
  const minBasis = percentHeight ?? (typeof minHeight === 'object' ? 0 : null);
  return {
    preferred: usedHeight(style, 'height', edges, percentWidth, percentHeight),
    min: usedHeight(style, 'minHeight', edges, percentWidth, minBasis) ?? 0,
    max: usedHeight(style, 'maxHeight', edges, percentWidth, percentHeight) ?? Infinity,
  };
}

function usedHeight(style: ComputedStyle, field: SizeField, edges: Edges, percentWidth: number, basis: number | null): number | null {
  const length = resolveHeight(style, style.size[field], edges, percentWidth, basis);
  return length === null ? null : calculatedSize(style, field, length, edges.vertical);
}

export function definiteHeightOf({ preferred, min, max }: HeightRange): number | null {
  return preferred === null ? null : clamp(preferred, min, max);
}

const refersToContainer = (size: PreferredSize | MaximumSize): boolean => typeof size === 'object' || size === 'stretch';

export function hasRelativeHeight({ size }: ComputedStyle): boolean {
  return refersToContainer(size.height) || refersToContainer(size.minHeight) || refersToContainer(size.maxHeight);
}

/** A preferred aspect ratio, which converts between the sides of a border box. */
export class AspectRatio {
  private readonly ratio: number;
  private readonly edges: Edges;
  private readonly isOfBorderBox: boolean;

  constructor(ratio: number, edges: Edges, isOfBorderBox: boolean) {
    this.ratio = ratio;
    this.edges = edges;
    this.isOfBorderBox = isOfBorderBox;
  }

  widthFor(height: number): number {
    const { horizontal, vertical } = this.edges;
    if (height === Infinity) return height;
    if (this.isOfBorderBox) return Math.max(horizontal, snap(height * this.ratio));
    return snap(Math.max(0, height - vertical) * this.ratio) + horizontal;
  }

  heightFor(width: number): number {
    const { horizontal, vertical } = this.edges;
    if (width === Infinity) return width;
    if (this.isOfBorderBox) return Math.max(vertical, snap(width / this.ratio));
    return snap(Math.max(0, width - horizontal) / this.ratio) + vertical;
  }
}

/** https://drafts.csswg.org/css-sizing-4/#aspect-ratio */
export function aspectRatioOf(box: Box, edges: Edges, pass: LayoutPass): AspectRatio | null {
  const { aspectRatio: { auto, ratio }, boxSizing } = box.style.size;
  if (box.kind === 'replaced' && (auto || ratio === null) && !box.style.box.contain.inlineSize) {
    const natural = pass.host.naturalSize(box).ratio;
    if (natural !== null) return new AspectRatio(natural, edges, false);
  }
  if (ratio === null || box.kind === 'table-cell') return null;
  return new AspectRatio(ratio, edges, !auto && boxSizing === 'border-box');
}
