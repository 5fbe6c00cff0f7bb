import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import type { Box } from '../tree/box.ts';
import type { ChildRun } from '../tree/child-list.ts';

/** The way down to a fragment from the viewport's, which is its first step. */
export type FragmentPath = readonly Placement[];

type ChildIndex = Map<Box | ChildRun, FragmentPath[]>;

/** Lives as long as the fragment, which never changes. */
const indexes = new WeakMap<Fragment, ChildIndex>();
/** Kept apart, so that an index which an inspection has built is still built, and counted, by the first frame to need it. */
const inspectedIndexes = new WeakMap<Fragment, ChildIndex>();

/** Where a box's fragments are in a tree. Only an inline box has more than one. */
export function locate(box: Box, root: Fragment, perf: PerfCounters): FragmentPath[] {
  if (box === root.box) return [[{ fragment: root, x: 0, y: 0 }]];
  if (box.kind !== 'inline') return box.parent ? locateIn(box.parent, box, root, perf) : [];
  const holders = [...(box.holders ?? [])];
  const paths = holders.flatMap((holder) => (holder.kind === 'paragraph' ? locateIn(holder, box, root, perf) : locate(holder, root, perf)));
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

function locateIn(parent: Box, box: Box, root: Fragment, perf: PerfCounters): FragmentPath[] {
  let [path] = locate(parent, root, perf);
  while (path) {
    perf.add(Counter.IndexSteps);
    const index = indexOf(fragmentAt(path), perf);
    const found = index.get(box);
    if (found) return found.map((rest) => [...path, ...rest]);
    let { run } = box;
    while (run && !index.has(run)) run = run.parent;
    if (!run) break;
    path = [...path, ...(index.get(run) as FragmentPath[])[0]];
  }
  return [];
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
