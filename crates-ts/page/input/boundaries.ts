import {
  type Element, ElementState, HTMLLabelElement, type Node, flatAncestors, flatParent, isElement, isShadowRoot,
} from '../../dom/index.ts';
import type { PointerEvents } from './pointer-events.ts';

const CROSSINGS = [
  { out: 'pointerout', leave: 'pointerleave', over: 'pointerover', enter: 'pointerenter' },
  { out: 'mouseout', leave: 'mouseleave', over: 'mouseover', enter: 'mouseenter' },
];

const isInternal = ({ treeScope }: Node): boolean => isShadowRoot(treeScope) && treeScope.isInternal;

/** Programs never see the parts of a control. A default summary is the exception, as its click opens its `details`. */
export function eventTargetOf(element: Element): Element {
  for (let node: Node | null = element; node; node = flatParent(node)) {
    if (isElement(node) && (!isInternal(node) || node.localName === 'summary')) return node;
  }
  return element;
}

/** Those of `chain` that `other` lacks. Both end with their outermost nodes, which they mostly share. */
function missingFrom<Item>(chain: readonly Item[], other: readonly Item[]): Item[] {
  let own = chain.length;
  let others = other.length;
  while (own > 0 && others > 0 && chain[own - 1] === other[others - 1]) {
    own--;
    others--;
  }
  if (own === 0) return [];
  const unshared = new Set(other.slice(0, others));
  return chain.slice(0, own).filter((item) => !unshared.has(item));
}

/** Keeps `:hover` or `:active` on one element, its ancestors, and the controls of the labels among them. */
export class StateChain {
  private elements: readonly Element[] = [];

  constructor(private readonly flag: ElementState) {}

  moveTo(element: Element | null): void {
    const next = flatAncestors(element);
    for (let index = 0; index < next.length; index++) {
      const each = next[index];
      const control = each.localName === 'label' && each instanceof HTMLLabelElement && each.control;
      if (control && !next.includes(control)) next.push(control);
    }
    for (const each of missingFrom(this.elements, next)) each.setStateFlag(this.flag, false);
    for (const each of missingFrom(next, this.elements)) each.setStateFlag(this.flag, true);
    this.elements = next;
  }
}

/** What the pointer is over, and the events of its coming and going. https://w3c.github.io/uievents/#events-mouseevent-event-order */
export class Boundaries {
  private readonly hover = new StateChain(ElementState.Hover);
  private target: Element | null = null;
  /** Innermost first, ending with the document. */
  private entered: readonly Node[] = [];

  constructor(private readonly events: PointerEvents, private readonly canHover = true) {}

  /** `hovered` may be a part of `target`. */
  crossTo(target: Element | null, hovered: Element | null): void {
    if (this.canHover) this.hover.moveTo(hovered);
    const from = this.target?.isConnected ? this.target : null;
    const next: Node[] = flatAncestors(target).filter((each) => !isInternal(each));
    if (target) next.push(target.nodeDocument);
    const left = missingFrom(this.entered, next);
    const reached = missingFrom(next, this.entered).reverse();
    this.target = target;
    this.entered = next;
    if (from === target && left.length + reached.length === 0) return;
    for (const { out, leave, over, enter } of CROSSINGS) {
      if (from !== target) this.fire(out, from, target);
      for (const node of left) this.fire(leave, node, target);
      if (from !== target) this.fire(over, target, from);
      for (const node of reached) this.fire(enter, node, from);
    }
  }

  private fire(type: string, node: Node | null, relatedTarget: Node | null): void {
    if (node?.isConnected) this.events.fire(type, node, { relatedTarget });
  }
}
