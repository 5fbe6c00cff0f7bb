import type { Element, HTMLElement } from '../../dom/index.ts';
import { clamp } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { usePage } from '../reactive/scope.ts';
import { type Accessor, type Signal, batch, signal } from '../reactive/signals.ts';
import { hasSameFields } from '../view/for.ts';
import type { Child } from '../view/view.ts';
import { type Alignment, offsetShowing } from './alignment.ts';
import { Extents } from './extents.ts';
import type { Feed } from './feed.ts';
import { FrameSync } from './frame-sync.ts';
import { Items, type Sequence, indicesFrom } from './sequence.ts';
import { type Slot, Slots, buildContent, holdsFocus, writeAttribute, writePixels } from './slots.ts';

export interface ListSetup<Item> {
  readonly feed: Feed<Sequence<Item>>;
  readonly estimatedHeight: number;
  readonly followsTail: () => boolean;
  readonly keyOf: (item: Item) => unknown;
  readonly render: (item: Item, index: Accessor<number>) => Child;
}

interface RowState<Item> {
  readonly item: Item;
  readonly key: unknown;
  readonly index: Signal<number>;
  /** Null until it is measured. */
  height: number | null;
}

type Row<Item> = Slot<RowState<Item>>;

/** The scroll offset to come to. It is asked again whenever a measured height has replaced an estimate. */
type Target = () => number;

/** Keeps the rows of a list built that show, and keeps what shows in place while the heights around it become known. */
export class ListWindow<Item> {
  readonly isAtEnd: Signal<boolean>;
  private readonly perf = usePage().perf;
  private readonly heights: Extents;
  private readonly rows: Slots<RowState<Item>>;
  private readonly sync: FrameSync;
  private items = new Items<Item>([], this.perf);
  private wanted: Target | null = null;
  /** As the last update left them. */
  private top = 0;
  private port = 0;

  constructor(private readonly scroller: HTMLElement, private readonly content: HTMLElement, private readonly setup: ListSetup<Item>) {
    this.isAtEnd = signal(setup.followsTail());
    this.heights = new Extents(setup.estimatedHeight, this.perf);
    this.rows = new Slots(content, Counter.VirtualRowsBuilt, (index, element) => this.fillRow(index, element));
    this.sync = new FrameSync(scroller, (resized) => this.update(resized));
    setup.feed.onChange(() => this.sync.request());
  }

  scrollToIndex(index: number, align: Alignment): void {
    const { heights } = this;
    let side = align;
    this.scrollTo(() => {
      const offset = offsetShowing(heights.offsetOf(index), heights.sizeOf(index), this.port, this.top, side);
      // The rows between may turn out shorter than was thought, and the nearest edge must not change then.
      if (side === 'nearest' && offset !== this.top) side = offset < this.top ? 'start' : 'end';
      return offset;
    });
  }

  scrollTo(target: Target): void {
    this.wanted = target;
    this.sync.request();
  }

  private get total(): number {
    return this.heights.offsetOf(this.items.length);
  }

  private update(resized: readonly Element[]): void {
    const { height: port } = this.sync.measure(this.scroller);
    // A hidden list has lost its scroll offset, and its rows have no heights.
    if (port === 0) return void (this.port = 0);
    const top = this.port === 0 ? this.top : this.scroller.scrollTop;
    const isScrolled = top !== this.top && port === this.port;
    const isAtEnd = isScrolled ? top >= this.total - port - 1 : this.isAtEnd.peek();
    const shown = this.shownRows(top, port);
    [this.top, this.port] = [top, port];
    for (const { element, state } of this.rows.all) if (resized.includes(element)) state.height = null;
    this.takeItems(shown.keys().next().value);

    const keepsEnd = isAtEnd && (this.setup.followsTail() || (isScrolled && top > 0));
    const target = this.wanted ?? (keepsEnd ? (): number => Infinity : this.anchored(shown, top));
    this.wanted = null;
    const offset = this.fill(target);
    this.scroller.scrollTop = offset;
    this.top = this.scroller.scrollTop;
    this.isAtEnd.set(offset >= this.total - port - 1);
  }

  /** The built rows that show at an offset, each with its distance from the top of the port. */
  private shownRows(top: number, port: number): Map<Row<Item>, number> {
    const [first, last] = this.heights.rangeIn(top, top + port, this.items.length);
    const shown = this.rows.all.filter(({ index }) => index >= first && index <= last);
    return new Map(shown.map((row) => [row, this.heights.offsetOf(row.index) - top]));
  }

  /** As in CSS scroll anchoring, the first row that shows stays where it is, except at the very top. */
  private anchored(shown: ReadonlyMap<Row<Item>, number>, top: number): Target {
    const { heights } = this;
    if (top === 0) return () => 0;
    for (const [{ index }, distance] of shown) if (index >= 0) return () => heights.offsetOf(index) - distance;
    const index = heights.indexAt(top);
    const share = (top - heights.offsetOf(index)) / heights.sizeOf(index);
    return () => heights.offsetOf(index) + Math.floor(share * heights.sizeOf(index));
  }

  /** Builds and measures rows until the port is covered, and returns the offset at which it is. */
  private fill(target: Target): number {
    const { rows, heights, port, items: { length } } = this;
    for (;;) {
      this.measureRows();
      const offset = clamp(target(), 0, this.total - port);
      const [first, last] = heights.rangeIn(offset, offset + port, length);
      // With one more row on each side, Tab finds a control to go to.
      const [from, to] = [Math.max(0, first - 1), Math.min(length - 1, last + 1)];
      if (rows.add(indicesFrom(from, to)).length > 0) continue;
      rows.keep(({ index, element }) => (index >= from && index <= to) || holdsFocus(element));
      this.placeRows();
      return offset;
    }
  }

  private measureRows(): void {
    for (const { index, element, state } of this.rows.all) {
      state.height ??= Math.max(1, this.sync.measure(element).height);
      this.heights.set(index, state.height);
    }
  }

  /** The rows are in normal flow. A margin stands for those that are not built. */
  private placeRows(): void {
    const { heights } = this;
    let next = 0;
    for (const { index, element } of this.rows.all) {
      writePixels(element, 'margin-top', index === next ? 0 : heights.offsetOf(index) - heights.offsetOf(next));
      writeAttribute(element, 'aria-posinset', index + 1);
      writeAttribute(element, 'aria-setsize', this.items.length);
      next = index + 1;
    }
    writePixels(this.content, 'height', this.total);
  }

  /** Finds the built rows' items in a new sequence. */
  private takeItems(anchor: Row<Item> | undefined = this.rows.all[0]): void {
    const { rows, setup: { feed, keyOf } } = this;
    const next = feed.take();
    if (!next) return;
    const growth = next.length - this.items.length;
    const items = (this.items = new Items(next, this.perf));
    const shift = anchor ? this.shiftOf(anchor, growth) : null;
    const claimed = new Set<number>();
    let haveMoved = growth < 0;
    rows.reindex(({ index, element, state }) => {
      const isOwn = (item: Item, at: number): boolean => !claimed.has(at) && keyOf(item) === state.key && hasSameFields(item, state.item);
      const found = shift === null ? -1 : items.findNear(index + shift, isOwn, holdsFocus(element) ? Infinity : rows.all.length);
      claimed.add(found);
      haveMoved ||= shift === null || (found >= 0 && found !== index);
      return found;
    });
    // Heights are held by index.
    if (haveMoved) this.heights.clear();
    batch(() => rows.all.forEach(({ index, state }) => state.index.set(index)));
  }

  /** How far the built rows have moved in the sequence. Null if none of them is left. */
  private shiftOf(anchor: Row<Item>, growth: number): number | null {
    const { items, setup: { keyOf } } = this;
    const likely = [0, growth].find((shift) => items.findNear(anchor.index + shift, (item) => keyOf(item) === anchor.state.key, 0) >= 0);
    if (likely !== undefined) return likely;
    const indices = new Map(this.rows.all.map(({ index, state }) => [state.key, index]));
    const found = items.findNear(anchor.index, (item) => indices.has(keyOf(item)));
    return found < 0 ? null : found - (indices.get(keyOf(items.at(found))) as number);
  }

  private fillRow(index: number, element: HTMLElement): RowState<Item> {
    const item = this.items.at(index);
    const state = { item, key: this.setup.keyOf(item), index: signal(index), height: null };
    element.className = 'rinch-list-row';
    element.setAttribute('role', 'listitem');
    this.sync.watch(element);
    buildContent(element, () => this.setup.render(item, () => state.index()));
    return state;
  }
}
