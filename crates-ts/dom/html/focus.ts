// https://html.spec.whatwg.org/#focus
import { ElementState } from '../element-state.ts';
import { fireEvent } from '../events/event-target.ts';
import { FocusEvent } from '../events/ui-events.ts';
import { HTML_NAMESPACE } from '../names.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { flatParent } from '../tree/flat-tree.ts';
import type { Node } from '../tree/node.ts';
import { findHtmlChild, isElement, isHtmlElement } from '../tree/traversal.ts';
import { parseInteger } from './reflection.ts';

const CAN_BE_DISABLED = new Set(['button', 'input', 'select', 'textarea', 'fieldset', 'optgroup', 'option']);

/** https://html.spec.whatwg.org/#concept-element-disabled */
export function isActuallyDisabled(element: Element): boolean {
  if (element.namespaceURI !== HTML_NAMESPACE || !CAN_BE_DISABLED.has(element.localName)) return false;
  if (element.hasAttribute('disabled')) return true;
  if (element.localName === 'optgroup') return false;
  const parent = element.parentElement;
  if (element.localName === 'option') return parent !== null && isHtmlElement(parent, 'optgroup') && parent.hasAttribute('disabled');
  for (let child = element, above = parent; above; child = above, above = above.parentElement) {
    if (!isHtmlElement(above, 'fieldset') || !above.hasAttribute('disabled')) continue;
    if (child.localName !== 'legend' || child !== findHtmlChild(above, 'legend')) return true;
  }
  return false;
}

export function isFocusableByDefault(element: Element): boolean {
  if (element.namespaceURI !== HTML_NAMESPACE) return false;
  switch (element.localName) {
    case 'a': return element.hasAttribute('href');
    case 'summary': return isHtmlElement(element.parentNode, 'details') && findHtmlChild(element.parentNode, 'summary') === element;
    case 'button': case 'input': case 'select': case 'textarea': return true;
    default: return /^(?:|true|plaintext-only)$/i.test(element.getAttribute('contenteditable') ?? 'false');
  }
}

/** https://html.spec.whatwg.org/#focusable-area */
export function isFocusable(element: Element): boolean {
  const takesFocus = isFocusableByDefault(element) || parseInteger(element.getAttribute('tabindex')) !== null;
  if (!takesFocus || !element.isConnected || isActuallyDisabled(element)) return false;
  return !flatAncestors(element).some((each) => each.hasAttribute('inert')) && element.getClientRects().length > 0;
}

/** Begins with the element itself. */
function flatAncestors(element: Element | null): Element[] {
  const ancestors: Element[] = [];
  for (let node: Node | null = element; isElement(node); node = flatParent(node)) ancestors.push(node);
  return ancestors;
}

/** Moves the focus and its states, without events. */
export function setFocusedElement(document: Document, element: Element | null, isVisible = true): void {
  const old = document.focusedElement;
  const within = new Set(flatAncestors(element));
  document.focusedElement = element;
  old?.setState(ElementState.Focus, false);
  old?.setState(ElementState.FocusVisible, false);
  for (const ancestor of flatAncestors(old)) ancestor.setState(ElementState.FocusWithin, within.has(ancestor));
  element?.setState(ElementState.Focus, true);
  element?.setState(ElementState.FocusVisible, isVisible);
  for (const ancestor of within) ancestor.setState(ElementState.FocusWithin, true);
}

/** https://html.spec.whatwg.org/#focus-update-steps */
export function moveFocus(document: Document, element: Element | null, isVisible = true): void {
  const old = document.focusedElement;
  if (old === element) return;
  const fire = (target: Element, type: string, bubbles: boolean, relatedTarget: Element | null): boolean =>
    fireEvent(target, new FocusEvent(type, { bubbles, composed: true, relatedTarget, view: document.defaultView }));
  if (old) {
    setFocusedElement(document, null);
    fire(old, 'blur', false, element);
    fire(old, 'focusout', true, element);
  }
  // A listener may have moved the focus itself, or removed the element.
  if (!element?.isConnected || document.focusedElement) return;
  setFocusedElement(document, element, isVisible);
  fire(element, 'focus', false, old);
  fire(element, 'focusin', true, old);
}
