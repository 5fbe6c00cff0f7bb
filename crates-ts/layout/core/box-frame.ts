import { clamp } from '../../geometry/index.ts';
import type { SizeField } from '../../style/index.ts';
import { containmentOf, fillsViewportInQuirksMode, isScrollContainer } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import type { ConstraintSpace, ContainingBlock } from './constraint-space.ts';
import { type Edges, edgesOf, marginsOf } from './edges.ts';
import { Fragment, type FragmentParts } from './fragment.ts';
import { ANY_HEIGHT, type HeightRange, aspectRatioOf, calculatedSize, heightRangeOf, isContentKeyword } from './heights.ts';
import type { LayoutPass } from './layout-pass.ts';
import { snap } from './units.ts';

/** What every container works out first: its edges, the room inside them, and how its content gives its height. */
export class BoxFrame {
  readonly box: Box;
  readonly space: ConstraintSpace;
  readonly edges: Edges;
  /** The content box, as its children's containing block. */
  readonly content: ContainingBlock;
  /** The content box's height where it does not depend on the content, be it definite or not. */
  readonly knownHeight: number | null;
  private readonly range: HeightRange;
  /** What the aspect ratio gives, where a limit of the height asks for the content's. */
  private readonly ratioHeight: number | null;
  private readonly growsWithContent: boolean;

  constructor(box: Box, space: ConstraintSpace, pass: LayoutPass) {
    this.box = box;
    this.space = space;
    this.edges = edgesOf(box, space.percentWidth);
    const { size, text } = box.style;
    const own = space.height === null ? heightRangeOf(box, this.edges, space.percentWidth, space.percentHeight) : ANY_HEIGHT;
    const ratio = space.height === null && own.preferred === null ? aspectRatioOf(box, this.edges, pass) : null;
    const hasKeywordLimit = isContentKeyword(size.minHeight) || isContentKeyword(size.maxHeight);
    this.ratioHeight = hasKeywordLimit ? (aspectRatioOf(box, this.edges, pass)?.heightFor(space.width) ?? null) : null;
    const fromRatio = ratio && this.calculated('height', ratio.heightFor(space.width));
    const preferred = typeof space.height === 'number' ? space.height : (own.preferred ?? fromRatio);
    this.range = preferred === own.preferred ? own : { preferred, min: own.min, max: own.max };
    // https://drafts.csswg.org/css-sizing-4/#aspect-ratio-minimum
    this.growsWithContent = ratio !== null && typeof size.height === 'string' && size.minHeight === 'auto' && !isScrollContainer(box);
    this.knownHeight = preferred === null ? null : this.inner(clamp(preferred, own.min, own.max));
    const isDefinite = typeof space.height !== 'number' || space.isHeightDefinite;
    this.content = {
      width: Math.max(0, space.width - this.edges.horizontal),
      height: isDefinite ? this.knownHeight : null,
      direction: text.direction,
    };
  }

  /** The limits of the content box's height. */
  get minHeight(): number {
    return this.inner(this.range.min);
  }

  get maxHeight(): number {
    return Math.max(this.minHeight, this.inner(this.range.max));
  }

  /** For a flex or grid container. https://quirks.spec.whatwg.org/#the-body-element-fills-the-html-element-quirk */
  quirkyMinimumHeight({ host }: LayoutPass): number {
    const { box, space } = this;
    if (host.mode !== 'quirks' || space.percentHeight === null || !fillsViewportInQuirksMode(box)) return 0;
    const { top, bottom } = marginsOf(box.style, space.width);
    return this.inner(space.percentHeight - top - bottom);
  }

  /** The content box's height, given that of the content. */
  heightFor(contentHeight: number): number {
    const { size } = this.box.style;
    const { preferred, min, max } = this.range;
    const natural = containmentOf(this.box).blockSize ? snap(size.containIntrinsicHeight ?? 0) : Math.max(0, contentHeight);
    const outer = natural + this.edges.vertical;
    if (this.space.height !== null) return this.inner(preferred ?? outer);
    const contentMinimum = this.calculated('minHeight', outer);
    const wanted = Math.max(preferred ?? this.calculated('height', outer), this.growsWithContent ? contentMinimum : 0);
    const keywordHeight = this.ratioHeight ?? outer;
    const most = isContentKeyword(size.maxHeight) ? this.calculated('maxHeight', keywordHeight) : max;
    return this.inner(clamp(wanted, isContentKeyword(size.minHeight) ? this.calculated('minHeight', keywordHeight) : min, most));
  }

  /** The box's fragment. `height` is the content box's, from `heightFor`. */
  finish(height: number, parts: FragmentParts): Fragment {
    const { border, padding, vertical } = this.edges;
    return new Fragment('box', this.box, this.space.width, height + vertical, {
      children: parts.children,
      border,
      padding,
      firstBaseline: this.exported(parts.firstBaseline, height + vertical),
      lastBaseline: this.exported(parts.lastBaseline, height + vertical),
      flow: parts.flow,
      usesHeightBasis: parts.usesHeightBasis ?? true,
      details: parts.details,
    });
  }

  /** https://drafts.csswg.org/css-align/#baseline-export */
  private exported(baseline: number | null | undefined, height: number): number | null {
    if (typeof baseline !== 'number' || containmentOf(this.box).layout) return null;
    return isScrollContainer(this.box) ? clamp(baseline, 0, height) : baseline;
  }

  private calculated(field: SizeField, height: number): number {
    return calculatedSize(this.box.style, field, height, this.edges.vertical);
  }

  private inner(height: number): number {
    return Math.max(0, height - this.edges.vertical);
  }
}
