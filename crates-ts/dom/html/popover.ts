// https://html.spec.whatwg.org/#the-popover-attribute
import { ElementState } from '../element-state.ts';
import { asciiLowercase } from '../names.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { flatAncestors } from '../tree/flat-tree.ts';
import { isHtmlElement } from '../tree/traversal.ts';
import { autofocusTargetIn, focusElement, isActuallyDisabled, isFocusable } from './focus.ts';
import { fireBeforeToggle, queueToggle } from './toggle.ts';

interface Showing {
  invoker: Element | null;
  /** The popover that holds it or its invoker, and stays open beneath it. */
  readonly parent: Element | null;
  readonly previousFocus: Element | null;
}

const showings = new WeakMap<Element, Showing>();
const beingToggled = new Set<Element>();

export const isPopoverOpen = (element: Element): boolean => (element.stateFlags & ElementState.PopoverOpen) !== 0;

export function popoverKind(text: string | null): 'auto' | 'hint' | 'manual' | null {
  if (text === null) return null;
  const kind = asciiLowercase(text) || 'auto';
  return kind === 'auto' || kind === 'hint' ? kind : 'manual';
}

const kindOf = (element: Element): string | null => popoverKind(element.getAttribute('popover'));
const showingOf = (element: Element): Showing | undefined => (isPopoverOpen(element) ? showings.get(element) : undefined);

export const closesByItself = (element: Element): boolean => isPopoverOpen(element) && kindOf(element) !== 'manual';

/** The button that showed an open popover. */
export function invokerOf(popover: Element): Element | null {
  const invoker = showingOf(popover)?.invoker;
  return invoker?.isConnected ? invoker : null;
}

function commandedId(button: Element): string | null {
  const worksPopover = button.localName === 'button' && /-popover$/i.test(button.getAttribute('command') ?? '');
  return worksPopover ? button.getAttribute('commandfor') : null;
}

/** https://html.spec.whatwg.org/#popover-target-element */
export function popoverTargetOf(button: Element): Element | null {
  const isButton = isHtmlElement(button, 'button') || isHtmlElement(button, 'input');
  const id = isButton ? (button.getAttribute('popovertarget') ?? commandedId(button)) : null;
  const target = id === null || isActuallyDisabled(button) ? null : button.treeScope?.ids.get(id);
  return target && kindOf(target) !== null ? target : null;
}

/** https://html.spec.whatwg.org/#popover-target-attribute-activation-behavior */
export function workPopoverTarget(button: Element): void {
  const target = popoverTargetOf(button);
  if (target) commandPopover(target, asciiLowercase(button.getAttribute('popovertargetaction') ?? ''), button);
}

/** Any action but `show` and `hide` toggles. */
export function commandPopover(popover: Element, action: string, button: Element): void {
  if (kindOf(popover) === null || popover.stateFlags & ElementState.Modal) return;
  if (!isPopoverOpen(popover) && action !== 'hide') showPopover(popover, button);
  else if (action !== 'show') hidePopover(popover);
}

/** The topmost of the self-closing popovers among some elements. */
export function topmostPopover(document: Document, elements: readonly (Element | null)[]): Element | null {
  return document.topLayer.findLast((each) => closesByItself(each) && elements.includes(each)) ?? null;
}

/** Closes the self-closing popovers, or those of one kind, but for `kept` and those that it rests on. */
export function hidePopoversExcept(document: Document, kept: Element | null, kind?: 'hint'): void {
  const stack = new Set<Element>();
  for (let each = kept; each && !stack.has(each); each = showingOf(each)?.parent ?? null) stack.add(each);
  for (const each of document.topLayer.toReversed()) {
    if (closesByItself(each) && !stack.has(each) && (!kind || kindOf(each) === kind)) hidePopover(each, false);
  }
}

/** https://html.spec.whatwg.org/#show-popover */
export function showPopover(element: Element, source: Element | null): void {
  if (isPopoverOpen(element)) return;
  if (!element.isConnected || element.stateFlags & ElementState.Modal) {
    throw new DOMException('a popover must be in the document, and no modal dialog, to be shown', 'InvalidStateError');
  }
  const document = element.nodeDocument;
  if (!announce(element, true)) return;
  const kind = kindOf(element);
  const parent = kind === 'manual' ? null : topmostPopover(document, [...flatAncestors(element), ...flatAncestors(source)]);
  if (kind !== 'manual') hidePopoversExcept(document, parent, kind === 'hint' ? kind : undefined);
  if (!element.isConnected || kind === null || element.stateFlags & ElementState.Modal) return;
  const returnsFocus = kind !== 'manual' && !document.topLayer.some(closesByItself);
  const invoker = source && isFocusable(source) && !flatAncestors(source).includes(element) ? source : null;
  showings.set(element, { invoker, parent, previousFocus: returnsFocus ? document.focusedElement : null });
  setOpen(element, true);
  const target = autofocusTargetIn(element);
  if (target) focusElement(target);
}

/** https://html.spec.whatwg.org/#hide-popover-algorithm */
export function hidePopover(element: Element, returnsFocus = true): void {
  const document = element.nodeDocument;
  if (!isPopoverOpen(element)) return;
  for (const other of document.topLayer.toReversed()) if (showingOf(other)?.parent === element) hidePopover(other, returnsFocus);
  if (!announce(element, false) || !isPopoverOpen(element)) return;
  for (const showing of document.topLayer.map(showingOf)) {
    if (showing && flatAncestors(showing.invoker).includes(element)) showing.invoker = null;
  }
  const previous = showingOf(element)?.previousFocus;
  showings.delete(element);
  setOpen(element, false);
  if (returnsFocus && previous && element.stateFlags & ElementState.FocusWithin) focusElement(previous, { preventScroll: true });
}

/** False if a listener forbade the change, or if this is a listener's own call. */
function announce(element: Element, opens: boolean): boolean {
  if (beingToggled.has(element)) return false;
  beingToggled.add(element);
  const isAllowed = fireBeforeToggle(element, opens);
  beingToggled.delete(element);
  return isAllowed;
}

function setOpen(element: Element, isOpen: boolean): void {
  element.setStateFlag(ElementState.PopoverOpen, isOpen);
  element.nodeDocument.setInTopLayer(element, isOpen);
  queueToggle(element, isOpen);
}
