import { RinchError } from '../../diagnostics/index.ts';
import { type Element, Node, SVG_NAMESPACE, type Text } from '../../dom/index.ts';
import { Scope, currentScope } from '../reactive/scope.ts';
import { batch, effect, untrack } from '../reactive/signals.ts';
import { bindProps } from './bind-props.ts';
import { type Child, type Component, View } from './view.ts';

/** Sibling nodes that change over time. They end in a text node that never leaves, and that holds the content when it is only text. */
export class Region {
  content: Built = [];
  readonly anchor: Text;

  constructor(parent: Element, before: Node | null) {
    this.anchor = parent.insertBefore(parent.nodeDocument.createTextNode(''), before);
  }
}

export type Built = Node | Region | readonly Built[];

/** What a component returns to build its own nodes, as `For` does. */
export class CustomView extends View {
  constructor(builder: (parent: Element, before: Node | null) => Built) {
    super('', { builder });
  }
}

export function nodesOf(built: Built, nodes: Node[] = []): Node[] {
  if (built instanceof Node) nodes.push(built);
  else if (built instanceof Region) nodesOf([built.content, built.anchor], nodes);
  else for (const part of built) nodesOf(part, nodes);
  return nodes;
}

export function removeBuilt(built: Built): void {
  for (const node of nodesOf(built)) node.parentNode?.removeChild(node);
}

const isTextual = (child: Child): child is string | number | bigint => ['string', 'number', 'bigint'].includes(typeof child);
const isNothing = (child: Child): child is boolean | null | undefined => child === null || child === undefined || typeof child === 'boolean';

/** Makes the nodes of a child and puts them into `parent`. */
export function build(child: Child, parent: Element, before: Node | null): Built {
  if (isNothing(child)) return [];
  if (isTextual(child)) return parent.insertBefore(parent.nodeDocument.createTextNode(String(child)), before);
  if (typeof child === 'function') return buildRegion(child, parent, before);
  if (child instanceof CustomView) return (child.props.builder as (parent: Element, before: Node | null) => Built)(parent, before);
  if (child instanceof View) return typeof child.type === 'string' ? buildElement(child.type, child, parent, before) : buildComponent(child, parent, before);
  if (Array.isArray(child)) return buildAll(child, parent, before);
  if (!(child instanceof Node)) {
    const given = Object.prototype.toString.call(child);
    throw new RinchError('invalid-view', `<${parent.localName}> cannot show ${given}: give text, a view, an array or a function`);
  }
  const nodes = child.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? [...child.childNodes] : [child];
  parent.insertBefore(child, before);
  return nodes;
}

function buildAll(children: readonly Child[], parent: Element, before: Node | null): Built {
  const built: Built[] = [];
  try {
    for (const child of children) built.push(build(child, parent, before));
  } catch (error) {
    removeBuilt(built);
    throw error;
  }
  return built;
}

function buildElement(tag: string, { props }: View, parent: Element, before: Node | null): Element {
  const document = parent.nodeDocument;
  const isSvg = tag === 'svg' || (parent.namespaceURI === SVG_NAMESPACE && parent.localName !== 'foreignObject');
  const element = isSvg ? document.createElementNS(SVG_NAMESPACE, tag) : document.createElement(tag);
  build(props.children as Child, element, null);
  bindProps(element, props);
  return parent.insertBefore(element, before);
}

function buildComponent({ type, props }: View, parent: Element, before: Node | null): Built {
  return new Scope(Scope.current).run(() => build(untrack(() => (type as Component<object>)(props)), parent, before));
}

function buildRegion(source: () => Child, parent: Element, before: Node | null): Region {
  const region = new Region(parent, before);
  const { anchor } = region;
  effect(() => {
    const child = source();
    removeBuilt(region.content);
    region.content = [];
    const text = isTextual(child) ? String(child) : '';
    if (anchor.data !== text) anchor.data = text;
    if (!isTextual(child)) mounting(() => (region.content = build(child, anchor.parentElement ?? parent, anchor)));
  });
  return region;
}

let pendingMounts: (() => void)[] | null = null;

/** Runs `work`, which builds nodes, and then the `onMount` callbacks of its components, unless a larger build is under way. */
export function mounting<Result>(work: () => Result): Result {
  if (pendingMounts) return untrack(work);
  const callbacks: (() => void)[] = (pendingMounts = []);
  return batch(() => untrack(() => {
    let result;
    try {
      result = work();
    } finally {
      pendingMounts = null;
    }
    for (const callback of callbacks) callback();
    return result;
  }));
}

/** Runs once the component's nodes are in the document: the place to focus or measure them. */
export function onMount(callback: () => void): void {
  const scope = currentScope('onMount()');
  const run = (): void => void (scope.isDisposed || scope.guard(() => scope.run(callback)));
  if (pendingMounts) pendingMounts.push(run);
  else untrack(run);
}
