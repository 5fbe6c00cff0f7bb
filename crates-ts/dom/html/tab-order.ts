// https://html.spec.whatwg.org/#sequential-focus-navigation
import { Counter } from '../../perf/index.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { firstFlatChild, flatParent, lastFlatChild, nextFlatSibling, previousFlatSibling } from '../tree/flat-tree.ts';
import type { Node } from '../tree/node.ts';
import { isElement, isHtmlElement } from '../tree/traversal.ts';
import { isFocusable, tabIndexOf, takesFocusItself } from './focus.ts';
import { HTMLInputElement } from './forms/input.ts';
import { invokerOf } from './popover.ts';

/** What an element adds to the order, in turn. */
enum Share {
  Itself,
  Scope,
  InvokedPopover,
}

/** One stretch of the order yields another in place of running it, so that scopes nested to any depth take no stack. */
interface Stops extends Generator<Element | Stops, void, void> {}

const SHARES = [Share.Itself, Share.Scope, Share.InvokedPopover];

/** The element that Tab or Shift+Tab goes to. Null past either end. */
export function nextTabStop(document: Document, isForward: boolean): Element | null {
  const { focusedElement, input } = document;
  const order = new TabOrder(document, isForward);
  const start = focusedElement ?? input.focusStart;
  if (!start?.isConnected) return firstStop(order.stopsIn(document, null));
  // A starting point that is not the focus lies inside its node, which is therefore behind it.
  return firstStop(order.stopsAfter(start, focusedElement || isForward ? Share.Itself : Share.Scope));
}

/** The first element in `root`, in tree order, that Tab can reach. */
export function firstTabStopIn(root: Element): Element | null {
  const order = new TabOrder(root.nodeDocument, true);
  return order.findIn(root, (element) => order.isStop(element));
}

function firstStop(stops: Stops): Element | null {
  const open = [stops];
  while (open.length > 0) {
    const step = open[open.length - 1].next();
    if (step.done) open.pop();
    else if ('nodeType' in step.value) return step.value;
    else open.push(step.value);
  }
  return null;
}

function first(stops: Iterable<Element>): Element | null {
  const [stop = null] = stops;
  return stop;
}

/** https://html.spec.whatwg.org/#focus-navigation-scope-owner */
const ownsScope = (node: Node): boolean =>
  isElement(node) && (node.attachedShadow !== null || isHtmlElement(node, 'slot') || invokerOf(node) !== null);

/** Positive indexes come first, then all the rest. */
const rankOf = (element: Element): number => tabIndexOf(element) || Number.MAX_SAFE_INTEGER;

class TabOrder {
  private readonly document: Document;
  private readonly isForward: boolean;

  constructor(document: Document, isForward: boolean) {
    this.document = document;
    this.isForward = isForward;
  }

  *stopsAfter(node: Node, share: Share): Stops {
    if (isElement(node)) yield this.stopsOf(node, SHARES.filter((each) => (this.isForward ? each > share : each < share)));
    const invoker = isElement(node) ? invokerOf(node) : null;
    if (invoker) return yield this.stopsAfter(invoker, Share.InvokedPopover);
    let owner = flatParent(node);
    while (isElement(owner) && !ownsScope(owner)) owner = flatParent(owner);
    if (!owner) return yield this.stopsIn(this.document, null);
    yield this.stopsIn(owner, node);
    if (isElement(owner)) yield this.stopsAfter(owner, Share.Scope);
  }

  *stopsIn(owner: Node, from: Node | null): Stops {
    const keepsRank = isElement(from) && this.isRanked(from);
    const start = from && !keepsRank ? first(this.rankedAfter(owner, from)) : (from as Element | null);
    if (from && !start) return;
    if (start && !keepsRank) yield this.stopsOf(start);
    const rank = start ? rankOf(start) : null;
    for (const element of start ? this.rankedAfter(owner, start) : []) if (rankOf(element) === rank) yield this.stopsOf(element);
    if (rank === (this.isForward ? Number.MAX_SAFE_INTEGER : 1)) return;
    const sign = this.isForward ? 1 : -1;
    const later = [...this.rankedAfter(owner, null)].filter((element) => rank === null || sign * (rankOf(element) - rank) > 0);
    for (const element of later.sort((a, b) => sign * (rankOf(a) - rankOf(b)))) yield this.stopsOf(element);
  }

  /** A scroller is a stop only if nothing in it is. */
  isStop(element: Element): boolean {
    if ((tabIndexOf(element) ?? 0) < 0 || !isFocusable(element)) return false;
    if (element instanceof HTMLInputElement && element.group) return element.group.isTabStop(element);
    return takesFocusItself(element) || !firstTabStopIn(element);
  }

  findIn(root: Element, test: (element: Element) => boolean): Element | null {
    for (let node = firstFlatChild(root); node; node = firstFlatChild(node) ?? nextOutside(node, root)) {
      this.document.perf.add(Counter.FocusNodesVisited);
      if (isElement(node) && test(node)) return node;
    }
    return null;
  }

  private *stopsOf(element: Element, shares = SHARES): Stops {
    for (const share of this.isForward ? shares : shares.toReversed()) {
      if (share === Share.Itself && this.isStop(element)) yield element;
      if (share === Share.Scope && ownsScope(element)) yield this.stopsIn(element, null);
      if (share !== Share.InvokedPopover) continue;
      for (const popover of this.document.topLayer) if (invokerOf(popover) === element) yield this.stopsOf(popover);
    }
  }

  private isRanked(element: Element): boolean {
    if ((tabIndexOf(element) ?? 0) < 0 || invokerOf(element)) return false;
    return ownsScope(element) || takesFocusItself(element) || this.document.services.isUserScrollable(element);
  }

  /** The members of a scope that have a place in its order, in tree order or its reverse. */
  private *rankedAfter(owner: Node, from: Node | null): Generator<Element> {
    const step = this.isForward ? nextInScope : previousInScope;
    for (let node = step(from ?? owner, owner); node; node = step(node, owner)) {
      this.document.perf.add(Counter.FocusNodesVisited);
      if (isElement(node) && this.isRanked(node)) yield node;
    }
  }
}

function nextOutside(node: Node, root: Node): Node | null {
  for (let at: Node | null = node; at && at !== root; at = flatParent(at)) {
    const sibling = nextFlatSibling(at);
    if (sibling) return sibling;
  }
  return null;
}

function nextInScope(node: Node, owner: Node): Node | null {
  return (node === owner || !ownsScope(node) ? firstFlatChild(node) : null) ?? nextOutside(node, owner);
}

function previousInScope(node: Node, owner: Node): Node | null {
  let previous = node === owner ? lastFlatChild(owner) : previousFlatSibling(node);
  if (!previous) return node === owner || flatParent(node) === owner ? null : flatParent(node);
  for (let last = lastFlatChild(previous); last && !ownsScope(previous); last = lastFlatChild(previous)) previous = last;
  return previous;
}
