import { type Point, type Rect, rect } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { resolveLength } from '../../style/index.ts';
import type { Fragment } from '../core/fragment.ts';
import { type FragmentPath, fragmentAt, offsetAlong } from '../query/locate.ts';
import { containsAbsolute, containsFixed, isScrollContainer } from '../tree/box-roles.ts';
import { scrollableArea } from './overflow.ts';

interface Candidate {
  readonly index: number;
  readonly path: FragmentPath;
  /** Places in the path: the viewport, each scroller that moves the target from the outside in, and the target itself. */
  readonly chain: readonly number[];
}

/** Lengths along one axis of a scroller, measured from where its content starts. */
interface Axis {
  readonly position: number;
  readonly portSize: number;
  readonly range: number;
}

/** The offsets that a scroller can have. */
export function scrollRange(scroller: Fragment, perf: PerfCounters): Rect {
  const port = scroller.paddingRect;
  const area = scrollableArea(scroller, perf);
  return rect(area.x - port.x, area.y - port.y, area.width - port.width, area.height - port.height);
}

/**
 * Which of a group's targets, given in tree order, is the one scrolled to.
 * https://drafts.csswg.org/css-overflow-5/#active-scroll-markers-calculation
 */
export function currentTarget(paths: readonly FragmentPath[], perf: PerfCounters): number {
  let candidates = paths.map((path, index): Candidate => ({ index, path, chain: chainOf(path) }));
  for (let level = 1; candidates.length > 1; level++) {
    perf.add(Counter.ScrollTargetsVisited, candidates.length);
    const stepOf = ({ path, chain }: Candidate): Fragment => path[chain[level]].fragment;
    const first = stepOf(candidates[0]);
    const active = candidates.every((each) => stepOf(each) === first) ? candidates[0] : activeIn(candidates, level, perf);
    const inside = candidates.filter((each) => stepOf(each) === stepOf(active) && each.chain.length > level + 1);
    if (inside.length === 0) return active.index;
    candidates = inside;
  }
  return candidates[0]?.index ?? -1;
}

/** A positioned box is not moved by the scrollers between it and its containing block. */
function chainOf(path: FragmentPath): number[] {
  const chain = [path.length - 1];
  let { position } = fragmentAt(path).style.box;
  for (let at = path.length - 2; at > 0; at--) {
    const { box, style, isBox } = path[at].fragment;
    if (!isBox || (position === 'absolute' && !containsAbsolute(box)) || (position === 'fixed' && !containsFixed(box))) continue;
    if (isScrollContainer(box)) chain.unshift(at);
    position = style.box.position;
  }
  return [0, ...chain];
}

function activeIn(candidates: readonly Candidate[], level: number, perf: PerfCounters): Candidate {
  const [{ path, chain }] = candidates;
  const scroller = path[chain[level - 1]].fragment;
  const { scroll, paddingRect: port, style } = scroller;
  const range = scrollRange(scroller, perf);
  const isRtl = style.text.direction === 'rtl';
  const offsetOf = (each: Candidate): Point => offsetToShow(each.path.slice(each.chain[level - 1], each.chain[level] + 1));
  const fromStart = (x: number): number => (isRtl ? range.x + range.width - x : x - range.x);
  const down = { position: scroll.y - range.y, portSize: port.height, range: range.height };
  const across = { position: fromStart(scroll.x), portSize: port.width, range: range.width };
  const row = selectAlong(down, candidates, (each) => offsetOf(each).y - range.y);
  return selectAlong(across, row, (each) => fromStart(offsetOf(each).x))[0];
}

/** The offset, in reach or not, that puts the end of a path at the start of the scroller where the path begins. */
function offsetToShow(path: FragmentPath): Point {
  const { paddingRect: port, style: { text, interaction: scroller } } = path[0].fragment;
  const { width, style: { interaction: target } } = fragmentAt(path);
  const { x, y } = offsetAlong(path);
  const padding = (value: typeof scroller.scrollPaddingTop, size: number): number => (value === 'auto' ? 0 : resolveLength(value, size));
  const atLeft = x - target.scrollMarginLeft - port.x - padding(scroller.scrollPaddingLeft, port.width);
  const atRight = x + width + target.scrollMarginRight - (port.x + port.width) + padding(scroller.scrollPaddingRight, port.width);
  const atTop = y - target.scrollMarginTop - port.y - padding(scroller.scrollPaddingTop, port.height);
  return { x: text.direction === 'rtl' ? atRight : atLeft, y: atTop };
}

/** The candidates at the last position that has been reached, or that is half in view with no other near the start. */
function selectAlong(axis: Axis, candidates: readonly Candidate[], positionOf: (candidate: Candidate) => number): Candidate[] {
  const positions = bringIntoReach(candidates.map(positionOf), axis);
  const sorted = [...new Set(positions)].sort((a, b) => a - b);
  const half = axis.portSize / 2;
  // Scroll offsets are rounded to whole pixels, and positions are not.
  const isReached = (position: number, index: number): boolean =>
    position <= axis.position + 0.5 || (sorted[index - 1] < axis.position - half && position < axis.position + half);
  const selected = sorted.findLast(isReached) ?? sorted[0];
  return candidates.filter((_, index) => positions[index] === selected);
}

/** Positions near or beyond either end share a stretch of the range, so that each is current at some offset. */
function bringIntoReach(positions: number[], { portSize, range }: Axis): number[] {
  if (range <= 0) return positions;
  const stretch = Math.min(portSize / 8, range / 2);
  const end = range - stretch;
  const least = positions.reduce((a, b) => Math.min(a, b));
  const most = positions.reduce((a, b) => Math.max(a, b));
  return positions.map((position) => {
    if (position < stretch) return ((position - least) / (stretch - least)) * stretch;
    return position > end ? end + ((position - end) / (most - end)) * stretch : position;
  });
}
