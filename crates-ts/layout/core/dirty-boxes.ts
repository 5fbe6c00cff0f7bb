import { Counter, Mark, type PerfCounters } from '../../perf/index.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { type Constraints, sameFloatAreas, withWidth } from './constraint-space.ts';
import { listOf } from './few.ts';
import type { Fragment } from './fragment.ts';
import { clearAnswers, hasAllAnswers, hasAnswers } from './layout-cache.ts';
import type { LayoutPass } from './layout-pass.ts';
import { sameStrut } from './margin-strut.ts';

/** What has changed since the last pass. `markX` asks for work, and `settle` finds how far up it reaches. */
export class DirtyBoxes {
  needsRefresh = false;
  needsLayout = false;
  /** An element has left the document. */
  hasRemovals = false;
  private epoch = 1;
  private readonly changedInside = new Set<Box>();
  /** The boxes that have changed inside in a pass with removals. */
  private readonly emptied: Box[] = [];
  private readonly perf: PerfCounters;

  constructor(perf: PerfCounters) {
    this.perf = perf;
  }

  /** Its fragments are in the right place, but hold an old style, stamp or scroll offset. */
  markNeedsRefresh(box: Box): void {
    const { epoch } = this;
    const { trace } = this.perf;
    trace?.mark(box, Mark.Changed);
    this.needsRefresh = true;
    for (let at: Box | null = box; at && at.version !== epoch; at = at.parent) {
      trace?.mark(at, Mark.Path);
      at.version = epoch;
      for (let { run } = at; run && run.version !== epoch; run = run.parent) run.version = epoch;
      if (at.holders) for (const holder of at.holders) this.markNeedsRefresh(holder);
    }
  }

  markContentChanged(box: Box): void {
    this.needsLayout = true;
    this.markNeedsRefresh(box);
    this.changedInside.add(box);
    this.perf.trace?.mark(box, Mark.Layout);
  }

  /** Its parent must place it again. A containing block places its out-of-flow boxes on every refresh. */
  markMoved(box: Box): void {
    this.needsLayout = true;
    this.markNeedsRefresh(box);
    this.perf.trace?.mark(box, Mark.Layout);
    if (!isOutOfFlow(box.style)) this.markParentChanged(box);
  }

  markParentChanged(box: Box): void {
    box.run?.markNeedsLayout();
    if (box.parent) this.markContentChanged(box.parent);
  }

  /** Its own sizes may have changed. */
  markNeedsLayout(box: Box): void {
    forgetLayout(box);
    this.markMoved(box);
  }

  /** Deepest first, lays out each changed box as it was asked before. Its parent follows only if an answer differs. */
  settle(pass: LayoutPass, viewport: Box): void {
    if (this.changedInside.size === 0) return;
    const { trace } = this.perf;
    const byDepth: Box[][] = [];
    for (const box of trace?.each(this.changedInside, Mark.Layout) ?? this.changedInside) {
      const depth = this.depthOf(box, viewport);
      if (depth >= 0) (byDepth[depth] ??= []).push(box);
      if (depth >= 0 && this.hasRemovals) this.emptied.push(box);
    }
    // With the viewport's own layout gone, as after a resize, the old questions are unlikely to come again.
    const isWorthAsking = hasAnswers(viewport);
    for (let depth = byDepth.length - 1; depth >= 0; depth--) {
      const boxes = byDepth[depth] ?? [];
      for (const box of trace?.each(boxes, Mark.Layout) ?? boxes) {
        const { parent } = box;
        const isParentListed = parent !== null && this.changedInside.has(parent);
        if (!parent || isParentListed || !isWorthAsking || isOutOfFlow(box.style)) forgetLayout(box);
        else if (answersAsBefore(box, pass)) continue;
        if (!parent || isOutOfFlow(box.style)) continue;
        box.run?.markNeedsLayout();
        if (!isParentListed) (byDepth[depth - 1] ??= []).push(parent);
        this.changedInside.add(parent);
        trace?.markOnce(parent, Mark.Layout);
      }
    }
    this.changedInside.clear();
  }

  endPass(pass: LayoutPass): void {
    if (this.hasRemovals) this.refreshSpareAnswers(pass);
    this.perf.trace?.forget(Mark.Layout);
    this.epoch++;
    this.needsRefresh = this.needsLayout = this.hasRemovals = false;
  }

  /** The answers that this pass did not ask for, such as those for a size alone, would keep what was removed alive. */
  private refreshSpareAnswers(pass: LayoutPass): void {
    const seen = new Set<Box>();
    for (const start of this.emptied.splice(0)) {
      for (let box: Box | null = start; box && !seen.has(box); box = box.parent) {
        seen.add(box);
        for (const fragment of listOf(box.fragments)) pass.refresh(fragment);
        for (let { run } = box; run; run = run.parent) {
          for (const layout of run.layouts ?? []) layout.fragment = pass.refresh(layout.fragment);
        }
      }
    }
  }

  /** -1 for a box that has left the tree. */
  private depthOf(box: Box, viewport: Box): number {
    let depth = 0;
    let top = box;
    for (; top.parent; top = top.parent) depth++;
    this.perf.add(Counter.IndexSteps, depth);
    return top === viewport ? depth : -1;
  }
}

/** A paragraph's shaped text outlives its lines. */
export function forgetLayout(box: Box): void {
  clearAnswers(box);
  if (box.kind !== 'paragraph') box.prepared = null;
}

/** The parent of a table, a row, a section or a subgrid reads what is inside it, and not only its answers. */
function isOpaqueToParent({ kind, style: { grid } }: Box): boolean {
  if (kind === 'grid') return !grid.gridTemplateRows.subgrid && !grid.gridTemplateColumns.subgrid;
  return kind === 'table-cell' || !kind.startsWith('table');
}

function answersAsBefore(box: Box, pass: LayoutPass): boolean {
  const fragments = listOf(box.fragments);
  const widths = listOf(box.widths);
  const isComplete = hasAllAnswers(box);
  forgetLayout(box);
  if (!isComplete || !isOpaqueToParent(box)) return false;
  const sameWidths = widths.every(({ min, max, height }) => {
    const now = pass.contentWidths(box, height);
    return now.min === min && now.max === max;
  });
  const againFor = (old: Fragment): Fragment => pass.layout(box, withWidth(old.constraints as Constraints, old.askedWidth));
  return sameWidths && fragments.toReversed().every((old) => sameOutside(old, againFor(old)));
}

function sameOutside(a: Fragment, b: Fragment): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.firstBaseline === b.firstBaseline &&
    a.lastBaseline === b.lastBaseline &&
    a.usesHeightBasis === b.usesHeightBasis &&
    a.flow.collapsesThrough === b.flow.collapsesThrough &&
    a.flow.needsMoreFloats === b.flow.needsMoreFloats &&
    a.flow.lineCount === b.flow.lineCount &&
    sameStrut(a.flow.leadingMargins, b.flow.leadingMargins) &&
    sameStrut(a.flow.trailingMargins, b.flow.trailingMargins) &&
    sameFloatAreas(a.flow.floats, b.flow.floats)
  );
}
