import { type Fragment, type Placement, type SectionDetails, offsetFromGrid } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import type { PaintContext } from '../display/index.ts';

/** Visits, at their places in the grid, the rows that come within `reach` of what is being painted. (x, y) is the section's. */
export function forEachVisibleRow(
  section: Fragment, x: number, y: number, reach: number, context: PaintContext, visit: (row: Fragment, x: number, y: number) => void,
): void {
  const { visible } = context;
  const { hasRowSpans } = section.details as SectionDetails;
  const topOf = (placement: Placement): number => placement.y - offsetFromGrid(placement.fragment).y;
  const walk = ({ children }: Fragment, top: number, bottom: number): void => {
    for (let index = 0; index < children.length; index++) {
      context.perf.add(Counter.IndexSteps);
      const { fragment } = children[index];
      const from = top + topOf(children[index]);
      const to = index + 1 < children.length ? top + topOf(children[index + 1]) : bottom;
      if (from - reach > visible.y + visible.height) return;
      if (to + reach < visible.y && !hasRowSpans) continue;
      if (fragment.type === 'run') walk(fragment, from, to);
      else visit(fragment, x, from);
    }
  };
  walk(section, y, y + section.height);
}
