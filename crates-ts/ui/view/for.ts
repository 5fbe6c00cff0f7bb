import type { Element, Node } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { Scope, currentScope } from '../reactive/scope.ts';
import { type Accessor, type Reactive, type Signal, effect, read, signal } from '../reactive/signals.ts';
import { type Built, CustomView, Region, build, mounting, nodesOf, removeBuilt } from './build.ts';
import type { Child } from './view.ts';

export interface ForProps<Item> {
  readonly each: Reactive<readonly Item[]>;
  /**
   * Tells items apart; by default, their identity does. A new object with an old key keeps its row if its fields are
   * the same, as after fetching a list again, and otherwise gets a new one.
   */
  readonly key?: (item: Item) => unknown;
  readonly children: (item: Item, index: Accessor<number>) => Child;
}

interface Row<Item> {
  readonly item: Item;
  readonly key: unknown;
  readonly scope: Scope;
  built: Built;
  index: number;
  /** Made when the row first asks for its index. */
  indexSignal: Signal<number> | null;
}

/** A row for each item. When the list changes, rows are kept, and as few as possible are moved. */
export function For<Item>(props: ForProps<Item>): Child {
  return new CustomView((parent, before) => {
    const region = new Region(parent, before);
    const rows = new Scope(Scope.current);
    const list = new KeyedList(props, region, rows);
    effect(() => {
      // The rows outlive each run of this effect, but their own effects must wait for it.
      rows.catchUp = currentScope('For').catchUp;
      const items = read(props.each);
      mounting(() => list.update(items, region.anchor.parentElement ?? parent));
    });
    return region;
  });
}

class KeyedList<Item> {
  private rows: Row<Item>[] = [];
  private readonly props: ForProps<Item>;
  private readonly region: Region;
  private readonly owner: Scope;

  constructor(props: ForProps<Item>, region: Region, owner: Scope) {
    this.props = props;
    this.region = region;
    this.owner = owner;
  }

  update(items: readonly Item[], parent: Element): void {
    const { region, props: { key: keyOf = (item) => item } } = this;
    const perf = parent.nodeDocument.perf;
    perf.add(Counter.KeyedItemsVisited, items.length);
    const keys = items.map((item) => keyOf(item));
    const kept = this.claimRows(items, keys);
    const staying = longestIncreasing(kept.map((row) => row?.index ?? -1));
    // From the end, each place learns of the next node that stays where it is.
    const successors: Node[] = [];
    for (let index = items.length - 1, next: Node = region.anchor; index >= 0; index--) {
      successors[index] = next;
      if (staying.has(index)) next = nodesOf((kept[index] as Row<Item>).built)[0] ?? next;
    }
    this.rows = items.map((item, index) => {
      const row = kept[index];
      if (!row) return this.createRow(item, keys[index], index, parent, successors[index]);
      if (!staying.has(index)) {
        perf.add(Counter.KeyedItemsMoved);
        for (const node of nodesOf(row.built)) parent.insertBefore(node, successors[index]);
      }
      row.index = index;
      row.indexSignal?.set(index);
      return row;
    });
    region.content = this.rows.map((row) => row.built);
  }

  /** The old row for each item, if it has one. The other rows are removed. */
  private claimRows(items: readonly Item[], keys: readonly unknown[]): (Row<Item> | undefined)[] {
    const byKey = new Map<unknown, Row<Item>[]>();
    for (const row of this.rows.toReversed()) if (!byKey.get(row.key)?.push(row)) byKey.set(row.key, [row]);
    const kept = items.map((item, index) => {
      const candidates = byKey.get(keys[index]);
      const row = candidates?.at(-1);
      return row && hasSameFields(row.item, item) ? candidates?.pop() : undefined;
    });
    for (const row of [...byKey.values()].flat()) {
      row.scope.dispose();
      removeBuilt(row.built);
    }
    return kept;
  }

  /** A row that throws is reported, and stays empty. */
  private createRow(item: Item, key: unknown, index: number, parent: Element, before: Node): Row<Item> {
    const row: Row<Item> = { item, key, scope: new Scope(this.owner), built: [], index, indexSignal: null };
    const indexOf = (): number => (row.indexSignal ??= signal(row.index))();
    row.scope.guard(() => (row.built = row.scope.run(() => build(this.props.children(item, indexOf), parent, before))));
    return row;
  }
}

export function hasSameFields(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const fields = Object.entries(a);
  return fields.length > 0 && fields.length === Object.keys(b).length && fields.every(([name, value]) => Object.is(value, Reflect.get(b, name)));
}

/** The places of a longest rising run of the values that are not negative. */
function longestIncreasing(values: readonly number[]): Set<number> {
  const tails: number[] = [];
  const before: (number | undefined)[] = [];
  values.forEach((value, index) => {
    if (value < 0) return;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[tails[middle]] < value) low = middle + 1;
      else high = middle;
    }
    before[index] = tails[low - 1];
    tails[low] = index;
  });
  const places = new Set<number>();
  for (let index = tails.at(-1); index !== undefined; index = before[index]) places.add(index);
  return places;
}
