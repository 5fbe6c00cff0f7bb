import {
  type Document, type Element, type Node, firstFlatChild, flatParent, isElement, isShadowRoot, nextFlatSibling,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { DocumentEnvironment } from './environment.ts';
import { Dirt, NodeStyle, dataOf } from './node-style.ts';
import { Readers } from './readers.ts';

export class DocumentStyle extends NodeStyle {
  constructor(document: Document, readonly environment: DocumentEnvironment) {
    super(document, null);
  }
}

/** Keeps a `NodeStyle` for each element that needs a style, and the lists of those that have work. */
export class StyleTree {
  readonly root: DocumentStyle;
  readonly readers: Readers;
  /** Hears of each element that loses its style. */
  onForget: (element: Element) => void = () => {};
  private readonly perf: PerfCounters;

  constructor(document: Document, environment: DocumentEnvironment) {
    this.perf = document.perf;
    this.root = document.styleData = new DocumentStyle(document, environment);
    this.readers = new Readers(this.root, this.perf);
    if (document.documentElement) this.create(document.documentElement, this.root).enlist();
  }

  get hasWork(): boolean {
    return this.root.dirtyChildren !== null;
  }

  /** Every change that asks for a restyle comes through here. */
  mark(data: NodeStyle | null, dirt: Dirt): void {
    if (!data || data.dirt >= dirt) return;
    this.perf.add(Counter.StyleInvalidations);
    data.dirt = dirt;
    data.enlist();
  }

  create(element: Element, parent: NodeStyle): NodeStyle {
    const data = (element.styleData = new NodeStyle(element, parent));
    data.dirt = Dirt.Subtree;
    return data;
  }

  /** For an element that has entered the flat tree. */
  add(element: Element): void {
    const parent = dataOf(flatParent(element));
    if (!parent?.stylesChildren || dataOf(element)) return;
    this.perf.add(Counter.StyleInvalidations);
    this.create(element, parent).enlist();
  }

  drop(data: NodeStyle): void {
    this.dropChildren(data);
    this.forget(data);
  }

  dropChildren(data: NodeStyle): void {
    data.dirtyChildren = null;
    data.everyDescendant((descendant) => this.forget(descendant));
  }

  /** After a host or a slot has been given other children in the flat tree. */
  reconcile(parent: Element): void {
    const { treeScope } = parent;
    this.dropDisplaced(parent);
    if (!parent.attachedShadow && isShadowRoot(treeScope)) this.dropDisplaced(treeScope.host);
    for (let child = firstFlatChild(parent); child; child = nextFlatSibling(child)) if (isElement(child)) this.add(child);
  }

  private dropDisplaced(parent: Node): void {
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      const data = dataOf(child);
      if (isElement(child)) this.perf.add(Counter.StyleNodesVisited);
      if (data && data.parent!.node !== flatParent(child)) this.drop(data);
    }
  }

  private forget(data: NodeStyle): true {
    this.perf.add(Counter.StyleNodesVisited);
    this.readers.forget(data);
    data.parent = null;
    data.node.styleData = null;
    this.onForget(data.element);
    return true;
  }
}
