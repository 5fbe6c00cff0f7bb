// https://html.spec.whatwg.org/#focus
import { Counter } from '../../perf/index.ts';
import { ElementState } from '../element-state.ts';
import { fireEvent } from '../events/event-target.ts';
import { FocusEvent } from '../events/ui-events.ts';
import { HTML_NAMESPACE, SVG_NAMESPACE } from '../names.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import { flatAncestors } from '../tree/flat-tree.ts';
import type { ShadowRoot } from '../tree/shadow-root.ts';
import { filterDescendants, findDescendant, findHtmlChild, isHtmlElement, isShadowRoot } from '../tree/traversal.ts';
import { parseInteger } from './reflection.ts';

export interface FocusOptions {
  preventScroll?: boolean;
  focusVisible?: boolean;
}

const UNTYPED_INPUTS = /^(?:button|checkbox|color|file|image|radio|range|reset|submit)$/i;
const CAN_BE_DISABLED = new Set(['button', 'input', 'select', 'textarea', 'fieldset', 'optgroup', 'option']);

/** https://html.spec.whatwg.org/#concept-element-disabled */
export function isActuallyDisabled(element: Element): boolean {
  if (element.namespaceURI !== HTML_NAMESPACE || !CAN_BE_DISABLED.has(element.localName)) return false;
  if (element.attributeValue('disabled') !== null) return true;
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
  if (element.namespaceURI === SVG_NAMESPACE) return element.localName === 'a' && element.hasAttribute('href');
  if (element.namespaceURI !== HTML_NAMESPACE) return false;
  if (element.pseudoName !== null) return element.localName === 'summary';
  switch (element.localName) {
    case 'a': return element.hasAttribute('href');
    case 'summary': return isHtmlElement(element.parentNode, 'details') && findHtmlChild(element.parentNode, 'summary') === element;
    case 'button': case 'input': case 'select': case 'textarea': return true;
    default: return isEditingHost(element);
  }
}

const isEditingHost = (element: Element): boolean => /^(?:|true|plaintext-only)$/i.test(element.getAttribute('contenteditable') ?? 'false');

export const tabIndexOf = (element: Element): number | null => parseInteger(element.getAttribute('tabindex'));

/** By its kind or its `tabindex`, as a click needs. A scroller takes focus only from keys and scripts. */
export function takesFocusItself(element: Element): boolean {
  return isFocusableByDefault(element) || (element.pseudoName === null && tabIndexOf(element) !== null);
}

export const isOpenDialog = (element: Element): boolean => isHtmlElement(element, 'dialog') && element.hasAttribute('open');

/** https://html.spec.whatwg.org/#focusable-area */
export function isFocusable(element: Element): boolean {
  const { services } = element.nodeDocument;
  if (!element.isConnected || isActuallyDisabled(element) || element.attachedShadow?.delegatesFocus) return false;
  const takesFocus = takesFocusItself(element) || isOpenDialog(element) || services.isUserScrollable(element);
  return takesFocus && !isInert(element) && services.isShown(element);
}

/** https://html.spec.whatwg.org/#inert-subtrees */
export function isInert(element: Element): boolean {
  const modal = element.nodeDocument.topLayer.findLast((each) => each.stateFlags & ElementState.Modal);
  for (const ancestor of flatAncestors(element)) {
    if (ancestor.attributeValue('inert') !== null && ancestor.namespaceURI === HTML_NAMESPACE) return true;
    if (ancestor === modal) return false;
  }
  return modal !== undefined;
}

/** The element itself, or the first in it, that has `autofocus` and can take it. */
export function autofocusTargetIn(root: Element): Element | null {
  const wantsFocus = (element: Element): boolean => {
    root.nodeDocument.perf.add(Counter.FocusNodesVisited);
    return element.hasAttribute('autofocus') && isFocusable(element);
  };
  return wantsFocus(root) ? root : findDescendant(root, wantsFocus);
}

/** Null but for a shadow host that delegates its focus. https://html.spec.whatwg.org/#focus-delegate */
export function focusDelegateOf(host: Element): Element | null {
  const delegates = (element: Element): boolean => element.attachedShadow?.delegatesFocus === true;
  if (!delegates(host)) return null;
  const document = host.nodeDocument;
  if (host.attachedShadow?.activeElement) return document.focusedElement;
  const hosts = [host];
  for (const each of hosts) for (const inner of filterDescendants(each.attachedShadow as ShadowRoot, delegates)) hosts.push(inner);
  // Innermost first, so that each host finds the answers of those in it.
  const answers = new Map<Element, Element | null>();
  const areaOf = (element: Element): Element | null => {
    document.perf.add(Counter.FocusNodesVisited);
    return isFocusable(element) ? element : (answers.get(element) ?? null);
  };
  for (const each of hosts.toReversed()) {
    const shadow = each.attachedShadow as ShadowRoot;
    const preferred = findDescendant(shadow, (element) => element.hasAttribute('autofocus') && areaOf(element) !== null);
    const found = preferred ?? findDescendant(shadow, (element) => areaOf(element) !== null);
    answers.set(each, found && areaOf(found));
  }
  return answers.get(host) ?? null;
}

/** What takes typing shows its ring however it got the focus. https://drafts.csswg.org/selectors/#the-focus-visible-pseudo */
function showsRing(element: Element): boolean {
  if (!element.nodeDocument.input.followsPointer || isEditingHost(element)) return true;
  if (isHtmlElement(element, 'input')) return !UNTYPED_INPUTS.test(element.getAttribute('type') ?? '');
  return isHtmlElement(element, 'textarea') || isHtmlElement(element, 'select');
}

/** Says whether the element could take the focus. https://html.spec.whatwg.org/#dom-focus */
export function focusElement(element: Element, options: FocusOptions = {}, byKeyboard = false): boolean {
  const document = element.nodeDocument;
  if (element.attachedShadow?.delegatesFocus) {
    const delegate = focusDelegateOf(element);
    return delegate !== null && focusElement(delegate, options, byKeyboard);
  }
  if (!isFocusable(element)) return false;
  moveFocus(document, element, options.focusVisible, byKeyboard);
  if (options.preventScroll || document.focusedElement !== element) return true;
  document.services.scrollIntoView(element, 'center-if-hidden', 'center-if-hidden');
  return true;
}

/** `:focus` matches the hosts of the shadow trees around the focused element too. */
function withHosts(element: Element | null): Element[] {
  const elements = element ? [element] : [];
  for (const { treeScope } of elements) if (isShadowRoot(treeScope) && !treeScope.isInternal) elements.push(treeScope.host);
  return elements;
}

/** Moves the focus and its states, without events. */
export function setFocusedElement(document: Document, element: Element | null, isVisible = true): void {
  const old = document.focusedElement;
  const within = new Set(flatAncestors(element));
  document.focusedElement = element;
  document.input.focusStart = element ?? old ?? document.input.focusStart;
  for (const each of withHosts(old)) each.setStateFlag(ElementState.Focus, false);
  old?.setStateFlag(ElementState.FocusVisible, false);
  for (const ancestor of flatAncestors(old)) ancestor.setStateFlag(ElementState.FocusWithin, within.has(ancestor));
  for (const each of withHosts(element)) each.setStateFlag(ElementState.Focus, true);
  element?.setStateFlag(ElementState.FocusVisible, isVisible);
  for (const ancestor of within) ancestor.setStateFlag(ElementState.FocusWithin, true);
}

/** https://html.spec.whatwg.org/#focus-update-steps */
export function moveFocus(document: Document, element: Element | null, isVisible?: boolean, byKeyboard = false): void {
  const old = document.focusedElement;
  if (old === element) return;
  document.services.focusChanging(old, element, byKeyboard);
  if (document.focusedElement && document.focusedElement !== old) return;
  const fire = (target: Element, type: string, bubbles: boolean, relatedTarget: Element | null): boolean =>
    fireEvent(target, new FocusEvent(type, { bubbles, composed: true, relatedTarget, view: document.defaultView }));
  if (old && old === document.focusedElement) {
    setFocusedElement(document, null);
    fire(old, 'blur', false, element);
    fire(old, 'focusout', true, element);
  }
  // A listener may have moved the focus itself, or removed the element.
  if (!element?.isConnected || document.focusedElement) return;
  setFocusedElement(document, element, isVisible ?? showsRing(element));
  fire(element, 'focus', false, old);
  if (document.focusedElement === element) fire(element, 'focusin', true, old);
}
