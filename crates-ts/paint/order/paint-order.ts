import { type Fragment, isFlexOrGridItem, isInlineLevel } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import type { Spot } from './spot.ts';
import { zIndexOf } from './stacking.ts';

/** Makes items for the parts of a fragment. `PaintOrder` decides the order in which they end up. */
export interface Painter<Item> {
  /** Counts the fragments that are entered. */
  readonly visits: Counter;
  /** A stacking context whose inside is of no interest. */
  readonly closed?: Fragment;
  /** Shadows, background and border. */
  decorations(spot: Spot, out: Item[]): void;
  /** What goes over the decorations of the blocks inside it. */
  overBlocks(spot: Spot, out: Item[]): void;
  /** Text, a picture, or nothing. */
  content(spot: Spot, out: Item[]): void;
  outline(spot: Spot, out: Item[]): void;
  scrollbars(spot: Spot, out: Item[]): void;
  /** Applies a stacking context's effects and transform to all that is in it. */
  group(spot: Spot, items: Item[], out: Item[]): void;
}

interface Layer<Item> {
  readonly zIndex: number;
  readonly items: Item[];
}

/** The steps in which one box and its unpositioned descendants are painted. */
class Phases<Item> {
  readonly blocks: Item[] = [];
  readonly floats: Item[] = [];
  readonly inlines: Item[] = [];
  readonly outlines: Item[] = [];

  appendTo(out: Item[]): void {
    append(out, this.blocks);
    append(out, this.floats);
    append(out, this.inlines);
    append(out, this.outlines);
  }
}

function append<Item>(out: Item[], items: readonly Item[]): void {
  for (let index = 0; index < items.length; index++) out.push(items[index]);
}

/** Enters each fragment that may be seen, once, and puts its items in painting order. https://drafts.csswg.org/css2/#painting-order */
export class PaintOrder<Item> {
  private readonly painter: Painter<Item>;

  constructor(painter: Painter<Item>) {
    this.painter = painter;
  }

  /** Back to front. */
  itemsOf(viewport: Spot): Item[] {
    const items: Item[] = [];
    viewport.walk.context.perf.add(this.painter.visits);
    this.paintStackingContext(viewport, items);
    return items;
  }

  private paintStackingContext(spot: Spot, out: Item[]): void {
    const items: Item[] = [];
    const phases = new Phases<Item>();
    const layers: Layer<Item>[] = [];
    this.painter.decorations(spot, items);
    if (spot.fragment !== this.painter.closed) this.paintInside(spot, phases, layers);
    if (layers.some(({ zIndex }, index) => index > 0 && zIndex < layers[index - 1].zIndex)) {
      spot.walk.context.perf.add(Counter.StackingOrderBuilds);
      layers.sort((a, b) => a.zIndex - b.zIndex);
    }
    for (const layer of layers) if (layer.zIndex < 0) append(items, layer.items);
    phases.appendTo(items);
    for (const layer of layers) if (layer.zIndex >= 0) append(items, layer.items);
    if (items.length > 0 || spot.ink.holdsBackdropFilter) this.painter.group(spot, items, out);
  }

  /** As if it were a stacking context, but its positioned descendants belong to the real one. */
  private paintAtomically(spot: Spot, out: Item[], layers: Layer<Item>[]): void {
    const phases = new Phases<Item>();
    this.painter.decorations(spot, out);
    this.paintInside(spot, phases, layers);
    phases.appendTo(out);
  }

  private paintInside(spot: Spot, phases: Phases<Item>, layers: Layer<Item>[]): void {
    const { fragment, walk: { context: { perf } } } = spot;
    this.painter.content(spot, phases.inlines);
    const { children } = fragment;
    for (let index = 0; index < children.length; index++) {
      if (!spot.mayShow(children[index])) perf.add(Counter.IndexSteps);
      else this.paintChild(spot.child(children[index]), phases, layers);
    }
    if (!fragment.isBox) return;
    this.painter.overBlocks(spot, phases.blocks);
    this.painter.outline(spot, phases.outlines);
    if (fragment.style.box.overflowX === 'visible') return;
    const items: Item[] = [];
    this.painter.scrollbars(spot, items);
    if (items.length > 0) layers.push({ zIndex: spot.ink.isStackingContext ? Number.MAX_VALUE : 0, items });
  }

  private paintChild(spot: Spot, phases: Phases<Item>, layers: Layer<Item>[]): void {
    const { fragment } = spot;
    spot.walk.context.perf.add(fragment.type === 'run' ? Counter.IndexSteps : this.painter.visits);
    if (!fragment.isBox || fragment.box.kind === 'paragraph') return this.paintInside(spot, phases, layers);
    const { isStackingContext } = spot.ink;
    if (isStackingContext || fragment.style.box.position !== 'static') {
      const layer: Layer<Item> = { zIndex: zIndexOf(fragment) ?? 0, items: [] };
      layers.push(layer);
      if (isStackingContext) this.paintStackingContext(spot, layer.items);
      else this.paintAtomically(spot, layer.items, layers);
    } else if (isAtomic(fragment)) this.paintAtomically(spot, phases.inlines, layers);
    else if (fragment.style.box.float !== 'none') this.paintAtomically(spot, phases.floats, layers);
    else {
      this.painter.decorations(spot, fragment.type === 'inline' ? phases.inlines : phases.blocks);
      this.paintInside(spot, phases, layers);
    }
  }
}

function isAtomic({ type, box, style }: Fragment): boolean {
  return type === 'box' && (isFlexOrGridItem(box) || (isInlineLevel(style) && style.box.float === 'none'));
}
