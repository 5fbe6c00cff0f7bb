import { Counter } from '../../perf/index.ts';
import type { Box } from '../tree/box.ts';
import { type ChildRun, RUN_CAPACITY, type RunLayout } from '../tree/run-tree.ts';
import type { IntrinsicWidths } from './constraint-space.ts';
import { Fragment, type Placement, placementOf } from './fragment.ts';
import type { LayoutPass } from './layout-pass.ts';

const MOST_RUN_LAYOUTS = 3;

/**
 * An algorithm that puts children one below the other, as a state machine. A run of children is stacked by a fork that
 * starts at height 0, so its outcome holds wherever the run ends up, as long as it is entered in the same state.
 */
export interface Stack<Self> {
  readonly placements: Placement[];
  /** False once something was stacked whose effect `join` cannot replay, such as a float. */
  readonly isReusable: boolean;
  /** Everything that the next children depend on, the cursor aside. Null if that cannot be told. */
  key(): string | null;
  /** Whether an outcome with the present key also fits here, for what no key can say. */
  accepts?(outcome: Self): boolean;
  fork(): Self;
  add(child: Box): void;
  /** Places a run's fragment at the cursor, and goes on in the state in which its fork ended. */
  join(outcome: Self, run: Fragment): void;
}

/** Stacks a container's children. Runs in which nothing changed are not entered. */
export function stackChildren<State extends Stack<State>>(box: Box, stack: State, pass: LayoutPass): void {
  const { children } = box;
  if (children.root) stackRun(box, children.root, stack, pass);
  else stackBoxes(children.toArray(), stack, pass);
}

function stackBoxes<State extends Stack<State>>(boxes: readonly Box[], stack: State, pass: LayoutPass): void {
  pass.host.perf.add(Counter.IndexSteps, boxes.length);
  for (const child of boxes) stack.add(child);
}

function stackRun<State extends Stack<State>>(box: Box, parent: ChildRun, stack: State, pass: LayoutPass): void {
  if (!parent.runs) return stackBoxes(parent.boxes, stack, pass);
  pass.host.perf.add(Counter.IndexSteps, parent.runs.length);
  for (const run of parent.runs) {
    const key = stack.key();
    const known = layoutFor(run, key);
    if (known && stack.accepts?.(known.outcome as State) !== false) {
      known.fragment = pass.refresh(known.fragment);
      stack.join(known.outcome as State, known.fragment);
      continue;
    }
    const outcome = stack.fork();
    stackRun(box, run, outcome, pass);
    // The outcome is kept, and must not keep fragments alive that a refresh has replaced.
    const fragment = new Fragment('run', box, 0, 0, { children: outcome.placements.splice(0), run });
    if (key !== null && outcome.isReusable && stack.accepts?.(outcome) !== false) {
      const layouts: RunLayout[] = [{ key, outcome, fragment }];
      run.layouts = run.layouts ? layouts.concat(run.layouts.slice(0, MOST_RUN_LAYOUTS - 1)) : layouts;
    }
    stack.join(outcome, fragment);
  }
}

function layoutFor({ layouts }: ChildRun, key: string | null): RunLayout | null {
  if (layouts) for (const layout of layouts) if (layout.key === key) return layout;
  return null;
}

/**
 * Sorts placements into run fragments, so that painting and hit testing can descend by bounds.
 * They must be one for each child, in the children's order.
 */
export function groupByRuns(box: Box, placements: readonly Placement[]): readonly Placement[] {
  const { root } = box.children;
  if (!root || placements.length <= RUN_CAPACITY) return placements;
  let next = 0;
  const contentOf = ({ runs, boxes }: ChildRun): Placement[] =>
    runs?.map((run) => placementOf(new Fragment('run', box, 0, 0, { children: contentOf(run), run }), 0, 0)) ??
    placements.slice(next, (next += boxes.length));
  return contentOf(root);
}

type WidthsOf<Entry> = (entry: Entry) => IntrinsicWidths | null;

/**
 * The widest of a container's children, remembered by run. `widthsOf` gives null for a child that depends on its
 * neighbours, and then so does this.
 */
export function widestChild({ children }: Box, height: number | null, widthsOf: WidthsOf<Box>, pass: LayoutPass): IntrinsicWidths | null {
  return children.root ? widestInRun(children.root, height, widthsOf, pass) : widestOf(children.toArray(), widthsOf, pass);
}

function widestInRun(run: ChildRun, height: number | null, widthsOf: WidthsOf<Box>, pass: LayoutPass): IntrinsicWidths | null {
  if (run.parent && run.widths?.height === height) return run.widths.value;
  const ofInner = (inner: ChildRun): IntrinsicWidths | null => widestInRun(inner, height, widthsOf, pass);
  const value = run.runs ? widestOf(run.runs, ofInner, pass) : widestOf(run.boxes, widthsOf, pass);
  if (value && run.parent) run.widths = { height, value };
  return value;
}

function widestOf<Entry>(entries: readonly Entry[], widthsOf: WidthsOf<Entry>, pass: LayoutPass): IntrinsicWidths | null {
  let min = 0;
  let max = 0;
  for (const entry of entries) {
    pass.host.perf.add(Counter.IndexSteps);
    const widths = widthsOf(entry);
    if (!widths) return null;
    min = Math.max(min, widths.min);
    max = Math.max(max, widths.max);
  }
  return { min, max };
}
