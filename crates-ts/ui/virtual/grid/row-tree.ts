import { Counter, type PerfCounters } from '../../../perf/index.ts';
import { Extents } from '../extents.ts';
import { Items, type Sequence, checkedSequence } from '../sequence.ts';
import type { Sorter } from './sorting.ts';

/** A row, and where it was found. */
export interface RowPlace<Row> {
  readonly row: Row;
  readonly key: unknown;
  readonly branch: Branch<Row>;
  /** What the branch held at the time, and the row's index in that. */
  readonly items: Items<Row>;
  readonly source: number;
}

export interface TreeSetup<Row> {
  readonly keyOf: (row: Row) => unknown;
  readonly subRowsOf?: (row: Row) => Sequence<Row> | null | undefined;
}

/** The rows of the top level, or those below a row that has been opened. */
export class Branch<Row> {
  isOpen = true;
  readonly level: number;
  /** By the index of their row in `items`. */
  children = new Map<number, Branch<Row>>();
  /** How many shown rows each position takes: its own, and those below it. */
  readonly spans: Extents;
  private order: readonly number[] | null = null;
  private positions: number[] | null = null;

  constructor(public items: Items<Row>, public parent: RowPlace<Row> | null, perf: PerfCounters) {
    this.level = (parent?.branch.level ?? 0) + 1;
    this.spans = new Extents(1, perf);
  }

  get shownCount(): number {
    return this.isOpen ? this.spans.offsetOf(this.items.length) : 0;
  }

  sourceAt(position: number): number {
    return this.order?.[position] ?? position;
  }

  positionOf(source: number): number {
    return this.positions?.[source] ?? source;
  }

  arrange(sorter: Sorter<Row> | null): void {
    this.order = sorter?.(this.items) ?? null;
    this.positions = this.order && Array.from({ length: this.order.length });
    this.order?.forEach((source, position) => ((this.positions as number[])[source] = position));
    this.spans.clear();
    for (const [source, child] of this.children) {
      child.arrange(sorter);
      this.spans.set(this.positionOf(source), 1 + child.shownCount);
    }
  }
}

/** The rows of a grid as they are shown: sorted, with those below the open ones in between. No flat list of them is ever made. */
export class RowTree<Row> {
  private readonly root: Branch<Row>;
  private sorter: Sorter<Row> | null = null;

  constructor(private readonly setup: TreeSetup<Row>, private readonly perf: PerfCounters) {
    this.root = new Branch(new Items<Row>([], perf), null, perf);
  }

  get length(): number {
    return this.root.shownCount;
  }

  /** With null for `rows`, only their order changes. */
  load(rows: Sequence<Row> | null, sorter: Sorter<Row> | null): void {
    if (rows) this.reload(this.root, rows);
    this.sorter = sorter;
    this.root.arrange(sorter);
  }

  at(index: number): RowPlace<Row> {
    for (let branch = this.root, rest = index; ;) {
      const position = branch.spans.indexAt(rest);
      const source = branch.sourceAt(position);
      rest -= branch.spans.offsetOf(position) + 1;
      if (rest < 0) return this.placeIn(branch, source);
      branch = branch.children.get(source) as Branch<Row>;
    }
  }

  /** Where a row is shown now, though the rows may have been loaded again since it was found; or -1. */
  indexOf(old: RowPlace<Row>): number {
    const place = this.refind(old);
    if (!place?.branch.isOpen) return -1;
    const { branch, source } = place;
    const offset = branch.spans.offsetOf(branch.positionOf(source));
    if (!branch.parent) return branch === this.root ? offset : -1;
    const above = this.indexOf(branch.parent);
    return above < 0 ? -1 : above + 1 + offset;
  }

  /** Null for a row with nothing below it. */
  isExpanded({ row, branch, source }: RowPlace<Row>): boolean | null {
    if (!this.setup.subRowsOf?.(row)?.length) return null;
    return branch.children.get(source)?.isOpen ?? false;
  }

  /** A closed row remembers which of those below it were open. */
  setExpanded(place: RowPlace<Row>, isOpen: boolean): void {
    const { branch, source, row } = place;
    let child = branch.children.get(source);
    if (!child) {
      child = new Branch(new Items(this.subRowsOf(row), this.perf), place, this.perf);
      child.arrange(this.sorter);
      branch.children.set(source, child);
    }
    child.isOpen = isOpen;
    for (let below = child; below.parent; below = below.parent.branch) {
      const above = below.parent.branch;
      above.spans.set(above.positionOf(below.parent.source), 1 + below.shownCount);
    }
  }

  private subRowsOf(row: Row): Sequence<Row> {
    return checkedSequence('what `subRows` gives', this.setup.subRowsOf?.(row) ?? []);
  }

  private placeIn(branch: Branch<Row>, source: number): RowPlace<Row> {
    const { items } = branch;
    const row = items.at(source);
    return { row, key: this.setup.keyOf(row), branch, items, source };
  }

  private refind(place: RowPlace<Row>): RowPlace<Row> | null {
    const { branch, key, items, source } = place;
    if (items === branch.items) return place;
    const found = branch.items.findNear(source, (row) => this.setup.keyOf(row) === key);
    return found < 0 ? null : this.placeIn(branch, found);
  }

  private reload(branch: Branch<Row>, rows: Sequence<Row>): void {
    const children = [...branch.children.values()];
    this.perf.add(Counter.VirtualItemsVisited, children.length);
    branch.items = new Items(rows, this.perf);
    branch.children = new Map();
    for (const child of children) {
      child.parent = this.refind(child.parent as RowPlace<Row>);
      if (!child.parent) continue;
      branch.children.set(child.parent.source, child);
      this.reload(child, this.subRowsOf(child.parent.row));
    }
  }
}
