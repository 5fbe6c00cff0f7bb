import { Counter, Mark } from '../../perf/index.ts';
import { type DirtyBoxes, forgetLayout } from '../core/dirty-boxes.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { isInFlow, leadingParagraph, startsDifferently } from '../inline/index.ts';
import { claimTexts, releaseTexts } from '../query/text-paragraphs.ts';
import { Box, type InlineItem } from './box.ts';
import type { AnonymousPlan, Plan } from './content.ts';
import { deriveStyle } from './derived-styles.ts';

/** Brings the children of boxes into line with plans, keeping every box that it can. */
export class Reconciler {
  private readonly host: LayoutHost;
  private readonly dirty: DirtyBoxes;

  constructor(host: LayoutHost, dirty: DirtyBoxes) {
    this.host = host;
    this.dirty = dirty;
  }

  /** Replaces the children between `before` and `after`, which stay. Null is the start or the end. */
  replaceChildren(parent: Box, before: Box | null, after: Box | null, plans: readonly Plan[]): void {
    if (parent.children.size === 0) this.addFirstChildren(parent, plans);
    else this.exchangeChildren(parent, before, after, plans);
  }

  private exchangeChildren(parent: Box, before: Box | null, after: Box | null, plans: readonly Plan[]): void {
    const { children } = parent;
    const old: Box[] = [];
    for (let box = before ? children.after(before) : children.first; box && box !== after; box = children.after(box)) old.push(box);
    this.host.perf.add(Counter.IndexSteps, old.length);

    let start = 0;
    let end = 0;
    const shared = Math.min(old.length, plans.length);
    while (start < shared && fulfils(old[start], plans[start])) start++;
    while (start + end < shared && fulfils(old[old.length - 1 - end], plans[plans.length - 1 - end])) end++;
    for (const kept of [...old.slice(0, start), ...old.slice(old.length - end)]) claimTexts(kept);
    const leaving = old.slice(start, old.length - end);
    const spares = leaving.filter((box) => !box.element).reverse();
    const arriving =
      plans.slice(start, plans.length - end).map((plan) => (plan instanceof Box ? plan : this.realise(plan, parent, spares)));
    if (arriving.length === leaving.length && arriving.every((box, index) => box === leaving[index])) return;

    for (const box of leaving) if (box.parent === parent && children.lists(box)) children.remove(box);
    const above = start > 0 ? old[start - 1] : before;
    for (const box of arriving) this.adopt(parent, box);
    children.insertAfter(above, arriving);
    const previous = arriving.at(-1) ?? above;
    for (const box of leaving) if (box.parent === parent && !children.lists(box)) this.release(box);
    this.markIfLaidOut(parent);
    for (const box of arriving) if (isInFlow(box)) this.checkFirstLine(box);
    if (leaving.some(isInFlow) || arriving.some(isInFlow)) this.checkFirstLine(previous ? children.after(previous) : children.first);
  }

  setMarker(item: Box, marker: Box | null): void {
    if (item.rare.marker === marker) return;
    item.editRare().marker = marker;
    if (marker) marker.parent = item;
    this.markIfLaidOut(item);
  }

  /** Makes an anonymous box that inherits from `parent`. */
  create(plan: AnonymousPlan, parent: Box): Box {
    this.host.perf.add(Counter.BoxesBuilt);
    const box = new Box(plan.kind, parent.style);
    this.host.perf.trace?.mark(box, Mark.Layout);
    if (plan.splitInline) {
      box.editRare().splitInline = plan.splitInline;
      plan.splitInline.addHolder(box);
    }
    box.style = deriveStyle(box, plan.display, parent.style, this.host);
    this.fill(box, plan);
    return box;
  }

  /** Ends the ties that the boxes which live on have to one that is gone. */
  release(box: Box): void {
    box.parent = null;
    // An element's box may be on its way to another parent.
    if (!box.element) this.releaseContent(box);
  }

  /** The same for the anonymous children of an element's box. */
  releaseContent(box: Box): void {
    box.rare.splitInline?.holders?.delete(box);
    releaseTexts(box);
    const { partOf } = box.rare;
    if (partOf) partOf.editRare().inlineParts = partOf.rare.inlineParts?.filter((part) => part !== box) ?? null;
    for (const item of box.items) {
      if (item.type === 'text') continue;
      item.box.holders?.delete(box);
      if (item.box.rare.partOf && item.box.parent === box) this.releaseContent(item.box);
    }
    if (box.kind === 'paragraph' || box.kind === 'inline') return;
    this.host.perf.add(Counter.IndexSteps, box.children.size);
    for (const child of box.children.toArray()) if (!child.element) this.releaseContent(child);
  }

  /** As for every new box: there is nothing to compare with. */
  private addFirstChildren(parent: Box, plans: readonly Plan[]): void {
    if (plans.length === 0) return;
    const arriving = plans.map((plan) => (plan instanceof Box ? plan : this.create(plan, parent)));
    for (const box of arriving) this.adopt(parent, box);
    parent.children.insertAfter(null, arriving);
    this.markIfLaidOut(parent);
    for (const box of arriving) if (isInFlow(box)) this.checkFirstLine(box);
  }

  private realise(plan: AnonymousPlan, parent: Box, spares: Box[]): Box {
    const spare = spares.pop();
    if (spare?.kind !== plan.kind || spare.rare.splitInline !== plan.splitInline) return this.create(plan, parent);
    this.fill(spare, plan);
    return spare;
  }

  private fill(box: Box, plan: AnonymousPlan): void {
    if (!plan.items) this.replaceChildren(box, null, null, plan.children);
    else if (box.content && sameItems(box.items, plan.items)) claimTexts(box);
    else this.setItems(box, plan.items);
  }

  private setItems(paragraph: Box, items: readonly InlineItem[]): void {
    const old = paragraph.items;
    releaseTexts(paragraph);
    for (const item of old) if (item.type !== 'text') item.box.holders?.delete(paragraph);
    for (const item of items) {
      if (item.type === 'text' || item.type === 'close') continue;
      if (item.box.kind === 'inline') item.box.addHolder(paragraph);
      else this.adopt(paragraph, item.box);
    }
    if (old.length > 0) {
      const kept = new Set(items.map((item) => item.type !== 'text' && item.box));
      for (const item of old) if (item.type !== 'text' && item.box.parent === paragraph && !kept.has(item.box)) this.release(item.box);
    }
    paragraph.items = items;
    claimTexts(paragraph);
    paragraph.prepared = null;
    this.markIfLaidOut(paragraph);
  }

  private adopt(parent: Box, box: Box): void {
    const former = box.parent;
    if (former === parent) return;
    if (former?.children.lists(box)) {
      const next = former.children.after(box);
      former.children.remove(box);
      this.checkFirstLine(next);
      this.markIfLaidOut(former);
    }
    // A box's role, and so its layout, depends on the kind of its parent.
    if (former?.kind !== 'paragraph' || parent.kind !== 'paragraph') forgetLayout(box);
    box.parent = parent;
  }

  private checkFirstLine(from: Box | null): void {
    const paragraph = leadingParagraph(from);
    if (paragraph && startsDifferently(paragraph)) this.dirty.markContentChanged(paragraph);
  }

  private markIfLaidOut(box: Box): void {
    if (box.parent || box.kind === 'viewport') this.dirty.markContentChanged(box);
  }
}

function fulfils(box: Box, plan: Plan): boolean {
  return plan instanceof Box ? box === plan : plan.items !== null && box.kind === 'paragraph' && sameItems(box.items, plan.items);
}

function sameItems(a: readonly InlineItem[], b: readonly InlineItem[]): boolean {
  return a.length === b.length && a.every((item, index) => sameItem(item, b[index]));
}

function sameItem(a: InlineItem, b: InlineItem): boolean {
  if (a.type === 'text') return b.type === 'text' && a.node === b.node && a.text === b.text;
  return a.type === b.type && a.box === b.box && ('isSplit' in a && a.isSplit) === ('isSplit' in b && b.isSplit);
}
