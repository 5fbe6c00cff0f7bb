import { type Rect, rectFromEdges, translateRect } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { Fragment } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import type { Box } from '../tree/box.ts';

/** The containing blocks that the inline boxes of one paragraph make. One walk finds them all, when the first is asked for. */
export class InlineAreas {
  readonly paragraph: Fragment;
  private readonly pass: LayoutPass;
  private ends: Map<Box, Record<'first' | 'last', Rect>> | null = null;

  constructor(paragraph: Fragment, pass: LayoutPass) {
    this.paragraph = paragraph;
    this.pass = pass;
  }

  /** From the start of the box's first fragment to the end of its last. https://drafts.csswg.org/css-position/#def-cb */
  of(box: Box): Rect {
    if (!this.ends) this.gather(this.paragraph, 0, 0, (this.ends = new Map()));
    const { first, last } = this.ends.get(box) as Record<'first' | 'last', Rect>;
    const bottom = last.y + last.height;
    if (box.style.text.direction === 'ltr') return rectFromEdges(first.x, first.y, last.x + last.width, bottom);
    return rectFromEdges(Math.min(last.x, first.x + first.width), first.y, first.x + first.width, bottom);
  }

  private gather(parent: Fragment, left: number, top: number, ends: NonNullable<InlineAreas['ends']>): void {
    this.pass.host.perf.add(Counter.IndexSteps, parent.children.length);
    for (const { fragment, x, y } of parent.children) {
      if (fragment.type === 'inline') {
        const last = translateRect(fragment.paddingRect, left + x, top + y);
        ends.set(fragment.box, { first: ends.get(fragment.box)?.first ?? last, last });
      }
      if (fragment.type === 'line' || fragment.type === 'inline') this.gather(fragment, left + x, top + y, ends);
    }
  }
}
