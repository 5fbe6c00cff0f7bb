// https://html.spec.whatwg.org/#the-fieldset-and-legend-elements
import { isHtmlElement } from '../../dom/index.ts';
import { type Rect, rect, sameRect } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { blockAlgorithm } from '../block/index.ts';
import { alignmentShare, horizontalAxis } from '../core/alignment.ts';
import { BoxFrame } from '../core/box-frame.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import { Fragment, type FragmentDetails } from '../core/fragment.ts';
import type { LayoutAlgorithm, LayoutPass } from '../core/layout-pass.ts';
import { place } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import { usedWidth, widthContributions } from '../core/widths.ts';
import { flexAlgorithm } from '../flex/index.ts';
import { gridAlgorithm } from '../grid/index.ts';
import { clipsOverflow, containmentOf, isOutOfFlow } from '../tree/box-roles.ts';
import { Box } from '../tree/box.ts';

export class FieldsetDetails implements FragmentDetails {
  /** The border and the background: they start where the top border passes through the middle of the legend. */
  readonly frameRect: Rect;
  /** The gap that the legend leaves in the border. */
  readonly legendRect: Rect;
  readonly decorationRect: Rect;
  readonly containingRectFor: FragmentDetails['containingRectFor'];

  constructor(frameRect: Rect, legendRect: Rect, content: FragmentDetails | null) {
    this.frameRect = frameRect;
    this.legendRect = legendRect;
    this.decorationRect = rect(0, 0, frameRect.width, frameRect.y + frameRect.height);
    this.containingRectFor = content?.containingRectFor?.bind(content);
  }

  looksLike(other: FragmentDetails): boolean {
    if (!(other instanceof FieldsetDetails)) return false;
    return sameRect(this.frameRect, other.frameRect) && sameRect(this.legendRect, other.legendRect);
  }
}

function algorithmInside({ kind }: Box): LayoutAlgorithm {
  return kind === 'flex' ? flexAlgorithm : kind === 'grid' ? gridAlgorithm : blockAlgorithm;
}

/** The rendered legend, and a stand-in for the fieldset that has all its other children. */
function splitOffLegend(fieldset: Box, pass: LayoutPass): { legend: Box | undefined; content: Box } {
  const children = fieldset.children.toArray();
  pass.host.perf.add(Counter.IndexSteps, children.length);
  const legend = children.find(
    ({ principalElement, style }) => isHtmlElement(principalElement, 'legend') && style.box.float === 'none' && !isOutOfFlow(style),
  );
  if (!legend) return { legend, content: fieldset };
  const content = new Box(fieldset.kind, fieldset.style, fieldset.element);
  content.parent = fieldset.parent;
  content.children.borrow(children.filter((child) => child !== legend));
  return { legend, content };
}

function legendShare({ style: { spacing, flex, text } }: Box, { direction }: ContainingBlock): number {
  if (spacing.marginLeft === 'auto') return spacing.marginRight === 'auto' ? 0.5 : 1;
  if (spacing.marginRight === 'auto') return 0;
  if (text.textAlign === 'center' || text.textAlign === 'right' || text.textAlign === 'left') {
    if (flex.justifySelf.keyword === 'auto') return alignmentShare(text.textAlign, horizontalAxis(direction));
  }
  return alignmentShare(flex.justifySelf.keyword, horizontalAxis(direction, text.direction));
}

export const fieldsetAlgorithm: LayoutAlgorithm = {
  contentWidths(box, height, pass) {
    const { legend, content } = splitOffLegend(box, pass);
    const widths = algorithmInside(box).contentWidths(content, height, pass);
    const { min, max } = legend ? widthContributions(legend, null, pass) : widths;
    return { min: Math.max(min, widths.min), max: Math.max(max, widths.max) };
  },

  layout(box, space, pass) {
    const { legend, content } = splitOffLegend(box, pass);
    if (!legend) return algorithmInside(box).layout(box, space, pass);
    const frame = new BoxFrame(box, space, pass);
    const { content: containing, edges: { border, padding, inset, vertical } } = frame;
    const knownHeight = containmentOf(box).blockSize ? frame.heightFor(0) : frame.knownHeight;
    const margins = marginsOf(legend.style, containing.width);
    const room = containing.width - margins.left - margins.right;
    const caption = pass.layout(legend, spaceFor(legend, containing, usedWidth(legend, containing, room, 'fit', pass)));
    const x = inset.left + margins.left + snap(Math.max(0, room - caption.width) * legendShare(legend, containing));
    const y = snap(Math.max(0, border.top - caption.height) / 2);

    // The content starts below the legend, as if the top border were that thick.
    const top = Math.max(border.top, y + caption.height + margins.bottom);
    content.editRare().collapsedBorder = { ...border, top };
    const height = space.height ?? (knownHeight === null ? null : knownHeight + vertical);
    const inside = algorithmInside(box).layout(content, { ...space, height, isHeightDefinite: containing.height !== null }, pass);
    const borderTop = snap(Math.max(0, caption.height - border.top) / 2);
    const frameRect = rect(0, borderTop, inside.width, inside.height - borderTop);
    const legendRect = rect(x, 0, caption.width, Math.max(caption.height, border.top));
    const clips = clipsOverflow(box, box.style, 'overflowY');
    return new Fragment('box', box, inside.width, inside.height, {
      children: [place(caption, x, y, containing), ...inside.children],
      // The legend is a child like any other, so a fieldset that clips takes it into its padding box, and scrolls it too.
      border: { ...border, top: clips ? 0 : top },
      padding: clips ? { ...padding, top: padding.top + top } : padding,
      firstBaseline: inside.firstBaseline,
      lastBaseline: inside.lastBaseline,
      usesHeightBasis: true,
      details: new FieldsetDetails(frameRect, legendRect, inside.details),
    });
  },
};
