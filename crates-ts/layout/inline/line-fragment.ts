import { NO_SIDES, type Sides, rect } from '../../geometry/index.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import { Fragment, type FragmentDetails, type Placement, placementOf } from '../core/fragment.ts';
import { place } from '../core/placement.ts';
import { placeholderFor } from '../positioned/placeholder.ts';
import type { Box } from '../tree/box.ts';
import type { AtomicInline } from './atomic-inline.ts';
import { PieceKind } from './content.ts';
import { type DecoratingBox, InlineDetails, type Strip, TextDetails } from './details.ts';
import type { Line, LineItem } from './line.ts';
import type { AlignedLine, LineBox } from './vertical-alignment.ts';
import { BoxPart } from './visual-order.ts';

const HIDDEN: FragmentDetails = { isHidden: true };

/** What the lines of one paragraph share. */
export interface LineSurroundings {
  readonly containing: ContainingBlock;
  atomicOf(box: Box): AtomicInline;
  stripOf(box: Box): Strip;
}

/** Turns an arranged line into fragments. */
export class LineFragmentBuilder {
  private readonly line: Line;
  private readonly aligned: AlignedLine;
  /** Where the line's content starts in the paragraph. */
  private readonly left: number;
  private readonly around: LineSurroundings;

  constructor(line: Line, aligned: AlignedLine, left: number, around: LineSurroundings) {
    this.line = line;
    this.aligned = aligned;
    this.left = left;
    this.around = around;
  }

  build(whole: BoxPart): Fragment {
    const { root, height } = this.aligned;
    const children = this.childrenOf(whole, 0, null);
    return new Fragment('line', root.box, whole.width, height, { children, firstBaseline: root.baseline, lastBaseline: root.baseline });
  }

  /** `top` is that of the part's fragment, in the line. */
  private childrenOf(part: BoxPart, top: number, parent: DecoratingBox | null): Placement[] {
    const { box, font, style, baseline } = part.box;
    const holder = { box, font, fontSize: style.font.fontSize, baseline, parent };
    const placements: Placement[] = [];
    for (const child of part.children) {
      const placed = child instanceof BoxPart ? this.placePart(child, holder) : this.placeLeaf(child, holder);
      if (placed) placements.push(placementOf(placed.fragment, placed.x - part.x, placed.y - top));
    }
    return placements.slice();
  }

  private placePart(part: BoxPart, holder: DecoratingBox): Placement {
    const { box: { box, style, font, baseline }, hasLeftEdge, hasRightEdge } = part;
    const border = sliced(part.edges.border, part);
    const padding = sliced(part.edges.padding, part);
    const [ascent, descent] = this.line.isPhantom ? [0, 0] : [font.ascent, font.descent];
    const top = baseline - ascent - padding.top - border.top;
    const height = baseline + descent + padding.bottom + border.bottom - top;
    const children = this.childrenOf(part, top, holder);
    const strip = hasLeftEdge && hasRightEdge ? null : this.around.stripOf(box);
    const details = strip ? new InlineDetails(hasLeftEdge, hasRightEdge, strip) : InlineDetails.WHOLE;
    if (strip) strip.width += part.width;
    const fragment = new Fragment('inline', box, part.width, height, { style, children, border, padding, details });
    return place(fragment, part.x, top, this.around.containing);
  }

  private placeLeaf(leaf: LineItem, holder: DecoratingBox): Placement | null {
    const { piece: { kind, box: own }, x } = leaf;
    if (kind === PieceKind.Atomic) return this.placeAtomic(leaf);
    if (kind === PieceKind.OutOfFlow) return this.placeOutOfFlow(leaf);
    if (leaf.isHidden) return null;
    const { box, style, font: { ascent, descent }, baseline } = leaf.box as LineBox;
    const fragment = own
      ? new Fragment('inline', own, 0, ascent + descent, { details: InlineDetails.WHOLE })
      : new Fragment('text', box, leaf.width, ascent + descent, { style, details: new TextDetails(leaf, holder) });
    return placementOf(fragment, x, baseline - ascent);
  }

  private placeAtomic({ box, x, isHidden }: LineItem): Placement {
    const { box: atomic, baseline } = box as LineBox;
    const { fragment, margins, ascent } = this.around.atomicOf(atomic);
    const placed = place(fragment, x + margins.left, baseline - ascent + margins.top, this.around.containing);
    if (!isHidden) return placed;
    return placementOf(new Fragment('line', this.aligned.root.box, 0, 0, { children: [placed], details: HIDDEN }), 0, 0);
  }

  /**
   * What would have been a block goes below the line if anything precedes it there.
   * https://drafts.csswg.org/css-position/#staticpos-rect
   */
  private placeOutOfFlow(leaf: LineItem): Placement {
    const box = leaf.piece.box as Box;
    const { width, direction } = this.around.containing;
    if (box.style.box.wasInlineLevel) return placeholderFor(box, rect(leaf.x, 0, 0, 0), direction === 'rtl' ? 1 : 0, 0);
    const y = leaf.followsContent ? this.aligned.height : 0;
    return placeholderFor(box, rect(-this.left, y, width, 0), direction === 'rtl' ? 1 : 0, 0);
  }
}

function sliced(sides: Sides, { hasLeftEdge, hasRightEdge }: BoxPart): Sides {
  if (sides === NO_SIDES || (hasLeftEdge && hasRightEdge)) return sides;
  return { top: sides.top, right: hasRightEdge ? sides.right : 0, bottom: sides.bottom, left: hasLeftEdge ? sides.left : 0 };
}
