import type { Sides } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ContainingBlock, FloatArea, IntrudingFloats } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import type { MarginStrut } from '../core/margin-strut.ts';
import { place } from '../core/placement.ts';
import { usedWidth } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';

export type Clear = 'none' | 'left' | 'right' | 'both';

/** The room that floats leave over some height. */
export interface Band {
  readonly left: number;
  readonly right: number;
  /** The bottom of the first of those floats to end; Infinity if no float narrows the band. */
  readonly nextTop: number;
}

export interface SizedFloat {
  readonly fragment: Fragment;
  readonly margins: Sides;
  /** Of the margin box. */
  readonly width: number;
}

export function sizeFloat(box: Box, containing: ContainingBlock, pass: LayoutPass): SizedFloat {
  const margins = marginsOf(box.style, containing.width);
  const width = usedWidth(box, containing, containing.width - margins.left - margins.right, 'fit', pass);
  return { fragment: pass.layout(box, spaceFor(box, containing, width)), margins, width: width + margins.left + margins.right };
}

/** The floats known while one container is laid out, relative to its content box. https://drafts.csswg.org/css2/#float-position */
export class FloatContext {
  /** The lowest edge of any float. */
  bottom = -Infinity;
  private readonly areas: FloatArea[] = [];
  /** For each float, the lowest edge of it and all before it: a search from the end stops where this is too high. */
  private readonly reach: number[] = [];
  private readonly intruderCount: number;
  private lastTop = -Infinity;
  private readonly containing: ContainingBlock;
  private readonly perf: PerfCounters;

  /** `x` and `y` are the content box's offset in the border box, to which `intruding` is relative. */
  constructor(intruding: IntrudingFloats | null, containing: ContainingBlock, perf: PerfCounters, x = 0, y = 0) {
    this.containing = containing;
    this.perf = perf;
    if (intruding) for (const area of intruding.areas) this.push(moveArea(area, -x, -y, area.movesWithMargins));
    this.intruderCount = this.areas.length;
  }

  get count(): number {
    return this.areas.length;
  }

  /** The room in the content box from `top` to `top + height`. */
  band(top: number, height: number): Band {
    let left = 0;
    let right = this.containing.width;
    let nextTop = Infinity;
    for (let index = this.firstBelow(top); index < this.areas.length; index++) {
      const area = this.areas[index];
      if (area.bottom <= top || area.bottom <= area.top || (area.top > top && area.top >= top + height)) continue;
      if (area.side === 'left' ? area.right <= 0 : area.left >= this.containing.width) continue;
      if (area.side === 'left') left = Math.max(left, area.right);
      else right = Math.min(right, area.left);
      nextTop = Math.min(nextTop, area.bottom);
    }
    return { left, right, nextTop };
  }

  /** As `band`, at one height, for the floats from outside the container alone. */
  outerBand(y: number): { readonly left: number; readonly right: number } {
    let left = 0;
    let right = this.containing.width;
    this.perf.add(Counter.IndexSteps, this.intruderCount);
    for (const area of this.areas.slice(0, this.intruderCount)) {
      if (area.top > y || area.bottom <= y) continue;
      if (area.side === 'left') left = Math.max(left, area.right);
      else right = Math.min(right, area.left);
    }
    return { left, right };
  }

  /** The edge that a box must be below; -Infinity if there is none. `lift` raises the floats that do not move with margins. */
  clearanceEdge(clear: Clear, lift = 0): number {
    let edge = -Infinity;
    if (clear === 'none') return edge;
    for (let index = this.areas.length - 1; index >= 0 && this.reach[index] > edge; index--) {
      this.perf.add(Counter.IndexSteps);
      const area = this.areas[index];
      const stays = index < this.intruderCount && !area.movesWithMargins;
      if (clear === 'both' || clear === area.side) edge = Math.max(edge, area.bottom - (stays ? lift : 0));
    }
    return edge;
  }

  /** Places a float as high as it fits, no higher than `minTop`. */
  place({ fragment, margins, width }: SizedFloat, minTop: number): Placement {
    const { float, clear } = fragment.style.box;
    const side = float === 'right' ? 'right' : 'left';
    const height = Math.max(0, fragment.height + margins.top + margins.bottom);
    let top = Math.max(minTop, this.lastTop, this.clearanceEdge(clear));
    let band = this.band(top, height);
    while (band.right - band.left < width && band.nextTop !== Infinity) {
      top = band.nextTop;
      band = this.band(top, height);
    }
    const left = side === 'left' ? band.left : band.right - width;
    this.push({ side, left, right: left + width, top, bottom: top + height, movesWithMargins: false });
    return place(fragment, left + margins.left, top + margins.top, this.containing);
  }

  /** Takes in the floats that hang out of a child placed at (x, y). */
  adopt(areas: readonly FloatArea[], x: number, y: number): void {
    for (const area of areas) this.push(moveArea(area, x, y, false));
  }

  /** The floats that reach into a child at (x, y). `areMarginsOpen`: the child's top margin collapses with this container's. */
  intruding(x: number, y: number, assumedMargins: MarginStrut, areMarginsOpen: boolean): IntrudingFloats | null {
    if (this.bottom <= y) return null;
    const areas: FloatArea[] = [];
    for (let index = this.firstBelow(y); index < this.areas.length; index++) {
      const area = this.areas[index];
      const moves = areMarginsOpen && (index >= this.intruderCount || area.movesWithMargins);
      if (area.bottom > y) areas.push(moveArea(area, -x, -y, moves));
    }
    return { areas, assumedMargins };
  }

  /** The container's own floats that reach below `bottom`, moved by (x, y) to be relative to its border box. */
  overhanging(bottom: number, x = 0, y = 0): FloatArea[] {
    return this.areas
      .slice(Math.max(this.intruderCount, this.firstBelow(bottom)))
      .filter((area) => area.bottom > bottom)
      .map((area) => moveArea(area, x, y, false));
  }

  private firstBelow(y: number): number {
    let index = this.areas.length;
    while (index > 0 && this.reach[index - 1] > y) index--;
    this.perf.add(Counter.IndexSteps, this.areas.length - index);
    return index;
  }

  private push(area: FloatArea): void {
    this.areas.push(area);
    this.bottom = Math.max(this.bottom, area.bottom);
    this.reach.push(this.bottom);
    this.lastTop = Math.max(this.lastTop, area.top);
  }
}

function moveArea({ side, left, right, top, bottom }: FloatArea, dx: number, dy: number, movesWithMargins: boolean): FloatArea {
  return { side, left: left + dx, right: right + dx, top: top + dy, bottom: bottom + dy, movesWithMargins };
}
