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
import { FloatList } from './float-list.ts';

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
  /** An answer may have depended on floats beyond the horizon, so the container must be laid out again with more of them. */
  needsMoreFloats = false;
  private list: FloatList | null = null;
  private readonly intruderCount: number;
  private readonly horizon: number;
  /** The lowest edges on each side: of the floats from outside that stay where they are, and of all others. */
  private edges: Record<'staying' | 'moving', Record<FloatArea['side'], number>> | null = null;
  private lowestBand: { readonly top: number; readonly count: number; readonly band: Band } | null = null;
  private readonly containing: ContainingBlock;
  private readonly perf: PerfCounters;

  /** `x` and `y` are the content box's offset in the border box, to which `intruding` is relative. */
  constructor(intruding: IntrudingFloats | null, containing: ContainingBlock, perf: PerfCounters, x = 0, y = 0) {
    this.containing = containing;
    this.perf = perf;
    this.intruderCount = intruding ? intruding.areas.length : 0;
    this.horizon = intruding ? intruding.horizon - y : Infinity;
    if (this.horizon !== Infinity) this.bottom = Infinity;
    if (intruding) for (const area of intruding.areas) this.push(moveArea(area, -x, -y, area.movesWithMargins));
  }

  get count(): number {
    return this.list ? this.list.areas.length : 0;
  }

  /** The room in the content box from `top` to `top + height`. */
  band(top: number, height: number): Band {
    const { list, containing: { width } } = this;
    this.lookAsFarAs(top + height);
    if (!list) return { left: 0, right: width, nextTop: Infinity };
    // With no float starting lower, the height does not matter, and each float of a row need only narrow the last band.
    const isLowest = top >= list.lastTop;
    const known = isLowest && this.lowestBand?.top === top ? this.lowestBand : null;
    let { left, right, nextTop } = known?.band ?? { left: 0, right: width, nextTop: Infinity };
    for (let index = list.nextBelow(known?.count ?? 0, top); index < list.areas.length; index = list.nextBelow(index + 1, top)) {
      const area = list.areas[index];
      const startsBelow = area.top > top && area.top >= top + height;
      if (startsBelow && list.isOrdered) break;
      if (startsBelow || area.bottom <= area.top || (area.side === 'left' ? area.right <= 0 : area.left >= width)) continue;
      if (area.side === 'left') left = Math.max(left, area.right);
      else right = Math.min(right, area.left);
      nextTop = Math.min(nextTop, area.bottom);
    }
    const band = { left, right, nextTop };
    if (isLowest) this.lowestBand = { top, count: list.areas.length, band };
    return band;
  }

  /** As `band`, at one height, for the floats from outside the container alone. */
  outerBand(y: number): { readonly left: number; readonly right: number } {
    let left = 0;
    let right = this.containing.width;
    this.lookAsFarAs(y);
    this.perf.add(Counter.IndexSteps, this.intruderCount);
    for (const area of this.list?.areas.slice(0, this.intruderCount) ?? []) {
      if (area.top > y || area.bottom <= y) continue;
      if (area.side === 'left') left = Math.max(left, area.right);
      else right = Math.min(right, area.left);
    }
    return { left, right };
  }

  /** The edge that a box must be below; -Infinity if there is none. `lift` raises the floats that do not move with margins. */
  clearanceEdge(clear: Clear, lift = 0): number {
    if (clear === 'none' || !this.edges) return -Infinity;
    if (clear === 'both') return Math.max(this.clearanceEdge('left', lift), this.clearanceEdge('right', lift));
    this.lookAsFarAs(Infinity);
    return Math.max(this.edges.moving[clear], this.edges.staying[clear] - lift);
  }

  /** Places a float as high as it fits, no higher than `minTop`. */
  place({ fragment, margins, width }: SizedFloat, minTop: number): Placement {
    const { float, clear } = fragment.style.box;
    const side = float === 'right' ? 'right' : 'left';
    const height = Math.max(0, fragment.height + margins.top + margins.bottom);
    this.lookAsFarAs(Infinity);
    let top = Math.max(minTop, this.list?.lastTop ?? -Infinity, this.clearanceEdge(clear));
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

  /**
   * The floats that reach into a child at (x, y), or the first `most` of them: to give each of many blocks all of many floats
   * would be quadratic. `areMarginsOpen`: the child's top margin collapses with this container's.
   */
  intruding(x: number, y: number, assumedMargins: MarginStrut, areMarginsOpen: boolean, most: number): IntrudingFloats | null {
    const { list } = this;
    if (!list || this.bottom <= y) return null;
    const areas: FloatArea[] = [];
    for (let index = list.nextBelow(0, y); index < list.areas.length; index = list.nextBelow(index + 1, y)) {
      const area = list.areas[index];
      if (areas.length >= most && list.isOrdered) return { areas, assumedMargins, horizon: Math.min(area.top, this.horizon) - y };
      areas.push(moveArea(area, -x, -y, areMarginsOpen && (index >= this.intruderCount || area.movesWithMargins)));
    }
    if (areas.length === 0) this.lookAsFarAs(Infinity);
    return { areas, assumedMargins, horizon: this.horizon - y };
  }

  /** The container's own floats that reach below `bottom`, moved by (x, y) to be relative to its border box. */
  overhanging(bottom: number, x = 0, y = 0): FloatArea[] {
    const { list } = this;
    const areas: FloatArea[] = [];
    if (!list) return areas;
    for (let index = list.nextBelow(this.intruderCount, bottom); index < list.areas.length; index = list.nextBelow(index + 1, bottom)) {
      areas.push(moveArea(list.areas[index], x, y, false));
    }
    return areas;
  }

  private lookAsFarAs(y: number): void {
    if (y >= this.horizon && this.horizon !== Infinity) this.needsMoreFloats = true;
  }

  private push(area: FloatArea): void {
    this.edges ??= { staying: { left: -Infinity, right: -Infinity }, moving: { left: -Infinity, right: -Infinity } };
    const edges = this.count < this.intruderCount && !area.movesWithMargins ? this.edges.staying : this.edges.moving;
    edges[area.side] = Math.max(edges[area.side], area.bottom);
    this.bottom = Math.max(this.bottom, area.bottom);
    (this.list ??= new FloatList(this.perf)).push(area);
  }
}

function moveArea({ side, left, right, top, bottom }: FloatArea, dx: number, dy: number, movesWithMargins: boolean): FloatArea {
  return { side, left: left + dx, right: right + dx, top: top + dy, bottom: bottom + dy, movesWithMargins };
}
