import { clamp } from '../../geometry/index.ts';
import type { IntrinsicWidths } from '../core/constraint-space.ts';
import { edgesOf, marginsOf } from '../core/edges.ts';
import { heightRangeOf } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { widestChild } from '../core/runs.ts';
import { widthContributions } from '../core/widths.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { ColumnItem } from './column-item.ts';
import { crossSizeOfLines } from './flex-alignment.ts';
import { FlexContainer } from './flex-container.ts';
import type { FlexItem } from './flex-item.ts';
import { collectFlexLines, orderedChildren } from './flex-lines.ts';
import { sizeForLineCount } from './line-breaking.ts';
import { RowItem } from './row-item.ts';

const NO_WIDTH: IntrinsicWidths = { min: 0, max: 0 };

/** https://drafts.csswg.org/css-flexbox/#intrinsic-sizes */
export function flexContentWidths(box: Box, height: number | null, pass: LayoutPass): IntrinsicWidths {
  if (box.children.size === 0) return NO_WIDTH;
  const container = new FlexContainer(box.style, { width: 0, height, direction: box.style.text.direction }, pass);
  if (container.isRow) return rowWidths(box, container);
  const contributionsOf = (child: Box): IntrinsicWidths => (isOutOfFlow(child.style) ? NO_WIDTH : widthContributions(child, height, pass));
  const widest = widestChild(box, height, contributionsOf, pass) ?? NO_WIDTH;
  if (container.isSingleLine) return widest;
  return { min: widest.min, max: widthOfColumns(box, container) };
}

const itemBoxesOf = (box: Box, container: FlexContainer): Box[] =>
  orderedChildren(box, container).filter((child) => !isOutOfFlow(child.style));

/** The spec's "web-compatible" algorithm, which is Chromium's: an item that cannot flex towards its content keeps its basis. */
function rowWidths(box: Box, container: FlexContainer): IntrinsicWidths {
  const children = itemBoxesOf(box, container);
  const gaps = container.mainGap * Math.max(0, children.length - 1);
  let min = container.isSingleLine ? gaps : 0;
  const maxima: number[] = [];
  for (const child of children) {
    const item = new RowItem(child, container, null).determineBaseSize();
    const { flexGrow, flexShrink } = item.flex;
    const contributions = widthContributions(child, container.content.height, container.pass, item.imposedHeight);
    const flexed = (outer: number): number => {
      const wanted = outer - item.mainMarginSum;
      const isStuck = item.hasDefiniteBasis && (wanted > item.baseSize ? flexGrow === 0 : flexShrink === 0);
      return (isStuck ? clamp(item.baseSize, item.minSize, item.maxSize) : wanted) + item.mainMarginSum;
    };
    min = container.isSingleLine ? min + flexed(contributions.min) : Math.max(min, contributions.min);
    maxima.push(flexed(contributions.max));
  }
  const max = container.balances
    ? sizeForLineCount(maxima.map((size) => Math.max(0, size)), container)
    : maxima.reduce((sum, size) => sum + size, gaps);
  return { min: Math.max(0, min), max };
}

/** Each item is as wide as it would like to be. */
function widthOfColumns(box: Box, container: FlexContainer): number {
  const { content: { height }, pass } = container;
  const widths = new Map<FlexItem, number>();
  for (const child of itemBoxesOf(box, container)) {
    const { max } = widthContributions(child, height, pass);
    const { left, right } = marginsOf(child.style, 0);
    widths.set(new ColumnItem(child, container, max - left - right).determineBaseSize(), max);
  }
  const edges = edgesOf(box, 0);
  const limits = heightRangeOf(box, edges, 0, null);
  const lines = collectFlexLines([...widths.keys()], container, height ?? Math.max(limits.min, limits.max) - edges.vertical);
  for (const line of lines) line.crossSize = line.items.reduce((most, item) => Math.max(most, widths.get(item) ?? 0), 0);
  return crossSizeOfLines(lines, container);
}
