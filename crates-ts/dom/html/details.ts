import type { Event } from '../events/event.ts';
import type { Activation } from '../events/event-target.ts';
import { Element } from '../tree/element.ts';
import type { Node } from '../tree/node.ts';
import { findHtmlChild } from '../tree/traversal.ts';
import { isFocusableByDefault } from './focus.ts';
import { HTMLElement } from './html-element.ts';
import { BOOLEAN, reflect, type Reflected, STRING } from './reflection.ts';
import { queueToggle } from './toggle.ts';

const ATTRIBUTES = { name: STRING, open: BOOLEAN };

/** The one that last opened under each name, by tree scope. It may since have closed. */
const lastOpened = new WeakMap<Node, Map<string, HTMLDetailsElement>>();

export interface HTMLDetailsElement extends Reflected<typeof ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-details-element */
export class HTMLDetailsElement extends HTMLElement {
  /** Takes it out of `lastOpened`. */
  private leaveGroup: (() => void) | null = null;

  override disconnectedSteps(): void {
    this.leaveGroup?.();
    this.keepGroupExclusive(false);
  }

  override connectedSteps(): void {
    this.keepGroupExclusive(false);
  }

  /** A click on its summary toggles it, unless something interactive lies between. */
  override beginActivation({ path }: Event): Activation | null {
    const inner = path?.slice(0, path.indexOf(this)).find((node) => node instanceof Element && isFocusableByDefault(node));
    const isSummary = inner instanceof Element && (inner === findHtmlChild(this, 'summary') || inner.treeScope === this.attachedShadow);
    return isSummary ? { run: () => void this.toggleAttribute('open') } : null;
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    const isToggled = name === 'open' && (oldValue === null || value === null);
    if (isToggled && this.isConnected) queueToggle(this, value !== null);
    if (isToggled || name === 'name') this.keepGroupExclusive(isToggled);
  }

  /** Of two that are open under one name, this one stays open only if it has just been opened. */
  private keepGroupExclusive(wins: boolean): void {
    const { name, treeScope } = this;
    if (name === '' || !this.open || !treeScope) return;
    const named = lastOpened.get(treeScope) ?? new Map<string, HTMLDetailsElement>();
    const other = named.get(name);
    const rival = other !== this && other?.open && other.name === name && other.treeScope === treeScope ? other : null;
    if (rival) (wins ? rival : this).open = false;
    if (!this.open) return;
    this.leaveGroup?.();
    lastOpened.set(treeScope, named.set(name, this));
    this.leaveGroup = (): void => void (named.get(name) === this && named.delete(name));
  }
}
reflect(HTMLDetailsElement.prototype, ATTRIBUTES);
