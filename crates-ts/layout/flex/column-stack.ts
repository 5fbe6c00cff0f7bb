import { alignmentOffset } from '../core/alignment.ts';
import type { BoxFrame } from '../core/box-frame.ts';
import { type Fragment, type Placement, placementOf } from '../core/fragment.ts';
import { place, shiftPlacements } from '../core/placement.ts';
import { type Stack, stackChildren } from '../core/runs.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { RUN_CAPACITY } from '../tree/run-tree.ts';
import { ColumnItem } from './column-item.ts';
import { crossOffset, placeOutOfFlow } from './flex-alignment.ts';
import type { FlexContainer } from './flex-container.ts';
import { baselineOf } from './flex-item.ts';
import { baselineGroupOf } from './flex-lines.ts';

/** A flex container's laid-out content: the placements are relative to its border box, and the rest to its content box. */
export interface FlexContent {
  readonly height: number;
  readonly placements: readonly Placement[];
  readonly firstBaseline: number | null;
  readonly lastBaseline: number | null;
  readonly usesHeightBasis: boolean;
}

/** `natural`: hypothetical sizes. `limited`: the same, noting whether any could shrink. `shrunk`: minimum sizes. */
type Sizing = 'natural' | 'limited' | 'shrunk';

/**
 * In a long single-line column, either no item flexes or all shrink as far as they can, so none depends on another and
 * they stack like blocks. Null where that does not hold: then the whole algorithm runs.
 */
export function layoutWideColumn(frame: BoxFrame, container: FlexContainer): FlexContent | null {
  const { isRow, isSingleLine, mainAxis, flex, pass } = container;
  if (isRow || !isSingleLine || frame.box.children.size <= RUN_CAPACITY) return null;
  const stacked = (sizing: Sizing): ColumnStack => {
    const stack = new ColumnStack(container, sizing);
    stackChildren(frame.box, stack, pass);
    return stack;
  };
  let stack = stacked(frame.heightFor(2 ** 40) < 2 ** 40 ? 'limited' : 'natural');
  const height = frame.heightFor(Math.max(stack.extent, frame.quirkyMinimumHeight(pass)));
  const { justifyContent } = flex;
  if (stack.isEntangled || (height > stack.extent && (stack.canGrow || justifyContent.keyword.startsWith('space-')))) return null;
  if (height < stack.extent && stack.canShrink) {
    stack = stacked('shrunk');
    if (height > stack.extent || stack.shrinksPartly) return null;
  }
  const top = alignmentOffset(justifyContent, height - stack.extent, mainAxis) + (mainAxis.isFlexReversed ? stack.extent : 0);
  const [first, last] = mainAxis.isFlexReversed ? [stack.tailBaseline, stack.headBaseline] : [stack.headBaseline, stack.tailBaseline];
  return {
    height,
    placements: shiftPlacements(stack.placements, frame.edges.inset.left, frame.edges.inset.top + top),
    firstBaseline: first === null ? null : top + first,
    lastBaseline: last === null ? null : top + last,
    usesHeightBasis: true,
  };
}

function keysOf({ content, mainGap, mainAxis, flex: { alignItems, justifyContent } }: FlexContainer, sizing: Sizing): readonly string[] {
  const alignment = [alignItems.keyword, alignItems.overflow, justifyContent.keyword, mainAxis.isFlexReversed];
  const key = [sizing, content.width, content.height, content.direction, mainGap, ...alignment].join(' ');
  return [`${key} first`, key];
}

/** Stacks downwards from 0, or upwards from 0 for `column-reverse`. */
class ColumnStack implements Stack<ColumnStack> {
  readonly placements: Placement[] = [];
  readonly isReusable = true;
  extent = 0;
  /** The baselines that the first and the last item in order offer the container. */
  headBaseline: number | null = null;
  tailBaseline: number | null = null;
  /** Some item's place depends on more than the items before it. */
  isEntangled = false;
  canGrow = false;
  canShrink = false;
  /** A shrink factor under 1 stops short of the minimum. */
  shrinksPartly = false;
  private hasItems = false;
  private readonly container: FlexContainer;
  private readonly sizing: Sizing;
  /** Its keys before the first item and after it. */
  private readonly keys: readonly string[];

  constructor(container: FlexContainer, sizing: Sizing, keys = keysOf(container, sizing)) {
    this.keys = keys;
    this.container = container;
    this.sizing = sizing;
  }

  key(): string {
    return this.keys[Number(this.hasItems)];
  }

  fork(): ColumnStack {
    const stack = new ColumnStack(this.container, this.sizing, this.keys);
    stack.hasItems = this.hasItems;
    return stack;
  }

  add(child: Box): void {
    const { container, sizing } = this;
    if (isOutOfFlow(child.style)) {
      this.placements.push(placeOutOfFlow(child, container));
      return;
    }
    const { flexGrow, flexShrink, order } = child.style.flex;
    const item = new ColumnItem(child, container).determineBaseSize();
    const shrinks = sizing !== 'natural' && flexShrink > 0 && item.baseSize > item.mainEdges && item.minSize < item.size;
    if (shrinks && sizing === 'shrunk') item.size = item.minSize;
    this.isEntangled ||= order !== 0 || baselineGroupOf(item) !== null;
    this.canGrow ||= flexGrow > 0 || item.mainMargins.isBeforeAuto || item.mainMargins.isAfterAuto;
    this.canShrink ||= shrinks;
    this.shrinksPartly ||= shrinks && flexShrink < 1;

    const isReversed = container.mainAxis.isFlexReversed;
    const start = this.extent + (this.hasItems ? container.mainGap : 0);
    this.extent = start + item.size + item.mainMarginSum;
    this.hasItems = true;
    const fragment = item.layout(container.content.width);
    const y = (isReversed ? -this.extent : start) + item.mainMargins.before;
    this.placements.push(place(fragment, crossOffset(item, fragment, container.content.width, container), y, container.content));
    this.headBaseline ??= y + baselineOf(fragment, isReversed);
    this.tailBaseline = y + baselineOf(fragment, !isReversed);
  }

  join(outcome: ColumnStack, run: Fragment): void {
    const y = this.container.mainAxis.isFlexReversed ? -this.extent : this.extent;
    this.placements.push(placementOf(run, 0, y));
    if (outcome.headBaseline !== null) this.headBaseline ??= y + outcome.headBaseline;
    if (outcome.tailBaseline !== null) this.tailBaseline = y + outcome.tailBaseline;
    this.extent += outcome.extent;
    this.hasItems = outcome.hasItems;
    this.isEntangled ||= outcome.isEntangled;
    this.canGrow ||= outcome.canGrow;
    this.canShrink ||= outcome.canShrink;
    this.shrinksPartly ||= outcome.shrinksPartly;
  }
}
