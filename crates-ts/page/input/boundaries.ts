import { type Element, ElementState, HTMLLabelElement, type Node, flatAncestors, isShadowRoot } from '../../dom/index.ts';
import type { PointerEvents } from './pointer-events.ts';

const isInternal = ({ treeScope }: Node): boolean => isShadowRoot(treeScope) && treeScope.isInternal;

/** Programs never see the parts of a control. A default summary is the exception, as its click opens its `details`. */
export function eventTargetOf(element: Element): Element {
  return flatAncestors(element).find((each) => !isInternal(each) || each.localName === 'summary') ?? element;
}

/** Keeps `:hover` or `:active` on one element, its ancestors, and the controls of the labels among them. */
export class StateChain {
  private elements: ReadonlySet<Element> = new Set();

  constructor(private readonly flag: ElementState) {}

  moveTo(element: Element | null): void {
    const next = new Set(flatAncestors(element));
    for (const each of next) {
      const control = each instanceof HTMLLabelElement && each.control;
      if (control) next.add(control);
    }
    for (const each of this.elements) if (!next.has(each)) each.setStateFlag(this.flag, false);
    for (const each of next) each.setStateFlag(this.flag, true);
    this.elements = next;
  }
}

/** What the pointer is over, and the events of its coming and going. https://w3c.github.io/uievents/#events-mouseevent-event-order */
export class Boundaries {
  private readonly hover = new StateChain(ElementState.Hover);
  private target: Element | null = null;
  /** Innermost first, ending with the document. */
  private entered: readonly Node[] = [];

  constructor(private readonly events: PointerEvents) {}

  /** `hovered` may be a part of `target`. */
  crossTo(target: Element | null, hovered: Element | null): void {
    this.hover.moveTo(hovered);
    const [from, old] = [this.target?.isConnected ? this.target : null, this.entered];
    const next: Node[] = target ? [...flatAncestors(target).filter((each) => !isInternal(each)), target.nodeDocument] : [];
    this.target = target;
    this.entered = next;
    const [wasIn, isIn] = [new Set(old), new Set(next)];
    const left = old.filter((node) => !isIn.has(node));
    const reached = next.filter((node) => !wasIn.has(node)).reverse();
    for (const device of ['pointer', 'mouse']) {
      const fire = (name: string, node: Node | null, relatedTarget: Node | null): void => {
        if (node?.isConnected) this.events.fire(device + name, node, { relatedTarget });
      };
      if (from !== target) fire('out', from, target);
      for (const node of left) fire('leave', node, target);
      if (from !== target) fire('over', target, from);
      for (const node of reached) fire('enter', node, from);
    }
  }
}
