import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type Fragment, type Placement, placementOf } from '../core/fragment.ts';
import type { Box } from '../tree/box.ts';
import { type ChildRun, RUN_CAPACITY } from '../tree/run-tree.ts';

/** The way down to a fragment from the viewport's, which is its first step. */
export type FragmentPath = readonly Placement[];

type ChildIndex = Map<Box | ChildRun, FragmentPath[]>;

/** Among more children than a run and a marker, an index is worth its making. */
const MOST_SEARCHED = RUN_CAPACITY + 1;

/** Lives as long as the fragment, which never changes. */
const indexes = new WeakMap<Fragment, ChildIndex>();
/** Kept apart, so that an index which an inspection has built is still built, and counted, by the first frame to need it. */
const inspectedIndexes = new WeakMap<Fragment, ChildIndex>();

/** For each depth, where the next search starts: boxes are mostly sought in order. It changes no answer and no count. */
const lastFound = new Uint8Array(32);

/** Where a box's fragments are in a tree. Only an inline box has more than one. */
export function locate(box: Box, root: Fragment, perf: PerfCounters): FragmentPath[] {
  if (box.kind !== 'inline') {
    const path = pathTo(box, root, perf);
    return path ? [path] : [];
  }
  const holders = [...(box.holders ?? [])];
  const paths = holders.flatMap((holder) => {
    const path = pathTo(holder, root, perf);
    if (!path || holder.kind !== 'paragraph') return path ? [path] : [];
    return indexOf(fragmentAt(path), perf).get(box)?.map((rest) => path.concat(rest)) ?? [];
  });
  return holders.length > 1 ? paths.sort(inTreeOrder) : paths;
}

function inTreeOrder(a: FragmentPath, b: FragmentPath): number {
  const fork = a.findIndex((step, depth) => step.fragment !== b[depth]?.fragment);
  if (fork < 0 || fork === b.length) return a.length - b.length;
  const { children } = a[fork - 1].fragment;
  return children.indexOf(a[fork]) - children.indexOf(b[fork]);
}

/** The last fragment's offset from the fragment at `from`, with no scrolling and no transforms. */
export function offsetAlong(path: FragmentPath, from = 0): { x: number; y: number } {
  const offset = { x: 0, y: 0 };
  for (const { x, y } of path.slice(from + 1)) {
    offset.x += x;
    offset.y += y;
  }
  return offset;
}

export const fragmentAt = (path: FragmentPath): Fragment => path[path.length - 1].fragment;

/** For a box that is not inline. */
function pathTo(box: Box, root: Fragment, perf: PerfCounters): Placement[] | null {
  if (box === root.box) return [placementOf(root, 0, 0)];
  const path = box.parent && pathTo(box.parent, root, perf);
  if (!path) return null;
  for (let fragment = fragmentAt(path); ; ) {
    perf.add(Counter.IndexSteps);
    const isSearched = fragment.box.kind !== 'paragraph' && fragment.children.length <= MOST_SEARCHED;
    if (!(isSearched ? stepBySearch(fragment, box, path) : stepByIndex(indexOf(fragment, perf), box, path))) return null;
    fragment = fragmentAt(path);
    if (fragment.type !== 'run') return path;
  }
}

/** Adds the child that is the box, or a run that holds it, to the path. False if there is none. */
function stepBySearch({ children }: Fragment, box: Box, path: Placement[]): boolean {
  const slot = Math.min(path.length, lastFound.length - 1);
  for (let tried = 0, index = lastFound[slot]; tried < children.length; tried++, index++) {
    if (index >= children.length) index = 0;
    const { fragment } = children[index];
    if (fragment.type === 'run' ? !isIn(fragment.run, box) : fragment.box !== box || fragment.type !== 'box') continue;
    lastFound[slot] = index;
    path.push(children[index]);
    return true;
  }
  return false;
}

function isIn(wanted: ChildRun | null, box: Box): boolean {
  let { run } = box;
  while (run && run !== wanted) run = run.parent;
  return run !== null;
}

function stepByIndex(index: ChildIndex, box: Box, path: Placement[]): boolean {
  let found = index.get(box);
  for (let { run } = box; run && !found; run = run.parent) found = index.get(run);
  if (found) path.push(...found[0]);
  return found !== undefined;
}

function indexOf(parent: Fragment, perf: PerfCounters): ChildIndex {
  const kept = perf.isCounting ? indexes : inspectedIndexes;
  const known = kept.get(parent);
  if (known) return known;
  const index: ChildIndex = new Map();
  const gather = ({ children }: Fragment, above: FragmentPath): void => {
    perf.add(Counter.IndexSteps, children.length);
    for (const child of children) {
      const { type, box, run } = child.fragment;
      if (type === 'text' || type === 'placeholder') continue;
      const path = [...above, child];
      if (type === 'line' || type === 'inline') gather(child.fragment, path);
      if (type === 'line') continue;
      const paths = index.get(run ?? box);
      if (paths) paths.push(path);
      else index.set(run ?? box, [path]);
    }
  };
  gather(parent, []);
  kept.set(parent, index);
  return index;
}
