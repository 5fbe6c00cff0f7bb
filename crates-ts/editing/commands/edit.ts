import { Boundary, type Element, type Node, type Text, isElement, isText } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { Passage, type Span } from '../text/passage.ts';
import { type Stop, stopAt } from '../text/stop.ts';
import type { Change } from './history.ts';

/** One edit of an editing host: the changes that it makes to the DOM, and the span that it works on, which follows them. */
export class Edit implements Span {
  readonly host: Element;
  readonly changes: Change[] = [];
  start: Boundary;
  end: Boundary;
  /** What was moved or made has no style until this is called. */
  readonly updateStyle: () => void;

  constructor(host: Element, { start, end }: Span, updateStyle: () => void) {
    this.host = host;
    this.start = start;
    this.end = end;
    this.updateStyle = updateStyle;
  }

  stopAt(boundary: Boundary): Stop {
    this.updateStyle();
    return stopAt(boundary, this.host);
  }

  passageAround(boundary: Boundary): Passage {
    this.updateStyle();
    return Passage.around(boundary, this.host);
  }

  collapseTo(boundary: Boundary): void {
    this.start = this.end = boundary;
  }

  create(localName: string): Element {
    return this.host.nodeDocument.createElement(localName);
  }

  /** A copy without children, and without the id, which must stay unique. */
  copyOf(element: Element): Element {
    const copy = element.cloneNode();
    copy.removeAttribute('id');
    return copy;
  }

  replaceText(node: Text, offset: number, count: number, text: string): void {
    const old = node.data.slice(offset, offset + count);
    if (old === text) return;
    const swap = (from: string, to: string): boolean => {
      const fits = offset <= node.length && node.data.startsWith(from, offset);
      if (fits) node.replaceData(offset, from.length, to);
      return fits;
    };
    this.follow((boundary) => boundary.withDataReplaced(node, offset, old.length, text.length));
    this.perform({ redo: () => swap(old, text), undo: () => swap(text, old) });
  }

  /** Inserts a node, or moves it with the boundaries that are in it. */
  insert(node: Node, parent: Node, next: Node | null): void {
    if (node !== next) this.place(node, parent, next);
  }

  remove(node: Node): void {
    if (!node.parentNode) return;
    this.follow((boundary) => boundary.withoutNode(node));
    this.place(node, null, null);
  }

  /** Moves `first` and its later siblings, up to `stop`. */
  moveSiblings(first: Node | null, stop: Node | null, parent: Node, next: Node | null): void {
    const nodes: Node[] = [];
    for (let node = first; node && node !== stop; node = node.nextSibling) nodes.push(node);
    for (const node of nodes) this.insert(node, parent, next);
  }

  /** Puts the children from `first` up to `stop` in a new element, with the boundaries among them. */
  wrapSiblings(parent: Node, first: Node | null, stop: Node | null, wrapper: Element): void {
    const inside = (boundary: Boundary): Boundary | null => {
      let node = first;
      while (node !== boundary.childAfter && node && node !== stop) node = node.nextSibling;
      if (boundary.node !== parent || node !== boundary.childAfter) return null;
      return node === first ? Boundary.startOf(wrapper) : boundary;
    };
    const held = [inside(this.start), inside(this.end)];
    this.insert(wrapper, parent, stop);
    this.moveSiblings(first === stop ? null : first, wrapper, wrapper, null);
    const [start, end] = held.map((boundary) => (boundary?.childBefore ? Boundary.after(boundary.childBefore) : boundary));
    this.start = start ?? this.start;
    this.end = end ?? this.end;
  }

  unwrap(element: Element): void {
    this.moveSiblings(element.firstChild, null, element.parentNode as Node, element);
    this.remove(element);
  }

  /** Null removes it. */
  setAttribute(element: Element, name: string, value: string | null): void {
    const old = element.getAttribute(name);
    const set = (to: string | null): boolean => {
      if (to === null) element.removeAttribute(name);
      else element.setAttribute(name, to);
      return true;
    };
    this.perform({ redo: () => set(value), undo: () => set(old) });
  }

  /** Splits what holds a boundary, up to a child of `ancestor`, leaving nothing empty. Gives the child after the cut. */
  splitUpTo(boundary: Boundary, ancestor: Node): Node | null {
    let { node: parent, childAfter: next } = boundary;
    if (!isElement(parent)) {
      next = isText(parent) ? this.splitText(parent, boundary.textOffset) : parent;
      parent = parent.parentNode as Node;
    }
    for (; parent !== ancestor; parent = parent.parentNode as Node) {
      if (next && next !== parent.firstChild) {
        const copy = this.copyOf(parent as Element);
        this.insert(copy, parent.parentNode as Node, parent.nextSibling);
        this.moveSiblings(next, null, copy, null);
      }
      next = next && next === parent.firstChild ? parent : parent.nextSibling;
    }
    return next;
  }

  /** Makes one text node of this and its next sibling, if both are text. */
  joinText(node: Node | null): void {
    const next = node?.nextSibling ?? null;
    if (!isText(node) || !isText(next)) return;
    const { length } = node;
    this.replaceText(node, length, 0, next.data);
    this.follow((boundary) => boundary.withTextJoined(node, length, next));
    this.remove(next);
  }

  private splitText(node: Text, offset: number): Node | null {
    if (offset >= node.length) return node.nextSibling;
    if (offset === 0) return node;
    const rest = node.nodeDocument.createTextNode(node.data.slice(offset));
    this.insert(rest, node.parentNode as Node, node.nextSibling);
    this.follow((boundary) => boundary.withTextSplit(node, offset, rest));
    this.replaceText(node, offset, rest.length, '');
    return rest;
  }

  private place(node: Node, parent: Node | null, next: Node | null): void {
    const { parentNode: oldParent, nextSibling: oldNext } = node;
    const move = (from: Node | null, to: Node | null, before: Node | null): boolean => {
      if (node.parentNode !== from || (before && before.parentNode !== to) || node.contains(to)) return false;
      if (to) to.insertBefore(node, before);
      else from?.removeChild(node);
      return true;
    };
    this.follow((boundary) => (boundary.childBefore === node ? Boundary.before(node) : boundary));
    this.perform({ redo: () => move(oldParent, parent, next), undo: () => move(parent, oldParent, oldNext) });
  }

  private perform(change: Change): void {
    this.host.nodeDocument.perf.add(Counter.EditNodesVisited);
    if (change.redo()) this.changes.push(change);
  }

  private follow(move: (boundary: Boundary) => Boundary): void {
    this.start = move(this.start);
    this.end = move(this.end);
  }
}
