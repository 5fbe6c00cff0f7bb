import { Counter } from '../../perf/index.ts';
import { clamp, snap } from '../core/units.ts';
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
  const orderOf = (child: Box): number => (isOutOfFlow(child.style) ? 0 : container.flexOf(child).order);
  container.pass.host.perf.add(Counter.IndexSteps, children.length);
  return children.some(orderOf) ? children.toSorted((a, b) => orderOf(a) - orderOf(b)) : children;
}

const outerSizeOf = (item: FlexItem): number => item.hypotheticalSize + item.mainMarginSum;

function lineEnds(items: readonly FlexItem[], container: FlexContainer, limit: number): number[] {
  if (items.length === 0) return [];
  if (container.isSingleLine) return [items.length];
  if (!container.balances) return greedyBreaks(items.map(outerSizeOf), limit, container);
  return balancedBreaks(items.map((item) => Math.max(0, outerSizeOf(item))), limit, container);
}

export function collectFlexLines(items: readonly FlexItem[], container: FlexContainer, limit: number): FlexLine[] {
  const { mainGap } = container;
  return lineEnds(items, container, limit).map((end, index, ends) => {
    const own = items.slice(ends[index - 1] ?? 0, end);
    const hypotheticalSize = own.reduce((sum, item) => sum + outerSizeOf(item) + mainGap, -mainGap);
    return { items: own, hypotheticalSize, crossSize: 0, ascent: -Infinity, lastDescent: -Infinity };
  });
}

/** https://drafts.csswg.org/css-flexbox/#resolve-flexible-lengths */
export function resolveFlexibleLengths({ items, hypotheticalSize }: FlexLine, mainSize: number, container: FlexContainer): void {
  if (hypotheticalSize === mainSize) return;
  const grows = hypotheticalSize < mainSize;
  const factorOf = ({ flex }: FlexItem): number => (grows ? flex.flexGrow : flex.flexShrink);
  const weightOf = (item: FlexItem): number => factorOf(item) * (grows ? 1 : item.baseSize - item.mainEdges);
  const freeSpace = (): number =>
    items.reduce((free, item) => free - item.mainMarginSum - (item.isFrozen ? item.size : item.baseSize), mainSize) -
    container.mainGap * (items.length - 1);

  for (const item of items) {
    item.isFrozen = factorOf(item) === 0 || (grows ? item.baseSize > item.hypotheticalSize : item.baseSize < item.hypotheticalSize);
  }
  const initialFreeSpace = freeSpace();
  for (let open = items.filter((item) => !item.isFrozen); open.length > 0; open = open.filter((item) => !item.isFrozen)) {
    container.pass.host.perf.add(Counter.IndexSteps, items.length);
    const partial = initialFreeSpace * Math.min(1, open.reduce((sum, item) => sum + factorOf(item), 0));
    const remaining = freeSpace();
    const free = Math.abs(partial) < Math.abs(remaining) && open.reduce((sum, item) => sum + factorOf(item), 0) < 1 ? partial : remaining;
    const shares = shareOut(grows === free > 0 ? free : 0, open.map(weightOf));
    const violations = open.map((item, index) => {
      const wanted = item.baseSize + shares[index];
      item.size = clamp(wanted, wanted >= item.hypotheticalSize ? item.hypotheticalSize : item.minSize, item.maxSize);
      return item.size - wanted;
    });
    const total = violations.reduce((sum, violation) => sum + violation, 0);
    open.forEach((item, index) => (item.isFrozen = total === 0 || Math.sign(violations[index]) === Math.sign(total)));
  }
}

/** Snapped shares that add up to the whole. */
function shareOut(amount: number, weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight) => {
    weightSoFar += weight;
    const share = total > 0 ? snap(amount * (weightSoFar / total)) - given : 0;
    given += share;
    return share;
  });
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
