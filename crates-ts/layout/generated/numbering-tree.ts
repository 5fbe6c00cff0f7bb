import { flatParent, type Node, nextFlatSibling, previousFlatSibling } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { SCROLL_BUTTONS } from '../../style/index.ts';
import { type NumberingState, START_STATE } from './numbering-state.ts';

/** Those that come before an element's children, in order. */
export const LEADING_PSEUDOS = ['marker', 'scroll-marker', ...SCROLL_BUTTONS, 'before'] as const;

export type GeneratedPseudo = (typeof LEADING_PSEUDOS)[number] | 'after' | 'scroll-marker-group';

/** What a pseudo-element found when it was last numbered, and the text that came of it. */
export interface Reading {
  readonly state: NumberingState;
  readonly text: string;
}

export class NumberingEntry {
  previous: NumberingEntry | null = null;
  next: NumberingEntry | null = null;
  firstChild: NumberingEntry | null = null;
  lastChild: NumberingEntry | null = null;
  isDirty = false;
  readonly dirtyChildren = new Set<NumberingEntry>();
  /** For a list, and for the document: whether something reads its items' ordinals. Only then do they have entries. */
  isNumbered = false;
  incoming = START_STATE;
  outgoing = START_STATE;
  readings: Partial<Record<GeneratedPseudo, Reading>> = {};

  constructor(readonly node: Node, readonly parent: NumberingEntry | null) {}

  markDirty(): void {
    for (let entry: NumberingEntry | null = this; entry !== null && !entry.isDirty; entry = entry.parent) {
      entry.isDirty = true;
      entry.parent?.dirtyChildren.add(entry);
    }
  }
}

/** The elements that change or read a counter or a quote, with their ancestors, in the order of the flat tree. */
export class NumberingTree {
  readonly root: NumberingEntry;
  private readonly entries = new Map<Node, NumberingEntry>();

  constructor(document: Node, private readonly perf: PerfCounters) {
    this.root = new NumberingEntry(document, null);
    this.entries.set(document, this.root);
  }

  find(node: Node): NumberingEntry | undefined {
    return this.entries.get(node);
  }

  /** The node must be in the flat tree. */
  enrol(node: Node): NumberingEntry {
    let entry = this.entries.get(node);
    if (entry !== undefined) return entry;
    const parent = this.enrol(flatParent(node) as Node);
    entry = new NumberingEntry(node, parent);
    const previous = this.entryBefore(node, parent);
    this.link(parent, entry, previous === null ? parent.firstChild : previous.next);
    this.link(parent, previous, entry);
    this.entries.set(node, entry);
    entry.markDirty();
    return entry;
  }

  /** Drops the node's entry, if it has one, with those below it. */
  remove(node: Node): void {
    const entry = this.entries.get(node);
    if (!entry?.parent) return;
    const { parent, previous, next } = entry;
    this.link(parent, previous, next);
    parent.dirtyChildren.delete(entry);
    (next ?? parent).markDirty();
    const pending = [entry];
    for (let dropped = pending.pop(); dropped; dropped = pending.pop()) {
      this.perf.add(Counter.BoxNodesVisited);
      this.entries.delete(dropped.node);
      for (let child = dropped.firstChild; child; child = child.next) pending.push(child);
    }
  }

  private link(parent: NumberingEntry, first: NumberingEntry | null, second: NumberingEntry | null): void {
    if (first === null) parent.firstChild = second;
    else first.next = second;
    if (second === null) parent.lastChild = first;
    else second.previous = first;
  }

  /** Looks both ways, so that the cost is the distance to the nearest sibling that has an entry, or to an end. */
  private entryBefore(node: Node, parent: NumberingEntry): NumberingEntry | null {
    if (parent.firstChild === null) return null;
    let before = previousFlatSibling(node);
    let after = nextFlatSibling(node);
    for (; before !== null && after !== null; before = previousFlatSibling(before), after = nextFlatSibling(after)) {
      this.perf.add(Counter.BoxNodesVisited);
      const [earlier, later] = [this.entries.get(before), this.entries.get(after)];
      if (earlier?.parent === parent) return earlier;
      if (later?.parent === parent) return later.previous;
    }
    return before === null ? null : parent.lastChild;
  }
}
