import { clamp } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { snap } from '../core/units.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import type { FlexContainer } from './flex-container.ts';
import type { FlexItem } from './flex-item.ts';
import { balancedBreaks, greedyBreaks } from './line-breaking.ts';

export interface FlexLine {
  readonly items: readonly FlexItem[];
  /** The items' hypothetical outer sizes, and the gaps between them. */
  readonly hypotheticalSize: number;
  crossSize: number;
  /** From the line's top to the shared first baseline, and from the shared last baseline to its bottom. */
  ascent: number;
  lastDescent: number;
}

/** The children in order-modified document order. An absolutely positioned one has order 0. */
export function orderedChildren(box: Box, container: FlexContainer): readonly Box[] {
  const children = box.children.toArray();
  container.pass.host.perf.add(Counter.IndexSteps, children.length);
  if (keepsTreeOrder(children, container)) return children;
  const orderOf = (child: Box): number => (isOutOfFlow(child.style) ? 0 : container.flexOf(child).order);
  return children.toSorted((a, b) => orderOf(a) - orderOf(b));
}

export function keepsTreeOrder(children: readonly Box[], container: FlexContainer): boolean {
  for (const child of children) if (container.flexOf(child).order !== 0) return false;
  return true;
}

const outerSizeOf = (item: FlexItem): number => item.hypotheticalSize + item.mainMarginSum;

function lineEnds(items: readonly FlexItem[], container: FlexContainer, limit: number): number[] {
  if (!container.balances) return greedyBreaks(items.map(outerSizeOf), limit, container);
  return balancedBreaks(items.map((item) => Math.max(0, outerSizeOf(item))), limit, container);
}

export function collectFlexLines(items: readonly FlexItem[], container: FlexContainer, limit: number): FlexLine[] {
  if (items.length === 0) return [];
  if (container.isSingleLine) return [lineOf(items, container)];
  const ends = lineEnds(items, container, limit);
  return ends.map((end, index) => lineOf(items.slice(index === 0 ? 0 : ends[index - 1], end), container));
}

function lineOf(items: readonly FlexItem[], { mainGap }: FlexContainer): FlexLine {
  let hypotheticalSize = -mainGap;
  for (const item of items) hypotheticalSize += outerSizeOf(item) + mainGap;
  return { items, hypotheticalSize, crossSize: 0, ascent: -Infinity, lastDescent: -Infinity };
}

/** https://drafts.csswg.org/css-flexbox/#resolve-flexible-lengths */
export function resolveFlexibleLengths({ items, hypotheticalSize }: FlexLine, mainSize: number, container: FlexContainer): void {
  if (hypotheticalSize === mainSize) return;
  const grows = hypotheticalSize < mainSize;
  let open = 0;
  for (const item of items) {
    item.isFrozen = factorOf(item, grows) === 0 || (grows ? item.baseSize > item.hypotheticalSize : item.baseSize < item.hypotheticalSize);
    if (!item.isFrozen) open++;
  }
  const room = mainSize - container.mainGap * (items.length - 1);
  const initialFreeSpace = freeSpaceIn(room, items);
  while (open > 0) {
    container.pass.host.perf.add(Counter.IndexSteps, items.length);
    const total = offerFreeSpace(items, grows, initialFreeSpace, freeSpaceIn(room, items));
    for (const item of items) {
      if (item.isFrozen || (total > 0 && item.violation <= 0) || (total < 0 && item.violation >= 0)) continue;
      item.isFrozen = true;
      open--;
    }
  }
}

const factorOf = ({ flex }: FlexItem, grows: boolean): number => (grows ? flex.flexGrow : flex.flexShrink);
const weightOf = (item: FlexItem, grows: boolean): number => factorOf(item, grows) * (grows ? 1 : item.baseSize - item.mainEdges);

function freeSpaceIn(room: number, items: readonly FlexItem[]): number {
  let free = room;
  for (const item of items) free -= item.mainMarginSum + (item.isFrozen ? item.size : item.baseSize);
  return free;
}

/** Sizes the items that are not frozen, by snapped shares that add up to the whole. Gives the sum of their violations. */
function offerFreeSpace(items: readonly FlexItem[], grows: boolean, initial: number, remaining: number): number {
  let factors = 0;
  let weights = 0;
  for (const item of items) {
    if (item.isFrozen) continue;
    factors += factorOf(item, grows);
    weights += weightOf(item, grows);
  }
  const free = factors < 1 && Math.abs(initial * factors) < Math.abs(remaining) ? initial * factors : remaining;
  const amount = grows === free > 0 ? free : 0;
  let weightSoFar = 0;
  let given = 0;
  let violations = 0;
  for (const item of items) {
    if (item.isFrozen) continue;
    weightSoFar += weightOf(item, grows);
    const share = weights > 0 ? snap(amount * (weightSoFar / weights)) - given : 0;
    given += share;
    const wanted = item.baseSize + share;
    item.size = clamp(wanted, wanted >= item.hypotheticalSize ? item.hypotheticalSize : item.minSize, item.maxSize);
    violations += item.violation = item.size - wanted;
  }
  return violations;
}

/** Which baseline the item shares with others on its line, if any. */
export function baselineGroupOf({ alignment, crossMargins }: FlexItem): 'first' | 'last' | null {
  if (crossMargins.isBeforeAuto || crossMargins.isAfterAuto) return null;
  return alignment.keyword === 'baseline' ? 'first' : alignment.keyword === 'last baseline' ? 'last' : null;
}

/** https://drafts.csswg.org/css-flexbox/#algo-cross-line */
export function determineLineCrossSize(line: FlexLine): void {
  let descent = -Infinity;
  let lastAscent = -Infinity;
  for (const item of line.items) {
    const outerSize = item.hypotheticalCrossSize() + item.crossMarginSum;
    const group = baselineGroupOf(item);
    const ascent = group ? item.crossMargins.before + item.baseline(group === 'last') : 0;
    if (group === 'first') {
      line.ascent = Math.max(line.ascent, ascent);
      descent = Math.max(descent, outerSize - ascent);
    } else if (group === 'last') {
      lastAscent = Math.max(lastAscent, ascent);
      line.lastDescent = Math.max(line.lastDescent, outerSize - ascent);
    }
    line.crossSize = Math.max(line.crossSize, outerSize, line.ascent + descent, lastAscent + line.lastDescent);
  }
}
