import { EMPTY_RECT } from '../../geometry/index.ts';
import { Holds } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import type { Spot } from '../order/spot.ts';
import { leavesGrid } from '../table/index.ts';

/** False if something in it is placed by a scroller or a containing block outside it. */
export function movesAsOne({ fragment, ink }: Spot): boolean {
  return ink.absolute === EMPTY_RECT && ink.fixed === EMPTY_RECT && !(fragment.holds & Holds.Sticky);
}

/** Runs are looked through: how children are grouped into them says nothing about pixels. */
export function visibleChildren(parent: Spot, out: Spot[]): Spot[] {
  const { children } = parent.fragment;
  parent.walk.context.perf.add(Counter.IndexSteps, children.length);
  // The table paints for these children where they would have been, which may be in view though they are not.
  const isOutOfGrid = parent.fragment.box.kind !== 'table-cell' && tableLeftBy(parent) !== null;
  for (let index = 0; index < children.length; index++) {
    const placement = children[index];
    if (!parent.mayShow(placement) && !isOutOfGrid) continue;
    if (placement.fragment.type === 'run') visibleChildren(parent.child(placement), out);
    else out.push(parent.child(placement));
  }
  return out;
}

/** The table, if the part or one around it is moved out of its place in the grid. */
export function tableLeftBy(part: Spot): Spot | null {
  let hasLeft = false;
  let table = part;
  for (; table.parent && table.fragment.box.kind.startsWith('table-'); table = table.parent) hasLeft ||= leavesGrid(table.fragment);
  return hasLeft ? table : null;
}
