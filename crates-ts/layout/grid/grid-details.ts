import { type Rect, type Sides, type Size, rectFromEdges } from '../../geometry/index.ts';
import type { FragmentDetails } from '../core/fragment.ts';
import type { Box } from '../tree/box.ts';
import { Axis, type ByAxis } from './axis.ts';
import type { Grid } from './grid.ts';
import { resolveLines } from './line-resolution.ts';
import type { Template } from './template.ts';
import type { TrackOffsets } from './track-offsets.ts';

/** The lines of a finished grid, which absolutely positioned descendants can refer to. */
export class GridDetails implements FragmentDetails {
  readonly container: Box;
  readonly offsets: ByAxis<TrackOffsets>;
  private readonly templates: ByAxis<Template>;
  private readonly leading: ByAxis<number>;
  private readonly content: Rect;
  private readonly padding: Sides;
  private readonly isRtl: boolean;

  constructor(grid: Grid, { width, height }: Size, inset: Sides, padding: Sides) {
    this.container = grid.box;
    this.offsets = grid.offsets as ByAxis<TrackOffsets>;
    this.templates = grid.templates;
    this.leading = grid.placement.leading;
    this.content = { x: inset.left, y: inset.top, width, height };
    this.padding = padding;
    this.isRtl = grid.box.style.text.direction === 'rtl';
  }

  /** https://drafts.csswg.org/css-grid/#abspos-items */
  containingRectFor(box: Box): Rect {
    const { content: { x, y, width, height }, padding, isRtl } = this;
    const [before, after] = isRtl ? [padding.right, padding.left] : [padding.left, padding.right];
    const [start, end] = this.edgesAlong(box, Axis.Columns, -before, width + after);
    const [top, bottom] = this.edgesAlong(box, Axis.Rows, -padding.top, height + padding.bottom);
    return rectFromEdges(x + (isRtl ? width - end : start), y + top, x + (isRtl ? width - start : end), y + bottom);
  }

  /** A line that is `auto`, or that the grid does not have, is the padding edge. */
  private edgesAlong(box: Box, axis: Axis, paddingStart: number, paddingEnd: number): [number, number] {
    const { starts, ends } = this.offsets[axis];
    const { start, end } = resolveLines(box.style, axis, this.templates[axis]);
    const existing = (line: number | null): number | null => {
      const index = line === null ? -1 : line + this.leading[axis];
      return index >= 0 && index <= starts.length ? index : null;
    };
    const [first, last] = [existing(start), existing(end)];
    const from = first === null ? paddingStart : (starts[first] ?? ends[first - 1] ?? 0);
    const to = last === null ? paddingEnd : (ends[last - 1] ?? starts[0] ?? 0);
    return [from, Math.max(from, to)];
  }
}
