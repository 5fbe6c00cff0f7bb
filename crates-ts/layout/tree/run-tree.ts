import type { IntrinsicWidths } from '../core/constraint-space.ts';
import type { Fragment } from '../core/fragment.ts';
import type { Box } from './box.ts';

/** A container with more children than this is wide, and keeps them in a tree of runs. */
export const RUN_CAPACITY = 32;

export interface RunLayout {
  readonly key: string;
  /** The state in which the algorithm left the run. */
  readonly outcome: unknown;
  fragment: Fragment;
}

/** A stretch of consecutive children: a node of a B-tree, with what layout remembers about the stretch. */
export class ChildRun {
  parent: ChildRun | null = null;
  /** A leaf holds boxes and no runs; any other run holds runs and no boxes. */
  boxes: Box[] = [];
  runs: ChildRun[] | null = null;
  /** As `Box.version`. */
  version = 0;
  layouts: RunLayout[] | null = null;
  widths: { readonly height: number | null; readonly value: IntrinsicWidths } | null = null;
  /** As `Box.prepared`. */
  prepared: unknown = null;

  /** Forgets the layouts of this run and of those around it. */
  markNeedsLayout(): void {
    for (let run: ChildRun | null = this; run; run = run.parent) {
      run.layouts = null;
      run.widths = null;
      run.prepared = null;
    }
  }
}

/** The children of a wide container, in order. An edit touches one leaf and the runs above it. */
export class RunTree {
  root = new ChildRun();
  size = 0;

  get first(): Box | null {
    return firstBoxOf(this.root);
  }

  get last(): Box | null {
    return lastBoxOf(this.root);
  }

  /** The children as an array, which must not be changed. Linear for a wide container. */
  toArray(): readonly Box[] {
    if (!this.root.runs) return this.root.boxes;
    const boxes: Box[] = [];
    const gather = (run: ChildRun): unknown => (run.runs ? run.runs.forEach(gather) : boxes.push(...run.boxes));
    gather(this.root);
    return boxes;
  }

  after(box: Box): Box | null {
    let run = box.run as ChildRun;
    const next = run.boxes[run.boxes.indexOf(box) + 1];
    if (next) return next;
    for (; run.parent?.runs; run = run.parent) {
      const nextRun = run.parent.runs[run.parent.runs.indexOf(run) + 1];
      if (nextRun) return firstBoxOf(nextRun);
    }
    return null;
  }

  before(box: Box): Box | null {
    let run = box.run as ChildRun;
    const previous = run.boxes[run.boxes.indexOf(box) - 1];
    if (previous) return previous;
    for (; run.parent?.runs; run = run.parent) {
      const previousRun = run.parent.runs[run.parent.runs.indexOf(run) - 1];
      if (previousRun) return lastBoxOf(previousRun);
    }
    return null;
  }

  insertAfter(previous: Box | null, box: Box): void {
    const run = previous?.run ?? this.first?.run ?? this.root;
    if (previous === run.boxes[run.boxes.length - 1]) run.boxes.push(box);
    else run.boxes.splice(previous ? run.boxes.indexOf(previous) + 1 : 0, 0, box);
    box.run = run;
    this.size++;
    run.markNeedsLayout();
    if (run.boxes.length > RUN_CAPACITY) this.split(run);
  }

  remove(box: Box): void {
    let run = box.run as ChildRun;
    run.boxes.splice(run.boxes.indexOf(box), 1);
    box.run = null;
    this.size--;
    run.markNeedsLayout();
    for (; run.parent?.runs && (run.runs ?? run.boxes).length === 0; run = run.parent) {
      run.parent.runs.splice(run.parent.runs.indexOf(run), 1);
    }
    while (this.root.runs?.length === 1) {
      this.root = this.root.runs[0];
      this.root.parent = null;
    }
  }

  private split(run: ChildRun): void {
    const half = new ChildRun();
    half.version = run.version;
    if (run.runs) {
      half.runs = run.runs.splice(RUN_CAPACITY / 2);
      for (const moved of half.runs) moved.parent = half;
    } else {
      half.boxes = run.boxes.splice(RUN_CAPACITY / 2);
      for (const moved of half.boxes) moved.run = half;
    }
    if (!run.parent) {
      this.root = run.parent = new ChildRun();
      this.root.version = run.version;
      this.root.runs = [run];
    }
    const siblings = run.parent.runs as ChildRun[];
    siblings.splice(siblings.indexOf(run) + 1, 0, half);
    half.parent = run.parent;
    if (siblings.length > RUN_CAPACITY) this.split(run.parent);
  }
}

function firstBoxOf(run: ChildRun): Box | null {
  return run.runs ? firstBoxOf(run.runs[0]) : (run.boxes[0] ?? null);
}

function lastBoxOf(run: ChildRun): Box | null {
  return run.runs ? lastBoxOf(run.runs[run.runs.length - 1]) : (run.boxes.at(-1) ?? null);
}
