import { Event } from '../events/event.ts';
import { fireEvent } from '../events/event-target.ts';
import type { Element } from '../tree/element.ts';
import { lastFlatChild, previousFlatSibling } from '../tree/flat-tree.ts';
import type { Node } from '../tree/node.ts';
import { reassignSlots } from '../tree/slots.ts';
import { isElement, isShadowRoot, isText } from '../tree/traversal.ts';
import { HTMLElement } from './html-element.ts';

/** https://html.spec.whatwg.org/#the-slot-element */
export class HTMLSlotElement extends HTMLElement {
  firstAssigned: Node | null = null;
  lastAssigned: Node | null = null;
  private isChangeSignalled = false;

  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(value: string) {
    this.setAttribute('name', value);
  }

  assignedNodes(options?: { flatten?: boolean }): Node[] {
    const nodes: Node[] = [];
    if (!options?.flatten || !isShadowRoot(this.treeScope)) {
      for (let node = this.firstAssigned; node; node = node.slotLink?.next ?? null) nodes.push(node);
      return nodes;
    }
    const pending: Node[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node instanceof HTMLSlotElement && isShadowRoot(node.treeScope)) {
        for (let child = lastFlatChild(node); child; child = previousFlatSibling(child)) pending.push(child);
      } else if (isElement(node) || isText(node)) nodes.push(node);
    }
    return nodes;
  }

  assignedElements(options?: { flatten?: boolean }): Element[] {
    return this.assignedNodes(options).filter(isElement);
  }

  /** https://dom.spec.whatwg.org/#signal-a-slot-change */
  assignedNodesChanged(): void {
    if (this.isConnected) for (const observer of this.nodeDocument.observers) observer.flatChildrenChanged(this);
    if (this.isChangeSignalled || (isShadowRoot(this.treeScope) && this.treeScope.isInternal)) return;
    this.isChangeSignalled = true;
    queueMicrotask(() => {
      this.isChangeSignalled = false;
      fireEvent(this, new Event('slotchange', { bubbles: true }));
    });
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'name' && isShadowRoot(this.treeScope)) reassignSlots(this.treeScope);
  }
}
